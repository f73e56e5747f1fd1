"""A written answer or key as a number, with any margin and unit."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from sprtprint.content.answers import ANY_NUMBER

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
_ONE_POINT = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")


@dataclass(frozen=True)
class Quantity:
    """`readings` has two values where a comma may part the thousands or the decimals.

    `as_thousands` has the value that 1.500 has in much of the world: possible, but never assumed.
    """

    readings: tuple[Fraction, ...]
    margin: Fraction = Fraction()
    unit: str = ""
    is_fraction: bool = False
    as_thousands: tuple[Fraction, ...] = ()


@lru_cache(maxsize=4096)
def quantity(text: str) -> Quantity | None:
    text = text.replace("−", "-")
    if span := _RANGE.fullmatch(text):
        ends = [reading for end in span.groups() for reading in _readings(end)[:1]]
        return (
            Quantity((sum(ends, Fraction()) / 2,), abs(ends[1] - ends[0]) / 2)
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
    dotted = (readings[0] * 1000,) if _ONE_POINT.fullmatch(found["value"] or "") else ()
    return Quantity(readings, abs(margins[0]), unit, bool(found["top"]), dotted)


def _readings(text: str) -> tuple[Fraction, ...]:
    """The value with a decimal point or comma, and the value with groups of thousands."""
    spellings = [text.replace(",", ".")]
    if (grouped := _GROUPED.fullmatch(text)) and (
        grouped[1] != "." or text.count(".") > 1 or "," in text
    ):
        spellings.append(text.replace(grouped[1], "").replace(",", "."))
    return tuple(Fraction(each) for each in spellings if each.count(".") < 2 and " " not in each)
