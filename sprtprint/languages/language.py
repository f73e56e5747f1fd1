"""One language. English needs no catalogue, and loads no locale data."""

import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any

from sprtprint.wording import SEPARATORS, Plural, reworded

if TYPE_CHECKING:
    from babel import Locale

IN_A_LIST = "between the items of a list"
_FORMAT = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}")


@dataclass(frozen=True)
class Catalogue:
    """`entries` has the plural forms of each (context, English text)."""

    entries: Mapping[tuple[str, str], Sequence[str]]
    form_for: Callable[[int], int]

    def lookup(self, context: str, text: str, count: object) -> str:
        forms = self.entries.get((context, text), ("",))
        if len(forms) == 1 or not isinstance(count, Real):
            return forms[-1]
        return forms[min(self.form_for(round(abs(float(count)))), len(forms) - 1)]


@dataclass(frozen=True)
class Language:
    """`code` may name a region, as in pt_BR. The first of the `catalogues` with an entry has it."""

    code: str = "en"
    catalogues: tuple[Catalogue, ...] = field(default=(), compare=False, repr=False)

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse("en_GB" if self.code == "en" else self.code)

    @property
    def is_english(self) -> bool:
        return self.is_kind_of("en")

    def is_kind_of(self, code: str) -> bool:
        """Whether the two differ in no more than their region."""
        return self.code.partition("_")[0] == code.partition("_")[0]

    @property
    def tag(self) -> str:
        """As browsers spell it."""
        return self.code.replace("_", "-")

    @property
    def name(self) -> str:
        """In the language itself."""
        name = self._locale.language_name or self.code
        return name[:1].upper() + name[1:]

    @cached_property
    def right_to_left(self) -> bool:
        return not self.is_english and self._locale.text_direction == "rtl"

    def translation(self, text: str | Plural, count: object = 1, context: str = "") -> str:
        """With its gaps still to be filled."""
        message = without_formats(text.one if isinstance(text, Plural) else text)
        for catalogue in self.catalogues:
            if found := catalogue.lookup(context, message, count):
                return found
        return text.pick(count) if isinstance(text, Plural) else text

    def fill(self, text: str | Plural, values: Mapping[str, object]) -> str:
        if isinstance(text, str) and text in SEPARATORS:
            return self.translation(text, context=IN_A_LIST)
        styles = formats_in(" ".join(text) if isinstance(text, Plural) else text)
        shown = {name: self._shown(value, styles.get(name, "")) for name, value in values.items()}
        return without_formats(self.translation(text, values.get("count"))).format_map(shown)

    def said(self, text: object) -> object:
        """Any of the library's text in this language. Everything else is left as it is."""
        return reworded(text, self.fill) if self.catalogues else text

    def _shown(self, value: Any, style: str) -> str:
        if isinstance(value, str):
            return self.isolated(value)
        if style.endswith("%"):
            return self._with_percent_sign(self.number(100 * value, style[:-1] + "f"))
        if isinstance(value, date):
            return self.day(value)
        return self.number(value, style) if isinstance(value, int | float) else format(value, style)

    def isolated(self, text: str) -> str:
        """A name or a title, which must not turn the sentence that it stands in."""
        against = "L" if self.right_to_left else "R"
        if (self.right_to_left or not text.isascii()) and against in directions_in(text):
            return "\u2068" + text + "\u2069"
        return text

    def number(self, value: float, style: str = ".2f") -> str:
        """In one of Python's styles, with a true minus sign and the digits 0 to 9."""
        text = re.sub(r"^-(?=[0.]*$)", "", format(value, style)).replace("-", "−")
        if self.is_english:
            return text
        from babel import numbers

        if style == ",":
            return numbers.format_decimal(value, locale=self._locale)
        return text.replace(".", numbers.get_decimal_symbol(self._locale))

    def percent(self, share: float, decimals: int | None = None) -> str:
        """With `decimals`, a measured share, never rounded to nothing or to everything."""
        if decimals is None:
            return self._with_percent_sign(self.number(round(100 * share, 2), "g"))
        least = 10.0**-decimals
        if 0 < 100 * share < least / 2:
            return "<" + self._with_percent_sign(self.number(least, "g"))
        if 0 < 100 * (1 - share) < least / 2 and share < 1 - 1e-12:
            return ">" + self._with_percent_sign(self.number(100 - least, "g"))
        return self._with_percent_sign(self.number(100 * share, f".{decimals}f"))

    def _with_percent_sign(self, number: str) -> str:
        if self.is_english:
            return f"{number}%"
        pattern = self._locale.percent_formats[None]
        return f"{pattern.prefix[0]}{number}{pattern.suffix[0]}"

    def day(self, day: date) -> str:
        return _long_date(day, self._locale)


@lru_cache(maxsize=1024)
def _long_date(day: date, locale: "Locale") -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale)


ENGLISH = Language()


def formats_in(text: str) -> dict[str, str]:
    """The name of each gap, and how a number is written in it."""
    return {name: style or "" for _, name, style, _ in string.Formatter().parse(text) if name}


def without_formats(text: str) -> str:
    """As a catalogue has it: how a number is written is no business of the translator's."""
    return _FORMAT.sub(lambda found: f"{{{found[1]}}}" if found[1] else found[0], text)


def directions_in(text: str) -> str:
    """An L for each letter that is written from left to right, and an R for each that is not."""
    kinds = {"L": "L", "R": "R", "AL": "R"}
    return "".join(kinds.get(unicodedata.bidirectional(each), "") for each in text)


def is_right_to_left(texts: Iterable[str]) -> bool:
    """Whether most of the letters are."""
    letters = "".join(texts)
    directions = "" if letters.isascii() else directions_in(letters)
    return 2 * directions.count("R") > len(directions)
