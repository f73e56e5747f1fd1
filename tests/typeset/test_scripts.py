"""Direction, line ends, marks and fonts. Capitals in an expected line stand for Hebrew letters."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from icu4py.breakers import LineBreaker
from set_text import as_seen, clusters_in, families_in, require_font, set_lines
from support import SAMPLES, all_text, ink_margins, read_rows, shared

from sprtprint import api
from sprtprint.content import Bank, Formula, Question, Text, TextTable, Written, rich
from sprtprint.errors import ContentError, InputError
from sprtprint.files import File
from sprtprint.typeset.graphics import Box, Group
from sprtprint.typeset.lines import lines
from sprtprint.typeset.mathematics import typeset
from sprtprint.typeset.mirror import reflected
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.rich import rich_strips
from sprtprint.typeset.text import installed
from sprtprint.typeset.text.fonts import Fonts
from sprtprint.typeset.text.installed import InstalledFace, ranked
from sprtprint.typeset.text.line_ends import plain_line_ends

TO_HEBREW = str.maketrans("ABCDEF", "אבגדהו")
FROM_HEBREW = {hebrew: latin for latin, hebrew in TO_HEBREW.items()}


def seen(text, width=10_000, mirrored=False):
    found = set_lines(text.translate(TO_HEBREW), width, mirrored=mirrored)
    return [as_seen(line).translate(FROM_HEBREW) for line in found]


def proof(*texts):
    questions = (Question(f"q{n}", rich(t), Written((rich("k"),))) for n, t in enumerate(texts))
    return api.converted_bank(Bank("bank", tuple(questions), {}), ".pdf")


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(installed, "font_files", list)


@pytest.mark.parametrize("around", ["אב {} גד", "كم {} هنا"])
@pytest.mark.parametrize(
    "mathematics",
    [
        *["7 − 3 = 4", "7-3=4", "7 – 3 = 4", "−5", "-5", "12.50", "f(x)", "f(x) = 2(x + 1)"],
        *["(3, −4)", "1 250 000", "2 1/2", "3 : 4", "x² ≤ 9", "|−3| = 3", "7 + __ = 10"],
        *["8 × 2 = ?", "8 × 2 =", "20°C", "5 cm", "50% × 8", "۷ − ۳ = ۴", "{1, 2}", "√9 + 1"],
    ],
)
def test_mathematics_reads_from_the_left_within_hebrew_and_arabic(around, mathematics):
    before, after = around.split("{}")
    (line,) = set_lines(around.format(mathematics))
    assert as_seen(line) == after[::-1] + mathematics + before[::-1]


@pytest.mark.parametrize(
    "text", ["س + 3 = 7", "9 − 2س = 1", "7 − 3 = ص", "س² − 4 = 5", "٧ − ٣ = ٤"]
)
def test_a_sum_in_arabic_notation_reads_from_the_right(text):
    assert as_seen(set_lines(f"حل {text}")[0]) == f"حل {text}"[::-1]


# Worked by hand from Unicode's annex 9. A bracket is given as it was typed, and prints mirrored.
@pytest.mark.parametrize(
    ("text", "mirrored", "line"),
    [
        ("AB: −5, −3, 4.", False, ".4 ,−3 ,−5 :BA"),
        ("AB (CD 3 + 4) EF", False, "FE )3 + 4 DC( BA"),
        ("AB C-5 3–5", False, "5–3 5-C BA"),
        ("AB CD well-known fact?", False, "?well-known fact DC BA"),
        ("what does AB mean?", True, "what does BA mean?"),
        ("XYZ AB CD.", False, ".DC BA XYZ"),
        ("say: AB CD", False, "say: DC BA"),
        ("\u200fsay: AB CD", False, "DC BA :say"),
        ("\u2068AB\u2069: 3 right", False, "BA: 3 right"),
        ("AB \u2068ana (7b)\u2069 3", True, "3 ana (7b) BA"),
        ("a \u202ebc\u202c d", False, "a cb d"),
        ("2, 4, 6", True, "6 ,4 ,2"),
        ("2, 4, 6", False, "2, 4, 6"),
    ],
)
def test_a_paragraph_takes_its_own_direction_and_obeys_controls(text, mirrored, line):
    assert seen(text, mirrored=mirrored) == [line]


def test_each_line_is_turned_by_itself_and_no_sum_is_split():
    assert seen("AB CD EF 17 − 13 = 4 AB", 62) == ["FE DC BA", "BA 17 − 13 = 4"]
    assert seen("AB CD.\nthe end.") == [".DC BA", "the end."]


def test_a_formula_and_the_text_that_goes_on_from_it_read_as_one():
    (line,) = set_lines([Text("אב "), Formula("x^2"), Text(" = 9 − 5 גד")])
    assert as_seen(line) == "דג  = 9 − 5 בא"


@pytest.mark.parametrize(
    ("family", "words"), [("Arabic", "طول الضلع"), ("Devanagari", "दूरी कि"), ("CJK SC", "路程")]
)
def test_words_within_a_formula_are_shaped_as_they_are_outside_it(family, words):
    require_font(f"Noto Sans {family}")
    clusters = clusters_in(set_lines(words)[0])
    outline = typeset(Formula(rf"\text{{{words}}}"))
    x, wanted = 0, []
    for cluster in clusters:
        for each in cluster.glyphs:
            starts = (points[0] for op, points in each.font.contours(each.glyph) if op == "m")
            wanted += [(x + each.x + u, each.y + v) for u, v in starts]
        x += cluster.advance
    found = np.array(re.findall(r"(-?\d+) (-?\d+) m", outline.fill), float)
    assert np.ptp(found - wanted, axis=0).max() <= 1


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(("first", "from_right"), [("אב", True), ("name", False)])
def test_a_teachers_table_runs_as_its_own_words_do(mirrored, first, from_right):
    table = TextTable(((rich(first), rich("7")),))
    row, _ = rich_strips((table,), Pen(Fonts(), 10, 300, mirrored=mirrored), 200)
    cells = boxes_in(reflected(row.graphics) if mirrored else row.graphics)
    assert (cells[0] > cells[1]) == from_right


def boxes_in(graphics, x=0):
    """The left edge of each."""
    found = [x + each.x for each in graphics if isinstance(each, Box)]
    groups = (each for each in graphics if isinstance(each, Group))
    return found + [left for each in groups for left in boxes_in(each.graphics, x + each.x)]


@pytest.mark.parametrize("mirrored", [False, True])
def test_any_mixture_keeps_its_letters_and_stays_within_its_lines(mirrored):
    pieces = ["אב", "كت", "\u064e", "\u0304", "ـ", "ab", "12", "٣", "−", "(", ")", "=", "؟", "\n"]
    pieces += [*"    \u200b\u200c\u200d\u200e\u200f\u202b\u202c\u2060\u2066\u2067\u2068\u2069"]
    rng, pen = np.random.default_rng(1), Pen(Fonts(), 10, 300, mirrored=mirrored)
    for _ in range(200):
        parts = ["".join(rng.choice(pieces, rng.integers(1, 12))) for _ in range(3)]
        content = [Text(parts[0]), Text(parts[1], ("bold",)), Text(parts[2], ("sup",))]
        width = float(rng.integers(12, 90))
        assert all(line.width <= width + 0.01 for line in lines(content, pen, width))
        printed = "".join(
            map(as_seen, set_lines(content, width, fonts=pen.fonts, mirrored=mirrored))
        )
        letters = [unicodedata.normalize("NFD", text) for text in (printed, "".join(parts))]
        assert len({"".join(sorted(filter(str.isalnum, text))) for text in letters}) == 1


def test_letters_still_join_across_a_change_of_style():
    def glyphs(content):
        return [g.glyph for each in clusters_in(set_lines(content)[0]) for g in each.glyphs]

    assert glyphs([Text("مك"), Text("ت", ("underline",)), Text("بة")]) == glyphs("مكتبة")


@pytest.mark.parametrize(
    ("text", "width", "wanted"),
    [
        ("my father-in-law", 50, ["my father-", "in-law"]),
        ("Combien font-ils ?", 72, ["Combien font-", "ils ?"]),
        ("is 1 250 000 km/h", 45, ["is", "1 250 000", "km/h"]),
        ("one\u200btwo", 20, ["one", "two"]),
        ("Geschwindigkeit", 50, ["Geschwindigkeit"]),
    ],
)
def test_a_line_ends_after_a_hyphen_and_never_within_a_word(text, width, wanted):
    assert [as_seen(line) for line in set_lines(text, width)] == wanted


@pytest.mark.parametrize(
    ("family", "text", "width", "wanted"),
    [
        ("Thai", "นักเรียนอ่านหนังสือ", 42, ["นักเรียน", "อ่าน", "หนังสือ"]),
        ("CJK SC", "水的沸点。是（多少）", 40, ["水的沸", "点。是", "（多少）"]),
        ("CJK JP", "あとちょっと", 40, ["あと", "ちょっと"]),
        ("CJK KR", "학생은 몇명입니까", 60, ["학생은", "몇명입니까"]),
    ],
)
def test_scripts_with_few_spaces_break_by_their_own_rules(family, text, width, wanted):
    require_font(f"Noto Sans {family}")
    assert [as_seen(line) for line in set_lines(text, width)] == wanted


def test_plain_text_breaks_at_every_space_and_hyphen_where_icu_does_and_nowhere_else():
    texts = [
        row[1] for name in ("vocabulary", "starter") for row in read_rows(SAMPLES / f"{name}.csv")
    ]
    texts += ["a well-known 5-year plan ( so ) ; x-5 « oui » ! a .5 b . c", "¿ qué ? to—be"]
    for text in texts:
        icu = set(np.cumsum([len(part) for part in LineBreaker(text, "en")]).tolist())
        own = plain_line_ends(text) | {len(text)}
        assert own == {at for at in icu if text[at - 1] in " -—" or at == len(text)}, text


@pytest.mark.parametrize("letter", ["x̄", "p̂", "3̅", "6̇", "v⃗", "B̅", "θ̂", "Ẹ̀", "7̲"])
def test_a_mark_sits_on_its_letter(letter):
    (cluster,) = clusters_in(set_lines(f"a {letter} b")[0])
    (left, bottom, right, top), (mark_left, mark_bottom, mark_right, mark_top) = (
        np.add(each.font.box(each.glyph), [each.x, each.y] * 2)
        for each in (cluster.glyphs[0], cluster.glyphs[-1])
    )
    assert (mark_left + mark_right) / 2 == pytest.approx((left + right) / 2, abs=90)
    assert 0 < max(mark_bottom - top, bottom - mark_top) < 200


@pytest.mark.parametrize(
    ("text", "locale", "region"),
    [
        ("直角", "en", "SC"),
        ("直角", "ja_JP", "JP"),
        ("直角", "zh_TW", "TC"),
        ("直角", "zh_HK", "HK"),
        ("直角です", "zh_CN", "JP"),
        ("這個直角", "en", "TC"),
    ],
)
def test_ideographs_take_their_regional_form(text, locale, region):
    require_font(family := f"Noto Sans CJK {region}")
    assert families_in(set_lines(text, fonts=Fonts(language=locale))[0]) == {family}


def test_a_choice_with_no_kana_is_japanese_among_japanese_questions():
    require_font("Noto Sans CJK JP")
    fonts = Fonts().suited_to("直角はどれですか")
    assert families_in(set_lines("直角", fonts=fonts)[0]) == {"Noto Sans CJK JP"}


def test_fonts_are_ranked_by_family_then_region_then_style():
    def face(family, **look):
        return InstalledFace(Path(), 0, family, **look)

    best_first = [
        face("Microsoft YaHei"),
        face("Microsoft YaHei", weight=700),
        face("SimHei"),
        face("Some Song", code_pages=1 << 18),
        face("Some Song", code_pages=1 << 18, italic=True),
        face("Meiryo", code_pages=1 << 17),
    ]
    assert ranked(best_first[::-1], "SC", bold=False) == (best_first[:3], best_first[3:])
    assert ranked(best_first, "SC", bold=True)[0][0].weight == 700


@pytest.mark.parametrize(
    ("text", "font"), [("कि", "Devanagari"), ("水", "SC"), ("水です", "JP"), ("น", "Thai")]
)
def test_with_no_font_the_message_says_which_to_install(no_fonts, text, font):
    with pytest.raises(ContentError) as caught:
        Fonts().check(text)
    assert f"Install the font Noto Sans {font}," in caught.value.fix


def test_arabic_and_hebrew_need_no_installed_font(no_fonts):
    assert families_in(set_lines("ليلى שלום")[0]) == {"DejaVu Sans"}


def test_a_users_font_may_be_a_collection_of_postscript_outlines(monkeypatch):
    require_font("Noto Sans CJK JP")
    path = next(f.path for f in installed.installed_faces() if f.family == "Noto Sans CJK JP")
    monkeypatch.setattr(installed, "font_files", list)
    fonts = Fonts(File(path.name, path.read_bytes()))
    assert families_in(set_lines("水", fonts=fonts)[0]) == {"Noto Sans CJK JP"}


def test_a_file_that_is_no_font_is_refused_and_passed_over(monkeypatch, tmp_path):
    with pytest.raises(InputError, match="not a font"):
        Fonts(File("a.ttf", b"\0\1\0\0 cut short"))
    (tmp_path / "bad.ttf").write_bytes(b"junk")
    monkeypatch.setattr(installed, "font_files", lambda: [tmp_path / "bad.ttf", tmp_path / "gone"])
    assert installed.installed_faces() == []


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("Arabic", "لا إله كتاب الأطفال"),
        ("Devanagari", "हिन्दी में क्षत्रिय शक्ति"),
        ("Thai", "นักเรียนมีน้ำอยู่ที่บ้าน" * 12),
        ("CJK SC", "".join(map(chr, range(0x4E00, 0x4F40)))),
    ],
    ids=["Arabic", "Hindi", "Thai", "more than one font's worth"],
)
def test_shaped_text_can_be_copied_from_the_pdf_and_stays_in_the_margins(family, text):
    require_font(f"Noto Sans {family}")
    data = proof(text)
    assert text.replace(" ", "") in all_text(data).replace(" ", "")
    assert min(ink_margins(data)[0][::2]) >= 43


def test_a_shaped_glyph_is_painted_where_it_was_set():
    """The ink in PDFium's picture fills the box that the font declares."""
    document = pypdfium2.PdfDocument(proof("שלום"))
    page = document[0]
    (box,) = (
        item.get_bounds()
        for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
        if not item.get_font().get_base_name()
    )
    left, bottom, right, top = box
    crop = left - 2, bottom - 1, page.get_width() - right - 2, page.get_height() - top - 1
    ink = np.asarray(page.render(8, crop=crop, grayscale=True).to_pil()) < 128
    document.close()
    assert np.ptp(np.flatnonzero(ink.any(0))) / 8 == pytest.approx(right - left, abs=1)
    assert 0.1 < ink.mean() < 0.5


def test_the_shared_cases_print(cli):
    cli("inspect", shared("cases/pages/combining-marks.csv"), "-o", "proof.pdf")
    assert "0.3̅ and 0.6̇ and v⃗" in all_text(Path("proof.pdf").read_bytes())
    roster = shared("cases/pages/arabic-roster.csv")
    cli("test", SAMPLES / "mathematics.csv", "--roster", roster, "-o", "p")
    assert "ليلى" in all_text(Path("p/student.pdf").read_bytes())


@pytest.mark.slow
def test_english_loads_none_of_the_libraries_for_other_scripts():
    """ReportLab imports uharfbuzz whenever it is installed, so only its use can be checked."""
    program = f"""
import pathlib, sys
from sprtprint import api
api.make_test(pathlib.Path({str(SAMPLES / "mathematics.csv")!r})).files
late = {{"bidi", "find_system_fonts_filename", "icu4py", "sprtprint.typeset.text.outlines"}}
print(*late & sys.modules.keys())"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout.strip(), run.returncode) == ("", 0), run.stderr
