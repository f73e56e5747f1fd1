"""Scanned sheets, and what is made of them."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase


class ScanFault(Fault):
    NO_CODES = (
        "Its pages have no corner codes, so they cannot be scanned.",
        "Type the answers or results into answers.csv. Tests and rounds booklets that are made "
        "from now on can be scanned.",
    )


class ScanPlace(Phrase):
    PACK = "Pack {id}"
