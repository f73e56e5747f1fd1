"""The pages of a mastery test."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sprtprint.documents.chart_view import CheckView, check_views, version_chart_view
from sprtprint.documents.class_set import (
    MINUTES_A_QUESTION,
    MINUTES_TO_SETTLE,
    Edition,
    class_set_view,
    copy_run,
    editions_of,
    heading_values,
)
from sprtprint.documents.forms import LaidPack, forms_on, page_codes
from sprtprint.documents.key_lists import QuestionRow, key_lists
from sprtprint.documents.key_pads import card_pages, pad
from sprtprint.documents.question_view import QuestionRun, version_runs, views_in
from sprtprint.documents.student_pages import PaperSetter
from sprtprint.mastery.chart import Chart
from sprtprint.pack.forms import TEACHER, EditionForms, PackForms
from sprtprint.pack.model import MasteryPack, Version
from sprtprint.typeset.pages import PageRun
from sprtprint.typeset.typesetter import Typesetter

_MOST_LISTED_CHECKS = 6
_FOR_NAMES = 88

# Where answers are marked: at each stop line, beside one student as they come, or afterwards.
Marking = Literal["stop lines", "each answer", "at the end"]


class ExampleVisit(Struct, frozen=True):
    """A student's total at a check, of which `gained` is new since the `earlier` total."""

    check: CheckView
    earlier: int | None
    gained: int
    total: int
    outcome: Literal["mastered", "not yet", "carry on"]


def mastery_printouts(pack: MasteryPack, names: Sequence[str], typesetter: Typesetter) -> LaidPack:
    chart = version_chart_view(pack, pack.versions[0], typesetter.area)
    marking = _marking(len(chart.checks), chart.lengths.longest)
    common = {**heading_values(pack), "marking": marking}
    runs_of = {v.name: version_runs(pack, v, headings=pack.in_bank_order) for v in pack.versions}
    rows = {version.name: _rows(runs_of[version.name], version) for version in pack.versions}
    setter, papers, pads = PaperSetter(pack, typesetter), {}, []
    for edition in editions_of(pack):
        own, size = rows[edition.version], edition.font_size
        values = {
            **common,
            "version": edition.version,
            "rows": own,
            "runs": runs_of[edition.version],
            "stops": [row.question.label for row in own if row.check and marking != "each answer"],
        }
        papers[edition] = paper = setter.pages(own, size, values)
        if marking != "each answer" and not pack.one_each:
            large_print = None if size == pack.layout.font_size else size
            pads.append(pad(edition.version, large_print, own, paper.forms, typesetter.area[1]))

    class_set = class_set_view(pack, names)
    teacher = {
        **common,
        "chart": chart,
        "class_set": class_set,
        "example": _example(pack.versions[0].chart, chart.checks),
        "card_pages": list(card_pages(pads, typesetter.area[1])),
        # A letter is of no use to a neighbour, but a written answer is the same in every version.
        # And the keys to part of a list leave few for the rest.
        "hold_keys": any(
            q.shared_list or (len(pack.versions) > 1 and not q.choices) for q in pack.questions
        ),
        "key_lists": key_lists(pack, names, rows, chart.checks, typesetter.area[0] - _FOR_NAMES)
        if pack.one_each and marking != "each answer"
        else [],
        "key_sheets": rows if marking == "each answer" else {},
        "listed_checks": chart.checks if len(chart.checks) <= _MOST_LISTED_CHECKS else [],
        "usual_minutes": MINUTES_A_QUESTION * chart.lengths.mean,
        "most_minutes": MINUTES_A_QUESTION * chart.lengths.longest + MINUTES_TO_SETTLE,
        "repeats": pack.repeats,
        "printed_questions": len(pack.questions),
    }
    runs = [
        copy_run(pack, copy, name, paper.pages, paper.forms)
        for copy, name in zip(pack.copies, names, strict=True)
        for paper in [papers[Edition.of(copy)]]
    ]
    own_pages = typesetter.document("test-teacher.xml", teacher).pages
    class_list = forms_on(own_pages)
    printouts = {
        "student.pdf": typesetter.printout(pack.title, runs),
        "teacher.pdf": typesetter.printout(
            pack.title, [PageRun(own_pages, codes=page_codes(pack.id, TEACHER, class_list))]
        ),
    }
    editions = tuple(
        EditionForms(edition.version, edition.font_size, len(paper.pages), paper.forms)
        for edition, paper in papers.items()
    )
    return LaidPack(printouts, PackForms(editions, class_list, not class_set.whole_class))


def _marking(checks: int, length: int) -> Marking:
    if checks == 1:
        return "at the end"
    # Nobody can raise a hand after every second question.
    return "stop lines" if checks <= length / 2.5 else "each answer"


def _rows(runs: list[QuestionRun], version: Version) -> list[QuestionRow]:
    checks = {check.n: check for check in check_views(version.chart)}
    pairs = zip(views_in(runs), version.chart, strict=True)
    return [QuestionRow(question, step.points, checks.get(step.n)) for question, step in pairs]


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
