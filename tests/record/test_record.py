"""The record of a class folder."""

import shutil
from pathlib import Path

import openpyxl
import pytest
from classes import statuses, type_cells, write_class, write_skills
from pypdfium2 import PdfDocument, raw
from scipy.stats import binom
from support import ROOT, SAMPLES, all_text, answered, read_pdf, read_rows, write_rows

from sprtprint import api
from sprtprint.folder.writing import UNFINISHED


@pytest.fixture
def sit(cli):
    """Prints a test on a skill for class 7b as it now is, and types in results."""
    bank, weeks = write_skills("bank.csv", each=25), iter(range(1, 99))

    def one_week(results, skill="Add", *options):
        folder = f"7b/week {next(weeks)}"
        cli("test", bank, "--topic", skill, "--roster", "7b/class.csv", "-o", folder, *options)
        type_cells(folder, {name: {"result": text} for name, text in results.items()})
        return Path(folder)

    return one_week


def record(cli, *options):
    return cli("record", "7b", "--json", *options).json


def test_tries_are_counted_with_the_true_chance_of_luck(cli, sit):
    write_class("7b", "Ana", "Ben", "=Cleo")
    sit({"Ana": "n", "Ben": "m"}, "Add", "--check-at", 21)
    sit({"Ana": "m"}, "add", "--check-at", 10)
    sit({"Ben": "incomplete"}, "Count")
    report = record(cli)
    assert statuses(report) == {
        "Ana": {"Add": ("mastered", 2)},
        "Ben": {"Add": ("mastered", 1), "Count": ("incomplete", 1)},
        "=Cleo": {},
    }
    # Binomial tails: 16 of 21 and 8 of 10, for a student who gets 60% right.
    luck = 1 - binom.cdf(15, 21, 0.6) * binom.cdf(7, 10, 0.6)
    assert report["students"][0]["skills"]["Add"]["luck"] == pytest.approx(luck)
    ana, ben, _ = read_pdf(Path("7b/record/students.pdf").read_bytes())
    assert f"within 2 tries by luck {luck:.0%}" in ana.text
    assert ("Ben" in ana.text, "Ana" in ben.text) == (False, False)
    sheet = openpyxl.load_workbook("7b/record/record.xlsx").active
    assert [cell.value for cell in sheet[2]][:4] == ["Ana", "mastered", None, 2]
    assert (sheet["A4"].value, sheet["A4"].data_type) == ("=Cleo", "s")


def test_a_group_to_reteach_has_the_questions_that_it_missed(cli, sit):
    write_class("7b", "Ana", "Ben", "Cleo")
    folder = sit({"Cleo": "m"}, "Add", "--versions", 1)
    pack = api.load_pack(folder)
    asked = pack.versions[0].questions
    type_cells(folder, {"Ana": answered(asked, "xxxx++++++"), "Ben": answered(asked, "+++xxxx+++")})
    record(cli)
    text = read_pdf(Path("7b/record/record.pdf").read_bytes())[1].text
    stem = pack.by_id()[asked[3].id].stem[0].inlines[0].text
    assert f"Add Ana, Ben 2 of 2 {stem}" in text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Jon Park", "John Park"),
        ("Jose Pena", "José Peña"),
        ("Diaz, Ana", "Ana Diaz"),
        ("Liz Moor", "Liz Moor-Adeyemi"),
        ("Mike Chen", "Michael Chen"),
    ],
)
def test_a_respelled_name_is_asked_about_and_the_answer_is_kept(cli, sit, before, after):
    write_class("7b", before, "Zed Quill")
    sit({before: "n", "Zed Quill": "m"})
    write_class("7b", after, "Omar Haddad")
    sit({after: "m"})
    report = record(cli)
    assert report["doubts"] == [[after, before]]
    assert statuses(report)[after] == {"Add": ("mastered", 1)}
    assert record(cli, "--different", f"{before}={after}")["doubts"] == []
    record(cli, "--same", f"{after}={before}")
    assert statuses(record(cli)) == {
        after: {"Add": ("mastered", 2)},
        "Omar Haddad": {},
        "Zed Quill": {"Add": ("mastered", 1)},
    }


def test_an_id_or_an_email_outweighs_a_name(cli, sit):
    header = ["name", "id", "email"]
    write_class(
        "7b", header, ["Ana Diaz", "007", ""], ["Sam Lee", "", "a@x.org"], ["Bo Li", "3", ""]
    )
    sit({"Ana Diaz": "m", "Sam Lee": "n", "Bo Li": "m"})
    write_class(
        "7b", header, ["Anita Ruiz", "7", ""], ["S. Lee", "9", "A@x.org"], ["Bo Li", "4", ""]
    )
    report = record(cli)
    assert statuses(report) == {
        "Anita Ruiz": {"Add": ("mastered", 1)},
        "S. Lee": {"Add": ("not yet", 1)},
        "Bo Li": {},
        "Bo Li (3)": {"Add": ("mastered", 1)},
    }
    assert report["doubts"] == [["Bo Li", "Bo Li (3)"]]
    assert "Anita Ruiz has the ID or email that Ana Diaz had" in " ".join(report["notes"])
    assert statuses(record(cli, "--different", "Anita Ruiz=Ana Diaz"))["Anita Ruiz"] == {}


def test_row_numbers_and_a_parents_address_never_merge_two_students(cli, sit):
    header = ["id", "name", "email"]
    write_class(
        "7b", header, ["1", "Ana", "a@x.org"], ["2", "Ben", "home@x.org"], ["3", "Cy", "home@x.org"]
    )
    sit({"Ana": "m", "Ben": "n", "Cy": "incomplete"})
    write_class("7b", header, ["1", "Ben", "home@x.org"], ["2", "Cy", "home@x.org"])
    report = record(cli)
    assert statuses(report) == {
        "Ben": {"Add": ("not yet", 1)},
        "Cy": {"Add": ("incomplete", 1)},
        "Ana": {"Add": ("mastered", 1)},
    }


def test_namesakes_stay_apart_and_a_spare_copy_counts_for_its_student(cli, sit):
    write_class("7b", "Sam", "Sam", "Ana")
    folder = sit({"Sam (1)": "m", "Sam (2)": "n"}, "Add", "--copies", 4)
    type_cells(folder, {"": {"result": "m"}})
    assert "no name" in record(cli)["notes"][0]
    type_cells(folder, {"": {"name": "ana"}})
    assert statuses(record(cli)) == {
        "Sam (1)": {"Add": ("mastered", 1)},
        "Sam (2)": {"Add": ("not yet", 1)},
        "Ana": {"Add": ("mastered", 1)},
    }


def lend(folder, changes):
    """Retypes cells by copy, since names are what changes."""
    header, *rows = read_rows(folder / "answers.csv")
    for copy, cells in changes.items():
        for heading, text in cells.items():
            rows[copy - 1][header.index(heading)] = text
    write_rows(folder / "answers.csv", [header, *rows])


def with_ids(*names, columns=("id", "email")):
    rows = [{"id": f"S10{n}", "email": f"{n}@x.org"} for n, _ in enumerate(names, start=1)]
    cells = ([name, *map(row.get, columns)] for name, row in zip(names, rows, strict=True))
    return write_class("7b", ["name", *columns], *cells)


MASTERED, NOT_YET = {"Add": ("mastered", 1)}, {"Add": ("not yet", 1)}


@pytest.mark.parametrize(
    ("columns", "also"),
    [
        ((), {}),
        (("id",), {}),
        (("email",), {}),
        (("id", "email"), {}),
        (("id", "email"), {"id": "S101"}),
        (("id", "email"), {"email": "1@x.org"}),
        (("id", "email"), {"id": "", "email": "1@x.org"}),
        (("id", "email"), {"id": "S101", "email": "1@x.org"}),
    ],
)
def test_a_classmates_copy_counts_for_the_student_whose_name_is_typed(cli, sit, columns, also):
    with_ids("Ben Okafor", "Gus Müller", columns=columns)
    folder = sit({"Gus Müller": "m"}, "Add", "--check-at", 10)
    lend(folder, {2: {"name": "ben okafor", **also}})
    report = record(cli)
    assert (statuses(report), report["doubts"]) == ({"Ben Okafor": MASTERED, "Gus Müller": {}}, [])
    assert ("It counts for Ben Okafor" in str(report["notes"])) == bool(columns and not also)
    ben, _ = api.read_classes(Path("7b"))[0].record.students
    seen = [q.id for row in ben.person.appearances if not row.away for q in row.printed]
    assert seen == [q.id for q in api.load_pack(folder).versions[1].questions]


@pytest.mark.parametrize("columns", [("id",), ("email",), ("id", "email")])
@pytest.mark.parametrize("names", [("Finn", "Hana"), ("Jon Park", "Joy Park"), ("Sam", "Sam")])
def test_two_who_swapped_copies_need_only_their_names_retyped(cli, sit, names, columns):
    with_ids(*names, columns=columns)
    one, other = statuses(record(cli))
    lend(sit({one: "m", other: "n"}), {1: {"name": other}, 2: {"name": one}})
    report = record(cli)
    assert (statuses(report), report["doubts"]) == ({one: NOT_YET, other: MASTERED}, [])


@pytest.mark.parametrize("listed", [True, False])
def test_a_copy_is_not_credited_to_its_owner_who_is_on_no_list(cli, sit, listed):
    with_ids("Ben", "Gus")
    sit({"Ben": "n", "Gus": "n"})
    lend(sit({"Gus": "m"}), {2: {"name": "Ben"}})
    with_ids("Ben") if listed else Path("7b/class.csv").unlink()
    assert statuses(record(cli)) == {"Ben": {"Add": ("mastered", 2)}, "Gus": NOT_YET}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Ben", ["Ben Okafor"]), ("Sam", ["Sam (…03)", "Sam (…04)"]), ("Ana", ["Ana"])],
)
def test_a_retyped_name_that_is_not_clear_is_asked_about(cli, sit, typed, meant):
    with_ids("Gus", "Ben Okafor", "Sam", "Sam", "Ana")
    lend(sit({"Gus": "m", "Ana": "incomplete"}), {1: {"name": typed}})
    report = record(cli)
    assert statuses(report)["Gus"] == {}
    assert report["doubts"] == [[name, f"{typed} (Gus)"] for name in meant]
    report = record(cli, "--same", f"{meant[0]}={typed} (Gus)")
    assert (statuses(report)[meant[0]], report["doubts"]) == (MASTERED, [])


def test_a_newcomer_does_not_take_results_from_one_who_had_their_name(cli, sit):
    with_ids("Sam Lee")
    sit({"Sam Lee": "m"})
    with_ids("Samuel Lee", "Sam Lee")
    assert statuses(record(cli))["Sam Lee"] == {}
    report = record(cli, "--same", "Samuel Lee=Sam Lee (Samuel Lee)")
    assert statuses(report) == {"Samuel Lee": MASTERED, "Sam Lee": {}}


def test_namesakes_without_their_tags_go_by_their_ids(cli, sit):
    with_ids("Sam", "Sam")
    lend(sit({"Sam (…02)": "m"}), {1: {"name": "Sam"}, 2: {"name": "Sam"}})
    assert statuses(record(cli)) == {"Sam (…01)": {}, "Sam (…02)": MASTERED}


def test_an_overruled_result_is_shown_as_such_until_a_later_try(cli, sit):
    write_class("7b", "Ana", "Ben")
    sit({"Ana": "n", "Ben": "m"})
    report = record(cli, "--overrule", "ana=add=mastered", "--overrule", "Ben=Add=not yet")
    assert statuses(report) == {"Ana": {"Add": ("mastered", 1)}, "Ben": {"Add": ("not yet", 1)}}
    assert "Ana Add Not yet Mastered" in all_text(Path("7b/record/record.pdf").read_bytes())
    assert "Teacher’s judgement" in all_text(Path("7b/record/students.pdf").read_bytes())
    sit({"Ben": "m"})
    ben = record(cli)["students"][1]["skills"]["Add"]
    assert (ben["status"], ben["tries"], ben["overruled"]) == ("mastered", 2, False)
    assert "Zoe" in cli("record", "7b", "--overrule", "Zoe=Add=m", status=2).err
    assert "Did you mean Add?" in cli("record", "7b", "--overrule", "Ana=Addd=m", status=2).err
    Path("7b/overrules.csv").write_text("Name;Skill;Status\nANA;Count;M\n")
    assert statuses(record(cli))["Ana"] == {"Add": ("not yet", 1), "Count": ("mastered", 0)}


@pytest.mark.parametrize(
    ("overrule", "fix"),
    [
        ("Ana=Add=m", "Did you mean Ana Diaz?"),
        ("Ana Diaz=Addd=m", "Did you mean Add?"),
        ("Ana Diaz=m", "Write it as"),
        ("Ana Diaz=Add=m", "overrules.csv"),
    ],
)
def test_one_bad_decision_saves_none_and_says_so(cli, sit, overrule, fix):
    write_class("7b", "Ana Diaz", "Jon Park")
    sit({"Jon Park": "m"})
    write_class("7b", "Ana Diaz", "John Park")
    Path(f"7b/overrules.csv{UNFINISHED}").mkdir()
    said = cli("record", "7b", "--same", "John Park=Jon Park", "--overrule", overrule, status=2).err
    assert fix in said
    assert "None of its 2 decisions was saved" in said
    assert not Path("7b/same-students.csv").exists()


def test_a_name_in_two_classes_needs_the_folder_of_one(cli):
    write_class("school/7a", "Ana")
    write_class("school/7b", "Ana")
    assert "Name the folder" in cli("record", "school", "--overrule", "Ana=Add=m", status=2).err


@pytest.mark.parametrize(
    ("arrival", "is_noted"),
    [
        (["Chloe Wu", "", ""], True),
        (["Chloe Wu", "9", ""], True),
        (["Chloë Wu", "", "wu@x.org"], True),
        (["Chloe Wu", "", "other@x.org"], False),
        (["Max Wu", "2", "wu@x.org"], False),
    ],
)
def test_a_student_who_moves_class_is_told_how_to_keep_her_masteries(cli, sit, arrival, is_noted):
    header, ana = ["name", "id", "email"], ["Ana", "1", ""]
    write_class("7b", header, ana, ["Chloe Wu", "2", "wu@x.org"])
    sit({"Chloe Wu": "m"})
    sit({"Chloe Wu": "n"}, "Count")
    write_class("7b", header, ana)
    write_class("school/7c", header, arrival)
    shutil.move("7b", "school")
    name, flag = arrival[0], f'--overrule "{arrival[0]}=SKILL=mastered"'
    note = f"{name} may have come from 7b, with masteries that do not count here: Add."
    for command in (["record", "school"], ["next", "school", "bank.csv", "--dry-run"]):
        said = " ".join(cli(*command).out.split())
        assert (note in said, flag in said) == (is_noted, is_noted)
    assert note not in cli("record", "school", "--overrule", f"{name}=Add=mastered").out
    assert read_rows(Path("school/7c/overrules.csv"))[1][:3] == [name, "Add", "mastered"]


def test_a_result_that_is_ticked_against_the_answers_is_the_teachers_own(cli, sit):
    write_class("7b", "Ana", "Ben")
    type_cells(sit({"Ana": "m", "Ben": "m"}), {"Ana": dict.fromkeys(map(str, range(1, 11)), "0")})
    report = record(cli, "--overrule", "Ben=Add=not yet")
    assert report["students"][0]["skills"]["Add"]["overruled"]
    assert "by luck" not in all_text(Path("7b/record/students.pdf").read_bytes())
    text = all_text(Path("7b/record/record.pdf").read_bytes())
    assert "Ana Add – Mastered" in text
    assert "keep it from students. Add Ben" in text


def test_a_newcomer_with_a_classmates_old_name_is_not_merged_with_them(cli, sit):
    write_class("7b", "Anna", "Ana")
    Path("7b/same-students.csv").write_text("name,other name,same student\nAnna,Ana,yes\n")
    sit({"Anna": "m", "Ana": "n"})
    report = record(cli)
    assert statuses(report) == {"Anna": {"Add": ("mastered", 1)}, "Ana": {"Add": ("not yet", 1)}}
    assert "cannot be told apart" in str(report["uncounted"])


def test_a_damaged_pack_is_named_and_a_copied_one_counts_once(cli, sit):
    write_class("7b", "Ana")
    shutil.copytree(sit({"Ana": "n"}), "7b/a copy")
    (sit({"Ana": "m"}, "Count") / "pack.json").write_text("{")
    type_cells(sit({}, "Shapes"), {"Ana": {"1": "Z"}})
    report = record(cli)
    assert statuses(report) == {"Ana": {"Add": ("not yet", 1)}}
    assert [each["where"][:21] for each in report["uncounted"]] == [
        "week 2 is not counted",
        "week 3 is not counted",
    ]


def test_format_1_packs_count_under_their_titles(cli):
    shutil.copytree(ROOT / "tests" / "format-1", "7b")
    report = record(cli)
    for name in ("count", "points"):
        title = api.load_pack(Path("7b", name)).title
        for student in cli("score", f"7b/{name}", "--json").json["students"]:
            if "no answers" not in student["flags"]:
                assert statuses(report)[student["name"]][title] == (student["decision"], 1)
    assert report["uncounted"] == []


def test_growth_says_when_a_change_is_within_the_likely_range(cli):
    roster = write_class("7b", "Ana", "Ben", "Cy")

    def sitting(name, rights, *options):
        made = cli(
            "booklet",
            SAMPLES / "vocabulary.csv",
            "--roster",
            roster,
            "--seed",
            1,
            "-o",
            f"7b/{name}",
            "--json",
            *options,
        ).json
        sections = {section["name"]: section for section in made["sections"]}
        for student, counts in rights.items():
            section = next(s for s in made["sections"] if s["round"] == 1)
            for count in counts:
                marks = {
                    q["label"]: "1" if n < count else "0"
                    for n, q in enumerate(section["questions"])
                }
                type_cells(f"7b/{name}", {student: marks})
                section = sections.get(section["up" if count >= made["up_at"] else "down"])

    sitting("autumn", {"Ana": (1, 2, 3), "Ben": (3, 4, 4), "Cy": (4, 4, 4)})
    sitting("winter", {"Ana": (7, 7, 7), "Ben": (4, 4, 4), "Cy": (4, 4, 4)}, "--avoid", "7b/autumn")
    ana, ben, cy = (student["levels"]["Vocabulary"][1] for student in record(cli)["students"])
    assert (ana["change"] >= 3, ana["within_range"]) == (True, False)
    assert (ben["change"], ben["within_range"], cy["change"]) == (1, True, 0)
    header, first, *_ = read_rows(Path("7b/record/gradebook.csv"))
    assert (header, first) == (["name", "Vocabulary (level)"], ["Ana", str(ana["level_number"])])
    assert "Up 1 level. That is within" in all_text(Path("7b/record/students.pdf").read_bytes())


def test_classes_are_compared_by_class_or_by_any_column(cli):
    bank = write_skills("bank.csv", each=25)
    for name, results in (("7a", "mmn"), ("7b", "mn ")):
        rows = [[f"{name}-{n}", "Yes" if n else "no"] for n in range(3)]
        roster = write_class(f"school/{name}", ["name", "Free meals"], *rows)
        cli("test", bank, "--topic", "Add", "--roster", roster, "-o", f"school/{name}/one")
        type_cells(
            f"school/{name}/one", {f"{name}-{n}": {"result": t} for n, t in enumerate(results)}
        )

    def groups(*options):
        found = cli("record", "school", "--json", *options).json["groups"]
        return {group["name"]: group["skills"]["Add"] for group in found}

    assert groups() == {"7a": [2, 3], "7b": [1, 2]}
    assert "7a, 7b: The class list has no IDs" in cli("record", "school").out
    assert groups("--by", "free meals") == {"Yes": [1, 3], "no": [2, 2]}
    assert "33% 1 of 3" in all_text(Path("school/record/groups.pdf").read_bytes())
    assert read_rows(Path("school/7b/record/gradebook.csv"))[1][0] == "7b-0"
    assert "Free meals" in cli("record", "school", "--by", "house", status=2).err


def test_the_report_on_questions_doubts_a_key_that_most_students_pass_over(cli, sit):
    write_class("7b", *(f"S{n}" for n in range(20)))
    folder = sit({}, "Add", "--versions", 1)
    given = answered(api.load_pack(folder).versions[0].questions, "+x++++++++")
    type_cells(folder, {f"S{n}": given for n in range(20)})
    record(cli)
    text = all_text(Path("7b/record/questions.pdf").read_bytes())
    assert (text.count("Check the key"), text.count("20 chose"), text.count("100% 20")) == (1, 1, 9)


def test_the_class_list_is_found_under_any_name_and_two_are_asked_about(cli):
    Path("7b").mkdir()
    write_skills("7b/bank.csv", each=1)
    Path("7b/Year 7 export.csv").write_text("First name;Surname\nAna;Diaz\n")
    assert statuses(record(cli)) == {"Ana Diaz": {}}
    write_rows(Path("7b/trip.csv"), [["name"], ["Ben"]])
    assert "could each be the class list" in cli("record", "7b", status=2).err


def test_a_name_that_cannot_be_printed_stops_nothing(cli, sit):
    write_class("7b", "Ana")
    sit({"Ana": "m"})
    write_class("7b", "Ana", "\U00013000")
    assert list(statuses(record(cli))) == ["Ana", "\U00013000"]


def test_the_teacher_s_own_tables_keep_their_semicolons(cli, sit):
    write_class("7b", "Ana", "Jon Park")
    week = sit({"Jon Park": "m"})
    write_class("7b", "Ana", "John Park")
    tables = {
        Path("7b/overrules.csv"): "name;skill;status",
        Path("7b/same-students.csv"): "name;other name;same student",
        week / "corrections.csv": "change;question;answer",
    }
    for path, header in tables.items():
        path.write_text(header)
    cli("score", week, "--credit", "W1")
    record(cli, "--overrule", "Ana=Add=m", "--same", "John Park=Jon Park")
    firsts = [path.read_text("utf-8-sig").splitlines()[1].split(";")[0] for path in tables]
    assert firsts == ["Ana", "John Park", "credit"]


def test_a_years_skills_share_the_grids_and_no_page_can_go_to_the_wrong_home(cli):
    write_class("7b", "Ana", "Ben")
    skills = [f"Skill{n:02}" for n in range(70)]
    results = [["Ana", skill, "mastered"] for skill in skills]
    write_rows(Path("7b/overrules.csv"), [["name", "skill", "status"], *results])
    record(cli)
    grids = read_pdf(Path("7b/record/record.pdf").read_bytes())[:2]
    assert [sum(skill in grid.text for skill in skills) for grid in grids] == [35, 35]
    home = Path("7b/record/students.pdf").read_bytes()
    assert ["Ana" in page.text for page in read_pdf(home)] == [True, True, False]
    # As Chrome's print dialog reads it. Two-sided, one student's page would back another's.
    assert raw.FPDF_VIEWERREF_GetDuplex(PdfDocument(home)) == raw.Simplex
