"""The library's messages in the command line's terms: flags for fields, and commands for fixes."""

from enum import Enum

from sprtprint.api.options import PageCommands
from sprtprint.errors import Problem
from sprtprint.messages.banks import BankFault
from sprtprint.messages.booklets import BookletFault, BookletNote
from sprtprint.messages.calibration import CalibrationFault
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.fonts import FontFault
from sprtprint.messages.packs import OptionFault, PackFault, PackNote
from sprtprint.messages.record import NextNote, RecordNote
from sprtprint.messages.rules import RuleFault, Setting
from sprtprint.messages.scoring import ScoringFault
from sprtprint.messages.templates import TemplateFault
from sprtprint.wording import Terms, reworded

PAGE_COMMANDS = PageCommands(
    retake="sprtprint test BANK --avoid FOLDER",
    scan="sprtprint scan FOLDER FILE",
    score="sprtprint score FOLDER",
    mend_key="--key {version}7=B",
)

_FLAGS = {"ceiling": "--stop ceiling", "reports": "--full-report"}

_FIXES: dict[Enum | None, str] = {
    BankFault.NO_QUESTIONS_FOUND: (
        "For an example to start from, run: sprtprint new bank.xlsx. "
        "For a list of words to read aloud, add {option}."
    ),
    BookletFault.NO_DIFFICULTIES: (
        "Add a difficulty column with easy, medium or hard (sprtprint inspect BANK -o bank.xlsx "
        "makes a copy to edit), or give an ordinary test first and run sprtprint calibrate on its "
        "answers."
    ),
    BookletFault.ONE_DIFFICULTY: "Label some easier and some harder, or use sprtprint test.",
    BookletFault.UNKNOWN_ORDER: (
        "Mend any that is mistyped, or name them easiest first, as in --levels bronze,silver,gold."
    ),
    BookletFault.SHARES_AS_LABELS: (
        "Use whole numbers with 1 for the easiest, or name them easiest first with --levels."
    ),
    BookletFault.NEEDS_CHOICES: "Add choices, or use --mode rounds.",
    BookletFault.WRONG_MODE: "Use --mode {needed}.",
    BookletFault.CANNOT_FOLD: "Leave out --oral and --single-sided.",
    CalibrationFault.NO_USABLE_QUESTIONS: "See sprtprint inspect.",
    FolderFault.NO_TEMPLATES: "Make it with: sprtprint templates {folder}",
    FolderFault.NO_PACK: "Name a folder that sprtprint test or sprtprint booklet wrote.",
    FolderFault.BEING_READ: "Choose a new name with -o.",
    FolderFault.EXISTS: "Choose another name, or use --force.",
    FolderFault.NEEDS_OWN_FOLDER: "Choose another name with -o.",
    FolderFault.NOT_A_PACK: "Choose another name with -o.",
    FolderFault.HOLDS_A_PACK: "Choose another name with -o, or replace it with --force.",
    FontFault.MISSING: "Remove it, or name a font that has it with --font.",
    OptionFault.NO_QUESTIONS: "Add some; sprtprint new shows how.",
    OptionFault.OTHER_GRADEBOOK: "Name that pack with --avoid too, or give a class list.",
    PackFault.EDITED: (
        "Undo the change. To mend a wrong key, use: sprtprint score PACK --key ID=ANSWER"
    ),
    RuleFault.LEVELS_REVERSED: (
        "Give the higher percentage to --master, as in --master 85 --nonmaster 60."
    ),
    RuleFault.MARK_OUTSIDE_LEVELS: (
        "Leave out --master and --nonmaster, or put one on each side of the pass mark."
    ),
    ScoringFault.TO_JUDGE: (
        'Add --accept "{id}={answer}" or --reject "{id}={answer}", which is remembered. '
        "Or type ✓ or ✗ in its place."
    ),
    ScoringFault.NO_ANSWER_GIVEN: "Write it as {id}=ANSWER.",
    ScoringFault.NOT_A_WRITTEN_ANSWER: "Use --key or --credit.",
    TemplateFault.OLD_EDITION: (
        "Run sprtprint templates NEW-FOLDER, and make your changes again there."
    ),
}
_PHRASES: dict[Enum | None, str] = {
    BookletNote.LEVELS_NOT_REACHED: "No route reaches level {levels}; more --rounds would.",
    NextNote.TRY_A_PILOT: "sprtprint next FOLDER BANK --pilot prints a test that collects them.",
    NextNote.SPENT: NextNote.SPENT.value + " (add some, or give --allow-repeats)",
    NextNote.NEEDS_FIRST: NextNote.NEEDS_FIRST.value + " (add it, or give --assume-rest)",
    RecordNote.MAY_BE_ONE: (
        "Are {name} and {other} one student? They are kept apart until you run sprtprint record "
        'with --same "{name}={other}" or --different "{name}={other}".'
    ),
    RecordNote.RENAMED: RecordNote.RENAMED.value
    + ' If they are not, give --different "{name}={other}".',
    RecordNote.MOVED: (
        "{name} may have come from {former}, with masteries that do not count here: {skills}. To "
        'carry them over, run sprtprint record with --overrule "{name}=SKILL=mastered" for each.'
    ),
    PackNote.OR_SKIP: "{fix} Or leave it out with --skip-unsupported.",
    PackNote.THE_RULE: "The rule's flags",
    Setting.BOTH: "{first} {second}",
    Setting.SHARE: "{option} {percentage:g}",
}


_TERMS = Terms(lambda name: _FLAGS.get(name, "--" + name.replace("_", "-")), _FIXES, _PHRASES)


def worded(text: object) -> object:
    """Any of the library's text, or a value within it, as the command line says it."""
    return reworded(text, terms=_TERMS)


def problem_lines(problem: Problem) -> str:
    return f"{worded(problem.where)}: {worded(problem.cause)}\n  {worded(problem.fix)}"
