"""From a camera's frames to one reading for each time that a page is held up."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from sprtprint.arrays import Floats
from sprtprint.errors import ContentError
from sprtprint.messages.camera import CameraFault
from sprtprint.messages.pictures_of_pages import PageFault
from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.advice import advice
from sprtprint.scan.codes import SeenCode
from sprtprint.scan.joining import JoinedFrames, place_frame
from sprtprint.scan.readings import PageReading
from sprtprint.scan.sightings import FrameView, carried_over, side_of, sight
from sprtprint.wording import Words

# In seconds. A pause between frames shows nothing, so it counts for no more than the first.
_LONGEST_STEP = 0.5
_AWAY = 2.0
# Frames are not joined across such an absence, or such a pause.
_FORGOTTEN, _STALE = 1.0, 10.0
# A sheet on its way up needs no advice.
_BEFORE_ADVICE = 0.6
# How long a better view is asked for before the teacher is left to judge, or is fetched.
_PATIENCE, _HOPELESS = 4.0, 12.0
# Time passes this much more slowly while an unreadable sheet, perhaps the same one, is in view.
_BLURRED_PACE = 0.25
# Before a steady doubt is believed, and before a reading is given though it still wavers.
_FRAMES_TO_DOUBT, _MOST_FRAMES = 5, 7
# In widths of a code a second.
_MOVING = 1.5


@dataclass
class _Showing:
    """`held` is for how long the page has been in view, and `away` for how long since."""

    code: PageCode
    held: float = 0
    away: float = 0
    codes: list[SeenCode] = field(default_factory=list)
    joined: JoinedFrames = field(default_factory=JoinedFrames)


class FrameWatcher:
    """A page gives a reading once successive frames agree, and no other until it has been away."""

    def __init__(self, form_for: Callable[[PageCode], Form]) -> None:
        self._form_for = form_for
        self._showing: _Showing | None = None
        self._given: _Showing | None = None
        self._then: float | None = None
        self._in_view = 0.0
        self._last = FrameView([], [], [])

    def see(self, picture: Image.Image, now: float) -> PageReading | None:
        """None while there is nothing new. Raises ContentError with what to do, to be shown."""
        picture = picture if picture.mode == "L" else picture.convert("L")
        seen, step = sight(picture), 0 if self._then is None else now - self._then
        is_moving = _has_moved(self._last, seen, step)
        self._last, self._then = seen, now
        self._pass_time(seen, min(step, _LONGEST_STEP))
        if step > _STALE:
            self._showing = None
        pages = {code.page for code in seen.codes}
        if len(pages) > 1 or len({code.corner for code in seen.codes}) < len(seen.codes):
            self._showing = None
            raise CameraFault.TWO_SHEETS.error()
        if not (pages or seen.sheet) or (self._given and pages == {self._given.code}):
            self._in_view = 0
            return None
        fault: object = None
        if pages:
            form = self._form_for(code := pages.pop())
            if not self._showing or self._showing.code != code:
                self._showing = _Showing(code)
            try:
                return self._read(picture, seen, self._showing, form)
            except ContentError as error:
                fault = error.cause.message if isinstance(error.cause, Words) else None
            if self._showing.held > _HOPELESS and fault is PageFault.UNCLEAR:
                raise CameraFault.UNREADABLE.error()
        if self._in_view < _BEFORE_ADVICE:
            return None
        if not isinstance(fault, CameraFault):
            fault = advice(picture, seen, fault, is_moving=is_moving)
        raise fault.error()

    def _pass_time(self, seen: FrameView, step: float) -> None:
        self._in_view += step
        for showing in filter(None, (self._showing, self._given)):
            if any(code.page == showing.code for code in seen.codes):
                showing.held, showing.away = showing.held + step, 0
            else:
                showing.away += step * (_BLURRED_PACE if seen.sheet else 1)
        if self._showing and self._showing.away >= _FORGOTTEN:
            self._showing = None
        if self._given and self._given.away >= _AWAY:
            self._given = None

    def _read(
        self, picture: Image.Image, seen: FrameView, showing: _Showing, form: Form
    ) -> PageReading | None:
        codes, joined = carried_over(seen, showing.codes), showing.joined
        showing.codes = codes
        if not joined.add(place_frame(picture, seen.codes if len(seen.codes) > 2 else codes, form)):
            raise PageFault.BLURRED.error()
        rows = joined.rows()
        doubts = sum(bool(row.doubtful) or len(row.marked) > 1 for row in rows.values())
        if joined.hidden and showing.held < _PATIENCE:
            raise (
                CameraFault.NOT_FLAT if joined.hidden > 4 else CameraFault.ANSWERS_HIDDEN
            ).error()
        needed = (_FRAMES_TO_DOUBT if doubts else 2) if joined.is_steady else _MOST_FRAMES
        if joined.count < needed:
            return None
        if doubts > max(3, len(rows) / 5) and showing.held < _PATIENCE:
            raise PageFault.UNCLEAR.error()
        self._showing, self._given, self._in_view = None, _Showing(showing.code), 0
        return PageReading(showing.code, rows, joined.crops(form))


def _has_moved(before: FrameView, seen: FrameView, seconds: float) -> bool:
    def places(each: FrameView) -> list[tuple[Floats, float]]:
        codes = [(code.outline.mean(0), side_of(code)) for code in each.codes]
        return codes or [(blot.centre, blot.side) for blot in each.sheet]

    moves = [np.hypot(*(a - b)) / side for a, side in places(seen) for b, _ in places(before)]
    return bool(moves and min(moves) > 0.15 + _MOVING * min(seconds, _LONGEST_STEP))
