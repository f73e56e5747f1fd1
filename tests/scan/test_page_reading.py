"""Reading one picture of a page."""

import io
from functools import cache

import msgspec
import numpy as np
import pen
import pytest
from damage import photographed, scanned, soiled
from PIL import Image, ImageFilter, ImageOps
from support import SAMPLES

from sprtprint import api
from sprtprint.errors import ContentError
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.page import read_page
from sprtprint.scan.readings import PIXELS_A_POINT, RowReading

SCALE = 200 / 72


@cache
def printed(beside=False):
    options = api.PackOptions(seed=1, versions=1, copies=1, answer_on_paper=beside)
    printing = api.PrintOptions(paper="letter" if beside else "a4")
    made = api.make_test(SAMPLES / "mathematics.csv", options=options, printing=printing)
    return pen.printed_pages(made.files["student.pdf"], made.pack.form_for, SCALE)[0]


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def bubble_rows(page):
    return [row for row in page.form.rows if row.xs]


def answered(page, rng, kinds=("fill",), darkness=0.8, choice=None, skip=()):
    """A sheet with a mark in each row, and what should be read from it."""
    sheet, expected = page.sheet(), {row.label: RowReading() for row in page.form.rows}
    for number, row in enumerate(bubble_rows(page)):
        if row not in skip:
            at = rng.integers(len(row.xs)) if choice is None else choice
            pen.mark(sheet, row, at, pen.drawn(kinds[number % len(kinds)], rng, darkness), SCALE)
            expected[row.label] = RowReading((row.choices[at],))
    return sheet, expected


def read(picture, page=None):
    page = page or printed()
    picture = Image.fromarray(picture) if isinstance(picture, np.ndarray) else picture
    return read_page(picture, {page.code: page.form}.__getitem__)


def refusal(picture):
    with pytest.raises(ContentError) as caught:
        read(picture)
    return caught.value.cause.message


@pytest.mark.parametrize("kind", pen.ANSWERS)
def test_every_way_of_marking_counts(rng, kind):
    sheet, expected = answered(printed(), rng, [kind])
    rows = read(sheet).rows
    unsure = [label for label, row in rows.items() if row.marked != expected[label].marked]
    assert len(unsure) <= (2 if kind in ("ring", "long tick") else 0)
    assert all(rows[label].doubtful for label in unsure)


TAKINGS = {
    "reduced and skewed": lambda sheet, rng: scanned(sheet, rng, 150, size=0.94, skew=2),
    "one bit, upside down": lambda sheet, rng: scanned(sheet, rng, 150, threshold=150, turns=2),
    "torn, on its side": lambda sheet, rng: scanned(sheet, rng, 150, lost=3, turns=1),
    "curled photograph": lambda sheet, rng: photographed(sheet, rng, 1500, curl=12),
    "webcam": lambda sheet, rng: photographed(sheet, rng, 960, curl=3, blur=0.4, turns=1),
}


@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("how", TAKINGS)
def test_a_page_is_read_however_it_was_taken(rng, how, beside):
    page = printed(beside)
    sheet, expected = answered(page, rng, ["fill", "cross"])
    reading = read(TAKINGS[how](sheet, rng), page)
    assert (reading.code, reading.rows) == (page.code, expected)


def test_a_student_may_choose_a_every_time_in_pale_pencil(rng):
    sheet, expected = answered(printed(), rng, darkness=0.35, choice=0)
    assert read(sheet).rows == expected


def test_dust_streaks_and_the_other_side_are_not_answers(rng):
    page = printed()
    streak = (bubble_rows(page)[0].xs[1] + 2) / page.form.size[0]
    sheet, expected = answered(page, rng, skip=bubble_rows(page)[::3])
    sheet = soiled(sheet, rng, answered(page, rng)[0], [streak], dust=60)
    rows = read(scanned(sheet, rng, skew=1)).rows
    assert all(rows[label].marked == row.marked for label, row in expected.items())
    assert not any(row.marked and row.doubtful for row in rows.values())


def test_what_may_not_be_meant_is_doubtful(rng):
    page = printed()
    odd = bubble_rows(page)[:12:2]
    sheet, expected = answered(page, rng, skip=odd)
    inks = [
        pen.drawn("fill", rng) * 0.2,
        pen.drawn("fill", rng, 0.3),
        pen.drawn("crossed-out fill", rng),
        pen.drawn("dot", rng, width=0.35),
        pen.drawn("ruled line", rng),
    ]
    for row, ink in zip(odd, inks, strict=False):
        pen.mark(sheet, row, 1, ink, SCALE)
    row = odd[-1]
    pen.put(sheet, pen.drawn("cross", rng), np.mean(row.xs[:2]), row.ys[0], 4 * row.radius, SCALE)
    rows = read(sheet).rows
    assert [(rows[row.label].marked, bool(rows[row.label].doubtful)) for row in odd] == [
        ((), True)
    ] * len(odd)
    assert all(rows[label].marked == row.marked for label, row in expected.items())


def test_a_changed_answer_shows_both_marks(rng):
    sheet, (first, second, *_) = printed().sheet(), bubble_rows(printed())
    for row, old in ((first, pen.drawn("fill", rng) * 0.2), (second, pen.drawn("cross", rng))):
        pen.mark(sheet, row, 0, old, SCALE)
        pen.mark(sheet, row, 2, pen.drawn("fill", rng), SCALE)
    rows = read(sheet).rows
    assert rows[first.label] == RowReading(("C",), ("A",))
    assert rows[second.label] == RowReading(("A", "C"))


def test_a_fill_among_ticks_may_be_a_tick_blacked_out(rng):
    sheet, _ = answered(printed(), rng, ["tick"], choice=0)
    row = bubble_rows(printed())[3]
    pen.mark(sheet, row, 0, pen.drawn("fill", rng), SCALE)
    assert read(sheet).rows[row.label] == RowReading((), ("A",))


def test_a_hidden_bubble_is_not_taken_for_an_empty_one():
    sheet, row = printed().sheet(), bubble_rows(printed())[4]
    x, y = round(row.xs[1] * SCALE), round(row.ys[1] * SCALE)
    sheet[y - 24 : y + 24, x - 24 : x + 24] = 255
    assert read(sheet).rows[row.label] == RowReading((), ("B",))


@pytest.mark.parametrize("text", ["1", "-"])
def test_the_least_writing_is_seen_on_a_curled_page_with_no_bubbles(rng, text):
    page, sheet = printed(), printed().sheet()
    rows = tuple(row for row in page.form.rows if row.lines)
    form = msgspec.structs.replace(page.form, rows=rows)
    pen.write(sheet, rows[0].lines[0], text, rng, 0.4, SCALE)
    reading = read_page(photographed(sheet, rng, 1400), lambda code: form)
    assert [row.written for row in reading.rows.values()] == [True] + [False] * (len(rows) - 1)


def test_a_line_on_patterned_paper_is_left_to_the_teacher():
    sheet, row = printed().sheet(), printed().form.rows[0]
    left, top, right, bottom = (round(side * SCALE) for side in row.lines[0])
    room = sheet[top:bottom, left:right]
    room[:] = room * (0.85 + 0.15 * np.sin(np.arange(right - left) / 3))
    assert read(sheet).rows[row.label].written


def test_the_crops_are_upright_repeatable_and_white_outside_the_rows(rng):
    sheet, _ = answered(printed(), rng, choice=0)
    picture, row = scanned(sheet, rng, 150, turns=2), bubble_rows(printed())[0]
    crops = read(picture).crops
    assert crops == read(picture).crops
    image = Image.open(io.BytesIO(crops))
    assert image.size == tuple(round(side * PIXELS_A_POINT) for side in printed().form.size)
    assert image.getpixel((row.xs[0] * PIXELS_A_POINT, row.ys[0] * PIXELS_A_POINT)) < 128
    assert image.crop((0, 0, 100, 100)).getextrema()[0] > 250


def test_a_blank_back_is_nothing_though_the_front_shows_through(rng):
    front = printed().sheet()
    back = (255 - 0.18 * (255 - front[:, ::-1])).astype(np.uint8)
    assert read(scanned(soiled(back, rng), rng, 150)) is None


def test_pages_that_cannot_be_trusted_are_refused():
    picture = printed().picture.reduce(2)
    width, height = picture.size
    pair = Image.new("L", (2 * width, height))
    pair.paste(picture), pair.paste(picture, (width, 0))
    slipped = printed().sheet()
    slipped[300:-300] = np.roll(slipped[300:-300], 110, 1)
    assert refusal(picture.crop((0, 100, width, height - 100))) is PageFault.NO_CODES
    assert refusal(picture.crop((0, 0, width, height - 100))) is PageFault.FEW_CODES
    assert refusal(picture.filter(ImageFilter.GaussianBlur(3))) is PageFault.NO_CODES
    assert refusal(ImageOps.mirror(picture)) is PageFault.MIRRORED
    assert refusal(picture.point(lambda level: 205 + level // 5)) is PageFault.FADED
    assert refusal(pair) is PageFault.TWO_PAGES
    assert refusal(slipped) is PageFault.OUT_OF_PLACE


def test_a_page_whose_bubbles_are_blurred_is_refused():
    picture = printed().picture.copy()
    middle = 0, 220, picture.width, picture.height - 220
    picture.paste(picture.crop(middle).filter(ImageFilter.GaussianBlur(4)), middle)
    assert refusal(picture) is PageFault.BLURRED


def test_a_page_of_smudges_is_refused(rng):
    sheet, _ = answered(printed(), rng, choice=0)
    for row in bubble_rows(printed()):
        pen.mark(sheet, row, 1, pen.drawn("fill", rng) * 0.15, SCALE)
    assert refusal(sheet) is PageFault.UNCLEAR


def test_the_refusal_of_another_packs_page_passes_through():
    def form_for(code):
        raise ContentError("Not ours.", "")

    with pytest.raises(ContentError, match="Not ours"):
        read_page(printed().picture, form_for)


@pytest.mark.parametrize("kind", pen.ELSEWHERE)
@pytest.mark.parametrize("taking", ["scan", "photograph"])
def test_an_answer_that_misses_its_bubbles_is_asked_about_and_a_skipped_one_is_not(
    rng, kind, taking
):
    page = printed(beside=True)
    _, missed, _, skipped, *_ = rows = bubble_rows(page)
    sheet, expected = answered(page, rng, skip=[missed, skipped, *rows[5:]])
    pen.answer_elsewhere(sheet, page, missed, kind, rng, scale=SCALE)
    if taking == "scan":
        picture = scanned(soiled(sheet, rng, None, [0.3]), rng, 150, size=0.94, skew=2)
    else:
        picture = photographed(sheet, rng, 2000, curl=8)
    original = page.picture.resize([round(PIXELS_A_POINT * side) for side in page.form.size])
    found = read_page(picture, lambda code: page.form, lambda code: original).rows
    assert found.pop(missed.label).doubtful
    assert found == {label: expected[label] for label in found}
