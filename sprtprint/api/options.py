"""Options that several use cases share."""

import locale
import os
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sprtprint.assemble.setup import VERSION_NAMES, Setup
from sprtprint.errors import ContentError, Problem, raise_any
from sprtprint.pack.model import Layout, PaperSize
from sprtprint.render.fonts import Fonts
from sprtprint.render.markup import Templates
from sprtprint.render.press import Press

SMALLEST_TYPE, LARGEST_TYPE = 9, 24
MOST_COPIES = 5000
_LONGEST_TITLE = 120

# Unicode CLDR's territories for US Letter, and the names that Windows gives the largest.
_LETTER_LOCALES = re.compile(
    r"[_-](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|United States|Canada|Mexico|Philippines)\b"
)


def local_paper() -> PaperSize:
    """The paper size of the user's locale."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LOCALES.search(name) else "a4"


@dataclass(frozen=True)
class PrintOptions:
    """`font` is a TrueType file for characters that the built-in fonts lack."""

    title: str | None = None
    paper: PaperSize | None = None
    font: Path | None = None
    templates: Path | None = None

    def press(self, paper: PaperSize | None = None) -> Press:
        """`paper` stands in for the locale's if none was asked for."""
        fonts = Fonts(self.font)
        raise_any(text_problems(self.title or "", "--title", fonts, _LONGEST_TITLE))
        return Press(self.paper or paper or local_paper(), fonts, Templates(self.templates))

    def title_for(self, bank: Path, press: Press, topic: str | None = None) -> str:
        """The title asked for, or else the topic or the bank's file name."""
        if self.title:
            return f"{self.title}: {topic}" if topic else self.title
        name = topic or bank.stem.replace("_", " ").replace("-", " ")
        raise_any(text_problems(name, f"The title “{name}” (see --title)", press.fonts))
        return name[:1].upper() + name[1:]


@dataclass(frozen=True)
class BankOptions:
    encoding: str | None = None
    topic: str | None = None
    skip_unsupported: bool = False


@dataclass(frozen=True)
class PackOptions:
    """Versions, copies and the look of the student's pages. The seed is fresh unless given."""

    seed: int | None = None
    versions: int | None = None
    copies: int | None = None
    roster: Path | None = None
    font_size: float = 11
    work_space: bool = False
    answer_on_paper: bool = False
    single_sided: bool = False

    def setup(self, title: str, press: Press, versions: int, saddle_stitch: bool = False) -> Setup:
        """`versions` is the number to print if none was asked for."""
        raise_any(
            range_problems(
                ("--versions", self.versions, 1, len(VERSION_NAMES)),
                ("--copies", self.copies, 1, MOST_COPIES),
                ("--font-size", self.font_size, SMALLEST_TYPE, LARGEST_TYPE),
            )
        )
        layout = Layout(
            press.paper,
            float(self.font_size),
            self.work_space,
            self.answer_on_paper,
            self.single_sided,
            saddle_stitch,
        )
        return Setup(title, fresh_seed(self.seed), self.versions or versions, layout)


def fresh_seed(seed: int | None) -> int:
    """The seed, or a fresh one for None."""
    raise_any(range_problems(("--seed", seed, 0, 2**63 - 1)))
    return secrets.randbits(32) if seed is None else seed


def range_problems(*settings: tuple[str, float | None, float, float]) -> Iterator[Problem]:
    """A problem for each (flag, value, least, most) that is out of range."""
    for flag, value, least, most in settings:
        if value is not None and not least <= value <= most:
            yield Problem(flag, f"{value} is out of range.", f"Give {least:,} to {most:,}.")


def text_problems(text: str, where: str, fonts: Fonts, longest: int = 200) -> Iterator[Problem]:
    """Why a title or a name cannot be printed."""
    if len(text) > longest:
        yield Problem(where, f"It is longer than {longest} characters.", "Shorten it.")
    try:
        fonts.check(text)
    except ContentError as error:
        yield error.at(where)
