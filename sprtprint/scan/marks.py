"""Which bubbles are marked, and which are in doubt."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sprtprint.arrays import Bools
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.blanks import is_worn, unsure_blanks
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.doubts import stray_marks, traces
from sprtprint.scan.flat import Darkness
from sprtprint.scan.printing import InkLayer, separate_ink
from sprtprint.scan.shapes import InkShape, Surroundings, ink_shape

# Anything paler may be a rubbing-out, or may show through from the back.
_PALEST_MARK = 0.2
# Of the student's usual mark.
_PALEST_SHARE = 0.45
# Black ink in more pieces than this is grit.
_MOST_PIECES = 10
# Of the way round a bubble.
_LOOP = 0.68
# Of the usual ring.
_LIGHTEST_RING = 0.88
# Rows with a doubt and something else. More than this, and than half, and the page is refused.
_MOST_UNCLEAR = 5


class MarkKind(Enum):
    FILL = auto()
    # Pencil that a black-and-white scan has broken into specks.
    SPECKLED = auto()
    STROKE = auto()


class _Candidate(NamedTuple):
    kind: MarkKind
    tone: float
    shade: float
    cover: float


class Judgement(NamedTuple):
    """Of each bubble. A page that is `worn` may have lost its writing too."""

    marked: Bools
    doubtful: Bools
    worn: bool


def judge_marks(darkness: Darkness, bubbles: BubbleTable, seen: Bools) -> Judgement:
    """`seen` is whose rings were found."""
    if not len(bubbles):
        return Judgement(seen, seen, False)
    layer = separate_ink(darkness, bubbles)
    around = Surroundings(layer)
    filled = (layer.cover > 0.6) & (layer.veil > 0.1) & ~around.are_fat_crosses()
    shapes = [None if full else ink_shape(layer, at) for at, full in enumerate(filled)]
    candidates = {
        at: _Candidate(*found, layer.shade[at], layer.cover[at])
        for at, shape in enumerate(shapes)
        if (found := _candidate(layer, around, at, shape))
    }
    # A stroke at the edge of one bubble may be part of a ring round the next, so it claims nothing.
    at_edge = {at for at, shape in enumerate(shapes) if shape and shape.off_centre > 0.4}
    owners = [at for at in candidates if at not in at_edge or around.loop(at)[0] > _LOOP]
    claimed = np.array(owners, np.int64)
    marked, every = np.zeros(len(bubbles), bool), list(candidates.values())
    for at, candidate in candidates.items():
        crossed_out = layer.cover[at] > 0.75 and around.is_struck(at)
        # Ink only adds, so a lighter ring is out of place and may itself be the stroke.
        is_foreign = around.heaviness[at] < _LIGHTEST_RING or around.is_stained(at)
        marked[at] = not (crossed_out or is_foreign or _is_unlike(candidate, every))
    doubtful = traces(around, bubbles, shapes, marked, claimed)
    doubtful[list(candidates)] = ~marked[list(candidates)]
    doubtful |= ~seen & ~np.isin(bubbles.rows, bubbles.rows[marked])
    unclear = [doubtful[row].sum() > (not marked[row].any()) for row in bubbles.by_row]
    if sum(unclear) > max(_MOST_UNCLEAR, len(unclear) / 2):
        raise PageFault.UNCLEAR.error()
    plain = [at for at, mark in candidates.items() if mark.kind is not MarkKind.SPECKLED]
    doubtful |= unsure_blanks(around, bubbles, marked, doubtful, plain)
    strays = stray_marks(layer, bubbles, marked, doubtful)
    marked, doubtful = marked & ~strays, doubtful | strays
    return Judgement(marked, doubtful, is_worn(layer, bubbles, marked, doubtful))


def _candidate(
    layer: InkLayer, around: Surroundings, at: int, shape: InkShape | None
) -> tuple[MarkKind, float] | None:
    """The mark that this would be, if it is dark enough and was not taken back."""
    if shape is None:
        return MarkKind.FILL, float(layer.veil[at])
    passing = _is_passing(shape)
    central = shape.off_centre < (0.55 if shape.shared or shape.low_reach > 2 else 0.68)
    central &= shape.off_centre < 0.25 or shape.aside < 0.9
    least_shade = 0.01 if shape.off_centre < 0.5 else 0.02
    inked = shape.length > 0.7 and shape.area > 0.02 and layer.shade[at] > least_shade
    if inked and central and not passing:
        is_grit = shape.pieces > _MOST_PIECES and shape.tone > 0.7
        return MarkKind.SPECKLED if is_grit else MarkKind.STROKE, shape.tone
    if _is_centred_as_a_whole(shape) and layer.shade[at] > 0.015:
        return MarkKind.STROKE, shape.tone
    share, tone = around.loop(at)
    # A ring that is drawn on the printed one shows mostly in its weight.
    if share > (0.5 if around.heaviness[at] > 1.4 else _LOOP) and around.added[at]:
        return MarkKind.STROKE, tone
    if layer.shade[at] > max(0.1, 8 * layer.noise) and shape.off_centre < 0.45 and not passing:
        return MarkKind.SPECKLED, shape.tone
    return None


def _is_centred_as_a_whole(shape: InkShape) -> bool:
    """A tick may have its hook outside the ring, and much of its tail hidden by the letter."""
    is_stroke = shape.area > 0.015 and shape.length > 0.5 and min(shape.wide, shape.tall) > 0.6
    is_own = not shape.shared and shape.low_reach < 2.3 and shape.nearest < 0.6
    return is_stroke and is_own and max(shape.wide, shape.tall) > 1 and shape.astray < 0.7


def _is_passing(shape: InkShape) -> bool:
    """A plain stroke may be the tail of another mark, or rule out the row. A tick's goes up."""
    goes_on = shape.low_reach > 2.3 or (shape.reach > 2.3 and shape.shared)
    return shape.breadth < 0.6 and (goes_on or shape.height < 0.3 * shape.length)


def _is_unlike(mark: _Candidate, every: list[_Candidate]) -> bool:
    """Whether this student's other marks suggest that this one was taken back."""
    alike = [other for other in every if other.kind is mark.kind]
    usual = np.median([other.tone for other in (alike if 3 * len(alike) > len(every) else every)])
    if mark.tone < max(_PALEST_MARK, _PALEST_SHARE * float(usual)):
        return True
    if mark.kind is MarkKind.FILL:
        # Someone who ticks may black a tick out.
        return 4 * len(alike) < len(every) and np.median([other.cover for other in every]) < 0.35
    # In black and white, a rubbing-out is grit among marks that are solid.
    if mark.tone < 0.76 and sum(other.tone < 0.85 for other in every) <= len(every) / 5:
        return True
    solid = np.median([other.shade for other in every])
    return bool(mark.kind is MarkKind.SPECKLED and mark.shade < 0.25 * solid)
