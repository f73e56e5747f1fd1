"""An accepted answer or a number within tolerance is right, another number is wrong, and anything
else is asked about."""

from pathlib import Path

import pytest
from support import CASES, read_bank, read_rows, type_in, write_rows

from sprtprint import api
from sprtprint.scoring.short_answers import judge

RIGHT, WRONG, ASK = True, False, None


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        ("tt", "tt", RIGHT),
        ("tt", "TT", ASK),
        ("New  York", " New York", RIGHT),
        ("seven", "7", ASK),
        ("2 or 3", "2", ASK),
        ("3 to 5", "4", ASK),
        ("45.2 ± 0.5", "45.2", RIGHT),
        ("45.2 ± 0.5", "45,7", RIGHT),
        ("45.2 ± 0.5", "44.7", RIGHT),
        ("45.2 ± 0.5", "45.71", WRONG),
        ("45.2 +/- 0.5", "45", RIGHT),
        ("45.2 ± 0.5 kJ", "45.6", RIGHT),
        ("45.2 ± 0.5 kJ", "45.6 kJ", RIGHT),
        ("45.2 ± 0.5 kJ", "45600 J", ASK),
        ("45 ± 5%", "49", ASK),
        ("any number from 1 to 5", "5", RIGHT),
        ("any number from -1 to 5", "-1.5", WRONG),
        ("0.5", "0,50", RIGHT),
        ("0.5", ".5", RIGHT),
        ("0.5", "1/2", ASK),
        ("1/2", "2/4", ASK),
        ("1/2", "0.5", ASK),
        ("1/2", "1/3", WRONG),
        ("1 1/2", "3/2", ASK),
        ("-1 1/2", "-1/2", WRONG),
        (r"$\frac{5}{12}$", "5/12", RIGHT),
        (r"$-\frac{5}{12}$", "-5/12", RIGHT),
        (r"$2\frac{1}{3}$", "2 1/3", RIGHT),
        ("−10", "-10", RIGHT),
        ("-10", "10", WRONG),
        ("1,259,999", "1259999", RIGHT),
        ("1250", "1 250", RIGHT),
        ("1250", "1,250", ASK),
        ("1250", "1,350", WRONG),
        ("1250", "1.250", ASK),
        ("1.250", "1250", ASK),
        ("1.250", "1.25", RIGHT),
        ("1.250", "1.350", WRONG),
        ("6 cm", "6", ASK),
        ("6 cm", "6cm", RIGHT),
        ("6 cm", "7", WRONG),
        ("6 cm", "60 mm", ASK),
        ("$150", "150", ASK),
        ("$150", "$160", WRONG),
        ("25%", "0.25", ASK),
        ("3 million", "3000000", ASK),
        ("2π", "6.28", ASK),
        ("12", "twelve", ASK),
        ("1e3", "1000", RIGHT),
        ("1", "1e999", WRONG),
    ],
)
def test_verdicts(key, typed, verdict):
    assert judge(typed, [key]) is verdict


def by_id(pack, typed):
    return {q.label: typed.get(q.id, "✓") for q in pack.versions[0].questions}


def test_another_case_is_asked_about_once_for_each_answer_and_remembered(cli):
    cli("test", CASES / "scoring" / "case.csv", "-o", "p")
    pack = api.load_pack(Path("p"))
    first, second = (question.id for question in pack.versions[0].questions[:2])
    written = [{first: "TT", second: "TT"}, {first: "TT", second: "tt"}, {first: "t t"}]
    type_in("p", [(f"S{n}", "W", by_id(pack, typed)) for n, typed in enumerate(written)])
    problems = cli("score", "p", "--json", status=2).json["problems"]
    assert [problem["cause"].partition("”, and ")[2] for problem in problems] == [
        "2 papers have “TT”.",
        "1 paper has “TT”.",
        "1 paper has “t t”.",
    ]
    assert f'--reject "{first}=TT"' in problems[0]["fix"]
    cli("score", "p", "--reject", f"{first}=TT", "--reject", f"{second}=TT", status=2)
    cli("score", "p", "--accept", f"{first}=t t")
    students = cli("score", "p", "--json").json["students"]
    assert [(s["right"], s["questions"]) for s in students] == [(13, 15), (9, 10), (10, 10)]


def test_at_a_terminal_the_teacher_is_asked(cli, monkeypatch):
    cli("test", CASES / "scoring" / "case.csv", "-o", "p")
    type_in("p", [("Ana", "W", {"1": "TT", "2": "Tt"}), ("Bo", "W", {"1": "TT"})])
    replies = [True, False]
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: replies.pop(0))
    cli("score", "p")
    assert [(row[0], row[2]) for row in read_rows(Path("p/corrections.csv"))[1:]] == [
        ("accept", "TT"),
        ("reject", "Tt"),
    ]


def test_a_key_that_reads_as_a_mark_is_asked_about():
    pack = api.make_test(CASES / "scoring" / "verdict.csv").pack
    keys = {"a": "wrong", "b": "absent", "c": "-", "d": "left", "e": "incorrect"}
    papers = [
        api.Paper("Ana", "W", by_id(pack, keys)),
        api.Paper("Bo", "W", by_id(pack, {"d": "right"})),
    ]
    with pytest.raises(api.InputError) as raised:
        api.mark_answers(pack, papers)
    asked = [(problem.values["id"], problem.values["answer"]) for problem in raised.value.problems]
    assert dict(asked) == {**keys, "d": "right"}
    rulings = [
        api.Correction("reject" if name == "d" else "accept", name, text) for name, text in asked
    ]
    assert [s.total for s in api.mark_answers(pack, papers, rulings).students] == [5, 4]


@pytest.mark.parametrize("converted", [False, True])
def test_tolerances_and_further_answers_count_from_any_bank(cli, converted):
    bank = CASES / "scoring" / "num.txt"
    if converted:
        cli("inspect", bank, "-o", bank := Path("bank.xlsx"))
    pack = api.make_test(bank, api.RuleRequest(0.95, 0.3), api.PackOptions(versions=1)).pack
    typed = [
        {"q1": "45.2"},
        {"q1": "45.6"},
        {"q1": "47"},
        {"q2": "photosynthesis"},
        {"q2": "Photosynthesis reaction"},
    ]
    results = api.mark_answers(pack, [api.Paper("", "", by_id(pack, each)) for each in typed])
    assert [all(student.path) for student in results.students] == [True, True, False, True, True]


def test_a_sheet_can_list_further_answers(tmp_path):
    rows = [
        ["question", "A", "B", "answer", "Also accept"],
        ["Hue?", "", "", "grey", "gray"],
        ["Pick", "x", "y", "A", "B"],
    ]
    bank = read_bank(write_rows(tmp_path / "b.csv", rows))
    assert (
        api.read_bank(api.File("c.csv", api.converted_bank(bank, ".csv"))).questions
        == bank.questions
    )
    assert (len(bank.questions[0].answer.accepted), len(bank.skipped)) == (2, 1)
