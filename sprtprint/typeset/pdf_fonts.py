"""Shaped text in a PDF, which ReportLab cannot write.

Each cluster becomes one character of a Type 3 font. That suits outlines of any kind, and lets the
text be searched and copied even where its glyphs are out of order, as in Devanagari.
"""

from collections.abc import Sequence
from itertools import groupby

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from sprtprint.typeset.pdf_streams import document_of
from sprtprint.typeset.text.clusters import UNITS, Cluster
from sprtprint.typeset.text.direction import has_right_to_left
from sprtprint.typeset.text.paths import path_code

_CODES = 255
# The most that one block of a character map may hold.
_BLOCK = 100
_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class ClusterFonts:
    """Numbers clusters as they are used. `add_to` then writes their fonts."""

    def __init__(self) -> None:
        self._numbers: dict[Cluster, int] = {}

    def code(self, clusters: Sequence[Cluster], size: float) -> str:
        """The operators that show them, from left to right."""
        numbers = [self._numbers.setdefault(each, len(self._numbers)) for each in clusters]
        shown = (
            f"/S{font} {size:.2f} Tf <{bytes(1 + n % _CODES for n in own).hex()}> Tj"
            for font, own in groupby(numbers, lambda number: number // _CODES)
        )
        return f"BT {' '.join(shown)} ET"

    def add_to(self, canvas: Canvas) -> None:
        document, clusters = document_of(canvas), list(self._numbers)
        # Every page and form has this one dictionary of fonts.
        fonts = document.idToObject["BasicFonts"].dict
        for start in range(0, len(clusters), _CODES):
            own = clusters[start : start + _CODES]
            names = [f"c{code}" for code in range(1, len(own) + 1)]
            shapes = (document.Reference(PDFStream(content=_shape(each))) for each in own)
            lefts, bottoms, rights, tops = zip(*(each.box for each in own), strict=True)
            font = {
                "Type": PDFName("Font"),
                "Subtype": PDFName("Type3"),
                "FontBBox": PDFArray([min(lefts), min(bottoms), max(rights), max(tops)]),
                "FontMatrix": PDFArray([1 / UNITS, 0, 0, 1 / UNITS, 0, 0]),
                "FirstChar": 1,
                "LastChar": len(own),
                "Widths": PDFArray([each.advance for each in own]),
                "Encoding": PDFDictionary({"Differences": PDFArray([1, *map(PDFName, names)])}),
                "CharProcs": PDFDictionary(dict(zip(names, shapes, strict=True))),
                "Resources": PDFDictionary({}),
                "ToUnicode": document.Reference(PDFStream(content=_character_map(own))),
            }
            fonts[f"S{start // _CODES}"] = document.Reference(PDFDictionary(font))


def _shape(cluster: Cluster) -> str:
    left, bottom, right, top = cluster.box
    # Filled one by one: where two fonts' outlines turn opposite ways, an overlap would be white.
    paths = (path_code(each.font.contours(each.glyph), each.x, each.y) for each in cluster.glyphs)
    fills = "".join(f" {path} f" for path in paths if path)
    return f"{cluster.advance} 0 {left - 1} {bottom - 1} {right + 1} {top + 1} d1{fills}"


def _character_map(clusters: Sequence[Cluster]) -> str:
    # Readers turn a whole line of Arabic round, and with it the letters of each ligature.
    texts = (each.text[:: -1 if has_right_to_left(each.text) else 1] for each in clusters)
    rows = [f"<{n:02x}> <{text.encode('utf-16-be').hex()}>" for n, text in enumerate(texts, 1)]
    blocks = (rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK))
    return _MAP.format("\n".join(f"{len(b)} beginbfchar {' '.join(b)} endbfchar" for b in blocks))
