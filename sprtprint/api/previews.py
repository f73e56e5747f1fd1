"""Pages and questions as pictures, and a rule as a curve, to show before anything is printed."""

import dataclasses
import io
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from random import Random

import pypdfium2  # type: ignore[import-untyped]
from msgspec.structs import replace
from PIL import Image, ImageOps

from sprtprint.api.packs import PlannedPack
from sprtprint.api.pages import lay_out, paint
from sprtprint.content import Question
from sprtprint.documents.chart_view import ChartView, chart_view, version_chart_view
from sprtprint.documents.proof import question_printout
from sprtprint.mastery.chart import Chart
from sprtprint.mastery.planning import Design
from sprtprint.pack.model import BookletPack, MasteryPack, Pack, PrintedQuestion
from sprtprint.patterns.pattern import Pattern
from sprtprint.scan.pdf_pages import PDFIUM
from sprtprint.typeset.pages import SIDE_MARGIN
from sprtprint.typeset.typesetter import Typesetter

_PAGE_SCALE, _QUESTION_SCALE = 1.4, 2.5


def first_copy(planned: PlannedPack[Pack], typesetter: Typesetter) -> tuple[bytes, int]:
    """The first student's pages as a PDF, and their number. Other versions are not laid out."""
    pack = planned.pack
    first = pack.copies[0]
    if not isinstance(pack, BookletPack):
        pack = replace(pack, copies=(first,), versions=(pack.version_named(first.version),))
    printout = lay_out(pack, planned.students[: len(pack.copies)], typesetter)["student.pdf"]
    own = dataclasses.replace(printout, runs=printout.runs[:1])
    return paint(own), own.sides


def page_picture(pdf: bytes, page: int) -> bytes:
    return _png(_drawn(pdf, page, _PAGE_SCALE))


def question_picture(
    question: Question,
    typesetter: Typesetter,
    *,
    printed: PrintedQuestion | None = None,
    with_key: bool = False,
) -> bytes:
    """As wide as a page's text, and only as tall as it needs."""
    picture = _drawn(
        paint(question_printout(question, printed, with_key, typesetter)), 0, _QUESTION_SCALE
    )
    _, top, _, bottom = ImageOps.invert(picture).getbbox() or (0, 0, 0, 0)
    margin = round(_QUESTION_SCALE * SIDE_MARGIN) - 2
    return _png(picture.crop((margin, max(top - 4, 0), picture.width - margin, bottom + 4)))


def examples(question: Question, count: int, seed: int = 0) -> Sequence[Question]:
    """Draws from a pattern. Any other question is its own only example."""
    if not question.variables:
        return [question]
    return list(islice(Pattern(question).draws(Random(seed), balanced=False), count))


def rule_view(test: MasteryPack | tuple[Design, Chart], typesetter: Typesetter) -> ChartView:
    """The very figures that its pages print."""
    if isinstance(test, MasteryPack):
        return version_chart_view(test, test.versions[0], typesetter.area)
    return chart_view(*test, typesetter.area)


def _drawn(pdf: bytes, page: int, scale: float) -> Image.Image:
    with (
        PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[min(page, len(document) - 1)].render(scale, grayscale=True)) as bitmap,
    ):
        picture: Image.Image = bitmap.to_pil().convert("L")
    return picture


def _png(picture: Image.Image) -> bytes:
    output = io.BytesIO()
    picture.save(output, "PNG", compress_level=1)
    return output.getvalue()
