"""Which bubbles are marked, and which are in doubt."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sprtprint.arrays import Bools, Ints
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.flat import Darkness
from sprtprint.scan.printing import InkLayer, separate_ink
from sprtprint.scan.shapes import InkShape, Surroundings, ink_shape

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
    claimed = np.array(list(candidates), np.int64)
    marked = np.zeros(len(bubbles), bool)
    for at, candidate in candidates.items():
        crossed_out = layer.cover[at] > 0.75 and around.is_struck(at)
        marked[at] = not crossed_out and not _is_unlike(candidate, list(candidates.values()))
    doubtful = np.zeros(len(bubbles), bool)
    odd = _darker_than_their_like(layer, bubbles, ~marked)
    for row in bubbles.by_row():
        answered = bool(marked[row].any())
        for at in row[~marked[row]]:
            doubtful[at] = (
                at in candidates
                or _has_trace(layer, at, shapes[at] or InkShape(), answered)
                or around.loop(at, claimed)[0] > (0.55 if answered else 0.42)
                or not (answered or seen[at])
            )
        if not answered and not doubtful[row].any():
            heaviness = around.heaviness[row]
            doubtful[row] = _has_ink_beside(around, bubbles, row, claimed)
            doubtful[row] |= heaviness > 1.22 * np.quantile(heaviness, 0.4, method="lower")
            doubtful[row] |= odd[row]
    if _may_have_lost_marks(layer, bubbles, candidates, marked, doubtful):
        doubtful |= ~np.isin(bubbles.rows, bubbles.rows[marked | doubtful])
    return marked, doubtful


def _candidate(
    layer: InkLayer, around: Surroundings, at: int, shape: InkShape | None
) -> tuple[MarkKind, float] | None:
    """The mark that this would be, if it is dark enough and was not taken back."""
    if shape is None:
        return MarkKind.FILL, float(layer.veil[at])
    if shape.length > 0.9 and shape.off_centre < 0.55 and shape.area > 0.025:
        # A plain stroke that goes on may be the tail of another mark, or rule out the row.
        passing = shape.reach > (2.3 if shape.breadth < 0.55 else 9)
        if not passing:
            return MarkKind.STROKE, shape.tone
    share, tone = around.loop(at)
    if share > 0.68:
        return MarkKind.STROKE, tone
    if layer.shade[at] > max(0.1, 8 * layer.noise) and shape.off_centre < 0.45:
        return MarkKind.SPECKLED, shape.tone
    return None


def _may_have_lost_marks(
    layer: InkLayer,
    bubbles: BubbleTable,
    candidates: dict[int, _Candidate],
    marked: Bools,
    doubtful: Bools,
) -> bool:
    """Where the paper is grainy, or many marks barely show, a row may only seem to be blank."""
    plain = [at for at, mark in candidates.items() if mark.kind is not MarkKind.SPECKLED]
    touched = set(bubbles.rows[marked | doubtful])
    faint = len(touched - set(bubbles.rows[plain]))
    return layer.level > 0.3 or layer.noise > 0.02 or faint > max(2, len(touched) / 3)


def _is_unlike(mark: _Candidate, every: list[_Candidate]) -> bool:
    """Whether this student's other marks suggest that this one was taken back."""
    alike = [other for other in every if other.kind is mark.kind]
    usual = np.median([other.tone for other in (alike if 3 * len(alike) > len(every) else every)])
    if mark.tone < max(_PALEST_MARK, _PALEST_SHARE * float(usual)):
        return True
    if mark.kind is MarkKind.FILL:
        # Someone who ticks may black a tick out.
        return 6 * len(alike) < len(every) and np.median([other.cover for other in every]) < 0.35
    solid = np.median([other.shade for other in every])
    return bool(mark.kind is MarkKind.SPECKLED and mark.shade < 0.25 * solid)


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


def _darker_than_their_like(layer: InkLayer, bubbles: BubbleTable, plain: Bools) -> Bools:
    """In a black-and-white scan, a heavier letter may be all that is left of pale pencil."""
    letters, excess = np.array(bubbles.letters), layer.shade.copy()
    for letter in set(bubbles.letters):
        if (like := plain & (letters == letter)).sum() >= 3:
            excess[letters == letter] -= np.median(layer.shade[like])
    spread = 1.5 * np.median(np.abs(excess[plain])) if plain.any() else 0
    return np.asarray(excess > max(0.014, 4 * float(spread)))


def _has_ink_beside(
    around: Surroundings, bubbles: BubbleTable, row: Ints, claimed: Ints
) -> list[bool]:
    """A number is printed before a row, and words may be after it or by any plain bubble."""
    ends = np.stack([row == row[0], row == row[-1]], 1) | (not bubbles.letters[row[0]])
    return [around.beside(at, claimed, sides) > 0.06 for at, sides in zip(row, ends, strict=True)]
