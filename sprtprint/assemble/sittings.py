"""A booklet for a later sitting: the earlier one's levels, with questions that it did not use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from sprtprint.arrays import NOT_REACHED, Bools
from sprtprint.assemble.difficulty import Graded, grade
from sprtprint.content import Question, wording
from sprtprint.labels import label_key
from sprtprint.messages.booklets import BookletFault, BookletNote
from sprtprint.pack.model import BookletPack, Pack, items_of
from sprtprint.stradaptive.hand_score import simulate_sample
from sprtprint.stradaptive.planning import Strata
from sprtprint.stradaptive.routing import Plan
from sprtprint.wording import Field, joined

_STUDENTS = 2000


@dataclass(frozen=True)
class KeptLevels:
    """An earlier booklet, and which of its levels each graded question is at.

    `same_shape` says that the new booklet is to be given in the same way, and at the same length.
    """

    booklet: BookletPack
    levels: Sequence[int]
    same_shape: bool

    def refilled(self, columns: Strata, starts: Sequence[int]) -> Plan | None:
        """The earlier plan with other questions in its places, if it still serves."""
        plan = self.booklet.plan
        if not self.same_shape or (plan.rounds and tuple(starts) != self.booklet.starts):
            return None
        if any(len(columns[at - 1]) < count for at, count in Counter(plan.item_levels()).items()):
            return None
        unused = [iter(column) for column in columns]
        sections = (
            replace(s, items=tuple(next(unused[s.level - 1]) for _ in s.items))
            for s in plan.sections
        )
        return replace(plan, sections=tuple(sections))


def known_labels(booklet: BookletPack) -> dict[str, tuple[int, float]]:
    """The level and the assumed difficulty of each of the teacher's labels, easiest first."""
    if not any(booklet.level_names):
        return {}
    placed = zip(booklet.questions, booklet.plan.item_levels(), booklet.model, strict=True)
    known = {label_key(question.difficulty): (level, model.b) for question, level, model in placed}
    between = BookletNote.SEVERAL_LABELS(easiest="", hardest="")
    # A level that no route reached has only its name to go by.
    for level, name in enumerate(booklet.level_names, start=1):
        for label in [] if label_key(name) in known else [name, *name.split(between)]:
            known.setdefault(label_key(label), (level, booklet.level_difficulties[level - 1]))
    return dict(sorted(known.items(), key=lambda entry: entry[1]))


def graded_as_before(
    questions: Sequence[Question], places: dict[str, str], where: str, booklet: BookletPack
) -> tuple[Graded, list[int]]:
    """The questions on the earlier booklet's scale, and the level of each."""
    if labels := known_labels(booklet):
        return _by_label(questions, places, where, booklet, labels)
    graded = grade(questions, places, where)
    if graded.labels:
        raise BookletFault.NO_LONGER_CALIBRATED.refusal(where, pack=booklet.id)
    # The bounds between levels are not stored, so a question joins the one nearest in difficulty.
    anchors = np.array([*(model.b for model in booklet.model), *booklet.level_difficulties])
    their_levels = [*booklet.plan.item_levels(), *range(1, booklet.plan.levels + 1)]
    levels = [their_levels[np.abs(anchors - model.b).argmin()] for model in graded.model]
    before = {q.origin or wording(q): q.parameters for q in booklet.questions}
    moved = any(
        before.get(q.origin or wording(q), q.parameters) != q.parameters for q in graded.questions
    )
    _require_every_level(levels, where, booklet)
    return replace(graded, notes=[BookletNote.CALIBRATED_AGAIN()] if moved else []), levels


def _by_label(
    questions: Sequence[Question],
    places: dict[str, str],
    where: str,
    booklet: BookletPack,
    labels: dict[str, tuple[int, float]],
) -> tuple[Graded, list[int]]:
    keys = {question.id: label_key(question.difficulty) for question in questions}
    _require_every_level([labels[key][0] for key in keys.values() if key in labels], where, booklet)
    others = {q.difficulty: None for q in questions if q.difficulty and keys[q.id] not in labels}
    graded = grade([q for q in questions if q.difficulty not in others], places, where, [*labels])
    placed = [labels[keys[question.id]] for question in graded.questions]
    model = [structs.replace(m, b=b) for m, (_, b) in zip(graded.model, placed, strict=True)]
    notes: list[str] = [BookletNote.OTHER_LABELS(labels=joined(others, "”, “"))] if others else []
    return replace(graded, model=model, notes=notes), [level for level, _ in placed]


def _require_every_level(levels: Sequence[int], where: str, booklet: BookletPack) -> None:
    named = enumerate(booklet.level_names, start=1)
    if empty := [name or level for level, name in named if level not in levels]:
        raise BookletFault.LEVEL_IS_GONE.refusal(
            where, names=joined(empty, "”, “"), pack=booklet.id, levels=Field("levels")
        )


def exposure(packs: Sequence[Pack]) -> dict[str, float]:
    """By wording: 1 for each printing, and the share of students whose route led to it."""
    shown: dict[str, float] = {}
    for pack in packs:
        met = _met(pack, seed=1).mean(axis=0)
        for text, share in zip(map(wording, pack.questions), met.tolist(), strict=True):
            shown[text] = shown.get(text, 0) + 1 + share
    return shown


def met_again(booklet: BookletPack, packs: Sequence[Pack]) -> float:
    """How many questions a student meets for a second time, on average, if they have not grown."""
    place = {wording(question): at for at, question in enumerate(booklet.questions)}
    before = np.zeros((_STUDENTS, len(booklet.questions)), dtype=bool)
    for seed, pack in enumerate(packs, start=1):
        for text, met in zip(map(wording, pack.questions), _met(pack, seed).T, strict=True):
            if text in place:
                before[:, place[text]] |= met
    return float((before & _met(booklet, seed=len(packs) + 1)).sum(axis=1).mean())


def _met(pack: Pack, seed: int) -> Bools:
    """Which questions each simulated student is asked. They are the same students every time."""
    if not isinstance(pack, BookletPack):
        return np.ones((_STUDENTS, len(pack.questions)), dtype=bool)
    abilities = np.random.default_rng(0).standard_normal(_STUDENTS)
    rng, items = np.random.default_rng(seed), items_of(pack.model)
    shares = zip(pack.starts, np.array_split(abilities, len(pack.starts)), strict=True)
    marks = [simulate_sample(pack.plan, items, start, own, rng).marks for start, own in shares]
    return np.asarray(np.vstack(marks) != NOT_REACHED)
