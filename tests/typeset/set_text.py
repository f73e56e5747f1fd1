"""Lines of text as they were set, and the fonts that tests of them need."""

import os

import pytest

from sprtprint.content import Text
from sprtprint.typeset.graphics import Glyphs, Group, ShapedText
from sprtprint.typeset.lines import lines
from sprtprint.typeset.pen import Pen
from sprtprint.typeset.text.fonts import Fonts
from sprtprint.typeset.text.installed import installed_faces


def require(present, what):
    """CI installs what these tests need, so there they may not be skipped."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def require_font(family):
    require(any(face.family == family for face in installed_faces()), family)


def set_lines(content, width=10_000, *, fonts=None, mirrored=False):
    """For each line, its runs of text from left to right."""
    content = [Text(content)] if isinstance(content, str) else content
    pen = Pen(fonts or Fonts(), 10, 300, mirrored=mirrored)
    return [list(_runs(line.graphics)) for line in lines(content, pen, width)]


def _runs(graphics):
    for each in graphics:
        if isinstance(each, Group):
            yield from _runs(each.graphics)
        elif isinstance(each, Glyphs | ShapedText):
            yield each


def as_seen(line):
    """Its characters from left to right."""
    return "".join(
        run.text if isinstance(run, Glyphs) else "".join(each.text for each in run.clusters)
        for run in line
    )


def clusters_in(line):
    return [each for run in line if isinstance(run, ShapedText) for each in run.clusters]


def families_in(line):
    return {glyph.font.family for each in clusters_in(line) for glyph in each.glyphs}
