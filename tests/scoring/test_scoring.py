import shutil
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from support import (
    SAMPLES,
    all_text,
    answered,
    ink_margins,
    read_rows,
    type_in,
    write_bank,
    write_rows,
)

from sprtprint import api
from sprtprint.scoring.summary import mark_papers

PARAMETERS = [(0.4 + n % 5 / 5, n % 7 / 3 - 1.5, 0.2) for n in range(30)]


def by_hand(version, answers):
    """The teacher's page, step by step."""
    total = 0
    for question, step in zip(version.questions, version.chart, strict=True):
        if question.label not in answers:
            break
        total += step.points * (answers[question.label] in (question.key, "right"))
        if step.pass_at_least is not None and total >= step.pass_at_least:
            return "mastered", total
        if step.fail_at_most is not None and total <= step.fail_at_most:
            return "not yet", total
    return "incomplete", total


@pytest.mark.parametrize("kind", ["checkpoints", "every question", "points"])
def test_score_equals_the_hand_procedure(tmp_path, kind):
    bank = (
        write_bank(tmp_path / "b.csv", parameters=PARAMETERS)
        if kind == "points"
        else SAMPLES / "mathematics.csv"
    )
    rule = api.RuleRequest(min_questions=5, check_every=1 if kind == "every question" else 5)
    pack = api.make_test(bank, rule, api.PackOptions(seed=3)).pack
    assert bool(pack.basis) == (kind == "points")
    rng, papers, expected = np.random.default_rng(0), [], []
    for _ in range(2000):
        version, skill = pack.versions[rng.integers(4)], rng.uniform(0.4, 1)
        answers = {}
        for question in version.questions[: rng.integers(0, 45)]:
            right, other = (
                (question.key, "AB"[rng.integers(2)]) if question.order else ("right", "wrong")
            )
            answers[question.label] = (
                right if rng.random() < skill else other if rng.random() < 0.8 else "-"
            )
        papers.append(api.Paper("", version.name, answers))
        expected.append(by_hand(version, answers))
    assert [(s.decision, s.total) for s in mark_papers(pack, papers).students] == expected
    assert {decision for decision, _ in expected} == {"mastered", "not yet", "incomplete"}


def test_score_writes_a_gradebook_and_a_report(cli, bank, tmp_path):
    names = ["Ana", "=1+1", "Cy", "Di", "Absent"]
    write_rows(
        tmp_path / "class.csv",
        [["First name", "Email"], *([name, f"@{n}"] for n, name in enumerate(names))],
    )
    cli("test", bank, "-o", "p", "--roster", "class.csv", "--seed", 1)
    pack, rows = api.load_pack(Path("p")), read_rows(Path("p/answers.csv"))
    for row, version, marks in zip(
        rows[1:], pack.versions, ["+" * 10 + "x" * 15, "x" * 10, "xxxx", "++ +++++++"], strict=False
    ):
        row[3 : 3 + len(marks)] = [
            text.lower() for text in answered(version.questions, marks).values()
        ]
    write_rows(Path("p/answers.csv"), rows)
    typed = Path("p/answers.csv").read_bytes()

    students = cli("score", "p", "--json").json["students"]
    assert [(s["name"], s["decision"], s["total"], s["flags"]) for s in students] == [
        ("Ana", "mastered", 10, []),
        ("=1+1", "not yet", 0, []),
        ("Cy", "incomplete", 0, []),
        ("Di", "mastered", 9, ["blank counted wrong"]),
        ("Absent", "incomplete", 0, ["no answers"]),
    ]
    gradebook = read_rows(Path("p/gradebook.csv"))
    assert [row[:2] for row in gradebook[:3]] == [
        ["name", "Email"],
        ["Ana", "'@0"],
        ["'=1+1", "'@1"],
    ]
    report = Path("p/results.pdf").read_bytes()
    for phrase in (
        "Who needs what",
        "Most often missed",
        "chose: no",
        "Mastered. 9 right out of 10",
    ):
        assert phrase in all_text(report)
    assert min(map(min, ink_margins(report))) >= 18

    cli("score", "p", "--no-slips")
    assert "right out of" not in all_text(Path("p/results.pdf").read_bytes())
    assert Path("p/earlier-results/results.pdf").read_bytes() == report
    cli("score", "p", "-o", "p/answers.csv", "--force", status=2)
    cli("chart", "-o", "p/answers.csv", "--force", status=2)
    questions = bank.read_bytes()
    cli("score", "p", "-o", "bank.pdf", "--force")
    assert bank.read_bytes() == questions
    assert Path("p/answers.csv").read_bytes() == typed


def test_a_strong_finish_after_not_yet_is_flagged_and_the_decision_stands(bank):
    pack = api.make_test(bank).pack
    version = pack.versions[0]
    paper = api.Paper("Ana", version.name, answered(version.questions, "xxxx" + "+" * 21))
    (result,) = mark_papers(pack, [paper]).students
    assert (result.decision, result.total, result.flags) == ("not yet", 6, ("strong finish",))


def test_answers_can_be_a_workbook(cli, bank):
    cli("test", bank, "-o", "p")
    version = api.load_pack(Path("p")).versions[1]
    blank = Path("p/answers.csv").read_bytes()
    header, row = type_in("p", [("Ana", "x", answered(version.questions, "+" * 10))])
    Path("p/answers.csv").write_bytes(blank)
    book = openpyxl.Workbook()
    for cells in (
        ["Monday"],
        [int(text) if text.isdigit() else text.upper() for text in header],
        row,
    ):
        book.active.append(cells)
    book.save("p/answers.xlsx")
    assert cli("score", "p", "--json").json["students"][0]["decision"] == "mastered"


def test_every_mistyped_cell_is_reported_at_once(cli, bank):
    cli("test", bank, "-o", "p")
    type_in(
        "p", [("Ana", "W", {"2": "E", "7": "2"}), ("Bo", "Q", {"1": "A"}), ("Cy", "", {"1": "A"})]
    )
    places = [
        problem["where"].split("csv, ")[1]
        for problem in cli("score", "p", "--json", status=2).json["problems"]
    ]
    assert places == [
        "row 2 (Ana), column headed 2",
        "row 2 (Ana), column headed 7",
        "row 3 (Bo), column version",
        "row 4 (Cy), column version",
    ]
    assert not Path("p/results.pdf").exists()


def test_answers_from_another_pack_and_no_answers_are_refused(cli, bank):
    cli("test", bank, "-o", "p")
    cli("test", bank, "-o", "q")
    type_in("q", [("Ana", "W", {"1": "A"})])
    assert "are for pack" in cli("score", "p", "q/answers.csv", status=2).err
    assert "holds no answers" in cli("score", "p", status=2).err


def test_a_missing_column_is_not_scored_as_wrong_answers(cli, bank):
    cli("test", bank, "-o", "p")
    rows = type_in("p", [("Ana", "W", dict.fromkeys(map(str, range(1, 11)), "A"))])
    write_rows(Path("p/answers.csv"), [row[:6] + row[7:] for row in rows])
    assert "no column for 4" in cli("score", "p", status=2).err


def test_a_booklet_is_scored_along_its_route_and_flagged(cli, tmp_path):
    cli("booklet", write_bank(tmp_path / "b.csv", 60), "-o", "p", "--seed", 1)
    pack = api.load_pack(Path("p"))

    def paper(*rounds):
        answers = {}
        for number, (level, marks) in enumerate(rounds, start=1):
            section = pack.plan.sections[pack.plan.section_at(level, number)]
            answers |= answered([pack.versions[0].questions[item] for item in section.items], marks)
        return answers

    good, poor = "+++++xx", "++xxx--"
    papers = {
        "on route": paper((2, good), (3, poor), (2, good)),
        "wrong turn": paper((2, good), (1, good), (2, good)),
        "out of time": paper((2, good), (3, poor), (2, "+++")),
        "did too much": paper((2, good), (1, good)) | paper((2, good), (3, poor), (2, good)),
    }
    type_in("p", [(name, "", answers) for name, answers in papers.items()])
    students = cli("score", "p", "--json", "--full-report").json["students"]
    taking = dict(
        zip(((s.round, s.level) for s in pack.plan.sections), pack.points.taking, strict=True)
    )
    on_route = 12 + taking[2, 3] + taking[3, 2]
    assert [(s["decision"], s["total"], s["flags"]) for s in students] == [
        (None, on_route, []),
        ("incomplete", 5, ["misrouted"]),
        ("incomplete", on_route - 2, []),
        (None, on_route, ["extra answers"]),
    ]
    assert [s["level_number"] is None for s in students] == [False, True, True, False]
    assert students[0]["low"] < students[0]["ability"] < students[0]["high"]
    assert "15 Strata between ceiling and basal" in all_text(Path("p/results.pdf").read_bytes())


def test_a_roster_column_named_by_a_year_is_no_question(cli, bank, tmp_path):
    roster = write_rows(tmp_path / "class.csv", [["name", "2025"], ["Ana", "B+"]])
    cli("test", bank, "-o", "p", "--roster", roster)
    header, row = read_rows(Path("p/answers.csv"))
    write_rows(Path("p/answers.csv"), [header, [*row[:3], "A", *row[4:]]])
    cli("score", "p")
    assert read_rows(Path("p/gradebook.csv"))[1][:2] == ["Ana", "B+"]


def test_false_under_a_true_or_false_question_is_ambiguous(cli, tmp_path):
    write_rows(
        tmp_path / "b.csv", [["question", "answer"], *([f"{n} > 9", "false"] for n in range(3))]
    )
    write_rows(tmp_path / "t.csv", [["q1", "q2", "q3"], *[["False", "1", "B"]] * 6])
    problems = cli("calibrate", "b.csv", "t.csv", "--json", status=2).json["problems"]
    assert [problem["cause"] for problem in problems] == ["“False” is not a mark."] * 6


def test_a_record_that_swings_from_end_to_end_is_inconsistent():
    pack = api.make_booklet(SAMPLES / "vocabulary.csv", api.BookletRequest("one-to-one")).pack

    def paper(pattern):
        level, used, answers = 3, [0] * 6, {}
        for mark in pattern:
            question = pack.versions[0].questions[pack.plan.sections[level - 1].items[used[level]]]
            answers[question.label] = "right" if mark == "+" else "wrong"
            used[level] += 1
            level = min(max(level + (1 if mark == "+" else -1), 1), 5)
        return api.Paper("", "", answers)

    papers = [paper("+x" * 10), paper("+" * 8 + "x" * 12)]
    assert [s.flags for s in mark_papers(pack, papers, reports=True).students] == [
        (),
        ("inconsistent",),
    ]


def take(folder, students, rng, key_error=None):
    """Type in a class whose chances fall with the item's number. Item 0 is trivial."""
    pack, papers = api.load_pack(Path(folder)), []
    for student in range(students):
        version, ability, answers = pack.versions[student % 4], rng.normal(), {}
        for printed in version.questions:
            number = int(printed.id[1:])
            knows = not number or rng.random() < 1 / (
                1 + np.exp(-1.7 * (ability + 1.5 - number / 12))
            )
            choice = (2 if number == key_error else 0) if knows else rng.integers(4)
            answers[printed.label] = "ABCD"[printed.order.index(choice)]
        papers.append((f"S{student}", version.name, answers))
    type_in(folder, [*papers, ("Absent", "", {})])


def test_this_terms_answers_make_next_terms_points_chart(cli, tmp_path):
    rows = [
        [*row, "notes" if not n else f"note {n}"]
        for n, row in enumerate(read_rows(write_bank(tmp_path / "b.csv", 30)))
    ]
    before = write_rows(tmp_path / "b.csv", rows).read_bytes()
    cli("test", "b.csv", "-o", "p", "--seed", 1)
    take("p", 320, np.random.default_rng(0), key_error=9)
    found = {
        q["id"]: q
        for q in cli("calibrate", "b.csv", "p", "-o", "new.csv", "--json").json["questions"]
    }
    assert [
        name for name, q in found.items() if any("wrong key" in flag for flag in q["flags"])
    ] == ["i9"]
    assert "chose C" in found["i9"]["flags"][0]
    assert found["i0"]["flags"] == ["tells nothing: everyone got it right"]
    assert np.corrcoef(range(10, 30), [found[f"i{n}"]["b"] for n in range(10, 30)])[0, 1] > 0.9
    assert Path("b.csv").read_bytes() == before
    assert [row[:10] for row in read_rows(Path("new.csv"))] == rows

    # The doubted key stops a build until it is confirmed, and then stays confirmed.
    (problem,) = cli("test", "new.csv", "-o", "q", "--json", status=2).json["problems"]
    assert (problem["where"], "chose C" in problem["cause"]) == ("new.csv, row 11", True)
    marked = read_rows(Path("new.csv"))
    marked[10][marked[0].index("check key")] = "Confirmed"
    cli("test", write_rows(tmp_path / "sure.csv", marked), "-o", "sure")
    cli("calibrate", "sure.csv", "p", "-o", "again.xlsx")
    assert not cli("inspect", "again.xlsx", "--json").json["skipped"]

    # Once the key is mended in the bank, the same answers count the right way.
    marked = read_rows(Path("new.csv"))
    marked[10][6] = "C"
    write_rows(tmp_path / "b.csv", marked)
    mended = cli("calibrate", "b.csv", "p", "-o", "new.csv", "--force", "--json").json["questions"]
    assert mended[9]["flags"] == []
    assert cli("test", "new.csv", "-o", "q", "--json").json["points"]
    cli("check", "q")
    cli("calibrate", "b.csv", "p", "-o", "b.csv", "--force", status=2)


def test_a_copied_pack_counts_once_and_its_use_by_another_class_counts(cli, bank):
    cli("test", bank, "-o", "p", "--seed", 1)
    take("p", 25, np.random.default_rng(0))
    shutil.copytree("p", "p copy")
    shutil.copytree("p", "other class")
    take("other class", 20, np.random.default_rng(1))
    rows = read_rows(Path("p/answers.csv"))
    rows[1][3] = "-"
    write_rows(Path("p/answers.csv"), rows)
    result = cli("calibrate", bank, "p", "p copy", "other class", "--json").json
    assert result["students"] == 45
    assert "p copy: 25 papers are copies" in result["notes"][0]


def test_one_class_gives_labels_only(cli, bank):
    cli("test", bank, "-o", "p", "--seed", 1)
    take("p", 25, np.random.default_rng(0))
    result = cli("calibrate", bank, "p", "p/answers.csv", "-o", "new.xlsx", "--json").json
    assert result["students"] == 25
    assert all(0.3 < q["a"] < 2.5 and abs(q["b"]) < 4 for q in result["questions"])
    assert not any("Warning" in note for note in result["notes"])
    assert not cli("test", "new.xlsx", "-o", "q", "--json").json["points"]
    assert (
        cli("booklet", "new.xlsx", "-o", "r", "--json").json["table"]["bands"][0]["percentile"]
        is None
    )


def test_a_table_of_ones_and_zeros_warns_of_groups_that_share_too_little(cli, bank, tmp_path):
    marks = np.random.default_rng(0).integers(0, 2, (40, 20)).astype(str)
    marks[:20, 11:], marks[20:, :9] = "", ""
    rows = [["name", *(f"I{n}" for n in range(20))], *(["S", *row] for row in marks.tolist())]
    result = cli("calibrate", bank, write_rows(tmp_path / "t.csv", rows), "--json").json
    assert [q["n"] for q in result["questions"]] == [20] * 9 + [40] * 2 + [20] * 9
    assert "share too few questions" in result["notes"][0]
    rows[3][2] = "7"
    assert (
        "row 4, column C"
        in cli("calibrate", bank, write_rows(tmp_path / "t.csv", rows), status=2).err
    )
