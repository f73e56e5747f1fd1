"""From a pack to pages, and from pages to a PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from sprtprint.api.options import PrintOptions
from sprtprint.errors import ContentError, Problem, raise_any
from sprtprint.messages.packs import OptionFault
from sprtprint.pack.model import AnyPack, Pack
from sprtprint.students import Student
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.text.fonts import Fonts
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field

if TYPE_CHECKING:
    from sprtprint.documents.forms import LaidPack

_LONGEST_NAME = 200


def lay_out(
    pack: Pack, students: Sequence[Student] = (), typesetter: Typesetter | None = None
) -> dict[str, Printout]:
    """The third stage: from a pack to its pages, with no PDF made.

    Parameters
    ----------
    pack
        From `plan_test` or `plan_booklet`. The pages are on its own paper and in its own language.
    students
        Whose names go on its copies, in order. Any further copies are unnamed.
    typesetter
        Holds any further font and a school's templates, from `PrintOptions.typesetter()`.

    Returns
    -------
    A `Printout` for each PDF, by file name.

    Examples
    --------
    >>> pages = api.lay_out(api.load_pack(Path("monday")))
    >>> sorted(pages), pages["student.pdf"].sides
    (['student.pdf', 'teacher.pdf'], 8)
    """
    return laid_out(pack, students, typesetter).printouts


def with_bubbles(
    pack: AnyPack, students: Sequence[Student] = (), typesetter: Typesetter | None = None
) -> AnyPack:
    """The pack with a record of where `lay_out`, given the same, puts its bubbles.

    Only such a pack can be scanned. `make_test` and `make_booklet` return one.

    Examples
    --------
    >>> planned = api.plan_test(api.inspect_bank(Path("mathematics.csv")))
    >>> len(api.bubbles(api.with_bubbles(planned.pack), 1)) > 25
    True
    """
    return msgspec.structs.replace(pack, forms=laid_out(pack, students, typesetter).forms)


def laid_out(pack: Pack, students: Sequence[Student], typesetter: Typesetter | None) -> "LaidPack":
    from sprtprint.documents.packs import pack_printouts

    typesetter = replace(typesetter or PrintOptions().typesetter(), paper=pack.layout.paper)
    typesetter = typesetter.speaking(pack.layout.language)
    require_printable(pack.title, typesetter)
    raise_any(
        p
        for student in students
        for p in text_problems(student.name, student.where, typesetter.fonts)
    )
    names = [student.name for student in students]
    return pack_printouts(pack, names + [""] * (len(pack.copies) - len(names)), typesetter)


def paint(printout: Printout) -> bytes:
    """The fourth stage: from laid-out pages to the bytes of a PDF.

    Examples
    --------
    >>> api.paint(api.lay_out(api.load_pack(Path("monday")))["teacher.pdf"])[:4]
    b'%PDF'
    """
    from sprtprint.typeset.pdf import pdf_bytes  # Late, as only this stage needs the canvas.

    return pdf_bytes(printout)


def require_printable(title: str, typesetter: Typesetter) -> None:
    raise_any(text_problems(title, Field("title"), typesetter.fonts))


def text_problems(text: str, where: str, fonts: Fonts) -> Iterator[Problem]:
    """Why a title or a name cannot be printed."""
    if len(text) > _LONGEST_NAME:
        yield OptionFault.TOO_LONG.at(where, longest=_LONGEST_NAME)
    try:
        fonts.check(text)
    except ContentError as error:
        yield error.at(where)
