"""The pages of a booklet that a class works and marks together, a round at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sprtprint.content import LETTERS
from sprtprint.documents.booklet import lay_booklets, teacher_values
from sprtprint.documents.booklet_view import (
    ExampleStudent,
    SectionView,
    by_name,
    question_grid,
    worked_example,
)
from sprtprint.documents.class_set import (
    MINUTES_A_QUESTION,
    MINUTES_TO_SETTLE,
    Edition,
    are_masters,
    copy_run,
)
from sprtprint.documents.forms import LaidPack, forms_on
from sprtprint.documents.question_view import QuestionView
from sprtprint.pack.forms import EditionForms, PackForms, round_label
from sprtprint.pack.model import BookletPack
from sprtprint.typeset.flow import BASE_SIZE
from sprtprint.typeset.typesetter import Typesetter

_MINUTES_TO_MARK = 4
_ROWS_IN_A_COLUMN, _KEY_COLUMNS, _KEY_SECTIONS = 21, 8, 4


@dataclass(frozen=True)
class SheetRow:
    """A row that serves whichever section is taken: with bubbles for `letters`, a line, or both."""

    label: str
    letters: str
    written: bool


@dataclass(frozen=True)
class SheetRound:
    """`sections` are the names among which the marker picks."""

    label: str
    sections: list[str]
    rows: list[SheetRow]


@dataclass(frozen=True)
class RoundKey:
    """Some of a round's sections side by side. A row holds each one's question in each version."""

    round: int
    sections: list[SectionView]
    rows: list[list[list[QuestionView]]]
    widths: str


@dataclass(frozen=True)
class ExampleRound:
    section: SectionView
    right: int
    goes_to: str | None
    points: int


def rounds_printouts(pack: BookletPack, names: Sequence[str], typesetter: Typesetter) -> LaidPack:
    plan, booklets = pack.plan, lay_booklets(pack, "rounds-booklet.xml", typesetter)
    size, up_at = plan.length // plan.rounds, plan.up_at or 0
    pages, forms = {}, {}
    for edition, booklet in booklets.items():
        large, tall = edition.font_size > BASE_SIZE, plan.length > _ROWS_IN_A_COLUMN
        rounds = [_sheet_round(booklet.sections, n) for n in range(1, plan.rounds + 1)]
        values = {
            **booklet.values,
            "sheet": rounds,
            "large": large,
            "columns": 2 if tall and not large else 1,
            "narrow": tall or edition.font_size > 1.2 * BASE_SIZE,
        }
        sheet = booklet.typesetter.document(
            "rounds-answers.xml",
            values,
            font_size=edition.font_size,
            multiple=pack.layout.sides_per_sheet,
        )
        pages[edition] = [*booklet.document.pages, *sheet.pages]
        forms[edition] = forms_on(pages[edition], (r.label for each in rounds for r in each.rows))

    usual = [booklets[Edition(version.name, pack.layout.font_size)] for version in pack.versions]
    example = worked_example(pack, usual[0].sections, plan.length)
    teacher = {
        **teacher_values(pack, names, usual[0]),
        "size": size,
        "up_at": up_at,
        "down_at": up_at - 1,
        "keys": list(_keys([booklet.sections for booklet in usual], plan.rounds)),
        "example": example,
        "example_rounds": _example_rounds(example, size, up_at),
        "round_minutes": MINUTES_A_QUESTION * size,
        "minutes": plan.rounds * (MINUTES_A_QUESTION * size + _MINUTES_TO_MARK) + MINUTES_TO_SETTLE,
    }
    runs = [
        copy_run(pack, copy, name, pages[Edition.of(copy)], forms[Edition.of(copy)])
        for copy, name in zip(pack.copies, names, strict=True)
    ]
    printouts = {
        "student.pdf": typesetter.printout(pack.title, runs),
        "teacher.pdf": typesetter.single("rounds-teacher.xml", teacher, pack.title),
        "marking.pdf": replace(
            typesetter.single("rounds-marking.xml", teacher, pack.title), slides=True
        ),
    }
    if pack.layout.station:
        # Students are in different rounds, so no key can be shown.
        del printouts["marking.pdf"]
    editions = tuple(
        EditionForms(
            each.version,
            each.font_size,
            len(pages[each]),
            forms[each],
            tuple(booklets[each].pages.items()),
            each.language,
        )
        for each in pages
    )
    return LaidPack(printouts, PackForms(editions, masters=are_masters(pack, names)))


def _in_round(sections: list[SectionView], number: int) -> list[SectionView]:
    return by_name([section for section in sections if section.round == number])


def _sheet_round(sections: list[SectionView], number: int) -> SheetRound:
    own = _in_round(sections, number)
    counts = [[len(q.letters) for q in row if q] for row in question_grid(own)]
    rows = [
        SheetRow(round_label(number, at), LETTERS[: max(row)], 0 in row)
        for at, row in enumerate(counts, start=1)
    ]
    return SheetRound(round_label(number), [section.name for section in own], rows)


def _keys(versions: list[list[SectionView]], rounds: int) -> Iterator[RoundKey]:
    across = min(max(_KEY_COLUMNS // len(versions), 1), _KEY_SECTIONS)
    for number in range(1, rounds + 1):
        # Each section, in every version.
        alike = list(zip(*(_in_round(sections, number) for sections in versions), strict=True))
        for at in range(0, len(alike), across):
            group = alike[at : at + across]
            rows = [
                [[section.questions[row] for section in editions] for editions in group]
                for row in range(len(group[0][0].questions))
            ]
            widths = " ".join(["*"] * (len(group) * len(versions)))
            yield RoundKey(number, [editions[0] for editions in group], rows, widths)


def _example_rounds(example: ExampleStudent, size: int, up_at: int) -> list[ExampleRound]:
    rounds = []
    for at in range(0, len(example.answers), size):
        section = example.answers[at].section
        right = sum(answer.right for answer in example.answers[at : at + size])
        rounds.append(
            ExampleRound(
                section,
                right,
                section.up if right >= up_at else section.down,
                right + section.taking,
            )
        )
    return rounds
