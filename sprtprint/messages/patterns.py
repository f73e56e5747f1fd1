"""Patterns, their variables and their expressions."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural

_REWRITE = "Mend it where it was made, or write it as a pattern in a spreadsheet."


class PatternFault(Fault):
    NOT_AN_EXPRESSION = (
        "“{text}” cannot be worked out.",
        "Use numbers, variables, + - * / ^, brackets and functions, as in 2*a + sqrt(b).",
    )
    NO_TIMES_SIGN = "“{text}” has no * where it multiplies.", "Write 2*a and a*(b + 1)."
    UNKNOWN_NAME = (
        "“{text}” uses {name}, which has no value there.",
        "Give it one first among the variables, as in {name} = 1..10. Put a word in quotes.",
    )
    UNKNOWN_FUNCTION = "“{text}” uses {name}, which is not a function.", "Use one of {known}."
    WRONG_VALUES = (
        "“{text}” cannot be worked out from the values that it is given.",
        "Check how many each function takes, and that no word stands where a number must.",
    )
    TOO_LONG = "An expression is longer than {most} characters.", "Work it out in steps."
    TOO_LARGE = "“{text}” comes to a number of more than {digits} digits.", "Use smaller numbers."
    TOO_MANY_PARTS = "It has more than {most} variables or expressions.", "Make it simpler."
    NOT_A_RULE = (
        "“{text}” is neither a variable nor a condition.",
        "Write a = 1..10, b = one of 2, 5, c = a*b or a > b, with semicolons between them.",
    )
    DEFINED_TWICE = "{name} is given its values twice.", "Rename one."
    UNEVEN_ROWS = (
        "“{text}” does not give a value for each of its {count} variables.",
        "Write it as name, she = one of (Ana, she), (Bo, he).",
    )
    UNKNOWN_FORMAT = (
        "“{text}” is not a way to print a number.",
        "Use money, 2 dp, 3 sf, decimal, fraction, mixed or grouped.",
    )
    NOT_CLOSED = "A [[ has no ]] after it.", "Close it."
    NOTHING_TO_FILL = (
        "It has variables, but nothing in double square brackets.",
        "Write [[a]] where a value goes, or clear the variables.",
    )
    NO_VARIABLES = (
        "It has “{text}”, but no variables.",
        "Give it variables, as in a = 1..10, or put the brackets in `backticks` to print them.",
    )
    NOT_ALONE = (
        "Only a question's own words, choices and answer can vary, and it must stand by itself.",
        "Move what varies into the question, and give it choices of its own.",
    )
    TOO_FEW_TO_SHOW = "It is to show {count} choices, and cannot.", "Give from 2 to {most}."
    FOREIGN_FUNCTION = "Its formula uses {name}, which patterns lack.", _REWRITE
    NO_FORMULA = "It has no formula for the right answer.", _REWRITE
    NO_RANGES = "The file gives no values for its variables.", _REWRITE
    OTHER_ANSWER = "Its formula, as read here, does not give the stored answer {answer}.", _REWRITE
    NEVER_MET = "No values meet “{text}”.", "Widen the ranges, or loosen the condition."
    NEVER_DEFINED = (
        "“{text}” never has a value: it divides by zero, or the like.",
        "Check the expression and the ranges.",
    )
    NEVER_EXACT = (
        "“{text}” never comes to an exact number.",
        "Say how to round it, as in [[{text}: 2 dp]].",
    )
    ALWAYS_ALIKE = "Two of its choices are always equal, such as {text}.", "Change one of them."
    ALWAYS_ZERO = "“{text}” always makes a term of 0.", "Leave the term out."


class PatternNote(Phrase):
    RUNS_OUT = Plural(
        "Pattern {id} can make only {count} question, so others stand in. Widen its ranges.",
        "Pattern {id} can make only {count} questions, so others stand in. Widen its ranges.",
    )
    NO_FRESH = Plural(
        "Pattern {id} has only {count} fresh question left of {all}. Widen its ranges.",
        "Pattern {id} has only {count} fresh questions left of {all}. Widen its ranges.",
    )
    UNTRIED = (
        "An AI model wrote the library, and nobody has tried it on students. Read a paper before "
        "you give it."
    )
    SIZE_TELLS = (
        "In pattern {id}, the right choice nearly always has the same rank by size. Give it wrong "
        "choices both above and below, and add “show 4 choices” to its variables."
    )
