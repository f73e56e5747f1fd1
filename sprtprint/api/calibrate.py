"""Question difficulties from results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sprtprint.api.options import BankOptions
from sprtprint.arrays import NOT_REACHED
from sprtprint.assemble.pilot import distance
from sprtprint.banks import read_any_bank, with_calibration
from sprtprint.content import LETTERS, Choosing, Parameters, Question
from sprtprint.errors import ContentError
from sprtprint.folder.class_marks import marks_in
from sprtprint.folder.reading import read_file, require_neighbours
from sprtprint.folder.saving import require_apart
from sprtprint.irt.calibration import calibrate
from sprtprint.irt.diagnostics import LINKING_QUESTIONS, Signs, diagnose, linked_groups
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.messages.calibration import CalibrationFault, CalibrationNote
from sprtprint.messages.record import NextNote
from sprtprint.patterns.pattern import Pattern
from sprtprint.scoring.bank_marks import BankMarks, stacked_marks
from sprtprint.wording import joined

_FEWEST_STUDENTS = 5


@dataclass(frozen=True)
class CalibratedQuestion:
    id: str
    parameters: Parameters
    share_right: float
    flags: tuple[str, ...]


@dataclass(frozen=True)
class MadeCalibration:
    """`bank` is the new bank's bytes. Only questions that somebody answered are listed."""

    questions: list[CalibratedQuestion]
    students: int
    notes: list[str]
    bank: bytes


def calibrate_bank(
    bank: Path,
    results: Sequence[Path],
    new_bank: Path,
    *,
    encoding: str | None = None,
    reading: BankOptions = BankOptions(),
    priors: bool = True,
    guessing: bool = True,
) -> MadeCalibration:
    """Estimate each question's parameters from results. Nothing is written.

    Parameters
    ----------
    bank
        The bank that the results are on.
    results
        Packs with answers, folders of them, or tables of 1, 0 and blank under question ids. A
        copy of a student's paper counts once.
    new_bank
        Where the new bank will be saved, which gives its format. A key in doubt is marked in it.
    encoding
        Of text files that are not UTF-8.
    reading
        The bank's columns and separate key. With either, the new bank is in our own columns.
    priors
        Without them the fit is the plain two-parameter maximum likelihood, for large samples.
    guessing
        Whether to allow for lucky guesses.

    References
    ----------
    Marginal maximum likelihood under the three-parameter logistic model.

    Examples
    --------
    >>> api.calibrate_bank(Path("mathematics.csv"), [Path("monday")], Path("new.xlsx")).students
    12
    """
    key_paths = [reading.keys] if isinstance(reading.keys, Path) else []
    require_apart([new_bank], [bank, *results, *key_paths])
    file, keys, encoding = read_file(bank), reading.key_file(), encoding or reading.encoding
    read = read_any_bank(file, encoding, reading.columns, keys)
    if not read.questions:
        raise CalibrationFault.NO_USABLE_QUESTIONS.refusal(str(bank))
    groups = list(marks_in(results, read, encoding))
    if not groups:
        raise CalibrationFault.OTHER_BANK.refusal(joined(results))
    marks = stacked_marks(groups)
    asked = (marks[0] != NOT_REACHED).any(axis=0)
    students = int((marks[0] != NOT_REACHED).any(axis=1).sum())
    if students < _FEWEST_STUDENTS or asked.sum() < 3:
        raise CalibrationFault.TOO_FEW_ANSWERS.refusal(
            joined(results), students=students, questions=asked.sum(), fewest=_FEWEST_STUDENTS
        )

    questions = [q for q, was_asked in zip(read.questions, asked, strict=True) if was_asked]
    marks, chosen = marks[..., asked], np.vstack([group.chosen for group in groups])[:, asked]
    blind = np.array([_blind_chance(question) for question in questions])
    fit = calibrate(marks, blind if guessing and priors else None, priors=priors)
    signs = diagnose(fit.items, marks, chosen, blind)
    estimates = np.round([fit.items.a, fit.items.b, fit.items.c], 4).T.tolist()
    calibrated = [
        CalibratedQuestion(
            q.id, Parameters(a, b, c, int(n)), sign.share_right, tuple(_flags(q, sign))
        )
        for q, (a, b, c), n, sign in zip(questions, estimates, fit.students, signs, strict=True)
    ]
    # Without priors a faulty question's slope can be negative, which no bank can hold.
    sound = {
        q.id: q.parameters
        for q in calibrated
        if 0 < q.parameters.a <= 10 and abs(q.parameters.b) < 10
    }
    notes = [note for group in groups for note in group.notes] + list(_link_notes(groups))
    notes += _sample_notes(read.questions, sound)
    notes += [
        CalibrationNote.NOT_CALIBRATED(where=p.where, cause=p.cause, fix=p.fix)
        for p in read.skipped
    ]
    doubts = {
        q.id: _doubt(q, sign)
        for q, sign in zip(questions, signs, strict=True)
        if sign.enough_students
    }
    written = with_calibration(
        file, sound, doubts, new_bank.suffix, encoding=encoding, columns=reading.columns, keys=keys
    )
    require_neighbours(bank, new_bank, written.picture_files)
    if written.doubted:
        notes.append(CalibrationNote.KEYS_TO_CHECK(names=joined(written.doubted)))
    return MadeCalibration(calibrated, students, notes, written.data)


def _blind_chance(question: Question) -> float:
    """A pattern may show only some of its choices."""
    with suppress(ContentError):
        return (Pattern(question).example() if question.variables else question).guessing
    return question.guessing


def _doubt(question: Question, signs: Signs) -> str:
    if signs.better_choice is not None and isinstance(question.answer, Choosing):
        return CalibrationNote.OTHER_CHOICE(
            picked=LETTERS[signs.better_choice], key=LETTERS[question.answer.right[0]]
        )
    return CalibrationNote.FEW_RIGHT() if signs.wrong_key else ""


def _flags(question: Question, signs: Signs) -> Iterator[str]:
    if doubt := _doubt(question, signs):
        yield doubt
    if signs.tells_nothing:
        yield (
            CalibrationNote.ALL_RIGHT()
            if signs.share_right == 1
            else CalibrationNote.NO_DIFFERENCE()
        )


def _link_notes(groups: Sequence[BankMarks]) -> Iterator[str]:
    for group in groups:
        if (group.marks == NOT_REACHED).all():
            yield CalibrationNote.NO_ANSWERS(source=group.name)
    # One table can hold several groups, so look at which questions each student was asked.
    asked = np.vstack([group.marks[0] != NOT_REACHED for group in groups])
    source = np.concatenate([[at] * len(group.chosen) for at, group in enumerate(groups)])
    enough = asked.sum(axis=1) >= LINKING_QUESTIONS
    patterns, first = np.unique(asked[enough], axis=0, return_index=True)
    if len(sets := linked_groups(list(patterns))) > 1:
        names = dict.fromkeys(groups[int(at)].name for at in sorted(source[enough][first]))
        yield CalibrationNote.NOT_LINKED(
            names=joined(names), groups=len(sets), linking=LINKING_QUESTIONS
        )


def _sample_notes(questions: Sequence[Question], found: dict[str, Parameters]) -> Iterator[str]:
    if few := sum((each.students or 0) < TRUSTED_SAMPLE for each in found.values()):
        yield CalibrationNote.FEW_STUDENTS(few=few, all=len(found), students=TRUSTED_SAMPLE)
        far = distance(questions, {name: each.students or 0 for name, each in found.items()})
        if far and far.lacking:
            yield from (far.note, NextNote.TRY_A_PILOT())
    if missing := [question for question in questions if question.id not in found]:
        old = sum(question.parameters is not None for question in missing)
        note = CalibrationNote.OLD_ESTIMATES if old else CalibrationNote.NO_ESTIMATE
        yield note(missing=len(missing), old=old)
