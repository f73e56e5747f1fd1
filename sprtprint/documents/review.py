"""The crops that a teacher must look at, with circles for what she makes of them."""

import io
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from PIL import Image

from sprtprint.content import Paragraph, Picture, Question, Rich
from sprtprint.documents.forms import forms_on, page_codes
from sprtprint.pack.forms import TEACHER, Area, Form
from sprtprint.pack.model import Pack
from sprtprint.scan.readings import PIXELS_A_POINT
from sprtprint.scan.review import Doubt, Review
from sprtprint.typeset.pages import PageRun, Printout
from sprtprint.typeset.typesetter import Typesetter

_ENLARGED = 1.25


class DoubtView(Struct, frozen=True):
    """`crops` has one for each reading."""

    doubt: Doubt
    name: str
    crops: list[Rich]


class WrittenGroup(Struct, frozen=True):
    question: Question
    answers: list[DoubtView]


def crop(crops: bytes, area: Area) -> bytes:
    """One row, from the picture of its page, as a JPEG."""
    left, top, right, bottom = (round(PIXELS_A_POINT * edge) for edge in area)
    output = io.BytesIO()
    _opened(crops).crop((left, top, right, bottom)).save(output, "JPEG", quality=80)
    return output.getvalue()


def _enlarged(crops: bytes, area: Area) -> Picture:
    left, top, right, bottom = area
    return Picture(crop(crops, area), _ENLARGED * (right - left), _ENLARGED * (bottom - top))


@lru_cache(maxsize=2)
def _opened(crops: bytes) -> Image.Image:
    return Image.open(io.BytesIO(crops)).convert("L")


def review_printout(
    pack: Pack,
    review: Review,
    crops: Callable[[str], bytes],
    printable: Callable[[Doubt], str],
    typesetter: Typesetter,
) -> tuple[Printout, tuple[Form, ...]]:
    """`crops` gives a stored picture, or nothing if it is gone; `printable`, a student's name."""

    def view(doubt: Doubt) -> DoubtView:
        pictures = [_enlarged(data, at) for name, at in doubt.seen.shown if (data := crops(name))]
        shown = pictures if doubt.seen.disagree or doubt.seen.changed else pictures[-1:]
        return DoubtView(doubt, printable(doubt), [(Paragraph((each,)),) for each in shown])

    groups: dict[str, WrittenGroup] = {}
    marks = []
    for each in map(view, review.to_settle):
        if each.doubt.is_written and (question := each.doubt.question):
            groups.setdefault(question.id, WrittenGroup(question, [])).answers.append(each)
        else:
            marks.append(each)
    values = {
        "title": pack.title,
        "pack_id": pack.id,
        "marks": marks,
        "written": list(groups.values()),
        "disagreements": list(map(view, review.disagreements)),
        "unnamed": list(map(view, review.unnamed)),
    }
    pages = typesetter.document("review.xml", values).pages
    forms = forms_on(pages)
    run = PageRun(pages, codes=page_codes(pack.id, TEACHER, forms))
    return typesetter.printout(pack.title, [run]), forms
