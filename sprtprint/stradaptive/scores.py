"""The paper's ten ability scores and five consistency scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sprtprint.arrays import RIGHT, Floats, Marks
from sprtprint.irt.model import Items
from sprtprint.stradaptive.routing import Plan, Walks, most_right_at_ceiling
from sprtprint.stradaptive.strata import STRATUM_WIDTH

PAPER_CHANCE = 0.2


@dataclass(frozen=True)
class Response:
    stratum: int
    difficulty: float
    right: bool


@dataclass(frozen=True)
class Record:
    """One student's responses in order, and where the next question would have come from.

    `next_stratum` may be hypothetical: 0, or one above the top. `next_difficulty` is None when no
    item is left there. `top_used_up` says that every item of the top stratum was given.
    """

    responses: tuple[Response, ...]
    next_stratum: int
    next_difficulty: float | None = None
    top_used_up: bool = False


@dataclass(frozen=True)
class Report:
    """The paper's Figure 2. `scores` runs from 1 to 15, with None where a score is undefined."""

    scores: dict[int, float | None]
    ceiling: int | None
    basal: int | None
    share_right: dict[int, float]


def chance_level(items: Items) -> float:
    """The share right that guessing gives, as a simple fraction: 2 of 6 is one in three."""
    return max(float(Fraction(float(items.c.mean())).limit_denominator(20)), PAPER_CHANCE)


def records(plan: Plan, difficulty: Floats, walks: Walks, marks: Marks) -> list[Record]:
    """Each student's record."""
    levels = plan.item_levels()
    b = difficulty.tolist()
    top = {item for s in plan.sections if s.level == plan.levels for item in s.items}
    result = []
    for student, row in enumerate(walks.items.tolist()):
        given, right = [item for item in row if item >= 0], (marks[student] == RIGHT).tolist()
        responses = tuple(Response(levels[item], b[item], right[item]) for item in given)
        following = b[walks.next_item[student]] if walks.next_item[student] >= 0 else None
        used_up = bool(top) and top <= set(given)
        result.append(Record(responses, int(walks.sent_to[student]), following, used_up))
    return result


def report(record: Record, means: Sequence[float], chance: float = PAPER_CHANCE) -> Report:
    """Score a record, given each stratum's mean difficulty, easiest first."""
    mean_of = [means[0] - STRATUM_WIDTH, *means, means[-1] + STRATUM_WIDTH]
    answers: dict[int, list[bool]] = {}
    for response in sorted(record.responses, key=lambda response: response.stratum):
        answers.setdefault(response.stratum, []).append(response.right)
    share = {stratum: sum(rights) / len(rights) for stratum, rights in answers.items()}
    at_chance = (s for s, r in answers.items() if sum(r) <= most_right_at_ceiling(len(r), chance))
    ceiling = min(at_chance, default=len(means) + 1 if record.top_used_up else None)
    perfect = (s for s in share if share[s] == 1 and (ceiling is None or s < ceiling))
    basal = max(perfect, default=0 if 1 in share else None)
    correct = [response for response in record.responses if response.right]

    def correct_between(above: int, below: int) -> list[float]:
        return [response.difficulty for response in correct if above < response.stratum < below]

    all_correct = correct_between(0, len(mean_of))
    scores: dict[int, float | None] = dict.fromkeys(range(1, 16))
    scores[1] = max(all_correct, default=None)
    scores[5] = mean_of[record.next_stratum]
    scores[2] = scores[5] if record.next_difficulty is None else record.next_difficulty
    scores[4] = mean_of[max(response.stratum for response in correct)] if correct else None
    scores[8] = _mean(all_correct)
    scores[11] = _deviation([response.difficulty for response in record.responses])
    scores[12] = _deviation(all_correct)
    if ceiling is not None:
        below = ceiling - 1
        just_below = correct_between(below - 1, ceiling)
        scores[3] = max(just_below, default=None if below else mean_of[0])
        scores[6] = mean_of[below]
        scores[10] = _mean(just_below)
        if below in share:
            upper = ceiling if share[below] > 0.5 else below
            scores[7] = mean_of[below] + (mean_of[upper] - mean_of[upper - 1]) * (
                share[below] - 0.5
            )
    if ceiling is not None and basal is not None:
        scores[9] = _mean(correct_between(basal, ceiling))
        scores[13] = _deviation(correct_between(basal, ceiling))
        scores[14] = mean_of[ceiling] - mean_of[basal]
        scores[15] = ceiling - basal - 1
    return Report(scores, ceiling, basal, share)


def _mean(values: list[float]) -> float | None:
    return sum(values) / len(values) if values else None


def _deviation(values: list[float]) -> float | None:
    if len(values) < 2:
        return None
    mean = sum(values) / len(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1))
