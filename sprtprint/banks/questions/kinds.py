"""The kinds of question that can go on paper, checked in the same way for every format."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import reduce
from typing import Any

from msgspec.structs import replace

from sprtprint.content import (
    ANY_NUMBER,
    LETTERS,
    MOST_CHOICES,
    Blanks,
    Match,
    OneChoice,
    Question,
    Rich,
    SeveralChoices,
    Written,
    plain,
    rich,
)
from sprtprint.labels import label_number, names_difficulty
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.messages.bank_questions import ChoiceList, KindFault, QuestionFault, QuestionNote
from sprtprint.messages.languages import Supplied
from sprtprint.tabular import normalise, parse_number

BLANK = "_____"


def multiple_choice(
    stem: Rich, choices: Sequence[Rich], right: Iterable[int], pinned: Iterable[int] = ()
) -> Question:
    """With nothing `right`, the question lacks only its key."""
    answer = OneChoice(tuple(choices), tuple(set(right)), tuple(sorted(pinned)))
    if len(answer.right) > 1:
        raise KindFault.SEVERAL_KEYS.error()
    return _choosing(stem, answer, MOST_CHOICES)


def select_all(
    stem: Rich, choices: Sequence[Rich], right: Iterable[int], pinned: Iterable[int] = ()
) -> Question:
    answer = SeveralChoices(tuple(choices), tuple(sorted(set(right))), tuple(sorted(pinned)))
    return _choosing(stem, answer, MOST_CHOICES)


def match(stem: Rich, choices: Sequence[Rich], right: int | None) -> Question:
    """One pair of a matching. Every pair has the same `choices`, and any lead-in as its passage."""
    listed = tuple(dict.fromkeys(choices))
    keys = () if right is None else (listed.index(choices[right]),)
    return _choosing(stem, Match(listed, keys), len(LETTERS))


def blanks(
    stem: Rich, accepted: Iterable[Iterable[Rich]], word_bank: Iterable[Rich] = ()
) -> Question:
    """The accepted answers for each gap in turn. A word bank must hold one of each gap's."""
    gaps = tuple(Written(tuple(dict.fromkeys(filter(None, each)))) for each in accepted)
    words = tuple(dict.fromkeys(filter(None, word_bank)))
    if len(gaps) == 1 and not words:
        return Question("", _checked(stem), gaps[0])
    offered = {plain(word).casefold() for word in words}
    for number, gap in enumerate(gaps if any(gap.accepted for gap in gaps) else (), start=1):
        if not gap.accepted:
            raise QuestionFault.BLANK_WITHOUT_ANSWER.error(number=number)
        if words and offered.isdisjoint(plain(key).casefold() for key in gap.accepted):
            raise QuestionFault.NOT_IN_WORD_BANK.error(key=plain(gap.key)[:40])
    return Question("", _checked(stem), Blanks(gaps, words))


def _choosing(stem: Rich, answer: OneChoice | SeveralChoices | Match, most: int) -> Question:
    choices = answer.choices
    if not 2 <= len(choices) <= most:
        raise QuestionFault.WRONG_NUMBER_OF_CHOICES.error(count=len(choices), most=most)
    if not all(choices):
        raise QuestionFault.EMPTY_CHOICE.error(letter=LETTERS[choices.index(())])
    for key in answer.right:
        twins = [at for at, choice in enumerate(choices) if choice == choices[key]]
        if not set(twins) <= set(answer.right):
            raise QuestionFault.TWIN_CHOICES.error(
                letters=reduce(_both, (LETTERS[at] for at in twins))
            )
    return Question("", _checked(stem), answer)


def with_answer(question: Question, **changes: Any) -> Question:
    """The question with these fields of its answer changed."""
    return replace(question, answer=replace(question.answer, **changes))


def weighted_choice(
    stem: Rich,
    choices: Sequence[Rich],
    credits: Sequence[float],
    note: Callable[[str], None],
    pinned: Iterable[int] = (),
) -> Question:
    """Multiple choice in which each choice earns a percentage."""
    if max(credits, default=0) < 100 and sum(credit > 0 for credit in credits) > 1:
        raise KindFault.SEVERAL_KEYS.error()
    return multiple_choice(stem, choices, full_credit(credits, note), pinned)


def full_credit(credits: Sequence[float], note: Callable[[str], None]) -> list[int]:
    if any(0 < credit < 100 for credit in credits):
        note(QuestionNote.PART_MARKS())
    return [index for index, credit in enumerate(credits) if credit >= 100]


def unshuffled(question: Question, others_are: bool, note: Callable[[str], None]) -> Question:
    """A question marked as not shuffled. That is deliberate only if `others_are` shuffled."""
    if others_are:
        return with_answer(question, pinned=tuple(range(len(question.choices))))
    note(QuestionNote.NOTHING_SHUFFLED())
    return question


def truths(language: Language) -> list[Rich]:
    return [rich(str(language.said(word))) for word in (Supplied.TRUE(), Supplied.FALSE())]


def true_false(stem: Rich, truth: bool, language: Language = ENGLISH) -> Question:
    return multiple_choice(stem, truths(language), [0 if truth else 1])


def short_answer(stem: Rich, accepted: Iterable[Rich]) -> Question:
    """A question marked by eye, whose key shows every accepted answer."""
    return blanks(stem, [accepted])


def number(text: str) -> Decimal:
    value = parse_number(text)
    if value is None:
        raise QuestionFault.ANSWER_NOT_A_NUMBER.error(text=text.strip()[:40])
    return Decimal(repr(value))


def within(value: str, tolerance: str = "", unit: str = "") -> Rich:
    """A numeric answer as the key shows it."""
    number(value)
    margin = abs(number(tolerance)) if tolerance.strip() else Decimal()
    return rich(f"{value.strip()}{f' ± {margin.normalize():f}' if margin else ''} {unit}".strip())


def between(low: str, high: str) -> Rich:
    return (
        within(low)
        if number(low) == number(high)
        else rich(f"{ANY_NUMBER}{low.strip()} to {high.strip()}")
    )


def difficulty_among(tags: Iterable[str]) -> str:
    """The tag that names a difficulty, such as "easy" or "difficulty: 3"."""
    for tag in tags:
        label, _, value = tag.partition(":")
        if normalise(label) in ("difficulty", "level") and value.strip():
            return value.strip()
        if names_difficulty(tag) and label_number(tag) is None:
            return tag.strip()
    return ""


def _both(first: str, second: str) -> str:
    return ChoiceList.BOTH(first=first, second=second)


def _checked(stem: Rich) -> Rich:
    if not stem:
        raise QuestionFault.EMPTY_QUESTION.error()
    return stem
