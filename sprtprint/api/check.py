"""Evidence that a pack, or a chart from a book, does what it says."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sprtprint.api.chart_table import read_chart_table
from sprtprint.api.options import PrintOptions, fresh_seed, range_problems
from sprtprint.api.packs import load_pack, names_pack
from sprtprint.errors import raise_any, refusal
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import ONE_STUDENT, RuleRequest
from sprtprint.pack.model import BookletPack, Pack
from sprtprint.simulate.booklet_check import BookletCheck, check_booklet
from sprtprint.simulate.chart_check import ChartCheck, check_charts, overridden
from sprtprint.simulate.play import Progress, quietly

USUAL_STUDENTS = 200_000
# A booklet's student costs ten times as much to play, and its figures need fewer.
BOOKLET_SHARE = 0.2


@dataclass(frozen=True)
class Checked:
    """A check's findings. `name` says what was checked."""

    name: str
    pack: Pack | None
    result: ChartCheck | BookletCheck
    seed: int

    @property
    def ok(self) -> bool:
        return not self.result.faults

    def pdf(self, printing: PrintOptions = PrintOptions()) -> bytes:
        press = printing.press(self.pack.layout.paper if self.pack else None)
        title = printing.title_for(Path(), press, None if printing.title else self.name)
        kind = "chart" if isinstance(self.result, ChartCheck) else "booklet"
        values = {"check": self.result, "pack": self.pack, "seed": self.seed}
        return press.pdf(f"check-{kind}.xml", values, title)


def check_file(
    path: Path | None = None,
    rule: RuleRequest = RuleRequest(),
    *,
    students: int | None = None,
    seed: int | None = None,
    encoding: str | None = None,
    progress: Progress = quietly,
) -> Checked:
    """Check a pack, a chart's table, or with no path the chart that `rule` gives.

    `progress` is told each share of the run as it is done. A chart plays `students` at each level.
    """
    if path and names_pack(path):
        return check_pack(load_pack(path), rule, students=students, seed=seed, progress=progress)
    rule.validate()
    seed = _validated_seed(students, seed)
    if path:
        chart, faults = read_chart_table(path, encoding)
    else:
        chart, faults = design_chart(rule, ONE_STUDENT)[1], []
    resolved = rule.resolve(ONE_STUDENT, len(chart))
    rng = np.random.default_rng(seed)
    result = check_charts(chart, resolved, rule, students or USUAL_STUDENTS, rng, progress)
    result = replace(result, faults=faults + result.faults)
    return Checked(path.name if path else "Mastery chart", None, result, seed)


def check_pack(
    pack: Pack,
    rule: RuleRequest = RuleRequest(),
    *,
    students: int | None = None,
    seed: int | None = None,
    progress: Progress = quietly,
) -> Checked:
    """Whatever `rule` gives overrides the pack's own."""
    seed = _validated_seed(students, seed)
    rng = np.random.default_rng(seed)
    if not isinstance(pack, BookletPack):
        own = overridden(pack.design.rule, rule)
        result = check_charts(pack, own, rule, students or USUAL_STUDENTS, rng, progress)
        return Checked(pack.title, pack, result, seed)
    if rule != RuleRequest():
        raise refusal("The rule's flags", "A booklet decides no mastery.", "Leave them out.")
    students = students or int(BOOKLET_SHARE * USUAL_STUDENTS)
    return Checked(pack.title, pack, check_booklet(pack, students, rng, progress), seed)


def _validated_seed(students: int | None, seed: int | None) -> int:
    raise_any(range_problems(("--students", students, 100, 10**9)))
    return fresh_seed(seed)
