"""A lesson at the marking station: what counts when a sheet is shown, and where the student goes.

Nothing in a `Direction` tells right from wrong, or mastered from not yet.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sprtprint.arrays import RIGHT
from sprtprint.pack.forms import round_label
from sprtprint.pack.model import BookletPack, Copy, MasteryPack, Pack, PrintedQuestion, Version
from sprtprint.scan.cells import read_copy
from sprtprint.scan.log import ScannedCopy, ScannedSide
from sprtprint.scan.readings import RowReading
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.entries import entry_for
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.stated import decision_in


@dataclass(frozen=True)
class Direction:
    """`rows` are those to answer next, or the blank ones. `name` is a new skill, or the
    section that is due.

    `page` is a section's in the booklet, or the one to show.
    """

    kind: Literal["carry on", "new part", "section", "blank", "other page", "wait", "finished"]
    rows: Sequence[str] = ()
    name: str = ""
    page: str = ""
    round: int = 0


class Course:
    """One student's way through their paper. `own` is changed by whatever they show."""

    def __init__(
        self, pack: Pack, copy: Copy, own: ScannedCopy, paper: Paper, mended: MendedKeys
    ) -> None:
        self._pack, self._own, self._paper, self._mended = pack, own, paper, mended
        self._copy, self._version = copy, pack.version_named(copy.version)
        self._questions, self._forms = pack.by_id(), pack.forms_of(copy)
        self._pages = {row.label: form.page for form in self._forms.forms for row in form.rows}
        self._answers = dict(paper.answers)
        self._catch_up()
        # Whether any part waits for the teacher, even if there is another to get on with.
        self.waiting = False

    def direction(self) -> Direction:
        if isinstance(self._pack, BookletPack):
            found = [self._in_rounds(self._pack)]
        else:
            found = [self._in_part(*part) for part in self._pack.parts(self._version)]
        self.waiting = any(each.kind == "wait" for each in found)
        going = next((at for at, each in enumerate(found) if each.rows), None)
        if going is None:
            return next((each for each in found if each.kind == "wait"), Direction("finished"))
        is_start = going == 0 and found[0].kind == "new part"
        return replace(found[0], kind="carry on") if is_start else found[going]

    def show(self, sides: Mapping[int, ScannedSide]) -> Direction:
        """Take each stretch that is complete on these pages, in turn."""
        self._note_changes(sides)
        counted = False
        while (direction := self.direction()).rows:
            rows = direction.rows
            seen = {r: sides[self._pages[r]].rows[r] for r in rows if self._pages[r] in sides}
            blank = [label for label, reading in seen.items() if reading == RowReading()]
            # A speck or a shadow does not begin a stretch.
            begun = any(reading.marked or reading.written for reading in seen.values())
            if len(seen) < len(rows):
                # A student who has just been moved on has not come to the other page yet.
                if counted or (blank and not begun):
                    break
                page = next(self._pages[row] for row in rows if row not in seen)
                number = [form.page for form in self._forms.forms].index(page) + 1
                return Direction("other page", page=str(number))
            if (blank and not begun) or (counted and (blank or not begun)):
                break
            if blank and rows[0] not in self._own.warned:
                self._own.warned.append(rows[0])
                return Direction("blank", blank, round=direction.round)
            self._count(direction, sides)
            counted = True
        return direction

    def undo(self) -> None:
        """Forget the last stretch, so that it can be shown again."""
        own = self._own
        rows = own.stretches.pop() if own.stretches else []
        gone = {*rows, *(label.partition(",")[0] for label in rows if "," in label)}
        own.settled = {label: text for label, text in own.settled.items() if label not in gone}
        own.warned = [label for label in own.warned if label not in gone]
        sides = (_only(side, side.rows.keys() - gone) for side in own.sides)
        own.sides = [side for side in sides if side.rows]

    def _count(self, direction: Direction, sides: Mapping[int, ScannedSide]) -> None:
        own = self._own
        own.sides += [part for s in sides.values() if (part := _only(s, direction.rows)).rows]
        own.stretches.append(list(direction.rows))
        if direction.round > 1:
            label = round_label(direction.round)
            picked = (
                sides[self._pages[label]].rows[label].marked if self._pages[label] in sides else ()
            )
            # A student who says that they did another section is believed.
            own.settled[label] = picked[0] if len(picked) == 1 else direction.name
        self._catch_up()

    def _catch_up(self) -> None:
        """A cell that was typed stands."""
        read = read_copy(self._pack, str(self._copy.number), self._own).texts()
        self._answers = read | {label: text for label, text in self._answers.items() if text}

    def _note_changes(self, sides: Mapping[int, ScannedSide]) -> None:
        for page, side in sides.items():
            earlier = self._own.readings_of(page)
            changed = [
                label
                for label, now in side.rows.items()
                if (before := [each.rows[label] for each in earlier if label in each.rows])
                and all(each.is_changed_in(now) for each in before)
            ]
            self._own.sides += [_only(side, changed)] if changed else []

    def _marks(self, printed: PrintedQuestion) -> set[bool]:
        """Whether it is right: either, if it is for the teacher to say."""
        text = self._answers.get(printed.label, "")
        entry = entry_for(text, printed, self._questions[printed.id], self._mended)
        return {False, True} if entry.kind in ("unread", "unjudged") else {entry.mark == RIGHT}

    def _is_counted(self, asked: Sequence[PrintedQuestion], rows: Sequence[str]) -> bool:
        """By the station, or because the teacher has scanned or typed as far as its last answer."""
        return list(rows) in self._own.stretches or bool(self._answers.get(asked[-1].label))

    def _in_part(self, test: MasteryPack, part: Version) -> Direction:
        if decision_in(self._paper.results.get(test.skill, self._paper.result)):
            return Direction("finished")
        totals, start, may_have_stopped = {0}, 0, False
        for step in (each for each in part.chart if each.decides):
            asked = part.questions[start : step.n]
            if not self._is_counted(asked, rows := [printed.label for printed in asked]):
                if may_have_stopped:
                    return Direction("wait")
                return Direction("carry on" if start else "new part", rows, test.skill)
            for printed, own in zip(asked, part.chart[start : step.n], strict=True):
                totals = {
                    total + own.points * mark for total in totals for mark in self._marks(printed)
                }
            going = {total for total in totals if not (step.passes(total) or step.fails(total))}
            if not going:
                break
            totals, start, may_have_stopped = going, step.n, may_have_stopped or going != totals
        return Direction("finished")

    def _in_rounds(self, pack: BookletPack) -> Direction:
        sections = {r.name: (r, s) for r, s in zip(pack.routes, pack.plan.sections, strict=True)}
        name, pages = pack.first_section(self._copy.start or 1).name, dict(self._forms.sections)
        for number in range(1, pack.plan.rounds + 1):
            route, section = sections[name]
            asked = [self._version.questions[item] for item in section.items]
            rows = [round_label(number, at) for at in range(1, len(asked) + 1)]
            if self._own.settled.get(round_label(number), name) != name:
                return Direction("wait", name=name)
            if not self._is_counted(asked, rows):
                return Direction("section", rows, name, pages.get(name, ""), number)
            counts = (sum(extreme(self._marks(p)) for p in asked) for extreme in (min, max))
            ways = {route.up if count >= (pack.plan.up_at or 0) else route.down for count in counts}
            if len(ways) > 1:
                return Direction("wait")
            name = ways.pop() or ""
        return Direction("finished")


def _only(side: ScannedSide, labels: Collection[str]) -> ScannedSide:
    return ScannedSide(
        side.page, side.picture, {k: row for k, row in side.rows.items() if k in labels}
    )
