"""What copiers and cameras do to a page."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sprtprint.scan.perspective import fit_perspective, straightened


def scanned(sheet, rng, dpi=200, *, size=1.0, skew=0.0, turns=0, threshold=None, lost=None):
    """`threshold` makes it black and white. `lost` is the corner that was torn off."""
    page = Image.fromarray(sheet)
    if lost is not None:
        x, y, tear = lost % 2 * page.width, lost // 2 * page.height, 0.24 * page.width
        corner = [(x, y), (abs(x - tear), y), (x, abs(y - tear))]
        ImageDraw.Draw(page).polygon(corner, 255)
    glass = np.rint(np.array(page.size) * dpi / _dpi(page)).astype(int)
    page = page.resize(tuple(np.rint(glass * size).astype(int)), Image.Resampling.BILINEAR)
    image = Image.new("L", tuple(glass), 255)
    image.paste(page, tuple((glass - page.size) // 2 + rng.integers(-dpi // 16, dpi // 16, 2)))
    image = image.rotate(skew, Image.Resampling.BICUBIC, fillcolor=255).rotate(90 * turns, expand=1)
    grey = _noisy(np.asarray(image) * np.float32(rng.uniform(0.94, 1)), rng, 3)
    if threshold:
        return Image.fromarray(grey > threshold).convert("L")
    return _jpeg(grey, rng.integers(60, 90))


def plainly_scanned(sheet, rng, dpi=150, *, blur=0.5, noise=6.0, threshold=None, lost=None):
    """Blur, then noise, then any `threshold`, with a few pixels flipped. A corner is cut square."""
    page = Image.fromarray(sheet)
    if lost is not None:
        x, y, cut = lost % 2 * page.width, lost // 2 * page.height, page.width // 7
        ImageDraw.Draw(page).rectangle(
            (x - cut, y - cut, x + cut, y + cut), int(rng.choice([0, 255]))
        )
    size = np.rint(np.array(page.size) * dpi / _dpi(page)).astype(int)
    page = page.resize(tuple(size), Image.Resampling.BOX)
    page = page.rotate(rng.uniform(-3, 3), Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    soft = np.asarray(page.filter(ImageFilter.GaussianBlur(blur)))
    grey = _noisy(soft * np.float32(rng.uniform(0.85, 0.95)) + 12, rng, noise)
    if threshold:
        flipped = rng.random(grey.shape, np.float32) < 0.0003
        return Image.fromarray((grey > threshold) ^ flipped).convert("L")
    return _jpeg(grey, rng.integers(40, 90))


def tidied(scan, rng):
    """As a copier's own software leaves it: sharpened, lightened, and with the paper made white."""
    sharp = scan.filter(ImageFilter.UnsharpMask(rng.uniform(1, 2), int(rng.integers(0, 150)), 2))
    black, white, gamma = rng.uniform(0, 50), rng.uniform(200, 245), rng.uniform(0.7, 1.4)
    levels = ((np.arange(256) - black) / (white - black)).clip(0, 1) ** gamma
    return _jpeg(np.asarray(sharp.point(np.rint(255 * levels).tolist())), rng.integers(50, 90))


def photographed(sheet, rng, side=2000, *, tilt=0.06, curl=8.0, blur=0.8, light=None, turns=0):
    """On a desk, under a shadow. `curl` is how far the paper strays, in points."""
    page = Image.fromarray(sheet)
    unit = _dpi(page) / 72
    page = page.resize((page.width * side // page.height, side), Image.Resampling.BILINEAR)
    unit *= side / len(sheet)
    frame = np.array([side * 3 // 4, side])
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
    outline = square * page.size * rng.uniform(0.75, 0.88) * (1 + rng.uniform(-tilt, tilt, (4, 2)))
    angle = rng.normal(0, 0.03)
    outline = outline @ [(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))]
    plane = fit_perspective(outline + frame / 2, (square + 0.5) * page.size)
    bow, wave = rng.uniform(-1, 1, (2, 2, 2)) * curl * unit
    phase = rng.uniform(0, 6, 2)

    def project(pixels):
        flat = plane(pixels)
        part = flat / page.size
        return flat + np.sin(np.pi * part) @ bow + 0.2 * np.sin(8 * part + phase) @ wave

    negative = page.point(lambda level: min(level, 254))
    seen = np.array(straightened(negative, project, (0, 0, *frame), 1))
    seen[seen == 255] = rng.integers(40, 170)
    soft = np.asarray(Image.fromarray(seen).filter(ImageFilter.GaussianBlur(blur)), np.float32)
    grey = _noisy((soft * 0.88 + 25) * _light(frame, rng, light), rng, rng.uniform(2, 5))
    return _jpeg(np.rot90(grey, turns), rng.integers(70, 92))


def soiled(sheet, rng, back=None, streaks=(), dust=150):
    """With specks, with the `back` showing through, and with streaks at these shares across."""
    sheet = sheet.copy()
    if back is not None:
        behind = Image.fromarray(back[:, ::-1]).resize(sheet.shape[::-1])
        through = 1 - np.asarray(behind.filter(ImageFilter.BoxBlur(2)), np.float32) / 255
        sheet[:] = sheet * (1 - rng.uniform(0.03, 0.08) * through)
    for y, x in rng.integers(0, sheet.shape, (dust, 2)):
        sheet[y : y + rng.integers(1, 4), x : x + rng.integers(1, 4)] = 60
    for share in streaks:
        x = int(share * sheet.shape[1])
        under = sheet[:, x : x + rng.integers(2, 6)]
        under[:] = under * rng.uniform(0.1, 0.7)
    return sheet


def _dpi(page):
    """A4 and Letter are told apart by their shapes."""
    return page.height / (11.69 if page.height > 1.35 * page.width else 11)


def _light(frame, rng, light):
    x, y = np.meshgrid(np.linspace(-1, 1, 150), np.linspace(-1, 1, 200))
    angle = rng.uniform(0, 6.3)
    past = x * np.cos(angle) + y * np.sin(angle) - rng.uniform(-0.6, 0.6) + 0.1 * np.sin(5 * y)
    shadow = 1 - rng.uniform(0.1, 0.5) * (1 + np.tanh(past / rng.uniform(0.015, 0.2))) / 2
    if light is not None:
        shadow *= np.asarray(light.resize((150, 200))) / light.getextrema()[1]
    lit = Image.fromarray((shadow * rng.uniform(0.75, 1)).astype("f"))
    return np.asarray(lit.resize(tuple(frame), Image.Resampling.BILINEAR))


def _noisy(grey, rng, spread):
    noise = rng.standard_normal(grey.shape, np.float32) * np.float32(spread)
    return (grey + noise).clip(0, 255).astype(np.uint8)


def _jpeg(grey, quality):
    file = io.BytesIO()
    Image.fromarray(grey).save(file, "JPEG", quality=int(quality))
    return Image.open(file).copy()
