"""The names of things in a pack's or a class's folder. Letter case is ignored."""

import re
from collections.abc import Iterable
from pathlib import Path

PACK_JSON, ANSWERS, CORRECTIONS = "pack.json", "answers.csv", "corrections.csv"
GRADEBOOK, RESULTS = "gradebook.csv", "results.pdf"
SCANS, READINGS, REVIEW = "scans", "readings.json", "review.pdf"
RECORD, SAME_STUDENTS, OVERRULES = "record", "same-students.csv", "overrules.csv"
CLASS_LIST, QUESTIONS, MENDED = "class.csv", "Questions", "Mended"
APP_SETTINGS, TEMPLATES = "app.json", "Templates"
NOT_CLASSES = (RECORD, QUESTIONS.casefold(), TEMPLATES.casefold())
SAMPLE_SHEETS = "filled-in-sheets.pdf"
EARLIER_PACK, EARLIER_RESULTS = "earlier", "earlier-results"
PRINTED = ("student.pdf", "teacher.pdf", "marking.pdf")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def is_answers(path: Path) -> bool:
    return path.stem.casefold() == "answers"


def is_packs_own(path: Path) -> bool:
    """Whether a file of this name is what was printed, or what was typed for it."""
    return path.name.casefold() in (PACK_JSON, CORRECTIONS, *PRINTED) or is_answers(path)


def goes_with_pack(path: Path) -> bool:
    """Whether it would mislead beside another pack."""
    results = re.match(rf"(answers|gradebook|results|{EARLIER_RESULTS})\b", path.name.casefold())
    return is_packs_own(path) or bool(results) or path.name.casefold() in (SCANS, REVIEW)


def folder_names(titles: Iterable[str]) -> list[str]:
    """A distinct name for each title that is safe on every system."""
    names: list[str] = []
    for title in titles:
        name = stem = re.sub(r"[^\w]+", "-", title).strip("-")[:60] or "topic"
        while name.casefold() in map(str.casefold, names):
            name = f"{stem}-{len(names) + 1}" if name == stem else f"{name}x"
        names.append(name)
    return names


def bank_name(path: Path) -> str:
    """What to call things that are made from a bank. A library's colon suits no file name."""
    return path.stem.rpartition(":")[2]
