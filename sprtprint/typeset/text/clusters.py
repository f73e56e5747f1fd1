"""Shaped text. Lengths are thousandths of an em, and y runs upwards."""

from typing import Protocol

from msgspec import Struct

from sprtprint.typeset.text.paths import Segment

UNITS = 1000
# Of a face that has no italic of its own.
SLANT = 0.2


class GlyphSource(Protocol):
    family: str

    def box(self, glyph: int) -> tuple[int, int, int, int]: ...

    def contours(self, glyph: int) -> list[Segment]: ...


class PlacedGlyph(Struct, frozen=True):
    font: GlyphSource
    glyph: int
    x: int
    y: int


class Cluster(Struct, frozen=True):
    """The glyphs that stand for some characters together, as for a letter and its marks.

    `box` is the left, bottom, right and top of their ink.
    """

    text: str
    advance: int
    glyphs: tuple[PlacedGlyph, ...]
    box: tuple[int, int, int, int]
