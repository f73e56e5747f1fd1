"""A class roster, and the copies that it calls for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sprtprint.api.options import (
    LARGEST_TYPE,
    MOST_COPIES,
    SMALLEST_TYPE,
    PackOptions,
    text_problems,
)
from sprtprint.assemble.booklet import Start
from sprtprint.errors import Problem, raise_any, refusal
from sprtprint.render.fonts import Fonts
from sprtprint.tabular import Cell, Row, Table, normalise, parse_number, read_table

LARGE_PRINT = 18

_NAME = ("name", "student name", "full name", "student", "pupil", "pupil name", "names", "students")
_FIRST = ("first name", "given name", "forename", "first")
_LAST = ("last name", "surname", "family name", "last")
_START = ("start", "starting level", "start level", "entry level", "level")
_SIZE = ("large print", "font size")
_GRADEBOOK = ("pack", "version", "decision", "total", "questions", "right", "notes")
_YES, _NO = ("yes", "y", "x", "true", "1", "large"), ("", "no", "n", "false", "0")


@dataclass(frozen=True)
class Student:
    """`extra` holds the roster's other columns, which go on to the answers and the gradebook."""

    name: str = ""
    start: Start | None = None
    font_size: float | None = None
    extra: dict[str, str] = field(default_factory=dict)


def names_students(header: Sequence[str]) -> bool:
    return not {normalise(name) for name in (*_NAME, *_FIRST)}.isdisjoint(map(normalise, header))


def name_columns(table: Table) -> list[int]:
    """The columns that together make a student's name."""
    first, last, whole = table.column(*_FIRST), table.column(*_LAST), table.column(*_NAME)
    if last is not None and first is None and whole == table.column("name"):
        first, whole = whole, None
    return [whole] if whole is not None else [at for at in (first, last) if at is not None]


def name_in(row: Row, columns: Sequence[int]) -> str:
    return " ".join(" ".join(row.cells[column].text for column in columns).split())


def students_for(
    options: PackOptions, fonts: Fonts, encoding: str | None, *, retake: bool = False
) -> list[Student]:
    """The roster's students, then unnamed ones up to `copies`. Empty if there is no class set."""
    students = read_roster(options.roster, fonts, encoding) if options.roster else []
    if retake and students and "decision" in students[0].extra:
        students = _still_to_master(students, str(options.roster))
    if options.copies and options.copies < len(students):
        cause = f"{options.copies} is fewer than the roster's {len(students)} students."
        raise refusal("--copies", cause, "Leave it out, or give more for spare copies.")
    return students + [Student()] * ((options.copies or 0) - len(students))


def _still_to_master(students: list[Student], where: str) -> list[Student]:
    """From a gradebook: the students to retest, without the old test's own columns."""
    left = [
        replace(student, extra={k: v for k, v in student.extra.items() if k not in _GRADEBOOK})
        for student in students
        if student.extra["decision"].casefold() != "mastered"
    ]
    if not left:
        raise refusal(where, "Every student in it has mastered the test.", "No retake is needed.")
    return left


def read_roster(path: Path, fonts: Fonts, encoding: str | None = None) -> list[Student]:
    table = read_table(path, names_students, "name (or first name and last name)", encoding)
    if not 0 < len(table.rows) <= MOST_COPIES:
        cause = f"It lists {len(table.rows):,} students."
        raise refusal(str(path), cause, f"List 1 to {MOST_COPIES:,}, one in each row.")
    names, start, size = name_columns(table), table.column(*_START), table.column(*_SIZE)
    used = [column for column in (*names, start, size) if column is not None]
    extras = {at: name for at, name in enumerate(table.header) if name and at not in names}
    students, problems = [], []
    for row in table.rows:
        name = name_in(row, names)
        problems += [fault for column in used if (fault := row.cells[column].problem)]
        problems += text_problems(name, row.cells[names[0]].where, fonts)
        if not name:
            problems.append(Problem(row.where, "It has no name.", "Type one, or delete the row."))
        entry = None if start is None else row.cells[start]
        students.append(
            Student(
                name,
                Start(entry.text, entry.where) if entry and entry.text else None,
                None if size is None else _font_size(row.cells[size], problems),
                {heading: row.cells[at].text for at, heading in extras.items()},
            )
        )
    raise_any(problems)
    return students


def _font_size(cell: Cell, problems: list[Problem]) -> float | None:
    text = cell.text.casefold()
    if normalise(text) in _NO and text not in ("✓", "✔"):
        return None
    size = LARGE_PRINT if text in (*_YES, "✓", "✔") else parse_number(text.removesuffix("pt"))
    if size is None or not SMALLEST_TYPE <= size <= LARGEST_TYPE:
        fix = f"Type yes, no, or a size from {SMALLEST_TYPE} to {LARGEST_TYPE}."
        problems.append(Problem(cell.where, f"“{cell.text}” is not a size of print.", fix))
    return size
