"""Mastery tests and charts, read back from their PDFs."""

import re
from itertools import pairwise

import pypdfium2
import pytest
from support import (
    SAMPLES,
    PrintedPage,
    all_text,
    ink_margins,
    page_with,
    read_pdf,
    read_rows,
    write_bank,
    write_rows,
)

from sprtprint import api
from sprtprint.mastery.chart import reachable


def make(bank, rule=None, paper="a4", **options):
    options = api.PackOptions(**{"seed": 1, **options})
    return api.make_test(
        bank, rule or api.RuleRequest(), options, printing=api.PrintOptions(paper=paper)
    )


def key_cards(made, version):
    """Each card of a version's pad, as the scissors would leave it, with the cover left out."""
    cards = []
    for page in read_pdf(made.files["teacher.pdf"]):
        if re.search(r"Key pads, sheet|Key cards\.", page.text):
            tops = sorted({round(word.y) - 26 for word in page.find("Key:")})
            lefts = sorted({round(word.x) - 4 for word in page.find("Key:")})
            for top, bottom in pairwise([*tops, page.size[1] - 44]):
                for left, right in pairwise([*lefts, page.size[0]]):
                    own = [w for w in page.words if top < w.y < bottom and left < w.x < right]
                    cards.append(PrintedPage(" ".join(word.text for word in own), own, page.size))
    return [card for card in cards if f"Version {version}" in card.text]


def key_text(made, version):
    return " ".join(card.text for card in key_cards(made, version))


def pages_of(made, version, answer_sheet):
    pages = [
        p for p in read_pdf(made.files["student.pdf"]) if f"Version {version} · page" in p.text
    ]
    return [page for page in pages if page.text.count("Answer sheet") == answer_sheet]


def test_each_printed_key_points_at_the_right_printed_choice(bank):
    made = make(bank)
    for version in made.pack.versions:
        text = " ".join(page.text for page in pages_of(made, version.name, False))
        printed = re.findall(
            r"(\d+) Which fits item (\d+)\? \1 A B C D A (\w+) B (\w+) C (\w+) D (\w+)", text
        )
        keys = dict(re.findall(r"(\d+)\. ([A-D])\b", key_text(made, version.name)))
        assert len(printed) == len(keys) == 25
        for label, item, *choices in printed:
            assert choices["ABCD".index(keys[label])] == f"yes{item}"


def test_printed_thresholds_are_the_charts(bank):
    made = make(bank)
    for version in made.pack.versions:
        found = [
            re.search(r"Key: \d+ to (\d+) .* (\d+) or fewer .*?(\d+) or more", card.text)
            for card in key_cards(made, version.name)
        ]
        expected = [(s.n, s.fail_at_most, s.pass_at_least) for s in version.chart if s.decides]
        assert [tuple(map(int, row.groups())) for row in found] == expected


@pytest.mark.parametrize("options", [{}, {"font_size": 24}, {"answer_on_paper": True}])
def test_no_card_holds_an_answer_from_past_its_stop_line(options):
    made = make(SAMPLES / "mathematics.csv", **options)
    stops = made.pack.design.rule.checkpoints
    for version in made.pack.versions:
        cards = key_cards(made, version.name)
        held = [
            [int(w.text[:-1]) for w in card.words if re.fullmatch(r"\d+\.", w.text)]
            for card in cards
        ]
        assert [n for numbers in held for n in numbers] == list(range(1, 26))
        assert not any(numbers[0] <= stop < numbers[-1] for numbers in held for stop in stops)
    assert "from question 1" not in all_text(made.files["teacher.pdf"])


def test_the_total_is_carried_from_the_last_box_and_the_pads_fit_one_hand(bank):
    made = make(bank)
    carried = re.findall(
        r"Start from the box after (\d+) \(it holds (\d+)(?: to (\d+))?\)", key_text(made, "W")
    )
    checks = [step for step in made.pack.versions[0].chart if step.decides][:-1]
    assert [(n, low, high or low) for n, low, high in carried] == [
        (str(s.n), str(s.fail_at_most + 1), str(s.pass_at_least - 1)) for s in checks
    ]
    assert all_text(made.files["teacher.pdf"]).count("Key pad Version") == 4


def test_a_key_that_holds_every_answer_is_never_laid_on_the_desk(bank):
    text = all_text(
        make(bank, api.RuleRequest(min_questions=5, check_every=1)).files["teacher.pdf"]
    )
    assert "clipboard that faces you" in text
    assert "Lay " not in text


def test_one_checkpoint_gets_no_grid_and_no_carrying_on(bank):
    rule = api.RuleRequest(check_at=(21,))
    for pdf in (make(bank, rule).files["teacher.pdf"], api.make_chart(rule).pdf):
        assert not re.search("carry on|Wrong answers|stop line|stops once", all_text(pdf), re.I)
        # Binomial tails: 16 of 21 keeps both rates under 10%.
        assert "16 or more" in all_text(pdf)


@pytest.mark.parametrize("rule", [{}, {"check_at": (25,)}, {"min_questions": 5, "check_every": 1}])
def test_the_teacher_is_told_how_long_it_takes(bank, rule):
    made = make(bank, api.RuleRequest(**rule))
    assert f"Allow {len(made.pack.labels) + 5} minutes" in all_text(made.files["teacher.pdf"])


def test_a_points_key_shows_each_questions_points(tmp_path):
    parameters = [(0.4 + n % 5 / 5, n % 7 / 3 - 1.5, 0.2) for n in range(30)]
    made = make(write_bank(tmp_path / "bank.csv", parameters=parameters, students=200))
    for version in made.pack.versions:
        found = re.findall(r"\d+\. [A-D] \+(\d)", key_text(made, version.name))
        assert list(map(int, found)) == [step.points for step in version.chart]
    assert "about 10% of the time or less, estimated from 200 students" in all_text(
        made.files["teacher.pdf"]
    )


@pytest.mark.parametrize("on_paper", [True, False])
@pytest.mark.parametrize(
    ("paper", "size", "length"), [("a4", 11, 25), ("letter", 11, 40), ("a4", 24, 25)]
)
def test_a_cards_rows_are_spaced_as_the_students(bank, paper, size, length, on_paper):
    rule = api.RuleRequest(
        check_at=(10, 20, length),
        false_pass=0.04 if length == 40 else None,
        false_fail=0.04 if length == 40 else None,
    )
    made = make(bank, rule, paper, font_size=size, versions=1, answer_on_paper=on_paper)
    on_sheet = {
        number.text: word.y
        for page in pages_of(made, "W", not on_paper)
        for number, word, after in zip(page.words, page.words[1:], page.words[2:], strict=False)
        if number.text.isdigit() and (word.text, after.text) == ("A", "B")
    }
    assert len(on_sheet) == length
    for card in key_cards(made, "W"):
        shifts = [
            w.y - on_sheet.pop(w.text[:-1]) for w in card.words if re.fullmatch(r"\d+\.", w.text)
        ]
        assert max(shifts) - min(shifts) < 1.5
    assert not on_sheet


def test_student_pages_do_not_depend_on_the_key(tmp_path, monkeypatch):
    """Two banks that differ in every key print the same student pages and the same metadata.

    Only the redrawing of shuffles looks at keys, and test_key_secrecy.py measures what that tells.
    """
    monkeypatch.setattr("sprtprint.assemble.choices.giveaways", lambda keys: [])

    def student_pdf(letter, word):
        rows = read_rows(write_bank(tmp_path / "bank.csv"))
        rows[1:] = [[*row[:6], letter, *row[7:]] for row in rows[1:30]]
        rows.append(["s", "Name the organ.", "", "", "", "", word, "easy", "topic 0"])
        made = make(write_rows(tmp_path / "bank.csv", rows))
        assert word in all_text(made.files["teacher.pdf"])
        data = made.files["student.pdf"]
        document = pypdfium2.PdfDocument(data)
        metadata = document.get_metadata_dict()
        document.close()
        pages = [[w for w in page.words if w.y < page.size[1] - 44] for page in read_pdf(data)]
        return pages, metadata

    assert student_pdf("A", "pancreas") == student_pdf("C", "spleen")


def test_nothing_on_a_students_page_announces_a_failure(bank):
    assert not re.search(r"not yet|fail|mastered", all_text(make(bank).files["student.pdf"]), re.I)


def test_every_page_has_the_id_the_version_and_its_number(bank):
    made = make(bank)
    for name in ("student.pdf", "teacher.pdf"):
        for page in read_pdf(made.files[name]):
            assert re.search(
                rf"Pack {made.pack.id} · (Version [WXYZ]|All versions) · page \d+ of \d+", page.text
            )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_forty_one_line_questions_fit_on_two_sides(bank, paper):
    made = make(
        bank,
        api.RuleRequest(false_pass=0.035, false_fail=0.035, max_questions=40),
        paper,
        versions=1,
        answer_on_paper=False,
    )
    assert len(made.pack.versions[0].questions) == 40
    assert [page.text.count("Which fits") > 0 for page in read_pdf(made.files["student.pdf"])] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_one_line_questions_take_one_side_and_the_demos_take_one_sheet(bank, paper):
    ten = make(bank, api.RuleRequest(check_at=(10,)), paper, copies=30, single_sided=True)
    assert len(read_pdf(ten.files["student.pdf"])) == 30
    assert make(SAMPLES / "mathematics.csv", paper=paper, copies=30).sheets == 30


@pytest.mark.slow
def test_bubbles_go_beside_the_questions_exactly_when_that_saves_paper(bank):
    seen = set()
    for options in [
        {},
        {"work_space": True},
        {"font_size": 20, "single_sided": True},
        {"font_size": 24, "work_space": True},
    ]:
        beside, apart, usual = (
            make(bank, versions=1, answer_on_paper=each, **options) for each in (True, False, None)
        )
        on_paper = "Answer sheet" not in all_text(usual.files["student.pdf"])
        assert on_paper == (beside.sheets < apart.sheets)
        seen.add(on_paper)
    assert seen == {True, False}


def test_papers_that_are_used_again_carry_no_name_and_no_code(bank):
    made = make(bank, roster=SAMPLES / "class.csv", answer_on_paper=False)
    assert [form.page for form in made.pack.forms.editions[0].forms] == [3]
    assert not any("Student" in page.text for page in pages_of(made, "W", False))


def test_a_question_splits_only_if_it_is_taller_than_a_page(tmp_path):
    rows = [["question", "A", "B", "answer"]]
    rows += [
        ["\n".join(f"Line {k} of Q{n}x" for k in range(80 if n == 0 else 12)), "this", "that", "A"]
        for n in range(12)
    ]
    made = make(
        write_rows(tmp_path / "bank.csv", rows), api.RuleRequest(check_at=(12,)), versions=1
    )
    pages = pages_of(made, "W", False)
    assert [sum(f"Q{n}x" in page.text for page in pages) > 1 for n in range(12)] == [True] + [
        False
    ] * 11
    assert sum(page.text.count("Q0x") for page in pages) == 80


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "options", [{}, {"font_size": 24}, {"answer_on_paper": True, "work_space": True}]
)
def test_nothing_crosses_a_margin(paper, options):
    made = make(SAMPLES / "mathematics.csv", paper=paper, versions=1, **options)
    for name in ("student.pdf", "teacher.pdf"):
        for left, top, right, bottom in ink_margins(made.files[name]):
            assert min(left, right) >= 41
            assert top >= 24
            assert bottom >= 18


def test_large_print_keeps_the_questions_and_the_key(bank):
    assert make(bank, font_size=24).pack.versions == make(bank).pack.versions


def test_answering_on_the_paper_drops_the_answer_sheet(bank):
    text = all_text(make(bank, answer_on_paper=True).files["student.pdf"])
    assert "nswer sheet" not in text
    assert text.count("Name") == 4


def test_the_same_seed_gives_the_same_bytes_and_no_seed_a_fresh_pack(bank):
    assert make(bank).files == make(bank).files
    assert make(bank, seed=None).pack.id != make(bank, seed=None).pack.id


def test_a_class_set_is_named_collated_and_bookmarked(bank, tmp_path):
    names = ["Zoë Ångström", "Ольга", "=1+1", "A <b>& B", "Fifth"]
    rows = [["Class 7B"], [], ["Name", "E-mail", "Large print"]]
    roster = write_rows(
        tmp_path / "class.csv", rows + [[n, "x@example.org", "yes" * (n == "Fifth")] for n in names]
    )
    made = make(bank, roster=roster, copies=6)
    pages = read_pdf(made.files["student.pdf"])
    document = pypdfium2.PdfDocument(made.files["student.pdf"])
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    document.close()
    assert [title for title, _ in marks[:5]] == names
    assert all(first % 2 == 0 for _, first in marks)
    assert made.sheets * 2 == len(pages)
    versions = [re.search(r"Version (\w)", pages[first].text)[1] for _, first in marks]
    assert all(a != b for a, b in pairwise(versions))
    for (name, first), (_, following) in pairwise(marks):
        assert any("Name" in page.text and name in page.text for page in pages[first:following])
        assert name in page_with(made.files["teacher.pdf"], "Class list:").text
    assert page_with(made.files["teacher.pdf"], "large print (18 pt)", "Version W")
    assert not any(name.encode() in made.files["pack.json"] for name in names)
    assert (
        made.files["answers.csv"]
        .decode("utf-8-sig")
        .splitlines()[3]
        .startswith(f"'=1+1,{made.pack.id},Y,")
    )


def test_the_grid_and_the_table_are_the_chart():
    made = api.make_chart(printing=api.PrintOptions(paper="a4"))
    (page,) = read_pdf(made.pdf)
    for step in made.chart[6:]:
        assert f"{step.n} {step.fail_at_most} or fewer {step.pass_at_least} or more" in page.text
    start, ends = (
        page.find("Start")[0],
        [w for w in page.words if w.text in ("M", "N") and w.x < 310],
    )
    side = (start.y - min(word.y for word in ends)) / made.chart[-1].pass_at_least
    leftmost = min(word.x for word in ends)
    found = {(round((w.x - leftmost) / side), round((start.y - w.y) / side), w.text) for w in ends}
    assert found == {
        (step.n - right, right, "M" if step.passes(right) else "N")
        for step, totals in reachable(made.chart)
        for right in totals
        if step.passes(right) or step.fails(right)
    }
    assert f"passes {made.design.achieved.false_pass:.1%} of the time" in page.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("rule", "one_page"),
    [
        (api.RuleRequest(max_questions=5), True),
        (api.RuleRequest(pass_mark=0.8, check_every=5), True),
        (api.RuleRequest(0.7, 0.5, max_questions=50), True),
        (api.RuleRequest(0.75, 0.65, max_questions=200, method="wald"), False),
        (api.RuleRequest(0.75, 0.65, check_at=(200,)), True),
    ],
)
def test_charts_of_any_length_stay_on_the_page(paper, rule, one_page):
    made = api.make_chart(rule, api.PrintOptions(paper=paper))
    assert (len(read_pdf(made.pdf)) == 1) == one_page
    assert min(map(min, ink_margins(made.pdf))) >= 18
    assert all(left >= 41 and right >= 41 for left, _, right, _ in ink_margins(made.pdf))


def test_a_card_with_written_answers_is_kept_from_the_neighbours(bank):
    def steps(path):
        return read_pdf(make(path).files["teacher.pdf"])[0].text

    assert "Lay it beside" in steps(bank)
    assert "Hold it facing you" in steps(SAMPLES / "mathematics.csv")
    assert "Lay it" not in steps(SAMPLES / "mathematics.csv")
