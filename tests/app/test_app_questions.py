"""Adding banks, and mending copies of them."""

import io
import shutil

import pytest
from PIL import Image
from support import CASES, ROOT, read_bank, shared
from tabs import contents

from sprtprint.banks import editable

QUIZ = ("quiz.csv", b"question,A,B,answer\nOne?,a,b,A\nTwo?,c,d,\nThree?,e,f,B\n")


@pytest.fixture
def shelf(tab):
    tab.follow("Questions")
    return tab


def mended(root):
    (path,) = (p for p in root.glob("Questions/Mended/*/*") if p.suffix in (".csv", ".xlsx"))
    return editable(read_bank(path))


def picture(shade):
    Image.new("L", (300, 200), shade).save(file := io.BytesIO(), "PNG")
    return "dot.png", file.getvalue()


def test_a_key_is_clicked_into_a_copy(shelf, root):
    shelf.another().drop(QUIZ)
    assert "1 needs mending" in shelf.drop(QUIZ).text
    old = shelf.another()
    assert "3 questions are ready" in shelf.press("B: d").text
    assert "has changed" in old.press("A: c", status=400).text
    assert [q.answer.right for q in mended(root)] == [(0,), (1,), (1,)]
    assert [path.read_bytes() for path in root.glob("Questions/*.csv")] == [QUIZ[1]]
    assert "1 needs mending" in shelf.press("Undo").text


def test_a_new_question_is_added_once_and_may_share_its_words(shelf, root):
    page = shelf.drop(QUIZ)
    for choices in ({"A": "g", "B": "h"}, {"A": "i", "B": "j"}):
        shelf.page = page
        shelf.follow("Add a question")
        for tab in (shelf.another(), shelf):
            tab.press("Save", {"question": "Which is right?", "answer": "A", **choices})
    assert len(mended(root)) == 5


def test_an_edit_that_would_lose_the_question_is_refused(shelf, root):
    shelf.drop(QUIZ)
    shelf.follow("Edit 2")
    before = contents(root)
    for typed in ({"answer": "F"}, {"question": ""}, {"question": "$\\frac{$ \\(x"}):
        shown = shelf.another().press("Save", typed, status=None)
        assert contents(root) == before or len(mended(root)) == 3, shown.text
        assert "row" not in shown.text


def test_a_question_that_another_follows_stays(shelf, root):
    shelf.drop(("a.csv", b"id,question,answer,follows\nx,Add 2 and 2.,4,\ny,Double it.,8,x\n"))
    (first := shelf.another()).follow("Edit 1")
    assert "would lose question y" in first.press("Take this question out", status=400).text
    shelf.follow("Edit 2")
    assert tried(shelf).all("img")
    shelf.press("Take this question out")
    shelf.follow("Edit 1")
    assert "only question" in shelf.press("Take this question out", status=400).text


def tried(tab, **typed):
    fields = tab.page.fields(tab.page.all("#cells")[0]).to_dict() | typed
    return tab.fetch(tab.page.all(".sticky div")[0].attrs["hx-post"], fields)


def test_a_pattern_is_tried_before_it_is_saved(shelf):
    shelf.press("Type my own, starting from examples")
    shelf.follow("Add a question")
    typed = {"question": "Double [[a]].", "answer": "[[2*a]]"}
    shown = tried(shelf, variables="a = 1..20", **typed)
    assert (len(shown.all("img")), "20 different" in shown.text) == (3, True)
    assert tried(shelf, variables="a = ", **typed).all(".bad")


def test_a_file_with_no_answers_is_keyed_one_at_a_time(shelf, root):
    shelf.drop(("bare.txt", b"1. One?\na) yes\nb) no\n\n2. Two?\na) up\nb) down\n"))
    shelf.follow("Edit 1")
    shelf.press("Save", {"question": "First?"})
    assert "1 needs mending" in shelf.press("B: down").text
    assert len(mended(root)) == 2


def test_questions_stay_in_view_as_they_are_keyed(shelf):
    rows = "".join(f"Which {n}?,a{n},b{n},\n" for n in range(3))
    address = shelf.drop(("bare.csv", f"question,A,B,answer\nDone?,a,b,A\n{rows}".encode())).url
    for name in ("A: a0", "B: b1", "A: a1"):
        shelf.page.url = address  # As in a browser, where the page changes in place.
        assert shelf.press(name).texts(".number") == ["2", "3", "4"]


def test_the_encoding_is_picked_and_the_columns_are_named(shelf, root):
    shelf.drop(("a.csv", "x;y;z;w\nWo ist Köln?;hier;da;hier\n".encode("cp1252")))
    shelf.press(next(text for text in shelf.page.texts(".previews button") if "Köln" in text))
    shelf.press("Read it this way", {"column": ["question", "A", "B", "answer"]})
    assert "Wo ist Köln?" in [image.attrs["alt"] for image in shelf.page.all("img")]
    assert shelf.press("Go back to the original").all(".previews")


def test_a_picture_may_come_later_but_never_replaces_another(shelf, root):
    bank = ("a.csv", b"question,answer,image\nWhat is it?,dot,dot.png\nAnd 1 + 1?,2,\n")
    assert "could not be read" in shelf.drop(bank).text
    assert "2 questions are ready" in shelf.drop(picture(0)).text
    shelf.follow("Questions")
    before = contents(root)
    refused = shelf.drop(("b.csv", bank[1]), picture(90), status=400)
    assert ("different picture" in refused.text, contents(root)) == (True, before)


def test_a_file_of_another_kind_is_named(shelf):
    assert "quiz.pdf: This kind" in shelf.drop(QUIZ, ("quiz.pdf", b"%PDF"), status=400).text


def mend_and_compare(tab, root, path):
    """Retype the last question. Nothing else may change, and the original least of all."""
    tab.drop(path)
    if not tab.page.all(".questions li"):
        assert tab.page.all(".problems, .previews, .note"), tab.page.text
        return
    before = editable(read_bank(path))
    if "Show every question" in tab.page.text:
        tab.follow("Show every question")
    for image in tab.page.all(".questions img")[-1:]:
        tab.fetch(image.attrs["src"])
    tab.follow(f"Edit {(count := len(tab.page.all('.questions li')))}")
    words = tab.page.fields(tab.page.tree)["question"]
    tab.press("Save", {"question": f"Now: {words}"})
    after = mended(root)
    assert [q.id for q in after] == [q.id for q in before]
    for at, (old, new) in enumerate(zip(before, after, strict=True), 1):
        assert (len(new.choices), new.key) == (len(old.choices), old.key)
        assert (new.stem == old.stem) == (at != count)
        assert pictures_in(new) == pictures_in(old)
    assert (root / "Questions" / path.name).read_bytes() == path.read_bytes()


def pictures_in(question):
    return repr(question).count("Picture(")


@pytest.mark.parametrize("name", ["passage.docx", "t-initials.txt"])
def test_numbered_questions_and_initials_survive_an_edit(shelf, root, name):
    mend_and_compare(shelf, root, CASES / "banks" / name)


def test_a_word_file_with_pictures_is_mended(shelf, root, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests" / "banks")
    from word_files import PICTURE, document, p, typed

    parts = (
        p(f"{n}. What is this?", PICTURE) + typed("a) dot\nb) line\nAnswer: a") for n in (1, 2)
    )
    (path := root.parent / "shapes.docx").write_bytes(document(*parts))
    mend_and_compare(shelf, root, path)
    assert list(map(pictures_in, mended(root))) == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["cases", "shared"])
def test_real_banks_are_mended(open_tab, root, source):
    folder = CASES / "banks" if source == "cases" else shared("banks")
    paths = [p for p in sorted(folder.rglob("*.*")) if p.is_file() and p.name != "SOURCES.tsv"]
    tab, faults = open_tab(root), {}
    for path in paths:
        tab.go("questions/")
        try:
            mend_and_compare(tab, root, path)
        except AssertionError as error:
            faults[path.name] = str(error)[:400]
        shutil.rmtree(root / "Questions", ignore_errors=True)
    assert not faults, "\n".join(map(str, faults.items()))
