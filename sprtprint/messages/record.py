"""A class's record, and what its students need next."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural

_NO_ONE = "No one student is called “{name}”."
_NAME_THE_CLASS = "Name the folder that holds a class's list and packs."


class RecordFault(Fault):
    NOT_A_FOLDER = "There is no such folder.", _NAME_THE_CLASS
    EMPTY = "It holds no class list and no pack.", "Put the class list in it, as class.csv."
    NO_CLASS_LIST = "It holds no class list.", "Put one in it, named class.csv or class.xlsx."
    TWO_CLASS_LISTS = (
        "{names} could each be the class list.",
        "Name the right one class.csv or class.xlsx, and no other.",
    )
    IS_A_PACK = "This is one pack's folder.", "Name the class's folder, which holds it."
    CIRCLE = (
        "Its skills need one another in a circle: {circle}.",
        "Take one of them out of the needs column.",
    )
    NO_SUCH_STUDENT = _NO_ONE, "Give the name as the record has it."
    NEARLY_A_STUDENT = _NO_ONE, "Did you mean {near}?"
    IN_SEVERAL_CLASSES = _NO_ONE, _NAME_THE_CLASS
    NAME_WAS_USED = (
        "{name} and {other} cannot be told apart, as one has had the other’s name.",
        "Add an initial to one of them.",
    )
    NO_SUCH_SKILL = "The class has no skill “{skill}”.", "Did you mean {near}?"
    NOT_YES_OR_NO = (
        "“{text}” is neither yes nor no.",
        "Type yes if they are one student, and no if not.",
    )
    NOT_A_STATUS = "“{text}” is not a result.", "Give mastered, not yet or incomplete."
    NOT_A_COUNT = "“{text}” is not a number of tries.", "Type a whole number, or nothing."
    NO_SUCH_COLUMN = "No class list has a column “{column}”.", "Use one of: {columns}."
    NO_SPARES = "Each paper is for one student.", "Leave it out."
    NO_PILOT = (
        "No pilot would help: a points chart needs ten questions that stand alone, and half of "
        "the bank.",
        "Add some, or keep to count charts.",
    )


class RecordNote(Phrase):
    DAMAGED_AT = "{pack} is not counted: {where}"
    MAY_BE_ONE = "Are {name} and {other} one student? They are kept apart until you say."
    NOT_LISTED = "Not on the class list, though they have results in the latest pack: {names}."
    RENAMED = "{name} has the ID or email that {other} had, so they count as one student."
    LENT = "In {pack}, a row names {name} and has the ID or email of {other}. It counts for {name}."
    MOVED = (
        "{name} may have come from {former}, with masteries that do not count here: {skills}. "
        "To carry them over, give each as your own result."
    )
    UNNAMED = Plural(
        "{pack} has {count} paper with no name, which is not counted.",
        "{pack} has {count} papers with no name, which are not counted.",
    )
    ABOUT_CLASSES = "{names}: {note}"
    NO_GROUP = "(none)"
    SAME_HEADINGS = "name, other name and same student"
    OVERRULE_HEADINGS = "name, skill and status"


class NextNote(Phrase):
    ALL_MASTERED = "has mastered every skill that is to be tested"
    PLACED = "is placed"
    NEEDS_FIRST = "needs {needs} before {skill}, and that is not among the skills to test"
    WAITING = "{skill} waits for you to settle an answer, or to scan a missing page"
    WAITING_FOR_VERSION = "{skill} waits for you to check the paper’s version, or to give a result"
    TOO_FEW = "{skill} has too few questions for a test"
    SPENT = "has seen too many of the questions on {skill} for a fresh retake"
    UNKNOWN_NEEDS = (
        "The bank has no questions on {needs}, which {skill} needs, so that is passed over."
    )
    UNSCORED = (
        "{pack} has no results yet, and its questions count as seen. If nobody will sit it, move "
        "it out of the class's folder."
    )
    SHORT = (
        "{skill} has few fresh questions left for some. Their test, of {count}, is shorter and "
        "less sure."
    )
    DISTANCE = (
        "A points chart needs {needed} questions with {students} students each, and {ready} have "
        "them. About {answers:,} more answers, on the best-answered questions, would get there."
    )
    TRY_A_PILOT = "A pilot test would collect them."
    READY = "Enough questions have {students} students each: calibrate the bank now."
    PILOT = "{title} (pilot)"
    PILOT_ENOUGH = "If nearly everybody answers, this pilot is enough. Then calibrate the bank."
    PILOT_SHORT = (
        "This pilot is not enough: {count} of those questions will still be up to {lacking} "
        "students short."
    )
