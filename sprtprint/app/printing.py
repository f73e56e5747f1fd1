"""The print page: its choices, a live preview of the real pages, and making the pack."""

import secrets
import threading
from collections import OrderedDict
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from flask import Blueprint, current_app, make_response, render_template, request, url_for
from msgspec.structs import replace
from werkzeug import Response
from werkzeug.exceptions import NotFound

from sprtprint import api
from sprtprint.api.options import local_paper
from sprtprint.app.choices import PrintChoices, choices_in, choices_sent, save_choices
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.web import form_key, sent, start_job, workspace
from sprtprint.content import Question
from sprtprint.errors import InputError
from sprtprint.labels import topic_key
from sprtprint.messages.app import AppFault, AppNote

if TYPE_CHECKING:
    from sprtprint.app.planning import Proposal

pages = Blueprint("printing", __name__)

_PREVIEWS_KEPT = 12
# With more, a paper on all of them is not what anybody means.
_MOST_TICKED = 12
_FEWEST_FOR_A_SKILL = 10
_COUNTING = threading.Lock()


def _proposals() -> "OrderedDict[str, Proposal]":
    kept: OrderedDict[str, Proposal] = current_app.extensions.setdefault("proposals", OrderedDict())
    return kept


@pages.get("/class/<name>/print")
def choose(name: str) -> str:
    own = workspace()
    found, banks = own.read_class(name), own.banks()
    choices = choices_in(found.folder) or PrintChoices()
    if found.record.skills and choices.kind == "test":
        choices = replace(choices, kind="next", title="")
    if (bank := request.args.get("bank", choices.bank)) != choices.bank or bank not in banks:
        choices = replace(
            choices, bank=bank if bank in banks else next(iter(banks)), skills=(), title=""
        )
    if "aloud" in request.args:
        choices = replace(choices, kind="booklet", mode="aloud")
    choices = replace(choices, seed=secrets.randbits(32), paper=choices.paper or local_paper())
    return render_template("print.html", name=name, banks=banks, **_skills(name, choices))


@pages.post("/class/<name>/print/skills")
def skills(name: str) -> Response:
    choices = replace(choices_sent(request.form), skills=())
    page = render_template("print-skills.html", name=name, **_skills(name, choices))
    return make_response(page, {"HX-Trigger-After-Settle": "skills-shown"})


def _skills(name: str, choices: PrintChoices) -> dict[str, object]:
    """The bank's skills under its grades, if it has them, with something sensible ticked."""
    from sprtprint.api.banks import topics_of

    own = workspace()
    bank = own.bank(choices.bank)
    try:
        topics = topics_of(own.proof(bank, oral=choices.is_aloud).usable.questions)
    except InputError:
        topics = {}
    topics.pop("", None)
    done = set(map(topic_key, own.read_class(name).record.skills))
    ticked = [skill for skill in topics if skill in choices.skills]
    if choices.kind == "next":
        ticked = [skill for skill in topics if skill in ticked or topic_key(skill) in done]
    is_suggested = False
    if not ticked and choices.kind != "booklet":
        is_suggested = choices.kind == "test" or len(topics) > _MOST_TICKED
        skills = list(topics)
        after = max(
            (at + 1 for at, each in enumerate(skills) if topic_key(each) in done), default=0
        )
        ticked = (skills[after:] or skills)[:1] if is_suggested else skills
        if choices.kind == "test" and any(map(_is_thin, map(topics.__getitem__, ticked))):
            ticked = []  # They are only the parts of one quiz.
    groups: dict[str, list[str]] = {}
    for skill, questions in topics.items():
        groups.setdefault(questions[0].difficulty if bank.is_library else "", []).append(skill)
    choices = replace(choices, skills=tuple(ticked))
    return {"choices": choices, "groups": groups, "is_suggested": is_suggested}


def _is_thin(questions: list[Question]) -> bool:
    return len(questions) < _FEWEST_FOR_A_SKILL and not any(q.variables for q in questions)


@pages.post("/class/<name>/print/preview")
def preview(name: str) -> str:
    from sprtprint.app.planning import proposal

    choices = choices_sent(request.form)
    try:
        found = proposal(workspace(), name, choices)
        sides = found.first_pages[1] if found.planned or found.chart else 0
    except InputError as error:
        return render_template(
            "print-preview.html",
            name=name,
            choices=choices,
            problems=error.problems,
            may_be_aloud=choices.kind != "chart"
            and not choices.is_aloud
            and workspace().is_word_list(workspace().bank(choices.bank)),
        )
    kept = _proposals()
    kept[key := secrets.token_hex(8)] = found
    while len(kept) > _PREVIEWS_KEPT:
        kept.popitem(last=False)
    return render_template(
        "print-preview.html",
        name=name,
        choices=choices,
        problems=(),
        found=found,
        key=key,
        sides=sides,
    )


def _previewed(key: str) -> "Proposal":
    if (found := _proposals().get(key)) is None:
        raise NotFound
    return found


@pages.get("/preview/<key>/<int:page>.png")
def picture(key: str, page: int) -> Response:
    from sprtprint.api.previews import page_picture

    return sent(page_picture(_previewed(key).first_pages[0], page), "page.png")


@pages.get("/preview/<key>/sheets")
def sheets(key: str) -> Response | str:
    """Later than the rest, as it takes every student's pages."""
    found = _previewed(key)
    with _COUNTING:
        # Each print page has a seed of its own, and shows only its latest preview.
        alike = [p for p in list(_proposals().values()) if p.choices.seed == found.choices.seed]
        if not (found.planned and alike and alike[-1] is found):
            return make_response("", 204)
        try:
            made = found.made
        except InputError as error:
            return render_template("problems.html", problems=error.problems[:1])
    return render_template("print-sheets.html", sheets=made.sheets, layout=made.pack.layout)


@pages.get("/preview/<key>/chart.pdf")
def chart(key: str) -> Response:
    return sent(_previewed(key).first_pages[0], "chart.pdf")


@pages.post("/class/<name>/print")
def make(name: str) -> Response:
    own, choices = workspace(), choices_sent(request.form)
    shown = url_for("results.pack", name=name)

    def work(job: Job) -> JobEnd:
        from sprtprint.app.planning import proposal

        job.progress(0, 3)
        if (found := proposal(own, name, choices)).planned is None:
            raise AppFault.NOTHING_DUE.refusal(name)
        job.progress(1, 3)
        files = found.made.files
        job.progress(2, 3)
        with own.changing:
            folder = api.next_folder(own.read_class(name))
            api.save_pack(files, folder)
            save_choices(folder.parent, choices)
        return JobEnd(f"{shown}?{urlencode({'pack': folder.name})}")

    return start_job(AppNote.MAKING(), form_key(), work)
