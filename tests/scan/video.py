"""What a webcam sees of a sheet in a child's hands. Lengths are pixels, and times seconds."""

import io
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sprtprint.corners import code_centres
from sprtprint.scan.perspective import fit_perspective, straightened

FRAME = 1280, 720
# A laptop's camera, which takes in about 65 degrees across.
_FOCAL = 1000
_MILLIMETRE = 72 / 25.4


@dataclass(frozen=True)
class Grip:
    """`fill` is the sheet's share of the frame's height, and `turn` and `tilt` are degrees.

    `bend` is how far its edges bow towards the camera, in millimetres. `shake` is the hand's
    sway, which a tremor rides on. `thumb` is the corner whose code is covered.
    """

    fill: float = 0.85
    turn: float = 90
    tilt: tuple[float, float] = (0, 0)
    bend: float = 0
    shake: float = 3
    shift: tuple[float, float] = (0, 0)
    thumb: int | None = None


@dataclass(frozen=True)
class Camera:
    """`blur` is the lens's, on top of the pixels' own. Paper is white at a `gain` of 1."""

    blur: float = 0.5
    noise: float = 3
    exposure: float = 1 / 60
    gain: float = 0.85
    shadow: float = 0.2
    quality: int = 85
    light: Image.Image | None = field(default=None, repr=False)


class Held:
    """A sheet of `size` points, which comes up from below the frame in `rise` seconds."""

    def __init__(self, sheet, size, grip, rng, rise=0.0):
        self.grip, self.size, self.rise = grip, np.array(size), rise
        sine, cosine = np.abs([np.sin(np.radians(grip.turn)), np.cos(np.radians(grip.turn))])
        self.scale = grip.fill * FRAME[1] / (size[0] if sine > cosine else size[1])
        page = _with_fingers(Image.fromarray(sheet), size, grip.thumb, rng)
        # Twice as fine as the frame, and as soft as one of its pixels.
        fine = page.resize(tuple(np.rint(2 * self.scale * self.size).astype(int)))
        self.page = fine.filter(ImageFilter.BoxBlur(0.5)).point(lambda level: min(level, 254))
        self.rates = np.stack([rng.uniform(0.3, 1.2, 3), rng.uniform(6, 10, 3)]) * 2 * np.pi
        self.phases = rng.uniform(0, 2 * np.pi, (2, 3))
        self.bow = rng.dirichlet((0.6, 0.6, 0.6)) * rng.choice((-1, 1), 3) * grip.bend * _MILLIMETRE

    def pixels(self, places, now):
        """Where these points of the page are in the frame."""
        grip = self.grip
        *sway, roll = grip.shake * np.array([1, 0.08]) @ np.sin(self.rates * now + self.phases)
        x, y = (2 * places / self.size - 1).T
        depth = np.stack([x * x - 0.5, y * y - 0.5, x * y], 1) @ self.bow
        solid = np.column_stack([places - self.size / 2, depth])
        turns = {(0, 1): grip.turn + roll / 10, (1, 2): grip.tilt[0], (0, 2): grip.tilt[1]}
        for axes, angle in turns.items():
            sine, cosine = np.sin(np.radians(angle)), np.cos(np.radians(angle))
            solid[:, axes] = solid[:, axes] @ [(cosine, sine), (-sine, cosine)]
        below = FRAME[1] * max(1 - now / self.rise, 0) ** 3 if self.rise else 0
        middle = np.divide(FRAME, 2) + grip.shift + sway + (0, below)
        return middle + solid[:, :2] * _FOCAL / (_FOCAL / self.scale + solid[:, 2:])

    def paint(self, frame, now, exposure):
        outline = np.array([(x, y) for x in (0, 0.5, 1) for y in (0, 0.5, 1)]) * self.size
        seen = self.pixels(outline, now)
        (left, top), (right, bottom) = (
            np.clip(edge, 0, FRAME).astype(int) for edge in (seen.min(0) - 24, seen.max(0) + 24)
        )
        if bottom <= top or right <= left:
            return
        back = fit_perspective(seen, outline)

        def on_page(pixels):
            places = aim = back(pixels)
            for _ in range(3):
                near = places.clip(-0.1 * self.size, 1.1 * self.size)
                places = aim + near - back(self.pixels(near, now))
            return places * self.page.size / self.size

        drawn = np.asarray(straightened(self.page, on_page, (left, top, right, bottom), 1))
        under = frame[top:bottom, left:right]
        smear = (self.pixels(outline, now + exposure) - seen).mean(0)
        under[:] = _smeared(np.where(drawn == 255, under, drawn), smear)


class Scene:
    """A room, its light and a camera."""

    def __init__(self, camera, rng, *held):
        self.camera, self.held, self.rng = camera, held, rng
        self.room = room(int(rng.integers(12)))
        x, y = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(-0.6, 0.6, 36))
        angle = rng.uniform(0, 2 * np.pi)
        past = x * np.cos(angle) + y * np.sin(angle) - rng.uniform(-0.3, 0.3)
        light = 1 - camera.shadow * (1 + np.tanh(past / rng.uniform(0.04, 0.5))) / 2
        if camera.light is not None:
            light *= np.asarray(camera.light.resize((64, 36))) / camera.light.getextrema()[1]
        lit = Image.fromarray((light * camera.gain).astype("f"))
        self.light = np.asarray(lit.resize(FRAME, Image.Resampling.BILINEAR))

    def jpeg(self, now):
        frame = self.room.copy()
        for held in self.held:
            held.paint(frame, now, self.camera.exposure)
        soft = Image.fromarray(frame).filter(ImageFilter.GaussianBlur(self.camera.blur))
        # Print is never quite black through a lens.
        grey = (np.asarray(soft) * np.float32(0.86) + 35) * self.light
        down, across = self.rng.integers(200, size=2)
        grey += _noise()[down:, across:][: FRAME[1], : FRAME[0]] * np.float32(self.camera.noise)
        file = io.BytesIO()
        picture = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
        picture.save(file, "JPEG", quality=self.camera.quality)
        return file.getvalue()

    def frame(self, now):
        return Image.open(io.BytesIO(self.jpeg(now)))


@cache
def room(seed):
    """Furniture, posters with print and pictures on them, and a face."""
    rng = np.random.default_rng(seed)
    picture = Image.new("L", FRAME, int(rng.integers(70, 230)))
    draw = ImageDraw.Draw(picture)
    for number in range(70):
        at, size = rng.uniform(-50, FRAME), rng.uniform(10, 300 if number < 25 else 70, 2)
        shape = draw.ellipse if number % 4 == 0 else draw.rectangle
        shape([*at, *(at + size)], int(rng.integers(10, 250)))
        if number % 5 == 0:
            draw.text(tuple(at), "Our class\nrules 123", 20, font_size=int(rng.integers(10, 40)))
    x, skin = rng.uniform(300, 980), int(rng.integers(60, 200))
    draw.ellipse([x - 260, 380, x + 260, 1100], int(rng.integers(20, 220)))
    draw.ellipse([x - 100, 110, x + 100, 390], skin)
    for left, top, width in ((-62, 210, 38), (24, 210, 38), (-35, 315, 70)):
        draw.ellipse([x + left, top, x + left + width, top + 22], skin // 3)
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(1)))


@cache
def _noise():
    shape = FRAME[1] + 200, FRAME[0] + 200
    return np.random.default_rng(0).standard_normal(shape, np.float32)


def _with_fingers(page, size, thumb, rng):
    """Fingertips on two opposite edges, and perhaps a thumb over some or all of a code."""
    page, unit, skin = page.copy(), page.width / size[0], int(rng.integers(60, 200))
    along = int(rng.integers(2))
    fingers = []
    for side in (0, 1):
        for step in range(rng.integers(1, 4)):
            base = np.array([side * size[along], size[1 - along] / 2 + 45 * (step - 1)])
            tip = np.add(base, ((1 - 2 * side) * rng.uniform(0, 30), 0))
            fingers.append((base[::-1], tip[::-1], 20) if along else (base, tip, 20))
    if thumb is not None:
        base = np.array([thumb % 2, thumb // 2]) * size
        fingers.append((base, code_centres(size)[thumb] + rng.normal(0, 10, 2), 26))
    draw = ImageDraw.Draw(page)
    for base, tip, radius in fingers:
        draw.line([*base * unit, *tip * unit], skin, round(2 * radius * unit))
        draw.ellipse([*(tip - radius) * unit, *(tip + radius) * unit], skin)
    return page


def _smeared(grey, smear):
    length = float(np.hypot(*smear))
    if length < 0.5:
        return grey
    weights = {}
    for x, y in np.linspace(-0.5, 0.5, 15)[:, None] * smear:
        for down, across in np.floor([y, x]).astype(int) + np.indices((2, 2)).reshape(2, -1).T:
            share = (1 - abs(y - down)) * (1 - abs(x - across)) / 15
            weights[down, across] = weights.get((down, across), 0) + share
    reach = int(length / 2) + 2
    padded, total = np.pad(grey, reach, "edge"), np.full(grey.shape, 0.5, np.float32)
    for (down, across), share in weights.items():
        moved = padded[reach + down :, reach + across :][: len(grey), : grey.shape[1]]
        total += moved * np.float32(share)
    return total.astype(np.uint8)
