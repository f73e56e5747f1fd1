"""Templates: from Jinja to an XML tree whose elements know their file and line."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from types import CodeType
from typing import TypeVar
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import jinja2
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from sprtprint.content import Node
from sprtprint.errors import ContentError, Fault, InputError, raise_any
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.languages.templating import translate_with
from sprtprint.messages.templates import TemplateFault, TemplatePlace

# The first line of every template. It changes when a page is mended in a way that a school's
# older copy must not undo.
EDITION_LINE = "{# sprtprint templates, edition 2. Keep this line. #}"

_PLACE = "_at"
# Not those within sentences, which must reach gettext as they were written.
_BLOCK_TAG = re.compile(r"<(?!(?:b|i|u|code|br|pages?)\b)(\w+)")

Value = TypeVar("Value")


class _Places(Extension):
    """Writes each tag's file and line into the tag."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                text = "\n".join(
                    _BLOCK_TAG.sub(rf'<\1 {_PLACE}="{stream.name}:{number}"', line)
                    for number, line in enumerate(token.value.split("\n"), start=token.lineno)
                )
                token = Token(token.lineno, token.type, text)
            yield token


def _place(name: object, line: object) -> str:
    return TemplatePlace.LINE(name=name, line=line) if line else TemplatePlace.FILE(name=name)


def _place_of(mark: str) -> str:
    name, _, line = mark.partition(":")
    return _place(name, line)


def broken(element: Element, fault: Fault, **values: object) -> InputError:
    return fault.refusal(_place_of(element.get(_PLACE, "")), **values)


def unprintable(element: Element, error: ContentError) -> InputError:
    """Users' text is checked before layout, so a character that fails in it is the template's."""
    return InputError([error.at(_place_of(element.get(_PLACE, "")))])


def attribute(element: Element, name: str, parse: Callable[[str], Value], default: Value) -> Value:
    """An attribute's value, or the default if it is absent or empty."""
    if not (text := element.get(name)):
        return default
    try:
        return parse(text)
    except (ValueError, KeyError, IndexError):
        raise broken(element, TemplateFault.BAD_VALUE, text=text, name=name) from None


def number(element: Element, name: str, default: float = 0) -> float:
    return attribute(element, name, float, default)


def flag(element: Element, name: str) -> bool:
    return element.get(name, "").lower() not in ("", "no", "false", "none", "0")


@dataclass(frozen=True)
class Tree:
    """A rendered template, and the objects that its `ref` attributes stand for."""

    root: Element
    references: list[object]


def compiled_cache() -> jinja2.BytecodeCache | None:
    # Jinja notices a changed template, but not a change in the code that compiles it.
    stamp = sum(Path(module).stat().st_mtime_ns for module in (__file__, jinja2.__file__))
    try:
        return jinja2.FileSystemBytecodeCache(pattern=f"sprtprint-{stamp:x}-%s")
    except (OSError, RuntimeError):
        return None


class _InMemory(jinja2.BytecodeCache):
    def __init__(self) -> None:
        self._compiled: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


_IN_MEMORY = _InMemory()


class Templates:
    """The templates in a bundled folder, behind any of a school's `own` with the same name.

    The bundled ones are compiled once in a process or, if `cached`, into the temporary folder.
    """

    def __init__(self, bundled: Path, own: Mapping[str, bytes], *, cached: bool = False) -> None:
        raise_any(
            TemplateFault.OLD_EDITION.at(_place(name, 0))
            for name, data in own.items()
            if name.endswith(".xml") and EDITION_LINE.encode() not in data
        )
        self._bundled, self._own = bundled, own
        self._loaded: set[str] = set()
        self._references: list[object] = []
        # Templates may be passed between schools, and must not be able to run programs.
        self._environment = (SandboxedEnvironment if own else jinja2.Environment)(
            loader=jinja2.FunctionLoader(self._source),
            bytecode_cache=None if own else compiled_cache() if cached else _IN_MEMORY,
            autoescape=True,
            optimized=False,  # Folding constants costs more at start-up than it ever saves.
            undefined=jinja2.StrictUndefined,
            extensions=[_Places],
            finalize=self._finalize,
        )
        self._language = ENGLISH
        translate_with(
            self._environment, lambda: self._language, lambda text: self._language.said(text)
        )
        self._environment.filters.update(ref=self._reference, xy=_points)

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        data = self._own.get(name)
        if data is None and Path(name).name == name and (self._bundled / name).is_file():
            data = (self._bundled / name).read_bytes()
        self._loaded.add(name)
        return None if data is None else (data.decode("utf-8-sig"), name, lambda: True)

    def words(self, name: str, language: Language = ENGLISH) -> list[str]:
        """The lines of a template that is only a list."""
        self._language = language
        lines = unescape(self._text(name, {})).splitlines()
        return [line.strip() for line in lines if line.strip()]

    def tree(self, name: str, values: Mapping[str, object], language: Language = ENGLISH) -> Tree:
        self._references, self._language = [], language
        text = self._text(name, values)
        try:
            return Tree(ElementTree.fromstring(text), self._references)
        except ElementTree.ParseError as error:
            line, column = error.position
            rows = text.split("\n")
            before = "\n".join([*rows[: line - 1], rows[line - 1][:column]])
            place = _place_of([name, *re.findall(f'{_PLACE}="([^"]*)"', before)][-1])
            raise TemplateFault.BAD_XML.refusal(place, detail=str(error).split(":")[0]) from None

    def _text(self, name: str, values: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except jinja2.TemplateSyntaxError as error:
            place, detail = _place(error.name, error.lineno), str(error.message)
        except Exception as error:  # A template can fail in any way that an expression can.
            frames = [
                _place(frame.f_code.co_filename, line)
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename in self._loaded
            ]
            place, detail = frames[-1] if frames else _place(name, 0), str(error)
        raise TemplateFault.FAILED.refusal(place, detail=detail.rstrip("."))

    def _reference(self, value: object) -> int:
        self._references.append(value)
        return len(self._references) - 1

    def _finalize(self, value: object) -> object:
        # Rich text goes round the XML, so nothing that a teacher types can act as markup.
        if isinstance(value, tuple) and all(isinstance(block, Node) for block in value):
            return Markup(f'<rich ref="{self._reference(value)}"/>')
        return self._language.said(value)


def _points(points: Iterable[Iterable[float]]) -> str:
    return " ".join(",".join(f"{value:.5g}" for value in point) for point in points)
