"""How soon and how rightly the station reads: python benchmarks/station_camera.py [SEED [SHARE]]

The video is simulated. Seed 0, with its half of ../shared/marks, was used for tuning. SHARE runs
that share of the showings. Times are the processor's, so that other work does not drop frames.
"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import common  # noqa: F401
import numpy as np
import station_showings as showings
from PIL import Image, ImageDraw
from station_showings import video

TARGET_SECONDS, GIVE_UP_SECONDS = 2, 3
GROUPS = {
    "sideways": 240,
    "upright": 72,
    "small": 24,
    "soft lens": 24,
    "drawn marks": 36,
    "finger on a row": 12,
    "two sheets": 6,
    "another pack": 6,
    "empty room": 12,
}


def one(job):
    seed, group, number = job
    rng = np.random.default_rng([seed, list(GROUPS).index(group), number])
    blanks, half = showings.blank_pages(), None if group == "drawn marks" else min(seed, 1)
    printed = blanks[number % len(blanks)]
    if group == "another pack":
        printed = showings.pages.blank_pages()[10 + number % 9]
    filled = showings.begun(printed, rng, half)
    if group == "finger on a row":
        filled = with_finger(filled, rng)
    sheets = [showings.held(filled, group if group in showings.WAYS else "sideways", rng)]
    if group == "two sheets":
        other = showings.begun(blanks[(number + 5) % len(blanks)], rng, half)
        sheets = [
            video.Held(each.sheet, each.printed.form.size, video.Grip(0.85, 0, shift=(x, 0)), rng)
            for each, x in ((filled, -rng.uniform(120, 300)), (other, rng.uniform(120, 300)))
        ]
    camera = showings.camera(rng)
    if group == "soft lens":
        camera = replace(camera, blur=rng.uniform(0.75, 1.1))
    scene = video.Scene(camera, rng, *(() if group == "empty room" else sheets))
    outcome = showings.watched(scene, filled, GIVE_UP_SECONDS)
    return outcome, showings.troubles(sheets[0].grip, camera)


def with_finger(filled, rng):
    """From the nearer edge to one of the bubbles."""
    form, page = filled.printed.form, Image.fromarray(filled.sheet)
    rows = [row for row in form.rows if row.xs]
    row, unit = rows[rng.integers(len(rows))], showings.pages.pen.SCALE
    is_left = row.xs[0] < form.size[0] / 2
    tip = np.array([row.xs[0 if is_left else -1], row.ys[0]]) + rng.normal(0, 8, 2)
    radius, skin = rng.uniform(14, 22), int(rng.integers(60, 200))
    draw = ImageDraw.Draw(page)
    base = 0 if is_left else page.width, tip[1] * unit
    draw.line([*base, *tip * unit], skin, round(2 * radius * unit))
    draw.ellipse([*(tip - radius) * unit, *(tip + radius) * unit], skin)
    return replace(filled, sheet=np.asarray(page))


def in_time(outcomes):
    count = sum(each.seconds is not None and each.seconds <= TARGET_SECONDS for each in outcomes)
    return f"{count} of {len(outcomes)} in {TARGET_SECONDS} s ({count / max(len(outcomes), 1):.1%})"


def report(group, outcomes):
    rows = sum((each.rows for each in outcomes), Counter())
    total = Counter()
    for (_, what), count in rows.items():
        total[what] += count
    every = sum(total[what] for what in ("right", "asked", "wrong", "lost"))
    times = [each.seconds for each in outcomes if each.seconds is not None]
    costs = 1000 * np.concatenate([each.costs for each in outcomes])
    print(f"{group}: {in_time(outcomes)}, {len(times)} in all")
    if times:
        doubted = sum(any(what == "asked" for _, what in each.rows) for each in outcomes)
        print(
            f"  median {np.median(times):.2f} s, mean {np.mean(times):.2f} s; {every} rows, "
            f"{total['wrong']} wrong, {total['lost']} lost, {total['asked']} in doubt "
            f"({total['asked'] / every:.2%}) on {doubted} sheets; writing missed on "
            f"{rows['writing', False]} lines and seen on {rows['writing', True]}; "
            f"{rows['empty line', True]} empty lines flagged and {rows['empty line', False]} not"
        )
        print(
            "  not right:", {at: n for at, n in rows.items() if at[1] in ("asked", "wrong", "lost")}
        )
    print(f"  a frame: mean {costs.mean():.0f} ms, 95% under {np.quantile(costs, 0.95):.0f} ms")
    last = Counter(each.hints[-1] for each in outcomes if each.hints and each.seconds is None)
    print("  last advice, where not read:", dict(last), flush=True)


def main(seed=1, share=1):
    showings.blank_pages()
    with ProcessPoolExecutor() as pool:
        for group, count in GROUPS.items():
            jobs = [(int(seed), group, number) for number in range(round(count * share))]
            results = list(pool.map(one, jobs))
            report(group, [outcome for outcome, _ in results])
            if group in ("sideways", "upright"):
                for name in sorted({name for _, names in results for name in names}):
                    print(f"  {name}: {in_time([o for o, names in results if name in names])}")
    print(f"Load: {os.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
