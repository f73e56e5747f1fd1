"""What one frame of a camera has in view: codes, or only the shape of a sheet."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from sprtprint.scan.blots import Blot, find_blots, sheet_among
from sprtprint.scan.codes import SeenCode, decoded
from sprtprint.scan.sharpening import sharpened

# Blurs to undo, in pixels, and how hard to try.
_TRIES = (0.6, 2.5), (0.8, 4), (1.05, 5)
# Of the nearest code's size. A smaller one is on the sheet of someone in the queue.
_NEAR_ENOUGH = 0.6


class FrameView(NamedTuple):
    """`sheet` has three blots that lie as a sheet's codes do, if no code could be read."""

    codes: list[SeenCode]
    blots: list[Blot]
    sheet: list[Blot]


def sight(picture: Image.Image) -> FrameView:
    codes, blots = decoded(picture), find_blots(picture)
    for blot in blots:
        if blot.is_patterned and not any(blot.is_at(code.outline.mean(0)) for code in codes):
            codes += _code_at(picture, blot, _TRIES if len(codes) < 4 else _TRIES[:1])
    nearest = max(map(side_of, codes), default=0)
    codes = [code for code in codes if side_of(code) > _NEAR_ENOUGH * nearest]
    return FrameView(codes, blots, [] if codes else sheet_among(blots, picture))


def carried_over(seen: FrameView, earlier: list[SeenCode]) -> list[SeenCode]:
    """With the `earlier` codes that cannot be read now, but have moved as the others did."""
    now = {code.corner: code for code in seen.codes}
    moves = [
        (now[old.corner].outline - old.outline).mean(0) for old in earlier if old.corner in now
    ]
    codes, move = list(seen.codes), np.mean(moves or [0], 0)
    for old in (each for each in earlier if each.corner not in now):
        centre = old.outline.mean(0)
        if blot := next((b for b in seen.blots if b.is_at(centre + move)), None):
            codes.append(old._replace(outline=old.outline + blot.centre - centre))
    return codes


def side_of(code: SeenCode) -> float:
    return float(np.hypot(*(code.outline - np.roll(code.outline, 1, 0)).T).mean())


def _code_at(
    picture: Image.Image, blot: Blot, tries: tuple[tuple[float, float], ...]
) -> list[SeenCode]:
    left, top = (blot.centre - 1.1 * blot.side).astype(int).clip(0).tolist()
    right, bottom = np.minimum(blot.centre + 1.1 * blot.side, picture.size).astype(int).tolist()
    piece, times = picture.crop((left, top, right, bottom)), 3 if blot.side < 55 else 2
    for blur, most in tries:
        for code in decoded(sharpened(piece, blur, most, times)):
            outline = code.outline / times + (left, top)
            if blot.is_at(outline.mean(0)):
                return [code._replace(outline=outline)]
    return []
