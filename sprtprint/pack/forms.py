"""Pages that can be scanned: where their bubbles are, and the codes in their corners.

Lengths are points, and y runs down from the top left.
"""

import hashlib
import re
from typing import NamedTuple

import msgspec
from msgspec import Struct

from sprtprint.students import name_key

# Left, top, right and bottom.
Area = tuple[float, float, float, float]

NAME = "name"
# The copy to which the teacher's own pages belong.
TEACHER = 0

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# Sixteen letters and digits are all that a version-1 QR code holds at level Q.
_CODE = re.compile(r"([A-Z]{5})([0-9]{4})([0-9]{3})([0-9A-Z]{3})([0-3])")


class FormRow(Struct, frozen=True):
    """A place to answer: a bubble at each of `xs` and `ys`, `lines` to write on, or both.

    `area` is what a teacher must see to judge it. In a `lettered` row each bubble has its choice
    printed inside. A line is given as the room above it, with the printed rule along its bottom.
    """

    label: str
    area: Area
    choices: tuple[str, ...] = ()
    xs: tuple[float, ...] = ()
    ys: tuple[float, ...] = ()
    radius: float = 0.0
    lettered: bool = True
    lines: tuple[Area, ...] = ()


class Form(Struct, frozen=True):
    """One side with corner codes. `page` counts from 1 within its copy."""

    page: int
    size: tuple[float, float]
    rows: tuple[FormRow, ...]

    @property
    def check(self) -> str:
        """Goes in the codes, so that a page is never read by the places of another printing."""
        digest = hashlib.sha256(msgspec.json.encode(self)).digest()
        return "".join(_DIGITS[byte % len(_DIGITS)] for byte in digest[:3])


class EditionForms(Struct, frozen=True):
    """The forms of a version in one size of type and language, whose copies take `sides` pages.

    `sections` has the name and the page of each section of a booklet.
    """

    version: str
    font_size: float
    sides: int
    forms: tuple[Form, ...]
    sections: tuple[tuple[str, str], ...] = ()
    language: str = ""


class PackForms(Struct, frozen=True):
    """`masters` are printed many times over, so that several students have the same copy.

    `listed` has the `name_mark` of whoever the class list gives each copy to.
    """

    editions: tuple[EditionForms, ...]
    class_list: tuple[Form, ...] = ()
    masters: bool = False
    listed: tuple[str, ...] = ()


class PageCode(NamedTuple):
    """What the four codes on a page all say. It names no student."""

    pack: str
    copy: int
    page: int
    check: str

    def texts(self) -> list[str]:
        """For the top left, top right, bottom left and bottom right."""
        return [f"{self.pack}{self.copy:04}{self.page:03}{self.check}{at}" for at in range(4)]


def parse_code(text: str) -> tuple[PageCode, int] | None:
    """The page and the corner, or None for somebody else's code."""
    if not (found := _CODE.fullmatch(text)):
        return None
    pack, copy, page, check, corner = found.groups()
    return PageCode(pack, int(copy), int(page), check), int(corner)


def round_label(number: int, row: int | None = None) -> str:
    """A row of a rounds sheet serves whichever section is taken. With no `row`, that section."""
    return f"round {number}" if row is None else f"round {number}, {row}"


def list_label(copy: int, part: int = 0) -> str:
    """A row of the class list: for a copy or, past the last, for whoever is written in it."""
    return f"list {copy}, {part}" if part else f"list {copy}"


def name_mark(name: str) -> str:
    """Enough to find a name again among a class's, and too little to tell what it is."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:3] if name else ""
