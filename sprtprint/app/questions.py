"""Banks: adding one, seeing each question as it will print, and mending a copy."""

import hashlib
import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from sprtprint import api
from sprtprint.app.encodings import previews_for
from sprtprint.app.web import back, form_key, go, go_to, sent, uploads, workspace
from sprtprint.content import LETTERS, MOST_CHOICES, Question
from sprtprint.errors import InputError, raise_any
from sprtprint.folder.names import QUESTIONS, TABLE_SUFFIXES
from sprtprint.folder.reading import read_file
from sprtprint.folder.shelf import (
    BANK_SUFFIXES,
    ShelvedBank,
    save_mended,
    set_aside,
    shelve,
    shelve_pictures,
)
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.tabular.reading import read_sheets
from sprtprint.tabular.sheet import text_of

if TYPE_CHECKING:
    from sprtprint.api.mending import BankProof

pages = Blueprint("questions", __name__, url_prefix="/questions")

_ON_A_PAGE, _ROWS_SHOWN, _MOST_COLUMNS, _EXAMPLES = 20, 5, 30, 3
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".bmp")
_CELLS = (
    "question",
    *LETTERS[:MOST_CHOICES],
    "answer",
    "topic",
    "difficulty",
    "needs",
    "variables",
)


@pages.url_defaults
def _carry_on(endpoint: str, values: dict[str, object]) -> None:
    """A bank's pages remember the class that it is for, and that it is to be read aloud."""
    if request.blueprint == pages.name and values.get("bank") == request.args.get("bank", ""):
        for name in {"name", "aloud"} & request.args.keys():
            values.setdefault(name, request.args[name])


@pages.get("/")
def index() -> str:
    return render_template("banks.html", banks=workspace().banks().values())


@pages.post("/")
def add() -> Response:
    """Pictures that a bank names may come with it."""
    own, files = workspace(), uploads("file")
    if "starter" in request.form:
        title = own.speech.file_name(AppNote.NEW_QUESTIONS())
        files = [api.File(f"{title}.csv", api.starter_bank(".csv"))]
    if not files:
        raise AppFault.NO_FILE.refusal(AppNote.THIS_PAGE())
    known = (*BANK_SUFFIXES, *_PICTURES)
    raise_any(AppFault.NOT_A_BANK.at(file.name) for file in files if file.suffix not in known)
    own.sealed(own.root / QUESTIONS)
    shelve_pictures(own.root, [file for file in files if file.suffix in _PICTURES])
    if not (paths := [shelve(own.root, file) for file in files if file.suffix in BANK_SUFFIXES]):
        own.history.tell(AppNote.PICTURES_ADDED(count=len(files)))
        return go_to(back())
    key = paths[0].relative_to(own.root).as_posix()
    name = request.args.get("name")
    try:
        is_clean = not own.proof(own.bank(key)).usable.skipped
    except InputError:
        is_clean = False
    if name and is_clean:
        return go("printing.choose", name=name, bank=key)
    return go("questions.bank", bank=key, name=name)


def _bank() -> ShelvedBank:
    return workspace().bank(request.args["bank"])


def _proof(bank: ShelvedBank) -> "BankProof":
    return workspace().proof(bank, oral="aloud" in request.args)


def _may_be_aloud(bank: ShelvedBank) -> bool:
    return "aloud" not in request.args and workspace().is_word_list(bank)


@pages.get("/bank")
def bank() -> str:
    shelved = _bank()
    try:
        proof = _proof(shelved)
    except InputError as error:
        previews = [] if shelved.is_library else previews_for(read_file(shelved.path), error)
        return _unreadable(shelved, error, previews)
    mended = request.args.get("mended", "").split("\n")[1:]
    topic, only_problems = (
        request.args.get("topic"),
        "all" not in request.args and bool(proof.problems or mended),
    )
    numbered = [
        (number, question)
        for number, question in enumerate(proof.questions, start=1)
        if (not topic or question.topic == topic)
        and (question.id in proof.problems or question.id in mended or not only_problems)
    ]
    count = max(math.ceil(len(numbered) / _ON_A_PAGE), 1)
    page = min(max(request.args.get("page", 1, type=int), 1), count)
    return render_template(
        "bank.html",
        bank=shelved,
        proof=proof,
        shown=numbered[(page - 1) * _ON_A_PAGE : page * _ON_A_PAGE],
        topics=list(filter(None, dict.fromkeys(question.topic for question in proof.questions))),
        only_problems=only_problems,
        page=page,
        count=count,
        classes=list(workspace().classes()),
        is_table=shelved.original.suffix.lower() in TABLE_SUFFIXES,
        state=_state,
        printable=proof.printable,
        may_be_aloud=_may_be_aloud(shelved),
    )


def _state(question: Question) -> str:
    """Goes with each change, so that one from an old tab is refused."""
    return hashlib.sha256(repr(question).encode()).hexdigest()[:12]


def _unreadable(
    bank: ShelvedBank, error: InputError | None, previews: list[tuple[str, str]]
) -> str:
    rows: list[list[str]] = []
    if not previews and bank.original.suffix.lower() in TABLE_SUFFIXES:
        with suppress(InputError, IndexError):
            sheet = read_sheets(read_file(bank.original), any, request.values.get("encoding"))[0]
            rows = [
                [text_of(cell) for cell in sheet.rows[n][:_MOST_COLUMNS]]
                for n in sorted(sheet.rows)[:_ROWS_SHOWN]
            ]
    problems, width = error.problems if error else (), max(map(len, rows), default=0)
    return render_template(
        "bank-unread.html",
        bank=bank,
        problems=problems,
        previews=previews,
        rows=rows,
        width=width,
        may_be_aloud=bool(error) and _may_be_aloud(bank),
    )


@pages.get("/columns")
def columns() -> str:
    return _unreadable(_bank(), None, [])


@pages.post("/read-as")
def read_as() -> Response | str:
    """Make the copy from the original, in an encoding or with columns that the teacher names."""
    from sprtprint.api.mending import as_file, proof_of

    own, shelved = workspace(), _bank()
    reading = api.BankOptions(
        request.form.get("encoding") or None, columns=tuple(request.form.getlist("column"))
    )
    try:
        # Only a list to read aloud can do without a column for the answer.
        oral = "question" in reading.columns and {*reading.columns}.isdisjoint(("answer", "A"))
        proof = proof_of(read_file(shelved.original), reading, workspace().typesetter(), oral=oral)
        if not proof.questions:
            raise InputError(proof.usable.skipped)
    except InputError as error:
        previews = previews_for(read_file(shelved.original), error)
        return _unreadable(shelved, error, [] if reading.encoding else previews)
    with own.changing:
        file = as_file(proof)
        if not (shelved.copy and shelved.copy.read_bytes() == file.data):
            set_aside(shelved)
            save_mended(shelved, file, proof.unread)
    own.history.tell(AppNote.COPY_MADE())
    return go("questions.bank", bank=shelved.key, aloud=oral or None)


@pages.post("/start-again")
def start_again() -> Response:
    set_aside(shelved := _bank())
    return go("questions.bank", bank=shelved.key)


def _question(proof: "BankProof") -> Question:
    if (question := proof.question(request.args["id"])) is None:
        raise AppFault.GONE.refusal(request.args["id"])
    return question


@pages.get("/picture.png")
def picture() -> Response:
    from sprtprint.api.previews import examples, question_picture

    question = _question(_proof(_bank()))
    drawn = examples(question, 1)[0]
    with_key = bool(question.variables) or not question.choices
    return sent(
        question_picture(drawn, workspace().typesetter(), with_key=with_key), "question.png"
    )


def _change(text: str, new: "Callable[[BankProof, Question | None], api.File]") -> None:
    own, shelved = workspace(), _bank()
    with own.changing:
        proof = _proof(shelved)
        question = proof.question(request.args.get("id", ""))
        if "id" in request.args and (question is None or request.form["state"] != _state(question)):
            raise AppFault.CHANGED.refusal(AppNote.THIS_PAGE())
        file, files = new(proof, question), [shelved.named(".csv"), shelved.named(".xlsx")]
        with own.history.recording(text if shelved.copy else AppNote.COPY_MADE(), files):
            save_mended(shelved, file, proof.unread)


@pages.post("/key")
def key() -> Response:
    from sprtprint.api.mending import with_key

    def keyed(proof: "BankProof", question: Question | None) -> api.File:
        choice = request.form.get("choice", -1, type=int)
        if question is None or not 0 <= choice < len(question.choices):
            raise AppFault.CHANGED.refusal(AppNote.THIS_PAGE())
        return with_key(proof, question, choice)

    # The page changes in place, so its address does not say what it shows.
    shown, name = dict(parse_qsl(request.form.get("shown", ""))), request.args["id"]
    if name in _proof(_bank()).problems:
        # It stays in view, or the next question would slide under the pointer.
        shown["mended"] = f"{shown.get('mended', '')}\n{name}"
    _change(AppNote.SAVED(), keyed)
    url = f"{url_for('questions.bank')}?{urlencode(shown | {'bank': request.args['bank']})}"
    return redirect(url, 303)


@pages.post("/remove")
def remove() -> Response:
    from sprtprint.api.mending import without

    _change(AppNote.REMOVED(), lambda proof, _: without(proof, _question(proof)))
    return go("questions.bank", bank=request.args["bank"])


@pages.get("/edit")
def edit() -> str:
    from sprtprint.api.mending import cells_of

    proof = _proof(shelved := _bank())
    question = _question(proof) if "id" in request.args else None
    cells = dict.fromkeys(_CELLS, "") | cells_of(proof, question)
    if question is None and proof.questions:
        cells["topic"] = proof.questions[-1].topic
    state = _state(question) if question else ""
    return render_template(
        "question.html", bank=shelved, question=question, cells=cells, state=state, back=back()
    )


def _typed() -> dict[str, str]:
    return {
        name: request.form[name].replace("\r\n", "\n").strip()
        for name in _CELLS
        if name in request.form
    }


@pages.post("/try")
def trial() -> str:
    """What is typed so far, as it would print."""
    from sprtprint.api.mending import proof_of, retyped
    from sprtprint.api.previews import examples, question_picture

    proof, typesetter = _proof(_bank()), workspace().typesetter()
    try:
        file = retyped(proof, proof.question(request.args.get("id", "")), _typed(), alone=True)
        new = proof_of(file, api.BankOptions(), typesetter, oral=proof.oral)
        drawn = [
            each
            for q in (*new.usable.questions, *new.usable.keyless)
            for each in examples(q, _EXAMPLES)
        ]
        problems, sizes = new.usable.skipped, api.describe_patterns(new.usable)
    except InputError as error:
        drawn, problems, sizes = [], error.problems, []
    pictures = [(each, question_picture(each, typesetter, with_key=True)) for each in drawn]
    return render_template("question-trial.html", pictures=pictures, problems=problems, sizes=sizes)


@pages.post("/edit")
def save() -> Response:
    from sprtprint.api.mending import retyped

    own, cells = workspace(), _typed()
    with own.changing:
        if form_key() not in own.forms_done:
            _change(AppNote.SAVED(), lambda proof, question: retyped(proof, question, cells))
            own.forms_done.add(form_key())
    returning = request.form.get("back", "")
    if "id" in request.args and returning.startswith(url_for("questions.bank", _external=True)):
        return go_to(returning)
    return go("questions.bank", bank=request.args["bank"], all=1, page=10**6)
