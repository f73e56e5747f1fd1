"""The question files in a teacher's folder, and the mended copies that stand in for them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sprtprint.errors import Problem, raise_any
from sprtprint.files import File
from sprtprint.folder.names import MENDED, OVERRULES, QUESTIONS, SAME_STUDENTS, TABLE_SUFFIXES
from sprtprint.folder.reading import LIBRARY, library_names
from sprtprint.folder.saving import free_names, replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.app import AppFault

BANK_SUFFIXES = (
    *TABLE_SUFFIXES,
    ".xlsm",
    ".docx",
    ".txt",
    ".md",
    ".gift",
    ".xml",
    ".zip",
    ".imscc",
)
_LEFT_OUT = "left out"
_RESERVED = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")
_ENDED = re.compile(r"(.+)(\.\w{1,8})")


@dataclass(frozen=True)
class ShelvedBank:
    """`key` names it for good. The `original` is never changed: a copy in `mending` is."""

    key: str
    original: Path
    mending: Path

    @property
    def title(self) -> str:
        name = self.original.stem.removeprefix(LIBRARY)
        return name[:1].upper() + re.sub(r"_|(?<=[a-z])-(?=[a-z])", " ", name[1:])

    @property
    def is_library(self) -> bool:
        return self.key.startswith(LIBRARY)

    @property
    def copy(self) -> Path | None:
        """Under the original's name, which a test takes as its title."""
        return next(filter(Path.exists, map(self.named, (".xlsx", ".csv"))), None)

    @property
    def path(self) -> Path:
        return self.copy or self.original

    @property
    def left_out(self) -> list[str]:
        """Why some of the original's questions are not in the copy."""
        path = self.named(f" {_LEFT_OUT}.txt")
        return path.read_text("utf-8").splitlines() if self.copy and path.exists() else []

    @property
    def is_outdated(self) -> bool:
        copy = self.copy
        return bool(
            copy and not self.is_library and self.original.stat().st_mtime > copy.stat().st_mtime
        )

    def named(self, ending: str) -> Path:
        return self.mending / (self.original.stem.removeprefix(LIBRARY) + ending)


def shelf(root: Path, others: Iterable[Path], class_lists: Iterable[Path]) -> list[ShelvedBank]:
    """Those in the root's folder for questions and in these `others`, and then the libraries."""
    no_banks, banks = {path.resolve() for path in class_lists}, []
    for folder in dict.fromkeys([root / QUESTIONS, root, *others]):
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            if (
                path.suffix.lower() in BANK_SUFFIXES
                and not path.name.startswith((".", "~$"))
                and path.name.casefold() not in (OVERRULES, SAME_STUDENTS)
                and path.is_file()
                and path.resolve() not in no_banks
                and path.resolve().is_relative_to(root)
            ):
                mending = folder / MENDED / path.suffix.lower().lstrip(".")
                banks.append(ShelvedBank(path.relative_to(root).as_posix(), path, mending))
    mending = root / QUESTIONS / MENDED / "library"
    return banks + [ShelvedBank(LIBRARY + n, Path(LIBRARY + n), mending) for n in library_names()]


def safe_name(name: str) -> str:
    """A typed or uploaded name as one that is safe on every system, with no folder in it."""
    name = re.sub(r'[\x00-\x1f<>:"|?*]', " ", re.split(r"[/\\]", name)[-1])
    name = re.sub("[\u202a-\u202e\u2066-\u2069]", "", name)  # They could disguise its ending.
    name = " ".join(name.split()).strip(". ")
    stem, suffix = ended.groups() if (ended := _ENDED.fullmatch(name)) else (name, "")
    # Most systems allow 255 bytes, and drafts and copies add to a name.
    stem = stem[:60].encode()[:180].decode(errors="ignore").rstrip(". ")
    return _RESERVED.sub(r"\g<0>_", stem) + suffix


def shelve(root: Path, file: File) -> Path:
    """Keep a file with the questions. The same one twice is kept once."""
    wanted = root / QUESTIONS / (safe_name(file.name) or "questions.txt")
    with explained(wanted), exclusive():
        alike = (
            p for p in wanted.parent.glob(f"*{wanted.suffix}") if p.name.startswith(wanted.stem)
        )
        if same := next((path for path in alike if path.read_bytes() == file.data), None):
            return same
        (path,) = free_names(wanted)
        replace_all({path: file.data})
    return path


def shelve_pictures(root: Path, files: Sequence[File]) -> None:
    """Banks name their pictures, so none can be renamed or replaced."""
    pictures = {root / QUESTIONS / safe_name(file.name): file.data for file in files}
    with explained(root / QUESTIONS), exclusive():
        raise_any(
            AppFault.OTHER_PICTURE.at(path.name)
            for path, data in pictures.items()
            if path.exists() and path.read_bytes() != data
        )
        replace_all(pictures)


def save_mended(bank: ShelvedBank, file: File, unread: Sequence[Problem]) -> None:
    files = {bank.named(file.suffix): file.data}
    if not (old := bank.copy):
        lines = (" ".join(f"{problem.where}: {problem.cause}".split()) for problem in unread)
        files = {bank.named(f" {_LEFT_OUT}.txt"): "\n".join(lines).encode(), **files}
    with explained(bank.mending), exclusive():
        replace_all(files)
        if old and old not in files:
            old.unlink()


def set_aside(bank: ShelvedBank) -> None:
    """Go back to the original. The copy is kept under another name."""
    if copy := bank.copy:
        with explained(copy), exclusive():
            copy.rename(free_names(copy.with_stem(f"{copy.stem} (earlier)"))[0])
