"""Sharing a page's width among the columns of a table."""

import math
from collections.abc import Sequence

# The share of its width that a column may give to its neighbours.
_MOST_GIVEN = 0.4


def shared_out(least: Sequence[float], wanted: Sequence[float], width: float) -> list[float]:
    """Each column gets its least. Narrow ones get what they want, and wide ones share equally."""
    if sum(least) >= width:
        return [each * width / sum(least) for each in least]

    def widths(share: float) -> list[float]:
        return [max(low, min(share, high)) for low, high in zip(least, wanted, strict=True)]

    if sum(widths(width)) <= width:
        return widths(width)
    fits, too_wide = 0.0, width
    while too_wide - fits > 0.001:
        middle = (fits + too_wide) / 2
        fits, too_wide = (middle, too_wide) if sum(widths(middle)) <= width else (fits, middle)
    return widths(fits)


def widened(
    widths: Sequence[float], short: Sequence[float], flexible: Sequence[bool], room: float
) -> list[float]:
    """Columns that fall `short` take any spare room, and then some from the flexible ones."""
    offers = [
        _MOST_GIVEN * width * (gives and not lack)
        for width, lack, gives in zip(widths, short, flexible, strict=True)
    ]
    spare = max(room - sum(widths), 0)
    gained = min(sum(short), spare + sum(offers))
    met, taken = gained / sum(short), max(gained - spare, 0) / (sum(offers) or 1)
    return [
        width + met * lack - taken * offer
        for width, lack, offer in zip(widths, short, offers, strict=True)
    ]


def in_parts(least: Sequence[float], width: float, repeat_first: bool) -> list[list[int]]:
    """The columns of each part of the table: as few parts as will fit, and as even."""
    repeated = [0] if repeat_first else []
    columns = range(len(repeated), len(least))

    def filled(most: int) -> list[list[int]]:
        parts: list[list[int]] = [[]]
        for column in columns:
            needed = sum(least[each] for each in (*repeated, *parts[-1], column))
            if parts[-1] and (needed > width or len(parts[-1]) == most):
                parts.append([])
            parts[-1].append(column)
        return parts

    fullest = filled(len(columns))
    even = filled(math.ceil(len(columns) / len(fullest)))
    return [[*repeated, *part] for part in min(even, fullest, key=len)]
