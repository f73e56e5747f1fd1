"""Answers that are not in their row, such as a ring round a printed choice. Lengths are points.

The scan is compared with the page as it was printed. That takes time, so only blank rows that the
student reached are looked at.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from sprtprint.arrays import Bools
from sprtprint.corners import CODE_INSET, CODE_SIDE
from sprtprint.pack.forms import NAME, Area, FormRow
from sprtprint.scan.filters import TOUCHING, Greys, lightest
from sprtprint.scan.flat import Darkness, flat_piece, grown, pixel_box
from sprtprint.scan.placing import PlacedPage
from sprtprint.scan.readings import PIXELS_A_POINT, RowReading

# Through any punched holes, which are then left out with all else that crosses it.
_MARGIN = 30
_CODES, _TALLEST = CODE_INSET + CODE_SIDE / 2 + 2, 260
# A curl moves the print, and a blur spreads it. The rings say nothing of either so far away.
_STRETCH, _SPREAD = 60, 1.5
_MOST_SHIFT = 14 * PIXELS_A_POINT
_SHIFTS, _LEAST_FIT = 2 * _MOST_SHIFT + 1, 12
_PALEST, _SHORTEST = 0.2, 6
# In pixels: no more than this is not worth another fit.
_SPECK = 6
# Shown round the strokes, so that the teacher sees what they mark.
_CONTEXT = 70, 30


def answers_elsewhere(
    page: PlacedPage,
    darkness: Darkness,
    rows: Mapping[str, RowReading],
    printed: Callable[[], Image.Image | None],
) -> dict[str, Area]:
    """Where there is ink by the question of each blank row. It is added to `darkness`.

    `printed` gives the page as it was printed, at PIXELS_A_POINT.
    """
    asked = [row for row in page.form.rows if row.lettered and row.label != NAME]
    touched = [row for row in asked if rows[row.label] != RowReading()]
    # Rows in several columns have no questions by them.
    if touched == asked or max(r.area[0] for r in asked) > min(r.area[2] for r in asked):
        return {}
    if (original := printed()) is None:
        return {}
    found, taken = {}, _taken(touched, darkness)
    reached = asked.index(touched[-1]) + 1 if touched else 1
    for at, row in enumerate(asked):
        if row in touched or at > reached:
            continue
        room = _room(asked, at, page.form.size, original)
        left, top, right, bottom = box = pixel_box(room, darkness)
        piece = flat_piece(page, box)
        ink = _unprinted(piece, ~np.asarray(original.crop(grown(box, _MOST_SHIFT))))
        if (strokes := _strokes(ink, taken[top:bottom, left:right])).any():
            darkness[top:bottom, left:right] = piece
            found[row.label], reached = _around(strokes, room), max(reached, at + 2)
    return found


def _taken(rows: Sequence[FormRow], darkness: Darkness) -> Bools:
    taken = np.zeros(darkness.shape, bool)
    for row in rows:
        bubbles = ((x, y, x, y) for x, y in zip(row.xs, row.ys, strict=True))
        for area in (*(grown(b, 1.7 * row.radius) for b in bubbles), *row.lines):
            left, top, right, bottom = pixel_box(grown(area, _SPREAD), darkness)
            taken[top:bottom, left:right] = True
    return taken


def _room(
    rows: Sequence[FormRow], at: int, size: tuple[float, float], printed: Image.Image
) -> Area:
    """A question starts level with its row or, where nothing is printed there, ends above it."""
    left, top, right, bottom = rows[at].area
    level = np.asarray(
        printed.crop((0, PIXELS_A_POINT * top, printed.width, PIXELS_A_POINT * bottom))
    )
    across = np.flatnonzero((level < 128).any(0)) / PIXELS_A_POINT
    if ((across < left) | (across > right)).any():
        end = rows[at + 1].area[1] if at + 1 < len(rows) else size[1] - _CODES
        bottom = float(np.clip(end, top + _SHORTEST, top + _TALLEST))
    else:
        start = rows[at - 1].area[3] + rows[at].radius if at else _CODES
        top, bottom = min(top, max(start, top - _TALLEST)), bottom + rows[at].radius
    return _MARGIN, top, size[0] - _MARGIN, bottom


def _unprinted(piece: Darkness, printed: Greys) -> Bools:
    """`printed` is larger by _MOST_SHIFT pixels all round."""
    ink, spread = piece > _PALEST, 2 * round(_SPREAD * PIXELS_A_POINT) + 1
    most, step = _MOST_SHIFT, _STRETCH * PIXELS_A_POINT
    covered = lightest(printed, spread, spread) > 50
    down = across = most
    for left in range(0, piece.shape[1], step):
        height, width = (tile := ink[:, left : left + step]).shape
        # In a flat scan, the shift that fitted the last stretch fits this one.
        if (tile & ~covered[down:, left + across :][:height, :width]).sum() > _SPECK:
            near = printed[:, left : left + width + 2 * most]
            down, across = _best_shift(piece[:, left : left + step], near) or (down, across)
        tile &= ~covered[down:, left + across :][:height, :width]
    return ink


def _best_shift(tile: Darkness, near: Greys) -> tuple[int, int] | None:
    """None unless a letter's worth of print fits, as any stroke can be hidden under some print."""
    # Print that falls on bare paper counts against a shift.
    spectrum = np.fft.rfft2(near / 255) * np.fft.rfft2(tile - 0.15, near.shape).conj()
    fits = np.fft.irfft2(spectrum, near.shape)[:_SHIFTS, :_SHIFTS]
    return divmod(int(fits.argmax()), _SHIFTS) if fits.max() > _LEAST_FIT else None


def _strokes(ink: Bools, taken: Bools) -> Bools:
    """Not dust, a copier's streak or a fold, nor what comes from another row or from the margin."""
    parts = ndimage.label(lightest(ink.astype(np.uint8), 3, 3), TOUCHING)[0]
    foreign = {*parts[taken], *parts[:, 0], *parts[:, -1], *np.intersect1d(parts[0], parts[-1])}
    kept = []
    for number, (down, across) in enumerate(ndimage.find_objects(parts), 1):
        sides = sorted((each.stop - each.start - 2) / PIXELS_A_POINT for each in (down, across))
        if number not in foreign and sides[1] >= _SHORTEST and sides[0] >= 2:
            kept.append(number)
    return np.isin(parts, kept)


def _around(strokes: Bools, room: Area) -> Area:
    places = np.argwhere(strokes)[:, ::-1] / PIXELS_A_POINT + room[:2]
    left, top = np.maximum(places.min(0) - _CONTEXT, room[:2]).tolist()
    right, bottom = np.minimum(places.max(0) + _CONTEXT, room[2:]).tolist()
    return left, top, right, bottom
