"""The elements that give a place to answer in."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.flow import Frame, block, flow
from sprtprint.typeset.graphics import (
    Graphic,
    Group,
    Image,
    Spot,
    Strip,
    Unbroken,
    bound,
    height_of,
    stacked,
)
from sprtprint.typeset.markup import broken, flag

_GUTTER, _GAP_ABOVE = 10, 6
_LARGEST_SHARE = 0.42


def marked_out(name: str, strip: Strip, width: float) -> Strip:
    """The strip as the place to answer `name`."""
    start, end = Spot("answer", name, 0, 0, width, strip.height), Spot("end", name, 0, 0, 0, 0)
    return replace(strip, graphics=[start, *strip.graphics, end])


def answer(element: Element, frame: Frame) -> list[Strip]:
    """Bubbles and lines that a scan reads together, and whatever a teacher must see with them."""
    return [marked_out(element.get("to", ""), stacked(flow(element, frame)), frame.width)]


def beside(element: Element, frame: Frame) -> list[Strip]:
    """Content with a column at its right, which goes `below` it if the content needs the room."""
    if len(element) != 2:
        raise broken(element, TemplateFault.NOT_A_PAIR)
    content, aside = element
    width = min(frame.length(element, "width"), frame.width)
    column, left = stacked(block(aside, frame.across(width))), frame.width - width
    if width <= _LARGEST_SHARE * frame.width and not flag(element, "below"):
        strips = block(content, frame.across(left - _GUTTER * frame.unit))
        if strips and not any(_squeezed(s.graphics, frame.pen.tallest) for s in strips):
            return _joined(strips, column, left)
    below = replace(column, graphics=[Group(left, 0, column.graphics)], gap=_GAP_ABOVE * frame.unit)
    return bound([*block(content, frame), below])


def _joined(strips: list[Strip], column: Strip, left: float) -> list[Strip]:
    first = strips[0]
    # Level with a first line of text, but not with the foot of a picture.
    drop = first.baseline - column.baseline if first.baseline < 2 * column.height else 0
    strips[0] = replace(first, graphics=[*first.graphics, Group(left, drop, column.graphics)])
    if (short := drop + column.height - height_of(strips)) > 0:
        strips.append(Strip(short))
    return bound(strips)


def _squeezed(graphics: Sequence[Graphic], tallest: float) -> bool:
    """Whether a picture, a formula or a number was made smaller for want of width."""
    for each in graphics:
        if type(each) is Group:
            if each.scale < 1 or _squeezed(each.graphics, tallest):
                return True
        elif type(each) is Image:
            if each.height < min(each.picture.height, tallest) - 0.01:
                return True
        elif type(each) is Unbroken and each.size < each.wanted - 0.01:
            return True
    return False
