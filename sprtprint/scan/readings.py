"""What was seen on one page, before anything is made of it."""

from msgspec import Struct

from sprtprint.pack.forms import Area, PageCode

# Of the picture that holds a page's crops.
PIXELS_A_POINT = 2


class RowReading(Struct, frozen=True, omit_defaults=True):
    """The choices that are plainly `marked`, those in doubt, and whether a line has writing.

    A blank row is in doubt if there is ink `elsewhere` by its question.
    """

    marked: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    written: bool = False
    elsewhere: Area | None = None

    def is_changed_in(self, later: "RowReading") -> bool:
        """Whether a later reading plainly has a mark, or writing, that this one lacks."""
        return not {*later.marked} <= {*self.marked, *self.doubtful} or later.written > self.written


class PageReading(Struct, frozen=True):
    """`rows` has every row of the form, by label.

    `crops` is a grey JPEG of the whole page, flat and upright, and white outside the rows' areas.
    The same picture of a page always gives the same bytes.
    """

    code: PageCode
    rows: dict[str, RowReading]
    crops: bytes
