"""What a laid-out page is made of. Lengths are points, and y runs down from the top left.

Greys run from 0, black, to 1, white.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.content import Formula, Picture
from sprtprint.typeset.mathematics import FormulaOutline
from sprtprint.typeset.text.clusters import Cluster
from sprtprint.typeset.text.fonts import Face


class Glyphs(Struct, frozen=True):
    x: float
    baseline: float
    text: str
    face: Face
    size: float
    grey: float = 0


class ShapedText(Struct, frozen=True):
    """`clusters` run from left to right, whichever way they are read."""

    x: float
    baseline: float
    clusters: tuple[Cluster, ...]
    size: float
    grey: float = 0


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    fill: float | None = None
    line: float = 0
    line_grey: float = 0
    oval: bool = False


class Polyline(Struct, frozen=True):
    points: Sequence[tuple[float, float]]
    width: float = 0.5
    grey: float = 0
    dashed: bool = False


class Image(Struct, frozen=True):
    """A picture that stands on the baseline at the origin."""

    picture: Picture
    width: float
    height: float


class FormulaShape(Struct, frozen=True):
    """A formula whose baseline starts at the origin."""

    outline: FormulaOutline
    size: float
    grey: float = 0


class Unbroken(Struct, frozen=True):
    """Prints nothing. A formula or a number is set here at `size`, and was `wanted` at another."""

    content: Formula | str
    size: float
    wanted: float


class Slot(Struct, frozen=True):
    """Room on the baseline at the origin for text that differs between copies.

    If `mirrored`, the room is to the left of the origin.
    """

    name: str
    width: float
    size: float
    mirrored: bool = False


class Spot(Struct, frozen=True):
    """Prints nothing, and says where something is to be marked.

    An "answer" owns the bubbles and lines that follow it, as far as its "end". A "letter" is a
    bubble with its `name` printed inside.
    """

    kind: Literal["answer", "bubble", "letter", "line", "end"]
    name: str
    x: float
    y: float
    width: float
    height: float


class Group(Struct, frozen=True):
    """Ink that is moved, scaled, or turned to read upwards.

    Ink that must stay the right way round on a mirrored page gives its width as `unmirrored`.
    """

    x: float
    y: float
    graphics: Sequence["Graphic"]
    scale: float = 1
    upright: bool = False
    unmirrored: float | None = None


Graphic = (
    Glyphs | ShapedText | Box | Polyline | Image | FormulaShape | Unbroken | Slot | Spot | Group
)


class Strip(Struct, frozen=True):
    """A slice across a column that never splits: a line, a table row or a drawing.

    `gap` is the space above it, dropped at the top of a page. `keep` binds it to the next strip:
    the higher, the later that bond gives way. `heading` is repeated above it after a break.
    `tab` is printed beside it, at the page's edge. A word in it lacked `short` of width.
    """

    height: float
    graphics: Sequence[Graphic] = ()
    width: float = 0
    baseline: float = 0
    gap: float = 0
    keep: int = 0
    name: str = ""
    tab: str = ""
    heading: "Strip | None" = None
    columns: int = 1
    short: float = 0


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def stacked(strips: Sequence[Strip]) -> Strip:
    """Strips joined into one."""
    if len(strips) < 2:
        return strips[0] if strips else Strip(0)
    graphics, y = [], -strips[0].gap
    for strip in strips:
        graphics.append(Group(0, y + strip.gap, strip.graphics))
        y += strip.gap + strip.height
    width, short = max([s.width for s in strips]), max([s.short for s in strips])
    return replace(strips[0], height=y, graphics=graphics, width=width, short=short)


def shrunk(strip: Strip, height: float) -> Strip:
    """The strip, scaled down if it is taller than `height`."""
    if strip.height <= height:
        return strip
    scale = height / strip.height
    return replace(strip, height=height, graphics=[Group(0, 0, strip.graphics, scale)])


def indented(strips: Sequence[Strip], by: float) -> list[Strip]:
    return [replace(s, graphics=[Group(by, 0, s.graphics)], width=s.width + by) for s in strips]


def bound(strips: Sequence[Strip]) -> list[Strip]:
    """Strips that stay on one page if a page can hold them."""
    return [*(replace(strip, keep=strip.keep + 1) for strip in strips[:-1]), *strips[-1:]]


def spaced(strips: Sequence[Strip], gap: float) -> list[Strip]:
    return [replace(strips[0], gap=gap), *strips[1:]] if strips else []


def spots_in(
    graphics: Sequence[Graphic], x: float = 0, y: float = 0, scale: float = 1
) -> list[Spot]:
    """Each spot where it falls, in the order of the graphics."""
    found = []
    for each in graphics:
        if type(each) is Group:
            found += spots_in(
                each.graphics, x + scale * each.x, y + scale * each.y, scale * each.scale
            )
        elif type(each) is Spot:
            place = x + scale * each.x, y + scale * each.y, scale * each.width, scale * each.height
            found.append(Spot(each.kind, each.name, *place))
    return found
