"""Taking out the thin lines that a dirty copier draws from one edge of a page to the other."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from sprtprint.arrays import Floats, Ints
from sprtprint.scan.filters import Greys, closed, lightest

_WIDEST_POINTS = 3.5
_SAMPLES = 128
# The samples at each end that are nearer to the edge than anything printed.
_MARGIN = 5
_STEEPEST = 0.06
_MOST_STREAKS = 20


def without_streaks(
    picture: Image.Image, outline: Floats, spared: Floats, pixels_a_point: float
) -> Image.Image:
    """`outline` has the pixels of the page's corners, and `spared` those of parts to leave."""
    grey = np.array(picture)
    width, mended = int(_WIDEST_POINTS * pixels_a_point) | 1, False
    for view, along in ((grey, 1), (grey.T, 0)):
        _, first, last, _ = np.sort(outline[:, along]).clip(0, len(view) - 1)
        rows = np.linspace(first, last, _SAMPLES).astype(int)
        sample = view[rows]
        for middle, slope in _lines(closed(sample, 1, width + 2) - sample, rows):
            _mend(view, rows, middle, slope, width)
            mended = True
    if not mended:
        return picture
    mask = Image.new("1", picture.size)
    for corners in spared:
        ImageDraw.Draw(mask).polygon(corners.ravel().tolist(), 1)
    return Image.composite(picture, Image.fromarray(grey), mask)


def _lines(depth: Greys, rows: Ints) -> list[tuple[float, float]]:
    """Each streak's column in row 0, and its slope."""
    at, x = np.nonzero((depth > 18) & (depth >= lightest(depth, 1, 5)))
    keep = np.diff(x, prepend=-9) != 1
    at, x = at[keep], x[keep]
    ends = (at < _MARGIN) | (at >= _SAMPLES - _MARGIN)
    # So many are the grain of a photograph.
    if not 3 <= ends.sum() <= 400:
        return []
    near = np.zeros((_SAMPLES, depth.shape[1] + 2), np.uint8)
    near[at, x + 1] = True
    near = lightest(near, 1, 5)
    near[:, 0] = near[:, -1] = False
    slopes = np.arange(-_STEEPEST, _STEEPEST, 3 / max(int(np.ptp(rows)), 1))
    starts = (x[ends, None] - rows[at[ends], None] * slopes).ravel()
    slopes, each = np.tile(slopes, ends.sum()), np.arange(_SAMPLES)

    def paths(some: Ints) -> Ints:
        columns = starts[:, None] + slopes[:, None] * rows[some] + 1.5
        return np.asarray(columns, np.int64).clip(0, near.shape[1] - 1)

    likely = near[each[8::12], paths(each[8::12])].mean(1) >= 0.4
    starts, slopes = starts[likely], slopes[likely]
    columns, found = paths(each), list[tuple[float, float]]()
    while len(columns) and len(found) < _MOST_STREAKS:
        hits = near[each, columns]
        margins = np.maximum(hits[:, :_MARGIN].sum(1), hits[:, -_MARGIN:].sum(1))
        shares = hits.mean(1) * (margins >= 2)
        if shares.max() < 0.6:
            break
        path = columns[shares.argmax()]
        own = np.abs(x + 1 - path[at]) <= 2
        slope, middle = np.polyfit(rows[at[own]], x[own], 1)
        found.append((middle, slope))
        near[each[:, None], _across(path, 4, near.shape[1])] = False
        columns = columns[shares >= 0.6]
    return found


def _mend(view: Greys, rows: Ints, middle: float, slope: float, width: int) -> None:
    every = np.arange(len(view))[:, None]
    columns = _across(np.rint(middle + slope * every[:, 0]).astype(int), width, view.shape[1])
    profile = np.quantile(view[rows[:, None], columns[rows]], 0.2, axis=0)
    paper = np.sort(profile)[-3]
    runs = ndimage.label(profile < paper - 0.12 * (paper - profile[width]) - 4)[0]
    if runs[width]:
        dark = np.flatnonzero(runs == runs[width])
        beside = columns[:, np.clip([dark[0] - 1, dark[-1] + 1], 0, 2 * width)]
        # What is dark on both sides, at about the same height, is taken to cross it.
        sides = ndimage.minimum_filter1d(view[every, beside], 3, axis=0).max(1, keepdims=True)
        under = view[every, columns[:, dark]]
        # What is much darker than the streak is a stroke along it.
        weight = (sides - under.astype(int)).sum(1, keepdims=True)
        stroke = weight > 1.25 * np.quantile(weight, 0.9) + 25
        view[every, columns[:, dark]] = np.where(stroke, under, np.maximum(under, sides))


def _across(path: Ints, reach: int, width: int) -> Ints:
    return (path[:, None] + np.arange(-reach, reach + 1)).clip(0, width - 1)
