"""Any OpenType font, through HarfBuzz. Lengths are thousandths of an em, and y runs upwards."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from sprtprint.typeset.text.clusters import SLANT, UNITS
from sprtprint.typeset.text.paths import Point, Segment, quadratic

REGULAR, BOLD = 400, 650

_THICKENING = 0.03
_LIGHTEST_BOLD = 550


class GlyphBox(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int


class OutlineFont:
    """One face, thickened or slanted where it has no such style of its own."""

    def __init__(self, face: Any, bold: bool, italic: bool) -> None:
        self.family = family_of(face)
        self.font = font = uharfbuzz.Font(face)
        font.scale = UNITS, UNITS
        if has_every_weight(face):
            font.set_variations({"wght": BOLD if bold else REGULAR})
        if bold and font.get_style_value(uharfbuzz.StyleTag.WEIGHT) < _LIGHTEST_BOLD:
            font.synthetic_bold = _THICKENING
        if italic and not font.get_style_value(uharfbuzz.StyleTag.ITALIC):
            font.synthetic_slant = SLANT
        self._boxes: dict[int, GlyphBox] = {}

    def glyph_for(self, character: str) -> int:
        """0 if it has none."""
        return self.font.get_nominal_glyph(ord(character)) or 0

    def box(self, glyph: int) -> GlyphBox:
        if glyph not in self._boxes:
            left, top, width, height = self.font.get_glyph_extents(glyph) or (0, 0, 0, 0)
            self._boxes[glyph] = GlyphBox(left, top + height, left + width, top)
        return self._boxes[glyph]

    def contours(self, glyph: int) -> list[Segment]:
        tracer = _Tracer()
        self.font.draw_glyph_with_pen(glyph, tracer)
        return tracer.segments


class _Tracer:
    """The methods are those that HarfBuzz calls on a pen."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("m", [point]))

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("l", [point]))

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self.segments.append(("c", list(points)))

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        self.segments.append(quadratic(self.segments[-1][1][-1], control, end))

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(("h", []))


def faces_in(source: Path | bytes) -> list[Any]:
    """Each face of a file, which may be a collection. A file that is no font has none."""
    try:
        is_data = isinstance(source, bytes)
        blob = uharfbuzz.Blob(source) if is_data else uharfbuzz.Blob.from_file_path(source)
    except uharfbuzz.HarfBuzzError:
        return []
    return [uharfbuzz.Face(blob, index) for index in range(uharfbuzz.Face(blob).count)]


def has_outlines(face: Any) -> bool:
    """A font of coloured pictures has none, or only empty ones."""
    tables = set(face.table_tags)
    return bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"sbix", "CBDT"}


def has_every_weight(face: Any) -> bool:
    return any(axis.tag == "wght" for axis in face.axis_infos)


def family_of(face: Any) -> str:
    names = uharfbuzz.OTNameIdPredefined
    return face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or ""


@cache
def outline_font(source: Path | bytes, index: int, bold: bool, italic: bool) -> OutlineFont:
    return OutlineFont(faces_in(source)[index], bold, italic)
