"""Scanned sheets, and what is made of them."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural

_NOTHING_LOST = "Then scan again: nothing has been changed."


class ScanFault(Fault):
    NO_CODES = (
        "The pack does not record any corner codes, so its sheets cannot be scanned.",
        "Type the answers or results into answers.csv. New tests and rounds booklets can be "
        "scanned.",
    )
    NO_SUCH_PACK = (
        "It is a page of pack {id}, which is not in {place}.",
        "Scan it into that pack, or into the class folder that holds it.",
    )
    TWO_PACKS = (
        "Its pack, {id}, is in more than one folder: {folders}.",
        "Scan it into one of them.",
    )
    UNUSABLE_PACK = "Its pack, {id}, cannot be opened.", "{problem}"
    OTHER_PRINTING = (
        "It is from another printing of pack {id}, with its bubbles in other places.",
        "Scan it into the folder that it was printed from.",
    )
    WHOSE_BACK = (
        "Several students can have this same copy, and this page came without its front.",
        "Scan both sides of each sheet in one go, into one file. A set that is printed from a "
        "class "
        "list can be scanned in any order.",
    )
    NO_COPY_COLUMN = (
        "No row says which copy its student had.",
        f"Put back the column headed copy, which counts from 1 in hand-out order. {_NOTHING_LOST}",
    )
    COPY_TWICE = "An earlier row has copy {copy} too.", f"Clear one of them. {_NOTHING_LOST}"
    CANNOT_FILL = (
        "Answers cannot be added to this kind of file.",
        f"Save it as .xlsx or .csv in its place. {_NOTHING_LOST}",
    )
    NOT_FOR_STATION = (
        "Several students can have the same copy, so the station could not tell them apart.",
        "Print a set from the class list.",
    )
    NOT_A_PIN = "It is not four digits or more.", "Type some digits that the class will not guess."
    NOT_TODAYS = "That is not today’s sheet", "Show the sheet for this lesson."
    DAMAGED_READINGS = "It is damaged ({detail}).", "Delete it, and scan the sheets again."


class ScanPlace(Phrase):
    PACK = "Pack {id}"
    PIN = "The PIN"


class ScanNote(Phrase):
    MISSING = "No sheet yet from: {names}."
    UNSCANNED = "Page {page} of {name} is needed, and has not been scanned."
    TO_SETTLE = Plural(
        "{count} answer could change a result, and needs your eye.",
        "{count} answers could change a result, and need your eye.",
    )
    UNNAMED = Plural("{count} sheet has no printed name.", "{count} sheets have no printed name.")
    DISAGREE = "Readings disagree for {name}, at {heading}."
