"""Scanning, settling, ticking, mending keys, and reports."""

import errno
from pathlib import Path

import pytest
from classes import type_cells, write_class
from support import all_text, read_rows, write_rows
from tabs import contents, doubtful, scans_of, words_of

from sprtprint import api
from sprtprint.folder.names import SAMPLE_SHEETS

PACK = "class/7B/papers?pack=week"


@pytest.fixture
def hold_open(monkeypatch):
    """As Excel does on Windows, where a file that is open cannot be replaced."""
    held, real = set(), Path.replace

    def replace(path, target):
        if Path(target).name in held:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    return held


def pressed(page):
    return [button.attrs["aria-label"] for button in page.all("[aria-pressed=true]")]


def test_two_tabs_and_excel_each_keep_their_ticks(week, tab):
    tab.go(PACK)
    other = tab.another()
    tab.press("Ana, Count: Mastered")
    type_cells(week, {"Cleo": {"result": "mastered"}})
    other.press("Ben, Count: Not yet")
    assert len(pressed(other.reload())) == 3
    assert "cannot be undone" in tab.press("Undo", status=400).text


def test_a_tick_on_a_row_that_has_moved_is_refused(week, tab):
    tab.go(PACK)
    header, *rows = read_rows(week / "answers.csv")
    write_rows(week / "answers.csv", [header, *reversed(rows)])
    assert "has changed" in tab.press("Ana, Count: Mastered", status=400).text


def test_undoing_twice_undoes_once(week, tab, root):
    tab.go(PACK)
    tab.press("Ana, Count: Mastered")
    before = contents(root)
    tab.press("Ben, Count: Mastered")
    tab.another().press("Undo")
    assert pressed(tab.press("Undo")) == ["Ana, Count: Mastered"]
    assert contents(root) == before


def test_only_unanswered_papers_are_discarded_and_it_can_be_undone(week, tab, root):
    tab.go(PACK)
    before, old = contents(root), tab.another()
    assert "Print the first papers" in tab.press("Discard these papers").text
    old.another().press("Discard these papers")
    tab.press("Undo")
    assert contents(root) == before
    old.another().press("Ana, Count: Mastered")
    assert "has changed" in old.press("Discard these papers", status=400).text


def test_a_file_that_is_open_in_excel_is_named_and_nothing_changes(week, tab, root, hold_open):
    before = contents(root)
    hold_open |= {"answers.csv", "class.csv"}
    tab.go(PACK)
    for shown in (
        tab.another().press("Ana, Count: Mastered", status=400),
        tab.another().drop(scans_of(week)),
    ):
        assert "answers.csv" in shown.text
        assert "close it" in shown.text.lower()
    (other := tab.another()).follow("Class list")
    assert "class.csv" in other.press("Save the list", {"new": "Dev"}, status=400).text
    assert {p: data for p, data in contents(root).items() if p.suffix != ".jpg"} == before
    hold_open.clear()
    assert pressed(tab.press("Ana, Count: Mastered")) == ["Ana, Count: Mastered"]


def test_scans_are_read_once_and_doubts_settled_once(week, tab, hold_open):
    write_class(week.parent.with_name("6A"), "Dev")
    scans = scans_of(week, doubtful(week))
    tab.go()
    tab.another().drop(scans)
    read = tab.drop(scans, ("notes.txt", b"no scan")).text
    assert "3 students’ papers are read" in read
    assert "1 page or file was not read notes.txt:" in read
    assert len(read_rows(week / "answers.csv")) == 4

    assert "2 to go" in tab.follow("Look at them").text
    first, second = (marked[0] for marked in doubtful(week).values() if len(marked) == 2)
    for each in (tab.another(), tab):
        assert "1 to go" in each.press(first).text
    hold_open.add("gradebook.csv")
    assert pressed(tab.press(second))[0] == "Ana, Count: Mastered"
    assert "1 answer needs your eye" in tab.press("Undo").text


def test_answers_are_entered_and_a_key_is_mended(week, tab):
    tab.go(PACK)
    tab.follow("Ana")
    old, pack = tab.another(), api.load_pack(week)
    first, second = pack.version_named(pack.copies[0].version).questions[:2]
    wrong = "AB"[first.key == "A"]
    tab.press("Save", {f"answer {first.label}": wrong})
    assert "1 of 2" in old.press("Save", {f"answer {second.label}": second.key}).text
    tab.go(f"class/7B/papers/keys?pack=week&version=0-{pack.copies[0].version}")
    tab.press(tab.page.all(f"#k1-{'AB'.index(wrong) + 1}")[0])
    assert "2 of 2" in tab.another().follow("Back to the results").text
    tab.press("Undo")
    assert "1 of 2" in tab.another().follow("Back to the results").text
    tab.press("Right for everyone")
    assert "2 of 2" in tab.follow("Back to the results").text


def test_a_students_answers_show_the_key_as_it_now_stands(week, tab):
    pack = api.load_pack(week)
    first = pack.version_named(pack.copies[0].version).questions[0]
    other = "AB"[first.key == "A"]

    def key_and_right_letters():
        (own := tab.another()).go(PACK)
        row = own.follow("Ana").all("tbody tr")[0]
        right = [each.attrs["value"] for each in row.query("label:not(.wrong) input")]
        return words_of(row.query("strong")[0]), [each for each in right if len(each or "") == 1]

    assert key_and_right_letters() == (first.key, [first.key])
    tab.go(f"class/7B/papers/keys?pack=week&version=0-{pack.copies[0].version}")
    tab.press(tab.page.all(f"#k1-{'AB'.index(other) + 1}")[0])
    assert key_and_right_letters() == (other, [other])
    tab.press("Right for everyone")
    assert key_and_right_letters() == ("Right for everyone", list("ABCD"[: len(first.order)]))


def test_reports_say_when_a_result_is_still_in_doubt(week, tab):
    assert not tab.go("class/7B/reports").all(".note")
    type_cells(week, {"Ana": {k: v if len(v) == 1 else "?" for k, v in doubtful(week).items()}})
    assert "Some answers need your eye" in tab.reload().text
    assert tab.follow("Record").texts("tbody tr")[0] == "Ana needs your eye"
    assert not tab.another().follow("Ben").all(".note")
    assert "Some answers need your eye" in tab.follow("Ana").text
    home = tab.fetch(tab.page.named("a", "Print a page to go home").attrs["href"])
    assert "7B Ana.pdf" in home.headers["Content-Disposition"]


def test_a_double_click_on_a_select_all_key_changes_it_once(week, tab, root):
    rows = [[f"Which {n}?", "one", "two", "six", "ten", "A, B", "select all"] for n in range(12)]
    header = ["question", "A", "B", "C", "D", "answer", "type"]
    tab.go("class/7B/print")
    tab.drop(write_rows(root.parent / "several.csv", [header, *rows]))
    tab.make()
    tab.follow("Mend a key")
    button = tab.page.all("[aria-pressed=false]")[0]
    tab.another().press(button)
    assert len(tab.press(button).all(".questions li")[0].query("[aria-pressed=true]")) == 3


@pytest.mark.parametrize("scored", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_report_is_made(week, tab, scored):
    write_class(week.parent.with_name("6A"), ["name", "group"], ["Dev", "x"])
    write_class(week.parent, ["name", "group"], ["Ana", "x"], ["Ben", "y"], ["Cleo", "y"])
    if scored:
        tab.reload()
        tab.drop(scans_of(week))
    write_class(sample := week.parent.with_name("Sample class"), "Student 1")
    (sample / "week").mkdir()
    (sample / "week" / SAMPLE_SHEETS).touch()
    assert "All your classes" not in tab.go("class/Sample class/reports").text
    links = tab.go("class/7B/reports").all(".list a")
    assert len(links) == 9
    for link in links:
        shown = tab.fetch(link.attrs["href"])
        assert shown.data.startswith((b"%PDF", b"PK")) or b"Ana" in shown.data
    assert "Sample" not in all_text(tab.download("All your classes, side by side"))
    tab.fetch("class/7B/reports/groups.pdf?everyone=1&by=group")
    tab.fetch("class/7B/reports/students.pdf?student=Ben")


@pytest.mark.slow
def test_the_checker_gives_its_evidence(week, tab):
    tab.go("class/7B/reports")
    assert "It does what it says" in tab.press("Check it").text
    assert tab.download("Print the evidence").startswith(b"%PDF")


def test_calibration_says_what_it_lacks(week, tab):
    tab.go("class/7B/reports")
    assert "Scan more papers first" in tab.press("Measure them").text


@pytest.mark.slow
def test_questions_are_calibrated_and_piloted(week, tab, root):
    names = [f"Student {n}" for n in range(40)]
    write_class(week.parent, *names)
    tab.go("class/7B/print")
    tab.make(kind="test", skills="Add", length="10")
    folder = next(week.parent.glob("2*"))
    labels = api.load_pack(folder).labels
    marks = {
        name: {
            label: "right" if (7 * n + 13 * at) % 40 < n else "wrong"
            for at, label in enumerate(labels)
        }
        for n, name in enumerate(names)
    }
    type_cells(folder, marks)
    tab.follow("Reports")
    tab.another().press("Measure them")
    assert "from 40 papers" in tab.press("Measure them").text
    assert len(list(root.glob("Questions/*calibrated*"))) == 1
    assert "ready to print" in tab.another().follow("See the questions").text
    tab.another().press("Make a pilot test to get more answers")
    tab.press("Make a pilot test to get more answers")
    assert len(list(root.glob("7B/*pilot*"))) == 1
    assert tab.follow("7B").all("a[href*='student.pdf']")
