"""What `study` says."""

from collections.abc import Iterator, Sequence
from enum import Enum

from sprtprint.api import PaperStudies
from sprtprint.cli.check_reports import KNOWN
from sprtprint.cli.console import columns
from sprtprint.messages.studies import StudyName
from sprtprint.study.kingsbury_weiss import Measure
from sprtprint.study.own_bank import BankStudy
from sprtprint.study.placement import PlacementFit
from sprtprint.study.vale_weiss import MethodFit

_FOR_A_CLASS: dict[Enum | None, str] = {
    StudyName.COUNT_FOR_CLASS: "count chart",
    StudyName.POINTS_FOR_CLASS: "points chart",
}


def paper_studies(studies: PaperStudies) -> Iterator[str]:
    yield f"Kingsbury and Weiss: means of {studies.draws} draws of 500 (seed {studies.seed})."
    yield "In brackets: the paper's figure, and the percentage of our draws that fell below it.\n"
    rows = [
        (
            c.pool,
            c.length,
            c.strategy,
            _measure(c.mean_length, ".2f"),
            _measure(c.phi, ".3f"),
            _measure(c.false_mastery, ".1%"),
            _measure(c.false_nonmastery, ".1%"),
        )
        for c in studies.mastery
    ]
    yield from columns(
        [("pool", "max", "strategy", "length", "phi", "false mastery", "false non-mastery"), *rows]
    )
    yield from _placement(studies.placement, "the library")
    second = studies.stradaptive
    yield f"\nVale and Weiss: {second.students:,} simulated students sit each test twice.\n"
    yield from _methods(second.methods)
    yield "\nStability of score 8, by consistency at the first sitting:"
    groups = [
        (f"{g.mean_score_11:.2f}", f"{g.stability:.3f}", g.paper_stability)
        for g in second.consistency
    ]
    yield from columns([("score 11", "stability", "paper"), *groups])


def _measure(measure: Measure, style: str) -> str:
    text = format(measure.mean, style)
    if measure.paper is None or measure.paper_rank is None or measure.low == measure.high:
        return text
    return f"{text} [{measure.paper:{style}}, {100 * measure.paper_rank:.0f}]"


def _methods(methods: Sequence[MethodFit]) -> Iterator[str]:
    rows = [
        (
            m.test,
            m.score,
            f"{m.mean_length:.1f}",
            f"{m.validity:.3f}",
            f"{m.stability:.3f}",
            m.paper_stability or "",
        )
        for m in methods
    ]
    paper = "paper's stability" if any(m.paper_stability for m in methods) else ""
    return columns([("test", "score", "questions", "validity", "stability", paper), *rows])


def bank_study(study: BankStudy) -> Iterator[str]:
    yield f"{study.questions} questions; figures {KNOWN[study.known]}.\n"
    rows = [
        (
            o.test,
            f"{o.false_pass:.1%}",
            f"{o.false_fail:.1%}",
            f"{o.mean_length:.1f}",
            o.longest,
            o.printed,
        )
        for o in study.deciding
    ]
    yield from columns(
        [
            (
                "To decide mastery",
                "false pass",
                "false fail",
                "mean length",
                "longest",
                "bank used",
            ),
            *rows,
        ]
    )
    by_kind = {option.test.message: option for option in study.deciding}
    best = min(
        (kind for kind in _FOR_A_CLASS if kind in by_kind),
        key=lambda kind: by_kind[kind].mean_length,
    )
    fixed = by_kind.get(StudyName.ORDINARY)
    against = f", against {fixed.longest} for an ordinary test" if fixed else ""
    yield (
        f"\nFor a class, use sprtprint test ({_FOR_A_CLASS[best]}): "
        f"{by_kind[best].mean_length:.0f} questions on average{against}.\n"
    )
    if study.placement:
        yield from _placement(study.placement, "the bank")
        yield ""
    if len(study.placing) < 2:
        yield "A booklet needs a difficulty for every question, and several questions at each."
        return
    yield "To find a level (validity is agreement with true ability; stability, with a retest):"
    yield from _methods(study.placing)
    *booklets, ordinary = study.placing
    if max(booklet.validity for booklet in booklets) > ordinary.validity + 0.01:
        yield "\nsprtprint booklet places students more surely than an ordinary test of its length."
    else:
        yield "\nA booklet gains little here: the questions differ too little, or are too few."


def _placement(fits: Sequence[PlacementFit], what: str) -> Iterator[str]:
    yield f"\nTo find which of {what}'s skills a student has, at two skills to a paper:"
    rows = [
        (
            f.method,
            f"{f.breakers:.0%}",
            f"{f.questions:.0f}",
            f"{f.papers:.1f}",
            f"{f.right:.1%}",
            f"{f.wrongly_credited:.1%}",
        )
        for f in fits
    ]
    header = "", "break the hierarchy", "questions", "papers", "right statuses", "wrongly credited"
    yield from columns([header, *rows])
