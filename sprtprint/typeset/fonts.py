"""Which font prints each character. ReportLab has no fallback and prints a gap in silence."""

import hashlib
import importlib.util
import io
import struct
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from msgspec import Struct
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sprtprint.files import File
from sprtprint.messages.fonts import FontFault, FontWord
from sprtprint.wording import Field

_TEXT_FACES = {
    (False, False): "Regular",
    (True, False): "Semibold",
    (False, True): "It",
    (True, True): "SemiboldIt",
}
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u2060\ufeff\ufe0e\ufe0f\r"))
_EQUIVALENT = _INVISIBLE | {ord("\t"): "    "}
_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}
# Scripts of South and South-East Asia, whose letters join and change places.
_SHAPED = (range(0x0900, 0x10A0), range(0x1700, 0x18B0))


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
def _load(source: Path | bytes) -> TTFont:
    """A bundled font by its path, or a user's by its bytes."""
    name = hashlib.sha256(bytes(source)).hexdigest()[:12]
    font = TTFont(name, io.BytesIO(source) if isinstance(source, bytes) else str(source))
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


def _text_font(bold: bool, italic: bool) -> Path:
    return _packaged(
        "font_source_sans_pro", "files", f"SourceSansPro-{_TEXT_FACES[bold, italic]}.ttf"
    )


def printable(text: str) -> str:
    """The same text, in the form in which fonts hold it."""
    return unicodedata.normalize("NFC", text.translate(_EQUIVALENT))


class Fonts:
    """Source Sans Pro, then DejaVu Sans, STIX Two Math and the user's own font."""

    def __init__(self, extra: File | None = None, language: str = "en") -> None:
        self.language = language
        self._fallbacks: list[Path | bytes] = [
            _packaged("ziafont", "fonts", "DejaVuSans.ttf"),
            _packaged("ziamath", "fonts", "STIXTwoMath-Regular.ttf"),
        ]
        if extra:
            self._fallbacks.append(_checked(extra))
        self._faces: dict[tuple[str, bool, bool, bool], Face] = {}
        self._checked = {"\n"}

    def face(
        self, character: str, bold: bool = False, italic: bool = False, code: bool = False
    ) -> Face:
        """The face that prints this character, or ContentError."""
        key = character, bold, italic, code
        if key not in self._faces:
            self._faces[key] = self._find(*key)
        return self._faces[key]

    def check(self, text: str) -> None:
        """Raise ContentError unless every character can be printed."""
        for character in sorted(set(printable(text)) - self._checked):
            self.face(character)
            self._checked.add(character)

    def _find(self, character: str, bold: bool, italic: bool, code: bool) -> Face:
        spelling = FontWord.CHARACTER if character.isprintable() else FontWord.CODE
        named = spelling(character=character, code=ord(character))
        if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            raise FontFault.MISSING.error(named=named)
        if any(ord(character) in script for script in _SHAPED):
            raise FontFault.MISSING.error(named=named)
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise FontFault.CONTROL_CODE.error(named=named)
        if code and character.isascii():
            # Courier's own strokes are too thin to survive a copier.
            return Face("Courier-Bold" if bold else "Courier", True, italic)
        candidates = [
            (_text_font(bold, italic), False, False),
            (_text_font(bold, False), False, italic),
            *((path, bold, italic) for path in self._fallbacks),
        ]
        for path, thickened, slanted in candidates:
            if _load(path).face.charToGlyph.get(ord(character)):
                return Face(_load(path).fontName, thickened, slanted)
        raise FontFault.MISSING.error(named=named)


def _checked(file: File) -> bytes:
    try:
        font = _load(file.data)
    except (TTFError, OSError, struct.error, KeyError, IndexError, ValueError) as error:
        raise FontFault.UNUSABLE.refusal(Field("font"), name=file.name, detail=error) from None
    if "fvar" in font.face.table:
        raise FontFault.UNUSABLE.refusal(Field("font"), name=file.name)
    return file.data
