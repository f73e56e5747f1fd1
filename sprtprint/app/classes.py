"""Classes: adding one, its record, and each student's page."""

import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import BadRequest

from sprtprint import api
from sprtprint.app.choices import PrintChoices, save_choices
from sprtprint.app.class_list import students_sent, which_encoding
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.web import go, go_to, start_job, workspace
from sprtprint.folder.answers import has_answers
from sprtprint.folder.class_lists import class_list_bytes, save_class_list
from sprtprint.folder.decisions import overrules_bytes, overrules_in
from sprtprint.folder.names import (
    CLASS_LIST,
    NOT_CLASSES,
    OVERRULES,
    SAME_STUDENTS,
    SAMPLE_SHEETS,
)
from sprtprint.folder.packs import packs_below
from sprtprint.folder.reading import bytes_if_any
from sprtprint.folder.saving import replace_all
from sprtprint.folder.shelf import safe_name
from sprtprint.folder.writing import UNFINISHED
from sprtprint.labels import topic_key
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.record.statuses import StudentRecord
from sprtprint.record.summaries import reteach_groups
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.stated import decision_in
from sprtprint.students import Student

pages = Blueprint("classes", __name__)


@pages.get("/")
def home() -> str:
    own = workspace()
    classes = own.classes()
    return render_template(
        "home.html",
        classes=list(classes),
        printed=next((name for name, folder in classes.items() if packs_below(folder)), None),
        can_add=not own.is_one_class,
        root=own.root,
    )


@pages.post("/classes")
def add() -> Response:
    own, (students, previews) = workspace(), students_sent()
    if previews:
        return which_encoding(previews)
    typed = safe_name(request.form.get("name", "").replace("/", "-").replace("\\", "-"))
    usual = own.speech.file_name(AppNote.MY_CLASS())
    numbered = (f"{usual} {n}" if n > 1 else usual for n in count(1))
    with own.changing:
        if own.is_one_class:
            raise BadRequest
        folders = (own.root / name for name in ([typed] if typed else numbered))
        if not (folder := next((each for each in folders if _has_room(each, students)), None)):
            raise AppFault.CLASS_EXISTS.refusal(AppNote.THIS_PAGE(), name=typed)
        save_class_list(own.sealed(folder), students)
    own.history.tell(AppNote.ADDED(name=folder.name, count=len(students)))
    return go("printing.choose", name=folder.name)


def _has_room(folder: Path, students: Sequence[Student]) -> bool:
    """It is new, or holds only what a kill left, or this very class from a first click."""
    if folder.name.casefold() in NOT_CLASSES or folder.is_file():
        return False
    if (listed := folder / CLASS_LIST).is_file():
        return listed.read_bytes() == class_list_bytes(students)
    return all(path.suffix == UNFINISHED for path in folder.glob("*"))


@pages.post("/sample")
def sample() -> Response:
    from sprtprint.api.sample_class import SAMPLE_BANK, SAMPLE_SKILLS, save_sample_class

    if (own := workspace()).is_one_class:
        raise BadRequest
    folder = own.root / own.speech.file_name(AppNote.SAMPLE_CLASS())
    end = JobEnd(url_for("classes.record", name=folder.name))
    if folder.exists():
        return go_to(end.url)

    def work(job: Job) -> JobEnd:
        # Elsewhere at first, so that cancelling leaves nothing behind.
        with TemporaryDirectory() as place:
            save_sample_class(draft := Path(place, folder.name), job.progress, own.speech.printing)
            save_choices(draft, PrintChoices(kind="next", bank=SAMPLE_BANK, skills=SAMPLE_SKILLS))
            job.progress(job.total, job.total)
            with own.changing:
                if not folder.exists():  # Another tab may have made it meanwhile.
                    shutil.move(draft, folder)
        return end

    return start_job(AppNote.SAMPLING(), (folder, request.form.get("token")), work)


def results_by_pack(found: "api.ClassFolder") -> dict[str, ClassResults]:
    """The newest first, by their folders."""
    return {
        each.folder.relative_to(found.folder).as_posix(): each.results
        for each in reversed(found.packs)
    }


def unfinished(packs: dict[str, ClassResults]) -> dict[str, list[str]]:
    """The packs with results that do not count until the teacher has looked."""
    return {
        "to_settle": [at for at, own in packs.items() if any(s.to_settle for s in own.students)],
        "unnamed": [at for at, own in packs.items() if any(p.is_unnamed for p in own.papers)],
    }


@pages.get("/class/<name>/")
def record(name: str) -> str:
    found = workspace().read_class(name)
    packs = results_by_pack(found)
    latest = next(iter(packs), None)
    return render_template(
        "record.html",
        name=name,
        record=found.record,
        retyped=found.retyped,
        packs=packs,
        broken=[pack for pack in workspace().packs(name) if pack not in packs],
        scored={pack for pack, results in packs.items() if has_answers(results.papers)},
        **unfinished(packs),
        can_scan=any(results.pack.forms for results in packs.values()),
        latest=latest,
        has_sample=bool(latest and (found.folder / latest / SAMPLE_SHEETS).exists()),
        groups=reteach_groups(found.record),
        booklets=list(
            dict.fromkeys(title for each in found.record.students for title in each.levels)
        ),
    )


@pages.post("/class/<name>/same")
def same(name: str) -> Response:
    own, form = workspace(), request.form
    with own.changing:
        found = own.read_class(name)
        with own.history.recording(AppNote.SAVED(), [found.folder / SAME_STUDENTS]):
            api.save_decisions(
                [found], [api.SameOrNot(form["one"], form["other"], form["same"] == "yes")]
            )
    return go("classes.record", name=name)


def student_of(found: "api.ClassFolder") -> StudentRecord:
    wanted = request.args["student"]
    if student := next((each for each in found.record.students if each.name == wanted), None):
        return student
    raise AppFault.GONE.refusal(wanted)


@pages.get("/class/<name>/student")
def student(name: str) -> str:
    found = workspace().read_class(name)
    return render_template(
        "student.html",
        name=name,
        student=student_of(found),
        skills=found.record.skills,
        **unfinished(results_by_pack(found)),
    )


@pages.post("/class/<name>/student")
def overrule(name: str) -> Response:
    own, skill = workspace(), request.form["skill"]
    with own.changing:
        found = own.read_class(name)
        who, path = student_of(found), found.folder / OVERRULES
        with own.history.recording(AppNote.SAVED(), [path]):
            if status := decision_in(request.form["status"]):
                api.save_decisions([found], [api.Overrule(who.name, skill, status)])
            else:
                kept = [
                    each
                    for each in overrules_in(found.folder, None)
                    if not (
                        who.person.is_called(each.name)
                        and topic_key(each.skill) == topic_key(skill)
                    )
                ]
                replace_all({path: overrules_bytes(kept, bytes_if_any(path))})
    return redirect(url_for("classes.student", name=name, student=who.name), 303)
