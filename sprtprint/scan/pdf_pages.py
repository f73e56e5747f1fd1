"""The pages of a PDF as grey pictures."""

import io
import math
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import BinaryIO

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image
from pypdfium2 import raw

from sprtprint import limits
from sprtprint.errors import ContentError
from sprtprint.messages.pictures_of_pages import ScanFileFault
from sprtprint.scan.picture_files import LONG_SIDE, decoding, grey, refusing, require_size, unpacked

# Hold this for every call to PDFium, which is not safe between threads.
PDFIUM = threading.RLock()

# PDFium keeps all that it has read until the document is closed.
_PAGES_AN_OPENING = 16
_DRAWN_SIDE = 1800
_LOCKS = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


def count(file: BinaryIO) -> int:
    with _document(file) as document, PDFIUM:
        return len(document)


def drawn(file: BinaryIO, index: int, scale: float) -> Image.Image:
    with _document(file) as document, PDFIUM, decoding(), closing(document[index]) as page:
        return _rendered(page, scale)


def unpackers(file: BinaryIO, pages: int) -> Generator[Callable[[], Image.Image], None, None]:
    for first in range(0, pages, _PAGES_AN_OPENING):
        with _document(file) as document:
            for index in range(first, min(first + _PAGES_AN_OPENING, pages)):
                try:
                    with PDFIUM, decoding(), closing(document[index]) as page:
                        unpacker = _unpacker(page)
                except ContentError as error:
                    unpacker = refusing(error)
                yield unpacker


@contextmanager
def _document(file: BinaryIO) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM, decoding():
        try:
            document = pypdfium2.PdfDocument(file)
        except pypdfium2.PdfiumError as error:
            if error.err_code in _LOCKS:
                raise ScanFileFault.LOCKED.error() from None
            raise
        # Without this, what was typed in a form's fields is not drawn.
        if document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
            document.init_forms()
    try:
        yield document
    finally:
        with PDFIUM:
            document.close()


def _unpacker(page: pypdfium2.PdfPage) -> Callable[[], Image.Image]:
    objects = raw.FPDFPage_CountObjects(page)
    if objects > limits.SCAN_PAGE_OBJECTS:
        raise ScanFileFault.TOO_DETAILED.error()
    images = list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    alone = objects == len(images) == 1 and not raw.FPDFPage_GetAnnotCount(page)
    if alone and _is_plain_jpeg(images[0]):
        return partial(unpacked, io.BytesIO(images[0].get_data(decode_simple=True)), "jpeg")
    sizes = [image.get_px_size() for image in images]
    require_size((sum(map(math.prod, sizes)), 1), limits.SCAN_PIXELS)
    side = max(map(max, sizes), default=0)
    side = side / (side // LONG_SIDE) if side >= LONG_SIDE else _DRAWN_SIDE
    picture = _rendered(page, side / max(page.get_size()))
    # PDFium draws nothing for a picture that it cannot unpack, which would pass for a blank back.
    if images and picture.getextrema() == (255, 255):
        images[0].get_bitmap().close()
    return partial(grey, picture)


def _rendered(page: pypdfium2.PdfPage, scale: float) -> Image.Image:
    with closing(page.render(scale, grayscale=True)) as bitmap:
        picture: Image.Image = bitmap.to_pil().copy()
    return picture


def _is_plain_jpeg(image: pypdfium2.PdfImage) -> bool:
    """Such a page is unpacked in a fraction of the time, and outside the lock."""
    if image.level or image.get_filters(skip_simple=True) != ["DCTDecode"]:
        return False
    a, b, c, d, *_ = image.get_matrix().get()
    width, height = image.get_px_size()
    square = math.isclose(math.hypot(a, b) * height, math.hypot(c, d) * width, rel_tol=0.1)
    return square and a * d > b * c
