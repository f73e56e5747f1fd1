"""Papers with several skills, and what each student gets next."""

import re
from pathlib import Path

import numpy as np
import pytest
from classes import NEEDS, papers, skills_given, statuses, type_cells, write_class, write_skills
from sheets import answered_pages, pile, ticked
from support import read_pdf, read_rows, write_rows

from sprtprint import api
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.study.placement import placement_study

CHAIN = {f"Step {n}": [f"Step {n - 1}"] * (n > 1) for n in range(1, 8)}


@pytest.fixture
def skills(cli):
    write_class("7b", "Ana", "Ben")
    return write_skills("bank.csv")


def following(cli, bank, *options):
    return cli("next", "7b", bank, "--json", *options).json


def tick(made, results):
    cells = {name: {f"result: {k}": v for k, v in own.items()} for name, own in results.items()}
    type_cells(made["folder"], cells)


def test_two_topics_give_one_paper_with_a_verdict_for_each(cli, skills):
    options = "--topic", "Add", "--topic", "count", "--roster", "7b/class.csv", "-o", "p", "--json"
    made = cli("test", skills, *options).json
    ana, ben = papers(made).values()
    assert [q["topic"] for q in ana] == ["Add"] * 25 + ["Count"] * 25
    assert (len({q["label"] for q in ana}), made["sheets"]) == (50, 4)
    right = {q["label"]: q["key"] for q in ana[:10]}
    wrong = {q["label"]: "AB"[q["key"] == "A"] for q in ana[25:35]}
    pages = answered_pages("p", 1, right | wrong)
    pages += ticked(
        "p/teacher.pdf", api.load_pack(Path("p")).forms.class_list, {"list 2, 1": "mastered"}
    )
    cli("scan", "p", pile(Path("pile.tif"), pages))
    assert [student["skills"] for student in cli("score", "p", "--json").json["students"]] == [
        {"Add": "mastered", "Count": "not yet"},
        {"Add": "incomplete", "Count": "mastered"},
    ]
    assert read_rows(Path("p/gradebook.csv"))[1][-3:-1] == ["mastered", "not yet"]
    # The key list, read back as a teacher would: the row for Ben's version under each skill.
    keys = "".join(read_pdf(Path("p/teacher.pdf").read_bytes())[1].text.split())
    assert all("X" + "".join(q["key"] for q in part) in keys for part in (ben[:25], ben[25:]))
    assert cli("check", "p", "--students", 500, "--json").json["others"]
    cli("score", "p", "--credit", "W201", "--key", f"W202={wrong['202']}")
    assert cli("score", "p", "--json").json["students"][0]["right"] == 12


@pytest.mark.parametrize(("heading", "text"), [("version", "{} confirmed"), ("result: Count", "n")])
def test_the_advice_on_a_part_that_fits_another_version_works(cli, skills, heading, text):
    made = following(cli, skills, "--seed", 1)
    (ana, ben), version = papers(made).values(), made["copies"][0]["version"]
    type_cells(made["folder"], {"Ana": {q["label"]: q["key"] for q in ben[:25] + ana[25:]}})
    advice = cli("score", made["folder"]).out
    assert "Ana has no result yet on Count" in advice
    assert f"“{version} confirmed”, or your own result under “result: Count”" in advice
    (held,) = following(cli, skills, "--dry-run")["students"][0]["held"]
    assert "Count waits for you to check the paper’s version" in held

    type_cells(made["folder"], {"Ana": {heading: text.format(version)}})
    assert "no result yet" not in cli("score", made["folder"]).out
    student = cli("score", made["folder"], "--json").json["students"][0]
    assert (student["skills"], student["flags"]) == ({"Count": "not yet", "Shapes": "mastered"}, [])
    assert following(cli, skills, "--dry-run")["students"][0]["retakes"] == ["Count"]


def test_a_papers_name_cannot_be_read_as_its_parts_versions(cli, skills):
    made = following(cli, skills)
    assert [copy["version"] for copy in made["copies"]] == ["P1", "P2"]
    pages = read_pdf(Path(made["folder"], "student.pdf").read_bytes())
    assert set(re.findall(r"Version (\w+)", pages[0].text)) == {"W", "P1"}


def test_a_total_on_the_key_list_stands_nearer_to_its_own_result(cli, skills):
    page = read_pdf(Path(following(cli, skills)["folder"], "teacher.pdf").read_bytes())[1]
    word, total, other = (page.find(text)[0].y for text in ("Not", "fewer", "Mastered"))
    assert other - total > total - word + 1.5


def test_a_retake_comes_first_and_a_skill_waits_for_its_needs(cli, skills):
    first = following(cli, skills)
    assert skills_given(first) == {"Ana": ["Count", "Shapes"], "Ben": ["Count", "Shapes"]}
    tick(first, {"Ana": {"Count": "m", "Shapes": "n"}, "Ben": {"Count": "n", "Shapes": "m"}})
    second = following(cli, skills)
    assert skills_given(second) == {"Ana": ["Shapes", "Add"], "Ben": ["Count"]}
    for name, own in papers(second).items():
        assert {q["text"] for q in own}.isdisjoint(q["text"] for q in papers(first)[name])
    assert 10 <= len(papers(second)["Ben"]) <= 15
    assert any("shorter and less sure" in note for note in second["notes"])

    tick(second, {"Ben": {"Count": "n"}})
    third = following(cli, skills, "--dry-run")
    assert (third["nothing_due"], third["folder"]) == (["Ben"], None)
    assert "seen too many" in third["students"][1]["held"][0]
    # Ana was away, so she has not seen what was printed for her.
    assert third["students"][0]["skills"] == ["Shapes", "Add"]
    assert skills_given(following(cli, skills, "--allow-repeats"))["Ben"] == ["Count"]


@pytest.mark.slow
def test_patterns_give_fresh_retakes_with_few_keys(cli):
    write_class("7b", *(f"S{n}" for n in range(6)))
    seen = {}
    for _ in range(3):
        made = following(cli, "library:mathematics", "--topic", "Place value to 1,000")
        assert len(made["versions"]) == 2
        for name, own in papers(made).items():
            texts = {(q["text"], q["choices"]["ABCD".index(q["key"])]) for q in own}
            assert len(texts - seen.setdefault(name, set())) == 25
            seen[name] |= texts
        tick(made, {name: {"Place value to 1,000": "n"} for name in seen})


def test_only_skills_that_were_taught_are_given_and_the_idle_are_named(cli, skills):
    cli("record", "7b", "--overrule", "Ana=Count=m")
    assert skills_given(following(cli, skills, "--up-to", "add", "--skills", 3, "--seed", 1)) == {
        "Ana": ["Shapes", "Add"],
        "Ben": ["Count", "Shapes"],
    }
    out = cli("next", "7b", skills, "--topic", "Add", "--dry-run").out
    assert "Nothing for Ben: needs Count before Add" in out
    assumed = following(cli, skills, "--topic", "Area", "--assume-rest")
    assert skills_given(assumed) == {"Ana": ["Area"], "Ben": ["Area"]}
    tick(assumed, {"Ben": {"Area": "n"}})
    assert skills_given(following(cli, skills, "--topic", "Area")) == {"Ben": ["Area"]}
    assert (
        "Nothing for Ana: has mastered every skill"
        in cli("next", "7b", skills, "--topic", "Count", "--dry-run").out
    )


def test_a_skill_keeps_its_pass_mark_and_waits_for_an_unsettled_answer(cli, skills):
    cli(
        "test",
        skills,
        "--topic",
        "Count",
        "--pass-mark",
        80,
        "--roster",
        "7b/class.csv",
        "-o",
        "7b/one",
    )
    type_cells("7b/one", {"Ben": dict.fromkeys(map(str, range(1, 16)), "?")})
    made = following(cli, skills)
    assert made["versions"][0]["parts"][0]["chart"]["rule"]["pass_mark"] == 0.8
    assert skills_given(made) == {"Ana": ["Count", "Shapes"], "Ben": ["Shapes"]}


@pytest.mark.parametrize("has", range(8))
def test_placement_halves_a_chain_and_only_presumes_what_it_did_not_test(cli, has):
    """Binary search among eight places takes three tests."""
    bank, tested = write_skills("bank.csv", each=10, needs=CHAIN), []
    write_class("7b", "Ana")
    while (made := following(cli, bank, "--placement"))["copies"]:
        (skill,) = skills_given(made)["Ana"]
        tested.append(skill)
        tick(made, {"Ana": {skill: "m" if int(skill[-1]) <= has else "n"}})
    assert (tested[0], len(tested), made["nothing_due"]) == ("Step 4", 3, ["Ana"])
    found = statuses(cli("record", "7b", "--json").json)["Ana"]
    expected = dict.fromkeys(list(CHAIN)[:has], ("presumed", 0))
    assert found == expected | {
        s: ("mastered" if int(s[-1]) <= has else "not yet", 1) for s in tested
    }
    if has == 4:
        assert skills_given(following(cli, bank, "--allow-repeats")) == {"Ana": ["Step 5"]}


def test_a_mistyped_answer_stops_the_next_papers_and_a_tiny_skill_only_itself(cli, skills):
    write_rows(skills, [*read_rows(skills), ["Stray?", "a", "b", "c", "d", "A", "Shaeps", ""]])
    made = following(cli, skills, "--skills", 3)
    assert skills_given(made)["Ana"] == ["Count", "Shapes"]
    assert made["students"][0]["held"] == ["Shaeps has too few questions for a test"]
    type_cells(made["folder"], {"Ana": {"101": "Q"}})
    assert "“Q” is not one of its choices" in cli("next", "7b", skills, status=2).err


def test_papers_that_were_never_given_can_be_made_again(cli):
    write_class("7b", "Ana")
    bank = write_skills("bank.csv", each=12)
    for _ in range(3):
        assert following(cli, bank, "-o", "7b/monday", "--force")["copies"]
    held = following(cli, bank)
    assert (held["copies"], "monday has no results yet" in held["notes"][0]) == ([], True)


def test_a_circle_of_needs_is_refused_by_name(cli, skills):
    bank = write_skills("circle.csv", 10, NEEDS | {"Count": ["Divide"], "Multiply": []})
    error = cli("next", "7b", bank, status=2).err
    assert "Count → Divide → Subtract → Add → Count" in error


def test_placement_with_faultless_tests_is_right_about_everyone_who_keeps_the_hierarchy():
    sure = api.RuleRequest(
        master=0.999, nonmaster=0.01, false_pass=1e-3, false_fail=1e-3, check_at=(10,)
    )
    every, placed, _, broken = placement_study(
        Hierarchy(CHAIN), sure, 200, np.random.default_rng(1)
    )
    assert (every.questions, placed.questions, placed.papers) == (70, 30, 3)
    assert (every.right, placed.right) == (1, 1)
    assert 0.95 < broken.right < 1


def test_a_pilot_brings_a_bank_to_a_points_chart(cli):
    rng, bank = np.random.default_rng(1), write_skills("bank.csv", 25, {"Add": []})
    for number in range(7):
        write_class(f"school/c{number}", *(f"S{number}-{n}" for n in range(30)))

    def answer(made):
        cells = {}
        for name, own in papers(made).items():
            ability = rng.normal()
            chances = [
                0.25 + 0.75 / (1 + np.exp(-(1 + int(q["id"][1:]) % 4) * ability)) for q in own
            ]
            cells[name] = {
                q["label"]: "10"[int(rng.random() > p)] for q, p in zip(own, chances, strict=True)
            }
        type_cells(made["folder"], cells)

    answer(cli("next", "school/c0", bank, "--json").json)
    cli("test", write_skills("other.csv", 10, {"Art": []}), "-o", "school/c0/art")
    notes = cli("calibrate", bank, "school", "--json").json["notes"]
    assert any(
        "needs 25 questions with 150 students each, and 0 have them. About 3,000" in n
        for n in notes
    )
    pilot = cli("next", "school", bank, "--pilot", "--json").json
    assert [made["class"] for made in pilot["packs"]] == ["c1", "c2", "c3", "c4", "c5"]
    for made in pilot["packs"]:
        answer(made)
    cli("calibrate", bank, "school", "-o", "new.csv")
    assert cli("test", "new.csv", "--json").json["points"]
    assert cli("next", "school", bank, "--pilot", "--json").json["packs"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_french_class_list_is_found_and_may_share_the_bank_s_encoding(cli, encoding):
    Path("7b").mkdir()
    Path("7b/liste.csv").write_text("Élève;Groupe\nZoé Noël;1", encoding)
    Path("bank.csv").write_text(write_skills("bank.csv").read_text("utf-8-sig"), encoding)
    plan = following(cli, "bank.csv", "--dry-run", "--encoding", encoding)
    assert [student["name"] for student in plan["students"]] == ["Zoé Noël"]


def test_a_key_is_mended_by_the_version_of_its_own_part(cli, skills):
    made = following(cli, skills)
    tick(made, {"Ana": {"Count": "9 of 10", "Shapes": "n"}})
    out = cli("score", made["folder"], "--credit", "X203").out
    shapes = api.load_pack(Path(made["folder"])).tests[1].version_named("X")
    assert read_rows(Path(made["folder"], "corrections.csv"))[1][1] == shapes.questions[2].id
    assert "9 of 10" in out
    assert "2 students, 4 results: 2 incomplete, 1 mastered, 1 not yet." in out


def test_students_who_wait_for_one_reason_share_a_line(cli, skills):
    out = cli("next", "7b", skills, "--topic", "Add", "--dry-run").out
    assert "Nothing for Ana, Ben: needs Count before Add" in out
