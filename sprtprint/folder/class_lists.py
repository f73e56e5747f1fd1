"""Making a class folder, and changing its list."""

from collections.abc import Sequence
from pathlib import Path

from sprtprint.folder.classes import class_list_in
from sprtprint.folder.names import CLASS_LIST
from sprtprint.folder.reading import bytes_if_any
from sprtprint.folder.saving import free_names, replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.students import Student
from sprtprint.tabular import csv_bytes

_EARLIER_LISTS = "earlier-lists"


def class_list_bytes(students: Sequence[Student], replacing: bytes = b"") -> bytes:
    headings = list(dict.fromkeys(heading for student in students for heading in student.extra))
    rows = ([s.name, *(s.extra.get(heading, "") for heading in headings)] for s in students)
    return csv_bytes([["name", *headings], *rows], replacing)


def save_class_list(folder: Path, students: Sequence[Student]) -> None:
    """Any other list that the class had is kept in a subfolder."""
    path = folder / CLASS_LIST
    with explained(folder), exclusive():
        old = class_list_in(folder) if folder.exists() else None
        data = class_list_bytes(students, bytes_if_any(path))
        if old and old.read_bytes() == data:
            return
        kept = {free_names(folder / _EARLIER_LISTS / old.name)[0]: old.read_bytes()} if old else {}
        replace_all({**kept, path: data})
        if old and old.exists() and not old.samefile(path):
            old.unlink()
