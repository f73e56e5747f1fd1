"""The commands that simulate."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sprtprint import api
from sprtprint.cli.console import Output, progress_bar
from sprtprint.cli.faults import CommandFault
from sprtprint.cli.flags import (
    Encoding,
    FontFlag,
    JsonFlag,
    Out,
    Printing,
    Reading,
    RuleFlags,
    Seed,
    argument,
    flag,
)
from sprtprint.messages.packs import PackNote

CHECK_FAILED = 1
_LONG_RUN = 200_000


def check(
    rule: RuleFlags,
    printing: Printing,
    output: Out,
    subject: Annotated[
        Path | None,
        argument(
            "A pack, or a table with n, fail_at_most and pass_at_least. "
            "With neither, the chart that the flags describe.",
            "[PACK_OR_TABLE]",
        ),
    ] = None,
    students: Annotated[
        int | None,
        flag("How many to simulate (200,000 at each level; booklet: 40,000).", value="N"),
    ] = None,
    seed: Seed = None,
    encoding: Encoding = None,
) -> None:
    """Check by simulation that a pack or a chart does what it says.

    The exit status is 1 if it does not. Example: sprtprint check monday -o check.pdf
    """
    from sprtprint.cli import check_reports  # Late, as it loads the checker.

    path = output.file(".pdf")
    with progress_bar("Simulating", long_run=(students or 0) > _LONG_RUN) as progress:
        checked = api.check_file(
            subject, rule, students=students, seed=seed, encoding=encoding, progress=progress
        )
    lines = list(check_reports.check(checked))
    if path:
        api.save_files({path: checked.pdf(printing)}, force=output.force)
        lines.append(f"Wrote {path}.")
    output.report(
        lambda: {
            "ok": checked.ok,
            "seed": checked.seed,
            **asdict(checked.result),
            "others": [asdict(each.result) for each in checked.others],
        },
        lines,
        path,
    )
    if not checked.ok:
        raise typer.Exit(CHECK_FAILED)


def study(
    rule: RuleFlags,
    reading: Reading,
    bank: Annotated[
        Path | None, argument("A bank. With none, repeat the two papers' studies.", "[BANK]")
    ] = None,
    draws: Annotated[
        int, flag("With no bank: repeats of the mastery paper's experiment (40).", value="N")
    ] = 40,
    font: FontFlag = None,
    seed: Seed = None,
    json: JsonFlag = False,
) -> None:
    """Compare kinds of test by simulation.

    Example: sprtprint study fractions.xlsx
    """
    from sprtprint.cli import study_reports

    output = Output(None, False, False, json)
    if bank:
        suited = api.study_bank(bank, rule, reading=reading, font=font, seed=seed)
        output.report(lambda: asdict(suited), study_reports.bank_study(suited), None)
        return
    if rule != api.RuleRequest():
        raise CommandFault.RULE_WITHOUT_BANK.refusal(PackNote.THE_RULE())
    with progress_bar("Simulating", long_run=True) as progress:
        papers = api.study_papers(draws, seed, progress)
    output.report(lambda: asdict(papers), study_reports.paper_studies(papers), None)
