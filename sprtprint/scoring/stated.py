"""A result that the teacher marked by pen, and gave in place of the answers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sprtprint.errors import ContentError, Problem, raise_any
from sprtprint.mastery.chart import Chart, Step
from sprtprint.messages.scoring import ScoringFault, ScoringPlace
from sprtprint.pack.model import MasteryPack, Pack, SkillsPack
from sprtprint.scoring.entries import UNREAD
from sprtprint.scoring.responses import Paper, student_place
from sprtprint.scoring.results import Decision, Flag, StudentResult
from sprtprint.wording import joined

RESULT = "result"

_WORDS: dict[str, Decision | None] = {
    **dict.fromkeys(("mastered", "m", "master"), "mastered"),
    **dict.fromkeys(("notyet", "n", "ny", "notmastered"), "not yet"),
    **dict.fromkeys(("incomplete", "i"), "incomplete"),
    **dict.fromkeys(("", "absent"), None),
}
_SETTLED: tuple[Flag, ...] = ("no answers", "to settle", "wrong version")
_COUNT = re.compile(r"([0-9]{1,3})(?:right)?(?:/|of|outof)([0-9]{1,3})(?:right)?")


def result_heading(pack: Pack, skill: str) -> str:
    return f"{RESULT}: {skill}" if isinstance(pack, SkillsPack) else RESULT


def reads_as_result(text: str) -> bool:
    return _bare(text) in _WORDS or bool(_COUNT.fullmatch(_bare(text)))


def decision_in(text: str) -> Decision | None:
    return _WORDS.get(_bare(text))


def with_stated(
    pack: MasteryPack, papers: Sequence[Paper], students: Sequence[StudentResult]
) -> list[StudentResult]:
    """The teacher's word stands: she saw the paper before the student saw any key."""
    results, problems = list(students), list[Problem]()
    for at, (paper, student) in enumerate(zip(papers, students, strict=True)):
        try:
            if paper.result:
                results[at] = _stated(
                    paper.result, pack.version_named(student.version).chart, student
                )
        except ContentError as error:
            problems.append(
                error.at(ScoringPlace.COLUMN(student=student_place(paper), name=RESULT))
            )
    raise_any(problems)
    return results


def _bare(text: str) -> str:
    return re.sub(r"[\s._-]", "", text.casefold())


def _stated(text: str, chart: Chart, student: StudentResult) -> StudentResult:
    if text == UNREAD:
        if student.decision != "incomplete":
            return student
        return replace(student, flags=("to settle",), to_settle=(*student.to_settle, RESULT))
    if not reads_as_result(text):
        raise ScoringFault.NOT_A_RESULT.error(text=text)
    count = _COUNT.fullmatch(_bare(text))
    stated = (int(count[1]), int(count[2])) if count else None
    decision = _decided_by(chart, *stated, text) if stated else decision_in(text)
    if decision is None:
        return student
    flags: list[Flag] = [f for f in student.flags if f not in _SETTLED]
    if student.decision not in (decision, "incomplete"):
        flags.append("answers differ")
    student = replace(student, decision=decision, flags=tuple(flags), to_settle=())
    return (
        replace(student, total=stated[0], stated=stated) if stated and not student.path else student
    )


def _decided_by(chart: Chart, right: int, asked: int, text: str) -> Decision:
    if not right <= asked <= len(chart) or not asked:
        raise ScoringFault.NOT_A_RESULT.error(text=text)
    if any(step.points > 1 for step in chart):
        raise ScoringFault.COUNT_OF_POINTS.error(text=text)
    if chart[asked - 1].decides:
        return _at(chart[asked - 1], right)
    # Each total, with the decision that was reached on the way to it.
    ways: set[tuple[int, Decision]] = {(0, "incomplete")}
    for step in chart[:asked]:
        ways = {
            (total, _at(step, total) if decision == "incomplete" else decision)
            for before, decision in ways
            for total in (before, before + 1)
        }
    if len(decisions := {decision for total, decision in ways if total == right}) > 1:
        lines = joined(step.n for step in chart if step.decides)
        raise ScoringFault.COUNT_DOES_NOT_TELL.error(text=text, lines=lines)
    return decisions.pop()


def _at(step: Step, total: int) -> Decision:
    return "mastered" if step.passes(total) else "not yet" if step.fails(total) else "incomplete"
