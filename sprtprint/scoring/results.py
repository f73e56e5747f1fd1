"""What scoring gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from sprtprint.arrays import NOT_REACHED, RIGHT, WRONG, Ints, Marks
from sprtprint.content import Question
from sprtprint.pack.model import BookletPack, MasteryPack, Pack, SkillsPack
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.responses import Paper
from sprtprint.stradaptive.score_table import Band
from sprtprint.stradaptive.scores import Report
from sprtprint.students import Identity

_MOST_MISSED = 8
# One slip is no evidence about a topic.
_FEWEST_MISSED = 2

Decision = Literal["mastered", "not yet", "incomplete"]
Flag = Literal[
    "no answers",
    "wrong version",
    "blank counted wrong",
    "marked by the old key",
    "to settle",
    "unread answers",
    "answers differ",
    "strong finish",
    "misrouted",
    "extra answers",
    "inconsistent",
]


@dataclass(frozen=True)
class Placement:
    """A booklet's outcome. `band` is None, and `level` empty, if the total cannot be looked up.

    `ability` is the EAP estimate, with its 90% interval; `levels` is each counted question's.
    """

    band: Band | None
    level: str
    ability: float
    low: float
    high: float
    levels: tuple[int, ...]
    report: Report | None = None


@dataclass(frozen=True)
class StudentResult:
    """`path` says which of the answers that counted were right; `total` is the hand score.

    `fits` names the version that the answers fit, if that is not the one given. `unread` labels
    stand as wrong in the path; those `to_settle` could change the result, so there is none yet.
    `stated` is the number right and the number asked, where the teacher gave only those.
    On a paper with several `skills` each has its own result, and this one sums them up.
    """

    name: str
    version: str
    decision: Decision | None
    total: int
    path: tuple[bool, ...]
    flags: tuple[Flag, ...]
    extra: Mapping[str, str]
    placement: Placement | None = None
    fits: str = ""
    unread: tuple[str, ...] = ()
    to_settle: tuple[str, ...] = ()
    stated: tuple[int, int] | None = None
    skills: Mapping[str, "StudentResult"] = field(default_factory=dict)

    @property
    def right(self) -> int:
        return self.stated[0] if self.stated else sum(self.path)

    @property
    def asked(self) -> int:
        return self.stated[1] if self.stated else len(self.path)

    @property
    def identity(self) -> Identity:
        return Identity.of(self.name, self.extra)

    @property
    def version_in_doubt(self) -> bool:
        """Not once the teacher gives her own result, though the answers still go unmarked."""
        return "wrong version" in self.flags

    @property
    def flag_texts(self) -> list[str]:
        """The flags as the gradebook and JSON give them."""
        return [
            f"fits version {self.fits}" if flag == "wrong version" else flag for flag in self.flags
        ]


@dataclass(frozen=True)
class MarkedClass:
    """Each student's result, with all their marks once blanks have been read as skipped."""

    students: list[StudentResult]
    marks: Marks
    chosen: Ints


@dataclass(frozen=True)
class TopicResult:
    """`needing` lists, by index, the students who fell short in the topic."""

    topic: str
    share_right: float
    needing: tuple[int, ...]


@dataclass(frozen=True)
class MissedQuestion:
    """`favourite` is the bank's index of the wrong choice that most students picked."""

    question: Question
    asked: int
    missed: int
    favourite: int | None
    favourite_count: int


@dataclass(frozen=True)
class ClassResults:
    """`enough` is the share right below which a student needs a topic.

    `papers`, `marks` and `chosen` have a row for each student, as in `MarkedClass`.
    """

    pack: Pack
    students: list[StudentResult]
    enough: float
    mended: MendedKeys
    papers: Sequence[Paper]
    marks: Marks = field(compare=False)
    chosen: Ints = field(compare=False)

    @cached_property
    def topics(self) -> list[TopicResult]:
        """Like `missed`, from every answer, even past a decision."""
        return [] if isinstance(self.pack, SkillsPack) else _topics(self.pack, self, self.enough)

    @cached_property
    def missed(self) -> list[MissedQuestion]:
        return _missed([self.mended.questions.get(q.id, q) for q in self.pack.questions], self)

    def parts_of(self, student: StudentResult) -> list[tuple[MasteryPack, StudentResult]]:
        """Each test that a student was given, with their result on it. A booklet has none."""
        if isinstance(self.pack, BookletPack):
            return []
        parts = self.pack.parts(self.pack.version_named(student.version))
        return [(test, student.skills.get(test.skill, student)) for test, _ in parts]


def _topics(pack: Pack, scored: ClassResults, enough: float) -> list[TopicResult]:
    results = []
    for topic in dict.fromkeys(question.topic for question in pack.questions if question.topic):
        marks = scored.marks[:, [question.topic == topic for question in pack.questions]]
        asked, right = (marks != NOT_REACHED).sum(axis=1), (marks == RIGHT).sum(axis=1)
        if asked.any():
            needing = np.flatnonzero(
                (asked - right >= _FEWEST_MISSED) & (right < enough * asked - 1e-9)
            )
            results.append(
                TopicResult(topic, float(right.sum() / asked.sum()), tuple(needing.tolist()))
            )
    return sorted(results, key=lambda result: result.share_right)


def _missed(questions: list[Question], scored: ClassResults) -> list[MissedQuestion]:
    """The draws of one pattern count as one question, shown by the one most often missed."""
    pooled: dict[str, list[int]] = {}
    for column, question in enumerate(questions):
        pooled.setdefault(question.bank_id, []).append(column)
    results = []
    for columns in pooled.values():
        marks = scored.marks[:, columns]
        question = questions[columns[int((marks == WRONG).sum(axis=0).argmax())]]
        chosen = np.full(marks.shape, -1) if question.origin else scored.chosen[:, columns]
        asked = int((marks != NOT_REACHED).sum())
        if missed := asked - int((marks == RIGHT).sum()):
            picks = np.bincount(chosen[(marks == WRONG) & (chosen >= 0)], minlength=1)
            favourite = int(picks.argmax()) if picks.any() else None
            results.append(MissedQuestion(question, asked, missed, favourite, int(picks.max())))
    # The two added to the count keep a question that one student saw from heading the list.
    return sorted(results, key=lambda result: -result.missed / (result.asked + 2))[:_MOST_MISSED]
