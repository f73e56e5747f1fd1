"""The pages of a mastery test."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.documents.chart_view import CheckView, version_chart_view
from sprtprint.documents.class_set import (
    MINUTES_A_QUESTION,
    MINUTES_TO_SETTLE,
    Edition,
    class_set_view,
    heading_values,
)
from sprtprint.documents.forms import LaidPack
from sprtprint.documents.key_lists import QuestionRow, key_lists
from sprtprint.documents.key_pads import KeyCard, card_pages, pad
from sprtprint.documents.parts import part_view
from sprtprint.documents.student_pages import StudentPages, laid_test, student_pages
from sprtprint.mastery.chart import Chart
from sprtprint.pack.model import MasteryPack
from sprtprint.typeset.typesetter import Typesetter

_MOST_LISTED_CHECKS = 6


class ExampleVisit(Struct, frozen=True):
    """A student's total at a check, of which `gained` is new since the `earlier` total."""

    check: CheckView
    earlier: int | None
    gained: int
    total: int
    outcome: Literal["mastered", "not yet", "carry on"]


def mastery_printouts(pack: MasteryPack, names: Sequence[str], typesetter: Typesetter) -> LaidPack:
    chart = version_chart_view(pack, pack.versions[0], typesetter.area)
    parts = {version.name: part_view(pack, version) for version in pack.versions}
    marking, rows = parts[pack.versions[0].name].marking, {n: p.rows for n, p in parts.items()}
    papers = student_pages(pack, {name: [part] for name, part in parts.items()}, typesetter)
    has_pads = marking != "each answer" and not pack.one_each
    pads = _pads(pack, rows, papers, typesetter) if has_pads else []
    holders = [(name, copy.version) for name, copy in zip(names, pack.copies, strict=True)]
    teacher = {
        **heading_values(pack),
        "marking": marking,
        "chart": chart,
        "class_set": class_set_view(pack, names),
        "example": _example(pack.versions[0].chart, chart.checks),
        "card_pages": list(card_pages(pads, typesetter.area[1])),
        # A letter is of no use to a neighbour, but a written answer is the same in every version.
        # And the keys to part of a list leave few for the rest.
        "hold_keys": any(
            q.shared_list or (len(pack.versions) > 1 and not q.choices) for q in pack.questions
        ),
        "key_lists": key_lists(holders, rows, chart.checks, typesetter.area[0])
        if pack.one_each and marking != "each answer"
        else [],
        "key_sheets": rows if marking == "each answer" else {},
        "listed_checks": chart.checks if len(chart.checks) <= _MOST_LISTED_CHECKS else [],
        "usual_minutes": MINUTES_A_QUESTION * chart.lengths.mean,
        "most_minutes": MINUTES_A_QUESTION * chart.lengths.longest + MINUTES_TO_SETTLE,
        "repeats": pack.repeats,
        "printed_questions": len(pack.questions),
    }
    own = typesetter.document("test-teacher.xml", teacher)
    return laid_test(pack, names, papers, own, typesetter)


def _pads(
    pack: MasteryPack,
    rows: Mapping[str, Sequence[QuestionRow]],
    papers: Mapping[Edition, StudentPages],
    typesetter: Typesetter,
) -> list[list[KeyCard]]:
    """Another language needs a pad of its own only if its rows have moved."""
    pads: list[list[KeyCard]] = []
    for edition, paper in papers.items():
        size = None if edition.font_size == pack.layout.font_size else edition.font_size
        cards = pad(edition.version, size, rows[edition.version], paper.forms, typesetter.area[1])
        if cards not in pads:
            name = edition.language and typesetter.speaking(edition.language).language.name
            pads.append([replace(card, language=name) for card in cards])
    return pads


def _example(chart: Chart, checks: list[CheckView]) -> list[ExampleVisit]:
    """A student's last few checks: carried on at the first if possible, then mastered."""
    visits: list[ExampleVisit] = []
    at_check, possible = {check.n: check for check in checks}, [0]
    for step in chart:
        possible = sorted({*possible, *(total + step.points for total in possible)})
        if step.n not in at_check:
            continue
        going = [total for total in possible if not (step.passes(total) or step.fails(total))]
        passing = [total for total in possible if step.passes(total)]
        total = passing[0] if passing and (visits or not going) else (going or possible)[-1]
        earlier = visits[-1].total if visits else None
        outcome: Literal["mastered", "not yet", "carry on"] = "carry on"
        if total not in going:
            outcome = "mastered" if step.passes(total) else "not yet"
        visits.append(
            ExampleVisit(at_check[step.n], earlier, total - (earlier or 0), total, outcome)
        )
        if total not in going:
            break
        possible = [total]
    return visits[-3:]
