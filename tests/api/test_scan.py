"""From filled-in pages to answers and results. Expected answers are the ones that were drawn."""

import shutil
from pathlib import Path

import openpyxl
import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image, ImageDraw
from sheets import SCALE, answered_pages, pictures, pile, ticked
from support import ROOT, all_text, answered, read_rows, write_rows

from sprtprint import api
from sprtprint.folder.scans import load_log

NAMES = ["Ana", "Ben", "Cleo"]


@pytest.fixture
def monday(cli, bank):
    write_rows(Path("class.csv"), [["name"], *([name] for name in NAMES)])
    cli("test", bank, "--roster", "class.csv", "--copies", 4, "--seed", 1, "-o", "7b/monday")
    return Path("7b/monday")


def answers(folder, copy, rights):
    pack = api.load_pack(folder)
    return answered(pack.version_named(pack.copies[copy - 1].version).questions, rights)


def pages(folder, copy, rights, name="", **changes):
    given = answers(folder, copy, rights) | {key[1:]: text for key, text in changes.items()}
    return answered_pages(folder, copy, given, name)


def table(folder):
    header, *rows = read_rows(folder / "answers.csv")
    return {row[-1]: dict(zip(header, row, strict=True)) for row in rows if row[-1]}


def retype(folder, copy, **cells):
    header, *rows = read_rows(folder / "answers.csv")
    for heading, text in cells.items():
        next(row for row in rows if row[-1] == copy)[header.index(heading.lstrip("_"))] = text
    write_rows(folder / "answers.csv", [header, *rows])


def scan(cli, folder, pictures, name="pile.tif", status=0):
    return cli("scan", folder, pile(Path(name), pictures), "--json", status=status).json


def decisions(report):
    return {each["name"]: each["decision"] for each in report["packs"][0]["students"]}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_pile_in_any_order_is_read_and_scored_and_a_second_scan_changes_nothing(cli, monday):
    ana, ben = pages(monday, 1, "+" * 10), pages(monday, 2, "xx" + "+" * 5 + "x+x" + "+" * 15)
    spare = pages(monday, 4, "x" * 10, name="Dev Rao")
    blank = Image.new("L", ana[0].size, 255)
    shuffled = [ben[1].rotate(180), ana[0], blank, spare[0], ben[0], ana[1]]
    report = scan(cli, monday, shuffled)
    assert [(s["copy"], s["name"], s["version"]) for s in report["sheets"]] == [
        (1, "Ana", "W"),
        (2, "Ben", "X"),
        (4, "", "Z"),
    ]
    expected = dict.fromkeys(map(str, range(1, 26)), "") | answers(monday, 1, "+" * 10)
    assert report["sheets"][0]["answers"] == expected
    assert expected.items() <= table(monday)["1"].items()
    assert decisions(report) == {
        "Ana": "mastered",
        "Ben": "not yet",
        "Cleo": "incomplete",
        "Copy 4": "not yet",
    }
    assert (report["unread"], report["packs"][0]["missing"]) == ([], ["Cleo"])
    assert "Whose are these? " in all_text((monday / "review.pdf").read_bytes())
    before = contents(monday)
    assert scan(cli, monday, shuffled) == report
    scan(cli, monday, [page.rotate(1, fillcolor=255) for page in ben])
    assert contents(monday) == before


def test_the_codes_name_the_pack_the_copy_and_the_page_and_no_student(monday):
    found = zxingcpp.read_barcodes(pictures(monday / "student.pdf", [3])[3])
    assert len(found) == 4
    assert {code.text[:12] for code in found} == {f"{api.load_pack(monday).id}0002002"}


def test_only_a_doubt_that_could_change_the_result_is_asked_and_a_pen_settles_it(cli, monday):
    # After ten questions, nine right is mastered and eight is not.
    sure, unsure = pages(monday, 1, "+" * 10, _3="AB"), pages(monday, 2, "x" + "+" * 9, _3="AB")
    report = scan(cli, monday, [sure[0], unsure[0]])
    assert [sheet["answers"]["3"] for sheet in report["sheets"]] == ["?", "?"]
    assert [decisions(report)[name] for name in ("Ana", "Ben")] == ["mastered", "incomplete"]
    text = all_text((monday / "review.pdf").read_bytes())
    assert ("Ben Question 3" in text, "Ana" in text) == (True, False)

    key = answers(monday, 2, "+++")["3"]
    settled = ticked(monday / "review.pdf", load_log(monday).reviews, {"2|3": key})
    assert decisions(scan(cli, monday, settled))["Ben"] == "mastered"
    assert table(monday)["2"]["3"] == key
    assert not (monday / "review.pdf").exists()
    assert decisions(scan(cli, monday, unsure))["Ben"] == "mastered"


def test_a_typed_cell_stands_and_two_scans_that_disagree_are_shown(cli, monday):
    right, wrong = answers(monday, 1, "++"), answers(monday, 1, "xx")
    retype(monday, "1", _1=wrong["1"])
    report = scan(cli, monday, pages(monday, 1, "+" * 10))
    assert table(monday)["1"]["1"] == wrong["1"]
    assert "Readings disagree for Ana, at 1." in report["packs"][0]["notes"]
    scan(cli, monday, pages(monday, 1, "+x" + "+" * 8))
    assert [table(monday)["1"][label] for label in "12"] == [wrong["1"], "?"]
    text = all_text((monday / "review.pdf").read_bytes())
    assert "Two scans disagree" in text
    assert f"You typed {wrong['1']}, which stands. The scan reads {right['1']}." in text


def test_a_student_may_carry_on_but_not_fill_in_a_gap(cli, monday):
    scan(cli, monday, pages(monday, 1, "+ ++++++x+"))
    scan(cli, monday, pages(monday, 1, "++++++++x+++"))
    assert (table(monday)["1"]["2"], table(monday)["1"]["12"]) == (
        "?",
        answers(monday, 1, "+" * 12)["12"],
    )


def test_a_missing_page_is_never_taken_for_wrong_answers(cli, monday):
    front, back = pages(monday, 1, "xx" + "+" * 7 + "x" + "+" * 15)
    report = scan(cli, monday, [back])
    assert decisions(report)["Ana"] == "incomplete"
    assert "Page 1 of Ana is needed, and has not been scanned." in report["packs"][0]["notes"]
    assert decisions(scan(cli, monday, [front]))["Ana"] == "mastered"
    scan(cli, monday, pages(monday, 2, "xx" + "+" * 7 + "x+x+++" + "+" * 10)[:1])
    (ben,) = (s for s in api.read_classes(Path("7b"))[0].record.students if s.name == "Ben")
    assert ben.skills["Bank"].waiting


def test_a_last_blank_counts_as_the_pen_would_count_it(cli, bank, monday):
    report = scan(cli, monday, [pages(monday, 1, "+" * 9)[0], pages(monday, 2, "+" * 8)[0]])
    assert [decisions(report)[name] for name in ("Ana", "Ben")] == ["mastered", "incomplete"]
    cli("test", bank, "--check-at", 10, "--roster", "class.csv", "-o", "quiz")
    assert decisions(scan(cli, "quiz", pages(Path("quiz"), 1, "+++")))["Ana"] == "not yet"


def test_written_answers_are_grouped_by_question_and_select_all_is_read(cli):
    rows = [["question", "A", "B", "C", "D", "answer"]]
    rows += [[f"Name organ {n}.", "", "", "", "", f"liver{n}"] for n in range(8)]
    rows += [[f"Which are even in set {n}?", "2", "3", "4", "5", "A, C"] for n in range(2)]
    cli("test", write_rows(Path("b.csv"), rows), "--check-at", 10, "--copies", 2, "-o", "p")
    pack = api.load_pack(Path("p"))
    keys = [{p.label: p.key for p in version.questions} for version in pack.versions]
    report = scan(cli, "p", [answered_pages("p", n + 1, keys[n])[0] for n in range(2)])
    assert report["sheets"][0]["answers"] == {
        label: "?" if "liver" in key else key for label, key in keys[0].items()
    }
    text = all_text(Path("p/review.pdf").read_bytes())
    assert all(f"Name organ {n}. Answer: liver{n} Copy 1" in text for n in range(8))
    reviews = load_log(Path("p")).reviews
    verdicts = {
        row.label: "right" if row.label.startswith("1|") else "wrong"
        for f in reviews
        for row in f.rows
    }
    report = scan(cli, "p", ticked("p/review.pdf", reviews, verdicts))
    assert decisions(report) == {"Copy 1": "mastered", "Copy 2": "not yet"}


def test_a_class_folder_sends_each_sheet_to_its_own_pack(cli, bank, monday):
    cli("test", bank, "--roster", "class.csv", "--answer-sheet", "-o", "7b/tuesday")
    cli("test", bank, "--roster", "class.csv", "-o", "elsewhere")
    both = [pages(Path(name), 2, "+" * 10)[0] for name in ("7b/tuesday", "elsewhere", monday)]
    Path("torn.pdf").write_bytes(b"%PDF-1.4 torn")
    report = cli("scan", "7b", "torn.pdf", pile(Path("pile.tif"), both), "--json").json
    assert [Path(each["folder"]).name for each in report["packs"]] == ["tuesday", "monday"]
    assert [each["where"] for each in report["unread"]] == ["torn.pdf", "pile.tif, page 2"]
    assert api.load_pack(Path("elsewhere")).id in report["unread"][1]["why"]
    shutil.copytree(monday, "7b/copy of monday")
    assert "more than one folder" in scan(cli, "7b", both[2:], status=2)["unread"][0]["why"]


def test_a_page_of_another_printing_is_refused(cli, bank):
    cli("test", bank, "--seed", 1, "--copies", 2, "-o", "first")
    cli("templates", "ours")
    shared = Path("ours/shared.xml")
    shared.write_text(shared.read_text("utf-8").replace('after="5.5"', 'after="8"'), "utf-8")
    cli("test", bank, "--seed", 1, "--copies", 2, "--templates", "ours", "-o", "second")
    assert api.load_pack(Path("first")).id == api.load_pack(Path("second")).id
    report = scan(cli, "first", pages(Path("second"), 1, "+")[:1], status=2)
    assert "another printing" in report["unread"][0]["why"]


def test_students_who_share_a_master_copy_each_get_a_row(cli, bank):
    cli("test", bank, "--versions", 1, "--seed", 1, "-o", "p")
    folder, late = Path("p"), "xx" + "+" * 7 + "x+x+++"
    papers = [
        pages(folder, 1, late + "+" * 10, "Ana Diaz"),
        pages(folder, 1, late + "x" * 10, "Ben Okoro"),
        pages(folder, 1, late + "+" * 10, "Cleo Wu"),
    ]
    expected = {"Copy 1": "mastered", "Copy 1b": "not yet", "Copy 1c": "mastered"}
    assert decisions(scan(cli, folder, [page for paper in papers for page in paper])) == expected
    turned_over = [page.rotate(0.5, fillcolor=255) for paper in papers for page in paper][::-1]
    assert decisions(scan(cli, folder, turned_over, "again.tif")) == expected

    shutil.rmtree(folder / "scans")
    (folder / "answers.csv").unlink()
    two_flipped = [*papers[0], *papers[1][::-1], *papers[2][::-1]]
    assert decisions(scan(cli, folder, two_flipped)) == expected
    two_flipped[1] = Image.effect_noise(two_flipped[0].size, 80)
    report = scan(cli, folder, two_flipped, "one spoiled.tif")
    assert (decisions(report), len(report["unread"])) == (expected, 1)

    fronts_then_backs = [page for side in zip(*papers, strict=True) for page in side]
    shutil.rmtree(folder / "scans")
    (folder / "answers.csv").unlink()
    report = scan(cli, folder, fronts_then_backs)
    assert len(report["sheets"]) == len(report["unread"]) == 3
    assert "without its front" in report["unread"][0]["why"]


def test_one_picture_of_the_class_list_records_the_class(cli, monday):
    ticks = {"list 1": "mastered", "list 3": "not yet", "list 5": "mastered"}
    class_list = api.load_pack(monday).forms.class_list
    report = scan(cli, monday, ticked(monday / "teacher.pdf", class_list, ticks))
    assert decisions(report) == {
        "Ana": "mastered",
        "Ben": "incomplete",
        "Cleo": "not yet",
        "Copy list 5": "mastered",
    }
    made = cli(
        "test", "bank.csv", "--avoid", monday, "--roster", monday / "gradebook.csv", "--json"
    )
    assert [copy["name"] for copy in made.json["copies"]] == ["Ben", "Cleo"]


def test_a_tick_follows_its_printed_name_when_two_students_swapped_papers(cli, monday):
    retype(monday, "1", name="Ben")
    retype(monday, "2", name="Ana")
    ticks = {"list 1": "not yet", "list 2": "mastered"}
    report = scan(
        cli, monday, ticked(monday / "teacher.pdf", api.load_pack(monday).forms.class_list, ticks)
    )
    assert [decisions(report)[name] for name in ("Ana", "Ben")] == ["not yet", "mastered"]


def test_a_rounds_sheet_gives_what_typing_gives_and_asks_for_a_missing_section(cli):
    bank = ROOT / "samples" / "vocabulary.csv"
    made = cli(
        "booklet", bank, "--copies", 2, "--versions", 1, "--seed", 1, "-o", "p", "--json"
    ).json
    sections, given, picks = {s["name"]: s for s in made["sections"]}, {}, {}
    section = next(s for s in made["sections"] if s["round"] == 1)
    for number in (1, 2, 3):
        picks[f"round {number}"] = section["name"]
        given |= {q["label"]: q["key"] for q in section["questions"]}
        section = sections.get(section["up"])
    filled = answered_pages("p", 1, given | picks)
    unpicked = answered_pages("p", 2, given | {"round 2": picks["round 2"]})
    report = scan(cli, "p", filled + unpicked)
    assert report["sheets"][0]["answers"] == given
    typed = api.mark_answers(api.load_pack(Path("p")), [api.Paper("", "", given)]).students[0]
    levels = [student["level_number"] for student in report["packs"][0]["students"]]
    assert levels == [typed.placement.band.level, None]
    assert all_text(Path("p/review.pdf").read_bytes()).count("Which section") == 1
    settled = ticked("p/review.pdf", load_log(Path("p")).reviews, {"2|round 3": picks["round 3"]})
    assert scan(cli, "p", settled)["sheets"][0]["answers"] == given


def test_a_table_that_was_sorted_or_saved_as_a_workbook_is_filled_in_place(cli, monday):
    header, *rows = read_rows(monday / "answers.csv")
    rows[1][header.index("result")] = "m"
    book = openpyxl.Workbook()
    for row in [["Class 7b"], header, *rows[2::-1]]:
        book.active.append(row)
    book.save(monday / "answers.xlsx")
    report = scan(cli, monday, [pages(monday, copy, "+" * 10)[0] for copy in (1, 4)])
    assert list(decisions(report).items()) == [
        ("Cleo", "incomplete"),
        ("Ben", "mastered"),
        ("Ana", "mastered"),
        ("Copy 4", "mastered"),
    ]
    assert openpyxl.load_workbook(monday / "answers.xlsx").active["A1"].value == "Class 7b"


def test_a_table_without_its_copies_is_left_alone(cli, monday):
    write_rows(monday / "answers.csv", [row[:-1] for row in read_rows(monday / "answers.csv")])
    before = contents(monday)
    report = scan(cli, monday, pages(monday, 1, "+")[:1], status=2)
    assert "which copy" in report["packs"][0]["problems"][0]["why"]
    assert contents(monday) == before


def test_a_pack_with_no_codes_is_told_so(cli):
    old = shutil.copytree(ROOT / "tests" / "format-1" / "count", "old")
    assert "corner codes" in cli("scan", old, "pile.pdf", status=2).err


def test_a_replaced_pack_takes_its_scans_with_it(cli, bank, monday):
    scan(cli, monday, pages(monday, 4, "+" * 10, "Dev")[:1])
    cli("test", bank, "--force", "-o", monday)
    assert {"scans", "review.pdf"} <= {path.name for path in (monday / "earlier").iterdir()}
    assert not (monday / "scans").exists()


def test_the_demos_sheets_can_be_scanned(cli):
    cli("demo", "-o", "demo", "--seed", 2)
    report = cli("scan", "demo/test", "demo/filled-in-sheets.pdf", "--json").json
    assert [sheet["copy"] for sheet in report["sheets"]] == [1, 2, 3, 4, 5, 7]
    assert (report["unread"], report["packs"][0]["missing"]) == ([], ["Student 6"])


def test_answers_saved_with_semicolons_keep_them(cli, monday):
    path = monday / "answers.csv"
    text = path.read_text("utf-8-sig").replace(",", ";").replace(NAMES[1], "Weiß, Käthe")
    path.write_text(text, "cp1252")
    sheets = pile(Path("pile.tif"), pages(monday, 1, "+" * 10))
    cli("scan", monday, sheets, "--encoding", "cp1252")
    _, first, second, *_ = (line.split(";") for line in path.read_text("utf-8-sig").splitlines())
    assert first[3:13] == [*answers(monday, 1, "+" * 10).values()]
    assert second[0] == "Weiß, Käthe"


def test_choices_that_are_ringed_in_the_question_are_shown_to_the_teacher(cli):
    write_rows(Path("class.csv"), [["name"], *([name] for name in NAMES)])
    rows = [[f"What is {n} plus 100?", n + 100, n, n + 1, "A"] for n in range(10)]
    write_rows(Path("sums.csv"), [["question", *"ABC", "answer"], *rows])
    cli("test", "sums.csv", "--roster", "class.csv", "--seed", 1, "-o", "sums")
    folder = Path("sums")
    (page,) = pages(folder, 2, "+" * 10, _3="", _5="", _7="", _10="")
    for each in api.bubbles(folder, 2):
        if each.label in ("3", "5", "10") and each.choice == "A":
            down = page.height - SCALE * (each.y - 15)
            ImageDraw.Draw(page).ellipse(
                [SCALE * 58, down - 20, SCALE * 105, down + 20], None, 40, 2
            )
    report = scan(cli, folder, [page])
    given = report["sheets"][0]["answers"]
    assert [given[label] for label in ("3", "5", "7", "10")] == ["?", "?", "", "?"]
    assert decisions(report)["Ben"] == "incomplete"
    assert "Question 5" in all_text((folder / "review.pdf").read_bytes())
    # Without the page as it was printed, the bubbles are still read.
    (folder / "student.pdf").write_bytes(b"%PDF-")
    assert scan(cli, folder, [page], "again.tif")["unread"] == []


def test_two_copies_that_are_swapped_before_the_scan_take_their_versions_along(cli, monday):
    retype(monday, "1", _copy="was 1")
    retype(monday, "2", _copy="1")
    retype(monday, "was 1", _copy="2")
    report = scan(cli, monday, [*pages(monday, 1, "+" * 10), *pages(monday, 2, "x" * 10)])
    assert [table(monday)[copy]["version"] for copy in "12"] == ["W", "X"]
    assert [decisions(report)[name] for name in ("Ana", "Ben")] == ["not yet", "mastered"]


def test_bubbles_are_found_after_a_copy_whose_language_takes_more_sides(monday):
    pack = api.load_pack(monday)
    first, *others = pack.copies
    longer = replace(pack.forms_of(first), language="de", sides=4)
    forms = replace(pack.forms, editions=(longer, *pack.forms.editions))
    pack = replace(pack, forms=forms, copies=(replace(first, language="de"), *others))
    assert [api.bubbles(pack, copy)[0].page for copy in (1, 2, 3)] == [0, 4, 6]
