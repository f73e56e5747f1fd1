"""Expressions as data: parsed once, checked against a short list, and never run as Python."""

import ast
import math
import operator
import re
import threading
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any

from simpleeval import SimpleEval

from sprtprint.errors import ContentError
from sprtprint.messages.patterns import PatternFault
from sprtprint.patterns import arithmetic
from sprtprint.patterns.arithmetic import FUNCTIONS, MOST_DIGITS, Number, TooLargeError, kept

Drawn = Number | str | bool

# Python 3.11 fails if two threads make syntax trees at once.
_PARSING = threading.Lock()
LONGEST = 300
NAME = r"[^\W\d]\w*"

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: lambda a, b: kept(a + b),
    ast.Sub: lambda a, b: kept(a - b),
    ast.Mult: arithmetic.times,
    ast.Div: arithmetic.over,
    ast.Mod: arithmetic.remainder,
    ast.Pow: arithmetic.power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_NODES = {
    *_OPERATORS,
    ast.BinOp,
    ast.UnaryOp,
    ast.BoolOp,
    ast.And,
    ast.Or,
    ast.Compare,
    ast.IfExp,
    ast.Call,
    ast.Name,
    ast.Load,
    ast.Constant,
}
_SPELLINGS = {
    "^": "**",
    "×": "*",
    "·": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "≠": "!=",
    "<>": "!=",
    "≤": "<=",
    "≥": ">=",
    "=": "==",
    "mod": "%",
    "π": "pi",
    "²": "**2",
    "³": "**3",
}
_TOKEN = re.compile(
    r"""\s*(?:["“”](?P<word>[^"“”]*)["“”]|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?)"""
    r"|(?P<name>[^\W\d²³][^\W²³]*)|(?P<sign>\*\*|[=!<>]=|<>|[-+*/%^×·÷−–≠≤≥=<>(),²³]))"
)
_OWN_WORDS = ("and", "or", "not", "if", "else")


class FailedDraw(Exception):  # noqa: N818 - most are no error: the values are drawn again.
    """These values give no sound question. `error` says why, should no values give one."""

    def __init__(self, fault: PatternFault, text: str) -> None:
        self.fault, self.text = fault, text

    @property
    def error(self) -> ContentError:
        return self.fault.error(text=self.text)


class Calculator:
    """Holds the present `values` of one pattern's variables."""

    def __init__(self) -> None:
        self.values: dict[str, Drawn] = {"pi": math.pi}
        self._evaluator = SimpleEval(_OPERATORS, FUNCTIONS, self.values)

    def __call__(self, expression: "Expression") -> Any:
        try:
            return self._evaluator.eval(expression.text, expression.tree)
        except TooLargeError:
            raise PatternFault.TOO_LARGE.error(text=expression.text, digits=MOST_DIGITS) from None
        except (ArithmeticError, ValueError):
            raise FailedDraw(PatternFault.NEVER_DEFINED, expression.text) from None
        except TypeError:
            raise PatternFault.WRONG_VALUES.error(text=expression.text) from None


class Expression:
    """`known` says of each variable so far whether it is in decimals. With any, so is this."""

    def __init__(self, text: str, known: Mapping[str, bool]) -> None:
        self.text = text = " ".join(text.split())
        if len(text) > LONGEST:
            raise PatternFault.TOO_LONG.error(most=LONGEST)
        source, stand_ins = _as_python(text)
        try:
            with _PARSING:
                self.tree = ast.parse(source, mode="eval").body
        except (SyntaxError, MemoryError, RecursionError):
            raise PatternFault.NOT_AN_EXPRESSION.error(text=text) from None
        names = self._checked(stand_ins, {*known, "pi"})
        self.tree = _Constants(stand_ins).visit(self.tree)
        self.is_decimal: bool = (
            any(known.get(name) for name in names)
            or not {"round", "sigfig"}.isdisjoint(names)
            or any("." in (found["number"] or "") for found in _TOKEN.finditer(text))
        )

    def _checked(
        self, stand_ins: Mapping[str, Drawn | ast.Name], known: Collection[str]
    ) -> list[str]:
        nodes = list(ast.walk(self.tree))
        calls = [node.func for node in nodes if isinstance(node, ast.Call)]
        if any(type(node) not in _NODES for node in nodes):
            raise PatternFault.NOT_AN_EXPRESSION.error(text=self.text)
        names = []
        for node in (*calls, *(node for node in nodes if isinstance(node, ast.Name))):
            meant = stand_ins[node.id] if isinstance(node, ast.Name) else None
            name = meant.id if isinstance(meant, ast.Name) else ""
            if node in calls and name not in FUNCTIONS:
                if not name or name in known:
                    raise PatternFault.NO_TIMES_SIGN.error(text=self.text)
                raise PatternFault.UNKNOWN_FUNCTION.error(
                    text=self.text, name=name, known=", ".join(FUNCTIONS)
                )
            if name and node not in calls and name not in known:
                raise PatternFault.UNKNOWN_NAME.error(text=self.text, name=name)
            names.append(name)
        return names


def _as_python(text: str) -> tuple[str, dict[str, Drawn | ast.Name]]:
    """The text with a stand-in for each number, word and name, so that Python reads none."""
    parts, stand_ins, at, after_value = [], dict[str, Drawn | ast.Name](), 0, False
    while at < len(text):
        if not (found := _TOKEN.match(text, at)):
            raise PatternFault.NOT_AN_EXPRESSION.error(text=text)
        at, token = found.end(), found[found.lastgroup or 0]
        is_sign = found["sign"] or found["name"] in (*_OWN_WORDS, "mod")
        if after_value and not is_sign:
            raise PatternFault.NO_TIMES_SIGN.error(text=text)
        after_value = not is_sign or token == ")"
        if is_sign:
            parts.append(_SPELLINGS.get(token, token))
            continue
        parts.append(f"v{len(stand_ins)}")
        if found["number"]:
            stand_ins[parts[-1]] = _literal(token, text)
        else:
            stand_ins[parts[-1]] = (
                ast.Name(_SPELLINGS.get(token, token)) if found["name"] else token
            )
    return " ".join(parts), stand_ins


def _literal(token: str, text: str) -> Number:
    try:
        return kept(Fraction(token))
    except TooLargeError:
        raise PatternFault.TOO_LARGE.error(text=text[:40], digits=MOST_DIGITS) from None


class _Constants(ast.NodeTransformer):
    def __init__(self, stand_ins: Mapping[str, Any]) -> None:
        self.stand_ins = stand_ins

    def visit_Name(self, node: ast.Name) -> ast.expr:
        meant = self.stand_ins[node.id]
        return meant if isinstance(meant, ast.Name) else ast.Constant(meant)
