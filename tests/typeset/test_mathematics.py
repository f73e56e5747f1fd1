"""Formulas print as written or are refused. Expectations come from the shapes of the characters."""

import csv
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from sprtprint.content import Formula
from sprtprint.errors import ContentError
from sprtprint.typeset.mathematics import FormulaOutline, typeset, validate
from sprtprint.typeset.mathematics.symbols import everyday_characters, load_font

ROOT = Path(__file__).parents[2]


class Box(NamedTuple):
    left: int
    right: int
    bottom: int
    top: int

    @property
    def height(self) -> int:
        return self.top - self.bottom


def formula(source: str) -> Formula:
    if re.match("<[ms]", source):
        return Formula(f"<math>{source}</math>", "mathml")
    return Formula(source)


def drawn(source: str) -> FormulaOutline:
    return typeset(formula(source))


def contours(path: str) -> list[list[tuple[int, int]]]:
    numbers = (
        [int(number) for number in re.findall(r"-?\d+", contour)]
        for contour in re.split(r" (?=-?\d+ -?\d+ m)", path)
    )
    return [list(zip(found[::2], found[1::2], strict=True)) for found in numbers if found]


def boxes(path: str) -> list[Box]:
    axes = (zip(*points, strict=True) for points in contours(path))
    return [Box(min(xs), max(xs), min(ys), max(ys)) for xs, ys in axes]


def ink(source: str) -> list[Box]:
    return boxes(drawn(source).fill)


# 1, 2, 3, x, y, +, < and brackets have one contour each; 0, 4, a, b, d, = and ° two; % four.
@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("50% + 1", 1 + 2 + 4 + 1 + 1),
        ("1,000", 8),
        ("0,5", 4),
        (r"\text{x < y > 1}", 5),
        (r"\text {x-y}", 3),
        (r"\mathrm{d} x", 3),
        (r"30^\circ", 5),
        (r"\frac12", 3),
        (r"\sqrt[3]{x}", 4),
        (r"\binom{3}{2}", 4),
        (r"\vec{x}", 2),
        (r"1\phantom{2}3", 2),
        ("3!=1", 6),
        (r"\begin{cases}1&x\\2&y\end{cases}", 5),
        (r"\begin{pmatrix}[1]&2\\3\end{pmatrix}", 7),
        ("<mn>1</mn><mo>+</mo><mn>-2</mn><mo>-</mo><mn>3</mn>", 6),
        ("<mfenced><mn>1</mn><mn>2</mn></mfenced>", 5),
        ('<mfenced open="{" close=""><mn>1</mn></mfenced>', 2),
    ],
)
def test_every_character_is_drawn(source: str, count: int) -> None:
    assert len(ink(source)) == count


def test_scripts_are_smaller_and_leave_the_baseline() -> None:
    base, raised = ink("2^2")
    _, lowered = ink("2_2")
    assert abs(base.bottom) < 20
    assert raised.bottom > 250
    assert lowered.bottom < -100
    assert 0.65 < raised.height / base.height < 0.8


def test_an_inline_fraction_stays_near_full_size() -> None:
    (digit,), (above, below, bar) = ink("2"), ink(r"\frac{2}{2}")
    assert min(above.height, below.height) > 0.9 * digit.height
    assert below.top + 60 < bar.bottom < bar.top < above.bottom - 60
    assert bar.left < above.left < above.right < bar.right
    assert bar.height >= 50


def test_nothing_shrinks_below_six_tenths() -> None:
    base, *scripts = ink("2^{2^{2^2}}")
    assert min(script.height for script in scripts) >= 0.59 * base.height


@pytest.mark.parametrize(
    "source",
    [
        r"\left(\frac12\right)^3",
        "<mo>(</mo><mfrac><mn>1</mn><mn>2</mn></mfrac><msup><mo>)</mo><mn>3</mn></msup>",
    ],
)
def test_brackets_grow_around_a_fraction(source: str) -> None:
    opening, above, below, _, closing, _ = ink(source)
    assert opening.height == closing.height > 0.9 * (above.top - below.bottom)


def test_a_display_formula_sets_limits_below() -> None:
    *letters, limit = boxes(typeset(Formula(r"\max_1", display=True)).fill)
    assert limit.top < 0
    assert limit.right < letters[-1].left < ink(r"\max_1")[-1].left


def test_aligned_equations_line_up() -> None:
    shapes = ink(r"\begin{aligned}x+y&<1\\x&<2\end{aligned}")
    assert shapes[3].left == shapes[6].left
    assert shapes[3].bottom > shapes[6].top


@pytest.mark.parametrize(
    ("tight", "loose"),
    [
        ("1,2", "1, 2"),
        ("11/2", "1 1/2"),
        ("xis", "x is"),
        (r"\mathrm{ms}", r"\mathrm{m s}"),
        ("{-}3x", "x-3"),
        ("|-3|", "||-3"),
    ],
)
def test_spaces_that_carry_meaning_are_kept(tight: str, loose: str) -> None:
    assert drawn(loose).width > drawn(tight).width + 0.1


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (r"\cancel{3}", 1),
        (r"\overline{3}", 1),
        (r"\boxed{}", 4),
        ("____", 1),
        (r"\begin{array}{c|c}1&2\\\hline 3&1\\\hline\end{array}", 3),
        ('<mtable frame="solid"><mtr><mtd><mn>1</mn></mtd></mtr></mtable>', 4),
    ],
)
def test_lines_are_stroked(source: str, lines: int) -> None:
    assert len(boxes(drawn(source).stroke)) == lines


def test_a_blank_has_the_length_asked_for() -> None:
    (line,) = boxes(drawn(r"\underline{\hspace{1cm}}").stroke)
    assert (line.right - line.left) / 1000 * 11 == pytest.approx(72 / 2.54, abs=0.1)
    assert line.top < 0


def test_bars_turn_the_same_way_as_letters_so_that_overlaps_are_filled() -> None:
    areas = [
        sum(x * v - u * y for (x, y), (u, v) in zip(points, points[1:] + points[:1], strict=True))
        for points in contours(drawn(r"\sqrt{2}").fill)
    ]
    assert [area > 0 for area in areas] in ([True] * 3, [False] * 3)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("<msup><mi>x</mi><mn>2</mn></msup><mo>&minus;</mo><mi>&pi;</mi>", r"x^2-\pi"),
        ("<semantics><mi>x</mi><annotation>y</annotation></semantics>", "x"),
        ("<mn>2</mn><mo>&InvisibleTimes;</mo><mi>x</mi>", "2x"),
        ("<mi>sin</mi><mo>&#x2061;</mo><mi>x</mi>", r"\sin x"),
        ('<mstyle mathvariant="bold"><mi>x</mi></mstyle>', r"\mathbf{x}"),
        ('<mstyle displaystyle="true"><mfrac><mn>1</mn><mn>2</mn></mfrac></mstyle>', r"\dfrac12"),
        ("<mover><mi>x</mi><mo>&#x305;</mo></mover>", r"\bar x"),
        ("<mtext>&lt;&amp;&nbsp;&gt;</mtext>", r"\text{<& >}"),
        (r"30^{\circ}", "30°"),
        (r"a \not= b", "a≠b"),
        (r"\mathbb{R}", "ℝ"),
        (r"{1 \over 2}", r"\frac{1}{2}"),
        (r"\ce{H2O}", r"\mathrm{H}_2\mathrm{O}"),
        (r"\ce{Ca(OH)2}", r"\mathrm{Ca(OH)_2}"),
        (r"\ce{SO4^2-}", r"\mathrm{{SO_4}^{2-}}"),
        (r"\ce{Na+(aq)}", r"\mathrm{{Na}^+(aq)}"),
        (r"\ce{^{14}_{6}C}", r"{}^{14}_6\mathrm{C}"),
        (r"\ce{2H2 + O2 -> X}", r"\mathrm{2\,H_2+O_2\longrightarrow X}"),
        (r"\ce{A <=> B}", r"\mathrm{A⇌B}"),
        (r"\ce{CuSO4*5H2O}", r"\mathrm{CuSO_4{\,·\,}5\,H_2O}"),
        (r"\ce{CuSO4.5H2O}", r"\ce{CuSO4*5H2O}"),
    ],
)
def test_two_spellings_print_alike(one: str, other: str) -> None:
    for found, expected in zip(ink(one), ink(other), strict=True):
        assert found == pytest.approx(expected, abs=60)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (r"\farc{1}{2}", r"Did you mean \frac?"),
        (r"2\pir", r"Did you mean \pi r"),
        (r"\text{\tmies}", r"Did you mean \times?"),
        (r"\overbracket{x}", "not a known command"),
        ("x\\", "not a known command"),
        ("x^{2", "never closed"),
        ("x}", "has no {"),
        (r"\frac{1}", r"missing after \frac"),
        ("x^", "missing after ^"),
        ("x^2^3", "two superscripts"),
        ("10^12", "^{12}"),
        ("10^-3", "^{-3}"),
        (r"\sqrt(x+1)", r"\sqrt{(x+1)}"),
        (r"\frac 1 10", "which digits"),
        (r"\left( x", r"has no \right"),
        (r"x \right)", r"has no \left"),
        (r"\left x \right)", "not followed by a bracket"),
        ("a & b", "outside a table"),
        (r"\begin{case}x\end{case}", "Did you mean cases?"),
        (r"\begin{cases}x", r"has no \end"),
        (r"\begin{cases}x\end{matrix}", "is closed by"),
        (r"\hspace{wide}", "not a length"),
        (r"\hspace{99cm}", "out of range"),
        (r"\color{red}x", "print in black"),
        ("\\text{\ue000}", "U+E000"),
        ("x\x00", "U+0000"),
        ("س + 1", "right to left"),
        (r"\textbf{é}", "no “é” in that letter style"),
        (r"\ce{h2o}", "not understood"),
        (r"\ce{Ca(OH2}", "not understood"),
        (r"\ce{H2+O2}", "spaces around +"),
        (r"\ce{Fe3+}", "Fe^3+"),
        (r"\ce{SO42-}", "SO4^2-"),
        ("<mstack><mn>1</mn></mstack>", "<mstack>"),
        ("<mfrac><mn>1</mn></mfrac>", "needs 2"),
        ("<mi>x</mi>+1", "“+1” stands loose"),
        ("<mi>x<mglyph/></mi>", "<mglyph>"),
        ("<mi>&nonsense;</mi>", "cannot be read"),
        ('<menclose notation="star"><mn>1</mn></menclose>', "“star”"),
        ('<mtable><mtr><mtd columnspan="2"/></mtr></mtable>', "merged"),
        pytest.param("x" * 2001, "limit is 2,000", id="long"),
        pytest.param(f"<mn>{'1' * 2001}</mn>", "more than 2,000", id="long MathML"),
        pytest.param("{" * 21 + "}" * 21, "20 levels", id="deep"),
        pytest.param(r"\sqrt" * 300 + " x", "20 levels", id="deep without braces"),
        pytest.param("<mrow>" * 3000 + "</mrow>" * 3000, "70 levels", id="deep MathML"),
    ],
)
def test_what_would_not_print_as_written_is_refused(source: str, message: str) -> None:
    for function in (validate, typeset):
        with pytest.raises(ContentError, match=re.escape(message)):
            function(formula(source))


def test_a_library_failure_becomes_a_refusal(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(load_font(), "math", None)
    with pytest.raises(ContentError, match="could not be laid out"):
        typeset(Formula("never + cached"))


def test_characters_that_skip_the_font_check_are_in_the_font() -> None:
    assert [c for c in everyday_characters() if not load_font().glyphindex(c)] == []


def test_whatever_validates_is_typeset_within_its_box() -> None:
    pieces = re.split(
        r"\s+",
        r"""x f 1 - = | ( ' ^ _ {} {x} {\frac12} \frac \sqrt \sqrt[] \vec \bar \boxed \cancel \! \,
        \\ \left(x\right. \text{} \int \sum \limits \displaystyle \underbrace \phantom \not \over
        \xrightarrow \overset \big| \mathbf \begin{matrix}&\\\end{matrix}
        \begin{cases}\end{cases}""",
    )
    generator, accepted = random.Random(1), 0
    for _ in range(1500):
        source = " ".join(generator.choices(pieces, k=generator.randint(1, 6)))
        try:
            validate(Formula(source))
        except ContentError:
            continue
        accepted += 1
        outline = drawn(source)
        assert re.fullmatch(r"[-\d mlch]*", outline.fill + outline.stroke)
        assert 0 <= outline.descent < 9, source
        for box in boxes(outline.fill) + boxes(outline.stroke):
            assert 0 <= box.left / 1000 <= box.right / 1000 <= outline.width, source
            assert -outline.descent <= box.bottom / 1000 <= box.top / 1000 <= outline.ascent, source
    assert accepted > 300


def test_the_samples_and_the_guide_print() -> None:
    with (ROOT / "samples" / "mathematics.csv").open(encoding="utf-8") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    guide = (ROOT / "docs" / "teachers" / "mathematics.md").read_text(encoding="utf-8")
    cells += re.findall(r"`(\$.+?\$)`", guide.partition("## What is refused")[0])
    sources = [source for cell in cells for source in re.findall(r"\$(.+?)\$", cell)]
    assert len(sources) > 100
    assert all(drawn(source).fill or drawn(source).stroke for source in sources)


def test_validating_loads_no_font_and_typesetting_is_silent() -> None:
    script = r"""
import logging, sys
from sprtprint.content import Formula
from sprtprint.typeset.mathematics import typeset, validate
formula = Formula(r"\frac{\pi}{2} \le x^2 \text{ AV}")
validate(formula)
assert "ziamath" not in sys.modules
typeset(formula)
assert not logging.root.handlers
"""
    done = subprocess.run([sys.executable, "-Werror", "-c", script], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
