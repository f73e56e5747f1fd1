"""The map from a flat page to its picture, and pieces of the picture drawn back through it."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from sprtprint.arrays import Floats

# From points on the page to pixels in the picture, a row for each.
Projection = Callable[[Floats], Floats]
# Left, top, right and bottom, in pixels.
PixelBox = tuple[int, int, int, int]

_TILE_POINTS = 48


def fit_perspective(points: Floats, pixels: Floats) -> Projection:
    """The homography that best takes `points` to `pixels`."""
    start, end, unit = points.mean(0), pixels.mean(0), 500
    source, target = (points - start) / unit, (pixels - end) / unit
    terms = np.zeros((len(points), 2, 8))
    terms[:, 0, :2] = terms[:, 1, 3:5] = source
    terms[:, 0, 2] = terms[:, 1, 5] = 1
    terms[:, :, 6:] = -target[:, :, None] * source[:, None, :]
    solved = np.linalg.lstsq(terms.reshape(-1, 8), target.ravel(), rcond=None)[0]
    matrix = np.append(solved, 1).reshape(3, 3)

    def project(places: Floats) -> Floats:
        seen = (places - start) / unit @ matrix[:, :2].T + matrix[:, 2]
        return np.asarray(seen[:, :2] / np.maximum(seen[:, 2:], 0.05) * unit + end)

    return project


def pixels_a_point(project: Projection, places: Floats) -> Floats:
    """At each place, in the direction in which there are fewest."""
    steps = [project(places + step) - project(places) for step in np.eye(2)]
    return np.asarray(np.linalg.svd(np.stack(steps, 1), compute_uv=False)[:, 1])


def straightened(
    picture: Image.Image, project: Projection, box: PixelBox, scale: float
) -> Image.Image:
    """A `box` of the page as it would be at `scale` pixels a point. It is white past the edge."""
    left, top, right, bottom = box
    step = round(_TILE_POINTS * scale)
    xs, ys = [*range(left, right, step), right], [*range(top, bottom, step), bottom]
    knots = np.stack(np.meshgrid(xs, ys), -1)
    seen = project(knots.reshape(-1, 2) / scale).reshape(knots.shape)
    quads = np.concatenate([seen[:-1, :-1], seen[1:, :-1], seen[1:, 1:], seen[:-1, 1:]], -1)
    tiles = np.concatenate([knots[:-1, :-1], knots[1:, 1:]], -1) - (left, top, left, top)
    mesh = list(zip(tiles.reshape(-1, 4).tolist(), quads.reshape(-1, 8).tolist(), strict=True))
    size = right - left, bottom - top
    return picture.transform(
        size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=255
    )
