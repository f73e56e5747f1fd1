"""Answers that could not be read. They hold up a result only if they could change it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from sprtprint.arrays import NOT_REACHED, RIGHT, Bools
from sprtprint.mastery.chart import Chart
from sprtprint.pack.model import MasteryPack, Pack
from sprtprint.scoring.responses import Responses
from sprtprint.scoring.results import MarkedClass, StudentResult


def allowing_for_unread(
    pack: Pack, responses: Responses, score: Callable[[Responses], MarkedClass]
) -> MarkedClass:
    """One more right answer never lowers a result, so all wrong and all right bound the rest."""
    worst, unread = score(responses), responses.unread
    if not unread.any():
        return worst
    marks, as_printed = (
        np.where(unread, np.int8(RIGHT), each) for each in (responses.marks, responses.as_printed)
    )
    best = score(replace(responses, marks=marks, as_printed=as_printed))
    students = list(worst.students)
    for row in np.flatnonzero(unread.any(axis=1)).tolist():
        version = pack.versions[responses.versions[row]]
        columns, low, high = pack.columns(version), worst.students[row], best.students[row]
        places = np.flatnonzero(unread[row, columns]).tolist()
        labels = tuple(version.questions[at].label for at in places)
        if isinstance(pack, MasteryPack):
            right = worst.marks[row, columns] == RIGHT
            longest = _longest(version.chart, right, unread[row, columns])
            counted = labels[: sum(at < len(low.path) for at in places)]
            labels = labels[: sum(at < longest for at in places)]
            students[row] = _weighed(low, low.decision == high.decision, counted, labels)
        else:
            same = _level(low) is not None and _level(low) == _level(high)
            students[row] = _weighed(low, same, labels, labels)
    return MarkedClass(students, np.where(unread, np.int8(NOT_REACHED), worst.marks), worst.chosen)


def _level(result: StudentResult) -> int | None:
    return result.placement.band.level if result.placement and result.placement.band else None


def _weighed(
    result: StudentResult, same: bool, counted: tuple[str, ...], telling: tuple[str, ...]
) -> StudentResult:
    if same:
        flags = (*result.flags, "unread answers") if counted else result.flags
        return replace(result, unread=counted, flags=flags)
    return replace(
        result,
        decision="incomplete",
        placement=result.placement and replace(result.placement, band=None, level=""),
        flags=("to settle",),
        unread=counted,
        to_settle=telling,
    )


def _longest(chart: Chart, right: Bools, unread: Bools) -> int:
    """How far the student could have had to go."""
    totals = {0}
    for step, sure, doubtful in zip(chart, right, unread, strict=True):
        gains = (0, step.points) if doubtful else (step.points if sure else 0,)
        totals = {total + gain for total in totals for gain in gains}
        if not (totals := {t for t in totals if not (step.passes(t) or step.fails(t))}):
            return step.n
    return len(chart)
