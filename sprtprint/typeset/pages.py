"""From a template's tree to a document of pages that can be inspected before any PDF exists."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.corners import CODE_INSET, CODE_MODULE, CODE_SIDE
from sprtprint.errors import ContentError
from sprtprint.messages.templates import TemplateFault
from sprtprint.typeset.blocks import BLOCKS, COLUMN_GUTTER
from sprtprint.typeset.flow import BASE_SIZE, Frame, Reused, fitted, flow
from sprtprint.typeset.graphics import Box, Graphic, Group, Strip, height_of, shrunk, stacked
from sprtprint.typeset.lines import label
from sprtprint.typeset.markup import Tree, broken, flag, unprintable
from sprtprint.typeset.mirror import mirrored
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.fonts import Fonts
from sprtprint.wording import Field

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 44, 36, 44
# Copiers cannot print within a quarter of an inch of the edge.
EDGE = 18
# How far a corner code reaches from each edge, with the clear paper that it needs.
CODE_MARGIN = CODE_INSET + CODE_SIDE / 2 + 4 * CODE_MODULE

_TAB_WIDTH, _LONGEST_TAB = 19, 84
_TIGHTER_GAPS = (0.6, 0.3)
_SMALLER_TYPE = (0.95, 0.9, 0.85, 0.8)

Size = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Page:
    """A `coded` page leaves its corners clear for codes."""

    size: Size
    graphics: Sequence[Graphic]
    coded: bool = False


@dataclass(frozen=True)
class Document:
    """`places` has the page, from 1, on which each named strip fell."""

    pages: Sequence[Page]
    places: dict[str, int] = field(default_factory=dict)
    printed_sides: int = 0
    right_to_left: bool = False

    def place(self, name: str) -> int:
        """The page of the element of this name, which a school's template must still have."""
        if name not in self.places:
            raise TemplateFault.NAME_LOST.refusal(Field("templates"), name=name)
        return self.places[name]


@dataclass(frozen=True)
class PageRun:
    """Pages to print, with text for their slots and a bookmark at the first.

    `codes` has the four texts for the corners of each coded page, by its place from 0.
    """

    pages: Sequence[Page]
    fills: Mapping[str, str] = field(default_factory=dict)
    bookmark: str = ""
    codes: Mapping[int, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Printout:
    """Everything that one PDF will hold, laid out and not yet painted.

    `slides` are to be shown on a screen, one at a time. `one_sided` pages go to different people.
    """

    title: str
    runs: Sequence[PageRun]
    fonts: Fonts
    slides: bool = False
    one_sided: bool = False

    @property
    def sides(self) -> int:
        return sum(len(run.pages) for run in self.runs)


@dataclass(frozen=True)
class _Placed:
    strip: Strip
    column: int
    y: float


def text_area(size: Size) -> Size:
    return size[0] - 2 * SIDE_MARGIN, size[1] - TOP_MARGIN - BOTTOM_MARGIN


def lay_out(
    tree: Tree,
    fonts: Fonts,
    size: Size,
    *,
    font_size: float = BASE_SIZE,
    multiple: int = 1,
    reused: Reused | None = None,
    right_to_left: bool = False,
) -> Document:
    """The document's parts, each from a new page, then spare sides up to a `multiple` of pages."""
    pen = Pen(fonts, font_size, 0, mirrored=right_to_left)
    try:
        return _lay_out(tree, pen, size, multiple, {} if reused is None else reused)
    except ContentError as error:
        raise unprintable(tree.root, error) from None


def _lay_out(tree: Tree, usual: Pen, size: Size, multiple: int, reused: Reused) -> Document:
    def frame_for(element: Element, page: Size, type_size: float) -> Frame:
        width, height = text_area(page)
        pen = replace(usual, size=type_size, tallest=0.45 * height)
        return Frame(pen, width, type_size / BASE_SIZE, tree.references, BLOCKS, reused).styled(
            element
        )

    sides: list[tuple[Size, Element, list[_Placed]]] = []
    for part in tree.root.iterfind("part"):
        page = (size[1], size[0]) if flag(part, "landscape") else size
        height = page[1] - 2 * CODE_MARGIN if flag(part, "coded") else text_area(page)[1]
        laid = _part(part, frame_for(part, page, usual.size), height, multiple)
        sides += [(page, part, placed) for placed in laid]
    if not sides:
        raise broken(tree.root, TemplateFault.NO_PART)
    printed = len(sides)
    spare = _child(tree.root, "spare")
    filler = [_Placed(stacked(flow(spare, frame_for(spare, size, BASE_SIZE))), 0, 0)]
    sides += [(size, spare, filler)] * (-printed % multiple)

    pages, places = [], {}
    for count, (page, part, placed) in enumerate(sides, start=1):
        footer = next(part.iterfind("footer"), _child(tree.root, "footer"))
        frame, coded = frame_for(footer, page, BASE_SIZE), flag(part, "coded")
        left, top = (CODE_MARGIN, CODE_MARGIN) if coded else (SIDE_MARGIN, TOP_MARGIN)
        band = replace(
            frame, width=page[0] - 2 * left, numbers={"page": count, "pages": len(sides)}
        )
        room = BOTTOM_MARGIN - EDGE - 6
        graphics: list[Graphic] = [
            Group(left, page[1] - EDGE - room, shrunk(stacked(flow(footer, band)), room).graphics)
        ]
        if coded and (tops := part.findall("top")):
            is_first = count == 1 or sides[count - 2][1] is not part
            graphics.append(
                _between_codes(tops[0 if is_first else -1], frame_for(part, page, BASE_SIZE), page)
            )
        for each in placed:
            x = each.column * (frame.width + COLUMN_GUTTER) / each.strip.columns
            graphics.append(Group(SIDE_MARGIN + x, top + each.y, each.strip.graphics))
            if each.strip.name:
                places[each.strip.name] = count
        for text, beside in groupby(placed, lambda each: each.strip.tab):
            if text:
                outer = count % 2 == 1 or multiple == 1
                graphics += _tab(text, list(beside), page, frame.pen, at_line_ends=outer)
        pages.append(Page(page, mirrored(graphics, page[0]) if usual.mirrored else graphics, coded))
    return Document(pages, places, printed, usual.mirrored)


def _between_codes(element: Element, frame: Frame, page: Size) -> Graphic:
    left, top = CODE_MARGIN + 4, CODE_INSET - CODE_SIDE / 2 - 3
    return Group(
        left, top, fitted(element, frame.across(page[0] - 2 * left), CODE_MARGIN - top).graphics
    )


def _child(element: Element, tag: str) -> Element:
    return next(element.iterfind(tag), Element(tag))


def _part(part: Element, frame: Frame, height: float, multiple: int) -> list[list[_Placed]]:
    """A part's pages: with tighter gaps, or where it allows smaller type, if that saves paper."""
    body = Element(part.tag)
    body.text = part.text
    body.extend(child for child in part if child.tag not in ("top", "header", "footer", "spare"))

    def attempts() -> Iterator[list[list[_Placed]]]:
        for factor in (1, *_SMALLER_TYPE) if flag(part, "one-page") else (1,):
            header = shrunk(stacked(flow(_child(part, "header"), frame.scaled(factor))), height / 2)
            strips = flow(body, frame.scaled(factor))
            yield _paginate(strips, header, height)
            # Readers of large print need the space more than the school needs the paper.
            for share in _TIGHTER_GAPS if frame.unit < 1.2 else ():
                yield _paginate([replace(s, gap=s.gap * share) for s in strips], header, height)

    tried, sheet = [], 1 if flag(part, "one-page") else multiple
    for pages in attempts():
        if len(pages) <= sheet:
            return pages
        tried.append(pages)
    return min(tried, key=lambda pages: math.ceil(len(pages) / sheet))


def _paginate(strips: Sequence[Strip], header: Strip, height: float) -> list[list[_Placed]]:
    pages: list[list[_Placed]] = [[_Placed(header, 0, 0)]]
    y = lowest = columns_top = header.height
    column, columns, at_top = 0, 1, True
    room = height - header.height
    for run in _runs(strips, room):
        first = run[0]
        if first.columns != columns:
            column, columns, y = 0, first.columns, lowest
            columns_top = y + (0 if at_top else first.gap)
        if not at_top and y + first.gap + height_of(run) > height + 0.01:
            if column + 1 < columns and columns_top + height_of(run) <= height:
                column, y = column + 1, columns_top
            else:
                pages.append([_Placed(header, 0, 0)])
                column, y, lowest, columns_top = 0, header.height, header.height, header.height
            at_top = True
            if first.heading and y + first.heading.height + height_of(run) <= height:
                run = [replace(first.heading, columns=columns), *run]
        for strip in run:
            y += 0 if at_top else strip.gap
            pages[-1].append(_Placed(strip, column, y))
            y, at_top = y + strip.height, False
        lowest = max(lowest, y)
    return pages


def _runs(strips: Sequence[Strip], room: float, weakest: int = 0) -> Iterator[list[Strip]]:
    """Strips in groups that stay together. One taller than a page breaks at its weakest bonds."""
    run: list[Strip] = []
    for index, strip in enumerate(strips, start=1):
        run.append(strip)
        if strip.keep <= weakest or index == len(strips):
            if len(run) > 1 and height_of(run) > room:
                yield from _runs(run, room, weakest + 1)
            else:
                yield [shrunk(each, room) for each in run]
            run = []


def _tab(
    text: str, beside: list[_Placed], page: Size, pen: Pen, *, at_line_ends: bool
) -> list[Graphic]:
    top, bottom = beside[0].y, beside[-1].y + beside[-1].strip.height
    length = min(bottom - top, _LONGEST_TAB)
    x, y = page[0] - EDGE - _TAB_WIDTH if at_line_ends else EDGE, TOP_MARGIN + top
    name = label(
        text, pen.but(size=11, bold=True, grey=1, align="center"), 0, 3.8, max(length - 4, 1)
    )
    return [
        Box(x, y, _TAB_WIDTH, length, 0.12),
        Group(x + _TAB_WIDTH / 2, y + length / 2, [name], upright=True),
    ]


def half_sheet(size: Size) -> Size:
    return size[1] / 2, size[0]


def saddle_stitched(document: Document) -> Document:
    """Half-size pages, a multiple of four, two to a side, to read in order once folded."""
    pages = document.pages
    width, height = pages[0].size
    sides = []
    for index in range(len(pages) // 2):
        near, far = pages[index], pages[-1 - index]
        # A booklet that runs from the right is bound on the right.
        left, right = (near, far) if index % 2 != document.right_to_left else (far, near)
        sides.append(Page((2 * width, height), [*left.graphics, Group(width, 0, right.graphics)]))
    return Document(sides, document.places, len(sides))
