"""Keys as a table to hold facing you: a row for each version, and a column for each stop line."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from sprtprint.documents.chart_view import CheckView
from sprtprint.documents.question_view import QuestionView

_MOST_COLUMNS, _FOR_NAMES = 7, 88
# In questions' widths. The heading of even a short stretch needs room.
_NARROWEST = 5


class QuestionRow(Struct, frozen=True):
    """A question, and the check that follows it, if one does."""

    question: QuestionView
    points: int
    check: CheckView | None


class StudentKeys(Struct, frozen=True):
    name: str
    version: str
    stretches: list[list[QuestionRow]]


class KeyList(Struct, frozen=True):
    """A column for each of some stop lines, with the first and last labels that lead to it."""

    columns: list[tuple[str, str, CheckView]]
    widths: str
    students: list[StudentKeys]


def key_lists(
    holders: Sequence[tuple[str, str]],
    rows: Mapping[str, list[QuestionRow]],
    checks: list[CheckView],
    width: float,
) -> list[KeyList]:
    """A row for each (name, version). `width` is the page's."""
    width -= _FOR_NAMES
    spans, lists = list(pairwise([0, *(check.n for check in checks)])), []
    for at in range(0, len(spans), _MOST_COLUMNS):
        own = spans[at : at + _MOST_COLUMNS]
        students = [
            StudentKeys(name, version, [rows[version][start:end] for start, end in own])
            for name, version in holders
        ]
        sizes = [max(end - start, _NARROWEST) for start, end in own]
        columns = [
            (stretch[0].question.label, stretch[-1].question.label, check)
            for stretch, check in zip(students[0].stretches, checks[at:], strict=False)
        ]
        widths = " ".join(f"{width * size / sum(sizes):.0f}" for size in sizes)
        lists.append(KeyList(columns, widths, students))
    return lists
