"""Files and folders of scans."""

import io
import struct
import threading
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import pen
import pytest
from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from support import SAMPLES

from sprtprint import api, limits
from sprtprint.api.scan_files import read_scans
from sprtprint.errors import Problem
from sprtprint.folder.scan_files import find_scans, scan_pages
from sprtprint.scan.codes import find_codes
from sprtprint.scan.readings import PageReading

SCALE = 150 / 72
BLANK = Image.new("L", (60, 80), 255)


@cache
def made():
    options = api.PackOptions(seed=1, versions=1, copies=1, answer_on_paper=False)
    return api.make_test(SAMPLES / "mathematics.csv", options=options)


@cache
def printed():
    return pen.printed_pages(made().files["student.pdf"], made().pack.form_for, SCALE)[0]


def first_row():
    return next(row for row in printed().form.rows if row.xs)


@cache
def page():
    sheet = printed().sheet()
    pen.mark(sheet, first_row(), 1, pen.drawn("fill", np.random.default_rng(1)), SCALE)
    return Image.fromarray(sheet)


def one_bit(picture):
    return picture.convert("1", dither=Image.Dither.NONE)


def outcomes(*paths):
    """For each page: what is marked in the sheet, the id of its problem, or None."""

    def short(outcome):
        if isinstance(outcome, PageReading):
            return "".join("".join(row.marked + row.doubtful) for row in outcome.rows.values())
        return outcome.message if isinstance(outcome, Problem) else None

    return [(each.where, short(each.outcome)) for each in read_scans(paths, made().pack.form_for)]


def exif(orientation):
    tags = Image.Exif()
    tags[274] = orientation
    return tags


def ink_on_nothing():
    return Image.merge("LA", (Image.new("L", page().size), ImageOps.invert(page())))


SAVERS = {
    "turned.jpg": lambda to: page().rotate(90, expand=True).convert("RGB").save(to, exif=exif(6)),
    "flipped.jpg": lambda to: ImageOps.mirror(page()).save(to, exif=exif(2)),
    "alpha.png": lambda to: ink_on_nothing().save(to),
    "deep.png": lambda to: Image.fromarray(np.asarray(page(), np.uint16) * 257).save(to),
    "palette.png": lambda to: page().convert("RGB").quantize(16).save(to),
    "misnamed.pdf": lambda to: page().save(to, "PNG"),
    "fax.tif": lambda to: one_bit(page().resize((page().width * 2, page().height))).save(
        to, compression="group4", dpi=(300, 150)
    ),
    "grey.pdf": lambda to: page().save(to),
    "one-bit.pdf": lambda to: one_bit(page()).save(to),
}


@pytest.mark.parametrize("name", SAVERS)
def test_each_kind_of_file_is_read(tmp_path, name):
    SAVERS[name](tmp_path / name)
    assert outcomes(tmp_path / name) == [(name, "B")]


def test_heic_is_unpacked():
    (scan,) = find_scans([Path(__file__).with_name("corner.heic")])
    assert [len(find_codes(unpack())) for unpack in scan_pages(scan)] == [1]


def test_a_mark_made_on_a_tablet_is_read(tmp_path):
    (width, height), row = printed().form.size, first_row()
    canvas = Canvas(str(tmp_path / "drawn.pdf"), (width, height))
    file = io.BytesIO()
    printed().picture.save(file, "JPEG")
    canvas.drawImage(ImageReader(file), 0, 0, width, height)
    x, y = row.xs[2], height - row.ys[2]
    canvas.highlightAnnotation("", (x - 6, y - 6, x + 6, y + 6), Color=[0, 0, 0.4])
    canvas.save()
    assert outcomes(tmp_path / "drawn.pdf") == [("drawn.pdf", "C")]


def test_our_own_pdf_is_read_as_unanswered(tmp_path):
    (tmp_path / "student.pdf").write_bytes(made().files["student.pdf"])
    assert [found for _, found in outcomes(tmp_path / "student.pdf")].count("") == 1


def test_a_folder_is_read_in_natural_order_with_progress(tmp_path):
    (tmp_path / "more").mkdir()
    BLANK.copy().save(tmp_path / "scan10.tif", save_all=True, append_images=[page().copy()])
    BLANK.save(tmp_path / "Scan2.PDF", save_all=True, append_images=[BLANK] * 17)
    BLANK.save(tmp_path / "more" / "a.png")
    for name in ("Thumbs.db", "._scan.jpg", "notes.txt"):
        (tmp_path / name).write_text("x")
    assert outcomes(tmp_path, tmp_path / "scan10.tif") == [
        ("more/a.png", None),
        *((f"Scan2.PDF, page {number}", None) for number in range(1, 19)),
        ("scan10.tif, page 1", None),
        ("scan10.tif, page 2", "B"),
    ]
    calls = []
    list(read_scans([tmp_path / "more"], made().pack.form_for, lambda *call: calls.append(call)))
    assert calls == [(0, 1), (1, 1)]


def png_claiming(side):
    file = io.BytesIO()
    BLANK.save(file, "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_each_bad_file_is_one_problem_and_the_rest_are_read(tmp_path):
    page().save(tmp_path / "good.jpg")
    canvas = Canvas(str(tmp_path / "locked.pdf"), encrypt="secret")
    canvas.showPage()
    canvas.save()
    (tmp_path / "nothing").mkdir()
    contents = {
        "cut.jpg": (tmp_path / "good.jpg").read_bytes()[:9000],
        "cut.pdf": b"%PDF-1.4\n1 0 obj",
        "cut.tif": b"II*\0\xff\xff",
        "cut.heic": Path(__file__).with_name("corner.heic").read_bytes()[:500],
        "empty.png": b"",
        "huge.png": png_claiming(60_000),
        "notes.docx": b"PK",
    }
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
    names = [*contents, "locked.pdf", "gone.pdf", "nothing", "good.jpg"]
    assert [found for _, found in outcomes(*(tmp_path / name for name in names))] == [
        *["damaged"] * 5,
        "too_detailed",
        "unknown_kind",
        "locked",
        "no_such_file",
        "no_scans",
        "B",
    ]


@pytest.mark.parametrize("name", ["pile.pdf", "pile.tif"])
def test_an_enormous_page_leaves_the_others_to_be_read(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "SCAN_PIXELS", 10_000)
    big = Image.new("1", (200, 200), 1)
    one_bit(BLANK).save(tmp_path / name, save_all=True, append_images=[big, one_bit(BLANK)])
    assert [found for _, found in outcomes(tmp_path / name)] == [None, "too_detailed", None]
    monkeypatch.setattr(limits, "SCAN_PAGES", 2)
    assert outcomes(tmp_path / name) == [(name, "too_many_pages")]


@pytest.mark.parametrize("size", [(1, 1), (1, 9000), (9000, 2)])
def test_a_sliver_of_a_picture_has_no_codes(tmp_path, size):
    Image.new("L", size).save(tmp_path / "sliver.png")
    assert outcomes(tmp_path / "sliver.png") == [("sliver.png", "no_codes")]


def test_closing_stops_the_work(tmp_path):
    page().save(tmp_path / "pile.pdf", save_all=True, append_images=[page()] * 19)
    asked, threads = [], threading.active_count()

    def form_for(code):
        asked.append(code)
        return made().pack.form_for(code)

    pages = read_scans([tmp_path / "pile.pdf"], form_for)
    next(pages)
    pages.close()
    assert len(asked) < 10
    assert threading.active_count() == threads
