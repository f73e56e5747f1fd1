"""A stradaptive booklet: its levels, sections, routes and score table."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from sprtprint.assemble.bank_advice import advice, too_thin
from sprtprint.assemble.choices import as_printed
from sprtprint.assemble.difficulty import Graded
from sprtprint.assemble.grouping import spread_groups
from sprtprint.assemble.print_run import PrintRun
from sprtprint.assemble.sittings import KeptLevels
from sprtprint.content import Question, wording
from sprtprint.errors import raise_any
from sprtprint.labels import label_key
from sprtprint.messages.booklets import BookletFault, BookletNote
from sprtprint.pack.identifier import with_id
from sprtprint.pack.model import (
    BookletPack,
    Partners,
    PrintedQuestion,
    Procedure,
    Route,
    Version,
    items_of,
)
from sprtprint.stradaptive import planning
from sprtprint.stradaptive.hand_score import choose_points
from sprtprint.stradaptive.planning import RouteShape
from sprtprint.stradaptive.routing import Plan
from sprtprint.stradaptive.score_table import level_cuts, score_table
from sprtprint.stradaptive.strata import middle_level, strata
from sprtprint.students import TypedLevel
from sprtprint.wording import Field, joined


def assemble_booklet(
    graded: Graded,
    procedure: Procedure,
    shape: RouteShape,
    run: PrintRun,
    *,
    section_names: Sequence[str],
    start: str = "",
    level_count: int | None = None,
    exposure: Mapping[str, float] | None = None,
    kept: KeptLevels | None = None,
) -> tuple[BookletPack, list[str]]:
    """The pack, and what more questions would buy. `start` is for students with none.

    `exposure` says, by wording, how much earlier packs showed of a question.
    """
    rng = np.random.default_rng(run.seed)
    index = {question.id: place for place, question in enumerate(graded.questions)}
    # Equally discriminating questions keep this order, so topics spread through each section.
    order = [index[q.id] for group in spread_groups(graded.questions, rng) for q in group]
    model = [graded.model[place] for place in order]
    items = items_of(model)
    labels = [graded.labels[place] if graded.labels else "" for place in order]
    if kept:
        levels = np.array(kept.levels)[order]
    else:
        levels = planning.choose_levels(
            items, shape, labelled=bool(graded.labels), count=level_count
        )
    columns = strata(items, levels)
    if exposure:
        # Students meet the head of a level most, so what they may remember goes to its foot.
        shown = [exposure.get(wording(graded.questions[place]), 0) for place in order]
        columns = [sorted(column, key=shown.__getitem__) for column in columns]
    if len(columns) < max(2, level_count or 2):
        raise BookletFault.TOO_FEW_LEVELS.refusal(Field("levels"), count=len(columns))
    level_labels = [
        list({items.b[i]: labels[i] for i in sorted(column, key=lambda i: items.b[i])}.values())
        for column in columns
    ]
    names = kept.booklet.level_names if kept else tuple(map(_level_name, level_labels))
    usual = TypedLevel(start, Field("start"))
    start_levels = _start_levels(
        [s.start or usual for s in run.students] or [usual],
        level_labels,
        kept.booklet.starts[0] if kept and len(kept.booklet.starts) == 1 else None,
    )
    entries = sorted(set(start_levels))
    sizes = [len(column) for column in columns]
    refilled = kept.refilled(columns, entries) if kept else None
    plan = refilled or shape.plan(items, columns, entries)
    if plan is None:
        raise too_thin(sizes, names, entries, shape)
    if len(plan.sections) > len(section_names):
        raise BookletFault.TOO_MANY_SECTIONS.refusal(
            Field("rounds"), needed=len(plan.sections), names=len(section_names)
        )

    if kept and refilled:
        points = kept.booklet.points
    else:
        points = choose_points(plan, items, columns, fit=graded.calibrated)
    used, plan = planning.renumbered(plan)
    questions = tuple(graded.questions[order[item]] for item in used)
    routes = _routes(plan, _dealt_names(plan, entries[0], section_names, rng))
    cuts = level_cuts(items, columns)
    difficulties = tuple(float(items.b[column].mean()) for column in columns)
    if kept:  # A level must begin at the same ability in every sitting.
        cuts, difficulties = list(kept.booklet.tables[0].cuts), kept.booklet.level_difficulties
    pack = BookletPack(
        **run.pack_fields(start_levels),
        questions=questions,
        versions=_versions(run.version_names, questions, plan, routes, procedure, rng),
        procedure=procedure,
        plan=plan,
        routes=routes,
        starts=tuple(entries),
        level_names=names,
        level_difficulties=difficulties,
        model=tuple(model[item] for item in used),
        tables=tuple(
            score_table(plan, items.take(used), points, entry, cuts, calibrated=graded.calibrated)
            for entry in entries
        ),
    )
    return with_id(pack, run.students), list(advice(plan, sizes, names, entries, shape))


def _level_name(labels: list[str]) -> str:
    if len(labels) == 1 or not labels[0]:
        return labels[0]
    # The name is stored in the pack, which holds only plain text.
    return str(BookletNote.SEVERAL_LABELS(easiest=labels[0], hardest=labels[-1]))


def _start_levels(
    starts: Sequence[TypedLevel], level_labels: list[list[str]], as_before: int | None
) -> list[int]:
    count = len(level_labels)
    middle = middle_level(count)
    # Later entries win: the teacher's own label "3" outranks the third level.
    known = {"": as_before or middle, "middle": middle, "medium": middle}
    known |= dict.fromkeys(["lowest", "easiest", "easy", "low"], 1)
    known |= dict.fromkeys(["highest", "hardest", "hard", "high"], count)
    for level in range(1, count + 1):
        known |= {str(level): level, f"level {level}": level}
    for level, labels in enumerate(level_labels, start=1):
        known |= {label_key(label): level for label in labels if label}
    options = joined(labels[0] or str(n) for n, labels in enumerate(level_labels, start=1))
    raise_any(
        BookletFault.NOT_A_LEVEL.at(start.where, text=start.text, levels=options)
        for start in dict.fromkeys(starts)
        if label_key(start.text) not in known
    )
    return [known[label_key(start.text)] for start in starts]


def _dealt_names(
    plan: Plan, start: int, names: Sequence[str], rng: np.random.Generator
) -> list[str]:
    """Names at random, except that the booklet, which is in name order, opens at the start."""
    dealt = [names[at] for at in rng.permutation(len(names))[: len(plan.sections)]]
    first, opening = plan.first_section(start), dealt.index(min(dealt, key=str.casefold))
    dealt[first], dealt[opening] = dealt[opening], dealt[first]
    return dealt


def _routes(plan: Plan, names: Sequence[str]) -> tuple[Route, ...]:
    def name_after(index: int, up: bool) -> str | None:
        following = plan.after(index, up)
        return None if following is None else names[following]

    return tuple(
        Route(names[index], name_after(index, True), name_after(index, False))
        for index in range(len(plan.sections))
    )


def _versions(
    names: Sequence[str],
    questions: Sequence[Question],
    plan: Plan,
    routes: Sequence[Route],
    procedure: Procedure,
    rng: np.random.Generator,
) -> tuple[Version, ...]:
    labels = [
        f"{route.name} {number}"
        for section, route in zip(plan.sections, routes, strict=True)
        for number in range(1, len(section.items) + 1)
    ]
    papers = [as_printed(questions, labels, rng) for _ in names]
    if isinstance(procedure, Partners):
        papers = [
            paper
            for pair in zip(papers[::2], papers[1::2], strict=True)
            for paper in _coded(pair, rng)
        ]
    return tuple(map(Version, names, papers))


def _coded(
    partners: Sequence[tuple[PrintedQuestion, ...]], rng: np.random.Generator
) -> list[tuple[PrintedQuestion, ...]]:
    """Partners' versions, with no code in common, so that neither's card knows their own codes."""
    choices = sum(len(each.order) for paper in partners for each in paper)
    # Drawn without regard to the key, so no feature of a code can point to it.
    codes = iter(rng.permutation(range(100, 1000) if choices <= 900 else range(1000, 10000)))
    return [
        tuple(replace(p, codes=tuple(str(next(codes)) for _ in p.order)) for p in paper)
        for paper in partners
    ]
