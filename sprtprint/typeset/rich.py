"""A teacher's rich text as strips, and whether it can be printed at all."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from msgspec.structs import replace

from sprtprint.content import (
    Formula,
    MarkedList,
    Paragraph,
    Picture,
    Rich,
    Text,
    TextTable,
    inlines,
    plain,
)
from sprtprint.messages.formulas import RichTextFault
from sprtprint.typeset.columns import in_parts, shared_out
from sprtprint.typeset.formulas import widest_part
from sprtprint.typeset.graphics import (
    Box,
    Graphic,
    Group,
    Strip,
    bound,
    height_of,
    indented,
    spaced,
    stacked,
)
from sprtprint.typeset.lines import hung_out, least_width, lines
from sprtprint.typeset.mathematics import validate
from sprtprint.typeset.mirror import against_the_page
from sprtprint.typeset.pen import USUAL_SIZE, Pen
from sprtprint.typeset.text.direction import runs_from_right
from sprtprint.typeset.text.fonts import Fonts

_CELL_PADDING = 3.0
_MOST_COLUMNS = 16
_REPEATED_SHADE = 0.92
# In ems. A table is set in parts before a word or a formula up to this long is broken.
_LONGEST_WORD = 10
_WORDLESS_NUMBER = re.compile(r"\W*\d[\W\d]*")
# Only long formulas are laid out in advance, since that is slow. `full_size` catches the rest.
_LONG_FORMULA = 120
# In ems: a whole line in 5 pt type, past which not even a key could be read.
_WIDEST_FORMULA = 96


def check_rich(content: Rich, fonts: Fonts) -> None:
    """Raise ContentError if any of this cannot be printed as it was written."""
    if any(isinstance(b, TextTable) and b.rows and len(b.rows[0]) > _MOST_COLUMNS for b in content):
        raise RichTextFault.TOO_MANY_COLUMNS.error(most=_MOST_COLUMNS)
    for inline in inlines(content):
        if isinstance(inline, Text):
            fonts.check(inline.text)
        elif isinstance(inline, Formula):
            validate(inline)
            if len(inline.source) > _LONG_FORMULA and widest_part(inline) > _WIDEST_FORMULA:
                raise RichTextFault.FORMULA_TOO_LARGE.error()


def rich_strips(content: Rich, pen: Pen, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in content:
        match block:
            case Paragraph():
                laid = lines(block.inlines, pen, width)
            case MarkedList():
                laid = _items(block, pen, width)
            case TextTable():
                laid = _directed_table(block, pen, width)
        strips += spaced(laid, 0.3 * pen.size if strips else 0)
    return strips


def hanging(marker: Sequence[Strip], body: Sequence[Strip], indent: float) -> list[Strip]:
    """The body, indented, with the marker beside its first line."""
    first, *rest = indented(body, indent) or [Strip(0)]
    mark = stacked(marker)
    # Beside a picture, the marker belongs at the top and not on the distant baseline.
    level = first.baseline <= 3 * mark.baseline and first.baseline > 0
    drop = first.baseline - mark.baseline if level else 0
    lift = max(-drop, 0)
    graphics = [Group(0, drop + lift, mark.graphics), Group(0, lift, first.graphics)]
    height = max(first.height, drop + mark.height) + lift
    baseline = mark.baseline + drop + lift
    return [replace(first, graphics=graphics, height=height, baseline=baseline), *rest]


def _items(block: MarkedList, pen: Pen, width: float) -> list[Strip]:
    indent = _indent(block, pen, width)
    inner = pen.indented(width, indent)
    return [
        strip
        for marker, item in zip(block.markers, block.items, strict=True)
        for strip in hanging(
            lines([Text(marker)], pen, width), rich_strips(item, inner, width - indent), indent
        )
    ]


def _indent(block: MarkedList, pen: Pen, width: float) -> float:
    markers = (stacked(lines([Text(marker)], pen, width)) for marker in block.markers)
    return min(max((marker.width for marker in markers), default=0) + 0.6 * pen.size, width / 4)


def _directed_table(block: TextTable, pen: Pen, width: float) -> list[Strip]:
    """Its columns run as its own words do, whichever way the page does."""
    text = " ".join(each.text for each in inlines((block,)) if isinstance(each, Text))
    if runs_from_right(text, pen.mirrored) == pen.mirrored:
        return _table(block, pen, width)
    strips = _table(block, pen.turned().unindented(), width)
    return against_the_page(strips, max(strip.width for strip in strips), pen.mirrored)


# Each cell is laid out more than once, and so would a table in it be, at every level.
@lru_cache(maxsize=1024)
def _table(block: TextTable, pen: Pen, width: float) -> list[Strip]:
    """The table, or if it is too wide its columns in several parts, one under another."""
    if not any(block.rows):
        return [Strip(_CELL_PADDING)]
    inner = _cell_pen(block, pen, width)
    wanted = _wanted_widths(block, inner, width)
    room = width + pen.overhang if _has_pictures(block) else width
    parts, least = [list(range(len(wanted)))], [0.0] * len(wanted)
    if sum(wanted) > width:
        parts, least = _parts(block, inner, room)
    strips: list[Strip] = []
    for number, columns in enumerate(parts):
        needs = [least[column] for column in columns]
        across = min(max(width, sum(needs)), room)
        widths = shared_out(needs, [wanted[column] for column in columns], across)
        repeats = number > 0 and columns[0] == 0
        rows = [
            strip
            for row in block.rows
            for strip in _row([row[column] for column in columns], widths, inner, repeats)
        ]
        if len(parts) > 1:
            rows = bound(rows)
        strips += spaced(rows, 0.6 * pen.size if number else 0)
    return [*hung_out(strips, pen, width), Strip(_CELL_PADDING)]


def _has_pictures(block: TextTable) -> bool:
    return any(isinstance(inline, Picture) for inline in inlines((block,)))


@lru_cache(maxsize=1024)
def _cell_pen(block: TextTable, pen: Pen, width: float) -> Pen:
    """A pen that holds pictures to the room that they have when the table is in the usual type."""
    if not _has_pictures(block):
        return pen.unindented()
    room = pen.usual_width or width
    pen = pen.unindented()
    usual = replace(pen, size=USUAL_SIZE, usual_width=max(room - 2 * _CELL_PADDING - 0.1, 1))
    longest = _LONGEST_WORD * USUAL_SIZE
    wanted = _wanted_widths(block, usual, room)
    least = _least_widths(block, usual, room, longest)
    if sum(max(low, min(high, longest)) for low, high in zip(least, wanted, strict=True)) > room:
        room = max(shared_out([0] * len(wanted), wanted, room))
    return replace(pen, usual_width=max(room - 2 * _CELL_PADDING - 0.1, 1))


def _parts(block: TextTable, pen: Pen, width: float) -> tuple[list[list[int]], list[float]]:
    """The columns of each part, and the least width of every column."""
    labelled = _has_row_labels(block)
    for longest in (_LONGEST_WORD * pen.size, 0):
        least = _least_widths(block, pen, width, longest)
        if not labelled or least[0] + max(least[1:]) <= width:
            return in_parts(least, width, labelled), least
    least = _least_widths(block, pen, width, _LONGEST_WORD * pen.size)
    return in_parts(least, width, repeat_first=False), least


def _has_row_labels(block: TextTable) -> bool:
    """A first column of nothing but numbers is data, which would be counted twice if repeated."""
    is_data = all(_WORDLESS_NUMBER.fullmatch(plain(row[0])) for row in block.rows)
    return len(block.rows) > 1 and len(block.rows[0]) > 1 and not is_data


def _wanted_widths(block: TextTable, pen: Pen, width: float) -> list[float]:
    room = max(width, pen.usual_width or 0)
    return [
        _column_width(max(stacked(rich_strips(cell, pen, room)).width for cell in column), pen)
        for column in zip(*block.rows, strict=True)
    ]


def _least_widths(block: TextTable, pen: Pen, width: float, longest: float) -> list[float]:
    return [
        _column_width(max(_least_width(cell, pen, width, longest) for cell in column), pen)
        for column in zip(*block.rows, strict=True)
    ]


def _column_width(content: float, pen: Pen) -> float:
    return max(content + 2 * _CELL_PADDING + 0.1, 2 * pen.size)


def _least_width(content: Rich, pen: Pen, width: float, longest: float) -> float:
    widths = [0.0]
    for block in content:
        match block:
            case Paragraph():
                widths.append(least_width(block.inlines, pen, width, longest))
            case MarkedList():
                indent = _indent(block, pen, width)
                inner = pen.indented(width, indent)
                widths += [indent + _least_width(i, inner, width, longest) for i in block.items]
            case TextTable() if any(block.rows):
                first, *rest = _least_widths(block, _cell_pen(block, pen, width), width, longest)
                widths += [first + max(rest, default=0), min(first + sum(rest), longest)]
    return max(widths)


def _row(cells: list[Rich], widths: list[float], pen: Pen, repeats: bool) -> Iterator[Strip]:
    """A row's strip, or several if it is too tall for a page. A repeated first cell is shaded."""
    padding = _CELL_PADDING
    laid = [
        rich_strips(cell, pen, max(room - 2 * padding, 1))
        for cell, room in zip(cells, widths, strict=True)
    ]
    is_tall = max(map(height_of, laid)) > pen.page_height
    slices = (_slices(strips, pen.tallest) if is_tall else [stacked(strips)] for strips in laid)
    for contents in zip_longest(*slices, fillvalue=Strip(0)):
        height = max([pen.size, *(content.height for content in contents)]) + padding
        graphics: list[Graphic] = [Box(0, 0, widths[0], height, _REPEATED_SHADE)] if repeats else []
        x = 0.0
        for content, room in zip(contents, widths, strict=True):
            graphics += [
                Box(x, 0, room, height, line=0.5),
                Group(x + padding, padding / 2, content.graphics),
            ]
            x += room
        yield Strip(height, graphics, x)


def _slices(strips: list[Strip], height: float) -> list[Strip]:
    slices: list[list[Strip]] = [[]]
    for strip in strips:
        if slices[-1] and height_of([*slices[-1], strip]) > height:
            slices.append([])
        slices[-1].append(strip)
    return [stacked(each) for each in slices]
