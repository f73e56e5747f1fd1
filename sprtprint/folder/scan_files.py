"""Finding scans in a user's folders, and taking them apart into pages."""

import os
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from sprtprint import limits
from sprtprint.errors import ContentError
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.pictures_of_pages import ScanFileFault
from sprtprint.scan import pdf_pages, picture_files

_SUFFIXES = {".pdf", ".tif", ".tiff", ".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif"}

# Gives a page in grey, on any thread, or raises ContentError.
Unpacker = Callable[[], Image.Image]


@dataclass(frozen=True)
class ScanFile:
    """A file that cannot be read has an `error`, and counts as one page."""

    path: Path
    name: str
    pages: int = 1
    error: ContentError | None = None


def find_scans(paths: Sequence[Path]) -> list[ScanFile]:
    """Each file once, in the order given, and by name within a folder."""
    found: dict[str, ScanFile] = {}
    for path in paths:
        for scan in _named(path):
            found.setdefault(os.path.realpath(scan.path), scan)
    return list(found.values())


def scan_pages(scan: ScanFile) -> Generator[Unpacker, None, None]:
    """Exactly `scan.pages` of them, whatever has become of the file."""
    given, error = 0, scan.error
    if error is None:
        try:
            with _opened(scan.path) as (file, kind):
                if kind == "pdf":
                    pages = pdf_pages.unpackers(file, scan.pages)
                elif kind == "tiff":
                    pages = picture_files.tiff_unpackers(file, scan.pages)
                else:
                    pages = (partial(_single, scan.path) for _ in range(1))
                try:
                    for page in pages:
                        given += 1
                        yield page
                finally:
                    pages.close()
        except ContentError as caught:
            error = caught
    for _ in range(given, scan.pages):
        yield picture_files.refusing(error or ScanFileFault.DAMAGED.error())


def _named(path: Path) -> list[ScanFile]:
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where it may not look.
        return [_counted(path, path.name)]
    return list(_walk(path, path)) or [
        ScanFile(path, str(path), error=ScanFileFault.NO_SCANS.error())
    ]


def _walk(folder: Path, top: Path) -> Iterator[ScanFile]:
    try:
        paths = [
            (path, path.is_dir() and not path.is_symlink())
            for path in sorted(folder.iterdir(), key=_natural)
            if not path.name.startswith((".", "~$", "__MACOSX"))
        ]
    except OSError as error:
        refusal = FolderFault.CANNOT_OPEN.error(reason=error.strerror)
        yield ScanFile(folder, str(folder), error=refusal)
        return
    for path, is_folder in paths:
        if is_folder:
            yield from _walk(path, top)
        elif path.suffix.lower() in _SUFFIXES:
            yield _counted(path, path.relative_to(top).as_posix())


def _natural(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], path.name


def _counted(path: Path, name: str) -> ScanFile:
    try:
        with _opened(path) as (file, kind):
            count = {"pdf": pdf_pages.count, "tiff": picture_files.tiff_count}.get(kind)
            pages = count(file) if count else 1
        if pages > limits.SCAN_PAGES:
            raise ScanFileFault.TOO_MANY_PAGES.error(most=limits.SCAN_PAGES)
    except ContentError as error:
        return ScanFile(path, name, error=error)
    return ScanFile(path, name, pages)


def _single(path: Path) -> Image.Image:
    with _opened(path) as (file, kind):
        return picture_files.unpacked(file, kind)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BinaryIO, str]]:
    """The file, and its kind by its first bytes."""
    try:
        size = path.stat().st_size
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise ScanFileFault.UNKNOWN_KIND.error()
        with path.open("rb") as file:
            kind = picture_files.kind_of(file.read(1024))
            file.seek(0)
            if kind is None:
                known = path.suffix.lower() in _SUFFIXES and not size
                raise (ScanFileFault.DAMAGED if known else ScanFileFault.UNKNOWN_KIND).error()
            most = limits.SCAN_BYTES if kind in ("pdf", "tiff") else limits.FILE_BYTES
            if size > most:
                raise FolderFault.TOO_LARGE.error(megabytes=most // limits.MEGABYTE)
            yield file, kind
    except FileNotFoundError:
        raise FolderFault.NO_SUCH_FILE.error() from None
    except OSError as error:
        raise FolderFault.CANNOT_OPEN.error(reason=error.strerror) from None
