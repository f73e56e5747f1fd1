"""The templates' tables."""

from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.answers import marked_out
from sprtprint.typeset.flow import Frame, fitted, flow
from sprtprint.typeset.graphics import Box, Graphic, Group, Polyline, Strip, stacked
from sprtprint.typeset.markup import attribute, broken, flag, number

_STRIPE = 0.93
_RULING = 0.45


def column_widths(element: Element, frame: Frame, count: int) -> list[float]:
    """From `widths`: a number is a length, and each * takes an equal share of the rest."""

    def parse(text: str) -> list[float | None]:
        return [None if word == "*" else float(word) * frame.unit for word in text.split()]

    wanted = attribute(element, "widths", parse, parse("* " * count))
    stars, fixed = wanted.count(None), sum(width or 0 for width in wanted)
    # Large print can ask for more than the page has.
    squeeze = min(1, frame.width / ((fixed + 40 * frame.unit * stars) or 1))
    share = (frame.width - fixed * squeeze) / max(stars, 1)
    return [share if width is None else width * squeeze for width in wanted]


def table(element: Element, frame: Frame) -> list[Strip]:
    """One strip for each row. A heading row is repeated after a break."""
    widths = column_widths(element, frame, max(map(len, element), default=0))
    strips: list[Strip] = []
    heading = None
    for index, row in enumerate(element):
        stripe = _STRIPE if flag(element, "striped") and index % 2 else None
        is_heading = flag(row, "heading")
        row_frame = frame.styled(row)
        if is_heading:
            row_frame = replace(row_frame, pen=row_frame.pen.but(bold=True))
        strip = _row(element, row, row_frame, widths, stripe)
        if label := row.get("answer"):
            strip = marked_out(label, strip, strip.width)
        keep = int(is_heading or flag(row, "keep"))
        strips.append(replace(strip, keep=keep, name=row.get("name", ""), heading=heading))
        heading = strip if is_heading and not index else heading
    return strips


def _row(
    table: Element, row: Element, frame: Frame, widths: list[float], stripe: float | None
) -> Strip:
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
        column += span
    tallest = max((content.height for *_, content in places), default=0)
    height = exact or max(tallest + padding, frame.length(row, "least", number(table, "least")))

    across, ruling = sum(widths), table.get("ruling", "")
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
