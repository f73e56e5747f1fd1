"""The flags that several commands share."""

import math
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sprtprint.api import BankOptions, PackOptions, PrintOptions, RuleRequest
from sprtprint.cli.console import Output
from sprtprint.cli.faults import CommandFault
from sprtprint.cli.groups import FlagGroup
from sprtprint.cli.wording import PAGE_COMMANDS
from sprtprint.errors import raise_any
from sprtprint.mastery.rule import Method
from sprtprint.pack.model import PaperSize
from sprtprint.wording import Field


def flag(text: str, *names: str, value: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=value, show_default=False, case_sensitive=False)


def argument(text: str, name: str) -> Any:
    return typer.Argument(help=text, metavar=name, show_default=False)


BankPath = Annotated[
    Path,
    argument(
        "The questions: a spreadsheet, Word, text, Moodle or Canvas file, or library:mathematics.",
        "BANK",
    ),
]
ClassPath = Annotated[
    Path, argument("A class folder, with its class list and packs, or a folder of them.", "FOLDER")
]
Seed = Annotated[int | None, flag("Repeat an earlier run exactly.", value="N")]
Encoding = Annotated[
    str | None, flag("Of text files that are not UTF-8, such as cp1252.", value="NAME")
]
KeysFlag = Annotated[
    Path | None, flag("A separate answer key: text, Word or a table.", "--keys", value="FILE")
]
ColumnsFlag = Annotated[
    str | None,
    flag("Name a sheet's columns in order, or as question=HEADING.", value="question,A,B,answer"),
]
LanguageFlag = Annotated[
    str | None, flag("en, ar, de, es, fr, hi, pt or zh (your locale's).", value="CODE")
]
FontFlag = Annotated[
    Path | None, flag("Your own font, for other scripts than Latin.", value="FILE")
]
JsonFlag = Annotated[bool, flag("Print one JSON object and nothing else.", "--json")]
Force = Annotated[bool, flag("Replace what is there. An old pack is kept.", "--force")]


def share(text: str) -> float | None:
    """85, 85%, 0.85 and 0,85 as 0.85: below 1 and without % is a fraction. None if unreadable."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        return None
    if not math.isfinite(number):
        return None
    return number if abs(number) < 1 and "%" not in text else round(number / 100, 10)


def _rule(
    master: Annotated[
        str | None,
        flag("A student who usually gets this much right should pass (85).", value="PERCENT"),
    ] = None,
    nonmaster: Annotated[
        str | None, flag("One who usually gets this much right should not (60).", value="PERCENT")
    ] = None,
    false_pass: Annotated[
        str | None, flag("How often a non-master may pass, at most (10).", value="PERCENT")
    ] = None,
    false_fail: Annotated[
        str | None, flag("How often a master may be held back, at most (10).", value="PERCENT")
    ] = None,
    pass_mark: Annotated[
        str | None, flag("Never pass below this, or hold back at or above it.", value="PERCENT")
    ] = None,
    min_questions: Annotated[
        int | None, flag("Decide no sooner (chart: 5, test: 10).", value="N")
    ] = None,
    max_questions: Annotated[
        int | None, flag("Ask at most this many (chart: 30, test: 25).", value="N")
    ] = None,
    check_every: Annotated[
        int | None, flag("Decide at each multiple of N (chart: 1, test: 5).", value="N")
    ] = None,
    check_at: Annotated[
        str | None, flag("Decide only here; the last is the length.", value="10,20")
    ] = None,
    method: Annotated[Method, flag("The shortest chart (the default), or Wald's.")] = "optimal",
) -> RuleRequest:
    typed = {
        "master": master,
        "nonmaster": nonmaster,
        "false_pass": false_pass,
        "false_fail": false_fail,
        "pass_mark": pass_mark,
    }
    problems = [
        CommandFault.NOT_A_PERCENTAGE.at(Field(name), text=text)
        for name, text in typed.items()
        if text is not None and share(text) is None
    ]
    checkpoints = re.split(r"[,; ]+", check_at.strip(",; ")) if check_at is not None else []
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in checkpoints):
        problems.append(CommandFault.NOT_A_LIST.at(Field("check_at"), text=check_at))
    raise_any(problems)
    high, low, passes, fails, mark = (None if t is None else share(t) for t in typed.values())
    at = tuple(map(int, checkpoints))
    return RuleRequest(
        high, low, passes, fails, mark, min_questions, max_questions, check_every, at, method
    )


def _printing(
    title: Annotated[str | None, flag("The heading on the pages.", value="TEXT")] = None,
    paper: Annotated[PaperSize | None, flag("The paper size (your locale's).")] = None,
    font: FontFlag = None,
    language: LanguageFlag = None,
    templates: Annotated[
        Path | None, flag("A folder of your own templates or translations.", value="DIR")
    ] = None,
) -> PrintOptions:
    return PrintOptions(
        title, paper, font, templates, PAGE_COMMANDS, cache_templates=True, language=language
    )


def _reading(
    topic: Annotated[
        list[str] | None,
        flag("Use only this topic's questions. Repeat it for a verdict on each.", value="NAME"),
    ] = None,
    skip_unsupported: Annotated[
        bool, flag("Leave out questions that cannot be used.", "--skip-unsupported")
    ] = False,
    encoding: Encoding = None,
    keys: KeysFlag = None,
    columns: ColumnsFlag = None,
) -> BankOptions:
    return BankOptions(
        encoding, tuple(topic or ()) or None, skip_unsupported, keys, column_names(columns)
    )


def column_names(text: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",")) if text else ()


def _versions(text: str | None) -> int | Literal["each"] | None:
    if text is None or text.lower() == "each":
        return None if text is None else "each"
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise CommandFault.NOT_A_VERSION_COUNT.refusal(Field("versions"), text=text)
    return int(text)


def _packing(
    roster: Annotated[
        Path | None, flag("A class list: print a named copy for each student.", value="FILE")
    ] = None,
    roster_encoding: Annotated[
        str | None, flag("Of a class list that is not UTF-8, such as cp1252.", value="NAME")
    ] = None,
    copies: Annotated[int | None, flag("Print a class set of this many.", value="N")] = None,
    versions: Annotated[
        str | None,
        flag("How many versions (test: 4), or each: a test paper for every student.", value="N"),
    ] = None,
    font_size: Annotated[
        float | None, flag("The students' type size, 9 to 24 (11).", value="PT")
    ] = None,
    work_space: Annotated[
        bool | None,
        flag("Leave room for working under each question.", "--work-space/--no-work-space"),
    ] = None,
    answer_on_paper: Annotated[
        bool | None,
        flag(
            "Bubbles beside the questions, or on a sheet apart (whichever saves paper).",
            "--answer-on-paper/--answer-sheet",
            " /--no-answer-on-paper",
        ),
    ] = None,
    single_sided: Annotated[
        bool | None,
        flag("Add no empty sides for two-sided printing.", "--single-sided/--no-single-sided"),
    ] = None,
    station: Annotated[
        bool | None, flag("To be marked at the app's camera.", "--station/--no-station")
    ] = None,
    seed: Seed = None,
) -> PackOptions:
    return PackOptions(
        seed,
        _versions(versions),
        copies,
        roster,
        font_size,
        work_space,
        answer_on_paper,
        single_sided,
        roster_encoding,
        station,
    )


def _output(
    out: Annotated[Path | None, flag("Where to write.", "-o", "--out", value="PATH")] = None,
    force: Force = False,
    open_: Annotated[bool, flag("Open the result when it is written.", "--open")] = False,
    json: JsonFlag = False,
) -> Output:
    return Output(out, force, open_, json)


RuleFlags = Annotated[RuleRequest, FlagGroup(_rule)]
Printing = Annotated[PrintOptions, FlagGroup(_printing)]
Reading = Annotated[BankOptions, FlagGroup(_reading)]
Packing = Annotated[PackOptions, FlagGroup(_packing)]
Out = Annotated[Output, FlagGroup(_output)]
