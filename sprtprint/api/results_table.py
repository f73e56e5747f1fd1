"""Results from packs or plain tables, as marks on a bank's questions."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sprtprint.api.answers import answers_in, read_answers
from sprtprint.api.packs import load_pack, names_pack, pack_folder
from sprtprint.arrays import NOT_REACHED, OMITTED, RIGHT, WRONG, Ints, Marks
from sprtprint.content import LETTERS, Bank, Question, plain, wording
from sprtprint.errors import Problem, raise_any, refusal
from sprtprint.pack.model import Pack
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.summary import mark_papers
from sprtprint.tabular import Table, normalise, parse_number, read_table

_TRUTHS = ("true", "false")
_ENTRIES = {
    **dict.fromkeys(["1", "right", "true"], RIGHT),
    **dict.fromkeys(["0", "wrong", "false"], WRONG),
    **dict.fromkeys(["", "na", "n/a", "nan", "."], NOT_REACHED),
    "-": OMITTED,
}


@dataclass(frozen=True)
class Group:
    """One source's students, with a column for each of the bank's questions."""

    name: str
    marks: Marks
    chosen: Ints
    notes: list[str]


def read_group(path: Path, bank: Bank, encoding: str | None) -> Group:
    """From a pack, a table of answers inside a pack's folder, or a table of 1, 0 and blank."""
    if names_pack(path):
        pack = load_pack(path)
        return _from_pack(str(path), pack, answers_in(pack_folder(path), pack, encoding), bank)
    ids = {question.id.casefold() for question in bank.questions} | {"pack"}
    expected = f"the bank's question ids, such as {bank.questions[0].id}"
    table = read_table(
        path, lambda row: any(c.strip().casefold() in ids for c in row), expected, encoding
    )
    if table.column("pack") is None:
        return _from_table(str(path), table, bank)
    pack = load_pack(path.parent)
    return _from_pack(str(path), pack, read_answers(path, pack, encoding), bank)


def _empty(students: int, bank: Bank) -> tuple[Marks, Ints]:
    shape = students, len(bank.questions)
    return np.full(shape, NOT_REACHED, np.int8), np.full(shape, -1)


def _from_pack(name: str, pack: Pack, papers: list[Paper], bank: Bank) -> Group:
    scored = mark_papers(pack, papers)
    marks, chosen = _empty(len(papers), bank)
    by_wording = {wording(question): at for at, question in enumerate(bank.questions)}
    by_id = {question.id: at for at, question in enumerate(bank.questions)}
    lost = []
    for column, printed in enumerate(pack.questions):
        at = by_id.get(printed.id)
        if at is None or wording(bank.questions[at]) != wording(printed):
            at = by_wording.get(wording(printed))
        if at is None:
            lost.append(printed.id)
            continue
        marks[:, at] = scored.marks[:, column]
        if printed.choices:
            question = bank.questions[at]
            chosen[:, at] = np.array([*_choice_places(printed, question), -1])[
                scored.chosen[:, column]
            ]
            # The bank's key wins, so a key that was mended after printing takes effect.
            marks[:, at] = np.where(
                chosen[:, at] >= 0, chosen[:, at] == question.correct, marks[:, at]
            )
    if len(lost) == len(pack.questions):
        raise refusal(name, "None of its questions is in the bank.", "Name the bank that made it.")
    gone = (
        f"{name}: answers to {', '.join(lost)} are left out, as the bank has changed or lost them."
    )
    return Group(name, marks, chosen, [gone] if lost else [])


def _choice_places(printed: Question, current: Question) -> list[int]:
    """Where each choice of the printed question now stands, or -1."""
    if printed.choices == current.choices:
        return list(range(len(printed.choices)))
    texts = [plain(choice) for choice in current.choices]
    return [texts.index(plain(c)) if texts.count(plain(c)) == 1 else -1 for c in printed.choices]


def _from_table(name: str, table: Table, bank: Bank) -> Group:
    places = {question.id.casefold(): at for at, question in enumerate(bank.questions)}
    marks, chosen = _empty(len(table.rows), bank)
    problems, unused, seen = [], [], set()
    for column, heading in enumerate(table.header):
        if (at := places.get(heading.casefold())) is None:
            unused += [heading] * (normalise(heading) not in ("", "name", "student", "id"))
            continue
        if at in seen:
            problems.append(Problem(table.where, f"Two columns are headed {heading}.", "Keep one."))
        seen.add(at)
        question = bank.questions[at]
        meanings = {text: (mark, -1) for text, mark in _ENTRIES.items()}
        if any(plain(choice).casefold() in _TRUTHS for choice in question.choices):
            # Here "false" could be the mark or the choice.
            meanings = {text: mark for text, mark in meanings.items() if text not in _TRUTHS}
        for index, letter in enumerate(LETTERS[: len(question.choices)].lower()):
            meanings[letter] = int(index == question.correct), index
        entries = []
        for row in table.rows:
            cell = row.cells[column]
            meaning = meanings.get(cell.text.casefold()) or _numeric(cell.text)
            if meaning is None or cell.problem:
                fix = (
                    "Type 1 for right, 0 for wrong, a choice's letter, or nothing for not reached."
                )
                problems.append(
                    cell.problem or Problem(cell.where, f"“{cell.text}” is not a mark.", fix)
                )
            entries.append(meaning or (NOT_REACHED, -1))
        marks[:, at], chosen[:, at] = np.reshape(entries, (-1, 2)).T
    raise_any(problems)
    note = f"{name}: no question has the id {', '.join(unused)}; those columns are left out."
    return Group(name, marks, chosen, [note] if unused else [])


def _numeric(text: str) -> tuple[int, int] | None:
    number = parse_number(text)
    return (int(number), -1) if number in (0, 1) and number is not None else None
