"""Painting laid-out pages with ReportLab."""

import io
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace
from reportlab.pdfbase.pdfdoc import PDFName
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from sprtprint.typeset.codes import corner_codes
from sprtprint.typeset.graphics import (
    Box,
    FormulaShape,
    Glyphs,
    Graphic,
    Group,
    Image,
    Polyline,
    ShapedText,
    Slot,
)
from sprtprint.typeset.lines import label
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.pdf_fonts import ClusterFonts
from sprtprint.typeset.pdf_streams import add_picture, compressing_canvas
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.clusters import SLANT
from sprtprint.typeset.text.fonts import Face, Fonts

# ReportLab reads a font through one file position, whichever thread asks.
_SUBSETTING = threading.Lock()
# By whether a path is stroked, and whether it is filled.
_PAINT_OPERATORS = {(False, False): "n", (True, False): "S", (False, True): "f", (True, True): "B"}


def pdf_bytes(printout: Printout) -> bytes:
    """One PDF. A page that several copies share is stored once."""
    output, copies, fonts = io.BytesIO(), printout.runs, printout.fonts
    canvas = compressing_canvas(output)
    if printout.slides:
        # Or a viewer would show the top of the next page, and every page in a side bar.
        canvas.showFullScreen0()
        canvas.setCatalogEntry("PageLayout", PDFName("SinglePage"))
    canvas.setTitle(printout.title)
    canvas.setCreator("sprtprint")
    canvas.setAuthor("")
    canvas.setSubject("")
    # A page scaled to fit would no longer line up with its key strip.
    canvas.setViewerPreference("PrintScaling", "None")
    if printout.one_sided:
        canvas.setViewerPreference("Duplex", "Simplex")
    painter = _Painter(canvas)
    uses = Counter(page for copy in copies for page in copy.pages)
    forms = {page: f"page{n}" for n, (page, count) in enumerate(uses.items()) if count > 1}
    for page, name in forms.items():
        canvas.beginForm(name, 0, 0, *page.size)
        painter.paint(page.graphics, 0, page.size[1])
        canvas.endForm()
    filled_pages = {page for copy in copies if any(copy.fills.values()) for page in copy.pages}
    slots = {page: list(_slots(page.graphics, 0, 0, 1)) for page in filled_pages}
    for index, copy in enumerate(copies):
        for place, page in enumerate(copy.pages):
            canvas.setPageSize(page.size)
            if copy.bookmark and not place:
                canvas.bookmarkPage(f"copy{index}")
                canvas.addOutlineEntry(copy.bookmark, f"copy{index}")
            if page in forms:
                canvas.doForm(forms[page])
            else:
                painter.paint(page.graphics, 0, page.size[1])
            filled = [
                label(text, _slot_pen(slot, fonts), x, y, slot.width)
                for slot, x, y in slots.get(page, ())
                if (text := copy.fills.get(slot.name))
            ]
            painter.paint(filled, 0, page.size[1])
            if texts := copy.codes.get(place):
                canvas.addLiteral(corner_codes(texts, page.size))
            canvas.showPage()
    painter.cluster_fonts.add_to(canvas)
    with _SUBSETTING:
        canvas.save()
    return output.getvalue()


def _slot_pen(slot: Slot, fonts: Fonts) -> Pen:
    return Pen(fonts, slot.size, 0, bold=True, align="right" if slot.mirrored else "left")


def _slots(
    graphics: Sequence[Graphic], x: float, y: float, scale: float
) -> Iterator[tuple[Slot, float, float]]:
    for each in graphics:
        if isinstance(each, Slot):
            yield replace(each, width=each.width * scale, size=each.size * scale), x, y
        elif isinstance(each, Group):
            yield from _slots(
                each.graphics, x + each.x * scale, y + each.y * scale, scale * each.scale
            )


class _Painter:
    """Paints graphics with its origin at (x, y) of the PDF's own axes, whose y runs upwards."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._text_code = cache(self._text_code_for)
        self._image_names: dict[bytes, str] = {}
        self.cluster_fonts = ClusterFonts()

    def paint(self, graphics: Sequence[Graphic], x: float, y: float) -> None:
        for each in graphics:
            if type(each) is Group:
                self._group(each, x + each.x, y - each.y)
            elif type(each) is Glyphs:
                code = self._text_code(each.text, each.face, each.size, each.grey)
                self._write(f"q 1 0 0 1 {x + each.x:.2f} {y - each.baseline:.2f} cm {code} Q")
            elif type(each) is Box:
                code = _box_code(
                    each.width, each.height, each.fill, each.line, each.line_grey, each.oval
                )
                self._write(
                    f"q 1 0 0 1 {x + each.x:.2f} {y - each.y - each.height:.2f} cm {code} Q"
                )
            elif type(each) is Polyline and len(each.points) > 1:
                self._write(_line_code(each, x, y))
            elif type(each) is ShapedText:
                code = f"{each.grey:.2f} g {self.cluster_fonts.code(each.clusters, each.size)}"
                self._write(f"q 1 0 0 1 {x + each.x:.2f} {y - each.baseline:.2f} cm {code} Q")
            elif type(each) is Image:
                self._image(each, x, y)
            elif type(each) is FormulaShape:
                self._write(_shape_code(each, x, y))

    def _group(self, group: Group, x: float, y: float) -> None:
        if group.scale == 1 and not group.upright:
            self.paint(group.graphics, x, y)
            return
        scale = f"{group.scale:.4f}"
        matrix = f"0 {scale} -{scale} 0" if group.upright else f"{scale} 0 0 {scale}"
        self._write(f"q {matrix} {x:.2f} {y:.2f} cm")
        self.paint(group.graphics, 0, 0)
        self._write("Q")

    def _image(self, image: Image, x: float, y: float) -> None:
        data = image.picture.data
        if data not in self._image_names:
            self._image_names[data] = f"picture{len(self._image_names)}"
            add_picture(self._canvas, self._image_names[data], data)
        self._write(f"q {image.width:.3f} 0 0 {image.height:.3f} {x:.2f} {y:.2f} cm")
        self._canvas.doForm(self._image_names[data])
        self._write("Q")

    def _text_code_for(self, characters: str, face: Face, size: float, grey: float) -> str:
        text = self._canvas.beginText()
        text.setFont(face.name, size)
        if face.slanted:
            text.setTextTransform(1, 0, SLANT, 1, 0, 0)
        text.textOut(characters)
        thickening = f" {grey:.2f} G {size / 30:.2f} w 2 Tr" if face.thickened else ""
        return f"{grey:.2f} g{thickening} {text.getCode()}"


@lru_cache(maxsize=1024)
def _box_code(
    width: float, height: float, fill: float | None, line: float, line_grey: float, oval: bool
) -> str:
    path = PDFPathObject()
    (path.ellipse if oval else path.rect)(0, 0, width, height)
    operator = _PAINT_OPERATORS[line > 0, fill is not None]
    return f"{fill or 0:.2f} g {line:.2f} w {line_grey:.2f} G {path.getCode()} {operator}"


def _line_code(line: Polyline, x: float, y: float) -> str:
    first, *rest = (f"{x + across:.2f} {y - down:.2f}" for across, down in line.points)
    look = f"{line.width:.2f} w {line.grey:.2f} G 1 j"
    if line.dashed:
        look += " [3 2] 0 d"
    return f"q {look} {first} m {' l '.join(rest)} l S Q"


def _shape_code(shape: FormulaShape, x: float, y: float) -> str:
    scale, outline, grey = shape.size / 1000, shape.outline, f"{shape.grey:.2f}"
    code = f"q {scale:.6f} 0 0 {scale:.6f} {x:.2f} {y:.2f} cm {grey} g {grey} G"
    if outline.fill:
        code += f" {outline.fill} f"
    if outline.stroke:
        code += f" 50 w {outline.stroke} S"
    return f"{code} Q"
