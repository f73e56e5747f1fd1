"""What the documents of every pack share: its editions, its copies and its class list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import Struct

from sprtprint.content import Question, Text, inlines
from sprtprint.documents.forms import page_codes
from sprtprint.languages.language import is_right_to_left
from sprtprint.pack.forms import Form, list_label
from sprtprint.pack.model import BookletPack, Copy, Pack, SkillsPack
from sprtprint.typeset.pages import Page, PageRun
from sprtprint.typeset.typesetter import Typesetter

_LIST_ROWS = 30
# What the pages allow, and say that they allow.
MINUTES_A_QUESTION, MINUTES_TO_SETTLE = 1, 5


class Edition(Struct, frozen=True):
    """A version in one size of type and language. Each is laid out once for all its copies."""

    version: str
    font_size: float
    language: str = ""

    @classmethod
    def of(cls, copy: Copy) -> "Edition":
        return cls(copy.version, copy.font_size, copy.language)


class ListRow(Struct, frozen=True):
    label: str
    name: str
    version: str
    skill: str = ""


class ClassSetView(Struct, frozen=True):
    """`whole_class` says that student.pdf is printed once. `rows` are the class list's."""

    copies: int
    whole_class: bool
    versions: list[str]
    single_sided: bool
    rows: list[ListRow]


def editions_of(pack: Pack) -> list[Edition]:
    """The editions in use: every version in the usual type, then any others."""
    usual = [Edition(version.name, pack.layout.font_size) for version in pack.versions]
    return list(dict.fromkeys([*usual, *map(Edition.of, pack.copies)]))


def edition_typesetters(pack: Pack, typesetter: Typesetter) -> dict[str, Typesetter]:
    """By the language of an edition. Every student's pages run the way that the class's do."""
    usual = for_questions(pack.questions, typesetter)
    others = {copy.language for copy in pack.copies} - {""}
    return {"": usual} | {
        code: replace(usual.speaking(code), right_to_left=usual.right_to_left) for code in others
    }


def for_questions(questions: Iterable[Question], typesetter: Typesetter) -> Typesetter:
    """Questions in Hebrew get mirrored pages, though the instructions may be in English."""
    stems = [
        e.text for question in questions for e in inlines(question.stem) if isinstance(e, Text)
    ]
    mirrored = typesetter.right_to_left or is_right_to_left(stems)
    fonts = typesetter.fonts.suited_to("".join(stems))
    if mirrored == typesetter.right_to_left and fonts is typesetter.fonts:
        return typesetter
    return replace(typesetter, right_to_left=mirrored, fonts=fonts)


def for_pack(pack: Pack, typesetter: Typesetter) -> Typesetter:
    """The teacher's pages run as her language does, but keys must run as the students' pages."""
    students = for_questions(pack.questions, typesetter)
    shared = {**typesetter.shared, "students_mirrored": students.right_to_left}
    return replace(typesetter, fonts=students.fonts, shared=shared)


def heading_values(pack: Pack) -> dict[str, object]:
    return {"title": pack.title, "pack_id": pack.id, "layout": pack.layout}


def class_set_view(pack: Pack, names: Sequence[str]) -> ClassSetView:
    # Only a name ties a row to a copy: the others are for whoever the teacher writes there.
    listed = [
        (c.number, name, c.version) for name, c in zip(names, pack.copies, strict=True) if name
    ]
    spare = len(pack.copies) - len(listed) if listed else max(_LIST_ROWS, len(pack.copies))
    listed += [(len(pack.copies) + 1 + n, "", "") for n in range(spare)]
    rows = [row for each in listed for row in _list_rows(pack, *each)]
    return ClassSetView(
        len(pack.copies),
        not are_masters(pack, names),
        [version.name for version in pack.versions],
        pack.layout.single_sided,
        rows,
    )


def are_masters(pack: Pack, names: Sequence[str]) -> bool:
    """Whether student.pdf has one of each version, to be printed many times."""
    return not (any(names) or pack.one_each or len(pack.copies) != len(pack.versions))


def _list_rows(pack: Pack, number: int, name: str, version: str) -> list[ListRow]:
    if not isinstance(pack, SkillsPack):
        return [ListRow(list_label(number), name, version)]
    parts = pack.parts(pack.version_named(version) if version else pack.versions[0])
    return [
        ListRow(list_label(number, at), name, version and part.name, test.skill)
        for at, (test, part) in enumerate(parts)
    ]


def copy_run(
    pack: Pack, copy: Copy, name: str, pages: Sequence[Page], forms: Sequence[Form] = ()
) -> PageRun:
    start = pack.first_section(copy.start or 1).name if isinstance(pack, BookletPack) else ""
    fills = {"student": name, "start": start, "version": copy.version if pack.one_each else ""}
    return PageRun(
        pages,
        fills,
        name or f"{copy.number} ({copy.version})",
        page_codes(pack.id, copy.number, forms),
    )
