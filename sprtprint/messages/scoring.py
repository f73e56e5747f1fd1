"""Typed answers, corrections and results."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural

_OWN_HEADINGS = "Use the headings of the pack's own answers.csv."
_TYPE_VERSION = "Type the version on the student's paper: one of {names}."


class ScoringFault(Fault):
    NO_ANSWERS = "It holds no answers.", "Type one row for each student, and save it."
    TWO_ANSWER_FILES = "{names} both hold answers.", "Delete or rename the one that is out of date."
    OTHER_PACK = (
        "These answers are for pack {theirs}, and this is pack {ours}.",
        "Score them with the pack whose ID is at the foot of the student's pages.",
    )
    REPEATED_LABEL = "Two columns are headed {label}.", _OWN_HEADINGS
    MISSING_LABELS = "There is no column for {labels}.", _OWN_HEADINGS
    UNKNOWN_LABEL = "The pack has no question {label}.", _OWN_HEADINGS
    NO_SUCH_LABEL = "The paper has no question with this label.", "Clear the cell."
    NOT_A_VERSION = "“{text}” is not a version.", _TYPE_VERSION
    NO_VERSION = "It is empty.", _TYPE_VERSION
    NOT_A_FIRST_SECTION = (
        "Nobody was to start in “{text}”.",
        "Type the section printed on the student's sheet: one of {names}.",
    )
    NOT_A_CHOICE = (
        "“{text}” is not one of its choices.",
        "Type a letter from A to {last}, right or wrong, - for skipped, or nothing for not "
        "reached.",
    )
    TO_JUDGE = (
        Plural(
            "“{stem}” has the key “{key}”, and {count} paper has “{answer}”.",
            "“{stem}” has the key “{key}”, and {count} papers have “{answer}”.",
        ),
        "Accept or reject that answer, or type ✓ or ✗ in its place.",
    )
    MARK_OR_ANSWER = (
        "The row is all 1 and 0, but under {labels} that could be what the student wrote.",
        "In those cells, type right or wrong.",
    )
    NOT_A_RESULT = (
        "“{text}” is not a result.",
        "Type mastered, not yet, m, n or incomplete, or the number right, as in 13 of 15.",
    )
    COUNT_DOES_NOT_TELL = (
        "“{text}” does not say which line the student crossed first.",
        "Type mastered or not yet, or the number right at a stop line: after {lines}.",
    )
    COUNT_OF_POINTS = (
        "This test is decided by points, and “{text}” does not give them.",
        "Type mastered or not yet.",
    )
    RESULT_OF_WHICH = (
        "This paper has a result for each skill.",
        "Use the columns that name the skill.",
    )
    NOT_ON_PAPER = "This student's paper has no part on {skill}.", "Clear the cell."
    RESULT_IN_BOOKLET = "A booklet is scored from its answers.", "Clear the cell, and type those."
    NOT_A_BOOKLET = "This pack is not a booklet.", "Leave the option out."
    NO_SUCH_QUESTION = (
        "The pack has no question “{name}”.",
        "Give its id, such as {id}, or its version and its number there, such as {label}.",
    )
    NO_ANSWER_GIVEN = "No answer is given for question {id}.", "Give the answer too."
    NOT_A_WRITTEN_ANSWER = (
        "Question {id} has choices, so there is no written answer to judge.",
        "Mend its key, or credit it to everyone.",
    )
    KEY_IS_NO_CHOICE = (
        "“{answer}” is not one of the choices of question {id}.",
        "Give the choice's text, or its letter from A to {last}.",
    )
    KEY_IS_NO_LETTERS = (
        "Question {id} can have several right choices.",
        "Give all their letters, from A to {last}, as in AC.",
    )
    ONE_FOR_EACH_BLANK = (
        "Question {id} has {count} blanks.",
        "Give an answer for each, with semicolons between them.",
    )
    KEY_IS_AMBIGUOUS = (
        "“{answer}” could mean two of the choices of question {id}.",
        "Give its letter after the word choice, such as: choice {last}",
    )
    NOT_A_CHANGE = "“{text}” is not a change.", "Type key, credit, accept or reject."


class ScoringPlace(Phrase):
    STUDENT_AT = "{where} ({name})"
    COLUMN = "{student}, column {name}"
    COLUMN_HEADED = "{student}, column headed {heading}"
    QUESTION_OF = "Question {id}, first at {student}"
    UNNAMED_COPY = "Copy {copy}"
    UNNAMED = "Row {number}"
    ANSWER_HEADINGS = "name, pack, version and the questions' labels"
    CORRECTION_HEADINGS = "change, question and answer"


class ScoringNote(Phrase):
    KEY_MENDED = "Question {id} is marked with the key “{key}”, and not “{old}” as printed."
    CREDITED = "Question {id} counts as right for everyone who reached it."
    FITS_VERSION = (
        "{name} has no result yet: the answers fit version {fits}, not {version}. Look at the "
        "paper, "
        "then type {fits} as the version, or “{version} confirmed”."
    )
    PART_FITS_VERSION = (
        "{name} has no result yet on {skill}: the answers fit that part’s version {fits}. Look at "
        "the foot of the paper. If its version is not {version}, type the one that is there. If it "
        "is, type “{version} confirmed”, or your own result under “{heading}”."
    )
    TO_SETTLE = Plural(
        "{name} has no result yet: the answer to {labels} is not known, and could change it.",
        "{name} has no result yet: the answers to {labels} are not known, and could change it.",
    )
    NAME_NOT_PRINTED = "The report cannot print the name {name}, and says “{stand_in}”."
    STAND_IN = "Student {number}"


class LevelWord(Phrase):
    BELOW_FIRST = "below level 1"
    NUMBERED = "level {level}"
    LABELLED = "level {level} ({label})"
    OR_BELOW = "level {level} or below"
    RANGE = "levels {low} to {high}"
    LABELLED_RANGE = "levels {low} to {high} ({lowest} to {highest})"
    PERCENTILES = "{low} to {high}"
