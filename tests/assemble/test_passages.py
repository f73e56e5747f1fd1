"""Questions that share something print together beneath it, under rates that allow for that."""

import re
from itertools import groupby, product

import numpy as np
import pytest
from passage_cases import bank_of, every_kind, pick, planned, printed_pdfs, reading_bank
from scipy.stats import betabinom
from support import all_text, read_pdf

from sprtprint import api
from sprtprint.content import plain, rich
from sprtprint.mastery.chart import Ties, chart_from, outcomes


def pages_of(pack, version):
    pages = read_pdf(printed_pdfs(pack)["student.pdf"])
    own = (p.text for p in pages if f"Version {version.name} ·" in p.text)
    return " ".join(text for text in own if "Answer sheet" not in text)


def test_a_passage_prints_once_above_its_questions_with_their_new_numbers():
    pack = planned(reading_bank(9, 4))
    assert len({version.questions[0].id for version in pack.versions}) == 4
    for version in pack.versions:
        _, *parts = re.split(r"Story (\d) is for (questions? [\d–]+)\.", pages_of(pack, version))
        assert len(set(parts[::3])) == len(parts[::3]) == 7
        for story, named, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            labels, stories = zip(*re.findall(r"(\d+) About story (\d)", text), strict=True)
            assert set(stories) == {story}
            span = f"questions {labels[0]}–{labels[-1]}" if labels[1:] else f"question {labels[0]}"
            assert named == span


@pytest.mark.parametrize("seed", range(8))
def test_a_question_that_leans_on_another_comes_after_it_in_any_draw_or_retake(seed):
    stems = [
        [f"Start {n}?", "Double the previous answer.", f"Add your answer to question {n - 1}."][
            n % 3
        ]
        for n in range(45)
    ]
    bank = bank_of(pick(f"{stem} ({n})") for n, stem in enumerate(stems))
    first = planned(bank, seed=seed)
    for pack in (first, planned(bank, seed=seed, avoid=[first])):
        for version in pack.versions:
            numbers = [int(printed.id[1:]) - 1 for printed in version.questions]
            assert len(set(numbers)) == len(version.chart)
            for at, n in enumerate(numbers):
                assert n % 3 == 0 or n - n % 3 in numbers[max(at - n % 3, 0) : at]
    text = pages_of(first, first.versions[1])
    labels = {n: label for label, n in re.findall(r"(\d+) Start (\d+)", text)}
    found = re.findall(r"Add your answer to question (\d+)\. \((\d+)\)", text)
    assert found
    assert all(label == labels[str(int(n) - 2)] for label, n in found)


def test_instructions_print_above_their_questions_and_bind_none_of_them():
    lead = rich("Pick the odd one.")
    pack = planned(
        bank_of(pick(f"Item {n}", instructions=lead if n % 2 else ()) for n in range(40))
    )
    assert (pack.correlation, pack.design.relaxed_from) == (0, None)
    text = pages_of(pack, version := pack.versions[0])
    spans = re.findall(r"(?:For questions )?(\d+)(?: to (\d+))? Pick the odd one", text)
    covered = [n for low, high in spans for n in range(int(low), int(high or low) + 1)]
    assert covered == [int(q.label) for q in version.questions if int(q.id[1:]) % 2 == 0]
    assert len(spans) <= 3


def test_keeping_the_order_gives_an_ordinary_test_with_one_decision():
    bank = bank_of([*every_kind(), *(pick(f"Item {n}", topic="Part B") for n in range(9))])
    pack = planned(bank, keep_order=True)
    for version in pack.versions:
        assert [printed.id for printed in version.questions] == [q.id for q in bank.questions]
        assert [step.n for step in version.chart if step.decides] == [17]
    assert "Part B 9 Item 0" in pages_of(pack, pack.versions[0])
    with pytest.raises(api.InputError, match="every question is asked"):
        planned(bank, api.RuleRequest(check_at=(10, 17)), keep_order=True)


def test_tied_rates_equal_an_enumeration_of_every_paper():
    """Expected values: each answer pattern's chance, from SciPy's beta-binomial."""
    chart, sizes = chart_from([1] * 8, {3: (0, 3), 6: (2, 5), 8: (4, 5)}), (4, 1, 3)
    share, correlation, passing = 0.7, 0.2, 0
    weight = 1 / correlation - 1
    for pattern in product((0, 1), repeat=8):
        chance, totals = 1, np.cumsum(pattern)
        for part in np.split(pattern, np.cumsum(sizes)[:-1]):
            alike = sum(sum(other) == part.sum() for other in product((0, 1), repeat=len(part)))
            chance *= (
                betabinom.pmf(part.sum(), len(part), weight * share, weight * (1 - share)) / alike
            )
        step = next(s for s in chart if s.passes(totals[s.n - 1]) or s.fails(totals[s.n - 1]))
        passing += chance * step.passes(totals[step.n - 1])
    assert outcomes(chart, [share], Ties(sizes, correlation)).pass_chance[0] == pytest.approx(
        passing
    )


@pytest.mark.parametrize(("passages", "each"), [(8, 5), (1, 12), (20, 2)])
def test_the_printed_rates_are_the_worst_versions_and_the_checker_agrees(passages, each):
    pack = planned(reading_bank(passages, each))
    checked = api.check_pack(pack, seed=1)
    cases = {case.scenario: case.false_pass.mean for case in checked.result.what_ifs}
    assert checked.ok
    assert cases["untied"] < pack.design.achieved.false_pass < cases["closely tied"]
    text = all_text(printed_pdfs(pack)["teacher.pdf"])
    assert f"passes {pack.design.achieved.false_pass:.1%} of the time" in text
    assert "a correlation of 0.1" in text
    assert pack.design.keeps_rates


def test_rates_that_were_asked_for_lengthen_the_test_or_are_refused():
    asked = api.RuleRequest(false_pass=0.1, false_fail=0.1)
    design = planned(reading_bank(12, 6), asked).design
    assert design.rule.length > 25
    assert max(design.achieved.false_pass, design.achieved.false_fail) <= 0.1
    with pytest.raises(api.InputError, match="go together"):
        planned(reading_bank(1, 40), asked)


def test_a_pack_stores_a_passage_once_and_opens_whole():
    pack = planned(bank_of([*every_kind(), *reading_bank(2, 6).questions]), keep_order=True)
    data = api.pack_json(pack)
    assert data.count(b"Story 1 is for") == 1
    assert api.read_pack(api.File("pack.json", data)) == pack


def test_a_booklet_section_holds_the_passage_of_each_of_its_questions():
    stories = [
        pick(
            f"About story {n // 6}, point {n}?",
            passage=rich(f"Story {n // 6} here."),
            difficulty=str(n % 3 + 1),
        )
        for n in range(60)
    ]
    pack = api.plan_booklet(bank_of(stories), options=api.PackOptions(seed=1)).pack
    text = pages_of(pack, pack.versions[0])
    for section in re.split(r"End of \w+:", text)[:-1]:
        events = re.findall(r"Story (\d) here|About story (\d)", section)
        assert events[0][0]
        for _, run in groupby(events, lambda event: max(event)):
            assert next(run)[0]
    leaning = bank_of([*stories, pick("Halve the previous answer.", difficulty="1")])
    with pytest.raises(api.InputError, match="q61 leans on another"):
        api.plan_booklet(leaning)


def test_a_list_to_match_from_prints_once_and_is_shuffled_once():
    bank, keys = bank_of(every_kind()), set()
    for seed in range(6):
        pack = planned(bank, seed=seed, keep_order=True)
        for version in pack.versions:
            assert len({printed.order for printed in version.questions[:3]}) == 1
            keys.add(version.questions[0].key)
    text = pages_of(pack, version)
    assert text.count("Oslo") == text.count("producer") == 1
    for printed in version.questions[:3]:
        assert f"{printed.key} {plain(pack.by_id()[printed.id].key)}" in text
    assert keys == set("ABCD")
    assert "Which are prime? 4 A B C D Select all that apply." in text
