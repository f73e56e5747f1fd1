"""A class's results."""

from collections import Counter
from datetime import date

from msgspec import Struct

from sprtprint.content import Rich
from sprtprint.documents.booklet_view import band_view
from sprtprint.documents.chart_view import version_chart_view
from sprtprint.documents.plots import Plot, numbered
from sprtprint.documents.slips import level_slip, mastery_slip
from sprtprint.irt.ability import percentile
from sprtprint.pack.model import BookletPack, SkillsPack
from sprtprint.scoring.booklet import level_name
from sprtprint.scoring.results import ClassResults, Placement, StudentResult
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.typesetter import Typesetter


class MendedKeyView(Struct, frozen=True):
    """`answer` is empty where the question was credited to everyone."""

    id: str
    stem: Rich
    answer: Rich


class LevelRow(Struct, frozen=True):
    """`estimate` holds the best estimate and the ends of its range, if anything was answered."""

    result: StudentResult
    level: str
    likely_range: str
    estimate: list[float]
    route: Plot | None


def results_printout(
    results: ClassResults, title: str, day: date, typesetter: Typesetter, *, slips: bool
) -> Printout:
    pack, mended = results.pack, results.mended
    values: dict[str, object] = {
        "pack_id": pack.id,
        "day": day,
        "enough": results.enough,
        "topics": [
            (t.topic, t.share_right, [results.students[at].name for at in t.needing])
            for t in results.topics
        ],
        "missed": results.missed,
        "mended": [
            MendedKeyView(
                q.id, q.stem, mended.questions[q.id].key if q.id in mended.questions else ()
            )
            for q in pack.questions
            if mended.touches(q.id)
        ],
    }
    if isinstance(pack, BookletPack):
        sent_home = [at for at, s in enumerate(results.students) if slips and _has_slip(s)]
        values |= _levels(pack, results, sent_home)
        return typesetter.single("results-booklet.xml", values, title)
    return typesetter.single(
        "results-test.xml", values | _mastery(results, slips, typesetter), title
    )


def _has_slip(result: StudentResult) -> bool:
    return not result.to_settle and (
        bool(result.path) or result.decision in ("mastered", "not yet")
    )


def _mastery(results: ClassResults, slips: bool, typesetter: Typesetter) -> dict[str, object]:
    rows = [part for student in results.students for part in results.parts_of(student)]
    tests = {id(test): test for test, _ in rows}
    charts = {at: version_chart_view(t, t.versions[0], typesetter.area) for at, t in tests.items()}
    return {
        "counts": Counter(result.decision for _, result in rows),
        "with_points": not all(chart.counts for chart in charts.values()),
        "with_skills": isinstance(results.pack, SkillsPack),
        "rows": [(result, test.skill, result.right, result.asked) for test, result in rows],
        "slips": [mastery_slip(t, r, charts[id(t)]) for t, r in rows if slips and _has_slip(r)],
    }


def _levels(pack: BookletPack, results: ClassResults, sent_home: list[int]) -> dict[str, object]:
    placed = [(student, student.placement) for student in results.students if student.placement]
    counts = Counter(placement.band.level for _, placement in placed if placement.band)
    return {
        "counts": [
            (level_name(pack, level), counts[level]) for level in range(pack.plan.levels + 1)
        ],
        "percentiles": pack.has_percentiles,
        "levels": pack.plan.levels,
        "rows": [_level_row(pack, student, placement) for student, placement in placed],
        "slips": [
            level_slip(
                pack, results.students[at], [t.topic for t in results.topics if at in t.needing]
            )
            for at in sent_home
        ],
    }


def _level_row(pack: BookletPack, student: StudentResult, placement: Placement) -> LevelRow:
    abilities = (placement.ability, placement.low, placement.high) if student.path else ()
    return LevelRow(
        student,
        placement.level,
        band_view(pack, placement.band).likely_range if placement.band else "",
        [percentile(each) if pack.has_percentiles else each for each in abilities],
        _route(student.path, placement.levels, pack.plan.levels) if placement.report else None,
    )


def _route(path: tuple[bool, ...], asked_at: tuple[int, ...], levels: int) -> Plot:
    places = list(enumerate(asked_at, start=1))
    return Plot(
        0,
        len(path) + 1,
        0.5,
        levels + 0.5,
        numbered(range(5, len(path) + 1, 5 if len(path) < 50 else 10)),
        numbered(range(1, levels + 1)),
        line=places,
        dots=places,
        dark_dots=[place for place, right in zip(places, path, strict=True) if right],
    )
