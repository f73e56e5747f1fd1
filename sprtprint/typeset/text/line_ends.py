"""Where a line may end: by Unicode's annex 14, but never within a number or a Korean word."""

import re
from itertools import accumulate

from sprtprint.typeset.text.numbers import SPACED_NUMBER

# Stands in a paragraph's text for a picture.
PICTURE = "\ufffc"

# The annex's rules for spaces, hyphens and pictures, which are all that plain text needs.
_PLAIN = re.compile(
    r" (?<![(\[{«¿¡] )(?![ !?)\]},;:/»]|\.(?!\d))"
    r"|(?<=[^\W_])[-‐–—](?=[^\W\d_])"
    rf"|[^ ](?={PICTURE})|{PICTURE}(?![ !?)\]}},;:/.])"
)
_KEPT_WHOLE = re.compile(rf"{SPACED_NUMBER}|\d–\d|\w/\w|\b\w*[\uac00-\ud7a3]\w*")
_SPACED_NUMBER = re.compile(SPACED_NUMBER)


def plain_line_ends(text: str) -> set[int]:
    """Each place before which a line may end, in text that has spaces between its words."""
    return _without({found.end() for found in _PLAIN.finditer(text)}, _SPACED_NUMBER, text)


def line_ends(text: str) -> set[int]:
    """The same for any script. Thai, Lao, Khmer and Burmese take a dictionary."""
    from icu4py.breakers import LineBreaker

    # Strictly, so that no Japanese line starts with a small kana. ICU's own offsets are in UTF-16.
    ends = set(accumulate(map(len, LineBreaker(text, "en@lb=strict"))))
    return _without(ends, _KEPT_WHOLE, text)


def _without(ends: set[int], whole: re.Pattern[str], text: str) -> set[int]:
    for found in whole.finditer(text):
        ends.difference_update(range(found.start() + 1, found.end()))
    return ends
