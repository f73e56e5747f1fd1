"""Ink near a plain bubble but clear of it, as in a cell of the class list. Lengths are radii."""

import numpy as np
from scipy import ndimage

from sprtprint.arrays import Bools
from sprtprint.pack.forms import FormRow, list_label
from sprtprint.scan.filters import TOUCHING, lightest
from sprtprint.scan.flat import Darkness, pixel_box
from sprtprint.scan.readings import PIXELS_A_POINT

_ACROSS, _DOWN = 3.8, 1.35
# Where a bubble's words may be: from this far beside it, and this far above and below its centre.
_WORDS_FROM, _WORDS_ABOVE, _WORDS_BELOW = 1.5, 0.85, 1.05
_PALEST = 0.2
_LIST = list_label(0).removesuffix("0")


def has_ink_near(darkness: Darkness, row: FormRow) -> Bools:
    """For each bubble. Where words are printed too, a stroke must stick out from among them."""
    return np.array([_is_inked(darkness, row, at) for at in range(len(row.xs))], bool)


def _runs_from_right(row: FormRow) -> bool:
    """Whether it is on a mirrored page, where each bubble's words are on its left."""
    if len(set(row.xs)) > 1:
        return row.xs[0] == max(row.xs)
    return row.area[2] - row.xs[0] < row.xs[0] - row.area[0]


def _is_inked(darkness: Darkness, row: FormRow, at: int) -> bool:
    centre, radius = (row.xs[at], row.ys[at]), row.radius
    way = -1 if _runs_from_right(row) else 1
    others = [
        way * (x - centre[0]) / radius
        for x, y in zip(row.xs, row.ys, strict=True)
        if abs(y - centre[1]) < radius
    ]
    worded, first = not row.label.startswith(_LIST), min(others) == 0
    reach = min([_ACROSS, *(abs(x) / 2 for x in others if x)])
    before, after = sorted(way * each for each in (-2.5 if worded and first else -reach, reach))
    near = np.array([before, -_DOWN, after, _DOWN]) * radius
    left, top, right, bottom = pixel_box(tuple(near + np.tile(centre, 2)), darkness)
    x = way * ((np.arange(left, right) + 0.5) / PIXELS_A_POINT - centre[0]) / radius
    y = ((np.arange(top, bottom)[:, None] + 0.5) / PIXELS_A_POINT - centre[1]) / radius
    patch = darkness[top:bottom, left:right]
    wide = lightest((patch > _PALEST / 2).astype(np.uint8), 3, 3)
    ruled = (wide.mean(0) > 0.95) | (wide.mean(1, keepdims=True) > 0.9)
    ink = (patch > _PALEST) & ~ruled & (np.hypot(x, y) > 1.25)
    words = (x > _WORDS_FROM) | ((x < -_WORDS_FROM) & (not first))
    free = ink & ~(worded & words & (y > -_WORDS_ABOVE) & (y < _WORDS_BELOW))
    parts = ndimage.label(ink, TOUCHING)[0]
    # What only dips into the row belongs to the next.
    for number in np.intersect1d(parts[free], parts[ink & (np.abs(y) < 0.6)]):
        down, across = np.nonzero(part := parts == number)
        length = max(np.ptp(down), np.ptp(across)) / (radius * PIXELS_A_POINT)
        if length > 0.45 and (part & free).sum() >= 4:
            return True
    return False
