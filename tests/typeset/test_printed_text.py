"""What the teacher wrote is what prints."""

import io
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support import all_text, ink_margins, read_pdf, shared, write_rows

from sprtprint import api
from sprtprint.content import (
    Bank,
    Formula,
    MarkedList,
    OneChoice,
    Paragraph,
    Picture,
    Question,
    Text,
    TextTable,
    Written,
    rich,
)
from sprtprint.documents.printable import check_question
from sprtprint.errors import ContentError
from sprtprint.typeset.graphics import Glyphs
from sprtprint.typeset.lines import lines
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.fonts import Fonts

PIECES = [
    *"abcXYZ0189éñüßøłőşğẤệαβΩλЖжыї°±×÷≤≥≠≈√∞π½²→∠∥⊥∈∪µΩ€£¥“”‘’–—<>&\"'#%@/=+?!(),.;:",
    *[
        "<b>",
        "</p>",
        "&amp;",
        "{{ x }}",
        "{% if %}",
        "$5 and $6",
        "2*3*4",
        "____",
        "__init__",
        "x <y and z> 3",
        "1984. ",
    ],
    *[" "] * 25,
]


def proof(*stems, font=None):
    questions = tuple(
        Question(f"q{n}", stem, Written((rich("k"),))) for n, stem in enumerate(stems)
    )
    return api.converted_bank(Bank("bank", questions, {}), ".pdf", api.PrintOptions(font=font))


def objects(data, kind):
    document = pypdfium2.PdfDocument(data)
    bounds = [item.get_bounds() for page in document for item in page.get_objects([kind])]
    document.close()
    return bounds


@pytest.mark.parametrize("seed", range(5))
def test_any_accepted_text_comes_back_unchanged(seed):
    """Spaces are left out of the comparison, because a PDF holds positions and not line breaks."""
    rng = np.random.default_rng(seed)
    texts = ["".join(rng.choice(PIECES, rng.integers(1, 150))) + "." for _ in range(40)]
    styles = [(), ("bold",), ("italic",), ("code",), ("bold", "italic", "underline")]
    stems = [(Paragraph((Text(text, styles[n % 5]),)),) for n, text in enumerate(texts)]
    printed = all_text(proof(*stems)).replace(" ", "")
    for text in texts:
        # Unicode holds the ohm sign and omega to be one and the same character.
        assert text.replace(" ", "").replace("\u2126", "\u03a9") in printed


def test_awkward_text_goes_from_a_spreadsheet_to_the_page(cli, tmp_path):
    texts = [
        "x <y and z> 3 & more",
        "$5 and $6",
        "2*3*4",
        "Fill ____ in",
        "{{ 7*7 }} {% raw %}",
        "__init__",
        "> 5",
    ]
    rows = [["question", "A", "B", "answer"], *([text, f"a {text}", "no", "A"] for text in texts)]
    cli(
        "test",
        write_rows(tmp_path / "b.csv", rows),
        "-o",
        "p",
        "--check-at",
        7,
        "--title",
        "<b>{{ 1+1 }} & co",
    )
    printed = all_text(Path("p/student.pdf").read_bytes())
    assert all(f"a {text}" in printed for text in texts)
    assert "<b>{{ 1+1 }} & co" in printed


@pytest.mark.parametrize(
    ("text", "cause"), [("\ue000", "none of the fonts"), ("a\x07", "control code")]
)
def test_text_that_would_print_wrongly_is_refused(text, cause):
    with pytest.raises(ContentError, match=cause):
        check_question(
            Question("q", rich("Fine"), OneChoice((rich("a"), rich(text)), (0,))), Fonts()
        )


def test_scripts_are_smaller_and_off_the_baseline_and_styles_survive_in_fallback_fonts():
    content = [
        Text("x"),
        Text("2", ("sup",)),
        Text("i", ("sub",)),
        Text("∠", ("bold",)),
        Text("λ", ("italic",)),
    ]
    (line,) = lines(content, Pen(Fonts(), 11, 300), 400)
    base, raised, lowered, angle, greek = (ink for ink in line.graphics if isinstance(ink, Glyphs))
    assert raised.baseline < base.baseline < lowered.baseline
    assert raised.size == lowered.size < base.size
    assert angle.face.thickened
    assert greek.face.slanted


def test_lists_and_tables_keep_their_rows():
    table = TextTable(((rich("mass"), rich("volume")), (rich("12 g"), rich("4 ml"))))
    (page,) = read_pdf(proof((table, MarkedList(("i.", "ii."), (rich("first"), rich("second"))))))
    assert [word.text for word in page.row(page.find("12")[0])] == ["12", "g", "4", "ml"]
    assert page.find("4")[0].x == pytest.approx(page.find("volume")[0].x, abs=1)
    assert [word.text for word in page.row(page.find("second")[0])] == ["ii.", "second"]


def test_a_formula_is_vector_ink_on_the_baseline():
    data = proof((Paragraph((Text("H "), Formula("x"))),))
    assert objects(data, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE) == []
    (path,) = objects(data, pypdfium2.raw.FPDF_PAGEOBJ_PATH)
    letter = min(
        objects(data, pypdfium2.raw.FPDF_PAGEOBJ_TEXT),
        key=lambda box: abs(box[2] - path[0]) + abs(box[1] - path[1]),
    )
    assert path[1] == pytest.approx(letter[1], abs=0.4)


def test_a_formula_too_wide_to_read_is_refused():
    with pytest.raises(ContentError, match="too large"):
        check_question(Question("q", (Paragraph((Formula(rf"\sqrt{{{'x+' * 200}1}}"),)),)), Fonts())


@pytest.mark.parametrize("size", [(3000, 200), (200, 3000)])
def test_a_picture_is_scaled_to_fit_and_keeps_its_shape(size):
    file = io.BytesIO()
    Image.new("L", size, 90).save(file, "PNG")
    data = proof((Paragraph((Picture(file.getvalue(), *size),)),))
    ((left, bottom, right, top),) = objects(data, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)
    assert (right - left) / (top - bottom) == pytest.approx(size[0] / size[1], rel=0.01)
    assert min(ink_margins(data)[0]) >= 18


def test_every_real_bank_prints():
    files = list(shared("banks").glob("*/*.*"))
    assert len(files) >= 17
    for path in files:
        bank = api.inspect_bank(path)
        data = api.converted_bank(bank, ".pdf")
        assert all_text(data).count("Key:") == len(bank.questions), path
        assert min(map(min, ink_margins(data))) >= 18, path
