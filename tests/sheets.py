"""Filling in printed sheets as a student would, by `api.bubbles`, and scanning them."""

from pathlib import Path

import pypdfium2
from PIL import ImageDraw, ImageFont

from sprtprint import api

SCALE = 150 / 72


def pictures(pdf, pages):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    found = {
        n: document[n].render(scale=SCALE, grayscale=True).to_pil().convert("L") for n in pages
    }
    document.close()
    return found


def fill(picture, x, down, radius):
    box = [SCALE * edge for edge in (x - radius, down - radius, x + radius, down + radius)]
    ImageDraw.Draw(picture).ellipse(box, fill=50)


def write(picture, line, text):
    font = ImageFont.load_default(26)
    ImageDraw.Draw(picture).text((SCALE * line[0] + 12, SCALE * line[3] - 34), text, 40, font)


def answered_pages(folder, copy, answers, name="", pack=None, only_marked=False):
    """A copy's coded pages. An answer is letters to fill in, a section's name, or writing."""
    pack = pack or api.load_pack(Path(folder))
    bubbles, forms = api.bubbles(pack, copy), pack.forms_of(pack.copies[copy - 1]).forms
    first = bubbles[0].page - next(f.page for f in forms if any(r.choices for r in f.rows))
    forms = [f for f in forms if not only_marked or any(row.label in answers for row in f.rows)]
    pages = pictures(Path(folder, "student.pdf"), [first + form.page for form in forms])
    for each in bubbles:
        if each.choice in answers.get(each.label, ""):
            fill(pages[each.page], each.x, forms[0].size[1] - each.y, 0.9 * each.radius)
    for form in forms:
        for row in form.rows:
            if row.lines and (text := {**answers, "name": name}.get(row.label)):
                write(pages[first + form.page], row.lines[0], text)
    return list(pages.values())


def ticked(pdf, forms, ticks):
    """The teacher's own pages, with a choice filled in for some rows."""
    pages = pictures(pdf, [form.page - 1 for form in forms])
    for form in forms:
        for row in form.rows:
            for choice, x, y in zip(row.choices, row.xs, row.ys, strict=True):
                if ticks.get(row.label) == choice:
                    fill(pages[form.page - 1], x, y, 0.9 * row.radius)
    return list(pages.values())


def pile(path, pages):
    first, *others = pages
    first.save(path, save_all=True, append_images=others, dpi=(150, 150))
    return path
