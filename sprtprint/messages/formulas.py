"""Formulas and tables that cannot be printed as they were written."""

from sprtprint.errors import Fault
from sprtprint.wording import Plural

_RETYPE = "Retype the formula, or insert it as a picture."
_SPLIT = "Split it into shorter ones."


class RichTextFault(Fault):
    TOO_MANY_COLUMNS = "A table has more than {most} columns.", "Split it, or turn it on its side."
    FORMULA_TOO_LARGE = "A formula is too large for the page, and cannot be wrapped to fit.", _SPLIT


class FormulaFault(Fault):
    SOURCE_TOO_LONG = (
        "A formula is {length:,} characters long; the limit is {most:,}.",
        "Split it into shorter formulas.",
    )
    PRINTS_TOO_MUCH = "A formula prints more than {most:,} characters.", _SPLIT
    TOO_DEEP = "The formula is nested more than {most} levels deep.", "Split it into simpler ones."
    NOT_LAID_OUT = (
        "A formula could not be laid out.",
        "Write it more simply, or insert it as a picture.",
    )
    COLOURED = (
        "Part of the formula has the colour “{colour}”, but formulas print in black.",
        "Remove the colour. To pick something out, underline it or make it bold.",
    )
    HIGHLIGHTED = "Part of a formula is highlighted.", "Underline or box it instead."
    RIGHT_TO_LEFT = "A formula is written right to left.", "Insert it as a picture."
    UNKNOWN_STYLE = "The letter style “{style}” is not supported.", "Use bold or italic."
    NOT_IN_STYLE = (
        "The mathematics font has no “{character}” in that letter style.",
        "Leave it plain, or move it out of the formula.",
    )
    NOT_A_LENGTH = "“{length}” is not a length.", "Write a length such as 1cm or 2em."
    SPACE_OUT_OF_RANGE = (
        "A space of {length} is out of range.",
        "Keep it between -1em and {most}em.",
    )
    RIGHT_TO_LEFT_CHARACTER = (
        "“{character}” (U+{code:04X}) is written right to left, which cannot be printed in the "
        "right order.",
        "Use a Latin or Greek letter, or insert the formula as a picture.",
    )
    MISSING_CHARACTER = (
        "The mathematics font cannot print “{character}” (U+{code:04X}).",
        "Move it out of the formula, or use another symbol.",
    )


class MathMLFault(Fault):
    UNREADABLE = "A formula's MathML cannot be read ({detail}).", _RETYPE
    LOOSE_TEXT = "“{text}” stands loose in a formula's <{tag}>.", _RETYPE
    UNKNOWN_ELEMENT = "A formula uses <{tag}>, which cannot be printed.", _RETYPE
    WRONG_PARTS = (
        Plural(
            "A formula's <{tag}> has {count} part where it needs {needed}.",
            "A formula's <{tag}> has {count} parts where it needs {needed}.",
        ),
        _RETYPE,
    )
    ELEMENT_IN_TOKEN = "A formula has <{inner}> inside <{tag}>.", _RETYPE
    ONLY_DESCRIPTION = "A formula holds a description but nothing to print.", _RETYPE
    SCRIPT_MISSING = "A formula's <mmultiscripts> has a part missing.", _RETYPE
    UNKNOWN_MARK = "A formula uses the mark “{mark}”, which cannot be drawn.", _RETYPE
    OUTSIDE_CELLS = "A table in a formula has a label or a part outside its cells.", _RETYPE
    MERGED_CELLS = "A table in a formula has merged cells.", "Unmerge them."
