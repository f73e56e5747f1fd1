"""A made-up class, three weeks into a term, to look round."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import msgspec
import numpy as np

from sprtprint.api.banks import inspect_bank
from sprtprint.api.next_papers import NextRequest, plan_next
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import MadePack, made_pack
from sprtprint.api.pages import lay_out, paint
from sprtprint.api.record import read_class
from sprtprint.content import LETTERS
from sprtprint.documents.filled_in import filled_in
from sprtprint.folder.class_lists import save_class_list
from sprtprint.folder.names import ANSWERS, SAMPLE_SHEETS
from sprtprint.folder.reading import LIBRARY
from sprtprint.folder.saving_packs import save_pack
from sprtprint.folder.shelf import safe_name
from sprtprint.messages.app import AppNote
from sprtprint.messages.scoring import ScoringNote
from sprtprint.pack.model import SkillsPack
from sprtprint.students import Student
from sprtprint.tabular import csv_bytes
from sprtprint.typeset.typesetter import Typesetter

SAMPLE_BANK = f"{LIBRARY}mathematics"
SAMPLE_SKILLS = (
    "Multiplication facts",
    "Division facts",
    "Area of rectangles",
    "Perimeter",
    "Factors and multiples",
    "Equivalent fractions",
)
_SIZE, _WEEKS = 8, 3


def save_sample_class(
    folder: Path, progress: Callable[[int, int], None], printing: PrintOptions
) -> None:
    """The last week's papers are answered but not yet scanned."""
    rng = np.random.default_rng(1)
    typesetter = printing.typesetter()
    said = typesetter.language.said
    names = [str(said(ScoringNote.STAND_IN(number=n))) for n in range(1, _SIZE + 1)]
    save_class_list(folder, [Student(name) for name in names])
    reading = BankOptions(topic=SAMPLE_SKILLS)
    bank = inspect_bank(Path(SAMPLE_BANK), reading, printing=printing)
    usual = dict(zip(names, rng.permutation(np.linspace(0.6, 0.97, _SIZE)), strict=True))
    for week in range(1, _WEEKS + 1):
        progress(week - 1, _WEEKS)
        request, options = NextRequest(assume_rest=True), PackOptions(seed=week)
        planned = plan_next(
            read_class(folder), bank, request, options=options, reading=reading, printing=printing
        ).planned
        assert planned
        day = date.today() - timedelta(weeks=_WEEKS - week, days=1)
        dated = replace(planned, pack=msgspec.structs.replace(planned.pack, printed_on=day))
        made = made_pack(dated, typesetter)
        chances = [min(usual[student.name] + 0.05 * week, 0.98) for student in made.students]
        answers = _answers(made.pack, chances, rng)
        save_pack(
            made.files | _handed_in(made, answers, week < _WEEKS, typesetter),
            folder / safe_name(str(said(AppNote.WEEK(number=week)))),
        )


def _answers(
    pack: SkillsPack, chances: list[float], rng: np.random.Generator
) -> list[dict[str, str]]:
    return [
        {
            q.label: q.key
            if rng.random() < chance
            else str(rng.choice([c for c in LETTERS[: len(q.order)] if c != q.key]))
            for q in pack.version_named(copy.version).questions
        }
        for copy, chance in zip(pack.copies, chances, strict=True)
    ]


def _handed_in(
    made: MadePack[SkillsPack], answers: list[dict[str, str]], scored: bool, typesetter: Typesetter
) -> dict[str, bytes]:
    pack = made.pack
    if scored:
        rows: Iterator[list[str | int]] = (
            [
                student.name,
                copy.version,
                *(own.get(label, "") for label in pack.labels),
                copy.number,
            ]
            for student, copy, own in zip(made.students, pack.copies, answers, strict=True)
        )
        return {ANSWERS: csv_bytes([["name", "version", *pack.labels, "copy"], *rows])}
    # Seven right and two changed, so that the teacher's eye decides.
    asked = pack.version_named(pack.copies[0].version).questions[:25]
    answers[0] |= {q.label: q.key if n < 7 else "AB"[q.key == "A"] for n, q in enumerate(asked)}
    answers[0] |= {q.label: q.key + "AB"[q.key == "A"] for q in asked[7:9]}
    blank = lay_out(pack, made.students, typesetter)["student.pdf"]
    return {SAMPLE_SHEETS: paint(filled_in(pack, blank, answers, np.random.default_rng(1)))}
