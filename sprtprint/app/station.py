"""The marking station: the students' screen, its lock, and the teacher's view."""

import io
import re
from functools import partial
from typing import TYPE_CHECKING

from flask import Blueprint, make_response, render_template, request
from werkzeug import Response
from werkzeug.exceptions import BadRequest

from sprtprint import limits
from sprtprint.app.results import pack_folder
from sprtprint.app.station_lock import StationLock
from sprtprint.app.web import go, workspace
from sprtprint.errors import ContentError, InputError
from sprtprint.messages.scanning import ScanFault, ScanPlace

if TYPE_CHECKING:
    from sprtprint.api.station import Station

pages = Blueprint("station", __name__)

_OPEN_TO_STUDENTS = ("static", "station.screen", "station.frame", "station.ask", "station.unlock")
_LARGEST_FRAME = 10 * limits.MEGABYTE


def _lock() -> StationLock:
    return workspace().station_lock


@pages.before_app_request
def keep_students_out() -> Response | None:
    if _lock().locked and request.endpoint not in _OPEN_TO_STUDENTS:
        return go("station.screen")
    return None


def _station(name: str) -> "Station":
    from sprtprint.api.station import Station

    folder = pack_folder(name)
    return Station(folder, partial(workspace().results, folder))


@pages.get("/class/<name>/papers/station")
def lesson(name: str) -> str:
    station = _station(name)
    students = station.progress()
    return render_template(
        "station-lesson.html",
        name=name,
        at=request.args["pack"],
        pack=station.pack,
        students=sorted(students, key=lambda each: not each.waiting),
        waiting=[each for each in students if each.waiting],
        finished=[each for each in students if each.direction.kind == "finished"],
        to_settle=any(each.to_settle for each in workspace().results(station.folder).students),
        has_pin=bool(_lock().pin),
    )


@pages.post("/class/<name>/papers/station")
def start(name: str) -> Response:
    lock = _lock()
    if not re.fullmatch(r"[0-9]{4,12}", pin := request.form.get("pin", "").strip() or lock.pin):
        raise ScanFault.NOT_A_PIN.refusal(ScanPlace.PIN())
    lock.station, lock.name, lock.at = _station(name), name, request.args["pack"]
    lock.pin, lock.locked = pin, True
    return go("station.screen")


@pages.post("/class/<name>/papers/station/undo")
def undo(name: str) -> Response:
    station, number = _station(name), request.form.get("copy", 0, type=int)
    if not 1 <= number <= len(station.pack.copies):
        raise BadRequest
    station.undo(number, request.form.get("stretches", 0, type=int))
    return go("station.lesson", name=name, pack=request.args["pack"])


def _to_teacher() -> Response:
    lock = _lock()
    return (
        go("station.lesson", name=lock.name, pack=lock.at) if lock.station else go("classes.home")
    )


@pages.get("/station")
def screen() -> Response | str:
    lock = _lock()
    if not (lock.locked and lock.station):
        return _to_teacher()
    return render_template("station.html", pack=lock.station.pack)


@pages.post("/station/frame")
def frame() -> Response:
    """Its header says whether the answer is a `direction` or a `hint`. The frame is not kept."""
    from sprtprint.scan.picture_files import unpacked

    lock = _lock()
    if not (lock.locked and lock.station):
        return make_response("", 409)
    request.max_content_length = _LARGEST_FRAME
    try:
        seen = lock.station.see(unpacked(io.BytesIO(request.get_data()), "jpeg"))
    except ContentError as error:
        return make_response(
            render_template("station-message.html", hint=error.cause), {"Station": "hint"}
        )
    except (InputError, OSError):
        # Its words could quote a student's answers, or a key.
        return make_response(
            render_template("station-message.html", hint=None, direction=None),
            {"Station": "failed"},
        )
    if seen is None:
        return make_response("", 204)
    student, direction = seen
    sides = (
        max(len(each.forms) for each in lock.station.pack.forms.editions)
        if lock.station.pack.forms
        else 0
    )
    two_sided = sides == 2 and not lock.station.pack.layout.single_sided
    page = render_template(
        "station-message.html", hint=None, student=student, direction=direction, two_sided=two_sided
    )
    return make_response(
        page, {"Station": "again" if direction.kind in ("blank", "other page") else "direction"}
    )


@pages.get("/station/teacher")
def ask() -> Response | str:
    return render_template("station-unlock.html", lock=_lock()) if _lock().locked else _to_teacher()


@pages.post("/station/teacher")
def unlock() -> Response:
    lock = _lock()
    return (
        _to_teacher()
        if not lock.locked or lock.unlock(request.form.get("pin", ""))
        else go("station.ask")
    )
