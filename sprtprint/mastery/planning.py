"""From a request to a chart, and what to do when there are too few questions."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import lru_cache

from sprtprint.arrays import Floats
from sprtprint.errors import InputError
from sprtprint.mastery.chart import Chart, Rates, rates
from sprtprint.mastery.guessing import guessing_fault
from sprtprint.mastery.induction import Questions, out_of_reach
from sprtprint.mastery.optimal import TOLERANCE, fixed_cut, optimal_chart
from sprtprint.mastery.points import Arrangement
from sprtprint.mastery.rearranging import Arranged, rearranged
from sprtprint.mastery.rule import MOST_QUESTIONS, Rule, RuleRequest, Schedule, percent, shared_with
from sprtprint.mastery.settings import length_setting, share_settings
from sprtprint.mastery.wald import wald_chart
from sprtprint.messages.rules import RateRemedy, RuleFault
from sprtprint.wording import Field, Words

# Feasibility is not monotone in length, but its dips span only a few questions.
_DIP = 4


@dataclass(frozen=True)
class Design:
    """A chart's rule and what it achieves.

    `rule` holds the rates that the chart promises. If the default rates were out of reach,
    `relaxed_from` is that default and `needed` the length that would keep it (None if none
    would). `ordinary_length` is the shortest fixed test that is as sure.
    """

    rule: Rule
    achieved: Rates
    ordinary_length: int | None
    relaxed_from: float | None = None
    needed: int | None = None

    @property
    def keeps_rates(self) -> bool:
        return (
            self.achieved.false_pass <= self.rule.false_pass + TOLERANCE
            and self.achieved.false_fail <= self.rule.false_fail + TOLERANCE
        )


@dataclass(frozen=True)
class _Search:
    request: RuleRequest
    schedule: Schedule
    questions: Questions
    aim: float

    def rule(self, length: int, rate: float | None = None) -> Rule:
        rule = self.request.resolve(self.schedule, length)
        return rule if rate is None else replace(rule, false_pass=rate, false_fail=rate)

    def aimed(self, rule: Rule) -> Rule:
        return replace(
            rule, false_pass=self.aim * rule.false_pass, false_fail=self.aim * rule.false_fail
        )

    def within(self, length: int, rate: float | None = None) -> tuple[Rule, Chart] | None:
        """A chart of at most this length: a fixed test can fail at 23 and work at 22."""
        shortest = max(length - _DIP, self.request.min_questions or 1)
        # A chart that checks after every question can end early by itself.
        settled = self.request.check_at or (self.request.check_every or self.schedule.every) == 1
        for n in [length] if settled else [length, *range(shortest, length)[::-1]]:
            rule = self.rule(n, rate)
            if chart := optimal_chart(self.aimed(rule), self.questions):
                return rule, chart
        return None

    def least_rate(self, length: int) -> tuple[Rule, Chart] | None:
        """The chart whose larger rate is the smallest whole percentage."""
        percents = range(1, 50)
        first = bisect_left(
            percents, True, key=lambda p: self._may_work(self.rule(length, p / 100), slack=0.03)
        )
        found = (self.within(length, p / 100) for p in percents[first:])
        return next(filter(None, found), None)

    def least_length(self, above: int) -> int | None:
        """The shortest length past `above` that keeps the request's rates."""
        lengths = range(above + 1, len(self.questions.points) + 1)
        first = bisect_left(lengths, True, key=lambda n: self._may_work(self.rule(n)))
        for n in lengths[max(first - _DIP, 0) :]:
            rule = self.aimed(self.rule(n))
            if fixed_cut(rule, self.questions, n) is not None or optimal_chart(
                rule, self.questions, thorough=n <= 60
            ):
                return n
        return None

    def _may_work(self, rule: Rule, slack: float = 0.0) -> bool:
        rule = replace(rule, false_pass=rule.false_pass + slack, false_fail=rule.false_fail + slack)
        return not out_of_reach(self.aimed(rule), self.questions)


@dataclass(frozen=True)
class _Plan:
    """The rule that a request comes to, with a chart that keeps it. See `Design`."""

    rule: Rule
    chart: Chart
    relaxed_from: float | None = None
    needed: int | None = None


def design_chart(
    request: RuleRequest, schedule: Schedule, *, available: int | None = None
) -> tuple[Design, Chart]:
    """The count chart for a request, or InputError if the rates that it names are out of reach.

    `available` is the size of the bank, if there is one.
    """
    request.validate()
    return _designed(replace(request, check_at=tuple(request.check_at)), schedule, available)


@lru_cache(maxsize=64)
def _designed(
    request: RuleRequest, schedule: Schedule, available: int | None
) -> tuple[Design, Chart]:
    """Remembered, as most of the skills on a class's papers have one rule."""
    questions = Questions.alike(*request.levels(), MOST_QUESTIONS)
    plan = _plan(_Search(request, schedule, questions, aim=1.0), available)
    return _described(plan, questions), plan.chart


def design_points_chart(
    request: RuleRequest, schedule: Schedule, start: Arrangement, blind: Floats, aim: float
) -> tuple[Design, Arranged] | None:
    """A points chart built for `aim` times the rates that it promises, or None if none is found.

    `start` settles the length and the rates. Other orders and points then compete within them.
    `blind` is each question's chance of a blind guess.
    """
    request.validate()
    search = _Search(request, schedule, start.questions(MOST_QUESTIONS), aim)
    try:
        plan = _plan(search, len(start.order))
    except InputError:
        return None

    def stops_guessers(found: Arranged) -> bool:
        # Parameters can put a non-master below a blind guess on the questions that count most.
        asked = found.arrangement.order[: len(found.chart)]
        return not guessing_fault(found.chart, blind[asked], plan.rule.false_pass)

    best = rearranged(search.aimed(plan.rule), Arranged(start, plan.chart), stops_guessers)
    if best is None:
        return None
    questions = best.arrangement.questions(MOST_QUESTIONS)
    return _described(replace(plan, chart=best.chart), questions, search.questions), best


def _plan(search: _Search, available: int | None) -> _Plan:
    request = search.request
    most = min(available or MOST_QUESTIONS, MOST_QUESTIONS)
    _require_questions(request, most)
    usual = max(search.schedule.length, request.min_questions or 0)
    length = min(request.length or usual, most)
    if request.method == "wald":
        rule = search.rule(length)
        return _Plan(rule, wald_chart(rule))
    if found := search.within(length):
        return _Plan(*found)

    needed = search.least_length(above=length)
    # With no length given, more questions beat looser rates, unless a class would sit them unasked.
    may_grow = not request.length and (request.asks_for_rates or available is None)
    if may_grow and needed and needed <= most:
        roomy = min(5 * math.ceil(needed / 4), most)
        if found := search.within(roomy) or search.within(needed):
            return _Plan(*found)
    found = search.least_rate(length)
    if request.asks_for_rates or not found:
        raise _too_few(request, search.rule(length), found[0] if found else None, needed, most)
    return _Plan(*found, relaxed_from=search.rule(length).false_pass, needed=needed)


def _described(plan: _Plan, questions: Questions, *others: Questions) -> Design:
    """The ordinary test may use the chart's own questions or `others`, whichever is shorter."""
    rule, chart = plan.rule, plan.chart
    achieved = rates(chart, questions.chances[:, : len(chart)])
    as_sure = replace(
        rule,
        false_pass=max(achieved.false_pass, TOLERANCE),
        false_fail=max(achieved.false_fail, TOLERANCE),
        pass_mark=None,
    )
    ordinary = (
        n
        for n in range(1, len(questions.points) + 1)
        if any(fixed_cut(as_sure, each, n) is not None for each in (questions, *others))
    )
    trimmed = replace(rule, checkpoints=tuple(n for n in rule.checkpoints if n <= len(chart)))
    return Design(trimmed, achieved, next(ordinary, None), plan.relaxed_from, plan.needed)


def _require_questions(request: RuleRequest, available: int) -> None:
    field = Field("check_at" if request.check_at else "min_questions")
    wanted = request.check_at[-1] if request.check_at else request.min_questions
    if wanted and wanted > available:
        raise RuleFault.BANK_TOO_SMALL.refusal(field, wanted=wanted, available=available)


def _too_few(
    request: RuleRequest, asked: Rule, possible: Rule | None, needed: int | None, available: int
) -> InputError:
    problem = RuleFault.RATES_OUT_OF_REACH.at(
        Field("false_pass"),
        length=asked.length,
        false_pass=percent(asked.false_pass),
        false_fail=percent(asked.false_fail),
        nonmaster=percent(asked.nonmaster),
        master=percent(asked.master),
        remedy=_remedy(request, possible, needed, available),
    )
    return InputError([shared_with(problem, Field("false_fail"))])


def _remedy(
    request: RuleRequest, possible: Rule | None, needed: int | None, available: int
) -> Words:
    """`possible` has the rates that this length can keep, and `needed` keeps those asked for."""
    looser: dict[str, object] = {}
    if possible:
        rate = possible.false_pass
        looser = {"rate": percent(rate), "rates": share_settings(false_pass=rate, false_fail=rate)}
    if needed is None:
        return RateRemedy.WIDEN_OR_ACCEPT(**looser) if looser else RateRemedy.WIDEN()
    length = length_setting(request, needed)
    if needed <= available:
        remedy = RateRemedy.LENGTHEN_OR_ACCEPT if looser else RateRemedy.LENGTHEN
        return remedy(needed=needed, length=length, **looser)
    remedy = RateRemedy.ADD_OR_ACCEPT if looser else RateRemedy.ADD
    more = needed - available
    return remedy(needed=needed, available=available, more=more, length=length, **looser)
