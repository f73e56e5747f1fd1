"""Setting the parts of one line side by side, as the eye meets them."""

from sprtprint.typeset.graphics import Glyphs, Graphic, Group, Polyline, ShapedText, Strip
from sprtprint.typeset.mirror import reflected
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.clusters import UNITS
from sprtprint.typeset.text.direction import WIDGETS, left_to_right
from sprtprint.typeset.words import Inset, Parts, TextRun

# In ems, above the baseline and below. Most scripts reach further than Latin does.
ASCENT, DESCENT = 0.92, 0.28
_REACH = {"": (ASCENT, DESCENT), "Hebr": (ASCENT, DESCENT), "Hani": (0.98, 0.32)}
_REACH["Hang"] = _REACH["Hani"]
_LONG_REACH = 0.98, 0.42
_CLEARANCE = 0.03


def width_of(parts: Parts) -> float:
    return sum([part.width for part in parts])


def set_line(line: Parts, pen: Pen, x: float = 0) -> Strip:
    """From `x` onwards. It stays the right way round when its page is mirrored."""
    parts = _joined(line)
    if any(levels := [part.level for part in parts]):
        parts = left_to_right(parts, levels)
    reaches = [_reach(part) for part in parts if isinstance(part, Inset) or part.clusters]
    baseline = max([ASCENT * pen.size, *(above for above, _ in reaches)])
    depth = max([DESCENT * pen.size, *(below for _, below in reaches)])
    graphics: list[Graphic] = []
    # These are kept in reading order, in which a page's bubbles and lines are stored.
    from_right: list[Graphic] = []
    start = left = 0 if pen.mirrored else x
    for part in parts:
        if isinstance(part, TextRun):
            graphics += _inked(part, left, baseline, pen)
        elif part.level % 2 and part.text in WIDGETS:
            from_right.insert(0, Group(left + part.width, baseline, reflected(part.piece.graphics)))
        else:
            graphics.append(Group(left, baseline, part.piece.graphics))
        left += part.width
    used, graphics = left - start, graphics + from_right
    if pen.mirrored and graphics:
        graphics = [Group(x, 0, graphics, unmirrored=used)]
    return Strip(baseline + depth, graphics, used, baseline)


def _reach(part: TextRun | Inset) -> tuple[float, float]:
    if isinstance(part, Inset):
        return part.piece.ascent, part.piece.descent
    above, below = _REACH.get(part.script, _LONG_REACH)
    top = max(each.box[3] for each in part.clusters) / UNITS + _CLEARANCE
    bottom = _CLEARANCE - min(each.box[1] for each in part.clusters) / UNITS
    return max(above, top) * part.size, max(below, bottom) * part.size


def _joined(line: Parts) -> Parts:
    """Neighbouring runs of one look as one run, so that words stay whole in the PDF."""
    parts: Parts = []
    for part in line:
        last = parts[-1] if parts else None
        if (
            isinstance(part, TextRun)
            and isinstance(last, TextRun)
            and last.face == part.face
            and (last.styles, last.level, last.script) == (part.styles, part.level, part.script)
        ):
            look = last.level, last.face, last.script, last.clusters + part.clusters
            width = last.width + part.width
            parts[-1] = TextRun(last.text + part.text, last.size, last.styles, width, *look)
        else:
            parts.append(part)
    return parts


def _inked(run: TextRun, x: float, baseline: float, pen: Pen) -> list[Graphic]:
    if "sup" in run.styles:
        baseline -= 0.33 * pen.size
    if "sub" in run.styles:
        baseline += 0.15 * pen.size
    graphics: list[Graphic] = [
        Glyphs(x, baseline, run.text, run.face, run.size, pen.grey)
        if run.face
        else ShapedText(
            x, baseline, run.clusters[:: -1 if run.level % 2 else 1], run.size, pen.grey
        )
    ]
    for style, drop in (("underline", 0.13), ("strike", -0.27)):
        if style in run.styles:
            y = baseline + drop * run.size
            graphics.append(Polyline([(x, y), (x + run.width, y)], run.size / 18, pen.grey))
    return graphics
