"""Telling a student's ink from the rings and letters that were printed. Lengths are pixels.

The print is drawn from the font, with this page's blur and weight. Comparing bubbles with each
other instead would hide the marks of a student who chose A every time.
"""

import importlib.util
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from sprtprint.arrays import Bools, Floats
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.flat import Darkness
from sprtprint.scan.readings import PIXELS_A_POINT

# In radii: the part of a bubble that is well clear of its ring.
INSIDE = 0.78
_LETTER_SIZES = 1.0, 1.15, 1.3, 1.45, 1.6
_MOST_BLUR = 1.15 * PIXELS_A_POINT
_FINE = 4
# Of a letter as printed. A good grey scan keeps about 0.8.
_THIN_PRINT = 0.7


class Stencil(NamedTuple):
    """The pixels round a bubble. `phase` is its centre's place in the middle one, in quarters."""

    radius: float
    phase: tuple[int, int]

    @property
    def half(self) -> int:
        return math.ceil(1.4 * self.radius)


@dataclass(frozen=True)
class InkLayer:
    """`darkness` has the paper's own tint taken off near each bubble, and `ink` is what was added.

    For each bubble: `shade` is how much darker it is than was printed, and `veil` is the same away
    from its letter. `cover` is the share that is dark, and `noise` how much shade varies by chance.
    `print_left` is how dark its letter came out, where 1 is as printed. Where the letters are
    `thin`, pencil may not have survived either, and dirt is as dark as a pen.
    """

    darkness: Darkness
    ink: Bools
    centres: Floats
    radii: Floats
    shade: Floats
    veil: Floats
    cover: Floats
    print_left: Floats
    noise: float
    level: float
    thin: bool


def separate_ink(darkness: Darkness, bubbles: BubbleTable) -> InkLayer:
    centres, radii = bubbles.centres * PIXELS_A_POINT, bubbles.radii * PIXELS_A_POINT
    quarters = (centres % 1 * 2).astype(int) * 2 + 1
    stencils = [Stencil(r, (x, y)) for r, (x, y) in zip(radii, quarters.tolist(), strict=True)]
    windows = [window(centre, each.half) for centre, each in zip(centres, stencils, strict=True)]
    patches = [darkness[at] for at in windows]
    weight, blur = _ring_profile(patches, stencils)
    if blur > _MOST_BLUR:
        raise PageFault.BLURRED.error()
    sizes = _letter_sizes(patches, stencils, bubbles.letters, blur)
    models = [
        _model(each, letter, sizes.get(each.radius, 0), blur)
        for each, letter in zip(stencils, bubbles.letters, strict=True)
    ]
    bare = [patch[model.bare] for patch, model in zip(patches, models, strict=True)]
    counts = np.array([len(part) for part in bare])
    pixels, starts = np.concatenate(bare, dtype=float), counts.cumsum() - counts
    veil = np.add.reduceat(pixels, starts) / counts
    grain = np.sqrt((np.add.reduceat(pixels**2, starts) / counts - veil**2).clip(0))
    half_dark = np.repeat((0.4 * np.maximum.reduceat(pixels, starts)).clip(0.1), counts)
    cover = np.add.reduceat(pixels > half_dark, starts, dtype=float) / counts
    whole = np.array([p[m.inside].mean() for p, m in zip(patches, models, strict=True)], float)
    letters = np.array([model.letter_mean for model in models])
    tint = _tint(veil, bubbles)
    clean = veil - tint <= max(0.03, (veil - tint).min())
    lettered = np.flatnonzero(clean & (letters > 0))
    left = np.divide(whole - veil, letters, out=np.ones_like(veil), where=letters > 0)
    gain = float(np.median(left[lettered])) if len(lettered) else 0
    shade = whole - tint - gain * letters
    level = float(np.clip(np.quantile(tint, 0.5) + 4.5 * np.quantile(grain, 0.35), 0.12, 0.6))
    peaks = [patches[at][models[at].inside].max() / models[at].letter.max() for at in lettered]
    # A black-and-white scan leaves a letter as dark as can be, and no wider.
    heft = 1.25 * max(gain, float(np.median(peaks or [0])))
    ink = darkness > level
    for at, model in zip(windows, models, strict=True):
        printed = np.minimum(1.15 * weight * model.ring + heft * model.letter, 1)
        ink[at] &= darkness[at] > printed + level * (1 - 0.5 * printed)
    below = np.median(shade[clean])
    # Taking out a streak may lighten a whole column, which is not noise.
    noise = float(((below - np.quantile(shade, (0.1, 0.3))) * (1, 4)).clip(0.002).min())
    shade, veil = shade - below, veil - tint
    thin = len(lettered) > 0 and gain < _THIN_PRINT
    return InkLayer(darkness, ink, centres, radii, shade, veil, cover, left, noise, level, thin)


def window(centre: Floats, half: int) -> tuple[slice, slice]:
    x, y = int(centre[0]), int(centre[1])
    return slice(max(y - half, 0), y + half + 1), slice(max(x - half, 0), x + half + 1)


def _tint(veil: Floats, bubbles: BubbleTable) -> Floats:
    """The darkness of bare paper in each bubble's row."""
    tint = np.empty_like(veil)
    usual = min(float(np.quantile(veil, 0.3)), 0.1)
    for row in bubbles.by_row:
        lowest = np.sort(veil[row])[(len(row) - 1) // 3]
        tint[row] = np.clip(lowest, usual - 0.02, usual + 0.04 * (len(row) > 1))
    return tint


@lru_cache(maxsize=64)
def _distance(stencil: Stencil) -> Floats:
    steps = np.arange(-stencil.half, stencil.half + 1) + 0.5
    across, down = (steps - quarter / 4 for quarter in stencil.phase)
    return np.asarray(np.hypot(across, down[:, None]))


def _ring_profile(patches: list[Darkness], stencils: list[Stencil]) -> tuple[float, float]:
    """The darkness of this page's rings at their middle, and their standard deviation."""
    found = []
    for at in np.unique(np.linspace(0, len(patches) - 1, 23).astype(int)):
        off = _distance(stencils[at]) - stencils[at].radius
        crest = np.sort(patches[at][np.abs(off) < 0.5])
        mass = patches[at][np.abs(off) < 4].mean() * 8
        found.append((mass, crest[len(crest) * 4 // 5], crest[len(crest) // 2]))
    cleanest = sorted(found)[: len(found) // 2 + 1]
    mass, strong, peak = np.median(cleanest, axis=0)
    blur = mass / max((peak + strong) / 2, 0.02) / math.sqrt(2 * math.pi)
    return float(strong), max(round(blur * 5) / 5, 0.8)


def _letter_sizes(
    patches: list[Darkness], stencils: list[Stencil], letters: list[str], blur: float
) -> dict[float, float]:
    """By radius. A template may set the letters in any size."""
    scores: dict[float, list[list[float]]] = {}
    for patch, stencil, letter in zip(patches, stencils, letters, strict=True):
        if letter and len(found := scores.setdefault(stencil.radius, [])) < 11:
            inside = _distance(stencil) < INSIDE * stencil.radius
            seen = patch[inside] - patch[inside].mean()
            drawn = [_letter(stencil, letter, size, blur)[inside] for size in _LETTER_SIZES]
            found.append([float(seen @ each) / (each.std() + 1e-6) for each in drawn])
    return {radius: _LETTER_SIZES[np.median(each, 0).argmax()] for radius, each in scores.items()}


class _PrintModel(NamedTuple):
    """`ring` and `letter` are spread a little, as nothing is placed exactly."""

    ring: Darkness
    letter: Darkness
    inside: Bools
    bare: Bools
    letter_mean: float


@lru_cache(maxsize=512)
def _model(stencil: Stencil, letter: str, size: float, blur: float) -> _PrintModel:
    distance = _distance(stencil)
    off = np.maximum(np.abs(distance - stencil.radius) - 0.9, 0)
    ring = np.exp(-((off / blur) ** 2) / 2).astype(np.float32)
    drawn = _letter(stencil, letter, size, blur) if letter else np.zeros_like(ring)
    spread = ndimage.maximum_filter(drawn, 3)
    inside = distance < INSIDE * stencil.radius
    printed = spread + ring
    bare = inside & (printed <= max(0.08, float(np.quantile(printed[inside], 0.25))))
    return _PrintModel(ring, spread, inside, bare, float(drawn[inside].mean() - drawn[bare].mean()))


@lru_cache(maxsize=1024)
def _letter(stencil: Stencil, letter: str, size: float, blur: float) -> Darkness:
    side, height = (2 * stencil.half + 1) * _FINE, size * stencil.radius * _FINE
    x, y = (stencil.half * _FINE + quarter for quarter in stencil.phase)
    image = Image.new("L", (side, side))
    font = ImageFont.truetype(_font(), height, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(image).text((x, y + 0.33 * height), letter, 255, font, anchor="ms")
    sharp = np.asarray(image.reduce(_FINE), np.float32) / 255
    return np.asarray(ndimage.gaussian_filter(sharp, math.sqrt(blur**2 - 0.25)), np.float32)


@cache
def _font() -> Path:
    spec = importlib.util.find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("font_source_sans_pro")
    return Path(spec.origin).with_name("files") / "SourceSansPro-Regular.ttf"
