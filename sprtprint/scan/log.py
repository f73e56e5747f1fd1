"""Everything that has been read for one pack. It is stored as `scans/readings.json`.

The names of these fields are part of that format.
"""

from typing import Literal

from msgspec import Struct, field

from sprtprint.pack.forms import Form
from sprtprint.scan.readings import RowReading


class ScannedSide(Struct, frozen=True):
    """One reading of one page. `picture` names its crops, after their contents."""

    page: int
    picture: str
    rows: dict[str, RowReading]


class ScannedCopy(Struct, omit_defaults=True):
    """Every reading of one student's pages, or of the class list, oldest first.

    `settled` is what the teacher has made of doubtful rows. At a station the rows are read in
    `stretches`, whose first reading stands, and `warned` has the first row of any with a blank that
    was pointed out. A side from there holds only the rows that counted, or had changed.
    """

    copy: int
    sides: list[ScannedSide] = field(default_factory=list)
    settled: dict[str, str] = field(default_factory=dict)
    stretches: list[list[str]] = field(default_factory=list)
    warned: list[str] = field(default_factory=list)

    def readings_of(self, page: int) -> list[ScannedSide]:
        return [side for side in self.sides if side.page == page]


class ScanLog(Struct):
    """`copies` and `filled` go by what stands in the answers' `copy` column.

    `filled` has each cell as scanning wrote it: one that now holds anything else was typed.
    `reviews` are the review pages printed so far, any of which may come back.
    """

    format: Literal[1] = 1
    copies: dict[str, ScannedCopy] = field(default_factory=dict)
    filled: dict[str, dict[str, str]] = field(default_factory=dict)
    reviews: list[Form] = field(default_factory=list)
