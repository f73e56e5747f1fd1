"""Marks that a teacher puts on choices, and that must not reach a student's shuffled page."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from sprtprint.content import LETTERS, Paragraph, Question, Rich, Style, Text, inlines
from sprtprint.readers.paragraphs import flat, paragraph, part

_GIVEAWAYS: tuple[Style, ...] = ("bold", "underline")
_OWN_LETTER = re.compile(r"\(?([A-Ha-h])([.)])\s+(?=\S)")


def tidied(question: Question, note: Callable[[str], None]) -> Question:
    return _without_giveaway(_without_letters(question, note), note)


def _without_letters(question: Question, note: Callable[[str], None]) -> Question:
    """Choices typed as "A) cat", "B) dog" would print with two letters each."""
    choices = []
    for letter, (first, *rest) in zip(LETTERS, question.choices, strict=False):
        pieces = first.inlines if isinstance(first, Paragraph) else ()
        found = _OWN_LETTER.match(flat(pieces))
        # Two choices may well be A. Smith and B. Jones.
        if (
            not found
            or found[1].upper() != letter
            or (found[2] == "." and len(question.choices) < 3)
        ):
            return question
        choices.append((*paragraph(part(pieces, found.end())), *rest))
    if choices:
        note("The letters typed in front of the choices give way to the printed ones.")
    return replace(question, choices=tuple(choices))


def _without_giveaway(question: Question, note: Callable[[str], None]) -> Question:
    """Teachers mark the right choice in bold for themselves; students must not see that."""
    if question.correct is None:
        return question
    choices = list(question.choices)
    for style in _GIVEAWAYS:
        if not _all_in(choices[question.correct], style):
            continue
        if sum(_any_in(choice, style) for choice in choices) == 1:
            choices[question.correct] = _unstyled(choices[question.correct], style)
            note("Only the right choice was bold or underlined, so it prints plain.")
    return replace(question, choices=tuple(choices))


def _texts(content: Rich) -> list[Text]:
    return [each for each in inlines(content) if isinstance(each, Text) and each.text.strip()]


def _any_in(content: Rich, style: Style) -> bool:
    return any(style in text.styles for text in _texts(content))


def _all_in(content: Rich, style: Style) -> bool:
    return _any_in(content, style) and all(style in text.styles for text in _texts(content))


def _unstyled(content: Rich, style: Style) -> Rich:
    blocks: Rich = ()
    for block in content:
        if not isinstance(block, Paragraph):
            return content
        blocks += paragraph(
            Text(each.text, tuple(s for s in each.styles if s != style))
            if isinstance(each, Text)
            else each
            for each in block.inlines
        )
    return blocks
