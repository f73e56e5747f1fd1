"""Mathematics that was typed as text. It runs from the left, even within Arabic or Hebrew.

Unicode's algorithm alone would set 7 − 3 = 4 as 4 = 3 − 7, and −5 as 5−. Sums in the Arabic digits
٠ to ٩, or with Arabic letters for unknowns, are left to it: they do run from the right.
"""

import re
from collections.abc import Iterator

from sprtprint.typeset.text.numbers import FORMULA, FORMULA_GAP, SPACED_NUMBER

_SPACE = "[ \u00a0\u2009\u202f]"
_FIGURE = f"0-9۰-۹¼-¾⅐-⅞{FORMULA}"
_SYMBOL = f"{_FIGURE}{FORMULA_GAP}A-Za-zΑ-ωµ²³¹⁰-₟\u0300-\u036f\u20d0-\u20ff𝐀-𝟿°′″∞√∛∠△□☐◻_"
_OPERATORS = r"\-−+±×÷*/⁄⋅^=≠≈≡<>≤≥∈∉⊂⊆∪∩∥⊥"
# A hyphen after a letter is no sign: Hebrew joins its prefixes to numbers with one.
_SIGN = r"(?:(?<![^\W\d_])[-−+±]|(?<![\w)])–(?=\d))"
_UNIT = r"(?:[mck]?[mglL]|s|min|h|°[CF]|k?[NJWV]|Hz)(?![A-Za-z])"
_ATOM = (
    rf"(?:{SPACED_NUMBER}|[{_SYMBOL}]|(?<=\d)[.,:٫٬](?=\d)|(?<![\w.])\.(?=\d)"
    rf"|[$€£¥₹](?=\d)|(?<=\d)%(?={_SPACE}*[{_OPERATORS}])|(?<=\d){_SPACE}(?={_UNIT}))"
)


def _term(inside: str) -> str:
    """A number, a name, or brackets around more mathematics, as in 2(x + 1) and (3, −4)."""
    held = rf"(?:[{_SYMBOL}{_OPERATORS}.,;:%!]|{_SPACE}{inside})++"
    return rf"(?:{_ATOM}|[(\[{{]{held}[)\]}}]|\|{held}\|)"


_OPERAND = rf"{_SIGN}?{_term('|' + _term('|' + _term('')))}++"
_OPERATOR = (
    rf"(?:{_SPACE}*+[{_OPERATORS}]++{_SPACE}*+"
    rf"|(?<=[{_FIGURE})]){_SPACE}[–:·]{_SPACE}(?=[{_FIGURE}(]))"
)
_EXPRESSION = re.compile(
    rf"{_OPERAND}(?:{_OPERATOR}(?:{_OPERAND}|[?؟…]|\.{{3,}}))*+(?:(?<=\d)%|{_SPACE}*=)?"
)
# Unicode's algorithm sets these rightly, with the words or the signs around them.
_ORDINARY = re.compile(rf"[$€£¥₹]?[\d.,:٫٬]+%?|(?:[^\W\d]|[-/()\[\],.;:!]|{_SPACE})+")
_UNKNOWN = r"(?<![^\W\d])[سصعأبجدلن](?![^\W\d²³])"
_UNKNOWN_BEFORE = re.compile(rf"{_UNKNOWN}[²³)]*{_OPERATOR}?$")
_UNKNOWN_AFTER = re.compile(rf"(?:{_OPERATOR}\(?|(?<==){_SPACE}*)?{_UNKNOWN}")
_NEAR = 12


def expressions_in(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends."""
    for found in _EXPRESSION.finditer(text):
        start, end = found.span()
        before = _UNKNOWN_BEFORE.search(text, max(start - _NEAR, 0), start)
        if not (_ORDINARY.fullmatch(found[0]) or before or _UNKNOWN_AFTER.match(text, end)):
            yield start, end
