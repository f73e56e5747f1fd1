"""JPEG, PNG, HEIC and TIFF files as grey pictures of a size that is quick to read.

A picture is left whichever way up it was stored, since the corner codes say which way is up.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import X_RESOLUTION, Y_RESOLUTION, TiffImageFile

from sprtprint import limits
from sprtprint.errors import ContentError
from sprtprint.messages.pictures_of_pages import ScanFileFault

# A picture is shrunk by a whole factor, to no fewer pixels than this along its longer side.
LONG_SIDE = 1600

_STARTS = {
    b"\xff\xd8\xff": "jpeg",
    b"\x89PNG": "png",
    b"II*\0": "tiff",
    b"MM\0*": "tiff",
    b"II+\0": "tiff",
}
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")


def kind_of(start: bytes) -> str | None:
    for mark, kind in _STARTS.items():
        if start.startswith(mark):
            return kind
    if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS:
        return "heic"
    return "pdf" if b"%PDF-" in start else None


@contextmanager
def decoding() -> Iterator[None]:
    """Decoders fail on damaged files with errors of every kind."""
    try:
        yield
    except ContentError:
        raise
    except (MemoryError, Image.DecompressionBombError):
        raise ScanFileFault.TOO_DETAILED.error() from None
    except Exception:
        raise ScanFileFault.DAMAGED.error() from None


def refusing(error: ContentError) -> Callable[[], Image.Image]:
    def refuse() -> Image.Image:
        raise ContentError(error.cause, error.fix)

    return refuse


def require_size(size: tuple[int, int], most: int) -> None:
    if size[0] * size[1] > most:
        raise ScanFileFault.TOO_DETAILED.error()


def unpacked(file: BinaryIO, kind: str) -> Image.Image:
    """Pillow's readers are called by name, as `Image.open` has a process-wide limit of its own."""
    with decoding():
        if kind == "heic":
            return grey(_heic(file))
        image = JpegImageFile(file) if kind == "jpeg" else PngImageFile(file)
        require_size(image.size, limits.SCAN_JPEG_PIXELS if kind == "jpeg" else limits.SCAN_PIXELS)
        factor = max(1, max(image.size) // LONG_SIDE)
        image.draft("L", (max(1, image.width // factor), max(1, image.height // factor)))
        image.load()
        # Only a mirrored picture needs its orientation.
        if b"Exif" in image.info.get("exif", b"") and image.getexif().get(274) in (2, 4, 5, 7):
            return ImageOps.mirror(grey(image))
        return grey(image)


def _heic(file: BinaryIO) -> Image.Image:
    import pi_heif  # type: ignore[import-untyped]

    heif = pi_heif.open_heif(file)
    require_size(heif.size, limits.SCAN_PIXELS)
    image: Image.Image = heif.to_pillow()
    return image


def tiff_count(file: BinaryIO) -> int:
    with decoding():
        image = TiffImageFile(file)
    for page in range(1, limits.SCAN_PAGES + 1):
        try:
            image.seek(page)
        except EOFError:
            return page
        except Exception:
            # The pages before the damage can still be read, and the next is refused in its turn.
            return page + 1
    return limits.SCAN_PAGES + 1


def tiff_unpackers(file: BinaryIO, count: int) -> Generator[Callable[[], Image.Image], None, None]:
    with decoding():
        image = TiffImageFile(file)
    for page in range(count):
        try:
            with decoding():
                image.seek(page)
                require_size(image.size, limits.SCAN_PIXELS)
                across, down = (float(image.tag_v2.get(t, 0)) for t in (X_RESOLUTION, Y_RESOLUTION))
                if image.tag_v2.get(274, 1) > 4:
                    across, down = down, across
                unpacker = partial(_square, image.copy(), across / down if down > 0 else 1)
            yield unpacker
        except ContentError as error:
            yield refusing(error)


def _square(image: Image.Image, tallness: float) -> Image.Image:
    """A fax's pixels may be twice as tall as they are wide."""
    with decoding():
        picture = grey(image)
        if 0.2 < tallness < 5 and abs(tallness - 1) > 0.02:
            size = picture.width / min(tallness, 1), picture.height * max(tallness, 1)
            return picture.resize((round(size[0]), round(size[1])), Image.Resampling.BILINEAR)
        return picture


def grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        values = np.asarray(image, np.float32)
        image = Image.fromarray((values * (255 / (values.max() or 1))).clip(0).astype(np.uint8))
    elif image.has_transparency_data:
        seen = image.convert("RGBA")
        image = Image.new("L", image.size, 255)
        image.paste(seen.convert("L"), mask=seen.getchannel("A"))
    elif image.mode == "LAB":
        image = image.getchannel("L")
    return image.convert("L").reduce(max(1, max(image.size) // LONG_SIDE))
