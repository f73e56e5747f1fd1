"""Printed pages, and marks drawn on them as if by hand. Lengths are points, or a bubble's radii."""

from dataclasses import dataclass

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.codes import find_codes

SCALE = 300 / 72
# A mark is drawn on a square that reaches this many radii from the bubble's centre.
REACH = 4
_RADIUS = 30


@dataclass(frozen=True)
class Printed:
    code: PageCode
    form: Form
    picture: Image.Image

    def sheet(self):
        return np.array(self.picture)


def printed_pages(pdf, form_for, scale=SCALE):
    """The pages of a PDF that have codes."""
    document = pypdfium2.PdfDocument(pdf)
    pictures = [page.render(scale, grayscale=True).to_pil().copy() for page in document]
    document.close()
    seen = [(find_codes(picture, thorough=False), picture) for picture in pictures]
    return [Printed(codes[0].page, form_for(codes[0].page), page) for codes, page in seen if codes]


def _curve(points, rng, wobble=0.04):
    points = np.array(points, float)
    along = np.linspace(0, len(points) - 1, 8 * len(points))
    smooth = np.stack([np.interp(along, range(len(points)), axis) for axis in points.T], 1)
    return smooth + wobble * np.sin(along[:, None] * rng.uniform(1, 4, 2) + rng.uniform(0, 6, 2))


def _scribble(rng, size):
    heights = np.linspace(-0.95, 0.95, 22)
    zigzag = np.stack([np.sqrt(1 - heights**2) * (-1) ** np.arange(22), heights], 1)
    return [_turned(zigzag * size * rng.uniform(0.9, 1.08, (22, 1)), rng.uniform(0, 3))]


def _turned(points, angle):
    return points @ np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])


def _cross(rng, size):
    ends = np.array([[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]]) * size * 0.707
    return [_curve(stroke + rng.normal(0, 0.1, (2, 2)), rng) for stroke in ends]


def _tick(rng):
    points = np.array([(-0.6, 0), (-0.15, 0.55), (0.85, -0.95)]) * rng.uniform(0.8, 1.5)
    return [_curve(points + rng.normal(0, 0.1, (3, 2)), rng)]


def _ring(rng):
    angles = rng.uniform(0, 6.3) + np.linspace(0, rng.uniform(5.8, 7.2), 60)
    radii = rng.uniform(1.05, 1.55) + np.linspace(0, rng.normal(0, 0.12), 60)
    oval = np.stack([np.cos(angles) * rng.uniform(0.88, 1.12), np.sin(angles)], 1)
    return [_turned(oval * radii[:, None], rng.uniform(0, 3))]


STROKES = {
    "fill": lambda rng: _scribble(rng, rng.uniform(0.85, 1.05)),
    "partial fill": lambda rng: _scribble(rng, rng.uniform(0.55, 0.75)),
    "overflowing fill": lambda rng: _scribble(rng, rng.uniform(1.1, 1.3)),
    "cross": lambda rng: _cross(rng, rng.uniform(0.8, 1.5)),
    "tick": _tick,
    "ring": _ring,
    "slash": lambda rng: _cross(rng, rng.uniform(0.9, 1.5))[1:],
    "long tick": lambda rng: [
        _curve([(-0.6, -0.1), (-0.1, 0.5), rng.uniform((1, -2.6), (2.4, -1.3))], rng)
    ],
    "off-centre cross": lambda rng: np.array(_cross(rng, 1.3)) + rng.normal(0, 0.2, 2),
    "crossed-out fill": lambda rng: _scribble(rng, 0.95) + _cross(rng, rng.uniform(1.6, 2)),
    "dot": lambda rng: [rng.normal(0, 0.09, (8, 2)) + rng.uniform(-0.3, 0.3, 2)],
    "ruled line": lambda rng: [_curve([(-4, 0.1), (4, -0.1)], rng)],
}
DOUBTS = ["crossed-out fill", "dot", "ruled line"]
ANSWERS = [kind for kind in STROKES if kind not in DOUBTS]


def drawn(kind, rng, darkness=0.85, width=0.14):
    """The darkness of a mark, from 0 to 1, on a square of `REACH`."""
    side = 2 * REACH * _RADIUS
    image = Image.new("L", (side, side))
    shift = rng.normal(0, 0.08, 2)
    for stroke in STROKES[kind](rng):
        points = [tuple(point) for point in (stroke + shift + REACH) * _RADIUS]
        thick = round(_RADIUS * width * (1.4 if "fill" in kind else 1))
        ImageDraw.Draw(image).line(points, 255, thick, "curve")
    ink = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8))) / 255
    grain = Image.fromarray(rng.normal(1, 0.2 * (1.1 - darkness), (side // 3,) * 2).astype("f"))
    return (ink * darkness * np.asarray(grain.resize((side, side)))).clip(0, 1)


def put(sheet, ink, x, y, half, scale=SCALE):
    """Darkens the square of the sheet that reaches `half` from (x, y)."""
    side = round(2 * half * scale)
    left, top = round(x * scale - side / 2), round(y * scale - side / 2)
    fitted = np.asarray(Image.fromarray(ink.astype("f")).resize((side, side))).clip(0, 1)
    under = sheet[top : top + side, left : left + side]
    under[:] = under * (1 - fitted[: under.shape[0], : under.shape[1]])


def mark(sheet, row, at, ink, scale=SCALE):
    put(sheet, ink, row.xs[at], row.ys[at], REACH * row.radius, scale)


WRITING = {
    "1": [[(0.1, -1.1), (0, -0.1)]],
    "-": [[(-0.3, -0.5), (0.3, -0.52)]],
    "7": [[(-0.3, -1.1), (0.3, -1.1), (0, 0.1)]],
    "word": [[(x / 4 - 1, -0.1 - 0.6 * (x % 2)) for x in range(9)]],
}


def write(sheet, line, text, rng, darkness=0.85, scale=SCALE):
    image = Image.new("L", (120, 120))
    for stroke in WRITING[text]:
        points = [tuple(point) for point in (_curve(stroke, rng) + 1.5) * 40]
        ImageDraw.Draw(image).line(points, 255, 5, "curve")
    x = rng.uniform(line[0] + 12, line[2] - 12)
    put(sheet, np.asarray(image) / 255 * darkness, x, line[3] - rng.uniform(0, 2), 13, scale)


ELSEWHERE = ["ringed choice", "ringed letter", "tick below", "letter beside"]


def answer_elsewhere(sheet, page, row, kind, rng, darkness=0.85, scale=SCALE):
    """Where questions stand beside their rows: an answer that misses its bubble."""
    if kind == "tick below":
        x, y = rng.choice(row.xs), row.ys[-1] + 2.1 * row.radius
        put(sheet, drawn("tick", rng, darkness), x, y, 2.8 * row.radius, scale)
    elif kind == "letter beside":
        line = row.xs[-1] + 7, 0, row.xs[-1] + 32, row.ys[-1] + 5
        write(sheet, line, "7", rng, darkness, scale)
    else:
        # The first letter that is printed below the bubbles' level or, in large print, above it.
        top, left = round((row.ys[0] + (10 if row.radius < 8 else -40)) * scale), round(60 * scale)
        under = np.asarray(page.picture)[top:, left : round(300 * scale)] < 128
        first = under.any(1).argmax()
        x = (left + under[first : first + round(8 * scale)].any(0).argmax()) / scale + 3
        y, wide = (top + first) / scale + 4, kind == "ringed choice"
        put(sheet, drawn("ring", rng, darkness), x + 9 * wide, y, 42 if wide else 26, scale)
