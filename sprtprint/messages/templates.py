"""A school's own templates."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase

_MEND = "Mend the template, or delete it to use the built-in one."


class TemplateFault(Fault):
    OLD_EDITION = (
        "It was copied from an earlier sprtprint, whose pages could show students their answers.",
        "Copy the templates out to a new folder, and make your changes again there.",
    )
    FAILED = "{detail}.", _MEND
    BAD_XML = "The XML at or just after this line is not valid ({detail}).", _MEND
    BAD_VALUE = "“{text}” is not a value for {name}.", _MEND
    MISPLACED = "<{tag}> is not an element that can stand here.", _MEND
    NO_REFERENCE = '<{tag}> needs ref="{{{{ something|ref }}}}".', _MEND
    NO_SQUARES = "<grid> needs a panel's squares.", _MEND
    NAME_LOST = (
        "Nothing is named “{name}”, by which keys, answers and page numbers are placed.",
        _MEND,
    )
    NOT_A_PAIR = (
        "<beside> does not hold two elements.",
        "Put the content first, and then what stands beside it.",
    )
    NO_PART = "The document has no <part>.", _MEND
    TOO_MANY_CELLS = "The row has more cells than the table has widths.", _MEND


class TemplatePlace(Phrase):
    FILE = "Template {name}"
    LINE = "Template {name}, line {line}"
