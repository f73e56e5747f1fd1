"""A test on calibrated questions, whose right answers earn points."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sprtprint.assemble.draft import DraftTest
from sprtprint.assemble.grouping import by_instructions
from sprtprint.content import Question
from sprtprint.mastery.planning import design_chart, design_points_chart
from sprtprint.mastery.points import ESTIMATE_AIM, TRUSTED_SAMPLE, most_telling
from sprtprint.mastery.rule import WHOLE_CLASS, RuleRequest
from sprtprint.pack.model import PointsBasis, items_of

FEWEST_FOR_POINTS = 10


def trusted(question: Question) -> bool:
    """Whether the question's parameters can be relied on, and not merely used as a label."""
    estimate = question.parameters
    return estimate is not None and (estimate.students or TRUSTED_SAMPLE) >= TRUSTED_SAMPLE


def may_carry_points(question: Question) -> bool:
    """Points go with a free choice of order, and with answers that tell their own story."""
    return question.stands_alone and trusted(question)


def enough_for_points(questions: Sequence[Question]) -> bool:
    return sum(map(may_carry_points, questions)) >= max(FEWEST_FOR_POINTS, len(questions) / 2)


def points_draft(
    questions: Sequence[Question],
    request: RuleRequest,
    versions: int,
    exposure: dict[str, float],
    rng: np.random.Generator,
) -> DraftTest | None:
    """None where a count chart serves better, or is the only kind that can do what was asked."""
    usable = [question for question in questions if may_carry_points(question)]
    if (
        request.method == "wald"
        or request.pass_mark is not None
        or not enough_for_points(questions)
    ):
        return None
    reference = tuple(question.parameters for question in usable if question.parameters)
    samples = [each.students for each in reference if each.students]
    basis = PointsBasis(reference, min(samples, default=None))
    last = np.array([exposure[question.id] > 0 for question in usable])
    items = items_of(reference)
    abilities = items.abilities_for(np.array(request.levels()))
    if not np.allclose(items.characteristic_curve(abilities), request.levels()):
        return None  # No ability gives such a level, which lies below what guessing earns.
    start = most_telling(items.probability(abilities), last)
    blind = np.array([question.guessing for question in usable])
    found = design_points_chart(
        request, WHOLE_CLASS, start, blind, aim=ESTIMATE_AIM if samples else 1.0
    )
    if found is None:
        return None
    design, best = found
    order, chart = best.arrangement.order, best.chart
    if design.relaxed_from:
        counted = design_chart(request, WHOLE_CLASS, available=len(questions))[0]
        if counted.rule.false_pass < design.rule.false_pass:
            return None
    papers = []
    for _ in range(versions):
        # Order between two checkpoints changes no decision, so every version has the same rates.
        blocks = np.split(np.arange(len(chart)), design.rule.checkpoints[:-1])
        places = np.concatenate([rng.permutation(block) for block in blocks])
        shuffled = [usable[order[at]] for at in places]
        places = places[by_instructions(shuffled, design.rule.checkpoints)]
        steps = (replace(s, points=chart[at].points) for s, at in zip(chart, places, strict=True))
        papers.append(([usable[order[at]] for at in places], tuple(steps)))
    return DraftTest(design, papers, basis)
