"""`corrections.csv`: the keys mended and the answers judged, in the order given."""

from collections.abc import Iterable, Sequence
from typing import get_args

from sprtprint.errors import Problem, raise_any
from sprtprint.files import File
from sprtprint.messages.scoring import ScoringFault, ScoringPlace
from sprtprint.scoring.corrections import Change, Correction
from sprtprint.tabular import csv_bytes, normalise, read_table

_HEADINGS = ("change", "question", "answer")
_CHANGES: dict[str, Change] = {name: name for name in get_args(Change)}


def corrections_bytes(corrections: Iterable[Correction], replacing: bytes) -> bytes:
    rows = ((each.change, each.question, each.answer) for each in corrections)
    return csv_bytes([_HEADINGS, *rows], replacing)


def read_corrections(file: File) -> list[Correction]:
    table = read_table(file, _is_header, ScoringPlace.CORRECTION_HEADINGS())
    corrections: list[Correction] = []
    problems: list[Problem] = []
    for row in table.rows:
        change, question, answer = (row.cells[table.column(name) or 0] for name in _HEADINGS)
        problems += filter(None, (question.problem, answer.problem))
        if kind := _CHANGES.get(change.text.casefold()):
            corrections.append(Correction(kind, question.text, answer.text, row.where))
        else:
            problems.append(ScoringFault.NOT_A_CHANGE.at(change.where, text=change.text))
    raise_any(problems)
    return corrections


def _is_header(cells: Sequence[str]) -> bool:
    return set(_HEADINGS) <= set(map(normalise, cells))
