"""Which page a picture shows, and where each point of it lies."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from sprtprint.arrays import Bools, Floats
from sprtprint.corners import CODE_SIDE, code_centres
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.bubbles import BubbleTable, bubbles_of
from sprtprint.scan.codes import SeenCode, perspective_of, printed_outlines
from sprtprint.scan.perspective import Projection, pixels_a_point
from sprtprint.scan.rings import follow_rings
from sprtprint.scan.streaks import without_streaks

_FEWEST_PIXELS_A_POINT = 0.75


@dataclass(frozen=True)
class PlacedPage:
    """`seen` says whose rings were found. `black` is the darkness of solid print, up to 1."""

    form: Form
    bubbles: BubbleTable
    picture: Image.Image
    project: Projection
    seen: Bools
    black: float


def page_named(codes: list[SeenCode]) -> PageCode:
    if not codes:
        raise PageFault.NO_CODES.error()
    if len({code.page for code in codes}) > 1 or len({code.corner for code in codes}) < len(codes):
        raise PageFault.TWO_PAGES.error()
    return codes[0].page


def place_page(picture: Image.Image, codes: list[SeenCode], form: Form) -> PlacedPage:
    if len(codes) < 3:
        raise PageFault.FEW_CODES.error(count=len(codes))
    plane, corners = perspective_of(codes, form.size), printed_outlines(codes, form.size)
    scales = pixels_a_point(plane, corners)
    if np.median(scales) < _FEWEST_PIXELS_A_POINT:
        raise PageFault.TOO_SMALL.error()
    misses = np.linalg.norm(plane(corners) - np.vstack([code.outline for code in codes]), axis=1)
    if (misses > scales * CODE_SIDE / 3).any():
        raise PageFault.OUT_OF_PLACE.error()
    bubbles, black = bubbles_of(form), _black(picture, codes)
    _require_in_view(picture, plane, form, bubbles)
    picture = without_streaks(picture, float(np.median(scales)))
    if not len(bubbles):
        return PlacedPage(form, bubbles, *_near(picture, plane, scales, 2), np.ones(0, bool), black)
    anchors = np.array(code_centres(form.size))[[code.corner for code in codes]]
    bend, seen = follow_rings(*_near(picture, plane, scales, 1), bubbles, anchors)
    sharp = _near(picture, lambda places: plane(places + bend(places)), scales, 2)
    return PlacedPage(form, bubbles, *sharp, seen, black)


def _near(
    picture: Image.Image, project: Projection, scales: Floats, wanted: float
) -> tuple[Image.Image, Projection]:
    """With about the pixels a point that are `wanted`, so that no thin line falls between two."""
    factor = max(1, int(np.median(scales) / wanted + 0.35))
    return picture.reduce(factor), lambda places: project(places) / factor


def _require_in_view(
    picture: Image.Image, project: Projection, form: Form, bubbles: BubbleTable
) -> None:
    ends = [(line[at], line[3]) for row in form.rows for line in row.lines for at in (0, 2)]
    pixels = project(np.vstack([bubbles.centres, *ends]))
    if (pixels < 0).any() or (pixels > picture.size).any():
        raise PageFault.CUT_OFF.error()


def _black(picture: Image.Image, codes: list[SeenCode]) -> float:
    found = []
    for code in codes:
        (left, top), (right, bottom) = code.outline.min(0), code.outline.max(0)
        dark, light = np.percentile(np.asarray(picture.crop((left, top, right, bottom))), (5, 90))
        found.append(1 - dark / max(light, 1))
    return float(np.clip(np.median(found), 0.5, 1))
