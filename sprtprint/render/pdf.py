"""Painting laid-out pages with ReportLab."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sprtprint.render.fonts import Fonts
from sprtprint.render.ink import Box, Glyphs, Group, Image, Ink, Line, Shape, Slot
from sprtprint.render.lines import Pen, label
from sprtprint.render.pages import Page

# ASCII85 only makes the file larger, and in pure Python it is slow.
rl_config.useA85 = 0

_SLANT = 0.2


@dataclass(frozen=True)
class Copy:
    """Pages to print, with text for their slots and a bookmark at the first."""

    pages: Sequence[Page]
    fills: Mapping[str, str] = field(default_factory=dict)
    bookmark: str = ""


def pdf_bytes(copies: Sequence[Copy], fonts: Fonts, title: str) -> bytes:
    """One PDF. A page that several copies share is stored once."""
    output = io.BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=1)
    canvas.setTitle(title)
    canvas.setCreator("sprtprint")
    canvas.setAuthor("")
    canvas.setSubject("")
    # A page scaled to fit would no longer line up with its key strip.
    canvas.setViewerPreference("PrintScaling", "None")
    uses = Counter(page for copy in copies for page in copy.pages)
    forms = {page: f"page{n}" for n, (page, count) in enumerate(uses.items()) if count > 1}
    for page, name in forms.items():
        canvas.beginForm(name, 0, 0, *page.size)
        _paint(canvas, page.ink, 0, page.size[1])
        canvas.endForm()
    slots = {page: list(_slots(page.ink, 0, 0, 1)) for page in uses}
    for index, copy in enumerate(copies):
        for place, page in enumerate(copy.pages):
            canvas.setPageSize(page.size)
            if copy.bookmark and not place:
                canvas.bookmarkPage(f"copy{index}")
                canvas.addOutlineEntry(copy.bookmark, f"copy{index}")
            if page in forms:
                canvas.doForm(forms[page])
            else:
                _paint(canvas, page.ink, 0, page.size[1])
            filled = [
                label(text, Pen(fonts, slot.size, 0, bold=True), x, y, slot.width)
                for slot, x, y in slots[page]
                if (text := copy.fills.get(slot.name))
            ]
            _paint(canvas, filled, 0, page.size[1])
            canvas.showPage()
    canvas.save()
    return output.getvalue()


def _slots(
    ink: Sequence[Ink], x: float, y: float, scale: float
) -> Iterator[tuple[Slot, float, float]]:
    for each in ink:
        if isinstance(each, Slot):
            yield Slot(each.name, each.width * scale, each.size * scale), x, y
        elif isinstance(each, Group):
            yield from _slots(each.ink, x + each.x * scale, y + each.y * scale, scale * each.scale)


def _paint(canvas: Canvas, ink: Sequence[Ink], x: float, y: float) -> None:
    """Paint with the origin at (x, y) of the PDF's own axes, whose y runs upwards."""
    for each in ink:
        match each:
            case Group():
                _group(canvas, each, x + each.x, y - each.y)
            case Glyphs():
                _glyphs(canvas, each, x + each.x, y - each.baseline)
            case Box():
                _box(canvas, each, x + each.x, y - each.y - each.height)
            case Line() if len(each.points) > 1:
                path = " l ".join(f"{x + dx:.2f} {y - dy:.2f}" for dx, dy in each.points)
                look = f"{each.width:.2f} w {each.grey:.2f} G 1 j{' [3 2] 0 d' * each.dashed}"
                canvas.addLiteral(f"q {look} {path.replace(' l ', ' m ', 1)} l S Q")
            case Image():
                picture = ImageReader(io.BytesIO(each.picture.data))
                canvas.drawImage(picture, x, y, each.width, each.height, mask="auto")
            case Shape():
                _shape(canvas, each, x, y)


def _group(canvas: Canvas, group: Group, x: float, y: float) -> None:
    if group.scale == 1 and not group.upright:
        _paint(canvas, group.ink, x, y)
        return
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(group.scale, group.scale)
    canvas.rotate(90 * group.upright)
    _paint(canvas, group.ink, 0, 0)
    canvas.restoreState()


def _glyphs(canvas: Canvas, glyphs: Glyphs, x: float, y: float) -> None:
    text = canvas.beginText(x, y)
    text.setFont(glyphs.face.name, glyphs.size)
    if glyphs.face.slanted:
        text.setTextTransform(1, 0, _SLANT, 1, x, y)
    text.textOut(glyphs.text)
    look = f"{glyphs.grey:.2f} g"
    if glyphs.face.thickened:
        look += f" {glyphs.grey:.2f} G {glyphs.size / 30:.2f} w 2 Tr"
    canvas.addLiteral(f"q {look} {text.getCode()} Q")


def _box(canvas: Canvas, box: Box, x: float, y: float) -> None:
    filled, stroked = box.fill is not None, box.line > 0
    if not (filled or stroked):
        return
    canvas.addLiteral(f"q {box.fill or 0:.2f} g {box.line:.2f} w {box.line_grey:.2f} G")
    if box.oval:
        path = canvas.beginPath()
        path.ellipse(x, y, box.width, box.height)
        canvas.drawPath(path, stroked, filled)
        canvas.addLiteral("Q")
    else:
        operator = "B" if filled and stroked else "f" if filled else "S"
        canvas.addLiteral(f"{x:.2f} {y:.2f} {box.width:.2f} {box.height:.2f} re {operator} Q")


def _shape(canvas: Canvas, shape: Shape, x: float, y: float) -> None:
    scale, outline = shape.size / 1000, shape.outline
    code = f"q {scale:.6f} 0 0 {scale:.6f} {x:.2f} {y:.2f} cm {shape.grey:.2f} g {shape.grey:.2f} G"
    code += f" {outline.fill} f" * bool(outline.fill)
    code += f" 50 w {outline.stroke} S" * bool(outline.stroke)
    canvas.addLiteral(f"{code} Q")
