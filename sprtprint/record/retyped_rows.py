"""Whose a row of answers is, where a student wrote on a spare copy or on a classmate's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sprtprint.record.likeness import resemble
from sprtprint.record.sittings import Appearance
from sprtprint.students import Student, id_and_email, name_key, told_apart

# An ID or an email, with which of the two it is.
_Mark = tuple[str, str]


def _marks(columns: Mapping[str, str]) -> set[_Mark]:
    return {each for each in zip(("id", "email"), id_and_email(columns), strict=True) if each[1]}


def rows_told_apart(rows: Sequence[Appearance]) -> list[Appearance]:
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


class Owners:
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
        may_be_owner, own = resemble(name, name_key(owner)), self._listed.get(name, set())
        if name in self._listed or (name in away and not may_be_owner):
            # A newcomer can have the name that the owner used to have.
            is_new = may_be_owner and not any(own & _marks(each.extra) for each in rows)
            if row.away or not (name in present or (is_new and numbered)):
                # Shifted row numbers, or a parent's address, are nothing to point out.
                shown = not (row.away or own & marks) and (numbered or "email" in dict(marks))
                return replace(row, extra={}, lender=owner if shown else "")
        else:
            free = away | (self._listed.keys() - present)
            if row.away or may_be_owner or not (numbered and any(resemble(name, n) for n in free)):
                return row
        return replace(row, name=f"{row.name} ({owner})", extra={}, in_doubt=True)
