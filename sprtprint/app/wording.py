"""The library's messages in the app's terms: its controls for fields, and buttons for fixes."""

import logging
from collections.abc import Sequence
from enum import Enum

from sprtprint.errors import ContentError, InputError, Problem
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.messages.bank_markup import BankPictureFault
from sprtprint.messages.bank_sheets import BankSheetFault, BankSheetNote
from sprtprint.messages.banks import BankFault, BankHeadings
from sprtprint.messages.booklets import BookletFault, BookletNote
from sprtprint.messages.calibration import CalibrationFault, CalibrationNote
from sprtprint.messages.choices import ChoiceFault
from sprtprint.messages.files import FileFault
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.fonts import FontFault
from sprtprint.messages.packs import OptionFault, PackFault, PackNote
from sprtprint.messages.record import NextNote, RecordFault
from sprtprint.messages.rules import RateRemedy, RuleFault, Setting
from sprtprint.messages.scanning import ScanFault
from sprtprint.messages.scoring import ScoringFault
from sprtprint.wording import Terms

CONTROLS = {
    "master": "“Should pass”",
    "nonmaster": "“Should not pass”",
    "false_pass": "“How sure”",
    "false_fail": "“How sure”",
    "check_at": "“Stop lines”",
    "max_questions": "the number of questions",
    "topic": "Skills",
    "columns": "“Name the columns”",
    "oral": "“Read aloud”",
    "title": "Title",
    "versions": "“A different paper for every student”",
    "answer_on_paper": "“A separate answer sheet”",
    "levels": "Difficulty",
    "by": "“Compare students by”",
    "station": "“Students will show their sheets to this computer’s camera”",
    "language": "Language",
    "roster": "Class list",
}
_NAME_THEM = "Say what each column holds, under “Name the columns”."
_WIDEN = "Move “Should pass” and “Should not pass” further apart, or ask less under “How sure”."
_ADD = "That takes {needed} questions, and there are {available}. " + _WIDEN
_LENGTHEN = "That takes {needed} questions. " + _WIDEN
_FIXES: dict[Enum | None, str] = {
    FileFault.OTHER_ENCODING: (
        "If it is the class list, open Class list and pick how it should read. "
        "Otherwise save it again from Excel, as “CSV UTF-8”."
    ),
    FileFault.NOT_TEXT: "Save it from Word or Excel in their usual way, and add it again.",
    BankFault.NO_QUESTIONS_FOUND: "Number the questions, and put each choice on its own line.",
    BookletFault.NO_DIFFICULTIES: (
        "Give each a difficulty, such as easy, medium or hard, under Questions."
    ),
    BankPictureFault.PICTURE_NOT_FOUND: "Drop the picture on this page.",
    BankSheetFault.NO_CHOICE_HEADINGS: _NAME_THEM,
    BookletFault.ONE_DIFFICULTY: "Make some easier and some harder, under Questions.",
    BookletFault.UNKNOWN_ORDER: "Use easy, medium and hard, or numbers from 1, under Questions.",
    BookletFault.SHARES_AS_LABELS: "Use whole numbers, with 1 for the easiest, under Questions.",
    BookletFault.NEEDS_CHOICES: "Pick another way under “How it is given”.",
    CalibrationFault.NO_USABLE_QUESTIONS: "Mend them, under Questions.",
    CalibrationFault.OTHER_BANK: "Pick the questions from which the papers were printed.",
    CalibrationFault.TOO_FEW_ANSWERS: (
        "It takes at least {fewest} students’ answers to these questions. Scan more papers first."
    ),
    ChoiceFault.CYCLE_OF_LETTERS: "Reload this page for another shuffle.",
    RuleFault.BANK_TOO_SMALL: "Add questions, or pick fewer under “Stop lines”.",
    RuleFault.TOO_GUESSABLE: "Give the questions more choices, or raise “Should not pass”.",
    FolderFault.CANNOT_WRITE: (
        "Close it in Excel, or whatever has it open, and try again. What was there is unchanged."
    ),
    FontFault.MISSING: "Take it out, or spell it in other letters.",
    OptionFault.NO_TOPICS: "Give each question a skill, under Questions.",
    RecordFault.CIRCLE: "Under Questions, take one out of “Skills that come before this one”.",
    OptionFault.DOUBTED_KEY: "Click the right answer.",
    OptionFault.NO_QUESTIONS: "Add some, under Questions.",
    PackFault.EDITED: (
        "Put back the file as it was. A wrong key is mended on the page for its papers."
    ),
    RecordFault.NO_CLASS_LIST: "Add the students, under Class list.",
    RuleFault.LEVELS_REVERSED: "Move “Should pass” above “Should not pass”.",
    ScoringFault.TO_JUDGE: "Open those papers from the Record, and say whether it is right.",
    ScanFault.NO_SUCH_PACK: "It was printed somewhere else, or its papers were discarded.",
    ScanFault.TWO_PACKS: "Move all but one of them out of the app’s folder.",
    ScanFault.NO_CODES: "Tick the results instead.",
}
_PHRASES: dict[Enum | None, str] = {
    NextNote.SPENT: NextNote.SPENT.value + " (add some, or allow repeats under More choices)",
    NextNote.UNSCORED: (
        "The papers of {pack} have no results yet, and their questions count as seen. "
        "If nobody will sit them, open them from the Record and discard them."
    ),
    PackNote.OR_SKIP: "{fix}",
    AppNote.THIS_PAGE: "",
    BankHeadings.WITH_ANSWERS: "“question” and “answer”, or name the columns below",
    BankSheetNote.GUESSED: (
        "These columns of {sheet} were known by what is in them: {columns}. "
        "If that is wrong, use “Name the columns” at the foot of its questions."
    ),
    BookletNote.LEVELS_NOT_REACHED: "No student can reach level {levels} in this booklet.",
    CalibrationNote.KEYS_TO_CHECK: (
        "{names} will not print from the new set until you click the right answer there."
    ),
    RateRemedy.ADD: _ADD,
    RateRemedy.ADD_OR_ACCEPT: _ADD,
    RateRemedy.LENGTHEN: _LENGTHEN,
    RateRemedy.LENGTHEN_OR_ACCEPT: _LENGTHEN,
    RateRemedy.WIDEN: _WIDEN,
    RateRemedy.WIDEN_OR_ACCEPT: _WIDEN,
    Setting.SHARE: "{option} at {percentage:g}%",
}


TERMS = Terms(lambda name: CONTROLS.get(name, name.replace("_", " ")), _FIXES, _PHRASES)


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
