"""Papers whose answers fit another version's key far better than their own."""

import numpy as np

from sprtprint.arrays import Floats, Ints
from sprtprint.content import LETTERS, MOST_CHOICES, Question
from sprtprint.scoring.entries import Entry, reads_as_mark

# The share of questions that a student knows: any is as likely as any other.
_KNOWN = np.linspace(0.025, 0.975, 20)
# The chance of one wrong written answer among all others, and of typing what cannot be an answer.
_ANY_WRITTEN, _MISTYPED = 0.05, 0.001
# How many times likelier the other version must be: for one paper, and in a pile that has slipped.
_ALONE, _IN_A_PILE = 500, 5
_PILE_SHARE = 0.1
_USUAL_RIVALS = 3


def chances_of(text: str, entry: Entry, question: Question) -> tuple[float, float]:
    """Of this entry, from a student who does not know the answer and from one who does."""
    if entry.kind == "choice":
        return question.guessing, entry.mark
    if entry.kind == "invalid" or (
        entry.kind == "unjudged" and text.upper() in [*LETTERS[:MOST_CHOICES]]
    ):
        return _MISTYPED, _MISTYPED
    if entry.kind != "mark" and not reads_as_mark(text):
        return (0, 1) if entry.mark else (_ANY_WRITTEN, 0)
    return 1, 1


def better_versions(chances: Floats, typed: Ints, stated: Ints) -> Ints:
    """For each paper, the index of the version that it fits in place of its own, or -1.

    `chances` is by version and distinct entry, and `typed` holds each paper's entries.
    """
    logs = np.log(chances @ np.stack([1 - _KNOWN, _KNOWN]))
    evidence = np.array([np.logaddexp.reduce(each[typed].sum(axis=1), axis=1) for each in logs])
    odds = evidence.max(axis=0) - evidence[stated, np.arange(len(typed))]
    # Among many versions, one is likelier to fit by chance.
    odds -= np.log(max(len(chances) - 1, _USUAL_RIVALS) / _USUAL_RIVALS)
    doubted = odds >= np.log(_ALONE)
    if doubted.sum() >= max(2, _PILE_SHARE * len(typed)):
        doubted = odds >= np.log(_IN_A_PILE)
    return np.where(doubted, evidence.argmax(axis=0), -1)
