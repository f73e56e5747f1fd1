"""A pack's table of answers: the blank one that it starts with, and the typed one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sprtprint.api.roster import Student, name_columns, name_in, names_students
from sprtprint.errors import Problem, raise_any, refusal
from sprtprint.pack.model import MasteryPack, Pack
from sprtprint.render.class_set import Seat
from sprtprint.scoring.responses import Paper
from sprtprint.tabular import Table, csv_bytes, normalise, read_table

_BLANK_ROWS = 32


def labels_of(pack: Pack) -> list[str]:
    return [printed.label for printed in pack.versions[0].questions]


def blank_answers(pack: Pack, students: Sequence[Student], seats: Sequence[Seat]) -> bytes:
    labels = labels_of(pack)
    taken = {_label_key(name) for name in ("name", "pack", "version", *labels)}
    extras = list(students[0].extra) if students else []
    clashes = {name for name in extras if _label_key(name) in taken or _label_key(name).isdigit()}
    headings = [f"roster {name}" if name in clashes else name for name in extras]
    empty = [""] * len(labels)
    rows = [
        [s.name, pack.id, pack.versions[seat.edition.version].name, *empty]
        + [s.extra.get(name, "") for name in extras]
        for s, seat in zip(students, seats, strict=False)
    ]
    only_version = pack.versions[0].name if len(pack.versions) == 1 else ""
    rows = rows or [["", pack.id, only_version, *empty]] * _BLANK_ROWS
    return csv_bytes([["name", "pack", "version", *labels, *headings], *rows])


def answers_in(folder: Path, pack: Pack, encoding: str | None = None) -> list[Paper]:
    """The answers typed into a pack's folder, as answers.csv or as a workbook of that name."""
    files = [folder / f"answers.{kind}" for kind in ("csv", "xlsx", "xls", "ods")]
    read = {path: read_answers(path, pack, encoding) for path in files if path.exists()}
    typed = {path: papers for path, papers in read.items() if has_answers(papers)}
    if len(typed) > 1:
        cause = f"{' and '.join(path.name for path in typed)} both hold answers."
        raise refusal(str(folder), cause, "Name the one to use.")
    return next(iter(typed.values()), [])


def has_answers(papers: Sequence[Paper]) -> bool:
    return any(any(paper.answers.values()) for paper in papers)


def read_answers(path: Path, pack: Pack, encoding: str | None = None) -> list[Paper]:
    """A paper for each row that has a name or an answer."""
    table = read_table(path, _is_header, "name, pack, version and the questions' labels", encoding)
    labels = {_label_key(label): label for label in labels_of(pack)}
    asked = {
        at: labels[key] for at, h in enumerate(table.header) if (key := _label_key(h)) in labels
    }
    names, pack_column, version = (
        name_columns(table),
        table.column("pack", "pack id"),
        table.column("version"),
    )
    own = {*names, pack_column, version}
    extras = {at: name for at, name in enumerate(table.header) if name and at not in {*own, *asked}}
    papers, problems = [], []
    for row in table.rows:
        cells = row.cells
        answers = {label: cells[at].text for at, label in asked.items()}
        problems += [fault for at in (*names, *asked) if (fault := cells[at].problem)]
        paper = Paper(
            name_in(row, names) or f"Row {row.number}",
            "" if version is None else cells[version].text,
            answers,
            "" if pack_column is None else cells[pack_column].text,
            row.where,
            {name: cells[at].text for at, name in extras.items()},
        )
        if name_in(row, names) or any(answers.values()) or paper.pack.upper() not in ("", pack.id):
            papers.append(paper)
    if (others := {paper.pack.upper() for paper in papers}).isdisjoint({"", pack.id}) and others:
        cause = f"These answers are for pack {', '.join(sorted(others))}; this is pack {pack.id}."
        raise refusal(str(path), cause, "Score them with the pack whose ID is on the papers.")
    raise_any([*_header_problems(table, pack, list(asked.values()), extras), *problems])
    return papers


def _is_header(cells: Sequence[str]) -> bool:
    return names_students(cells) and sum(map(bool, cells)) > 1


def _label_key(heading: str) -> str:
    return re.sub(r"^(?:q|question)(?=\d+$)", "", normalise(heading))


def _header_problems(
    table: Table, pack: Pack, found: list[str], extras: dict[int, str]
) -> Iterator[Problem]:
    fix = "Use the headings of the pack's own answers.csv."
    for label in sorted({label for label in found if found.count(label) > 1}):
        yield Problem(table.where, f"Two columns are headed {label}.", fix)
    labels = labels_of(pack)
    # A test's last columns can go if nobody reached them; a hole would be scored as wrong answers.
    wanted = labels[: max(len(set(found)), 1)] if isinstance(pack, MasteryPack) else labels
    if missing := [label for label in wanted if label not in found]:
        yield Problem(table.where, f"There is no column for {', '.join(missing[:8])}.", fix)
    for at, heading in extras.items():
        if _label_key(heading).isdigit() and any(row.cells[at].text for row in table.rows):
            yield Problem(table.where, f"The pack has no question {heading}.", fix)
