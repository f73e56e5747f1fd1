"""Gather every message into template.pot, and bring each language's catalogue into step with it.

A message that is new, or whose English has changed, is left for a translator to fill in.
"""

import importlib
import io
import pkgutil
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment
from jinja2.ext import extract_from_ast

import sprtprint.messages
from sprtprint.app import wording
from sprtprint.errors import Fault
from sprtprint.languages.choosing import CATALOGUES
from sprtprint.languages.language import IN_A_LIST, without_formats
from sprtprint.languages.templating import catalogue_text
from sprtprint.resources import TEMPLATES
from sprtprint.wording import SEPARATORS, Phrase, Plural

TEMPLATE = CATALOGUES / "template.pot"
_APP_TEMPLATES = Path(wording.__file__).parent / "templates"
_HEADER = "# The words of sprtprint. docs/teachers/languages.md says how to correct them."


class Message(NamedTuple):
    """`place` tells a translator where it is shown."""

    text: str | Plural
    place: str
    context: str | None = None


def _name(entry: Enum | None) -> str:
    return f"{type(entry).__name__}.{entry.name}" if entry else ""


def _catalogues_of(base: type[Enum]) -> list[type[Enum]]:
    own = (
        kind for kind in base.__subclasses__() if kind.__module__.startswith("sprtprint.messages")
    )
    return sorted(own, key=lambda kind: kind.__name__)


def _from_the_library() -> Iterator[Message]:
    for module in pkgutil.iter_modules(sprtprint.messages.__path__, "sprtprint.messages."):
        importlib.import_module(module.name)
    for kind in _catalogues_of(Phrase):
        yield from (Message(entry.value, _name(entry)) for entry in kind)
    for kind in _catalogues_of(Fault):
        for entry in kind:
            yield Message(entry.cause, f"{_name(entry)}: the cause")
            yield Message(entry.fix, f"{_name(entry)}: what to do")


def _from_the_apps_terms() -> Iterator[Message]:
    for text in wording.CONTROLS.values():
        yield Message(text, "app: the name of a control, within a message")
    for entry, text in (*wording.TERMS.fixes.items(), *wording.TERMS.phrases.items()):
        yield Message(text, f"app: {_name(entry)}")


def _from_templates(folder: Path, face: str) -> Iterator[Message]:
    environment = Environment(extensions=["jinja2.ext.i18n"])
    environment.install_null_translations(newstyle=True)
    environment.policies["ext.i18n.trimmed"] = True
    for path in sorted(folder.iterdir()):
        tree = environment.parse(path.read_text("utf-8"))
        for _, function, found in extract_from_ast(tree, babel_style=False):
            texts = [catalogue_text(each) for each in found]
            context = texts.pop(0) if function == "pgettext" else None
            text = Plural(*texts) if function == "ngettext" else texts[0]
            yield Message(text, f"{face}: {path.stem}", context)


def every_message() -> Catalog:
    """The printed pages come first, as they matter most."""
    catalogue = Catalog(project="sprtprint", header_comment=_HEADER, fuzzy=False)
    for text, place, context in (
        *(Message(separator, "lists", IN_A_LIST) for separator in SEPARATORS),
        *_from_templates(TEMPLATES, "page"),
        *_from_templates(_APP_TEMPLATES, "app"),
        *_from_the_apps_terms(),
        *_from_the_library(),
    ):
        forms = tuple(map(without_formats, text if isinstance(text, Plural) else [text]))
        if forms[0]:
            name = forms if len(forms) > 1 else forms[0]
            catalogue.add(name, auto_comments=[place], context=context)
    for message in catalogue:
        message.flags.clear()  # "80% of" is no format of Python's.
        message.auto_comments = message.auto_comments[:3]
    return catalogue


def _save(catalogue: Catalog, path: Path) -> None:
    """Without dates or addresses, so that only a change of words changes the file."""
    write_po(data := io.BytesIO(), catalogue, width=0, ignore_obsolete=True)
    unwanted = (b'"Report-', b'"POT-', b'"PO-', b'"Last-', b'"Language-Team', b'"Generated-')
    lines = [line for line in data.getvalue().splitlines(True) if not line.startswith(unwanted)]
    path.write_bytes(b"".join(lines))


def main() -> None:
    _save(messages := every_message(), TEMPLATE)
    for path in sorted(CATALOGUES.glob("*.po")):
        catalogue = read_po(io.BytesIO(path.read_bytes()), path.stem)
        catalogue.update(messages, no_fuzzy_matching=True, keep_user_comments=False)
        catalogue.header_comment, catalogue.project, catalogue.fuzzy = _HEADER, "sprtprint", False
        for message in catalogue:
            message.flags.intersection_update({"fuzzy"})
        _save(catalogue, path)
        missing = sum(not (m.string and all(m.string)) for m in catalogue)
        print(f"{path.name}: {missing} of {len(catalogue)} still to translate")


if __name__ == "__main__":
    main()
