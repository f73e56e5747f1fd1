"""The marking station: a camera's frames in, directions out, and every reading saved."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from sprtprint.api.review import open_answers, save_log, scanned_rows
from sprtprint.folder.names import SCANS
from sprtprint.folder.packs import load_pack
from sprtprint.folder.saving import replace_all
from sprtprint.folder.scans import load_log, picture_name
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.scanning import ScanFault, ScanPlace
from sprtprint.messages.scoring import ScoringPlace
from sprtprint.pack.forms import TEACHER, Form, PageCode
from sprtprint.pack.model import Copy, Pack
from sprtprint.scan.frames import FrameWatcher
from sprtprint.scan.lesson import Course, Direction
from sprtprint.scan.log import ScanLog, ScannedCopy, ScannedSide
from sprtprint.scan.readings import PageReading
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.results import ClassResults

# To turn a sheet over.
_SECONDS_TO_TURN = 30


@dataclass(frozen=True)
class StudentProgress:
    """`stretches` counts those that have been read, and `changed` the rows altered since."""

    copy: int
    name: str
    direction: Direction
    waiting: bool
    stretches: int
    changed: list[str]


def require_station(pack: Pack) -> None:
    if not pack.forms:
        raise ScanFault.NO_CODES.refusal(ScanPlace.PACK(id=pack.id))
    if pack.forms.masters:
        raise ScanFault.NOT_FOR_STATION.refusal(ScanPlace.PACK(id=pack.id))


class Station:
    """For one pack. `results` gives its results as they now are."""

    def __init__(self, folder: Path, results: Callable[[], ClassResults]) -> None:
        self.folder, self.pack, self._results = folder, load_pack(folder), results
        require_station(self.pack)
        self._watcher, self._lock = FrameWatcher(self._form_for), threading.Lock()
        # The pages of a stretch that runs over the side, until the rest of it has been shown.
        self._held: dict[tuple[int, int], tuple[PageReading, float]] = {}

    def see(self, picture: Image.Image) -> tuple[str, Direction] | None:
        """A student's name and where they go, once a sheet is read. Raises as the watcher does."""
        with self._lock:
            reading = self._watcher.see(picture, time.monotonic())
            return self.take(reading) if reading else None

    def take(self, reading: PageReading) -> tuple[str, Direction]:
        number, now = reading.code.copy, time.monotonic()
        self._held = {
            at: each for at, each in self._held.items() if now < each[1] + _SECONDS_TO_TURN
        }
        self._held[number, reading.code.page] = reading, now
        shown = {
            picture_name(each): each
            for (copy, _), (each, _) in self._held.items()
            if copy == number
        }
        sides = {r.code.page: ScannedSide(r.code.page, name, r.rows) for name, r in shown.items()}
        with explained(self.folder), exclusive():
            log = load_log(self.folder)
            course, name = self._course(self.pack.copies[number - 1], log, self._results())
            direction = course.show(sides)
            used = {side.picture for side in log.copies[str(number)].sides}
            replace_all({self.folder / SCANS / n: r.crops for n, r in shown.items() if n in used})
            self._save(log)
        if direction.kind != "other page":
            self._held = {at: each for at, each in self._held.items() if at[0] != number}
        return name, direction

    def undo(self, number: int, stretches: int) -> None:
        """Forget a copy's last stretch, if it still has as many as the teacher saw."""
        with explained(self.folder), exclusive():
            log = load_log(self.folder)
            if (own := log.copies.get(str(number))) and len(own.stretches) == stretches:
                self._course(self.pack.copies[number - 1], log, self._results())[0].undo()
                self._save(log)

    def progress(self) -> list[StudentProgress]:
        """Every named copy, and any spare that has been shown."""
        log, results, found = load_log(self.folder), self._results(), []
        rows, listed = scanned_rows(results, self.folder), {paper.copy for paper in results.papers}
        for copy in (each for each in self.pack.copies if str(each.number) in listed):
            course, name = self._course(copy, log, results)
            direction, key = course.direction(), str(copy.number)
            changed = (
                [h for h, cell in rows[key].cells.items() if cell.changed] if key in rows else []
            )
            found.append(
                StudentProgress(
                    copy.number,
                    name,
                    direction,
                    course.waiting,
                    len(log.copies[key].stretches),
                    changed,
                )
            )
        return found

    def _course(self, copy: Copy, log: ScanLog, results: ClassResults) -> tuple[Course, str]:
        key = str(copy.number)
        spare = Paper(ScoringPlace.UNNAMED_COPY(copy=key), copy.version, {})
        paper = next((each for each in results.papers if each.copy == key), spare)
        own = log.copies.setdefault(key, ScannedCopy(copy.number))
        return Course(self.pack, copy, own, paper, results.mended), paper.name

    def _save(self, log: ScanLog) -> None:
        save_log(self.folder, self.pack, log, open_answers(self.folder, self.pack, None))

    def _form_for(self, code: PageCode) -> Form:
        if code.copy == TEACHER or (form := self.pack.form_for(code)) is None:
            raise ScanFault.NOT_TODAYS.error()
        return form
