"""CSV files and workbooks as cells that know their place, for banks, rosters and answers."""

from sprtprint.tabular.numbers import parse_number
from sprtprint.tabular.reading import read_table, read_tables
from sprtprint.tabular.table import Cell, Row, Table, normalise
from sprtprint.tabular.writing import csv_bytes, workbook_bytes

__all__ = [
    "Cell",
    "Row",
    "Table",
    "csv_bytes",
    "normalise",
    "parse_number",
    "read_table",
    "read_tables",
    "workbook_bytes",
]
