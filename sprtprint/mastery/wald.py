"""Wald's sequential probability ratio test, cut off as Kingsbury and Weiss cut it off."""

import math
from bisect import bisect_left, bisect_right

from sprtprint.mastery.chart import Chart, chart_from
from sprtprint.mastery.rule import Rule, as_fraction


def wald_thresholds(rule: Rule, n: int) -> tuple[int, int]:
    """Fail at most and pass at least after `n` questions; -1 and n + 1 where out of reach."""
    p0, p1, alpha, beta = map(
        as_fraction, (rule.nonmaster, rule.master, rule.false_pass, rule.false_fail)
    )
    right, wrong = p1 / p0, (1 - p1) / (1 - p0)
    totals = range(n + 1)
    low = bisect_right(totals, beta / (1 - alpha), key=lambda k: right**k * wrong ** (n - k))
    high = bisect_left(totals, (1 - beta) / alpha, key=lambda k: right**k * wrong ** (n - k))
    return low - 1, high


def wald_chart(rule: Rule) -> Chart:
    """Wald's chart. Being cut off, it need not keep the rule's rates."""
    thresholds = {}
    for n in rule.checkpoints[:-1]:
        low, high = wald_thresholds(rule, n)
        if (mark := rule.needed_for_mark(n)) is not None:
            low, high = min(low, mark - 1), max(high, mark)
        thresholds[n] = low, high
    midway = (as_fraction(rule.nonmaster) + as_fraction(rule.master)) / 2
    cut = rule.needed_for_mark(rule.length) or math.ceil(midway * rule.length)
    thresholds[rule.length] = cut - 1, cut
    return chart_from([1] * rule.length, thresholds)
