"""Whether a written answer is right, wrong, or for the teacher to judge."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from sprtprint.content import ANY_NUMBER, LETTERS

_DECIMAL = r"[-+]?(?:\d[\d,. ]{0,40}\d|\d|[.,]\d{1,40})(?:e[-+]?\d{1,3})?"
_FRACTION = r"(?P<sign>-?)(?:(?P<whole>\d{1,20}) )?(?P<top>\d{1,20}) ?/ ?(?P<bottom>[1-9]\d{0,20})"
_QUANTITY = re.compile(
    rf"(?P<currency>[$£€¥]?) ?(?:{_FRACTION}|(?P<value>{_DECIMAL}))"
    rf"(?: ?(?:±|\+/?-) ?(?P<margin>{_DECIMAL}))? ?(?P<unit>[^\d\s.,][^\d]*?\d?)?",
    re.IGNORECASE,
)
_RANGE = re.compile(rf"{ANY_NUMBER}({_DECIMAL}) to ({_DECIMAL})")
# As in "45.2 kJ (± 0.5)" and "45.2 kJ ± 0.5 kJ".
_MARGIN_LAST = re.compile(
    rf"(?<=\d) ?((?:[^\d\s.,(±+][^\d(±+]{{0,20}}?\d?)?) ?\(?(?:±|\+/?-) ?({_DECIMAL})(?: ?\1)?\)?$"
)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
# After a number these only name what is counted. Others, as in 3 million or 2π, may scale it.
_PLAIN_UNIT = re.compile(r"[$£€¥%°]|°[CF]|[kcm]?(?:m|g|[lL]|s|J|N|W|V|A)\^?[23²³]?|h|min|in|ft|lb")


@dataclass(frozen=True)
class _Quantity:
    """`readings` has two values where a comma may part the thousands or the decimals."""

    readings: tuple[Fraction, ...]
    margin: Fraction = Fraction()
    unit: str = ""
    is_fraction: bool = False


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
    given, wanted = _quantity(typed), _quantity(key)
    if given is None or wanted is None or given.margin:
        return None
    if given.unit != wanted.unit and (
        given.unit or not (wanted.margin or _PLAIN_UNIT.fullmatch(wanted.unit))
    ):
        return None
    values = [*wanted.readings, *(value / 100 for value in wanted.readings if wanted.unit == "%")]
    matches = [abs(a - b) <= wanted.margin for a in given.readings for b in values]
    if not any(matches):
        return False
    # An equal value in another form may be just what the question was testing.
    same_form = given.unit == wanted.unit and not (given.is_fraction or wanted.is_fraction)
    sure = all(abs(a - b) <= wanted.margin for a in given.readings for b in wanted.readings)
    return True if sure and (same_form or wanted.margin) else None


@lru_cache(maxsize=4096)
def _quantity(text: str) -> _Quantity | None:
    if span := _RANGE.fullmatch(text):
        ends = [reading for end in span.groups() for reading in _readings(end)[:1]]
        return (
            _Quantity((sum(ends, Fraction()) / 2,), abs(ends[1] - ends[0]) / 2)
            if len(ends) == 2
            else None
        )
    if not (found := _QUANTITY.fullmatch(_MARGIN_LAST.sub(r" ± \2 \1", text).strip())):
        return None
    if found["top"]:
        size = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
        readings: tuple[Fraction, ...] = (-size if found["sign"] else size,)
    else:
        readings = _readings(found["value"])
    margins = _readings(found["margin"] or "0")
    unit = found["currency"] + (found["unit"] or "")
    # 45 ± 5% is a share of the value, or five points of a percentage.
    if not (readings and margins) or (margins[0] and unit == "%"):
        return None
    return _Quantity(readings, abs(margins[0]), unit, bool(found["top"]))


def _readings(text: str) -> tuple[Fraction, ...]:
    """The value with a decimal point or comma, and the value with groups of thousands."""
    spellings = [text.replace(",", ".")]
    if (grouped := _GROUPED.fullmatch(text)) and (
        grouped[1] != "." or text.count(".") > 1 or "," in text
    ):
        spellings.append(text.replace(grouped[1], "").replace(",", "."))
    return tuple(Fraction(each) for each in spellings if each.count(".") < 2 and " " not in each)
