"""Whose each page is.

A class set's codes say so. Masters are printed many times over, so there only the order of a
file's pages, and the handwriting, tell one student's sheet from another's.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, groupby, product
from string import ascii_lowercase

from sprtprint.errors import Problem
from sprtprint.messages.scanning import ScanFault
from sprtprint.pack.forms import NAME, TEACHER, Form, PageCode
from sprtprint.pack.model import Pack
from sprtprint.scan.handwriting import same_writing
from sprtprint.scan.log import ScanLog, ScannedCopy, ScannedSide
from sprtprint.scan.review import settle


@dataclass(frozen=True)
class Arrival:
    """A page that was read, and its `place` from 0 among those of its `file` that are not blank."""

    code: PageCode
    side: ScannedSide
    where: str
    file: str
    place: int


@dataclass
class Filing:
    """Puts pages into a pack's log. `keys` are the copies that they went to, in order."""

    pack: Pack
    log: ScanLog
    crops: Callable[[str], bytes]
    keys: dict[str, None] = field(default_factory=dict)
    refused: list[Problem] = field(default_factory=list)

    def add(self, arrivals: Sequence[Arrival]) -> None:
        assert self.pack.forms
        by_file: dict[str, list[Arrival]] = {}
        for each in arrivals:
            if self.pack.form_for(each.code) is None:
                self.keys |= dict.fromkeys(settle(self.log, each.side))
            elif self.pack.forms.masters and each.code.copy != TEACHER:
                by_file.setdefault(each.file, []).append(each)
            else:
                self._file(str(each.code.copy), each)
        loose = [page for pages in by_file.values() for page in self._add_from_masters(pages)]
        for page in loose:
            self._add_loose(page)

    def _forms(self, copy: int) -> tuple[Form, ...]:
        return self.pack.forms_of(self.pack.copies[copy - 1]).forms

    def _file(self, key: str, arrival: Arrival) -> None:
        own = self.log.copies.setdefault(key, ScannedCopy(arrival.code.copy))
        if all(side.rows != arrival.side.rows for side in own.readings_of(arrival.side.page)):
            own.sides.append(arrival.side)
        self.keys[key] = None

    def _add_from_masters(self, pages: list[Arrival]) -> list[Arrival]:
        """Returns the later pages that came with no first."""
        # The pages of one file are different pieces of paper, however alike.
        taken: set[str] = set()
        loose = []
        for paper in self._papers(pages):
            first = paper[0]
            if first.side.page != self._forms(first.code.copy)[0].page:
                loose.append(first)
                continue
            known = (k for k in self._keys_of(first.code.copy) if k not in taken)
            key = next((k for k in known if self._is_again(k, paper)), None) or self._new_key(first)
            taken.add(key)
            for page in paper:
                self._file(key, page)
        return loose

    def _papers(self, pages: list[Arrival]) -> list[list[Arrival]]:
        """Each student's pages, if the whole file bears out where one paper ends. Else singly."""
        runs, at = [], 0
        while at < len(pages):
            runs.append(pages[at : at + len(self._forms(pages[at].code.copy))])
            at += len(runs[-1])
        unbroken = pages[-1].place - pages[0].place == len(pages) - 1
        if not (unbroken and all(map(self._is_paper, runs))):
            # Some pages could not be read, but both sides of a sheet still come together.
            runs = [list(sheet) for _, sheet in groupby(pages, lambda page: page.place // 2)]
            if not all(len(run) == 1 or self._is_paper(run) for run in runs):
                runs = [[page] for page in pages]
        return [sorted(run, key=lambda page: page.side.page) for run in runs]

    def _is_paper(self, run: list[Arrival]) -> bool:
        copy = run[0].code.copy
        found = sorted((page.code.copy, page.side.page) for page in run)
        return found == [(copy, form.page) for form in self._forms(copy)]

    def _keys_of(self, copy: int) -> list[str]:
        return [key for key, own in self.log.copies.items() if own.copy == copy]

    def _new_key(self, first: Arrival) -> str:
        endings = chain.from_iterable(product(ascii_lowercase, repeat=size) for size in count())
        keys = (f"{first.code.copy}{''.join(ending)}" for ending in endings if ending != ("a",))
        return next(key for key in keys if key not in self.log.copies)

    def _is_again(self, key: str, paper: list[Arrival]) -> bool:
        new, own = paper[0].side, self.log.copies[key]
        old = own.readings_of(new.page)[0]
        if any(side.picture == new.picture for side in own.sides):
            return True
        name = next((r for r in self._forms(own.copy)[0].rows if r.label == NAME and r.lines), None)
        if name and (old.rows[NAME].written or new.rows[NAME].written):
            crops = self.crops(old.picture), self.crops(new.picture)
            return _changes(old, new) <= 1 and all(crops) and same_writing(*crops, name.lines[0])
        return all(
            side.rows == page.side.rows
            for page in paper
            for side in own.readings_of(page.side.page)
        )

    def _add_loose(self, page: Arrival) -> None:
        sides = {
            key: self.log.copies[key].readings_of(page.side.page)
            for key in self._keys_of(page.code.copy)
        }
        known = [key for key, own in sides.items() if page.side.picture in (s.picture for s in own)]
        only = len(sides) == 1 and all(s.rows == page.side.rows for s in chain(*sides.values()))
        if known or only:
            self._file((known or list(sides))[0], page)
        else:
            self.refused.append(ScanFault.WHOSE_BACK.at(page.where))


def _changes(old: ScannedSide, new: ScannedSide) -> int:
    marks = ((old.rows[label].marked, row.marked) for label, row in new.rows.items())
    return sum(bool(before and after and before != after) for before, after in marks)
