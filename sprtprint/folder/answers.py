"""A pack's table of answers: the blank one that it starts with, and the typed one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sprtprint.errors import Problem, raise_any
from sprtprint.files import File
from sprtprint.folder.roster import name_columns, name_in, names_students
from sprtprint.folder.roster_exports import is_no_name
from sprtprint.labels import topic_key
from sprtprint.messages.scoring import ScoringFault, ScoringPlace
from sprtprint.pack.model import BookletPack, MasteryPack, Pack, SkillsPack
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.stated import RESULT, reads_as_result, result_heading
from sprtprint.students import Student
from sprtprint.tabular import Table, csv_bytes, normalise, read_table
from sprtprint.wording import joined

_BLANK_ROWS = 32
_FIRST_SECTION = "first section"
COPY = "copy"


def blank_answers(pack: Pack, students: Sequence[Student]) -> bytes:
    """A row for each student, or some unnamed ones."""
    own = "name", "pack", "version", _FIRST_SECTION, COPY, RESULT
    taken = {_label_key(name) for name in (*own, *result_headings(pack), *pack.labels)}
    headings = {
        name: f"roster {name}" if _label_key(name) in taken or _label_key(name).isdigit() else name
        for name in (students[0].extra if students else ())
    }
    rows = [
        {"name": student.name, "pack": pack.id, "version": copy.version, COPY: str(copy.number)}
        | {headings[name]: text for name, text in student.extra.items()}
        for student, copy in zip(students, pack.copies, strict=False)
    ]
    header = ["name", "pack", "version", *pack.labels, *headings.values()]
    if isinstance(pack, BookletPack) and len(pack.starts) > 1:
        # The same answers can fit two starts, and each start has its own scoring table.
        header.append(_FIRST_SECTION)
        for row, copy in zip(rows, pack.copies, strict=True):
            row[_FIRST_SECTION] = pack.first_section(copy.start or 1).name
    header += result_headings(pack) + [COPY] * bool(pack.forms)
    only_version = pack.versions[0].name if len(pack.versions) == 1 else ""
    rows = rows or [{"pack": pack.id, "version": only_version}] * _BLANK_ROWS
    return csv_bytes([header, *([row.get(name, "") for name in header] for row in rows)])


def result_headings(pack: Pack) -> list[str]:
    tests = () if isinstance(pack, BookletPack) else pack.tests
    return list(dict.fromkeys(result_heading(pack, test.skill) for test in tests))


def has_answers(papers: Sequence[Paper]) -> bool:
    return any(p.result or any(p.results.values()) or any(p.answers.values()) for p in papers)


def read_answers(file: File, pack: Pack, encoding: str | None = None) -> list[Paper]:
    """A `Paper` for each row of a table of answers that has a name or an answer.

    Parameters
    ----------
    file
        A table laid out as the pack's own answers.csv.
    pack
        The pack whose labels head its columns.
    encoding
        Of a text file that is not UTF-8.

    Examples
    --------
    >>> typed = api.File("answers.csv", b"name,version,1,2\\nAna,W,B,-")
    >>> api.read_answers(typed, api.load_pack(Path("monday")))[0].answers
    {'1': 'B', '2': '-'}
    """
    return papers_in(read_answers_table(file, encoding), pack, file.name)


def read_answers_table(file: File, encoding: str | None) -> Table:
    return read_table(file, _is_header, ScoringPlace.ANSWER_HEADINGS(), encoding)


def label_columns(table: Table, pack: Pack) -> dict[int, str]:
    labels = {_label_key(label): label for label in pack.labels}
    return {
        at: labels[key] for at, h in enumerate(table.header) if (key := _label_key(h)) in labels
    }


def papers_in(table: Table, pack: Pack, name: str) -> list[Paper]:
    asked, names = label_columns(table, pack), name_columns(table)
    own = [
        table.column("pack", "pack id"),
        table.column("version"),
        table.column(_FIRST_SECTION),
        result := _result_column(table, pack, asked),
        table.column(COPY) if pack.forms else None,
    ]
    skills = pack.skills if isinstance(pack, SkillsPack) else ()
    skill_under = {result_heading(pack, skill): skill for skill in skills}
    by_skill = {skill_under[h]: at for h, at in columns_headed(table, skill_under).items()}
    read = [at for at in (*names, *asked, result, *by_skill.values()) if at is not None]
    taken = {*own, *read}
    extras = {at: h for at, h in enumerate(table.header) if h and at not in taken}
    papers, problems = [], []
    for row in table.rows:
        cells = row.cells
        answers = {label: cells[at].text for at, label in asked.items()}
        if not row.is_plain:
            problems += [fault for at in read if (fault := cells[at].problem)]
        pack_id, version, first_section, stated, copy = (
            "" if at is None else cells[at].text for at in own
        )
        unnamed = ScoringPlace.UNNAMED_COPY if copy else ScoringPlace.UNNAMED
        paper = Paper(
            name_in(row, names) or unnamed(number=row.number, copy=copy),
            version,
            answers,
            pack_id,
            row.where,
            {heading: cells[at].text for at, heading in extras.items()},
            first_section,
            stated,
            copy.casefold(),
            {skill: cells[at].text for skill, at in by_skill.items()},
            row.number,
        )
        if is_no_name(paper.name) and not (paper.pack or paper.version):
            continue
        if name_in(row, names) or has_answers([paper]) or paper.pack.upper() not in ("", pack.id):
            papers.append(paper)
    if (others := {paper.pack.upper() for paper in papers}).isdisjoint({"", pack.id}) and others:
        raise ScoringFault.OTHER_PACK.refusal(name, theirs=joined(sorted(others)), ours=pack.id)
    raise_any([*_header_problems(table, pack, Counter(asked.values()), extras), *problems])
    return papers


def columns_headed(table: Table, headings: Iterable[str]) -> dict[str, int]:
    """Skills can differ by a sign alone, which looser matching would drop."""
    keys = [topic_key(each) for each in table.header]
    return {each: keys.index(key) for each in headings if (key := topic_key(each)) in keys}


def _result_column(table: Table, pack: Pack, asked: dict[int, str]) -> int | None:
    """Format 1 had no such column of its own, so one there may have come from the roster."""
    if (column := table.column(RESULT)) is None or pack.printed_on:
        return column
    ours = all(
        reads_as_result(row.cells[column].text) and not any(row.cells[at].text for at in asked)
        for row in table.rows
        if row.cells[column].text
    )
    return column if ours or not asked else None


def _is_header(cells: Sequence[str]) -> bool:
    return sum(map(bool, cells)) > 1 and names_students(cells)


def _label_key(heading: str) -> str:
    return re.sub(r"^(?:q|question)(?=\d+$)", "", normalise(heading))


def _header_problems(
    table: Table, pack: Pack, found: Counter[str], extras: dict[int, str]
) -> Iterator[Problem]:
    for label in sorted(label for label, times in found.items() if times > 1):
        yield ScoringFault.REPEATED_LABEL.at(table.where, label=label)
    has_results = any(normalise(heading).startswith(RESULT) for heading in table.header)
    labels = pack.labels if found or not has_results else []
    # A test's last columns can go if nobody reached them; a hole would be scored as wrong answers.
    wanted = labels[: max(len(found), 1)] if isinstance(pack, MasteryPack) else labels
    if missing := [label for label in wanted if label not in found]:
        yield ScoringFault.MISSING_LABELS.at(table.where, labels=joined(missing[:8]))
    for at, heading in extras.items():
        if _label_key(heading).isdigit() and any(row.cells[at].text for row in table.rows):
            yield ScoringFault.UNKNOWN_LABEL.at(table.where, label=heading)
