"""Which bubbles are marked, and which are in doubt."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sprtprint.arrays import Bools, Ints
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.flat import Darkness
from sprtprint.scan.printing import InkLayer, separate_ink
from sprtprint.scan.shapes import InkShape, Surroundings, ink_shapes

# Anything paler may be a rubbing-out, or may show through from the back.
_PALEST_MARK = 0.2
# Of the student's usual mark.
_PALEST_SHARE = 0.45


class MarkKind(Enum):
    FILL = auto()
    # Pencil that a black-and-white scan has broken into specks.
    SPECKLED = auto()
    STROKE = auto()


class _Candidate(NamedTuple):
    kind: MarkKind
    tone: float


def judge_marks(darkness: Darkness, bubbles: BubbleTable, seen: Bools) -> tuple[Bools, Bools]:
    """Whether each bubble is marked, and whether it is doubtful. `seen` is whose rings were."""
    if not len(bubbles):
        return seen, seen
    layer = separate_ink(darkness, bubbles)
    shapes, around = ink_shapes(layer), Surroundings(layer)
    candidates = {
        at: found
        for at, shape in enumerate(shapes)
        if (found := _candidate(layer, around, at, shape))
    }
    claimed = np.array(list(candidates), np.int64)
    marked = np.zeros(len(bubbles), bool)
    for at, candidate in candidates.items():
        crossed_out = candidate.kind is MarkKind.FILL and _crossed_out(layer, around, at, claimed)
        marked[at] = not crossed_out and not _is_pale(candidate, list(candidates.values()))
    doubtful = np.zeros(len(bubbles), bool)
    for row in bubbles.by_row():
        answered = bool(marked[row].any())
        for at in row[~marked[row]]:
            doubtful[at] = (
                at in candidates
                or _has_trace(layer, at, shapes[at], answered)
                or around.loop(at, claimed)[0] > (0.55 if answered else 0.42)
                or not (answered or seen[at])
            )
        if not answered and not doubtful[row].any():
            doubtful[row] = _has_ink_beside(around, bubbles, row, claimed)
    return marked, doubtful


def _candidate(
    layer: InkLayer, around: Surroundings, at: int, shape: InkShape
) -> _Candidate | None:
    """The mark that this would be, if it is dark enough and was not taken back."""
    if layer.cover[at] > 0.6 and layer.veil[at] > 0.1:
        return _Candidate(MarkKind.FILL, float(layer.veil[at]))
    if shape.length > 0.9 and shape.off_centre < 0.55 and shape.area > 0.025:
        # A plain stroke that goes on may be the tail of another mark, or rule out the row.
        passing = shape.reach > (2.3 if shape.breadth < 0.55 else 9)
        if not passing:
            return _Candidate(MarkKind.STROKE, shape.tone)
    share, tone = around.loop(at)
    if share > 0.72:
        return _Candidate(MarkKind.STROKE, tone)
    if layer.shade[at] > max(0.1, 8 * layer.noise) and shape.off_centre < 0.45:
        return _Candidate(MarkKind.SPECKLED, shape.tone)
    return None


def _is_pale(mark: _Candidate, others: list[_Candidate]) -> bool:
    alike = [other.tone for other in others if other.kind is mark.kind]
    usual = np.median(alike if len(alike) > 2 else [other.tone for other in others])
    return bool(mark.tone < max(_PALEST_MARK, _PALEST_SHARE * usual))


def _crossed_out(layer: InkLayer, around: Surroundings, at: int, claimed: Ints) -> bool:
    return bool(layer.cover[at] > 0.8) and around.arms(at, claimed) >= 3


def _has_trace(layer: InkLayer, at: int, shape: InkShape, answered: bool) -> bool:
    """Beside a plain mark it takes more to raise a doubt, as a speck there changes nothing."""
    if answered and shape.nearest > 0.5 and shape.reach > 1.4 and shape.area < 0.15:
        return False
    least_shade, least_area = (0.05, 0.025) if answered else (0.03, 0.01)
    return bool(
        layer.shade[at] > max(least_shade, 4 * layer.noise)
        or layer.veil[at] > least_shade
        or shape.area > least_area
    )


def _has_ink_beside(
    around: Surroundings, bubbles: BubbleTable, row: Ints, claimed: Ints
) -> list[bool]:
    """A number is printed before a row, and words may be after it or after any plain bubble."""
    return [
        around.beside(at, claimed, np.array([at == row[0], at == row[-1]])) > 0.06
        if bubbles.letters[at]
        else False
        for at in row
    ]
