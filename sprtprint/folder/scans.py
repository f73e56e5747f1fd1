"""A pack's `scans` folder: what was read from its sheets, and the crops to show for it."""

import hashlib
import re
import shutil
import threading
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PIL import Image

from sprtprint.errors import ContentError, InputError
from sprtprint.folder.names import PACK_JSON, READINGS, SCANS
from sprtprint.folder.packs import load_pack, pack_folder, packs_below
from sprtprint.folder.reading import read_bytes
from sprtprint.folder.writing import UNFINISHED
from sprtprint.messages.scanning import ScanFault
from sprtprint.pack.forms import TEACHER, Form, PageCode
from sprtprint.pack.model import Pack
from sprtprint.scan.log import ScanLog
from sprtprint.scan.readings import PIXELS_A_POINT, PageReading
from sprtprint.wording import joined

_PICTURE = re.compile(r"[\w-]+\.jpg")
# Both sides of four versions.
_MOST_DRAWN = 8


def log_path(folder: Path) -> Path:
    return folder / SCANS / READINGS


def load_log(folder: Path) -> ScanLog:
    if not (path := log_path(folder)).exists():
        return ScanLog()
    try:
        return msgspec.json.decode(read_bytes(path), type=ScanLog)
    except msgspec.MsgspecError as error:
        raise ScanFault.DAMAGED_READINGS.refusal(str(path), detail=error) from None


def log_bytes(log: ScanLog) -> bytes:
    return msgspec.json.encode(log) + b"\n"


def picture_name(reading: PageReading) -> str:
    digest = hashlib.sha256(reading.crops).hexdigest()[:12]
    return f"copy-{reading.code.copy}-page-{reading.code.page}-{digest}.jpg"


def stored_crops(name: str, *places: Path) -> bytes:
    """The picture of this name in the first folder that has it. A teacher may have deleted it."""
    paths = (place / name for place in places if _PICTURE.fullmatch(name))
    return next((path.read_bytes() for path in paths if path.is_file()), b"")


def keep_crops(names: Iterable[str], source: Path, folder: Path) -> None:
    (folder / SCANS).mkdir(exist_ok=True)
    for name in names:
        if (source / name).exists() and not (target := folder / SCANS / name).exists():
            shutil.copyfile(source / name, draft := target.with_name(name + UNFINISHED))
            draft.replace(target)


def _drawn(pdf: Path, page: int) -> Image.Image | None:
    # PDFium is slow to import, and scoring needs only the log.
    from sprtprint.scan.pdf_pages import drawn

    # A teacher may have deleted it.
    with suppress(OSError, ContentError), pdf.open("rb") as file:
        return drawn(file, page, PIXELS_A_POINT)
    return None


class _Identified(msgspec.Struct):
    id: str


class PackFinder:
    """The packs in a place, by ID. Each is opened when its first page turns up, on any thread."""

    def __init__(self, place: Path) -> None:
        self._place, self._lock = place, threading.Lock()
        self._folders: defaultdict[str, list[Path]] = defaultdict(list)
        self._drawn = lru_cache(_MOST_DRAWN)(_drawn)
        self._opened: dict[str, tuple[Pack, list[Form]]] = {}
        for folder in packs_below(place) if place.is_dir() else []:
            try:
                found = msgspec.json.decode(read_bytes(folder / PACK_JSON), type=_Identified)
            except (InputError, msgspec.MsgspecError):
                continue  # Its sheets are named when they find no pack.
            self._folders[found.id].append(folder)
        if not self._folders or (place / PACK_JSON).exists():
            pack = load_pack(place)
            if not pack.forms:
                raise ScanFault.NO_CODES.refusal(str(place))
            self._folders[pack.id] = [pack_folder(place)]

    def pack(self, name: str) -> tuple[Pack, Path]:
        return self._opened[name][0], self._folders[name][0]

    def form_for(self, code: PageCode) -> Form:
        with self._lock:
            if code.pack not in self._opened:
                self._opened[code.pack] = self._open(code.pack)
        pack, reviews = self._opened[code.pack]
        if form := pack.form_for(code):
            return form
        alike = [f for f in reviews if (TEACHER, f.page, f.check) == code[1:]]
        if len(alike) != 1:
            raise ScanFault.OTHER_PRINTING.error(id=code.pack)
        return alike[0]

    def print_for(self, code: PageCode) -> Image.Image | None:
        """A student's page as it was printed, but for the name. Copies that are alike share one."""
        if code.copy == TEACHER:
            return None
        pack, folder = self.pack(code.pack)
        own = pack.copies[code.copy - 1]
        first = next(each for each in pack.copies if replace(each, number=own.number) == own)
        return self._drawn(folder / "student.pdf", pack.pages_before(first.number) + code.page - 1)

    def _open(self, name: str) -> tuple[Pack, list[Form]]:
        folders = self._folders.get(name, [])
        # A pack that was made again from its seed keeps its earlier self inside it.
        folders[:] = [each for each in folders if not any(up in folders for up in each.parents)]
        if not folders:
            raise ScanFault.NO_SUCH_PACK.error(id=name, place=self._place)
        if len(folders) > 1:
            raise ScanFault.TWO_PACKS.error(id=name, folders=joined(folders))
        try:
            return load_pack(folders[0]), load_log(folders[0]).reviews
        except InputError as error:
            raise ScanFault.UNUSABLE_PACK.error(id=name, problem=error.problems[0]) from None
