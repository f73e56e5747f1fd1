"""From a camera's frames to one reading a showing, or to advice."""

from functools import cache

import numpy as np
import pen
import pytest
from PIL import Image, ImageFilter, ImageOps
from support import SAMPLES
from video import Camera, Grip, Held, Scene, room

from sprtprint import api
from sprtprint.errors import ContentError
from sprtprint.messages.camera import CameraFault
from sprtprint.scan.frames import FrameWatcher
from sprtprint.scan.readings import RowReading

SCALE = 150 / 72


@cache
def pages():
    options = api.PackOptions(seed=1, versions=1, copies=2, answer_on_paper=True)
    printing = api.PrintOptions(paper="a4")
    made = api.make_test(SAMPLES / "mathematics.csv", options=options, printing=printing)
    return pen.printed_pages(made.files["student.pdf"], made.pack.form_for, SCALE)


@cache
def answered(number=0):
    """The sheet, and what should be read from it. Its last row of bubbles is blank."""
    page, rng = pages()[number], np.random.default_rng(number)
    sheet, expected = page.sheet(), {row.label: RowReading() for row in page.form.rows}
    for row in bubble_rows(number)[:-1]:
        at = rng.integers(len(row.xs))
        pen.mark(sheet, row, at, pen.drawn("cross", rng), SCALE)
        expected[row.label] = RowReading((row.choices[at],))
    return sheet, expected


def bubble_rows(number=0):
    return [row for row in pages()[number].form.rows if row.xs]


def held(number=0, sheet=None, **grip):
    sheet = answered(number)[0] if sheet is None else sheet
    return Held(sheet, pages()[number].form.size, Grip(**grip), np.random.default_rng(1))


def frames(*sheets, count=1, **camera):
    scene = Scene(Camera(**camera), np.random.default_rng(1), *sheets)
    return [scene.frame(at / 7) for at in range(count)]


@cache
def plain(number=0):
    return frames(held(number), count=2)


def watched(pictures, step=0.5, form_for=None):
    """Each reading or piece of advice."""
    watcher = FrameWatcher(form_for or {page.code: page.form for page in pages()}.__getitem__)
    for at, picture in enumerate(pictures):
        try:
            if reading := watcher.see(picture, at * step):
                yield reading
        except ContentError as error:
            yield getattr(error.cause, "message", error.cause)


def readings(pictures, step=0.5):
    return [each for each in watched(pictures, step) if not isinstance(each, CameraFault)]


@pytest.mark.parametrize(
    "grip",
    [
        {"turn": 265, "tilt": (15, -10), "bend": 12, "thumb": 1},
        {"turn": 3, "fill": 0.9},
        {"fill": 0.6},
    ],
)
def test_a_sheet_is_read_however_it_is_held(grip):
    reading = next(each for each in watched(frames(held(**grip), count=7), 0.1))
    assert (reading.code, reading.rows) == (pages()[0].code, answered()[1])


def test_a_finer_camera_in_colour_reads_the_same():
    finer = [frame.resize((1920, 1080)).convert("RGB") for frame in plain()]
    assert next(watched(finer * 4)).rows == answered()[1]


def test_one_frame_is_not_enough_nor_are_two_that_differ():
    sheet = answered()[0].copy()
    pen.mark(sheet, bubble_rows()[-1], 0, pen.drawn("fill", np.random.default_rng(1)), SCALE)
    assert readings([plain()[0], *frames(held(sheet=sheet))]) == []


def test_a_page_is_read_again_only_once_it_has_been_away():
    empty, blurred = frames(), [plain()[0].filter(ImageFilter.GaussianBlur(3))]
    assert len(readings([*plain(), *blurred * 6, *plain(), *empty * 2, *plain()])) == 1
    assert len(readings([*plain(), *empty * 4, *plain()])) == 2


def test_a_pause_between_frames_is_not_an_absence():
    assert len(readings([*plain(), *frames(), *plain()], step=5)) == 1


def test_another_page_is_read_at_once():
    assert [each.code for each in watched(plain(0) + plain(1))] == [p.code for p in pages()[:2]]


def test_a_sheet_in_the_queue_is_passed_over():
    near, far = held(shift=(-200, 0)), held(1, fill=0.65, turn=0, shift=(450, 0))
    assert next(watched(frames(far, near, count=2) * 4)).code == pages()[0].code


def test_a_room_and_odd_pictures_are_no_error():
    odd = [Image.new("L", size, 128) for size in ((1, 1), (2, 900), (64, 48), (640, 480))]
    assert list(watched([*(Image.fromarray(room(seed)) for seed in range(6)), *odd])) == []


def test_the_refusal_of_another_packs_sheet_is_passed_on():
    def refuse(code):
        raise ContentError("Not ours", "")

    assert list(watched(plain()[:1], form_for=refuse)) == ["Not ours"]


@pytest.mark.parametrize(
    ("grip", "camera", "advice"),
    [
        ({"fill": 0.4}, {}, CameraFault.TOO_FAR),
        ({"fill": 0.55, "turn": 0}, {"blur": 0.6}, CameraFault.UPRIGHT),
        ({"fill": 1.3, "shift": (0, 130)}, {}, CameraFault.TOO_NEAR),
        ({"shift": (0, 200)}, {}, CameraFault.OFF_CENTRE),
        ({}, {"gain": 0.15, "noise": 5}, CameraFault.DARK),
        ({"shake": 25}, {"exposure": 0.1}, CameraFault.MOVING),
    ],
)
def test_advice_says_what_to_do(grip, camera, advice):
    assert list(watched(frames(held(**grip), **camera) * 3)) == [advice]


def test_two_sheets_two_hidden_corners_and_a_mirror_are_named():
    pair = [held(n, turn=0, shift=(540 * n - 270, 0)) for n in (0, 1)]
    assert list(watched(frames(*pair))) == [CameraFault.TWO_SHEETS]
    sheet = answered()[0].copy()
    sheet[:170, :170] = sheet[:170, -170:] = 150
    assert list(watched(frames(held(sheet=sheet)) * 3)) == [CameraFault.CORNERS_HIDDEN]
    assert list(watched([ImageOps.mirror(plain()[0])] * 3)) == [CameraFault.MIRRORED]


def test_a_finger_on_a_bubble_is_pointed_out_and_is_never_a_mark():
    sheet, row = answered()[0].copy(), bubble_rows()[-1]
    x, y, reach = (round(SCALE * each) for each in (row.xs[-1], row.ys[-1], 1.5 * row.radius))
    sheet[y - reach : y + reach, x - reach :] = 80
    *advice, reading = watched(frames(held(sheet=sheet)) * 10)
    assert set(advice) == {CameraFault.ANSWERS_HIDDEN}
    assert (reading.rows[row.label].marked, bool(reading.rows[row.label].doubtful)) == ((), True)


def test_advice_is_short_enough_for_a_child():
    assert all(2 <= len(fault.cause.split()) <= 6 for fault in CameraFault)
