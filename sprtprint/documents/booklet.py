"""What every booklet has, however it is given: the questions, and the teacher's scoring pages."""

from collections.abc import Sequence

from msgspec import Struct

from sprtprint.documents.booklet_view import SectionView, by_name, score_table_views, section_views
from sprtprint.documents.class_set import (
    Edition,
    class_set_view,
    edition_typesetters,
    editions_of,
    heading_values,
)
from sprtprint.documents.full_size import require_full_size
from sprtprint.pack.model import BookletPack
from sprtprint.typeset.pages import Document, saddle_stitched
from sprtprint.typeset.typesetter import Typesetter


class LaidBooklet(Struct, frozen=True):
    """One edition's booklet. `pages` gives each section's page, as "2" or "2–3"."""

    sections: list[SectionView]
    pages: dict[str, str]
    document: Document
    values: dict[str, object]
    typesetter: Typesetter


def lay_booklets(
    pack: BookletPack, template: str, typesetter: Typesetter
) -> dict[Edition, LaidBooklet]:
    own = edition_typesetters(pack, typesetter)
    return {each: _lay(pack, each, template, own[each.language]) for each in editions_of(pack)}


def teacher_values(
    pack: BookletPack, names: Sequence[str], first: LaidBooklet
) -> dict[str, object]:
    return {
        **first.values,
        "class_set": class_set_view(pack, names),
        "levels": pack.plan.levels,
        "tables": score_table_views(pack),
        "percentiles": pack.has_percentiles,
    }


def _lay(pack: BookletPack, edition: Edition, template: str, typesetter: Typesetter) -> LaidBooklet:
    sections, folded = (
        section_views(pack, pack.version_named(edition.version)),
        pack.layout.saddle_stitch,
    )
    numbers = {section.name: "8" for section in sections}
    # The contents give page numbers, and can in turn move a section: set it until they hold.
    for _ in range(4):
        values = {
            **heading_values(pack),
            "version": edition.version,
            "sections": by_name(sections),
            "pages": numbers,
            "first": pack.first_section(pack.starts[0]).name if len(pack.starts) == 1 else "",
            "length": pack.plan.length,
            "rounds": pack.plan.rounds,
        }
        document = typesetter.document(
            template,
            values,
            font_size=edition.font_size,
            multiple=4 if folded else pack.layout.sides_per_sheet,
            half_size=folded,
        )
        found = {section.name: _page_range(document, section) for section in sections}
        if found == numbers:
            break
        numbers = found
    require_full_size(document.pages, pack.questions, edition.font_size)
    document = saddle_stitched(document) if folded else document
    return LaidBooklet(sections, numbers, document, values, typesetter)


def _page_range(document: Document, section: SectionView) -> str:
    ends = (document.place(name) for name in (section.name, section.questions[-1].label))
    return "–".join(dict.fromkeys(map(str, ends)))
