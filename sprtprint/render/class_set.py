"""Who gets which copy, and the two PDFs that result."""

from collections.abc import Sequence
from dataclasses import dataclass

from sprtprint.pack.model import Pack, Version
from sprtprint.render.pages import Page
from sprtprint.render.pdf import Copy


@dataclass(frozen=True)
class Edition:
    """A version at one size of type. Each is laid out once, however many copies there are."""

    version: int
    font_size: float


@dataclass(frozen=True)
class Seat:
    """One copy to hand out. `start` is the booklet's starting level."""

    edition: Edition
    name: str = ""
    start: int = 1


@dataclass(frozen=True)
class Papers:
    """A pack's PDFs. `sheets` is the paper that student.pdf takes."""

    student: bytes
    teacher: bytes
    sheets: int


def editions_of(pack: Pack, seats: Sequence[Seat]) -> list[Edition]:
    """The editions in use: every version in the usual type, then any in large print."""
    usual = [Edition(index, pack.layout.font_size) for index in range(len(pack.versions))]
    return list(dict.fromkeys([*usual, *(seat.edition for seat in seats)]))


def seat_copy(
    pages: Sequence[Page], seat: Seat, place: int, version: Version, start: str = ""
) -> Copy:
    bookmark = seat.name or f"{place + 1} ({version.name})"
    return Copy(pages, {"student": seat.name, "start": start}, bookmark)


def sheets_for(copies: Sequence[Copy], sides_per_sheet: int) -> int:
    return sum(len(copy.pages) for copy in copies) // sides_per_sheet
