"""What the print page's controls are set to. A class keeps its last ones in `printing.json`."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

import msgspec
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest

from sprtprint import api
from sprtprint.folder.saving import replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.pack.model import PaperSize

_FILE = "printing.json"
_USUAL_MASTER, _USUAL_NONMASTER = 85, 60


class PrintChoices(msgspec.Struct, frozen=True):
    """`rate` and `length` are 0 for the usual. With a `length`, there is only one decision."""

    kind: Literal["next", "test", "booklet", "chart"] = "test"
    bank: str = ""
    skills: tuple[str, ...] = ()
    master: int = _USUAL_MASTER
    nonmaster: int = _USUAL_NONMASTER
    rate: int = 0
    length: int = 0
    per_paper: int = 2
    placement: bool = False
    repeats: bool = False
    mode: Literal["rounds", "one-to-one", "aloud", "self"] = "rounds"
    title: str = ""
    paper: PaperSize | None = None
    font_size: int = 11
    work_space: bool = False
    answer_sheet: bool = False
    single_sided: bool = False
    own_papers: bool = False
    station: bool = False
    seed: int = 0

    @property
    def is_aloud(self) -> bool:
        return self.kind == "booklet" and self.mode == "aloud"

    @property
    def rule(self) -> "api.RuleRequest":
        """Controls that were not moved leave a skill the standard that it had."""
        moved = (self.master, self.nonmaster) != (_USUAL_MASTER, _USUAL_NONMASTER)
        rate = self.rate / 100 or None
        return api.RuleRequest(
            master=self.master / 100 if moved else None,
            nonmaster=self.nonmaster / 100 if moved else None,
            false_pass=rate,
            false_fail=rate,
            check_at=(self.length,) if self.length else (),
        )

    @property
    def options(self) -> "api.PackOptions":
        return api.PackOptions(
            seed=self.seed,
            versions="each" if self.own_papers and self.kind == "test" else None,
            font_size=self.font_size,
            work_space=self.work_space,
            answer_on_paper=False if self.answer_sheet and self.kind != "booklet" else None,
            single_sided=self.single_sided,
            station=self.station and (self.kind != "booklet" or self.mode == "rounds"),
        )

    def printing(self, usual: "api.PrintOptions") -> "api.PrintOptions":
        return replace(usual, title=self.title.strip() or None, paper=self.paper)


def choices_sent(form: MultiDict[str, str]) -> PrintChoices:
    values: dict[str, object] = {name: text for name, text in form.items() if text}
    try:
        return msgspec.convert(
            values | {"skills": form.getlist("skills")}, PrintChoices, strict=False
        )
    except msgspec.ValidationError:
        raise BadRequest from None


def choices_in(folder: Path) -> PrintChoices | None:
    try:
        return msgspec.json.decode((folder / _FILE).read_bytes(), type=PrintChoices)
    except (OSError, msgspec.MsgspecError):
        return None  # They are only a convenience.


def save_choices(folder: Path, choices: PrintChoices) -> None:
    with explained(folder), exclusive():
        replace_all({folder / _FILE: msgspec.json.format(msgspec.json.encode(choices))})
