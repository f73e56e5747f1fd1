"""Scoring a booklet along the route that the answers dictate, or else as it was taken."""

import numpy as np

from sprtprint.arrays import NOT_REACHED, OMITTED, RIGHT, Bools, Marks
from sprtprint.irt.ability import eap
from sprtprint.pack.model import BookletPack, items_of
from sprtprint.scoring.responses import Responses
from sprtprint.scoring.results import Flag, Placement, Scored, StudentResult
from sprtprint.stradaptive.hand_score import may_stop, simulate_sample, totals
from sprtprint.stradaptive.routing import Plan, Walks, administer
from sprtprint.stradaptive.score_table import Band
from sprtprint.stradaptive.scores import Report, chance_level, records, report

INTERVAL_90 = 1.645
_UNUSUAL = 0.95


def score_booklet(pack: BookletPack, responses: Responses, *, reports: bool = False) -> Scored:
    """`reports` adds the paper's fifteen scores, and flags an inconsistent record."""
    plan, items = pack.plan, items_of(pack.model)
    marks = _with_skips(plan, responses.marks)
    answered = (marks != NOT_REACHED).sum(axis=1)
    walks = _likeliest_walks(pack, marks)
    off_route = (walks.marks_given(marks) != marks).any(axis=1)
    misrouted = off_route & ~walks.finished
    walks = _as_taken(plan, walks, marks, misrouted)
    counted = walks.marks_given(marks)
    lengths = (counted != NOT_REACHED).sum(axis=1)
    if plan.ceiling_chance is None:
        complete, comparable = lengths >= plan.length, lengths == plan.length
    else:
        complete = comparable = walks.finished | (
            misrouted & may_stop(plan, counted, plan.ceiling_chance)
        )

    scores, estimates = totals(plan, pack.table.points, counted), eap(items, counted)
    bands = pack.table.band_indices(scores)
    full: list[Report | None] = [None] * len(marks)
    if reports:
        chance = plan.ceiling_chance or chance_level(items)
        full = [
            report(record, pack.level_difficulties, chance) if record.responses else None
            for record in records(plan, items.b, walks, marks)
        ]
    limit = _usual_scatter(pack) if reports else np.inf
    levels = plan.item_levels()
    students = []
    for row, (paper, detail) in enumerate(zip(responses.papers, full, strict=True)):
        given = [i for i in walks.items[row].tolist() if i >= 0 and marks[row, i] != NOT_REACHED]
        raised: dict[Flag, bool] = {
            "no answers": answered[row] == 0,
            "blank counted wrong": (marks[row] != responses.marks[row]).any(),
            "misrouted": misrouted[row],
            "extra answers": off_route[row] and not misrouted[row],
            "inconsistent": detail is not None and (detail.scores[11] or 0) > limit,
        }
        ability, margin = float(estimates.ability[row]), INTERVAL_90 * float(estimates.error[row])
        band = pack.table.bands[bands[row]] if comparable[row] else None
        route = tuple(levels[item] for item in given)
        students.append(
            StudentResult(
                paper.name,
                pack.versions[responses.versions[row]].name,
                None if complete[row] else "incomplete",
                int(scores[row]),
                tuple((marks[row, given] == RIGHT).tolist()),
                tuple(flag for flag, holds in raised.items() if holds),
                paper.extra,
                Placement(
                    band,
                    _level_name(pack, band),
                    ability,
                    ability - margin,
                    ability + margin,
                    route,
                    detail,
                ),
            )
        )
    return Scored(students, marks, responses.chosen)


def _level_name(pack: BookletPack, band: Band | None) -> str:
    if band is None:
        return ""
    if not band.level:
        return "below level 1"
    label = pack.level_label(band.level)
    return f"level {band.level} ({label})" if label else f"level {band.level}"


def _with_skips(plan: Plan, marks: Marks) -> Marks:
    """Blanks become skips where the student went on, in that section or to a later round."""
    answered = marks != NOT_REACHED
    rounds = np.array([plan.sections[index].round or 0 for index in plan.item_sections()])
    last_round = (answered * rounds).max(axis=1, initial=0)
    result = marks.copy()
    for section in plan.sections if plan.rounds else ():
        columns = list(section.items)
        here = answered[:, columns]
        went_on = np.logical_or.accumulate(here[:, ::-1], axis=1)[:, ::-1]
        went_on |= (here.any(axis=1) & (last_round > section.round))[:, None]
        result[:, columns] = np.where(went_on & ~here, OMITTED, marks[:, columns])
    return result


def _likeliest_walks(pack: BookletPack, marks: Marks) -> Walks:
    """Each student's walk from whichever start explains most of their answers."""
    tried = [administer(pack.plan, marks, start) for start in pack.starts]
    explained = [(walks.marks_given(marks) != NOT_REACHED).sum(axis=1) for walks in tried]
    return administer(pack.plan, marks, np.array(pack.starts)[np.argmax(explained, axis=0)])


def _as_taken(plan: Plan, walks: Walks, marks: Marks, misrouted: Bools) -> Walks:
    """The walks, with a misrouted student's other answers after those that were on the route."""
    items = np.full(marks.shape, -1)
    items[:, : plan.length] = walks.items
    for row in np.flatnonzero(misrouted):
        on_route = [item for item in walks.items[row].tolist() if item >= 0]
        taken = list(dict.fromkeys(on_route + np.flatnonzero(marks[row] != NOT_REACHED).tolist()))
        items[row, : len(taken)] = taken
    return Walks(items, walks.finished, walks.sent_to, walks.next_item)


def _usual_scatter(pack: BookletPack) -> float:
    """The score 11 that nineteen in twenty students stay within, if the model holds."""
    rng, items = np.random.default_rng(0), items_of(pack.model)
    sample = simulate_sample(pack.plan, items, pack.starts, rng.standard_normal(4000), rng)
    seen = np.where(sample.marks != NOT_REACHED, items.b, np.nan)
    return (
        float(np.quantile(np.nanstd(seen, axis=1, ddof=min(pack.plan.length - 1, 1)), _UNUSUAL))
        + 1e-9
    )
