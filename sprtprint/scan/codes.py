"""Finding the corner codes in a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from sprtprint.arrays import Floats
from sprtprint.corners import CODE_SIDE, code_centres
from sprtprint.pack.forms import PageCode, parse_code
from sprtprint.scan.filters import closed
from sprtprint.scan.perspective import Projection, fit_perspective, straightened

# The least contrast of a page that can be trusted.
FAINTEST = 0.3

_OUTLINE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * CODE_SIDE / 2
# Between A4 and Letter, which is near enough to look for a code before the form is known.
ANY_PAPER = 604.0, 817.0
_QUICK_SIDE = 800


class SeenCode(NamedTuple):
    """`outline` has the pixels of its corners, clockwise from the top left as it was printed."""

    page: PageCode
    corner: int
    outline: Floats


def find_codes(picture: Image.Image, *, thorough: bool = True) -> list[SeenCode]:
    """Every code of ours in view. Unless `thorough`, it gives up at once where it sees none."""
    found: list[SeenCode] = []
    for view in _views(picture):
        known = len(found)
        stretch = np.divide(picture.size, view.size)
        _add(found, [code._replace(outline=code.outline * stretch) for code in decoded(view)])
        if len(found) > known:
            _look_closer(picture, found)
        if len(found) >= 4 or not (found or thorough):
            break
    return found


def perspective_of(codes: list[SeenCode], size: tuple[float, float]) -> Projection:
    return fit_perspective(printed_outlines(codes, size), np.vstack([c.outline for c in codes]))


def printed_outlines(codes: list[SeenCode], size: tuple[float, float]) -> Floats:
    centres = code_centres(size)
    return np.vstack([_OUTLINE + centres[code.corner] for code in codes])


def contrast(picture: Image.Image, codes: list[SeenCode]) -> float:
    """How dark the codes are against their paper, from 0 to 1."""
    found = []
    for code in codes:
        (left, top), (right, bottom) = code.outline.min(0), code.outline.max(0)
        counts = np.cumsum(picture.crop((left, top, right, bottom)).histogram())
        dark, light = np.searchsorted(counts, counts[-1] * np.array([0.05, 0.9]))
        found.append(1 - dark / max(light, 1))
    return float(np.median(found or [0]))


def is_mirrored(codes: list[SeenCode]) -> bool:
    """Of three or four codes, by the way round that they go."""
    in_turn = sorted(codes, key=lambda code: (0, 1, 3, 2)[code.corner])
    first, second, third = (code.outline.mean(0) for code in in_turn[:3])
    (a, b), (c, d) = second - first, third - first
    return bool(a * d < b * c)


def is_blank(picture: Image.Image) -> bool:
    """Whether there is no more than dust, punched holes, and what shows through the paper."""
    small = np.asarray(picture.reduce(max(1, max(picture.size) // _QUICK_SIDE)))
    down, across = (side // 25 for side in small.shape)
    inner = small[down : -down or None, across : -across or None]
    # Fine print, then the blots that codes become when blurred. Holes are smaller than those.
    fine, broad = (
        np.mean(inner < 0.78 * closed(inner, width, width))
        for width in (9, max(small.shape) // 12 | 1)
    )
    return bool(np.median(inner) > 100 and fine < 0.001 and broad < 0.004)


def _views(picture: Image.Image) -> Iterator[Image.Image]:
    """The quickest first."""
    factor = max(1, max(picture.size) // _QUICK_SIDE)
    yield picture.reduce(factor)
    if factor > 1:
        yield picture
    yield from _mended(picture)
    if max(picture.size) < 2 * _QUICK_SIDE:
        yield _sharpened(picture.resize((2 * picture.width, 2 * picture.height)))


def _mended(picture: Image.Image) -> Iterator[Image.Image]:
    """Without specks, with thin or fat print put right, sharpened, and without streaks."""
    soft = ImageOps.autocontrast(picture.filter(ImageFilter.BoxBlur(1)), 1)
    yield soft
    for level in (180, 80):
        yield soft.point([0] * level + [255] * (256 - level))
    yield _sharpened(soft)
    grey = np.asarray(picture)
    for size in ((1, 5), (5, 1), (1, 3), (3, 1)):
        yield Image.fromarray(closed(grey, *size))


def _sharpened(picture: Image.Image) -> Image.Image:
    return picture.filter(ImageFilter.UnsharpMask(3, 200, 0))


def decoded(view: Image.Image) -> list[SeenCode]:
    found = []
    if min(view.size) < 21:
        return []
    for symbol in zxingcpp.read_barcodes(
        np.asarray(view), zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode), try_invert=False
    ):
        if parsed := parse_code(symbol.text):
            at = symbol.position
            corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
            found.append(SeenCode(*parsed, np.array([(p.x, p.y) for p in corners], float)))
    return found


def _add(found: list[SeenCode], codes: list[SeenCode]) -> None:
    for code in codes:
        centre, side = code.outline.mean(0), np.linalg.norm(code.outline[1] - code.outline[0])
        if all(np.linalg.norm(old.outline.mean(0) - centre) > side / 2 for old in found):
            found.append(code)


def _look_closer(picture: Image.Image, found: list[SeenCode]) -> None:
    """Adds the codes that can be read where the others say that they should be."""
    scale = 2
    for corner, (x, y) in enumerate(code_centres(ANY_PAPER)):
        if len(found) < 2 or len({code.page for code in found}) > 1:
            return
        if any(code.corner == corner for code in found):
            continue
        project, reach = perspective_of(found, ANY_PAPER), 75 if len(found) > 2 else 120
        left, top = round((x - reach) * scale), round((y - reach) * scale)
        box = left, top, left + 2 * reach * scale, top + 2 * reach * scale
        piece = straightened(picture, project, box, scale)
        codes = decoded(piece) or next(filter(None, map(decoded, _mended(piece))), [])
        for code in codes:
            outline = project(np.add(code.outline, (left, top)) / scale)
            _add(found, [code._replace(outline=outline)])
