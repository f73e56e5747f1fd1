"""How text is set, and the pieces that stand among it in a line."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.content import Formula, Picture
from sprtprint.typeset.graphics import Graphic, Group, Unbroken
from sprtprint.typeset.text.fonts import Fonts

USUAL_SIZE = 11


class Pen(Struct, frozen=True):
    """How text is set. `tallest` limits pictures, and is nearly half of a page.

    `usual_width` is the width that the line has in the usual type, where that may differ. Pictures
    are fitted to it, so that they are the same in every size of type, and may stand `overhang` to
    the left of the line. `reduction` is how far the type has been made smaller to fit a box.
    What is `mirrored` will be reflected, so that its left becomes its right.
    """

    fonts: Fonts
    size: float
    tallest: float
    bold: bool = False
    grey: float = 0
    align: str = "left"
    usual_width: float | None = None
    overhang: float = 0
    reduction: float = 1
    mirrored: bool = False

    def but(
        self,
        *,
        size: float | None = None,
        bold: bool | None = None,
        grey: float | None = None,
        align: str | None = None,
    ) -> "Pen":
        return Pen(
            self.fonts,
            self.size if size is None else size,
            self.tallest,
            self.bold if bold is None else bold,
            self.grey if grey is None else grey,
            align or self.align,
            self.usual_width,
            self.overhang,
            self.reduction,
            self.mirrored,
        )

    @property
    def page_height(self) -> float:
        """A height that fits on a page, below any heading."""
        return 2 * self.tallest

    def indented(self, width: float, indent: float) -> "Pen":
        """The pen for what hangs within a line of this width, by an indent that grows with type."""
        usual_indent = indent * USUAL_SIZE / self.size
        usual_width = max((self.usual_width or width) - usual_indent, 1)
        overhang = self.overhang + max(indent - usual_indent, 0)
        return replace(self, usual_width=usual_width, overhang=overhang)

    def unindented(self) -> "Pen":
        """The pen for a box or a column, from which nothing may hang out."""
        return replace(self, usual_width=None, overhang=0) if self.usual_width else self

    def reduced(self, factor: float) -> "Pen":
        return replace(self, size=self.size * factor, reduction=self.reduction * factor)

    def turned(self) -> "Pen":
        """The pen for what runs the other way from its page."""
        return replace(self, mirrored=not self.mirrored)

    def whole(self, content: Formula | str) -> Unbroken:
        return Unbroken(content, self.size, self.size / self.reduction)

    def picture_size(self, picture: Picture, width: float) -> tuple[float, float]:
        scale = min(1, (self.usual_width or width) / picture.width, self.tallest / picture.height)
        return picture.width * scale, picture.height * scale


class Piece(Struct, frozen=True, eq=False):
    """Ink that sits in a line, with its origin on the baseline."""

    width: float
    ascent: float
    descent: float
    graphics: Sequence[Graphic]

    def within(self, width: float, height: float) -> "Piece":
        """The piece, made smaller if it must be."""
        tall = self.ascent + self.descent
        if self.width <= width + 0.01 and tall <= height:
            return self
        scale = min(max(width, 1) / max(self.width, 1), height / max(tall, 1), 1)
        graphics = [Group(0, 0, self.graphics, scale)]
        return Piece(self.width * scale, self.ascent * scale, self.descent * scale, graphics)


class BubblePiece(Piece, frozen=True, eq=False):
    """A bubble, which must be where the page's direction puts it."""


class Gap(Piece, frozen=True, eq=False):
    """Space within a formula, which is dropped at the end of a line."""
