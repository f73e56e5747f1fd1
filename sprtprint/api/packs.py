"""A pack as it is planned, and as its files."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from sprtprint.api.pages import laid_out, paint
from sprtprint.errors import Problem
from sprtprint.files import File
from sprtprint.folder.answers import blank_answers
from sprtprint.folder.names import ANSWERS, PACK_JSON
from sprtprint.pack.model import AnyPack, Pack
from sprtprint.pack.stored.codec import decode, encode
from sprtprint.students import Student
from sprtprint.typeset.typesetter import Typesetter


@dataclass(frozen=True)
class PlannedPack(Generic[AnyPack]):
    """A pack with no pages yet.

    `students` has one for each copy of a class set. `available` counts the bank's usable questions,
    and `skipped` lists the others.
    """

    pack: AnyPack
    students: Sequence[Student]
    available: int
    skipped: tuple[Problem, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class MadePack(PlannedPack[AnyPack]):
    """A pack and its files by name, not yet saved. `sheets` is the paper that student.pdf takes."""

    files: dict[str, bytes]
    sheets: int


def made_pack(
    planned: PlannedPack[AnyPack], typesetter: Typesetter | None = None
) -> MadePack[AnyPack]:
    """A planned pack's files, ready for `save_pack`.

    Examples
    --------
    >>> api.made_pack(api.plan_test(api.inspect_bank(Path("mathematics.csv")))).sheets
    4
    """
    laid = laid_out(planned.pack, planned.students, typesetter)
    pack, printouts = replace(planned.pack, forms=laid.forms), laid.printouts
    files = {name: paint(printout) for name, printout in printouts.items()}
    files |= {ANSWERS: blank_answers(pack, planned.students), PACK_JSON: pack_json(pack)}
    sheets = printouts["student.pdf"].sides // pack.layout.sides_per_sheet
    return MadePack(
        pack, planned.students, planned.available, planned.skipped, planned.notes, files, sheets
    )


def pack_json(pack: Pack) -> bytes:
    """The bytes of a pack's pack.json, in the newest format.

    Examples
    --------
    >>> api.pack_json(api.load_pack(Path("monday"))) == Path("monday/pack.json").read_bytes()
    True
    """
    return encode(pack)


def read_pack(file: File) -> Pack:
    """The pack in the bytes of a pack.json of any format so far. An edited one is refused.

    Examples
    --------
    >>> api.read_pack(api.File("pack.json", Path("monday/pack.json").read_bytes())).title
    'Mathematics'
    """
    return decode(file.data, file.name)
