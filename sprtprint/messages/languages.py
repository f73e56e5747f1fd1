"""Languages, and the files that translate into them."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase, Plural


class LanguageFault(Fault):
    UNKNOWN = (
        "There is no translation into “{text}”.",
        "Use one of {codes}, or add a translation of your own.",
    )
    NOT_A_CODE = (
        "It is not named after a language.",
        "Name it by its code, as in it.po or pt_BR.po.",
    )
    DAMAGED = (
        "It cannot be read as a translation.",
        "Open it in Poedit, and save it again as UTF-8.",
    )
    OTHER_GAPS = (
        "The translation of “{text}” has lost or changed a name in braces, or a tag.",
        "Copy them as they are in the English.",
    )


class LanguageNote(Phrase):
    NO_TRANSLATION = Plural(
        "There is no translation into {languages}, so {count} student has the class’s language.",
        "There is no translation into {languages}, so {count} students have the class’s language.",
    )


class Supplied(Phrase):
    """Words that stand among a teacher's own."""

    TRUE = "True"
    FALSE = "False"
