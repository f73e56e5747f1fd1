"""Other hands, sheets that stop early, and pages that are not what they seem."""

from functools import cache

import hands
import numpy as np
import pen
import pytest
from damage import photographed, plainly_scanned, scanned, soiled
from PIL import Image, ImageDraw
from support import SAMPLES
from test_page_reading import SCALE, answered, bubble_rows, printed, read

from sprtprint import api
from sprtprint.scan.readings import RowReading


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def square(sheet, row, at, radii):
    x, y, half = (round(each * SCALE) for each in (row.xs[at], row.ys[at], radii * row.radius))
    return sheet[y - half : y + half, x - half : x + half]


@pytest.mark.parametrize("habit", hands.HABITS)
def test_another_hand_is_mostly_read_and_never_misread(rng, habit):
    sheet, rows = printed().sheet(), bubble_rows(printed())
    for number, row in enumerate(rows):
        pen.mark(sheet, row, number % 2, hands.handmade(habit, rng), SCALE)
    found = [each for each in read(sheet).rows.values() if each.marked or each.doubtful]
    plain = [(n, row.marked) for n, row in enumerate(found) if not row.doubtful]
    assert len(found) == len(rows)
    assert all(marked == ("AB"[n % 2],) for n, marked in plain)
    assert len(plain) >= (0.5 if "ring" in habit else 0.8) * len(rows)


@pytest.mark.parametrize("lost", range(4))
def test_a_coarse_scan_without_a_corner_is_read(rng, lost):
    sheet, expected = answered(printed(), rng, skip=bubble_rows(printed())[10:])
    assert read(plainly_scanned(sheet, rng, threshold=160, lost=lost)).rows == expected


def test_a_few_doubts_do_not_spread_to_the_rows_never_reached(rng):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, skip=rows[:6] + rows[8:9] + rows[12:])
    for row in rows[:6]:
        pen.mark(sheet, row, 1, pen.drawn("fill", rng) * 0.2, SCALE)
    found = read(sheet).rows
    assert found[rows[8].label].doubtful
    assert all(found[row.label] == RowReading() for row in rows[16:])


@pytest.mark.parametrize("darkness", [0, 0.5])
def test_a_streak_is_not_writing_but_a_one_along_it_is(rng, darkness):
    row, width = printed().form.rows[0], printed().form.size[0]
    x, bottom = row.lines[0][0] + 60, row.lines[0][3]
    sheet = soiled(printed().sheet(), rng, streaks=[x / width], dust=0)
    pen.write(sheet, (x - 11, 0, x + 13, bottom), "1", rng, darkness, SCALE)
    assert read(scanned(sheet, rng)).rows[row.label].written == bool(darkness)


def test_a_row_whose_letters_have_vanished_is_not_taken_for_blank():
    sheet, row = printed().sheet(), bubble_rows(printed())[-1]
    for at in range(len(row.xs)):
        square(sheet, row, at, 0.6)[:] = 255
    assert [label for label, found in read(sheet).rows.items() if found.doubtful] == [row.label]


def test_a_ring_out_of_place_is_not_a_mark():
    sheet, row = printed().sheet(), bubble_rows(printed())[2]
    bubble = square(sheet, row, 1, 1.5)
    bubble[:] = np.roll(bubble, 8, 0)
    assert read(sheet).rows[row.label] == RowReading((), ("B",))


def test_a_blot_is_not_a_fill():
    picture, row = printed().picture.copy(), bubble_rows(printed())[2]
    x, y, half = (row.xs[-1] + 3) * SCALE, row.ys[-1] * SCALE, 1.8 * row.radius * SCALE
    ImageDraw.Draw(picture).ellipse((x - half, y - half, x + half, y + half), 60)
    found = read(picture).rows[row.label]
    assert (found.marked, row.choices[-1] in found.doubtful) == ((), True)


def test_grit_among_solid_marks_may_be_a_rubbing_out(rng):
    row = bubble_rows(printed())[2]
    sheet, _ = answered(printed(), rng, ["cross"], skip=[row])
    inside = square(sheet, row, 1, 0.65)
    inside[rng.random(inside.shape) < 0.2] = 0
    picture = Image.fromarray(sheet > 150)
    assert read(picture).rows[row.label] == RowReading((), ("B",))


def test_dense_grit_among_fills_is_not_a_stroke(rng):
    row = bubble_rows(printed())[2]
    sheet, _ = answered(printed(), rng, ["fill"], darkness=1, skip=[row])
    inside = square(sheet, row, 1, 0.7)
    inside[::4, ::4] = inside[1::4, ::4] = inside[::4, 1::4] = inside[1::4, 1::4] = 0
    np.fill_diagonal(inside, 0), np.fill_diagonal(inside[1:], 0)
    assert read(Image.fromarray(sheet > 150)).rows[row.label] == RowReading((), ("B",))


def test_a_felt_pens_cross_among_thin_ones_is_not_taken_for_a_blacking_out(rng):
    row = bubble_rows(printed())[2]
    sheet, _ = answered(printed(), rng, ["cross"], skip=[row])
    picture, x, y, r = Image.fromarray(sheet), row.xs[1], row.ys[1], 0.85 * row.radius
    for way in (-r, r):
        ends = np.array([x - r, y - way, x + r, y + way]) * SCALE
        ImageDraw.Draw(picture).line(ends.tolist(), 20, round(0.82 * r * SCALE))
    assert read(picture).rows[row.label] == RowReading(("B",))


@pytest.mark.parametrize(("place", "asked"), [(3, True), (15, False)])
def test_a_slightly_heavier_letter_is_a_doubt_only_where_the_student_has_been(rng, place, asked):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, skip=rows[3:4] + rows[8:])
    letter = square(sheet, rows[place], 1, 0.6)
    letter[:] = 255 * (letter / 255) ** 1.6
    assert bool(read(sheet).rows[rows[place].label].doubtful) == asked


@pytest.mark.parametrize(("spoiled", "asked"), [(2, False), (9, True)])
def test_an_empty_line_on_a_page_that_is_much_in_doubt_is_left_to_the_teacher(rng, spoiled, asked):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, skip=rows[:spoiled])
    for row in rows[:spoiled]:
        pen.mark(sheet, row, 1, pen.drawn("fill", rng) * 0.2, SCALE)
    assert read(sheet).rows["name"].written == asked


def test_an_empty_line_on_a_page_that_has_lost_letters_is_left_to_the_teacher(rng):
    sheet, expected = answered(printed(), rng, choice=0)
    for row in bubble_rows(printed())[:8]:
        square(sheet, row, 1, 0.6)[:] = 255
    lines = {row.label: RowReading(written=True) for row in printed().form.rows if row.lines}
    assert read(sheet).rows == expected | lines


def thinly_printed():
    sheet = printed().sheet()
    for row in bubble_rows(printed()):
        for at in range(len(row.xs)):
            letter = square(sheet, row, at, 0.7)
            letter[:] = 255 - 0.7 * (255 - letter)
    return sheet


def test_a_gap_between_answers_is_asked_about_where_the_print_came_out_thin(rng):
    rows, sheet = bubble_rows(printed()), thinly_printed()
    for row in rows[:3] + rows[4:8]:
        pen.mark(sheet, row, 0, pen.drawn("fill", rng), SCALE)
    pen.mark(sheet, rows[8], 0, pen.drawn("dot", rng), SCALE)
    found = read(sheet).rows
    assert [bool(found[rows[at].label].doubtful) for at in (2, 3, 15)] == [False, True, False]


@pytest.mark.parametrize("thin", [False, True])
def test_a_slight_stroke_among_fills_is_trusted_only_where_the_print_is_good(rng, thin):
    rows, sheet = bubble_rows(printed()), thinly_printed() if thin else printed().sheet()
    for row in rows[:3] + rows[4:8]:
        pen.mark(sheet, row, 0, pen.drawn("fill", rng), SCALE)
    pen.mark(sheet, rows[3], 1, pen.drawn("slash", rng, width=0.08), SCALE)
    expected = RowReading((), ("B",)) if thin else RowReading(("B",))
    assert read(sheet).rows[rows[3].label] == expected


@pytest.mark.parametrize("thin", [False, True])
def test_fewer_doubts_discredit_a_lone_mark_where_the_print_is_thin(rng, thin):
    rows, sheet = bubble_rows(printed()), thinly_printed() if thin else printed().sheet()
    for at, row in enumerate(rows[:10]):
        pen.mark(sheet, row, 0, pen.drawn("dot" if 3 <= at < 9 else "fill", rng), SCALE)
    found = read(sheet).rows
    assert [bool(found[rows[at].label].marked) for at in (1, 9)] == [True, not thin]


def test_no_mark_is_trusted_where_the_print_is_thin_and_most_rows_are_in_doubt(rng):
    rows, sheet = bubble_rows(printed()), thinly_printed()
    for at, row in enumerate(rows):
        pen.mark(sheet, row, 0, pen.drawn("fill" if at < 4 else "dot", rng), SCALE)
    found = read(sheet).rows
    assert [found[row.label] for row in rows[:4]] == [RowReading((), ("A",))] * 4


def test_a_stamp_across_a_bubble_is_not_a_mark(rng):
    rows, sheet = bubble_rows(printed()), thinly_printed()
    for row in rows[:3]:
        pen.mark(sheet, row, 0, pen.drawn("fill", rng), SCALE)
    picture, row = Image.fromarray(sheet), rows[3]
    for corner in ((-1.6, -1.6, 0.2, 0.3), (-0.2, -0.3, 1.6, 1.6)):
        box = (np.array(corner) * row.radius + (row.xs[-1], row.ys[-1]) * 2) * SCALE
        ImageDraw.Draw(picture).rectangle(box.tolist(), outline=90, width=5)
    assert read(picture).rows[row.label] == RowReading((), row.choices[-1:])


def test_a_line_whose_rule_is_partly_wiped_out_is_left_to_the_teacher():
    sheet, (left, top, _, bottom) = printed().sheet(), printed().form.rows[0].lines[0]
    rows, columns = (
        slice(round(a * SCALE), round(b * SCALE))
        for a, b in [(top, bottom + 3), (left + 20, left + 50)]
    )
    sheet[rows, columns] = 255
    assert read(sheet).rows["name"].written


def test_the_edge_of_a_shadow_is_not_a_mark(rng):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, skip=rows[6:])
    row = rows[8]
    y, x = np.indices(sheet.shape) / SCALE
    away = np.hypot(x - row.xs[-1] - 2.2 * row.radius, y - row.ys[-1]) / row.radius
    shaded = sheet * (1 - 0.6 / (1 + np.exp(np.minimum(2.5 * (away - 2), 50))))
    assert not read(shaded.astype(np.uint8)).rows[row.label].marked


def test_a_lone_mark_on_a_page_that_is_much_in_doubt_is_asked_about(rng):
    rows = bubble_rows(printed())
    third = len(rows) // 3
    sheet, _ = answered(printed(), rng, ["fill"], skip=rows[3:-2] + rows[-1:])
    for row in rows[3 : 4 + third]:
        pen.mark(sheet, row, 1, pen.drawn("fill", rng) * 0.2, SCALE)
    found = read(sheet).rows
    assert [len(found[row.label].marked) for row in (*rows[1:3], rows[-2])] == [1, 1, 0]
    assert found[rows[-2].label].doubtful


def test_a_mark_far_from_every_other_is_asked_about(rng):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, ["fill"], skip=rows[6:8] + rows[9:14] + rows[15:])
    found = read(sheet).rows
    assert found[rows[8].label].marked
    assert (found[rows[14].label].marked, len(found[rows[14].label].doubtful)) == ((), 1)


def test_a_slight_stroke_after_the_last_of_many_fills_is_asked_about(rng):
    rows = bubble_rows(printed())
    sheet, _ = answered(printed(), rng, ["fill"], skip=rows[8:])
    pen.mark(sheet, rows[8], 1, pen.drawn("slash", rng, width=0.08), SCALE)
    assert read(sheet).rows[rows[8].label] == RowReading((), ("B",))


@cache
def class_list():
    options = api.PackOptions(seed=1, versions=1, copies=8)
    made = api.make_test(SAMPLES / "mathematics.csv", options=options)
    return pen.printed_pages(made.files["teacher.pdf"], made.pack.form_for, SCALE)[0]


@pytest.mark.parametrize("aside", [-2.7, 2.2])
def test_a_tick_in_a_cell_of_the_class_list_is_asked_about(rng, aside):
    page = class_list()
    sheet, row = page.sheet(), bubble_rows(page)[2]
    x = row.xs[1] + aside * row.radius
    pen.put(sheet, pen.drawn("tick", rng), x, row.ys[1], 3 * row.radius, SCALE)
    found = read(photographed(sheet, rng, 1600, curl=4), page).rows
    assert found.pop(row.label) == RowReading((), ("not yet",))
    # The edge of the shadow may raise a doubt or two of its own.
    assert not any(each.marked for each in found.values())
    assert sum(each != RowReading() for each in found.values()) <= 2


def test_a_tick_that_sticks_out_from_a_bubbles_words_is_asked_about(rng):
    made = api.make_booklet(SAMPLES / "mathematics.csv", options=api.PackOptions(seed=1))
    page = pen.printed_pages(made.files["student.pdf"], made.pack.form_for, SCALE)[0]
    sheet, row = page.sheet(), next(row for row in bubble_rows(page) if not row.lettered)
    x = row.xs[0] + 2.4 * row.radius
    pen.put(sheet, pen.drawn("tick", rng), x, row.ys[0], 7 * row.radius, SCALE)
    found = read(scanned(sheet, rng), page).rows
    assert {label: each for label, each in found.items() if each != RowReading()} == {
        row.label: RowReading((), row.choices[:1])
    }
