"""Breaking a paragraph of text, formulas and pictures into lines."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from sprtprint.content import Formula, Inline, Text
from sprtprint.typeset.formulas import widest_part
from sprtprint.typeset.graphics import Graphic, Group, Strip
from sprtprint.typeset.mathematics import typeset
from sprtprint.typeset.pen import Pen, Piece
from sprtprint.typeset.setting import set_line, width_of
from sprtprint.typeset.text.line_ends import PICTURE
from sprtprint.typeset.text.numbers import inside_numbers
from sprtprint.typeset.words import Inset, Parts, TextRun, WordList, word_lists

ALIGNED = {"left": 0, "center": 0.5, "right": 1}

# A word that would have to be smaller than this to fit its line is cut instead.
_SMALLEST_WORD = 0.45


def lines(content: Iterable[Inline | Piece], pen: Pen, width: float) -> list[Strip]:
    """One strip for each line."""
    return list(_lines(tuple(content), pen, width))


# Versions share their questions, and tables repeat their cells.
@lru_cache(maxsize=8192)
def _lines(content: tuple[Inline | Piece, ...], pen: Pen, width: float) -> list[Strip]:
    strips = []
    for words in word_lists(content, pen, width):
        filled = list(_filled(words, pen, width))
        widths = [width_of(line) for line, _ in filled]
        # Lines that run against the page start level with each other, and stay near their marker.
        is_turned = words.right_to_left != pen.mirrored and pen.align == "left"
        room, share = (min(max(widths), width), 1) if is_turned else (width, ALIGNED[pen.align])
        for (line, short), used in zip(filled, widths, strict=True):
            strip = set_line(line, pen, max(room - used, 0) * share)
            if short or is_turned:
                strip = replace(strip, short=short, width=max(used, room * is_turned))
            strips.append(strip)
    return hung_out(strips, pen, width)


def _filled(words: WordList, pen: Pen, width: float) -> Iterator[tuple[Parts, float]]:
    """Each line, and how much wider it would have to be to hold every word at its full size."""
    line: Parts = []
    waiting: Parts = []
    used = short = 0.0
    for word, spaces in words.words:
        whole = width_of(word)
        is_long = whole > width + 0.01
        for piece in _made_to_fit(word, pen, width) if is_long else [word] if word else ():
            needed = width_of(piece) if is_long else whole
            if (line or waiting) and used + needed > width + 0.01:
                yield line, short
                line, waiting, used, short = [], [], 0, 0
            line += waiting + piece
            waiting, used = [], used + needed
            if is_long and _is_text(word):
                short = whole - width
        waiting += spaces
        used += width_of(spaces)
    yield line, short


def hung_out(strips: list[Strip], pen: Pen, width: float) -> list[Strip]:
    """Strips that a picture makes too wide move left, into an indent that grew with the type."""
    if all(strip.width <= width + 0.01 for strip in strips):
        return strips
    moved = [
        replace(strip, graphics=[Group(width - strip.width, 0, strip.graphics)], width=width)
        if strip.width > width
        else strip
        for strip in strips
    ]
    # An empty first line keeps the question's number, or the choice's letter, clear of it.
    clearance = [replace(set_line([], pen), keep=1)] if strips[0].width > width + 0.01 else []
    return clearance + moved


def least_width(content: Sequence[Inline], pen: Pen, width: float, longest: float) -> float:
    """The narrowest line that shrinks nothing and breaks no word or formula up to `longest`."""
    widths = [0.0]
    for inline in content:
        if isinstance(inline, Formula):
            whole = typeset(inline).width * pen.size
            widths.append(
                max(widest_part(inline) * pen.size, longest) if whole > longest else whole
            )
    others = (Text(" ") if isinstance(inline, Formula) else inline for inline in content)
    for word, _ in (each for words in word_lists(others, pen, width) for each in words.words):
        if word and (whole := width_of(word)) > longest:
            widths.append(max(longest, *map(width_of, _units(word))))
        elif word:
            widths.append(whole)
    return max(widths)


@lru_cache(maxsize=4096)
def _unbroken(text: str, pen: Pen) -> Strip:
    lists = word_lists([Text(text.replace("\n", " "))], pen, 0)
    parts = [part for words in lists for word, spaces in words.words for part in word + spaces]
    return set_line(parts, pen)


def label(text: str, pen: Pen, x: float, baseline: float, width: float = 1e6) -> Graphic:
    """One line, aligned on `x` as the pen says, and made smaller if it is wider than `width`."""
    line = _unbroken(text.rstrip(" "), pen)
    scale = min(1.0, width / line.width) if line.width else 1.0
    left = x - scale * line.width * ALIGNED[pen.align]
    return Group(
        left, baseline - scale * line.baseline, line.graphics, scale, unmirrored=line.width
    )


def _is_text(word: Parts) -> bool:
    return all(isinstance(part, TextRun) for part in word)


def _made_to_fit(word: Parts, pen: Pen, width: float) -> list[Parts]:
    """A word that is too long for a line, made smaller. A list, a sum or a blank is cut."""
    text = "".join(part.text for part in word)
    is_word = any(map(str.isalpha, text)) and not any(map(str.isdigit, text))
    if is_word and _is_text(word) and width >= _SMALLEST_WORD * width_of(word):
        return [_within(word, pen, width, is_number=False)]
    return [_within(unit, pen, width, is_number=True) for unit in _units(word)]


def _units(word: Parts) -> list[Parts]:
    """A word, cut between letters but not in a number or a script."""
    letters = [
        e for part in word for e in (part.letters() if isinstance(part, TextRun) else [part])
    ]
    joined = inside_numbers("".join(each.text[0] for each in letters))
    units: list[Parts] = []
    for at, letter in enumerate(letters):
        is_script = isinstance(letter, TextRun) and not {"sub", "sup"}.isdisjoint(letter.styles)
        if units and (at in joined or is_script):
            units[-1].append(letter)
        else:
            units.append([letter])
    return units


def _within(unit: Parts, pen: Pen, width: float, *, is_number: bool) -> Parts:
    """What is wider than the line, made smaller."""
    text = "".join(part.text for part in unit if isinstance(part, TextRun))
    if len(text) < 2 or width_of(unit) <= width + 0.01:
        return unit
    line = set_line(unit, pen)
    graphics: list[Graphic] = [Group(0, -line.baseline, line.graphics)]
    graphics += [pen.whole(text)] if is_number else []
    piece = Piece(line.width, line.baseline, line.height - line.baseline, graphics)
    piece = piece.within(width, line.height)
    return [Inset(PICTURE, piece, piece.width, min(part.level for part in unit))]
