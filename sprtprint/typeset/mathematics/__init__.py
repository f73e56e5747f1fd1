"""Formulas as vector outlines.

LaTeX and MathML both become one checked tree. Every refusal is made while that tree is built, so
`validate` needs no layout, and for everyday symbols not even the font.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from sprtprint.content import Formula
from sprtprint.errors import ContentError
from sprtprint.messages.formulas import FormulaFault
from sprtprint.messages.latex import LatexPlace

# Its font is read through one file position, whichever thread asks.
_ZIAMATH = threading.RLock()

MAX_LENGTH = {"latex": 2_000, "mathml": 50_000}


@dataclass(frozen=True)
class FormulaOutline:
    """A formula in ems, with the origin at the left end of its baseline and y upward.

    `fill` and `stroke` are PDF path operators in thousandths of an em, with no painting operator.
    Fill the first with the non-zero rule, and stroke the second with a line 50 units wide.
    """

    width: float
    ascent: float
    descent: float
    fill: str
    stroke: str


@dataclass(frozen=True)
class Part:
    """A stretch of a formula, `x` ems along. A line ends best after one of low `reluctance`."""

    outline: FormulaOutline
    x: float
    reluctance: int


@lru_cache(maxsize=4096)
def typeset(formula: Formula) -> FormulaOutline:
    """Lay a formula out, or raise `ContentError`."""
    with _only_content_errors():
        from sprtprint.typeset.mathematics.symbols import load_font

        tree = _tree(formula)
        load_font()
        from sprtprint.typeset.mathematics.outline import trace

        return trace(tree)


@lru_cache(maxsize=1024)
def parts_of(formula: Formula) -> tuple[tuple[Part, ...], ...]:
    """Each line of a formula, in the parts between which it may wrap."""
    typeset(formula)  # Loads the font.
    with _only_content_errors():
        from sprtprint.typeset.mathematics.outline import trace_parts

        return trace_parts(_tree(formula))


@lru_cache(maxsize=65536)
def validate(formula: Formula) -> None:
    """Raise the `ContentError` that `typeset` would raise, if any."""
    with _only_content_errors():
        _tree(formula)


def _tree(formula: Formula) -> Element:
    # Late, because most pages have no formula.
    from sprtprint.typeset.mathematics.latex import parse_latex
    from sprtprint.typeset.mathematics.mathml import checked_tree, parse_mathml

    if len(formula.source) > (limit := MAX_LENGTH[formula.notation]):
        raise FormulaFault.SOURCE_TOO_LONG.error(length=len(formula.source), most=limit)
    if formula.notation == "mathml":
        return checked_tree(parse_mathml(formula.source), formula.display)
    try:
        return checked_tree(parse_latex(formula.source), formula.display)
    except ContentError as error:
        source = " ".join(formula.source.split())
        shown = source if len(source) <= 60 else f"{source[:59]}…"
        raise ContentError(
            LatexPlace.IN_FORMULA(source=shown, cause=error.cause), error.fix
        ) from None


@contextmanager
def _only_content_errors() -> Iterator[None]:
    try:
        with _ZIAMATH:
            yield
    except ContentError:
        raise
    except Exception as error:
        raise FormulaFault.NOT_LAID_OUT.error() from error
