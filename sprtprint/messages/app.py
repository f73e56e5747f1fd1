"""What the app says that is not in its templates."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural


class AppFault(Fault):
    GONE = (
        "It is not there any more.",
        "It may have been moved or renamed. Go back to your classes.",
    )
    CHANGED = "It has changed since this page was shown.", "Reload the page, and try again."
    NO_NAMES = "There are no names.", "Paste them, one on each line, or choose a file."
    CLASS_EXISTS = "There is already a folder called {name}.", "Give the class another name."
    NO_FILE = "No file was chosen.", "Choose one, or drop it on the page."
    NOT_A_BANK = (
        "This kind of file cannot hold questions.",
        "Use a Word, spreadsheet or text file, or an export from Moodle or Canvas.",
    )
    TOO_LARGE = "It is past the limit of {megabytes} MB.", "Send less at a time."
    CANNOT_UNDO = "Its files have changed since, so it cannot be undone.", "Put it right by hand."
    NOT_UNDERSTOOD = "The page sent something that was not expected.", "Reload it, and try again."
    UNEXPECTED = (
        "Something went wrong inside sprtprint ({detail}).",
        "Nothing was left half written. Go back, and try again.",
    )
    LEADS_OUT = (
        "It is a link to a place outside the app’s folder.",
        "Put the thing itself there, or remove the link.",
    )
    OTHER_PICTURE = (
        "Your questions already have a different picture of this name.",
        "Rename this one, here and in your file, and add them again.",
    )
    LAST_QUESTION = "It is the only question.", "Add another first."
    WOULD_LOSE = (
        Plural("This change would lose question {ids}.", "This change would lose questions {ids}."),
        "Nothing is changed. If they go together, take the later ones out first.",
    )
    NOTHING_DUE = "Nobody has anything due.", "Tick more skills."
    CANNOT_SERVE = (
        "Another copy of the app has started, and does not answer.",
        "Close it, and try again.",
    )


class AppNote(Phrase):
    THIS_PAGE = "This page"
    THIS_QUESTION = "This question"
    NAMES = "The names"
    MY_CLASS = "My class"
    SAMPLE_CLASS = "Sample class"
    NEW_QUESTIONS = "My questions"
    WEEK = "Week {number}"
    NOT_USED = "{name} is not used. {cause} {fix}"
    SAVED = "Saved."
    CANCELLED = "Cancelled. Nothing is changed."
    PICTURES_ADDED = Plural("The picture is added.", "{count} pictures are added.")
    DISCARDED = "Those papers are discarded."
    UNDONE = "Undone."
    RULED = "{name}, question {label}: {ruling}."
    RIGHT = "right"
    WRONG = "wrong"
    BLANK = "blank"
    MASTERED = "mastered"
    NOT_YET = "not yet"
    INCOMPLETE = "incomplete"
    KEY_CHANGED = "The key is changed, and everyone is marked again."
    REMOVED = "The question is taken out of your copy."
    COPY_MADE = "Your changes go into a copy. The original file is unchanged."
    CALIBRATED = "{title} calibrated"
    ADDED = Plural(
        "{name} is added, with {count} student.", "{name} is added, with {count} students."
    )
    MAKING = "Making the papers"
    READING = "Reading the sheets"
    CHECKING = "Simulating students"
    CALIBRATING = "Measuring the questions"
    SAMPLING = "Making a sample class"
