"""A student's pages of a test: with the bubbles beside the questions, or on a sheet apart."""

from collections.abc import Mapping, Sequence
from typing import cast

from markupsafe import Markup
from msgspec import Struct

from sprtprint.documents.class_set import (
    Edition,
    are_masters,
    copy_run,
    edition_typesetters,
    editions_of,
    heading_values,
)
from sprtprint.documents.forms import LaidPack, forms_on, page_codes
from sprtprint.documents.full_size import require_full_size
from sprtprint.documents.key_lists import QuestionRow
from sprtprint.documents.parts import PartView
from sprtprint.pack.forms import TEACHER, EditionForms, Form, PackForms, name_mark
from sprtprint.pack.model import DecidingPack, MasteryPack
from sprtprint.typeset.flow import BASE_SIZE
from sprtprint.typeset.pages import Document, Page, PageRun
from sprtprint.typeset.typesetter import Typesetter

# (columns, row height) to try for the answer sheet, until it fits one side.
_SHEET_SHAPES = ((1, 23), (1, 20), (2, 23), (2, 20))
_NARROWEST_COLUMN = 230
_TALLER_TO_WRITE, _TALLER_TO_STOP = 5, 3
_FOR_CODES_AND_HEADER = 110
# The width of a row's number, and of each bubble with the space after it.
_NUMBER, _BUBBLE, _FEWEST_BUBBLES = 24, 20, 5
_VERSION_SLOT = Markup('<blank slot="version" bare="yes" width="25"/>')


class StudentPages(Struct, frozen=True):
    pages: list[Page]
    forms: tuple[Form, ...]


def student_pages(
    pack: DecidingPack, parts: Mapping[str, list[PartView]], typesetter: Typesetter
) -> dict[Edition, StudentPages]:
    """`parts` has each version's."""
    # Whatever their language, papers in one size of type have their bubbles in the same place.
    on_paper: dict[float, bool] = {}
    setters = {
        language: _PaperSetter(pack, own, on_paper)
        for language, own in edition_typesetters(pack, typesetter).items()
    }
    return {e: setters[e.language].pages(e, parts[e.version]) for e in editions_of(pack)}


def laid_test(
    pack: DecidingPack,
    names: Sequence[str],
    papers: Mapping[Edition, StudentPages],
    teacher: Document,
    typesetter: Typesetter,
) -> LaidPack:
    runs = [
        copy_run(pack, copy, name, paper.pages, paper.forms)
        for copy, name in zip(pack.copies, names, strict=True)
        for paper in [papers[Edition.of(copy)]]
    ]
    class_list = forms_on(teacher.pages)
    own = PageRun(teacher.pages, codes=page_codes(pack.id, TEACHER, class_list))
    printouts = {
        "student.pdf": typesetter.printout(pack.title, runs),
        "teacher.pdf": typesetter.printout(pack.title, [own]),
    }
    editions = tuple(
        EditionForms(e.version, e.font_size, len(paper.pages), paper.forms, language=e.language)
        for e, paper in papers.items()
    )
    listed = tuple(map(name_mark, names))
    return LaidPack(printouts, PackForms(editions, class_list, are_masters(pack, names), listed))


class _PaperSetter:
    """Sets the editions of one pack in one language. `on_paper` is settled for each size."""

    def __init__(
        self, pack: DecidingPack, typesetter: Typesetter, on_paper: dict[float, bool]
    ) -> None:
        self._pack, self._typesetter, self._on_paper = pack, typesetter, on_paper
        self._turns_at_stop: dict[float, bool] = {}
        self._sheets: dict[object, Document] = {}

    def pages(self, edition: Edition, parts: list[PartView]) -> StudentPages:
        rows, size = [row for part in parts for row in part.rows], edition.font_size
        values = {**heading_values(self._pack), "version": edition.version, "parts": parts}
        layout = self._pack.layout
        on_paper = self._on_paper.get(size, layout.answer_on_paper)
        if on_paper is None:
            pages, on_paper = self._beside(rows, size, values), True
            # With a sheet apart there are two sheets at least.
            if len(pages) > layout.sides_per_sheet:
                apart = self._apart(rows, size, values)
                if len(apart) <= len(pages):
                    pages, on_paper = apart, False
            self._on_paper[size] = on_paper
        else:
            pages = (self._beside if on_paper else self._apart)(rows, size, values)
        require_full_size(pages, self._pack.questions, size)
        return StudentPages(pages, forms_on(pages, (row.question.label for row in rows)))

    def _beside(
        self, rows: Sequence[QuestionRow], size: float, values: Mapping[str, object]
    ) -> list[Page]:
        most = max(_FEWEST_BUBBLES, *(len(row.question.letters) for row in rows))
        values = {**values, "answer_width": _NUMBER + _BUBBLE * most}
        # The sheet is best turned over at a stop line, so that one key card serves each stretch.
        if self._turns_at_stop.setdefault(size, self._pack.layout.sides_per_sheet > 1):
            pages = self._questions({**values, "whole_stretches": True}, size)
            if len(pages) == self._pack.layout.sides_per_sheet:
                return pages
            self._turns_at_stop[size] = False
        return self._questions(values, size)

    def _apart(
        self, rows: Sequence[QuestionRow], size: float, values: Mapping[str, object]
    ) -> list[Page]:
        questions = self._questions({**values, "answer_width": 0}, size)
        # With a version each, sheets with the same rows are one page, with the version filled in.
        kinds = tuple(
            (q.label, q.letters, q.lines, q.several, q.from_list)
            for q in (r.question for r in rows)
        )
        if self._pack.one_each and isinstance(self._pack, MasteryPack):
            values = {**values, "version": _VERSION_SLOT}
        if (alike := (kinds, size, values["version"])) not in self._sheets:
            parts = cast(list[PartView], values["parts"])
            stops = sum(len(part.stops) + bool(part.skill) for part in parts)
            self._sheets[alike] = self._answer_sheet(values, len(rows) + stops, size)
        return [*questions, *self._sheets[alike].pages]

    def _questions(self, values: Mapping[str, object], size: float) -> list[Page]:
        values = {"whole_stretches": False, **values}
        return list(self._document("test-questions.xml", values, size).pages)

    def _document(self, template: str, values: Mapping[str, object], size: float) -> Document:
        sides = self._pack.layout.sides_per_sheet
        return self._typesetter.document(template, values, font_size=size, multiple=sides)

    def _answer_sheet(self, values: Mapping[str, object], rows: int, size: float) -> Document:
        """The roomiest sheet on the fewest sides."""
        (width, height), unit = self._typesetter.area, size / BASE_SIZE
        shapes = [
            shape
            for shape in _SHEET_SHAPES
            if shape[0] == 1 or width / shape[0] >= _NARROWEST_COLUMN * unit
        ]
        room = height - _FOR_CODES_AND_HEADER
        hopeful = [(n, each) for n, each in shapes if rows * each * unit <= n * room]
        tried = []
        for columns, each in hopeful or shapes[-2:]:
            line, stop = each + _TALLER_TO_WRITE, each + _TALLER_TO_STOP
            heights = {"bubbles": each, "line": line, "stop": stop}
            shaped = {**values, "columns": columns, "heights": heights}
            tried.append(self._document("test-answers.xml", shaped, size))
            if tried[-1].printed_sides == 1:
                break
        return min(tried, key=lambda sheet: sheet.printed_sides)
