"""What students answered, from wherever it was typed or scanned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sprtprint.arrays import NOT_REACHED, OMITTED, RIGHT, WRONG, Ints, Marks
from sprtprint.content import LETTERS, Question, plain
from sprtprint.errors import Problem, raise_any
from sprtprint.pack.model import Pack, Printed, Version

_VERDICTS = {
    **dict.fromkeys(["right", "correct", "✓", "✔"], RIGHT),
    **dict.fromkeys(["wrong", "incorrect", "✗", "✘"], WRONG),
    **dict.fromkeys(["-", "–", "—", "−", "skipped"], OMITTED),
    **dict.fromkeys(["", "absent"], NOT_REACHED),
}


@dataclass(frozen=True)
class Paper:
    """One student's answers by label: a letter, right, wrong, - for skipped, or a self-mode code.

    A label that is missing or empty was not reached. `pack` and `version` may be empty where
    there is no doubt. `extra` is carried through to the results.
    """

    name: str
    version: str
    answers: Mapping[str, str]
    pack: str = ""
    where: str = ""
    extra: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Responses:
    """Checked papers. The arrays have a column for each of the pack's questions.

    `chosen` is the bank's index of the choice that was picked, or -1.
    """

    papers: Sequence[Paper]
    versions: Ints
    marks: Marks
    chosen: Ints


def collect(pack: Pack, papers: Sequence[Paper]) -> Responses:
    """Mark the papers against the pack's keys, or raise InputError with every bad entry."""
    shape = len(papers), len(pack.questions)
    marks, chosen = np.full(shape, NOT_REACHED, np.int8), np.full(shape, -1)
    versions = np.zeros(len(papers), np.int64)
    readings = [_readings(pack, version) for version in pack.versions]
    problems: list[Problem] = []
    for row, paper in enumerate(papers):
        where = f"{paper.where} ({paper.name})" if paper.where else paper.name
        if faults := list(_heading_problems(pack, paper, where)):
            problems += faults
            continue
        versions[row] = _version_index(pack, paper) or 0
        for label, text in paper.answers.items():
            if not text:
                continue
            column, meanings = readings[versions[row]].get(label, (0, {}))
            if meaning := meanings.get(text.strip().casefold()):
                marks[row, column], chosen[row, column] = meaning
            else:
                question = pack.questions[column] if meanings else None
                problems.append(_unreadable(f"{where}, column headed {label}", text, question))
    raise_any(problems)
    return Responses(papers, versions, marks, chosen)


def _version_index(pack: Pack, paper: Paper) -> int | None:
    typed = paper.version.upper().removeprefix("VERSION").strip()
    names = [version.name for version in pack.versions]
    if not typed and (len(names) == 1 or not any(paper.answers.values())):
        return 0
    return names.index(typed) if typed in names else None


def _heading_problems(pack: Pack, paper: Paper, where: str) -> Iterator[Problem]:
    if paper.pack and paper.pack.upper() != pack.id:
        yield Problem(
            f"{where}, column pack",
            f"These answers are for pack {paper.pack}, and this is pack {pack.id}.",
            "Score them with the pack whose ID is at the foot of the student's pages.",
        )
    elif _version_index(pack, paper) is None:
        cause = f"“{paper.version}” is not a version." if paper.version else "It is empty."
        names = ", ".join(version.name for version in pack.versions)
        fix = f"Type the version on the student's paper: one of {names}."
        yield Problem(f"{where}, column version", cause, fix)


def _readings(pack: Pack, version: Version) -> dict[str, tuple[int, dict[str, tuple[int, int]]]]:
    """For each label: its column, and the mark and the choice that each entry stands for."""
    return {
        printed.label: (column, _meanings(printed, pack.questions[column]))
        for printed, column in zip(version.questions, pack.columns(version), strict=True)
    }


def _meanings(printed: Printed, question: Question) -> dict[str, tuple[int, int]]:
    meanings = {text: (mark, -1) for text, mark in _VERDICTS.items()}
    if not printed.order:
        # The key itself is surely right. Any other wording is for the teacher to judge.
        return {printed.key.casefold(): (RIGHT, -1)} | meanings
    for place, choice in enumerate(printed.order):
        spellings = [LETTERS[place].lower(), *printed.codes[place : place + 1]]
        if (text := plain(question.choices[choice]).casefold()) in ("true", "false"):
            spellings += [text, text[0]] if len(printed.order) == 2 else [text]
        meaning = RIGHT if LETTERS[place] == printed.key else WRONG, choice
        meanings |= dict.fromkeys(spellings, meaning)
    return meanings


def _unreadable(where: str, text: str, question: Question | None) -> Problem:
    if question is None:
        return Problem(where, "The pack has no question with this label.", "Clear the cell.")
    letters = f"a letter from A to {LETTERS[len(question.choices) - 1]}, " * bool(question.choices)
    fix = f"Type {letters}right or wrong, - for skipped, or nothing for not reached."
    cause = (
        "is not one of its choices" if question.choices else "is not the key, so mark it yourself"
    )
    return Problem(where, f"“{text}” {cause}.", fix)
