"""Pages that run from the right: where things are printed, and that they scan.

Expected readings are the marks that were drawn, and expected places are PDFium's.
"""

from pathlib import Path

import numpy as np
import pen
import pypdfium2
import pytest
from damage import photographed, scanned, soiled
from every_document import ARABIC, print_everything, write_inputs
from page_faults import faults_in
from PIL import Image
from pypdfium2 import raw
from sheets import answered_pages, pictures, pile
from support import read_pdf, write_rows
from video import Camera, Grip, Held, Scene

from sprtprint import api
from sprtprint.scan.frames import FrameWatcher
from sprtprint.scan.page import read_page
from sprtprint.scan.readings import RowReading

SCALE = 200 / 72
TAKINGS = {
    "skewed, one bit": lambda sheet, rng: scanned(sheet, rng, 150, skew=2, threshold=150, turns=2),
    "dusty and torn": lambda sheet, rng: scanned(soiled(sheet, rng, dust=40), rng, 150, lost=3),
    "curled photograph": lambda sheet, rng: photographed(sheet, rng, 1500, curl=10),
}
PAGES = {
    "test": ("test bank.csv --answer-on-paper --language ar", "student.pdf"),
    "answer sheet": ("test bank.csv --answer-sheet --language en", "student.pdf"),
    "rounds": ("booklet levels.csv --language ar", "student.pdf"),
    "class list": ("test bank.csv --language ar", "teacher.pdf"),
}


@pytest.fixture
def make(cli):
    write_inputs(ARABIC)

    def made(command):
        cli(*command.split(), "--versions", 1, "--roster", "class.csv", "--seed", 1, "-o", "p")
        return api.load_pack(Path("p"))

    return made


def first_coded_page(pack, file):
    return pen.printed_pages(Path("p", file).read_bytes(), pack.form_for, SCALE)[0]


def pages_of(file):
    return read_pdf(Path("p", file).read_bytes())


def marked(page, rng):
    """A sheet with most rows answered, and what should be read from it."""
    sheet, expected = page.sheet(), {}
    for number, row in enumerate(each for each in page.form.rows if each.label != "name"):
        expected[row.label] = RowReading()
        if row.lines:
            pen.write(sheet, row.lines[0], "word", rng, scale=SCALE)
            expected[row.label] = RowReading(written=True)
        elif number % 7 != 6:
            at = rng.integers(len(row.xs))
            pen.mark(sheet, row, at, pen.drawn(("fill", "cross")[number % 2], rng), SCALE)
            expected[row.label] = RowReading((row.choices[at],))
    return sheet, expected


def read(picture, page):
    rows = read_page(picture, {page.code: page.form}.__getitem__).rows
    return {label: row for label, row in rows.items() if label != "name"}


@pytest.mark.parametrize("language", ["ar", "en"])
def test_bubbles_run_from_the_right_and_are_where_the_pack_says(make, language):
    pack = make(f"test levels.csv --answer-on-paper --language {language}")
    page, bubbles = pages_of("student.pdf")[0], api.bubbles(pack, 1)
    width, height = page.size
    first = [each for each in bubbles if each.label == "1"]
    assert [each.choice for each in sorted(first, key=lambda each: -each.x)] == list("ABCD")
    assert max(each.x for each in first) < width / 3
    picture = np.asarray(pictures("p/student.pdf", [0])[0])
    turns = np.exp(2j * np.pi * np.arange(12) / 12)
    for each in (each for each in bubbles if each.page == 0):
        ring = (complex(each.x, height - each.y) + each.radius * turns) * 150 / 72
        assert picture[ring.imag.astype(int), ring.real.astype(int)].mean() < 130
        letters = [(word.x - each.x, word.y - height + each.y) for word in page.find(each.choice)]
        assert np.hypot(*np.transpose(letters)).min() < 5


def test_an_english_teachers_key_cards_run_as_the_arabic_pages_do(make):
    pack = make("test levels.csv --answer-on-paper --language en")
    pages = pages_of("teacher.pdf")
    assert pages[0].find("Before")[0].x < 60
    card = next(page for page in pages if "Key: 1 to 10" in page.text)
    keys = sorted((w for w in card.words if w.text in list("ABCD")), key=lambda word: word.y)
    rows = [row for row in pack.forms.editions[0].forms[0].rows if row.xs][:10]
    assert [key.text for key in keys] == [each.key for each in pack.versions[0].questions[:10]]
    assert np.diff([key.y for key in keys]) == pytest.approx(
        np.diff([r.ys[0] for r in rows]), abs=0.5
    )
    assert all(card.row(key)[0] == key and len(card.row(key)) > 1 for key in keys)


def test_english_labels_still_come_before_their_lines_on_a_mirrored_page(make):
    name = make("test levels.csv --language en").forms.editions[0].forms[0].rows[0]
    page = pages_of("student.pdf")[0]
    assert page.find("Name")[0].x < name.lines[0][0] < name.lines[0][2] < page.find("Date")[0].x


def test_a_folded_booklet_is_bound_on_the_right(make):
    make("booklet levels.csv --saddle-stitch --language en")
    outside = pages_of("student.pdf")[0]
    assert outside.find("Do")[0].x < outside.size[0] / 2


def inks(path, kind):
    """A picture of the largest thing of this kind on the first page, and how far across it is."""
    document = pypdfium2.PdfDocument(path.read_bytes())
    page = document[0]
    boxes = (each.get_bounds() for each in page.get_objects([kind]))
    left, bottom, right, top = max(boxes, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
    crop = left, bottom, page.get_width() - right, page.get_height() - top
    picture = page.render(4, crop=crop, grayscale=True).to_pil().resize((12, 4), Image.BOX)
    document.close()
    return np.asarray(picture, float), left


@pytest.mark.parametrize("kind", [raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE])
def test_a_formula_and_a_picture_change_places_and_are_not_turned_round(cli, kind):
    Image.linear_gradient("L").rotate(90).resize((90, 20)).save("shade.png")
    for word, name in (("Find", "en.pdf"), ("احسب", "ar.pdf")):
        row = [word + r" $7 - \frac{100}{2}$", "shade.png", "1"]
        write_rows(Path("b.csv"), [["question", "image", "answer"], row])
        cli("inspect", "b.csv", "-o", name)
    (english, left), (arabic, right) = (inks(Path(name), kind) for name in ("en.pdf", "ar.pdf"))
    assert left < 150 < 400 < right
    assert np.abs(arabic - english).mean() < np.abs(arabic - english[:, ::-1]).mean() / 4


@pytest.mark.slow
@pytest.mark.parametrize("kind", PAGES)
def test_a_mirrored_page_is_read_however_it_was_taken(make, kind):
    command, file = PAGES[kind]
    page, rng = first_coded_page(make(command), file), np.random.default_rng(1)
    sheet, expected = marked(page, rng)
    assert all(row.xs[0] >= row.xs[-1] for row in page.form.rows if row.xs)
    assert all(row.choices[0] == "A" for row in page.form.rows if row.xs and row.lettered)
    assert (
        file == "teacher.pdf" or kind == "rounds" or RowReading(written=True) in expected.values()
    )
    for how, take in TAKINGS.items():
        assert read(take(sheet, rng), page) == expected, how


@pytest.mark.slow
def test_the_names_beside_a_rounds_bubbles_are_not_taken_for_marks(make):
    page = first_coded_page(make(PAGES["rounds"][0]), "student.pdf")
    assert set(read(page.picture, page).values()) == {RowReading()}


@pytest.mark.slow
def test_the_station_reads_a_mirrored_page_from_the_camera(make):
    page = first_coded_page(make("test bank.csv --station --language ar"), "student.pdf")
    sheet, expected = marked(page, rng := np.random.default_rng(1))
    scene = Scene(Camera(), rng, Held(sheet, page.form.size, Grip(), rng))
    watcher = FrameWatcher({page.code: page.form}.__getitem__)
    (reading,) = filter(None, (watcher.see(scene.frame(at / 7), at / 2) for at in range(4)))
    assert {label: reading.rows[label] for label in expected} == expected


@pytest.mark.slow
def test_mirrored_sheets_are_scanned_and_scored(cli, make):
    pack = make("test levels.csv --language ar")
    keys = {each.label: each.key for each in pack.versions[0].questions[:10]}
    wrong = {label: "BA"[key == "B"] for label, key in keys.items()}
    pages = [*answered_pages("p", 1, keys), *answered_pages("p", 2, wrong)]
    report = cli("scan", "p", pile(Path("pile.tif"), pages), "--json").json
    decisions = [(each["name"], each["decision"]) for each in report["packs"][0]["students"]]
    assert decisions[:2] == [("ليلى حداد", "mastered"), ("عمر", "not yet")]


@pytest.mark.slow
def test_no_arabic_page_has_text_out_of_place(cli):
    pdfs = print_everything(cli, ARABIC, "--language", "ar")
    assert {path: faults for path in pdfs if (faults := faults_in(path)[0])} == {}
