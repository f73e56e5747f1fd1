"""Laying out an element's mixed content: running text, inline widgets and blocks."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import cast
from xml.etree.ElementTree import Element

from sprtprint.content import Break, Inline, Paragraph, Rich, Style, Text
from sprtprint.render.ink import Box, Ink, Line, Slot, Strip, shrunk, spaced, stacked
from sprtprint.render.lines import Pen, Piece, label, lines
from sprtprint.render.markup import attribute, blamed_on, broken, flag, number
from sprtprint.render.rich import rich_strips

BASE_SIZE = 11

_STYLES: dict[str, Style] = {"b": "bold", "i": "italic", "u": "underline", "code": "code"}
_ALIGNMENTS = {name: name for name in ("left", "center", "right")}
_SHRINKING = (1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3)

Block = Callable[[Element, "Frame"], list[Strip]]


@dataclass(frozen=True)
class Frame:
    """Where an element is laid out. Templates' lengths are in units that grow with the type."""

    pen: Pen
    width: float
    unit: float
    references: list[object]
    blocks: Mapping[str, Block]
    numbers: Mapping[str, int] = field(default_factory=dict)

    def across(self, width: float) -> "Frame":
        return Frame(self.pen, max(width, 1), self.unit, self.references, self.blocks, self.numbers)

    def scaled(self, factor: float) -> "Frame":
        return replace(self, pen=self.pen.but(size=self.pen.size * factor), unit=self.unit * factor)

    def length(self, element: Element, name: str, default: float = 0) -> float:
        return number(element, name, default) * self.unit

    def reference(self, element: Element) -> object:
        if (index := attribute(element, "ref", int, -1)) not in range(len(self.references)):
            raise broken(element, f'<{element.tag}> needs ref="{{{{ something|ref }}}}".')
        return self.references[index]

    def styled(self, element: Element) -> "Frame":
        """The frame after an element's size, bold, grey and align."""
        if element.attrib.keys().isdisjoint(("size", "bold", "grey", "align")):
            return self
        pen = self.pen.but(
            size=max(self.length(element, "size"), 0) or None,
            bold=flag(element, "bold") if "bold" in element.attrib else None,
            grey=number(element, "grey", self.pen.grey),
            align=attribute(element, "align", _ALIGNMENTS.__getitem__, None),
        )
        return Frame(pen, self.width, self.unit, self.references, self.blocks, self.numbers)


def flow(element: Element, frame: Frame) -> list[Strip]:
    """The strips of everything inside an element."""
    strips: list[Strip] = []
    waiting: list[Inline | Piece] = []
    for part in _parts(element, frame, ()):
        if isinstance(part, list):
            strips += _paragraph(waiting, frame) + part
            waiting = []
        else:
            waiting.append(part)
    return strips + _paragraph(waiting, frame)


def fitted(element: Element, frame: Frame, height: float) -> Strip:
    """An element's content as one strip, in smaller type if it would be taller than `height`."""
    for factor in _SHRINKING:
        strip = stacked(flow(element, frame.scaled(factor) if factor < 1 else frame))
        if strip.height <= height:
            break
    return shrunk(strip, height)


def block(element: Element, frame: Frame) -> list[Strip]:
    """A block element's strips, with its gap, name and keep applied."""
    if element.tag not in frame.blocks:
        raise broken(element, f"<{element.tag}> is not an element that can stand here.")
    with blamed_on(element):
        strips = frame.blocks[element.tag](element, frame.styled(element))
    if strips and "gap" in element.attrib:
        strips = spaced(strips, frame.length(element, "gap"))
    if strips and (name := element.get("name")):
        strips[0] = replace(strips[0], name=name)
    if strips and flag(element, "keep"):
        strips[-1] = replace(strips[-1], keep=strips[-1].keep + 1)
    return strips


class _Typed(Text, frozen=True):
    """A template's own text, whose spaces at either end of a line are only indentation."""


def _parts(
    element: Element, frame: Frame, styles: tuple[Style, ...]
) -> Iterator[Inline | Piece | list[Strip]]:
    yield _Typed(re.sub(r"[ \t\r\n]+", " ", element.text or ""), styles)
    for child in element:
        if child.tag in _STYLES:
            yield from _parts(child, frame, (*styles, _STYLES[child.tag]))
        elif child.tag == "rich":
            content = cast(Rich, frame.reference(child))
            if len(content) == 1 and isinstance(content[0], Paragraph):
                yield from (_restyled(inline, styles) for inline in content[0].inlines)
            else:
                yield rich_strips(content, frame.pen, frame.width)
        elif child.tag == "br":
            yield Break()
        elif child.tag in frame.numbers:
            yield Text(str(frame.numbers[child.tag]), styles)
        elif child.tag in _WIDGETS:
            yield _WIDGETS[child.tag](child, frame.styled(child))
        else:
            yield block(child, frame)
        yield _Typed(re.sub(r"[ \t\r\n]+", " ", child.tail or ""), styles)


def _restyled(inline: Inline, styles: tuple[Style, ...]) -> Inline:
    return Text(inline.text, (*inline.styles, *styles)) if isinstance(inline, Text) else inline


def _paragraph(parts: list[Inline | Piece], frame: Frame) -> list[Strip]:
    content: list[Inline | Piece] = []
    after_space = True
    for part in parts:
        if isinstance(part, _Typed):
            if text := part.text.lstrip(" ") if after_space else part.text:
                content.append(Text(text, part.styles))
                after_space = text.endswith(" ")
        else:
            content.append(part)
            after_space = isinstance(part, Break)
    return lines(content, frame.pen, frame.width) if content else []


def _blank(element: Element, frame: Frame) -> Piece:
    """A line to write on. A slot on it is filled in for each copy."""
    size = frame.pen.size
    width = min(frame.length(element, "width") or frame.width, frame.width)
    ink: list[Ink] = [] if flag(element, "bare") else [Line([(0, 0.2 * size), (width, 0.2 * size)])]
    if slot := element.get("slot"):
        ink.append(Slot(slot, width, size))
    return Piece(width, size, 0.3 * size, ink)


def _outlined(element: Element, frame: Frame) -> Piece:
    """A bubble to fill in, or a square to tick or write in, with any text inside."""
    size, text = frame.pen.size, (element.text or "").strip()
    height = frame.length(element, "height") or 1.3 * size
    width = frame.length(element, "width") or height
    top, filled = -0.33 * size - height / 2, flag(element, "filled")
    pen = frame.pen.but(size=0.85 * size, align="center", grey=1 if filled else None)
    ink: list[Ink] = [
        Box(0, top, width, height, 0.15 if filled else None, 0.7, oval=element.tag == "bubble")
    ]
    if text:
        ink.append(label(text, pen, width / 2, -0.05 * size, width - 2))
    return Piece(width + frame.length(element, "after"), -top + 0.5, top + height + 0.5, ink)


_WIDGETS = {"blank": _blank, "bubble": _outlined, "square": _outlined}
