"""Changing a few cells of a workbook and nothing else.

Loading and saving with openpyxl would lose charts, shapes and the stored results of formulas.
"""

import re
from collections import defaultdict
from xml.dom.minidom import Document, Element

from defusedxml.minidom import parseString

from sprtprint.containers.archives import Archive, refusing_damage, zip_bytes
from sprtprint.tabular.table import column_letters
from sprtprint.tabular.writing import escaped
from sprtprint.tabular.xlsx import position

# New values by row number and column index.
Changes = dict[tuple[int, int], str | float]

_CALCULATION_ORDER = "xl/calcChain.xml"


def patched_workbook(archive: Archive, sheets: dict[str, Changes]) -> bytes:
    members = {name: archive.read(name) for name in archive.members}
    for member, changes in sheets.items():
        # minidom keeps namespace prefixes, which Excel depends on and ElementTree renames.
        document = parseString(members[member].decode("utf-8-sig"))
        with refusing_damage(archive.name):
            _patch(document, changes)
        members[member] = document.toxml(encoding="utf-8")
    _forget_calculation_order(members)
    return zip_bytes(members)


def _forget_calculation_order(members: dict[str, bytes]) -> None:
    """Excel rebuilds this list, but calls a file corrupt if it names a formula that is gone."""
    if members.pop(_CALCULATION_ORDER, None):
        for index in ("[Content_Types].xml", "xl/_rels/workbook.xml.rels"):
            members[index] = re.sub(rb"<[^<>]*calcChain\.xml[^<>]*/>", b"", members.get(index, b""))


def _patch(document: Document, changes: Changes) -> None:
    by_row: defaultdict[int, dict[int, str | float]] = defaultdict(dict)
    for (number, column), value in changes.items():
        by_row[number][column] = value
    data, number = document.getElementsByTagNameNS("*", "sheetData")[0], 0
    rows: dict[int, Element] = {}
    for row in document.getElementsByTagNameNS("*", "row"):
        number = int(row.getAttribute("r") or number + 1)
        rows[number] = row
    for number in sorted(by_row.keys() - rows.keys()):
        row = document.createElementNS(
            data.namespaceURI, f"{data.prefix}:row" if data.prefix else "row"
        )
        row.setAttribute("r", str(number))
        data.insertBefore(row, rows.get(min((n for n in rows if n > number), default=0)))
        rows[number] = row
    for number, new in by_row.items():
        _patch_row(document, rows[number], number, new)
    for extent in document.getElementsByTagNameNS("*", "dimension"):
        bottom, right = position(extent.getAttribute("ref").rpartition(":")[2])
        right = max([right, *(column for _, column in changes)])
        extent.setAttribute("ref", f"A1:{column_letters(right)}{max(bottom, *rows)}")


def _patch_row(document: Document, row: Element, number: int, new: dict[int, str | float]) -> None:
    def add(parent: Element, name: str) -> Element:
        child = document.createElement(f"{row.prefix}:{name}" if row.prefix else name)
        parent.appendChild(child)
        return child

    cells: dict[int, Element] = {}
    column = -1
    for cell in row.getElementsByTagNameNS("*", "c"):
        column = position(cell.getAttribute("r"))[1] if cell.hasAttribute("r") else column + 1
        cells[column] = cell
    for column, value in new.items():
        old, cells[column] = cells.get(column), add(row, "c")
        if old is not None:
            row.removeChild(old)
            cells[column].setAttribute("s", old.getAttribute("s") or "0")
        if not isinstance(value, str):
            add(cells[column], "v").appendChild(document.createTextNode(repr(value)))
        elif value:
            cells[column].setAttribute("t", "inlineStr")
            add(add(cells[column], "is"), "t").appendChild(document.createTextNode(escaped(value)))
    for column, cell in sorted(cells.items()):
        cell.setAttribute("r", f"{column_letters(column)}{number}")
        row.appendChild(cell)
    if row.hasAttribute("spans"):
        row.removeAttribute("spans")
