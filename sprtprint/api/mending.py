"""A bank with every question beside its problem, and changes to it as a new file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import PurePath

from msgspec.structs import replace

from sprtprint.api.banks import checked_bank, unchecked_bank
from sprtprint.api.options import BankOptions
from sprtprint.banks import bank_file, editable
from sprtprint.banks.writing.spreadsheet import has_pictures, typed_cells
from sprtprint.content import Bank, Choosing, Question, SeveralChoices, rich
from sprtprint.errors import InputError, Problem
from sprtprint.files import File
from sprtprint.typeset.typesetter import Typesetter


@dataclass(frozen=True)
class BankProof:
    """`read` is all that could be read, and `usable` what can be printed."""

    read: Bank
    usable: Bank

    @cached_property
    def questions(self) -> list[Question]:
        """In the file's order, with those that can be mended."""
        return editable(self.read)

    @cached_property
    def problems(self) -> dict[str, Problem]:
        """By question id."""
        usable = {question.id for question in self.usable.questions}
        places = {self.read.places[q.id]: q.id for q in self.questions if q.id not in usable}
        return {
            places[place]: problem
            for problem in self.usable.skipped
            # A problem may be in one cell of the question's row.
            for place in (problem.where, problem.where.rpartition(", ")[0])
            if place in places
        }

    @cached_property
    def unread(self) -> list[Problem]:
        """Questions that cannot even be shown."""
        shown = set(self.problems.values())
        return [problem for problem in self.usable.skipped if problem not in shown]

    @cached_property
    def printable(self) -> set[str]:
        """The ids of those that can be set in type, though they may lack a key."""
        return {q.id for q in (*self.usable.questions, *self.usable.keyless, *self.usable.waiting)}

    def question(self, name: str) -> Question | None:
        return next((question for question in self.questions if question.id == name), None)


def proof_of(
    file: File, reading: BankOptions, typesetter: Typesetter, *, oral: bool = False
) -> BankProof:
    read = unchecked_bank(file, reading, oral)
    return BankProof(read, checked_bank(read, reading, typesetter))


def cells_of(question: Question | None) -> dict[str, str]:
    return typed_cells(question) if question else {}


def as_file(proof: BankProof) -> File:
    return _written(proof, proof.questions)


def with_key(proof: BankProof, question: Question, choice: int) -> File:
    """That choice is the right one or, in a select-all, is added or taken away."""
    answer = question.answer
    assert isinstance(answer, Choosing)
    right = {choice} ^ {*answer.right} if isinstance(answer, SeveralChoices) else {choice}
    keyed = replace(
        question, answer=replace(answer, right=tuple(sorted(right or {choice}))), doubt=""
    )
    return _written(proof, [keyed if each is question else each for each in proof.questions])


def without(proof: BankProof, question: Question) -> File:
    return _written(proof, [each for each in proof.questions if each is not question])


def retyped(
    proof: BankProof, question: Question | None, cells: Mapping[str, str], *, alone: bool = False
) -> tuple[File, str]:
    """With no `question`, a new one at the end. Returns its id too.

    What could not be read back is refused, as it would be lost.
    """
    before = cells_of(question)
    changed = {name: text for name, text in cells.items() if text != before.get(name, "")}
    questions = [question] if alone and question else [] if alone else list(proof.questions)
    if question is None:
        name = next(
            f"q{n}" for n in count(len(proof.questions) + 1) if f"q{n}" not in proof.read.places
        )
        questions.append(question := Question(name, rich("…")))
        changed = {"question": "", **changed}
    file = _written(proof, questions, {question.id: changed})
    back = unchecked_bank(
        file, BankOptions(), oral=not any(q.key for q in questions) and not cells.get("answer")
    )
    if {q.id for q in questions} - {q.id for q in editable(back)}:
        keyless = {back.places[q.id] for q in back.keyless}
        raise InputError(p for p in back.skipped if p.where not in keyless)
    return file, question.id


def _written(
    proof: BankProof,
    questions: list[Question],
    cells: Mapping[str, Mapping[str, str]] | None = None,
) -> File:
    suffix = ".xlsx" if any(map(has_pictures, questions)) else ".csv"
    return File(PurePath(proof.read.name).stem + suffix, bank_file(questions, suffix, (), cells))
