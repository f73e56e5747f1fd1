"""Grids and plots. Every word in them comes from the template."""

from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import Element

from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.flow import Frame
from sprtprint.typeset.graphics import Box, Graphic, Group, Polyline, Strip
from sprtprint.typeset.lines import label
from sprtprint.typeset.markup import attribute, broken, flag, number
from sprtprint.typeset.pen import Pen

GRID_MARGIN = 32
_LARGEST_SQUARE = 27
_DARK, _LIGHT = 0.12, 0.8

SquareKind = Literal["origin", "plain", "strong", "dark", "light"]


@dataclass(frozen=True)
class Square:
    column: int
    row: int
    kind: SquareKind


def _dot(x: float, y: float, radius: float, fill: float | None, line: float = 0) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, fill, line, oval=True)


def _drawing(graphics: list[Graphic], width: float, height: float, frame: Frame) -> list[Strip]:
    """Axes run to the right in every language."""
    return [Strip(height, [Group(0, 0, graphics, unmirrored=width)], frame.width)]


def _points(element: Element, name: str) -> list[tuple[float, ...]]:
    def parse(text: str) -> list[tuple[float, ...]]:
        rows = (point.split(",") for point in text.split())
        return [(float(x), float(y), *map(float, more)) for x, y, *more in rows]

    return attribute(element, name, parse, parse(""))


def grid(element: Element, frame: Frame) -> list[Strip]:
    """Squares, each numbered by its steps from the origin, with an optional path."""
    squares = frame.reference(element)
    if not (isinstance(squares, list) and squares and isinstance(squares[0], Square)):
        raise broken(element, TemplateFault.NO_SQUARES)
    columns = range(min(s.column for s in squares), max(s.column for s in squares) + 1)
    rows = range(min(s.row for s in squares), max(s.row for s in squares) + 1)
    margin = 0 if flag(element, "bare") else GRID_MARGIN
    room = frame.width - margin, frame.length(element, "height", 400) - margin
    side = min(_LARGEST_SQUARE, room[0] / len(columns), room[1] / len(rows))
    bottom = side * len(rows)

    def centre(column: float, row: float) -> tuple[float, float]:
        return margin + (column - columns[0] + 0.5) * side, bottom - (row - rows[0] + 0.5) * side

    pen = frame.pen.but(size=min(max(0.42 * side, 6.5), 9), align="center")
    graphics: list[Graphic] = []
    for square in squares:
        graphics += _square(square, *centre(square.column, square.row), side, element, pen)
    if path := [centre(*point) for point in _points(element, "path")]:
        # The line stops short, to leave the last square's letter in view.
        (x, y), (before_x, before_y) = path[-1], path[-2:][0]
        end = (x + 3 * before_x) / 4, (y + 3 * before_y) / 4
        graphics += [Polyline([*path[:-1], end], 2), _dot(x, y, 0.8 * side, None, 1.4)]
    if margin:
        for column in columns:
            graphics.append(label(str(column), pen, centre(column, 0)[0], bottom + 11))
        for row in rows:
            graphics.append(
                label(str(row), pen.but(align="right"), margin - 4, centre(0, row)[1] + 3)
            )
        across = side * len(columns)
        graphics += _titles(element, frame.pen.but(size=9.5, bold=True), margin, across, bottom, 26)
        graphics += _regions(element, frame, squares, centre(columns[0], rows[0]), side, bottom)
    return _drawing(
        graphics, frame.width if margin else side * len(columns), bottom + margin, frame
    )


def _square(
    square: Square, x: float, y: float, side: float, element: Element, pen: Pen
) -> list[Graphic]:
    fill = {"dark": _DARK, "light": _LIGHT}.get(square.kind)
    graphics: list[Graphic] = [Box(x - side / 2, y - side / 2, side, side, fill, 0.5, 0.3)]
    text, count = element.get(square.kind), str(square.column + square.row)
    if text and (square.kind != "origin" or count == "0"):
        size = pen.size if square.kind == "origin" else min(0.62 * side, 12)
        marked = pen.but(size=size, bold=True, grey=1 if square.kind == "dark" else 0)
        graphics.append(label(text, marked, x, y + 0.33 * size, side - 2))
    elif not flag(element, "bare"):
        strong = square.kind != "plain"
        graphics.append(
            label(
                count,
                pen.but(grey=0 if strong else 0.2, bold=strong),
                x,
                y + 0.33 * pen.size,
                side - 1.5,
            )
        )
    return graphics


def _regions(
    element: Element,
    frame: Frame,
    squares: list[Square],
    first: tuple[float, float],
    side: float,
    bottom: float,
) -> list[Graphic]:
    """The names of the two regions, in the empty corners if they fit there."""
    pen = frame.pen.but(size=14, bold=True)
    least_column, least_row = min(s.column for s in squares), min(s.row for s in squares)
    rows = round(bottom / side)

    def span(height_share: float) -> tuple[float, float, float]:
        row = int(height_share * (rows - 1))
        near = [s.column - least_column for s in squares if abs(s.row - least_row - row) <= 1]
        left = first[0] - side / 2
        return left + side * min(near), left + side * (max(near) + 1), first[1] - side * row + 5

    graphics = []
    left, _, y = span(0.88)
    if left - GRID_MARGIN > 50:
        graphics.append(
            label(
                element.get("above", ""),
                pen.but(align="right"),
                left - 6,
                y,
                left - GRID_MARGIN - 8,
            )
        )
    _, right, y = span(0.12)
    if frame.width - right > 45:
        graphics.append(label(element.get("below", ""), pen, right + 8, y, frame.width - right - 8))
    return graphics


def _titles(
    element: Element, pen: Pen, left: float, across: float, down: float, drop: float
) -> list[Graphic]:
    pen = pen.but(align="center")
    upright = label(element.get("y-title", ""), pen, 0, 0, max(down, 70))
    return [
        label(element.get("x-title", ""), pen, left + across / 2, down + drop, across + left),
        Group(pen.size, down / 2, [upright], upright=True),
    ]


def plot(element: Element, frame: Frame) -> list[Strip]:
    """Axes with <x> and <y> ticks, and <line>, <dots> and <bars> of points."""
    pen = frame.pen.but(size=8)
    left, top = 38 if element.get("y-title") else 27, 5
    across, down = frame.width - left - 10, frame.length(element, "height", 120) - 29
    x_range = number(element, "left"), number(element, "right", 1)
    y_range = number(element, "bottom"), number(element, "top", 1)

    def place(x: float, y: float) -> tuple[float, float]:
        x_share = (x - x_range[0]) / (x_range[1] - x_range[0] or 1)
        y_share = (y - y_range[0]) / (y_range[1] - y_range[0] or 1)
        return left + across * x_share, top + down * (1 - min(max(y_share, 0), 1))

    graphics: list[Graphic] = [Box(left, top, across, down, None, 0.5, 0.4)]
    for child in element:
        points = _points(child, "points")
        x, y = place(number(child, "at"), number(child, "at"))
        text = (child.text or "").strip()
        if child.tag == "x":
            graphics += [
                Polyline([(x, top), (x, top + down)], 0.3, 0.55),
                label(text, pen.but(align="center"), x, top + down + 10),
            ]
        elif child.tag == "y":
            graphics += [
                Polyline([(left, y), (left + across, y)], 0.3, 0.55),
                label(text, pen.but(align="right"), left - 3, y + 2.6),
            ]
        elif child.tag == "line":
            graphics.append(
                Polyline([place(*point[:2]) for point in points], 1.4, 0, flag(child, "dashed"))
            )
        elif child.tag == "dots":
            graphics += [
                _dot(*place(*point[:2]), 2.4, 0 if flag(child, "filled") else 1, 0.8)
                for point in points
            ]
        else:
            half = number(child, "width", 0.8) / 2
            for at, *ends in points:
                (x, y), (right, lower) = (
                    place(at - half, ends[-1]),
                    place(at + half, ([0, *ends])[-2]),
                )
                graphics.append(Box(x, y, right - x, lower - y, number(child, "shade", 0.4), 0.4))
    graphics += _titles(element, pen.but(size=8.5), left, across, top + down, 21)
    return _drawing(graphics, frame.width, top + down + 24, frame)
