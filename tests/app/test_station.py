"""A lesson at the station, from readings that are given to it. The camera has its own tests."""

import random
import re
from io import BytesIO
from pathlib import Path

import pytest
from classes import write_class, write_skills
from sheets import answered_pages
from support import SAMPLES, all_text, read_rows
from werkzeug.test import Client

from sprtprint import api
from sprtprint.api.review import review_in, save_ruling
from sprtprint.api.station import Station
from sprtprint.app.site import guarded_app
from sprtprint.app.workspace import Workspace
from sprtprint.folder.classes import scored_pack
from sprtprint.pack.forms import PageCode
from sprtprint.scan.readings import PageReading, RowReading

FOLDER = Path("7b/today")


@pytest.fixture
def make(cli):
    def made(command="test", bank=None, *options, size=3):
        roster = write_class("7b", *(f"S{n}" for n in range(1, size + 1)))
        bank = bank or write_skills("bank.csv", 40, {"Add": [], "Count": []})
        start = ["7b", bank] if command == "next" else [bank, "--roster", roster]
        return cli(command, *start, "--station", "--seed", 1, "-o", FOLDER, "--json", *options).json

    return made


def results():
    return scored_pack(FOLDER, None, {})


def opened():
    return Station(FOLDER, results)


def reading(pack, copy, marks, page):
    """Two letters are a changed answer."""
    form = next(f for f in pack.forms_of(pack.copies[copy - 1]).forms if f.page == page)
    rows = {row.label: RowReading(tuple(marks.get(row.label, ()))) for row in form.rows}
    return PageReading(PageCode(pack.id, copy, page, form.check), rows, str(marks).encode())


def show(station, copy, marks):
    """Shows the first page, and then whichever is asked for."""
    forms = station.pack.forms_of(station.pack.copies[copy - 1]).forms
    page = forms[0].page
    for _ in range(4):
        direction = station.take(reading(station.pack, copy, marks, page))[1]
        if direction.kind != "other page":
            return direction
        page = forms[int(direction.page) - 1].page
    raise AssertionError("It keeps asking for pages.")


def marks_of(station, copy, rights):
    """+ for the key, x for another letter, ? for both and a space for a blank."""
    asked = station.pack.version_named(station.pack.copies[copy - 1].version).questions
    return {
        q.label: {"+": q.key, "x": other, "?": q.key + other, " ": ""}[mark]
        for q, mark in zip(asked, rights, strict=False)
        for other in ["AB"[q.key == "A"]]
    }


@pytest.mark.parametrize(
    ("command", "options"),
    [("test", ["--topic", "Add"]), ("test", ["--topic", "Add", "--answer-sheet"]), ("next", [])],
)
def test_a_class_gets_the_decisions_that_scoring_gives_on_all_their_answers(make, command, options):
    make(command, None, *options, size=10)
    station, rng, papers = opened(), random.Random(1), []
    for copy in station.pack.copies:
        true = marks_of(station, copy.number, rng.choices("+++x", k=50))
        papers.append(api.Paper("", copy.version, true))
        so_far = {}
        # A new station each time, as after a kill.
        while (direction := show(opened(), copy.number, so_far)).kind != "finished":
            assert direction.kind in ("carry on", "new part")
            assert not so_far.keys() >= set(direction.rows)
            so_far |= {label: true[label] for label in direction.rows}
    expected = api.mark_answers(station.pack, papers)
    parts = [
        [(r.decision, r.path) for s in e.students for _, r in e.parts_of(s)]
        for e in (results(), expected)
    ]
    assert parts[0] == parts[1]
    assert {decision for decision, _ in parts[0]} == {"mastered", "not yet"}


def test_a_booklet_is_routed_as_scoring_routes_it(make):
    made = make("booklet", SAMPLES / "vocabulary.csv", size=6)
    station, rng, text = opened(), random.Random(2), all_text((FOLDER / "student.pdf").read_bytes())
    papers = []
    for copy in made["copies"]:
        sections = next(v["sections"] for v in made["versions"] if v["name"] == copy["version"])
        chance, marks, given = rng.uniform(0.2, 0.9), {}, {}
        while (direction := show(station, copy["copy"], marks)).kind != "finished":
            assert f"{direction.name} page {direction.page}" in text
            asked = next(s["questions"] for s in sections if s["name"] == direction.name)
            for row, q in zip(direction.rows, asked, strict=True):
                marks[row] = given[q["label"]] = (
                    q["key"] if rng.random() < chance else "AB"[q["key"] == "A"]
                )
        papers.append(api.Paper("", copy["version"], given))
    expected = api.mark_answers(station.pack, papers).students
    assert [(s.flags, s.total, s.placement.band) for s in results().students] == [
        ((), s.total, s.placement.band) for s in expected
    ]
    assert not (FOLDER / "marking.pdf").exists()


def test_the_first_reading_stands_and_the_teacher_is_told(make):
    make()
    station = opened()
    first = show(station, 1, marks_of(station, 1, "xx++++++++"))
    assert (first.kind, first.rows[-1]) == ("carry on", "15")
    assert show(station, 1, marks_of(station, 1, "+?++++++++")) == first
    assert results().students[0].total == 8
    assert [each.changed for each in station.progress()] == [["1", "2"], [], []]
    assert len(review_in(results(), FOLDER).disagreements) == 2


def test_a_blank_is_pointed_out_once_and_an_empty_stretch_never_counts(make):
    make()
    station = opened()
    marks = marks_of(station, 1, "++ ++++++ ")
    assert (show(station, 1, marks).rows, results().students[0].asked) == (["3", "10"], 0)
    for _ in range(3):
        assert show(opened(), 1, marks).rows[-1] == "15"
    assert (results().students[0].right, results().students[0].asked) == (8, 10)
    assert show(station, 2, marks_of(station, 2, "+++++++++ ")).kind == "blank"
    assert show(station, 2, marks_of(station, 2, "++++++++++")).kind == "finished"


def test_doubts_on_rows_not_yet_reached_do_not_begin_their_stretch(make):
    make()
    station = opened()
    marks, labels = marks_of(station, 1, "xx++++++++"), list(marks_of(station, 1, " " * 15))
    for specks in (labels[10:], labels[10:11], labels[10:11]):
        seen = reading(station.pack, 1, marks, 1)
        seen.rows.update(dict.fromkeys(specks, RowReading(doubtful=("A",))))
        direction = station.take(seen)[1]
        assert (direction.kind, direction.rows) == ("carry on", labels[10:])


def test_a_doubt_waits_only_if_it_could_change_where_the_student_goes(make):
    """After ten, 9 is mastered and 7 or 8 carries on. After fifteen, 13 is mastered."""
    make()
    station = opened()
    kinds = [
        show(station, n, marks_of(station, n, r)).kind
        for n, r in enumerate(["?" + "+" * 9, "?x" + "+" * 8, "?xx" + "+" * 7], 1)
    ]
    assert kinds == ["finished", "wait", "carry on"]
    assert [each.waiting for each in station.progress()] == [False, True, False]
    (doubt,) = review_in(results(), FOLDER).to_settle
    save_ruling(FOLDER, station.pack, doubt, marks_of(station, 2, "+")["1"])
    assert show(station, 2, marks_of(station, 2, "?x" + "+" * 8)).kind == "finished"
    assert show(station, 3, marks_of(station, 3, "?xx" + "+" * 12)).kind == "wait"


def test_a_stretch_over_two_sides_needs_both_and_a_reading_can_be_undone(make):
    make("test", None, "--topic", "Add", "--check-at", 25)
    station = opened()
    marks, blank = marks_of(station, 1, "+" * 25), read_rows(FOLDER / "answers.csv")
    assert station.take(reading(station.pack, 1, marks, 2))[1].page == "1"
    assert read_rows(FOLDER / "answers.csv") == blank
    assert station.take(reading(station.pack, 1, marks, 1))[1].kind == "finished"
    station.undo(1, stretches=1)
    assert read_rows(FOLDER / "answers.csv") == blank
    assert show(station, 1, marks_of(station, 1, "x" * 25)).kind == "finished"
    assert results().students[0].decision == "not yet"


def test_a_kill_between_the_two_files_loses_no_reading(make):
    make()
    station, blank = opened(), (FOLDER / "answers.csv").read_bytes()
    show(station, 1, marks_of(station, 1, "+" * 10))
    (FOLDER / "answers.csv").write_bytes(blank)
    assert show(opened(), 1, marks_of(station, 1, "x" * 10)).kind == "finished"
    assert results().students[0].decision == "mastered"


def test_papers_for_the_station_say_so_and_need_no_writing(make):
    made = make("test", SAMPLES / "mathematics.csv")
    assert {q["kind"] for v in made["versions"] for q in v["questions"]} == {"choice"}
    student = all_text((FOLDER / "student.pdf").read_bytes())
    assert ("to the camera" in student, "aise your hand" in student) == (True, False)
    assert "If the laptop fails" in all_text((FOLDER / "teacher.pdf").read_bytes())


@pytest.fixture
def site(make):
    make()
    client = Client(guarded_app(Workspace(Path.cwd()), "secret"))
    return lambda path, **more: client.open(
        f"/secret/{path}", base_url="http://127.0.0.1:8461", **more
    )


def test_no_other_page_opens_until_the_teacher_unlocks_it(site):
    keys, lesson = "class/7b/papers/teacher.pdf?pack=today", "class/7b/papers/station?pack=today"
    assert site(lesson, method="POST", data={"pin": "12"}).status_code == 400
    assert site(lesson, method="POST", data={"pin": "4821"}).location.endswith("/station")
    for path, method in [
        ("", "GET"),
        (keys, "GET"),
        (lesson, "GET"),
        (lesson, "POST"),
        ("quit", "POST"),
        ("nowhere", "GET"),
    ]:
        assert site(path, method=method).location == "/secret/station"
    site("station/teacher", method="POST", data={"pin": "0000"})
    assert site(keys).status_code == 303
    site("station/teacher", method="POST", data={"pin": "4821"})
    assert site(keys).data.startswith(b"%PDF")
    assert site("station/frame", method="POST").status_code == 409

    site(lesson, method="POST")
    for pin in ("1", "2", "3", "4821"):
        site("station/teacher", method="POST", data={"pin": pin})
    assert "Too many wrong tries" in site("station/teacher").text


def test_finishing_looks_the_same_either_way(site):
    site("class/7b/papers/station?pack=today", method="POST", data={"pin": "4821"})
    shown = []
    for copy, rights in ((1, "+" * 10), (2, "x" * 10)):
        answered_pages(FOLDER, copy, marks_of(opened(), copy, rights))[0].save(
            frame := BytesIO(), "JPEG"
        )
        answers = (site("station/frame", method="POST", data=frame.getvalue()) for _ in range(8))
        answer = next(each for each in answers if each.headers.get("Station") == "direction")
        shown.append(re.sub(rf"\bS{copy}\b", "", answer.text))
    assert shown[0] == shown[1]
    assert "you have finished" in shown[0]
    assert [each.decision for each in results().students] == ["mastered", "not yet", "incomplete"]
    assert {path.suffix for path in (FOLDER / "scans").iterdir()} == {".json", ".jpg"}
