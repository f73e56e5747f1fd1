"""Which bubbles are marked, and which are in doubt."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sprtprint.arrays import Bools
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.doubts import traces
from sprtprint.scan.flat import Darkness
from sprtprint.scan.printing import InkLayer, separate_ink
from sprtprint.scan.shapes import InkShape, Surroundings, ink_shape

# Anything paler may be a rubbing-out, or may show through from the back.
_PALEST_MARK = 0.2
# Of the student's usual mark.
_PALEST_SHARE = 0.45
# Of the way round a bubble.
_LOOP = 0.68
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


def judge_marks(darkness: Darkness, bubbles: BubbleTable, seen: Bools) -> tuple[Bools, Bools]:
    """Whether each bubble is marked, and whether it is doubtful. `seen` is whose rings were."""
    if not len(bubbles):
        return seen, seen
    layer = separate_ink(darkness, bubbles)
    around, filled = Surroundings(layer), (layer.cover > 0.6) & (layer.veil > 0.1)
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
    marked = np.zeros(len(bubbles), bool)
    for at, candidate in candidates.items():
        crossed_out = layer.cover[at] > 0.75 and around.is_struck(at)
        marked[at] = not crossed_out and not _is_unlike(candidate, list(candidates.values()))
    doubtful = traces(around, bubbles, shapes, marked, claimed)
    doubtful[list(candidates)] = ~marked[list(candidates)]
    doubtful |= ~seen & ~np.isin(bubbles.rows, bubbles.rows[marked])
    unclear = [doubtful[row].sum() > (not marked[row].any()) for row in bubbles.by_row()]
    if sum(unclear) > max(_MOST_UNCLEAR, len(unclear) / 2):
        raise PageFault.UNCLEAR.error()
    if _may_have_lost_marks(layer, bubbles, candidates, marked, doubtful):
        doubtful |= ~np.isin(bubbles.rows, bubbles.rows[marked | doubtful])
    return marked, doubtful


def _candidate(
    layer: InkLayer, around: Surroundings, at: int, shape: InkShape | None
) -> tuple[MarkKind, float] | None:
    """The mark that this would be, if it is dark enough and was not taken back."""
    if shape is None:
        return MarkKind.FILL, float(layer.veil[at])
    passing = _is_passing(shape)
    central = shape.off_centre < (0.55 if shape.shared or shape.low_reach > 2 else 0.68)
    central &= shape.off_centre < 0.25 or shape.aside < 0.9
    inked = shape.length > 0.7 and shape.area > 0.02 and layer.shade[at] > 0.01
    if inked and central and not passing:
        return MarkKind.STROKE, shape.tone
    share, tone = around.loop(at)
    if share > _LOOP and around.added[at]:
        return MarkKind.STROKE, tone
    if layer.shade[at] > max(0.1, 8 * layer.noise) and shape.off_centre < 0.45 and not passing:
        return MarkKind.SPECKLED, shape.tone
    return None


def _is_passing(shape: InkShape) -> bool:
    """A plain stroke may be the tail of another mark, or rule out the row. A tick's goes up."""
    goes_on = shape.low_reach > 2.3 or (shape.reach > 2.3 and shape.shared)
    return shape.breadth < 0.6 and (goes_on or shape.height < 0.3 * shape.length)


def _may_have_lost_marks(
    layer: InkLayer,
    bubbles: BubbleTable,
    candidates: dict[int, _Candidate],
    marked: Bools,
    doubtful: Bools,
) -> bool:
    """On a grainy or doubtful page, or where marks barely show, a row may only seem blank."""
    plain = [at for at, mark in candidates.items() if mark.kind is not MarkKind.SPECKLED]
    touched = set(bubbles.rows[marked | (doubtful & (layer.shade > 0.04))])
    faint = len(touched - set(bubbles.rows[plain]))
    doubted = len(set(bubbles.rows[doubtful])) > max(3, len(set(bubbles.rows)) / 5)
    return doubted or layer.level > 0.3 or layer.noise > 0.02 or faint > max(2, len(touched) / 3)


def _is_unlike(mark: _Candidate, every: list[_Candidate]) -> bool:
    """Whether this student's other marks suggest that this one was taken back."""
    alike = [other for other in every if other.kind is mark.kind]
    usual = np.median([other.tone for other in (alike if 3 * len(alike) > len(every) else every)])
    if mark.tone < max(_PALEST_MARK, _PALEST_SHARE * float(usual)):
        return True
    if mark.kind is MarkKind.FILL:
        # Someone who ticks may black a tick out.
        return 4 * len(alike) < len(every) and np.median([other.cover for other in every]) < 0.35
    solid = np.median([other.shade for other in every])
    return bool(mark.kind is MarkKind.SPECKLED and mark.shade < 0.25 * solid)
