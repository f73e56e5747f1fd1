"""What a reader would see to be wrong with a PDF's pages, as PDFium finds their ink."""

import ctypes
import re

import numpy as np
import pypdfium2
from pypdfium2 import raw

# Copiers cannot print within a quarter of an inch of the edge.
EDGE = 18
# Ink may touch by this much, as a descender does the next line's accent.
_TOUCH = 1.2


def texts_and_walls(page):
    """Each piece of text with its font and box, and each upright side of a ruled box."""
    text_page, texts, walls = page.get_textpage(), [], []
    for item in page.get_objects([raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = box = item.get_bounds()
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            item.textpage = text_page
            if text := item.extract().strip():
                texts.append((text, item.get_font().get_base_name(), box))
        elif raw.FPDFPath_CountSegments(item) == 5 and _is_stroked(item):
            walls += [(left, bottom, top), (right, bottom, top)]
    return texts, walls


def _is_stroked(path):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(stroke.value)


def misplaced(texts, walls, size):
    """Text that is off the page, on other text, or across the side of a cell."""
    if not texts:
        return []
    left, bottom, right, top = np.array([box for *_, box in texts]).T
    off = (np.minimum(left, bottom) < EDGE) | (right > size[0] - EDGE) | (top > size[1] - EDGE)
    found = [f"off the page: {texts[at][0]}" for at in np.flatnonzero(off)]
    across = np.minimum(right, right[:, None]) - np.maximum(left, left[:, None])
    down = np.minimum(top, top[:, None]) - np.maximum(bottom, bottom[:, None])
    for one, other in zip(*np.nonzero(np.triu(np.minimum(across, down) > _TOUCH, 1)), strict=True):
        found.append(f"overlap: {texts[one][0]} and {texts[other][0]}")
    middle = (top + bottom) / 2
    for x, low, high in walls:
        cut = (left + _TOUCH < x) & (x < right - _TOUCH) & (low < middle) & (middle < high)
        found += [f"across a rule: {texts[at][0]}" for at in np.flatnonzero(cut)]
    return found


def faults_in(path):
    """Whatever is misplaced, by page, and every word that is not in the typewriter face."""
    document, faults, words = pypdfium2.PdfDocument(path.read_bytes()), {}, set()
    for number, page in enumerate(document, start=1):
        texts, walls = texts_and_walls(page)
        if found := misplaced(texts, walls, page.get_size()):
            faults[number] = found
        typed = " ".join(text for text, font, _ in texts if font.startswith("Courier"))
        words |= words_in(page.get_textpage().get_text_range()) - words_in(typed)
    document.close()
    return faults, words


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text))
