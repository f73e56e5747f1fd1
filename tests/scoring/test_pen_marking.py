"""Results, marks and question marks, typed in place of answers."""

import itertools
import random
import shutil
from pathlib import Path

import pytest
from support import ROOT, answered, read_rows, write_bank, write_rows

from sprtprint import api


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """Not yet and mastered are at 6 and 9 of 10, 9 and 13 of 15, and 18 and 19 of 25."""
    bank = api.inspect_bank(write_bank(tmp_path_factory.mktemp("bank") / "bank.csv"))
    return api.plan_test(bank, options=api.PackOptions(seed=1, versions=1)).pack


def marked(pack, answers=None, **more):
    return api.mark_answers(pack, [api.Paper("Ana", "W", answers or {}, **more)]).students[0]


@pytest.mark.parametrize(
    ("text", "decision", "count"),
    [
        ("mastered", "mastered", (0, 0)),
        (" M", "mastered", (0, 0)),
        ("Not Yet", "not yet", (0, 0)),
        ("n", "not yet", (0, 0)),
        ("13 of 15", "mastered", (13, 15)),
        ("9/15", "not yet", (9, 15)),
        ("11 out of 15", "incomplete", (11, 15)),
        ("12 of 12", "mastered", (12, 12)),
        ("absent", "incomplete", (0, 0)),
    ],
)
def test_a_result_stands_in_for_the_answers(pack, text, decision, count):
    student = marked(pack, result=text)
    assert (student.decision, (student.right, student.asked)) == (decision, count)


@pytest.mark.parametrize("text", ["yes", "16 of 15", "20 of 30", "9 of 12", "13"])
def test_a_result_that_does_not_tell_is_refused(pack, text):
    with pytest.raises(api.InputError, match="column result"):
        marked(pack, result=text)


def test_the_teachers_result_stands_against_the_answers_and_says_so(pack):
    student = marked(pack, answered(pack.versions[0].questions, "+" * 10), result="n")
    assert (student.decision, student.flags) == ("not yet", ("answers differ",))


def test_a_table_of_names_and_results_scores_for_a_pack_of_either_format(cli, bank):
    cli("test", bank, "-o", "new")
    for folder in ("new", shutil.copytree(ROOT / "tests" / "format-1" / "count", "old")):
        Path(folder, "answers.csv").write_text("Name;Result\nAna;M\nBen;not yet\n")
        students = cli("score", folder, "--json").json["students"]
        assert [each["decision"] for each in students] == ["mastered", "not yet"]


def test_a_rosters_result_column_in_a_format_1_pack_is_still_the_rosters(cli):
    old = shutil.copytree(ROOT / "tests" / "format-1" / "count", Path("old"))
    before = cli("score", old, "--json").json["students"]
    header, *rows = read_rows(old / "answers.csv")
    write_rows(old / "answers.csv", [[*header, "result"], *([*row, "n"] for row in rows)])
    assert cli("score", old, "--json").json["students"] == before


def test_one_and_zero_are_marks_where_they_cannot_be_answers(pack):
    assert marked(pack, dict(zip(pack.labels, "1111011111", strict=False))).total == 9


def test_one_and_zero_are_asked_about_where_they_could_be_answers(tmp_path):
    rows = [["question", "answer"], *([f"What is {n} − 1?", n - 1] for n in range(1, 11))]
    bank = api.inspect_bank(write_rows(tmp_path / "bank.csv", rows))
    pack = api.plan_test(bank, options=api.PackOptions(versions=1), keep_order=True).pack
    assert marked(pack, {str(n): str(n - 1) for n in range(1, 11)}).total == 10
    assert marked(pack, {"1": "0", "2": "1", "3": "1", "4": "3"}).total == 3
    with pytest.raises(api.InputError, match="type right or wrong"):
        marked(pack, dict.fromkeys(pack.labels, "1"))


def test_a_result_waits_exactly_when_the_unread_answers_could_change_it(pack):
    """Against every way in which they could turn out."""
    rng, waited = random.Random(1), 0
    for _ in range(150):
        given = {
            n: rng.choice(["right"] * 3 + ["wrong"]) for n in pack.labels[: rng.choice([12, 25])]
        }
        unread = rng.sample(sorted(given), 3)
        ways = itertools.product(["right", "wrong"], repeat=3)
        papers = [api.Paper("", "W", given | dict(zip(unread, way, strict=True))) for way in ways]
        possible = {each.decision for each in api.mark_answers(pack, papers).students}
        student = marked(pack, given | dict.fromkeys(unread, "?"))
        assert bool(student.to_settle) == (len(possible) > 1)
        assert student.decision == ("incomplete" if student.to_settle else possible.pop())
        waited += bool(student.to_settle)
    assert 20 < waited < 130


def test_an_unread_answer_is_not_listed_as_missed(pack):
    given = answered(pack.versions[0].questions, "+" * 10) | {"3": "?"}
    assert api.mark_answers(pack, [api.Paper("Ana", "W", given)]).missed == []
