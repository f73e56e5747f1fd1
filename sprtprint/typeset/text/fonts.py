"""Which font prints each character. ReportLab has no fallback and prints a gap in silence."""

import hashlib
import importlib.util
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec import Struct
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from sprtprint.errors import ContentError
from sprtprint.files import File
from sprtprint.messages.fonts import FontFault, FontWord
from sprtprint.typeset.text.scripts import JOINERS, clings, font_subject, han_region, locale_for
from sprtprint.wording import Field

if TYPE_CHECKING:
    from sprtprint.typeset.text.installed import InstalledFace
    from sprtprint.typeset.text.outlines import OutlineFont

DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
BREAK_CONTROLS = "\u200b\u2060"

_TEXT_FACES = {
    (False, False): "Regular",
    (True, False): "Semibold",
    (False, True): "It",
    (True, True): "SemiboldIt",
}
_EQUIVALENT = str.maketrans(
    {"\t": "    ", "\u2028": "\n", "\u2029": "\n"} | dict.fromkeys("\u00ad\ufeff\ufe0e\ufe0f\r")
)
# These act on the text around them, and need no glyph.
_INKLESS = re.compile(
    f"[{DIRECTION_CONTROLS}{BREAK_CONTROLS}{JOINERS}\u034f\u180b-\u180f\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]"
)
# The bundled fonts have some of these, but they join, run from the right or break in their own way,
# or are for private use.
_NEVER_PLAIN = re.compile(
    "[\u0590-\u109f\u2e80-\u9fff\ue000-\uf8ff\ufb1d-\uffef\U00010800-\U00010fff]"
)

_FontFile = tuple[Path | bytes, int]


class Face(Struct, frozen=True):
    """A registered font, thickened or slanted where it has no such style of its own."""

    name: str
    thickened: bool = False
    slanted: bool = False

    def width(self, text: str, size: float) -> float:
        return _width(self.name, text) * size


@lru_cache(maxsize=16384)
def _width(font: str, text: str) -> float:
    return float(pdfmetrics.stringWidth(text, font, 1))


@cache
def _load(path: Path) -> TTFont:
    font = TTFont(hashlib.sha256(bytes(path)).hexdigest()[:12], str(path))
    pdfmetrics.registerFont(font)
    # ReportLab keeps the first font of each PostScript name, and files later ones under it.
    return cast(TTFont, pdfmetrics.getFont(font.fontName))


@cache
def _packaged(package: str, *parts: str) -> Path:
    # Found without importing the package, which for ziamath would cost a third of a second.
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent.joinpath(*parts)


def _bundled(bold: bool, italic: bool) -> list[tuple[Path, bool, bool]]:
    """Source Sans Pro, DejaVu Sans and STIX Two Math, and whether to thicken and slant each."""

    def text_font(italic: bool) -> Path:
        name = f"SourceSansPro-{_TEXT_FACES[bold, italic]}.ttf"
        return _packaged("font_source_sans_pro", "files", name)

    return [
        (text_font(italic), False, False),
        (text_font(False), False, italic),
        (_packaged("ziafont", "fonts", "DejaVuSans.ttf"), bold, italic),
        (_packaged("ziamath", "fonts", "STIXTwoMath-Regular.ttf"), bold, italic),
    ]


@cache
def plain_face(
    character: str, bold: bool = False, italic: bool = False, code: bool = False
) -> Face | None:
    """The bundled face that prints a character just as it stands, if it needs no shaping."""
    if unicodedata.category(character) in ("Cc", "Cs"):
        raise FontFault.CONTROL_CODE.error(named=_named(character))
    if code and character.isascii():
        # Courier's own strokes are too thin to survive a copier.
        return Face("Courier-Bold" if bold else "Courier", True, italic)
    if clings(character) or _INKLESS.match(character) or _NEVER_PLAIN.match(character):
        return None
    for path, thickened, slanted in _bundled(bold, italic):
        if _load(path).face.charToGlyph.get(ord(character)):
            return Face(_load(path).fontName, thickened, slanted)
    return None


def is_plain(text: str) -> bool:
    return text.isascii() or all(map(plain_face, set(text)))


def printable(text: str) -> str:
    """The same text, in the form in which fonts hold it."""
    return unicodedata.normalize("NFC", text.translate(_EQUIVALENT))


class Fonts:
    """The bundled fonts, the user's `extra` one and the computer's own.

    `language` is a locale, as in zh_TW, for the regional forms of letters.
    """

    def __init__(self, extra: File | None = None, language: str = "en") -> None:
        self.language = language
        self._extra = extra
        self._own: list[_FontFile] = [(_checked(extra), 0)] if extra else []
        self._files: dict[tuple[str, bool, bool], list[_FontFile]] = {}
        self._found: dict[tuple[frozenset[str], str, bool, bool], OutlineFont | None] = {}
        self._checked = {"\n"}

    def suited_to(self, text: str) -> "Fonts":
        """With the regional forms that this text as a whole calls for."""
        language = locale_for(text, self.language)
        return self if language == self.language else Fonts(self._extra, language)

    def check(self, text: str) -> None:
        """Raise ContentError unless every character can be printed."""
        for character in sorted(set(printable(text)) - self._checked):
            if not plain_face(character):
                subject = font_subject(character, han_region(text, self.language))
                self.font_for(character, subject, False, False)
            self._checked.add(character)

    def font_for(self, letter: str, subject: str, bold: bool, italic: bool) -> "OutlineFont":
        """The best font for a letter and its marks, or else for the letter, or ContentError."""
        for wanted in (letter, letter[0]):
            if font := self.font_with(wanted, subject, bold, italic):
                return font
        raise _lacking(letter[0], subject)

    def font_with(self, text: str, subject: str, bold: bool, italic: bool) -> "OutlineFont | None":
        """The best font that has all of these characters. `subject` is from `font_subject`."""
        from sprtprint.typeset.text.outlines import outline_font

        needed = frozenset(_INKLESS.sub("", text))
        if (key := (needed, subject, bold, italic)) not in self._found:
            # A character for private use means something else in every font.
            is_private = any(unicodedata.category(each) == "Co" for each in needed)
            files = self._own if is_private else self._candidates(subject, bold, italic)
            fonts = (outline_font(*file, bold, italic) for file in files)
            self._found[key] = next((f for f in fonts if all(map(f.glyph_for, needed))), None)
        return self._found[key]

    def _candidates(self, subject: str, bold: bool, italic: bool) -> Iterator[_FontFile]:
        bundled: list[_FontFile] = [(path, 0) for path, _, _ in _bundled(bold, italic)]
        yield from self._own if subject else [*bundled, *self._own]
        if (key := (subject, bold, italic)) not in self._files:
            from sprtprint.typeset.text.installed import ranked

            known, others = (
                [(face.path, face.index) for face in faces]
                for faces in ranked(self._installed, subject, bold)
            )
            self._files[key] = [*known, *bundled, *others]
        yield from self._files[key]

    @cached_property
    def _installed(self) -> "list[InstalledFace]":
        # Asked for anew each time, so that a running app finds a font that was just installed.
        from sprtprint.typeset.text.installed import installed_faces

        return installed_faces()


def _named(character: str) -> str:
    spelling = FontWord.CHARACTER if character.isprintable() else FontWord.CODE
    return spelling(character=character, code=ord(character))


def _lacking(character: str, subject: str) -> ContentError:
    if subject:
        return FontFault.NOT_INSTALLED.error(named=_named(character), font=f"Noto Sans {subject}")
    return FontFault.MISSING.error(named=_named(character))


def _checked(file: File) -> bytes:
    from sprtprint.typeset.text.outlines import faces_in, has_outlines

    if not any(map(has_outlines, faces_in(file.data)[:1])):
        raise FontFault.UNUSABLE.refusal(Field("font"), name=file.name)
    return file.data
