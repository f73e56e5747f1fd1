"""Questions for the marking station, which reads bubbles and must ask the teacher about writing."""

from collections.abc import Sequence

from sprtprint.content import MOST_CHOICES, Question, orphans
from sprtprint.labels import label_key


def for_station(questions: Sequence[Question], needed: int) -> list[Question]:
    """Those with bubbles, and only as many others as make up the number `needed`."""
    readable = [question for question in questions if 0 < len(question.choices) <= MOST_CHOICES]
    if any(question.variables for question in readable):
        needed = 0
    ids = {question.id for question in readable} - orphans(readable).keys()
    others = [question.id for question in questions if question.id not in ids]
    ids |= set(others[: max(needed - len(ids), 0)])
    kept = [question for question in questions if question.id in ids]
    return list(questions) if orphans(kept) else kept


def levels_for_station(questions: Sequence[Question], needed: int) -> list[Question]:
    """As many are `needed` at each difficulty."""
    levels: dict[str, list[Question]] = {}
    for question in questions:
        levels.setdefault(label_key(question.difficulty), []).append(question)
    ids = {
        q.id
        for own in levels.values()
        for q in for_station(own, needed * (1 if len(levels) > 1 else 5))
    }
    return [question for question in questions if question.id in ids]
