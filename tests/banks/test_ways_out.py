"""Questions without keys, separate keys, and banks that come back from a spreadsheet whole."""

import io
import random
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace
from passage_cases import bank_of, every_kind, pick

from sprtprint import api, banks
from sprtprint.banks.questions import kinds
from sprtprint.containers.archives import zip_bytes
from sprtprint.content import Parameters, QuestionNumber, inlines, plain, rich
from sprtprint.errors import InputError

UNKEYED = api.File(
    "bank.csv",
    b"question,A,B,C\nMammal?,trout,whale,gull\nMetal?,tin,chalk,wood\nBird?,newt,bat,wren\n"
    b"Gas?,iron,neon,salt",
)
KEYS = ["whale", "tin", "wren", "neon"]
WORDS = [
    "cat",
    "A",
    "B",
    "2",
    "1,5",
    "a; b",
    "x, y",
    "true",
    "=1+1",
    "$5",
    "1. go",
    "A, C",
    "é",
    "-",
]


def with_key(text, name="key.txt", bank=UNKEYED):
    data = text.encode() if isinstance(text, str) else text
    return api.read_bank(bank, api.BankOptions(keys=api.File(name, data)))


def keys(bank):
    return [plain(question.key) for question in bank.questions]


def word_file(body):
    return zip_bytes({"word/document.xml": f"<document><body>{body}</body></document>".encode()})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.txt", "Unit 4 answers\n\n1. B\n2) a\n3: C\n4 - B"),
        ("key.txt", "1-B 2-A 3-C 4-B"),
        ("key.txt", "1B, 2A\n3C, 4B"),
        ("key.txt", "1. whale 2. tin 3. wren 4. neon"),
        ("key.txt", "Answer key\nB\nA\nC\nB\n"),
        ("key.txt", "B A C B"),
        ("key.txt", "1\tB\t3\tC\n2\tA\t4\tB"),
        ("key.csv", "id,answer\nq4,B\nq3,C\nq2,A\nq1,B"),
        ("key.csv", "No.;Key;No.;Key\n1;2;3;3\n2;1;4;2"),
        ("key.csv", "Question,Answer\nMammal?,B\nMetal?,A\nBird?,C\nGas?,B"),
        ("key.csv", "1,2,3,4\nB,A,C,B"),
        ("key.csv", "1,B\n2,A\n3,C\n4,B"),
        ("key.docx", word_file("".join(f"<p><r><t>{key}</t></r></p>" for key in "BACB"))),
    ],
)
def test_a_separate_key_as_people_write_it(name, text):
    bank = with_key(text, name)
    assert (keys(bank), bank.skipped) == (KEYS, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("B\nA\nC", "counts_differ"),
        ("1. B\n2. A\n3. C", "stops_short"),
        ("1. B\n2. A\n3. C\n4. B\n5. A", "key_for_no_question"),
        ("1. B\n2. A\n3. C\n4. B\nVersion B\n1. A", "unreadable_line"),
        ("1. B\n2. A\n2. C\n4. B", "number_used_twice"),
        ("1. D\n2. D\n3. C\n4. B", "other_banks_key"),
        ("", "no_keys"),
        (word_file("<p><r><t>1. 10</t></r><oMath/></p>"), "more_than_text"),
    ],
)
def test_a_key_that_does_not_line_up_is_refused(text, message):
    with pytest.raises(InputError) as error:
        with_key(text)
    assert error.value.problems[0].message == message


def test_a_separate_key_that_differs_from_the_banks_own_stops_the_question():
    text = b"1. Pet?\n*a) cat\nb) cod\n\n2. Tree?\na) moss\n*b) oak\n\n3. Sum?\nAnswer: 4\n"
    bank = with_key("1. B\n2. B\n3. 4", bank=api.File("bank.txt", text))
    assert keys(bank) == ["oak", "4"]
    assert "Its key is “cat”, but key.txt, line 1 gives “cod”." in str(bank.skipped[0])


def test_questions_without_keys_are_written_in_their_places_to_be_filled_in():
    text = "question,A,B,answer\nPet?,cod,cat,\nWhy is question 1 so?,,,fur\nSum?,,,\nBad?,x,,A"
    bank = api.read_bank(api.File("bank.csv", text.encode()))
    assert len(bank.questions) + len(bank.skipped) == 4
    book = openpyxl.load_workbook(io.BytesIO(api.converted_bank(bank, ".xlsx")))
    answers = next(column for column in book.active.columns if column[0].value == "answer")[1:]
    assert [(c.value, bool(c.fill.patternType)) for c in answers] == [
        (None, True),
        ("fur", False),
        (None, True),
    ]
    answers[0].value, answers[2].value = "B", "4"
    book.save(buffer := io.BytesIO())
    mended = api.read_bank(api.File("bank.xlsx", buffer.getvalue()))
    assert (keys(mended), mended.questions[1].follows) == (["cat", "fur", "4"], ("q1",))


def random_question(draw, number):
    stem = rich(draw.choice(["", "1. ", "a) or b) ", "___ ___ "]) + f"Item {number}?")
    words = [*map(rich, draw.sample(WORDS, 4))]
    # A choice such as "A, C" names others, which has rules of its own.
    choices = [*map(rich, draw.sample([w for w in WORDS if w not in ("A, C", "a; b")], 4))]
    keyed = draw.random() < 0.8
    gaps = [words[:2], words[2:3]] if keyed else [[], []]
    question = draw.choice(
        [
            lambda: kinds.multiple_choice(stem, choices, [draw.randrange(4)][:keyed]),
            lambda: kinds.select_all(
                stem, choices, draw.sample(range(4), draw.randint(1, 3) * keyed)
            ),
            lambda: kinds.match(
                stem, words + [rich(f"w{n}") for n in range(8)], 10 if keyed else None
            ),
            lambda: kinds.short_answer(stem, words[: draw.randint(1, 3) * keyed]),
            lambda: kinds.blanks(rich(f"{number}: ___ and ___"), gaps),
            lambda: kinds.blanks(rich(f"{number}: ___ and ___"), gaps, words),
            lambda: kinds.blanks(stem, [words[:1]], words),
        ]
    )()
    if number > 1 and draw.random() < 0.2:
        question = replace(question, stem=rich(f"{number}: as in question {number - 1}, ___ ___?"))
    return replace(
        question,
        passage=rich(draw.choice(["", "", "A tale.", "For questions 1-3."])),
        instructions=rich(draw.choice(["", "Be brief."])),
        follows=("q1",) if number > 1 and draw.random() < 0.1 else (),
    )


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
@pytest.mark.parametrize("seed", range(25))
def test_a_round_trip_keeps_passages_links_and_every_kind(seed, suffix):
    draw = random.Random(seed)
    questions = bank_of([random_question(draw, n) for n in range(1, 11)] + every_kind()).questions
    again = banks.read_bank(api.File(f"bank{suffix}", banks.bank_file(questions, suffix)))
    assert banks.editable(again) == [*questions]


def test_numbers_stay_true_when_a_question_between_has_gone():
    story = rich("For questions 2-4.")
    bank = bank_of([pick("a?"), *(pick(f"{n}?", passage=story) for n in "bcd")])
    kept = [bank.questions[1], bank.questions[3]]
    again = banks.read_bank(api.File("bank.csv", banks.bank_file(kept, ".csv")))
    (number,) = (p for p in inlines(again.questions[0].passage) if isinstance(p, QuestionNumber))
    assert number.ids == ("q2", "q4")


@pytest.mark.parametrize(
    "file",
    [
        api.File("own.csv", banks.bank_file(bank_of(every_kind()).questions, ".csv")),
        api.File("down.csv", b"passage,question,choice,answer\nA tale.,Pet?,cod,B\n,,cat,"),
        api.File("upload.txt", b"MAT\tCapitals\tPeru\tLima\tItaly\tRome\nFIB\tPet?\t"),
        api.File("pasted.csv", b"1. Pet?\na) cod\n*b) cat"),
        api.File("bare.csv", b"MC,,1,Pet?,2,cod,cat"),
    ],
    ids=lambda file: file.name,
)
def test_calibration_changes_nothing_but_the_parameters(file):
    before = banks.editable(banks.read_bank(file))
    made = banks.with_calibration(file, {"q1": Parameters(1, 0.5, 0)}, {}, ".xlsx")
    after = banks.editable(banks.read_bank(api.File("new.xlsx", made.data)))
    assert after == [replace(before[0], parameters=Parameters(1, 0.5, 0)), *before[1:]]


def test_the_command_line_leads_from_a_bank_without_keys_to_a_test(cli):
    Path("bank.csv").write_text("".join(f"Tale.,Sum {n}?,{n}0,{n}1,{n}2\n" for n in range(1, 13)))
    Path("key.txt").write_text(" ".join(f"{n}-{'ABC'[n % 3]}" for n in range(1, 13)))
    named = ("bank.csv", "--columns", "instructions,question,A,B,C")
    assert "add --keys FILE" in cli("inspect", *named).out
    assert "12 questions in the yellow" in cli("inspect", *named, "-o", "new.xlsx").out
    assert len(cli("inspect", "new.xlsx", "--json").json["keyless"]) == 12
    made = cli("test", *named, "--keys", "key.txt", "-o", "pack", "--json").json
    assert made["versions"][0]["questions"]


def test_a_test_that_stops_for_want_of_keys_names_the_ways_out(cli, tmp_path):
    (tmp_path / "cells.txt").write_text("1. Which makes energy?\na) nucleus\nb) mitochondria")
    assert "add --keys FILE" in cli("test", tmp_path / "cells.txt", status=2).err
