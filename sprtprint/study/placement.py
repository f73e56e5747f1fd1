"""Placement through a hierarchy, against testing every skill."""

from dataclasses import dataclass, replace

import numpy as np

from sprtprint.arrays import Bools
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import DEFAULT_RATE, WHOLE_CLASS, RuleRequest, percent
from sprtprint.messages.studies import StudyName
from sprtprint.scoring.mastery_test import decide
from sprtprint.wording import Words

# How unevenly a student has come on in different strands, in shares of the whole hierarchy.
_UNEVEN = 0.1
_BREAKERS, _HOLES = 0.1, 0.2
_SKILLS_A_PAPER = 2
# Placement tests so few skills that each test can afford to be surer.
_STRICTER = 0.7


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
    stricter = replace(
        rule,
        false_pass=_STRICTER * (rule.false_pass or DEFAULT_RATE),
        false_fail=_STRICTER * (rule.false_fail or DEFAULT_RATE),
    )
    chart, (low, high) = design_chart(rule, WHOLE_CLASS)[1], rule.levels()
    methods = [(StudyName.EVERY_SKILL(), chart, False), (StudyName.PLACEMENT(), chart, True)]
    if not (rule.length or rule.pass_mark):
        name = StudyName.STRICTER_PLACEMENT(rate=percent(stricter.false_pass or 0))
        methods.append((name, design_chart(stricter, WHOLE_CLASS)[1], True))
    longest, fits = max(len(own) for _, own, _ in methods), []
    for breakers in (0.0, _BREAKERS):
        truth = _students(hierarchy, students, breakers, rng)
        right = rng.random((truth.size, longest)) < np.where(truth, high, low).reshape(-1, 1)
        for method, own, placing in methods:
            decided = decide(own, right)
            credited, lengths = (a.reshape(truth.shape) for a in (decided.mastered, decided.length))
            papers = np.array(-(-truth.shape[1] // _SKILLS_A_PAPER))
            if placing:
                placed = zip(*(_placed(hierarchy, row) for row in credited), strict=True)
                tested, credited, papers = map(np.array, placed)
                lengths = lengths * tested
            means = lengths.sum(axis=1), papers, credited == truth, credited & ~truth
            fits.append(PlacementFit(method, breakers, *(float(each.mean()) for each in means)))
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
