"""Word's styles and automatic numbering (ECMA-376, part 1, 17.7 and 17.9)."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from sprtprint.readers.paragraphs import numeral
from sprtprint.tabular.files import Archive, attribute

_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LEVELS = 9
_LONGEST_CHAIN = 20


class Styles:
    def __init__(self, archive: Archive) -> None:
        self._styles = {each.get("styleId"): each for each in archive.xml("word/styles.xml")}

    def chain(self, name: str) -> list[Element]:
        """A style and those that it is based on, nearest first."""
        chain: list[Element] = []
        while name in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[name])
            name = attribute(chain[-1], "basedOn", "val")
        return chain


def inherited(chain: list[Element], path: str, name: str = "val") -> str:
    for element in chain:
        if value := attribute(element, path, name):
            return value
    return ""


class Numbering:
    """Counts numbered paragraphs as they are met, to give each the label that Word shows."""

    def __init__(self, archive: Archive, styles: Styles) -> None:
        root = archive.xml("word/numbering.xml")
        self._styles = styles
        self._lists = {each.get("numId"): each for each in root.iterfind("num")}
        self._designs = {each.get("abstractNumId"): each for each in root.iterfind("abstractNum")}
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def label(self, chain: list[Element]) -> tuple[str, int]:
        """The label and indent of a paragraph, given with its styles."""
        name = inherited(chain, "pPr/numPr/numId")
        if name not in self._lists:
            return "", 0
        depth = int(inherited(chain, "pPr/numPr/ilvl") or 0) % _LEVELS
        # Lists made from one design share its count, unless one says to start again.
        counts = self._counts[self._design(name)]
        restart = attribute(self._lists[name], f"lvlOverride[@ilvl='{depth}']/startOverride", "val")
        if restart and (name, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else self._start(name, depth)
        self._begun.add((name, depth))
        for deeper in range(depth + 1, _LEVELS):
            if deeper in counts and inherited(self._level(name, deeper), "lvlRestart") != "0":
                del counts[deeper]

        def counter(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            kind = _NUMERALS.get(inherited(self._level(name, at), "numFmt"), "1")
            return numeral(counts.get(at) or self._start(name, at), kind)

        level = self._level(name, depth)
        indent = left_indent(level) or depth
        if inherited(level, "numFmt") == "bullet":
            return "•" * bool(inherited(level, "lvlText").strip()), indent
        return re.sub("%([1-9])", counter, inherited(level, "lvlText")[:50]), indent

    def _design(self, name: str) -> str:
        design = attribute(self._lists[name], "abstractNumId", "val")
        if link := attribute(self._designs.get(design), "numStyleLink", "val"):
            linked = self._lists.get(inherited(self._styles.chain(link), "pPr/numPr/numId"))
            return attribute(linked, "abstractNumId", "val", design)
        return design

    def _level(self, name: str, depth: int) -> list[Element]:
        design = self._designs.get(self._design(name), Element(""))
        own = self._lists[name].findall(f"lvlOverride[@ilvl='{depth}']/lvl")
        return own + design.findall(f"lvl[@ilvl='{depth}']")

    def _start(self, name: str, depth: int) -> int:
        return int(inherited(self._level(name, depth), "start") or 1)


def left_indent(chain: list[Element]) -> int:
    text = inherited(chain, "pPr/ind", "left") or inherited(chain, "pPr/ind", "start")
    return int(text) if text.isdecimal() else 0
