"""A term of four classes, against a tally that shares nothing with the product."""

import random
import shutil
from pathlib import Path

import pytest
from classes import NEEDS, papers, statuses, write_class, write_skills
from sheets import answered_pages, pile

from sprtprint import api

# The usual chart, as the manual prints it: not yet at most, and mastered at least.
LINES = {10: (6, 9), 15: (9, 13), 20: (14, 16), 25: (18, 19)}


def sit(questions, chance, rng):
    """The answers that a student gives before they are stopped, and the decision."""
    answers, total = {}, 0
    for n, question in enumerate(questions, start=1):
        total += (right := rng.random() < chance)
        answers[question["label"]] = question["key"] if right else "AB"[question["key"] == "A"]
        low, high = LINES.get(n, (-1, 99))
        if not low < total < high:
            return answers, "mastered" if total >= high else "not yet"
    raise AssertionError("The last line always decides.")


def by_scan(cli, given):
    pages = [
        page
        for folder, own in given.items()
        for pack in [api.load_pack(Path(folder))]
        for copy, answers in own.values()
        for page in answered_pages(folder, copy, answers, pack=pack, only_marked=True)
    ]
    random.Random(0).shuffle(pages)
    assert cli("scan", "school", pile(Path("pile.tif"), pages), "--json").json["unread"] == []


@pytest.mark.parametrize(
    ("classes", "size"),
    [
        pytest.param(2, 8, marks=pytest.mark.slow),
        pytest.param(4, 30, marks=pytest.mark.long),
    ],
)
def test_the_record_of_a_term_equals_an_independent_tally(cli, classes, size):
    rng, bank = random.Random(1), write_skills("bank.csv", each=180)
    rosters = {
        f"7{c}": {f"{c}{n}": f"Pupil {c}{n:02}" for n in range(size)} for c in "abcd"[:classes]
    }
    tally, met, retakes = {}, {}, 0
    for week in range(6):
        if week == 2:
            rosters["7a"]["new"] = "Newcomer Nia"
            rosters["7b"]["b3"] = "Pupill b03"
        for name, own in rosters.items():
            write_class(f"school/{name}", ["id", "name"], *([*row] for row in own.items()))
        numbers = {name: number for own in rosters.values() for number, name in own.items()}
        given = {}
        for made in cli("next", "school", bank, "--seed", week, "--json").json["packs"]:
            assert made["sheets"] <= 2 * len(made["copies"])
            keys = {(p["skill"], p["version"]) for v in made["versions"] for p in v["parts"]}
            assert len(keys) <= 2 * len(NEEDS) + 6
            for copy, (name, questions) in enumerate(papers(made).items(), start=1):
                own, answers = tally.setdefault(numbers[name], {}), {}
                texts = {question["text"] for question in questions}
                assert len(texts) == len(questions)
                assert texts.isdisjoint(met.setdefault(numbers[name], set()))
                met[numbers[name]] |= texts
                skills = list(dict.fromkeys(question["topic"] for question in questions))
                mastered = {skill for skill, (status, _) in own.items() if status == "mastered"}
                assert all(s not in mastered and mastered >= set(NEEDS[s]) for s in skills)
                if rng.random() < 0.08:
                    continue
                for skill in skills:
                    tries = own.get(skill, ("", 0))[1]
                    part = [question for question in questions if question["topic"] == skill]
                    more, decision = sit(part, min(0.78 + 0.08 * tries, 0.97), rng)
                    answers, own[skill] = answers | more, (decision, tries + 1)
                    retakes += tries > 0
                given.setdefault(made["folder"], {})[name] = copy, answers
        by_scan(cli, given)
    report = cli("record", "school", "--json").json
    assert statuses(report) == {name: tally[number] for name, number in numbers.items()}
    assert (report["doubts"], report["uncounted"]) == ([], [])
    assert retakes > size
    assert len(report["skills"]) == len(NEEDS)
    shutil.move("school", "moved")
    assert statuses(cli("record", "moved", "--json").json) == statuses(report)
