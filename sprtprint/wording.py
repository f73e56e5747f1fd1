"""Text that remembers which message it is, so that a face can word it again in its own terms."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import NamedTuple

# Between the items of a list. Each language has its own.
SEPARATORS = (", ", "; ")


class Plural(NamedTuple):
    """Two wordings, of which the value named `count` picks one."""

    one: str
    other: str

    def pick(self, count: object) -> str:
        return self.one if count == 1 else self.other


class Field(str):
    """The name of an option, as the Python API spells it."""


class Words(str):
    """English text, with the catalogue entry and the values that it was made from.

    Of a problem's two texts, which share an entry, the second `is_fix`.
    """

    message: Enum | None
    template: str | Plural
    values: Mapping[str, object]
    is_fix: bool


def in_english(template: str | Plural, values: Mapping[str, object]) -> str:
    text = template.pick(values["count"]) if isinstance(template, Plural) else template
    return text.format_map(values)


def words(
    message: Enum | None,
    template: str | Plural,
    values: Mapping[str, object],
    *,
    is_fix: bool = False,
) -> Words:
    text = Words(in_english(template, values))
    text.message, text.template, text.values, text.is_fix = message, template, values, is_fix
    return text


def joined(parts: Iterable[object], separator: str = ", ") -> Words:
    """Like `str.join`, but each part still knows its message."""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    template = "{between}".join(f"{{{name}}}" for name in values)
    return words(None, template, {**values, "between": words(None, separator, {})})


class Phrase(Enum):
    """The base of a catalogue of notes, places and names. Calling an entry fills it in."""

    def __call__(self, **values: object) -> Words:
        return words(self, self.value, values)


class Terms(NamedTuple):
    """How one face of the program names options, and words some fixes and phrases its own way."""

    field_name: Callable[[str], str] = str
    fixes: Mapping[Enum | None, str] = {}
    phrases: Mapping[Enum | None, str] = {}


_AS_WRITTEN = Terms()


def reworded(
    text: object,
    fill: Callable[[str | Plural, Mapping[str, object]], str] = in_english,
    terms: Terms = _AS_WRITTEN,
) -> object:
    """Any of the library's text, or a value within it, in a face's own terms and language."""
    if isinstance(text, Field):
        return terms.field_name(text)
    if not isinstance(text, Words):
        return text
    values = {name: reworded(value, fill, terms) for name, value in text.values.items()}
    own = terms.fixes if text.is_fix else terms.phrases
    return fill(own.get(text.message, text.template), values)
