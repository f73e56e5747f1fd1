"""Marks unlike those of `pen`: curved, tapering, and fitted to a bubble by their outline alone."""

import numpy as np
from pen import REACH
from PIL import Image, ImageDraw, ImageFilter
from scipy.interpolate import PchipInterpolator

_RADIUS = 24


def _round(turns, start=1.0, wide=1.0):
    angles = np.linspace(0, 6.28 * turns, int(12 * turns))
    radii = np.linspace(start, 1, len(angles))
    return np.stack([wide * np.cos(angles + 4), np.sin(angles + 4)], 1) * radii[:, None]


# Each has its strokes, and the least and most that it reaches, in radii.
HABITS = {
    "hooked tick": ([[(-1, 0.3), (-0.7, 0.6), (-0.5, 0.9), (0, 0), (1, -0.9)]], 0.6, 1.6),
    "left-handed tick": ([[(1, 0.2), (0.5, 0.9), (-0.1, -0.1), (-1, -0.9)]], 0.6, 1.6),
    "flat tick": ([[(-1, 0), (-0.65, 0.45), (0.1, -0.1), (1, -0.45)]], 0.8, 1.6),
    "looped cross": ([[(-1, -1), (0.8, 0.9), (1, 0), (0.8, -0.9), (-1, 1)]], 0.6, 1.4),
    "bowed cross": ([[(-1, -1), (0.1, -0.1), (0.8, 1)], [(1, -1), (0, -0.2), (-1, 1)]], 0.5, 1.6),
    "zigzag": ([[(x / 3 - 1, (-1) ** x * 0.8) for x in range(7)]], 0.6, 1.2),
    "spiral": ([_round(4, 0.1)], 0.6, 1.2),
    "tight ring": ([_round(1.1, 0.9)], 0.65, 1.15),
    "open ring": ([_round(0.92, 0.85, 1.2)], 1.2, 1.8),
    "double ring": ([_round(2, 0.8)], 1.1, 1.7),
}


def handmade(habit, rng, darkness=0.7, width=0.1, stray=0.15):
    """The darkness of a mark on a square of `REACH`. It is off centre by about `stray`."""
    strokes, least, most = HABITS[habit]
    curves = [
        PchipInterpolator(range(len(knots)), knots + rng.normal(0, 0.05, np.shape(knots)))(
            np.linspace(0, len(knots) - 1, 10 * len(knots))
        )
        @ (1, 1j)
        for knots in strokes
    ]
    fit = rng.uniform(least, most) * np.exp(1j * rng.normal(0, 0.15))
    shift = rng.normal(0, stray, 2).clip(-2 * stray, 2 * stray) @ (1, 1j) + REACH * (1 + 1j)
    image = Image.new("L", (2 * REACH * _RADIUS,) * 2)
    for curve in curves:
        points = (curve * fit + shift) * _RADIUS
        for along, a, b in zip(np.linspace(0, 1, len(points)), points, points[1:], strict=False):
            press = 1 - 0.5 * along**3
            thick = max(1, round(width * _RADIUS * press))
            ImageDraw.Draw(image).line((a.real, a.imag, b.real, b.imag), int(255 * press), thick)
    ink = np.asarray(image.filter(ImageFilter.GaussianBlur(0.6))) / 255
    return (darkness * ink * rng.uniform(0.75, 1.25, ink.shape)).clip(0, 1)


def rubbed(ink, rng):
    """A smear, with the ghost of the strokes in it."""
    smear = Image.fromarray((255 * ink).astype(np.uint8)).filter(ImageFilter.GaussianBlur(6))
    return rng.uniform(0.1, 0.22) * ink + rng.uniform(0.1, 0.25) * np.asarray(smear) / 255
