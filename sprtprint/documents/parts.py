"""One skill's part of a student's paper. Most papers have only one."""

from typing import Literal

from msgspec import Struct

from sprtprint.documents.chart_view import check_views
from sprtprint.documents.key_lists import QuestionRow
from sprtprint.documents.question_view import QuestionRun, version_runs, views_in
from sprtprint.pack.model import MasteryPack, Version

# Where answers are marked: at each stop line, beside one student as they come, or afterwards.
Marking = Literal["stop lines", "each answer", "at the end"]


class PartView(Struct, frozen=True):
    """`skill` is empty where it needs no heading. A stop line follows each of `stops`."""

    skill: str
    key: str
    marking: Marking
    runs: list[QuestionRun]
    rows: list[QuestionRow]
    stops: list[str]


def part_view(test: MasteryPack, version: Version, skill: str = "") -> PartView:
    runs = version_runs(test, version, headings=test.in_bank_order and not skill)
    checks = {check.n: check for check in check_views(version.chart)}
    pairs = zip(views_in(runs), version.chart, strict=True)
    rows = [QuestionRow(question, step.points, checks.get(step.n)) for question, step in pairs]
    marking = _marking(len(checks), max(checks))
    stops = [row.question.label for row in rows if row.check and marking != "each answer"]
    return PartView(skill, version.name, marking, runs, rows, stops)


def _marking(checks: int, length: int) -> Marking:
    if checks == 1:
        return "at the end"
    # Nobody can raise a hand after every second question.
    return "stop lines" if checks <= length / 2.5 else "each answer"
