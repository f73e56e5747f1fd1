"""What a teacher mends or decides after the papers are printed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from sprtprint.content import (
    LETTERS,
    Blanks,
    Choosing,
    Question,
    SeveralChoices,
    Written,
    plain,
    rich,
)
from sprtprint.errors import ContentError, Problem, raise_any
from sprtprint.messages.scoring import ScoringFault
from sprtprint.pack.model import Pack, SkillsPack
from sprtprint.scoring.short_answers import as_typed, letters_in
from sprtprint.wording import Field

Change = Literal["key", "credit", "accept", "reject"]


@dataclass(frozen=True)
class Correction:
    """A new `key`, `credit` for everyone, or a written answer to `accept` or `reject`.

    `question` is an id, or a version and a printed label, such as W7. A letter as the `answer` is
    the bank's with the first, and that version's with the second.
    """

    change: Change
    question: str
    answer: str = ""
    where: str = field(default="", compare=False)


@dataclass(frozen=True)
class MendedKeys:
    """What a pack's corrections come to, by question id. `rulings` are by id and written answer."""

    questions: dict[str, Question] = field(default_factory=dict)
    credited: set[str] = field(default_factory=set)
    rulings: dict[tuple[str, str], bool] = field(default_factory=dict)

    def touches(self, question_id: str) -> bool:
        """Whether the question's printed key no longer stands."""
        return question_id in self.questions or question_id in self.credited


def resolved(pack: Pack, corrections: Iterable[Correction]) -> list[Correction]:
    """The corrections with each question as its id, and each choice as in "choice B"."""
    found: list[Correction] = []
    problems: list[Problem] = []
    for correction in corrections:
        try:
            found.append(_resolved(pack, correction))
        except ContentError as error:
            problems.append(error.at(correction.where or Field(correction.change)))
    raise_any(problems)
    return found


def mended_keys(pack: Pack, corrections: Iterable[Correction]) -> MendedKeys:
    """A later correction overrides an earlier one."""
    mended, questions = MendedKeys(), pack.by_id()
    for correction in resolved(pack, corrections):
        question = questions[correction.question]
        if correction.change in ("accept", "reject"):
            mended.rulings[question.id, correction.answer] = correction.change == "accept"
            continue
        mended.credited.discard(question.id)
        mended.questions.pop(question.id, None)
        if correction.change == "credit":
            mended.credited.add(question.id)
        elif (rekeyed := _with_key(question, correction.answer)) != question:
            mended.questions[question.id] = rekeyed
        # They were judged against the key that has just gone.
        for ruling in [ruling for ruling in mended.rulings if ruling[0] == question.id]:
            del mended.rulings[ruling]
    return mended


def _with_key(question: Question, key: str) -> Question:
    answer = question.answer
    if isinstance(answer, Choosing):
        answer = replace(answer, right=tuple(letters_in(key.split()[-1])))
    elif isinstance(answer, Blanks):
        answer = replace(answer, blanks=tuple(Written((rich(k),)) for k in _parts(answer, key)))
    else:
        answer = Written((rich(key),))
    return replace(question, answer=answer)


def _parts(answer: Blanks, key: str) -> list[str]:
    return [part.strip() for part in key.split(";")] if len(answer.blanks) > 1 else [key]


def _resolved(pack: Pack, correction: Correction) -> Correction:
    question, order = _question_named(pack, correction.question)
    if correction.change == "credit":
        return Correction("credit", question.id)
    if not (answer := as_typed(correction.answer)):
        raise ScoringFault.NO_ANSWER_GIVEN.error(id=question.id)
    if isinstance(gaps := question.answer, Blanks) and correction.change == "key":
        parts = _parts(gaps, answer)
        if len(parts) != len(gaps.blanks) or not all(parts):
            raise ScoringFault.ONE_FOR_EACH_BLANK.error(id=question.id, count=len(gaps.blanks))
    if not question.choices:
        return Correction(correction.change, question.id, answer)
    if correction.change != "key":
        raise ScoringFault.NOT_A_WRITTEN_ANSWER.error(id=question.id)
    if isinstance(question.answer, SeveralChoices):
        places = letters_in(answer.lower().removeprefix("choice "))
        if not places or places[-1] >= len(order):
            raise ScoringFault.KEY_IS_NO_LETTERS.error(id=question.id, last=LETTERS[len(order) - 1])
        right = sorted(order[place] for place in places)
    else:
        right = [_choice(question, order, answer)]
    return Correction("key", question.id, "choice " + "".join(LETTERS[at] for at in right))


def _question_named(pack: Pack, name: str) -> tuple[Question, tuple[int, ...]]:
    """The question, and the order of choices to which a letter refers."""
    questions = pack.by_id()
    same = [q for q in pack.questions if q.id.casefold() == name.strip().casefold()]
    if question := questions.get(name.strip(), same[0] if len(same) == 1 else None):
        return question, tuple(range(len(question.choices)))
    # Each skill's part of a paper has a version of its own, by which the key list goes.
    tests = pack.tests if isinstance(pack, SkillsPack) else ()
    versions = [*(version for test in tests for version in test.versions), *pack.versions]
    for version in versions:
        for printed in version.questions:
            if "".join(name.casefold().split()) == "".join(
                (version.name + printed.label).casefold().split()
            ):
                return questions[printed.id], printed.order
    example = versions[0].name + versions[0].questions[0].label
    raise ScoringFault.NO_SUCH_QUESTION.error(name=name, id=pack.questions[0].id, label=example)


def _choice(question: Question, order: tuple[int, ...], answer: str) -> int:
    texts = [as_typed(plain(choice)) for choice in question.choices]
    meant = {at for at, text in enumerate(texts) if text == answer} or {
        at for at, text in enumerate(texts) if text.casefold() == answer.casefold()
    }
    letter = re.fullmatch(r"(CHOICE )?([A-Z])", answer.upper())
    if letter and (place := LETTERS.index(letter[2])) < len(order):
        meant = {order[place]} if letter[1] else {order[place], *meant}
    if len(meant) != 1:
        fault = ScoringFault.KEY_IS_AMBIGUOUS if meant else ScoringFault.KEY_IS_NO_CHOICE
        raise fault.error(answer=answer, id=question.id, last=LETTERS[len(order) - 1])
    return meant.pop()
