"""A record as workbooks."""

from collections.abc import Iterator, Sequence

from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.record.summaries import GroupResults
from sprtprint.tabular import workbook_bytes


def record_workbook(record: ClassRecord) -> bytes:
    """A row for each student: each skill's status, then its tries, then each booklet's level."""
    titles = list(dict.fromkeys(title for each in record.students for title in each.levels))
    extras = list(
        dict.fromkeys(name for each in record.listed for name in each.person.student.extra)
    )
    header = ["name", *record.skills, *(f"{skill} (tries)" for skill in record.skills)]
    header += [*(f"{title} (level)" for title in titles), *extras]
    return workbook_bytes([header, *([*_row(s, record, titles, extras)] for s in record.students)])


def _row(
    student: StudentRecord, record: ClassRecord, titles: list[str], extras: list[str]
) -> Iterator[str | int]:
    yield student.name
    standings = [student.skills.get(skill) for skill in record.skills]
    for each in standings:
        yield "" if not each else f"{each.status} (overruled)" if each.overrule else each.status
    yield from (each.tries if each else "" for each in standings)
    yield from (own[-1].now.level if (own := student.levels.get(title)) else "" for title in titles)
    yield from (student.person.student.extra.get(name, "") for name in extras)


def groups_workbook(heading: str, groups: Sequence[GroupResults]) -> bytes:
    rows = (
        (group.name, group.students, skill, tried, mastered)
        for group in groups
        for skill, (mastered, tried) in group.skills.items()
    )
    return workbook_bytes([(heading, "students", "skill", "tried", "mastered"), *rows])
