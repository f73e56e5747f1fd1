"""Expected values are the earlier pack's own, or are counted here from the printed wording."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, SAMPLES, read_rows, write_bank, write_rows

from sprtprint import api
from sprtprint.api import BookletRequest as Request
from sprtprint.content import Bank, plain
from sprtprint.errors import InputError

WORDS = SAMPLES / "reading-words.csv"


def plan(path, request=None, *avoid, oral=False, seed=1, **others):
    bank = api.inspect_bank(path, oral=oral)
    request = request or Request()
    return api.plan_booklet(bank, request, api.PackOptions(seed=seed), avoid=avoid, **others)


def texts(pack, items=None):
    return [plain(pack.questions[at].stem) for at in items or range(len(pack.questions))]


def by_level(pack):
    return Counter(pack.plan.item_levels())


def scale(pack):
    return pack.level_names, pack.level_difficulties, pack.tables[0].cuts


def said(planned, words):
    return any(words in note for note in planned.notes)


@pytest.fixture
def big(tmp_path):
    return write_bank(tmp_path / "big.csv", 120)


@pytest.mark.parametrize(
    "asked",
    [
        Request(rounds=2, round_size=5, up_at=4, start="easy"),
        Request("one-to-one", max_questions=12),
        Request("self"),
        Request(saddle_stitch=True),
    ],
)
def test_a_bank_with_enough_gives_the_same_booklet_with_other_questions(big, asked):
    autumn = plan(big, asked, printing=api.PrintOptions("Year 4", "letter")).pack
    winter = plan(big, Request(), autumn)
    for field in ("title", "layout", "procedure", "plan", "starts", "points"):
        assert getattr(winter.pack, field) == getattr(autumn, field)
    assert scale(winter.pack) == scale(autumn)
    assert set(texts(autumn)).isdisjoint(texts(winter.pack))
    assert winter.repeats == 0
    assert said(winter, "results can be compared")


def test_only_a_level_that_runs_short_is_topped_up(tmp_path):
    bank = write_bank(tmp_path / "b.csv", 100, ("easy", "medium", "medium", "hard", "hard"))
    autumn = plan(bank).pack
    winter = plan(bank, Request(), autumn)
    placed = zip(texts(winter.pack), winter.pack.plan.item_levels(), strict=True)
    # 14 are printed at each level, of 20, 40 and 40.
    assert Counter(level for text, level in placed if text in texts(autumn)) == {1: 8}
    assert winter.repeats == 8


@pytest.mark.parametrize("ceiling", [None, True])
def test_a_word_list_that_was_printed_whole_starts_from_its_unread_end(ceiling):
    autumn = plan(WORDS, Request(oral=True, ceiling=ceiling), oral=True).pack
    winter = plan(WORDS, Request(), autumn, oral=True)
    assert winter.pack.plan == autumn.plan
    assert winter.repeats == len(autumn.questions) == 60
    for column in autumn.plan.sections:
        assert set(texts(autumn, column.items[:3])).isdisjoint(texts(winter.pack, column.items[:3]))
    assert said(winter, "were asked before")


def test_words_added_since_come_first_and_the_columns_grow_no_longer(tmp_path):
    small = write_bank(tmp_path / "small.csv", 18)
    autumn = plan(small, Request("one-to-one", levels=3)).pack
    winter = plan(write_bank(tmp_path / "grown.csv", 36), Request(), autumn)
    assert (winter.repeats, by_level(winter.pack)) == (0, by_level(autumn))


def test_a_third_sitting_avoids_both_and_ids_do_not_matter(tmp_path):
    bank = write_bank(tmp_path / "b.csv", 126)
    autumn = plan(bank).pack
    winter = plan(bank, Request(), autumn).pack
    header, *rows = read_rows(bank)
    write_rows(bank, [header, *([f"n{n}", *row[1:]] for n, row in enumerate(reversed(rows)))])
    spring = plan(bank, Request(), autumn, winter).pack
    assert len({*texts(autumn), *texts(winter), *texts(spring)}) == 126


def test_joined_labels_stay_joined_when_the_bank_could_now_part_them(tmp_path):
    labels = ("very easy", "easy", "medium", "hard", "very hard")
    autumn = plan(write_bank(tmp_path / "a.csv", 60, labels), Request(levels=3)).pack
    assert "very easy to easy" in autumn.level_names
    grown = write_bank(tmp_path / "b.csv", 150, labels)
    for asked in (Request(), Request(levels=3)):
        assert scale(plan(grown, asked, autumn).pack) == scale(autumn)


def test_levels_that_no_route_reached_are_kept(tmp_path):
    labels = ("bronze", "silver", "gold", "platinum", "diamond")
    bank = write_bank(tmp_path / "a.csv", 100, labels)
    autumn = plan(bank, Request(levels=labels, rounds=2)).pack
    assert len(by_level(autumn)) < autumn.plan.levels == 5
    assert scale(plan(bank, Request(levels=labels), autumn).pack) == scale(autumn)
    winter = plan(bank, Request(start="bronze"), autumn).pack
    assert (scale(winter), winter.starts) == (scale(autumn), (1,))


def test_a_new_label_does_not_stretch_the_scale(tmp_path, big):
    autumn = plan(big).pack
    wider = write_bank(tmp_path / "b.csv", 160, ("easy", "medium", "hard", "very hard"))
    winter = plan(wider, Request(), autumn)
    assert {model.b for model in winter.pack.model} == {model.b for model in autumn.model}
    assert said(winter, "“very hard” are left out")


def test_a_lost_level_is_refused_by_name(tmp_path, big):
    with pytest.raises(InputError, match="no questions at level “hard”"):
        plan(write_bank(tmp_path / "b.csv", 80, ("easy", "medium")), Request(), plan(big).pack)


def test_calibrated_levels_hold_and_a_new_calibration_is_noted(tmp_path, big):
    def calibrated(shift, levels=()):
        parameters = [(1.2, b + shift, 0.2) for b in np.linspace(-2.5, 2.5, 400).round(2)]
        return write_bank(tmp_path / "c.csv", levels=levels, parameters=parameters, students=200)

    autumn = plan(calibrated(0)).pack
    winter = plan(calibrated(0), Request(), autumn)
    assert (scale(winter.pack), winter.repeats) == (scale(autumn), 0)
    assert winter.pack.has_percentiles
    assert not said(winter, "have changed")
    assert said(plan(calibrated(0.2), Request(), autumn), "have changed")
    with pytest.raises(InputError, match="measured difficulties"):
        plan(big, Request(), autumn)
    by_label = plan(big).pack
    since = plan(calibrated(0, ("easy", "medium", "hard")), Request(), by_label).pack
    assert (scale(since), since.has_percentiles) == (scale(by_label), False)


def test_what_is_asked_for_wins_and_its_cost_is_said(big):
    autumn = plan(big).pack
    for asked, length in ((Request(oral=True), 20), (Request(round_size=5), 15)):
        winter = plan(big, asked, autumn)
        assert (scale(winter.pack), winter.pack.plan.length) == (scale(autumn), length)
        assert said(winter, "compare levels, not totals")
    assert said(plan(big, Request(levels=2), autumn), "cannot show growth")


def test_patterns_are_drawn_afresh_even_from_the_same_seed(tmp_path):
    rows = [
        [f"What is [[a]] + {n}?", "a = 1..45", f"[[a + {n}]]", level]
        for n, level in enumerate(("easy", "medium", "hard"), start=1)
    ]
    bank = write_rows(
        tmp_path / "p.csv", [["question", "variables", "answer", "difficulty"], *rows]
    )
    autumn = plan(bank).pack
    winter = plan(bank, Request(), autumn).pack
    assert winter.plan == autumn.plan
    assert set(texts(autumn)).isdisjoint(texts(winter))


def test_the_skill_is_kept_and_another_skill_borrows_no_title(big):
    autumn = plan(big, reading=api.BankOptions(topic="topic 0")).pack
    winter = plan(big, Request(), autumn).pack
    assert (winter.skills, {q.topic for q in winter.questions}) == (("topic 0",), {"topic 0"})
    assert plan(big, Request(), autumn, reading=api.BankOptions(topic="topic 1")).pack.title == (
        "Topic 1"
    )


def test_a_mastery_tests_questions_are_avoided_too(big):
    test = api.plan_test(api.inspect_bank(big), options=api.PackOptions(1, versions=1)).pack
    assert set(texts(test)).isdisjoint(texts(plan(big, Request(), test).pack))


@pytest.mark.parametrize("name", ["rounds", "ceiling", "self"])
def test_a_booklet_of_format_1_can_be_followed(name):
    old = api.load_pack(ROOT / "tests" / "format-1" / name)
    places = {question.id: "" for question in old.questions}
    bank = Bank("old.csv", old.questions, places=places)
    again = api.plan_booklet(bank, avoid=[old]).pack
    assert (scale(again), again.plan) == (scale(old), old.plan)


def test_the_command_reads_a_word_list_aloud_again_and_reports_the_overlap(cli):
    assert cli("booklet", WORDS, "--oral", "-o", "autumn", "--json").json["overlap"] is None
    again = ("booklet", WORDS, "--avoid", "autumn")
    assert "Overlap with the earlier packs: 60 of 60 questions." in cli(*again).out
    assert api.load_pack(Path("reading-words-booklet-again")).procedure.aloud
    assert cli(*again, "-o", "winter", "--json").json["overlap"] == 60
    cli(*again, "-o", "autumn", "--force", status=2)
