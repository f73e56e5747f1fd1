"""The command that reads answer sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sprtprint import api
from sprtprint.cli import json_views
from sprtprint.cli.console import BAD_INPUT, Output, counted, progress_bar, say
from sprtprint.cli.flags import Encoding, JsonFlag, Printing, argument, flag
from sprtprint.cli.result_reports import result_lines
from sprtprint.cli.wording import problem_lines
from sprtprint.errors import Problem
from sprtprint.folder.names import GRADEBOOK, RESULTS, REVIEW


def scan(
    pack: Annotated[Path, argument("A pack's folder, or a class folder.", "PACK_OR_FOLDER")],
    files: Annotated[
        list[Path], argument("Scans or photographs, or folders of them, in any order.", "FILE...")
    ],
    printing: Printing,
    encoding: Encoding = None,
    open_: Annotated[bool, flag("Open the review, or else the results.", "--open")] = False,
    json: JsonFlag = False,
) -> None:
    """Read answer sheets or a ticked class list, and score them.

    It takes PDF, TIFF, JPEG, PNG and HEIC. Whatever needs your eye goes to review.pdf, which can be
    scanned in its turn. Example: sprtprint scan monday pile.pdf
    """
    with progress_bar("Reading") as advance:
        scanned = api.save_scans(
            pack,
            files,
            printing=printing,
            encoding=encoding,
            progress=lambda done, total: advance(1 / total if done else 0),
        )
    written = [path for each in scanned.packs for path in _written(each.folder, bool(each.results))]
    output = Output(None, False, open_, json)
    output.report(lambda: _json(scanned, written), _lines(scanned), next(iter(written), None))
    problems = [problem for each in scanned.packs for problem in each.problems]
    for problem in problems:
        say(problem_lines(problem), error=True)
    if problems or not scanned.packs:
        raise typer.Exit(BAD_INPUT)


def _written(folder: Path, scored: bool) -> list[Path]:
    return [
        folder / name
        for name in (REVIEW, RESULTS, GRADEBOOK)
        if scored and (folder / name).exists()
    ]


def _lines(scanned: "api.Scanned") -> Iterator[str]:
    for each in scanned.packs:
        yield f"{each.pack.title} ({each.folder}): read {counted(len(each.sheets), 'paper')}."
        if each.results:
            yield from result_lines(each.results)
        yield from each.notes
        if names := [str(path) for path in _written(each.folder, bool(each.results))]:
            yield f"{'See' if each.review.has_crops else 'Wrote'} {', '.join(names)}.\n"
    if scanned.unread:
        yield "Not read:"
        yield from _unread_lines(scanned.unread)
    elif not scanned.packs:
        yield "Every page is blank. Put the sheets in the other way up, and scan them again."


def _unread_lines(unread: Sequence[Problem]) -> Iterator[str]:
    """A whole pile can have one fault, as when it is another class's."""
    alike: dict[tuple[str, str], list[Problem]] = {}
    for problem in unread:
        alike.setdefault((problem.cause, problem.fix), []).append(problem)
    for first, *others in alike.values():
        yield problem_lines(first)
        if others:
            yield f"  The same goes for {'; '.join(each.where for each in others)}."


def _json(scanned: "api.Scanned", written: list[Path]) -> json_views.Json:
    return {
        "sheets": [
            {**asdict(sheet), "pack": each.pack.id}
            for each in scanned.packs
            for sheet in each.sheets
        ],
        "unread": json_views.skipped(scanned.unread),
        "packs": [
            {
                "pack": each.pack.id,
                "folder": str(each.folder),
                **(json_views.results(each.results) if each.results else {}),
                "missing": each.missing,
                "notes": list(each.notes),
                "problems": json_views.skipped(each.problems),
            }
            for each in scanned.packs
        ],
        "files": list(map(str, written)),
    }
