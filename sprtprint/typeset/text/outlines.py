"""Any OpenType font, through HarfBuzz. Lengths are thousandths of an em, and y runs upwards."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from sprtprint.typeset.text.clusters import SLANT, UNITS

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

    def path(self, glyph: int, x: int, y: int) -> str:
        """As PDF operators, with its origin at (x, y)."""
        tracer = _Tracer(x, y)
        self.font.draw_glyph_with_pen(glyph, tracer)
        return " ".join(tracer.operators)


_Place = tuple[float, float]


class _Tracer:
    """The methods are those that HarfBuzz calls on a pen."""

    def __init__(self, x: int, y: int) -> None:
        self.operators: list[str] = []
        self._x, self._y = x, y
        self._last: _Place = (0, 0)

    def _add(self, operator: str, *points: _Place) -> None:
        self.operators += [f"{self._x + x:.0f} {self._y + y:.0f}" for x, y in points]
        self.operators.append(operator)
        self._last = points[-1]

    def moveTo(self, point: _Place) -> None:  # noqa: N802
        self._add("m", point)

    def lineTo(self, point: _Place) -> None:  # noqa: N802
        self._add("l", point)

    def curveTo(self, *points: _Place) -> None:  # noqa: N802
        self._add("c", *points)

    def qCurveTo(self, control: _Place, end: _Place) -> None:  # noqa: N802
        ends = self._last, end
        self._add(
            "c", *(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends), end
        )

    def closePath(self) -> None:  # noqa: N802
        self.operators.append("h")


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
