"""Reading a user's files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from sprtprint import limits
from sprtprint.errors import InputError
from sprtprint.files import File
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.packs import OptionFault
from sprtprint.resources import LIBRARIES
from sprtprint.wording import Field, joined

LIBRARY = "library:"


def read_file(path: Path) -> File:
    """The file, through which only its own folder and those below can be reached.

    A path such as library:mathematics names one of the bundled libraries.
    """
    if (name := str(path).lower()).startswith(LIBRARY):
        return library_file(name.removeprefix(LIBRARY))
    return File(path.name, read_bytes(path), partial(_neighbour, path.parent))


def library_names() -> list[str]:
    return sorted(folder.name for folder in LIBRARIES.iterdir() if folder.is_dir())


def library_file(name: str) -> File:
    """A library's files, which have the same headings, as one."""
    if name not in library_names():
        names = joined(LIBRARY + each for each in library_names())
        raise OptionFault.NO_SUCH_LIBRARY.refusal(LIBRARY + name, names=names)
    parts = [
        path.read_bytes().partition(b"\n") for path in sorted((LIBRARIES / name).glob("*.csv"))
    ]
    return File(
        f"{LIBRARY}{name}.csv", b"".join([parts[0][0], b"\n", *(rows for *_, rows in parts)])
    )


def bytes_if_any(path: Path) -> bytes:
    return read_bytes(path) if path.exists() else b""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > limits.FILE_BYTES:
                raise FolderFault.TOO_LARGE.refusal(
                    path.name, megabytes=limits.FILE_BYTES // limits.MEGABYTE
                )
            return file.read()
    except FileNotFoundError:
        raise FolderFault.NO_SUCH_FILE.refusal(str(path)) from None
    except OSError as error:
        fault = FolderFault.FOLDER_FOR_FILE if path.is_dir() else FolderFault.CANNOT_OPEN
        raise fault.refusal(str(path), reason=error.strerror) from None


def stamp_of(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does."""
    state = path.stat()
    return state.st_mtime_ns, state.st_ctime_ns, state.st_size, state.st_ino


def links_below(folder: Path) -> Iterator[Path]:
    """Symbolic links in a folder, however deep. None is followed."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_symlink():
                yield Path(entry)
            elif entry.is_dir():
                yield from links_below(Path(entry))


def read_templates(folder: Path) -> dict[str, bytes]:
    """A school's own templates and translations, by file name."""
    if not folder.is_dir():
        raise FolderFault.NO_TEMPLATES.refusal(Field("templates"), folder=folder)
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".xml", ".txt", ".po"))
    return {path.relative_to(folder).as_posix(): read_bytes(path) for path in sorted(found)}


def require_neighbours(source: Path, target: Path, names: list[str]) -> None:
    """A bank that names picture files must be written where it can still find them."""
    for name in names:
        if _neighbour(target.parent, name) != _neighbour(source.parent, name):
            raise FolderFault.PICTURES_LEFT_BEHIND.refusal(
                str(target), name=name, folder=source.parent.resolve()
            )


def _neighbour(folder: Path, name: str) -> bytes | None:
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise FolderFault.OUTSIDE_FOLDER.error(name=name)
        return read_bytes(path) if path.is_file() else None
    except InputError as error:
        raise FolderFault.NEIGHBOUR_UNREADABLE.error(
            name=name, reason=error.problems[0].cause
        ) from None
    except (OSError, ValueError, RuntimeError):
        return None
