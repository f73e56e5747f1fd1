"""Writing to the terminal."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import typer

from sprtprint import api
from sprtprint.cli.faults import CommandFault
from sprtprint.cli.wording import worded

BAD_INPUT = 2

_CONTROL_CODES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(text: str, *, error: bool = False) -> None:
    """Print a line. A bank's text cannot send the terminal commands."""
    print(_CONTROL_CODES.sub(" ", str(worded(text))), file=sys.stderr if error else sys.stdout)


def show_json(value: object) -> None:
    print(json.dumps(_all_worded(value), indent=2))


def _all_worded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _all_worded(each) for key, each in value.items()}
    return list(map(_all_worded, value)) if isinstance(value, list | tuple) else worded(value)


def launch(path: Path) -> None:
    """Open a file or a folder as a double click would."""
    if sys.platform == "win32":
        # Typer runs `start` as a program, which on Windows it is not.
        os.startfile(path)
    else:
        typer.launch(str(path))


def columns(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Rows as aligned lines."""
    texts = [[str(worded(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress_bar(label: str, *, long_run: bool = True) -> Iterator[Callable[[float], None]]:
    steps, hidden = 10**9, not (long_run and sys.stderr.isatty())
    with typer.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda share: bar.update(round(share * steps))


@dataclass(frozen=True)
class Output:
    """Where a command writes, and how it reports."""

    path: Path | None
    force: bool
    open: bool
    json: bool

    def file(self, *suffixes: str) -> Path | None:
        """The file asked for, which must have one of these endings."""
        if self.path and self.path.suffix.lower() not in suffixes:
            raise CommandFault.UNKNOWN_ENDING.refusal(str(self.path), endings=" or ".join(suffixes))
        return self.path

    def unclaimed(self, *defaults: Path) -> list[Path]:
        """Names that the user did not choose give way to whatever is already there."""
        return list(defaults) if self.force else api.free_names(*defaults)

    def report(self, data: Callable[[], object], lines: Iterable[str], result: Path | None) -> None:
        if self.json:
            show_json(data())
        else:
            for line in lines:
                say(line)
        if self.open and result:
            launch(result.resolve())
