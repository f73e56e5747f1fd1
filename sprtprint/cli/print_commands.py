"""The commands that print tests."""

from pathlib import Path
from typing import Annotated, Any, Literal

from sprtprint import api
from sprtprint.cli import json_views, print_reports
from sprtprint.cli.console import say
from sprtprint.cli.flags import (
    BankPath,
    Force,
    Out,
    Packing,
    Printing,
    Reading,
    RuleFlags,
    Seed,
    argument,
    flag,
)
from sprtprint.folder.names import bank_name, folder_names
from sprtprint.pack.model import Mode


def demo(printing: Printing, output: Out, seed: Seed = None) -> None:
    """Print one of everything from the bundled samples.

    Example: sprtprint demo -o try-it
    """
    folder = output.path or output.unclaimed(Path("sprtprint-demo"))[0]
    files, packs = api.make_demo(printing, seed)
    for name in packs:
        api.require_room(folder / name, force=output.force)
    api.save_files({folder / name: data for name, data in files.items()}, force=output.force)
    for name, pack in packs.items():
        api.save_pack(pack, folder / name, force=output.force)
    lines = [
        f"Wrote to {folder}:",
        "  chart.pdf             a decision chart for one student, with your own questions",
        "  test                  a mastery test: read teacher.pdf, then student.pdf",
        "  filled-in-sheets.pdf  that test, answered",
        "  booklet-*             booklets that find a student's level, in each mode",
        "  results.pdf           a simulated class's results, beside gradebook.csv",
        "  check.pdf             evidence that the test does what it says",
        "  *.csv                 the sample banks and a class list, to try the commands on",
        "In that folder, try: sprtprint scan test filled-in-sheets.pdf",
    ]
    output.report(
        lambda: {"folder": str(folder), "files": [*files], "packs": [*packs]}, lines, folder
    )


def chart(rule: RuleFlags, printing: Printing, output: Out) -> None:
    """Print a one-page decision chart. It needs no bank.

    With -o FILE.csv, write its table instead. Example: sprtprint chart --pass-mark 80
    """
    path = output.file(".pdf", ".csv") or output.unclaimed(Path("chart.pdf"))[0]
    made = api.make_chart(rule, printing)
    api.save_files(
        {path: made.table() if path.suffix.lower() == ".csv" else made.pdf}, force=output.force
    )
    lines = [*print_reports.chart(made.design, rule), f"Wrote {path}."]
    output.report(
        lambda: {**json_views.chart(made.design, made.chart), "file": str(path)}, lines, path
    )


def test(
    bank: BankPath,
    rule: RuleFlags,
    options: Packing,
    reading: Reading,
    printing: Printing,
    output: Out,
    avoid: Annotated[
        list[Path] | None,
        flag(
            "For a retake: keep this pack's skill, rule and layout, and avoid its questions. "
            "Repeatable.",
            value="PACK",
        ),
    ] = None,
    per_topic: Annotated[bool, flag("Make a pack for each topic.", "--per-topic")] = False,
    no_points: Annotated[
        bool, flag("Count right answers even if the bank is calibrated.", "--no-points")
    ] = False,
    keep_order: Annotated[
        bool, flag("An ordinary test: every question, in order, with one decision.", "--keep-order")
    ] = False,
) -> None:
    """Print a mastery test that stops as soon as the answers allow.

    Example: sprtprint test fractions.xlsx --roster class.xlsx -o monday
    """
    earlier = avoid or []
    name = [bank_name(bank), *reading.topics, "retake" if earlier else "test"]
    folder = output.path or Path(folder_names(["-".join(filter(None, name))])[0])
    choices: dict[str, Any] = {
        "reading": reading,
        "printing": printing,
        "avoid": earlier,
        "points": not no_points,
        "keep_order": keep_order,
    }
    made = (
        api.make_tests(bank, rule, options, **choices)
        if per_topic
        else {"": api.make_test(bank, rule, options, **choices)}
    )
    folders = [folder / name for name in folder_names(made)] if per_topic else [folder]
    for each in folders:
        api.require_room(each, force=output.force, sources=earlier)
    lines = print_reports.left_out(made.values())
    views = []
    for (topic, pack), each in zip(made.items(), folders, strict=True):
        kept = api.save_pack(pack.files, each, force=output.force, sources=earlier)
        if per_topic:
            lines.append(f"\n{topic}")
        lines += print_reports.test(pack, rule, each, kept)
        views.append(
            {
                **(json_views.test(pack) if output.json else {}),
                "folder": str(each),
                "topic": ", ".join(pack.pack.skills) or None,
            }
        )
    output.report(lambda: {"packs": views} if per_topic else views[0], lines, folder)


def booklet(
    bank: BankPath,
    options: Packing,
    reading: Reading,
    printing: Printing,
    output: Out,
    mode: Annotated[
        Mode | None, flag("For a class (the default), an examiner, or students in pairs.")
    ] = None,
    oral: Annotated[bool, flag("One to one, with large cards to read aloud.", "--oral")] = False,
    start: Annotated[
        str, flag("The starting level: a label or a number (the middle).", value="LEVEL")
    ] = "",
    levels: Annotated[
        str | None,
        flag("How many levels, or your labels from the easiest, with commas.", value="N|LABELS"),
    ] = None,
    rounds: Annotated[
        int | None, flag("How many rounds (3, if the bank allows).", value="N")
    ] = None,
    round_size: Annotated[
        int | None, flag("Questions in a round (7, if the bank allows).", value="N")
    ] = None,
    up_at: Annotated[
        int | None, flag("Right answers in a round that send a student up (over half).", value="N")
    ] = None,
    max_questions: Annotated[
        int | None, flag("Ask at most this many (one at a time: 20).", value="N")
    ] = None,
    stop: Annotated[
        Literal["length", "ceiling"] | None,
        flag("One to one: stop at a length (the default) or the paper's ceiling."),
    ] = None,
    saddle_stitch: Annotated[
        bool, flag("Two pages to a side, to fold down the middle.", "--saddle-stitch")
    ] = False,
    avoid: Annotated[
        list[Path] | None,
        flag(
            "For a later sitting: keep this booklet's levels, mode, length and layout, and avoid "
            "its questions. Repeatable.",
            value="PACK",
        ),
    ] = None,
) -> None:
    """Print a booklet that finds each student's level.

    Example: sprtprint booklet words.xlsx --mode one-to-one
    """
    earlier = avoid or []
    folder = output.path or Path(f"{bank_name(bank)}-booklet{'-again' if earlier else ''}")
    labels = tuple(label.strip() for label in (levels or "").split(",") if label.strip())
    wanted = int(labels[0]) if len(labels) == 1 and labels[0].isdecimal() else labels or None
    request = api.BookletRequest(
        mode,
        oral or None,
        None if stop is None else stop == "ceiling",
        wanted,
        start,
        rounds,
        round_size,
        up_at,
        max_questions,
        saddle_stitch or None,
    )
    made = api.make_booklet(
        bank, request, options, reading=reading, printing=printing, avoid=earlier
    )
    kept = api.save_pack(made.files, folder, force=output.force, sources=earlier)
    lines = [*print_reports.left_out([made]), *print_reports.booklet(made, folder, kept)]
    output.report(lambda: {**json_views.booklet(made), "folder": str(folder)}, lines, folder)


def templates(
    folder: Annotated[Path, argument("Where to put them.", "DIR")], force: Force = False
) -> None:
    """Copy out the templates and translations, to reword or brand the pages.

    Example: sprtprint templates our-school
    """
    files = {folder / name: data for name, data in api.built_in_templates().items()}
    api.save_files(files, force=force)
    say(f"Wrote {len(files)} files to {folder}. Edit any, then print with --templates {folder}.")
