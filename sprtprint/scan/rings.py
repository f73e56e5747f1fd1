"""Following the printed rings across a page that is not flat. Lengths are points.

The bend is a Gaussian process. Rows are found one by one, the most certain first, and each narrows
the search for the rest.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from scipy import fft

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.filters import lightest
from sprtprint.scan.perspective import Projection, straightened

_REACH = 26
# How far paper strays from the plane of its codes, and over what distance: curls, then cockles.
_BENDS = (7.0, 260.0), (2.0, 70.0)
_CODE_VARIANCE = 4.0
# Of the likeness of this page's usual ring.
_FOUND = 0.45
_SHIFTS = np.arange(-_REACH, _REACH + 1)


@dataclass(frozen=True)
class Bend:
    """How far each place on the page is from where the codes alone would put it."""

    knots: Floats
    weights: Floats

    def __call__(self, places: Floats) -> Floats:
        return _covariance(places, self.knots) @ self.weights


@dataclass(frozen=True)
class _RingFit:
    bend: Bend
    likeness: Floats
    score: float


def follow_rings(
    picture: Image.Image, project: Projection, bubbles: BubbleTable, anchors: Floats
) -> tuple[Bend, Bools]:
    """The bend, and which rings were seen. At the `anchors` there is known to be little bend."""
    search = _RingSearch(picture, project, bubbles, anchors)
    fits = [search.fit(0)]
    if fits[0].likeness.min() < _FOUND:
        # A slip by a whole row or bubble leaves rings unseen, so the other starts are tried.
        fits += [search.fit(start) for start in range(1, 5)]
    best = max(fits, key=lambda fit: fit.score)
    shifts = best.bend(bubbles.centres)
    seen = best.likeness >= _FOUND
    rivalled = any(
        fit.score > best.score - 0.7 and np.abs(fit.bend(bubbles.centres) - shifts).max() > 8
        for fit in fits
    )
    if seen.mean() < 0.6 or rivalled or search.has_slipped(shifts, seen):
        raise PageFault.OUT_OF_PLACE.error()
    return best.bend, seen


class _RingSearch:
    def __init__(
        self, picture: Image.Image, project: Projection, bubbles: BubbleTable, anchors: Floats
    ) -> None:
        self.centres, self.radii, self.anchors = bubbles.centres, bubbles.radii, anchors
        self.maps = _likeness_maps(picture, project, bubbles)
        self.runs = [run for row in bubbles.by_row for run in _runs(row, self.centres)]
        # A row on a slope is a little shorter than was printed.
        stack = (255 * self.maps.clip(0, 1)).astype(np.uint8).reshape(-1, len(_SHIFTS))
        loose = lightest(stack, 3, 3).reshape(self.maps.shape)
        self.votes = [loose[run].sum(0) / 255 for run in self.runs]

    def fit(self, start: int) -> _RingFit:
        bend, cost = self._by_runs(start)
        for reach in (3, 2):
            shifts, likeness = self._peaks(bend(self.centres), reach)
            variance = np.where(likeness >= _FOUND, 0.15, 1e4)
            for _ in range(2):
                bend = self._bend(self.centres, shifts, variance)
                variance = variance * (1 + ((bend(self.centres) - shifts) ** 2).sum(1) / 0.5) ** 2
        likeness = self._peaks(bend(self.centres), 1)[1]
        return _RingFit(bend, likeness, float(np.clip(likeness, 0, 1).sum()) - cost)

    def has_slipped(self, shifts: Floats, seen: Bools) -> bool:
        """Whether a ring is missing here, and another lies where none was printed."""
        # If the rings are so far out that none was near, what passes for a usual one is no ring.
        if np.median(self.maps.max((1, 2))) > 3:
            return True
        if seen.all():
            return False
        placed = self.centres + shifts
        at, down, across = np.nonzero(self.maps > 0.85)
        rings = np.floor(self.centres[at]) + 0.5 + np.stack([across, down], 1) - _REACH
        strays = rings[_distances(rings, placed).min(1) > 1.5 * self.radii[at]]
        offsets = np.abs(strays[:, None] - placed[~seen])
        in_line = offsets.min(2) < 4
        return bool(in_line.any() and (~seen).sum() > 1)

    def _by_runs(self, start: int) -> tuple[Bend, float]:
        places = np.array([self.centres[run].mean(0) for run in self.runs])
        linked = _covariance(places, self.anchors)
        among = _covariance(self.anchors, self.anchors) + _CODE_VARIANCE * np.eye(len(self.anchors))
        doubt = _covariance(places, places) - linked @ np.linalg.solve(among, linked.T)
        guess, shifts = np.zeros_like(places), np.zeros_like(places)
        variance, left = np.full(len(places), 1e4), set(range(len(places)))
        cost = None
        while left:
            at = min(left, key=lambda run: doubt[run, run])
            left.remove(at)
            across, down = (_SHIFTS - guess[at, :, None]) ** 2 / (doubt[at, at] + 2)
            costs = 0.15 * (across + down[:, None])
            peak = _nth_peak(self.votes[at] - costs, start if cost is None else 0)
            if self.votes[at][peak] < _FOUND * len(self.runs[at]):
                continue
            cost = float(costs[peak]) if cost is None else cost
            shifts[at], variance[at] = (_SHIFTS[peak[1]], _SHIFTS[peak[0]]), 1
            gain = doubt[:, at] / (doubt[at, at] + 1)
            guess += gain[:, None] * (shifts[at] - guess[at])
            doubt -= np.outer(gain, doubt[at])
        return self._bend(places, shifts, variance), cost or 0

    def _bend(self, places: Floats, shifts: Floats, variance: Floats) -> Bend:
        knots = np.vstack([places, self.anchors])
        noise = np.diag(np.append(variance, np.full(len(self.anchors), _CODE_VARIANCE)))
        known = np.vstack([shifts, np.zeros_like(self.anchors)])
        return Bend(knots, np.linalg.solve(_covariance(knots, knots) + noise, known))

    def _peaks(self, guess: Floats, reach: int) -> tuple[Floats, Floats]:
        """The shift of the best ring near each guess, and its likeness."""
        fraction = self.centres % 1 - 0.5
        middle = np.rint(guess + fraction).astype(int) + _REACH
        x, y = middle.clip(reach + 1, 2 * _REACH - reach - 1).T
        each, steps = np.arange(len(x)), np.arange(-reach, reach + 1)
        near = self.maps[
            each[:, None, None], (y[:, None] + steps)[:, :, None], (x[:, None] + steps)[:, None]
        ]
        down, across = np.divmod(near.reshape(len(x), -1).argmax(1), len(steps))
        x, y = x + across - reach, y + down - reach
        top = self.maps[each, y, x]
        before = np.stack([self.maps[each, y, x - 1], self.maps[each, y - 1, x]], 1)
        after = np.stack([self.maps[each, y, x + 1], self.maps[each, y + 1, x]], 1)
        finer = (after - before) / np.maximum(2 * (2 * top[:, None] - before - after), 1e-3)
        return np.stack([x, y], 1) - _REACH + finer.clip(-0.5, 0.5) - fraction, top


def _likeness_maps(picture: Image.Image, project: Projection, bubbles: BubbleTable) -> Floats:
    """For each bubble, how like a ring the page is at each shift. A usual ring is 1."""
    margin = _REACH + int(bubbles.radii.max()) + 6
    pixels = np.floor(bubbles.centres).astype(int)
    (left, top), (right, bottom) = pixels.min(0) - margin, pixels.max(0) + margin + 1
    grey = np.asarray(straightened(picture, project, (left, top, right, bottom), 1))
    paper = np.maximum(lightest(grey, 9, 9), 1).astype(np.float32)
    # Capped, so that a black mark counts for little more than a grey ring.
    dark = np.minimum(1 - grey / paper, np.float32(0.35))
    shape = [fft.next_fast_len(side, real=True) for side in dark.shape]
    spectrum = fft.rfft2(dark, shape)
    maps = np.zeros((len(bubbles), len(_SHIFTS), len(_SHIFTS)), np.float32)
    for radius in np.unique(bubbles.radii):
        kernel = _ring_kernel(radius)
        likeness = fft.irfft2(spectrum * fft.rfft2(kernel, shape), shape)
        own = bubbles.radii == radius
        x, y = (pixels[own] - (left, top) + len(kernel) // 2 - _REACH).T
        maps[own] = sliding_window_view(likeness, maps.shape[1:])[y, x]
    # The best near a bubble is often a marked one, which is darker than the rest.
    peaks = maps[:, 12:-12, 12:-12].max((1, 2))
    return np.asarray(maps / max(float(np.quantile(peaks, 0.3)), 0.06))


def _ring_kernel(radius: float) -> Floats:
    """Dark on the ring and light just outside it, which holds for a filled bubble too."""
    steps = np.arange(-int(radius) - 4, int(radius) + 5)
    distance = np.hypot(steps, steps[:, None])
    on, outside = (np.exp(-((distance - at) ** 2) / 0.5) for at in (radius, radius + 2.2))
    return np.asarray(on / on.sum() - outside / outside.sum(), np.float32)


def _runs(row: Ints, centres: Floats) -> list[Ints]:
    """A row in parts that are short enough to move as one."""
    runs = [[row[0]]]
    for at in row[1:]:
        if math.dist(centres[at], centres[runs[-1][0]]) > 170:
            runs.append([])
        runs[-1].append(at)
    return [np.array(run) for run in runs]


def _nth_peak(votes: Floats, rank: int) -> tuple[int, int]:
    for _ in range(rank + 1):
        y, x = divmod(int(votes.argmax()), votes.shape[1])
        votes[max(y - 6, 0) : y + 7, max(x - 6, 0) : x + 7] = -np.inf
    return y, x


def _distances(these: Floats, those: Floats) -> Floats:
    return np.asarray(np.hypot(these[:, :1] - those[:, 0], these[:, 1:] - those[:, 1]))


def _covariance(these: Floats, those: Floats) -> Floats:
    squares = (these[:, :1] - those[:, 0]) ** 2 + (these[:, 1:] - those[:, 1]) ** 2
    return np.asarray(sum(size**2 * np.exp(squares / (-2 * span**2)) for size, span in _BENDS))
