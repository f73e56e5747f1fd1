"""What a chart is asked to do: the user's request, and the rule that it resolves to."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from sprtprint.errors import Problem, raise_any
from sprtprint.messages.rules import RuleFault, RuleNote, Setting
from sprtprint.wording import Field

MOST_QUESTIONS = 200
DEFAULT_MASTER, DEFAULT_NONMASTER, DEFAULT_RATE = 0.85, 0.60, 0.10
PASS_MARK_MARGIN = 0.10

Method = Literal["optimal", "wald"]


@dataclass(frozen=True)
class Rule:
    """Levels, rates and pass mark as fractions, and the questions after which to decide."""

    master: float
    nonmaster: float
    false_pass: float
    false_fail: float
    checkpoints: tuple[int, ...]
    pass_mark: float | None = None
    method: Method = "optimal"

    @property
    def length(self) -> int:
        return self.checkpoints[-1]

    def needed_for_mark(self, n: int) -> int | None:
        """The fewest right answers out of `n` that reach the pass mark."""
        return None if self.pass_mark is None else math.ceil(as_fraction(self.pass_mark) * n)


@dataclass(frozen=True)
class Schedule:
    """When to check, where the request does not say."""

    first: int
    every: int
    length: int


ONE_STUDENT = Schedule(first=5, every=1, length=30)
WHOLE_CLASS = Schedule(first=10, every=5, length=25)


@dataclass(frozen=True)
class RuleRequest:
    """The rule's options, with levels and rates as fractions. None means left alone."""

    master: float | None = None
    nonmaster: float | None = None
    false_pass: float | None = None
    false_fail: float | None = None
    pass_mark: float | None = None
    min_questions: int | None = None
    max_questions: int | None = None
    check_every: int | None = None
    check_at: tuple[int, ...] = ()
    method: Method = "optimal"

    @property
    def asks_for_rates(self) -> bool:
        return self.false_pass is not None or self.false_fail is not None

    @property
    def length(self) -> int | None:
        return self.check_at[-1] if self.check_at else self.max_questions

    def levels(self) -> tuple[float, float]:
        """The non-master and the master level."""
        low, high = DEFAULT_NONMASTER, DEFAULT_MASTER
        if (mark := self.pass_mark) is not None:
            # Near the ends, ten points would reach 0% or 100%, where one answer decides.
            low = round(mark - min(PASS_MARK_MARGIN, 0.9 * mark), 6)
            high = round(mark + min(PASS_MARK_MARGIN, 0.9 * (1 - mark)), 6)
        return self.nonmaster or low, self.master or high

    def resolve(self, schedule: Schedule, length: int) -> Rule:
        """The rule for a test of at most `length` questions."""
        nonmaster, master = self.levels()
        every = self.check_every or schedule.every
        first = self.min_questions or schedule.first
        regular = [n for n in range(every, length, every) if n >= first]
        wanted = self.check_at[:-1] if self.check_at else regular
        return Rule(
            master,
            nonmaster,
            self.false_pass or DEFAULT_RATE,
            self.false_fail or DEFAULT_RATE,
            (*(n for n in wanted if n < length), length),
            self.pass_mark,
            self.method,
        )

    def validate(self) -> None:
        """Raise InputError with everything that is wrong with the request."""
        raise_any([*(list(self._range_problems()) or self._level_problems()), *self._clashes()])

    def _range_problems(self) -> Iterator[Problem]:
        shares = {
            "master": (self.master, 1.0),
            "nonmaster": (self.nonmaster, 1.0),
            "pass_mark": (self.pass_mark, 1.0),
            "false_pass": (self.false_pass, 0.5),
            "false_fail": (self.false_fail, 0.5),
        }
        for name, (value, top) in shares.items():
            if value is not None and not 0 < value < top:
                yield RuleFault.SHARE_OUT_OF_RANGE.at(
                    Field(name), value=percent(value), top=percent(top)
                )

    def _level_problems(self) -> Iterator[Problem]:
        nonmaster, master = self.levels()
        low, high = percent(nonmaster), percent(master)
        if nonmaster >= master:
            problem = RuleFault.LEVELS_REVERSED.at(Field("master"), master=high, nonmaster=low)
            yield shared_with(problem, Field("nonmaster"))
        elif self.pass_mark is not None and not nonmaster < self.pass_mark < master:
            yield RuleFault.MARK_OUTSIDE_LEVELS.at(
                Field("pass_mark"), mark=percent(self.pass_mark), nonmaster=low, master=high
            )

    def _clashes(self) -> Iterator[Problem]:
        lower, upper = Field("min_questions"), Field("max_questions")
        every, at = Field("check_every"), Field("check_at")
        counts = [
            (lower, self.min_questions),
            (upper, self.max_questions),
            (every, self.check_every),
            *((at, n) for n in self.check_at),
        ]
        for field, count in counts:
            if count is not None and not 1 <= count <= MOST_QUESTIONS:
                yield RuleFault.COUNT_OUT_OF_RANGE.at(field, value=count, most=MOST_QUESTIONS)
        if list(self.check_at) != sorted(set(self.check_at)):
            yield RuleFault.CHECKPOINTS_DO_NOT_RISE.at(at)
        if self.check_at and self.check_every:
            yield RuleFault.TWO_SCHEDULES.at(at, other=every)
        fewest, most = self.min_questions or 1, self.max_questions or MOST_QUESTIONS
        if self.max_questions and fewest > most:
            yield RuleFault.FEWEST_ABOVE_MOST.at(lower, fewest=fewest, other=upper, most=most)
        elif (self.min_questions or self.max_questions) and not all(
            fewest <= n <= most for n in self.check_at
        ):
            yield RuleFault.CHECKPOINT_OUTSIDE.at(at, lower=lower, upper=upper, option=at)


def shared_with(problem: Problem, other: Field) -> Problem:
    """A problem with one option, placed at another too. Its `field` stays the first."""
    return replace(problem, where=RuleNote.TWO_OPTIONS(first=problem.where, second=other))


def as_fraction(value: float) -> Fraction:
    """The decimal that was typed, so that 0.6 of 25 is exactly 15."""
    return Fraction(str(value))


def percent(share: float) -> str:
    return Setting.PERCENTAGE(number=round(100 * share, 4))
