"""What can be wrong with a command itself."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase


class CommandFault(Fault):
    NOT_A_VERSION_COUNT = "“{text}” is not a number of versions.", "Give a number, or each."
    NOT_UNDERSTOOD = "{detail}", "See --help."
    REPEATED = (
        "It is given {count} times, and takes one value.",
        "Give it once, or run the command once for each.",
    )
    NOT_A_PERCENTAGE = "“{text}” is not a percentage.", "Write it as 85, 85% or 0.85."
    NOT_AN_OVERRULE = (
        "“{text}” is not a name, a skill and a result.",
        'Write it as "Ana Diaz=Area=mastered".',
    )
    NOT_TWO_NAMES = "“{text}” is not two names.", 'Write it as "Jon Park=John Park".'
    NOTHING_SAVED = "None of its {count} decisions was saved.", "Mend it, and give them all again."
    NOT_A_LIST = "“{text}” is not a list.", "Write it as 10,20."
    UNKNOWN_ENDING = "Its kind is not known.", "End it in {endings}."
    UNUSABLE_FILE = "It cannot be used ({reason}).", "Check the name and try again."
    RULE_WITHOUT_BANK = "The papers fix their own rules.", "Name a bank too."


class CommandPlace(Phrase):
    COMMAND = "The command"
    SOME_FILE = "A file"
