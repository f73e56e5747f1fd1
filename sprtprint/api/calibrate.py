"""Question difficulties from results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sprtprint.api.packs import packs_within
from sprtprint.api.results_table import Group, read_group
from sprtprint.arrays import NOT_REACHED
from sprtprint.content import LETTERS, Parameters, Question
from sprtprint.errors import refusal
from sprtprint.irt.calibration import calibrate
from sprtprint.irt.diagnostics import LINKING_QUESTIONS, Signs, diagnose, linked_groups
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.readers import read_any_bank, with_parameters

_FEWEST_STUDENTS = 5


@dataclass(frozen=True)
class Calibrated:
    id: str
    parameters: Parameters
    share_right: float
    flags: tuple[str, ...]


@dataclass(frozen=True)
class MadeCalibration:
    """`bank` is the new bank's bytes. Only questions that somebody answered are listed."""

    questions: list[Calibrated]
    students: int
    notes: list[str]
    bank: bytes


def calibrate_bank(
    bank: Path,
    results: Sequence[Path],
    new_bank: Path,
    *,
    encoding: str | None = None,
    priors: bool = True,
    guessing: bool = True,
) -> MadeCalibration:
    """Estimate parameters. Nothing is written: `new_bank` gives the format and the folder.

    Without `priors` the fit is the plain two-parameter maximum likelihood, for large samples.
    """
    if new_bank.exists() and any(p.exists() and new_bank.samefile(p) for p in (bank, *results)):
        raise refusal(str(new_bank), "It is one of the files being read.", "Choose a new name.")
    read = read_any_bank(bank, encoding)
    if not read.questions:
        raise refusal(str(bank), "It holds no usable questions.", "See sprtprint inspect.")
    groups = [read_group(path, read, encoding) for path in _once_each(results)]
    marks = np.vstack([group.marks for group in groups])
    asked = (marks != NOT_REACHED).any(axis=0)
    students = int((marks != NOT_REACHED).any(axis=1).sum())
    if students < _FEWEST_STUDENTS or asked.sum() < 3:
        cause = f"There are answers from {students} student(s) to {asked.sum()} question(s)."
        fix = f"Type in at least {_FEWEST_STUDENTS} students' answers to 3 questions."
        raise refusal(", ".join(map(str, results)), cause, fix)

    questions = [q for q, was_asked in zip(read.questions, asked, strict=True) if was_asked]
    marks, chosen = marks[:, asked], np.vstack([group.chosen for group in groups])[:, asked]
    blind = np.array([question.guessing for question in questions])
    fit = calibrate(marks, blind if guessing and priors else None, priors=priors)
    signs = diagnose(fit.items, marks, chosen, blind)
    estimates = np.round([fit.items.a, fit.items.b, fit.items.c], 4).T.tolist()
    calibrated = [
        Calibrated(q.id, Parameters(a, b, c, int(n)), sign.share_right, tuple(_flags(q, sign)))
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
    notes += [f"Not calibrated: {problem}" for problem in read.skipped]
    data = with_parameters(bank, sound, new_bank, encoding=encoding)
    return MadeCalibration(calibrated, students, notes, data)


def _once_each(results: Sequence[Path]) -> list[Path]:
    """The sources, with no class counted twice for being named by its folder and by its file."""
    named = (each for path in results for each in packs_within(path))
    sources = {(p.parent if p.name == "pack.json" else p).resolve(): p for p in named}
    return [
        path for key, path in sources.items() if key.stem != "answers" or key.parent not in sources
    ]


def _flags(question: Question, signs: Signs) -> Iterator[str]:
    if signs.better_choice is not None and question.correct is not None:
        picked, key = LETTERS[signs.better_choice], LETTERS[question.correct]
        yield f"likely wrong key: abler students chose {picked}, and the bank's key is {key}"
    elif signs.wrong_key:
        yield "likely wrong key: abler students get it right no more often, and few get it right"
    if signs.tells_nothing:
        reason = (
            "everyone got it right" if signs.share_right == 1 else "ability makes no difference"
        )
        yield f"tells nothing: {reason}"


def _link_notes(groups: Sequence[Group]) -> Iterator[str]:
    for group in groups:
        if (group.marks == NOT_REACHED).all():
            yield f"{group.name} holds no answers."
    # One table can hold several groups, so look at which questions each student was asked.
    asked = np.vstack([group.marks != NOT_REACHED for group in groups])
    source = np.concatenate([[at] * len(group.marks) for at, group in enumerate(groups)])
    enough = asked.sum(axis=1) >= LINKING_QUESTIONS
    patterns, first = np.unique(asked[enough], axis=0, return_index=True)
    if len(sets := linked_groups(list(patterns))) > 1:
        names = dict.fromkeys(groups[int(at)].name for at in sorted(source[enough][first]))
        yield (
            f"Warning: the students in {', '.join(names)} fall into {len(sets)} groups that share "
            f"too few questions (under {LINKING_QUESTIONS}) to be compared. The estimates assume "
            "that the groups are equally able."
        )


def _sample_notes(questions: Sequence[Question], found: dict[str, Parameters]) -> Iterator[str]:
    if few := sum((each.students or 0) < TRUSTED_SAMPLE for each in found.values()):
        yield (
            f"{few} of {len(found)} estimates rest on fewer than {TRUSTED_SAMPLE} students, so "
            "they serve as difficulty labels only. Calibrate again when there are more."
        )
    if missing := [question for question in questions if question.id not in found]:
        old = sum(question.parameters is not None for question in missing)
        kept = f"; {old} keep their old ones, which may be on another scale" if old else ""
        yield f"{len(missing)} questions got no estimate{kept}."
