"""Planning a booklet."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural


class BookletFault(Fault):
    NO_DIFFICULTIES = (
        "No question has a difficulty, so there are no levels to move between.",
        "Add a difficulty column with easy, medium or hard, or give an ordinary test first and "
        "calibrate the bank on its answers.",
    )
    NO_DIFFICULTY = "Question {id} has no {column}.", "Give it one."
    ONE_DIFFICULTY = (
        "Every question has the same difficulty, “{label}”.",
        "Label some easier and some harder, or make a mastery test.",
    )
    LABELS_LEFT_OUT = (
        "The bank also has the difficulty “{labels}”.",
        "Name every label, from the easiest to the hardest.",
    )
    UNKNOWN_ORDER = (
        "The order of the difficulties “{labels}” is not known.",
        "Mend any that is mistyped, or list the levels from the easiest.",
    )
    SHARES_AS_LABELS = (
        "The difficulties look like shares, and a high share may mean easy or hard.",
        "Use whole numbers with 1 for the easiest, or list the levels from the easiest.",
    )
    TOO_FEW_LEVELS = (
        Plural(
            "The bank's difficulties make only {count} level.",
            "The bank's difficulties make only {count} levels.",
        ),
        "Ask for fewer levels, or vary the difficulties.",
    )
    TOO_MANY_SECTIONS = (
        "It would take {needed} sections; there are {names} names.",
        "Use fewer rounds, levels or starting levels.",
    )
    NOT_A_LEVEL = "“{text}” is not a level.", "Use one of: {levels}."
    TOO_SHORT_FOR_ROUNDS = (
        "{given} is too few for {rounds} rounds of {size}.",
        "Allow at least {needed}.",
    )
    THIN_FOR_ROUNDS = (
        "From easiest to hardest, its levels have {sizes} questions: too few for {rounds} rounds "
        "of {size}.",
        "Add questions: {more}.",
    )
    THIN_FOR_CEILING = (
        "From easiest to hardest, its levels have {sizes} questions: too few for the ceiling rule.",
        "Add questions: {more}.",
    )
    THIN_FOR_LENGTH = (
        "From easiest to hardest, its levels have {sizes} questions: too few for a test of "
        "{length}.",
        "Add questions: {more} more.",
    )
    NEEDS_CHOICES = (
        "Question {id} is not multiple choice, and in self mode every answer is one choice's code.",
        "Add choices, or give the booklet in rounds.",
    )
    WRONG_MODE = "It has no meaning in {mode} mode.", "Use {needed} mode."
    CANNOT_FOLD = (
        "A folded booklet is printed on both sides, and cannot be cut into cards.",
        "Print it on both sides, and not as cards to read aloud.",
    )
    BOOKLETS_ARE_REUSED = "Booklets are reused.", "Use it with a mastery test."
    LEVEL_IS_GONE = (
        "It has no questions at level “{names}” of pack {pack}, so growth could not be measured.",
        "Add some, or ask for other levels with {levels}.",
    )
    NO_LONGER_CALIBRATED = (
        "The levels of pack {pack} came from measured difficulties, and this bank's are labels.",
        "Use the calibrated bank, or list the labels as the levels.",
    )


class BookletNote(Phrase):
    THE_BANK = "The bank"
    SEVERAL_LABELS = "{easiest} to {hardest}"
    MORE_AT_LEVEL = "{count} more at level {level}"
    MORE_AT_NAMED_LEVEL = "{count} more at level {level} ({name})"
    SURER_ROUNDS = "{rounds} rounds of {size} would place students more surely: add {more}."
    SURER_LENGTH = "A test of {length} would place students more surely: add {more} more questions."
    LEVELS_NOT_REACHED = "No route reaches level {levels}; more rounds would."
    LABEL_NOT_USED = "No question is labelled “{label}”, so the booklet has no such level."
    VERSIONS_IN_PAIRS = "Partners need different versions, so there are {count}."
    SAME_SKILL = "This booklet is on {skill}, as the earlier one was."
    SAME_LEVELS = "It has the levels, mode and length of pack {pack}, so results can be compared."
    SAME_LEVELS_ONLY = (
        "It has the levels of pack {pack}, but another mode or length: compare levels, not totals."
    )
    OTHER_LEVELS = "Its levels are not those of pack {pack}, so the two cannot show growth."
    OTHER_LABELS = "Questions labelled “{labels}” are left out, as the earlier booklet had none."
    CALIBRATED_AGAIN = (
        "The bank's measured difficulties have changed since the earlier booklet, which can hide "
        "growth or feign it. Use the bank as it was then, if you have it."
    )
    MET_AGAIN = (
        "New questions come first, then the least seen. A student whose level has not changed will "
        "meet about {count} that they were asked before."
    )


class BookletFinding(Phrase):
    WRONG_LEVEL = "The scoring table for {section} gives the wrong level for a total of {total}."
    WRONG_COVERAGE = (
        "From {section}, the likely range holds the truth for {found:.0%} of students, and the "
        "table "
        "says {stated:.0%}."
    )
