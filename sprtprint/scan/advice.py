"""What a child should do about a sheet that is in view and cannot be read."""

import numpy as np
from PIL import Image

from sprtprint.arrays import Floats
from sprtprint.corners import CODE_SIDE, code_centres
from sprtprint.messages.camera import CameraFault
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.codes import ANY_PAPER, FAINTEST, SeenCode, contrast, printed_outlines
from sprtprint.scan.sightings import FrameView, side_of

# In pixels a point: below the first, size is the likeliest trouble, and below the second it may be.
_SMALL, _SMALLISH = 0.66, 0.9
_DARKEST_PAPER = 75


def advice(picture: Image.Image, seen: FrameView, fault: object, *, is_moving: bool) -> CameraFault:
    """`fault` is the page reader's reason, if it got as far as to give one."""
    if fault is PageFault.MIRRORED:
        is_faint = contrast(picture, seen.codes) < FAINTEST
        return CameraFault.BACK if is_faint else CameraFault.MIRRORED
    corners, side = _corners(seen)
    short, long = corners[1] - corners[0], corners[2] - corners[0]
    is_upright = bool(abs(long[1]) > abs(long[0])) and picture.width > picture.height
    unread = np.delete(corners, [code.corner for code in seen.codes], 0)
    inside = ((unread > side / 2) & (unread < np.subtract(picture.size, side / 2))).all(1)
    if fault is PageFault.CUT_OFF or (~inside).sum() > 1:
        if (np.ptp(corners, axis=0) + 1.5 * side < picture.size).all():
            return CameraFault.OFF_CENTRE
        could_fit = np.hypot(*short) + 1.5 * side < picture.height
        return CameraFault.UPRIGHT if is_upright and could_fit else CameraFault.TOO_NEAR
    closer = CameraFault.UPRIGHT if is_upright else CameraFault.TOO_FAR
    paper = _paper(picture, corners)
    hidden = [at for at in unread[inside] if not _has_code(seen, at, 2.5 * side)]
    squashed = not 0.55 < np.hypot(*short) / np.hypot(*long) < 0.87
    likeliest = [
        (side < _SMALL * CODE_SIDE, closer),
        (paper < _DARKEST_PAPER, CameraFault.DARK),
        (is_moving, CameraFault.MOVING),
        (fault is PageFault.FEW_CODES and bool(hidden), CameraFault.CORNERS_HIDDEN),
        (paper > 252 or fault is PageFault.FADED, CameraFault.GLARE),
        (fault is PageFault.OUT_OF_PLACE or squashed, CameraFault.NOT_FLAT),
        (side < _SMALLISH * CODE_SIDE, closer),
    ]
    return next((what for is_so, what in likeliest if is_so), CameraFault.MOVING)


def _corners(seen: FrameView) -> tuple[Floats, float]:
    """Roughly where the four codes are, in their order, and how large."""
    if not seen.codes:
        corner, near, far = (blot.centre for blot in seen.sheet)
        side = float(np.mean([blot.side for blot in seen.sheet]))
        return np.array([corner, near, far, near + far - corner]), side
    return _placed(seen.codes), float(np.mean([side_of(code) for code in seen.codes]))


def _placed(codes: list[SeenCode]) -> Floats:
    """Without perspective, of which one or two codes say too little."""
    printed = np.pad(printed_outlines(codes, ANY_PAPER), ((0, 0), (0, 1)), constant_values=1)
    matrix = np.linalg.lstsq(printed, np.vstack([code.outline for code in codes]), rcond=None)[0]
    return np.asarray(code_centres(ANY_PAPER) @ matrix[:2] + matrix[2])


def _has_code(seen: FrameView, place: Floats, reach: float) -> bool:
    return any(b.likeness > 0.55 and np.hypot(*(b.centre - place)) < reach for b in seen.blots)


def _paper(picture: Image.Image, corners: Floats) -> float:
    middle, reach = corners.mean(0), np.ptp(corners, axis=0) / 4
    (left, top), (right, bottom) = np.clip([middle - reach, middle + reach], 0, picture.size)
    counts = np.cumsum(picture.crop((left, top, right, bottom)).histogram())
    return float(np.searchsorted(counts, 0.6 * counts[-1]))
