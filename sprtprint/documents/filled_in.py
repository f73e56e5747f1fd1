"""A class set with pen marks drawn on it, to try scanning with no printer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from sprtprint.pack.forms import FormRow
from sprtprint.pack.model import Pack
from sprtprint.typeset.graphics import Graphic, Polyline
from sprtprint.typeset.lines import label
from sprtprint.typeset.pages import Page, Printout
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.fonts import Fonts

_TURNS = np.linspace(0, 1, 60)
# Each student's habit, as strokes within a bubble of radius 1.
_HABITS = (
    [np.exp(8j * np.pi * _TURNS) * (0.1 + 0.75 * _TURNS)],
    [np.array([-0.9 - 0.9j, 0.9 + 0.9j]), np.array([0.9 - 0.9j, -0.9 + 0.9j])],
    [np.array([-0.7, -0.2 + 0.7j, 1 - 1j])],
)
_INK = 0.2


def filled_in(
    pack: Pack, blank: Printout, answers: Sequence[Mapping[str, str]], rng: np.random.Generator
) -> Printout:
    """`answers` has each copy's letters or writing by row. A copy with none is left out."""
    runs = []
    for at, (copy, run, own) in enumerate(zip(pack.copies, blank.runs, answers, strict=True)):
        pages = list(run.pages)
        for form in pack.forms_of(copy).forms:
            page, habit = pages[form.page - 1], _HABITS[at % len(_HABITS)]
            ink = [
                g for r in form.rows for g in _ink(r, own.get(r.label, ""), habit, blank.fonts, rng)
            ]
            pages[form.page - 1] = Page(page.size, [*page.graphics, *ink], coded=True)
        runs += [replace(run, pages=pages)] if own else []
    return replace(blank, runs=runs)


def _ink(
    row: FormRow, text: str, habit: Sequence[np.ndarray], fonts: Fonts, rng: np.random.Generator
) -> Iterator[Graphic]:
    if text and row.lines:
        left, _, right, bottom = row.lines[0]
        yield label(text, Pen(fonts, 14, 0, grey=_INK), left + 8, bottom - 3, right - left - 8)
    for choice, x, y in zip(row.choices, row.xs, row.ys, strict=True):
        for stroke in habit if choice in text else ():
            points = complex(x, y) + row.radius * (stroke + complex(*rng.normal(0, 0.05, 2)))
            yield Polyline(
                [(z.real, z.imag) for z in points], 2.2 if len(stroke) > 3 else 1.4, _INK
            )
