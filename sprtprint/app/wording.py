"""The library's messages in the app's terms: its controls for fields, and buttons for fixes."""

import logging
from collections.abc import Sequence
from enum import Enum

from sprtprint.errors import ContentError, InputError, Problem
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.messages.banks import BankFault
from sprtprint.messages.booklets import BookletFault
from sprtprint.messages.files import FileFault
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.packs import OptionFault, PackFault, PackNote
from sprtprint.messages.record import NextNote, RecordFault
from sprtprint.messages.rules import RuleFault, Setting
from sprtprint.messages.scanning import ScanFault
from sprtprint.wording import reworded

_CONTROLS = {
    "master": "“Should pass”",
    "nonmaster": "“Should not pass”",
    "false_pass": "“How sure”",
    "false_fail": "“How sure”",
    "check_at": "“Stop lines”",
    "max_questions": "the number of questions",
    "topic": "Skills",
    "columns": "“Name the columns”",
    "oral": "“Words to read aloud”",
}
_PICK = "Pick the version below that reads rightly."
_FIXES: dict[Enum | None, str] = {
    FileFault.OTHER_ENCODING: _PICK,
    FileFault.NOT_TEXT: "Save it from Word or Excel in their usual way, and add it again.",
    BankFault.NO_QUESTIONS_FOUND: "Number the questions, and put each choice on its own line.",
    BookletFault.NO_DIFFICULTIES: (
        "Give each a difficulty, such as easy, medium or hard, under Questions."
    ),
    OptionFault.DOUBTED_KEY: "Click the right answer.",
    OptionFault.NO_QUESTIONS: "Add some, under Questions.",
    PackFault.EDITED: (
        "Put back the file as it was. A wrong key is mended on the page for its papers."
    ),
    RecordFault.NO_CLASS_LIST: "Add the students, under Class list.",
    RuleFault.LEVELS_REVERSED: "Move “Should pass” above “Should not pass”.",
    ScanFault.NO_CODES: "Tick the results instead.",
}
_PHRASES: dict[Enum | None, str] = {
    NextNote.SPENT: NextNote.SPENT.value + " (add some, or allow repeats under More choices)",
    PackNote.OR_SKIP: "{fix}",
    Setting.SHARE: "{option} at {percentage:g}%",
}


def worded(text: object) -> object:
    return reworded(
        text, lambda name: _CONTROLS.get(name, name.replace("_", " ")), _FIXES, _PHRASES
    )


def problems_of(error: Exception) -> Sequence[Problem]:
    """Whatever went wrong, as something to show. Only the log gets a traceback."""
    if isinstance(error, InputError):
        return error.problems
    if isinstance(error, ContentError):
        return [error.at(AppNote.THIS_PAGE())]
    if isinstance(error, OSError):
        return [FolderFault.CANNOT_OPEN.at(str(error.filename or ""), reason=error.strerror)]
    logging.getLogger("sprtprint").error("", exc_info=error)
    return [AppFault.UNEXPECTED.at(AppNote.THIS_PAGE(), detail=type(error).__name__)]
