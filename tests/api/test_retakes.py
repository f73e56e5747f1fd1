import re
import shlex
from pathlib import Path

import pytest
from support import CASES, all_text, answered, read_rows, type_in, write_rows

from sprtprint import api

TOPICS = CASES / "scoring" / "topics.csv"


def names_in(folder):
    return [row[0] for row in read_rows(Path(folder, "answers.csv"))[1:]]


def test_the_command_on_the_teachers_page_keeps_the_skill_and_the_layout(cli):
    look = [
        "--paper",
        "letter",
        "--font-size",
        14,
        "--work-space",
        "--single-sided",
        "--versions",
        2,
    ]
    cli("test", TOPICS, "--topic", "integers", "--title", "Week 3", *look, "-o", "a")
    command = re.search(
        r"sprtprint (test BANK .*?FOLDER)", all_text(Path("a/teacher.pdf").read_bytes())
    )[1]
    cli(
        *({"BANK": TOPICS, "FOLDER": "a"}.get(word, word) for word in shlex.split(command)),
        "-o",
        "b",
    )
    first, retake = api.load_pack(Path("a")), api.load_pack(Path("b"))
    assert {question.topic for question in retake.questions} == {"Integers"}
    assert (retake.title, retake.skills, retake.layout) == (
        "Week 3: Integers",
        ("Integers",),
        first.layout,
    )
    assert len(retake.versions) == 2


def test_what_is_asked_for_overrides_what_is_inherited(cli):
    cli("test", TOPICS, "--topic", "Integers", "--paper", "letter", "--work-space", "-o", "a")
    cli(
        "test",
        TOPICS,
        "--avoid",
        "a",
        "--topic",
        "Percents",
        "--paper",
        "a4",
        "--no-work-space",
        "-o",
        "b",
    )
    retake = api.load_pack(Path("b"))
    assert (retake.title, retake.layout.paper, retake.layout.work_space) == (
        "Percents",
        "a4",
        False,
    )


def test_each_topics_retake_follows_its_own_first_try(cli):
    cli("test", TOPICS, "--topic", "Integers", "--font-size", 14, "-o", "a")
    cli("test", TOPICS, "--topic", "Percents", "--font-size", 16, "-o", "b")
    made = api.make_tests(TOPICS, avoid=[Path("a"), Path("b")])
    assert [made[topic].pack.layout.font_size for topic in ("Integers", "Percents")] == [14, 16]


def test_a_bank_with_no_topics_serves_for_the_retake_of_any(cli, tmp_path):
    cli("test", TOPICS, "--topic", "Integers", "-o", "a")
    fresh = write_rows(
        tmp_path / "fresh.csv",
        [["question", "answer"], *([f"-{n} - 1?", -n - 1] for n in range(12))],
    )
    assert cli("test", fresh, "--avoid", "a", "--json").json["overlap"] == 0


def test_it_keeps_the_pass_mark_and_takes_its_students_from_the_gradebook(cli, bank):
    cli("test", bank, "-o", "p", "--pass-mark", 80)
    questions = api.load_pack(Path("p")).versions[0].questions
    type_in(
        "p",
        [("Ana", "W", answered(questions, "+" * 25)), ("Bo", "W", answered(questions, "x" * 10))],
    )
    cli("score", "p")
    assert (
        "pass mark 80%"
        in cli("test", bank, "--avoid", "p", "--roster", "p/gradebook.csv", "-o", "q").out
    )
    assert (names_in("q"), read_rows(Path("q/answers.csv"))[0][-3].isdigit()) == (["Bo"], True)
    said = cli("test", bank, "--avoid", "p", "--master", 95, "-o", "r").out
    assert "Master 95% right, non-master 70%, pass mark 80%" in said


@pytest.mark.parametrize("rescored", [True, False])
def test_it_follows_the_latest_results(cli, bank, rescored):
    cli("test", bank, "-o", "p")
    questions = api.load_pack(Path("p")).versions[0].questions
    good, poor = answered(questions, "+" * 10), answered(questions, "++++xx----")
    type_in("p", [("Ana", "W", good), ("Bo", "W", poor), ("Cy", "W", poor)])
    cli("score", "p")
    type_in("p", [("Ana", "W", poor), ("Bo", "W", good), ("Cy", "W", poor)])
    if rescored:
        cli("score", "p")
    said = cli("test", bank, "--avoid", "p", "--roster", "p/gradebook.csv", "-o", "q").out
    assert names_in("q") == ["Ana", "Cy"]
    assert ("another result than the gradebook for Ana, Bo" in said) != rescored


def test_a_gradebook_from_answers_kept_elsewhere_serves_too(cli, bank):
    cli("test", bank, "-o", "p")
    questions, blank = (
        api.load_pack(Path("p")).versions[0].questions,
        Path("p/answers.csv").read_bytes(),
    )
    rows = type_in(
        "p",
        [("Ana", "W", answered(questions, "+" * 10)), ("Bo", "W", answered(questions, "-" * 10))],
    )
    Path("p/answers.csv").write_bytes(blank)
    cli("score", "p", write_rows(Path("typed.csv"), rows))
    cli("test", bank, "--avoid", "p", "--roster", "p/gradebook.csv", "-o", "q")
    assert names_in("q") == ["Bo"]
    assert (
        "--avoid too"
        in cli("test", bank, "--avoid", "q", "--roster", "p/gradebook.csv", status=2).err
    )


@pytest.mark.parametrize(
    "twice",
    [
        ["--title", "Integers", "--title", "Percents"],
        ["--roster", "a.csv", "--roster=b.csv"],
        ["-o", "a", "--out", "b"],
        ["--master", 80, "--master", 90],
    ],
)
def test_a_repeated_option_is_refused(cli, twice):
    assert "It is given 2 times" in cli("test", TOPICS, *twice, status=2).err


@pytest.mark.parametrize(
    ("first", "again", "stops"),
    [(["--check-at", 21], [], (21,)), (["--check-at", 21], ["--check-at", "12,24"], (12, 24))],
)
def test_a_retake_keeps_the_stop_lines_that_were_chosen(cli, bank, first, again, stops):
    cli("test", bank, *first, "-o", "a")
    cli("test", bank, "--avoid", "a", *again, "-o", "b")
    assert api.load_pack(Path("b")).design.rule.checkpoints == stops
