"""The number of levels and the length that a bank supports."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import Floats, Ints
from sprtprint.irt.model import Items
from sprtprint.stradaptive.hand_score import choose_points, simulate_sample
from sprtprint.stradaptive.routing import CEILING_QUESTIONS, Plan, Section, next_level
from sprtprint.stradaptive.scores import chance_level
from sprtprint.stradaptive.strata import MOST_LEVELS, levels_by_share, levels_by_width, strata

FULL_ROUNDS, FULL_ROUND_SIZE, SMALLEST_ROUND = 3, 7, 3
FULL_LENGTH, SHORTEST_LENGTH = 20, 5

# A test that used more of its bank would keep running out of the level that it needs.
BANK_SHARE = 0.6
# What one side of a record form holds.
_LONGEST_COLUMN = 22
# In correlation with ability: the price of printing a question, of regrouping the teacher's
# levels, and of each level short of five, which makes the reported level coarser.
_PAPER_COST, _REGROUPING_COST, _COARSENESS_COST = 0.0001, 0.02, 0.005


@dataclass(frozen=True)
class Shape:
    """What the user asked for. None leaves it to the bank."""

    in_rounds: bool
    rounds: int | None = None
    round_size: int | None = None
    up_at: int | None = None
    max_questions: int | None = None
    ceiling: bool = False


def middle_level(levels: int) -> int:
    return (levels + 1) // 2


def sections_needed(levels: int, starts: Sequence[int], rounds: int) -> list[tuple[int, int]]:
    """Every (round, level) that a student can reach."""
    reached, places = set(map(int, starts)), []
    for round_ in range(1, rounds + 1):
        places += [(round_, level) for level in sorted(reached)]
        reached = {int(next_level(at, up, levels)) for at in reached for up in (False, True)}
    return places


def shortfall(sizes: Sequence[int], starts: Sequence[int], rounds: int, size: int) -> list[int]:
    """How many more questions each level needs for this many rounds of this size."""
    sections = Counter(level for _, level in sections_needed(len(sizes), starts, rounds))
    return [max(size * sections[level] - has, 0) for level, has in enumerate(sizes, start=1)]


def make_plan(
    items: Items, columns: Sequence[list[int]], starts: Sequence[int], shape: Shape
) -> Plan | None:
    """The longest test of this shape from these strata, or None if they are too thin."""
    if shape.in_rounds:
        return _rounds(columns, starts, shape)
    available = sum(map(len, columns))
    if shape.ceiling:
        if min(map(len, columns)) < CEILING_QUESTIONS:
            return None
        caps = [_LONGEST_COLUMN] * len(columns)
    else:
        length = min(shape.max_questions or FULL_LENGTH, int(BANK_SHARE * available))
        if length < min(SHORTEST_LENGTH, shape.max_questions or SHORTEST_LENGTH):
            return None
        # Every answer moves a student off a level, except at the two ends.
        caps = [math.ceil(0.7 * length), *[math.ceil(length / 2)] * len(columns)][: len(columns)]
        caps[-1] = caps[0]
    sections = tuple(
        Section(level, None, tuple(column[:cap]))
        for level, (column, cap) in enumerate(zip(columns, caps, strict=True), start=1)
    )
    printed = sum(len(section.items) for section in sections)
    if not shape.ceiling:
        return Plan(len(columns), sections, min(length, printed))
    chance = chance_level(items)
    return Plan(len(columns), sections, min(shape.max_questions or printed, printed), None, chance)


def _rounds(columns: Sequence[list[int]], starts: Sequence[int], shape: Shape) -> Plan | None:
    sizes = [len(column) for column in columns]
    round_counts = [shape.rounds] if shape.rounds else range(2, FULL_ROUNDS + 1)
    round_sizes = range(max(SMALLEST_ROUND, shape.up_at or 0), FULL_ROUND_SIZE + 1)
    possible = [
        (rounds * size, rounds, size)
        for rounds in round_counts
        for size in ([shape.round_size] if shape.round_size else round_sizes)
        if rounds * size <= (shape.max_questions or math.inf)
        and not any(shortfall(sizes, starts, rounds, size))
    ]
    if not possible:
        return None
    length, rounds, size = max(possible)
    unused = [iter(column) for column in columns]
    sections = tuple(
        Section(level, round_, tuple(next(unused[level - 1]) for _ in range(size)))
        for round_, level in sections_needed(len(columns), starts, rounds)
    )
    return Plan(len(columns), sections, length, shape.up_at or size // 2 + 1)


def choose_levels(items: Items, shape: Shape, *, labelled: bool, count: int | None = None) -> Ints:
    """Each item's level, under the grouping that measures simulated students best.

    `labelled` says that equal difficulties are the teacher's own levels, to be kept if they serve.
    """
    own = len(np.unique(items.b))

    def merit(levels: Ints) -> float:
        start = [middle_level(levels.max())]
        plan = make_plan(items, strata(items, levels), start, shape)
        regrouped = labelled and levels.max() != own
        if plan is None:
            return -2 if regrouped else -1
        used, plan = renumbered(plan)
        rng = np.random.default_rng(0)
        sample = simulate_sample(plan, items.take(used), start, rng.standard_normal(2500), rng)
        costs = _PAPER_COST * len(used) + _REGROUPING_COST * regrouped
        return (
            choose_points(plan, sample, fit=not labelled)[1]
            - costs
            - _COARSENESS_COST * max(5 - plan.levels, 0)
        )

    reach = 2 * (shape.rounds or FULL_ROUNDS) - 1 if shape.in_rounds else MOST_LEVELS
    counts = [count] if count else [*range(2, min(reach, own) + 1)]
    if labelled and not count and own <= MOST_LEVELS:
        counts.append(own)
    return max(_groupings(items.b, counts or [2], by_width=not labelled), key=merit)


def _groupings(difficulty: Floats, counts: list[int], *, by_width: bool) -> Iterator[Ints]:
    for count in dict.fromkeys(counts):
        # Renumbered, because a band can come out empty.
        yield np.unique(levels_by_share(difficulty, count), return_inverse=True)[1] + 1
        for span in (2.4, 3.3, 4.2) if by_width else ():
            levels = levels_by_width(difficulty, count, span / count)
            if len(np.unique(levels)) == count:
                yield levels


def renumbered(plan: Plan) -> tuple[list[int], Plan]:
    """The items that a plan uses, and the plan with its items numbered in that order."""
    used = [item for section in plan.sections for item in section.items]
    sections = tuple(
        Section(s.level, s.round, tuple(map(used.index, s.items))) for s in plan.sections
    )
    return used, Plan(plan.levels, sections, plan.length, plan.up_at, plan.ceiling_chance)
