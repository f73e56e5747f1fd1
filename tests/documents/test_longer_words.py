"""Every printed page in a made-up language that is 40% longer than English."""

import re
from pathlib import Path

import made_up_language
import pytest
from babel.dates import get_month_names
from every_document import GREEK, print_everything, write_inputs
from page_faults import faults_in, words_in
from support import read_pdf

from sprtprint import api

CHOICE_OR_VERSION = re.compile("[A-Z]|[W-Z]{2}")
OWN = ("--templates", "own", "--language", made_up_language.CODE)


@pytest.fixture
def catalogue(cli):
    Path("own").mkdir()
    Path("own", f"{made_up_language.CODE}.po").write_bytes(data := made_up_language.catalogue())
    return data.decode().replace('"\n"', "")


def translations_in(catalogue):
    return " ".join(line for line in catalogue.splitlines() if line.startswith("msgstr"))


@pytest.mark.slow
def test_no_page_has_english_a_broken_word_or_text_out_of_place(cli, catalogue):
    pdfs = print_everything(cli, GREEK, *OWN)
    packs = [api.load_pack(path.parent) for path in Path().rglob("pack.json")]
    months = get_month_names(locale=made_up_language.CODE).values()
    known = words_in(" ".join([translations_in(catalogue), GREEK, "ομάδα г", *months]).lower())
    known = {word for word in known if not word.isascii()} | {pack.id.lower() for pack in packs}
    assert len(pdfs) > 40
    for path in pdfs:
        misplaced, words = faults_in(path)
        strange = {
            w for w in words if w.lower() not in known and not CHOICE_OR_VERSION.fullmatch(w)
        }
        assert (misplaced, strange) == ({}, set()), path
    for form in (
        form for pack in packs if pack.forms for e in pack.forms.editions for form in e.forms
    ):
        assert min(row.radius for row in form.rows if row.xs) >= 7


@pytest.mark.slow
def test_the_demo_has_no_text_out_of_place(cli, catalogue):
    cli("demo", "--seed", 1, "-o", "demo", *OWN)
    assert {
        path: faults for path in Path("demo").rglob("*.pdf") if (faults := faults_in(path)[0])
    } == {}


def test_a_narrow_column_widens_to_its_longest_word_and_leaves_it_whole(cli):
    Path("own").mkdir()
    Path("own/bg.po").write_text('msgid "Name"\nmsgstr "Familienname"\n', "utf-8")
    write_inputs(GREEK)
    starts = []
    for options in (("-o", "en"), ("-o", "bg", *OWN)):
        cli("test", "levels.csv", "--versions", 1, *options)
        starts.append(
            api.load_pack(Path(options[1])).forms.editions[0].forms[0].rows[0].lines[0][0]
        )
    assert read_pdf(Path("bg/student.pdf").read_bytes())[0].find("Familienname")
    # By Source Sans Pro's advances, the word is 64 points wide. Its column was 30.
    assert starts[1] - starts[0] == pytest.approx(34, abs=2)


def test_a_key_card_keeps_its_spacing_when_its_words_must_shrink(cli):
    write_inputs(GREEK)
    Path("own").mkdir()
    english = "Count the right answers, and write the total in the box."
    Path("own/bg.po").write_text(f'msgid "{english}"\nmsgstr "{"дълго " * 150}"\n', "utf-8")
    cli("test", "levels.csv", "--versions", 1, "--answer-on-paper", "-o", "p", *OWN)
    (form, *_) = api.load_pack(Path("p")).forms.editions[0].forms
    first, last = (row.ys[0] for row in form.rows if row.label in ("1", "10"))
    card = next(
        page for page in read_pdf(Path("p/teacher.pdf").read_bytes()) if "дълго" in page.text
    )
    assert card.find("10.")[0].y - card.find("1.")[0].y == pytest.approx(last - first, abs=0.5)
