"""A class folder: a class list and packs, in any ordinary folder."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from sprtprint.errors import InputError, Problem
from sprtprint.folder.answers import has_answers
from sprtprint.folder.names import (
    NOT_CLASSES,
    OVERRULES,
    PACK_JSON,
    PRINTED,
    SAME_STUDENTS,
    TABLE_SUFFIXES,
    is_packs_own,
)
from sprtprint.folder.packs import answers_file_in, corrections_in, load_pack, packs_below
from sprtprint.folder.reading import read_file, stamp_of
from sprtprint.folder.roster import names_students
from sprtprint.messages.record import RecordFault, RecordNote
from sprtprint.messages.tables import TableHeadings
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.summary import class_results
from sprtprint.tabular import read_table
from sprtprint.wording import joined

_CLASS_LIST = re.compile(r"class|class[ _-]?list|roster|students|pupils|names", re.IGNORECASE)
_NOT_IN_A_CLASS_LIST = ("question", "answer", "pack", "decision")


@dataclass(frozen=True)
class SavedPack:
    folder: Path
    results: ClassResults


# Results by folder, with the state of the files that they came from, for a program that stays open.
ScoredPacks = dict[Path, tuple[object, ClassResults]]


def class_folders(place: Path) -> list[Path]:
    """The place itself or, if it has no class list, those of its folders that have."""
    if not place.is_dir():
        raise RecordFault.NOT_A_FOLDER.refusal(str(place))
    if (place / PACK_JSON).exists():
        raise RecordFault.IS_A_PACK.refusal(str(place))
    has_packs = any(place.glob(f"*/{PACK_JSON}"))
    if any(map(_is_named_list, _tables(place))) or (has_packs and _class_lists(place)):
        return [place]
    inside = [
        each
        for each in sorted(place.iterdir(), key=natural_order)
        if each.is_dir()
        and each.name.casefold() not in NOT_CLASSES
        and not (each / PACK_JSON).exists()
    ]
    classes = [each for each in inside if _class_lists(each)]
    return [each for each in inside if each in classes or packs_below(each)] if classes else [place]


def class_list_in(folder: Path) -> Path | None:
    if len(found := _class_lists(folder)) > 1:
        raise RecordFault.TWO_CLASS_LISTS.refusal(str(folder), names=joined(p.name for p in found))
    return next(iter(found), None)


def _tables(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in (*TABLE_SUFFIXES, ".txt")
        and not path.name.startswith((".", "~$"))
        and path.name.casefold() not in (OVERRULES, SAME_STUDENTS)
        and path.is_file()
    ]


def _is_named_list(path: Path) -> bool:
    return bool(_CLASS_LIST.fullmatch(path.stem))


def _class_lists(folder: Path) -> list[Path]:
    tables = _tables(folder)
    return list(filter(_is_named_list, tables)) or list(filter(_lists_students, tables))


def _lists_students(path: Path) -> bool:
    # Any bytes are Latin-1, which is near enough to read a heading by.
    for encoding in ("utf-8", "latin1"):
        with suppress(InputError):
            table = read_table(read_file(path), names_students, TableHeadings.ROSTER(), encoding)
            return table.column(*_NOT_IN_A_CLASS_LIST) is None
    return False


def natural_order(path: Path) -> list[list[str | int]]:
    """Week 2 before week 10, and a replaced pack before the one that holds it."""
    return [
        [int(word) if at % 2 else word for at, word in enumerate(re.split(r"([0-9]{1,30})", part))]
        for part in (*map(str.casefold, path.parts), "\U0010ffff")
    ]


def saved_packs(
    folder: Path, encoding: str | None, scored: ScoredPacks, replacing: Path | None = None
) -> tuple[list[SavedPack], list[Problem], list[Problem]]:
    """Every pack, scored and oldest first; those that are damaged; and those with bad answers.

    One that was never given does not count once it is replaced, or about to be.
    """
    found, damaged, unscorable = [], list[Problem](), list[Problem]()
    packs = sorted(packs_below(folder), key=natural_order)
    for each in packs:
        try:
            results = scored_pack(each, encoding, scored)
        except InputError as error:
            first = error.problems[0]
            where = RecordNote.DAMAGED_AT(pack=each.relative_to(folder), where=first.where)
            (damaged if first.where.endswith(PACK_JSON) else unscorable).append(
                replace(first, where=where)
            )
            continue
        is_replaced = each.parent in packs or (replacing and each.resolve() == replacing.resolve())
        if has_answers(results.papers) or not is_replaced:
            found.append(SavedPack(each, results))
    return (
        sorted(found, key=lambda each: each.results.pack.printed_on or date.min),
        damaged,
        unscorable,
    )


def scored_pack(folder: Path, encoding: str | None, scored: ScoredPacks) -> ClassResults:
    files = (path for path in sorted(folder.iterdir()) if is_packs_own(path))
    state = [(path.name, stamp_of(path)) for path in files if path.name.casefold() not in PRINTED]
    if (known := scored.get(folder)) and known[0] == state:
        return known[1]
    pack = load_pack(folder)
    results = class_results(
        pack, answers_file_in(folder, pack, encoding)[1], corrections_in(folder)
    )
    scored[folder] = state, results
    return results
