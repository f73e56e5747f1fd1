"""Frames of one page, straightened and averaged, and what their readings agree on."""

from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np
from PIL import Image

from sprtprint.arrays import Floats
from sprtprint.corners import CODE_SIDE
from sprtprint.errors import ContentError
from sprtprint.pack.forms import Form
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.codes import SeenCode, perspective_of, printed_outlines
from sprtprint.scan.flat import Darkness, crops_of, flatten
from sprtprint.scan.page import read_rows
from sprtprint.scan.perspective import fit_perspective
from sprtprint.scan.placing import PlacedPage, place_page
from sprtprint.scan.readings import PIXELS_A_POINT, RowReading
from sprtprint.scan.sharpening import sharpened
from sprtprint.scan.sightings import side_of

# The blur of a webcam and of our own resampling, in pixels, and how hard to undo it.
_BLUR, _MOST_GAIN = 0.62, 2
# In pixels a point. More would only be slower.
_FINEST = 1.4
# Of the sharpness of the frames so far.
_BLURRIER = 0.8
# After so many worse frames in a row, the good ones are out of date.
_MOST_DROPPED = 3
_MOST_READINGS = 6
# A bubble that is this much darker or lighter has had a finger or a glint on it.
_CHANGED = 0.12
_TURNS = np.exp(2j * np.pi * np.arange(16) / 16)


def place_frame(picture: Image.Image, codes: list[SeenCode], form: Form) -> PlacedPage:
    """As `place_page`, on a sharpened copy of the part that the sheet takes up."""
    scale = float(np.median([side_of(code) for code in codes])) / CODE_SIDE
    if len(codes) < 3 or scale < 0.5:
        return place_page(picture, codes, form)
    edge = perspective_of(codes, form.size)(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * form.size)
    edge = np.vstack([edge, *(code.outline for code in codes)])
    start, end = np.clip([edge.min(0) - 8, edge.max(0) + 8], 0, picture.size).astype(int)
    piece = picture.crop((*start.tolist(), *end.tolist()))
    if scale > _FINEST:
        width, height = (round(side * _FINEST / scale) for side in piece.size)
        piece = piece.resize((width, height), Image.Resampling.HAMMING)
    piece = sharpened(piece, _BLUR, _MOST_GAIN, 2 if scale < 0.9 else 1)
    stretch = piece.size / (end - start)
    moved = [code._replace(outline=(code.outline - start) * stretch) for code in codes]
    page = place_page(piece, moved, form)
    if len(codes) == 3 and not page.seen.all():
        with suppress(ContentError):
            again = place_page(piece, [*moved, _fourth(page, moved, piece)], form)
            return again if again.seen.sum() > page.seen.sum() else page
    return page


def _fourth(page: PlacedPage, codes: list[SeenCode], picture: Image.Image) -> SeenCode:
    """Where the rings that were seen put a hidden code. Three say too little of a twisted sheet."""
    rings, size = page.bubbles.centres[page.seen], page.form.size
    found = page.project(rings) * picture.width / page.picture.width
    project = fit_perspective(
        np.vstack([rings, printed_outlines(codes, size)]),
        np.vstack([found, *(code.outline for code in codes)]),
    )
    (corner,) = {0, 1, 2, 3} - {code.corner for code in codes}
    fourth = codes[0]._replace(corner=corner)
    return fourth._replace(outline=project(printed_outlines([fourth], size)))


class _FlatFrame(NamedTuple):
    """A frame, or the mean of several. `seen` and `shades` are by bubble."""

    darkness: Darkness
    seen: Floats
    shades: Floats
    sharpness: float

    @property
    def unseen(self) -> int:
        return int((self.seen < 0.5).sum())

    def is_worse_than(self, other: "_FlatFrame") -> bool:
        return self.sharpness < _BLURRIER * other.sharpness or self.unseen > other.unseen + 1

    def moved_towards(self, other: "_FlatFrame", share: float) -> "_FlatFrame":
        return _FlatFrame(
            self.darkness + (other.darkness - self.darkness) * np.float32(share),
            self.seen + (other.seen - self.seen) * share,
            self.shades + (other.shades - self.shades) * share,
            self.sharpness + (other.sharpness - self.sharpness) * share,
        )

    def differs_from(self, other: "_FlatFrame") -> bool:
        return bool((np.abs(self.shades - other.shades) > _CHANGED + 0.15 * other.shades).any())


class JoinedFrames:
    """Only the rows' surroundings are held, and only as a running mean."""

    def __init__(self) -> None:
        self.count = self._dropped = 0
        self._mean = _FlatFrame(np.zeros((0, 0), np.float32), np.zeros(0), np.zeros(0), 0)
        self._readings: list[dict[str, RowReading]] = []
        # The rows with a bubble that is covered, or is not where it should be.
        self.hidden = 0

    def add(self, page: PlacedPage) -> bool:
        """False if it was worse than the rest. Raises as `read_rows` does, but is still added."""
        look, mean = _flat_frame(page), self._mean
        if self.count and look.is_worse_than(mean) and self._dropped < _MOST_DROPPED:
            self._dropped += 1
            return False
        if self.count and not (
            look.is_worse_than(mean) or mean.is_worse_than(look) or look.differs_from(mean)
        ):
            self.count += 1
            self._mean = mean.moved_towards(look, 1 / self.count)
        else:
            self.count, self._mean, self._readings = 1, look, []
        self._dropped = 0
        self._readings = [*self._readings[-_MOST_READINGS:], self._read(page)]
        return True

    def crops(self, form: Form) -> bytes:
        return crops_of(self._mean.darkness, (row.area for row in form.rows))

    @property
    def is_steady(self) -> bool:
        """Whether the last frame changed nothing."""
        return len(self._readings) > 1 and self._readings[-1] == self._readings[-2]

    def rows(self) -> dict[str, RowReading]:
        """The last reading, with a doubt wherever an earlier one plainly said otherwise."""
        rows = {}
        for label, last in self._readings[-1].items():
            plain = [each[label] for each in self._readings if not each[label].doubtful]
            agreed = all(each.marked == last.marked for each in plain) or last.doubtful
            rows[label] = last if agreed else _in_doubt([*plain, last])
        return rows

    def _read(self, page: PlacedPage) -> dict[str, RowReading]:
        """A fingertip looks like a fill, so a row with a ring missing is always in doubt."""
        seen = self._mean.seen >= 0.5
        rows = read_rows(replace(page, seen=seen), self._mean.darkness)
        hidden = np.unique(page.bubbles.rows[~seen])
        for at in hidden:
            row = page.form.rows[at]
            covered = tuple(compress(row.choices, ~seen[page.bubbles.rows == at]))
            rows[row.label] = _in_doubt([rows[row.label], RowReading(covered)])
        self.hidden = len(hidden)
        return rows


def _flat_frame(page: PlacedPage) -> _FlatFrame:
    circles = _circles(darkness := flatten(page), page.bubbles)
    rings = (circles[:, 3] - circles[:, 4]).mean(1)
    sharpness = float(np.median(rings)) if len(rings) else 1
    return _FlatFrame(darkness, page.seen.astype(float), circles[:, :3].mean((1, 2)), sharpness)


def _in_doubt(readings: list[RowReading]) -> RowReading:
    choices = {choice: None for each in readings for choice in (*each.marked, *each.doubtful)}
    return RowReading((), tuple(choices), any(each.written for each in readings))


def _circles(darkness: Darkness, bubbles: BubbleTable) -> Floats:
    """By bubble, circle and angle. Three circles are inside, one on the ring and one outside."""
    radii = bubbles.radii[:, None, None] * np.array([0.2, 0.45, 0.65, 1, 1.35])[:, None]
    places = ((bubbles.centres @ (1, 1j))[:, None, None] + radii * _TURNS) * PIXELS_A_POINT
    height, width = darkness.shape
    down, across = places.imag.clip(0, height - 1), places.real.clip(0, width - 1)
    return np.asarray(darkness[down.astype(int), across.astype(int)], float)
