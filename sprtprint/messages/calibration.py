"""Calibrating a bank."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural


class CalibrationFault(Fault):
    NO_USABLE_QUESTIONS = "It holds no usable questions.", "Inspect it to see why."
    TOO_FEW_ANSWERS = (
        "There are too few answers (students: {students}, questions: {questions}).",
        "Type in at least {fewest} students' answers to 3 questions.",
    )
    OTHER_BANK = "None of its questions is in the bank.", "Name the bank that made it."
    REPEATED_ID = "Two columns are headed {id}.", "Keep one."
    NOT_A_MARK = (
        "“{text}” is not a mark.",
        "Type 1 for right, 0 for wrong, a choice's letter, or nothing for not reached.",
    )


class CalibrationNote(Phrase):
    OTHER_CHOICE = "likely wrong key: abler students chose {picked}, and the bank's key is {key}"
    FEW_RIGHT = "likely wrong key: abler students get it right no more often, and few get it right"
    ALL_RIGHT = "tells nothing: everyone got it right"
    NO_DIFFERENCE = "tells nothing: ability makes no difference"
    KEYS_TO_CHECK = (
        "The new bank marks {names} under “check key”. It will not print until you type confirmed "
        "there, or mend the key and calibrate again."
    )
    QUESTIONS_LOST = (
        "{source}: answers to {names} are left out, as the bank has changed or lost them."
    )
    BANK_NOT_MENDED = (
        "{source}: answers to {names} are left out, as the key was changed when scoring and not "
        "yet in the bank."
    )
    WRONG_VERSIONS = "{source}: left out, as their answers fit another version: {names}."
    UNKNOWN_IDS = "{source}: no question has the id {names}; those columns are left out."
    COPIES = Plural(
        "{source}: {count} paper is a copy of one already counted.",
        "{source}: {count} papers are copies of ones already counted.",
    )
    NO_ANSWERS = "{source} adds no answers."
    NOT_CALIBRATED = "Not calibrated: {where}: {cause} {fix}"
    NOT_LINKED = (
        "Warning: the students in {names} fall into {groups} groups that share too few questions "
        "(under {linking}) to be compared. The estimates assume that the groups are equally able."
    )
    FEW_STUDENTS = (
        "{few} of {all} estimates rest on fewer than {students} students, so they serve as "
        "difficulty labels only. Calibrate again when there are more."
    )
    NO_ESTIMATE = "{missing} questions got no estimate."
    OLD_ESTIMATES = (
        "{missing} questions got no estimate; {old} keep their old ones, which may be on another "
        "scale."
    )
