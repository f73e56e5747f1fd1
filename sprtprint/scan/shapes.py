"""The shape of the ink in and round each bubble. Lengths are in its radii."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from scipy import ndimage

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.scan.filters import TOUCHING
from sprtprint.scan.printing import InkLayer, window

_ANGLES = np.arange(48) * 2 * np.pi / 48
_STEP = 0.06
_RADII = np.arange(0.55, 2.05, _STEP)
_TURNS = np.arange(120)[:, None] * 2 * np.pi / 120
_FINE_RAYS = np.stack([np.cos(_TURNS), np.sin(_TURNS)]) * _RADII[_RADII > 1.2]


@dataclass
class InkShape:
    """Of the ink inside a bubble.

    `area` is its share of the bubble, and `tone` its darkness. `length`, `breadth` and `height` are
    those of the largest of its `pieces`. `nearest` and `off_centre` are the distances of its edge
    and its middle.

    The ink that is joined to it goes as far as `reach`, and is `shared` if it enters another
    bubble. Without its upward part, that goes to `low_reach` and has its middle at `aside`.
    The box round all of it is `wide` and `tall`, and is `astray` from the centre.
    """

    area: float = 0
    tone: float = 0
    pieces: int = 0
    length: float = 0
    breadth: float = 0
    height: float = 0
    nearest: float = 1
    off_centre: float = 1
    reach: float = 0
    low_reach: float = 0
    aside: float = 0
    shared: bool = False
    wide: float = 0
    tall: float = 0
    astray: float = 2


class Surroundings:
    """Rays out from every bubble: `ink` and `darkness` are by bubble, angle and distance."""

    def __init__(self, layer: InkLayer) -> None:
        self.layer = layer
        rays = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])[:, None, :, None] * _RADII
        height, width = layer.ink.shape
        x, y = (layer.centres.T[:, :, None, None] + rays * layer.radii[:, None, None]).astype(int)
        self.x, self.y = x.clip(0, width - 1), y.clip(0, height - 1)
        self.darkness = layer.darkness[self.y, self.x]
        self.ink = layer.ink[self.y, self.x]
        outside = np.nonzero(self.ink & (_RADII > 1.1))
        self.ink[outside] = ~_on_rule(layer, self.x[outside], self.y[outside])
        # A ring drawn on top of the printed one only makes it heavier.
        weight = self.darkness[:, :, np.abs(_RADII - 1) < 0.22].sum(2)
        usual = np.quantile(np.median(weight, 1), 0.4)
        self.heaviness = weight.mean(1) / max(float(np.quantile(weight.mean(1), 0.4)), 0.1)
        self.heavier = weight > usual + max(0.55 * usual, 0.6)
        # A printed ring that is a little out of place is no darker in all.
        total = np.quantile(self.darkness.clip(0).sum(2), 0.4, axis=1)
        self.added = total > 1.2 * np.quantile(total, 0.4)
        self.encircled = (self.ink.any(2) | self.heavier).mean(1)

    def loop(self, at: int, claimed: Ints | None = None) -> tuple[float, float]:
        """How much of the best loop round a bubble is inked, and how darkly."""
        if self.encircled[at] < 0.35:
            return 0, 0
        ink = self._unclaimed(at, claimed).copy()
        ink[:, np.abs(_RADII - 1).argmin()] |= self.heavier[at]
        if ink.any(1).mean() < 0.35:
            return 0, 0
        near = ndimage.maximum_filter1d(ink, 5, axis=1)
        hits = near.ravel()[_loops()]
        best = hits.sum(1).argmax()
        tones = ndimage.maximum_filter1d(self.darkness[at] * ink, 5, axis=1).ravel()[_loops()[best]]
        return float(hits[best].mean()), float(np.median(tones[hits[best]]))

    def are_fat_crosses(self) -> Bools:
        """A felt pen's covers as much as a fill does, but leaves paper between its arms."""
        rim = self.darkness[:, :, (_RADII > 0.6) & (_RADII < 0.8)].mean(2)
        paper = rim < 0.25 * self.layer.veil[:, None]
        gaps = (paper & ~np.roll(paper, 1, axis=1)).sum(1)
        return np.asarray((gaps >= 2) & (self.layer.cover < 0.75) & (self.heaviness > 1.7))

    def is_struck(self, at: int) -> bool:
        """Whether the ends of a cross, or of one long stroke, stick out of a fill."""
        layer = self.layer
        x, y = (layer.centres[at, :, None, None] + _FINE_RAYS * layer.radii[at]).astype(int)
        ink = layer.ink[y, x] & (layer.darkness[y, x] > 0.3 * layer.veil[at])
        if ink[:, :3].sum() < 4:
            return False
        slanting = ndimage.maximum_filter1d(ink, 5, axis=0, mode="wrap")
        extent = 1.2 + _STEP * slanting.cumprod(1).sum(1)
        height = extent - ndimage.grey_opening(extent, (21,), mode="wrap")
        arms = (height > 0.15) & (extent > np.median(extent) + 0.2)
        long = ndimage.maximum_filter1d(height > 0.35, 5, mode="wrap")
        opposite = (long & np.roll(long, len(long) // 2)).any()
        return bool((arms & ~np.roll(arms, 1)).sum() >= 3 or opposite)

    def is_stained(self, at: int) -> bool:
        """Whether the ink spreads too far and wide to be a mark, as a blot's or a stamp's does."""
        halo = self.darkness[at][:, (_RADII > 1.35) & (_RADII < 1.7)]
        veil = self.layer.veil[at]
        # A shadow's edge is darker beyond the ring than within it.
        if (halo.min(1) > max(0.1, veil)).mean() > 0.25:
            return True
        # A drawn ring lies out there too, but leaves the bubble itself clear.
        spill = self.ink[at][:, (_RADII > 1.4) & (_RADII < 1.75)].mean()
        if self.layer.shade[at] > 0.08 and spill > (0.08 if self.layer.thin else 0.25):
            return True
        if veil < 0.12:
            return False
        is_blotted = veil > 0.25 and (halo.min(1) > 0.6 * veil).mean() > 0.3
        return bool(is_blotted or (halo.mean(1) > 0.5 * veil).mean() > 0.8)

    def beside(self, at: int, claimed: Ints, sides: Bools) -> float:
        """The ink just outside a bubble as a share of its area, leaving out `sides` of print."""
        ink = self._unclaimed(at, claimed)
        across = np.cos(_ANGLES)[:, None] * _RADII
        zone = (_RADII > 0.85) & (_RADII < 1.6) & ~(sides[0] & (across < -1.15))
        zone &= ~(sides[1] & (across > 1.15))
        return float((ink * zone * _RADII).sum() * 2 * _STEP / len(_ANGLES))

    def _unclaimed(self, at: int, claimed: Ints | None) -> Bools:
        """Without the ink that lies round the bubbles which are `claimed` to be marked."""
        ink: Bools = self.ink[at]
        if claimed is None:
            return ink
        centres, radius = self.layer.centres, self.layer.radii[at]
        for other in claimed[np.hypot(*(centres[claimed] - centres[at]).T) < 4 * radius]:
            if other != at:
                x, y = centres[other]
                ink = ink & (np.hypot(self.x[at] - x, self.y[at] - y) > 1.95 * radius)
        return ink


def _on_rule(layer: InkLayer, x: Ints, y: Ints) -> Bools:
    """Whether these pixels are on the straight edge of a band or of a table's cell."""
    steps = np.rint(np.linspace(-4, 4, 21) * layer.radii.max()).astype(int)[:, None, None]
    sides = np.array([-1, 0, 1])[:, None]
    height, width = layer.ink.shape
    ruled = np.zeros(len(x), bool)
    for down, across in ((sides, steps), (steps, sides)):
        places = (y + down).clip(0, height - 1), (x + across).clip(0, width - 1)
        dark = (layer.darkness[places] > 0.7 * layer.level).any(1)
        ruled |= dark[:11].all(0) | dark[10:].all(0) | dark[5:16].all(0)
    return ruled


@cache
def _loops() -> Ints:
    """Ovals of many sizes, a little off centre, as places among the flattened rays."""
    waves = np.stack([f(n * _ANGLES) for n in (1, 2) for f in (np.cos, np.sin)])
    shifts, squashes = (-0.4, -0.2, 0, 0.2, 0.4), (-0.18, 0, 0.18)
    wobbles = np.array(list(product(shifts, shifts, squashes, squashes))) @ waves
    radii = (np.arange(0.7, 1.85, 0.14)[:, None, None] + wobbles).reshape(-1, len(_ANGLES))
    steps = np.rint((radii - _RADII[0]) / _STEP).astype(int)
    possible = ((steps >= 0) & (steps < len(_RADII))).all(1)
    return np.asarray(steps[possible] + np.arange(len(_ANGLES)) * len(_RADII))


def ink_shape(layer: InkLayer, at: int) -> InkShape:
    centre, radius = layer.centres[at], layer.radii[at]
    half = int(0.88 * radius)
    if not (layer.ink[window(centre, half)] & _disc(half)).any():
        return InkShape()
    rows, columns = around = window(centre, int(3 * radius))
    darkness = layer.darkness[around]
    x = (np.arange(darkness.shape[1]) + columns.start + 0.5 - centre[0]) / radius
    y = (np.arange(darkness.shape[0]) + rows.start + 0.5 - centre[1]) / radius
    distance = np.hypot(x, y[:, None])
    ink = layer.ink[around] & (distance < 0.88)
    if not ink.any():
        return InkShape()
    tone = float(np.quantile(darkness[ink], 0.75))
    dark = darkness > max(layer.level, 0.35 * tone)
    if not (ink := ink & dark).any():
        return InkShape()
    # A stroke is joined up under the letter, but not by way of the ring.
    parts = ndimage.label(dark & (distance < 0.8) | ink, TOUCHING)[0]
    down, across = np.nonzero(ink & (parts == np.bincount(parts[ink]).argmax()))
    length, breadth = _extent(np.stack([x[across], y[down]], 1))
    height = float(np.ptp(y[down]))
    wholes = ndimage.label(dark, TOUCHING)[0]
    joined = (np.bincount(wholes[ink], minlength=wholes.max() + 1) > 0)[wholes] & layer.ink[around]
    down, across = np.nonzero(low := joined & (y[:, None] > np.maximum(-0.45 * distance, -1)))
    aside = float(np.hypot(x[across].mean(), y[down].mean())) if len(down) else 2
    down, across = np.nonzero(joined & (distance > 1.4))
    others = (layer.centres - centre) / radius
    others = others[np.abs(others).max(1) < 4]
    shared = np.hypot(x[across] - others[:, :1], y[down] - others[:, 1:]) < 0.85
    (left, right), (top, bottom) = x[joined.any(0)][[0, -1]], y[joined.any(1)][[0, -1]]
    down, across = np.nonzero(ink)
    return InkShape(
        area=len(down) / (np.pi * radius**2),
        tone=tone,
        pieces=ndimage.label(ink, TOUCHING)[1],
        length=length,
        breadth=breadth,
        height=height,
        nearest=float(distance[ink].min()),
        off_centre=float(np.hypot(x[across].mean(), y[down].mean())),
        reach=float(distance[joined].max()),
        low_reach=float(distance[low].max(initial=0)),
        aside=aside,
        shared=bool(shared.any()),
        wide=float(right - left),
        tall=float(bottom - top),
        astray=float(np.hypot(left + right, top + bottom) / 2),
    )


@cache
def _disc(half: int) -> Bools:
    steps = np.arange(-half, half + 1)
    return np.asarray(np.hypot(steps, steps[:, None]) <= half)


def _extent(places: Floats) -> tuple[float, float]:
    places = places - places.mean(0)
    breadth, length = np.ptp(places @ np.linalg.eigh(places.T @ places)[1], axis=0)
    return float(length), float(breadth)
