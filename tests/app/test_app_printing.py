"""The print page."""

import re
import threading

import pytest
from support import CASES, SAMPLES, all_text
from tabs import contents

from sprtprint import api


@pytest.fixture
def printing(week, tab):
    tab.go("class/7B/print")
    return tab


def packs(root):
    return [each.results.pack for each in api.read_classes(root)[0].packs]


def test_the_preview_counts_the_sheets_that_are_made(printing):
    preview = printing.choose()
    assert printing.fetch(preview.all(".sheets img")[0].attrs["src"]).data[1:4] == b"PNG"
    said = printing.fetch(preview.all(".make [hx-get]")[0].attrs["hx-get"]).text
    printing.make()
    pdf = printing.download("Print the students’ papers")
    assert said.startswith(f"{len(re.findall(rb'/Type /Page[^s]', pdf)) // 2} sheets")
    assert all(name in all_text(pdf) for name in ("Ana", "Ben", "Cleo"))


def test_only_the_latest_preview_has_its_sheets_counted(printing):
    earlier, _ = printing.choose(), printing.choose(title="Later")
    printing.fetch(earlier.all(".make [hx-get]")[0].attrs["hx-get"], status=204)


def test_the_rule_follows_the_controls(printing):
    assert "gets 90% right" in printing.choose(master="90", nonmaster="50").text
    assert "takes 10 questions" in printing.choose(length="10").text
    assert "Move “Should pass” above" in printing.choose(master="60", nonmaster="70").text
    assert "further apart" in printing.choose(master="70", rate="5").text


@pytest.mark.parametrize("rate", ["10", "5"])
def test_each_sureness_on_offer_can_be_printed(printing, rate):
    assert (
        "Make the papers"
        in printing.choose(rate=rate, bank="library:mathematics", skills="Perimeter").text
    )


def test_a_double_click_and_a_reload_make_one_pack(printing, root):
    tabs = [printing.another() for _ in range(3)]
    clicks = [threading.Thread(target=tab.make) for tab in tabs[:2]]
    for act in ("start", "join"):
        for click in clicks:
            getattr(click, act)()
    assert {tab.reload().url for tab in tabs[:2]} == {tabs[2].make().url}
    assert len(packs(root)) == 2


def test_cancelling_saves_nothing_and_the_same_form_works_afterwards(printing, root, monkeypatch):
    before, again, go_on, real = (
        contents(root),
        printing.another(),
        threading.Event(),
        api.made_pack,
    )
    monkeypatch.setattr(api, "made_pack", lambda *given: go_on.wait(30) and real(*given))
    assert printing.make(wait=False).all("progress")
    assert "Stopping" in printing.press("Cancel", wait=False).text
    go_on.set()
    assert "Cancelled" in printing.reload().text
    assert (printing.page.url, contents(root)) == (again.page.url, before)
    again.make()
    assert len(packs(root)) == 2


def test_a_later_week_offers_what_each_needs_next(week, tab, root):
    tab.go("class/7B/papers?pack=week")
    for name in ("Ana, Count: Mastered", "Ben, Count: Not yet", "Cleo, Count: Mastered"):
        tab.press(name)
    tab.follow("Print the next papers")
    assert tab.choose().texts("tbody tr")[1] == "Ben Count retake"
    assert tab.choose(skills=["Count", "Add"]).texts("tbody tr")[0] == "Ana Add"
    tab.make(skills=["Count", "Add"])
    assert {skill for pack in packs(root) for skill in pack.skills} == {"Add", "Count"}


def test_a_quiz_in_short_parts_is_one_test(printing):
    printing.drop(CASES / "banks" / "eco.docx")
    assert printing.follow("Print for 7B").all(".skills [checked]") == []
    assert "Make the papers" in printing.choose().text


def test_a_chart_is_printed_from_its_preview(printing):
    printing.page = printing.choose(kind="chart")
    assert printing.download("Print the chart").startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.parametrize(
    "choices",
    [
        {"kind": "test", "own_papers": "true", "answer_sheet": "true", "paper": "letter"},
        {"kind": "test", "font_size": "18", "work_space": "true", "single_sided": "true"},
        {"kind": "next", "placement": "true", "repeats": "true", "own_papers": "true"},
        {"kind": "booklet", "mode": "rounds", "answer_sheet": "true", "rate": "5"},
        {"kind": "booklet", "mode": "one-to-one", "work_space": "true"},
        {"kind": "booklet", "mode": "self", "single_sided": "true"},
    ],
    ids=lambda choices: "-".join(choices.values()),
)
def test_every_kind_is_previewed_and_made(printing, choices):
    printing.drop(SAMPLES / "vocabulary.csv")
    preview = printing.choose(skills=[], **choices)
    assert preview.all(".sheets img"), preview.text
    printing.make(skills=[], **choices)
    assert printing.download("Your instructions and keys").startswith(b"%PDF")
    printing.another().follow("Mend a key")
    printing.follow("Ana")


def test_words_to_read_aloud_become_a_booklet(printing, week):
    (week / "pack.json").unlink()
    printing.drop(SAMPLES / "reading-words.csv")
    printing.follow("Yes, words to read aloud")
    printing.follow("Edit 1")
    assert "need" not in printing.press("Save", {"question": "cot"}).texts(".heading")[0]
    printing.follow("Print for 7B")
    assert printing.choose().all(".sheets img")
    printing.make()
    assert printing.page.texts("h1") == ["Reading words"]
    assert "Mend a key" not in printing.page.text
    record = printing.another().follow("Record")
    assert ("Enter each student’s answers" in record.text, record.all(".drop")) == (True, [])
    assert [len(each.query(".segments")) for each in printing.follow("Ana").all("fieldset")] == [
        10
    ] * 6
    labels = [name for name in printing.page.fields(printing.page.tree) if "answer" in name]
    assert "Level" in printing.press("Save", dict.fromkeys(labels, "right")).text
    assert "off the route do not count" in printing.page.text
    assert "Level" in printing.follow("Record").text
    assert "Level" in printing.follow("Ana").text


def test_a_list_of_words_that_is_picked_for_a_test_is_offered_to_read_aloud(printing):
    printing.another().drop(SAMPLES / "reading-words.csv")
    printing.page = printing.choose(bank="Questions/reading-words.csv", skills=[])
    assert "header" not in printing.page.text
    assert printing.follow("Yes, words to read aloud").all("option[value=aloud][selected]")


def test_a_test_suggests_the_skill_after_the_last_with_a_result(week, tab):
    tab.go("class/7B/papers?pack=week")
    tab.press("Ana, Count: Mastered")
    shown = tab.fetch("class/7B/print/skills", {"kind": "test", "bank": "Questions/skills.csv"})
    assert [each.attrs["value"] for each in shown.all("[checked][data-suggested]")] == ["Add"]
