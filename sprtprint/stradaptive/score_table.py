"""The table that turns a hand score into a level and a likely range."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sprtprint.arrays import Floats, Ints
from sprtprint.irt.ability import percentile
from sprtprint.irt.model import Items
from sprtprint.stradaptive.hand_score import Points, choose_points, simulate_sample, totals
from sprtprint.stradaptive.routing import Plan

# A student is at the hardest level where they usually get this share right.
SECURE_SHARE = 0.6

_STUDENTS = 20_000
_SMALLEST_BAND = 0.04
_PERCENTILE_TAIL = 0.10
# Whole levels are coarse, so a range of them covers more than its tails suggest.
_LEVEL_TAIL = 0.15


@dataclass(frozen=True)
class Band:
    """Totals from `lowest` to `highest` (None for no limit) and what they mean.

    Level 0 lies below the easiest level. With calibrated questions the likely range, `low` to
    `high`, is in percentiles; without, it is in levels and there is no percentile.
    """

    lowest: int
    highest: int | None
    level: int
    percentile: int | None
    low: int
    high: int


@dataclass(frozen=True)
class ScoreTable:
    """`cuts` are the abilities at which levels begin; `coverage` is the likely range's."""

    points: Points
    bands: tuple[Band, ...]
    cuts: tuple[float, ...]
    coverage: float
    correlation: float

    @property
    def has_percentiles(self) -> bool:
        return self.bands[0].percentile is not None

    def band_indices(self, scores: Ints) -> Ints:
        return np.searchsorted([band.lowest for band in self.bands[1:]], scores, side="right")

    def covered(self, scores: Ints, abilities: Floats) -> Floats:
        """1 for each student whose likely range holds their true standing, else 0."""
        low, high = np.array([(b.low, b.high) for b in self.bands])[self.band_indices(scores)].T
        if self.has_percentiles:
            truth = np.array([percentile(ability) for ability in abilities.tolist()])
        else:
            truth = np.searchsorted(self.cuts, abilities)
        return np.asarray((low <= truth) & (truth <= high), dtype=float)


def score_table(
    plan: Plan, items: Items, starts: Sequence[int], cuts: Sequence[float], *, calibrated: bool
) -> ScoreTable:
    """Points and bands from simulated students of standard normal ability."""
    rng = np.random.default_rng(0)
    sample = simulate_sample(plan, items, starts, rng.standard_normal(_STUDENTS), rng)
    points, correlation = choose_points(plan, sample, fit=calibrated)
    scores = totals(plan, points, sample.marks)
    floors = _band_floors(scores)
    band_of = np.searchsorted(floors, scores, side="right") - 1
    tail = _PERCENTILE_TAIL if calibrated else _LEVEL_TAIL
    quantiles = [
        np.quantile(sample.abilities[band_of == band], [tail, 0.5, 1 - tail])
        for band in range(len(floors))
    ]
    bands: list[Band] = []
    tops = [*(floor - 1 for floor in floors[1:]), None]
    for floor, top, row in zip(floors, tops, np.maximum.accumulate(quantiles), strict=True):
        low, level, high = np.searchsorted(cuts, row).tolist()
        middle = None
        if calibrated:
            low, middle, high = map(percentile, row)
        band = Band(floor, top, level, middle, low, high)
        if bands and band == replace(bands[-1], lowest=floor, highest=top):
            band = replace(bands.pop(), highest=top)
        bands.append(band)
    table = ScoreTable(points, tuple(bands), tuple(cuts), 0.0, correlation)
    return replace(table, coverage=float(table.covered(scores, sample.abilities).mean()))


def level_cuts(items: Items, strata: Sequence[list[int]]) -> list[float]:
    """The ability at which a student reaches each level."""
    cuts = [items.take(stratum).ability_for(SECURE_SHARE) for stratum in strata]
    return [float(cut) for cut in np.maximum.accumulate(cuts)]


def _band_floors(scores: Ints) -> list[int]:
    """The lowest total of each band, with enough students in every band to describe it."""
    floors, gathered, left = [0], 0, len(scores)
    enough = _SMALLEST_BAND * len(scores)
    for total, students in enumerate(np.bincount(scores).tolist()):
        if gathered >= enough and left >= enough / 4:
            floors.append(total)
            gathered = 0
        gathered, left = gathered + students, left - students
    return floors
