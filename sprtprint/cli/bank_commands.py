"""The commands that look after a bank and its results."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import Annotated

from sprtprint import api
from sprtprint.cli import json_views
from sprtprint.cli.console import Output, columns, counted
from sprtprint.cli.flags import (
    BankPath,
    Encoding,
    Force,
    Json,
    Out,
    Printing,
    Reading,
    argument,
    flag,
)
from sprtprint.content import Bank, plain
from sprtprint.errors import refusal
from sprtprint.scoring.results import ClassResults

_LONGEST_LIST = 60


def new(
    file: Annotated[Path, argument("The bank to write: .xlsx or .csv.", "FILE")],
    force: Force = False,
    open_: Annotated[bool, flag("Open it when it is written.", "--open")] = False,
    json: Json = False,
) -> None:
    """Write a starter bank to type your questions into.

    Example: sprtprint new fractions.xlsx
    """
    output = Output(file, force, open_, json)
    output.file(".xlsx", ".csv")
    api.save_files({file: api.starter_bank(file.suffix.lower())}, force=force)
    lines = [
        f"Wrote {file}. Type your questions over the examples, then run: sprtprint test {file}"
    ]
    output.report(lambda: {"file": str(file)}, lines, file)


def inspect(
    bank: BankPath,
    reading: Reading,
    printing: Printing,
    output: Out,
    oral: Annotated[bool, flag("It is a list to read aloud, with no answers.", "--oral")] = False,
) -> None:
    """Show what was read from a bank, and every problem.

    -o bank.xlsx converts it for editing; -o proof.pdf prints every question with its key.
    """
    path = output.file(".xlsx", ".csv", ".pdf")
    read = api.inspect_bank(bank, reading, font=printing.font, oral=oral)
    lines = list(_bank_lines(read))
    if path:
        if path.exists() and path.samefile(bank):
            raise refusal(str(path), "It is the bank being read.", "Choose a new name.")
        api.save_files(
            {path: api.converted_bank(read, path.suffix.lower(), printing)}, force=output.force
        )
        lines.append(
            f"Wrote {path}" + (", without the unusable questions." if read.skipped else ".")
        )
    output.report(lambda: json_views.bank(read), lines, path)


def _bank_lines(bank: Bank) -> Iterator[str]:
    rows = [
        (
            q.id[:24],
            shorten(plain(q.stem), 50, placeholder="..."),
            shorten(plain(q.answer), 22, placeholder="..."),
        )
        for q in bank.questions
    ]
    yield from columns([("id", "question", "answer"), *rows[:_LONGEST_LIST]])
    if len(rows) > _LONGEST_LIST:
        yield f"... and {len(rows) - _LONGEST_LIST} more; -o proof.pdf prints them all."
    yield f"\n{counted(len(rows), 'question')} can be used; {len(bank.skipped)} cannot."
    for name in ("difficulty", "topic"):
        counts = Counter(getattr(question, name) for question in bank.questions)
        if any(counts):
            shown = [f"{text or 'none'} ({count})" for text, count in counts.items()]
            yield f"By {name}: {', '.join(shown[:20])}{', ...' * (len(shown) > 20)}."
    yield from bank.notes
    for problem in bank.skipped:
        yield f"{problem.where}: {problem.cause}\n  {problem.fix}"


def score(
    pack: Annotated[Path, argument("The folder of a test or a booklet.", "PACK")],
    printing: Printing,
    output: Out,
    answers: Annotated[
        Path | None, argument("The typed answers (the pack's answers.csv).", "[ANSWERS]")
    ] = None,
    no_slips: Annotated[bool, flag("Print no slip for each student.", "--no-slips")] = False,
    full_report: Annotated[
        bool,
        flag("For a booklet: add the paper's fifteen scores for each student.", "--full-report"),
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Turn typed answers into class results and a gradebook.

    They go into the pack's folder, or the one given with -o. Example: sprtprint score monday
    """
    made = api.score_pack(
        pack, answers, encoding=encoding, printing=printing, slips=not no_slips, reports=full_report
    )
    home = api.pack_folder(pack)
    if output.path and output.path.suffix.lower() in (".csv", ".pdf"):
        # Only the file that was named may be replaced, and not its companion.
        pair = (output.path.with_suffix(suffix) for suffix in (".csv", ".pdf"))
        named = output.path.with_suffix(output.path.suffix.lower())
        gradebook, pdf = (path if path == named else api.free_names(path)[0] for path in pair)
    elif output.path:
        gradebook, pdf = output.path / "gradebook.csv", output.path / "results.pdf"
    else:
        gradebook, pdf = output.unclaimed(home / "gradebook.csv", home / "results.pdf")
    if answers and gradebook.resolve() == answers.resolve():
        raise refusal(str(gradebook), "It is the file of answers.", "Choose a new name.")
    api.save_files({gradebook: made.gradebook, pdf: made.pdf}, force=output.force)
    lines = [*_result_lines(made.results), f"Wrote {pdf} and {gradebook}."]
    output.report(
        lambda: {**json_views.results(made.results), "files": [str(pdf), str(gradebook)]},
        lines,
        pdf,
    )


def _result_lines(results: ClassResults) -> Iterator[str]:
    rows = []
    for student in results.students:
        outcome = student.decision or (student.placement and student.placement.level) or "no level"
        rows.append((student.name, outcome, student.total, "; ".join(student.flags)))
    yield from columns([("name", "result", "total", "notes"), *rows[:_LONGEST_LIST]])
    counts = Counter(outcome for _, outcome, _, _ in rows)
    yield (
        f"\n{counted(len(rows), 'student')}: "
        + ", ".join(f"{n} {text}" for text, n in counts.items())
        + "."
    )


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
) -> None:
    """Work out each question's difficulty from results.

    Example: sprtprint calibrate fractions.xlsx monday tuesday -o calibrated.xlsx
    """
    usual = bank.with_name(
        f"{bank.stem}-calibrated{'.csv' if bank.suffix.lower() == '.csv' else '.xlsx'}"
    )
    path = output.file(".xlsx", ".csv") or output.unclaimed(usual)[0]
    made = api.calibrate_bank(
        bank, results, path, encoding=encoding, priors=not no_priors, guessing=not no_guessing
    )
    api.save_files({path: made.bank}, force=output.force)
    lines = [f"Calibrated {len(made.questions):,} questions on {made.students:,} students."]
    lines += [f"Question {each.id}: {text}." for each in made.questions for text in each.flags]
    lines += [*made.notes, f"Wrote {path}."]
    output.report(lambda: {**json_views.calibration(made), "file": str(path)}, lines, path)
