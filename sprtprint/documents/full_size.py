"""The guard that nothing on a student's page was shrunk to fit.

Layout shrinks a formula or a number that it cannot break, which is right for a key. A student's
pages are looked over afterwards, so that every cause is caught, whatever the template.
"""

from collections.abc import Iterator, Sequence

from sprtprint.content import Formula, Question, Text, inlines, plain
from sprtprint.errors import Problem, raise_any
from sprtprint.messages.packs import PackFault, PackNote
from sprtprint.typeset.graphics import Graphic, Group, Unbroken
from sprtprint.typeset.pages import Page
from sprtprint.typeset.text.fonts import printable


def require_full_size(pages: Sequence[Page], questions: Sequence[Question], size: float) -> None:
    """Raise InputError for each question with a formula or a number shrunk below `size`."""
    shrunk = dict.fromkeys(content for page in pages for content in _shrunk(page.graphics, 1, size))
    problems = []
    for question in questions if shrunk else ():
        if content := next((each for each in shrunk if _holds(question, each)), None):
            problems.append(_problem(question, content, size))
    raise_any(problems)


def _shrunk(graphics: Sequence[Graphic], scale: float, size: float) -> Iterator[Formula | str]:
    for each in graphics:
        if type(each) is Group:
            yield from _shrunk(each.graphics, scale * each.scale, size)
        elif type(each) is Unbroken and scale * each.size < min(each.wanted, size) - 0.01:
            yield each.content


def _holds(question: Question, content: Formula | str) -> bool:
    for part in question.printed_parts:
        if isinstance(content, Formula):
            if content in inlines(part):
                return True
        elif content in printable("".join(i.text for i in inlines(part) if isinstance(i, Text))):
            return True
    return False


def _problem(question: Question, content: Formula | str, size: float) -> Problem:
    stem = " ".join(plain(question.stem).split())
    where = PackNote.QUESTION(id=question.id, opening=_opening(stem))
    if isinstance(content, Formula):
        return PackFault.FORMULA_TOO_WIDE.at(where, size=size)
    return PackFault.NUMBER_TOO_WIDE.at(where, number=_opening(content), size=size)


def _opening(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:40]}…"
