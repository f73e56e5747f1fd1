"""Crops for the teacher's eye: doubts one at a time, and all of one student's answers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.exceptions import BadRequest

from sprtprint import api
from sprtprint.app.results import changing, has_keys, names_now, pack_folder, paper_in
from sprtprint.app.web import go, workspace
from sprtprint.arrays import RIGHT
from sprtprint.content import LETTERS, Choosing, Question, plain
from sprtprint.errors import InputError
from sprtprint.messages.app import AppNote
from sprtprint.pack.model import BookletPack, PrintedQuestion
from sprtprint.scoring.corrections import MendedKeys
from sprtprint.scoring.entries import entry_for

pages = Blueprint("settling", __name__, url_prefix="/class/<name>/papers")

_RULINGS = {
    "right": AppNote.RIGHT,
    "wrong": AppNote.WRONG,
    "blank": AppNote.BLANK,
    "mastered": AppNote.MASTERED,
    "not yet": AppNote.NOT_YET,
    "incomplete": AppNote.INCOMPLETE,
}


@pages.get("/settle")
def doubt(name: str) -> Response | str:
    from sprtprint.api.previews import question_picture
    from sprtprint.api.review import crops_of, review_in

    folder = pack_folder(name)
    doubts = review_in(workspace().results(folder), folder).to_settle
    if not doubts:
        lock, at = workspace().station_lock, request.args["pack"]
        in_lesson = (lock.name, lock.at) == (name, at)
        return go("station.lesson" if in_lesson else "results.pack", name=name, pack=at)
    # Written answers to one question come together, so that its key stays in mind.
    first = min(
        doubts,
        key=lambda each: (
            each.is_written,
            each.question.id if each.is_written and each.question else "",
        ),
    )
    asked = first.question if first.is_written else None
    return render_template(
        "settle.html",
        name=name,
        at=request.args["pack"],
        doubt=first,
        left=len(doubts),
        crops=crops_of(first.seen, folder)[0 if first.seen.disagree else -1 :],
        question=asked and question_picture(asked, workspace().typesetter(), with_key=True),
    )


@pages.post("/settle")
def settle(name: str) -> Response:
    from sprtprint.api.review import review_in, save_ruling

    own, folder, picked = workspace(), pack_folder(name), request.form.getlist("ruling")
    with own.changing:
        results = own.results(folder)
        doubts = review_in(results, folder).to_settle
        # One that is no longer asked was settled by the first click of two.
        if found := next((each for each in doubts if each.label == request.form["doubt"]), None):
            if not set(picked) <= set(found.choices) or (len(picked) > 1 and not found.several):
                raise BadRequest
            ruling = "blank" if not picked or "blank" in picked else "".join(picked)
            said = _RULINGS[ruling]() if ruling in _RULINGS else ruling
            with changing(folder, AppNote.RULED(name=found.name, label=found.heading, ruling=said)):
                save_ruling(folder, results.pack, found, ruling)
                if not any(each.to_settle for each in own.results(folder).students):
                    # They only repeat the answers, so one that is open in Excel can wait.
                    with suppress(InputError):
                        api.save_results(
                            api.MadeResults(own.results(folder), own.speech.printing), folder
                        )
    return redirect(url_for("settling.doubt", name=name, pack=request.args["pack"]), 303)


@dataclass(frozen=True)
class _AnswerRow:
    """One question of a student's paper, with its key as it now stands."""

    printed: PrintedQuestion
    mended: MendedKeys
    question: Question
    given: str
    crops: Sequence[bytes]

    @property
    def label(self) -> str:
        return self.printed.label

    @property
    def credited(self) -> bool:
        return self.question.id in self.mended.credited

    @property
    def key(self) -> str:
        if (now := self.mended.questions.get(self.question.id)) is None:
            return self.printed.key
        if not isinstance(now.answer, Choosing):
            return plain(now.key)
        return "".join(sorted(LETTERS[self.printed.order.index(at)] for at in now.answer.right))

    @property
    def options(self) -> dict[str, bool]:
        """What can be picked, and whether it would count as right."""
        letters = LETTERS[: len(self.printed.order)] if len(self.key) == 1 else ""
        usual = [*letters, "right", "wrong", ""]
        return {
            text: entry_for(text, self.printed, self.question, self.mended).mark == RIGHT
            for text in (usual if self.given in usual else [self.given, *usual])
        }


@pages.get("/answers")
def answers(name: str) -> str:
    from sprtprint.api.review import crops_of, scanned_rows

    folder = pack_folder(name)
    results = workspace().results(folder)
    at, paper = paper_in(results)
    pack, student = results.pack, results.students[at]
    scanned, questions = scanned_rows(results, folder).get(paper.copy), pack.by_id()
    rows = [
        _AnswerRow(
            printed,
            results.mended,
            questions[printed.id],
            paper.answers.get(printed.label, ""),
            crops_of(seen, folder)[-1:] if seen else [],
        )
        for printed in pack.version_named(student.version).questions
        for seen in [scanned.cells.get(printed.label) if scanned else None]
    ]
    columns = {}
    if isinstance(pack, BookletPack) and not has_keys(pack):
        # Words that were read aloud are copied from a form with a column for each level.
        columns = {
            route.name: [rows[item] for item in section.items]
            for route, section in zip(pack.routes, pack.plan.sections, strict=True)
        }
    return render_template(
        "answers.html",
        name=name,
        at=request.args["pack"],
        paper=paper,
        called=names_now(name, pack).get(paper.name, paper.name),
        rows=rows,
        columns=columns,
    )


@pages.post("/answers")
def change_answers(name: str) -> Response:
    from sprtprint.api.review import save_cells

    folder, form = pack_folder(name), request.form
    with changing(folder, AppNote.SAVED()):
        results = workspace().results(folder)
        paper = paper_in(results)[1]
        # Only what was changed on this page, so that another tab's changes stand.
        cells = {
            label: form[f"answer {label}"]
            for label in results.pack.labels
            if form.get(f"answer {label}", "") != form.get(f"before {label}", "")
            and f"answer {label}" in form
        }
        api.mark_answers(results.pack, [replace(paper, answers=cells)])
        save_cells(folder, results.pack, paper, cells)
    return go("results.pack", name=name, pack=request.args["pack"])
