"""A record as workbooks."""

from collections.abc import Iterator, Sequence

from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.record.summaries import GroupResults
from sprtprint.tabular import workbook_bytes


def record_workbook(record: ClassRecord) -> bytes:
    """A row for each student: each skill's status, then its tries, then each booklet's level."""
    levels = level_columns(record.students)
    extras = list(
        dict.fromkeys(name for each in record.listed for name in each.person.student.extra)
    )
    header = ["name", *record.skills, *(f"{skill} (tries)" for skill in record.skills)]
    rows = (
        [
            student.name,
            *_skill_cells(student, record),
            *(column[at] for column in levels.values()),
            *(student.person.student.extra.get(name, "") for name in extras),
        ]
        for at, student in enumerate(record.students)
    )
    return workbook_bytes([[*header, *levels, *extras], *rows])


def level_columns(students: Sequence[StudentRecord]) -> dict[str, list[str | int]]:
    """Each student's latest level, under a heading for each booklet."""
    return {
        f"{title} (level)": [
            own[-1].now.level if (own := each.levels.get(title)) else "" for each in students
        ]
        for title in dict.fromkeys(title for each in students for title in each.levels)
    }


def _skill_cells(student: StudentRecord, record: ClassRecord) -> Iterator[str | int]:
    standings = [student.skills.get(skill) for skill in record.skills]
    for each in standings:
        yield "" if not each else f"{each.status} (overruled)" if each.by_teacher else each.status
    yield from (each.tries if each else "" for each in standings)


def groups_workbook(heading: str, groups: Sequence[GroupResults]) -> bytes:
    rows = (
        (group.name, group.students, skill, tried, mastered)
        for group in groups
        for skill, (mastered, tried) in group.skills.items()
    )
    return workbook_bytes([(heading, "students", "skill", "tried", "mastered"), *rows])
