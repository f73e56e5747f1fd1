"""Placement through a hierarchy, against testing every skill."""

from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import Bools
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import WHOLE_CLASS, RuleRequest
from sprtprint.messages.studies import StudyName
from sprtprint.scoring.mastery_test import decide
from sprtprint.wording import Words

# How unevenly a student has come on in different strands, in shares of the whole hierarchy.
_UNEVEN = 0.1
_BREAKERS, _HOLES = 0.1, 0.2
_SKILLS_A_PAPER = 2


@dataclass(frozen=True)
class PlacementFit:
    """Means for one student. `right` is the share of all skills with the right status.

    `wrongly_credited` is the share that are taken as mastered or presumed, and are not.
    """

    method: Words
    breakers: float
    questions: float
    papers: float
    right: float
    wrongly_credited: float


def placement_study(
    hierarchy: Hierarchy, rule: RuleRequest, students: int, rng: np.random.Generator
) -> list[PlacementFit]:
    """Students get each skill right at the master's rate or the non-master's, the hardest case."""
    chart, (low, high) = design_chart(rule, WHOLE_CLASS)[1], rule.levels()
    fits = []
    for breakers in (0.0, _BREAKERS):
        truth = _students(hierarchy, students, breakers, rng)
        right = rng.random((truth.size, len(chart))) < np.where(truth, high, low).reshape(-1, 1)
        decided = decide(chart, right)
        passed, lengths = decided.mastered.reshape(truth.shape), decided.length.reshape(truth.shape)
        tested, credited, papers = map(
            np.array, zip(*(_placed(hierarchy, row) for row in passed), strict=True)
        )
        every = -(-truth.shape[1] // _SKILLS_A_PAPER)
        for method, asked, believed, sittings in (
            (StudyName.EVERY_SKILL(), lengths, passed, every),
            (StudyName.PLACEMENT(), lengths * tested, credited, papers.mean()),
        ):
            shares = (believed == truth).mean(), (believed & ~truth).mean()
            fits.append(
                PlacementFit(
                    method,
                    breakers,
                    float(asked.sum(axis=1).mean()),
                    float(sittings),
                    *map(float, shares),
                )
            )
    return fits


def _students(hierarchy: Hierarchy, count: int, breakers: float, rng: np.random.Generator) -> Bools:
    """Each has come a random way along the skills' order, and lacks whatever needs what they lack.

    One who breaks the hierarchy then has a fifth of their skills the other way round.
    """
    skills = hierarchy.skills
    reach = rng.random((count, 1)) + rng.normal(0, _UNEVEN, (count, len(skills)))
    truth = reach > (np.arange(len(skills)) + 0.5) / len(skills)
    for at, skill in enumerate(skills):
        truth[:, at] &= truth[:, [skills.index(each) for each in hierarchy.needs[skill]]].all(
            axis=1
        )
    breaking = np.arange(count)[:, None] < breakers * count
    return np.asarray(truth ^ (breaking & (rng.random(truth.shape) < _HOLES)))


def _placed(hierarchy: Hierarchy, passes: Bools) -> tuple[list[bool], list[bool], int]:
    """Which skills are tested, which are then mastered or presumed, and on how many papers."""
    would_pass = dict(zip(hierarchy.skills, passes.tolist(), strict=True))
    mastered, not_yet, known, papers = set[str](), set[str](), set[str](), 0
    while paper := hierarchy.to_place(hierarchy.unplaced(known, not_yet), _SKILLS_A_PAPER):
        for skill in paper:
            (mastered if would_pass[skill] else not_yet).add(skill)
        known, papers = mastered | (hierarchy.presumed(mastered) - not_yet), papers + 1
    return (
        [s in mastered or s in not_yet for s in would_pass],
        [s in known for s in would_pass],
        papers,
    )
