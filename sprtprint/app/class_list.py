"""A class list: taking one from a form, showing it and editing it."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, make_response, render_template, request
from werkzeug import Response

from sprtprint import api
from sprtprint.app.encodings import previews_for
from sprtprint.app.web import go, uploads, workspace
from sprtprint.errors import InputError, Problem
from sprtprint.folder.class_lists import class_list_bytes, save_class_list
from sprtprint.folder.classes import class_list_in
from sprtprint.folder.decisions import overrules_bytes, overrules_in, save_verdicts, verdicts_in
from sprtprint.folder.names import (
    CLASS_LIST,
    OVERRULES,
    SAME_STUDENTS,
)
from sprtprint.folder.reading import read_file
from sprtprint.folder.roster import LARGE_PRINT_HEADINGS, listed_students
from sprtprint.folder.saving import replace_all
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.messages.record import RecordFault
from sprtprint.students import Student, name_key, told_apart
from sprtprint.tabular import normalise

pages = Blueprint("class_list", __name__)


def which_encoding(previews: list[tuple[str, str]]) -> Response:
    """Buttons within the form, which still holds the file."""
    headers = {"HX-Retarget": "#encodings", "HX-Reselect": ".previews", "HX-Reswap": "innerHTML"}
    return make_response(render_template("encodings.html", previews=previews), headers)


def students_sent() -> tuple[list[Student], list[tuple[str, str]]]:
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


def _list_file(name: str) -> "api.File | None":
    path = class_list_in(workspace().folder_of(name))
    return read_file(path) if path else None


def _listed(name: str) -> list[Student]:
    return listed_students(file, None) if (file := _list_file(name)) else []


def _version(students: Sequence[Student]) -> str:
    return hashlib.sha256(class_list_bytes(students)).hexdigest()


@pages.get("/class/<name>/list")
def show(name: str) -> str:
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
def change(name: str) -> Response:
    own, form = workspace(), request.form
    with own.changing:
        folder, renamed = own.folder_of(name), list[api.SameOrNot]()
        if "recode" in form and (file := _list_file(name)):
            students = listed_students(file, form["encoding"])
        elif "version" not in form:
            students, previews = students_sent()
            if previews:
                return which_encoding(previews)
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
    return go("class_list.show", name=name)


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
