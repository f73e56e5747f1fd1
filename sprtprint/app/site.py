"""The app as a whole: its parts, its errors, and the pages that belong to no class."""

import secrets
from pathlib import Path
from wsgiref.types import WSGIApplication

from flask import Blueprint, Flask, make_response, render_template, request
from jinja2 import StrictUndefined
from werkzeug import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from sprtprint import api, limits
from sprtprint.app import (
    class_list,
    classes,
    printing,
    questions,
    reports,
    results,
    settling,
    station,
)
from sprtprint.app.guard import Guard
from sprtprint.app.web import back, data_url, go, go_to, workspace
from sprtprint.app.wording import problems_of
from sprtprint.app.workspace import Workspace
from sprtprint.content import LETTERS, plain
from sprtprint.folder.names import TEMPLATES
from sprtprint.languages.templating import translate_with
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.typeset.markup import compiled_cache
from sprtprint.wording import Field, Words

_MOST_FIELDS = 50_000
site = Blueprint("site", __name__)


def guarded_app(own: Workspace, secret: str) -> WSGIApplication:
    app = Flask(__name__, root_path=str(Path(__file__).parent))
    app.config.update(
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        MAX_FORM_MEMORY_SIZE=5 * limits.MEGABYTE,
        MAX_FORM_PARTS=_MOST_FIELDS,
    )
    app.extensions["workspace"] = own

    def said(value: object) -> object:
        return own.speech.worded(value) if isinstance(value, Words | Field) else value

    app.jinja_options = {
        "undefined": StrictUndefined,
        "bytecode_cache": compiled_cache(),
        "finalize": said,
    }
    templates = app.jinja_env
    translate_with(templates, lambda: own.speech.language, said)
    templates.filters.update(
        worded=lambda text: own.speech.worded(text), plain=plain, data_url=data_url
    )
    templates.globals.update(
        languages=lambda: own.speech.offered,
        letters=LETTERS,
        token=lambda: secrets.randbits(32),
        unseen=own.history.unseen,
    )
    for part in (classes, class_list, questions, printing, results, settling, station, reports):
        app.register_blueprint(part.pages)
    app.register_blueprint(site)
    app.register_error_handler(Exception, _failed)
    return Guard(app, secret, templates.get_template("refused.html").render().encode())


def _failed(error: Exception) -> Response:
    if isinstance(error, MethodNotAllowed) and request.method == "GET":
        return go_to(request.url_root)  # Going back to a page that answered a form.
    status = (error.code or 400) if isinstance(error, HTTPException) else 400
    if isinstance(error, RequestEntityTooLarge):
        error = AppFault.TOO_LARGE.refusal(
            AppNote.THIS_PAGE(), megabytes=limits.UPLOAD_BYTES // limits.MEGABYTE
        )
    elif isinstance(error, HTTPException):
        fault = AppFault.GONE if isinstance(error, NotFound) else AppFault.NOT_UNDERSTOOD
        error = fault.refusal(AppNote.THIS_PAGE())
    problems = problems_of(error)
    status = (
        {"gone": 404, "unexpected": 500}.get(problems[0].message, status) if problems else status
    )
    if "HX-Request" in request.headers:
        # Above the form, which keeps what was typed.
        headers = {
            "HX-Retarget": "#alert",
            "HX-Reswap": "innerHTML show:window:top",
            "HX-Reselect": ".problems",
        }
        return make_response(render_template("problems.html", problems=problems), status, headers)
    in_class = request.path.startswith("/class/") and status != 404
    name = (request.view_args or {}).get("name") if in_class else None
    page = render_template("error.html", problems=problems, back=back(), name=name)
    return make_response(page, status)


@site.get("/work/<name>")
def job(name: str) -> Response | str:
    if (found := workspace().jobs.by_id.get(name)) is None:
        raise NotFound
    if not found.finished.is_set():
        return render_template("job.html", job=found)
    if "HX-Request" in request.headers:
        return make_response("", 204, {"HX-Refresh": "true"})
    if found.problems:
        return render_template("error.html", problems=found.problems, back=found.back)
    if found.end and found.end.template:
        return render_template(found.end.template, **found.end.values)
    if not found.end:
        workspace().history.tell(AppNote.CANCELLED())
    return go_to(found.end.url if found.end else found.back)


@site.post("/work/<name>/cancel")
def cancel(name: str) -> Response:
    if found := workspace().jobs.by_id.get(name):
        found.cancelling = True
    return go("site.job", name=name)


@site.post("/undo/<name>")
def undo(name: str) -> Response:
    with workspace().changing:
        workspace().history.undo(name)
    return go_to(back())


@site.post("/language")
def language() -> Response:
    with workspace().changing:
        workspace().speak(request.form["language"])
    return go_to(back())


@site.post("/language/words")
def words() -> str:
    """Copies out the catalogues, for a teacher who has no terminal."""
    own = workspace()
    folder, code = own.sealed(own.root / TEMPLATES), own.speech.language.code.partition("_")[0]
    built_in = api.built_in_templates()
    names = [name for name in (f"{code}.po", "template.pot") if name in built_in]
    with own.changing:
        if new := {folder / n: built_in[n] for n in names if not (folder / n).exists()}:
            api.save_files(new)
    return render_template("words.html", folder=folder, file=names[0] if names[1:] else None)


@site.post("/quit")
def close() -> str:
    workspace().quitting.set()
    return render_template("closed.html")
