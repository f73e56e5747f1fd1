"""Saving: whole or not at all, and over nothing unasked."""

import csv
import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sprtprint.errors import Problem, raise_any, refusal

PACK_FILES = ("student.pdf", "teacher.pdf", "answers.csv", "pack.json")
_RESULTS = re.compile(r"answers|(gradebook|results)(-\d+)?")


def save_files(files: Mapping[Path, bytes], *, force: bool = False) -> None:
    """Write the files. Nothing is replaced until all of them are on the disk."""
    with _explained(next(iter(files))):
        raise_any(problem for path in files for problem in _obstacles(path, force))
        drafts = {path: _beside(path) for path in files}
        try:
            for path, draft in drafts.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                _write(draft, files[path])
            for path, draft in drafts.items():
                draft.replace(path)
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()


def _obstacles(path: Path, force: bool) -> Iterator[Problem]:
    in_pack = path.name in PACK_FILES or path.stem == "answers"
    if path.is_dir():
        yield Problem(str(path), "It is a folder.", "Name a file.")
    elif in_pack and path.with_name("pack.json").exists():
        yield Problem(str(path), "That name belongs to the pack in its folder.", "Choose another.")
    elif path.exists() and not force:
        yield Problem(str(path), "It already exists.", "Choose another name, or use --force.")


def free_names(*paths: Path) -> list[Path]:
    """The paths, or else with the first number that leaves them all free: chart-2.pdf."""
    numbered = ([p.with_stem(f"{p.stem}-{n}") if n > 1 else p for p in paths] for n in count(1))
    return next(names for names in numbered if not any(name.exists() for name in names))


def require_room(folder: Path, *, force: bool = False) -> None:
    """Raise InputError unless a pack may be saved as this folder."""
    fix = "Choose another name with -o"
    with _explained(folder):
        if Path.cwd().is_relative_to(folder.resolve()):
            raise refusal(str(folder), "A pack needs a folder of its own.", f"{fix}.")
        if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
            return
        if not (folder / "pack.json").is_file():
            raise refusal(str(folder), "It already exists and is not a pack.", f"{fix}.")
    if not force:
        cause = "It already holds a pack, which may be the only key to papers handed out."
        raise refusal(str(folder), cause, f"{fix}, or replace it with --force.")


def save_pack(files: Mapping[str, bytes], folder: Path, *, force: bool = False) -> Path | None:
    """Write a pack's files as `folder`.

    With `force` an older pack is replaced and other files stay. If answers may have been typed for
    it, it is kept whole in a subfolder, which is returned.
    """
    require_room(folder, force=force)
    target = folder.resolve()
    draft, old, kept = _beside(target), _beside(target), None
    with _explained(folder):
        try:
            draft.mkdir(parents=True)
            if (target / "pack.json").exists():
                kept = _carry_over(target, draft, files["answers.csv"])
            for name, data in files.items():
                _write(draft / name, data)
            if target.exists():
                target.rename(old)
            draft.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)
    return folder / kept if kept else None


def _carry_over(old: Path, draft: Path, new_answers: bytes) -> str | None:
    """Copy what must outlive the old pack, and return the name of its subfolder if it is kept."""
    shutil.copytree(old, draft, symlinks=True, dirs_exist_ok=True)
    tables = [p for p in old.iterdir() if p.suffix.lower() in (".csv", ".xlsx", ".xls", ".ods")]
    if all(path.name == "answers.csv" and _adds_nothing(path, new_answers) for path in tables):
        for name in PACK_FILES:
            (draft / name).unlink(missing_ok=True)
        return None
    (kept,) = free_names(draft / "earlier")
    kept.mkdir()
    for path in [*draft.iterdir()]:
        if path.name in PACK_FILES or _RESULTS.fullmatch(path.stem):
            path.rename(kept / path.name)
    return kept.name


def _adds_nothing(answers: Path, new_answers: bytes) -> bool:
    """Whether the file is as it was written, with no name or column that the new one lacks."""
    try:
        header, *rows = csv.reader(answers.read_text("utf-8-sig").splitlines())
    except (ValueError, csv.Error):
        return False
    new_rows = list(csv.reader(new_answers.decode("utf-8-sig").splitlines()))
    labels = {at for at, name in enumerate(header) if re.fullmatch(r"(.+ )?\d+", name)}
    known = {cell for row in new_rows[1:] for cell in row}
    return header[:3] == new_rows[0][:3] and all(
        not cell or at in (1, 2) or (at not in labels and cell in known)
        for row in rows
        for at, cell in enumerate(row)
    )


def _beside(path: Path) -> Path:
    return path.with_name(f".sprtprint-{secrets.token_hex(4)}")


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT) or "No space left" in str(error):
            cause, fix = "The disk is full.", "Make room and try again."
        else:
            cause = f"It cannot be written ({error.strerror or error})."
            fix = "Close any program that has it open, or choose another place with -o."
        raise refusal(str(path), cause, f"{fix} What was there is unchanged.") from None
