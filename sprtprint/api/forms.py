"""Where a copy's bubbles are."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sprtprint.api.options import range_problems
from sprtprint.errors import raise_any
from sprtprint.folder.packs import load_pack
from sprtprint.messages.scanning import ScanFault, ScanPlace
from sprtprint.pack.forms import FormRow
from sprtprint.pack.model import Pack
from sprtprint.scan.rows import labels_by_row


@dataclass(frozen=True)
class Bubble:
    """`page` is in student.pdf, from 0. The lengths are points from its lower left corner."""

    label: str
    choice: str
    page: int
    x: float
    y: float
    radius: float


def bubbles(pack: Pack | Path, copy: int) -> list[Bubble]:
    """Each bubble of a copy, by its question's label and its letter.

    Parameters
    ----------
    pack
        A test or a rounds booklet, or its folder. On a rounds sheet the sections of a round share
        their rows, and the bubbles that pick one have the label "round 2" and its name as `choice`.
    copy
        From 1, in hand-out order.

    Examples
    --------
    >>> first = api.bubbles(api.load_pack(Path("monday")), 2)[0]
    >>> first.choice, first.page, first.radius
    ('A', 2, 7.25)
    """
    pack = load_pack(pack) if isinstance(pack, Path) else pack
    if not pack.forms:
        raise ScanFault.NO_CODES.refusal(ScanPlace.PACK(id=pack.id))
    raise_any(range_problems(("copy", copy, 1, len(pack.copies))))
    first, own = pack.pages_before(copy), pack.copies[copy - 1]
    asked = labels_by_row(pack, pack.version_named(own.version))

    def meanings(row: FormRow) -> Iterator[tuple[str, int]]:
        for printed in asked.get(row.label, ()):
            yield from ((printed.label, at) for at in range(len(printed.order))[: len(row.choices)])
        if row.label not in asked:
            yield from ((row.label, at) for at in range(len(row.choices)))

    return [
        Bubble(
            label,
            row.choices[at],
            first + form.page - 1,
            row.xs[at],
            form.size[1] - row.ys[at],
            row.radius,
        )
        for form in pack.forms_of(own).forms
        for row in form.rows
        for label, at in meanings(row)
    ]
