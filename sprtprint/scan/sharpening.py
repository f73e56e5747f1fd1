"""Undoing some of a lens's blur."""

from functools import lru_cache

import numpy as np
from PIL import Image
from scipy import fft

from sprtprint.arrays import Floats


def sharpened(picture: Image.Image, blur: float, most: float, times: int) -> Image.Image:
    """Enlarged so many `times`, by a Wiener filter that strengthens no detail more than `most`."""
    grey = np.asarray(picture, np.float32)
    height, width = (fft.next_fast_len(side + 8, real=True) for side in grey.shape)
    spare = (4, height - len(grey) - 4), (4, width - grey.shape[1] - 4)
    spectrum = fft.rfft2(np.pad(grey, spare, "edge")) * _gains(height, width, blur, most)
    sharp = fft.irfft2(spectrum, (height, width))[4:, 4:][: len(grey), : grey.shape[1]]
    small = Image.fromarray((sharp + 0.5).clip(0, 255).astype(np.uint8))
    return small.resize((times * small.width, times * small.height), Image.Resampling.BICUBIC)


@lru_cache(maxsize=16)
def _gains(height: int, width: int, blur: float, most: float) -> Floats:
    squares = fft.fftfreq(height)[:, None] ** 2 + fft.rfftfreq(width) ** 2
    kept, noise = np.exp(-2 * (np.pi * blur) ** 2 * squares), 1 / (2 * most) ** 2
    return np.asarray((1 + noise) * kept / (kept**2 + noise), np.float32)
