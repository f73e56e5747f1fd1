"""Filters over rectangles, which on bytes are several times as quick as SciPy's. Sizes are odd."""

import numpy as np
from numpy.typing import NDArray

Greys = NDArray[np.uint8]
# Pixels that meet at a corner belong to one piece.
TOUCHING = np.ones((3, 3), bool)


def lightest(grey: Greys, height: int, width: int) -> Greys:
    """The lightest pixel near each."""
    rim = np.zeros((len(grey) + height - 1, grey.shape[1] + width - 1), np.uint8)
    rim[height // 2 :, width // 2 :][: len(grey), : grey.shape[1]] = grey
    for size in (height, width):
        done = 1
        while done < size:
            step = min(done, size - done)
            rim, done = np.maximum(rim[step:], rim[:-step]), done + step
        rim = rim.T
    return rim


def closed(grey: Greys, height: int, width: int) -> Greys:
    """Without whatever is dark and too small to hold such a rectangle."""
    return ~lightest(~lightest(grey, height, width), height, width)
