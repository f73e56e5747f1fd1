"""The paper, fonts and templates with which documents are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sprtprint.pack.model import PaperSize
from sprtprint.render.flow import BASE_SIZE
from sprtprint.render.fonts import Fonts
from sprtprint.render.markup import Templates
from sprtprint.render.pages import PAPERS, Document, Size, half_sheet, lay_out, text_area
from sprtprint.render.pdf import Copy, pdf_bytes


@dataclass(frozen=True)
class Press:
    paper: PaperSize = "a4"
    fonts: Fonts = field(default_factory=Fonts)
    templates: Templates = field(default_factory=Templates)

    @property
    def area(self) -> Size:
        """The width and the height inside the margins."""
        return text_area(PAPERS[self.paper])

    def document(
        self,
        template: str,
        values: Mapping[str, object],
        *,
        font_size: float = BASE_SIZE,
        multiple: int = 1,
        half_size: bool = False,
    ) -> Document:
        """Lay out a template, with spare sides up to a `multiple` of pages."""
        size = half_sheet(PAPERS[self.paper]) if half_size else PAPERS[self.paper]
        width, height = text_area(size)
        page = {"width": width, "height": height, "unit": font_size / BASE_SIZE}
        tree = self.templates.tree(template, {**values, "page": page})
        return lay_out(tree, self.fonts, size, font_size=font_size, multiple=multiple)

    def pdf(self, template: str, values: Mapping[str, object], title: str) -> bytes:
        """A document of which there is only one copy."""
        pages = self.document(template, {**values, "title": title}).pages
        return pdf_bytes([Copy(pages)], self.fonts, title)
