"""A bank with a hierarchy, class folders, and results typed into them."""

from pathlib import Path

from support import read_rows, write_rows

NEEDS = {
    "Count": [],
    "Shapes": [],
    "Add": ["Count"],
    "Subtract": ["Add"],
    "Multiply": ["Add"],
    "Divide": ["Multiply", "Subtract"],
    "Area": ["Shapes", "Multiply"],
    "Fractions": ["Divide"],
}


def write_skills(path, each=40, needs=NEEDS):
    rows = [["question", "A", "B", "C", "D", "answer", "topic", "needs"]]
    for skill, before in needs.items():
        rows += [
            [
                f"{skill}: which fits {n}?",
                f"yes{n}",
                "one",
                "two",
                "six",
                "A",
                skill,
                "; ".join(before),
            ]
            for n in range(each)
        ]
    return write_rows(Path(path), rows)


def write_class(folder, *rows):
    Path(folder).mkdir(parents=True, exist_ok=True)
    rows = rows if isinstance(rows[0], list) else [["name"], *([name] for name in rows)]
    return write_rows(Path(folder, "class.csv"), rows)


def type_cells(folder, cells):
    """`cells` has {heading: text} for each name. Of namesakes, it goes to the first."""
    header, *rows = read_rows(Path(folder, "answers.csv"))
    for name, own in cells.items():
        row = next(row for row in rows if row[0] == name)
        for heading, text in own.items():
            row[header.index(heading)] = text
    write_rows(Path(folder, "answers.csv"), [header, *rows])


def statuses(report):
    return {
        student["name"]: {k: (v["status"], v["tries"]) for k, v in student["skills"].items()}
        for student in report["students"]
    }


def papers(made):
    """Each student's questions, from the JSON of a pack."""
    versions = {version["name"]: version["questions"] for version in made["versions"]}
    return {copy["name"]: versions[copy["version"]] for copy in made["copies"]}


def skills_given(made):
    return {n: list(dict.fromkeys(q["topic"] for q in own)) for n, own in papers(made).items()}
