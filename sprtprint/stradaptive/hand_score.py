"""A score that a teacher adds up from small whole numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import NOT_REACHED, RIGHT, Bools, Floats, Ints, Marks
from sprtprint.irt.model import Items
from sprtprint.stradaptive.routing import Plan, administer, most_right_at_ceiling

_MOST_POINTS = 9
_NEGLIGIBLE = 0.003


@dataclass(frozen=True)
class Points:
    """For each section: what a right answer, a wrong answer and taking the section are worth.

    All three are empty under the ceiling rule, whose total is the ceiling plus the basal level.
    """

    right: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    taking: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sample:
    """Simulated students and the marks that they got on their routes."""

    abilities: Floats
    marks: Marks


def simulate_sample(
    plan: Plan, items: Items, starts: Sequence[int], abilities: Floats, rng: np.random.Generator
) -> Sample:
    marks = items.answer(abilities, rng).astype(np.int8)
    walks = administer(plan, marks, rng.choice(starts, len(abilities)))
    return Sample(abilities, walks.marks_given(marks))


def totals(plan: Plan, points: Points, marks: Marks) -> Ints:
    """The hand score of each student, from the marks of the questions that count."""
    asked, right = _counts(plan, marks)
    if plan.ceiling_chance is not None:
        return _ceiling_plus_basal(plan, asked, right, plan.ceiling_chance)
    earned = right @ points.right + (asked - right) @ points.wrong + (asked > 0) @ points.taking
    return np.asarray(earned)


def may_stop(plan: Plan, marks: Marks, chance: float) -> Bools:
    """Whether the ceiling rule has been met, a level used up or the length reached."""
    asked, right = _counts(plan, marks)
    sizes = [len(section.items) for section in plan.sections]
    ended = (right <= most_right_at_ceiling(asked, chance)) | (asked == sizes)
    return np.asarray(ended.any(axis=1) | (asked.sum(axis=1) >= plan.length))


def choose_points(plan: Plan, sample: Sample, *, fit: bool = True) -> tuple[Points, float]:
    """The points whose total best follows ability in the sample, and that correlation.

    Without `fit`, as when difficulties are only assumed, nothing is fitted to single levels.
    """
    if plan.ceiling_chance is not None:
        candidates = [Points()]
    elif plan.rounds:
        candidates = [_round_points(plan, per_level) for per_level in (1, 2, 3)]
    else:
        levels = range(1, plan.levels + 1)
        # Each answer scores the level that it sends the student to.
        ladder = Points(
            tuple(n + 1 for n in levels), tuple(n - 1 for n in levels), (0,) * plan.levels
        )
        candidates = [ladder, _fitted_points(plan, sample)] if fit else [ladder]
    fits = [_correlation(totals(plan, points, sample.marks), sample) for points in candidates]
    # The smaller numbers come first, and are easier to add.
    best = next(at for at, fit in enumerate(fits) if fit >= max(fits) - _NEGLIGIBLE)
    return candidates[best], fits[best]


def _correlation(scores: Ints, sample: Sample) -> float:
    return float(np.corrcoef(scores, sample.abilities)[0, 1]) if scores.std() else 0.0


def _counts(plan: Plan, marks: Marks) -> tuple[Ints, Ints]:
    """Questions asked and right answers, as (students, sections)."""
    parts = [marks[:, list(section.items)] for section in plan.sections]
    asked = np.stack([(part != NOT_REACHED).sum(axis=1) for part in parts], axis=1)
    return asked, np.stack([(part == RIGHT).sum(axis=1) for part in parts], axis=1)


def _round_points(plan: Plan, per_level: int) -> Points:
    easiest = {s.round: s.level for s in sorted(plan.sections, key=lambda s: -s.level)}
    taking = tuple(per_level * (s.level - easiest[s.round]) for s in plan.sections)
    return Points((1,) * len(taking), (0,) * len(taking), taking)


def _fitted_points(plan: Plan, sample: Sample) -> Points:
    """Least-squares points from 0 to 9 that never fall with the level, right above wrong."""
    asked, right = _counts(plan, sample.marks)
    counts = np.hstack([right, asked - right]).astype(float)
    counts -= counts.mean(axis=0)
    # Rights at a level nearly equal wrongs at the next, so lean towards the plain ladder.
    ladder = np.concatenate([np.arange(plan.levels) + 2, np.arange(plan.levels)])
    plain = counts @ ladder
    prior = ladder * (plain @ sample.abilities) / (plain @ plain)
    ridge = 0.02 * len(counts) * np.eye(len(ladder))
    weights = np.linalg.solve(
        counts.T @ counts + ridge, counts.T @ sample.abilities + ridge @ prior
    )
    scaled = np.rint(_MOST_POINTS * (weights - weights.min()) / np.ptp(weights)).astype(int)
    for_right, for_wrong = np.maximum.accumulate(scaled.reshape(2, -1), axis=1)
    for_right = np.maximum(for_right, for_wrong + 1)
    return Points(tuple(for_right.tolist()), tuple(for_wrong.tolist()), (0,) * plan.levels)


def _ceiling_plus_basal(plan: Plan, asked: Ints, right: Ints, chance: float) -> Ints:
    """The level that stopped the test, plus the hardest level with no wrong answer.

    With no ceiling, the first is the hardest level that the student tried.
    """
    levels = np.arange(1, plan.levels + 1)
    hardest = np.where(asked > 0, levels, 0).max(axis=1)
    at_chance = right <= most_right_at_ceiling(asked, chance)
    ceiling = np.where(at_chance.any(axis=1), at_chance.argmax(axis=1) + 1, hardest)
    return np.asarray(ceiling + np.where((asked > 0) & (right == asked), levels, 0).max(axis=1))
