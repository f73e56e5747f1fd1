"""Templates: from Jinja to an XML tree whose elements know their file and line."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from sprtprint.content import Node
from sprtprint.errors import ContentError, InputError, refusal
from sprtprint.resources import TEMPLATES

_PLACE = "_at"
_FIX = "Mend the template, or delete it to use the built-in one."

Value = TypeVar("Value")


class _Places(Extension):
    """Writes each tag's file and line into the tag."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                text = "\n".join(
                    re.sub(r"<(\w+)", rf'<\1 {_PLACE}="{stream.name}, line {number}"', line)
                    for number, line in enumerate(token.value.split("\n"), start=token.lineno)
                )
                token = Token(token.lineno, token.type, text)
            yield token


def broken(element: Element, cause: str, fix: str = _FIX) -> InputError:
    return refusal(f"Template {element.get(_PLACE, '')}", cause, fix)


def unprintable(element: Element, error: ContentError) -> InputError:
    """Users' text is checked before layout, so a character that fails in it is the template's."""
    return broken(element, error.cause, error.fix)


def attribute(element: Element, name: str, parse: Callable[[str], Value], default: Value) -> Value:
    """An attribute's value, or the default if it is absent or empty."""
    if not (text := element.get(name)):
        return default
    try:
        return parse(text)
    except (ValueError, KeyError, IndexError):
        raise broken(element, f"“{text}” is not a value for {name}.") from None


def number(element: Element, name: str, default: float = 0) -> float:
    return attribute(element, name, float, default)


def flag(element: Element, name: str) -> bool:
    return element.get(name, "").lower() not in ("", "no", "false", "none", "0")


@dataclass(frozen=True)
class Tree:
    """A rendered template, and the objects that its `ref` attributes stand for."""

    root: Element
    references: list[object]


class Templates:
    """The built-in templates, behind any of the same name in a school's folder."""

    def __init__(self, folder: Path | None = None) -> None:
        if folder and not folder.is_dir():
            fix = f"Make it with: sprtprint templates {folder}"
            raise refusal(f"--templates {folder}", "There is no such folder.", fix)
        self._folders = [path.resolve() for path in (folder, TEMPLATES) if path]
        self._references: list[object] = []
        # Templates may be passed between schools, and must not be able to run programs.
        self._environment = (SandboxedEnvironment if folder else jinja2.Environment)(
            loader=jinja2.FileSystemLoader(self._folders, encoding="utf-8-sig"),
            autoescape=True,
            optimized=False,  # Folding constants costs more at start-up than it ever saves.
            undefined=jinja2.StrictUndefined,
            extensions=[_Places],
            finalize=self._finalize,
        )
        self._environment.filters.update(percent=_percent, ref=self._reference, xy=_points)

    def words(self, name: str) -> list[str]:
        """The lines of a template that is only a list."""
        return [line.strip() for line in self._text(name, {}).splitlines() if line.strip()]

    def tree(self, name: str, values: Mapping[str, object]) -> Tree:
        self._references = []
        text = self._text(name, values)
        try:
            return Tree(ElementTree.fromstring(text), self._references)
        except ElementTree.ParseError as error:
            line, column = error.position
            rows = text.split("\n")
            before = "\n".join([*rows[: line - 1], rows[line - 1][:column]])
            place = [name, *re.findall(f'{_PLACE}="([^"]*)"', before)][-1]
            cause = f"The XML at or just after this line is not valid ({str(error).split(':')[0]})."
            raise refusal(f"Template {place}", cause, _FIX) from None

    def _text(self, name: str, values: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except jinja2.TemplateSyntaxError as error:
            place, cause = f"{error.name}, line {error.lineno}", str(error.message)
        except Exception as error:  # A template can fail in any way that an expression can.
            frames = [
                f"{Path(frame.filename).name}, line {frame.lineno}"
                for frame in traceback.extract_tb(error.__traceback__)
                if Path(frame.filename).parent in self._folders
            ]
            place, cause = frames[-1] if frames else name, str(error)
        raise refusal(f"Template {place}", f"{cause.rstrip('.')}.", _FIX)

    def _reference(self, value: object) -> int:
        self._references.append(value)
        return len(self._references) - 1

    def _finalize(self, value: object) -> object:
        # Rich text goes round the XML, so nothing that a teacher types can act as markup.
        if isinstance(value, tuple) and all(isinstance(block, Node) for block in value):
            return Markup(f'<rich ref="{self._reference(value)}"/>')
        return value


def _percent(share: float, decimals: int | None = None) -> str:
    """With `decimals`, a measured share, never rounded to nothing or to everything."""
    if decimals is None:
        return f"{round(100 * share, 2):g}%"
    least = 10.0**-decimals
    if 0 < 100 * share < least / 2:
        return f"<{least:g}%"
    if 0 < 100 * (1 - share) < least / 2 and share < 1 - 1e-12:
        return f">{100 - least:g}%"
    return f"{100 * share:.{decimals}f}%"


def _points(points: Iterable[Iterable[float]]) -> str:
    return " ".join(",".join(f"{value:.5g}" for value in point) for point in points)
