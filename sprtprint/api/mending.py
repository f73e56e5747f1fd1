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
from sprtprint.banks.writing.numbering import numbered_in_turn, speak_of_numbers
from sprtprint.banks.writing.spreadsheet import has_pictures, typed_cells
from sprtprint.content import Bank, Choosing, Question, SeveralChoices, rich
from sprtprint.errors import Problem, raise_any
from sprtprint.files import File
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import joined


@dataclass(frozen=True)
class BankProof:
    """`read` is all that could be read, and `usable` what can be printed."""

    read: Bank
    usable: Bank
    oral: bool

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
    read = unchecked_bank(file, reading, oral, typesetter.language)
    return BankProof(read, checked_bank(read, reading, typesetter), oral)


def cells_of(proof: BankProof, question: Question | None) -> dict[str, str]:
    return typed_cells(_standing_alone(proof, question)) if question else {}


def _standing_alone(proof: BankProof, question: Question) -> Question:
    """Where it speaks of "question 6", that is plain text, and true of the copy."""
    said = numbered_in_turn(proof.questions) if speak_of_numbers([question]) else [question]
    return replace(next(each for each in said if each.id == question.id), follows=())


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
    if not (others := [each for each in proof.questions if each is not question]):
        raise AppFault.LAST_QUESTION.refusal(proof.read.name)
    return _written(proof, others)


def retyped(
    proof: BankProof, question: Question | None, cells: Mapping[str, str], *, alone: bool = False
) -> File:
    """With no `question`, a new one at the end. `alone` leaves out all the others."""
    before = cells_of(proof, question)
    changed = {name: text for name, text in cells.items() if text != before.get(name, "")}
    questions = list(proof.questions)
    if alone:
        questions = [_standing_alone(proof, question)] if question else []
    if question is None:
        name = next(
            f"q{n}" for n in count(len(proof.questions) + 1) if f"q{n}" not in proof.read.places
        )
        questions.append(question := Question(name, rich("…")))
        changed = {"question": "", **changed}
    return _written(proof, questions, {question.id: changed})


def _written(
    proof: BankProof,
    questions: list[Question],
    cells: Mapping[str, Mapping[str, str]] | None = None,
) -> File:
    """A change after which any question could not be read back is refused."""
    suffix = ".xlsx" if any(map(has_pictures, questions)) else ".csv"
    file = File(PurePath(proof.read.name).stem + suffix, bank_file(questions, suffix, (), cells))
    back = unchecked_bank(file, BankOptions(), proof.oral)
    kept = {question.id for question in editable(back)}
    if not (lost := [question.id for question in questions if question.id not in kept]):
        return file
    if cells and not kept.issuperset(cells):
        keyless = {back.places[q.id] for q in back.keyless}
        # The teacher never sees the copy's rows.
        raise_any(
            Problem(AppNote.THIS_QUESTION(), each.cause, each.fix)
            for each in back.skipped
            if keyless.isdisjoint((each.where, each.where.rpartition(", ")[0]))
        )
    raise AppFault.WOULD_LOSE.refusal(proof.read.name, count=len(lost), ids=joined(lost))
