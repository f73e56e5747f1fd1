"""Plots as the templates see them: axes, and what is drawn on them."""

import math
from collections.abc import Sequence

from msgspec import Struct

from sprtprint.mastery.rule import Rule

Coordinates = Sequence[tuple[float, ...]]


class Plot(Struct, frozen=True):
    """A tick is a place and its label, which is a share if it is a float.

    A bar is (x, top) or (x, bottom, top).
    """

    left: float
    right: float
    bottom: float
    top: float
    x_ticks: Sequence[tuple[float, object]]
    y_ticks: Sequence[tuple[float, object]]
    line: Coordinates = ()
    guide: Coordinates = ()
    dots: Coordinates = ()
    dark_dots: Coordinates = ()
    light_bars: Coordinates = ()
    grey_bars: Coordinates = ()
    dark_bars: Coordinates = ()


def numbered(places: Sequence[int]) -> list[tuple[float, object]]:
    return [(at, at) for at in places]


def passing_curve(rule: Rule, curve: Coordinates, dots: Coordinates = ()) -> Plot:
    """The chance of passing, by the share that a student usually gets right."""
    left = curve[0][0]
    room = (1 - left) / 9
    ticks: list[tuple[float, object]] = [(rule.nonmaster, rule.nonmaster)]
    ticks.append((rule.master, rule.master if rule.master - rule.nonmaster > room else ""))
    if rule.nonmaster - left > room:
        ticks.append((left, left))
    if 1 - rule.master > room:
        ticks.append((1, 1.0))
    return Plot(left, 1, 0, 1, ticks, [(y, float(y)) for y in (0, 0.5, 1)], line=curve, dots=dots)


def stopping_places(shares: Sequence[float]) -> Plot:
    """The share of students who stop at each question."""
    top = math.ceil(10 * max(shares)) / 10
    return Plot(
        0,
        len(shares) + 1,
        0,
        top,
        numbered(range(0, len(shares) + 1, 5 * (1 + len(shares) // 45))),
        [(y, float(y)) for y in (0, top / 2, top)],
        grey_bars=[(n, share) for n, share in enumerate(shares, start=1) if share],
    )
