"""What students answered, from wherever it was typed or scanned."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import compress, repeat

import numpy as np

from sprtprint.arrays import NOT_REACHED, Bools, Ints, Marks
from sprtprint.content import LETTERS, Question, plain
from sprtprint.errors import Problem, raise_any
from sprtprint.messages.scoring import ScoringFault, ScoringPlace
from sprtprint.pack.model import BookletPack, Pack, SkillsPack, Version
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.meanings import meanings_of
from sprtprint.scoring.ones_and_zeros import as_marks, has_digits
from sprtprint.scoring.short_answers import as_typed
from sprtprint.scoring.version_fit import better_versions
from sprtprint.students import Identity
from sprtprint.wording import Words, joined

_VERSION = re.compile(
    r"(?:VERSION)?\s*(?P<name>.*?)\s*(?P<confirmed>!|\(?CONFIRMED\)?)?", re.DOTALL
)


@dataclass(frozen=True)
class Paper:
    """One student's answers by label: a letter, right, wrong, - for skipped, or a self-mode code.

    A label that is missing or empty was not reached. `pack`, `version` and a booklet's
    `first_section` may be empty where there is no doubt. `extra` is carried through to the results.
    An answer of ? could not be read. A test's `result`, such as "mastered" or "13 of 15", is the
    teacher's own marking, as are `results` by skill on a paper with several. `copy` ties
    the paper to its scans.
    """

    name: str
    version: str
    answers: Mapping[str, str]
    pack: str = ""
    where: str = ""
    extra: Mapping[str, str] = field(default_factory=dict)
    first_section: str = ""
    result: str = ""
    copy: str = ""
    results: Mapping[str, str] = field(default_factory=dict)
    row: int = field(default=0, compare=False)

    @property
    def identity(self) -> Identity:
        return Identity.of(self.name, self.extra)

    @property
    def is_unnamed(self) -> bool:
        """Whether its name is only its row or its copy."""
        stand_ins = ScoringPlace.UNNAMED, ScoringPlace.UNNAMED_COPY
        return isinstance(self.name, Words) and self.name.message in stand_ins


@dataclass(frozen=True)
class Responses:
    """Checked papers. The tables have a column for each of the pack's questions.

    `as_printed` holds the marks before any key was mended. `chosen` is the bank's index of the
    choice that was picked, or -1. A paper that `fits` another version has no marks.
    `hand_marked` papers say only right or wrong for a question whose key was mended. What is
    `unread` is marked wrong.
    """

    papers: Sequence[Paper]
    versions: Ints
    marks: Marks
    as_printed: Marks
    chosen: Ints
    fits: list[str]
    hand_marked: Bools
    mended: MendedKeys
    unread: Bools


def collect(pack: Pack, papers: Sequence[Paper], mended: MendedKeys | None = None) -> Responses:
    """Mark the papers against the pack's keys, or raise InputError with every bad entry."""
    mended = mended or MendedKeys()
    problems = [list(heading_problems(pack, paper)) for paper in papers]
    stated = np.array([version_index(pack, paper) or 0 for paper in papers], dtype=np.int64)
    papers = [
        _with_marks(pack, paper, pack.versions[at], found) if has_digits(paper.answers) else paper
        for paper, at, found in zip(papers, stated, problems, strict=True)
    ]
    distinct, typed = _distinct_entries(pack.labels, papers)
    columns = [pack.columns(version) for version in pack.versions]
    meanings = [
        meanings_of(distinct, version.questions, [pack.questions[at] for at in own], mended)
        for version, own in zip(pack.versions, columns, strict=True)
    ]
    better = better_versions(np.array([own.chances for own in meanings]), typed, stated)
    better[[bool(typed_version(paper)["confirmed"]) for paper in papers]] = -1
    counted = (better < 0) & np.array([not found for found in problems], dtype=bool)

    tables = np.full((4, len(papers), len(pack.questions)), NOT_REACHED, np.int8)
    tables[2] = -1
    hand_marked, unjudged = np.zeros(len(papers), bool), list[tuple[int, Question, str]]()
    for index, own in enumerate(meanings):
        rows = np.flatnonzero(counted & (stated == index))
        tables[:, rows[:, None], columns[index]] = own.values[:, typed[rows]]
        hand_marked[rows] = own.stale[typed[rows]].any(axis=1)
        faulty = np.argwhere(np.isin(typed[rows], [*own.faults])).tolist() if own.faults else []
        for at, place in faulty:
            row, cell = int(rows[at]), typed[rows[at], place]
            entry, question = own.faults[cell]
            if entry.kind == "unjudged":
                unjudged.append((row, question, as_typed(distinct[cell][1])))
            else:
                where = _place(papers[row], pack.labels[place])
                last = LETTERS[len(question.choices) - 1]
                problems[row].append(
                    ScoringFault.NOT_A_CHOICE.at(where, text=distinct[cell][1], last=last)
                )
    raise_any([*(p for found in problems for p in found), *_to_judge(unjudged, papers, mended)])
    fits = [pack.versions[at].name if at >= 0 else "" for at in better.tolist()]
    marks, as_printed, chosen, unread = tables
    return Responses(
        papers,
        stated,
        marks,
        as_printed,
        chosen.astype(np.int64),
        fits,
        hand_marked,
        mended,
        unread > 0,
    )


def _with_marks(pack: Pack, paper: Paper, version: Version, problems: list[Problem]) -> Paper:
    asked = [
        (p, pack.questions[at])
        for p, at in zip(version.questions, pack.columns(version), strict=True)
    ]
    answers, unclear = as_marks(paper.answers, asked)
    if unclear:
        problems.append(
            ScoringFault.MARK_OR_ANSWER.at(student_place(paper), labels=joined(unclear))
        )
    return replace(paper, answers=answers)


def start_of(pack: BookletPack, paper: Paper) -> int | None:
    """The level of the section that the paper names as its first."""
    named = paper.first_section.casefold()
    return next((at for at in pack.starts if pack.first_section(at).name.casefold() == named), None)


def _distinct_entries(
    labels: list[str], papers: Sequence[Paper]
) -> tuple[list[tuple[int, str]], Ints]:
    """Each (place, text) that anybody typed, and every paper as indices into that list."""
    index = {(0, ""): 0}
    rows = [
        [
            index.setdefault(entry, len(index)) if entry[1] else 0
            for entry in enumerate(map(paper.answers.get, labels, repeat("")))
        ]
        for paper in papers
    ]
    return list(index), np.array(rows, dtype=np.int64).reshape(len(papers), len(labels))


def _to_judge(
    unjudged: list[tuple[int, Question, str]], papers: Sequence[Paper], mended: MendedKeys
) -> Iterator[Problem]:
    """One problem for each distinct answer to a question, however many students gave it."""
    counts = Counter((question.id, text) for _, question, text in unjudged)
    for row, question, text in sorted(unjudged, key=lambda each: each[0]):
        if count := counts.pop((question.id, text), 0):
            current = mended.questions.get(question.id, question)
            yield ScoringFault.TO_JUDGE.at(
                ScoringPlace.QUESTION_OF(id=question.id, student=student_place(papers[row])),
                id=question.id,
                stem=" ".join(plain(question.stem).split())[:80],
                key=plain(current.key),
                answer=text,
                count=count,
            )


def typed_version(paper: Paper) -> re.Match[str]:
    return _version_in(paper.version)


@lru_cache(maxsize=256)
def _version_in(text: str) -> re.Match[str]:
    found = _VERSION.fullmatch(text.strip().upper())
    assert found is not None
    return found


def version_index(pack: Pack, paper: Paper) -> int | None:
    typed, names = typed_version(paper)["name"], [version.name for version in pack.versions]
    if not typed and (len(names) == 1 or not any(paper.answers.values())):
        return 0
    return names.index(typed) if typed in names else None


def student_place(paper: Paper) -> str:
    return (
        ScoringPlace.STUDENT_AT(where=paper.where, name=paper.name) if paper.where else paper.name
    )


def _place(paper: Paper, heading: str) -> str:
    return ScoringPlace.COLUMN_HEADED(student=student_place(paper), heading=heading)


def heading_problems(pack: Pack, paper: Paper) -> Iterator[Problem]:
    def column(name: str) -> str:
        return ScoringPlace.COLUMN(student=student_place(paper), name=name)

    if paper.pack and paper.pack.upper() != pack.id:
        yield ScoringFault.OTHER_PACK.at(column("pack"), theirs=paper.pack, ours=pack.id)
    elif version_index(pack, paper) is None:
        fault = ScoringFault.NOT_A_VERSION if paper.version else ScoringFault.NO_VERSION
        yield fault.at(
            column("version"), text=paper.version, names=joined(v.name for v in pack.versions)
        )
    elif paper.first_section and isinstance(pack, BookletPack) and not start_of(pack, paper):
        names = joined(pack.first_section(start).name for start in pack.starts)
        yield ScoringFault.NOT_A_FIRST_SECTION.at(
            column("first section"), text=paper.first_section, names=names
        )
    if paper.result and isinstance(pack, BookletPack):
        yield ScoringFault.RESULT_IN_BOOKLET.at(column("result"))
    elif paper.result and isinstance(pack, SkillsPack):
        yield ScoringFault.RESULT_OF_WHICH.at(column("result"))
    asked = pack.versions[version_index(pack, paper) or 0].questions
    given = set(compress(paper.answers, paper.answers.values()))
    for label in sorted(given.difference([printed.label for printed in asked])):
        yield ScoringFault.NO_SUCH_LABEL.at(_place(paper, label))
