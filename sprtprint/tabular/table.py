"""Rows under a header, whose cells can say where they are."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat

from msgspec import Struct

from sprtprint.containers.office import Embedded
from sprtprint.errors import ContentError, Problem
from sprtprint.messages.spreadsheets import SheetPlace
from sprtprint.tabular.sheet import CellValue, Run, Sheet, from_runs, text_of


@lru_cache(maxsize=4096)
def normalise(text: str) -> str:
    """Text without its letter case, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def column_letters(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class _RowPlace:
    __slots__ = ("header", "number", "sheet")

    def __init__(self, sheet: Sheet, number: int, header: tuple[str, ...]) -> None:
        self.sheet = sheet
        self.number = number
        self.header = header

    @property
    def where(self) -> str:
        return SheetPlace.ROW(sheet=self.sheet.where, row=self.number)

    def where_in(self, column: int) -> str:
        heading = self.header[column]
        place = SheetPlace.HEADED_CELL if heading else SheetPlace.CELL
        return place(
            sheet=self.sheet.where, row=self.number, column=column_letters(column), heading=heading
        )


class Cell(Struct, eq=False):
    """`text` is what the spreadsheet shows. Do not trust it if there is a `problem`."""

    _row: _RowPlace
    _column: int
    _value: CellValue
    text: str

    @property
    def where(self) -> str:
        return self._row.where_in(self._column)

    @property
    def problem(self) -> Problem | None:
        fault = None if isinstance(self._value, str) else self._value.fault
        return fault.at(self.where) if fault else None

    @property
    def runs(self) -> tuple[Run, ...]:
        return (Run(self._value),) if isinstance(self._value, str) else self._value.runs

    @property
    def pictures(self) -> tuple[Embedded | ContentError, ...]:
        """What lies on the cell: pictures, or the reason why one cannot be had."""
        return () if isinstance(self._value, str) else self._value.pictures

    @property
    def is_plain(self) -> bool:
        """Whether `text` is all there is to it."""
        return isinstance(self._value, str)

    @property
    def tints(self) -> frozenset[str]:
        return self._row.sheet.tints.get((self._row.number, self._column), frozenset())

    def part(self, start: int, end: int | None = None) -> "Cell":
        """A slice of `text` in its own formats, as a cell in the same place."""
        whole = "".join(run.text for run in self.runs)
        at, runs = len(whole.lstrip()) - len(whole), []
        end = len(self.text) if end is None else end
        for text, styles in self.runs:
            runs.append(Run(text[max(start - at, 0) : max(end - at, 0)], styles))
            at += len(text)
        return self.holding(from_runs(runs))

    def holding(self, value: CellValue) -> "Cell":
        """Another value in the same place. A spoiled cell stays so."""
        return self if self.problem else Cell(self._row, self._column, value, text_of(value))


class Row(_RowPlace):
    """`number` is the one that the spreadsheet shows. There is a cell for each heading."""

    __slots__ = ("cells",)

    def __init__(self, sheet: Sheet, number: int, header: tuple[str, ...]) -> None:
        super().__init__(sheet, number, header)
        # Cells that pointed back at their row would stay in memory until the next collection.
        place, values = _RowPlace(sheet, number, header), sheet.rows[number] + [""] * len(header)
        self.cells = tuple(
            map(Cell, repeat(place), range(len(header)), values, map(text_of, values))
        )

    @property
    def is_plain(self) -> bool:
        """Whether each cell's `text` is all there is to it."""
        return {*map(type, self.sheet.rows[self.number])} <= {str}


@dataclass(frozen=True)
class Table:
    """A header and the rows below it. `sheet` still has everything, the title included."""

    header: tuple[str, ...]
    rows: tuple[Row, ...]
    header_row: int
    sheet: Sheet = field(repr=False)

    @property
    def where(self) -> str:
        return SheetPlace.ROW(sheet=self.sheet.where, row=self.header_row)

    def column(self, *spellings: str) -> int | None:
        """The column headed by the first of these spellings that is present."""
        headings = [normalise(heading) for heading in self.header]
        wanted = (normalise(spelling) for spelling in spellings)
        return next((headings.index(name) for name in wanted if name in headings), None)
