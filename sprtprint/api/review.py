"""The answers that only the teacher can settle, and her rulings on them."""

from pathlib import Path

from sprtprint.api.options import PrintOptions
from sprtprint.api.pages import paint, text_problems
from sprtprint.documents.review import review_printout
from sprtprint.folder.filling import AnswersFile
from sprtprint.folder.names import REVIEW, SCANS
from sprtprint.folder.packs import answers_file_in
from sprtprint.folder.reading import read_bytes
from sprtprint.folder.saving import replace_all
from sprtprint.folder.scans import load_log, log_bytes, log_path, stored_crops
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.scoring import ScoringPlace
from sprtprint.pack.model import Pack
from sprtprint.scan.cells import ReadRow, read_rows
from sprtprint.scan.log import ScanLog
from sprtprint.scan.review import Doubt, Review, review_of
from sprtprint.scoring.results import ClassResults


def open_answers(folder: Path, pack: Pack, encoding: str | None) -> AnswersFile:
    path = answers_file_in(folder, pack, encoding)[0]
    return AnswersFile(path, read_bytes(path) if path.exists() else None, pack, encoding)


def save_log(folder: Path, pack: Pack, log: ScanLog, answers: AnswersFile) -> dict[str, ReadRow]:
    """Write the log, and the answers that follow from it. The caller holds the lock."""
    rows = read_rows(pack, log)
    for key, row in rows.items():
        version = {"version": row.copy.version} if row.copy else {}
        answers.fill(key, version | row.texts(), log.filled.setdefault(key, {}))
    # The log goes last: after a kill between the two, the new cells are kept as if typed.
    files = {answers.path: answers.to_bytes(), log_path(folder): log_bytes(log)}
    replace_all({p: data for p, data in files.items() if not p.exists() or p.read_bytes() != data})
    return rows


def save_review(results: ClassResults, folder: Path, printing: PrintOptions) -> Review:
    """Bring review.pdf up to date with these results, and take it away once nothing is left."""
    pack = results.pack
    if not (pack.forms and log_path(folder).exists()):
        return Review()
    typesetter = printing.typesetter(pack.layout.paper)

    def printable(doubt: Doubt) -> str:
        unprintable = any(text_problems(doubt.name, "", typesetter.fonts))
        return ScoringPlace.UNNAMED_COPY(copy=doubt.copy) if unprintable else doubt.name

    with explained(folder), exclusive():
        log = load_log(folder)
        review = review_of(results, read_rows(pack, log))
        if not review.has_crops:
            (folder / REVIEW).unlink(missing_ok=True)
            return review
        printout, forms = review_printout(
            pack, review, lambda name: stored_crops(name, folder / SCANS), printable, typesetter
        )
        log.reviews += [form for form in forms if form not in log.reviews]
        replace_all({log_path(folder): log_bytes(log), folder / REVIEW: paint(printout)})
    return review
