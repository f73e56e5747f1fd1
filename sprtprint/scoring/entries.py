"""What one typed entry means under one printed question."""

import re
from typing import Literal, NamedTuple

from sprtprint.arrays import NOT_REACHED, OMITTED, RIGHT, WRONG
from sprtprint.content import Blanks, Choosing, Question, SeveralChoices, Written, plain
from sprtprint.pack.model import PrintedQuestion
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.short_answers import as_typed, judge, letters_in

# An answer that a scan could not read.
UNREAD = "?"

_MARKS = {
    **dict.fromkeys(["right", "correct", "✓", "✔"], RIGHT),
    **dict.fromkeys(["wrong", "incorrect", "✗", "✘"], WRONG),
    **dict.fromkeys(["-", "—", "skipped"], OMITTED),
    **dict.fromkeys(["", "absent"], NOT_REACHED),
}
# Keys beside which a word for a mark is just as likely to be what the student wrote.
_OPPOSITES = {
    "right": ("left", "wrong", "acute", "obtuse", "reflex", "straight"),
    "correct": ("incorrect",),
    "absent": ("present",),
}


class Entry(NamedTuple):
    """`mark` is by the keys as mended, and `as_printed` by those that the marker held.

    `choice` is the bank's index of the choice that was picked, or -1.
    """

    kind: Literal["mark", "choice", "written", "unread", "unjudged", "invalid"]
    mark: int
    as_printed: int
    choice: int = -1


def entry_for(text: str, printed: PrintedQuestion, question: Question, mended: MendedKeys) -> Entry:
    text, current = as_typed(text), mended.questions.get(question.id, question)
    if text == UNREAD:
        entry = Entry("unread", WRONG, WRONG)
    elif isinstance(answer := current.answer, Choosing):
        entry = _picked(text.casefold(), printed, answer, mended=current is not question)
    else:
        entry = _written(text, current, mended.rulings.get((question.id, text)))
        if current is not question and (before := _written(text, question, None)).kind == "written":
            entry = entry._replace(as_printed=before.mark)
    if question.id in mended.credited and entry.mark != NOT_REACHED and entry.kind != "invalid":
        return entry._replace(kind="mark", mark=RIGHT)
    return entry


def reads_as_mark(text: str) -> bool:
    return as_typed(text).casefold() in (*_MARKS, UNREAD)


def _picked(text: str, printed: PrintedQuestion, answer: Choosing, mended: bool) -> Entry:
    if text in _MARKS:
        return Entry("mark", _MARKS[text], _MARKS[text])
    places = letters_in(text)
    if not places or places[-1] >= len(printed.order):
        places = _spelled(text, printed, answer) or places
    several = isinstance(answer, SeveralChoices)
    if not places or places[-1] >= len(printed.order) or (len(places) > 1 and not several):
        return Entry("invalid", WRONG, WRONG)
    chosen = [printed.order[place] for place in places]
    as_printed = int(places == letters_in(printed.key))
    mark = int(set(chosen) == set(answer.right)) if mended else as_printed
    return Entry("choice", mark, as_printed, -1 if several else chosen[0])


def _spelled(text: str, printed: PrintedQuestion, answer: Choosing) -> list[int]:
    """The place of the choice with this code, or that is true or false."""
    for place, choice in enumerate(printed.order):
        spellings = [*printed.codes[place : place + 1]]
        if (word := plain(answer.choices[choice]).casefold()) in ("true", "false"):
            spellings += [word, word[0]] if len(printed.order) == 2 else [word]
        if text in spellings:
            return [place]
    return []


def _keys(blank: Written) -> list[str]:
    return [as_typed(plain(key)) for key in blank.accepted]


def _judged(text: str, answer: Blanks) -> bool | None:
    """One wrong blank makes it wrong. Another word from the word bank is wrong unasked."""
    parts = [text] if len(answer.blanks) == 1 else re.split(";" if ";" in text else ",", text)
    if len(parts) != len(answer.blanks):
        return None
    offered = {as_typed(plain(word)).casefold() for word in answer.word_bank}
    verdicts = {
        False
        if as_typed(part).casefold() in offered - {key.casefold() for key in _keys(blank)}
        else judge(part, _keys(blank))
        for part, blank in zip(parts, answer.blanks, strict=True)
    }
    return False if False in verdicts else None if None in verdicts else True


def _written(text: str, question: Question, ruling: bool | None) -> Entry:
    answer = Blanks((question.answer,)) if isinstance(question.answer, Written) else question.answer
    assert isinstance(answer, Blanks)
    keys = _keys(answer.blanks[0]) if len(answer.blanks) == 1 else []
    word, folded = text.casefold(), {key.casefold() for key in keys}
    if ruling is None and word in _MARKS:
        mark = _MARKS[word]
        clashes = (word in folded and mark != RIGHT) or not folded.isdisjoint(
            _OPPOSITES.get(word, ())
        )
        return Entry("unjudged", WRONG, WRONG) if text and clashes else Entry("mark", mark, mark)
    verdict = _judged(text, answer) if ruling is None else ruling
    if verdict is None:
        return Entry("unjudged", WRONG, WRONG)
    return Entry("written", int(verdict), int(verdict))
