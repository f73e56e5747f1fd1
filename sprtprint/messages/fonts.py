"""Characters that cannot be printed, and fonts that cannot be used."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase


class FontFault(Fault):
    UNUSABLE = "{name} is not a font that can be printed.", "Use a .ttf, .otf or .ttc file."
    CONTROL_CODE = "{named} is a control code.", "Retype the text around it."
    NOT_INSTALLED = (
        "{named} is in none of this computer’s fonts.",
        "Install the font {font}, which is free at fonts.google.com/noto.",
    )
    MISSING = "{named} is in none of the fonts.", "Remove it, or give a font that has it."


class FontWord(Phrase):
    CHARACTER = "The character “{character}” (U+{code:04X})"
    CODE = "The character (U+{code:04X})"
