"""Streams that are compressed, and nothing more.

ReportLab also wraps pages and pictures in ASCII85, which is larger and slow. Its only switch for
that is one for the whole process, which a library must leave alone.
"""

import io
import zlib
from typing import Any, BinaryIO

from PIL import Image
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFZCompress,
)
from reportlab.pdfgen.canvas import Canvas

_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


def compressing_canvas(output: BinaryIO) -> Canvas:
    # With their own compression off, pages, forms and fonts take the document's filters.
    canvas = Canvas(output, invariant=1, pageCompression=0)
    document_of(canvas).defaultStreamFilters = [PDFZCompress]
    return canvas


def add_picture(canvas: Canvas, name: str, data: bytes) -> None:
    """Store a picture, for `canvas.doForm(name)` to draw in the unit square."""
    document = document_of(canvas)
    with Image.open(io.BytesIO(data)) as image:
        if data.startswith(b"\xff\xd8"):
            stream = _image_stream(image, data, "DCTDecode")
            if image.mode == "CMYK":
                # JPEG files hold their inks inverted.
                stream.dictionary["Decode"] = PDFArray([1, 0] * 4)
        else:
            stream = _pixel_stream(image)
            if image.has_transparency_data:
                opacity = _pixel_stream(image.convert("RGBA").getchannel("A"))
                stream.dictionary["SMask"] = document.Reference(opacity)
    document.Reference(stream, document.getXObjectName(name))


def _pixel_stream(image: Image.Image) -> PDFStream:
    if image.mode not in _COLOUR_SPACES:
        image = image.convert("RGBA").convert("RGB")
    return _image_stream(image, zlib.compress(image.tobytes()), "FlateDecode")


def _image_stream(image: Image.Image, content: bytes, encoding: str) -> PDFStream:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(_COLOUR_SPACES[image.mode]),
        "Filter": PDFArray([PDFName(encoding)]),
    }
    return PDFStream(PDFDictionary(entries), content)


def document_of(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]
