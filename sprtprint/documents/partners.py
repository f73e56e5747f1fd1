"""The pages of a booklet that students take in pairs, each routing the other.

A route card decodes its booklet, where the right choice is the one that leads elsewhere. So each
copy holds the card for its partner's version, and never its own.
"""

import math
from collections.abc import Sequence

from msgspec import Struct

from sprtprint.documents.booklet import lay_booklets, teacher_values
from sprtprint.documents.booklet_view import SectionView, by_name, question_grid, worked_example
from sprtprint.documents.class_set import MINUTES_A_QUESTION, MINUTES_TO_SETTLE, Edition, copy_run
from sprtprint.documents.one_to_one import EXAMPLE_ANSWERS
from sprtprint.documents.question_view import QuestionView
from sprtprint.pack.model import BookletPack
from sprtprint.typeset.flow import BASE_SIZE
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.typesetter import Typesetter

_NARROWEST_BOX = 52
_MANY_CODES = 280
# Looking up a partner's codes, and waiting for one's own.
_SLOWER_IN_PAIRS = 1.5


class RouteCard(Struct, frozen=True):
    """`blocks` hold columns of (code, next section), in the order of the codes."""

    version: str
    blocks: list[list[list[tuple[str, str | None]]]]
    size: float
    code_width: float


class CodeGrid(Struct, frozen=True):
    """Boxes for these sections' questions, as on the answer sheet."""

    sections: list[SectionView]
    rows: list[list[QuestionView | None]]


def partners_printouts(
    pack: BookletPack, names: Sequence[str], typesetter: Typesetter
) -> dict[str, Printout]:
    booklets = lay_booklets(pack, "self-booklet.xml", typesetter)
    usual = {v.name: booklets[Edition(v.name, pack.layout.font_size)] for v in pack.versions}
    order = list(usual)
    partner = dict(zip(order[::2], order[1::2], strict=True)) | dict(
        zip(order[1::2], order[::2], strict=True)
    )
    pages = {}
    for edition, booklet in booklets.items():
        unit, other = edition.font_size / BASE_SIZE, partner[edition.version]
        values = {
            **booklet.values,
            "grids": _grids(booklet.sections, typesetter.area[0] / unit),
            "card": _route_card(other, usual[other].sections, unit),
            "large": unit > 1,
        }
        pages[edition] = list(booklet.document.pages)
        for template in ("self-answers.xml", "self-route-card.xml"):
            sides = pack.layout.sides_per_sheet
            pages[edition] += booklet.typesetter.document(
                template, values, font_size=edition.font_size, multiple=sides
            ).pages

    first = usual[order[0]]
    example = worked_example(pack, first.sections, EXAMPLE_ANSWERS)
    teacher = {
        **teacher_values(pack, names, first),
        "example": example,
        "opening": example.answers[:EXAMPLE_ANSWERS],
        "keys": {
            name: _grids(booklet.sections, typesetter.area[0]) for name, booklet in usual.items()
        },
        "cards": [_route_card(name, booklet.sections, 1) for name, booklet in usual.items()],
        "minutes": round(_SLOWER_IN_PAIRS * MINUTES_A_QUESTION * pack.plan.length)
        + MINUTES_TO_SETTLE,
    }
    runs = [
        copy_run(pack, copy, name, pages[Edition.of(copy)])
        for copy, name in zip(pack.copies, names, strict=True)
    ]
    return {
        "student.pdf": typesetter.printout(pack.title, runs),
        "teacher.pdf": typesetter.single("self-teacher.xml", teacher, pack.title),
    }


def _grids(sections: list[SectionView], width: float) -> list[CodeGrid]:
    ordered, across = by_name(sections), max(int(width / _NARROWEST_BOX), 1)
    groups = (ordered[at : at + across] for at in range(0, len(ordered), across))
    return [CodeGrid(group, question_grid(group)) for group in groups]


def _route_card(version: str, sections: list[SectionView], unit: float) -> RouteCard:
    codes = sorted(
        (choice.code, section.up if choice.code == question.code else section.down)
        for section in sections
        for question in section.questions
        for choice in question.choices
    )
    crowded = len(codes) > _MANY_CODES and unit <= 1
    across = max(int((8 if crowded else 7) / unit), 2)
    down = min(50 if unit <= 1 else int(32 / unit), math.ceil(len(codes) / across))
    columns = [codes[at : at + down] for at in range(0, len(codes), down)]
    columns += [[]] * (-len(columns) % across)
    blocks = [columns[at : at + across] for at in range(0, len(columns), across)]
    size = 9.5 if crowded else 11.5
    return RouteCard(version, blocks, size, 0.68 * size * len(codes[0][0]) + 2)
