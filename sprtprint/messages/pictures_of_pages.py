"""Scans and photographs that cannot be read."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase

_WHOLE_PAGE = "Scan or photograph the whole page again, with all four corners in view."
_FLAT = "Smooth the page flat, and scan it again or photograph it from straight above."


class PilePlace(Phrase):
    PAGE = "{file}, page {page}"


class ScanFileFault(Fault):
    UNKNOWN_KIND = "It is not a PDF, TIFF, JPEG, PNG or HEIC file.", "Save the scan as one of them."
    NO_SCANS = (
        "The folder holds no PDF, TIFF, JPEG, PNG or HEIC file.",
        "Name the folder that the scans are in.",
    )
    DAMAGED = "It is damaged, or was not copied to its end.", "Copy or scan it again."
    LOCKED = "It is locked with a password.", "Save or scan it again without one."
    TOO_MANY_PAGES = "It has more than {most:,} pages.", "Split it into smaller files."
    TOO_DETAILED = "The picture is too large to read.", "Scan it again at 200 or 300 dpi."


class PageFault(Fault):
    NO_CODES = (
        "No corner codes can be read on this page.",
        "If it has answers on it, take it again: sharp, close and with all four corners in view.",
    )
    FEW_CODES = "Only {count} of the four corner codes can be read.", _WHOLE_PAGE
    TWO_PAGES = "More than one page is in view.", "Take each page by itself."
    MIRRORED = (
        "The picture is a mirror image.",
        "Turn off mirroring in the camera, and take it again.",
    )
    TOO_SMALL = (
        "The page is too small in the picture.",
        "Scan it at 150 dpi or more, or let it fill the photograph.",
    )
    BLURRED = "The picture is blurred.", "Hold the camera still in good light, and take it again."
    FADED = "The picture is too pale.", "Scan it again darker, or photograph it without glare."
    CUT_OFF = "Some of the answers are outside the picture.", _WHOLE_PAGE
    OUT_OF_PLACE = "The bubbles are hidden, or not where they were printed.", _FLAT
    UNCLEAR = (
        "Too many of the marks on this page are unclear.",
        "Scan it again in grey, or photograph it in even light. Or type its answers.",
    )
