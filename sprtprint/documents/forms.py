"""Where the bubbles fell on laid-out pages, and the codes that name those pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sprtprint.messages.templates import TemplateFault
from sprtprint.pack.forms import Area, Form, FormRow, PackForms, PageCode
from sprtprint.typeset.graphics import Spot, spots_in
from sprtprint.typeset.pages import Page, Printout
from sprtprint.wording import Field

# Marks and writing stray past their row.
_ACROSS, _ABOVE, _BELOW = 6, 9, 7


@dataclass(frozen=True)
class LaidPack:
    """Each of a pack's PDFs by file name, and the forms among their pages."""

    printouts: dict[str, Printout]
    forms: PackForms | None = None


def forms_on(pages: Sequence[Page], labels: Iterable[str] = ()) -> tuple[Form, ...]:
    """A school's template must still have a place to answer each of the `labels`."""
    forms = tuple(
        Form(number, page.size, tuple(_rows(spots_in(page.graphics))))
        for number, page in enumerate(pages, start=1)
        if page.coded
    )
    found = {row.label for form in forms for row in form.rows}
    if lost := next((label for label in labels if label not in found), None):
        raise TemplateFault.NAME_LOST.refusal(Field("templates"), name=lost)
    return forms


def page_codes(pack_id: str, copy: int, forms: Iterable[Form]) -> dict[int, list[str]]:
    return {form.page - 1: PageCode(pack_id, copy, form.page, form.check).texts() for form in forms}


def _rows(spots: list[Spot]) -> Iterator[FormRow]:
    start = 0
    for at, spot in enumerate(spots):
        if spot.kind == "answer":
            start = at
        elif spot.kind == "end":
            yield _row(spots[start], spots[start + 1 : at])


def _row(answer: Spot, inside: list[Spot]) -> FormRow:
    bubbles = [spot for spot in inside if spot.kind != "line"]
    lefts, tops, rights, bottoms = zip(*map(_area, [answer, *inside]), strict=True)
    area = min(lefts) - _ACROSS, min(tops) - _ABOVE, max(rights) + _ACROSS, max(bottoms) + _BELOW
    return FormRow(
        answer.name,
        (_short(area[0]), _short(area[1]), _short(area[2]), _short(area[3])),
        tuple(spot.name for spot in bubbles),
        tuple(_short(spot.x + spot.width / 2) for spot in bubbles),
        tuple(_short(spot.y + spot.height / 2) for spot in bubbles),
        _short(bubbles[0].width / 2) if bubbles else 0.0,
        all(spot.kind == "letter" for spot in bubbles),
        tuple(_area(spot) for spot in inside if spot.kind == "line"),
    )


def _area(spot: Spot) -> Area:
    return _short(spot.x), _short(spot.y), _short(spot.x + spot.width), _short(spot.y + spot.height)


def _short(length: float) -> float:
    return round(float(length), 2)
