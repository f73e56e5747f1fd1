"""The slips that go home."""

import re
from datetime import date
from pathlib import Path

import pytest
from support import SAMPLES, answered, follow_record_form, read_pdf, write_bank

from sprtprint import api


def slips(pack, papers):
    pages = read_pdf(api.score_papers(pack, papers).pdf)
    return " ".join(page.text for page in pages if str(date.today().year) in page.text)


@pytest.mark.parametrize("rule", [{}, {"check_at": (21,)}])
def test_a_mastery_slip_says_what_to_practise_and_what_was_missed_but_no_answer(bank, rule):
    pack = api.make_test(bank, api.RuleRequest(**rule), api.PackOptions(seed=1)).pack
    questions = pack.versions[0].questions
    text = slips(pack, [api.Paper("Ana", "W", answered(questions, "x+x+x+x+++" + "+" * 11))])
    missed = [questions[at] for at in (0, 2, 4, 6)]
    assert re.findall(r"(\d+) Which fits item (\d+)", text) == [(q.label, q.id[1:]) for q in missed]
    practise = re.search(r"Practise next: (.*?)\.", text)[1].split(", ")
    assert set(practise) == {pack.by_id()[q.id].topic for q in missed}
    assert not re.search(r"yes\d|no[abc]\d", text)


@pytest.mark.parametrize(("rights", "practise"), [("x+++++++++", False), ("xxxxxx++++", True)])
def test_nobody_is_told_to_practise_the_skill_that_they_mastered(rights, practise):
    reading = api.BankOptions(topic="Add within 20")
    pack = api.make_test(Path("library:mathematics"), reading=reading).pack
    marks = {str(n): "✓" if each == "+" else "✗" for n, each in enumerate(rights, start=1)}
    papers = [api.Paper("Ana", "W", marks)]
    text = slips(pack, papers)
    assert ("Mastered." in text, "Practise next" in text) == (not practise, practise)
    assert "Questions missed" in text


@pytest.mark.parametrize(
    ("levels", "named"),
    [
        (("very easy", "easy", "medium", "hard"), "of 4 1"),
        (("Grade 1", "Grade 2", "Grade 3"), "of 3: Grade 2"),
        (None, "of "),
    ],
)
def test_a_level_slip_has_a_date_and_a_range_and_judges_nobody(tmp_path, levels, named):
    parameters = None if levels else [(1, n / 15 - 2, 0.2) for n in range(60)]
    bank = write_bank(tmp_path / "b.csv", 60, levels, parameters)
    pack = api.make_booklet(bank, api.BookletRequest("one-to-one", start="2")).pack
    answers = follow_record_form(pack, 2, lambda level, _: level <= 2)
    text = slips(pack, [api.Paper("Ana", "W", answers)])
    assert f"Level 2 {named}" in text
    assert f"{date.today().day} {date.today():%B %Y}" in text
    assert re.search(r"Likely range: levels? \d", text)
    assert not re.search("easy|medium|out of", text)


def test_a_name_that_cannot_be_printed_stops_neither_the_gradebook_nor_the_report():
    pack = api.make_test(SAMPLES / "mathematics.csv").pack
    made = api.score_papers(pack, [api.Paper("Ana \ue000", "W", dict.fromkeys(pack.labels, "✓"))])
    assert f"Ana \ue000,{pack.id},W,mastered" in made.gradebook.decode()
    assert "Student 1 W Mastered" in read_pdf(made.pdf)[0].text
    assert "“Student 1”" in made.notes[0]
