"""Pages that run from the right are laid out like any other, and then reflected.

A line of text, a formula, a picture and a plot change places and stay the right way round.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from sprtprint.typeset.graphics import Box, Graphic, Group, Polyline, Slot, Spot, Strip


def reflected(graphics: Sequence[Graphic]) -> list[Graphic]:
    """About the upright line through the origin."""
    return [_reflected(each) for each in graphics]


def _reflected(graphic: Graphic) -> Graphic:
    match graphic:
        case Group(unmirrored=None, upright=False):
            return Group(-graphic.x, graphic.y, reflected(graphic.graphics), graphic.scale)
        case Group():
            return replace(graphic, x=-graphic.x - graphic.scale * (graphic.unmirrored or 0))
        case Box() | Spot():
            return replace(graphic, x=-graphic.x - graphic.width)
        case Polyline():
            return replace(graphic, points=[(-x, y) for x, y in graphic.points])
        case Slot():
            return replace(graphic, mirrored=not graphic.mirrored)
    return graphic


def mirrored(graphics: Sequence[Graphic], width: float) -> list[Graphic]:
    """Within this width."""
    return [Group(width, 0, reflected(graphics))]


def against_the_page(strips: Sequence[Strip], width: float, page_mirrored: bool) -> list[Strip]:
    """Strips of this width that will run the other way from the page that they are on."""

    def turned(strip: Strip) -> Strip:
        kept: list[Graphic] = [Group(0, 0, strip.graphics, unmirrored=width)]
        graphics = kept if page_mirrored else mirrored(strip.graphics, width)
        heading = strip.heading and turned(strip.heading)
        return replace(strip, graphics=graphics, width=width, heading=heading)

    return [turned(strip) for strip in strips]
