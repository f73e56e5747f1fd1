"""Options that several use cases share."""

import locale
import os
import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec.structs import replace

from sprtprint.assemble.print_run import VERSION_NAMES, PrintRun
from sprtprint.errors import Problem, raise_any
from sprtprint.files import File
from sprtprint.folder.reading import read_file, read_templates
from sprtprint.languages.choosing import Languages, local_code
from sprtprint.languages.language import ENGLISH
from sprtprint.messages.packs import OptionFault
from sprtprint.pack.model import LARGEST_TYPE, MOST_COPIES, SMALLEST_TYPE, Layout, PaperSize
from sprtprint.resources import TEMPLATES
from sprtprint.students import Student
from sprtprint.wording import Field

if TYPE_CHECKING:
    from sprtprint.typeset.typesetter import Typesetter

_LONGEST_TITLE = 120

# Unicode CLDR's territories for US Letter, and the names that Windows gives the largest.
_LETTER_LOCALES = re.compile(
    r"[_-](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|United States|Canada|Mexico|Philippines)\b"
)

_Setting = TypeVar("_Setting")


def local_paper() -> PaperSize:
    """The paper size of the user's locale."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LOCALES.search(name) else "a4"


@dataclass(frozen=True)
class PageCommands:
    """What the teacher's pages tell them to type. Only a face that has commands gives these."""

    retake: str
    scan: str
    score: str
    mend_key: str


@dataclass(frozen=True)
class PrintOptions:
    """The heading and the look of any page.

    Parameters
    ----------
    title
        By default the topic, or the bank's file name.
    paper
        "a4" or "letter". By default the earlier pack's for a retake, and otherwise the locale's.
    font
        A font file for scripts that the built-in fonts lack. It comes before the computer's own.
    templates
        A folder of templates and translations that stand in for the built-in ones.
    commands
        For the command line's own use.
    cache_templates
        Keep compiled templates in the temporary folder, for a program that starts often.
    language
        A code such as "es" or "pt-BR". By default an earlier pack's, and otherwise the locale's.
    """

    title: str | None = None
    paper: PaperSize | None = None
    font: Path | None = None
    templates: Path | None = None
    commands: PageCommands | None = None
    cache_templates: bool = False
    language: str | None = None

    @cached_property
    def _own_files(self) -> dict[str, bytes]:
        return read_templates(self.templates) if self.templates else {}

    @cached_property
    def languages(self) -> Languages:
        return Languages({n: data for n, data in self._own_files.items() if n.endswith(".po")})

    def layout(self, earlier: Layout | None = None) -> Layout:
        """An `earlier` pack's, or else the locale's, with any paper and language asked for."""
        usual = earlier or Layout(local_paper())
        if self.language:
            language = self.languages.asked_for(self.language)
        else:
            language = self.languages.find(usual.language or local_code()) or ENGLISH
        return replace(usual, paper=self.paper or usual.paper, language=language.code)

    def typesetter(self, earlier: Layout | None = None) -> "Typesetter":
        """Reads any font and templates. An `earlier` pack's layout stands in for the locale."""
        # Late, as many commands print nothing.
        from sprtprint.typeset.markup import Templates
        from sprtprint.typeset.text.fonts import Fonts
        from sprtprint.typeset.typesetter import Typesetter

        font: File | None = read_file(self.font) if self.font else None
        own = {name: data for name, data in self._own_files.items() if not name.endswith(".po")}
        layout = self.layout(earlier)
        # Japanese has forms of its own, though there may be no translation into it.
        region = local_code() if layout.language.startswith("en") else layout.language
        return Typesetter(
            layout.paper,
            Fonts(font, region),
            Templates(TEMPLATES, own, cached=self.cache_templates),
            {"commands": self.commands},
            languages=self.languages,
        ).speaking(layout.language)

    def title_for(self, file_name: str, topic: str = "") -> str:
        """The title asked for, or else the topic or the file's name."""
        if len(self.title or "") > _LONGEST_TITLE:
            raise OptionFault.TOO_LONG.refusal(Field("title"), longest=_LONGEST_TITLE)
        if self.title:
            return f"{self.title}: {topic}" if topic else self.title
        name = topic or PurePath(file_name).stem.replace("_", " ").replace("-", " ")
        return name[:1].upper() + name[1:]


@dataclass(frozen=True)
class BankOptions:
    """How to read a bank.

    Parameters
    ----------
    encoding
        Of text files that are not UTF-8.
    topic
        Use only this topic's questions. With several, a test has a part and a verdict for each.
    skip_unsupported
        Leave out questions that cannot be used, where they would otherwise stop the build.
    keys
        A separate key: text, Word or a table. A `File` needs no disk.
    columns
        What a spreadsheet's columns hold, in order ("question", "A", "B", "-", "answer") or by
        their headings ("question=Kysymys", "answer=Vastaus").
    """

    encoding: str | None = None
    topic: str | Sequence[str] | None = None
    skip_unsupported: bool = False
    keys: Path | File | None = None
    columns: tuple[str, ...] = ()

    @property
    def topics(self) -> tuple[str, ...]:
        return (self.topic,) if isinstance(self.topic, str) else tuple(self.topic or ())

    def key_file(self) -> File | None:
        """The separate key, read from the disk if need be."""
        return read_file(self.keys) if isinstance(self.keys, Path) else self.keys


@dataclass(frozen=True)
class PackOptions:
    """Versions, copies and the look of the student's pages.

    Whatever is left as None follows the earlier pack in a retake, and otherwise the usual.

    Parameters
    ----------
    seed
        Repeats an earlier pack. It is fresh unless given.
    versions
        From 1 to 12 or, for a test, "each": a different paper for every student.
    copies
        The size of a class set. With a roster, unnamed spares make up this number.
    roster
        A class list, for a named copy for each student.
    font_size
        From 9 to 24 points; usually 11.
    work_space
        Leave room for working under each question.
    answer_on_paper
        True puts the bubbles beside the questions, and False on a sheet apart. Usually they go
        wherever takes less paper.
    single_sided
        Add no empty sides.
    roster_encoding
        Of a roster, and a retake's earlier answers, that are not UTF-8. Without it, the bank's
        encoding is tried after UTF-8.
    station
        For the app's marking station: the pages say so, and questions with choices come first.
    """

    seed: int | None = None
    versions: int | Literal["each"] | None = None
    copies: int | None = None
    roster: Path | None = None
    font_size: float | None = None
    work_space: bool | None = None
    answer_on_paper: bool | None = None
    single_sided: bool | None = None
    roster_encoding: str | None = None
    station: bool | None = None

    def print_run(
        self,
        title: str,
        skills: tuple[str, ...],
        students: Sequence[Student],
        usual: Layout,
        versions: int | Literal["each"],
        languages: Languages,
    ) -> PrintRun:
        """`usual` and `versions` hold whatever was not asked for."""
        versions = versions if self.versions is None else self.versions
        raise_any(
            range_problems(
                ("versions", None if versions == "each" else versions, 1, len(VERSION_NAMES)),
                ("copies", self.copies, 1, MOST_COPIES),
                ("font_size", self.font_size, SMALLEST_TYPE, LARGEST_TYPE),
            )
        )
        if self.copies and self.copies < len(students):
            raise OptionFault.TOO_FEW_COPIES.refusal(
                Field("copies"), copies=self.copies, students=len(students)
            )
        layout = Layout(
            usual.paper,
            float(self.font_size or usual.font_size),
            _given(self.work_space, usual.work_space),
            _given(self.answer_on_paper, usual.answer_on_paper),
            _given(self.single_sided, usual.single_sided),
            usual.saddle_stitch,
            _given(self.station, usual.station and bool(students)),
            usual.language,
        )
        everyone = [*students, *[Student()] * ((self.copies or 0) - len(students))]
        if layout.station and not everyone:
            raise OptionFault.STATION_FOR_WHOM.refusal(Field("station"), roster=Field("roster"))
        if versions == "each" and not everyone:
            raise OptionFault.EACH_OF_WHOM.refusal(
                Field("versions"), roster=Field("roster"), copies=Field("copies")
            )
        return PrintRun(
            title,
            fresh_seed(self.seed),
            len(everyone) if versions == "each" else versions,
            layout,
            everyone,
            skills,
            date.today(),
            versions == "each",
            {s.language: languages.find(s.language) for s in students if s.language},
        )


def _given(setting: _Setting | None, usual: _Setting) -> _Setting:
    return usual if setting is None else setting


def fresh_seed(seed: int | None) -> int:
    """The seed, or a fresh one for None."""
    raise_any(range_problems(("seed", seed, 0, 2**63 - 1)))
    return secrets.randbits(32) if seed is None else seed


def range_problems(*settings: tuple[str, float | None, float, float]) -> Iterator[Problem]:
    """A problem for each (field, value, least, most) that is out of range."""
    for name, value, least, most in settings:
        if value is not None and not least <= value <= most:
            yield OptionFault.OUT_OF_RANGE.at(Field(name), value=value, least=least, most=most)
