"""Expected values are the rules of the importers' source. Neither platform was run.

Canvas: instructure/canvas-lms, lib/gradebook_importer.rb at 01c4c24.
Moodle: moodle/moodle, grade/import/csv/classes/load_data.php at 0289d8c and lib/csvlib.class.php
at 03bdb0a. Each test names the function whose rule it holds.
"""

import csv
import io
import re

import pytest
from support import CASES

from sprtprint import api
from sprtprint.folder.school_gradebooks import school_gradebooks

SKILLS = ["Sums", "Halves", "Angles", "Area", "Graphs"]
EVERY_STATUS = dict(zip(SKILLS, ["mastered", "not yet", "incomplete", "presumed"], strict=False))
TWO = "name,email\nAna,ana@example.org\nBen,ben@example.org"


def written(roster, skills=SKILLS):
    data = roster.encode() if "\n" in roster else (CASES / "rosters" / roster).read_bytes()
    students = api.read_roster(api.File("class.csv", data))
    return school_gradebooks(students, skills, [EVERY_STATUS] * len(students))


def rows(roster, name, skills=SKILLS, encoding="utf-8-sig"):
    return list(csv.reader(io.StringIO(written(roster, skills)[0][name].decode(encoding))))


def test_canvas_finds_its_leading_columns_though_it_keeps_the_byte_order_mark():
    """row_has_student_headers? asks only that the first cell contain "Student". update_column_count
    takes the SIS columns as a pair, and header? wants "Section" straight after them."""
    header = rows(TWO, "canvas.csv", encoding="utf-8")[0]
    assert header[:5] == ["\ufeffStudent", "ID", "SIS User ID", "SIS Login ID", "Section"]


def test_canvas_gets_points_possible_and_a_mark_only_for_a_decision():
    """check_for_non_student_row knows the points row by its first cell. To no_change_to_value? a
    blank is no grade."""
    _, points, ana, _ = rows(TWO, "canvas.csv")
    assert points == ["Points Possible", "", "", "", "", "1", "1", "1", "1", "1"]
    assert ana[5:] == ["1", "0", "", "", ""]


@pytest.mark.parametrize(
    ("roster", "expected"),
    [
        ("canvas.csv", ["Imani Okafor", "501", "000123", "iokafor"]),
        ('Student,ID,Section,Current Score\n"Li, Bo",501,7B,9', ["Bo Li", "501", "", ""]),
        ("name,ID,Section\nBo Li,0501,7B", ["Bo Li", "", "0501", ""]),
        ("classroom.csv", ["Imani Okafor", "", "", "io@example.invalid"]),
        ("blackboard_roster.xls", ["Imani Okafor", "", "000123", "iokafor"]),
        ("names.txt", ["Imani Okafor", "", "", ""]),
    ],
)
def test_only_canvass_own_number_goes_under_id(roster, expected):
    """process_student tries ID as Canvas's own key, then the SIS ID, the login and the name."""
    assert rows(roster, "canvas.csv")[2][:4] == expected


def test_namesakes_cannot_both_fall_to_the_first_of_that_name():
    """process_student takes the first student whose name is equal, and asks if there is none."""
    names = [row[0] for row in rows("name\nSam Roe\nSam Roe", "canvas.csv")[2:]]
    assert names == ["Sam Roe (1)", "Sam Roe (2)"]


@pytest.mark.parametrize(
    "skill", ["Sums", "Unit (12)", "Section", "ID", "1.2.3", "My Final Grade", "-ed\nendings", "=1"]
)
def test_canvas_takes_any_skill_as_an_assignment_of_its_own(skill):
    header = rows(TWO, "canvas.csv", [skill])[0]
    heading = header[5]
    # parse_assignments: an equal title, or a closing number, names an assignment that exists.
    assert heading != skill
    assert not re.search(r"\(\d+\)$", heading)
    # calc_assignment_indices reads the first column that has the heading.
    assert header.index(heading) == 5
    # strip_non_assignment_columns drops totals, and csv_stream rewrites what looks like a number.
    assert "Final Grade" not in heading
    assert re.search("[a-z]", heading)
    # semicolon_delimited? parses single lines, and nothing takes a guard off again.
    assert "\n" not in heading
    assert heading[0] not in "'-=+@"
    assert " ".join(skill.lower().split()) in heading.lower()


def test_moodle_gets_rows_of_one_length_and_a_dash_for_no_mark():
    """load_csv_content trims the byte-order mark and refuses ragged rows. Both update_grade_item
    and import_new_grade_item take "-" as no grade, but only the first takes a blank so.
    insert_grade_record allows up to 100."""
    header, ana, ben = rows(TWO, "moodle.csv")
    assert ana == ["ana@example.org", "Ana", "100", "0", "-", "-", "-"]
    assert len(header) == len(ana) == len(ben)
    assert written(TWO)[1] == []


@pytest.mark.parametrize(
    ("roster", "expected"),
    [
        (
            "First name,Last name,ID number,Email address\nA,B,7,a@b.org",
            ["Email address", "a@b.org"],
        ),
        ("name,ID number,email\nAna,007,a@b.org\nBen,008,", ["ID number", "007"]),
        ("canvas.csv", ["ID number", "000123"]),
        ("name,username\nAna,ana7", ["Username", "ana7"]),
    ],
)
def test_moodle_is_matched_on_the_column_that_covers_most_students(roster, expected):
    """map_user_data_with_value knows a user by an email, an ID number or a username."""
    assert [row[0] for row in rows(roster, "moodle.csv")[:2]] == expected


@pytest.mark.parametrize("number", ["", "0", "+44", "7"])
def test_a_student_whom_moodle_would_mistake_is_left_out_and_named(number):
    """map_user_data_with_value keeps the row above's student where PHP finds the cell empty, and
    check_user_exists ends the import at a value that it does not know, as a guarded one is."""
    roster = f"name,student id\nAna,5\nBen,{number}\nCy,7"
    assert [row[1] for row in rows(roster, "moodle.csv")[1:]] == ["Ana", "Cy"][
        : 2 - (number == "7")
    ]
    moodle, canvas = written(roster)[1]
    assert moodle.startswith("moodle.csv leaves out Ben")
    assert canvas.startswith("Ben")


def test_with_names_alone_moodle_gets_no_blank_to_match_and_the_teacher_is_told():
    assert [row[0] for row in rows("names.txt", "moodle.csv")[1:]] == ["?"] * 3
    (note,) = written("names.txt")[1]
    assert "Add an email column" in note


def test_with_only_canvass_numbers_the_note_is_about_moodle_alone():
    (note,) = written('Student,ID,Section,Current Score\n"Li, Bo",501,7B,9')[1]
    assert note.startswith("Moodle cannot")


def test_the_plain_file_has_the_words_and_keeps_leading_zeros():
    assert rows("canvas.csv", "gradebook.csv")[:2] == [
        ["name", "id", "username", *SKILLS],
        ["Imani Okafor", "000123", "iokafor", "mastered", "not yet", "incomplete", "presumed", ""],
    ]


@pytest.mark.parametrize("name", ["canvas.csv", "moodle.csv", "gradebook.csv"])
def test_no_cell_is_a_formula_and_a_guarded_name_keeps_its_email(name):
    found = rows("name,email\n@Ana,ana@example.org", name, ["=1+1", "+ and -"])
    assert [cell for row in found for cell in row if re.match(r"[-=+@].", cell)] == []
    assert {"'@Ana", "ana@example.org"} <= set(found[-1])


def test_an_empty_class_gives_headings_alone():
    files, notes = school_gradebooks([], [], [])
    assert (files["gradebook.csv"].decode("utf-8-sig").split(), notes) == (["name"], [])
