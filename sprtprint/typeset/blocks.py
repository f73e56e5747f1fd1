"""The block elements of the templates' XML."""

import math
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.content import Text
from sprtprint.typeset.answers import answer, beside
from sprtprint.typeset.drawings import grid, plot
from sprtprint.typeset.flow import BlockLayout, Frame, block, fitted, flow
from sprtprint.typeset.graphics import Box, Graphic, Group, Polyline, Strip, bound, spaced, stacked
from sprtprint.typeset.lines import ALIGNED, label, lines
from sprtprint.typeset.markup import attribute, flag, number
from sprtprint.typeset.rich import hanging
from sprtprint.typeset.tables import in_columns, table

COLUMN_GUTTER = 18
_MOST_SQUEEZE = 1.5


def _text(size: float | None, bold: bool, gap: float) -> BlockLayout:
    def lay(element: Element, frame: Frame) -> list[Strip]:
        wanted = None if "size" in element.attrib or not size else size * frame.unit
        pen = frame.pen.but(size=wanted, bold=bold or None)
        strips = spaced(flow(element, replace(frame, pen=pen)), gap * frame.unit)
        return [replace(strip, keep=2) for strip in strips] if bold else strips

    return lay


def _item(element: Element, frame: Frame) -> list[Strip]:
    """Content that hangs from a bold marker and stays on one page."""
    marker = lines([Text(element.get("marker", ""))], frame.pen.but(bold=True), frame.width)
    indent = max(frame.length(element, "indent", 14), stacked(marker).width + 4 * frame.unit)
    strips = hanging(marker, flow(element, frame.indented(indent)), indent)
    return spaced(bound(strips), 3 * frame.unit)


def _choices(element: Element, frame: Frame) -> list[Strip]:
    """Items side by side in equal columns where they are short, or else one under another."""
    alone = [block(child, frame) for child in element]
    widths = [stacked(strips).width + 10 * frame.unit for strips in alone]
    count = len(alone)
    for across in dict.fromkeys((count, math.ceil(count / 2), 2)) if count > 2 else (2,):
        # Two short choices sit where the first two of four would.
        for room in (frame.width / max(across, 4), frame.width / across):
            if max(widths, default=0) <= room:
                cells = [stacked(strips) for strips in alone]
                return [
                    _side_by_side(cells[at : at + across], [room] * across)
                    for at in range(0, count, across)
                ]
    if sum(widths) <= frame.width:
        spare = (frame.width - sum(widths)) / max(count, 1)
        return (
            [_side_by_side([stacked(strips) for strips in alone], [w + spare for w in widths])]
            if alone
            else []
        )
    return [strip for strips in alone for strip in spaced(strips, 0.5 * frame.unit)]


def _side_by_side(cells: list[Strip], widths: list[float]) -> Strip:
    baseline = max(cell.baseline for cell in cells)
    graphics = [
        Group(sum(widths[:at]), baseline - cell.baseline, cell.graphics)
        for at, cell in enumerate(cells)
    ]
    height = max(baseline - cell.baseline + cell.height for cell in cells)
    return Strip(height, graphics, sum(widths), baseline, gap=0.5)


def _columns(element: Element, frame: Frame) -> list[Strip]:
    gutter = frame.length(element, "gutter", COLUMN_GUTTER)

    def lay(widths: list[float], short: list[float]) -> list[Strip]:
        cells = [
            replace(stacked(flow(child, frame.styled(child).across(width))), baseline=0)
            for child, width in zip(element, widths, strict=False)
        ]
        short[: len(cells)] = [cell.short for cell in cells]
        return [_side_by_side(cells, [width + gutter for width in widths])] if cells else []

    room = frame.across(frame.width - gutter * (len(element) - 1))
    return in_columns(element, room, len(element), lay)


def _newspaper(element: Element, frame: Frame) -> list[Strip]:
    """Content that fills one column of the page and then the next."""
    count = max(attribute(element, "columns", int, 1), 1)
    width = (frame.width - COLUMN_GUTTER * (count - 1)) / count
    return [replace(strip, columns=count) for strip in flow(element, frame.across(width))]


def _box(element: Element, frame: Frame) -> list[Strip]:
    """Content in a border or on a shade. With a height, it is exactly that tall."""
    padding = frame.length(element, "padding", 6)
    inner, height = frame.across(frame.width - 2 * padding), frame.length(element, "height")
    content = (
        fitted(element, inner, height - 2 * padding) if height else stacked(flow(element, inner))
    )
    height = height or content.height + 2 * padding
    shade = attribute(element, "shade", float, None)
    graphics: list[Graphic] = [
        Box(0, 0, frame.width, height, shade, number(element, "line", 0.7)),
        Group(padding, padding, content.graphics),
    ]
    return [Strip(height, graphics, frame.width)]


def _rule(element: Element, frame: Frame) -> list[Strip]:
    """A line across, with any text set into it."""
    text = stacked(flow(element, frame.across(frame.width - 30 * frame.unit)))
    middle, weight = text.height / 2, number(element, "line", 0.7)
    start = 15 * frame.unit
    spans = (
        [(0, start - 4), (start + text.width + 4, frame.width)]
        if text.graphics
        else [(0, frame.width)]
    )
    graphics: list[Graphic] = [
        Polyline([(left, middle), (right, middle)], weight, dashed=flag(element, "dashed"))
        for left, right in spans
    ]
    return [Strip(text.height, [*graphics, Group(start, 0, text.graphics)], frame.width)]


def _space(element: Element, frame: Frame) -> list[Strip]:
    return [Strip(frame.length(element, "height"))]


def _tab(element: Element, frame: Frame) -> list[Strip]:
    return [replace(strip, tab=element.get("text", "")) for strip in flow(element, frame)]


def _fit(element: Element, frame: Frame) -> list[Strip]:
    """Content on one line, in smaller type if need be. What is far too long wraps as usual.

    One that `widens` first asks its column for the room.
    """
    wide = replace(
        frame.across(_MOST_SQUEEZE * frame.width), pen=frame.pen.unindented().but(align="left")
    )
    if len(strips := flow(element, wide)) != 1:
        return flow(element, frame)
    if strips[0].width > frame.width and any(not each.text for each in element.iter("bubble")):
        strips = [_with_smaller_words(element, wide, strips[0], frame.width)]
    scale = min(frame.width / (strips[0].width or 1), 1)
    width, share = scale * strips[0].width, ALIGNED[frame.pen.align]
    left, drop = share * (frame.width - width), (1 - scale) * strips[0].baseline
    graphics: list[Graphic] = [Group(left, drop, strips[0].graphics, scale)]
    short = strips[0].width - width if flag(element, "widens") else 0
    return [replace(strips[0], graphics=graphics, width=width, short=short)]


def _with_smaller_words(element: Element, frame: Frame, line: Strip, width: float) -> Strip:
    """The line at this width. Its bubbles keep their size, so that they scan as the others do."""

    def at(factor: float) -> Strip:
        pen = frame.pen.but(size=factor * frame.pen.size)
        return stacked(flow(element, replace(frame, pen=pen)))

    words = 2 * (line.width - at(0.5).width)
    return at(max(1 - (line.width - width) / words, 0.5)) if words else line


def _turned(element: Element, frame: Frame) -> list[Strip]:
    """One line that reads upwards, in the middle of the width."""
    height, pen = frame.length(element, "height", 100), frame.pen.but(align="left")
    text = label("".join(element.itertext()).strip(), pen, 0, 0.3 * pen.size, height)
    return [Strip(height, [Group(frame.width / 2, height, [text], upright=True)])]


BLOCKS: dict[str, BlockLayout] = {
    "h1": _text(20, True, 0),
    "h2": _text(12.5, True, 11),
    "p": _text(None, False, 4),
    "div": flow,
    "together": lambda element, frame: bound(flow(element, frame)),
    "item": _item,
    "choices": _choices,
    "columns": _columns,
    "newspaper": _newspaper,
    "box": _box,
    "rule": _rule,
    "space": _space,
    "tabbed": _tab,
    "fit": _fit,
    "turned": _turned,
    "answer": answer,
    "beside": beside,
    "table": table,
    "grid": grid,
    "plot": plot,
}
