"""From scans and photographs of sheets to answers and results."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from sprtprint.api.options import PrintOptions
from sprtprint.api.review import open_answers, save_log, save_review
from sprtprint.api.scan_files import read_scans
from sprtprint.api.score import score_papers
from sprtprint.errors import InputError, Problem
from sprtprint.folder.answers import result_headings
from sprtprint.folder.names import SCANS
from sprtprint.folder.packs import answers_in, corrections_in
from sprtprint.folder.saving_results import save_result_files
from sprtprint.folder.scans import PackFinder, keep_crops, load_log, picture_name, stored_crops
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.scanning import ScanNote
from sprtprint.pack.forms import TEACHER
from sprtprint.pack.model import Pack
from sprtprint.scan.log import ScannedSide
from sprtprint.scan.review import Review
from sprtprint.scan.sheets import Arrival, Filing
from sprtprint.scoring.results import ClassResults
from sprtprint.students import name_key
from sprtprint.wording import joined


@dataclass(frozen=True)
class ReadSheet:
    """One student's pages. In `answers`, "" is a blank and "?" is one that could not be read.

    `row` is what stands in the `copy` column of their row. `results` come from the class list.
    """

    copy: int | None
    row: str
    name: str
    version: str
    answers: dict[str, str]
    results: dict[str, str]


@dataclass
class ScannedPack:
    """What scanning did for one pack. With `problems` there are no new `results`."""

    pack: Pack
    folder: Path
    sheets: list[ReadSheet] = field(default_factory=list)
    results: ClassResults | None = None
    review: Review = field(default_factory=Review)
    problems: Sequence[Problem] = ()

    @property
    def missing(self) -> list[str]:
        students = self.results.students if self.results else []
        # Whoever took a spare copy has a second row.
        here = {name_key(each.name) for each in students if "no answers" not in each.flags}
        return [each.name for each in students if name_key(each.name) not in here]

    @property
    def notes(self) -> Iterator[str]:
        review = self.review
        if self.missing:
            yield ScanNote.MISSING(names=joined(self.missing))
        yield from (ScanNote.UNSCANNED(name=name, page=page) for name, page in review.unscanned)
        if review.to_settle:
            yield ScanNote.TO_SETTLE(count=len(review.to_settle))
        if review.unnamed:
            yield ScanNote.UNNAMED(count=len(review.unnamed))
        for doubt in [*(d for d in review.to_settle if d.seen.disagree), *review.disagreements]:
            yield ScanNote.DISAGREE(name=doubt.name, heading=doubt.heading)


@dataclass
class Scanned:
    """`unread` has each file or page that gave nothing, apart from `blank` backs."""

    packs: list[ScannedPack] = field(default_factory=list)
    unread: list[Problem] = field(default_factory=list)
    blank: int = 0


def save_scans(
    place: Path,
    files: Sequence[Path],
    *,
    printing: PrintOptions = PrintOptions(),
    encoding: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Scanned:
    """Read sheets into their packs' answers, score those, and write what needs the teacher's eye.

    Parameters
    ----------
    place
        A pack's folder, or any folder with packs below it.
    files
        PDF, TIFF, JPEG, PNG and HEIC files, or folders of them, in any order.
    printing
        The look of results.pdf and review.pdf.
    encoding
        Of an answers.csv that is not UTF-8.
    progress
        Is told the pages done and their total. If it raises, nothing is saved.

    Examples
    --------
    >>> scanned = api.save_scans(Path("monday"), [Path("monday/student.pdf")])
    >>> [sheet.version for sheet in scanned.packs[0].sheets], scanned.unread
    (['W', 'X', 'Y', 'Z'], [])
    """
    finder, scanned = PackFinder(place), Scanned()
    arrivals: dict[str, list[Arrival]] = {}
    places: Counter[Path] = Counter()
    # Crops wait on the disk, so that memory does not grow with the pile.
    with TemporaryDirectory(prefix="sprtprint-") as waiting:
        with closing(read_scans(files, finder.form_for, progress, finder.print_for)) as pages:
            for page in pages:
                at = places[page.file]
                places[page.file] += page.outcome is not None
                if page.outcome is None:
                    scanned.blank += 1
                elif isinstance(read := page.outcome, Problem):
                    scanned.unread.append(read)
                else:
                    name = picture_name(read)
                    Path(waiting, name).write_bytes(read.crops)
                    side = ScannedSide(read.code.page, name, read.rows)
                    arrival = Arrival(read.code, side, page.where, str(page.file), at)
                    arrivals.setdefault(read.code.pack, []).append(arrival)
        for pack_id, own in arrivals.items():
            scanned.packs.append(done := ScannedPack(*finder.pack(pack_id)))
            try:
                scanned.unread += _file(done, own, Path(waiting), encoding)
                _score(done, printing, encoding)
            except InputError as error:
                done.problems = error.problems
    return scanned


def _file(
    done: ScannedPack, arrivals: list[Arrival], waiting: Path, encoding: str | None
) -> list[Problem]:
    pack, folder = done.pack, done.folder
    with explained(folder), exclusive():
        log, answers = load_log(folder), open_answers(folder, pack, encoding)
        answers.require_copies()
        filing = Filing(pack, log, lambda name: stored_crops(name, folder / SCANS, waiting))
        filing.add(arrivals)
        keep_crops((s.picture for own in log.copies.values() for s in own.sides), waiting, folder)
        rows = save_log(folder, pack, log, answers)
    for key, row in rows.items():
        texts = {heading: cell.text for heading, cell in row.cells.items()}
        ticks = {h: texts.pop(h) for h in result_headings(pack) if h in texts}
        if key in filing.keys or (ticks and str(TEACHER) in filing.keys):
            number, version = (row.copy.number, row.copy.version) if row.copy else (None, "")
            name = answers.names.get(key, "")
            done.sheets.append(ReadSheet(number, key, name, version, texts, ticks))
    done.sheets.sort(key=lambda sheet: sheet.copy or len(pack.copies) + 1)
    return filing.refused


def _score(done: ScannedPack, printing: PrintOptions, encoding: str | None) -> None:
    if papers := answers_in(done.folder, done.pack, encoding):
        corrections = corrections_in(done.folder)
        made = score_papers(done.pack, papers, corrections=corrections, printing=printing)
        save_result_files(made.gradebook, made.pdf, done.folder, None, False, ())
        done.results, done.review = made.results, save_review(made.results, done.folder, printing)
