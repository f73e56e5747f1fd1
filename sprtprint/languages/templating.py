"""Jinja's gettext and filters, in whichever language a page is being made."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from html import unescape
from pathlib import PurePath

from jinja2 import Environment, pass_eval_context
from jinja2.filters import sync_do_join
from jinja2.nodes import EvalContext
from markupsafe import Markup, escape

from sprtprint.languages.language import Language
from sprtprint.wording import SEPARATORS, Plural

TAG = re.compile(r"(</?(?:b|i|u|code|strong|kbd)>|<(?:br|pages?)/?>)")


@lru_cache(maxsize=4096)
def catalogue_text(text: str) -> str:
    """A template's message as catalogues have it, with {gaps} like the library's own."""
    text = unescape(text).replace("{", "{{").replace("}", "}}")
    return re.sub(r"%\((\w+)\)s|%%", lambda found: f"{{{found[1]}}}" if found[1] else "%", text)


def translate_with(
    environment: Environment, language: Callable[[], Language], said: Callable[[object], object]
) -> None:
    """`said` words the library's own text, wherever a template shows it."""

    def shown(value: object) -> object:
        text = str(value) if isinstance(value, PurePath) else said(value)
        return language().isolated(text) if isinstance(text, str) else text

    def message(context: str, text: str | Plural, count: object, values: dict[str, object]) -> str:
        found = _as_markup(language().translation(text, count, context))
        return found.format(**{name: shown(value) for name, value in values.items()})

    def gettext(text: str, /, **values: object) -> str:
        return message("", catalogue_text(text), 1, values)

    def pgettext(context: str, text: str, /, **values: object) -> str:
        return message(context, catalogue_text(text), 1, values)

    def ngettext(one: str, other: str, count: int, /, **values: object) -> str:
        return message("", Plural(catalogue_text(one), catalogue_text(other)), count, values)

    @pass_eval_context
    def join(context: EvalContext, items: Iterable[object], separator: str = "") -> str:
        between = language().fill(separator, {}) if separator in SEPARATORS else separator
        return sync_do_join(context, map(shown, items), between)

    environment.add_extension("jinja2.ext.i18n")
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    environment.globals.update(gettext=gettext, pgettext=pgettext, ngettext=ngettext)
    environment.globals.update(language=language, separator=lambda text: language().fill(text, {}))
    environment.filters.update(
        join=join,
        percent=lambda *given: language().percent(*given),
        number=lambda *given: language().number(*given),
        day=lambda day: language().day(day),
    )


@lru_cache(maxsize=4096)
def _as_markup(text: str) -> Markup:
    """All but the tags for emphasis is text, whatever a translator typed."""
    parts = TAG.split(text)
    return Markup("".join(part if at % 2 else escape(part) for at, part in enumerate(parts)))
