"""Which languages there are, and which is meant by a code, a name or the computer's settings."""

import locale
import os
import re
import sys
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sprtprint.languages.language import Language
from sprtprint.messages.languages import LanguageFault
from sprtprint.wording import Field, joined

if TYPE_CHECKING:
    from babel import Locale

CATALOGUES = Path(__file__).parent / "catalogues"
# Known without Babel, which takes a while to load.
_USUAL_ENGLISH = ("en", "en_AU", "en_CA", "en_GB", "en_IE", "en_IN", "en_NZ", "en_US", "en_ZA")
_ALSO_CALLED = {"zh": ("Mandarin", "汉语", "普通话"), "es": ("Castellano",), "hi": ("हिंदी",)}


class Languages:
    """The built-in catalogues, behind any of a school's `own`, by file name."""

    def __init__(self, own: Mapping[str, bytes]) -> None:
        self._own = {name.replace("-", "_"): data for name, data in own.items()}
        self._found: dict[str, Language | None] = {}

    @cached_property
    def codes(self) -> list[str]:
        files = {*self._own, *(path.name for path in CATALOGUES.glob("*.po"))}
        return ["en", *sorted({name.removesuffix(".po") for name in files} - {"en"})]

    def asked_for(self, text: str) -> Language:
        if found := self.find(text):
            return found
        raise LanguageFault.UNKNOWN.refusal(Field("language"), text=text, codes=joined(self.codes))

    def find(self, text: str) -> Language | None:
        """By a code such as pt-BR, or by its name in any of the languages."""
        if text not in self._found:
            self._found[text] = self._by_code(text) or self._by_name(text)
        return self._found[text]

    def _by_code(self, text: str) -> Language | None:
        code = text.strip().replace("-", "_")
        if code in _USUAL_ENGLISH and not self._own:
            return Language(code)
        from babel import Locale, UnknownLocaleError, parse_locale

        try:
            base = parse_locale(code)[0]
            with suppress(UnknownLocaleError):
                return self._for_locale(Locale.parse(code))
            return self._for_locale(Locale.parse(base))
        except (ValueError, UnknownLocaleError):
            return None

    def _for_locale(self, wanted: "Locale") -> Language | None:
        from babel.core import get_global

        from sprtprint.languages.catalogue import read_catalogue

        base = wanted.language
        code = f"{base}_{wanted.territory}" if wanted.territory else base
        # Simplified Chinese will not do for those who read Traditional.
        usual = f"_{wanted.script}_" in get_global("likely_subtags").get(base, "")
        names = dict.fromkeys(
            f"{each}.po" for each in (code, base)[: 1 + (usual or not wanted.script)]
        )
        files = [(name, self._own[name]) for name in names if name in self._own]
        files += [(n, (CATALOGUES / n).read_bytes()) for n in names if (CATALOGUES / n).is_file()]
        if not files and base != "en":
            return None
        return Language(code, tuple(read_catalogue(*each) for each in files))

    def _by_name(self, text: str) -> Language | None:
        from babel import Locale, localedata

        typed = _spelling(re.split(r"[(,]", text)[0])
        locales = [Locale.parse(code) for code in self.codes if localedata.exists(code)]
        for each in locales:
            names = [other.languages.get(each.language, "") for other in locales]
            if typed and typed in map(_spelling, [*names, *_ALSO_CALLED.get(each.language, ())]):
                return self._for_locale(each)
        return None


def _spelling(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().strip())
    return "".join(each for each in letters if not unicodedata.combining(each))


def local_code() -> str:
    """The language of the user's computer, as in pt_BR."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    if not setting and sys.platform == "win32":
        import ctypes

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    # As in gettext, LANGUAGE comes first unless the locale is the plain one.
    if (code := re.split("[.@]", setting)[0]) in ("", "C", "POSIX"):
        return "en"
    return os.environ.get("LANGUAGE", "").split(":")[0] or code
