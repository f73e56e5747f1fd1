"""Class results from a pack and its typed answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sprtprint.api.answers import answers_in, has_answers, read_answers
from sprtprint.api.options import PrintOptions, text_problems
from sprtprint.api.packs import load_pack, pack_folder
from sprtprint.errors import ContentError, Problem, raise_any, refusal
from sprtprint.irt.ability import percentile
from sprtprint.pack.model import BookletPack, Pack
from sprtprint.render.fonts import Fonts
from sprtprint.render.reports import results_pdf
from sprtprint.render.rich import check_question
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.results import ClassResults, StudentResult
from sprtprint.scoring.summary import class_results
from sprtprint.tabular import csv_bytes

Field = str | int | float


@dataclass(frozen=True)
class MadeResults:
    results: ClassResults
    gradebook: bytes
    pdf: bytes


def score_pack(
    pack: Path,
    answers: Path | None = None,
    *,
    encoding: str | None = None,
    printing: PrintOptions = PrintOptions(),
    slips: bool = True,
    reports: bool = False,
) -> MadeResults:
    """Score a table of answers, by default the one in the pack's folder."""
    loaded = load_pack(pack)
    if answers:
        papers = read_answers(answers, loaded, encoding)
    else:
        papers = answers_in(pack_folder(pack), loaded, encoding)
    if not has_answers(papers):
        where = str(answers or pack_folder(pack) / "answers.csv")
        raise refusal(where, "It holds no answers.", "Type one row for each student, and save it.")
    return score_papers(loaded, papers, printing=printing, slips=slips, reports=reports)


def score_papers(
    pack: Pack,
    papers: Sequence[Paper],
    *,
    printing: PrintOptions = PrintOptions(),
    slips: bool = True,
    reports: bool = False,
) -> MadeResults:
    """Score papers from any source. `reports` adds a booklet's fifteen scores for each student."""
    if reports and not isinstance(pack, BookletPack):
        raise refusal("--full-report", "This pack is not a booklet.", "Leave the option out.")
    press = printing.press(pack.layout.paper)
    results = class_results(pack, papers, reports=reports)
    raise_any(_unprintable(pack, papers, press.fonts))
    rows = [_gradebook_row(pack, student) for student in results.students]
    header = list(dict.fromkeys(name for row in rows for name in row))
    gradebook = csv_bytes([header, *([row.get(name, "") for name in header] for row in rows)])
    title = printing.title or pack.title
    return MadeResults(results, gradebook, results_pdf(results, title, press, slips=slips))


def _unprintable(pack: Pack, papers: Sequence[Paper], fonts: Fonts) -> list[Problem]:
    problems = [p for paper in papers for p in text_problems(paper.name, paper.where, fonts)]
    problems += text_problems(pack.title, "The pack's title", fonts)
    try:
        for question in pack.questions:
            check_question(question, fonts)
    except ContentError as error:
        problems.append(error.at(f"The pack's question {question.id}"))
    return problems


def _gradebook_row(pack: Pack, student: StudentResult) -> dict[str, Field]:
    row: dict[str, Field] = {"pack": pack.id, "version": student.version}
    row |= {"decision": student.decision or "", "total": student.total}
    row |= {"questions": len(student.path), "right": sum(student.path)}
    if isinstance(pack, BookletPack) and (placement := student.placement):
        band, answered = placement.band, bool(student.path)
        row |= {"level": band.level if band else "", "level name": placement.level}
        estimates = {"ability": placement.ability, "low": placement.low, "high": placement.high}
        row |= {key: round(value, 2) if answered else "" for key, value in estimates.items()}
        if pack.table.has_percentiles:
            row["percentile"] = percentile(placement.ability) if answered else ""
        for number, score in placement.report.scores.items() if placement.report else ():
            row[f"score {number}"] = "" if score is None else round(score, 2)
    row["notes"] = "; ".join(student.flags)
    extra = {f"your {key}" if key in row else key: text for key, text in student.extra.items()}
    return {"name": student.name, **extra, **row}
