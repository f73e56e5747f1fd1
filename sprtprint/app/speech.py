"""The language that the app speaks and prints in, which its folder remembers."""

import os
from dataclasses import dataclass
from pathlib import Path

import msgspec
from babel import localedata

from sprtprint import api
from sprtprint.app.wording import TERMS
from sprtprint.folder.names import APP_SETTINGS, TEMPLATES
from sprtprint.folder.saving import replace_all
from sprtprint.folder.shelf import safe_name
from sprtprint.folder.writing import exclusive, explained
from sprtprint.languages.choosing import Languages
from sprtprint.languages.language import Language
from sprtprint.wording import reworded


class _Settings(msgspec.Struct):
    language: str | None = None


@dataclass(frozen=True)
class Speech:
    """Until a language is picked, `printing` names none, so that a class keeps its papers' own."""

    root: Path
    printing: "api.PrintOptions"
    language: Language

    def worded(self, text: object) -> str:
        """In the app's own terms. Files are named from its folder down."""
        terms = TERMS._replace(field_name=lambda n: self.language.translation(TERMS.field_name(n)))
        return str(reworded(text, self.language.fill, terms)).replace(f"{self.root}{os.sep}", "")

    def file_name(self, text: str) -> str:
        return safe_name(self.worded(text))

    @property
    def offered(self) -> list[Language]:
        """Any new catalogue too. None is read until it is picked."""
        codes = Languages({path.name: b"" for path in (self.root / TEMPLATES).glob("*.po")}).codes
        found = (Language(code) for code in codes if localedata.exists(code))
        return [self.language if self.language.is_kind_of(each.code) else each for each in found]


def speech_in(root: Path, code: str | None, *, own_templates: bool = True) -> Speech:
    folder = root / TEMPLATES
    own = folder if own_templates and folder.is_dir() else None
    printing = api.PrintOptions(templates=own, cache_templates=True, language=code)
    return Speech(root, printing, printing.languages.asked_for(printing.layout().language))


def language_picked(root: Path) -> str | None:
    try:
        return msgspec.json.decode((root / APP_SETTINGS).read_bytes(), type=_Settings).language
    except (OSError, msgspec.MsgspecError):
        return None  # It is only a convenience.


def save_language(root: Path, code: str) -> None:
    with explained(root), exclusive():
        replace_all({root / APP_SETTINGS: msgspec.json.encode(_Settings(code))})
