"""How far a bank is from a points chart."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sprtprint.assemble.points_test import FEWEST_FOR_POINTS
from sprtprint.content import Question
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.mastery.rule import WHOLE_CLASS
from sprtprint.messages.record import NextNote


@dataclass(frozen=True)
class Distance:
    """The questions that are nearest to carrying a points chart, with their students so far."""

    students: dict[Question, int]

    @property
    def lacking(self) -> dict[Question, int]:
        return {q: TRUSTED_SAMPLE - n for q, n in self.students.items() if n < TRUSTED_SAMPLE}

    @property
    def note(self) -> str:
        if not self.lacking:
            return NextNote.READY(students=TRUSTED_SAMPLE)
        return NextNote.DISTANCE(
            needed=len(self.students),
            students=TRUSTED_SAMPLE,
            ready=len(self.students) - len(self.lacking),
            answers=sum(self.lacking.values()),
        )


def distance(questions: Sequence[Question], students: Mapping[str, int]) -> Distance | None:
    """`students` is by id. None if too few questions stand alone for any number to be enough."""
    able = sorted((q for q in questions if q.stands_alone), key=lambda q: -students.get(q.id, 0))
    half, has_patterns = math.ceil(len(questions) / 2), any(q.variables for q in questions)
    if len(able) < max(half, 1 if has_patterns else FEWEST_FOR_POINTS):
        return None
    # With less than a whole test's worth, a count chart on the whole bank would be surer.
    return Distance({q: students.get(q.id, 0) for q in able[: max(half, WHOLE_CLASS.length)]})
