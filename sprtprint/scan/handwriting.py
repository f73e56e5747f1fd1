"""Whether two crops show the very same handwritten name."""

import io

import numpy as np
from PIL import Image
from scipy import ndimage

from sprtprint.arrays import Bools
from sprtprint.pack.forms import Area
from sprtprint.scan.readings import PIXELS_A_POINT

# In pixels: how far two scans of one page can be out, and how near their strokes then lie.
_SHIFT, _NEAR = 4, 1.5
_MOST_STRAY = 0.04
_CLEAR_OF_RULE = 2.5


def same_writing(first: bytes, second: bytes, line: Area) -> bool:
    """Of two pages' crops, on this line. A name written twice is never so alike."""
    one, other = _ink(first, line), _ink(second, line)
    if not (one.any() and other.any()):
        return False
    far_from_one, far_from_other = (
        ndimage.distance_transform_edt(~ink) > _NEAR for ink in (one, other)
    )
    shifts = [(y, x) for y in range(-_SHIFT, _SHIFT + 1) for x in range(-_SHIFT, _SHIFT + 1)]
    stray = min(
        (np.roll(one, (y, x), (0, 1)) & far_from_other).sum()
        + (np.roll(other, (-y, -x), (0, 1)) & far_from_one).sum()
        for y, x in shifts
    )
    return bool(stray <= _MOST_STRAY * (one.sum() + other.sum()))


def _ink(crops: bytes, line: Area) -> Bools:
    left, top, right, bottom = line
    box = [round(PIXELS_A_POINT * edge) for edge in (left, top, right, bottom - _CLEAR_OF_RULE)]
    with Image.open(io.BytesIO(crops)) as picture:
        grey = np.asarray(picture.convert("L"))[box[1] : box[3], box[0] : box[2]].astype(float)
    paper = np.median(grey)
    return np.pad(grey < paper - max(0.4 * (paper - grey.min()), 30), _SHIFT)
