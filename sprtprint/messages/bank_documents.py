"""What is particular to banks in Word and text documents."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase

_TO_EQUATION = "Retype it with Insert, Equation, or replace it with a picture."
_STAR_THE_KEY = "Put a * before the right choice's letter, or add one line such as: Answer: B"
_ONE_KEY = "Check the key, and take the other marks off."
_ONLY_LETTERS = "Give only the right choice's letter, such as: Answer: B"


class DocumentFault(Fault):
    OLD_EQUATION = "It has an old-style equation or other object.", _TO_EQUATION
    FOOTNOTE = "It has a footnote.", "Move the note into the question."
    PHONETIC_GUIDE = "It has a phonetic guide.", "Put the reading in brackets."
    FIELD_CODE = "It has an equation or symbol made with a field code.", _TO_EQUATION
    UNKNOWN_EQUATION_PART = (
        "An equation has a part that cannot be printed ({part}).",
        "Retype the equation, or replace it with a picture.",
    )
    KEYS_DISAGREE = "Its keys disagree: {first}, but {second}.", _ONE_KEY
    TWO_COLOURS = "Its choices are marked in more than one colour.", _ONE_KEY
    STYLE_NOT_USUAL = (
        "A choice stands out by its formatting, but too few questions are marked in that way for "
        "it to count as a key.",
        _STAR_THE_KEY,
    )
    SEVERAL_MARKED = (
        "Choices {letters} are all marked, but it does not ask for several right answers.",
        "Mark only one, or add to the question: Select all that apply.",
    )
    ALL_MARKED = (
        "Every choice has the same mark, so the mark shows no key.",
        "Mark only the right choice. For several right answers, add a line such as: Answer: A, B",
    )
    EVERY_CHOICE = (
        "Its answer names every choice, but it does not ask for several right answers.",
        "Give only the right letter, or add to the question: Select all that apply.",
    )
    OTHER_NUMBER_OF_KEYS = "It says “{words}”, but its key has {count}.", "Check the key."
    UNCLEAR_KEY = "The answer “{key}” could mean more than one choice.", _ONLY_LETTERS
    LETTER_AGAINST_TEXT = (
        "The answer “{key}” has the letter of one choice and the words of another.",
        _ONLY_LETTERS,
    )
    LETTER_WITHOUT_CHOICES = (
        "The answer “{key}” seems to name a choice, but no choices were found.",
        "Start each choice on a line of its own, with a), b) and so on. If the letter itself is "
        "the answer, put it in quotation marks.",
    )
    PAIRS_IN_ONE_KEY = (
        "The answer “{key}” is the key to a whole matching.",
        "Put the lettered and the numbered list just above it, and give every term one pair.",
    )
    UNPAIRED_KEYS = (
        "The answers listed do not match the questions at number {numbers}.",
        "Number the questions straight through, and give each one entry in the list.",
    )
    KEY_WITHOUT_QUESTION = (
        "An answer is listed for question {number}, which was not found.",
        "Start that question on a line of its own with its number, or remove the answer.",
    )
    LETTERS_OUT_OF_ORDER = (
        "Its choices are lettered {letters}.",
        "Letter them in order from a, and start each question with its number.",
    )
    PARTS_WITHOUT_KEYS = (
        "Its lettered lines seem to be parts, but the key does not answer each of them.",
        "Answer every part, as in: Answer: a) 6  b) 10. If they are choices, give only the letter.",
    )
    TWO_QUESTIONS = (
        "It seems to be two questions, with the second starting at “{opening}”.",
        "Start each question on a line of its own, and number them straight through.",
    )
    STRAY = (
        "“{opening}” belongs to no question.",
        "Delete it or move it into its question. If several need it, put above it a line such as: "
        "Use this for questions 5–7.",
    )
    IN_ITS_PASSAGE = "It needs what starts at {place}, which cannot print. {cause}", "{fix}"


class DocumentNote(Phrase):
    EMBEDDED_FILE = "Another file is embedded in the document, and was not read."
    HIDDEN_TEXT = "The document has hidden text, which was not read."
    FLOATING_PICTURE = "A floating picture prints after the paragraph to which it is anchored."
    LEFT_OUT = (
        "{place}: “{opening}” is taken for a title or a remark, and is not printed. If a question "
        "needs it, move it into that question."
    )
    FEEDBACK = "Feedback, explanations and rationales are not printed."
    KEY_BY_STYLE = "The key is the choice that stands out by its formatting, which does not print."


class DocumentWording(Phrase):
    AS_DIRECTED = "Choose one."
    SIGN = "a mark is beside {letters}"
    KEY_LINE = "the answer given is {letters}"
    HIGHLIGHT = "the highlight is on {letters}"
    COLOUR = "the colour is on {letters}"
    EMPHASIS = "the emphasis is on {letters}"
