"""Choosing a font for each letter of a paragraph, and turning its letters into glyphs."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz

from sprtprint.typeset.text.clusters import Cluster, PlacedGlyph
from sprtprint.typeset.text.fonts import Fonts, plain_face
from sprtprint.typeset.text.outlines import OutlineFont
from sprtprint.typeset.text.scripts import (
    EAST_ASIAN,
    HAN,
    LANGUAGE_OF_REGION,
    clings,
    font_subject,
    han_region,
    script_of,
    scripts_in,
)

# Chinese and Japanese have wide forms of these.
_WIDE_IN_HAN = "“”…—"
# How many characters either side of a stretch can change the joining at its ends.
_CONTEXT = 5
# A mark is above its letter if it starts higher than this, and below if it ends lower.
_ABOVE, _BELOW, _CLEARANCE = 350, 50, 55
_DOUBLE_MARKS = (233, 234)


class TextItem(NamedTuple):
    """Text that is set in one way. With no `clusters`, it is plain."""

    text: str
    level: int
    script: str = ""
    clusters: tuple[Cluster, ...] | None = None


class Shaper:
    """Shapes any part of one paragraph. `levels` are odd where it runs from the right.

    Plain text is passed over, unless it `shapes_all`.
    """

    def __init__(
        self, text: str, levels: Sequence[int], fonts: Fonts, *, shapes_all: bool = False
    ) -> None:
        self._text, self._levels, self._fonts, self._shapes_all = text, levels, fonts, shapes_all
        self._scripts = scripts_in(text)
        self._region = han_region(text, fonts.language)
        self._from_right = next((each for each in ("Arab", "Hebr") if each in self._scripts), "")
        self._is_han = 2 * self._scripts.count(HAN) > len(text)
        self._letters: dict[str, str] = {}
        for letter in dict.fromkeys(text):
            if (script := script_of(letter)) and not plain_face(letter):
                self._letters[script] = self._letters.get(script, "") + letter

    def items(self, start: int, end: int, bold: bool, italic: bool) -> Iterator[TextItem]:
        text = self._text
        edges = [start, *(at for at in range(start + 1, end) if not clings(text[at])), end]

        def setting(span: tuple[int, int]) -> tuple[int, str, OutlineFont | None]:
            return self._levels[span[0]], *self._font(*span, bold, italic)

        for (level, script, font), alike in groupby(pairwise(edges), setting):
            spans = list(alike)
            first, last = spans[0][0], spans[-1][1]
            if font is None:
                yield TextItem(text[first:last], level)
                continue
            language = self._fonts.language.replace("_", "-")
            clusters = _shaped(
                text[max(first - _CONTEXT, 0) : first],
                text[first:last],
                text[last : last + _CONTEXT],
                font,
                script,
                LANGUAGE_OF_REGION[self._region] if script in EAST_ASIAN else language,
                level % 2 == 1,
            )
            mended = (self._with_marks(each, font, script, bold) for each in clusters)
            yield TextItem(text[first:last], level, script, tuple(mended))

    def _font(
        self, start: int, end: int, bold: bool, italic: bool
    ) -> tuple[str, OutlineFont | None]:
        """The script and the font of a letter with its marks. A plain letter has neither."""
        letter = self._text[start:end]
        own = next(filter(None, map(script_of, letter[::-1])), "")
        # A space after a Latin word within Arabic is Arabic's own, which is wider.
        script = own or (self._levels[start] % 2 and self._from_right) or self._scripts[start]
        if self._is_han and letter in _WIDE_IN_HAN:
            script = HAN
        elif plain_face(letter[0]) and letter != " " and not any(map(script_of, letter[1:])):
            script = ""
        if script not in self._letters:
            is_plain = len(letter) == 1 and plain_face(letter) and self._levels[start] % 2 == 0
            if is_plain and not self._shapes_all:
                return "", None
            return "", self._fonts.font_for(letter[0], "", bold, italic)
        subject = font_subject(self._letters[script][0], self._region)
        # Letters join only within one font, so one that has them all comes first.
        fellows = letter[0] if script in EAST_ASIAN else self._letters[script]
        font = self._fonts.font_with(fellows, subject, bold, italic)
        if font and font.glyph_for(letter[0]):
            return script, font
        return script, self._fonts.font_for(letter, subject if own else "", bold, italic)

    def _with_marks(self, cluster: Cluster, font: OutlineFont, script: str, bold: bool) -> Cluster:
        """With any marks that its font lacks, or has no place for, set on the letter."""
        glyphs = [each for each in cluster.glyphs if each.glyph]
        if len(glyphs) == len(cluster.glyphs) and (script or len(glyphs) < 2):
            return cluster
        is_double = any(unicodedata.combining(each) in _DOUBLE_MARKS for each in cluster.text)
        advance = sum(font.font.get_glyph_h_advance(each.glyph) for each in glyphs)
        # A mark that the font has not moved is still where the letter ends.
        loose = [] if script or is_double else [g for g in glyphs[1:] if (g.x, g.y) == (advance, 0)]
        placed = [each for each in glyphs if each not in loose]
        for mark in filter(lambda each: not font.glyph_for(each), cluster.text):
            other = self._fonts.font_for(mark, "", bold, False)
            loose += [PlacedGlyph(other, glyph, 0, 0) for glyph in [other.glyph_for(mark)] if glyph]
        for each in loose:
            placed.append(_on(placed, advance, each))
        return _cluster(cluster.text, advance, placed)


@lru_cache(maxsize=16384)
def _shaped(
    before: str,
    text: str,
    after: str,
    font: OutlineFont,
    script: str,
    language: str,
    right_to_left: bool,
) -> list[Cluster]:
    """In reading order."""
    whole = before + text + after
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, whole)), len(before), len(text))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.script, buffer.language = script or "Latn", language
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(font.font, buffer)
    found: dict[int, tuple[int, list[PlacedGlyph]]] = {}
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        x, glyphs = found.get(info.cluster, (0, []))
        glyph = PlacedGlyph(font, info.codepoint, x + place.x_offset, place.y_offset)
        found[info.cluster] = x + place.x_advance, [*glyphs, glyph]
    edges = [*sorted(found), len(before) + len(text)]
    return [_cluster(whole[start:end], *found[start]) for start, end in pairwise(edges)]


def _cluster(text: str, advance: int, glyphs: Sequence[PlacedGlyph]) -> Cluster:
    return Cluster(text, advance, tuple(glyphs), _ink(glyphs))


def _ink(glyphs: Sequence[PlacedGlyph]) -> tuple[int, int, int, int]:
    boxes = [
        (each.x + left, each.y + bottom, each.x + right, each.y + top)
        for each in glyphs
        for left, bottom, right, top in [each.font.box(each.glyph)]
    ]
    lefts, bottoms, rights, tops = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _on(letter: Sequence[PlacedGlyph], advance: int, mark: PlacedGlyph) -> PlacedGlyph:
    """The mark in the middle of the letter, and clear of it unless it is a stroke through it."""
    _, foot, _, head = _ink(letter)
    left, bottom, right, top = mark.font.box(mark.glyph)
    y = 0
    if bottom > _ABOVE:
        y = max(head + _CLEARANCE - bottom, 0)
    elif top < _BELOW:
        y = min(foot - _CLEARANCE - top, 0)
    return PlacedGlyph(mark.font, mark.glyph, (advance - left - right) // 2, y)
