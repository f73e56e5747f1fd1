"""Which language a page is in. Expected numbers, dates and plurals are those of Unicode's CLDR."""

import json
from datetime import date
from pathlib import Path

import pytest
from classes import type_cells, write_class, write_skills
from support import all_text, read_pdf, read_rows, write_bank

from sprtprint import api
from sprtprint.languages.choosing import Languages
from sprtprint.wording import Plural


def language(text):
    return Languages({}).asked_for(text)


def said(code, english):
    return language(code).translation(english)


def text_of(path):
    return all_text(Path(path).read_bytes())


def own_folder(name, *pairs, plurals="nplurals=2; plural=(n != 1);"):
    header = f'msgid ""\nmsgstr "Plural-Forms: {plurals}\\n"\n'
    entries = [f'msgid "{english}"\nmsgstr "{own}"\n' for english, own in pairs]
    Path("own").mkdir(exist_ok=True)
    Path("own", name).write_text("\n".join([header, *entries]), "utf-8-sig", newline="\r\n")
    return "own"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(each, "es") for each in ("es", "ES", " Spanish ", "español", "Espanol", "Spanisch")],
        ("pt-BR", "pt_BR"),
        ("de_AT.UTF-8", "de_AT"),
        ("العربية", "ar"),
        ("Chinese (Mandarin)", "zh"),
        ("zh-Hans", "zh"),
        ("English", "en"),
        *[(each, None) for each in ("zh_TW", "Somali", "it", "../es", "n/a", "12")],
    ],
)
def test_a_language_is_known_by_code_or_name(typed, code):
    found = Languages({}).find(typed)
    assert (found and found.code) == code


@pytest.mark.parametrize(
    ("code", "number", "percent", "day"),
    [
        ("en", "−2.5", "8.3%", "5 March 2027"),
        ("en_US", "−2.5", "8.3%", "March 5, 2027"),
        ("de", "−2,5", "8,3\u00a0%", "5. März 2027"),
        ("es_MX", "−2.5", "8.3%", "5 de marzo de 2027"),
        ("pt", "−2,5", "8,3%", "5 de março de 2027"),
        ("hi", "−2.5", "8.3%", "5 मार्च 2027"),
        ("zh", "−2.5", "8.3%", "2027年3月5日"),
    ],
)
def test_numbers_and_dates_are_the_locales(code, number, percent, day):
    own = language(code)
    assert (own.number(-2.5, "g"), own.percent(0.0834, 1)) == (number, percent)
    assert "−" not in own.number(-0.001)
    assert own.day(date(2027, 3, 5)) == day


def test_arabic_has_its_dual_and_its_plurals():
    text = Plural("{count} student", "{count} students")
    forms = [language("ar").translation(text, count) for count in (1, 2, 3, 10, 11, 99, 103)]
    assert forms[2] == forms[3] == forms[6]
    assert forms[4] == forms[5]
    assert len(set(forms)) == 4


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LC_ALL": "de_DE.UTF-8"}, "de"),
        ({"LC_ALL": "en_GB.UTF-8", "LANGUAGE": "fr:en"}, "fr"),
        ({"LC_ALL": "sw_KE.UTF-8"}, "en"),
    ],
)
def test_pages_follow_the_locale(cli, monkeypatch, settings, code):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    cli("chart")
    assert said(code, "Wrong answers") in text_of("chart.pdf")


def test_an_unknown_language_is_refused_with_those_that_there_are(cli):
    assert "ar, de, es" in cli("chart", "--language", "Klingon", status=2).err


def test_files_for_programs_are_the_same_in_every_language(cli, bank):
    def through(code):
        made = cli("test", bank, "--roster", roster, "--seed", 1, "--language", code, "-o", code)
        type_cells(code, {"Ana": {"result": "m"}, "Bo": {"result": "not yet"}})
        scored = cli("score", code, "--json").json["students"]
        tables = [read_rows(Path(code, name)) for name in ("answers.csv", "gradebook.csv")]
        pack = api.load_pack(Path(code))
        return made.status, scored, json.dumps(tables).replace(pack.id, "")

    roster = write_class("7b", "Ana", "Bo")
    assert through("de") == through("en")
    # The results follow the pack.
    assert said("de", "Not yet") in text_of("de/results.pdf")


def test_a_student_has_their_own_language_and_the_same_key(cli):
    rows = [["name", "Language"], ["Ana", "Spanish"], ["Bo", ""], ["Cy", "Somali"]]
    write_class("7b", *rows)
    made = cli("next", "7b", write_skills("b.csv"), "-o", "7b/one", "--up-to", "Count")
    assert "no translation into Somali" in made.out + made.err
    pages = read_pdf(Path("7b/one/student.pdf").read_bytes())
    first = {name: next(p.text for p in pages if name in p.text) for name in ("Ana", "Bo", "Cy")}
    assert [said("es", "Date") in text for text in first.values()] == [True, False, False]
    assert "how to run it" in text_of("7b/one/teacher.pdf")
    type_cells("7b/one", {name: {"result: Count": "mastered"} for name in first})
    cli("record", "7b")
    home = [page.text for page in read_pdf(Path("7b/record/students.pdf").read_bytes())]
    assert [said("es", "Mastered") in text for text in home] == [True, False, False]


def test_a_class_keeps_the_language_of_its_papers(cli):
    write_class("7b", "Ana")
    cli("next", "7b", bank := write_skills("b.csv"), "--language", "fr", "-o", "7b/one")
    type_cells("7b/one", {"Ana": {"result: Count": "not yet"}})
    cli("next", "7b", bank, "-o", "7b/two")
    assert api.load_pack(Path("7b/two")).layout.language == "fr"


def test_a_booklets_own_section_names_head_its_answers(cli):
    roster = write_class("7b", "Ana")
    cli(
        "booklet", write_bank(Path("b.csv"), 120), "--roster", roster, "--language", "de", "-o", "p"
    )
    pack = api.load_pack(Path("p"))
    assert pack.routes[0].name in text_of("p/student.pdf")
    type_cells("p", {"Ana": dict.fromkeys(pack.labels, "right")})
    assert cli("score", "p", "--json").json["students"][0]["level_number"] == 3


def test_a_teacher_corrects_one_message_and_keeps_the_rest(cli):
    own = own_folder("es.po", ("Wrong answers", "Fallos <y> & más"), ("Right answers", ""))
    cli("chart", "--language", "es", "--templates", own)
    assert "Fallos <y> & más" in text_of("chart.pdf")
    assert said("es", "Right answers") in text_of("chart.pdf")


def test_a_teacher_adds_a_language(cli):
    cli("templates", "copied")
    assert {"template.pot", "es.po"} <= {path.name for path in Path("copied").iterdir()}
    cli("chart", "--language", "it", "--templates", own_folder("it.po", ("Date", "Giorno")))
    assert "Giorno" in text_of("chart.pdf")
    assert "Wrong answers" in text_of("chart.pdf")


def test_a_translation_that_would_lose_a_figure_is_refused(cli):
    own = own_folder("es.po", ("Version {version}", "Versión {versión}"))
    refusal = cli("chart", "--language", "es", "--templates", own, status=2).err
    assert "es.po" in refusal
    assert "Version {version}" in refusal
