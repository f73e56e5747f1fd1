"""A pack's four files, made and read back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from sprtprint.api.answers import blank_answers
from sprtprint.api.roster import Student
from sprtprint.errors import Problem, refusal
from sprtprint.pack.codec import AnyPack, decode, encode
from sprtprint.pack.model import Pack
from sprtprint.render.class_set import Edition, Papers, Seat


@dataclass(frozen=True)
class MadePack(Generic[AnyPack]):
    """A pack and its files by name, not yet saved.

    `available` counts the bank's usable questions and `skipped` lists the others. `class_size` is 0
    unless student.pdf is a class set.
    """

    pack: AnyPack
    files: dict[str, bytes]
    sheets: int
    available: int
    class_size: int
    skipped: tuple[Problem, ...]
    notes: tuple[str, ...]


def seats_for(pack: Pack, students: Sequence[Student], starts: Sequence[int] = (1,)) -> list[Seat]:
    """Copies in hand-out order, neighbours on different versions; one of each with no class."""
    versions = len(pack.versions)
    return [
        Seat(
            Edition(place % versions, student.font_size or pack.layout.font_size),
            student.name,
            starts[place % len(starts)],
        )
        for place, student in enumerate(students or [Student()] * versions)
    ]


def pack_files(
    pack: Pack, papers: Papers, students: Sequence[Student], seats: Sequence[Seat]
) -> dict[str, bytes]:
    return {
        "student.pdf": papers.student,
        "teacher.pdf": papers.teacher,
        "answers.csv": blank_answers(pack, students, seats),
        "pack.json": encode(pack),
    }


def names_pack(path: Path) -> bool:
    """Whether a path stands for a pack, and not for a table."""
    return path.is_dir() or path.suffix.lower() == ".json"


def pack_folder(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def packs_within(path: Path) -> list[Path]:
    """The pack at this path, or those of a folder that holds one for each topic."""
    if (path / "pack.json").exists():
        return [path]
    return [file.parent for file in sorted(path.glob("*/pack.json"))] or [path]


def load_pack(path: Path) -> Pack:
    """The pack in a folder, or in a pack.json."""
    if path.is_dir() and (inside := packs_within(path)) != [path]:
        raise refusal(
            str(path), f"It holds {len(inside)} pack(s).", f"Name one, such as {inside[0]}."
        )
    file = path / "pack.json" if path.is_dir() else path
    try:
        return decode(file.read_bytes(), str(file))
    except OSError as error:
        fix = "Name a folder that sprtprint test or sprtprint booklet wrote."
        raise refusal(str(file), f"It cannot be read ({error.strerror}).", fix) from None
