"""A level follows from the child's own answers and start, and agrees with its definition."""

import re
from functools import cache
from pathlib import Path

import pytest
from support import (
    CASES,
    SAMPLES,
    all_text,
    follow_record_form,
    page_with,
    questions_with,
    read_rows,
    write_rows,
)

from sprtprint import api
from sprtprint.content import Bank
from sprtprint.students import TypedLevel
from sprtprint.study.published import stradaptive_pool

WORDS = CASES / "scoring" / "words.txt"


@cache
def bank_named(name):
    if name == "pool":
        questions = tuple(questions_with(stradaptive_pool()[0]))
        return Bank("pool", questions, {question.id: "" for question in questions})
    if name == "small":
        rows = "".join(f"Item {n}?,{n},{n % 4 + 1}\n" for n in range(24))
        return api.read_bank(api.File("small.csv", f"question,answer,level\n{rows}".encode()))
    return api.inspect_bank(
        WORDS if name == "words" else SAMPLES / f"{name}.csv", oral="words" in name
    )


def from_every_start(bank, **request):
    bank, request, options = (
        bank_named(bank),
        api.BookletRequest(**request),
        api.PackOptions(seed=1),
    )
    names = api.plan_booklet(bank, request, options).pack.level_names
    starts = [name.split(" to ")[0] or str(level) for level, name in enumerate(names, start=1)]
    students = [api.Student(start, TypedLevel(start, "")) for start in starts]
    return api.plan_booklet(bank, request, options, students=students).pack


def result_of(pack, answers, start=None):
    first = pack.first_section(start).name if start else ""
    return api.mark_answers(pack, [api.Paper("", "W", answers, first_section=first)]).students[0]


BOOKLETS = [
    ("words", {"oral": True}),
    ("words", {"oral": True, "ceiling": True}),
    ("reading-words", {"oral": True}),
    ("vocabulary", {"mode": "one-to-one"}),
    ("vocabulary", {"mode": "self"}),
    ("mathematics", {"mode": "one-to-one"}),
    ("small", {"mode": "one-to-one"}),
    ("pool", {"mode": "one-to-one"}),
    ("pool", {"mode": "one-to-one", "levels": 9}),
]


@pytest.mark.parametrize(("bank", "request_"), BOOKLETS)
@pytest.mark.slow
def test_all_right_up_to_a_level_and_none_above_is_that_level_from_every_start(bank, request_):
    pack = from_every_start(bank, **request_)
    assert pack.starts == tuple(range(1, pack.plan.levels + 1))
    for start in pack.starts:
        for own in range(pack.plan.levels + 1):
            answers = follow_record_form(pack, start, lambda level, _, own=own: level <= own)
            for result in (result_of(pack, answers, start), result_of(pack, answers)):
                assert (result.placement.band.level, result.flags) == (own, ()), (start, own)
    checked = api.check_pack(pack, students=4000 * len(pack.starts), seed=1)
    assert checked.result.faults == []
    for start in checked.result.by_start:
        assert start.coverage == pytest.approx(start.stated_coverage, abs=0.02)


def test_one_slip_or_one_lucky_word_does_not_change_the_level():
    pack = from_every_start("words", oral=True)
    for start in pack.starts:
        for own in range(1, 8):
            for odd in ((own, 2), (own + 1, 2)):
                answers = follow_record_form(
                    pack,
                    start,
                    lambda level, n, own=own, odd=odd: (level <= own) != ((level, n) == odd),
                )
                assert result_of(pack, answers, start).placement.band.level == own, (
                    start,
                    own,
                    odd,
                )


def test_all_right_up_to_a_level_is_that_level_in_rounds():
    pack = api.plan_booklet(bank_named("vocabulary")).pack
    for own in range(6):
        answers, at = {}, pack.plan.first_section(3)
        while at is not None:
            right = (section := pack.plan.sections[at]).level <= own
            answers |= {pack.labels[item]: "✓" if right else "✗" for item in section.items}
            at = pack.plan.section_at(section.level + (1 if right else -1), section.round + 1)
        assert result_of(pack, answers).placement.band.level == own


@pytest.mark.parametrize("roster", ["alone.csv", "with-ben.csv"])
def test_sofia_is_at_grade_1_whoever_else_is_on_the_roster(cli, roster):
    cli("booklet", WORDS, "--oral", "--seed", 1, "--roster", CASES / "scoring" / roster, "-o", "p")
    pack, (header, sofia, *others) = api.load_pack(Path("p")), read_rows(Path("p/answers.csv"))
    answers = follow_record_form(pack, 3, lambda level, _: level <= 3)
    typed = [answers.get(name, cell) for name, cell in zip(header, sofia, strict=True)]
    write_rows(Path("p/answers.csv"), [header, typed, *others])
    student = cli("score", "p", "--json").json["students"][0]
    assert (student["level"], student["level_number"]) == ("level 3 (Grade 1)", 3)


@pytest.mark.parametrize(
    ("bank", "request_"), [("words", {"oral": True}), ("pool", {"mode": "one-to-one"})]
)
def test_a_starts_table_is_the_same_whoever_else_takes_the_test(bank, request_):
    request = api.BookletRequest(**request_, start="2")
    alone = api.plan_booklet(bank_named(bank), request, api.PackOptions(seed=1)).pack
    assert alone.tables == (from_every_start(bank, **request_).table_for(2),)


def test_each_start_has_its_own_printed_table():
    options = api.PackOptions(seed=1, roster=CASES / "scoring" / "with-ben.csv")
    made = api.make_booklet(WORDS, api.BookletRequest(oral=True), options)
    text = all_text(made.files["teacher.pdf"])
    for start, table in zip(made.pack.starts, made.pack.tables, strict=True):
        name = made.pack.first_section(start).name
        printed = re.search(rf"who started with {name} (.*?) About (\d+) students", text)
        floors = re.findall(r"(\d+)(?: to \d+| or more)? (?:below level 1|level \d \()", printed[1])
        assert {band.lowest for band in table.bands} <= set(map(int, floors))
        assert int(printed[2]) == round(100 * table.coverage)


def test_a_failing_reader_stops_early_and_is_placed():
    pack = from_every_start("words", oral=True)
    answers = follow_record_form(pack, 3, lambda *_: False)
    result = result_of(pack, answers, 3)
    assert (len(answers), result.decision, result.placement.level) == (7, None, "below level 1")


@pytest.mark.parametrize(
    "request_", [{}, {"mode": "one-to-one"}, {"mode": "self"}, {"ceiling": True}]
)
def test_leaving_the_route_gives_no_level_and_no_points(request_):
    made = api.make_booklet(SAMPLES / "vocabulary.csv", api.BookletRequest(**request_))
    pack = made.pack
    hardest = [
        item
        for section in sorted(pack.plan.sections, key=lambda s: -s.level)
        for item in section.items
    ]
    off_route = [item for item in hardest if pack.plan.item_levels()[item] > 3][:20]
    result = result_of(pack, {pack.labels[item]: "✗" for item in off_route})
    assert (result.decision, result.total, result.placement.band) == ("incomplete", 0, None)
    assert result.flags == ("misrouted",)
    assert page_with(made.files["teacher.pdf"], "answers off the route earn nothing")


@pytest.mark.parametrize("start", range(1, 6))
def test_rounds_from_any_start_give_no_level_that_was_not_shown_and_pass_the_checker(start):
    request = api.BookletRequest(start=str(start))
    pack = api.plan_booklet(bank_named("vocabulary"), request, api.PackOptions(seed=1)).pack
    levels = [band.level for band in pack.tables[0].bands]
    assert (levels[0], levels[-1]) == (0, min(start + 2, 5))
    assert api.check_pack(pack, seed=1).ok
