"""Evidence that a pack, or a chart from a book, does what it says."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from sprtprint.api.options import PrintOptions, fresh_seed, range_problems
from sprtprint.check.booklets import BookletCheck, check_booklet
from sprtprint.check.charts import ChartCheck, check_charts, overridden
from sprtprint.check.play import Progress, quietly
from sprtprint.errors import raise_any
from sprtprint.folder.chart_table import read_chart_table
from sprtprint.folder.packs import names_pack, pack_bytes
from sprtprint.folder.reading import read_file
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import ONE_STUDENT, RuleRequest
from sprtprint.messages.packs import OptionFault, PackNote
from sprtprint.pack.model import BookletPack, MasteryPack, Pack, SkillsPack
from sprtprint.pack.stored.codec import decode_even_if_edited

if TYPE_CHECKING:
    from sprtprint.typeset.pages import Printout

USUAL_STUDENTS = 200_000
# A booklet's student costs ten times as much to play, and its figures need fewer.
BOOKLET_SHARE = 0.2


@dataclass(frozen=True)
class Checked:
    """A check's findings. `name` says what was checked.

    With several skills these are the first one's, and `others` has the rest.
    """

    name: str
    pack: Pack | None
    result: ChartCheck | BookletCheck
    seed: int
    others: "tuple[Checked, ...]" = ()

    @property
    def ok(self) -> bool:
        return not any(each.result.faults for each in (self, *self.others))

    def pdf(self, printing: PrintOptions = PrintOptions()) -> bytes:
        from sprtprint.api.pages import paint

        printouts = [each._printout(printing) for each in (self, *self.others)]
        return paint(replace(printouts[0], runs=[run for each in printouts for run in each.runs]))

    def _printout(self, printing: PrintOptions) -> "Printout":
        from sprtprint.api.pages import require_printable
        from sprtprint.documents.checks import booklet_check_printout, chart_check_printout

        typesetter = printing.typesetter(self.pack.layout if self.pack else None)
        title = printing.title_for("", "" if printing.title else self.name)
        require_printable(title, typesetter)
        match self.result, self.pack:
            case BookletCheck() as found, BookletPack() as booklet:
                return booklet_check_printout(found, booklet, self.seed, title, typesetter)
            case ChartCheck() as check, MasteryPack() | None as test:
                return chart_check_printout(check, test, self.seed, title, typesetter)
        raise TypeError(self)


def check_file(
    path: Path | None = None,
    rule: RuleRequest = RuleRequest(),
    *,
    students: int | None = None,
    seed: int | None = None,
    encoding: str | None = None,
    progress: Progress = quietly,
) -> Checked:
    """Check by simulation that a saved pack or a chart does what it says.

    Parameters
    ----------
    path
        A pack or a chart's table. With none, the chart that `rule` gives. An edited pack fails.
    rule
        The rule that a table claims to follow, or what overrides a pack's own.
    students
        How many to play: at each level of a chart, or in all for a booklet.
    seed
        Repeats an earlier check.
    encoding
        Of a table that is not UTF-8.
    progress
        Is told each share of the run as it is done.

    Examples
    --------
    >>> api.check_file(Path("monday"), students=2000).ok
    True
    """
    if path and names_pack(path):
        pack, edited = decode_even_if_edited(*pack_bytes(path))
        checked = check_pack(pack, rule, students=students, seed=seed, progress=progress)
        faults = (
            [PackNote.WAS_EDITED(), *checked.result.faults] if edited else checked.result.faults
        )
        return replace(checked, result=replace(checked.result, faults=faults))
    rule.validate()
    seed = _validated_seed(students, seed)
    if path:
        chart, faults = read_chart_table(read_file(path), encoding)
    else:
        chart, faults = design_chart(rule, ONE_STUDENT)[1], []
    resolved = rule.resolve(ONE_STUDENT, len(chart))
    rng = np.random.default_rng(seed)
    result = check_charts(chart, resolved, rule, students or USUAL_STUDENTS, rng, progress)
    result = replace(result, faults=faults + result.faults)
    return Checked(path.name if path else PackNote.CHART_TITLE(), None, result, seed)


def check_pack(
    pack: Pack,
    rule: RuleRequest = RuleRequest(),
    *,
    students: int | None = None,
    seed: int | None = None,
    progress: Progress = quietly,
) -> Checked:
    """`check_file` on a pack that is already in memory.

    Examples
    --------
    >>> stricter = api.RuleRequest(false_pass=0.05)
    >>> api.check_pack(api.load_pack(Path("monday")), stricter, students=2000).ok
    False
    """
    seed = _validated_seed(students, seed)
    rng = np.random.default_rng(seed)
    if isinstance(pack, SkillsPack):
        first, *others = (
            check_pack(
                msgspec.structs.replace(test, id=pack.id),
                rule,
                students=students,
                seed=seed,
                progress=lambda share: progress(share / len(pack.tests)),
            )
            for test in pack.tests
        )
        return replace(first, others=tuple(others))
    if isinstance(pack, MasteryPack):
        own = overridden(pack.design.rule, rule)
        result = check_charts(pack, own, rule, students or USUAL_STUDENTS, rng, progress)
        return Checked(pack.title, pack, result, seed)
    if rule != RuleRequest():
        raise OptionFault.RULE_FOR_BOOKLET.refusal(PackNote.THE_RULE())
    students = students or int(BOOKLET_SHARE * USUAL_STUDENTS)
    return Checked(pack.title, pack, check_booklet(pack, students, rng, progress), seed)


def _validated_seed(students: int | None, seed: int | None) -> int:
    raise_any(range_problems(("students", students, 100, 10**9)))
    return fresh_seed(seed)
