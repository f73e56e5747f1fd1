"""Points charts: the most telling questions first, each worth 1 to 5 points."""

import numpy as np

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.irt.model import Items
from sprtprint.mastery.induction import Questions

MOST_POINTS = 5

# Estimates from fewer students flatter a chart so much that they serve only as labels.
TRUSTED_SAMPLE = 150
# From that sample up, a chart built for this share of its stated rates keeps them on average.
ESTIMATE_AIM = 0.7


def most_telling(
    items: Items, abilities: Floats, last: Bools | None = None
) -> tuple[Ints, Questions]:
    """The order of `items` for telling two abilities apart, the lower first, and their points.

    Items marked in `last` come after all the others.
    """
    chances = items.probability(abilities)
    low, high = np.clip(chances, 1e-6, 1 - 1e-6)
    # The log odds ratio is what a right answer adds to the log likelihood ratio.
    weight = np.log(high / low * (1 - low) / (1 - high))
    divergence = (high - low) * weight
    order = np.lexsort([-divergence] if last is None else [-divergence, last])
    # The scale comes from the questions that most students meet, not from rarely missed ones.
    top = max(weight[order[:10]].max(), 1e-9)
    points = np.clip(np.rint(MOST_POINTS * weight / top), 1, MOST_POINTS).astype(int)[order]
    points //= np.gcd.reduce(points)
    return order, Questions(tuple(points.tolist()), chances[:, order])
