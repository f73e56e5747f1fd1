"""The answers that only the teacher can settle, and her rulings on them."""

from collections.abc import Mapping
from pathlib import Path

from sprtprint.api.options import PrintOptions
from sprtprint.api.pages import paint, text_problems
from sprtprint.documents.review import crop, review_printout
from sprtprint.folder.filling import AnswersFile
from sprtprint.folder.names import REVIEW, SCANS
from sprtprint.folder.packs import answers_file_in
from sprtprint.folder.reading import read_bytes
from sprtprint.folder.saving import replace_all
from sprtprint.folder.scans import load_log, log_bytes, log_path, stored_crops
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.scoring import ScoringPlace
from sprtprint.pack.model import Pack
from sprtprint.scan.cells import ReadRow, Sighting, read_rows
from sprtprint.scan.log import ScanLog
from sprtprint.scan.review import Doubt, Review, review_of, rule
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.results import ClassResults


def open_answers(folder: Path, pack: Pack, encoding: str | None) -> AnswersFile:
    path = answers_file_in(folder, pack, encoding)[0]
    return AnswersFile(path, read_bytes(path) if path.exists() else None, pack, encoding)


def save_log(folder: Path, pack: Pack, log: ScanLog, answers: AnswersFile) -> dict[str, ReadRow]:
    """Write the log, and the answers that follow from it. The caller holds the lock."""
    rows = read_rows(pack, log, answers.names)
    for key, row in ({key: ReadRow(None) for key in log.filled} | rows).items():
        version = {"version": row.copy.version} if row.copy else {}
        answers.fill(key, version | row.texts(), log.filled.setdefault(key, {}))
    # After a kill between the two, the next save fills the cells from the log.
    files = {log_path(folder): log_bytes(log), answers.path: answers.to_bytes()}
    replace_all({p: data for p, data in files.items() if not p.exists() or p.read_bytes() != data})
    return rows


def review_in(results: ClassResults, folder: Path) -> Review:
    """What the scans of a scored pack leave for the teacher."""
    if not (results.pack.forms and log_path(folder).exists()):
        return Review()
    return review_of(results, scanned_rows(results, folder))


def scanned_rows(results: ClassResults, folder: Path) -> dict[str, ReadRow]:
    names = {paper.copy: paper.name for paper in results.papers}
    return read_rows(results.pack, load_log(folder), names) if results.pack.forms else {}


def crops_of(seen: Sighting, folder: Path) -> list[bytes]:
    """A JPEG of the row from each reading that is still kept."""
    scans = folder / SCANS
    return [crop(data, area) for name, area in seen.shown if (data := stored_crops(name, scans))]


def save_ruling(folder: Path, pack: Pack, doubt: Doubt, ruling: str) -> None:
    """Settle a doubt with one of its `choices`, or with several letters."""
    with explained(folder), exclusive():
        log = load_log(folder)
        rule(log, doubt.label, ruling)
        save_log(folder, pack, log, open_answers(folder, pack, None))


def save_cells(
    folder: Path, pack: Pack, paper: Paper, cells: Mapping[str, str], name: str = ""
) -> None:
    """Type into a paper's row, as the teacher might in a spreadsheet."""
    with explained(folder), exclusive():
        answers = open_answers(folder, pack, None)
        for heading, text in cells.items():
            answers.put(paper.row, heading, text)
        if name:
            answers.rename(paper.row, name)
        replace_all({answers.path: answers.to_bytes()})


def save_review(results: ClassResults, folder: Path, printing: PrintOptions) -> Review:
    """Bring review.pdf up to date with these results, and take it away once nothing is left."""
    pack = results.pack
    if not (pack.forms and log_path(folder).exists()):
        return Review()
    typesetter = printing.typesetter(pack.layout)

    def printable(doubt: Doubt) -> str:
        unprintable = any(text_problems(doubt.name, "", typesetter.fonts))
        return ScoringPlace.UNNAMED_COPY(copy=doubt.copy) if unprintable else doubt.name

    with explained(folder), exclusive():
        log = load_log(folder)
        review = review_in(results, folder)
        if not review.has_crops:
            (folder / REVIEW).unlink(missing_ok=True)
            return review
        printout, forms = review_printout(
            pack, review, lambda name: stored_crops(name, folder / SCANS), printable, typesetter
        )
        log.reviews += [form for form in forms if form not in log.reviews]
        replace_all({log_path(folder): log_bytes(log), folder / REVIEW: paint(printout)})
    return review
