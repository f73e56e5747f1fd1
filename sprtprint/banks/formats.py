"""Recognising a bank's format from what is in the file."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from importlib import import_module

from sprtprint.banks.key_files import read_keys
from sprtprint.banks.sheets.headings import is_header
from sprtprint.banks.sheets.pasted import pasted_text
from sprtprint.banks.sheets.platform_rows import BLACKBOARD_LINE
from sprtprint.banks.sheets.term_lists import is_tabbed_list
from sprtprint.banks.source import Source
from sprtprint.containers.archives import OLD_OFFICE, ZIP
from sprtprint.content import Bank
from sprtprint.errors import InputError
from sprtprint.files import File
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.messages.bank_sheets import BankSheetFault
from sprtprint.messages.banks import BankFault
from sprtprint.tabular.delimited import find_header
from sprtprint.wording import Field

# Each module has a `read(source)`, and loads only when a file needs it.
_READERS = {
    "spreadsheet": "sheets.reading",
    "text": "documents.text",
    "word_list": "documents.word_list",
    "gift": "platforms.gift",
    "moodle": "platforms.moodle",
    "qti": "platforms.qti",
}
_SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_XML = re.compile(r"\s*<(\?xml|!--|quiz\b|questestinterop\b|assessmentItem\b)")
_GIFT = re.compile(
    r"^[ \t]*(?:\$CATEGORY:|::[^:\n]+::)|(?<![\\^_])\{\s*+(?:[=~][^{}]++\}|#[-\d\s=])"
    r"|[\s.?]\{(?:T|F|TRUE|FALSE)[}#]",
    re.MULTILINE,
)
_END_OF_GIFT = re.compile(r"(?:(?<=\})|(?<=\}\.)) *+\n|\n(?=::)")
_LETTERED = re.compile(r"^[ \t]*+\(?[A-Ha-h][.)]\s", re.MULTILINE)
_TYPED_KEY = re.compile(r"^[ \t]*(?:answer[ \t]*:|\*[a-z][.)] )", re.MULTILINE | re.IGNORECASE)


def read_bank(
    file: File,
    *,
    encoding: str | None = None,
    answers_required: bool = True,
    columns: Sequence[str] = (),
    keys: File | None = None,
    language: Language = ENGLISH,
) -> Bank:
    """Read any supported file. A question that cannot be used is listed in `Bank.skipped`.

    `columns` name those of a spreadsheet, and `keys` is a separate key. Where a file has no
    words for a question or its choices, they are in the `language`.
    """
    separate_key = read_keys(keys, encoding) if keys else None
    source = Source(file, encoding, answers_required, columns, separate_key, language)
    with closing(source):
        try:
            _read(source, reader_name(source))
        except InputError as error:
            if error.problems[0].message != "no_header" or not (text := pasted_text(source)):
                raise
            source.text = text
            _read(source, "text")
        return source.bank()


def _read(source: Source, reader: str) -> None:
    if reader == "word":
        _read_word(source)
    else:
        import_module(f"sprtprint.banks.{_READERS[reader]}").read(source)


def _read_word(source: Source) -> None:
    """GIFT may be typed in Word, where the space between paragraphs stands for a blank line."""
    from sprtprint.banks.documents import word

    lines = word.lines_of(source)
    text = word.as_typed(lines) if any("{" in line.text for line in lines) else ""
    if len(_GIFT.findall(text)) > len(_TYPED_KEY.findall(text)) + len(_LETTERED.findall(text)):
        source.text = text if "\n\n" in text.strip() else _END_OF_GIFT.sub("\n\n", text)
        _read(source, "gift")
    else:
        word.read(source, lines)


def read_any_bank(
    file: File, encoding: str | None = None, columns: Sequence[str] = (), keys: File | None = None
) -> Bank:
    """The file's questions with their keys or, if it has none, its words to read aloud."""
    read = partial(read_bank, file, encoding=encoding, columns=columns, keys=keys)
    with suppress(InputError):
        if (bank := read()).questions:
            return bank
    return read(answers_required=bool(keys))


def reader_name(source: Source) -> str:
    """Which of the readers understands the file."""
    name = _format_name(source)
    if source.columns and name != "spreadsheet":
        raise BankSheetFault.COLUMNS_WITHOUT_SHEET.refusal(Field("columns"), file=source.name)
    if name == "spreadsheet" and not (source.answers_required or source.columns):
        from sprtprint.banks.documents.word_list import has_level_columns

        return "word_list" if has_level_columns(source) else name
    return name


def _format_name(source: Source) -> str:
    data, name, suffix = source.data, source.name, source.file.suffix
    if data.startswith(ZIP):
        members = source.archive.members
        if any(re.fullmatch(r"word/document\d*\.xml", member) for member in members):
            return "word"
        return "spreadsheet" if {"xl/workbook.xml", "content.xml"} & members.keys() else "qti"
    if data.startswith((b"%PDF", b"{\\rtf")) or (suffix == ".doc" and data.startswith(OLD_OFFICE)):
        raise BankFault.OTHER_KIND_OF_DOCUMENT.refusal(name)
    if suffix in _SPREADSHEET_SUFFIXES or data.startswith(OLD_OFFICE):
        return "spreadsheet"
    if suffix == ".xml" or _XML.match(data[:200].decode("ascii", "ignore")):
        if source.xml.tag == "quiz":
            return "moodle"
        if source.xml.tag in ("questestinterop", "assessmentItem", "assessmentTest", "manifest"):
            return "qti"
        raise BankFault.OTHER_XML.refusal(name)
    return _text_reader_name(source)


def _text_reader_name(source: Source) -> str:
    text = source.text
    if ".gift" in source.name.lower():
        return "gift"
    opening = text[:50_000]
    if (
        source.columns
        or BLACKBOARD_LINE.match(opening)
        or (source.answers_required and is_tabbed_list(opening))
    ):
        return "spreadsheet"
    if any(find_header(opening, separator, is_header)[1] > 1 for separator in "\t,;"):
        return "spreadsheet"
    return "gift" if len(_GIFT.findall(text)) > len(_TYPED_KEY.findall(text)) else "text"
