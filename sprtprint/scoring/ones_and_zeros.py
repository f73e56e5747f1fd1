"""1 and 0, typed for right and wrong."""

from collections.abc import Mapping, Sequence

from sprtprint.content import Choosing, Question, plain
from sprtprint.pack.model import PrintedQuestion
from sprtprint.scoring.short_answers import judge

_WORDS = {"1": "right", "0": "wrong"}
# So many numerical answers are never all 1 or 0 by chance.
_A_ROW_OF_MARKS = 5


def has_digits(answers: Mapping[str, str]) -> bool:
    return not _WORDS.keys().isdisjoint(answers.values())


def as_marks(
    answers: Mapping[str, str], asked: Sequence[tuple[PrintedQuestion, Question]]
) -> tuple[dict[str, str], list[str]]:
    """The answers with each 1 or 0 that is a mark in words, and the labels where it is unclear."""
    given = [(p, q, text) for p, q in asked if (text := answers.get(p.label, "")) not in ("", "-")]
    digits = [(p, q, text) for p, q, text in given if text in _WORDS and text not in p.codes]
    sure = {p.label for p, q, _ in digits if not _could_be_answer(q)}
    odd = sum(plain(q.key) not in _WORDS for _, q, _ in digits)
    all_marks = len(digits) == len(given) and (bool(sure) or odd >= _A_ROW_OF_MARKS)
    changed, unclear = dict(answers), []
    for printed, question, text in digits:
        if printed.label in sure or (all_marks and question.choices):
            changed[printed.label] = _WORDS[text]
        elif all_marks and judge(text, [plain(question.key)]) != (text == "1"):
            unclear.append(printed.label)
    return changed, unclear


def _could_be_answer(question: Question) -> bool:
    if isinstance(question.answer, Choosing):
        return any(plain(choice) in _WORDS for choice in question.choices)
    return any(character.isdigit() for character in plain(question.key))
