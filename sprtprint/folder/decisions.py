"""What a teacher has decided about a class: who is who, and which results are overruled."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sprtprint.errors import Problem, raise_any
from sprtprint.folder.names import OVERRULES, SAME_STUDENTS
from sprtprint.folder.reading import bytes_if_any, read_file
from sprtprint.folder.saving import replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.record import RecordFault, RecordNote
from sprtprint.record.people import SameOrNot
from sprtprint.record.statuses import Overrule
from sprtprint.scoring.stated import decision_in
from sprtprint.students import name_key
from sprtprint.tabular import Row, csv_bytes, normalise, parse_number, read_table

_SAME = ("name", "other name", "same student")
_OVERRULE = ("name", "skill", "status", "after tries", "why")
_ANSWERS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def _rows(
    path: Path, headings: Sequence[str], expected: str, encoding: str | None
) -> list[tuple[Row, list[str]]]:
    """The first three headings must be there."""
    if not path.exists():
        return []
    wanted = set(map(normalise, headings[:3]))
    table = read_table(
        read_file(path), lambda row: wanted <= set(map(normalise, row)), expected, encoding
    )
    columns = [table.column(heading) for heading in headings]
    return [
        (row, ["" if at is None else row.cells[at].text for at in columns]) for row in table.rows
    ]


def verdicts_in(folder: Path, encoding: str | None) -> list[SameOrNot]:
    rows = _rows(folder / SAME_STUDENTS, _SAME, RecordNote.SAME_HEADINGS(), encoding)
    raise_any(
        RecordFault.NOT_YES_OR_NO.at(row.where, text=text)
        for row, (_, _, text) in rows
        if text and text.casefold() not in _ANSWERS
    )
    return [SameOrNot(name, other, _ANSWERS[t.casefold()]) for _, (name, other, t) in rows if t]


def overrules_in(folder: Path, encoding: str | None) -> list[Overrule]:
    found, problems = [], list[Problem]()
    rows = _rows(folder / OVERRULES, _OVERRULE, RecordNote.OVERRULE_HEADINGS(), encoding)
    for row, (name, skill, text, tries, why) in rows:
        if not (status := decision_in(text)):
            problems.append(RecordFault.NOT_A_STATUS.at(row.where, text=text))
        elif tries and (count := parse_number(tries)) not in range(1000):
            problems.append(RecordFault.NOT_A_COUNT.at(row.where, text=tries))
        else:
            found.append(
                Overrule(name, skill, status, int(count or 0) if tries else None, why, row.where)
            )
    raise_any(problems)
    return found


def with_verdicts(folder: Path, new: Sequence[SameOrNot], encoding: str | None) -> bytes:
    """The folder's file, in which each replaces any earlier one on the same two names."""
    verdicts = [*verdicts_in(folder, encoding), *new]
    latest = {frozenset(map(name_key, (v.name, v.other))): v for v in verdicts}.values()
    rows = ((v.name, v.other, "yes" if v.same else "no") for v in latest)
    return csv_bytes([_SAME, *rows], bytes_if_any(folder / SAME_STUDENTS))


def save_verdicts(folder: Path, new: Sequence[SameOrNot]) -> None:
    if new:
        with explained(folder), exclusive():
            replace_all({folder / SAME_STUDENTS: with_verdicts(folder, new, None)})


def overrules_bytes(overrules: Iterable[Overrule], replacing: bytes = b"") -> bytes:
    rows = (
        (o.name, o.skill, o.status, "" if o.tries is None else o.tries, o.why) for o in overrules
    )
    return csv_bytes([_OVERRULE, *rows], replacing)
