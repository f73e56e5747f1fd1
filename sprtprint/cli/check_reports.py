"""What the terminal says of a check."""

from collections.abc import Iterator

from sprtprint.api import Checked
from sprtprint.check.booklets import BookletCheck
from sprtprint.check.charts import ChartCheck
from sprtprint.check.what_if import Spread
from sprtprint.cli.console import columns
from sprtprint.cli.print_reports import reading
from sprtprint.mastery.rule import percent

_SCENARIOS = {
    "one version": "questions differ: any one version",
    "whole class": "questions differ: all versions together",
    "easy to hard": "they are reordered from easy to hard",
    "untied": "answers on a passage are independent",
    "closely tied": "they go together closely (0.3)",
    "slips": "the marker slips on 2% of answers",
}
KNOWN = {
    "parameters": "from the bank's item parameters",
    "labels": "assuming that the bank's labels are evenly spaced and roughly right",
    "nothing": "assuming a usual spread of difficulty, as the bank does not give every question's",
}


def check(checked: Checked) -> Iterator[str]:
    for each in (checked, *checked.others):
        result = each.result
        yield from [each.name] if checked.others else []
        yield from (
            _chart_check(result) if isinstance(result, ChartCheck) else _booklet_check(result)
        )
        yield ""
        yield from result.faults
    yield "Passed: it does what it says." if checked.ok else "FAILED the check."


def _chart_check(result: ChartCheck) -> Iterator[str]:
    yield reading(result.rule) + "\n"
    rows = [
        (
            name,
            percent(r.asked),
            f"{r.exact:.2%}",
            f"{r.simulated:.2%} ({r.low:.2%} to {r.high:.2%})",
        )
        for name, r in (("false pass", result.false_pass), ("false fail", result.false_fail))
    ]
    rows.append(("questions", "", f"{result.mean_length:.2f}", f"{result.simulated_length:.2f}"))
    yield from columns(
        [("", "asked", "exact", f"simulated, {result.students:,} each (95%)"), *rows]
    )
    yield ""
    cases = [
        (_SCENARIOS[c.scenario], _spread(c.false_pass), _spread(c.false_fail))
        for c in result.what_ifs
    ]
    yield from columns([("What if... (8 cases in 10)", "false pass", "false fail"), *cases])
    mixed = result.mixed_class
    yield (
        f"\nOf {mixed.size} students from {mixed.weakest:.0%} to {mixed.strongest:.0%} right, "
        f"expect {mixed.mastered:.0f} to pass, with {mixed.false_passes:.1f} false passes, "
        f"{mixed.false_fails:.1f} false fails and {mixed.visits:.0f} desk visits."
    )


def _spread(rate: Spread) -> str:
    mean = f"{rate.mean:.1%}"
    return f"{mean} ({rate.low:.0%} to {rate.high:.0%})" if rate.high > rate.low else mean


def _booklet_check(result: BookletCheck) -> Iterator[str]:
    yield (
        f"Likely range: stated {result.stated_coverage:.1%}, simulated {result.coverage:.1%} "
        f"({result.coverage_low:.1%} to {result.coverage_high:.1%}; {result.students:,} students)."
    )
    for start in result.by_start if len(result.by_start) > 1 else ():
        yield (
            f"  From {', '.join(start.sections)}: stated {start.stated_coverage:.1%}, simulated "
            f"{start.coverage:.1%}."
        )
    yield f"The hand score correlates {result.correlation:.3f} with true ability.\n"
    rows = [
        (
            r.percentile,
            f"{r.bias:+.2f}",
            f"{r.error:.2f}",
            f"{r.coverage:.0%}",
            f"{r.mean_length:.1f}",
        )
        for r in result.by_ability
    ]
    yield from columns(
        [("percentile", "bias (SD)", "error (SD)", "range holds", "questions"), *rows]
    )
    seen = sorted(result.seen.values())
    yield f"\nEach question is seen by {seen[0]:.0%} to {seen[-1]:.0%} of students."
