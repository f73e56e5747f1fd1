"""Adding a class, its list, and folders that the commands made."""

import shutil
from datetime import date

import pytest
from classes import write_class
from support import ROOT, listing, read_rows
from tabs import contents, upload

from sprtprint import api


def add(tab, **typed):
    return tab.go("classes", typed, status=None)


def test_a_class_is_added_once_however_often_it_is_sent(week, tab, root):
    for names in ("Dev\nEli", "Dev\nEli", "Fay", "Fay"):
        assert add(tab, names=names).url.endswith("/print")
    assert listing(root) == ["7B", "My class", "My class 2", "Questions"]
    assert read_rows(root / "My class" / "class.csv") == [["name"], ["Dev"], ["Eli"]]


@pytest.mark.parametrize("name", ["7B", "questions", "record"])
def test_a_name_that_is_taken_changes_nothing(week, tab, root, name):
    before = contents(root)
    assert "already a folder" in add(tab, names="Dev", name=name).text
    assert "no names" in add(tab, names=" ").text
    assert contents(root) == before


def test_a_lists_encoding_is_picked_from_previews(week, tab, root):
    file = ("list.csv", "name\nJosé Peña\n".encode("cp1252"))
    assert "José Peña" in add(tab, file=upload(file)).texts(".previews button")
    add(tab, file=upload(file), encoding="cp1252")
    assert read_rows(root / "My class" / "class.csv")[1] == ["José Peña"]


def test_a_list_that_excel_saved_in_another_encoding_can_be_mended(week, tab):
    (week.parent / "class.csv").write_bytes("name\nAna\nJosé\n".encode("cp1252"))
    assert "open Class list" in tab.go("class/7B/", status=400).text
    tab.follow("Class list")
    tab.press("José")
    assert "José" in tab.follow("Record").text


def test_results_follow_a_mended_name_and_an_old_tab_is_refused(week, tab):
    tab.go("class/7B/papers?pack=week")
    tab.press("Ana, Count: Mastered")
    tab.follow("Class list")
    old, typed = tab.another(), {"student": ["Anna", "Ben", "Cleo"], "new": "Dev", "left-1": "on"}
    tab.press("Save the list", typed)
    assert "has changed" in old.press("Save the list", typed, status=400).text
    rows = tab.another().follow("Record").texts("tbody tr")
    assert rows[:3] == ["Anna Mastered", "Cleo", "Dev"]
    (papers := tab.another()).go("class/7B/papers?pack=week")
    assert papers.follow("Anna").texts("h1") == ["Anna: answers"]
    tab.press("Undo")
    assert tab.follow("Record").texts("tbody tr") == ["Ana Mastered", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("typed", "record"),
    [
        ({}, ["Al (1) Mastered", "Al (2) Not yet", "Al (3)", "Bo Mastered"]),
        (
            {"student": ["Al (1)", "Al Ray", "Al (3)", "Bo"]},
            ["Al (1) Mastered", "Al Ray Not yet", "Al (3)", "Bo Mastered"],
        ),
        ({"left-0": "on"}, ["Al (2) Not yet", "Al (3)", "Bo Mastered", "Al (1) has left Mastered"]),
        (
            {"new": "Bo"},
            ["Al (1) Mastered", "Al (2) Not yet", "Al (3)", "Bo (1) Mastered", "Bo (2)"],
        ),
    ],
    ids=["unchanged", "renamed", "left", "joined"],
)
def test_namesakes_keep_their_own_results_when_the_list_changes(week, tab, root, typed, record):
    add(tab, names="Al\nAl\nAl\nBo", name="8C")
    tab.make()
    for name in ("Al (1), Count: Mastered", "Al (2), Count: Not yet", "Bo, Count: Mastered"):
        tab.press(name)
    before = contents(root)
    tab.follow("Class list")
    tab.press("Save the list", typed)
    assert tab.follow("Record").texts("tbody tr") == record
    assert "one student" not in tab.page.text
    assert typed or contents(root) == before


def test_results_follow_a_name_that_is_mended_twice(week, tab):
    tab.go("class/7B/papers?pack=week")
    tab.press("Ana, Count: Mastered")
    tab.follow("Class list")
    tab.press("Save the list", {"student": ["Jo", "Bo", "Cleo"]})
    (other := tab.another()).go("class/7B/student?student=Bo")
    other.press("Make it mastered")
    tab.press("Save the list", {"student": ["Joy", "Rob", "Cleo"]})
    assert tab.follow("Record").texts("tbody tr") == ["Joy Mastered", "Rob Mastered *", "Cleo"]


def test_nobody_takes_a_name_that_is_on_a_classmates_papers(week, tab, root):
    tab.go("class/7B/list")
    before, renamed = contents(root), {"student": ["Ana T", "Ben", "Cleo"]}
    for typed in (renamed | {"new": "Ana"}, {"student": ["Ben", "Ana", "Cleo"]}):
        assert (
            "cannot be told apart" in tab.another().press("Save the list", typed, status=400).text
        )
    assert contents(root) == before
    tab.press("Save the list", renamed)
    tab.another().press("Save the list", {"new": "Ana"}, status=400)
    tab.press("Save the list", {"new": "Ana K"})
    assert tab.follow("Record").texts("tbody tr") == ["Ana T", "Ben", "Cleo", "Ana K"]


def test_a_result_is_overruled_and_put_back(week, tab):
    tab.go("class/7B/papers?pack=week")
    tab.press("Ana, Count: Not yet")
    tab.follow("Record")
    tab.follow("Ana")
    tab.another().press("Make it mastered")
    tab.press("Make it mastered")
    assert len(read_rows(week.parent / "overrules.csv")) == 2
    assert tab.page.texts(".chip") == ["Mastered"]
    assert tab.press("Go back to the test’s result").texts(".chip") == ["Not yet"]


def test_the_folder_may_itself_be_one_class(week, open_tab):
    tab = open_tab(week.parent)
    assert (tab.page.texts(".tiles strong"), tab.page.all("#names")) == (["7B"], [])
    for address in ("classes", "sample"):
        tab.fetch(address, {"names": "Dev"}, status=400)
    tab.follow("7B")
    tab.follow("Print")
    tab.drop(week.parent.parent / "Questions" / "skills.csv")
    tab.make()
    assert len(api.read_classes(week.parent)[0].packs) == 2
    assert tab.go().texts(".tiles strong") == ["7B"]


def look_round(tab, name):
    """Open every pack of a class, its keys, a student's answers and its results."""
    packs = tab.go(f"class/{name}/").all(".list a")
    for link in packs:
        tab.go(link.attrs["href"])
        if "Mend a key" in tab.page.text:
            tab.another().follow("Mend a key")
        if students := tab.page.all("tbody th a"):
            (other := tab.another()).go(students[0].attrs["href"])
            other.press("Save")
        if "Print results" in tab.page.text:
            assert tab.download("Print results and slips").startswith(b"%PDF")
    return len(packs)


def test_packs_of_format_1_open(root, open_tab):
    shutil.copytree(ROOT / "tests" / "format-1", root / "old")
    write_class(root / "old", "Ana")
    before = contents(root)
    assert look_round(open_tab(root), "old") == 5
    assert contents(root) == before


@pytest.mark.slow
def test_folders_that_the_commands_made_open(cli, bank, root, open_tab):
    roster = write_class(root / "7B", "Ana", "Ben")
    cli("next", root / "7B", bank)
    cli("demo", "-o", root / "demo")
    cli("test", bank, "-o", root / "7B" / "unnamed")
    cli("test", bank, "--roster", roster, "-o", root / "7B" / "topics")
    tab = open_tab(root)
    assert look_round(tab, "7B") == 3
    assert look_round(tab, "demo") >= 2


def test_a_damaged_pack_is_named_and_the_rest_still_shows(week, tab, root):
    (week / "answers.csv").write_text("name,nonsense\nAna,1\n")
    assert "has a problem" in tab.go("class/7B/").text
    assert "cannot be scored" in tab.follow("week").text
    (week / "pack.json").write_text("{")
    assert str(root) not in tab.go(tab.page.url, status=400).text
    assert "Ana" in tab.follow("Record").text


@pytest.mark.slow
def test_two_tabs_make_one_sample_class(tab, root):
    (other := tab.another()).reload()
    tab.press("Open a sample class", wait=False)
    other.press("Open a sample class")
    assert tab.reload().text == other.page.text
    assert len(list(root.rglob("pack.json"))) == 3
    assert all(api.load_pack(p).printed_on < date.today() for p in root.rglob("pack.json"))
