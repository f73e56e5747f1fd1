"""A class's record, a page for each of its students, and reports across classes."""

import math
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cache

from msgspec import Struct

from sprtprint.labels import topic_key
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.record.summaries import GroupResults, QuestionTally, reteach_groups
from sprtprint.typeset.pages import PageRun, Printout
from sprtprint.typeset.typesetter import Typesetter

_FOR_NAMES, _FOR_TOTAL, _WIDEST, _NARROWEST = 120, 30, 34, 9.5
_MOST_UPRIGHT = 32
# What can be made to fit one page, upright and on its side.
_MOST_ROWS = 56, 36
_GROUPS_ACROSS = 6
_POINTS_A_LETTER, _TALLEST_HEADING = 4.6, 120
# Fewer answers say little about a question.
_ENOUGH_TO_DOUBT = 20
_HARDEST_SHOWN = 10


class GridView(Struct, frozen=True):
    """`mastered` counts the students for each of the `skills`."""

    skills: list[str]
    mastered: list[int]
    widths: str
    landscape: bool
    one_page: bool
    heading_height: float
    size: float


def record_printout(
    record: ClassRecord, names: Mapping[str, str], day: date, typesetter: Typesetter
) -> Printout:
    """`names` has a printable name for each student's own."""
    standings = [each for student in record.students for each in student.skills.values()]
    luck: dict[int, float] = {}
    for each in standings:
        if each.luck is not None:
            luck[each.tries] = max(luck.get(each.tries, 0), each.luck)
    booklets = list(dict.fromkeys(title for s in record.students for title in s.levels))
    values = {
        "day": day,
        "names": names,
        "record": record,
        "grids": _grids(record, typesetter) if record.skills or not booklets else [],
        "totals": {s.name: _mastered(s) for s in record.students},
        "luck": sorted(luck.items()),
        "presumed": any(each.status == "presumed" for each in standings),
        "overruled": [
            (student.name, skill, each)
            for student in record.students
            for skill, each in student.skills.items()
            if each.by_teacher
        ],
        "groups": reteach_groups(record),
        "booklets": booklets,
    }
    return typesetter.single("record.xml", values, record.name)


def _mastered(student: StudentRecord) -> int:
    return sum(each.status == "mastered" for each in student.skills.values())


def _grids(record: ClassRecord, typesetter: Typesetter) -> list[GridView]:
    landscape = len(record.skills) > _MOST_UPRIGHT
    room = typesetter.area[landscape] - _FOR_NAMES - _FOR_TOTAL
    count, grids = max(len(record.skills), 1), []
    # Shared evenly, so that no page has narrower columns than it needs.
    across = math.ceil(count / math.ceil(count / int(room / _NARROWEST)))
    for at in range(0, count, across):
        skills = record.skills[at : at + across]
        width = min(_WIDEST, room / max(len(skills), 1))
        mastered = [
            sum(skill in s.skills and s.skills[skill].status == "mastered" for s in record.listed)
            for skill in skills
        ]
        longest = max(map(len, skills), default=0)
        grids.append(
            GridView(
                skills,
                mastered,
                " ".join(map(str, [_FOR_NAMES, *[width] * len(skills), _FOR_TOTAL])),
                landscape,
                len(record.students) <= _MOST_ROWS[landscape],
                min(max(_POINTS_A_LETTER * longest, 45), _TALLEST_HEADING),
                min(9, 0.7 * width),
            )
        )
    return grids


def students_printout(
    record: ClassRecord,
    students: Sequence[StudentRecord],
    names: Mapping[str, str],
    day: date,
    typesetter: Typesetter,
) -> Printout:
    """A page for each, to go home. It names no other student and shows no question."""
    runs, speaking = [], cache(typesetter.speaking)
    for student in students:
        rows = [
            (skill, student.skills[skill]) for skill in record.skills if skill in student.skills
        ]
        # One figure stands for every skill with as many tries, so it is the highest.
        by_luck = sorted((each for _, each in rows), key=lambda each: each.luck or 0)
        luck = {each.tries: each for each in by_luck if each.luck is not None}
        values = {
            "title": record.name,
            "name": names[student.name],
            "day": day,
            "rows": rows,
            "mastered": _mastered(student),
            "statuses": {each.status for _, each in rows},
            "luck": [each for _, each in sorted(luck.items())],
            "levels": student.levels,
        }
        pages = (
            speaking(student.person.student.language).document("record-student.xml", values).pages
        )
        runs.append(PageRun(pages, bookmark=names[student.name]))
    return Printout(record.name, runs, typesetter.fonts, one_sided=True)


def groups_printout(
    title: str, heading: str, groups: list[GroupResults], day: date, typesetter: Typesetter
) -> Printout:
    tables = [groups[at : at + _GROUPS_ACROSS] for at in range(0, len(groups), _GROUPS_ACROSS)]
    shares = {
        (group.name, skill): mastered / tried
        for group in groups
        for skill, (mastered, tried) in group.skills.items()
        if tried
    }
    values = {"heading": heading, "tables": tables, "shares": shares, "day": day}
    return typesetter.single("record-groups.xml", values, title)


def questions_printout(
    title: str, tallies: Collection[QuestionTally], day: date, typesetter: Typesetter
) -> Printout:
    topics: dict[str, list[tuple[QuestionTally, bool]]] = {
        topic_key(t.question.topic): [] for t in tallies
    }
    # The two added keep a question that one student saw from heading the list.
    for each in sorted(tallies, key=lambda each: (each.right + 2) / (each.asked + 2)):
        doubted = each.asked >= _ENOUGH_TO_DOUBT and (each.favourite or ((), 0))[1] > each.right
        topics[topic_key(each.question.topic)].append((each, doubted))
    sections = [
        (
            own[0][0].question.topic,
            [row for at, row in enumerate(own) if at < _HARDEST_SHOWN or row[1]],
            len(own),
            sum(each.students >= TRUSTED_SAMPLE for each, _ in own),
        )
        for own in topics.values()
    ]
    values = {"sections": sections, "enough": TRUSTED_SAMPLE, "day": day}
    return typesetter.single("record-questions.xml", values, title)
