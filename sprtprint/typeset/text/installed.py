"""The computer's own fonts, and which of them best suit a script."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import find_system_fonts_filename
import uharfbuzz
from msgspec import Struct

from sprtprint.typeset.text.outlines import (
    BOLD,
    REGULAR,
    faces_in,
    family_of,
    has_every_weight,
    has_outlines,
)
from sprtprint.typeset.text.scripts import families_for

# Where Linux keeps fonts, for a computer with no fontconfig to ask.
_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
# The bits by which a font's OS/2 table says whom it is for, and where they are.
_CODE_PAGES = {"JP": 17, "SC": 18, "KR": 19, "TC": 20, "HK": 20}
_CODE_PAGES_AT = slice(78, 82)
# These have a box or a blank for every character.
_PLACEHOLDERS = ("lastresort", "adobeblank", "adobenotdef")


class InstalledFace(Struct, frozen=True):
    """`weight` is None in a variable font. One that `shapes` has rules for joining its letters."""

    path: Path
    index: int
    family: str
    weight: float | None = REGULAR
    width: float = 100
    italic: bool = False
    shapes: bool = True
    code_pages: int = 0


def installed_faces() -> list[InstalledFace]:
    return [face for path in sorted(font_files()) for face in _described(path)]


def font_files() -> Iterable[Path]:
    try:
        return [Path(name) for name in find_system_fonts_filename.get_system_fonts_filename()]
    except (find_system_fonts_filename.FindSystemFontsFilenameException, OSError):
        return [path for each in _FOLDERS for path in Path(each).expanduser().rglob("*.[ot]t[fc]")]


@cache
def _described(path: Path) -> list[InstalledFace]:
    found, tags = [], uharfbuzz.StyleTag
    for index, face in enumerate(faces_in(path)):
        family, style = family_of(face), uharfbuzz.Font(face).get_style_value
        if has_outlines(face) and not family.lower().replace(" ", "").endswith(_PLACEHOLDERS):
            weight = None if has_every_weight(face) else style(tags.WEIGHT)
            shapes = not {"GSUB", "morx"}.isdisjoint(face.table_tags)
            pages = int.from_bytes(face.reference_table("OS/2").data[_CODE_PAGES_AT])
            look = weight, style(tags.WIDTH), bool(style(tags.ITALIC))
            found.append(InstalledFace(path, index, family, *look, shapes, pages))
    return found


def ranked(
    faces: Sequence[InstalledFace], subject: str, bold: bool
) -> tuple[list[InstalledFace], list[InstalledFace]]:
    """Those of the families known to suit the `subject`, and all the rest, each best first."""
    places = {family: at for at, family in enumerate(families_for(subject))}
    wanted, region = BOLD if bold else REGULAR, _CODE_PAGES.get(subject)

    def rank(face: InstalledFace) -> tuple[float, ...]:
        return (
            places.get(face.family, len(places)),
            region is not None and not face.code_pages >> region & 1,
            not face.shapes,
            face.italic,
            abs(face.width - 100),
            abs((face.weight or wanted) - wanted),
            "Mono" in face.family,
            "Sans" not in face.family,
        )

    order = sorted(faces, key=rank)
    known = sum(face.family in places for face in order)
    return order[:known], order[known:]
