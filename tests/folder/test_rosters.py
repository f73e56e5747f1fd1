"""Class lists. Expected names are read by eye from the files, in the platforms' own layouts."""

import csv
import io

import pypdfium2
import pytest
from support import CASES, SAMPLES

from sprtprint import api
from sprtprint.errors import InputError
from sprtprint.folder.reading import read_file
from sprtprint.tabular import csv_bytes

ROSTERS = CASES / "rosters"
TWO = ["Imani Okafor", "Sören Lindqvist"]


def names(text):
    return [student.name for student in api.read_roster(api.File("class.csv", text.encode()))]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("canvas.csv", TWO),
        ("canvas2.csv", TWO),
        ("classroom.csv", TWO),
        ("names.txt", [*TWO, "Sam Rivera"]),
        ("blackboard_roster.xls", ["Imani Okafor", "Sam Rivera"]),
    ],
)
def test_only_students_get_a_copy(file, expected):
    assert [student.name for student in api.read_roster(read_file(ROSTERS / file))] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"First name",Surname,"ID number"\nAnne,Able,\n,Overall average,', ["Anne Able"]),
        ("Last Name,First Name,Username\nDate,Aki,ad\nLee_PreviewUser,Jo,jl", ["Aki Date"]),
        ('Student,ID,Section\n"King, Martin, Jr.",1,A\nCher,2,A', ["Martin King Jr.", "Cher"]),
        ('name\n"Okafor, Imani"\nTest Student', ["Okafor, Imani", "Test Student"]),
        ('Okafor, Imani\n"Rivera, Sam"\n', ["Okafor, Imani", "Rivera, Sam"]),
        ("```\nname,email\nAna,a@x\nTotal,\n```", ["Ana"]),
        ("1. Ana\n2. Ben\n\n3. Cy", ["Ana", "Ben", "Cy"]),
    ],
)
def test_layouts(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize("title", ["Class 7B", "Biology One\n", "Naam", "7B Maths"])
def test_a_title_above_bare_names_is_never_a_student(title):
    with pytest.raises(InputError, match=r"line 1: .* may not be a student's name"):
        names(f"{title}\nAna Peña\nBen Lee")


def test_a_table_with_unknown_headings_is_not_bare_names():
    with pytest.raises(InputError, match="first name and last name"):
        names("Voornaam,Achternaam\nAna,Diaz\nBen,Cole")


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("name,id,email\nSam,100123,a@x\nSam,100223,b@x", ["…123", "…223"]),
        ("name,id,email\nSam,100123,sam.r@x\nSam,,sam.lopez@x", ["sam.r", "sam.l…"]),
        ("name,email\nSam,home@x\nSam,home@x", ["1", "2"]),
        ("Sam\nSam", ["1", "2"]),
    ],
)
def test_namesakes_show_as_little_as_tells_them_apart(text, tags):
    assert names(text) == [f"Sam ({tag})" for tag in tags]


def test_a_number_that_is_taken_is_passed_over():
    assert names("name\nSam\nSam (1)\nSam") == ["Sam (2)", "Sam (1)", "Sam (3)"]


def printed(pdf):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def test_namesakes_are_apart_from_paper_to_gradebook():
    options = api.PackOptions(seed=1, roster=ROSTERS / "twins.csv")
    made = api.make_test(SAMPLES / "mathematics.csv", options=options)
    table = list(csv.reader(io.StringIO(made.files["answers.csv"].decode("utf-8-sig"))))
    typed = csv_bytes([table[0], *([*row[:3], "-", *row[4:]] for row in table[1:])])
    papers = api.read_answers(api.File("answers.csv", typed), made.pack)
    scored = api.score_papers(made.pack, papers)
    for name in ("Sam Rivera (sr1)", "Sam Rivera (sr2)"):
        assert name in printed(made.files["student.pdf"])
        assert name in printed(made.files["teacher.pdf"])
        assert name in printed(scored.pdf)
        assert name in scored.gradebook.decode()


def test_a_row_of_totals_is_nobodys_paper():
    pack = api.make_test(SAMPLES / "mathematics.csv").pack
    typed = api.File("answers.csv", b"name,version,1\nAna,W,B\nTotal,,1")
    assert [paper.name for paper in api.read_answers(typed, pack)] == ["Ana"]


def make(roster, bank=ROSTERS / "utf8-bank.csv", encoding=None, roster_encoding=None):
    options = api.PackOptions(seed=1, roster=roster, roster_encoding=roster_encoding)
    made = api.make_test(bank, options=options, reading=api.BankOptions(encoding))
    return printed(made.files["student.pdf"])


def test_following_the_advice_garbles_neither_file():
    with pytest.raises(InputError, match="roster_encoding cp1252"):
        make(ROSTERS / "cp1252.csv")
    text = make(ROSTERS / "cp1252.csv", roster_encoding="cp1252")
    assert "Peña" in text
    assert "café" in text


@pytest.mark.parametrize("saved_as", ["utf-8", "cp1252"])
def test_the_banks_encoding_serves_only_a_roster_that_is_not_utf8(tmp_path, saved_as):
    bank, roster = tmp_path / "bank.csv", tmp_path / "class.csv"
    bank.write_text((ROSTERS / "utf8-bank.csv").read_text("utf-8"), "cp1252")
    roster.write_text("name\nPeña", saved_as)
    text = make(roster, bank, encoding="cp1252")
    assert "Peña" in text
    assert "café" in text


@pytest.mark.parametrize(
    "text",
    [
        "Name;Vorname\nMüller;Jörg",
        "Nachname;Vorname\nMüller;Jörg",
        "Nom;Prénom\nMüller;Jörg",
        "Apellidos;Nombre\nMüller;Jörg",
        "Nome,Sobrenome\nJörg,Müller",
        "Name,Surname\nJörg,Müller",
        "Name,Surname\nJörg Müller,Müller",
        "Name;Vorname\nJörg Müller;Jörg",
        "Nombre\nJörg Müller",
        "姓名,学号\nJörg Müller,7",
    ],
)
def test_a_name_is_whole_whatever_its_headings(text):
    assert names(text) == ["Jörg Müller"]


def test_an_email_is_known_under_another_language_s_heading():
    (student,) = api.read_roster(api.File("a.csv", "Nombre;Correo electrónico\nAna;a@x".encode()))
    assert student.identity == api.Identity("email", "a@x")
