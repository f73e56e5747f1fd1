"""Which page a picture shows, and where each point of it lies."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from sprtprint.arrays import Bools, Floats
from sprtprint.corners import CODE_SIDE, code_centres
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.bubbles import BubbleTable, bubbles_of
from sprtprint.scan.codes import (
    FAINTEST,
    SeenCode,
    contrast,
    is_mirrored,
    perspective_of,
    printed_outlines,
)
from sprtprint.scan.perspective import Projection, pixels_a_point
from sprtprint.scan.rings import follow_rings
from sprtprint.scan.streaks import without_streaks

_FEWEST_PIXELS_A_POINT = 0.75


@dataclass(frozen=True)
class PlacedPage:
    """`seen` says whose rings were found. `black` is the darkness of solid print, up to 1.

    A page that was `streaked` still is so where there is room to write.
    """

    form: Form
    bubbles: BubbleTable
    picture: Image.Image
    project: Projection
    seen: Bools
    black: float
    streaked: bool = False


def page_named(codes: list[SeenCode]) -> PageCode:
    if not codes:
        raise PageFault.NO_CODES.error()
    if len({code.page for code in codes}) > 1 or len({code.corner for code in codes}) < len(codes):
        raise PageFault.TWO_PAGES.error()
    return codes[0].page


def place_page(picture: Image.Image, codes: list[SeenCode], form: Form) -> PlacedPage:
    if len(codes) < 3:
        raise PageFault.FEW_CODES.error(count=len(codes))
    if is_mirrored(codes):
        raise PageFault.MIRRORED.error()
    if (black := contrast(picture, codes)) < FAINTEST:
        raise PageFault.FADED.error()
    plane, corners = perspective_of(codes, form.size), printed_outlines(codes, form.size)
    scales = pixels_a_point(plane, corners)
    if np.median(scales) < _FEWEST_PIXELS_A_POINT:
        raise PageFault.TOO_SMALL.error()
    misses = np.linalg.norm(plane(corners) - np.vstack([code.outline for code in codes]), axis=1)
    if (misses > scales * CODE_SIDE / 3).any():
        raise PageFault.OUT_OF_PLACE.error()
    bubbles, black = bubbles_of(form), max(black, 0.5)
    # A "1" could be lost with a streak, so the room to write in is left as it is.
    rooms = np.reshape([line for row in form.rows for line in row.lines], (-1, 4))
    rooms[:, 3] += 5
    spared = plane(rooms[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 2))
    needed = np.vstack([plane(bubbles.centres), spared])
    if (needed < 0).any() or (needed > picture.size).any():
        raise PageFault.CUT_OFF.error()
    outline = plane(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * form.size)
    mended = without_streaks(picture, outline, spared.reshape(-1, 4, 2), float(np.median(scales)))
    picture, streaked = mended, mended is not picture
    if not len(bubbles):
        sharp = _near(picture, plane, scales, 2)
        return PlacedPage(form, bubbles, *sharp, np.ones(0, bool), black, streaked)
    anchors = np.array(code_centres(form.size))[[code.corner for code in codes]]
    bend, seen = follow_rings(*_near(picture, plane, scales, 1), bubbles, anchors)
    sharp = _near(picture, lambda places: plane(places + bend(places)), scales, 2)
    return PlacedPage(form, bubbles, *sharp, seen, black, streaked)


def _near(
    picture: Image.Image, project: Projection, scales: Floats, wanted: float
) -> tuple[Image.Image, Projection]:
    """With about the pixels a point that are `wanted`, so that no thin line falls between two."""
    factor = max(1, int(np.median(scales) / wanted + 0.35))
    return picture.reduce(
        factor
    ) if factor > 1 else picture, lambda places: project(places) / factor
