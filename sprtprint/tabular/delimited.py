"""Text files of values between commas, semicolons, tabs or bars."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from sprtprint import limits
from sprtprint.errors import InputError
from sprtprint.messages.containers import LimitFault
from sprtprint.messages.files import FilePlace
from sprtprint.messages.spreadsheets import SheetFault
from sprtprint.tabular.sheet import CellValue, Formatted, Run, Sheet, date_value, error_value

HEADER_SEARCH = 200

# Each separator, and the fault of a row that has too many of it.
_SEPARATORS = {
    ",": SheetFault.UNQUOTED_COMMA,
    ";": SheetFault.UNQUOTED_SEMICOLON,
    "\t": SheetFault.UNQUOTED_TAB,
    "|": SheetFault.UNQUOTED_BAR,
}
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*\n', re.IGNORECASE)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_EXCEL_TRACE = re.compile(
    rf"(?P<date>\d\d?-{_MONTH}|{_MONTH}-\d\d)"
    r"|(?P<error>#(?:NAME\?|N/A|(?:DIV/0|VALUE|REF|NUM|NULL|SPILL)!))"
    r"|'(?P<guarded>'*[-=+@].*)"
    r'|="(?P<quoted>[^"]*)"',
    re.DOTALL,
)


def read_delimited(text: str, name: str, recognise: Callable[[Sequence[str]], bool]) -> Sheet:
    """Split by the separator that gives the widest header that `recognise` accepts."""
    candidates = list(_SEPARATORS)
    if declared := _SEPARATOR_LINE.match(text):
        candidates, text = [declared[1]], text[declared.end() :]
    headers = {each: find_header(text, each, recognise) for each in candidates}
    separator = max(candidates, key=lambda each: headers[each][1])
    start, width = headers[separator]
    if not width:
        separator = _likeliest(text, candidates)
    if text.count(separator) + text.count("\n") > limits.CELLS:
        raise LimitFault.TOO_MANY_SHEET_CELLS.refusal(name, most=limits.CELLS)
    sheet = Sheet(name)
    for number, fields in enumerate(_records(text, separator, name), 1):
        while fields and not fields[-1].strip():
            fields.pop()
        if number > start and 0 < width < len(fields):
            fault = _SEPARATORS[separator].error(count=len(fields), width=width)
            fields[width - 1 :] = [separator.join(fields[width - 1 :])]
            sheet.rows[number] = [Formatted((Run(each),), fault=fault) for each in fields]
        elif fields:
            sheet.rows[number] = [field_value(each) for each in fields]
        sheet.check_rows()
    return sheet


def find_header(
    text: str, separator: str, recognise: Callable[[Sequence[str]], bool]
) -> tuple[int, int]:
    """The header's row number and width, or zeros."""
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, fields in enumerate(islice(records, HEADER_SEARCH), 1):
            if fields and recognise([each.strip() for each in fields]):
                return number, len(fields)
    except csv.Error:
        pass  # An overlong cell: another separator may do better, or reading will report it.
    return 0, 0


def uses_semicolons(data: bytes) -> bool:
    """Whether a file is as Excel saves it where the decimal sign is a comma."""
    text = data.removeprefix(BOM_UTF8).decode("latin1").replace("\r\n", "\n").replace("\r", "\n")
    return not _SEPARATOR_LINE.match(text) and _likeliest(text, _SEPARATORS) == ";"


def _likeliest(text: str, candidates: Iterable[str]) -> str:
    return max(candidates, key=lambda each: _rows_split(text, each))


def _rows_split(text: str, separator: str) -> tuple[int, int]:
    """Without a header, the separator is the one that most rows have, and then the rarer one."""
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        split = sum(len(fields) > 1 for fields in islice(records, HEADER_SEARCH))
    except csv.Error:
        split = 0
    return split, "|,;\t".index(separator) if split else separator == ","


def field_value(text: str) -> CellValue:
    """Undo a guard against formulas, and notice what Excel spoiled before the file was saved."""
    if len(text) < 2 or not (found := _EXCEL_TRACE.fullmatch(text)):
        return text
    if found["date"]:
        return date_value(text)
    return error_value(text) if found["error"] else found["guarded"] or found["quoted"]


def _records(text: str, separator: str, name: str) -> list[list[str]]:
    try:
        return list(_quoted_records(text, separator, name))
    except InputError:
        if separator != "\t":
            raise
        # Many programs write tab-separated text with no quoting, so a quote is just a character.
        return [line.split("\t") for line in text.split("\n")]


def _quoted_records(text: str, separator: str, name: str) -> Iterator[list[str]]:
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for fields in records:
            yield fields
            line = records.line_num + 1
    except csv.Error:
        raise SheetFault.UNCLOSED_QUOTE.refusal(FilePlace.LINE(file=name, line=line)) from None
