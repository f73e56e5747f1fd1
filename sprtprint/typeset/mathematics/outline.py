"""A laid-out formula as PDF path operators. Import after `load_font`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from xml.etree.ElementTree import Element

from ziafont.glyph import SimpleGlyph
from ziafont.svgpath import Cubic, Lineto, Moveto, Quad
from ziamath.drawable import Drawable, Glyph, HLine
from ziamath.mathtable import AssembledGlyph
from ziamath.nodes.mnode import Mnode

from sprtprint.typeset.mathematics import FormulaOutline, Part
from sprtprint.typeset.mathematics.breaks import Atom, lines_of
from sprtprint.typeset.mathematics.layout import FONT, RULE, Hidden, Letters, Stroke, lay_out
from sprtprint.typeset.mathematics.mathml import EM
from sprtprint.typeset.text.paths import Point, Segment, path_code, quadratic


def trace(tree: Element) -> FormulaOutline:
    return _traced([Atom(lay_out(tree), 0, None)]).outline


def trace_parts(tree: Element) -> tuple[tuple[Part, ...], ...]:
    """Each of the formula's lines, cut wherever it may be."""
    lines = []
    for atoms in filter(None, lines_of(lay_out(tree))):
        ends = [at for at, atom in enumerate(atoms[:-1], 1) if atom.reluctance is not None]
        lines.append(tuple(_traced(atoms[a:b]) for a, b in pairwise([0, *ends, len(atoms)])))
    return tuple(lines) or ((Part(trace(tree), 0, 0),),)


def _traced(atoms: Sequence[Atom]) -> Part:
    fill: list[Segment] = []
    stroke: list[Segment] = []
    corners: list[Point] = []
    for drawing, start, _ in atoms:
        box = drawing.bbox
        corners += [(start, 0), (start + box.xmax, box.ymax), (start, box.ymin)]
        for leaf, x, y in _leaves(drawing, start, 0):
            (stroke if isinstance(leaf, Stroke) else fill).extend(
                (operator, [(x + u, y + v) for u, v in points]) for operator, points in _shape(leaf)
            )
    # Measured from the paths, since italic letters and accents overhang their boxes.
    corners += chain.from_iterable(points for _, points in fill)
    for reach in (-RULE / 2, RULE / 2):
        corners += [(x + reach, y + reach) for _, points in stroke for x, y in points]
    xs, ys = zip(*corners, strict=True)
    shift = -round(min(xs))
    width, ascent, descent = round(max(xs)) + shift, round(max(ys)), -round(min(ys))
    outline = FormulaOutline(
        width / EM, ascent / EM, descent / EM, path_code(fill, shift), path_code(stroke, shift)
    )
    return Part(outline, -shift / EM, atoms[-1].reluctance or 0)


def _leaves(part: Drawable, x: float, y: float) -> Iterator[tuple[Drawable, float, float]]:
    if not isinstance(part, Mnode):
        yield part, x, y
    elif not isinstance(part, Hidden):
        for child, (right, down) in zip(part.nodes, part.nodexy, strict=True):
            yield from _leaves(child, x + right, y - down)


def _shape(leaf: Drawable) -> list[Segment]:
    match leaf:
        case Glyph():
            scale = leaf.size / FONT.info.layout.unitsperem
            return [
                (operator, [(x * scale, y * scale) for x, y in points])
                for operator, points in _contours(leaf.glyph)
            ]
        case Letters():
            return leaf.segments
        case HLine(lw=0):
            return []
        case HLine(length=length, lw=thickness):
            # Turning the same way as the font's contours, or an overlap would be left white.
            corners = [(length, 0.0), (length, -thickness), (0.0, -thickness)]
            return [("m", [(0, 0)]), *(("l", [corner]) for corner in corners), ("h", [])]
        case Stroke(points=[start, *rest], curved=curved):
            operator, step = ("c", 3) if curved else ("l", 1)
            steps = range(0, len(rest), step)
            return [("m", [start]), *((operator, rest[i : i + step]) for i in steps)]
    raise TypeError(leaf)


@lru_cache(maxsize=1024)
def _contours(glyph: SimpleGlyph) -> list[Segment]:
    if isinstance(glyph, AssembledGlyph):
        return [
            (operator, [(x, y + offset) if glyph.vert else (x + offset, y) for x, y in points])
            for piece, offset in zip(glyph.glyphs, glyph.offsets, strict=True)
            for operator, points in _contours(piece)
        ]
    segments: list[Segment] = []
    for step in glyph.operators:
        match step:
            case Moveto(p=point):
                if segments:
                    segments.append(("h", []))
                segments.append(("m", [(point.x, point.y)]))
            case Lineto(p=point):
                segments.append(("l", [(point.x, point.y)]))
            case Cubic():
                segments.append(("c", [(p.x, p.y) for p in (step.p1, step.p2, step.p3)]))
            case Quad(p1=control, p2=end):
                last = segments[-1][1][-1]
                segments.append(quadratic(last, (control.x, control.y), (end.x, end.y)))
    return [*segments, ("h", [])] if segments else []
