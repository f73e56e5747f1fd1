"""Classes: adding one, its record, its list, and each student's page."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import BadRequest

from sprtprint import api
from sprtprint.app.choices import PrintChoices, save_choices
from sprtprint.app.encodings import previews_for
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.web import go, go_to, start_job, uploads, workspace
from sprtprint.errors import InputError, Problem
from sprtprint.folder.answers import has_answers
from sprtprint.folder.class_lists import class_list_bytes, save_class_list
from sprtprint.folder.classes import class_list_in
from sprtprint.folder.decisions import overrules_bytes, overrules_in, save_verdicts, verdicts_in
from sprtprint.folder.names import (
    CLASS_LIST,
    NOT_CLASSES,
    OVERRULES,
    SAME_STUDENTS,
    SAMPLE_SHEETS,
)
from sprtprint.folder.packs import packs_below
from sprtprint.folder.reading import bytes_if_any, read_file
from sprtprint.folder.roster import LARGE_PRINT_HEADINGS, listed_students
from sprtprint.folder.saving import replace_all
from sprtprint.folder.shelf import safe_name
from sprtprint.folder.writing import UNFINISHED
from sprtprint.labels import topic_key
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.messages.record import RecordFault
from sprtprint.record.statuses import StudentRecord
from sprtprint.record.summaries import reteach_groups
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.stated import decision_in
from sprtprint.students import Student, name_key, told_apart
from sprtprint.tabular import normalise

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
    own, (students, previews) = workspace(), _students_sent()
    if previews:
        return _which_encoding(previews)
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


def _which_encoding(previews: list[tuple[str, str]]) -> Response:
    """Buttons within the form, which still holds the file."""
    headers = {"HX-Retarget": "#encodings", "HX-Reselect": ".previews", "HX-Reswap": "innerHTML"}
    return make_response(render_template("encodings.html", previews=previews), headers)


def _students_sent() -> tuple[list[Student], list[tuple[str, str]]]:
    """Those in the file or the pasted names, or else ways to read the file."""
    text = request.form.get("names", "").strip()
    file = next(iter(uploads("file")), None)
    if not (file or text):
        raise AppFault.NO_NAMES.refusal(AppNote.THIS_PAGE())
    try:
        encoding = request.form.get("encoding") if file else None
        return listed_students(file or api.File(AppNote.NAMES(), text.encode()), encoding), []
    except InputError as error:
        if file and (previews := previews_for(file, error)):
            return [], previews
        raise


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


def _list_file(name: str) -> "api.File | None":
    path = class_list_in(workspace().folder_of(name))
    return read_file(path) if path else None


def _listed(name: str) -> list[Student]:
    return listed_students(file, None) if (file := _list_file(name)) else []


def _version(students: Sequence[Student]) -> str:
    return hashlib.sha256(class_list_bytes(students)).hexdigest()


@pages.get("/class/<name>/list")
def class_list(name: str) -> str:
    file, students, problems, previews = _list_file(name), [], list[Problem](), []
    if file:
        try:
            students = listed_students(file, None)
        except InputError as error:
            problems, previews = list(error.problems), previews_for(file, error)
    return render_template(
        "class-list.html",
        name=name,
        students=told_apart(students),
        version=_version(students),
        problems=problems,
        previews=previews,
    )


@pages.post("/class/<name>/list")
def change_list(name: str) -> Response:
    own, form = workspace(), request.form
    with own.changing:
        folder, renamed = own.folder_of(name), list[api.SameOrNot]()
        if "recode" in form and (file := _list_file(name)):
            students = listed_students(file, form["encoding"])
        elif "version" not in form:
            students, previews = _students_sent()
            if previews:
                return _which_encoding(previews)
        else:
            before = _listed(name)
            if form["version"] != _version(before):
                raise AppFault.CHANGED.refusal(AppNote.THIS_PAGE())
            students, renamed = _edited(before)
        if not students:
            raise AppFault.NO_NAMES.refusal(AppNote.THIS_PAGE())
        verdicts = _from_each_spelling(own.read_class(name), renamed) if renamed else []
        _refuse_to_merge(students, [*verdicts_in(folder, None), *verdicts])
        with own.history.recording(AppNote.SAVED(), _list_files(folder)):
            save_class_list(folder, students)
            save_verdicts(folder, verdicts)
            _rename_in_overrules(folder, renamed)
    return go("classes.class_list", name=name)


def _from_each_spelling(
    found: "api.ClassFolder", renamed: "list[api.SameOrNot]"
) -> "list[api.SameOrNot]":
    """Results are under the names that were printed, which the list may have left long ago."""
    people = {each.name: each.person for each in found.record.listed}
    return [
        replace(each, other=printed)
        for each in renamed
        if each.other in people
        for printed in dict.fromkeys(row.name for row in people[each.other].appearances)
        if name_key(printed) != name_key(each.name)
    ]


def _rename_in_overrules(folder: Path, renamed: "list[api.SameOrNot]") -> None:
    now = {name_key(each.other): each.name for each in renamed}
    old = overrules_in(folder, None) if now else []
    if (new := [replace(o, name=now.get(name_key(o.name), o.name)) for o in old]) != old:
        replace_all({folder / OVERRULES: overrules_bytes(new, (folder / OVERRULES).read_bytes())})


def _refuse_to_merge(students: Sequence[Student], verdicts: "list[api.SameOrNot]") -> None:
    """One of the two would drop out of the record, and get no papers."""
    listed = {name_key(each.name) for each in told_apart(students)}
    latest = {frozenset(map(name_key, (each.name, each.other))): each for each in verdicts}
    for pair, each in latest.items():
        if each.same and len(pair & listed) == 2:
            raise RecordFault.NAME_WAS_USED.refusal(
                AppNote.THIS_PAGE(), name=each.name, other=each.other
            )


def _list_files(folder: Path) -> list[Path]:
    names = (CLASS_LIST, SAME_STUDENTS, OVERRULES)
    return [*filter(None, [class_list_in(folder)]), *(folder / each for each in names)]


def _edited(before: list[Student]) -> "tuple[list[Student], list[api.SameOrNot]]":
    """A name that is retyped is the same student."""
    form, students, bare, were = request.form, [], [], []
    size, language = _heading(before, LARGE_PRINT_HEADINGS), _heading(before, ["language"])
    rows = zip(before, told_apart(before), form.getlist("student"), strict=False)
    for at, (old, shown, typed) in enumerate(rows):
        if f"left-{at}" in form or not typed.strip():
            continue
        extra = dict(old.extra)
        if (large := f"large-{at}" in form) != bool(old.font_size):
            extra[size] = "yes" * large
        if (spoken := form.get(f"language-{at}", old.language)) != old.language:
            extra[language] = spoken
        students.append(now := replace(old, name=" ".join(typed.split()), extra=extra))
        bare.append(replace(now, name=old.name) if now.name == shown.name else now)
        were.append(shown.name)
    lines = (" ".join(line.split()) for line in form.get("new", "").splitlines())
    new = [Student(name) for name in lines if name]
    told = told_apart([*students, *new])
    renamed = [
        api.SameOrNot(now.name, was, True)
        for now, was in zip(told, were, strict=False)
        if name_key(now.name) != name_key(was)
    ]
    # Namesakes' tags go into the list only if they would otherwise shift.
    return [*(bare if told_apart([*bare, *new]) == told else students), *new], renamed


def _heading(students: Sequence[Student], spellings: Sequence[str]) -> str:
    """As the list has it, if it has that column."""
    known = set(map(normalise, spellings))
    return next((h for s in students for h in s.extra if normalise(h) in known), spellings[0])
