"""One pack: its papers to print, scanning, ticking results, and mending its keys."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import BadRequest

from sprtprint import api
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.web import back, go, sent, start_job, workspace
from sprtprint.content import LETTERS, SeveralChoices
from sprtprint.errors import InputError
from sprtprint.folder.answers import has_answers
from sprtprint.folder.names import (
    ANSWERS,
    CORRECTIONS,
    PACK_JSON,
    PRINTED,
    SAMPLE_SHEETS,
    is_answers,
)
from sprtprint.folder.shelf import safe_name
from sprtprint.folder.writing import explained
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.pack.model import BookletPack, Pack
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.stated import decision_in, result_heading

pages = Blueprint("results", __name__, url_prefix="/class/<name>")

_DISCARDED = "discarded.json"


def pack_folder(name: str) -> Path:
    return workspace().pack_folder(name, request.args["pack"])


@contextmanager
def changing(folder: Path, text: str) -> Iterator[None]:
    """One change to a pack's answers, which can be undone."""
    from sprtprint.folder.scans import log_path

    own = workspace()
    tables = filter(Path.is_file, filter(is_answers, folder.iterdir()))
    paths = [*tables, folder / ANSWERS, folder / CORRECTIONS, log_path(folder)]
    with own.changing, own.history.recording(text, paths):
        yield


def paper_in(results: ClassResults) -> tuple[int, "api.Paper"]:
    """The row that the page named, if it is still the same student's."""
    row, student = request.values.get("row", type=int), request.values.get("student")
    for at, paper in enumerate(results.papers):
        if (paper.row, paper.name) == (row, student):
            return at, paper
    raise AppFault.CHANGED.refusal(AppNote.THIS_PAGE())


def has_keys(pack: Pack) -> bool:
    """Words to read aloud have none."""
    return any(question.key or question.choices for question in pack.questions)


def names_now(name: str, pack: Pack) -> dict[str, str]:
    """The class list's spelling of each name that is on these papers."""
    try:
        people = [each.person for each in workspace().read_class(name).record.listed]
    except InputError:
        return {}  # The papers can still be marked while the list has a problem.
    return {row.name: p.name for p in people for row in p.appearances if row.pack == pack.id}


@pages.get("/papers")
def pack(name: str) -> str:
    from sprtprint.api.review import crops_of, review_in

    own, folder = workspace(), pack_folder(name)
    values = {"name": name, "at": request.args["pack"], "files": {p.name for p in folder.iterdir()}}
    loaded = api.load_pack(folder)
    try:
        results = own.results(folder)
    except InputError as error:
        return render_template(
            "pack-problems.html", pack=loaded, problems=error.problems, folder=folder, **values
        )
    review = review_in(results, folder)
    crops = {doubt.copy: crops_of(doubt.seen, folder)[-1:] for doubt in review.unnamed}
    rows = [
        (paper, student, results.parts_of(student))
        for paper, student in zip(results.papers, results.students, strict=True)
    ]
    called = names_now(name, loaded)
    taken = {called.get(p.name, p.name) for p, s, _ in rows if "no answers" not in s.flags}
    return render_template(
        "pack.html",
        pack=loaded,
        results=results,
        rows=rows,
        review=review,
        unnamed=[
            (paper, crops.get(paper.copy, [])) for paper in results.papers if paper.is_unnamed
        ],
        free=[s.name for s in own.read_class(name).record.listed if s.name not in taken]
        if any(p.is_unnamed for p in results.papers)
        else [],
        called=called,
        has_keys=has_keys(loaded),
        is_booklet=isinstance(loaded, BookletPack),
        scored=has_answers(results.papers),
        decision_in=decision_in,
        **values,
    )


@pages.get("/papers/<file>")
def printed(name: str, file: str) -> Response:
    own, folder = workspace(), pack_folder(name)
    if file == "results.pdf":
        return sent(api.MadeResults(own.results(folder), own.speech.printing).pdf, file)
    if file == "gradebook.csv":
        return sent(api.gradebook_bytes(own.results(folder)), file)
    if file not in (*PRINTED, SAMPLE_SHEETS) or not (folder / file).is_file():
        raise AppFault.GONE.refusal(file)
    return sent((folder / file).read_bytes(), file)


@pages.post("/scans")
def scan(name: str) -> Response:
    """Each sheet goes to its own pack, in whichever class."""
    own = workspace()
    own.folder_of(name)
    folders = {title: own.sealed(folder) for title, folder in own.classes().items()}
    files = [pack_folder(name) / SAMPLE_SHEETS] if "sample" in request.form else []
    waiting = Path(tempfile.mkdtemp(prefix="sprtprint-"))
    for number, upload in enumerate(filter(None, request.files.getlist("file"))):
        files.append(path := waiting / str(number) / (safe_name(upload.filename or "") or "scan"))
        path.parent.mkdir()
        upload.save(path)
    if not files:
        shutil.rmtree(waiting)
        raise AppFault.NO_FILE.refusal(AppNote.THIS_PAGE())

    def work(job: Job) -> JobEnd:
        try:
            scanned = api.save_scans(
                own.root, files, printing=own.speech.printing, progress=job.progress
            )
        finally:
            shutil.rmtree(waiting, ignore_errors=True)
        packs = [
            (each, title, each.folder.relative_to(folder).as_posix())
            for each in scanned.packs
            for title, folder in folders.items()
            if each.folder.is_relative_to(folder)
        ]
        unread = [replace(p, where=p.where.rpartition(os.sep)[2]) for p in scanned.unread]
        titles = [title for _, title, _ in packs]
        values = {"name": name if name in titles or not titles else titles[0], "packs": packs}
        return JobEnd(template="scanned.html", values={**values, "unread": unread})

    # Scanning twice changes nothing, so a repeat needs no guard.
    return start_job(AppNote.READING(), waiting, work)


@pages.post("/papers/tick")
def tick(name: str) -> Response:
    from sprtprint.api.review import save_cells

    folder, result = pack_folder(name), request.form["result"]
    with changing(folder, AppNote.SAVED()):
        results = workspace().results(folder)
        at, paper = paper_in(results)
        skills = [test.skill for test, _ in results.parts_of(results.students[at])]
        if request.form["skill"] not in skills or (result and not decision_in(result)):
            raise BadRequest
        save_cells(
            folder,
            results.pack,
            paper,
            {result_heading(results.pack, request.form["skill"]): result},
        )
    return redirect(url_for("results.pack", name=name, pack=request.args["pack"]), 303)


@pages.post("/papers/discard")
def discard(name: str) -> Response:
    """Only papers that nobody has answered. Their files stay, but no longer make a pack."""
    own = workspace()
    with own.changing:
        if folder := own.packs(name).get(request.args["pack"]):
            if has_answers(own.results(folder).papers):
                raise AppFault.CHANGED.refusal(AppNote.THIS_PAGE())
            pack, aside = folder / PACK_JSON, api.free_names(folder / _DISCARDED)[0]
            with own.history.recording(AppNote.DISCARDED(), [pack, aside]), explained(pack):
                pack.rename(aside)
    return go("classes.record", name=name)


@pages.post("/papers/name")
def whose(name: str) -> Response:
    from sprtprint.api.review import save_cells

    folder = pack_folder(name)
    with changing(folder, AppNote.SAVED()):
        results = workspace().results(folder)
        save_cells(folder, results.pack, paper_in(results)[1], {}, request.form["name"])
    return go("results.pack", name=name, pack=request.args["pack"])


@pages.get("/papers/keys")
def keys(name: str) -> str:
    results = workspace().results(pack_folder(name))
    loaded, questions = results.pack, results.pack.by_id() | results.mended.questions
    tests = [loaded] if isinstance(loaded, BookletPack) else loaded.tests
    versions = {f"{at}-{v.name}": (test, v) for at, test in enumerate(tests) for v in test.versions}
    chosen = request.args.get("version", "")
    chosen = chosen if chosen in versions else next(iter(versions))
    return render_template(
        "keys.html",
        name=name,
        at=request.args["pack"],
        pack=loaded,
        versions=versions,
        chosen=chosen,
        rows=[(printed, questions[printed.id]) for printed in versions[chosen][1].questions],
        mended=results.mended,
    )


@pages.post("/papers/keys")
def correct(name: str) -> Response:
    folder, form = pack_folder(name), request.form
    with changing(folder, AppNote.KEY_CHANGED() if "ruling" not in form else AppNote.SAVED()):
        if "ruling" in form:
            change = api.Correction(
                "accept" if form["ruling"] == "right" else "reject", form["id"], form["answer"]
            )
        elif "credit" in form:
            change = api.Correction("credit", form["id"])
        else:
            change = api.Correction("key", form["id"], form.get("answer") or _letters(folder))
        api.save_corrections(folder, [change])
    return redirect(back(), 303)


def _letters(folder: Path) -> str:
    """The choice that was clicked. In a select-all it joins the key as shown, or leaves it."""
    results = workspace().results(folder)
    question = (results.pack.by_id() | results.mended.questions).get(request.form["id"])
    choice = request.form.get("choice", -1, type=int)
    if question is None or not 0 <= choice < len(question.choices):
        raise BadRequest
    if isinstance(question.answer, SeveralChoices):
        shown = {*request.form.getlist("right", type=int)} & {*range(len(question.choices))}
        return "".join(LETTERS[at] for at in sorted({choice} ^ shown or {choice}))
    return f"choice {LETTERS[choice]}"
