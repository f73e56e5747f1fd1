"""The command that prints what each student needs next."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from sprtprint import api
from sprtprint.cli import json_views, print_reports
from sprtprint.cli.console import Output, columns
from sprtprint.cli.flags import (
    BankPath,
    ClassPath,
    Out,
    Packing,
    Printing,
    Reading,
    RuleFlags,
    flag,
)
from sprtprint.cli.wording import problem_lines, worded


@dataclass
class _Set:
    """One class's papers."""

    found: "api.ClassFolder"
    planned: "api.PlannedPack[Any] | None"
    notes: list[str]
    papers: "api.NextPapers | None" = None
    saved: json_views.Json = field(default_factory=dict)


def next(
    folder: ClassPath,
    bank: BankPath,
    rule: RuleFlags,
    options: Packing,
    reading: Reading,
    printing: Printing,
    output: Out,
    skills: Annotated[int, flag("How many skills on each paper (2).", value="N")] = 2,
    up_to: Annotated[
        str | None, flag("The last skill taught so far. Or name each with --topic.", value="SKILL")
    ] = None,
    placement: Annotated[
        bool, flag("Start in the middle, go up on mastery and down on not yet.", "--placement")
    ] = False,
    allow_repeats: Annotated[
        bool, flag("Ask questions again where a student has seen too many.", "--allow-repeats")
    ] = False,
    assume_rest: Annotated[
        bool, flag("Take needs outside the skills named as met.", "--assume-rest")
    ] = False,
    pilot: Annotated[
        bool, flag("Print instead the tests that bring the bank to a points chart.", "--pilot")
    ] = False,
    dry_run: Annotated[bool, flag("Only say who would get what.", "--dry-run")] = False,
) -> None:
    """Print what each student needs next: a fresh retake, or a skill that they are ready for.

    The pack goes into the class's folder. Example: sprtprint next 7b library:mathematics
    """
    from sprtprint.api.rosters import in_class_encoding

    replacing = output.path if output.force else None
    classes = in_class_encoding(
        lambda encoding: api.read_classes(
            folder, roster=options.roster, encoding=encoding, replacing=replacing
        ),
        options,
        reading,
    )
    read = api.inspect_bank(
        bank, reading if pilot else replace(reading, topic=None), printing=printing
    )
    lines: list[str] = []
    if pilot:
        packs, lines = api.plan_pilot(classes, read, options, reading=reading, printing=printing)
        sets = [
            _Set(found, p, [f"Everyone gets {len(p.pack.labels)} questions."]) for found, p in packs
        ]
    else:
        request, sets = api.NextRequest(skills, up_to, placement, allow_repeats, assume_rest), []
        for found in classes:
            papers = api.plan_next(
                found, read, request, rule, options, reading=reading, printing=printing
            )
            sets.append(_Set(found, papers.planned, [*found.notes, *papers.notes], papers))
    notes, several = list(lines), [each.folder for each in classes] != [folder]
    typesetter = printing.typesetter()
    made = [
        api.made_pack(each.planned, typesetter) if each.planned and not dry_run else None
        for each in sets
    ]
    targets = [_target(each.found, output, several, pilot) for each in sets]
    for target in (target for target, pack in zip(targets, made, strict=True) if pack):
        api.require_room(target, force=output.force)
    for each, pack, target in zip(sets, made, targets, strict=True):
        lines += _who_gets_what(each)
        if pack:
            kept = api.save_pack(pack.files, target, force=output.force)
            each.saved = {**(json_views.test(pack) if output.json else {}), "folder": str(target)}
            lines += [
                *print_reports.left_out([replace(pack, notes=())]),
                *print_reports.saved(pack, target, kept),
            ]
    views = list(map(_json, sets))
    output.report(
        lambda: {"packs": views, "notes": notes} if several or pilot else views[0],
        lines,
        folder if several else targets[0] if any(made) else None,
    )


def _target(found: "api.ClassFolder", output: Output, several: bool, pilot: bool) -> Path:
    """With several classes, a name that is given is the pack's within each."""
    if output.path:
        return found.folder / output.path.name if several else output.path
    return api.next_folder(found, "-pilot" * pilot)


def _who_gets_what(each: _Set) -> Iterator[str]:
    yield f"\n{each.found.record.name}"
    due = each.papers.due if each.papers else {}
    rows = [
        (name, "; ".join(f"{s} (retake)" if s in own.retakes else s for s in own.skills))
        for name, own in due.items()
        if own.skills
    ]
    yield from columns(rows)
    held: dict[tuple[bool, str], list[str]] = {}
    for name, own in due.items():
        if why := "; ".join(str(worded(text)) for text in own.held):
            held.setdefault((bool(own.skills), why), []).append(name)
    for (has_paper, why), names in held.items():
        yield f"{'' if has_paper else 'Nothing for '}{', '.join(names)}: {why}."
    yield from map(problem_lines, each.found.record.problems)
    yield from each.notes


def _json(each: _Set) -> json_views.Json:
    due = each.papers.due if each.papers else {}
    return {
        "versions": [],
        "copies": [],
        "folder": None,
        **each.saved,
        "class": each.found.record.name,
        "students": [{"name": name, **asdict(own)} for name, own in due.items()],
        "nothing_due": [name for name, own in due.items() if not own.skills],
        "uncounted": json_views.skipped(each.found.record.problems),
        "notes": each.notes,
    }
