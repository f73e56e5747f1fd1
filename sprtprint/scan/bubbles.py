"""All the bubbles of a form, as arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sprtprint.arrays import Floats, Ints
from sprtprint.pack.forms import Form


@dataclass(frozen=True)
class BubbleTable:
    """In points. `rows` gives each one's place among the form's rows; a letter may be empty."""

    centres: Floats
    radii: Floats
    rows: Ints
    letters: list[str]

    def __len__(self) -> int:
        return len(self.letters)

    @cached_property
    def by_row(self) -> list[Ints]:
        return [np.flatnonzero(self.rows == row) for row in np.unique(self.rows)]


def bubbles_of(form: Form) -> BubbleTable:
    each = [(at, row, n) for at, row in enumerate(form.rows) for n in range(len(row.xs))]
    return BubbleTable(
        np.array([(row.xs[n], row.ys[n]) for _, row, n in each], float).reshape(-1, 2),
        np.array([row.radius for _, row, _ in each], float),
        np.array([at for at, _, _ in each], np.int64),
        [row.choices[n] if row.lettered else "" for _, row, n in each],
    )
