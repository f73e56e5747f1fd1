"""Spreadsheets in which text stays text, with the same bytes for the same input."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from sprtprint.containers.archives import Archive, zip_bytes
from sprtprint.containers.office import EMU_PER_POINT, Embedded
from sprtprint.messages.spreadsheets import SheetFault, SheetPlace
from sprtprint.tabular.delimited import uses_semicolons
from sprtprint.tabular.sheet import Formatted, Run, text_of
from sprtprint.tabular.table import column_letters

if TYPE_CHECKING:
    from openpyxl.cell.rich_text import CellRichText
    from openpyxl.worksheet.worksheet import Worksheet

LONGEST_CELL = 32_767

# A lone dash and a plain number are harmless; Excel would calculate the rest.
_LOOKS_LIKE_FORMULA = re.compile(r"(?!-$|-\d+([.,]\d+)?%?$)'*[-=+@]")
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x00[0-9A-Fa-f]{2}_)")
_NARROWEST, _WIDEST = 9, 60
_TALLEST_ROW = 409
_LINE_HEIGHT = 15


def csv_bytes(rows: Iterable[Sequence[str | int | float]], replacing: bytes = b"") -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. `'` guards what looks like a formula.

    A file that it is `replacing` keeps its semicolons, or its owner's Excel would show one column.
    """
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=";" if uses_semicolons(replacing) else ",")
    writer.writerows([_guarded(value) for value in row] for row in rows)
    return buffer.getvalue().encode("utf-8-sig")


def _guarded(value: str | int | float) -> str | int | float:
    return f"'{value}" if isinstance(value, str) and _LOOKS_LIKE_FORMULA.match(value) else value


def workbook_bytes(
    rows: Iterable[Sequence[str | int | float | Formatted]],
    to_fill: Collection[tuple[int, int]] = (),
) -> bytes:
    """An .xlsx file of one sheet. Its columns are formatted as text, so a typed 1/2 stays 1/2.

    The cells `to_fill`, by row number and column index, are highlighted.
    """
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    wrapped = Alignment(wrap_text=True, vertical="top")
    widths: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        for index, value in enumerate(row):
            shown = text_of(value) if isinstance(value, Formatted) else str(value)
            if len(escaped(shown)) > LONGEST_CELL:
                raise SheetFault.CELL_TOO_LONG.refusal(
                    SheetPlace.CELL(
                        sheet=SheetPlace.NEW_WORKBOOK(), row=number, column=column_letters(index)
                    ),
                    most=LONGEST_CELL,
                )
            widths[index] = max(widths.get(index, _NARROWEST), min(len(shown) + 2, _WIDEST))
            if value != "":
                _write(sheet, number, index, value)
                sheet.cell(number, index + 1).alignment = wrapped
    for number, index in to_fill:
        cell = sheet.cell(number, index + 1)
        cell.fill, cell.number_format = PatternFill("solid", fgColor="FFFFFF00"), "@"
    for index, width in widths.items():
        column = sheet.column_dimensions[column_letters(index)]
        column.width, column.number_format, column.alignment = width, "@", wrapped
        sheet.cell(1, index + 1).font = Font(name="Calibri", size=11, bold=True)
    sheet.freeze_panes = "A2"
    buffer = io.BytesIO()
    workbook.save(buffer)
    archive = Archive(buffer.getvalue(), SheetPlace.NEW_WORKBOOK())
    members = {name: archive.read(name) for name in archive.members}
    properties = "docProps/core.xml"
    members[properties] = re.sub(rb"<dcterms:.*</dcterms:\w+>", b"", members[properties])
    # openpyxl does not protect a run that is only a space, and Excel would drop it.
    page = "xl/worksheets/sheet1.xml"
    members[page] = re.sub(rb"<t>(?=\s)", b'<t xml:space="preserve">', members[page])
    return zip_bytes(members)


def escaped(text: str) -> str:
    """Text with Excel's escapes for the characters that XML cannot hold."""
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _write(sheet: "Worksheet", row: int, column: int, value: str | int | float | Formatted) -> None:
    cell = sheet.cell(row, column + 1)
    if isinstance(value, int | float):
        cell.value = value
        return
    if isinstance(value, str):
        cell.value = escaped(value)
    else:
        styled = any(run.styles for run in value.runs)
        cell.value = _rich_text(value.runs) if styled else escaped(text_of(value))
        _draw(sheet, row, column, value)
    cell.data_type, cell.number_format = "s", "@"


def _rich_text(runs: Iterable[Run]) -> "CellRichText":
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont

    def font(on: frozenset[str]) -> InlineFont:
        return InlineFont(
            rFont="Calibri",
            sz=11,
            b="bold" in on,
            i="italic" in on,
            strike="strike" in on,
            u="single" if "underline" in on else None,
            vertAlign="superscript" if "sup" in on else "subscript" if "sub" in on else None,
        )

    return CellRichText([TextBlock(font(run.styles), escaped(run.text)) for run in runs])


def _draw(sheet: "Worksheet", row: int, column: int, value: Formatted) -> None:
    """Lay the cell's pictures on it, below its text, in a row tall enough to show them."""
    from openpyxl.drawing.image import Image
    from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
    from openpyxl.drawing.xdr import XDRPositiveSize2D

    text = text_of(value)
    top: float = _LINE_HEIGHT * (text.count("\n") + len(text) // _WIDEST + bool(text))
    for picture in value.pictures:
        if isinstance(picture, Embedded):
            image = Image(io.BytesIO(picture.data))
            width, height = picture.width or image.width, picture.height or image.height
            offset = round(min(top, _TALLEST_ROW / 2) * EMU_PER_POINT)
            image.anchor = OneCellAnchor(
                AnchorMarker(col=column, row=row - 1, rowOff=offset),
                XDRPositiveSize2D(round(width * EMU_PER_POINT), round(height * EMU_PER_POINT)),
            )
            sheet.add_image(image)
            top += height + 2
            line = sheet.row_dimensions[row]
            line.height = min(max(line.height or 0, top), _TALLEST_ROW)
