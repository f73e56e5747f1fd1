"""From what was seen on a student's pages to the cells of their row of answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from sprtprint.content import LETTERS, Question, SeveralChoices
from sprtprint.pack.forms import (
    NAME,
    TEACHER,
    Area,
    Form,
    FormRow,
    list_label,
    name_mark,
    round_label,
)
from sprtprint.pack.model import (
    BookletPack,
    Copy,
    DecidingPack,
    MasteryPack,
    Pack,
    PrintedQuestion,
    Version,
)
from sprtprint.scan.log import ScanLog, ScannedCopy, ScannedSide
from sprtprint.scan.readings import RowReading
from sprtprint.scoring.entries import UNREAD
from sprtprint.scoring.mastery_test import decide
from sprtprint.scoring.stated import result_heading

_EMPTY = RowReading()
BLANK = "blank"
VERDICTS = ("right", "wrong")


@dataclass(frozen=True)
class Sighting:
    """What one row comes to, over every reading of it. With no `sides`, its page was not scanned.

    `owner` is the key in the log of the copy that it is on, and `choices` what the teacher can make
    of it. It has `changed` since a station's reading, which stands.
    """

    text: str
    owner: str
    row: FormRow
    page: int
    sides: Sequence[ScannedSide]
    choices: tuple[str, ...]
    disagree: bool = False
    changed: bool = False

    @property
    def shown(self) -> list[tuple[str, Area]]:
        """For each reading, the name of its page's picture and the part to show."""
        row = self.row
        return [(side.picture, side.rows[row.label].elsewhere or row.area) for side in self.sides]


@dataclass
class ReadRow:
    """A student's `cells` by heading. `skipped` are blanks that count as wrong, not as unreached.

    `unseen` are on last pages that were not scanned, and that the student went on to.
    `missing_pages` count the pages with codes. `name` is where an unnamed student's would be.
    """

    copy: Copy | None
    cells: dict[str, Sighting] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    missing_pages: list[int] = field(default_factory=list)
    name: Sighting | None = None
    at_station: bool = False

    def texts(self) -> dict[str, str]:
        found = {heading: cell.text for heading, cell in self.cells.items()}
        return found | dict.fromkeys(self.skipped, "-") | dict.fromkeys(self.unseen, UNREAD)


def read_copy(pack: Pack, key: str, own: ScannedCopy) -> ReadRow:
    return _Pages(pack, key, own).row()


def read_rows(pack: Pack, log: ScanLog, names: Mapping[str, str]) -> dict[str, ReadRow]:
    """By what stands in the answers' `copy` column, as are the `names` that are there now."""
    assert pack.forms
    rows = {
        key: read_copy(pack, key, own) for key, own in log.copies.items() if own.copy != TEACHER
    }
    if (ticks := log.copies.get(str(TEACHER))) and not isinstance(pack, BookletPack):
        listed = _listed(pack, names)
        for form in pack.forms.class_list:
            for row in form.rows:
                seen = [(side.rows[row.label], True) for side in ticks.readings_of(form.page)]
                tick = _sighting(str(TEACHER), ticks, form, row, seen, row.choices, several=False)
                if tick.text:
                    key, copy, heading = listed[row.label]
                    rows.setdefault(key, ReadRow(copy, name=tick)).cells[heading] = tick
    return rows


def _listed(
    pack: DecidingPack, names: Mapping[str, str]
) -> dict[str, tuple[str, Copy | None, str]]:
    """For each row that the class list can have: its key, its copy and its heading."""
    found: dict[str, tuple[str, Copy | None, str]] = {}
    assert pack.forms
    rows, holders = sum(len(form.rows) for form in pack.forms.class_list), dict[str, list[Copy]]()
    for each in pack.copies:
        holders.setdefault(name_mark(names.get(str(each.number), "")), []).append(each)
    for number in range(1, len(pack.copies) + rows + 1):
        copy = pack.copies[number - 1] if number <= len(pack.copies) else None
        version = pack.version_named(copy.version) if copy else pack.versions[0]
        # Two students who took each other's papers have since had their names swapped.
        if len(own := holders.get("".join(pack.forms.listed[number - 1 : number]) or "-", [])) == 1:
            copy = own[0]
        for at, (test, _) in enumerate(pack.parts(version)):
            key = str(copy.number) if copy else list_label(number)
            found[list_label(number, at)] = key, copy, result_heading(pack, test.skill)
    return found


def _sighting(
    key: str,
    own: ScannedCopy,
    form: Form,
    row: FormRow,
    seen: Sequence[tuple[RowReading, bool]],
    choices: tuple[str, ...],
    *,
    several: bool,
) -> Sighting:
    """With each reading goes whether a blank there may only mean "not yet reached"."""
    texts = [_text(reading, choices, several) for reading, _ in seen]
    sides = [side for side in own.readings_of(form.page) if row.label in side.rows]
    changed = False
    if texts and any(row.label in stretch for stretch in own.stretches):
        changed = texts[0] != UNREAD and any(map(seen[0][0].is_changed_in, (r for r, _ in seen)))
        texts, seen, sides = texts[:1], seen[:1], sides if changed else sides[:1]
    sure = {text for text in texts if text not in ("", UNREAD)}
    first_mark = next((at for at, text in enumerate(texts) if text), len(texts))
    lost = any(
        not text and not (at < first_mark and may_go_on)
        for at, (text, (_, may_go_on)) in enumerate(zip(texts, seen, strict=True))
    )
    text, disagree = UNREAD if any(texts) else "", len(sure) > 1 or bool(sure and lost)
    if sure and not disagree:
        # A clearer picture settles a doubt, but cannot take back a plain mark or add to it.
        marked = set(seen[texts.index(min(sure))][0].marked)
        doubts = [reading for (reading, _), each in zip(seen, texts, strict=True) if each == UNREAD]
        disagree = not all({*r.marked} <= marked <= {*r.marked, *r.doubtful} for r in doubts)
        text = UNREAD if disagree else min(sure)
    if (ruling := own.settled.get(row.label)) is not None:
        text, disagree = "" if ruling == BLANK else ruling, False
    return Sighting(text, key, row, form.page, sides, choices, disagree, changed)


def _text(reading: RowReading, choices: tuple[str, ...], several: bool) -> str:
    stray = not {*reading.marked} <= {*choices}
    if reading.written or reading.doubtful or stray or (len(reading.marked) > 1 and not several):
        return UNREAD
    return "".join(reading.marked)


class _Pages:
    """One student's pages."""

    def __init__(self, pack: Pack, key: str, own: ScannedCopy) -> None:
        self._pack, self._key, self._own = pack, key, own
        self._copy = pack.copies[own.copy - 1]
        self._version = pack.version_named(self._copy.version)
        self._forms = pack.forms_of(self._copy).forms
        self._places = {row.label: (form, row) for form in self._forms for row in form.rows}
        self._questions, self._part = pack.by_id(), set(self._places)
        self._last_page = max((side.page for side in own.sides), default=0)

    def row(self) -> ReadRow:
        found = ReadRow(self._copy, name=self._seen(NAME, ()) if NAME in self._places else None)
        found.missing_pages = [
            n for n, f in enumerate(self._forms, 1) if not self._own.readings_of(f.page)
        ]
        if isinstance(self._pack, BookletPack):
            self._add_rounds(self._pack, found)
        else:
            for _, part in self._pack.parts(self._version):
                self._part = {printed.label for printed in part.questions}
                found.cells |= self._answers((printed.label, printed) for printed in part.questions)
                found.skipped += _skipped(part, found, isinstance(self._pack, MasteryPack))
                later = [
                    printed.label for printed in part.questions if printed.label not in found.cells
                ]
                went_on = len(later) == len(part.questions) or [*found.cells.values()][-1].text
                found.unseen += (
                    later if went_on and self._own.sides and not self._own.stretches else []
                )
        found.at_station = bool(self._own.stretches)
        counted = {label for stretch in self._own.stretches for label in stretch}
        found.skipped += [
            h for h, c in found.cells.items() if c.row.label in counted and not c.text
        ]
        return found

    def _answers(
        self, rows: Iterable[tuple[str, PrintedQuestion]]
    ) -> Iterator[tuple[str, Sighting]]:
        for label, printed in rows:
            form, row = self._places[label]
            if form.page <= self._last_page:
                question = self._questions[printed.id]
                several = isinstance(question.answer, SeveralChoices)
                yield printed.label, self._seen(label, _choices(question, row), several=several)

    def _seen(self, label: str, choices: tuple[str, ...], *, several: bool = False) -> Sighting:
        form, row = self._places[label]
        later = [
            each.label for each in form.rows[form.rows.index(row) :] if each.label in self._part
        ]
        sides = self._own.readings_of(form.page)
        seen = [
            (side.rows[label], all(side.rows.get(each, _EMPTY) == _EMPTY for each in later))
            for side in sides
            if label in side.rows
        ]
        found = _sighting(self._key, self._own, form, row, seen, choices, several=several)
        return (
            found
            if sides or label in self._own.settled or self._own.stretches
            else replace(found, text=UNREAD)
        )

    def _add_rounds(self, pack: BookletPack, found: ReadRow) -> None:
        sections = {r.name: (r, s) for r, s in zip(pack.routes, pack.plan.sections, strict=True)}
        due = pack.first_section(self._copy.start or 1).name
        for number in range(1, pack.plan.rounds + 1):
            names = tuple(sorted(n for n, (_, own) in sections.items() if own.round == number))
            pick = self._seen(round_label(number), names) if number > 1 else None
            route, section = sections[pick.text if pick and pick.text in names else due]
            asked = [self._version.questions[item] for item in section.items]
            cells = dict(self._answers((round_label(number, n), p) for n, p in enumerate(asked, 1)))
            right = sum(cells[p.label].text in (p.key, "right") for p in asked if p.label in cells)
            due = (route.up if right >= (pack.plan.up_at or 0) else route.down) or ""
            if pick and pick.text not in names and any(cell.text for cell in cells.values()):
                # The route says where the student should have been, and not where they were.
                cells = dict.fromkeys(cells, replace(pick, text=UNREAD))
            found.cells |= cells
            if any(cell.text for cell in cells.values()):
                # Everybody has time to finish a round, and its marker counts a blank as wrong.
                found.skipped += [label for label, cell in cells.items() if not cell.text]


def _skipped(part: Version, found: ReadRow, is_whole: bool) -> list[str]:
    """Blanks at the end, where the whole paper has one decision or they cannot stop a mastery."""
    chart, questions = part.chart, part.questions
    texts = [found.cells[p.label].text for p in questions if p.label in found.cells]
    reached = max((n for n, text in enumerate(texts, start=1) if text), default=0)
    end = next((step.n for step in chart if step.decides and step.n >= reached), 0)
    if not reached or end > len(texts):
        return []
    right = np.array(
        [[text in (p.key, "right") for text, p in zip(texts, questions, strict=False)]]
    )
    outcome = decide(chart, right, np.array([end]))
    only_one = is_whole and sum(step.decides for step in chart) == 1
    if only_one or (outcome.mastered[0] and outcome.length[0] == end):
        return [printed.label for printed in questions[reached:end]]
    return []


def _choices(question: Question, row: FormRow) -> tuple[str, ...]:
    if question.choices and row.choices:
        return tuple(LETTERS[: len(question.choices)])
    return VERDICTS
