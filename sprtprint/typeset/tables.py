"""The templates' tables."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.answers import marked_out
from sprtprint.typeset.columns import widened
from sprtprint.typeset.flow import Frame, fitted, flow
from sprtprint.typeset.graphics import Box, Graphic, Group, Polyline, Strip, stacked
from sprtprint.typeset.markup import attribute, broken, flag, number

_STRIPE = 0.93
_RULING = 0.45

Laid = TypeVar("Laid")
# A cell, its place and its width, and its content.
_LaidCell = tuple[Element, float, float, Strip]


def in_columns(
    element: Element, frame: Frame, count: int, lay: Callable[[list[float], list[float]], Laid]
) -> Laid:
    """What `lay` makes in columns of the element's `widths`, widened for any word too long.

    A number is a length, and each * takes an equal share of the rest. `lay` is given the widths,
    and a list in which to note how far each column falls short.
    """

    def parse(text: str) -> list[float | None]:
        return [None if word == "*" else float(word) * frame.unit for word in text.split()]

    wanted = attribute(element, "widths", parse, parse("* " * count))
    stars, fixed = wanted.count(None), sum(width or 0 for width in wanted)
    # Large print can ask for more than the page has.
    squeeze = min(1, frame.width / ((fixed + 40 * frame.unit * stars) or 1))
    share = (frame.width - fixed * squeeze) / max(stars, 1)
    widths = [share if width is None else width * squeeze for width in wanted]
    laid = lay(widths, short := [0.0] * len(widths))
    # One cut goes through a whole stack of cards.
    if not any(short) or element.get("ruling") == "cut":
        return laid
    return lay(widened(widths, short, [width is None for width in wanted], frame.width), short)


def table(element: Element, frame: Frame) -> list[Strip]:
    """One strip for each row. A heading row is repeated after a break."""
    count = max(map(len, element), default=0)
    return in_columns(element, frame, count, partial(_rows, element, frame))


def _rows(element: Element, frame: Frame, widths: list[float], short: list[float]) -> list[Strip]:
    strips: list[Strip] = []
    heading = None
    for index, row in enumerate(element):
        stripe = _STRIPE if flag(element, "striped") and index % 2 else None
        is_heading = flag(row, "heading")
        row_frame = frame.styled(row)
        if is_heading:
            row_frame = replace(row_frame, pen=row_frame.pen.but(bold=True))
        cells = _cells(element, row, row_frame, widths, short)
        strip = _row(element, row, row_frame, cells, sum(widths), stripe)
        if label := row.get("answer"):
            strip = marked_out(label, strip, strip.width)
        keep = int(is_heading or flag(row, "keep"))
        strips.append(replace(strip, keep=keep, name=row.get("name", ""), heading=heading))
        heading = strip if is_heading and not index else heading
    return strips


def _cells(
    table: Element, row: Element, frame: Frame, widths: list[float], short: list[float]
) -> list[_LaidCell]:
    padding = frame.length(table, "padding", 3)
    exact = frame.length(row, "height")
    spare = padding if flag(row, "top") else 1
    places, column = [], 0
    for cell in row:
        span = attribute(cell, "span", int, 1)
        if column + span > len(widths):
            raise broken(cell, TemplateFault.TOO_MANY_CELLS)
        x, width = sum(widths[:column]), sum(widths[column : column + span])
        inner = frame.styled(cell).across(width - 2 * padding)
        content = fitted(cell, inner, exact - spare) if exact else stacked(flow(cell, inner))
        places.append((cell, x, width, content))
        for at in range(column, column + span) if content.short else ():
            short[at] = max(short[at], content.short / span)
        column += span
    return places


def _row(
    table: Element,
    row: Element,
    frame: Frame,
    places: list[_LaidCell],
    across: float,
    stripe: float | None,
) -> Strip:
    padding, ruling = frame.length(table, "padding", 3), table.get("ruling", "")
    tallest = max((content.height for *_, content in places), default=0)
    least = frame.length(row, "least", number(table, "least"))
    height = frame.length(row, "height") or max(tallest + padding, least)
    shade = attribute(row, "shade", float, stripe)
    under: list[Graphic] = [] if shade is None else [Box(0, 0, across, height, shade)]
    over: list[Graphic] = []
    for cell, x, width, content in places:
        if (fill := attribute(cell, "shade", float, None)) is not None:
            under.append(Box(x, 0, width, height, fill))
        cell_ruling = cell.get("ruling", ruling)
        if cell_ruling == "grid":
            over.append(Box(x, 0, width, height, None, 0.5, _RULING))
        if cell_ruling == "cut":
            sides = [[(edge, 0.0), (edge, height)] for edge in (x, x + width)]
            sides += [[(x, edge), (x + width, edge)] for edge in (0, height)]
            over += [Polyline(side, 0.6, _RULING, dashed=True) for side in sides]
        top = padding / 2 if flag(row, "top") else (height - content.height) / 2
        over.append(Group(x + padding, top, content.graphics))
    if weight := number(row, "line", 0.4 if ruling == "rows" else 0):
        over.append(
            Polyline([(0, height), (across, height)], weight, 0 if weight > 0.5 else _RULING)
        )
    return Strip(height, under + over, across)
