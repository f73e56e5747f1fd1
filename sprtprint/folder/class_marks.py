"""Gathering the results that calibration is given, with no student counted twice."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sprtprint.content import Bank
from sprtprint.folder.answers import read_answers
from sprtprint.folder.classes import class_list_in
from sprtprint.folder.marks_table import read_marks
from sprtprint.folder.names import PACK_JSON
from sprtprint.folder.packs import (
    answers_in,
    corrections_in,
    load_pack,
    names_pack,
    pack_folder,
    packs_below,
)
from sprtprint.folder.reading import read_file
from sprtprint.messages.calibration import CalibrationNote
from sprtprint.scoring.bank_marks import BankMarks, is_on_bank, not_yet_counted, pack_marks
from sprtprint.scoring.corrections import mended_keys
from sprtprint.scoring.responses import Paper


def marks_in(results: Sequence[Path], bank: Bank, encoding: str | None) -> Iterator[BankMarks]:
    """From packs, tables of answers inside packs' folders, and tables of 1, 0 and blank."""
    counted: dict[str, list[Paper]] = {}
    tables: set[bytes] = set()
    for path in (each for named in results for each in _sources(named)):
        file = None if names_pack(path) else read_file(path)
        if file and (table := read_marks(file, bank, encoding)):
            if file.data not in tables:
                yield table
            tables.add(file.data)
            continue
        folder = pack_folder(path)
        pack = load_pack(folder if file else path)
        papers = read_answers(file, pack, encoding) if file else answers_in(folder, pack, encoding)
        if path not in results and not is_on_bank(pack, bank):
            continue
        new = not_yet_counted(papers, counted.setdefault(pack.id, []))
        counted[pack.id] += new
        marks = pack_marks(str(path), pack, new, mended_keys(pack, corrections_in(folder)), bank)
        if copies := len(papers) - len(new):
            marks.notes.append(CalibrationNote.COPIES(source=str(path), count=copies))
        yield marks


def _sources(path: Path) -> list[Path]:
    """A class's folder, or a school's, stands for the packs in it."""
    if (path / PACK_JSON).exists() or not path.is_dir():
        return [path]
    return packs_below(path) or ([] if class_list_in(path) else [path])
