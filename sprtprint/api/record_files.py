"""A record as pages, workbooks and gradebook files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from sprtprint.api.options import PrintOptions
from sprtprint.api.pages import paint, text_problems
from sprtprint.api.record import ClassFolder
from sprtprint.documents.record import (
    groups_printout,
    questions_printout,
    record_printout,
    students_printout,
)
from sprtprint.folder.names import RECORD
from sprtprint.folder.record_tables import groups_workbook, level_columns, record_workbook
from sprtprint.folder.saving_results import save_latest
from sprtprint.folder.school_gradebooks import school_gradebooks
from sprtprint.messages.record import RecordFault, RecordNote
from sprtprint.messages.scoring import ScoringNote
from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.record.summaries import GroupResults, group_results, question_tallies, skills_of
from sprtprint.tabular import normalise
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field, joined


@dataclass(frozen=True)
class RecordPages:
    """One class's documents, each made when it is asked for."""

    record: ClassRecord
    typesetter: Typesetter

    def grid(self) -> bytes:
        return paint(record_printout(self._titled, self._names, date.today(), self.typesetter))

    def students(self, chosen: Sequence[StudentRecord] = ()) -> bytes:
        students = chosen or self.record.listed
        return paint(
            students_printout(self._titled, students, self._names, date.today(), self.typesetter)
        )

    def gradebooks(self) -> tuple[dict[str, bytes], list[str]]:
        listed = self.record.listed
        statuses = [{skill: each.status for skill, each in s.skills.items()} for s in listed]
        students = [each.person.student for each in listed]
        return school_gradebooks(students, self.record.skills, statuses, level_columns(listed))

    @cached_property
    def _titled(self) -> ClassRecord:
        return replace(self.record, name=_printable(self.record.name, self.typesetter))

    @cached_property
    def _names(self) -> dict[str, str]:
        """A name that cannot be printed gives way to the student's number."""
        people = [
            *(s.person for s in self.record.students),
            *(p for d in self.record.doubts for p in d),
        ]
        return {
            name: _printable(name, self.typesetter) or ScoringNote.STAND_IN(number=number)
            for number, name in enumerate(dict.fromkeys(each.name for each in people), start=1)
        }


def _printable(text: str, typesetter: Typesetter) -> str:
    return "" if any(text_problems(text, "", typesetter.fonts)) else text


def typesetter_for(classes: Sequence[ClassFolder], printing: PrintOptions) -> Typesetter:
    """On the paper and in the language of the latest pack, unless others are asked for."""
    packs = [each.results.pack for own in classes for each in own.packs]
    return printing.typesetter(packs[-1].layout if packs else None)


def results_by(classes: Sequence[ClassFolder], column: str | None = None) -> list[GroupResults]:
    """How many have mastered each skill: in each class, or for each value of a roster's column.

    Examples
    --------
    >>> (group,) = api.results_by(api.read_classes(Path(".")))
    >>> group.students, list(group.skills)
    (6, ['Mathematics'])
    """
    records = [each.record for each in classes]
    groups: dict[str, list[StudentRecord]] = {r.name: r.listed for r in records}
    if column:
        students = [student for record in records for student in record.listed]
        headings = {normalise(h): h for student in students for h in student.person.student.extra}
        if normalise(column) not in headings:
            raise RecordFault.NO_SUCH_COLUMN.refusal(
                Field("by"), column=column, columns=joined(headings.values())
            )
        spellings, groups = dict[str, str](), {}
        for student in students:
            cells = {normalise(h): text for h, text in student.person.student.extra.items()}
            text = cells.get(normalise(column)) or RecordNote.NO_GROUP()
            groups.setdefault(spellings.setdefault(text.casefold(), text), []).append(student)
        groups = dict(sorted(groups.items()))
    return group_results(groups, skills_of(records))


def groups_pdf(
    classes: Sequence[ClassFolder], column: str | None, title: str, typesetter: Typesetter
) -> bytes:
    groups = [
        replace(each, name=_printable(each.name, typesetter) or str(number))
        for number, each in enumerate(results_by(classes, column), start=1)
    ]
    heading = _printable(column or "", typesetter)
    return paint(
        groups_printout(_printable(title, typesetter), heading, groups, date.today(), typesetter)
    )


def questions_pdf(classes: Sequence[ClassFolder], title: str, typesetter: Typesetter) -> bytes:
    tallies = question_tallies(r for each in classes for r in each.record.results).values()
    return paint(
        questions_printout(_printable(title, typesetter), tallies, date.today(), typesetter)
    )


def save_record(
    place: Path,
    classes: Sequence[ClassFolder],
    *,
    by: str | None = None,
    printing: PrintOptions = PrintOptions(),
    out: Path | None = None,
) -> tuple[list[Path], list[str]]:
    """Write each class's record into its `record` folder, where earlier ones are kept.

    Parameters
    ----------
    place, classes
        What `read_classes` was given, and what it gave. Several classes are also compared.
    by
        A roster column by which to compare the students.
    printing
        The look of the pages.
    out
        Another folder to write in.

    Returns
    -------
    The files, and notes on any students whom a school's gradebook may not find.

    Examples
    --------
    >>> api.save_record(Path("."), api.read_classes(Path(".")))[0][0].as_posix()
    'record/record.pdf'
    """
    typesetter, top = typesetter_for(classes, printing), out or place / RECORD
    title, several = printing.title or place.resolve().name, [c.folder for c in classes] != [place]
    folders: dict[Path, dict[str, bytes]] = {}
    classes_by_note: dict[str, list[str]] = {}
    for each in classes:
        record = each.record if several else replace(each.record, name=title)
        pages = RecordPages(record, typesetter)
        files = {"record.pdf": pages.grid(), "record.xlsx": record_workbook(record)}
        if record.listed:
            gradebooks, about = pages.gradebooks()
            files |= {"students.pdf": pages.students(), **gradebooks}
            for note in about:
                classes_by_note.setdefault(note, []).append(record.name)
        own = (out / each.folder.name if out else each.folder / RECORD) if several else top
        folders[own] = files
    files = folders.setdefault(top, {})
    if several or by:
        files["groups.pdf"] = groups_pdf(classes, by, title, typesetter)
        files["groups.xlsx"] = groups_workbook(by or "class", results_by(classes, by))
    files["questions.pdf"] = questions_pdf(classes, title, typesetter)
    for folder, files in folders.items():
        save_latest({folder / name: data for name, data in files.items()}, folder)
    notes = [
        RecordNote.ABOUT_CLASSES(names=joined(names), note=note) if several else note
        for note, names in classes_by_note.items()
    ]
    return [folder / name for folder, files in folders.items() for name in files], notes
