"""From a camera's frames to one reading for each time that a page is held up."""

from collections.abc import Callable

from PIL import Image

from sprtprint.errors import ContentError
from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.page import read_page
from sprtprint.scan.readings import PageReading

_SECONDS_AWAY = 1.0


class FrameWatcher:
    """A page gives a reading once successive frames agree, and no other until it has been away."""

    def __init__(self, form_for: Callable[[PageCode], Form]) -> None:
        self._form_for = form_for
        self._last: PageReading | None = None
        self._given: tuple[PageCode, float] | None = None

    def see(self, picture: Image.Image, now: float) -> PageReading | None:
        """None while there is nothing new. Raises ContentError with what to do, to be shown."""
        try:
            reading = read_page(picture, self._form_for)
        except ContentError:
            self._last = None
            raise
        last, self._last = self._last, reading
        if reading is None:
            return None
        if self._given and self._given[0] == reading.code and now < self._given[1] + _SECONDS_AWAY:
            self._given = reading.code, now
        elif last and (last.code, last.rows) == (reading.code, reading.rows):
            self._given = reading.code, now
            return reading
        return None
