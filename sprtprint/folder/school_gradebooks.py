"""A class's skills as the files that Canvas and Moodle import, and as a plain table."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sprtprint.messages.school_gradebooks import SchoolGradebookNote
from sprtprint.students import EMAIL_HEADINGS, LOGIN_HEADINGS, NUMBER_HEADINGS, Student
from sprtprint.tabular import csv_bytes, normalise
from sprtprint.wording import joined

# Any other status is no mark. Moodle makes a new grade item out of 100.
_CANVAS_MARKS = {"mastered": 1, "not yet": 0}
_MOODLE_MARKS = {"mastered": 100, "not yet": 0}

_ONLY_IN_CANVAS = ("sisuserid", "sisloginid", "currentscore", "finalscore")

_NEEDS_GUARD = re.compile(r"'*[-=+@]")
# Canvas drops a column with these words anywhere in its heading.
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")

_Statuses = Sequence[Mapping[str, str]]
_Columns = Mapping[str, Sequence[str | int]]


class _Handles(NamedTuple):
    """What a platform may know a student by. `canvas` is Canvas's own number for them."""

    canvas: str
    number: str
    email: str
    login: str


def school_gradebooks(
    students: Sequence[Student],
    skills: Sequence[str],
    statuses: _Statuses,
    levels: _Columns | None = None,
) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and notes on any students whom a platform may not find.

    `levels` are no marks, so only the plain table has them.
    """
    listed = [_handles(student) for student in students]
    columns = [_matchable(column) for column in zip(*listed, strict=True)]
    handles = [_Handles(*row) for row in zip(*columns, strict=True)]
    moodle, notes = _moodle(students, handles, skills, statuses)
    by_name = [s.name for s, own in zip(students, handles, strict=True) if not any(own)]
    if by_name and len(by_name) == len(students):
        notes = [SchoolGradebookNote.NAMES_ONLY()]
    elif by_name:
        notes.append(SchoolGradebookNote.CANVAS_BY_NAME(names=joined(by_name), count=len(by_name)))
    return {
        "canvas.csv": _canvas(students, handles, skills, statuses),
        "moodle.csv": moodle,
        "gradebook.csv": _plain(students, listed, skills, statuses, levels or {}),
    }, notes


def _handles(student: Student) -> _Handles:
    cells = {normalise(heading): text.strip() for heading, text in student.extra.items()}

    def first(*headings: str) -> str:
        return next(filter(None, map(cells.get, headings)), "")

    email, login = first(*EMAIL_HEADINGS), first(*LOGIN_HEADINGS)
    # A school's own number, under Canvas's heading "ID", could be that of another student there.
    if cells.keys().isdisjoint(_ONLY_IN_CANVAS):
        return _Handles("", first(*NUMBER_HEADINGS, "id"), email, login)
    return _Handles(first("id"), first(*NUMBER_HEADINGS), email, login)


def _matchable(column: Sequence[str]) -> list[str]:
    """Blank where students share a value, the guard would change it, or Moodle takes it as none."""
    uses = Counter(map(str.casefold, column))
    return [
        "" if uses[text.casefold()] > 1 or _NEEDS_GUARD.match(text) or text == "0" else text
        for text in column
    ]


def _heading(skill: str) -> str:
    """With an ending, since Canvas writes over an assignment of the same name or "(number)"."""
    skill = _CANVAS_TOTAL.sub(lambda found: found[0].capitalize(), " ".join(skill.split()))
    if _NEEDS_GUARD.match(skill):
        return SchoolGradebookNote.QUOTED_HEADING(skill=skill)
    return SchoolGradebookNote.HEADING(skill=skill)


def _marks(
    own: Mapping[str, str], skills: Sequence[str], marks: Mapping[str, int], no_mark: str
) -> list[int | str]:
    return [marks.get(own.get(skill, ""), no_mark) for skill in skills]


def _canvas(
    students: Sequence[Student],
    handles: Sequence[_Handles],
    skills: Sequence[str],
    statuses: _Statuses,
) -> bytes:
    rows: list[Sequence[int | str]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *map(_heading, skills)],
        ["Points Possible", "", "", "", "", *[_CANVAS_MARKS["mastered"]] * len(skills)],
    ]
    for student, known, own in zip(students, handles, statuses, strict=True):
        # Namesakes keep their tags, or Canvas would take the first of that name for both.
        who = student.name, known.canvas, known.number, known.login or known.email, ""
        rows.append([*who, *_marks(own, skills, _CANVAS_MARKS, "")])
    return csv_bytes(rows)


def _moodle(
    students: Sequence[Student],
    handles: Sequence[_Handles],
    skills: Sequence[str],
    statuses: _Statuses,
) -> tuple[bytes, list[str]]:
    """Moodle matches on one column, and a row that is blank there can go to the student above."""
    columns = {
        "Email address": [known.email for known in handles],
        "ID number": [known.number for known in handles],
        "Username": [known.login for known in handles],
    }
    heading = min(columns, key=lambda name: columns[name].count(""))
    keys, notes = columns[heading], list[str]()
    if not any(keys):
        # Moodle refuses these, and the teacher can type over them.
        keys = ["?"] * len(students)
        notes += [SchoolGradebookNote.NOT_FOR_MOODLE()] if students else []
    elif left_out := [s.name for s, key in zip(students, keys, strict=True) if not key]:
        notes += [SchoolGradebookNote.LEFT_OUT_OF_MOODLE(names=joined(left_out), heading=heading)]
    rows: list[Sequence[int | str]] = [[heading, "Name", *map(_heading, skills)]]
    for student, key, own in zip(students, keys, statuses, strict=True):
        if key:
            rows.append([key, student.name, *_marks(own, skills, _MOODLE_MARKS, "-")])
    return csv_bytes(rows), notes


def _plain(
    students: Sequence[Student],
    handles: Sequence[_Handles],
    skills: Sequence[str],
    statuses: _Statuses,
    levels: _Columns,
) -> bytes:
    about = {
        "id": [known.number or known.canvas for known in handles],
        "email": [known.email for known in handles],
        "username": [known.login for known in handles],
    }
    columns: list[Sequence[str | int]] = [
        ["name", *(student.name for student in students)],
        *([heading, *cells] for heading, cells in about.items() if any(cells)),
        *([skill, *(own.get(skill, "") for own in statuses)] for skill in skills),
        *([heading, *cells] for heading, cells in levels.items()),
    ]
    return csv_bytes(zip(*columns, strict=True))
