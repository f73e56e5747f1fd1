"""Does a booklet do what it says? Its routes, its likely range, and its errors by ability."""

from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import NOT_REACHED
from sprtprint.irt.ability import percentile
from sprtprint.pack.model import BookletPack, items_of
from sprtprint.simulate.faults import booklet_faults, key_faults
from sprtprint.simulate.play import Progress, interval, quietly
from sprtprint.stradaptive.hand_score import simulate_sample, totals

_ABILITIES = (-2.0, -1.0, 0.0, 1.0, 2.0)
_BATCH, _AT_EACH_ABILITY = 10_000, 3000
_COVERAGE_SLACK = 0.03
# In standard deviations: room for chance, and for a row's mean to differ from its median.
_LEVEL_SLACK, _ENOUGH_FOR_A_MEAN = 0.35, 200


@dataclass(frozen=True)
class AtAbility:
    """`bias` and `error` (root mean square) are in standard deviations of ability."""

    ability: float
    percentile: int
    bias: float
    error: float
    coverage: float
    mean_length: float


@dataclass(frozen=True)
class BookletCheck:
    """`seen` is the share of students who meet each question, by label."""

    faults: list[str]
    students: int
    stated_coverage: float
    coverage: float
    coverage_low: float
    coverage_high: float
    correlation: float
    mean_length: float
    lengths: list[float]
    by_ability: list[AtAbility]
    seen: dict[str, float]


def check_booklet(
    pack: BookletPack, students: int, rng: np.random.Generator, progress: Progress = quietly
) -> BookletCheck:
    plan, table, items = pack.plan, pack.table, items_of(pack.model)
    covered, moments = 0, np.zeros((3, 3))
    seen, lengths = np.zeros(len(items)), np.zeros(plan.length + 1)
    in_band, band_sum = np.zeros((2, len(table.bands)))
    for done in range(0, students, _BATCH):
        abilities = rng.standard_normal(min(_BATCH, students - done))
        marks = simulate_sample(plan, items, pack.starts, abilities, rng).marks
        scores, asked = totals(plan, table.points, marks), marks != NOT_REACHED
        covered += int(table.covered(scores, abilities).sum())
        columns = np.stack([np.ones(len(scores)), scores, abilities])
        moments += columns @ columns.T / students
        seen += asked.sum(axis=0) / students
        lengths += np.bincount(asked.sum(axis=1), minlength=len(lengths)) / students
        in_band += np.bincount(table.band_indices(scores), minlength=len(in_band))
        band_sum += np.bincount(table.band_indices(scores), abilities, len(in_band))
        progress(len(abilities) / students)

    # A row of the table stands for the mean ability of the students who land on it.
    estimate = band_sum / np.maximum(in_band, 1)
    by_ability = []
    for ability in _ABILITIES:
        sample = simulate_sample(plan, items, pack.starts, np.full(_AT_EACH_ABILITY, ability), rng)
        scores = totals(plan, table.points, sample.marks)
        misses = estimate[table.band_indices(scores)] - ability
        by_ability.append(
            AtAbility(
                ability,
                percentile(ability),
                float(misses.mean()),
                float(np.sqrt((misses**2).mean())),
                float(table.covered(scores, sample.abilities).mean()),
                float((sample.marks != NOT_REACHED).sum(axis=1).mean()),
            )
        )

    faults = [*key_faults(pack), *booklet_faults(pack)]
    for band, typical, count in zip(table.bands, estimate, in_band, strict=True):
        least, most = np.searchsorted(table.cuts, [typical - _LEVEL_SLACK, typical + _LEVEL_SLACK])
        if count >= _ENOUGH_FOR_A_MEAN and not least <= band.level <= most:
            faults.append(f"The scoring table gives the wrong level for a total of {band.lowest}.")
    low, high = interval(covered, students)
    if abs(covered / students - table.coverage) > _COVERAGE_SLACK + (high - low):
        faults.append(
            f"The likely range holds the truth for {covered / students:.0%} of students, and the "
            f"table says {table.coverage:.0%}."
        )
    spread = moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:])
    labels = [printed.label for printed in pack.versions[0].questions]
    return BookletCheck(
        faults,
        students,
        table.coverage,
        covered / students,
        low,
        high,
        float(spread[0, 1] / np.sqrt(max(spread[0, 0] * spread[1, 1], 1e-12))),
        float(lengths @ np.arange(len(lengths))),
        lengths[1:].tolist(),
        by_ability,
        dict(zip(labels, seen.tolist(), strict=True)),
    )
