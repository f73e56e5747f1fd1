"""Booklets, taken and scored from the text of their PDFs alone."""

import re
from collections import Counter

import numpy as np
import pytest
from scipy.stats import binomtest
from support import SAMPLES, all_text, ink_margins, page_with, read_pdf, write_bank, write_rows

from sprtprint import api
from sprtprint.scoring.summary import mark_papers

FIVE = ("very easy", "easy", "medium", "hard", "very hard")
QUESTION = re.compile(r"(\w+ \d+) Which fits item (\d+)\?((?: [A-D](?: \d{3})? \w+){4})")


def make(bank, seed=1, options=None, **request):
    return api.make_booklet(
        bank,
        api.BookletRequest(**request),
        options or api.PackOptions(seed=seed),
        printing=api.PrintOptions(paper="a4"),
    )


def printed_questions(made):
    """By label: the page, and each choice's letter, code and whether it is the right one."""
    return {
        label: (
            number,
            [
                (letter, code, word == f"yes{item}")
                for letter, code, word in re.findall(r"([A-D]) (?:(\d{3}) )?(\w+)", choices)
            ],
        )
        for number, page in enumerate(read_pdf(made.files["student.pdf"]), start=1)
        if "Version W · page" in page.text
        for label, item, choices in QUESTION.findall(page.text)
    }


def answer(questions, label, skill, rng):
    right = rng.random() < skill
    return next(choice[:2] for choice in questions[label][1] if choice[2] == right)


def look_up(made, total):
    text = page_with(made.files["teacher.pdf"], "Scoring table", "How far").text
    text = text[text.index("Likely range") : text.index("How far")]
    rows = re.findall(r"(\d+)(?: to (\d+)| (or more))? (below level 1|level \d \([a-z ]+\))", text)
    (level,) = [
        name
        for low, high, more, name in rows
        if int(low) <= total <= (10**6 if more else int(high or low))
    ]
    return level


def grid(page, names, heading_y):
    """A form's keys by label, each under the column heading that is nearest above it."""
    centres = {
        name: next(w.x for w in page.find(name) if abs(w.y - heading_y) < 4) for name in names
    }
    keys = {}
    for number, key in zip(page.words, page.words[1:], strict=False):
        if (
            re.fullmatch(r"\d\d?\)? ([A-D]|\d{3})", f"{number.text} {key.text}")
            and number.y > heading_y
        ):
            name = min(centres, key=lambda name: abs(centres[name] - number.x - 15))
            keys[f"{name} {number.text.rstrip(')')}"] = key.text
    return keys


def take_rounds(made, questions, skill, rng):
    keys, routes = {}, {}
    for page in read_pdf(made.files["marking.pdf"])[1::2]:
        names = re.search(r"Section ([\w ]+?) 1\.", page.text)[1].split()
        rows = [row.split() for row in re.findall(r"\d\.((?: [A-D]\b)+)", page.text)]
        moves = re.findall(r"(\d+)–(\d+) right((?: → \w+)+)", page.text)
        for column, name in enumerate(names):
            keys[name] = [row[column] for row in rows]
            routes[name] = [
                (int(low), int(high), to.split(" → ")[column + 1]) for low, high, to in moves
            ]
    own = page_with(made.files["teacher.pdf"], "Your own key: never").text
    points = dict(zip(keys, map(int, re.findall(r"\+(\d+)", own)), strict=True))
    answers, total = {}, 0
    name, page = re.search(
        r"Start with (\w+), page (\d+)", all_text(made.files["student.pdf"])
    ).groups()
    assert questions[f"{name} 1"][0] == int(page)
    while name:
        right = 0
        for number, key in enumerate(keys[name], start=1):
            label = f"{name} {number}"
            assert label not in answers
            answers[label] = answer(questions, label, skill, rng)[0]
            right += answers[label] == key
        total += right + points[name]
        name = next((to for low, high, to in routes[name] if low <= right <= high), None)
    return answers, total


def take_one_to_one(made, questions, skill, rng):
    form = page_with(made.files["teacher.pdf"], "Record form")
    columns = re.findall(
        r"(\w+) page (\d+)(?:–\d+)? level \d \([a-z ]+\) (?:✓ = (\d+) ✗ = (\d+)|column \d)",
        form.text,
    )
    names = [name for name, *_ in columns]
    assert all(questions[f"{name} 1"][0] == int(page) for name, page, *_ in columns)
    keys = grid(form, names, max(word.y for word in form.find(names[0])))
    length = re.search(r"Stop when all (\d+) boxes are full", form.text)
    limits = [] if length else re.findall(r"go on\b|stop at 0–(\d)", form.text)
    at = names.index(form.row(form.find("Start")[0])[3].text)
    answers, marks, total = {}, [[] for _ in names], 0

    def unmarked(column):
        label = f"{names[column]} {len(marks[column]) + 1}"
        return label if label in keys else None

    while len(answers) < int(length[1]) if length else unmarked(at):
        at = min(filter(unmarked, range(len(names))), key=lambda column, at=at: abs(column - at))
        label = unmarked(at)
        answers[label] = answer(questions, label, skill, rng)[0]
        marks[at].append(right := answers[label] == keys[label])
        if length:
            total += int(columns[at][2 if right else 3])
        elif (limit := limits[len(marks[at]) - 1]) and sum(marks[at]) <= int(limit):
            total = at + 1
            break
        at = min(max(at + (1 if right else -1), 0), len(names) - 1)
    if not length:
        total = total or max(n for n, column in enumerate(marks, 1) if column)
        total += max((n for n, column in enumerate(marks, 1) if column and all(column)), default=0)
    return answers, total


def take_self(made, questions, skill, rng):
    card = page_with(made.files["student.pdf"], "partner’s version, W").text
    sheet = page_with(made.files["student.pdf"], "Answer sheet Version W")
    assert all(
        questions[f"{name} 1"][0] == int(page)
        for name, page in re.findall(r"([A-Z][a-z]+) page (\d+)", sheet.text)
    )
    leads_to = dict(re.findall(r"(\d{3}) ([A-Z][a-z]+)", card))
    instead = {
        name: others.split(", ")
        for name, others in re.findall(r"Instead of (\w+), [a-z ]+: ([^.]+)", sheet.text)
    }
    name, answers, done = sheet.row(sheet.find("section:")[0])[-1].text, {}, Counter()
    for _ in range(int(re.search(r"When all (\d+) are crossed", sheet.text)[1])):
        name = next(
            each for each in (name, *instead[name]) if f"{each} {done[each] + 1}" in questions
        )
        done[name] += 1
        label = f"{name} {done[name]}"
        answers[label] = answer(questions, label, skill, rng)[1]
        name = leads_to[answers[label]]
    key = page_with(made.files["teacher.pdf"], "Marking key: for")
    columns = re.findall(r"(\w+) ✓ (\d+) → (\w+) ✗ (\d+) → (\w+)", key.text)
    moves = {
        name: ((int(wrong), down), (int(right), up)) for name, right, up, wrong, down in columns
    }
    keys = grid(key, moves, min(word.y for word in key.find(name)))
    marked = [moves[label.split()[0]][code == keys[label]] for label, code in answers.items()]
    assert [to for _, to in marked] == [leads_to[code] for code in answers.values()]
    return answers, sum(points for points, _ in marked)


@pytest.mark.parametrize(("count", "levels"), [(75, FIVE), (24, FIVE[1:4])])
@pytest.mark.parametrize(
    ("request_", "take"),
    [
        ({}, take_rounds),
        ({"mode": "one-to-one"}, take_one_to_one),
        ({"ceiling": True}, take_one_to_one),
        ({"mode": "self"}, take_self),
    ],
)
def test_the_printed_pages_give_the_librarys_route_and_score(
    tmp_path, count, levels, request_, take
):
    made = make(write_bank(tmp_path / "bank.csv", count, levels), **request_)
    questions, rng = printed_questions(made), np.random.default_rng(0)
    assert len(questions) == len(made.pack.questions)
    taken = [take(made, questions, skill, rng) for skill in np.linspace(0, 1, 120)]
    results = mark_papers(made.pack, [api.Paper("", "W", answers) for answers, _ in taken]).students
    level_of = {
        route.name: section.level
        for route, section in zip(made.pack.routes, made.pack.plan.sections, strict=True)
    }
    for (answers, total), result in zip(taken, results, strict=True):
        assert (result.decision, result.flags) == (None, ())
        assert result.placement.levels == tuple(level_of[label.split()[0]] for label in answers)
        assert (result.total, result.placement.level) == (total, look_up(made, total))
    assert {label.split()[0] for answers, _ in taken for label in answers} == set(level_of)


@pytest.mark.slow
def test_no_simple_strategy_finds_keys_in_self_mode(tmp_path):
    bank = write_bank(tmp_path / "bank.csv", 90, FIVE)
    hits, asked = Counter(), 0
    for seed in range(8):
        made = make(bank, seed, mode="self")
        card = re.findall(
            r"(\d{3}) ([A-Z][a-z]+)",
            page_with(made.files["student.pdf"], "partner’s version, W").text,
        )
        # The card is in code order and names no question, so it cannot tie a code to one.
        assert [code for code, _ in card] == sorted({code for code, _ in card})
        for _, choices in printed_questions(made).values():
            codes = np.array([int(code) for _, code, _ in choices])
            picks = {f"position {n}": n for n in range(4)}
            features = {
                "size": codes,
                "last digit": codes % 10,
                "digit sum": codes // 100 + codes // 10 % 10 + codes % 10,
                "distance from the rest": abs(codes - codes.mean()),
                "odd one out": abs(codes % 2 - (codes % 2).mean()),
                "multiple of three": codes % 3,
            }
            for name, values in features.items():
                picks |= {f"most {name}": values.argmax(), f"least {name}": values.argmin()}
            hits.update({name: int(choices[pick][2]) for name, pick in picks.items()})
            asked += 1
    assert asked > 400
    for name, count in hits.items():
        assert binomtest(count, asked, 0.25).pvalue > 0.001, name


@pytest.mark.parametrize(("versions", "printed"), [(None, 4), (1, 2), (3, 4)])
def test_no_copy_holds_the_card_for_its_own_booklet(tmp_path, versions, printed):
    options = api.PackOptions(seed=1, copies=4, versions=versions)
    made = make(write_bank(tmp_path / "bank.csv", 40), options=options, mode="self")
    pages, held = read_pdf(made.files["student.pdf"]), []
    each = len(pages) // 4
    for own in (pages[at : at + each] for at in range(0, len(pages), each)):
        codes = {
            code for page in own for code in re.findall(r"[A-D] (\d{3}) (?:yes|no)", page.text)
        }
        (card,) = [page.text for page in own if "Route card" in page.text]
        held.append((codes, set(re.findall(r"(\d{3}) [A-Z][a-z]+", card))))
    assert len(made.pack.versions) == printed
    for (codes, card), (partners_codes, partners_card) in (held[:2], held[2:]):
        assert codes == partners_card
        assert partners_codes == card
        assert codes.isdisjoint(card)


def test_the_class_sees_one_rounds_key_at_a_time_and_no_section_points(tmp_path):
    made = make(
        write_bank(tmp_path / "bank.csv", 75, FIVE), options=api.PackOptions(seed=1, copies=2)
    )
    slides, pack = read_pdf(made.files["marking.pdf"]), made.pack
    assert len(slides) == 6
    for number, (waiting, key) in enumerate(zip(slides[::2], slides[1::2], strict=True), start=1):
        assert not re.search(r"\d\. [A-D]\b", waiting.text)
        sections = sorted(
            (route.name, section.items)
            for route, section in zip(pack.routes, pack.plan.sections, strict=True)
            if section.round == number
        )
        expected = [
            v.questions[items[row]].key
            for row in range(7)
            for _, items in sections
            for v in pack.versions
        ]
        assert "".join(re.findall(r"\d\.((?: [A-D]\b)+)", key.text)).split() == expected
    for name in ("marking.pdf", "student.pdf"):
        assert "points" not in all_text(made.files[name])


@pytest.mark.parametrize("mode", ["rounds", "one-to-one"])
def test_a_tab_stands_beside_its_own_section(mode):
    made, tabs = make(SAMPLES / "vocabulary.csv", mode=mode), 0
    names = [route.name for route in made.pack.routes]
    for page in read_pdf(made.files["student.pdf"]):
        in_text = [w for w in page.words if w.text in names and 40 < w.x < 52]
        for tab in (w for w in page.words if w.text in names and not 40 < w.x < page.size[0] - 44):
            assert min(in_text, key=lambda word: abs(word.y - tab.y)).text == tab.text
            tabs += 1
    assert tabs >= len(names)


def test_the_record_form_takes_the_points_before_it_moves():
    text = page_with(
        make(SAMPLES / "vocabulary.csv", mode="one-to-one").files["teacher.pdf"], "Record form:"
    ).text
    assert text.index("Copy that mark’s points") < text.index("one column to the right")


@pytest.mark.slow
def test_the_order_of_sections_shows_no_rank(tmp_path):
    bank, places = write_bank(tmp_path / "bank.csv", 75, FIVE), set()
    for seed in range(5):
        made = make(bank, seed)
        names = list(dict.fromkeys(label.split()[0] for label in printed_questions(made)))
        assert names == sorted(names)
        assert not re.search("easy|medium|hard|level", all_text(made.files["student.pdf"]))
        places.add(names.index(made.pack.routes[-1].name))
    assert len(places) > 1


def test_a_small_bank_gives_a_shorter_booklet_and_says_what_more_would_buy(tmp_path):
    made = make(write_bank(tmp_path / "bank.csv", 24))
    assert (made.pack.plan.rounds, made.pack.plan.length) == (2, 14)
    # Three rounds visit each of three levels twice: 14 questions, where there are 8.
    assert (
        "6 more at level 1 (easy), 6 more at level 2 (medium), 6 more at level 3 (hard)"
        in made.notes[0]
    )


@pytest.mark.parametrize(
    ("levels", "order", "names"),
    [
        (("Hard", "EASY", "medium"), None, ("EASY", "medium", "Hard")),
        (("10", "2", "1"), None, ("1", "2", "10")),
        (("gold", "bronze", "silver"), ("bronze", "silver", "gold"), ("bronze", "silver", "gold")),
        (("gold", "bronze"), ("bronze", "silver", "gold"), ("bronze", "gold")),
        (("easy",) * 10 + ("medium",) * 8 + ("hard",) * 2, None, ("easy", "medium to hard")),
    ],
)
def test_levels_come_from_the_teachers_labels(tmp_path, levels, order, names):
    made = make(write_bank(tmp_path / "bank.csv", 40, levels), levels=order)
    assert made.pack.level_names == names
    assert any("“silver”" in note for note in made.notes) == (
        order is not None and len(levels) == 2
    )


@pytest.mark.parametrize(
    ("count", "levels", "request_", "message"),
    [
        (40, (), {}, "calibrate the bank"),
        (40, ("gold", "tin"), {}, "list the levels"),
        (40, ("easy",), {}, "same difficulty"),
        (40, ("0.9", "0.5", "0.2"), {}, "look like shares"),
        (40, ("easy", "hard", ""), {}, "has no difficulty"),
        (6, FIVE[1:4], {}, "Add questions: 1 more at level 1"),
        (40, FIVE, {"start": "silly"}, "very easy, easy"),
        (40, FIVE, {"mode": "self", "oral": True}, "Use one-to-one mode"),
    ],
)
def test_a_bank_that_makes_no_booklet_is_told_why(tmp_path, count, levels, request_, message):
    with pytest.raises(api.InputError, match=message):
        make(write_bank(tmp_path / "bank.csv", count, levels), **request_)


def test_short_answers_stop_self_mode_unless_skipped():
    bank, request = SAMPLES / "mathematics.csv", api.BookletRequest("self")
    with pytest.raises(api.InputError, match="num-06 is not multiple choice"):
        api.make_booklet(bank, request)
    made = api.make_booklet(bank, request, reading=api.BankOptions(skip_unsupported=True))
    assert len(made.skipped) == 9


def test_a_roster_gives_each_student_their_own_start(tmp_path):
    roster = write_rows(
        tmp_path / "class.csv", [["name", "start"], ["Ana", "easy"], ["Bo", ""], ["Cy", "5"]]
    )
    made = make(
        write_bank(tmp_path / "bank.csv", 110, FIVE), options=api.PackOptions(seed=1, roster=roster)
    )
    assert made.pack.starts == (2, 3, 5)
    for name, start in (("Ana", 2), ("Bo", 3), ("Cy", 5)):
        assert page_with(
            made.files["student.pdf"],
            "Answer sheet",
            f"{name} {made.pack.first_section(start).name}",
        )


def test_saddle_stitch_reads_in_order_once_folded():
    sides = read_pdf(make(SAMPLES / "vocabulary.csv", saddle_stitch=True).files["student.pdf"])
    spreads = [
        re.findall(r"page (\d) of 8", side.text) for side in sides if side.size[0] > side.size[1]
    ]
    assert spreads == [["8", "1"], ["2", "7"], ["6", "3"], ["4", "5"]]


def test_oral_cards_need_no_answers_and_the_form_lists_the_words():
    made = make(SAMPLES / "reading-words.csv", oral=True)
    assert "onomatopoeia" in all_text(made.files["student.pdf"])
    form = page_with(made.files["teacher.pdf"], "Record form", "onomatopoeia")
    for phrase in ("Wait five seconds", "what the child said", "Stop early after 5 ✗ in a row"):
        assert phrase in form.text
    # Each word is level with the others of its row, however long it is.
    assert len(form.row(form.find("onomatopoeia")[0])) == made.pack.plan.levels


@pytest.mark.parametrize("size", [11, 24])
@pytest.mark.parametrize("mode", ["rounds", "one-to-one", "self"])
def test_nothing_leaves_the_printable_area(mode, size):
    made = make(
        SAMPLES / "vocabulary.csv", options=api.PackOptions(seed=1, font_size=size), mode=mode
    )
    assert min(map(min, ink_margins(made.files["student.pdf"]))) >= 17
    assert all(
        min(left, right) >= 41 and bottom >= 18
        for left, _, right, bottom in ink_margins(made.files["teacher.pdf"])
    )
    if size == 11 and mode != "one-to-one":
        assert (
            sum(
                "Answer sheet Version W" in page.text or "Round 3" in page.text
                for page in read_pdf(made.files["student.pdf"])
            )
            == 1
        )
