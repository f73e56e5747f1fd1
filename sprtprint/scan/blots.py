"""Dark squares on light ground, which is all that a code is when it is small or blurred."""

import math
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from PIL import Image

from sprtprint.arrays import Floats
from sprtprint.scan.filters import Greys, lightest

# As shares of the frame's shorter side.
_SIDES = 0.026 * 1.25 ** np.arange(8)
# A blot is looked for in a picture so reduced that it is this many pixels wide.
_CELLS = 6
_RIM = [(5, 0), (4, 3), (3, 4), (0, 5), (-3, 4), (-4, 3)]
_LEAST_DEPTH = 0.13
_MOST = 10


class Blot(NamedTuple):
    """In pixels. `paper` is the grey round it, and `likeness` how like a code it is."""

    centre: Floats
    side: float
    paper: float
    likeness: float

    @property
    def is_patterned(self) -> bool:
        return self.likeness > 0.45

    def is_at(self, place: Floats) -> bool:
        return bool(np.abs(place - self.centre).max() < self.side / 2)


def find_blots(picture: Image.Image) -> list[Blot]:
    """Those most like a code first."""
    small, peaks = picture.reduce(max(1, min(picture.size) // 360)), [np.zeros((0, 5))]
    for side in _SIDES * min(picture.size):
        width, height = (round(each * _CELLS / side) for each in picture.size)
        if 10 < min(width, height) <= min(small.size):
            grey = np.asarray(small.resize((width, height), Image.Resampling.BOX))
            peaks.append(
                _peaks(grey) * (picture.width / width, picture.height / height, side, 1, 1)
            )
    every, grey, found = np.vstack(peaks), np.asarray(picture), list[Blot]()
    while len(every) and len(found) < 4 * _MOST:
        x, y, side, paper, depth = every[every[:, 4].argmax()].tolist()
        every = every[np.abs(every[:, :2] - (x, y)).max(1) > 0.7 * side]
        reach = int(side / 4)
        middle = grey[int(y) - reach : int(y) + reach + 1, int(x) - reach : int(x) + reach + 1]
        # A code is half white, so it is neither very dark nor smooth.
        if depth < 0.62:
            likeness = min(depth, 0.35) + 2 * min(float(middle.std()) / (paper + 8), 0.15)
            found.append(Blot(np.array([x, y]), side, paper, likeness))
    return sorted(found, key=lambda blot: -blot.likeness)[:_MOST]


def sheet_among(blots: list[Blot], picture: Image.Image) -> list[Blot]:
    """Three that lie as a sheet's codes do, with paper between them; or none."""
    for three in sorted(combinations(range(len(blots)), 3), key=sum):
        sides = [blots[at].side for at in three]
        if max(sides) > 1.6 * min(sides):
            continue
        for corner, near, far in permutations(blots[at] for at in three):
            (a, b), (c, d) = ((each.centre - corner.centre).tolist() for each in (near, far))
            short, long = math.hypot(a, b), math.hypot(c, d)
            if (
                8.5 < 3 * short / sum(sides) < 13.5
                and 1.15 < long / short < 1.75
                and abs(a * c + b * d) < 0.3 * short * long
                and _is_telling(blots, corner, near, far)
                and _is_paper(picture, corner, near, far)
            ):
                return [corner, near, far]
    return []


def _peaks(grey: Greys) -> Floats:
    """A row for each: x, y, 1, the grey round it, and how much darker it is, up to 1."""

    def moved(values: np.ndarray, x: int, y: int) -> np.ndarray:
        return values[5 + y : len(grey) - 5 + y, 5 + x : grey.shape[1] - 5 + x]

    rim = np.stack([moved(grey, way * x, way * y) for x, y in _RIM for way in (1, -1)])
    # The darkest two are passed over, as a title or the sheet's edge may be that near.
    for at in range(3):
        for other in rim[at + 1 :]:
            rim[at], other[:] = np.minimum(rim[at], other), np.maximum(rim[at], other)
    wide = np.pad(grey.astype(np.float32), 1, "edge")
    wide = wide[:-2] + wide[1:-1] + wide[2:]
    mean = (wide[:, :-2] + wide[:, 1:-1] + wide[:, 2:]) / 9
    quarters = [moved(mean, x, y) for x in (-1, 1) for y in (-1, 1)]
    inside = (np.maximum.reduce(quarters) + sum(quarters) / 4) / 2
    depth = (rim[2] - inside) / (rim[2] + np.float32(8))
    levels = (255 * depth.clip(0)).astype(np.uint8)
    down, across = np.nonzero((depth > _LEAST_DEPTH) & (levels >= lightest(levels, 5, 5)))
    columns = across + 5.5, down + 5.5, np.ones(len(down)), rim[2, down, across]
    return np.column_stack([*columns, depth[down, across]])


def _is_telling(blots: list[Blot], corner: Blot, near: Blot, far: Blot) -> bool:
    """Three small or plain blots may be things on a wall, so then there must be a fourth."""
    fourth = near.centre + far.centre - corner.centre
    return all(blot.likeness > 0.55 and blot.side > 26 for blot in (corner, near, far)) or any(
        math.dist(blot.centre, fourth) < 1.5 * corner.side and 0.7 < blot.side / corner.side < 1.4
        for blot in blots
    )


def _is_paper(picture: Image.Image, corner: Blot, near: Blot, far: Blot) -> bool:
    across, down = np.mgrid[0.1:0.9:7j, 0.1:0.9:9j].reshape(2, -1, 1)
    shares = np.hstack([1 - across - down, across, down])
    places = shares @ np.array([blot.centre for blot in (corner, near, far)])
    x, y = places.clip(0, np.subtract(picture.size, 1)).astype(int).T
    expected = shares @ np.array([blot.paper for blot in (corner, near, far)])
    return bool(np.mean(np.abs(np.asarray(picture)[y, x] - expected) < 0.18 * expected) > 0.8)
