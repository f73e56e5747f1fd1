"""A test's key as a small pad for each version, with a card for each stop line.

A card holds only answers that the student has already given, as far apart as they are on the
student's page. The pads lie side by side, so that one cut through the stack makes them all.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from msgspec import Struct

from sprtprint.content import plain
from sprtprint.documents.chart_view import CheckView
from sprtprint.documents.key_lists import QuestionRow
from sprtprint.documents.question_view import QuestionView
from sprtprint.pack.forms import Form, FormRow

# What the line above the cards takes, and the heading and foot of a wide card and a narrow one.
_ABOVE_CARDS, _AROUND_ROWS, _AROUND_NARROW = 34, 140, 215
_ROW = 23
_LONGEST_NARROW_KEY = 14


class KeyRow(Struct, frozen=True):
    """With the `skip` above it, it is as far below the row before as on the student's page."""

    question: QuestionView
    points: int
    skip: float
    height: float


class KeyCard(Struct, frozen=True):
    """With no rows, a cover. `before` is the last stop line; `check` is None until the next one.

    `large_print` is the size of type and `language` a name, where they are not the pack's own.
    """

    version: str
    large_print: float | None
    rows: Sequence[KeyRow] = ()
    before: CheckView | None = None
    check: CheckView | None = None
    language: str = ""


class CardPage(Struct, frozen=True):
    """One card of each of some pads. It is page `number` of a stack of `count`."""

    number: int
    count: int
    card_height: float
    narrow: bool
    rows: list[Sequence[KeyCard | None]]


def pad(
    version: str,
    large_print: float | None,
    rows: Sequence[QuestionRow],
    forms: Sequence[Form],
    page_height: float,
) -> list[KeyCard]:
    """A card for each stretch between stop lines, or for each column over which it runs."""
    places = {row.label: (form.page, _level(row)) for form in forms for row in form.rows}
    tallest = page_height - _ABOVE_CARDS - _AROUND_NARROW - _ROW
    cards = [KeyCard(version, large_print)] if sum(bool(row.check) for row in rows) > 1 else []
    waiting: list[tuple[QuestionRow, float]] = []
    before, last_page = None, 0
    for row in rows:
        page, y = places[row.question.label]
        if waiting and (page != last_page or not waiting[-1][1] < y <= waiting[0][1] + tallest):
            cards.append(KeyCard(version, large_print, _key_rows(waiting), before))
            waiting = []
        waiting.append((row, y))
        if row.check:
            cards.append(KeyCard(version, large_print, _key_rows(waiting), before, row.check))
            waiting, before = [], row.check
        last_page = page
    return cards


def _level(row: FormRow) -> float:
    """The middle of its bubbles, or of what is written on its first line."""
    if row.ys:
        return row.ys[0]
    _, top, _, bottom = row.lines[0] if row.lines else row.area
    return bottom - (bottom - top) / 3


def _key_rows(placed: list[tuple[QuestionRow, float]]) -> list[KeyRow]:
    steps = [y - above for (_, above), (_, y) in pairwise(placed)]
    height = min([_ROW, *steps])
    return [
        KeyRow(row.question, row.points, round(step - height, 2), height)
        for (row, _), step in zip(placed, [height, *steps], strict=True)
    ]


def card_pages(pads: Sequence[list[KeyCard]], page_height: float) -> Iterator[CardPage]:
    room = page_height - _ABOVE_CARDS
    for (across, down), alike in groupby(pads, lambda cards: _shape(cards, room)):
        group = list(alike)
        for at in range(0, len(group), across * down):
            stack = list(zip_longest(*group[at : at + across * down]))
            for number, cards in enumerate(stack, start=1):
                rows: list[Sequence[KeyCard | None]] = [
                    cards[n : n + across] for n in range(0, len(cards), across)
                ]
                yield CardPage(number, len(stack), room / down, across > 2, rows)


def _shape(cards: list[KeyCard], room: float) -> tuple[int, int]:
    """How many such cards go across a page, and how many down."""
    questions = [row.question for card in cards for row in card.rows]
    if any(question.long_key for question in questions):
        return 2, 1
    tallest = max(sum(row.skip + row.height for row in card.rows) for card in cards)
    if _AROUND_ROWS + tallest <= room / 2:
        return 2, 2
    return (4, 1) if all(len(plain(q.key)) <= _LONGEST_NARROW_KEY for q in questions) else (2, 1)
