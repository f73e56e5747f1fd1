"""Whether anything is written on a line. Lengths are pixels."""

import numpy as np
from scipy import ndimage

from sprtprint.arrays import Ints
from sprtprint.pack.forms import Area
from sprtprint.scan.filters import TOUCHING
from sprtprint.scan.flat import LINE_MARGIN, Darkness, pixel_box
from sprtprint.scan.readings import PIXELS_A_POINT

_SEARCH = (LINE_MARGIN - 5) * PIXELS_A_POINT
_STRETCH = 12 * PIXELS_A_POINT
# Writing may be lost in a pattern that is darker than this.
_MOST_GRAIN = 0.25


def has_writing(darkness: Darkness, line: Area, streaked: bool = False) -> bool:
    """True also where the rule is missing or the paper is grainy, so that a person looks."""
    left, top, right, bottom = pixel_box(line, darkness)
    if right - left < _STRETCH or bottom + _SEARCH + 8 > len(darkness):
        return True
    path = _rule(darkness[max(bottom - _SEARCH, 0) : bottom + _SEARCH + 1, left:right])
    rows = np.arange(top - bottom + 2, 7)
    room = darkness[(bottom - _SEARCH + path + rows[:, None]).clip(0), np.arange(left, right)]
    on_rule = np.abs(rows) <= 4
    weight = room[on_rule].sum(0)
    usual = float(np.median(weight))
    # Whatever took a stretch of the rule may have taken the writing above it.
    if usual < 0.15 or ndimage.uniform_filter1d(weight, _STRETCH).min() < 0.15 * usual:
        return True
    above = room[rows < -4]
    grain = float(np.quantile(above, 0.75) - np.quantile(above, 0.25))
    level = float(np.median(above)) + max(0.1, 3.5 * grain)
    if level > _MOST_GRAIN:
        return True
    printed = ndimage.maximum_filter1d(np.quantile(room, 0.6, axis=1), 5) * on_rule
    ink = room > 1.3 * printed[:, None] + level
    # The ends are left out, as a label or a frame may be printed there.
    ink[:, :3] = ink[:, -3:] = False
    parts = ndimage.label(ndimage.binary_dilation(ink, TOUCHING), TOUCHING)[0]
    for number, (down, across) in enumerate(ndimage.find_objects(parts), 1):
        height, width = down.stop - down.start - 2, across.stop - across.start - 2
        hangs = down.start == 0 and height < 0.3 * len(rows)
        mass = (ink[down, across] & (parts[down, across] == number)).sum()
        if streaked and down.start == 0 and _is_streak(above[:, across], room[-2:, across]):
            continue
        if max(height, width) >= 5 and mass >= 6 and not hangs and rows[down.start] < -2:
            return True
    return False


def _is_streak(above: Darkness, below: Darkness) -> bool:
    """Thin, and even from top to bottom. A "1" written along it would make a part heavier."""
    weights = ndimage.uniform_filter1d(above[2:].sum(1), 7)
    usual = float(np.quantile(weights, 0.2))
    is_even = np.ptp(weights) < 0.25 + 0.1 * usual
    return bool(above.shape[1] <= 10 and is_even and below.sum(1).min() > 0.5 * usual)


def _rule(strip: Darkness) -> Ints:
    """The row of the rule in each column, which a curl may bend."""
    count = strip.shape[1] // _STRETCH
    parts = np.median(strip[:, : count * _STRETCH].reshape(len(strip), count, -1), axis=2).T
    best = parts - 0.1 * np.abs(np.arange(len(strip)) - _SEARCH) / _SEARCH * parts.max()
    for at in range(1, count):
        best[at] += np.maximum(best[at - 1], ndimage.maximum_filter1d(best[at - 1], 3) - 0.03)
    path = [int(best[-1].argmax())]
    for scores in best[-2::-1]:
        first = max(path[-1] - 1, 0)
        near = scores[first : path[-1] + 2]
        path.append(
            first + int((near + 0.03 * (np.arange(len(near)) + first == path[-1])).argmax())
        )
    middles = (np.arange(count) + 0.5) * _STRETCH
    return np.rint(np.interp(np.arange(strip.shape[1]), middles, path[::-1])).astype(np.int64)
