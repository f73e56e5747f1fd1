"""Results as marks on a bank's questions, for calibration."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import NOT_REACHED, Ints, Marks
from sprtprint.content import Bank, Match, OneChoice, Question, plain, wording
from sprtprint.messages.calibration import CalibrationFault, CalibrationNote
from sprtprint.pack.model import Pack
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.summary import mark_papers
from sprtprint.wording import joined

# A copy of a paper may have had a slip or two mended since it was copied.
_SLIPS = 2


@dataclass(frozen=True)
class BankMarks:
    """One source's students, with a column for each of the bank's questions.

    `marks` has a layer for each student's first answer to a question, then one for each further
    answer to a pattern.
    """

    name: str
    marks: Marks
    chosen: Ints
    notes: list[str]


def no_marks(students: int, bank: Bank) -> tuple[Marks, Ints]:
    shape = students, len(bank.questions)
    return np.full(shape, NOT_REACHED, np.int8), np.full(shape, -1)


def not_yet_counted(papers: Sequence[Paper], counted: Sequence[Paper]) -> list[Paper]:
    """The papers that are no copies of those already `counted` for the same pack."""
    known: dict[object, list[Paper]] = {}
    for paper in counted:
        known.setdefault(paper.identity, []).append(paper)

    def is_copy(paper: Paper, other: Paper) -> bool:
        both = [label for label, text in paper.answers.items() if text and other.answers.get(label)]
        changed = sum(
            paper.answers[label].casefold() != other.answers[label].casefold() for label in both
        )
        return bool(both) and changed <= min(_SLIPS, len(both) // 10)

    return [p for p in papers if not any(is_copy(p, other) for other in known.get(p.identity, ()))]


def is_on_bank(pack: Pack, bank: Bank) -> bool:
    printed = {question.origin or wording(question) for question in pack.questions}
    return any(wording(question) in printed for question in bank.questions)


def pack_marks(
    name: str, pack: Pack, papers: list[Paper], mended: MendedKeys, bank: Bank
) -> BankMarks:
    scored = mark_papers(pack, papers, mended)
    marks, chosen = no_marks(len(papers), bank)
    by_wording = {wording(question): at for at, question in enumerate(bank.questions)}
    by_id = {question.id: at for at, question in enumerate(bank.questions)}
    lost, unmended = list[str](), []
    draws: dict[int, list[int]] = {}
    for column, printed in enumerate(pack.questions):
        at = by_id.get(printed.id)
        if at is None or wording(bank.questions[at]) != wording(printed):
            at = by_wording.get(printed.origin or wording(printed))
        if at is None:
            lost.append(printed.bank_id)
            continue
        if printed.origin:
            draws.setdefault(at, []).extend([] if printed.id in mended.credited else [column])
            continue
        question = bank.questions[at]
        if mended.touches(printed.id) and question.key == printed.key:
            unmended.append(question.id)
            continue
        if printed.id not in mended.credited:
            marks[:, at] = scored.marks[:, column]
        if isinstance(question.answer, OneChoice | Match):
            places = np.array([*_choice_places(printed, question), -1])
            chosen[:, at] = places[scored.chosen[:, column]]
            # The bank's key wins, so a key that was mended after printing takes effect.
            marks[:, at] = np.where(
                chosen[:, at] >= 0, chosen[:, at] == question.answer.right[0], marks[:, at]
            )
    if len(lost) == len(pack.questions):
        raise CalibrationFault.OTHER_BANK.refusal(name)
    left_out = {
        CalibrationNote.QUESTIONS_LOST: lost,
        CalibrationNote.BANK_NOT_MENDED: unmended,
        CalibrationNote.WRONG_VERSIONS: [
            student.name for student in scored.students if student.fits
        ],
    }
    notes: list[str] = [
        note(source=name, names=joined(dict.fromkeys(names)))
        for note, names in left_out.items()
        if names
    ]
    layers = _with_draws(marks, {at: scored.marks[:, own] for at, own in draws.items()})
    return BankMarks(name, layers, chosen, notes)


def _with_draws(marks: Marks, draws: dict[int, Marks]) -> Marks:
    """`draws` holds, for a pattern's column, everyone's marks on the questions drawn from it."""
    depth = max(
        [1, *(int((own != NOT_REACHED).sum(axis=1).max(initial=0)) for own in draws.values())]
    )
    layers = np.full((depth, *marks.shape), NOT_REACHED, np.int8)
    layers[0] = marks
    for at, own in draws.items():
        given_first = np.argsort(own == NOT_REACHED, axis=1, kind="stable")[:, :depth]
        layers[: given_first.shape[1], :, at] = np.take_along_axis(own, given_first, axis=1).T
    return layers


def stacked_marks(sources: Sequence[BankMarks]) -> Marks:
    """Every source's students, as (layer, student, question)."""
    depth = max(len(each.marks) for each in sources)
    padded = (
        np.pad(
            each.marks, ((0, depth - len(each.marks)), (0, 0), (0, 0)), constant_values=NOT_REACHED
        )
        for each in sources
    )
    return np.concatenate(list(padded), axis=1)


def _choice_places(printed: Question, current: Question) -> list[int]:
    """Where each choice of the printed question now stands, or -1."""
    if printed.choices == current.choices:
        return list(range(len(printed.choices)))
    texts = [plain(choice) for choice in current.choices]
    return [texts.index(plain(c)) if texts.count(plain(c)) == 1 else -1 for c in printed.choices]
