"""The same student across weeks: by ID or email, else by name.

Where that leaves a doubt, the two are kept apart and the teacher is asked.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from sprtprint.record.likeness import resemble
from sprtprint.record.retyped_rows import Owners, rows_told_apart
from sprtprint.record.sittings import Appearance
from sprtprint.students import Student, id_and_email, name_key


@dataclass(eq=False)
class Person:
    """`listed` is on the class list. `student` has the newest name and roster columns."""

    student: Student
    listed: bool
    number: str = ""
    email: str = ""
    names: set[str] = field(default_factory=set)
    appearances: list[Appearance] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.student.name

    @property
    def packs(self) -> set[str]:
        return {each.pack for each in self.appearances}

    def is_called(self, name: str) -> bool:
        return name_key(name) in {name_key(self.name), *self.names}


@dataclass(frozen=True)
class SameOrNot:
    """The teacher's answer to whether two names are the `same` student."""

    name: str
    other: str
    same: bool


def people_in(
    roster: Sequence[Student], packs: Sequence[Sequence[Appearance]], verdicts: Sequence[SameOrNot]
) -> tuple[list[Person], list[tuple[Person, Person]]]:
    """Everybody, and the pairs who may be one. `packs` come newest first."""
    people = [Person(student, True) for student in roster]
    settled = {frozenset(map(name_key, (v.name, v.other))): v.same for v in verdicts}
    index = _Index(people, {pair for pair, same in settled.items() if not same})
    owners = Owners(roster, packs, {pair for pair, same in settled.items() if same})
    for rows in packs:
        numbered = index.numbers_hold(rows)
        for row in rows_told_apart([owners.as_named(each, rows, numbered) for each in rows]):
            number, email = id_and_email(row.extra)
            number = number if numbered else ""
            if (person := index.match(row, number, email)) is None:
                people.append(person := Person(Student(row.name, extra=row.extra), False))
            person.appearances.append(row)
            index.add(person, row.name, number, email)
    _tag_namesakes(people)
    for pair, same in settled.items():
        found = [p for name in sorted(pair) if (p := named(people, name))]
        # Two lines of the class list are two students, whatever was said before one joined.
        if same and len(set(found)) == 2 and not all(person.listed for person in found):
            kept, gone = sorted(found, key=people.index)
            kept.appearances += gone.appearances
            kept.names |= {name_key(gone.name), *gone.names}
            people.remove(gone)
    answered = [{named(people, name) for name in pair} for pair in settled]
    return people, [pair for pair in _alike(people) if {*pair} not in answered]


def renamed(people: Sequence[Person], verdicts: Sequence[SameOrNot]) -> Iterator[tuple[str, str]]:
    """Names, now and before, joined only by an ID or an email, which can be given out again."""
    settled = {frozenset(map(name_key, (v.name, v.other))) for v in verdicts}
    for person in people:
        now = name_key(person.name)
        for before in dict.fromkeys(row.name for row in person.appearances):
            old = name_key(before)
            if old != now and frozenset((old, now)) not in settled and not resemble(old, now):
                yield person.name, before


def named(people: Sequence[Person], name: str) -> Person | None:
    """The one who has this name now or, failing that, the only one who has had it."""
    now = [person for person in people if name_key(person.name) == name_key(name)]
    found = now or [person for person in people if person.is_called(name)]
    return found[0] if len(found) == 1 else None


def resembling(people: Iterable[Person], name: str) -> list[str]:
    return sorted({each.name for each in people if resemble(name_key(name), name_key(each.name))})


class _Index:
    """`apart` has the pairs of names that the teacher says are two students."""

    def __init__(self, people: Sequence[Person], apart: set[frozenset[str]]) -> None:
        self._by: defaultdict[tuple[str, str], list[Person]] = defaultdict(list)
        self._apart = apart
        for person in people:
            self.add(person, person.name, *id_and_email(person.student.extra))

    def numbers_hold(self, rows: Sequence[Appearance]) -> bool:
        """Not if one is now a classmate's: a list's row numbers shift when somebody leaves."""
        names = {name_key(row.name) for row in rows}
        return not any(
            name_key(row.name) not in person.names and name_key(person.name) in names
            for row in rows
            for person in self._by["id", id_and_email(row.extra)[0]]
        )

    def add(self, person: Person, name: str, number: str, email: str) -> None:
        person.number, person.email = person.number or number, person.email or email
        person.names.add(name_key(name))
        for key in (("id", number), ("email", email), ("name", name_key(name))):
            if key[1] and person not in self._by[key]:
                self._by[key].append(person)

    def match(self, row: Appearance, number: str, email: str) -> Person | None:
        name = name_key(row.name)
        by_name = self._by["name", name]
        for key in {"id": number, "email": email, "name": name}.items():
            found = [
                person
                for person in self._by[key]
                if not (number and person.number not in ("", number))
                and not (key[0] == "name" and email and person.email not in ("", email))
                and frozenset((name, name_key(person.name))) not in self._apart
                # Brothers and sisters can share an address.
                and (person in by_name or not (by_name or self._is_in(person, row.pack)))
            ]
            if len(found) > 1:
                found = [person for person in found if person in by_name]
            if len(found) == 1:
                return found[0]
        return None

    @staticmethod
    def _is_in(person: Person, pack: str) -> bool:
        return any(each.pack == pack for each in person.appearances[-1:])


def _tag_namesakes(people: Sequence[Person]) -> None:
    """Those on the class list keep their names as they are."""
    taken = {name_key(person.name) for person in people if person.listed}
    for person in (each for each in people if not each.listed):
        tags = filter(None, (person.number, person.email, *map(str, range(2, len(people) + 2))))
        names = (person.name, *(f"{person.name} ({tag})" for tag in tags))
        name = next(each for each in names if name_key(each) not in taken)
        person.student = replace(person.student, name=name)
        taken.add(name_key(name))


def _alike(people: Sequence[Person]) -> Iterator[tuple[Person, Person]]:
    packs = {p: {row.pack for row in p.appearances if not row.in_doubt} for p in people}
    for one, other in combinations(people, 2):
        if (one.listed and other.listed) or not packs[one].isdisjoint(packs[other]):
            continue
        marked_apart = (one.number and other.number and one.number != other.number) or (
            one.email and other.email and one.email != other.email
        )
        if one.names & other.names or (
            not marked_apart and any(resemble(a, b) for a in one.names for b in other.names)
        ):
            yield one, other
