"""Words within a formula, in a script that the mathematics font lacks."""

from functools import lru_cache

from sprtprint.typeset.text.clusters import Cluster
from sprtprint.typeset.text.direction import left_to_right, levels_of
from sprtprint.typeset.text.fonts import Fonts, plain_face
from sprtprint.typeset.text.scripts import EAST_ASIAN, script_of


def needs_lettering(text: str, is_prose: bool) -> bool:
    """Outside prose each letter may be a token of its own, which only ideographs can bear."""
    foreign = [] if text.isascii() else [e for e in text if e.isalpha() and not plain_face(e)]
    return bool(foreign) and (is_prose or all(script_of(each) in EAST_ASIAN for each in foreign))


@lru_cache(maxsize=1024)
def lettering(text: str, bold: bool) -> list[Cluster]:
    """From left to right, or ContentError. A formula is set once for all pages, in any language."""
    from sprtprint.typeset.text.shaping import Shaper

    # Spaces at its ends part it from the rest of the formula, which runs from the left.
    start, end = len(text) - len(text.lstrip(" ")), len(text.rstrip(" "))
    levels = [0] * start + levels_of(text[start:end], False)[0] + [0] * (len(text) - end)
    shaper = Shaper(text, levels, Fonts(), shapes_all=True)
    items = list(shaper.items(0, len(text), bold, False))
    clusters = [each for item in items for each in item.clusters or ()]
    return left_to_right(clusters, [item.level for item in items for _ in item.clusters or ()])
