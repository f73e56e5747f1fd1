"""Ink that may not be a mark, and that a teacher should see."""

import numpy as np

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.scan.bubbles import BubbleTable
from sprtprint.scan.printing import InkLayer
from sprtprint.scan.shapes import InkShape, Surroundings


def traces(
    around: Surroundings,
    bubbles: BubbleTable,
    shapes: list[InkShape | None],
    marked: Bools,
    claimed: Ints,
) -> Bools:
    """Of the bubbles that are not `marked`. Ink round those `claimed` is already explained."""
    layer, found = around.layer, np.zeros(len(bubbles), bool)
    owners = set(claimed)
    heavier = np.clip(1 + 7 * np.median(np.abs(around.heaviness - 1)), 1.12, 1.22)
    for row in bubbles.by_row:
        answered, firm = bool(marked[row].any()), not owners.isdisjoint(row[marked[row]])
        for at in row[~marked[row]]:
            found[at] = (
                _has_trace(layer, at, shapes[at] or InkShape(), answered)
                or around.loop(at, claimed)[0] > (0.55 if firm else 0.42)
                or (answered and not firm and around.loop(at)[0] > 0.55)
            )
        if not answered and not found[row].any():
            heaviness = around.heaviness[row]
            heavy = heaviness > heavier * max(np.sort(heaviness)[(len(row) - 1) * 2 // 5], 0.95)
            found[row] = heavy | _has_ink_beside(around, bubbles, row, claimed)
    touched = bubbles.rows[marked | found]
    reached = bubbles.rows <= touched.max(initial=0) + 2
    odd = _darker_than_their_like(layer, bubbles, ~marked, reached)
    return found | (odd & ~np.isin(bubbles.rows, touched))


def stray_marks(layer: InkLayer, bubbles: BubbleTable, marked: Bools, doubtful: Bools) -> Bools:
    """Those that may be a stamp or dirt. Students work in order, so a true mark has neighbours."""
    rows, counts, shade = bubbles.rows, np.bincount(bubbles.rows, marked), layer.shade
    asked = np.union1d(rows[doubtful], np.flatnonzero(counts > 1))
    answered = np.setdiff1d(rows[marked], asked)

    def has_neighbour(among: Ints, *steps: int) -> Bools:
        return np.isin(
            rows, [row + way * step for row in among for step in steps for way in (1, -1)]
        )

    every = len(bubbles.by_row)
    if layer.thin and len(asked) > max(2, every / 2):
        return marked
    if len(asked) > (max(2, every / 4) if layer.thin else max(6, every / 3)):
        return marked & ((shade < 0.12) | ~has_neighbour(answered, 1))
    # A class list is not filled in from the top.
    in_order = len(answered) > 3 and any(bubbles.letters)
    lone = in_order & ~has_neighbour(np.union1d(answered, asked), 1, 2, 3)
    slight = shade < min(0.08, np.median(shade[marked]) / 2) if marked.any() else marked
    return marked & (lone | (layer.thin & slight) | _slight_after_bold(rows, shade, marked))


def _slight_after_bold(rows: Ints, shade: Floats, marked: Bools) -> Bools:
    """Whatever barely shows, past the point where a student whose marks are bold has stopped."""
    if not (bold := marked & (shade > 0.15)).any():
        return bold
    after = rows > rows[bold].max()
    is_habit = bold.sum() >= 0.7 * (marked & ~after).sum()
    return np.asarray(after & is_habit & (shade < 0.11))


def _has_trace(layer: InkLayer, at: int, shape: InkShape, answered: bool) -> bool:
    """Beside a plain mark it takes more to raise a doubt, as a speck there changes nothing."""
    spilt = shape.nearest > 0.5 and shape.reach > 1.4 and shape.area < 0.15
    if answered and spilt:
        return False
    is_long = max(shape.wide, shape.tall) > 0.8 and shape.reach > 1
    if not answered and shape.area > 0.003 and (is_long or layer.shade[at] > 0.02):
        return True
    least_shade, least_area = (0.05, 0.025) if answered else (0.03, 0.01)
    return bool(
        layer.shade[at] > max(least_shade, 4 * layer.noise)
        or layer.veil[at] > least_shade
        or shape.area > least_area
    )


def _darker_than_their_like(
    layer: InkLayer, bubbles: BubbleTable, plain: Bools, reached: Bools
) -> Bools:
    """In a black-and-white scan, a heavier letter may be all that is left of pale pencil.

    A letter also gains by where it falls among the pixels. So it must gain more in a row that was
    not `reached`, or where it has no like.
    """
    letters, excess = np.array(bubbles.letters), layer.shade.copy()
    compared = np.zeros(len(letters), bool)
    for letter in set(bubbles.letters):
        if (like := plain & (letters == letter)).sum() >= 3:
            excess[letters == letter] -= np.median(layer.shade[like])
            compared[letters == letter] = True
    spread = 1.5 * np.median(np.abs(excess[plain])) if plain.any() else 0
    least = np.maximum(np.where(reached & compared, 0.017, 0.028), 4.5 * spread)
    return np.asarray((excess > least) & (layer.shade > 0.008))


def _has_ink_beside(
    around: Surroundings, bubbles: BubbleTable, row: Ints, claimed: Ints
) -> list[bool]:
    """A number is printed before a row, and words may be after it or by any plain bubble."""
    ends = np.stack([row == row[0], row == row[-1]], 1) | (not bubbles.letters[row[0]])
    return [around.beside(at, claimed, sides) > 0.03 for at, sides in zip(row, ends, strict=True)]
