"""Students who seem to have moved between classes. Each class's record stands alone."""

from collections.abc import Iterator, Sequence

from sprtprint.labels import topic_key
from sprtprint.messages.record import RecordNote
from sprtprint.record.likeness import resemble
from sprtprint.record.people import Person
from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.students import name_key
from sprtprint.wording import joined


def arrivals(record: ClassRecord, records: Sequence[ClassRecord]) -> Iterator[str]:
    """Notes on those in this class who left another, with masteries that do not count here."""
    leavers = [
        (other.name, each)
        for other in records
        if other is not record and other.has_list
        for each in other.students
        if not each.person.listed
    ]
    for now in record.listed:
        for former, before in leavers:
            if _may_be_one(now.person, before.person) and (skills := _left_behind(now, before)):
                yield RecordNote.MOVED(name=now.name, former=former, skills=joined(skills, "; "))


def _may_be_one(one: Person, other: Person) -> bool:
    """In two classes, whose lists can have row numbers for IDs, and brothers and sisters."""
    if (one.email and one.email == other.email) or (one.number and one.number == other.number):
        return resemble(name_key(one.name), name_key(other.name))
    return not (one.email and other.email) and not one.names.isdisjoint(other.names)


def _left_behind(now: StudentRecord, before: StudentRecord) -> list[str]:
    settled = {
        topic_key(skill)
        for skill, each in now.skills.items()
        if each.status == "mastered" or each.overrule
    }
    return [
        skill
        for skill, each in before.skills.items()
        if each.status == "mastered" and topic_key(skill) not in settled
    ]
