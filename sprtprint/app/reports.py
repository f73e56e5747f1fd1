"""Reports on a class or across classes, the checker's evidence, and calibration."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, render_template, request
from werkzeug import Response
from werkzeug.exceptions import NotFound

from sprtprint import api
from sprtprint.app.classes import results_by_pack, student_of, unfinished
from sprtprint.app.jobs import Job, JobEnd
from sprtprint.app.web import form_key, sent, start_job, workspace
from sprtprint.folder.names import QUESTIONS, SAMPLE_SHEETS, bank_name
from sprtprint.folder.record_tables import record_workbook
from sprtprint.folder.shelf import safe_name
from sprtprint.messages.app import AppNote

pages = Blueprint("reports", __name__)

_STEPS = 100


def _peers(name: str) -> list[str]:
    """The classes that count with this one. Made-up answers are never mixed with real ones."""
    made_up = {
        each: any(folder.glob(f"*/{SAMPLE_SHEETS}"))
        for each, folder in workspace().classes().items()
    }
    return [each for each in made_up if made_up[each] == made_up.get(name)]


def _everyone(name: str) -> "list[api.ClassFolder]":
    return [workspace().read_class(each) for each in _peers(name)]


@pages.get("/class/<name>/reports")
def index(name: str) -> str:
    from sprtprint.api.record_files import RecordPages

    own = workspace()
    found = own.read_class(name)
    record, packs = found.record, results_by_pack(found)
    return render_template(
        "reports.html",
        name=name,
        record=record,
        notes=RecordPages(record, own.typesetter()).gradebooks()[1] if record.listed else [],
        columns=list(dict.fromkeys(h for each in record.listed for h in each.person.student.extra)),
        several=len(_peers(name)) > 1,
        packs={at: results.pack for at, results in packs.items()},
        banks=own.banks().values(),
        **unfinished(packs),
    )


@pages.get("/class/<name>/reports/<file>")
def report(name: str, file: str) -> Response:
    from sprtprint.api.record_files import RecordPages, groups_pdf, questions_pdf, typesetter_for

    own = workspace()
    found = own.read_class(name)
    classes, title = (
        (_everyone(name), own.root.name) if "everyone" in request.args else ([found], name)
    )
    typesetter = typesetter_for(classes, own.speech.printing)
    documents = RecordPages(found.record, typesetter)
    makers: dict[str, Callable[[], bytes]] = {
        "record.pdf": documents.grid,
        "students.pdf": lambda: documents.students(
            [student_of(found)] if "student" in request.args else []
        ),
        "record.xlsx": lambda: record_workbook(found.record),
        "groups.pdf": lambda: groups_pdf(
            classes, request.args.get("by") or None, title, typesetter
        ),
        "questions.pdf": lambda: questions_pdf(classes, title, typesetter),
    }
    data = makers[file]() if file in makers else documents.gradebooks()[0].get(file)
    if data is None:
        raise NotFound
    if file == "students.pdf" and "student" in request.args:
        file = f"{student_of(found).name.replace('/', '-')}.pdf"
    return sent(data, f"{title} {file}")


@pages.post("/class/<name>/check")
def check(name: str) -> Response:
    folder = (own := workspace()).pack_folder(name, request.form["pack"])

    def work(job: Job) -> JobEnd:
        shares: list[float] = []

        def advance(share: float) -> None:
            shares.append(share)
            job.progress(round(_STEPS * sum(shares)), _STEPS)

        checked = api.check_file(folder, progress=advance)
        values = {
            "name": name,
            "checked": checked,
            "pdf": checked.pdf(own.speech.printing),
            "job": job,
        }
        return JobEnd(template="checked.html", values=values)

    return start_job(AppNote.CHECKING(), form_key(), work)


@pages.get("/evidence/<name>.pdf")
def evidence(name: str) -> Response:
    job = workspace().jobs.by_id.get(name)
    if not (job and job.end and isinstance(pdf := job.end.values.get("pdf"), bytes)):
        raise NotFound
    return sent(pdf, "check.pdf")


@pages.post("/class/<name>/calibrate")
def calibrate(name: str) -> Response:
    own = workspace()
    bank, folders = own.bank(request.form["bank"]), list(map(own.folder_of, _peers(name)))

    def work(job: Job) -> JobEnd:
        job.progress(0, 2)
        suffix = ".csv" if bank.path.suffix.lower() == ".csv" or bank.is_library else ".xlsx"
        # Beside the bank, whose pictures it may name.
        place = own.root / QUESTIONS if bank.is_library or bank.copy else bank.path.parent
        own.sealed(place)
        title = own.speech.worded(AppNote.CALIBRATED(title=bank_name(bank.path)))
        (path,) = api.free_names(place / safe_name(f"{title}{suffix}"))
        made = api.calibrate_bank(bank.path, folders, path)
        job.progress(1, 2)
        api.save_files({path: made.bank})
        key = path.relative_to(own.root).as_posix()
        stems = {question.id: question.stem for question in own.proof(bank).questions}
        values = {"name": name, "made": made, "key": key, "bank": bank, "job": job, "stems": stems}
        return JobEnd(template="calibrated.html", values=values)

    return start_job(AppNote.CALIBRATING(), form_key(), work)


@pages.post("/class/<name>/pilot")
def pilot(name: str) -> Response:
    own = workspace()
    bank, classes = own.proof(own.bank(request.form["bank"])).usable, _everyone(name)

    def work(job: Job) -> JobEnd:
        reading = api.BankOptions(skip_unsupported=True)
        planned, notes = api.plan_pilot(
            classes, bank, reading=reading, printing=own.speech.printing
        )
        made: list[tuple[api.ClassFolder, api.MadePack[Any]]] = []
        saved = []
        for found, each in planned:
            job.progress(len(made), len(planned))
            made.append((found, api.made_pack(each, own.typesetter())))
        for found, pack in made:
            api.save_pack(pack.files, folder := api.next_folder(found, "-pilot"))
            saved.append((found.folder.name, folder.name))
        return JobEnd(template="pilot.html", values={"name": name, "packs": saved, "notes": notes})

    return start_job(AppNote.MAKING(), form_key(), work)
