"""The commands that take typed answers."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from sprtprint import api
from sprtprint.cli import json_views
from sprtprint.cli.console import counted, say
from sprtprint.cli.flags import (
    BankPath,
    ColumnsFlag,
    Encoding,
    KeysFlag,
    Out,
    Printing,
    argument,
    column_names,
    flag,
)
from sprtprint.cli.result_reports import result_lines
from sprtprint.cli.wording import worded
from sprtprint.errors import InputError
from sprtprint.folder.names import bank_name
from sprtprint.scoring.corrections import Change


def score(
    pack: Annotated[Path, argument("The folder of a test or a booklet.", "PACK")],
    printing: Printing,
    output: Out,
    answers: Annotated[
        Path | None, argument("The typed answers (the pack's answers.csv).", "[ANSWERS]")
    ] = None,
    key: Annotated[
        list[str] | None,
        flag(
            "Mend a wrong key. ID is the question's id, or its version and number, as in W7=B.",
            value="ID=ANSWER",
        ),
    ] = None,
    credit: Annotated[
        list[str] | None, flag("Count a question as right for everyone.", value="ID")
    ] = None,
    accept: Annotated[
        list[str] | None, flag("Count this written answer as right.", value="ID=ANSWER")
    ] = None,
    reject: Annotated[
        list[str] | None, flag("Count this written answer as wrong.", value="ID=ANSWER")
    ] = None,
    no_slips: Annotated[bool, flag("Print no slip for each student.", "--no-slips")] = False,
    full_report: Annotated[
        bool,
        flag("For a booklet: add the paper's fifteen scores for each student.", "--full-report"),
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Turn typed answers into class results and a gradebook.

    They go into the pack's folder, or the one given with -o. --key, --credit, --accept and --reject
    can be repeated, and are remembered with the pack. Example: sprtprint score monday
    """
    corrections = [
        *_corrections("key", key),
        *(api.Correction("credit", name) for name in credit or ()),
        *_corrections("accept", accept),
        *_corrections("reject", reject),
    ]
    if corrections:
        api.save_corrections(pack, corrections)
        say(
            f"Remembered {counted(len(corrections), 'correction')} with the pack.",
            error=output.json,
        )
    made = _asking(
        lambda: api.score_pack(
            pack,
            answers,
            encoding=encoding,
            printing=printing,
            slips=not no_slips,
            reports=full_report,
        ),
        pack,
        can_ask=sys.stdin.isatty() and not output.json,
    )
    gradebook, pdf = api.save_results(
        made, pack, output.path, force=output.force, sources=[answers] if answers else []
    )
    notes = made.notes
    output.report(
        lambda: {
            **json_views.results(made.results),
            "notes": notes,
            "files": [str(pdf), str(gradebook)],
        },
        [*result_lines(made.results), *notes, f"Wrote {pdf} and {gradebook}."],
        pdf,
    )


def _corrections(change: Change, given: list[str] | None) -> "list[api.Correction]":
    return [api.Correction(change, *text.split("=", 1)) for text in given or ()]


def _asking(
    scored: "Callable[[], api.MadeResults]", pack: Path, *, can_ask: bool
) -> "api.MadeResults":
    """Score, and at a terminal ask about each written answer that only the teacher can judge."""
    try:
        return scored()
    except InputError as error:
        if not can_ask or any(problem.message != "to_judge" for problem in error.problems):
            raise
        problems = error.problems
    for problem in problems:
        say(problem.cause)
        change: Change = "accept" if typer.confirm("  Is that right?", default=None) else "reject"
        question, answer = str(problem.values["id"]), str(problem.values["answer"])
        api.save_corrections(pack, [api.Correction(change, question, answer)])
    return scored()


def calibrate(
    bank: BankPath,
    results: Annotated[
        list[Path],
        argument(
            "Packs with typed answers, or tables of 1, 0 and blank under question ids.",
            "RESULTS...",
        ),
    ],
    output: Out,
    no_guessing: Annotated[
        bool, flag("Allow for no lucky guesses: hold irt_c at 0.", "--no-guessing")
    ] = False,
    no_priors: Annotated[
        bool, flag("Plain two-parameter fit, for hundreds of students.", "--no-priors")
    ] = False,
    encoding: Encoding = None,
    keys: KeysFlag = None,
    columns: ColumnsFlag = None,
) -> None:
    """Work out each question's difficulty from results.

    Example: sprtprint calibrate fractions.xlsx monday tuesday -o calibrated.xlsx
    """
    usual = bank.with_name(
        f"{bank_name(bank)}-calibrated{'.csv' if bank.suffix.lower() == '.csv' else '.xlsx'}"
    )
    path = output.file(".xlsx", ".csv") or output.unclaimed(usual)[0]
    reading = api.BankOptions(encoding, keys=keys, columns=column_names(columns))
    made = api.calibrate_bank(
        bank, results, path, reading=reading, priors=not no_priors, guessing=not no_guessing
    )
    api.save_files({path: made.bank}, force=output.force)
    lines = [f"Calibrated {len(made.questions):,} questions on {made.students:,} students."]
    lines += [
        f"Question {each.id}: {worded(text)}." for each in made.questions for text in each.flags
    ]
    lines += [*made.notes, f"Wrote {path}."]
    output.report(lambda: {**json_views.calibration(made), "file": str(path)}, lines, path)
