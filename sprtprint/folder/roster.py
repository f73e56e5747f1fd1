"""A class list."""

from collections.abc import Sequence

from sprtprint.errors import InputError, Problem, raise_any
from sprtprint.files import File
from sprtprint.folder.name_list import bare_names
from sprtprint.folder.roster_exports import given_name_first, is_from_canvas, student_rows
from sprtprint.messages.spreadsheets import SheetFault
from sprtprint.messages.tables import RosterFault, TableHeadings
from sprtprint.pack.model import LARGEST_TYPE, MOST_COPIES, SMALLEST_TYPE
from sprtprint.students import Student, TypedLevel, told_apart
from sprtprint.tabular import Cell, Row, Table, normalise, parse_number, read_table

LARGE_PRINT = 18

# Headings, best first.
_NAME = (
    *("name", "student name", "full name", "student", "pupil", "pupil name", "names", "students"),
    *("nombre completo", "nombre y apellidos", "apellidos y nombre", "nombre", "nombres"),
    *("nom complet", "nom et prénom", "nom prénom", "nom", "nome completo", "nome"),
    *("alumno", "alumno/a", "estudiante", "élève", "schüler", "schüler/in", "aluno", "estudante"),
    *("اسم الطالب", "الاسم", "छात्र का नाम", "नाम", "学生姓名", "姓名"),
)
_FIRST = (
    *("first name", "given name", "forename", "first", "vorname", "prénom", "prenom"),
    *("primeiro nome", "nome próprio", "الاسم الأول"),
)
_LAST = (
    *("last name", "surname", "family name", "last", "nachname", "familienname", "nom de famille"),
    *("apellidos", "apellido", "primer apellido", "apellido paterno", "sobrenome", "اسم العائلة"),
)
_NAMING = frozenset(map(normalise, (*_NAME, *_FIRST)))
_START = ("start", "starting level", "start level", "entry level", "level")
LARGE_PRINT_HEADINGS = ("large print", "font size")
_YES, _NO = ("yes", "y", "x", "true", "1", "large"), ("", "no", "n", "false", "0")


def names_students(header: Sequence[str]) -> bool:
    return not _NAMING.isdisjoint(map(normalise, header))


def name_columns(table: Table) -> list[int]:
    """The columns that together make a student's name."""
    first, last, whole = table.column(*_FIRST), table.column(*_LAST), table.column(*_NAME)
    parts = [at for at in (first, last) if at is not None]
    if whole is None:
        return parts
    # Beside Surname, Name is the first name; beside Vorname it is the last.
    if len(parts) == 1 and not _mostly_within(table, parts[0], whole):
        return [whole, *parts] if first is None else [*parts, whole]
    return [whole]


def _mostly_within(table: Table, part: int, whole: int) -> bool:
    pairs = ([row.cells[at].text.casefold() for at in (part, whole)] for row in table.rows)
    within = [short in long and short != long for short, long in pairs if short]
    return 2 * sum(within) > len(within)


def name_in(row: Row, columns: Sequence[int]) -> str:
    return " ".join(" ".join(row.cells[column].text for column in columns).split())


def read_roster(file: File, encoding: str | None = None) -> list[Student]:
    """The students in a class list. Any who share a name gain a tag that tells them apart.

    Parameters
    ----------
    file
        A table with a name, or a first and a last name, in each row; a learning platform's
        gradebook; or names alone, one to a line.
    encoding
        Of a text file that is not UTF-8.

    Examples
    --------
    >>> (student,) = api.read_roster(api.File("7b.csv", b"Name,Email\\nAna,ana@example.org"))
    >>> student.identity
    Identity(kind='email', value='ana@example.org')
    """
    return told_apart(listed_students(file, encoding))


def listed_students(file: File, encoding: str | None) -> list[Student]:
    """The students under the names that the file gives them."""
    try:
        table = read_table(file, names_students, TableHeadings.ROSTER(), encoding)
    except InputError as error:
        unheaded = error.problems[0].message == SheetFault.NO_HEADER.name.lower()
        if not unheaded or (students := bare_names(file, encoding)) is None:
            raise
    else:
        students = _students(table)
    if not 0 < len(students) <= MOST_COPIES:
        raise RosterFault.WRONG_SIZE.refusal(file.name, count=len(students), most=MOST_COPIES)
    return students


def _students(table: Table) -> list[Student]:
    names, start, size = (
        name_columns(table),
        table.column(*_START),
        table.column(*LARGE_PRINT_HEADINGS),
    )
    sortable = is_from_canvas(table) and names == [table.column("student")]
    used = [column for column in (*names, start, size) if column is not None]
    extras = {at: name for at, name in enumerate(table.header) if name and at not in names}
    students, problems = [], []
    for row in student_rows(table, names):
        name = name_in(row, names)
        problems += [fault for column in used if (fault := row.cells[column].problem)]
        if not name:
            problems.append(RosterFault.NO_NAME.at(row.where))
        entry = None if start is None else row.cells[start]
        students.append(
            Student(
                given_name_first(name) if sortable else name,
                TypedLevel(entry.text, entry.where) if entry and entry.text else None,
                None if size is None else _font_size(row.cells[size], problems),
                {heading: row.cells[at].text for at, heading in extras.items()},
                row.cells[names[0]].where,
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
        problems.append(
            RosterFault.NOT_A_SIZE.at(
                cell.where, text=cell.text, least=SMALLEST_TYPE, most=LARGEST_TYPE
            )
        )
    return size
