"""A paragraph of text, formulas and pictures as the words between which a line may end."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.content import Break, Formula, Inline, Picture, Style, Text
from sprtprint.typeset.formulas import formula_pieces
from sprtprint.typeset.graphics import Image
from sprtprint.typeset.pen import BubblePiece, Gap, Pen, Piece
from sprtprint.typeset.text.clusters import UNITS, Cluster
from sprtprint.typeset.text.direction import BLANK, BUBBLE, has_right_to_left, levels_of
from sprtprint.typeset.text.fonts import (
    BREAK_CONTROLS,
    DIRECTION_CONTROLS,
    Face,
    is_plain,
    plain_face,
    printable,
)
from sprtprint.typeset.text.line_ends import PICTURE, line_ends, plain_line_ends
from sprtprint.typeset.text.numbers import FORMULA, FORMULA_GAP
from sprtprint.typeset.text.scripts import clings

_SCRIPT_SIZE = 0.7
_NO_DIRECTIONS = str.maketrans("", "", DIRECTION_CONTROLS)
_NO_STAND_INS = str.maketrans(
    {FORMULA: "x", FORMULA_GAP: " ", PICTURE: "x", BLANK: "x", BUBBLE: "x"}
)
_VISIBLE = re.compile(f"[^{BREAK_CONTROLS}]+")

_Styles = tuple[Style, ...]
# Text in some styles, or the character that stands in for a piece.
_Span = tuple[str, _Styles | Piece]


class TextRun(Struct, frozen=True):
    """Text of one look: plain in a `face`, or else shaped into `clusters`, in reading order.

    Its `level` is odd if it runs from the right.
    """

    text: str
    size: float
    styles: _Styles
    width: float
    level: int
    face: Face | None
    script: str = ""
    clusters: tuple[Cluster, ...] = ()

    def letters(self) -> list["TextRun"]:
        """Each with its marks."""
        if self.face:
            return [replace(self, text=c, width=self.face.width(c, self.size)) for c in self.text]
        return [
            replace(self, text=c.text, width=c.advance * self.size / UNITS, clusters=(c,))
            for c in self.clusters
        ]


class Inset(Struct, frozen=True):
    """A piece among text. `text` is the character that stands in for it."""

    text: str
    piece: Piece
    width: float
    level: int


Parts = list[TextRun | Inset]


class WordList(Struct, frozen=True):
    """What stands between two forced breaks: each word, with the spaces after it."""

    words: list[tuple[Parts, Parts]]
    right_to_left: bool


def word_lists(content: Iterable[Inline | Piece], pen: Pen, width: float) -> Iterator[WordList]:
    spans: list[_Span] = []
    for span in _spans(content, pen, width):
        if span is None:
            yield _word_list(spans, pen)
            spans = []
        else:
            spans.append(span)
    if spans:
        yield _word_list(spans, pen)


def _spans(content: Iterable[Inline | Piece], pen: Pen, width: float) -> Iterator[_Span | None]:
    """None ends a line."""
    for inline in content:
        match inline:
            case Text():
                for number, line in enumerate(printable(inline.text).split("\n")):
                    if number:
                        yield None
                    if line:
                        yield line, inline.styles
            case Break():
                yield None
            case Formula():
                for piece in formula_pieces(inline, pen, width):
                    stand_in = FORMULA_GAP if isinstance(piece, Gap) else FORMULA
                    yield (stand_in, piece) if piece else None
            case Picture():
                across, down = pen.picture_size(inline, width)
                yield PICTURE, Piece(across, down + 2, 0, [Image(inline, across, down)])
            case Piece():
                yield BUBBLE if isinstance(inline, BubblePiece) else BLANK, inline


def _word_list(spans: list[_Span], pen: Pen) -> WordList:
    text = "".join([own for own, _ in spans])
    levels, right_to_left = [0] * len(text), False
    if pen.mirrored or has_right_to_left(text):
        levels, right_to_left = levels_of(text, pen.mirrored)
    if not text.isascii():
        spans = [(own.translate(_NO_DIRECTIONS), held) for own, held in spans]
        levels = [n for n, each in zip(levels, text, strict=True) if each not in DIRECTION_CONTROLS]
        text = text.translate(_NO_DIRECTIONS)
    if not any(levels) and (text.isascii() or is_plain(text.translate(_NO_STAND_INS))):
        ends = plain_line_ends(text.replace(FORMULA_GAP, " "))
        words = _words(spans, ends, levels, lambda a, b, styles: _plain(text[a:b], styles, pen, 0))
    else:
        words = _shaped_words(spans, text, levels, pen)
    return WordList(words, right_to_left)


def _shaped_words(
    spans: list[_Span], text: str, levels: list[int], pen: Pen
) -> list[tuple[Parts, Parts]]:
    from sprtprint.typeset.text.expressions import expressions_in
    from sprtprint.typeset.text.shaping import Shaper

    shaper = Shaper(text.translate(_NO_STAND_INS), levels, pen.fonts)

    def runs(start: int, end: int, styles: _Styles) -> Iterator[TextRun]:
        size = _size(styles, pen)
        for found in _VISIBLE.finditer(text, start, end):
            for item in shaper.items(*found.span(), *_look(styles, pen)[:2]):
                if item.clusters is None:
                    yield from _plain(item.text, styles, pen, item.level)
                elif item.clusters:
                    width = sum(each.advance for each in item.clusters) * size / UNITS
                    shaped = item.script, item.clusters
                    yield TextRun(item.text, size, styles, width, item.level, None, *shaped)

    ends = line_ends(text.replace(FORMULA_GAP, " "))
    # Half of a sum at the end of a line would be read backwards with the half on the next.
    for start, end in expressions_in(text) if any(levels) else ():
        ends -= {at for at in range(start + 1, end) if text[at - 1] != FORMULA_GAP}
    return _words(_with_their_marks(spans), ends, levels, runs)


def _with_their_marks(spans: list[_Span]) -> list[_Span]:
    """A mark takes the styles of its letter, as the two cannot be shaped apart."""
    done: list[_Span] = []
    for text, held in spans:
        while text and done and clings(text[0]) and not isinstance(done[-1][1], Piece):
            done[-1], text = (done[-1][0] + text[0], done[-1][1]), text[1:]
        done += [(text, held)] if text else []
    return done


def _words(
    spans: list[_Span],
    ends: set[int],
    levels: list[int],
    runs: Callable[[int, int, _Styles], Iterable[TextRun]],
) -> list[tuple[Parts, Parts]]:
    word: Parts = []
    spaces: Parts = []
    words, cuts, offset = [(word, spaces)], sorted(ends, reverse=True), 0
    for text, held in spans:
        edges = [offset]
        while cuts and cuts[-1] < offset + len(text):
            edges.append(cuts.pop())
        for start, end in pairwise([*edges, offset + len(text)]):
            if start == end:
                continue
            if start in ends:
                word, spaces = [], []
                words.append((word, spaces))
            if isinstance(held, Gap):
                spaces.append(Inset(text, held, held.width, levels[start]))
                continue
            middle = start + len(text[start - offset : end - offset].rstrip(" "))
            if middle > start:
                word += spaces
                spaces.clear()
            if isinstance(held, Piece):
                word.append(Inset(text, held, held.width, levels[start]))
            else:
                word += runs(start, middle, held) if middle > start else ()
                spaces += runs(middle, end, held) if middle < end else ()
        offset += len(text)
    return words


def _size(styles: _Styles, pen: Pen) -> float:
    return pen.size * (_SCRIPT_SIZE if "sub" in styles or "sup" in styles else 1)


def _look(styles: _Styles, pen: Pen) -> tuple[bool, bool, bool]:
    return pen.bold or "bold" in styles, "italic" in styles, "code" in styles


@lru_cache(maxsize=16384)
def _plain(text: str, styles: _Styles, pen: Pen, level: int) -> tuple[TextRun, ...]:
    size, look = _size(styles, pen), _look(styles, pen)
    faces = groupby(text, lambda letter: cast(Face, plain_face(letter, *look)))
    runs = (("".join(letters), face) for face, letters in faces)
    return tuple(
        TextRun(run, size, styles, face.width(run, size), level, face) for run, face in runs
    )
