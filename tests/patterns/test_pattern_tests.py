"""Tests, retakes, booklets and calibration from patterns."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest
from passage_cases import planned, printed_pdfs
from pattern_cases import FIVE, TIMES, pattern_bank, pattern_file
from support import all_text, answered, read_pdf, type_in

from sprtprint import api
from sprtprint.content import plain
from sprtprint.mastery.chart import outcomes
from sprtprint.patterns.pattern import Pattern
from sprtprint.patterns.sizes import measure

BANK = pattern_bank(FIVE)


def stems(pack):
    return {plain(question.stem) for question in pack.questions}


def test_five_patterns_give_the_default_test_and_three_retakes_that_repeat_nothing():
    packs = []
    for seed in range(4):
        packs.append(pack := planned(BANK, seed=seed, avoid=packs))
        assert (pack.design.rule.checkpoints, pack.design.relaxed_from) == ((10, 15, 20, 25), None)
        assert max(pack.design.achieved.false_pass, pack.design.achieved.false_fail) <= 0.1
        for version in pack.versions:
            origins = [pack.by_id()[printed.id].bank_id for printed in version.questions]
            assert all(len(set(origins[at : at + 5])) == 5 for at in range(0, 25, 5))
    assert len(set().union(*map(stems, packs))) == 160
    assert api.read_pack(api.File("pack.json", api.pack_json(pack))) == pack
    assert api.check_pack(pack, seed=1).ok
    assert "[[" not in all_text(printed_pdfs(pack)["student.pdf"])


@pytest.mark.parametrize("count", [2, 3, 5, 7, 11])
def test_unequal_patterns_keep_within_the_printed_rates(count):
    """Exact outcomes on each student's own paper, with chances that average to the two levels."""
    rows = [[f"Form {n}: [[a]]", "a = 1..200", "[[a]]"] for n in range(count)]
    options = api.PackOptions(seed=1, versions="each", copies=100)
    pack = api.plan_test(pattern_bank(rows), options=options).pack
    spread, questions, true = np.linspace(-1, 1, count), pack.by_id(), []
    for version in pack.versions:
        own = spread[[int(questions[printed.id].bank_id[1:]) - 1 for printed in version.questions]]
        found = outcomes(version.chart, [0.6 + 0.3 * own, 0.85 + 0.14 * own])
        true.append((found.pass_chance[0], found.fail_chance[1]))
    stated = pack.design.achieved
    assert (np.mean(true, axis=0) <= [stated.false_pass, stated.false_fail]).all()


def test_a_pattern_that_runs_out_is_named_with_its_count():
    small = ["Double [[a]].", "a = 1..3", "[[2*a]]"]
    made = api.plan_test(pattern_bank([*FIVE[:4], small]))
    assert "Pattern q5 can make only 3 questions" in made.notes[0]
    assert len(made.pack.versions[0].questions) == 25
    few = pattern_bank([["Double [[a]].", "a = 1..30", "[[2*a]]"]])
    again = api.plan_test(few, avoid=[api.plan_test(few, options=api.PackOptions(versions=1)).pack])
    assert "only 5 fresh questions left of 30" in again.notes[0]
    assert again.pack.repeats == 20


def test_choices_differ_in_value_and_the_key_takes_every_rank():
    fractions = ["$[[1/b]] + [[a/c]]$", "b = 2..9; c = 3..9; a = 1..c-1", "$[[1/b + a/c]]$"]
    fractions += [r"$\frac{[[1+a]]}{[[b+c]]}$", "$[[a/(b*c)]]$", "$[[1/b + a/c + 1]]$"]
    spare = [
        "Halve [[2*a]].",
        "a = 9..200; show 3 choices",
        "[[a]]",
        "[[4*a]]",
        "[[a+1]]",
        "[[a-1]]",
        "[[a-2]]",
    ]
    for question in pattern_bank([TIMES, FIVE[2], fractions, spare]).questions:
        ranks = Counter()
        for drawn in Pattern(question).draws(Random(1)):
            sizes = [measure(plain(choice)).size for choice in drawn.choices]
            assert len(set(sizes)) == len(sizes)
            assert min(sizes) > 0
            ranks[sorted(sizes).index(sizes[0])] += 1
        assert max(ranks.values()) / ranks.total() < 1 / len(sizes) + 0.15, ranks


@pytest.mark.parametrize(
    ("first", "second"),
    [("1/2", "0.5"), (r"$\frac{2}{4}$", "1/2"), ("1 1/2 m", "1.5 m"), ("2:4", "1:2")],
)
def test_one_value_in_two_spellings_is_one_choice(first, second):
    assert measure(first) == measure(second) is not None
    assert measure(first) != measure("1.5 cm")


def test_fixed_questions_stand_beside_patterns_and_keep_their_order_if_asked():
    bank = pattern_bank([["Name a prime.", "", "2"], TIMES, ["Name a square.", "", "4"], FIVE[1]])
    assert len(planned(bank).versions[0].questions) == 25
    kept = planned(bank, keep_order=True).versions[0].questions
    assert [printed.id for printed in kept] == ["q1", "q2#1", "q3", "q4#1"]


def test_a_booklet_draws_each_level_from_its_patterns():
    rows = [[*row, *[""] * (8 - len(row)), f"Grade {n + 2}"] for n, row in enumerate(FIVE)]
    pack = api.plan_booklet(pattern_bank(rows), options=api.PackOptions(seed=1)).pack
    assert pack.plan.length == 21
    for section in pack.plan.sections:
        assert {pack.questions[item].bank_id for item in section.items} == {f"q{section.level}"}


def test_every_student_has_a_paper_of_their_own_and_a_line_of_the_key_list(cli):
    Path("b.csv").write_bytes(pattern_file(FIVE[:4]).data)
    made = cli("test", "b.csv", "--versions", "each", "--copies", 30, "-o", "p", "--json").json
    assert len({tuple(q["text"] for q in v["questions"]) for v in made["versions"]}) == 30
    pages = read_pdf(Path("p/teacher.pdf").read_bytes())
    keys = " ".join(page.text for page in pages if "Key list" in page.text)
    assert len(pages) <= 5
    for version in made["versions"]:
        row = re.search(rf"\b{version['name']} ((?:[A-D] )+)", keys + " ")[1]
        assert re.findall("[A-D]", row) == [q["key"] for q in version["questions"]]
    pack = api.load_pack(Path("p"))
    type_in("p", [(v.name, v.name, answered(v.questions, "+" * 10)) for v in pack.versions])
    assert {s["decision"] for s in cli("score", "p", "--json").json["students"]} == {"mastered"}
    again = cli("test", "b.csv", "--avoid", "p", "--copies", 5, "--json").json
    assert [len(version["name"]) for version in again["versions"]] == [2] * 5
    assert "--roster or --copies" in cli("test", "b.csv", "--versions", "each", status=2).err


def test_reports_and_calibration_pool_the_draws_of_a_pattern(cli):
    """Answers are simulated under the model, so the estimates must find its difficulties."""
    Path("b.csv").write_bytes(pattern_file(FIVE[:4]).data)
    cli("test", "b.csv", "-o", "p", "--seed", 1)
    pack, rng, truth = api.load_pack(Path("p")), np.random.default_rng(0), [-1.5, -0.5, 0, 1]
    papers = []
    for n, ability in enumerate(rng.standard_normal(400)):
        questions = pack.versions[n % 4].questions
        b = np.array([truth[int(printed.id[1]) - 1] for printed in questions])
        right = rng.random(25) < 0.25 + 0.75 / (1 + np.exp(-1.7 * (ability - b)))
        papers.append((f"S{n}", "WXYZ"[n % 4], answered(questions, np.where(right, "+", "x"))))
    type_in("p", papers)
    missed = api.score_pack(Path("p")).results.missed
    assert [each.question.bank_id for each in missed] == ["q4", "q3", "q2", "q1"]
    assert sum(each.asked for each in missed) == 400 * 25
    found = cli("calibrate", "b.csv", "p", "-o", "new.csv", "--json").json["questions"]
    assert [question["b"] for question in found] == pytest.approx(truth, abs=0.3)
    assert not any(question["flags"] for question in found)
    steps = cli("test", "new.csv", "--json").json["versions"][0]["chart"]["steps"]
    assert len(steps) >= 10


@pytest.mark.parametrize(
    "stem", ["Which is a multiple of [[n]]?", "What is a multiple of [[n]]?", "[[n]] goes into ___"]
)
def test_no_choice_is_moved_where_a_new_one_might_be_right_too(stem):
    row = [stem, "n = 4..9; k = 2..9", "[[n*k]]", "[[n*k + 1]]", "[[n*k + 2]]", "[[n*k + n + 1]]"]
    made = api.plan_test(pattern_bank([row]))
    for question in made.pack.questions:
        key, *wrong = (int(plain(choice)) for choice in question.choices)
        assert wrong[:2] == [key + 1, key + 2]
    assert "same rank by size" in made.notes[0]


@pytest.mark.parametrize("order", ["SVCA", "SCVA", "SCAV", "VSCA", "SVW", "SWV"])
def test_a_typed_test_has_its_variables_on_a_line(order):
    parts = {
        "S": "{n}. What is [[a]] × [[b]] + {n}?",
        "V": "Variables: a = {n}..12; b = 3..12; a != b",
        "C": "A) [[a+b]]\nB) [[a*b + {n}]]\nC) [[a*b - {n}]]",
        "A": "Answer: B",
        "W": "Answer: [[a*b + {n}]]",
    }
    blocks = ["\n".join(parts[part] for part in order).format(n=n) for n in (1, 2)]
    blocks.append("3. What is x + y?\nVariables: x = 1, y = 2\nA) 3\nB) 4\nAnswer: A")
    bank = api.read_bank(api.File("t.txt", "\n\n".join(blocks).encode()))
    assert [question.variables[:9] for question in bank.questions] == ["a = 1..12", "a = 2..12", ""]
    for summary in api.describe_patterns(bank):
        a, b, n = map(int, re.findall(r"\d+", plain(summary.examples[0].stem)))
        assert plain(summary.examples[0].key) == str(a * b + n)


def test_a_pattern_that_was_often_missed_is_shown_as_one_of_many():
    reading = api.BankOptions(topic="Add within 20")
    pack = api.make_test(Path("library:mathematics"), reading=reading).pack
    made = api.score_papers(pack, [api.Paper("Ana", "W", dict.fromkeys(pack.labels, "✗"))])
    text = " ".join(page.text for page in read_pdf(made.pdf))
    assert text.count("and others like it") == len(made.results.missed) > 0
