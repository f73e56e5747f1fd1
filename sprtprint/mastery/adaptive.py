"""Kingsbury and Weiss's adaptive mastery testing, which needs a computer for each student."""

from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import Bools, Floats, Ints
from sprtprint.irt.ability import owen_update
from sprtprint.irt.model import Items

_INTERVAL_95 = 1.96


@dataclass(frozen=True)
class AdaptiveResults:
    mastered: Bools
    length: Ints
    ability: Floats


def adaptive_mastery(
    items: Items, right: Bools, mastery_level: float, longest: int | None = None
) -> AdaptiveResults:
    """Test students whose answers to every item are `right`, as (students, items).

    Each gets the unused item with the most information at their estimate, until the 95% interval
    leaves out `mastery_level`, an ability: `items.ability_for(0.6)` converts a pass mark. If the
    pool runs out, or the test reaches `longest`, the estimate decides.
    """
    students = len(right)
    mean, variance = np.zeros(students), np.ones(students)
    length = np.zeros(students, dtype=np.int64)
    used = np.zeros(right.shape, dtype=bool)
    going = np.arange(students)
    for _ in range(min(longest or len(items), len(items))):
        # Students with the same answers so far share an estimate, so rank each estimate once.
        estimates, shared = np.unique(mean[going], return_inverse=True)
        information = items.information(estimates)[shared]
        information[used[going]] = -1
        chosen = information.argmax(axis=1)
        used[going, chosen] = True
        length[going] += 1
        mean[going], variance[going] = owen_update(
            mean[going], variance[going], items.take(chosen), right[going, chosen]
        )
        distance = np.abs(mean[going] - mastery_level)
        going = going[distance <= _INTERVAL_95 * np.sqrt(variance[going])]
        if not len(going):
            break
    return AdaptiveResults(mean >= mastery_level, length, mean)
