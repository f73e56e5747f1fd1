"""Breaking a paragraph of text, formulas and pictures into lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.content import Break, Formula, Inline, Picture, Style, Text
from sprtprint.errors import ContentError
from sprtprint.render.fonts import Face, Fonts, printable
from sprtprint.render.ink import Glyphs, Group, Image, Ink, Line, Shape, Strip
from sprtprint.render.mathematics import typeset

ASCENT, DESCENT = 0.92, 0.28

_SCRIPT_SIZE = 0.7
_SMALLEST_FORMULA = 5.0
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_CLOSING = "、。，．！？：；）」』】〉》ー"
# A line may end after spaces, or on either side of an ideograph unless punctuation follows.
_TOKENS = re.compile(rf"\n| +|[{_IDEOGRAPH}][{_CLOSING}]*|[^\n {_IDEOGRAPH}]+")
_OBJECT = "\ufffc"
_STANDS_ALONE = re.compile(f"[{_IDEOGRAPH}{_OBJECT}]")


class Pen(Struct, frozen=True):
    """How text is set. `tallest` limits pictures and formulas."""

    fonts: Fonts
    size: float
    tallest: float
    bold: bool = False
    grey: float = 0
    align: str = "left"

    def but(
        self,
        *,
        size: float | None = None,
        bold: bool | None = None,
        grey: float | None = None,
        align: str | None = None,
    ) -> "Pen":
        return Pen(
            self.fonts,
            self.size if size is None else size,
            self.tallest,
            self.bold if bold is None else bold,
            self.grey if grey is None else grey,
            align or self.align,
        )


class Piece(Struct, frozen=True, eq=False):
    """Ink that sits in a line, with its origin on the baseline."""

    width: float
    ascent: float
    descent: float
    ink: Sequence[Ink]


class _Run(Struct, frozen=True):
    text: str
    face: Face
    size: float
    styles: tuple[Style, ...]
    width: float


_Word = list[_Run | Piece]


def lines(content: Iterable[Inline | Piece], pen: Pen, width: float) -> list[Strip]:
    """One strip for each line."""
    return list(_lines(tuple(content), pen, width))


# Versions share their questions, and tables repeat their cells.
@lru_cache(maxsize=8192)
def _lines(content: tuple[Inline | Piece, ...], pen: Pen, width: float) -> list[Strip]:
    result: list[Strip] = []
    line: _Word = []
    used = 0.0
    for word, spaces in _words(content, pen, width):
        if word is None:
            result.append(_set(line, pen, width))
            line, used = [], 0
            continue
        needed = sum(part.width for part in word)
        if needed > width + 0.01:
            pieces = [[letter] for part in word for letter in _letters(part)]
        else:
            pieces = [word]
        for piece in pieces:
            needed = sum(part.width for part in piece)
            if line and used + needed > width + 0.01:
                result.append(_set(line, pen, width))
                line, used = [], 0
            line += piece
            used += needed
        line += spaces
        used += sum(space.width for space in spaces)
    return [*result, _set(line, pen, width)] if line else result


@lru_cache(maxsize=4096)
def _unbroken(text: str, pen: Pen) -> Strip:
    return _set(list(_runs(printable(text), (), pen)), pen.but(align="left"), 0)


def label(text: str, pen: Pen, x: float, baseline: float, width: float = 1e6) -> Ink:
    """One line, aligned on `x` as the pen says, and made smaller if it is wider than `width`."""
    line = _unbroken(text, pen)
    scale = min(1.0, width / line.width) if line.width else 1.0
    left = x - scale * line.width * {"left": 0, "center": 0.5, "right": 1}[pen.align]
    return Group(left, baseline - scale * line.baseline, line.ink, scale)


def _words(
    content: Iterable[Inline | Piece], pen: Pen, width: float
) -> Iterator[tuple[_Word | None, _Word]]:
    """Each unbreakable word with the spaces after it. None ends a line."""
    word: _Word = []
    spaces: _Word = []
    after_alone = False
    for token, parts in _tokens(content, pen, width):
        is_space, alone = token.startswith(" "), bool(_STANDS_ALONE.match(token))
        if token == "\n" or (not is_space and (spaces or alone or after_alone)):
            yield word, spaces
            word, spaces = [], []
        after_alone = alone
        if token == "\n":
            yield None, []
        else:
            (spaces if is_space else word).extend(parts)
    yield word, spaces


def _tokens(
    content: Iterable[Inline | Piece], pen: Pen, width: float
) -> Iterator[tuple[str, _Word]]:
    for inline in content:
        match inline:
            case Text():
                for token in _TOKENS.findall(printable(inline.text)):
                    yield token, [] if token == "\n" else list(_runs(token, inline.styles, pen))
            case Break():
                yield "\n", []
            case Formula():
                yield "", [_formula(inline, pen, width)]
            case Picture():
                yield _OBJECT, [_picture(inline, pen, width)]
            case Piece():
                yield "", [inline]


@lru_cache(maxsize=16384)
def _runs(text: str, styles: tuple[Style, ...], pen: Pen) -> tuple[_Run, ...]:
    size = pen.size * (_SCRIPT_SIZE if "sub" in styles or "sup" in styles else 1)
    look = pen.bold or "bold" in styles, "italic" in styles, "code" in styles
    faces = groupby(text, lambda letter: pen.fonts.face(letter, *look))
    runs = (("".join(letters), face) for face, letters in faces)
    return tuple(_Run(run, face, size, styles, face.width(run, size)) for run, face in runs)


def _letters(part: _Run | Piece) -> Iterator[_Run | Piece]:
    if isinstance(part, Piece):
        yield part
    else:
        for letter in part.text:
            yield replace(part, text=letter, width=part.face.width(letter, part.size))


def _formula(formula: Formula, pen: Pen, width: float) -> Piece:
    outline = typeset(formula)
    height = outline.ascent + outline.descent
    size = min(pen.size, width / max(outline.width, 0.01), pen.tallest / max(height, 0.01))
    shape = Shape(outline, size, pen.grey)
    return Piece(
        outline.width * size, (outline.ascent + 0.1) * size, (outline.descent + 0.1) * size, [shape]
    )


def check_formula_fits(formula: Formula, pen: Pen, width: float) -> None:
    """Raise ContentError if the formula would have to shrink past reading."""
    if _formula(formula, pen, width).width < _SMALLEST_FORMULA * typeset(formula).width:
        raise ContentError("A formula is too large for the page.", "Split it into shorter ones.")


def _picture(picture: Picture, pen: Pen, width: float) -> Piece:
    # Large print enlarges pictures with the text.
    scale = min(max(pen.size / 11, 1), width / picture.width, pen.tallest / picture.height)
    across, down = picture.width * scale, picture.height * scale
    return Piece(across, down + 2, 0, [Image(picture, across, down)])


def _set(line: _Word, pen: Pen, width: float) -> Strip:
    parts = _joined(line)
    if parts and isinstance(last := parts[-1], _Run):
        text = last.text.rstrip(" ")
        parts[-1] = replace(last, text=text, width=last.face.width(text, last.size))
    pieces = [part for part in parts if isinstance(part, Piece)]
    baseline = max([ASCENT * pen.size, *(piece.ascent for piece in pieces)])
    depth = max([DESCENT * pen.size, *(piece.descent for piece in pieces)])
    used = sum(part.width for part in parts)
    x = (width - used) * {"left": 0, "center": 0.5, "right": 1}[pen.align]
    ink: list[Ink] = []
    for part in parts:
        ink += (
            [Group(x, baseline, part.ink)]
            if isinstance(part, Piece)
            else _inked(part, x, baseline, pen)
        )
        x += part.width
    return Strip(baseline + depth, ink, used, baseline)


def _joined(line: _Word) -> _Word:
    """Neighbouring runs of one look as one run, so that words stay whole in the PDF."""
    parts: _Word = []
    for part in line:
        last = parts[-1] if parts else None
        if (
            isinstance(part, _Run)
            and isinstance(last, _Run)
            and (last.face, last.styles) == (part.face, part.styles)
        ):
            parts[-1] = _Run(
                last.text + part.text, last.face, last.size, last.styles, last.width + part.width
            )
        else:
            parts.append(part)
    return parts


def _inked(run: _Run, x: float, baseline: float, pen: Pen) -> list[Ink]:
    baseline -= pen.size * (0.33 * ("sup" in run.styles) - 0.15 * ("sub" in run.styles))
    ink: list[Ink] = (
        [Glyphs(x, baseline, run.text, run.face, run.size, pen.grey)] if run.text else []
    )
    for style, drop in (("underline", 0.13), ("strike", -0.27)):
        if style in run.styles:
            y = baseline + drop * run.size
            ink.append(Line([(x, y), (x + run.width, y)], run.size / 18, pen.grey))
    return ink
