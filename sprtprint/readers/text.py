"""Plain text: numbered questions, Aiken and text2qti."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from textwrap import dedent

from sprtprint.content import Rich, Text
from sprtprint.readers.document import read_document
from sprtprint.readers.lines import Kind, Line
from sprtprint.readers.markup import note_html, typed
from sprtprint.readers.paragraphs import flat
from sprtprint.readers.source import Source
from sprtprint.tabular import limits

_TEXT2QTI = re.compile(r"^(?:Quiz title:|\*[a-zA-Z]\)\s|[*=]\s|\[\*\]\s)", re.MULTILINE)
_TEXT2QTI_FEEDBACK = re.compile(r"^(?:Quiz title:|(?:\.\.\.|\+|!)\s|-\s\s)", re.MULTILINE)
_FEEDBACK = re.compile(r"(?:\.\.\.|[-+!])\s")
_SETTING = re.compile(
    r"(?:END_)?GROUP\s*$|%|(?:quiz title|quiz description|pick|points per question|shuffle answers"
    r"|show correct answers|one question at a time|can't go back|feedback is solution):",
    re.IGNORECASE,
)
_OWN_LINE = re.compile(r"[*=]\s|_{3,}\s*$|\^{3,}\s*$")
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_MOST_LINES = 25 * limits.QUESTIONS


def read(source: Source) -> None:
    if source.text.count("\n") > _MOST_LINES:
        raise limits.too_large(source.name, f"{_MOST_LINES:,} lines")
    read_document(source, _lines(source), partial(_content, source))


def _lines(source: Source) -> Iterator[Line]:
    is_text2qti = bool(_TEXT2QTI.search(source.text))
    has_feedback = is_text2qti and bool(_TEXT2QTI_FEEDBACK.search(source.text))
    if has_feedback:
        source.note(
            "Lines that start with ..., + or - are text2qti's feedback and are not printed."
        )
    fences_left = len(re.findall(r"^[ \t]*```", source.text, re.MULTILINE))
    fenced = commented = continues = False
    for number, text in enumerate(source.text.split("\n"), 1):
        start = text.lstrip()
        kind: Kind = "literal" if fenced else "text"
        if start.startswith("```"):
            fences_left -= 1
            if fenced or (fences_left and "`" not in start.lstrip("`")):
                kind, fenced = "literal", not fenced
        elif not fenced:
            commented = commented or (is_text2qti and text.rstrip() == "COMMENT")
            if commented or (is_text2qti and _SETTING.match(text)):
                kind, commented = "aside", commented and text.rstrip() != "END_COMMENT"
            elif has_feedback and _FEEDBACK.match(text):
                kind = "aside"
        continues = continues and not _OWN_LINE.match(text)
        indent = len(text.expandtabs(4)) - len(start.expandtabs(4))
        line = Line(
            f"{source.name}, line {number}", (Text(text),), text, indent, 0, continues, kind=kind
        )
        if kind == "text" and not continues and (heading := _HEADING.match(text)):
            line = replace(line, kind="heading", skip=heading.end())
        yield line
        continues = bool(start)


def _content(source: Source, lines: Sequence[Line]) -> Rich:
    first, *rest = [flat(line.content) for line in lines] or [""]
    text = "\n".join([first, dedent("\n".join(rest))]) if rest else first
    note_html(text, source.note)
    return typed([Text(text.rstrip())], source.pictures.find)
