"""A teacher's rich text as strips, and whether it can be printed at all."""

from collections.abc import Sequence

from msgspec.structs import replace

from sprtprint.content import Formula, Items, Paragraph, Question, Rich, Table, Text, inlines
from sprtprint.errors import ContentError
from sprtprint.render.fonts import Fonts
from sprtprint.render.ink import Box, Group, Ink, Strip, indented, spaced, stacked
from sprtprint.render.lines import Pen, check_formula_fits, lines
from sprtprint.render.mathematics import validate

_CELL_PADDING = 3.0
_MOST_COLUMNS = 16
# No shorter formula can outgrow a line, so only longer ones need to be laid out to be sure.
_LONG_FORMULA = 120
_LINE_WIDTH = 480


def check_question(question: Question, fonts: Fonts) -> None:
    """Raise ContentError if any part of the question cannot be printed as it was written."""
    fonts.check(question.id + question.topic + question.difficulty)
    for part in (question.stem, *question.choices, question.short_answer):
        if any(isinstance(b, Table) and b.rows and len(b.rows[0]) > _MOST_COLUMNS for b in part):
            cause = f"A table has more than {_MOST_COLUMNS} columns."
            raise ContentError(cause, "Split it, or turn it on its side.")
        for inline in inlines(part):
            if isinstance(inline, Text):
                fonts.check(inline.text)
            elif isinstance(inline, Formula):
                validate(inline)
                if len(inline.source) > _LONG_FORMULA:
                    check_formula_fits(inline, Pen(fonts, 11, 350), _LINE_WIDTH)


def rich_strips(content: Rich, pen: Pen, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in content:
        match block:
            case Paragraph():
                laid = lines(block.inlines, pen, width)
            case Items():
                laid = _items(block, pen, width)
            case Table():
                laid = _table(block, pen, width)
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
    ink = [Group(0, drop + lift, mark.ink), Group(0, lift, first.ink)]
    height = max(first.height, drop + mark.height) + lift
    baseline = mark.baseline + drop + lift
    return [replace(first, ink=ink, height=height, baseline=baseline), *rest]


def _items(block: Items, pen: Pen, width: float) -> list[Strip]:
    markers = [lines([Text(marker)], pen, width) for marker in block.markers]
    widest = max((stacked(marker).width for marker in markers), default=0)
    indent = min(widest + 0.6 * pen.size, width / 4)
    return [
        strip
        for marker, item in zip(markers, block.items, strict=True)
        for strip in hanging(marker, rich_strips(item, pen, width - indent), indent)
    ]


def _table(block: Table, pen: Pen, width: float) -> list[Strip]:
    padding = _CELL_PADDING
    natural = [
        max(stacked(rich_strips(cell, pen, width)).width for cell in column) + 2 * padding + 0.1
        for column in zip(*block.rows, strict=True)
    ]
    widths = _shared_out([max(wanted, 2 * pen.size) for wanted in natural], width)
    rows = []
    for row in block.rows:
        cells = [
            stacked(rich_strips(cell, pen, max(room - 2 * padding, 1)))
            for cell, room in zip(row, widths, strict=True)
        ]
        height = max([pen.size, *(cell.height for cell in cells)]) + padding
        ink: list[Ink] = []
        x = 0.0
        for cell, room in zip(cells, widths, strict=True):
            ink += [Box(x, 0, room, height, line=0.5), Group(x + padding, padding / 2, cell.ink)]
            x += room
        rows.append(Strip(height, ink, x))
    return [*rows, Strip(padding)]


def _shared_out(wanted: list[float], width: float) -> list[float]:
    """Narrow columns get what they want, and wide ones share the rest equally."""
    widths = list(wanted)
    for done, column in enumerate(sorted(range(len(wanted)), key=lambda column: wanted[column])):
        widths[column] = min(wanted[column], width / (len(wanted) - done))
        width -= widths[column]
    return widths
