"""One question that a bank holds more than once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from sprtprint.content import (
    Choosing,
    Formula,
    Question,
    Rich,
    Text,
    Written,
    inlines,
    plain,
)
from sprtprint.content.quantities import quantity


def repeats(questions: Iterable[Question]) -> list[list[Question]]:
    """Groups of questions with the same wording and choices, whatever the choices' order."""
    by_stem: defaultdict[str, list[Question]] = defaultdict(list)
    for question in questions:
        by_stem["".join(plain(question.stem).split())].append(question)
    groups: defaultdict[Hashable, list[Question]] = defaultdict(list)
    for alike in by_stem.values():
        for question in alike if len(alike) > 1 else ():
            asked = _look(question.passage + question.instructions + question.stem)
            choices = frozenset(map(_look, question.choices))
            groups[asked, choices, question.follows, question.variables].append(question)
    return [group for group in groups.values() if len(group) > 1]


def keys_differ(first: Question, second: Question) -> bool:
    """Short answers differ only if nothing would be right by both: 1822 suits 1822 ± 5."""
    if _look(first.key) == _look(second.key):
        return False
    if not (isinstance(first.answer, Written) and isinstance(second.answer, Written)):
        return not first.choices or _right_looks(first) != _right_looks(second)
    ours, theirs = ([*map(plain, each.accepted)] for each in (first.answer, second.answer))
    return not any(_overlap(a, b) for a in ours for b in theirs)


def without_repeats(questions: Sequence[Question]) -> list[Question]:
    """Only the first of each question, so that no paper asks one twice."""
    later = {question.id for group in repeats(questions) for question in group[1:]}
    return [question for question in questions if question.id not in later]


def _right_looks(question: Question) -> set[Hashable]:
    right = question.answer.right if isinstance(question.answer, Choosing) else ()
    return {_look(question.choices[at]) for at in right}


def _overlap(first: str, second: str) -> bool:
    a, b = quantity(first), quantity(second)
    if not (a and b and a.unit == b.unit):
        return first == second
    return abs(a.readings[0] - b.readings[0]) <= a.margin + b.margin


def _look(content: Rich) -> Hashable:
    """Case, emphasis and pictures count, since a question may turn on them. Extra spaces do not."""
    return tuple(
        (" ".join(each.text.split()), each.styles)
        if isinstance(each, Text) and "code" not in each.styles
        else "".join(each.source.split())
        if isinstance(each, Formula)
        else each
        for each in inlines(content)
    )
