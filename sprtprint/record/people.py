"""The same student across weeks: by ID or email, else by name.

Where that leaves a doubt, the two are kept apart and the teacher is asked.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import combinations

from sprtprint.record.sittings import Appearance
from sprtprint.students import Student, id_and_email, name_key, told_apart

_ALIKE = 0.8

# An ID or an email, with which of the two it is.
_Mark = tuple[str, str]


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
    owners = _Owners(roster, packs, {pair for pair, same in settled.items() if same})
    for rows in packs:
        numbered = index.numbers_hold(rows)
        for row in _told_apart([owners.as_named(each, rows, numbered) for each in rows]):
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
            if old != now and frozenset((old, now)) not in settled and not _resemble(old, now):
                yield person.name, before


def named(people: Sequence[Person], name: str) -> Person | None:
    """The one who has this name now or, failing that, the only one who has had it."""
    now = [person for person in people if name_key(person.name) == name_key(name)]
    found = now or [person for person in people if person.is_called(name)]
    return found[0] if len(found) == 1 else None


def resembling(people: Iterable[Person], name: str) -> list[str]:
    return sorted({each.name for each in people if _resemble(name_key(name), name_key(each.name))})


def may_be_one(one: Person, other: Person) -> bool:
    """In two classes, whose lists can have row numbers for IDs, and brothers and sisters."""
    if (one.email and one.email == other.email) or (one.number and one.number == other.number):
        return _resemble(name_key(one.name), name_key(other.name))
    return not (one.email and other.email) and not one.names.isdisjoint(other.names)


def _marks(columns: Mapping[str, str]) -> set[_Mark]:
    return {each for each in zip(("id", "email"), id_and_email(columns), strict=True) if each[1]}


def _told_apart(rows: Sequence[Appearance]) -> list[Appearance]:
    """A student who wrote on a spare copy, or on a classmate's, has two rows. Namesakes are two."""
    groups: defaultdict[str, list[Appearance]] = defaultdict(list)
    for row in rows:
        groups[name_key(row.name)].append(row)
    told = []
    for group in groups.values():
        marks = [_marks(row.extra) for row in group]
        fullest = max(marks, key=len)
        agree = all(each <= fullest for each in marks)
        if agree and (all(marks) or sum(not row.away for row in group) == 1):
            extra = group[marks.index(fullest)].extra
            told += [row if row.extra is extra else replace(row, extra=extra) for row in group]
        else:
            students = told_apart([Student(row.name, extra=row.extra) for row in group])
            told += [replace(row, name=s.name) for row, s in zip(group, students, strict=True)]
    return told


class _Owners:
    """Whose each ID and email is: by the class list or, for those not on it, by the packs."""

    def __init__(
        self,
        roster: Sequence[Student],
        packs: Sequence[Sequence[Appearance]],
        same: set[frozenset[str]],
    ) -> None:
        self._listed = {name_key(each.name): _marks(each.extra) for each in roster}
        self._same = same
        # Of two rows with one name, either may have been retyped.
        once = [
            row
            for rows in packs
            for counts in [Counter(name_key(row.name) for row in rows)]
            for row in rows
            if counts[name_key(row.name)] == 1
        ]
        self._names = self._by_mark(once) | self._by_mark(roster)

    @staticmethod
    def _by_mark(rows: Iterable[Student | Appearance]) -> dict[_Mark, dict[str, str]]:
        found: dict[_Mark, dict[str, str]] = {}
        for row in rows:
            for mark in _marks(row.extra):
                found.setdefault(mark, {})[name_key(row.name)] = row.name
        return found

    def as_named(self, row: Appearance, rows: Sequence[Appearance], numbered: bool) -> Appearance:
        """A classmate's name over somebody else's ID is the teacher's correction: the ID goes.

        Where it is not clear who is meant, the row gains a tag, and so is asked about.
        """
        name, marks = name_key(row.name), _marks(row.extra)
        owners = [self._names[mark] for mark in sorted(marks) if mark in self._names]
        owner = next((min(each.values()) for each in owners if name not in each), "")
        if not owner or frozenset((name, name_key(owner))) in self._same:
            return row
        away = {name_key(each.name) for each in rows if each.away and each is not row}
        present = {name_key(each.name) for each in rows if not each.away and each is not row}
        may_be_owner, own = _resemble(name, name_key(owner)), self._listed.get(name, set())
        if name in self._listed or (name in away and not may_be_owner):
            # A newcomer can have the name that the owner used to have.
            is_new = may_be_owner and not any(own & _marks(each.extra) for each in rows)
            if row.away or not (name in present or (is_new and numbered)):
                # Shifted row numbers, or a parent's address, are nothing to point out.
                shown = not (row.away or own & marks) and (numbered or "email" in dict(marks))
                return replace(row, extra={}, lender=owner if shown else "")
        else:
            free = away | (self._listed.keys() - present)
            if row.away or may_be_owner or not (numbered and any(_resemble(name, n) for n in free)):
                return row
        return replace(row, name=f"{row.name} ({owner})", extra={}, in_doubt=True)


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
            not marked_apart and any(_resemble(a, b) for a in one.names for b in other.names)
        ):
            yield one, other


def _words(name: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", re.sub(r"\([^()]*\)$", "", name))
    return re.findall(
        r"\w+", "".join(c for c in bare if not unicodedata.combining(c) and c not in "'’")
    )


def _resemble(one: str, other: str) -> bool:
    """A slip of spelling, another order, a name left out or cut short, or a nickname."""
    few, many = sorted((_words(one), _words(other)), key=len)
    if not few:
        return False
    starts = all(any(w.startswith(v) or v.startswith(w) for v in many) for w in few)
    nickname = len(few) > 1 and few[-1] == many[-1] and few[0][0] == many[0][0]
    orders = (("".join(few), "".join(many)), ("".join(sorted(few)), "".join(sorted(many))))
    return (
        starts or nickname or any(SequenceMatcher(None, *each).ratio() >= _ALIKE for each in orders)
    )
