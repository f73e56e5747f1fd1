"""Laying out an element's mixed content: running text, inline widgets and blocks."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from typing import cast
from xml.etree.ElementTree import Element

from msgspec import Struct, field
from msgspec.structs import replace

from sprtprint.content import Break, Inline, Paragraph, Rich, Style, Text
from sprtprint.errors import ContentError
from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.graphics import (
    Box,
    Graphic,
    Polyline,
    Slot,
    Spot,
    Strip,
    shrunk,
    spaced,
    stacked,
)
from sprtprint.typeset.lines import ALIGNED, label, lines
from sprtprint.typeset.markup import attribute, broken, flag, number, unprintable
from sprtprint.typeset.mirror import against_the_page
from sprtprint.typeset.pen import USUAL_SIZE, BubblePiece, Pen, Piece
from sprtprint.typeset.rich import rich_strips
from sprtprint.typeset.text.direction import has_right_to_left, isolating

BASE_SIZE = USUAL_SIZE

_STYLES: dict[str, Style] = {"b": "bold", "i": "italic", "u": "underline", "code": "code"}
_ALIGNMENTS = {name: name for name in ALIGNED}
_ROOM_TO_WRITE = 18
_SHRINKING = (1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3)

Reused = dict[Hashable, list[Strip]]
BlockLayout = Callable[[Element, "Frame"], list[Strip]]


class Frame(Struct, frozen=True):
    """Where an element is laid out. Templates' lengths are in units that grow with the type."""

    pen: Pen
    width: float
    unit: float
    references: list[object]
    blocks: Mapping[str, BlockLayout]
    reused: Reused = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)

    def across(self, width: float) -> "Frame":
        return replace(self, pen=self.pen.unindented(), width=max(width, 1))

    def indented(self, by: float) -> "Frame":
        return replace(self, pen=self.pen.indented(self.width, by), width=max(self.width - by, 1))

    def scaled(self, factor: float) -> "Frame":
        return replace(self, pen=self.pen.reduced(factor), unit=self.unit * factor)

    def length(self, element: Element, name: str, default: float = 0) -> float:
        return number(element, name, default) * self.unit

    def reference(self, element: Element) -> object:
        if not 0 <= (index := attribute(element, "ref", int, -1)) < len(self.references):
            raise broken(element, TemplateFault.NO_REFERENCE, tag=element.tag)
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
        return replace(self, pen=pen)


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
    """A block element's strips, with its gap, name and keep applied.

    One that is marked `reuse` is laid out once for all the documents that hold its like.
    """
    if not flag(element, "reuse"):
        return _block(element, frame)
    contents = tuple(
        [
            (e.tail, frame.reference(e))
            if e.tag == "rich"
            else (e.tag, e.text, e.tail, len(e), *e.items())
            for e in element.iter()
        ]
    )
    if (strips := frame.reused.get(key := (contents, frame.pen, frame.width, frame.unit))) is None:
        strips = frame.reused[key] = _block(element, frame)
    return list(strips)


def _block(element: Element, frame: Frame) -> list[Strip]:
    if element.tag not in frame.blocks:
        raise broken(element, TemplateFault.MISPLACED, tag=element.tag)
    own = frame.scaled(1 / frame.pen.reduction) if flag(element, "true-size") else frame
    if is_turned := "mirrored" in element.attrib and flag(element, "mirrored") != own.pen.mirrored:
        own = replace(own, pen=own.pen.turned())
    try:
        strips = frame.blocks[element.tag](element, own.styled(element))
    except ContentError as error:
        raise unprintable(element, error) from None
    if is_turned:
        strips = against_the_page(strips, frame.width, frame.pen.mirrored)
    if strips and "gap" in element.attrib:
        strips = spaced(strips, frame.length(element, "gap"))
    if strips and (name := element.get("name")):
        strips[0] = replace(strips[0], name=name)
    if strips and flag(element, "keep"):
        strips[-1] = replace(strips[-1], keep=strips[-1].keep + 1)
    return strips


class _Typed(Text, frozen=True):
    """A template's own text, whose spaces at either end of a line are only indentation."""


@lru_cache(maxsize=4096)
def _typed(text: str, styles: tuple[Style, ...]) -> _Typed:
    return _Typed(re.sub(r"[ \t\r\n]+", " ", text), styles)


def _parts(
    element: Element, frame: Frame, styles: tuple[Style, ...]
) -> Iterator[Inline | Piece | list[Strip]]:
    if element.text:
        yield _typed(element.text, styles)
    for child in element:
        if child.tag in _STYLES:
            yield from _parts(child, frame, (*styles, _STYLES[child.tag]))
        elif child.tag == "rich":
            content = cast(Rich, frame.reference(child))
            if len(content) == 1 and isinstance(content[0], Paragraph):
                yield from _inserted(content[0], styles, frame.pen)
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
        if child.tail:
            yield _typed(child.tail, styles)


def _inserted(paragraph: Paragraph, styles: tuple[Style, ...], pen: Pen) -> list[Inline]:
    """A teacher's paragraph within a template's, where neither may turn the other."""
    inlines = [_restyled(inline, styles) for inline in paragraph.inlines]
    text = "".join([each.text for each in inlines if isinstance(each, Text)])
    # Each of several lines takes a direction of its own.
    if not (pen.mirrored or has_right_to_left(text)) or "\n" in text or Break() in inlines:
        return inlines
    opening, closing = isolating(text, pen.mirrored)
    return [Text(opening), *inlines, Text(closing)]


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
    graphics: list[Graphic] = []
    if not flag(element, "bare"):
        rule, room = 0.2 * size, _ROOM_TO_WRITE * frame.unit
        graphics += [
            Polyline([(0, rule), (width, rule)]),
            Spot("line", "", 0, rule - room, width, room),
        ]
    if slot := element.get("slot"):
        graphics.append(Slot(slot, width, size))
    return Piece(width, size, 0.3 * size, graphics)


def _outlined(element: Element, frame: Frame) -> Piece:
    """A bubble to fill in, or a square to tick or write in, with any text inside."""
    height = frame.length(element, "height") or 1.3 * frame.pen.size
    size = frame.length(element, "width") or height, height
    text, after = (element.text or "").strip(), frame.length(element, "after")
    value = element.get("value", text) if element.tag == "bubble" else None
    return _outline(text, frame.pen, size, after, value)


@lru_cache(maxsize=1024)
def _outline(
    text: str, pen: Pen, size: tuple[float, float], after: float, value: str | None
) -> Piece:
    """With a `value`, which is what filling it in means, it is a bubble."""
    width, height = size
    top = -0.33 * pen.size - height / 2
    inside = label(
        text, pen.but(size=0.85 * pen.size, align="center"), width / 2, -0.05 * pen.size, width - 2
    )
    graphics = [Box(0, top, width, height, None, 0.7, oval=value is not None), inside]
    if value:
        graphics.append(Spot("letter" if value == text else "bubble", value, 0, top, width, height))
    kind = Piece if value is None else BubblePiece
    return kind(width + after, -top + 0.5, top + height + 0.5, graphics)


_WIDGETS = {"blank": _blank, "bubble": _outlined, "square": _outlined}
