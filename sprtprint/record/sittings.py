"""What each row of a pack's results says of one student."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import compress

from sprtprint.arrays import NOT_REACHED
from sprtprint.content import Question
from sprtprint.pack.model import BookletPack, MasteryPack, Pack, SkillsPack
from sprtprint.scoring.booklet import INTERVAL_90
from sprtprint.scoring.responses import version_index
from sprtprint.scoring.results import ClassResults, Decision, StudentResult


@dataclass(frozen=True)
class Sitting:
    """One try at a skill. It is `waiting` if the teacher has still to settle an answer or the
    version, and `judged` if her result is not the one that the answers give.
    """

    skill: str
    day: date | None
    decision: Decision
    right: int
    asked: int
    false_pass: float
    nonmaster: float
    missed: tuple[Question, ...]
    waiting: bool
    placement: bool
    judged: bool = False
    version_in_doubt: bool = False


@dataclass(frozen=True)
class LevelSitting:
    """One finished booklet. Two are on the same `scale` if their levels mean the same."""

    title: str
    day: date | None
    level: int
    name: str
    ability: float
    error: float
    scale: tuple[str, ...]
    levels: int


@dataclass(frozen=True)
class Appearance:
    """A student in one pack. They have seen what was `printed` for them, unless they were away.

    The row had the ID or email of its `lender`. One that is `in_doubt` may be a classmate's.
    """

    name: str
    extra: Mapping[str, str]
    pack: str
    printed: Sequence[Question]
    away: bool
    sittings: Sequence[Sitting] = ()
    levels: Sequence[LevelSitting] = ()
    answered: Sequence[Question] = field(default=(), repr=False)
    lender: str = ""
    in_doubt: bool = False


def appearances(results: ClassResults) -> Iterator[Appearance]:
    """Of the rows that have a name."""
    pack = results.pack
    questions = pack.by_id()
    current = questions | results.mended.questions
    given = any("no answers" not in student.flags for student in results.students)
    reached = (results.marks != NOT_REACHED).tolist()
    papers = {v.name: [questions[printed.id] for printed in v.questions] for v in pack.versions}
    for row, (paper, student) in enumerate(zip(results.papers, results.students, strict=True)):
        if paper.is_unnamed:
            continue
        sittings = [
            _sitting(pack, test, result, current)
            for test, result in results.parts_of(student)
            if "no answers" not in result.flags
        ]
        # A result alone need not say which version it was.
        known = paper.version and version_index(pack, paper) is not None
        yield Appearance(
            paper.name,
            paper.extra,
            pack.id,
            papers[student.version] if known else pack.questions,
            given and "no answers" in student.flags,
            sittings,
            list(_levels(pack, student)),
            list(compress(pack.questions, reached[row])),
        )


def _sitting(
    pack: Pack, test: MasteryPack, result: StudentResult, questions: Mapping[str, Question]
) -> Sitting:
    asked = zip(test.version_named(result.version).questions, result.path, strict=False)
    return Sitting(
        test.skill,
        pack.printed_on,
        result.decision or "incomplete",
        result.right,
        0 if result.unread or "answers differ" in result.flags else result.asked,
        test.design.achieved.false_pass,
        test.design.rule.nonmaster,
        tuple(questions[p.id] for p, right in asked if not right and p.label not in result.unread),
        bool(result.to_settle) or result.version_in_doubt,
        isinstance(pack, SkillsPack) and pack.placement,
        "answers differ" in result.flags,
        result.version_in_doubt,
    )


def _levels(pack: Pack, student: StudentResult) -> Iterator[LevelSitting]:
    if isinstance(pack, BookletPack) and (found := student.placement) and found.band:
        yield LevelSitting(
            pack.skills[0] if len(pack.skills) == 1 else pack.title,
            pack.printed_on,
            found.band.level,
            found.level,
            found.ability,
            (found.high - found.ability) / INTERVAL_90,
            (*pack.level_names, *(f"{cut:.1f}" for cut in pack.tables[0].cuts)),
            pack.plan.levels,
        )
