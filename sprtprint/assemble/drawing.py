"""A bank's patterns, as the questions that are drawn from them."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from random import Random

import numpy as np
from msgspec.structs import replace

from sprtprint.assemble.count_test import pool_size
from sprtprint.assemble.ordering import spread
from sprtprint.assemble.print_run import PrintRun
from sprtprint.content import Question, plain, wording
from sprtprint.errors import ContentError, InputError
from sprtprint.labels import label_key
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import MOST_QUESTIONS, WHOLE_CLASS, RuleRequest
from sprtprint.messages.packs import PackNote
from sprtprint.messages.patterns import PatternNote
from sprtprint.pack.model import Pack
from sprtprint.patterns.pattern import Pattern

# As many as any route takes from one level, in the usual booklets.
_FOR_A_LEVEL = 21


def drawn_for_test(
    questions: Sequence[Question],
    request: RuleRequest,
    run: PrintRun,
    avoid: Sequence[Pack],
    keep_order: bool,
) -> tuple[list[Question], list[str]]:
    """No more draws than the versions can use, so that retakes have the rest."""
    avoided = {wording(question) for pack in avoid for question in pack.questions}
    if keep_order:
        count = len(questions)
        drawn, notes = _with_draws(questions, count, run.seed, avoided, count)
        return [next(own) for _, own in groupby(drawn, lambda question: question.bank_id)], notes
    length = request.length or max(WHOLE_CLASS.length, request.min_questions or 0)
    if request.asks_for_rates and not request.length:
        length = len(design_chart(request, WHOLE_CLASS, available=MOST_QUESTIONS)[1])
    return _with_draws(questions, pool_size(length, run), run.seed, avoided, length)


def unseen_questions(
    questions: Sequence[Question], wanted: int, seed: int, seen: Collection[str]
) -> list[Question]:
    """Those whose wording is not `seen`, with fresh draws to make up as many as are `wanted`."""
    if not any(question.variables for question in questions):
        return [question for question in questions if wording(question) not in seen]
    return list(_unseen_draws(tuple(questions), wanted, seed, frozenset(seen)))


@lru_cache(maxsize=128)
def _unseen_draws(
    questions: tuple[Question, ...], wanted: int, seed: int, seen: frozenset[str]
) -> tuple[Question, ...]:
    """Remembered, as a preview asks for the same ones after each change."""
    drawn = _with_draws(questions, wanted, seed, seen, 0)[0]
    return tuple(question for question in drawn if wording(question) not in seen)


def drawn_for_booklet(
    questions: Sequence[Question],
    longest: int | None,
    seed: int,
    avoided: Collection[str] = (),
    at_least: int = 0,
) -> tuple[list[Question], list[str]]:
    """`at_least` is what the fullest level of an earlier sitting held."""
    levels: dict[str, list[Question]] = {}
    for question in questions:
        levels.setdefault(label_key(question.difficulty), []).append(question)
    # Calibrated patterns may have no labels, and are cut into levels later.
    each = max(longest or _FOR_A_LEVEL, at_least) * (1 if len(levels) > 1 else 5)
    parts = [
        _with_draws(own, each, seed + at, avoided, each) for at, own in enumerate(levels.values())
    ]
    return [q for drawn, _ in parts for q in drawn], [note for _, notes in parts for note in notes]


def _with_draws(
    questions: Sequence[Question],
    wanted: int,
    seed: int,
    avoided: Collection[str],
    needed: int,
) -> tuple[list[Question], list[str]]:
    """At least `wanted` questions if the patterns allow, each giving its share, and any notes.

    A draw whose wording is `avoided` comes last, and only to make up the number `needed`.
    """
    patterns = [question for question in questions if question.variables]
    if not patterns:
        return list(questions), []
    if len(patterns) > wanted:
        patterns = spread(patterns, np.random.default_rng(seed), wanted)
    fixed = [question for question in questions if not question.variables]
    short = wanted - sum(wording(question) not in avoided for question in fixed)
    each, random = max(math.ceil(short / len(patterns)), 1), Random(seed)
    taken = {_asked(question) for question in fixed}
    supplies = {q.id: _Supply(Pattern(q), random, avoided, taken) for q in patterns}
    for supply in supplies.values():
        supply.draw(each)
    fair_share = math.ceil(each * needed / wanted)
    notes = [supply.note for supply in supplies.values() if len(supply.fresh) < fair_share]
    notes += [
        PatternNote.SIZE_TELLS(id=name) for name, s in supplies.items() if s.pattern.size_tells
    ]
    # Those with questions to spare stand in for those that have run out.
    while sum(len(s.fresh) for s in supplies.values()) < short:
        if not sum(supply.draw(1) for supply in supplies.values()):
            break
    spare = needed - len(fixed) > sum(len(s.fresh) for s in supplies.values())
    drawn = []
    for question in questions:
        if not (own := supplies.get(question.id)):
            drawn += [] if question.variables else [question]
            continue
        draws = own.fresh + (own.seen[:wanted] if spare else [])
        drawn += [replace(q, id=f"{question.id}#{n}") for n, q in enumerate(draws, start=1)]
    return drawn, notes


class _Supply:
    """One pattern's draws so far. `taken` is shared, so that two patterns never ask one thing."""

    def __init__(
        self, pattern: Pattern, random: Random, avoided: Collection[str], taken: set[object]
    ) -> None:
        self.pattern = pattern
        self._id, self._draws = pattern.question.id, pattern.draws(random)
        self._avoided, self._taken = avoided, taken
        self.fresh: list[Question] = []
        self.seen: list[Question] = []

    def draw(self, count: int) -> int:
        before = len(self.fresh)
        try:
            while len(self.fresh) < before + count and (question := next(self._draws, None)):
                if (asked := _asked(question)) not in self._taken:
                    self._taken.add(asked)
                    (self.seen if wording(question) in self._avoided else self.fresh).append(
                        question
                    )
        except ContentError as error:
            raise InputError([error.at(PackNote.PACK_QUESTION(id=self._id))]) from None
        return len(self.fresh) - before

    @property
    def note(self) -> str:
        if self.seen:
            every = len(self.fresh) + len(self.seen)
            return PatternNote.NO_FRESH(id=self._id, count=len(self.fresh), all=every)
        return PatternNote.RUNS_OUT(id=self._id, count=len(self.fresh))


def _asked(question: Question) -> object:
    return question.passage, question.stem, plain(question.key)
