"""One pattern, and the sound questions that it makes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from sprtprint.choice_order.references import references
from sprtprint.content import (
    Answer,
    Blanks,
    Choosing,
    OneChoice,
    Question,
    Rich,
    Written,
    plain,
    wording,
)
from sprtprint.messages.patterns import PatternFault
from sprtprint.patterns.expressions import FailedDraw
from sprtprint.patterns.filling import GappedText, first_gap
from sprtprint.patterns.sizes import (
    Magnitude,
    across,
    fair_rank,
    has_one_value,
    is_skewed,
    measure,
    rank_shares,
)
from sprtprint.patterns.variables import MOST_PARTS, Variables

_MISSES_BEFORE_LISTING, _MOST_MISSES, _MOST_LISTED = 50, 3000, 20_000
# Questions written out in a row that were unsound or not new, after which there are none left.
_MOST_IN_VAIN = 1000
_PROBES, _MOST_PROBES = 40, 240


class Supply(NamedTuple):
    """How many different questions a pattern can make."""

    size: int
    is_exact: bool


class _DrawnChoice(NamedTuple):
    place: int
    content: Rich
    size: Magnitude | None


class Pattern:
    """Raises ContentError if the question's variables or expressions are at fault."""

    def __init__(self, question: Question) -> None:
        self.question, self._origin = question, wording(question)
        self._variables = variables = Variables(question.variables)
        answer = question.answer
        written = answer.blanks if isinstance(answer, Blanks) else (answer,)
        keys = [key for each in written if isinstance(each, Written) for key in each.accepted]
        self._texts = {
            part: GappedText(part, variables.known)
            for part in (question.stem, *question.choices, *keys)
        }
        if (
            question.follows
            or question.shared_list
            or first_gap(question.passage + question.instructions)
        ):
            raise PatternFault.NOT_ALONE.error()
        if not 0 < (gaps := sum(len(text.gaps) for text in self._texts.values())) <= 2 * MOST_PARTS:
            fault = PatternFault.TOO_MANY_PARTS if gaps else PatternFault.NOTHING_TO_FILL
            raise fault.error(most=MOST_PARTS)
        self._shown = variables.shown or len(question.choices)
        if variables.shown is not None and not (
            isinstance(answer, OneChoice) and 2 <= variables.shown <= len(answer.choices)
        ):
            raise PatternFault.TOO_FEW_TO_SHOW.error(
                count=variables.shown, most=len(question.choices)
            )
        self._span: list[Fraction] = []  # The least and the greatest choice in the trial draws.
        self._tried: set[tuple[Rich, Rich]] = set()
        self._failures: Counter[tuple[PatternFault, str]] = Counter()

    def example(self, seed: int = 0) -> Question:
        """One draw as the teacher wrote it, or ContentError with why there is none."""
        if question := next(self.draws(Random(seed), balanced=False), None):
            return question
        (fault, text), _ = max(
            self._failures.items(),
            key=lambda each: (each[0][0] is not PatternFault.NEVER_MET, each[1]),
        )
        raise fault.error(text=text)

    def draws(self, random: Random, *, balanced: bool = True) -> Iterator[Question]:
        """Different questions, in a random order, until there are no more."""
        shares = self._shares if balanced else None
        seen: set[str] = set()
        in_vain = 0

        def fresh() -> Question | None:
            """The question for the present values, if it is sound and new."""
            nonlocal in_vain
            in_vain += 1
            try:
                question = self._question(random, shares)
            except FailedDraw as failure:
                self._failures[failure.fault, failure.text] += 1
                return None
            if (text := wording(question)) in seen:
                return None
            seen.add(text)
            in_vain = 0
            return question

        misses, ways = 0, 0
        while misses < (_MISSES_BEFORE_LISTING if 0 < ways <= _MOST_LISTED else _MOST_MISSES):
            misses += 1
            try:
                ways = max(ways, self._variables.draw(random))
            except FailedDraw as failure:
                self._failures[failure.fault, failure.text] += 1
                continue
            if question := fresh():
                misses = 0
                yield question
            elif in_vain > _MOST_IN_VAIN:
                return
        # Chance has stopped finding new ones, so go through what is left.
        rest: list[Question] = []
        for _ in filter(None, islice(self._variables.every_way(), _MOST_LISTED)):
            rest += filter(None, [fresh()])
            if in_vain > _MOST_IN_VAIN:
                break
        yield from random.sample(rest, len(rest))

    def supply(self, effort: int) -> Supply:
        """Counted if that takes at most `effort` draws, and else estimated from as many."""
        random, seen = Random(0), set[str]()
        if sum(1 for _ in islice(self._variables.every_way(), effort + 1)) <= effort:
            for is_sound in self._variables.every_way():
                with suppress(FailedDraw):
                    seen.update([wording(self._question(random, None))] if is_sound else [])
            return Supply(len(seen), True)
        ways, times = 0, Counter[str]()
        for _ in range(effort):
            with suppress(FailedDraw):
                own = self._variables.draw(random)
                times[wording(self._question(random, None))] += 1
                ways += own
        # Knuth's estimate counts sets of values. Repeats show where several give one question.
        pairs = sum(n * (n - 1) for n in times.values())
        by_repeats = times.total() * (times.total() - 1) // pairs if pairs >= 20 else ways
        return Supply(max(min(ways // effort, by_repeats), len(times), 1), False)

    @property
    def size_tells(self) -> bool:
        """Whether the key keeps to one rank by size, and the choices cannot be moved."""
        return self._shares is not None and not self._movable and max(self._shares) > 0.7

    @cached_property
    def _shares(self) -> list[float] | None:
        """How often the key has each rank by size, if that is uneven."""
        shares, self._span, self._tried = _trials(self.question)
        return shares

    def _try_out(self) -> list[float] | None:
        if not isinstance(self.question.answer, OneChoice):
            return None
        ranks: list[int] = []
        for count, question in enumerate(self.draws(Random(0), balanced=False), start=1):
            ranks += [] if (rank := _rank(question)) is None else [rank]
            self._tried.add((question.stem, question.key))
            sizes = [found.size for each in question.choices if (found := measure(plain(each)))]
            self._span = (
                [min([*self._span, *sizes]), max([*self._span, *sizes])] if sizes else self._span
            )
            if count % _PROBES == 0:
                shares = rank_shares(ranks, self._shown) if ranks else [1.0]
                # A small skew may be chance, so look at more.
                if count == _MOST_PROBES or not is_skewed(shares) or min(shares) == 0:
                    break
        shares = rank_shares(ranks, self._shown) if ranks else [1.0]
        return shares if is_skewed(shares) else None

    @cached_property
    def _movable(self) -> list[Rich]:
        """The choices that can be written with another number, the right one first."""
        if (
            not has_one_value(plain(self.question.instructions + self.question.stem))
            or not self._key_follows_from_stem()
        ):
            return []
        choices = sorted(self.question.choices, key=lambda choice: choice != self.question.key)
        return [choice for choice in choices if len(self._texts[choice].gaps) == 1]

    def _key_follows_from_stem(self) -> bool:
        """Whether no two of the trial draws read the same and have different keys."""
        return len(self._tried) == len({stem for stem, _ in self._tried})

    def _question(self, random: Random, shares: list[float] | None) -> Question:
        stem, answer = self._filled(self.question.stem), self._answer(random, shares)
        return replace(self.question, stem=stem, answer=answer, variables="", origin=self._origin)

    def _filled(self, part: Rich, instead: Fraction | None = None) -> Rich:
        return self._texts[part].filled(self._variables.calculate, instead)

    def _answer(self, random: Random, shares: list[float] | None) -> Answer:
        def written(each: Written) -> Written:
            return Written(tuple(dict.fromkeys(map(self._filled, each.accepted))))

        answer = self.question.answer
        if isinstance(answer, Written):
            return written(answer)
        if isinstance(answer, Blanks):
            return Blanks(tuple(map(written, answer.blanks)))
        choices = self._different_choices(answer)
        if isinstance(answer, OneChoice):
            key, *wrong = choices
            wrong = self._picked(key, wrong, random)
            choices = [
                key,
                *(self._moved(key, wrong, shares, random) if shares and self._movable else wrong),
            ]
        kept = sorted(choices)
        places = {choice.place: at for at, choice in enumerate(kept)}
        return replace(
            answer,
            choices=tuple(choice.content for choice in kept),
            right=tuple(places[index] for index in answer.right),
            pinned=tuple(places[index] for index in answer.pinned if index in places),
            # Drawn choices such as "1 and 2" name no places.
            unordered=answer.unordered or not self._names_places,
        )

    @cached_property
    def _names_places(self) -> bool:
        return bool(references(self.question).positional)

    def _different_choices(self, answer: Choosing) -> list[_DrawnChoice]:
        """The right ones first. A spare wrong one that fails, or equals another, is left out."""
        found: dict[object, _DrawnChoice] = {}
        failure = None
        for index in sorted(range(len(answer.choices)), key=lambda at: at not in answer.right):
            try:
                choice = _choice(index, self._filled(answer.choices[index]))
                if found.setdefault(choice.size or choice.content, choice) is not choice:
                    raise FailedDraw(PatternFault.ALWAYS_ALIKE, plain(choice.content))
            except FailedDraw as error:
                if index in answer.right:
                    raise
                failure = error
        if failure and len(found) < self._shown:
            raise failure
        return list(found.values())

    def _picked(
        self, key: _DrawnChoice, wrong: list[_DrawnChoice], random: Random
    ) -> list[_DrawnChoice]:
        """As many wrong choices as are to show, with the key at any rank that they allow."""
        wanted = self._shown - 1
        if len(wrong) == wanted:
            return wrong
        if not (sides := _sides(key, wrong)):
            return random.sample(wrong, wanted)
        below, above = sides
        count = random.randint(max(wanted - len(above), 0), min(len(below), wanted))
        return random.sample(below, count) + random.sample(above, wanted - count)

    def _moved(
        self, key: _DrawnChoice, wrong: list[_DrawnChoice], shares: list[float], random: Random
    ) -> list[_DrawnChoice]:
        """The wrong choices, with any that it takes moved across the key."""
        if not (sides := _sides(key, wrong)):
            return wrong
        below, above = sides
        short = fair_rank(len(below), shares, random) - len(below)
        side, choices = (above if short > 0 else below), {each.place: each for each in wrong}
        for old in random.sample(side, abs(short)):
            sizes = [each.size.size for each in choices.values() if each.size]
            assert key.size and old.size
            own = self.question.choices[old.place]
            form = own if own in self._movable else self._movable[0]
            for size in across(key.size.size, old.size.size, sizes, self._span):
                with suppress(FailedDraw):
                    new = _choice(old.place, self._filled(form, size))
                    if new.size == old.size._replace(size=size):
                        choices[old.place] = new
                        break
        return list(choices.values())


def _choice(index: int, content: Rich) -> _DrawnChoice:
    return _DrawnChoice(index, content, measure(plain(content)))


def _sides(
    key: _DrawnChoice, wrong: list[_DrawnChoice]
) -> tuple[list[_DrawnChoice], list[_DrawnChoice]] | None:
    """The wrong choices below the key and those above it, if all are numbers of one kind."""
    if not key.size or any(not each.size or each.size.kind != key.size.kind for each in wrong):
        return None
    below = [each for each in wrong if each.size and each.size < key.size]
    return below, [each for each in wrong if each not in below]


def _rank(question: Question) -> int | None:
    assert isinstance(question.answer, OneChoice)
    choices = [_choice(index, content) for index, content in enumerate(question.choices)]
    sides = _sides(choices.pop(question.answer.right[0]), choices)
    return len(sides[0]) if sides else None


@lru_cache(maxsize=1024)
def _trials(
    question: Question,
) -> tuple[list[float] | None, list[Fraction], set[tuple[Rich, Rich]]]:
    """What a pattern's trial draws show. They are the same each time, and most of its cost."""
    pattern = Pattern(question)
    return pattern._try_out(), pattern._span, pattern._tried
