"""Which way a paragraph runs, and the order of its parts on a line (Unicode's annex 9)."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

from sprtprint.languages.language import directions_in

# Stand in a paragraph's text for a bubble, and for a square or a line to write on.
WIDGETS = BUBBLE, BLANK = "\ufdd2\ufdd3"
FROM_LEFT, FROM_RIGHT, END_ISOLATE = "\u2066", "\u2067", "\u2069"

# Hebrew, Arabic and their like, and the controls that act as they do.
_FROM_THE_RIGHT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc\u200f\u202b\u202e\u2067"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATE = re.compile("[\u2066-\u2068]([^\u2066-\u2069]*)(?:\u2069|$)")
_BETWEEN_WIDGETS = re.compile(rf"[^\s{WIDGETS}](?:[^{WIDGETS}]*[^\s{WIDGETS}])?")
_LATIN_BEFORE, _LATIN_AFTER = re.compile(r"[A-Za-z][ ,]*$"), re.compile(r"[ ,]*[A-Za-z]")

Ordered = TypeVar("Ordered")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_FROM_THE_RIGHT.search(text))


def runs_from_right(text: str, page: bool) -> bool:
    """By two out of three: its first word, most of its words, and the `page`.

    The first word alone would turn an Arabic question that opens with an English word. A direction
    mark at the start settles it. What is isolated has no say, unless there is nothing else at all.
    """
    if not (page or has_right_to_left(text)):
        return False
    if text[:1] in ("\u200e", "\u200f"):
        return text[0] == "\u200f"
    outside, removed = text, 1
    while removed:
        outside, removed = _ISOLATE.subn("\ufffc", outside)
    if outside.strip() == "\ufffc" and (inner := text.strip()) != "\ufffc":
        return inner[0] == FROM_RIGHT or (
            inner[0] != FROM_LEFT and runs_from_right(inner[1:], page)
        )
    words = [(word, found[0] == "R") for word in outside.split() if (found := directions_in(word))]
    # A lone letter, or ABC, is a name for something in a sentence of either kind.
    ways = [way for word, way in words if way or not (word.isupper() or _is_one_letter(word))]
    if words and not ways and outside == text:
        return False
    if not ways:
        return page
    most = 2 * sum(ways) > len(ways) if 2 * sum(ways) != len(ways) else ways[0]
    return ways[0] + most + page >= 2


def _is_one_letter(word: str) -> bool:
    return sum(map(str.isalpha, word)) == 1 and word.isascii()


def levels_of(text: str, page: bool) -> tuple[list[int], bool]:
    """Each character's level, which is odd if it runs from the right, and whether the whole does.

    Bubbles follow one another as the page runs, whatever is written among them.
    """
    from_right = page if BUBBLE in text else runs_from_right(text, page)
    if BUBBLE not in text and BLANK not in text:
        return _levels(text, from_right) if text else [], from_right
    levels = [int(from_right)] * len(text)
    for found in _BETWEEN_WIDGETS.finditer(text):
        own = _levels(found[0], runs_from_right(found[0], from_right))
        levels[found.start() : found.end()] = [level + 2 for level in own]
    return levels, from_right


def isolating(text: str, page: bool) -> tuple[str, str]:
    """The controls to put around this text, so that it keeps its direction within other text."""
    return FROM_RIGHT if runs_from_right(text, page) else FROM_LEFT, END_ISOLATE


def _levels(text: str, from_right: bool) -> list[int]:
    if not (from_right or has_right_to_left(text)):
        return [0] * len(text)
    import bidi

    from sprtprint.typeset.text.expressions import expressions_in

    # Each expression is shown to the algorithm as one Latin word, isolated unless among others.
    shown, opened = list(text), set()
    for start, end in expressions_in(text):
        shown[start:end] = "x" * (end - start)
        if not (_LATIN_BEFORE.search(text, 0, start) or _LATIN_AFTER.match(text, end)):
            shown[start] = FROM_LEFT + shown[start]
            shown[end - 1] += END_ISOLATE
            opened.add(start)
    # python-bidi gives levels only in this form, one for each byte of UTF-8.
    report = bidi.get_display("".join(shown), base_dir="R" if from_right else "L", debug=True)
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    starts = accumulate((len(each.encode()) for each in shown[:-1]), initial=0)
    control = len(FROM_LEFT.encode())
    return [int(by_byte[start + control * (at in opened)]) for at, start in enumerate(starts)]


def left_to_right(parts: Sequence[Ordered], levels: Sequence[int]) -> list[Ordered]:
    """The parts of a line as the eye meets them, by rule L2."""
    order = list(range(len(parts)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, [each >= level for each in levels].__getitem__)
        order = [at for turned, each in stretches for at in list(each)[:: -1 if turned else 1]]
    return [parts[at] for at in order]
