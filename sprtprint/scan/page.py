"""From the picture of one page to what is marked on it."""

from collections.abc import Callable
from itertools import compress

from PIL import Image

from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.codes import FAINTEST, contrast, find_codes, is_blank, is_mirrored
from sprtprint.scan.elsewhere import answers_elsewhere
from sprtprint.scan.flat import Darkness, crops_of, flatten
from sprtprint.scan.margins import has_ink_near
from sprtprint.scan.marks import judge_marks
from sprtprint.scan.placing import PlacedPage, page_named, place_page
from sprtprint.scan.readings import PageReading, RowReading
from sprtprint.scan.writing import has_writing

PrintFor = Callable[[PageCode], Image.Image | None]


def read_page(
    picture: Image.Image,
    form_for: Callable[[PageCode], Form],
    print_for: PrintFor = lambda code: None,
) -> PageReading | None:
    """None for a blank back. Raises ContentError for a page that cannot be trusted.

    `print_for` gives a page as it was printed, at PIXELS_A_POINT.
    """
    picture = picture if picture.mode == "L" else picture.convert("L")
    codes = find_codes(picture, thorough=False)
    # Codes may show through from the other side, faint and back to front.
    is_front = len(codes) >= 3 and not is_mirrored(codes)
    if not is_front and contrast(picture, codes) < FAINTEST and is_blank(picture):
        return None
    codes = codes or find_codes(picture)
    code = page_named(codes)
    page = place_page(picture, codes, form_for(code))
    darkness = flatten(page)
    rows = read_rows(page, darkness)
    found = answers_elsewhere(page, darkness, rows, lambda: print_for(code))
    for row in page.form.rows:
        if area := found.get(row.label):
            rows[row.label] = RowReading((), row.choices, bool(row.lines), area)
    areas = [*(row.area for row in page.form.rows), *found.values()]
    return PageReading(code, rows, crops_of(darkness, areas))


def read_rows(page: PlacedPage, darkness: Darkness) -> dict[str, RowReading]:
    marked, doubtful, worn = judge_marks(darkness, page.bubbles, page.seen)
    rows = {}
    for at, row in enumerate(page.form.rows):
        marks, doubts = marked[page.bubbles.rows == at], doubtful[page.bubbles.rows == at]
        if not (row.lettered or marks.any() or doubts.any()):
            doubts = has_ink_near(darkness, row)
        rows[row.label] = RowReading(
            tuple(compress(row.choices, marks)),
            tuple(compress(row.choices, doubts)),
            any(worn or has_writing(darkness, line, page.streaked) for line in row.lines),
        )
    return rows
