"""Whether a written answer is right, wrong, or for the teacher to judge."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sprtprint.content import LETTERS
from sprtprint.content.quantities import quantity

_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
# After a number these only name what is counted. Others, as in 3 million or 2π, may scale it.
_PLAIN_UNIT = re.compile(r"[$£€¥%°]|°[CF]|[kcm]?(?:m|g|[lL]|s|J|N|W|V|A)\^?[23²³]?|h|min|in|ft|lb")


@lru_cache(maxsize=4096)
def as_typed(text: str) -> str:
    """Text without the differences that a keyboard cannot show."""
    text = unicodedata.normalize("NFC", text).translate(str.maketrans("−–’", "--'"))
    if len(text) > 2 and text[0] == text[-1] == "$":
        text = _LATEX_FRACTION.sub(r" \1/\2", text[1:-1]).replace("- ", "-")
    return " ".join(text.split())


def letters_in(text: str) -> list[int]:
    """The places that "B", "AC", "a, c" or "A and C" name. Empty for any other text."""
    if len(text) == 1 and (place := LETTERS.find(text.upper())) >= 0:
        return [place]
    letters = re.sub(r"\band\b|[\s,;&+]", "", text.lower()).upper()
    distinct = len(set(letters)) == len(letters) and set(letters) <= set(LETTERS)
    return sorted(map(LETTERS.index, letters)) if distinct else []


def judge(typed: str, accepted: Iterable[str]) -> bool | None:
    """True for right, False for wrong, and None where only the teacher can say."""
    verdicts = {_against(as_typed(typed), as_typed(key)) for key in accepted}
    return True if True in verdicts else False if verdicts == {False} else None


def _against(typed: str, key: str) -> bool | None:
    if typed == key:
        return True
    given, wanted = quantity(typed), quantity(key)
    if given is None or wanted is None or given.margin:
        return None
    if given.unit != wanted.unit and (
        given.unit or not (wanted.margin or _PLAIN_UNIT.fullmatch(wanted.unit))
    ):
        return None
    values = [*wanted.readings, *(value / 100 for value in wanted.readings if wanted.unit == "%")]
    values += wanted.as_thousands
    if all(abs(a - b) > wanted.margin for a in given.readings + given.as_thousands for b in values):
        return False
    # An equal value in another form may be just what the question was testing.
    same_form = given.unit == wanted.unit and not (given.is_fraction or wanted.is_fraction)
    sure = all(abs(a - b) <= wanted.margin for a in given.readings for b in wanted.readings)
    return True if sure and (same_form or wanted.margin) else None
