"""Changing cells of a pack's table of answers. A scan leaves alone whatever was typed there."""

from collections.abc import Mapping
from pathlib import Path

from sprtprint.containers.archives import Archive
from sprtprint.files import File
from sprtprint.folder.answers import (
    COPY,
    blank_answers,
    columns_headed,
    label_columns,
    papers_in,
    read_answers_table,
    result_headings,
)
from sprtprint.folder.roster import name_columns, name_in
from sprtprint.messages.scanning import ScanFault
from sprtprint.pack.model import Pack
from sprtprint.scoring.entries import UNREAD
from sprtprint.tabular import Row, csv_bytes
from sprtprint.tabular.sheet import text_of


class AnswersFile:
    """A pack's table of answers, with cells changed in memory."""

    def __init__(self, path: Path, data: bytes | None, pack: Pack, encoding: str | None) -> None:
        self.path, self._pack, self._labels = path, pack, pack.labels
        self._data = blank_answers(pack, []) if data is None else data
        self._table = table = read_answers_table(File(path.name, self._data), encoding)
        # A table that cannot be scored might not be written back whole.
        papers_in(table, pack, path.name)
        self._changes: dict[tuple[int, int], str | float] = {}
        self._columns = {label: at for at, label in label_columns(table, pack).items()}
        self._columns |= columns_headed(table, ("pack", "version", COPY, *result_headings(pack)))
        self._width, self._last = len(table.header), max(table.sheet.rows)
        self._rows: dict[str, int] = {}
        self._free: list[int] = []
        self.names: dict[str, str] = {}
        for row in table.rows:
            self._note(row)

    def _note(self, row: Row) -> None:
        key = self._text(row.number, COPY).casefold()
        if name := name_in(row, name_columns(self._table)):
            self.names[key] = name
        if key in self._rows:
            raise ScanFault.COPY_TWICE.refusal(row.where, copy=key)
        if key:
            self._rows[key] = row.number
        elif {cell.text for cell in row.cells} <= {"", self._pack.id, self._only_version}:
            self._free.append(row.number)

    @property
    def _only_version(self) -> str:
        return self._pack.versions[0].name if len(self._pack.versions) == 1 else ""

    def require_copies(self) -> None:
        if self.names.keys() == {""} and self._pack.forms and not self._pack.forms.masters:
            raise ScanFault.NO_COPY_COLUMN.refusal(str(self.path))

    def fill(self, key: str, cells: Mapping[str, str], filled: dict[str, str]) -> None:
        """`filled` has what scanning wrote in this row before, and is brought up to date."""
        self.require_copies()
        if key not in self._rows:
            self._rows[key] = self._free.pop(0) if self._free else self._new_row()
            self.put(self._rows[key], COPY, key)
            self.put(self._rows[key], "pack", self._pack.id)
        is_empty = not (filled or any(self._text(self._rows[key], each) for each in self._labels))
        if is_empty and any(map(cells.get, self._labels)):
            # The sheet knows its version, which stays behind if two rows' copies are swapped.
            filled["version"] = self._text(self._rows[key], "version")
        for heading in {**filled, **cells}:
            now, new = self._text(self._rows[key], heading), cells.get(heading, "")
            was_ours = now in ("", filled.pop(heading, "")) or (now == UNREAD and heading in cells)
            if was_ours and new:
                filled[heading] = new
            if was_ours and new != now:
                self.put(self._rows[key], heading, new)

    def put(self, row: int, heading: str, text: str) -> None:
        if heading not in self._columns:
            self._columns[heading], self._width = self._width, self._width + 1
            self._changes[self._table.header_row, self._columns[heading]] = heading
        self._changes[row, self._columns[heading]] = text

    def rename(self, row: int, name: str) -> None:
        first, *others = name_columns(self._table)
        self._changes |= {(row, first): name} | {(row, column): "" for column in others}

    def _new_row(self) -> int:
        self._last += 1
        return self._last

    def _text(self, number: int, heading: str) -> str:
        return self._at(number, self._columns[heading]) if heading in self._columns else ""

    def _at(self, number: int, column: int) -> str:
        return str(
            self._changes.get((number, column), text_of(self._table.sheet.get(number, column)))
        )

    def to_bytes(self) -> bytes:
        sheet = self._table.sheet
        if not self._changes:
            return self._data
        if sheet.member and self.path.suffix.lower() == ".xlsx":
            from sprtprint.tabular.patching import patched_workbook

            return patched_workbook(
                Archive(self._data, self.path.name), {sheet.member: self._changes}
            )
        if self.path.suffix.lower() != ".csv":
            raise ScanFault.CANNOT_FILL.refusal(str(self.path))
        width = max(self._width, *map(len, sheet.rows.values()))
        rows = ([self._at(n, at) for at in range(width)] for n in range(1, self._last + 1))
        return csv_bytes(rows, self._data)
