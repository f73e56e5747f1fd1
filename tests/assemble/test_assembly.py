from collections import Counter

import numpy as np
import pytest
from support import questions_with, read_bank, write_bank

from sprtprint.assemble.choices import as_printed
from sprtprint.assemble.mastery_test import assemble_test
from sprtprint.assemble.print_run import PrintRun
from sprtprint.content import OneChoice, Question, rich
from sprtprint.irt.calibration import calibrate
from sprtprint.irt.model import Items
from sprtprint.mastery.chart import rates
from sprtprint.mastery.rule import RuleRequest


def orders(*choices, pinned=()):
    question = Question("q", rich("Pick."), OneChoice(tuple(map(rich, choices)), (0,), pinned))
    rng = np.random.default_rng(0)
    return {as_printed([question], ["1"], rng)[0].order for _ in range(200)}


def build(questions, seed=0, versions=4, request=None, **options):
    return assemble_test(
        questions, request or RuleRequest(), PrintRun("Test", seed, versions), **options
    )


def ids(pack):
    return {question.id for question in pack.questions}


def spread_items(count=40, seed=0):
    rng = np.random.default_rng(seed)
    return Items(
        rng.lognormal(-0.2, 0.3, count), rng.normal(-0.5, 0.9, count), np.full(count, 0.25)
    )


def test_ordinary_choices_take_every_order():
    assert len(orders("red", "a green one", "blue and white", "vitamin C")) == 24


@pytest.mark.parametrize(
    "choices",
    [
        ("True", "False"),
        ("red", "green", "both A and B", "blue"),
        ("red", "green", "(a) or (b)"),
        ("red", "green", "A, B and C", "blue"),
        ("red", "green", "Neither of the above", "blue"),
        ("A", "B", "C", "D"),
        ("lead", "tin", "Same as A"),
        ("lead", "tin", "Both (1) and (2)"),
        ("lead", "All of the foregoing", "tin"),
    ],
)
def test_choices_whose_order_has_meaning_keep_it(choices):
    assert orders(*choices) == {tuple(range(len(choices)))}


def test_none_of_the_above_and_pinned_choices_stay_in_place():
    found = orders("red", "green", "blue", "None of the above")
    assert (len(found), {order[3] for order in found}) == (6, {3})
    assert {order[1] for order in orders("red", "green", "blue", pinned=(1,))} == {1}


@pytest.mark.parametrize("seed", range(5))
def test_versions_are_rotations_with_difficulty_and_topics_spread(tmp_path, seed):
    questions = read_bank(write_bank(tmp_path / "bank.csv", 90)).questions
    pack = build(questions, seed)
    papers = [
        [pack.by_id()[printed.id] for printed in version.questions] for version in pack.versions
    ]
    assert len({question.id for paper in papers for question in paper[:10]}) == 40
    assert papers[0][10:] == papers[1][:15]
    for paper in papers:
        assert set(Counter(question.difficulty for question in paper[:10]).values()) <= {3, 4}
        assert set(Counter(question.topic for question in paper[:10]).values()) <= {4, 5, 6}


@pytest.mark.parametrize(("size", "overlap"), [(90, 0), (65, 0), (50, 15), (40, 25)])
def test_a_retake_repeats_only_what_it_must(tmp_path, size, overlap):
    questions = read_bank(write_bank(tmp_path / "bank.csv", size)).questions
    first = build(questions)
    retake = build(questions, 1, avoid=[first])
    assert len(ids(first) & ids(retake)) == retake.repeats == overlap


def test_a_retake_knows_questions_whose_ids_have_changed(tmp_path):
    questions = read_bank(write_bank(tmp_path / "bank.csv", 80)).questions
    renamed = [Question(f"new-{q.id}", q.stem, q.answer) for q in questions]
    first = build(questions)
    assert not {f"new-{name}" for name in ids(first)} & ids(build(renamed, 1, avoid=[first]))


def test_known_parameters_give_a_shorter_points_chart_with_exact_rates_in_every_version():
    items = spread_items()
    request = RuleRequest(min_questions=5)
    pack = build(questions_with(items), request=request)
    assert (
        pack.design.achieved.mean_length
        < 0.8
        * build(questions_with(items), request=request, points=False).design.achieved.mean_length
    )
    chances = items.probability([items.ability_for(0.6), items.ability_for(0.85)])
    for version in pack.versions:
        assert {step.points for step in version.chart} <= {1, 2, 3, 4, 5}
        exact = rates(
            version.chart, chances[:, [int(printed.id[1:]) for printed in version.questions]]
        )
        assert exact.false_pass == pytest.approx(pack.design.achieved.false_pass)
        assert max(exact.false_pass, exact.false_fail) <= 0.1


def test_estimates_count_only_from_150_students_and_then_aim_lower():
    items = spread_items()
    assert build(questions_with(items, 149)).basis is None
    assert build(questions_with(items, 150), request=RuleRequest(pass_mark=0.75)).basis is None
    design = build(questions_with(items, 150)).design
    assert design.rule.false_pass == 0.1
    assert max(design.achieved.false_pass, design.achieved.false_fail) <= 0.07


@pytest.mark.parametrize("students", [30, 150, 500])
@pytest.mark.slow
def test_true_rates_stay_within_those_stated_when_parameters_are_estimated(students):
    """The true rates use the parameters that generated the answers."""
    true_rates, stated = [], []
    for seed in range(25):
        rng, truth = np.random.default_rng([students, seed]), spread_items(seed=seed)
        marks = truth.answer(rng.standard_normal(students), rng).astype(np.int8)
        pack = build(questions_with(calibrate(marks, truth.c).items, students), seed)
        chances = truth.probability([truth.ability_for(0.6), truth.ability_for(0.85)])
        for version in pack.versions:
            exact = rates(
                version.chart, chances[:, [int(printed.id[1:]) for printed in version.questions]]
            )
            true_rates.append((exact.false_pass, exact.false_fail))
        promise = pack.design.rule if pack.basis else pack.design.achieved
        stated.append((promise.false_pass, promise.false_fail))
    assert (np.mean(true_rates, axis=0) <= np.mean(stated, axis=0)).all()
