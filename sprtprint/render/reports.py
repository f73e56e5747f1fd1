"""A bank's proof and a class's results."""

from dataclasses import dataclass
from itertools import accumulate

from sprtprint.content import LETTERS, Bank, plain
from sprtprint.irt.ability import percentile
from sprtprint.pack.model import MasteryPack, Printed
from sprtprint.render.chart_view import ChartView, version_chart_view
from sprtprint.render.press import Press
from sprtprint.render.question_view import question_view
from sprtprint.scoring.results import ClassResults, StudentResult


@dataclass(frozen=True)
class StudentView:
    """`squares` is the path as (wrong, right) and `totals` as (question, total), both from 0."""

    result: StudentResult
    needs: list[str]
    chart: ChartView | None
    squares: list[tuple[int, int]]
    totals: list[tuple[int, int]]


def proof_pdf(bank: Bank, title: str, press: Press) -> bytes:
    """Every question, in the bank's order and with its choices unshuffled, above its key."""
    entries = []
    for number, q in enumerate(bank.questions, start=1):
        key = plain(q.short_answer) if q.correct is None else LETTERS[q.correct]
        entries.append(
            (q, question_view(q, Printed(str(number), q.id, tuple(range(len(q.choices))), key)))
        )
    return press.pdf("proof.xml", {"entries": entries, "skipped": len(bank.skipped)}, title)


def results_pdf(results: ClassResults, title: str, press: Press, *, slips: bool) -> bytes:
    pack = results.pack
    charts = {}
    if isinstance(pack, MasteryPack):
        charts = {v.name: version_chart_view(pack, v, press.area) for v in pack.versions}
    needs: list[list[str]] = [[] for _ in results.students]
    for topic in results.topics:
        for student in topic.needing:
            needs[student].append(topic.topic)
    students = []
    for result, topics in zip(results.students, needs, strict=True):
        chart = charts.get(result.version)
        rights = enumerate(accumulate(result.path if slips else (), initial=0))
        earned = (
            s.points * right
            for s, right in zip(chart.steps if chart and slips else (), result.path, strict=False)
        )
        squares = [(n - right, right) for n, right in rights]
        students.append(
            StudentView(
                result, topics, chart, squares, list(enumerate(accumulate(earned, initial=0)))
            )
        )
    values = {
        "pack": pack,
        "results": results,
        "students": students,
        "slips": slips,
        "percentile": percentile,
    }
    return press.pdf("results-test.xml" if charts else "results-booklet.xml", values, title)
