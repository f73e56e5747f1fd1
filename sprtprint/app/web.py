"""What every view needs."""

import base64
import io
from collections.abc import Callable, Hashable
from typing import Any, cast

from flask import current_app, make_response, redirect, request, send_file, url_for
from werkzeug import Response

from sprtprint import limits
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.workspace import Workspace
from sprtprint.files import File
from sprtprint.folder.shelf import safe_name
from sprtprint.messages.app import AppFault


def workspace() -> Workspace:
    return cast(Workspace, current_app.extensions["workspace"])


def go(endpoint: str, **values: Any) -> Response:
    """After a change, so that reloading does not make it again."""
    return go_to(url_for(endpoint, **values))


def go_to(url: str) -> Response:
    if "HX-Request" in request.headers:
        return make_response("", 204, {"HX-Redirect": url})
    return redirect(url, 303)


def back() -> str:
    """The page that sent this request, if that is one of ours."""
    here = request.url_root
    return request.referrer if request.referrer and request.referrer.startswith(here) else here


def start_job(title: str, key: Hashable, work: Callable[[Job], JobEnd]) -> Response:
    job = workspace().jobs.start(key, Job(title, back()), work)
    job.finished.wait(0.3)
    return go("site.job", name=job.id)


def form_key() -> Hashable:
    """A form that makes something holds a number of its own, so an equal one is a repeat."""
    return request.full_path, tuple(request.form.items(multi=True))


def uploads(field: str) -> list[File]:
    files = []
    for each in filter(None, request.files.getlist(field)):
        name, data = safe_name(each.filename or ""), each.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise AppFault.TOO_LARGE.refusal(name, megabytes=limits.FILE_BYTES // limits.MEGABYTE)
        files.append(File(name, data))
    return files


def sent(data: bytes, name: str) -> Response:
    """PDFs and pictures are shown, and anything else is saved."""
    shown = name.endswith((".pdf", ".png", ".jpg"))
    return send_file(io.BytesIO(data), download_name=safe_name(name), as_attachment=not shown)


def data_url(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
