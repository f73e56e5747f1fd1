"""Text that remembers which message it is, so that a face can word it again in its own terms."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import NamedTuple


class Plural(NamedTuple):
    """Two wordings, of which the value named `count` picks one."""

    one: str
    other: str


class Field(str):
    """The name of an option, as the Python API spells it."""


class Words(str):
    """English text, with the catalogue entry and the values that it was made from.

    Of a problem's two texts, which share an entry, the second `is_fix`.
    """

    message: Enum | None
    template: str
    values: Mapping[str, object]
    is_fix: bool


def words(
    message: Enum | None,
    template: str | Plural,
    values: Mapping[str, object],
    *,
    is_fix: bool = False,
) -> Words:
    if isinstance(template, Plural):
        template = template.one if values["count"] == 1 else template.other
    text = Words(template.format_map(values))
    text.message, text.template, text.values, text.is_fix = message, template, values, is_fix
    return text


def joined(parts: Iterable[object], separator: str = ", ") -> Words:
    """Like `str.join`, but each part still knows its message."""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    return words(None, separator.join(f"{{{name}}}" for name in values), values)


class Phrase(Enum):
    """The base of a catalogue of notes, places and names. Calling an entry fills it in."""

    def __call__(self, **values: object) -> Words:
        return words(self, self.value, values)


def reworded(
    text: object,
    field_name: Callable[[str], str],
    fixes: Mapping[Enum | None, str],
    phrases: Mapping[Enum | None, str],
) -> object:
    """Any of the library's text, or a value within it, in a face's own terms."""
    if isinstance(text, Field):
        return field_name(text)
    if not isinstance(text, Words):
        return text
    values = {name: reworded(v, field_name, fixes, phrases) for name, v in text.values.items()}
    return (fixes if text.is_fix else phrases).get(text.message, text.template).format_map(values)
