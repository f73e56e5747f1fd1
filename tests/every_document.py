"""Every kind of printed document, from banks and names with no Latin letter in them."""

from pathlib import Path

import numpy as np
from sheets import answered_pages, pile
from support import answered, follow_record_form, type_in, write_rows

from sprtprint import api
from sprtprint.pack.model import BookletPack

# A question's words, a choice, two skills, three levels and four names.
GREEK = "Ποιο ταιριάζει,λέξη,Κλάσματα,Γωνίες,1,2,3,Άννα,Νίκος,Ελένη,Γιώργος"
ARABIC = "أي مما يلي يناسب,كلمة,الكسور,الزوايا,1,2,3,ليلى حداد,عمر,سارة,يوسف"
PACKS = {
    "test": "test bank.csv --roster class.csv --copies 5 --versions 2",
    "sheet": "test bank.csv --versions 1 --answer-sheet --check-every 1",
    "large": "test bank.csv --versions 1 --font-size 18 --station --roster class.csv",
    "each": "test bank.csv --roster class.csv --versions each",
    "once": "test bank.csv --versions 1 --check-at 10",
    "points": "test calibrated.csv --versions 1",
    "rounds": "booklet levels.csv --versions 2 --roster class.csv",
    "folded": "booklet levels.csv --versions 1 --saddle-stitch --station --roster class.csv",
    "one-to-one": "booklet levels.csv --mode one-to-one",
    "oral": "booklet words.csv --oral --stop ceiling",
    "self": "booklet levels.csv --mode self --versions 2",
}


def write_inputs(words):
    """Into the working folder. Of the bank's questions, some are written and some select-all."""
    ask, word, *rest = words.split(",")
    skills, levels, names = rest[:2], rest[2:5], rest[5:]
    header = ["id", "question", "A", "B", "C", "D", "answer", "topic", "difficulty"]

    def row(n, kind=0):
        choices = [f"{word} {4 * n + at}" for at in range(4)]
        answer = [[*choices, "A"], [""] * 4 + [f"{word} {n}"], [*choices, "A, C"]][kind]
        return [n + 1, f"{ask} {n + 7} − 3 = {n + 4};", *answer, skills[n % 2], levels[n % 3]]

    rng = np.random.default_rng(1)
    kinds = [0] * 8 + [1, 2, 0]
    write_rows(Path("bank.csv"), [header, *(row(n, kinds[n % 11]) for n in range(66))])
    write_rows(Path("levels.csv"), [header, *map(row, range(90))])
    calibrated = [[*row(n), rng.uniform(0.8, 2.4), rng.normal(), 0.2, 900] for n in range(40)]
    write_rows(Path("calibrated.csv"), [[*header, "irt_a", "irt_b", "irt_c", "irt_n"], *calibrated])
    spoken = [[n + 1, f"{word} {n}", levels[n % 3]] for n in range(36)]
    write_rows(Path("words.csv"), [["id", "question", "difficulty"], *spoken])
    roster = [["name", "ομάδα"], *([name, 1 + at % 2] for at, name in enumerate(names))]
    write_rows(Path("class.csv"), roster)
    return skills, names


def print_everything(cli, words, *options):
    """Returns the PDFs that were written into the working folder."""
    skills, names = write_inputs(words)
    room, options = Path("7"), (*options, "--title", skills[0])
    room.mkdir()
    (room / "class.csv").write_bytes(Path("class.csv").read_bytes())
    for name, command in PACKS.items():
        folder = room / name if name in ("test", "rounds") else name
        cli(*command.split(), "--seed", 1, "-o", folder, *options)
    topics = [word for skill in skills for word in ("--topic", skill)]
    cli("test", "bank.csv", *topics, "--roster", "class.csv", "--seed", 1, "-o", "skills", *options)
    cli("chart", "-o", "chart.pdf", *options)
    cli("inspect", "bank.csv", "-o", "proof.pdf", *options)
    for pack in ("points", "one-to-one"):
        cli("check", pack, "--students", 2000, "--seed", 1, "-o", f"{pack}/check.pdf", *options)
    _scan(cli, room / "test", options[:-2])
    for folder in (Path("points"), Path("skills"), room / "rounds", Path("one-to-one")):
        type_in(folder, _papers(api.load_pack(folder), names))
        cli("score", folder, *options, *["--full-report"] * (folder.name == "one-to-one"))
    cli("record", room, "--by", "ομάδα", *options)
    cli("next", room, "bank.csv", "--allow-repeats", "--seed", 1, "-o", room / "2", *options)
    return sorted(Path().rglob("*.pdf"))


def _scan(cli, folder, options):
    """Three sheets, with a doubtful mark, writing, and a spare copy that has a name on it."""
    pack, pages = api.load_pack(folder), []
    for copy in (1, 2, 5):
        questions = pack.version_named(pack.copies[copy - 1].version).questions
        given = {q.label: q.key if q.order else "12" for q in questions}
        # So near the line that a second mark, or a written answer, could change the result.
        given |= {q.label: "BA"["B" in q.key] for q in questions[3::4] if q.order}
        given[next(q.label for q in questions if len(q.key) == 1)] = "AB"
        pages += answered_pages(folder, copy, given, "1234" if copy == 5 else "")
    cli("scan", folder, pile(Path("pile.tif"), pages), *options)


def _papers(pack, names):
    papers = []
    for at, (name, copy) in enumerate(zip(names, pack.copies * 4, strict=False)):
        questions = pack.version_named(copy.version).questions
        if not isinstance(pack, BookletPack):
            marks = ["✓" * 60, "✗" * 60, "✓✓✓✓✗" * 12, "✓✓"][at]
            answers = {q.label: mark for q, mark in zip(questions, marks, strict=False)}
        elif pack.plan.rounds:
            answers = _through_the_rounds(pack, questions, "+x"[at % 2])
        else:
            answers = follow_record_form(pack, 2, lambda level, _, at=at: level <= at)
        papers.append((name, copy.version, answers))
    return papers


def _through_the_rounds(pack, questions, mark):
    """Always up, or always down."""
    pick, items = max if mark == "+" else min, []
    for number in range(1, pack.plan.rounds + 1):
        sections = [each for each in pack.plan.sections if each.round == number]
        items += pick(sections, key=lambda each: each.level).items
    return answered([questions[item] for item in items], mark * len(items))
