"""Layout nodes that join ziamath's own fractions, roots and scripts. Import after `load_font`.

They stand in for nodes of ziamath that lose table rules, turn hyphens in text into bars, space a
leading minus like a subtraction, and take twice as long with each level of brackets.

As in ziamath, `nodexy` has y downward and `bbox` has y upward.
"""

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise
from types import SimpleNamespace
from typing import Any, cast
from xml.etree.ElementTree import Element

from ziafont.fonttypes import BBox
from ziafont.glyph import SimpleGlyph
from ziamath.drawable import Drawable, Glyph, HLine
from ziamath.nodes.mnode import Mnode
from ziamath.styles import MathStyle

from sprtprint.typeset.mathematics.lettering import lettering
from sprtprint.typeset.mathematics.mathml import EM
from sprtprint.typeset.mathematics.symbols import INTEGRALS, load_font
from sprtprint.typeset.text.clusters import UNITS, Cluster
from sprtprint.typeset.text.paths import Point, Segment

FONT = load_font()
RULE = 50
# Longer than any page. Building a bracket takes time in the square of its length.
_LONGEST_STRETCH = 100 * EM


def lay_out(tree: Element) -> Mnode:
    # `ziamath.Math` is bypassed because it rewrites the markup with regular expressions.
    page = SimpleNamespace(font=FONT, size=EM, style=MathStyle(), mtag="math", nodes=[])
    return Mnode.fromelement(tree, cast(Mnode, page))


class Stroke(Drawable):
    """A line through these points or, if `curved`, a chain of cubic curves. Here y is upward."""

    def __init__(self, points: Iterable[Point], curved: bool = False) -> None:
        self.points = list(points)
        self.curved = curved
        xs, ys = zip(*self.points, strict=True)
        self.bbox = BBox(min(xs), max(xs), min(ys) - RULE / 2, max(ys) + RULE / 2)


class Letters(Drawable):
    """One cluster of shaped text, at this size."""

    def __init__(self, cluster: Cluster, size: float) -> None:
        scale = size / UNITS
        self.segments: list[Segment] = [
            (operator, [((each.x + x) * scale, (each.y + y) * scale) for x, y in points])
            for each in cluster.glyphs
            for operator, points in each.font.contours(each.glyph)
        ]
        _, bottom, _, top = cluster.box
        self.bbox = BBox(0, cluster.advance * scale, bottom * scale, top * scale)


class _Node(Mnode, tag="node"):
    def __init__(self, element: Element, parent: Mnode, **_: Any) -> None:
        super().__init__(element, parent)
        self.axis = self.units_to_points(FONT.math.consts.axisHeight)
        self.em: float = self.glyphsize
        width = self.arrange()
        extents = [(n.bbox, y) for n, (_x, y) in zip(self.nodes, self.nodexy, strict=True)]
        bottom = min((box.ymin - y for box, y in extents), default=self.bbox.ymin)
        top = max((box.ymax - y for box, y in extents), default=self.bbox.ymax)
        self.bbox = BBox(0, width, bottom, top)

    def arrange(self) -> float:
        """Place the parts and return the width."""
        raise NotImplementedError

    def child(self, element: Element) -> Mnode:
        return Mnode.fromelement(element, self)

    def place(self, part: Drawable, x: float = 0, rise: float = 0) -> None:
        self.nodes.append(part)
        self.nodexy.append((x, -rise))

    def length(self, name: str) -> float:
        return float(self.element.get(name, 0)) * self.em

    def lastglyph(self) -> SimpleGlyph | None:
        # Only a bare token lends its slant to a script: the others have made room for it.
        return None


class Token(_Node, tag="token"):
    def arrange(self) -> float:
        self.mtag, self.string = "mi", self.element.text or ""
        if height := self.length("height"):
            return self.heighten(height)
        x = 0.0
        for character in self.string:
            glyph = Glyph(FONT.glyph(character), character, self.em)
            self.place(glyph, x)
            x += glyph.xadvance()
        return x

    def variant(self, size: float, vertical: bool) -> Glyph:
        index = FONT.glyphindex(self.string)
        shape = FONT.math.variant(
            index, self.points_to_units(min(size, _LONGEST_STRETCH)), vert=vertical
        )
        self.nodes, self.nodexy = [], []
        return Glyph(shape, self.string, self.em)

    def heighten(self, height: float) -> float:
        glyph = self.variant(height, vertical=True)
        self.place(glyph, rise=self.axis - (glyph.bbox.ymin + glyph.bbox.ymax) / 2)
        # ziamath tucks the lower limit of an integral back by more than this font allows for.
        return glyph.xadvance() + (0.2 * self.em if self.string in INTEGRALS else 0)

    def widen(self, width: float) -> None:
        glyph = self.variant(width, vertical=False)
        self.place(glyph, -glyph.bbox.xmin)
        self.bbox = BBox(0, glyph.bbox.xmax - glyph.bbox.xmin, glyph.bbox.ymin, glyph.bbox.ymax)

    def lastglyph(self) -> SimpleGlyph | None:
        return self.nodes[-1].lastglyph()

    def slant(self) -> float:
        """How far the last letter leans out beyond its width."""
        last = self.nodes[-1]
        return max(last.bbox.xmax - last.xadvance(), 0)


class Prose(_Node, tag="prose"):
    """Words in a script that the font lacks."""

    def arrange(self) -> float:
        x = 0.0
        for cluster in lettering(self.element.text or "", bool(self.element.get("bold"))):
            self.place(letters := Letters(cluster, self.em), x)
            x += letters.xadvance()
        return x


def _is_atom(element: Element) -> bool:
    return element.tag != "blank" or bool(element.get("solid"))


def _roles(atoms: list[Element]) -> list[str]:
    roles = [atom.get("role", "ordinary") for atom in atoms]
    # Bars that pair up are brackets, which makes the minus in |-3| a sign.
    bars = [i for i, atom in enumerate(atoms) if atom.text == "|" and roles[i] == "ordinary"]
    for i in bars[:-1:2]:
        if roles[i + 1] == "binary":
            roles[i] = "open"
    return roles


def _with_signs(roles: list[str]) -> list[str]:
    """The roles, with an operator that lacks an operand taken as a sign, after the rules of TeX."""
    roles = ["open", *roles, "close"]
    for i in range(1, len(roles) - 1):
        unary = roles[i - 1] not in ("ordinary", "close")
        if roles[i] == "binary" and (unary or roles[i + 1] in ("relation", "close", "punctuation")):
            roles[i] = "ordinary"
    return roles[1:-1]


def _gap(left: str, right: str) -> float:
    """The space between two atoms, in ems."""
    if left == "open" or right in ("close", "punctuation") or left == right == "relation":
        return 0
    if "relation" in (left, right):
        return 0.28
    if "binary" in (left, right):
        return 0.22
    if left == "punctuation" or right == "function" or (left == "function" and right != "open"):
        return 0.17
    return 0


class RowNode(_Node, tag="row"):
    def arrange(self) -> float:
        self.mtag = "mrow"
        parts = self.parts()
        atoms = [element for element in self.element if _is_atom(element)]
        roles = dict(zip(atoms, _with_signs(_roles(atoms)), strict=True))
        self.roles = [roles.get(element, "space") for element in self.element]
        gaps = (_gap(left, right) for left, right in pairwise(["open", *roles.values()]))
        spacing = self.em * (1 if self.em > 0.75 * EM else 0.4)
        x = self.length("margin")
        for part in parts:
            x += next(gaps) * spacing if _is_atom(part.element) else 0
            if part.mtag == "mfrac":
                # ziamath leaves all of a fraction's margin on its right.
                margin = part.size_px("thinmathspace")
                self.place(part, x + margin / 2)
            else:
                self.place(part, x)
            x += part.xadvance() + (part.slant() if isinstance(part, Token) else 0)
        return x + self.length("margin")

    def parts(self) -> list[Mnode]:
        """The children, with brackets built last so that they can cover the rest."""
        brackets = {e: e[0] if e.tag.startswith("msu") else e for e in self.element}
        built = {e: self.child(e) for e in self.element if not brackets[e].get("tall")}
        boxes = [part.bbox for part in built.values()]
        reach = max((max(b.ymax - self.axis, self.axis - b.ymin) for b in boxes), default=0)
        for element in self.element:
            if element not in built:
                if reach > 0.62 * self.em:
                    brackets[element].set("height", str(1.85 * reach / self.em))
                built[element] = self.child(element)
        return [built[element] for element in self.element]


class Prescripts(_Node, tag="prescripts"):
    """A subscript and a superscript set flush against what follows, as in a nuclide."""

    def arrange(self) -> float:
        below, above = map(self.child, self.element)
        width: float = max(below.bbox.xmax, above.bbox.xmax)
        drop = max(0.22 * self.em, below.bbox.ymax - 0.25 * self.em)
        self.place(below, width - below.bbox.xmax, -drop)
        self.place(above, width - above.bbox.xmax, 0.38 * self.em - min(above.bbox.ymin, 0))
        return width


class Hidden(RowNode, tag="hidden"):
    """A row that takes up its room and is not drawn."""


class Blank(_Node, tag="blank"):
    def arrange(self) -> float:
        width, height = self.length("width"), self.length("height")
        self.bbox = BBox(0, width, -self.length("depth"), height)
        if self.element.get("solid") and width > 0 and height > 0:
            self.place(HLine(width, height), rise=height)
            self.nodes[0].bbox = BBox(0, width, -height, 0)
        return width


class Stack(_Node, tag="stack"):
    """A base with accents, braces or limits above and below it."""

    def arrange(self) -> float:
        base, *marks = parts = [self.child(element) for element in self.element]
        em, lean = self.em, 0.0
        letter = base.lastglyph() if isinstance(base, Token) and len(base.string) == 1 else None
        if isinstance(base, Token) and base.element.get("wide"):
            base.widen(max(1.4 * em, *(mark.bbox.xmax + 0.6 * em for mark in marks)))
        elif letter and (attachment := FONT.math.topattachment(letter.index)):
            lean = base.units_to_points(attachment) - base.bbox.xmax / 2
        for mark in marks:
            if isinstance(mark, Token):
                mark.widen(0 if letter else 0.9 * base.bbox.xmax)
        width: float = max(part.bbox.xmax for part in parts)
        self.place(base, (width - base.bbox.xmax) / 2)
        for mark in marks:
            x, gap = (width - mark.bbox.xmax) / 2, (0.08 if isinstance(mark, Token) else 0.14) * em
            if mark.element.get("side") == "over":
                self.place(mark, x + lean, base.bbox.ymax + gap - mark.bbox.ymin)
            else:
                self.place(mark, x, base.bbox.ymin - gap - mark.bbox.ymax)
        return width + max(lean, 0)


class FramedNode(_Node, tag="frame"):
    """Lines around or through a row."""

    def arrange(self) -> float:
        content, em = self.child(self.element[0]), self.em
        lines = self.element.get("lines", "").split()
        walled = bool({"left", "right", "circle", "longdiv"}.intersection(lines))
        inset = (0.3 if "longdiv" in lines else 0.2 if walled else 0) * em
        width = content.bbox.xmax + 2 * inset
        low, high = content.bbox.ymin, content.bbox.ymax
        if low == high:  # An empty box or blank needs room to write in.
            width, high = max(width, em), 0.65 * em
        pad = (0.2 if walled else 0.14) * em
        low, high = min(low, 0) - pad, high + pad
        left, right = 0.05 * em, width + 0.05 * em
        self.place(content, left + inset)
        middle, centre = (low + high) / 2, (left + right) / 2
        ends = {
            "top": [(left, high), (right, high)],
            "bottom": [(left, low), (right, low)],
            # Uprights reach past the horizontals, to square the corners.
            "left": [(left, low - RULE / 2), (left, high + RULE / 2)],
            "right": [(right, low - RULE / 2), (right, high + RULE / 2)],
            "updiagonal": [(left, low), (right, high)],
            "downdiagonal": [(left, high), (right, low)],
            "horizontal": [(left, middle), (right, middle)],
            "vertical": [(centre, low), (centre, high)],
        }
        for line in lines:
            if line == "circle":
                self.place(_ellipse(centre, middle, width / 2, (high - low) / 2 + 0.05 * em))
            elif line == "longdiv":
                bulge = left + 0.22 * em
                bow = [(left, high), (bulge, high - pad), (bulge, low + pad), (left, low)]
                self.place(Stroke(bow, curved=True))
                self.place(Stroke(ends["top"]))
            else:
                self.place(Stroke(ends[line]))
        return float(right + left)


def _ellipse(x: float, y: float, half_width: float, half_height: float) -> Stroke:
    k = 4 / 3 * math.tan(math.pi / 8)
    half = [(1, 0), (1, k), (k, 1), (0, 1), (-k, 1), (-1, k)]
    unit = [*half, *((-u, -v) for u, v in half), (1, 0)]
    return Stroke(((x + u * half_width, y + v * half_height) for u, v in unit), curved=True)


class Grid(_Node, tag="grid"):
    """Rows and columns, centred on the line of the minus sign."""

    def arrange(self) -> float:
        rows, em = [[self.child(cell) for cell in row] for row in self.element], self.em
        column_rules, row_rules = (
            [int(index) for index in self.element.get(name, "").split()]
            for name in ("columnrules", "rowrules")
        )
        count = max(map(len, rows), default=0)
        widths = [max(row[i].bbox.xmax for row in rows if i < len(row)) for i in range(count)]
        # Each column has a margin on either side, except within the pairs of aligned equations.
        margins = [0.4 * em] * (count + 1)
        if self.element.get("paired") == "true":
            margins[1::2] = [0] * len(margins[1::2])
        if not column_rules and not row_rules:
            margins[0] = margins[-1] = 0.1 * em
        spans = (margins[i] + widths[i] + margins[i + 1] for i in range(count))
        xs = [0, *accumulate(spans)]
        pad = (0.2 if row_rules else 0.12) * em
        ascents = [max([0.7 * em, *(cell.bbox.ymax for cell in row)]) + pad for row in rows]
        descents = [max([0.2 * em, *(-cell.bbox.ymin for cell in row)]) + pad for row in rows]
        drops = [0, *accumulate(map(sum, zip(ascents, descents, strict=True)))]
        ys = [self.axis + drops[-1] / 2 - drop for drop in drops]
        for row, top, ascent in zip(rows, ys, ascents, strict=False):
            for i, cell in enumerate(row):
                share = {"left": 0, "right": 1}.get(cell.element.get("align", ""), 0.5)
                x = xs[i] + margins[i] + share * (widths[i] - cell.bbox.xmax)
                self.place(cell, x, top - ascent)
        for i in column_rules:
            self.place(Stroke([(xs[i], ys[0] + RULE / 2), (xs[i], ys[-1] - RULE / 2)]))
        for i in row_rules:
            self.place(Stroke([(0, ys[i]), (xs[-1], ys[i])]))
        return xs[-1]
