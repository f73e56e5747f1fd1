"""Rows and lines that show nothing, but that may not be blank."""

import numpy as np

from sprtprint.arrays import Bools
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.printing import InkLayer
from sprtprint.scan.shapes import Surroundings

# Of what was printed: the letters of a row, any one letter, and any one ring.
_PALEST_LETTERS, _PALEST_LETTER, _PALEST_RING = 0.55, 0.3, 0.6


def unsure_blanks(
    around: Surroundings, bubbles: BubbleTable, marked: Bools, doubtful: Bools, plain: list[int]
) -> Bools:
    """The bubbles of such rows. Those that are `plain` have a mark that is not broken up.

    Most students stop early. So where only some marks barely show, the rows well past the last
    answer are still taken for blank.
    """
    layer, rows = around.layer, bubbles.rows
    blank = ~np.isin(rows, rows[marked | doubtful])
    if layer.level > 0.3 or layer.noise > 0.02:
        return blank
    touched, answered = set(rows[marked | doubtful]), set(rows[marked])
    faint = touched - set(rows[plain])
    unsure = np.zeros(len(bubbles), bool)
    if len(touched - answered) > max(1, len(answered)):
        unsure = rows <= max(touched) + 3
    elif len(faint) > (0 if layer.thin else max(1, len(touched) / 6)):
        unsure = rows <= max(answered, default=0) + 1
    # A class list is not filled in from the top, and whoever it leaves out is named anyway.
    unsure &= any(bubbles.letters)
    # What took the print may have taken a mark with it, unless it took as much from the whole
    # page and this student's pen still shows.
    usual = np.median(layer.print_left[blank]) if len(plain) >= 3 and blank.any() else 1
    for row in bubbles.by_row:
        letters = layer.print_left[row] / np.clip(usual, 0.5, 1)
        ring = around.heaviness[row].min()
        if (
            letters.mean() < _PALEST_LETTERS
            or letters.min() < _PALEST_LETTER
            or ring < _PALEST_RING
        ):
            unsure[row] = True
    return blank & unsure


def is_worn(layer: InkLayer, bubbles: BubbleTable, marked: Bools, doubtful: Bools) -> bool:
    """Whether so many rows are in doubt, or letters gone, that an empty line proves nothing."""
    asked, every = len(set(bubbles.rows[doubtful])), len(set(bubbles.rows))
    gone = (layer.print_left < _PALEST_LETTER) & ~marked & ~doubtful
    return bool(asked > max(2, every / 4) or gone.sum() > max(2, len(bubbles) / 20))
