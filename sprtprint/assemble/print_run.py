"""What every kind of pack is given: its heading, its look and who it is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import count, cycle, islice, product
from typing import Any

from sprtprint.languages.language import Language
from sprtprint.messages.languages import LanguageNote
from sprtprint.pack.model import Copy, Layout
from sprtprint.students import Student
from sprtprint.wording import joined

# Never A to H, which are choices, nor M and N, which are decisions.
VERSION_NAMES = "WXYZRSTUVJKL"


def names_of(versions: int, letters: int) -> list[str]:
    """With more `letters` if there are too many versions for those."""
    letters = next(n for n in count(letters) if len(VERSION_NAMES) ** n >= versions)
    return ["".join(name) for name in islice(product(VERSION_NAMES, repeat=letters), versions)]


@dataclass(frozen=True)
class PrintRun:
    """With no `students`, there is one unnamed copy of each version.

    `one_each` gives every student a version of their own. `languages` has what the students
    have under that heading on the class list, where there is a translation.
    """

    title: str
    seed: int
    versions: int = 1
    layout: Layout = Layout()
    students: Sequence[Student] = ()
    skills: tuple[str, ...] = ()
    day: date | None = None
    one_each: bool = False
    languages: Mapping[str, Language | None] = field(default_factory=dict)

    @property
    def notes(self) -> list[str]:
        if not (left := [s for s in self.students if not self.languages.get(s.language, True)]):
            return []
        typed = joined(dict.fromkeys(each.language for each in left))
        return [LanguageNote.NO_TRANSLATION(languages=typed, count=len(left))]

    @property
    def version_names(self) -> list[str]:
        if not self.one_each:
            return list(VERSION_NAMES[: self.versions])
        return names_of(self.versions, letters=2)

    def pack_fields(self, starts: Sequence[int | None] = (None,)) -> dict[str, Any]:
        """What both kinds of pack record of the run. Neighbours get different versions."""
        seats = zip(
            self.students or [Student()] * self.versions, cycle(self.version_names), cycle(starts)
        )
        return {
            "printed_on": self.day,
            "title": self.title,
            "skills": self.skills,
            "seed": self.seed,
            "layout": self.layout,
            "copies": tuple(
                self._copy(number, *seat) for number, seat in enumerate(seats, start=1)
            ),
        }

    def _copy(self, number: int, student: Student, version: str, start: int | None) -> Copy:
        own = self.languages.get(student.language)
        language = own.code if own and not own.is_kind_of(self.layout.language) else ""
        size = float(student.font_size or self.layout.font_size)
        return Copy(number, version, size, start, language)
