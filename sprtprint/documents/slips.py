"""The slip that goes home with each student."""

from collections import Counter
from itertools import accumulate
from statistics import NormalDist

import numpy as np
from msgspec import Struct

from sprtprint.content import Paragraph, Picture, Question, Rich, Text, renumbered
from sprtprint.documents.booklet_view import level_range
from sprtprint.documents.chart_view import ChartView, bands
from sprtprint.documents.plots import Plot
from sprtprint.labels import label_rank
from sprtprint.pack.model import BookletPack, MasteryPack
from sprtprint.scoring.results import StudentResult
from sprtprint.stradaptive.score_table import Band
from sprtprint.typeset.drawings import Square

_LONGEST_GRID = 40
_MOST_LISTED, _MOST_TOPICS = 12, 3


class MasterySlip(Struct, frozen=True):
    """`missed` holds (label, opening words), with no answer, which a retake may ask for.

    The student's way is drawn as a `walk` of (wrong, right) on `squares`, or else as a `plot`.
    """

    result: StudentResult
    skill: str
    with_points: bool
    right: int
    asked: int
    practise: list[str]
    missed: list[tuple[str, Rich]]
    more_missed: list[str]
    squares: list[Square]
    walk: list[tuple[int, int]]
    plot: Plot | None


class LevelSlip(Struct, frozen=True):
    """`level` is None where there is none yet. `scale` holds (level, whether it is in range)."""

    name: str
    level: int | None
    label: str
    likely_range: str
    scale: list[tuple[int, bool]]
    practise: list[str]


def mastery_slip(pack: MasteryPack, result: StudentResult, chart: ChartView) -> MasterySlip:
    version, questions = pack.version_named(result.version), pack.by_id()
    missed = [
        (p.label, questions[p.id])
        for p, right in zip(version.questions, result.path, strict=False)
        if not right and p.label not in result.unread
    ]
    labels = {printed.id: printed.label for printed in version.questions}
    topics = Counter(question.topic for _, question in missed if question.topic)
    practise = [topic for topic, _ in topics.most_common(_MOST_TOPICS)] or [pack.title]
    if result.decision == "mastered" and len({q.topic for q in pack.questions}) == 1:
        practise = []  # It could only name what has just been mastered.
    # A picture must show the way that the student really went.
    drawn = bool(result.path) and not result.unread and "answers differ" not in result.flags
    on_grid = drawn and len(chart.panels) == 1 and len(version.chart) <= _LONGEST_GRID
    earned = (step.points * right for step, right in zip(version.chart, result.path, strict=False))
    totals = list(enumerate(accumulate(earned, initial=0)))
    return MasterySlip(
        result,
        pack.skill,
        not chart.counts,
        result.right,
        result.asked,
        practise if missed else [],
        [
            (label, renumbered(_opening(question), labels))
            for label, question in missed[:_MOST_LISTED]
        ],
        [label for label, _ in missed[_MOST_LISTED:]],
        chart.panels[0].squares if on_grid else [],
        [(n - right, right) for n, right in totals],
        None if on_grid or not drawn or chart.decides_once else bands(version.chart, totals),
    )


def level_slip(pack: BookletPack, result: StudentResult, practise: list[str]) -> LevelSlip:
    band = result.placement.band if result.placement else None
    if band is None:
        return LevelSlip(result.name, None, "", "", [], [])
    low, high = _range_in_levels(pack, band)
    # "Easy" and "hard" describe questions. Of a child they are a judgement.
    words = (
        word for name in pack.level_names for word in name.split() if word[1:] or not word.isascii()
    )
    judging = any(label_rank(word) is not None for word in words)
    return LevelSlip(
        result.name,
        band.level,
        "" if judging else pack.level_label(max(band.level, 1)),
        level_range(pack, low, high),
        [(level, low <= level <= high) for level in range(1, pack.plan.levels + 1)],
        practise,
    )


def _range_in_levels(pack: BookletPack, band: Band) -> tuple[int, int]:
    if not pack.has_percentiles:
        return band.low, band.high
    ends = [NormalDist().inv_cdf(percentile / 100) for percentile in (band.low, band.high)]
    low, high = np.searchsorted(pack.tables[0].cuts, ends).tolist()
    return min(low, band.level), max(high, band.level)


def _opening(question: Question) -> Rich:
    """Its first paragraph of words, by which to know it again."""
    for block in question.stem:
        if isinstance(block, Paragraph) and (
            words := [i for i in block.inlines if not isinstance(i, Picture)]
        ):
            return (Paragraph((*words, Text(" …")) if len(question.stem) > 1 else tuple(words)),)
    return ()
