"""What each distinct entry that a class typed would mean under one version."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.content import LETTERS, Question, SeveralChoices
from sprtprint.pack.model import PrintedQuestion
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.entries import Entry, entry_for
from sprtprint.scoring.version_fit import chances_of

_INDEX = {letter: at for at, letter in enumerate(LETTERS)}


class Meanings(NamedTuple):
    """`values` has rows for the mark, the mark as printed, the choice, and whether it is unread.

    A `stale` entry says only right or wrong, of a question whose key was mended. `faults` are
    those that cannot be marked, by index.
    """

    values: Ints
    chances: Floats
    stale: Bools
    faults: dict[int, tuple[Entry, Question]]


def meanings_of(
    distinct: Sequence[tuple[int, str]],
    printed: Sequence[PrintedQuestion],
    questions: Sequence[Question],
    mended: MendedKeys,
) -> Meanings:
    """`distinct` has each entry's place on the paper, and its text."""
    # Nearly every entry is one letter, and a term has a hundred thousand: those go all at once.
    places = np.array([place for place, _ in distinct])
    letters = np.array([_INDEX.get(text, len(LETTERS)) for _, text in distinct])
    picks = np.full((len(printed), len(LETTERS) + 1), -1)
    for own, each, question in zip(picks, printed, questions, strict=True):
        if type(question.answer) is not SeveralChoices and not mended.touches(question.id):
            own[: len(each.order)] = each.order
    choices = picks[places, letters]
    marks = np.array([_INDEX.get(each.key, -1) for each in printed])[places] == letters
    guessing = np.array([question.guessing for question in questions])[places]
    found = Meanings(
        np.array([marks, marks, choices, np.zeros_like(marks)]),
        np.array([guessing, marks]).T,
        np.zeros_like(marks),
        {},
    )
    for at in np.flatnonzero(choices < 0).tolist():
        place, text = distinct[at]
        entry = entry_for(text, printed[place], question := questions[place], mended)
        found.values[:, at] = entry.mark, entry.as_printed, entry.choice, entry.kind == "unread"
        found.chances[at] = chances_of(text, entry, question)
        found.stale[at] = (
            entry.kind == "mark" and entry.mark >= 0 and question.id in mended.questions
        )
        if entry.kind in ("invalid", "unjudged"):
            found.faults[at] = entry, question
    return found
