"""Numbers stay whole, pictures keep their size and formulas keep the student's type size."""

import ctypes
import io
import re
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from support import all_text, ink_margins, read_pdf, read_rows, write_rows

from sprtprint.banks.markup.typed import HTML_MARK
from sprtprint.content import Formula, MarkedList, Paragraph, Picture, Text, TextTable, rich
from sprtprint.typeset.graphics import FormulaShape, Glyphs, Group, Image as ImageInk
from sprtprint.typeset.lines import lines
from sprtprint.typeset.mathematics import typeset
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.rich import rich_strips
from sprtprint.typeset.text.fonts import Fonts

CASES = Path(__file__).parents[1] / "cases" / "pages"
ROSTER = ("--roster", CASES / "large-print-roster.csv")
SIX_CM = 6 * 72 / 2.54
PEN = Pen(Fonts(), 10, 300)


def student_pdf(cli, bank, *options, folder="p"):
    cli("test", bank, "--check-at", 5, "--versions", 1, "-o", folder, *options)
    return Path(folder, "student.pdf").read_bytes()


def bank_of(path, stem, choice="no", count=5):
    rows = [[stem.replace("§", str(n)), choice, f"yes{n}", "B"] for n in range(count)]
    return write_rows(path, [["question", "A", "B", "answer"], *rows])


def objects(data, kind):
    """Each object's matrix and bounds, as PDFium reads them."""
    document = pypdfium2.PdfDocument(data)
    items = (item for page in document for item in page.get_objects([kind]))
    found = [(item.get_matrix(), item.get_bounds(), is_filled(item)) for item in items]
    document.close()
    return found


def is_filled(item):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    pypdfium2.raw.FPDFPath_GetDrawMode(item, fill, stroke)
    return bool(fill.value)


def formula_sizes(data):
    """A formula's path is in thousandths of an em, and nothing else is scaled so far down."""
    paths = objects(data, pypdfium2.raw.FPDF_PAGEOBJ_PATH)
    return {round(matrix.a * 1000, 1) for matrix, _, filled in paths if filled and matrix.a < 0.1}


def picture_widths(data):
    images = objects(data, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)
    return sorted(right - left for _, (left, _, right, _), _ in images)


def leaves(ink, kind, x=0.0):
    for each in ink:
        if isinstance(each, Group):
            yield from leaves(each.graphics, kind, x + each.x)
        elif isinstance(each, kind):
            yield x, each


def texts(strips):
    return [[glyphs.text for _, glyphs in leaves(strip.graphics, Glyphs)] for strip in strips]


def table(*rows):
    return TextTable(tuple(tuple(map(rich, row)) for row in rows))


@pytest.mark.parametrize(
    ("name", "options"),
    [("table11.csv", ()), ("table.csv", ROSTER), ("table11.csv", ("--font-size", 24))],
)
def test_each_number_of_a_wide_table_is_whole_and_under_its_year(cli, name, options):
    *_, years, _, people = read_rows(CASES / name)[1][0].splitlines()
    data = student_pdf(cli, CASES / name, *options)
    copies = all_text(data).count("Q0:")
    for year, number in list(zip(years.split("|"), people.split("|"), strict=True))[1:]:
        found = [(page, word) for page in read_pdf(data) for word in page.find(number)]
        assert len(found) == 5 * copies > 0
        for page, word in found:
            assert page.row(word)[0].text == "People"
            assert any(abs(w.x - word.x) < 3 and 0 < word.y - w.y < 40 for w in page.find(year))
    assert min(right for _, _, right, _ in ink_margins(data)) >= 43


def test_a_first_column_of_data_is_not_repeated():
    rows = [[str(1000 * row + column) for column in range(8)] for row in (1, 2)]
    printed = texts(rich_strips((table(*rows),), PEN, 120))
    assert max(map(len, printed)) < 8
    assert sorted(text for row in printed for text in row) == rows[0] + rows[1]


def test_numbers_stay_whole_in_a_table_in_a_list_in_a_table():
    numbers = [f"1,25{n},000" for n in range(6)]
    inner = table(["Year", *"abcdef"], ["People", *numbers])
    outer = TextTable(((rich("Some words " * 9), (MarkedList(("•",), ((inner,),)),)),))
    strips = rich_strips((outer,), PEN, 170)
    assert [text for row in texts(strips) for text in row if text[0].isdigit()] == numbers
    assert max(strip.width for strip in strips) <= 170.01


@pytest.mark.parametrize(
    "number",
    ["1,250,000", "1 250 000", "12,50,000", "−0.00125", "$1.250,50", "12 11/16", "6.02e23"],
)
@pytest.mark.parametrize("around", ["some words {} more", "population=({})people"])
def test_no_line_ends_inside_a_number(number, around):
    for width in range(50, 130, 3):
        printed = texts(lines([Text(around.format(number))], PEN, width))
        assert any(number in "".join(line) for line in printed), width


def test_a_list_of_three_digit_numbers_still_wraps_at_its_spaces():
    numbers = [str(n) for n in range(100, 120)]
    printed = texts(lines([Text(" ".join(numbers))], PEN, 45))
    assert [line[0].split() for line in printed] == [numbers[n : n + 2] for n in range(0, 20, 2)]


@pytest.mark.parametrize("options", [("--font-size", 9), (), ROSTER, ("--font-size", 24)])
def test_six_centimetres_are_six_centimetres(cli, options):
    widths = picture_widths(student_pdf(cli, CASES / "ruler.csv", *options))
    assert [widths[0], widths[-1]] == pytest.approx([SIX_CM] * 2, abs=0.5)


@pytest.mark.parametrize(
    "html",
    [
        "{0}",
        "<ul><li>{0}</li></ul>",
        "<table><tr><td>{0}</td><td>{0}</td></tr></table>",
        "<table><tr><td>A few words here</td><td><img src='a.png' width='400'></td></tr></table>",
    ],
)
def test_a_picture_that_fills_the_line_is_the_same_in_large_print(cli, tmp_path, html):
    Image.new("L", (900, 60), 128).save(tmp_path / "a.png")
    content = HTML_MARK + html.format("<img src='a.png'>")
    bank = bank_of(tmp_path / "b.csv", f"{content} §", content)
    usual, large = (
        student_pdf(cli, bank, "--font-size", size, "--copies", 1, folder=f"p{size}")
        for size in (11, 24)
    )
    assert picture_widths(large) == pytest.approx(picture_widths(usual), abs=0.3)
    assert min(min(left, right) for left, _, right, _ in ink_margins(large)) >= 43


def test_a_table_of_pictures_stays_inside_the_cell_that_holds_it():
    picture = (Paragraph((Picture(b"", 60, 20),)),)
    inner = TextTable(((picture,) * 4,))
    outer = TextTable((((inner,), rich("some words " * 30), rich("other words " * 30)),))
    row, _ = rich_strips((outer,), PEN, 480)
    lefts = [x for x, _ in leaves(row.graphics, ImageInk)]
    assert len(lefts) == 4
    assert min(lefts) > 0


def test_a_table_row_taller_than_a_page_goes_on_at_full_size(cli, tmp_path):
    Image.new("L", (200, 20), 128).save(tmp_path / "a.png")
    cell = "<img src='a.png'>" + "<br>a line" * 40
    bank = bank_of(tmp_path / "b.csv", f"{HTML_MARK}§<table><tr><td>{cell}</td></tr></table>")
    data = student_pdf(cli, bank, "--font-size", 24, "--copies", 1)
    assert picture_widths(data) == pytest.approx([150] * 5, abs=0.1)
    assert all_text(data).count("a line") == 200


@pytest.mark.parametrize(("options", "sizes"), [(("--font-size", 24), {24}), (ROSTER, {11, 18})])
def test_long_formulas_wrap_at_the_students_size(cli, options, sizes):
    data = student_pdf(cli, CASES / "wide.csv", *options)
    assert formula_sizes(data) == sizes
    assert min(right for _, _, right, _ in ink_margins(data)) >= 43


def test_half_pages_wrap_formulas_in_choices_and_keep_numbers_whole(cli, tmp_path):
    stem = read_rows(CASES / "table11.csv")[1][0].replace("Q0", "Q§")
    choice = "$" + "+".join(f"{n}x" for n in range(20)) + "$"
    rows = [[stem.replace("§", str(n)), choice, "no", "A", n // 10 + 1] for n in range(30)]
    bank = write_rows(tmp_path / "b.csv", [["question", "A", "B", "answer", "difficulty"], *rows])
    options = ("--saddle-stitch", "--font-size", 18, "--versions", 1, "--copies", 1)
    cli("booklet", bank, "-o", "p", *options)
    data = Path("p/student.pdf").read_bytes()
    assert formula_sizes(data) == {18}
    assert all_text(data).count("1,259,999") == 30


def glyph_counts(formula, ems):
    """How many contours fall on each line."""
    strips = lines([formula], PEN, ems * PEN.size)
    shapes = ([shape for _, shape in leaves(strip.graphics, FormulaShape)] for strip in strips)
    return [sum(shape.outline.fill.count(" m") for shape in line) for line in shapes]


def contours(source):
    return typeset(Formula(source)).fill.count(" m")


def mathml(text):
    tokens = re.findall(r"\d+|\S", text)
    tags = ("mn" if t.isdigit() else "mi" if t.isalpha() else "mo" for t in tokens)
    row = "".join(f"<{tag}>{token}</{tag}>" for tag, token in zip(tags, tokens, strict=True))
    return Formula(f"<math><mstyle><mrow>{row}</mrow></mstyle></math>", "mathml")


@pytest.mark.parametrize("make", [Formula, mathml])
@pytest.mark.parametrize(
    ("ems", "expected"),
    [
        (5.2, ["1234+", "(x+y)=", "-567890"]),
        (5.2, ["123456×", "-654321"]),
        (5.2, ["1234+", "|x-y|+", "56789"]),
        (5.6, ["12345+", "1,250,000"]),
        (5.2, ["(123456+", "654321)"]),
    ],
)
def test_a_formula_wraps_after_an_operator(make, ems, expected):
    """TeX's rule (The TeXbook, chapter 18), and within brackets only if they outgrow a line."""
    assert glyph_counts(make("".join(expected)), ems) == list(map(contours, expected))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"123+x^{a+b}+\frac{a+b}{c}", ["123+", "x^{a+b}+", r"\frac{a+b}{c}"]),
        (r"1234+\left(a+b\right)", ["1234+", "(a+b)"]),
        (r"1234+5678\\9", ["1234+", "5678", "9"]),
        (r"\begin{aligned}y&=1234+5678\\&=9\end{aligned}", ["y=", "1234+", "5678", "=9"]),
        (r"\text{apples bought}", [r"\text{apples}", r"\text{bought}"]),
        ("10,20,30,40,50", ["10,20,30,", "40,50"]),
    ],
)
def test_scripts_fractions_and_written_lines_are_kept(source, expected):
    assert glyph_counts(Formula(source), 4.2) == list(map(contours, expected))


def test_wrapping_keeps_the_spacing_of_the_whole_formula():
    formula = Formula(r"-a\times-b=(c-d)^2-e")
    width = typeset(formula).width * PEN.size
    (line,) = lines([formula], PEN, width + 1)
    shapes = list(leaves(line.graphics, FormulaShape))
    assert len(shapes) > 1
    assert line.width == pytest.approx(width, abs=0.05)
    assert all(left < right for (left, _), (right, _) in pairwise(shapes))


TOO_LARGE = [
    (r"$\frac{" + "+".join("abcdefghijklmno") + "}{2}$", "A formula"),
    (r"$\begin{matrix}" + r"\\".join("1" * 30) + r"\end{matrix}$", "A formula"),
    ("1234567890" * 5, "The number 1234567890"),
]


@pytest.mark.parametrize(("content", "cause"), TOO_LARGE, ids=["wide", "tall", "number"])
def test_what_cannot_fit_stops_the_build_and_names_its_question(cli, tmp_path, content, cause):
    rows = [[f"Item {n}", content if n == 3 else "no", "yes", "B"] for n in range(5)]
    bank = write_rows(tmp_path / "b.csv", [["question", "A", "B", "answer"], *rows])
    student_pdf(cli, bank)
    roster = write_rows(tmp_path / "r.csv", [["name", "large print"], ["Ann", ""], ["Bo", 24]])
    run = cli("test", bank, "--check-at", 5, "--roster", roster, "-o", "large", status=2)
    message = " ".join(run.err.split())
    assert re.findall(r"question q\d “.*?”", message) == ["question q4 “Item 3”"]
    assert cause in message
    assert "24 pt" in message
    assert "emplate" not in message
    assert not Path("large").exists()


def test_a_picture_on_several_pages_is_stored_once(cli, tmp_path):
    file = io.BytesIO()
    Image.effect_noise((400, 400), 60).save(file, "JPEG")
    (tmp_path / "a.jpg").write_bytes(file.getvalue())
    data = student_pdf(cli, bank_of(tmp_path / "b.csv", "§ ![](a.jpg)"), "--copies", 1)
    assert data.count(file.getvalue()) == 1
    assert picture_widths(data) == pytest.approx([300] * 5, abs=0.1)


def test_a_power_stays_with_its_number():
    content = (Paragraph((Text("distance=10"), Text("23", ("sup",)), Text("metres"))),)
    for width in range(25, 70):
        printed = texts(rich_strips(content, PEN, width))
        assert any("1023" in "".join(line) for line in printed), width
