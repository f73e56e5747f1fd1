"""A chart as the templates see it. Every figure is computed from the printed whole numbers."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import Floats
from sprtprint.mastery.chart import Chart, Step, counts_answers, lowest_pass, outcomes, reachable
from sprtprint.mastery.planning import Design
from sprtprint.mastery.rule import Rule
from sprtprint.pack.model import MasteryPack, PointsBasis, Version
from sprtprint.render.drawings import GRID_MARGIN, Kind, Square
from sprtprint.render.pages import Size

_SMALLEST_SQUARE = 11.5
# Pages of their own hold three-digit numbers.
_SMALLEST_PANEL_SQUARE = 14
# What the rest of the page leaves for the grid: beside the table, and on a page of its own.
_BESIDE_TABLE, _ABOVE_AND_BELOW, _HEADING = 231, 225, 75
_ROWS_BESIDE_GRID = 60
_MOST_PANELS = 12


@dataclass(frozen=True)
class Panel:
    """The squares from question `first` to question `last`."""

    first: int
    last: int
    squares: list[Square]


@dataclass(frozen=True)
class ChartView:
    """`panels` is empty for a points chart, whose totals do not move by one square."""

    design: Design
    rule: Rule
    steps: Chart
    checks: list[Step]
    counts: bool
    basis: PointsBasis | None
    panels: list[Panel]
    one_page: bool
    curve: list[tuple[float, float]]
    midway: float
    midway_pass: float
    midway_length: float
    lowest_pass: tuple[int, int] | None
    most: list[int]

    @property
    def estimated(self) -> bool:
        return self.basis is not None and self.basis.students is not None

    @property
    def stated(self) -> tuple[float, float]:
        """The false-pass and false-fail rates to quote: a ceiling if parameters are estimated."""
        source = self.rule if self.estimated else self.design.achieved
        return source.false_pass, source.false_fail


def chart_view(
    design: Design,
    chart: Chart,
    area: Size,
    chances: Callable[[Iterable[float]], Floats] | None = None,
    basis: PointsBasis | None = None,
) -> ChartView:
    rule = design.rule
    midway = (rule.master + rule.nonmaster) / 2
    lowest = max(math.floor(10 * rule.nonmaster - 1.99) / 10, 0)
    if basis:
        guessed = sum(each.c for each in basis.reference) / len(basis.reference)
        lowest = max(lowest, math.ceil(20 * guessed) / 20)
    shares = [midway, *np.linspace(lowest, 1, 61).tolist()]
    result = outcomes(chart, chances(shares) if chances else shares)
    counts, checks = counts_answers(chart), [step for step in chart if step.decides]
    squares = squares_of(chart) if counts else []
    beside = area[0] - _BESIDE_TABLE, area[1] - _ABOVE_AND_BELOW
    one_page = len(checks) <= _ROWS_BESIDE_GRID and (
        not counts or _fits(squares, beside, _SMALLEST_SQUARE)
    )
    panels = [Panel(0, len(chart), squares)] if squares else []
    if squares and not one_page:
        panels = list(_panels(squares, len(chart), (area[0], area[1] - _HEADING)))
        if not panels or panels[-1].last < len(chart) or len(panels) > _MOST_PANELS:
            panels = []
    return ChartView(
        design=design,
        rule=rule,
        steps=chart,
        checks=checks,
        counts=counts,
        basis=basis,
        panels=panels,
        one_page=one_page,
        curve=list(zip(shares[1:], result.pass_chance[1:].tolist(), strict=True)),
        midway=midway,
        midway_pass=float(result.pass_chance[0]),
        midway_length=float(result.mean_length[0]),
        lowest_pass=lowest_pass(chart),
        most=np.cumsum([step.points for step in chart]).tolist(),
    )


def version_chart_view(pack: MasteryPack, version: Version, area: Size) -> ChartView:
    return chart_view(
        pack.design, version.chart, area, lambda shares: pack.chances(version, shares), pack.basis
    )


def squares_of(chart: Chart) -> list[Square]:
    """Every square of a count chart that a pen can reach."""
    squares = [Square(0, 0, "start")]
    sparse = sum(step.decides for step in chart) < len(chart) / 2
    for step, totals in reachable(chart):
        for right in totals:
            kind: Kind = "check" if sparse and step.decides else "on"
            if step.passes(right) or step.fails(right):
                kind = "pass" if step.passes(right) else "fail"
            squares.append(Square(step.n - right, right, kind))
    return squares


def _fits(squares: list[Square], room: Size, side: float) -> bool:
    across = max(s.wrong for s in squares) - min(s.wrong for s in squares) + 1
    up = max(s.right for s in squares) - min(s.right for s in squares) + 1
    return min((room[0] - GRID_MARGIN) / across, (room[1] - GRID_MARGIN) / up) >= side


def _panels(squares: list[Square], length: int, room: Size) -> Iterator[Panel]:
    """Stretches of the grid that fit a page. Each begins on the squares where the last ended."""
    after: list[list[Square]] = [[] for _ in range(length + 1)]
    for square in squares:
        after[square.wrong + square.right].append(square)
    first = 0
    while first < length:
        shown = [
            Square(s.wrong, s.right, "start")
            for s in after[first]
            if s.kind not in ("pass", "fail")
        ]
        last = first
        while last < length and _fits(shown + after[last + 1], room, _SMALLEST_PANEL_SQUARE):
            last += 1
            shown += after[last]
        if last == first:
            return
        yield Panel(first, last, shown)
        first = last
