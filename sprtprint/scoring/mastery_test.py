"""Walking answers through a chart. This shares no code with the exact forward pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, groupby

import numpy as np

from sprtprint.arrays import NOT_REACHED, OMITTED, RIGHT, Bools, Ints
from sprtprint.mastery.chart import Chart
from sprtprint.pack.model import MasteryPack
from sprtprint.scoring.responses import Responses
from sprtprint.scoring.results import Decision, Flag, MarkedClass, StudentResult


@dataclass(frozen=True)
class Decisions:
    """For each student: the first decision, and the question and the total at which it came."""

    mastered: Bools
    not_yet: Bools
    length: Ints
    total: Ints


def decide(chart: Chart, right: Bools, reached: Ints | None = None) -> Decisions:
    """Decide for answers given as (students, questions), as far as each student `reached`."""
    going = np.ones(len(right), dtype=bool)
    mastered, not_yet = np.zeros((2, len(right)), dtype=bool)
    length, total = np.zeros((2, len(right)), dtype=np.int16)
    for step, answers in zip(chart, right.T, strict=False):
        if reached is not None:
            going &= reached >= step.n
        length += going
        total += (going & answers) * np.int16(step.points)
        if step.pass_at_least is not None:
            mastered |= going & (total >= step.pass_at_least)
            going &= ~mastered
        if step.fail_at_most is not None:
            not_yet |= going & (total <= step.fail_at_most)
            going &= ~not_yet
    return Decisions(mastered, not_yet, length.astype(np.int64), total.astype(np.int64))


def score_test(pack: MasteryPack, responses: Responses) -> MarkedClass:
    columns = np.array([pack.columns(version) for version in pack.versions])[responses.versions]
    marks = np.take_along_axis(responses.marks, columns, axis=1)
    numbers = np.arange(1, marks.shape[1] + 1)
    reached = np.where(marks != NOT_REACHED, numbers, 0).max(axis=1)
    # A student who answered a later question did reach this one.
    gaps = (marks == NOT_REACHED) & (numbers <= reached[:, None])
    credited = np.array([q.id in responses.mended.credited for q in pack.questions])[columns]
    marks = np.where(gaps, np.where(credited, RIGHT, OMITTED), marks)
    all_marks = responses.marks.copy()
    np.put_along_axis(all_marks, columns, marks, axis=1)
    right, gaps = marks == RIGHT, gaps & ~credited
    results: dict[int, StudentResult] = {}
    for chart, versions in _by_chart(pack):
        rows = np.flatnonzero(np.isin(responses.versions, versions))
        outcome = decide(chart, right[rows], reached[rows])
        whole_paper = (right[rows] @ [step.points for step in chart]).tolist()
        blank = (gaps[rows] & (numbers <= outcome.length[:, None])).any(axis=1)
        for at, row in enumerate(rows.tolist()):
            length, paper, fits = outcome.length[at], responses.papers[row], responses.fits[row]
            decision: Decision = "incomplete"
            if outcome.mastered[at] or outcome.not_yet[at]:
                decision = "mastered" if outcome.mastered[at] else "not yet"
            raised: dict[Flag, bool] = {
                "no answers": not (length or fits),
                "wrong version": bool(fits),
                "blank counted wrong": blank[at],
                "marked by the old key": responses.hand_marked[row],
                "strong finish": decision == "not yet" and chart[-1].passes(whole_paper[at]),
            }
            flags = tuple(compress(raised, raised.values()))
            path, total = tuple(right[row, :length].tolist()), int(outcome.total[at])
            version = pack.versions[responses.versions[row]]
            results[row] = StudentResult(
                paper.name, version.name, decision, total, path, flags, paper.extra, fits=fits
            )
    return MarkedClass([results[row] for row in sorted(results)], all_marks, responses.chosen)


def _by_chart(pack: MasteryPack) -> Iterator[tuple[Chart, list[int]]]:
    """Each chart and the versions that have it, as most often they all have the same."""
    for chart, own in groupby(range(len(pack.versions)), lambda at: pack.versions[at].chart):
        yield chart, list(own)
