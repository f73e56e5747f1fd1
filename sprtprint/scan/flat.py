"""The parts of a page that matter, straightened and evenly lit."""

import io
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sprtprint.pack.forms import Area, FormRow
from sprtprint.scan.filters import Greys, closed
from sprtprint.scan.perspective import PixelBox, straightened
from sprtprint.scan.placing import PlacedPage
from sprtprint.scan.readings import PIXELS_A_POINT

# From 0 for paper to 1 for solid print, at PIXELS_A_POINT.
Darkness = NDArray[np.float32]

# In points, round a line; and in radii, round a bubble's centre.
LINE_MARGIN = 14
BUBBLE_MARGIN = 3.2
_CELL = 2 * PIXELS_A_POINT


def flatten(page: PlacedPage) -> Darkness:
    """The whole page, which is left as paper wherever there is no row."""
    width, height = (round(side * PIXELS_A_POINT) for side in page.form.size)
    darkness = np.zeros((height, width), np.float32)
    for box in _merged([pixel_box(_surroundings(row), darkness) for row in page.form.rows]):
        darkness[box[1] : box[3], box[0] : box[2]] = flat_piece(page, box)
    return darkness


def flat_piece(page: PlacedPage, box: PixelBox) -> Darkness:
    piece = straightened(page.picture, page.project, box, PIXELS_A_POINT)
    paper = _paper(piece, float(page.bubbles.radii.max(initial=7)))
    light = np.divide(np.asarray(piece), paper, dtype=np.float32)
    return np.asarray(np.minimum((1 - light) / page.black, 1))


def crops_of(darkness: Darkness, areas: Iterable[Area]) -> bytes:
    grey = np.full(darkness.shape, 255, np.uint8)
    for area in areas:
        left, top, right, bottom = pixel_box(area, darkness)
        grey[top:bottom, left:right] = 255 * (1 - darkness[top:bottom, left:right].clip(0))
    file = io.BytesIO()
    Image.fromarray(grey).save(file, "JPEG", quality=70, optimize=True)
    return file.getvalue()


def pixel_box(area: Area, darkness: Darkness) -> PixelBox:
    height, width = darkness.shape
    left, top, right, bottom = (max(round(side * PIXELS_A_POINT), 0) for side in area)
    return min(left, width - 1), min(top, height - 1), min(right, width), min(bottom, height)


def _surroundings(row: FormRow) -> Area:
    parts = [row.area, *(grown(line, LINE_MARGIN) for line in row.lines)]
    for x, y in zip(row.xs, row.ys, strict=True):
        parts.append(grown((x, y, x, y), BUBBLE_MARGIN * row.radius))
    lefts, tops, rights, bottoms = zip(*parts, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def grown(area: Area, by: float) -> Area:
    left, top, right, bottom = area
    return left - by, top - by, right + by, bottom + by


def _merged(boxes: list[PixelBox]) -> list[PixelBox]:
    """Boxes that cover these and do not overlap."""
    done: list[PixelBox] = []
    while boxes:
        a = boxes.pop()
        for b in done:
            if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
                done.remove(b)
                boxes.append((min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])))
                break
        else:
            done.append(a)
    return done


def _paper(piece: Image.Image, radius: float) -> Greys:
    """How light the paper is under the ink, with its shadows and grey bands."""
    cells = np.asarray(piece.reduce(_CELL))
    # A band is wider than any mark, but no taller. What is much darker is a scribble.
    banded = closed(cells, 5, int(2.4 * radius) | 1)
    lit = closed(cells, int(3.4 * radius) | 1, int(3.4 * radius) | 1)
    paper = Image.fromarray(np.maximum(banded, lit - lit // 4).clip(8))
    box = 0, 0, piece.width / _CELL, piece.height / _CELL
    return np.asarray(paper.resize(piece.size, Image.Resampling.BILINEAR, box))
