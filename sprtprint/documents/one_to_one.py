"""The pages of a booklet that an examiner gives to one student at a time."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sprtprint.documents.booklet import LaidBooklet, lay_booklets, teacher_values
from sprtprint.documents.booklet_view import (
    ExampleStudent,
    by_name,
    question_grid,
    section_views,
    worked_example,
)
from sprtprint.documents.class_set import (
    MINUTES_A_QUESTION,
    Edition,
    copy_run,
    editions_of,
    heading_values,
)
from sprtprint.pack.model import BookletPack, OneToOne
from sprtprint.stradaptive.routing import most_right_at_ceiling
from sprtprint.typeset.flow import BASE_SIZE
from sprtprint.typeset.pages import PageRun, Printout
from sprtprint.typeset.typesetter import Typesetter

EXAMPLE_ANSWERS = 4
_MINUTES_A_CARD = 0.25
_CARDS_DOWN, _ABOVE_CARDS = 5, 22
_MOST_UPRIGHT_COLUMNS, _MOST_BOXES_IN_A_ROW = 6, 20


class ColumnTally(Struct, frozen=True):
    level: int
    right: int
    asked: int


class CeilingExample(Struct, frozen=True):
    """The example's columns, and the two numbers at the foot of its form."""

    columns: list[ColumnTally]
    ceiling: int
    basal: int


def one_to_one_printouts(
    pack: BookletPack, procedure: OneToOne, names: Sequence[str], typesetter: Typesetter
) -> dict[str, Printout]:
    if procedure.aloud:
        # Cards have no instructions for the student, so one set serves every language.
        pack = replace(pack, copies=tuple(replace(copy, language="") for copy in pack.copies))
        booklets = {edition: _cards(pack, edition, typesetter) for edition in editions_of(pack)}
    else:
        booklets = lay_booklets(pack, "one-to-one-booklet.xml", typesetter)
    rules = {
        "aloud": procedure.aloud,
        "limits": _ceiling_limits(pack),
        "early_stop": pack.plan.early_stop,
    }
    forms = {
        edition: typesetter.document(
            "record-form.xml", {**booklet.values, **rules, **_form(pack, booklet)}
        )
        for edition, booklet in booklets.items()
    }
    first = next(iter(booklets.values()))
    example = worked_example(pack, first.sections, EXAMPLE_ANSWERS)
    usual_length = len(example.answers) if rules["limits"] else pack.plan.length
    teacher = {
        **teacher_values(pack, names, first),
        **rules,
        "example": example,
        "opening": example.answers[:EXAMPLE_ANSWERS],
        "ceiling_example": _ceiling_example(example),
        "minutes": 5
        * math.ceil(
            usual_length * (_MINUTES_A_CARD if procedure.aloud else MINUTES_A_QUESTION) / 5
        ),
        "long_keys": [q for section in first.sections for q in section.questions if q.long_key],
    }
    # One booklet serves every student; it is the examiner's form that each needs.
    runs = [PageRun(typesetter.document("one-to-one-teacher.xml", teacher).pages)]
    runs += [
        copy_run(pack, copy, name, forms[Edition.of(copy)].pages)
        for copy, name in zip(pack.copies, names, strict=True)
    ]
    return {
        "student.pdf": typesetter.printout(
            pack.title, [PageRun(each.document.pages) for each in booklets.values()]
        ),
        "teacher.pdf": typesetter.printout(pack.title, runs),
    }


def _cards(pack: BookletPack, edition: Edition, typesetter: Typesetter) -> LaidBooklet:
    sections, unit = (
        section_views(pack, pack.version_named(edition.version)),
        edition.font_size / BASE_SIZE,
    )
    values = {
        **heading_values(pack),
        "version": edition.version,
        "sections": by_name(sections),
        "pages": {},
        "first": pack.first_section(pack.starts[0]).name if len(pack.starts) == 1 else "",
        "length": pack.plan.length,
        "across": 2 if unit < 1.4 else 1,
        # In the template's units, which grow with the type while the page does not.
        "card_height": (typesetter.area[1] - _ABOVE_CARDS) / _CARDS_DOWN / unit,
        "note_size": 10 / unit,
        "note_gap": 6 / unit,
    }
    return LaidBooklet(
        sections,
        {},
        typesetter.document("oral-cards.xml", values, font_size=edition.font_size),
        values,
        typesetter,
    )


def _form(pack: BookletPack, booklet: LaidBooklet) -> dict[str, object]:
    sections, length = booklet.sections, pack.plan.length
    wordy = any(not question.choices for question in pack.questions)
    return {
        "columns": sections,
        "grid": question_grid(sections),
        "landscape": wordy and len(sections) > _MOST_UPRIGHT_COLUMNS,
        "roomy": len(sections) < _MOST_UPRIGHT_COLUMNS,
        "capped": length < len(pack.questions),
        "boxes": [
            range(at + 1, min(at + _MOST_BOXES_IN_A_ROW, length) + 1)
            for at in range(0, length, _MOST_BOXES_IN_A_ROW)
        ],
    }


def _ceiling_limits(pack: BookletPack) -> list[int | None]:
    """For each row of the form, the most right answers that stop the test, if any do."""
    if (chance := pack.plan.ceiling_chance) is None:
        return []
    rows = np.arange(1, max(len(section.items) for section in pack.plan.sections) + 1)
    return [limit if limit >= 0 else None for limit in most_right_at_ceiling(rows, chance).tolist()]


def _ceiling_example(example: ExampleStudent) -> CeilingExample:
    marks: dict[int, list[bool]] = {}
    for answer in example.answers:
        marks.setdefault(answer.section.level, []).append(answer.right)
    columns = [ColumnTally(level, sum(own), len(own)) for level, own in sorted(marks.items())]
    basal = max((column.level for column in columns if column.right == column.asked), default=0)
    return CeilingExample(columns, example.total - basal, basal)
