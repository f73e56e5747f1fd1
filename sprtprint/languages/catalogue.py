"""A gettext .po file, which is read as it stands so that a teacher can correct it."""

import gettext
import io
import re
from collections.abc import Sequence
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError, read_po

from sprtprint.errors import raise_any
from sprtprint.languages.language import Catalogue, formats_in
from sprtprint.languages.templating import TAG
from sprtprint.messages.languages import LanguageFault


@lru_cache(maxsize=32)
def read_catalogue(name: str, data: bytes) -> Catalogue:
    """Entries that are empty, or marked as needing work, are left out."""
    try:
        locale = Locale.parse(name.removesuffix(".po"))
    except (ValueError, UnknownLocaleError):
        raise LanguageFault.NOT_A_CODE.refusal(name) from None
    try:
        catalogue = read_po(io.StringIO(data.decode("utf-8-sig")), locale, abort_invalid=True)
        form_for = gettext.c2py(catalogue.plural_expr)
    except (ValueError, PoFileError):
        raise LanguageFault.DAMAGED.refusal(name) from None
    entries, problems = {}, []
    for message in catalogue:
        english, forms = _forms(message.id), _forms(message.string or "")
        if message.id and all(forms) and not message.fuzzy:
            entries[message.context or "", english[0]] = forms
            if not all(keeps_gaps(english, form) for form in forms):
                problems.append(LanguageFault.OTHER_GAPS.at(name, text=english[0]))
    raise_any(problems)
    return Catalogue(entries, form_for)


def _forms(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def keeps_gaps(english: Sequence[str], translation: str) -> bool:
    """A plural form may say its count in words."""
    try:
        gaps = formats_in(translation)
    except ValueError:
        return False
    wanted = [set(formats_in(each)) for each in english]
    needed = set.intersection(*wanted) - ({"count"} if len(english) > 1 else set())
    if any(gaps.values()) or re.search(r"\{(\w*!\w)?\}", re.sub(r"\{\{|\}\}", "", translation)):
        return False
    tags = TAG.findall(translation)
    has_tags = any(sorted(tags) == sorted(TAG.findall(each)) for each in english)
    return needed <= gaps.keys() <= set.union(*wanted) and has_tags and _is_nested(tags)


def _is_nested(tags: Sequence[str]) -> bool:
    text, removed = "".join(tags), 1
    while removed:
        text, removed = re.subn(r"<(\w+)></\1>", "", re.sub(r"<(br|pages?)/?>", "", text))
    return not text
