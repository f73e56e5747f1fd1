"""Backward induction on mean length + λ0·(false pass) + λ1·(false fail).

For a count chart the running total holds all that the answers tell, so the result is the exact
minimum and, by duality, bounds every chart from below. For a points chart it is a close guide.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.mastery.chart import advance
from sprtprint.mastery.rule import Rule


@dataclass(frozen=True)
class Questions:
    """Questions in order: their points, and each level's chance on them as (2, questions)."""

    points: tuple[int, ...]
    chances: Floats

    @classmethod
    def alike(cls, nonmaster: float, master: float, count: int) -> "Questions":
        return cls((1,) * count, np.repeat([[nonmaster], [master]], count, axis=1))

    @cached_property
    def totals(self) -> list[Floats]:
        """Each level's distribution of totals after n questions, if nobody stopped."""
        masses = [np.ones((2, 1))]
        for worth, chance in zip(self.points, self.chances.T, strict=True):
            masses.append(advance(masses[-1], chance, worth))
        return masses


@dataclass(frozen=True)
class Stage:
    """One checkpoint under each pair of prices.

    `passes` and `fails` are the best decisions, as (prices, total).
    """

    passes: Bools
    fails: Bools

    def settle(self, onward: Floats, passed: Floats, failed: Floats) -> Floats:
        """Values of (prices, level, total) once this checkpoint's decisions are made."""
        return np.where(self.passes[:, None], passed, np.where(self.fails[:, None], failed, onward))


def step_back(values: Floats, questions: Questions, n: int) -> Floats:
    """Expected values of (..., level, total) before question `n`, from those after it."""
    worth, chance = questions.points[n - 1], questions.chances[:, n - 1, None]
    return chance * values[..., worth:] + (1 - chance) * values[..., :-worth]


def induce(rule: Rule, questions: Questions, prices: Floats) -> tuple[Floats, dict[int, Stage]]:
    """The least cost for each row (λ0, λ1) of `prices`, and the stages that give it."""
    pass_cost, fail_cost = (prices * [1, 0])[..., None], (prices * [0, 1])[..., None]
    cost = np.zeros((len(prices), *questions.totals[rule.length].shape))
    stages = {}
    for n in range(rule.length, 0, -1):
        if n in rule.checkpoints:
            weight = questions.totals[n]
            passing, failing = prices[:, :1] * weight[0], prices[:, 1:] * weight[1]
            if (mark := rule.needed_for_mark(n)) is not None:
                passing[:, :mark] = failing[:, mark:] = np.inf
            going = np.inf if n == rule.length else np.einsum("lht,ht->lt", cost, weight)
            stop = (np.minimum(passing, failing) <= going) & weight.any(axis=0)
            stages[n] = Stage(stop & (passing < failing), stop & (passing >= failing))
            cost = stages[n].settle(cost, pass_cost, fail_cost)
        # Each level carries half of the mean length.
        cost = 0.5 + step_back(cost, questions, n)
    return cost[..., 0].sum(axis=1), stages


def thresholds_of(stage: Stage) -> tuple[Ints, Ints]:
    """Fail at most and pass at least for each pair of prices; -1 and one too many for neither."""
    totals = np.arange(stage.passes.shape[1])
    high = np.where(stage.passes, totals, len(totals)).min(axis=1)
    return np.minimum(np.where(stage.fails, totals, -1).max(axis=1), high - 1), high


def dual(rule: Rule, questions: Questions, prices: Floats) -> Floats:
    """A mean length that no chart within the rule's rates can beat, for each pair of prices."""
    return induce(rule, questions, prices)[0] - prices @ (rule.false_pass, rule.false_fail)


def price_grid(centre: Floats, log_offsets: Floats) -> Floats:
    offsets = np.stack(np.meshgrid(log_offsets, log_offsets), axis=-1).reshape(-1, 2)
    return np.asarray(centre * np.exp(offsets))


def best_prices(rule: Rule, questions: Questions) -> tuple[Floats, float]:
    """The prices with the highest bound, by zooming in on a grid, and that bound."""
    centre = rule.length / 4 / np.array([rule.false_pass, rule.false_fail])
    bound = 0.0
    for reach in (4.0, 1.6, 0.6, 0.25, 0.1, 0.04):
        prices = price_grid(centre, np.linspace(-reach, reach, 7))
        bounds = dual(rule, questions, prices)
        centre, bound = prices[bounds.argmax()], float(bounds.max())
    return centre, bound


def out_of_reach(rule: Rule, questions: Questions) -> bool:
    """Whether the rates are shown to be impossible: some bound exceeds the longest test."""
    balance = np.exp(np.linspace(-1.5, 1.5, 21))
    prices = 1e6 * np.stack([balance / rule.false_pass, 1 / (balance * rule.false_fail)], axis=1)
    return bool(dual(rule, questions, prices).max() > rule.length + 1e-3)
