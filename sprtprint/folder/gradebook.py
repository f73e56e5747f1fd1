"""`gradebook.csv`: a row for each student, which can serve as the roster of a retake."""

from collections.abc import Mapping

from sprtprint.irt.ability import percentile
from sprtprint.pack.model import BookletPack, DecidingPack, Pack, SkillsPack
from sprtprint.scoring.results import ClassResults, StudentResult
from sprtprint.scoring.stated import RESULT, decision_in, result_heading
from sprtprint.tabular import csv_bytes

_OWN_COLUMNS = ("pack", "version", "decision", "total", "questions", "right", "notes")

_Value = str | int | float


def gradebook_bytes(results: ClassResults) -> bytes:
    """The gradebook as a CSV file.

    Examples
    --------
    >>> results = api.mark_answers(api.load_pack(Path("monday")), [api.Paper("Ana", "W", {})])
    >>> api.gradebook_bytes(results).decode("utf-8-sig").split()[0]
    'name,pack,version,decision,total,questions,right,notes'
    """
    rows = [_row(results.pack, student) for student in results.students]
    header = list(dict.fromkeys(name for row in rows for name in row))
    return csv_bytes([header, *([row.get(name, "") for name in header] for row in rows)])


def is_own_column(heading: str) -> bool:
    return heading in _OWN_COLUMNS or heading.startswith(f"{RESULT}: ")


def is_gradebook_row(cells: Mapping[str, str]) -> bool:
    return {"pack", "decision", "total", "questions"} <= cells.keys()


def shows_mastery(cells: Mapping[str, str], pack: DecidingPack) -> bool:
    """Whether a row's total passes, at the question where it stopped. A tick has no total."""
    if cells["questions"] == "0" or isinstance(pack, SkillsPack):
        return decision_in(cells["decision"]) == "mastered"
    chart, length, total = pack.versions[0].chart, cells["questions"], cells["total"]
    step = next((step for step in chart if str(step.n) == length), None)
    return step is not None and total.isdecimal() and step.passes(int(total))


def _row(pack: Pack, student: StudentResult) -> dict[str, _Value]:
    row: dict[str, _Value] = {"pack": pack.id, "version": student.version}
    row |= {"decision": student.decision or "", "total": student.total}
    row |= {"questions": student.asked, "right": student.right}
    for skill in pack.skills if isinstance(pack, SkillsPack) else ():
        part = student.skills.get(skill)
        row[result_heading(pack, skill)] = (part and part.decision) or ""
    if isinstance(pack, BookletPack) and (placement := student.placement):
        band, answered = placement.band, bool(student.path)
        row |= {"level": band.level if band else "", "level name": placement.level}
        estimates = {"ability": placement.ability, "low": placement.low, "high": placement.high}
        row |= {key: round(value, 2) if answered else "" for key, value in estimates.items()}
        if pack.has_percentiles:
            row["percentile"] = percentile(placement.ability) if answered else ""
        for number, score in placement.report.scores.items() if placement.report else ():
            row[f"score {number}"] = "" if score is None else round(score, 2)
    row["notes"] = "; ".join(student.flag_texts)
    extra = {f"your {key}" if key in row else key: text for key, text in student.extra.items()}
    return {"name": student.name, **extra, **row}
