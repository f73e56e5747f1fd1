"""Sheets held up to a simulated camera, and what the station's watcher makes of them."""

import io
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache

import common  # noqa: F401
import numpy as np
import scanning_pages as pages
from PIL import Image

from sprtprint import api
from sprtprint.errors import ContentError
from sprtprint.scan.frames import FrameWatcher

# Beside the tests, which scanning_pages has put on the path.
import video  # isort: skip

# The browser's share of each frame: drawing it, making a JPEG, posting it and showing the answer.
BROWSER_SECONDS = 0.05
FRAMES_A_SECOND = 30
# The sheet comes up into view in this time, which counts against the reader.
RISE_SECONDS = 0.5
MISTAKEN = "page", "wrong"
# How it is turned, and its share of the frame's height.
WAYS = {
    "sideways": ((90, 270), (0.7, 0.92)),
    "upright": ((0,), (0.8, 0.96)),
    "small": ((90, 270), (0.5, 0.7)),
}


@dataclass
class Outcome:
    """`seconds` is None if nothing was read. `rows` is a tally, and `costs` has each frame's."""

    seconds: float | None = None
    rows: Counter = field(default_factory=Counter)
    hints: list[str] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)


@cache
def blank_pages():
    """Answer sheets, pages with bubbles beside the questions, and a rounds sheet."""
    made = api.make_booklet(
        pages.ROOT / "samples" / "vocabulary.csv",
        api.BookletRequest(rounds=3),
        api.PackOptions(1, 1, 1),
        printing=api.PrintOptions(paper="a4"),
    )
    rounds = pages.pen.printed_pages(made.files["student.pdf"], made.pack.form_for)
    return [*pages.blank_pages()[:10], *rounds[:1] * 2]


def begun(printed, rng, half):
    """As far as a student has got, with a half of the real marks or, for None, drawn ones."""
    reached = int(rng.integers(len(printed.form.rows) // 3, len(printed.form.rows))) + 1
    form = pages.Form(printed.form.page, printed.form.size, printed.form.rows[:reached])
    part = replace(printed, form=form)
    filled = (
        pages.with_drawn_marks(part, rng)
        if half is None
        else pages.with_real_marks(part, rng, half)
    )
    for row in printed.form.rows[reached:]:
        if row.xs:
            filled.given[row.label], filled.how[row.label] = "", "blank"
    return replace(filled, printed=printed)


def camera(rng):
    """A dim room has a long exposure and more noise."""
    dim = rng.random() < 0.3
    return video.Camera(
        blur=rng.uniform(0.3, 0.75),
        noise=rng.uniform(3, 6) if dim else rng.uniform(1.5, 3.5),
        exposure=1 / 30 if dim else 1 / 60,
        gain=rng.uniform(0.55, 0.8) if dim else rng.uniform(0.75, 1.1),
        shadow=rng.uniform(0, 0.4),
        quality=int(rng.integers(70, 92)),
        light=Image.open(pages.MARKS / f"light-{rng.integers(1, 3)}.png"),
    )


def held(filled, way, rng):
    """With all four codes in view once it is up, as the student can see the picture."""
    turns, fills = WAYS[way]
    size = filled.printed.form.size
    corners = np.array([(x, y) for x in (16, size[0] - 16) for y in (16, size[1] - 16)])
    grip = video.Grip(
        tilt=tuple(rng.normal(0, 10, 2).clip(-25, 25)),
        bend=rng.uniform(0, 25),
        shake=rng.uniform(1.5, 8),
        thumb=int(rng.integers(4)) if rng.random() < 0.25 else None,
    )
    for attempt in range(1000):
        sheet = video.Held(
            filled.sheet[:8, :8],
            size,
            grip := replace(
                grip,
                fill=rng.uniform(*fills) - attempt / 1000,
                turn=rng.choice(turns) + rng.normal(0, 5),
                shift=tuple(rng.normal(0, (60, 20))),
            ),
            rng,
        )
        seen = np.vstack([sheet.pixels(corners, now) for now in (0, 0.3, 0.6)])
        if (seen > 0).all() and (seen < video.FRAME).all():
            break
    whole = video.Held(filled.sheet, size, grip, rng, RISE_SECONDS)
    whole.bow = sheet.bow
    return whole


def troubles(grip, camera):
    found = {
        "thumb on a corner": grip.thumb is not None,
        "tilt over 15°": max(map(abs, grip.tilt)) > 15,
        "bend over 15 mm": grip.bend > 15,
        "dim room": camera.exposure > 1 / 45,
    }
    return [name for name, is_so in found.items() if is_so]


def form_for(code):
    forms = {page.code: page.form for page in blank_pages()}
    if code not in forms:
        raise ContentError("Another pack", "")
    return forms[code]


def watched(scene, filled, seconds):
    """Until the first reading. Frames that pass while the watcher is busy are never seen."""
    watcher, outcome, now = FrameWatcher(form_for), Outcome(), 0.0
    while now < seconds:
        jpeg, reading = scene.jpeg(np.floor(now * FRAMES_A_SECOND) / FRAMES_A_SECOND), None
        start = time.process_time()
        try:
            reading = watcher.see(Image.open(io.BytesIO(jpeg)), now)
        except ContentError as error:
            outcome.hints.append(str(error.cause))
        outcome.costs.append(time.process_time() - start)
        now += outcome.costs[-1] + BROWSER_SECONDS
        if reading:
            outcome.seconds = now
            is_same = reading.code == filled.printed.code
            outcome.rows = pages.tally(filled, reading.rows) if is_same else Counter({MISTAKEN: 1})
            break
    return outcome
