"""MathML, checked and reduced to the few elements that the layout knows.

The result holds `token`, `prose`, `row`, `stack`, `grid`, `frame`, `prescripts`, `blank` and
`hidden`, which are ours, and `mfrac`, `msqrt`, `mroot`, `msub`, `msup` and `msubsup`, which
ziamath lays out. Letters are already in their italic or bold forms, and each element states its
own size.
"""

import re
import unicodedata
from collections.abc import Callable
from html.entities import html5
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from sprtprint.messages.formulas import FormulaFault, MathMLFault
from sprtprint.typeset.mathematics.lettering import lettering, needs_lettering
from sprtprint.typeset.mathematics.symbols import (
    FENCES,
    FUNCTIONS,
    LARGE_OPERATORS,
    ems,
    is_variable,
    require_printable,
    role,
    styled,
)

MAX_DEPTH = 70
MAX_PRINTED = 2_000
EM = 1000
# Sizes as fractions of the text size. TeX goes down to 0.7 in an inline fraction and to 0.5 in a
# script's script, which a copier blurs.
INLINE_FRACTION, INNER_FRACTION, SCRIPT, SMALLEST = 0.95, 0.85, 0.72, 0.6

_INVISIBLE = dict.fromkeys(map(ord, "\u2061\u2062\u2063\u2064\u200b\u2060\ufeff\ufe00"))
_IN_TEXT = _INVISIBLE | dict.fromkeys(map(ord, "\xa0\u202f\u205f"), " ")
_IN_MATHEMATICS = _IN_TEXT | str.maketrans("-–*'’~〈〉\u2329\u232a", "−−∗′′∼⟨⟩⟨⟩")
_BARS = frozenset("¯‾―_−–—\u0304\u0305\u0332")
_ACCENTS = {
    mark: forms[0]
    for forms in (
        *("\u0300`", "\u0301´", "\u0302^ˆ", "\u0303∼˜", "\u0306˘", "\u0307˙.", "\u0308¨"),
        *(
            "\u030a˚",
            "\u030cˇ",
            "\u20d6←",
            "\u20d7→",
            "\u20e1↔",
            "⏞︷",
            "⏟︸",
            "⏜⌢⌒",
            "⏝",
            "⎴",
            "⎵",
        ),
    )
    for mark in forms
}
_NOTATIONS = {
    **{side: side for side in ("left", "right", "top", "bottom", "circle", "longdiv")},
    **{f"{way}strike": way for way in ("updiagonal", "downdiagonal", "horizontal", "vertical")},
    **dict.fromkeys(["box", "roundedbox"], "left right top bottom"),
    "actuarial": "top right",
    "madruwb": "bottom right",
}


class _Style(NamedTuple):
    display: bool
    size: float = 1
    variant: str = ""
    in_fraction: bool = False
    depth: int = 0

    def smaller(self, factor: float) -> "_Style":
        return self._replace(display=False, size=max(self.size * factor, SMALLEST))

    def make(self, tag: str, /, *children: Element, **attributes: str) -> Element:
        size, display = str(self.size * EM), str(self.display).lower()
        return node(tag, *children, mathsize=size, displaystyle=display, **attributes)


def node(tag: str, /, *children: Element, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def token(tag: str, text: str, /, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def require_depth(depth: int, limit: int) -> None:
    if depth > limit:
        raise FormulaFault.TOO_DEEP.error(most=limit)


def require_black(colour: str) -> None:
    if colour.strip().lower() not in ("black", "#000", "#000000"):
        raise FormulaFault.COLOURED.error(colour=colour)


def parse_mathml(source: str) -> Element:
    """Read a `<math>` element, with the named entities of HTML."""

    def numbered(entity: re.Match[str]) -> str:
        return (
            "".join(f"&#{ord(character)};" for character in html5.get(entity[1], "")) or entity[0]
        )

    try:
        root: Element = fromstring(re.sub(r"&(\w+;)", numbered, source), forbid_dtd=True)
    except (ParseError, DefusedXmlException, UnicodeError) as error:
        raise MathMLFault.UNREADABLE.error(detail=str(error)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if _is_container(element):
            for text in (element.text, *(child.tail for child in element)):
                if text and text.strip():
                    raise MathMLFault.LOOSE_TEXT.error(text=text.strip()[:30], tag=element.tag)
    return root


def _is_container(element: Element) -> bool:
    return element.tag in ("mtr", "mtd") or _READERS.get(element.tag, _token) is not _token


def checked_tree(root: Element, display: bool) -> Element:
    """The tree to lay out, or a `ContentError` for anything that would not print as written."""
    style = _Style(display or root.get("display") == "block")
    tree = _in_row(root, style)
    if sum(map(len, tree.itertext())) > MAX_PRINTED:
        raise FormulaFault.PRINTS_TOO_MUCH.error(most=MAX_PRINTED)
    return tree


def _read(element: Element, style: _Style) -> Element:
    if element.tag not in _READERS:
        raise MathMLFault.UNKNOWN_ELEMENT.error(tag=element.tag)
    require_depth(style.depth + 1, MAX_DEPTH)
    get = element.get
    if colour := get("mathcolor") or get("color"):
        require_black(colour)
    if get("mathbackground", "none").lower() not in ("none", "transparent", "white", "#ffffff"):
        raise FormulaFault.HIGHLIGHTED.error()
    if get("dir") == "rtl":
        raise FormulaFault.RIGHT_TO_LEFT.error()
    display = get("displaystyle", str(style.display).lower()) == "true"
    variant = get("mathvariant") or ("bold" if get("fontweight") == "bold" else style.variant)
    style = _Style(display, style.size, variant, style.in_fraction, style.depth + 1)
    result = _READERS[element.tag](element, style)
    if given := get("role"):
        result.set("role", given)
    return result


def _in_row(element: Element, style: _Style) -> Element:
    result = _read(element, style)
    return result if result.tag == "row" else style.make("row", result)


def _parts(element: Element, count: int) -> list[Element]:
    if len(element) != count:
        raise MathMLFault.WRONG_PARTS.error(tag=element.tag, count=len(element), needed=count)
    return list(element)


def _lone_text(element: Element) -> str:
    """The characters of an element that holds a single token, however it is wrapped."""
    while element.tag in ("mrow", "mstyle") and len(element) == 1:
        element = element[0]
    if element.tag not in ("mi", "mo", "mtext") or len(element):
        return ""
    return (element.text or "").strip().translate(_IN_MATHEMATICS)


def _token(element: Element, style: _Style) -> Element:
    if len(element):
        raise MathMLFault.ELEMENT_IN_TOKEN.error(inner=element[0].tag, tag=element.tag)
    text = re.sub(r"[ \t\r\n]+", " ", element.text or "")
    if element.tag in ("mtext", "ms"):
        text = (f'"{text}"' if element.tag == "ms" else text).translate(_IN_TEXT)
    elif len(text := text.strip(" ")) == 2 and _is_accent(text[1]):
        return _stack(node("mover", token(element.tag, text[0]), token("mo", text[1])), style)
    else:
        text = text.translate(_IN_MATHEMATICS)
    text = unicodedata.normalize("NFC", text)
    if not text:
        return style.make("blank") if element.text else style.make("row")
    if needs_lettering(text, is_prose=element.tag == "mtext"):
        return _prose(text, style)
    variant = style.variant or ("italic" if element.tag == "mi" and is_variable(text) else "normal")
    result = style.make("token")
    result.text = "".join(styled(character, variant) for character in text)
    require_printable(result.text)
    if element.tag == "mo" or (element.tag == "mi" and (text in FUNCTIONS or not text.isalpha())):
        result.set("role", role(text))
    if text in LARGE_OPERATORS and style.display:
        result.set("height", "1.6")
    elif (
        text in FENCES and "minsize" in element.attrib and element.attrib["minsize"][-1:].isalpha()
    ):
        result.set("height", str(ems(element.attrib["minsize"])))
    elif element.tag == "mo" and text in FENCES and element.get("stretchy") != "false":
        result.set("tall", "true")
    return result


def _prose(text: str, style: _Style) -> Element:
    bold = "bold" in style.variant
    lettering(text, bold)  # Refuses what no font has.
    result = style.make("prose", bold="yes" * bold)
    result.text = text
    return result


def _is_accent(character: str) -> bool:
    return bool(unicodedata.combining(character)) and (character in _ACCENTS or character in _BARS)


def _is_line_break(element: Element) -> bool:
    return element.tag == "mspace" and element.get("linebreak") == "newline"


def _row(element: Element, style: _Style) -> Element:
    lines = [list(line) for is_break, line in groupby(element, _is_line_break) if not is_break]
    if len(lines) > 1:
        rows = (node("mtr", node("mtd", *line)) for line in lines)
        return _table(node("mtable", *rows, columnalign="left"), style)
    children = [_read(child, style) for line in lines for child in line]
    if len(children) == 1 and children[0].tag in ("token", "row"):
        return children[0]
    row = style.make("row", *children)
    if len(children) == 1 and (inner := children[0].get("role")):
        row.set("role", inner)
    return row


def _semantics(element: Element, style: _Style) -> Element:
    shown = [child for child in element if not child.tag.startswith("annotation")]
    if not shown:
        raise MathMLFault.ONLY_DESCRIPTION.error()
    return _row(node("mrow", *shown), style)


def _fenced(element: Element, style: _Style) -> Element:
    separators = "".join(element.get("separators", ",").split())
    row = node("mrow", token("mo", element.get("open", "(")))
    for index, child in enumerate(element):
        if index and separators:
            row.append(token("mo", separators[min(index, len(separators)) - 1]))
        # A row is opened out so that a bar in the middle of it grows with the brackets.
        has_bar = any(inner.get("role") == "relation" for inner in child)
        row.extend(child if child.tag == "mrow" and has_bar and not child.attrib else [child])
    row.append(token("mo", element.get("close", ")")))
    result = _row(row, style)
    if len(result) > 1 and result.tag == "row":
        result[0].set("role", "open")
        result[-1].set("role", "close")
    return result


def _fraction(element: Element, style: _Style) -> Element:
    factor = 1 if style.display else INNER_FRACTION if style.in_fraction else INLINE_FRACTION
    inner = style.smaller(factor)._replace(in_fraction=True)
    # The main bar of a fraction of fractions must be plainly the longest.
    margin = "0.08" if element.find(".//mfrac") is None else "0.2"
    parts = (inner.make("row", _read(part, inner), margin=margin) for part in _parts(element, 2))
    # The fraction's own size sets only how far apart its parts sit.
    spacing = style if style.display else inner._replace(size=inner.size * 0.86)
    no_bar = re.fullmatch(r"[0.]+[a-z%]*", element.get("linethickness", ""))
    bar = "0" if no_bar else str(58 * max(style.size, 0.8))
    return style.make("row", spacing.make("mfrac", *parts, linethickness=bar))


def _root(element: Element, style: _Style) -> Element:
    if element.tag == "msqrt":
        return style.make("msqrt", style.make("row", _row(element, style), margin="0.04"))
    base, index = _parts(element, 2)
    radicand = style.make("row", _read(base, style), margin="0.04")
    return style.make("mroot", radicand, _in_row(index, style.smaller(SMALLEST)))


def _scripts(element: Element, style: _Style) -> Element:
    base, *scripts = _parts(element, 3 if element.tag == "msubsup" else 2)
    if element.tag != "msub" and re.fullmatch("[′″‴]+|[°∘]", mark := _lone_text(scripts[-1])):
        # The font draws these raised already.
        rest = node("msub", base, scripts[0]) if len(scripts) == 2 else base
        first = _read(rest, style)
        raised = _read(token("mo", mark.replace("∘", "°")), style)
        return style.make("row", first, raised, role=_outer_role(first))
    first = _read(base, style)
    parts = (_in_row(script, style.smaller(SCRIPT)) for script in scripts)
    if len(scripts) == 2 and first.tag == "row" and not len(first):
        return style.make("prescripts", *parts)
    nucleus = first if first.tag == "token" else style.make("row", first)
    return style.make(element.tag, nucleus, *parts, role=_outer_role(first))


def _outer_role(base: Element) -> str:
    return base.get("role", "ordinary")


def _multiscripts(element: Element, style: _Style) -> Element:
    tags = [child.tag for child in element]
    split = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
    after, before = element[1:split], element[split + 1 :]
    if not split or len(after) % 2 or len(before) % 2:
        raise MathMLFault.SCRIPT_MISSING.error()

    def pairs(scripts: list[Element]) -> list[Element]:
        both = zip(scripts[::2], scripts[1::2], strict=True)
        return [node("msubsup", node("mrow"), below, above) for below, above in both]

    return _row(node("mrow", *pairs(before), element[0], *pairs(after)), style)


def _stack(element: Element, style: _Style) -> Element:
    sides = {"munder": ["under"], "mover": ["over"], "munderover": ["under", "over"]}[element.tag]
    base, *scripts = _parts(element, len(sides) + 1)
    if base.get("movablelimits") == "true" and not style.display:
        tag = element.tag.replace("under", "sub").replace("over", "sup")
        return _scripts(node(tag, *element), style)
    first = _read(base, style)
    if len(scripts) == 1 and _lone_text(scripts[0]) in _BARS:
        line = "top" if sides == ["over"] else "bottom"
        return style.make("frame", style.make("row", first), lines=line)
    if re.fullmatch("[←→↔⇌⇄⇒⟵⟶]", first.text or ""):
        first.text = (first.text or "").translate(str.maketrans("⟵⟶", "←→"))
        first.set("wide", "true")
    stack = style.make("stack", first, role=_outer_role(first))
    for side, script in zip(sides, scripts, strict=True):
        if accent := _ACCENTS.get(_lone_text(script)):
            part = style.make("token", wide="true")
            part.text = accent
        else:
            part = style.make("row", _read(script, style.smaller(SCRIPT)))
        part.set("side", side)
        stack.append(part)
    return stack


def _enclosure(element: Element, style: _Style) -> Element:
    notations = element.get("notation", "longdiv").split()
    if unknown := [notation for notation in notations if notation not in _NOTATIONS]:
        raise MathMLFault.UNKNOWN_MARK.error(mark=unknown[0])
    lines = " ".join(_NOTATIONS[notation] for notation in notations)
    return style.make("frame", style.make("row", _row(element, style)), lines=lines)


def _space(element: Element, style: _Style) -> Element:
    _parts(element, 0)
    sizes = {name: str(ems(element.get(name, "0"))) for name in ("width", "height", "depth")}
    return style.make("blank", solid=element.get("solid", ""), **sizes)


def _table(element: Element, style: _Style) -> Element:
    grid = style.make("grid", paired=element.get("paired", ""))
    for row in element:
        if row.tag != "mtr" or any(cell.tag != "mtd" for cell in row):
            raise MathMLFault.OUTSIDE_CELLS.error()
        alignments = (row.get("columnalign") or element.get("columnalign", "")).split() or [
            "center"
        ]
        cells = node("cells")
        for index, cell in enumerate(row):
            if cell.get("columnspan", "1") != "1" or cell.get("rowspan", "1") != "1":
                raise MathMLFault.MERGED_CELLS.error()
            content = _read(node("mrow", *cell, **row.attrib | cell.attrib), style)
            align = cell.get("columnalign", alignments[min(index, len(alignments) - 1)])
            cells.append(style.make("row", content, align=align))
        grid.append(cells)
    for way, count in (("row", len(grid)), ("column", max(map(len, grid), default=0))):
        lines = element.get(f"{way}lines", "").split() or ["none"]
        rules = [i for i in range(1, count) if lines[min(i, len(lines)) - 1] != "none"]
        rules += [0, count] if element.get("frame", "none") != "none" else []
        rules += [
            min(int(i), count) for i in re.findall(r"\d{1,4}", element.get(f"{way}rules", ""))
        ]
        grid.set(f"{way}rules", " ".join(map(str, rules)))
    return grid


_READERS: dict[str, Callable[[Element, _Style], Element]] = {
    **dict.fromkeys(["mi", "mn", "mo", "mtext", "ms"], _token),
    **dict.fromkeys(["math", "mrow", "mstyle", "mpadded", "none"], _row),
    **dict.fromkeys(["mspace", "maligngroup", "malignmark"], _space),
    **dict.fromkeys(["msub", "msup", "msubsup"], _scripts),
    **dict.fromkeys(["munder", "mover", "munderover"], _stack),
    **dict.fromkeys(["msqrt", "mroot"], _root),
    "menclose": _enclosure,
    "mfenced": _fenced,
    "mfrac": _fraction,
    "mmultiscripts": _multiscripts,
    "mphantom": lambda element, style: style.make("hidden", _row(element, style)),
    "mtable": _table,
    "semantics": _semantics,
}
