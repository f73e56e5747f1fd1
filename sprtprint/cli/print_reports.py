"""What the terminal says of a chart, a test or a booklet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sprtprint import api
from sprtprint.cli.console import counted
from sprtprint.cli.wording import worded
from sprtprint.mastery.planning import Design
from sprtprint.mastery.rule import Rule, RuleRequest, percent
from sprtprint.mastery.settings import length_setting
from sprtprint.pack.model import BookletPack, DecidingPack, MasteryPack, OneToOne

if TYPE_CHECKING:
    from sprtprint.api.booklet import MadeBooklet

_ALSO_NEEDED = {
    "rounds": "Show marking.pdf to the class, a page at a time, for them to mark each round.",
    "one-to-one": "Each student also needs a record form, from teacher.pdf.",
    "self": "Each copy holds the route card for a partner's version. Seat partners back to back.",
}


def reading(rule: Rule) -> str:
    mark = f", pass mark {percent(rule.pass_mark)}" if rule.pass_mark else ""
    return (
        f"Master {percent(rule.master)} right, non-master {percent(rule.nonmaster)}{mark}; "
        f"false pass at most {percent(rule.false_pass)}, "
        f"false fail at most {percent(rule.false_fail)}."
    )


def chart(
    design: Design, request: RuleRequest, available: int | None = None, students: int | None = None
) -> Iterator[str]:
    """`students` is the sample behind a points chart's estimates."""
    rule, achieved = design.rule, design.achieved
    yield reading(rule)
    rates = f"False pass {achieved.false_pass:.1%}, false fail {achieved.false_fail:.1%}"
    if students:
        rates = f"Built for {rates.lower()}, to allow for estimates from {students} students"
    yield f"{rates}. {achieved.mean_length:.1f} questions on average, at most {rule.length}."
    if not design.keeps_rates:
        yield "Wald's chart, cut off here, misses the rates asked for. It prints its true ones."
    if design.relaxed_from:
        short = f"This is too few questions for {percent(design.relaxed_from)}"
        if not design.needed:
            yield f"{short}. Add questions, or move the two levels further apart."
        else:
            lacking = design.needed - (available or design.needed)
            more = (
                f"{lacking} more in the bank"
                if lacking > 0
                else f"{design.needed - rule.length} more"
            )
            setting = worded(length_setting(request, design.needed))
            yield f"{short}; {more} would reach it, with {setting}."


def test(
    made: api.MadePack[DecidingPack], request: RuleRequest, folder: Path, kept: Path | None
) -> Iterator[str]:
    several = len(made.pack.tests) > 1
    for each in made.pack.tests:
        yield from [f"{each.skill}:"] if several else []
        yield from _one_test(each, request, len(each.questions) if several else made.available)
    yield from saved(made, folder, kept)


def _one_test(pack: MasteryPack, request: RuleRequest, available: int | None) -> Iterator[str]:
    yield from chart(pack.design, request, available, pack.basis.students if pack.basis else None)
    if pack.basis:
        yield "This is a points chart: the most telling questions come first and are worth most."
    if pack.repeats is not None:
        yield f"Overlap with the earlier packs: {pack.repeats} of {len(pack.questions)} questions."
    if pack.repeats:
        yield "To repeat fewer, add new questions to the bank."


def booklet(made: MadeBooklet, folder: Path, kept: Path | None) -> Iterator[str]:
    pack, plan = made.pack, made.pack.plan
    length = f"{plan.length} questions"
    if plan.rounds:
        length = f"{plan.rounds} rounds of {plan.length // plan.rounds}"
    elif plan.ceiling_chance is not None:
        length = "Questions up to the ceiling"
    names = f" (easiest first: {', '.join(pack.level_names)})" if any(pack.level_names) else ""
    yield f"{plan.levels} levels{names}."
    yield f"{length} for each student, from {len(pack.questions)} printed."
    if made.repeats is not None:
        yield f"Overlap with the earlier packs: {made.repeats} of {len(pack.questions)} questions."
    if made.repeats:
        yield "To repeat fewer, add new questions to the bank."
    yield from saved(made, folder, kept)
    if not pack.layout.station:
        yield _ALSO_NEEDED[pack.procedure.mode]


def left_out(packs: Iterable[api.MadePack[Any]]) -> list[str]:
    """Skipped questions and notes, once each however many packs share the bank."""
    lines = (
        line
        for made in packs
        for line in (
            *(f"Left out: {worded(p.where)}: {worded(p.cause)}" for p in made.skipped),
            *made.notes,
        )
    )
    return list(dict.fromkeys(lines))


def saved(made: api.MadePack[Any], folder: Path, kept: Path | None) -> Iterator[str]:
    pack, layout = made.pack, made.pack.layout
    if kept:
        yield f"The earlier pack and its answers are kept in {kept}."
    yield f"Wrote pack {pack.id} (seed {pack.seed}) to {folder}. Read teacher.pdf first."
    one_booklet = isinstance(pack, BookletPack) and isinstance(pack.procedure, OneToOne)
    if made.students and not one_booklet:
        holds = (
            f"{len(pack.copies)} copies in hand-out order" if len(pack.copies) > 1 else "one copy"
        )
    else:
        holds = (
            f"one copy of each of {len(pack.versions)} versions"
            if len(pack.versions) > 1
            else "one copy"
        )
    edge = "short" if layout.saddle_stitch else "long"
    sides = "one-sided" if layout.single_sided else f"two-sided (flip on the {edge} edge)"
    yield f"student.pdf holds {holds}: {counted(made.sheets, 'sheet')} of {layout.paper.title()}."
    yield f"Print it {sides}, at actual size (100%), collated."
