"""What a question's own words, labels and keys say of it."""

import pytest

from sprtprint import api
from sprtprint.content import OneChoice, SeveralChoices
from sprtprint.content.several import says_several
from sprtprint.labels import label_rank


def bank(name, text):
    return api.read_bank(api.File(name, text.encode()))


@pytest.mark.parametrize(
    ("words", "several"),
    [
        ("Select all that apply.", True),
        ("Circle all the even numbers.", True),
        ("Mark all the answers that are even.", True),
        ("Marca todas las correctas.", True),
        ("Plusieurs réponses possibles.", True),
        ("Wähle alles, was zutrifft.", True),
        ("Marque todas as corretas.", True),
        ("اختر كل ما ينطبق.", True),
        ("सभी सही विकल्प चुनें।", True),
        ("多选：选出所有正确的选项。", True),
        ("Mark all answers in pen.", False),
        ("Which shape has all right angles?", False),
        ("Welche Fettsäure ist mehrfach ungesättigt?", False),
    ],
)
def test_the_reader_and_the_page_agree_on_what_asks_for_several(words, several):
    (question,) = bank("a.txt", f"1. Look. {words}\nA) 2\nB) 3\nC) 5\nAnswer: A").questions
    assert type(question.answer) is (SeveralChoices if several else OneChoice)
    assert says_several(words) is several


@pytest.mark.parametrize(
    "labels",
    [
        "Fácil|Media|Difícil",
        "facil|medio|dificil",
        "facile|moyenne|très difficile",
        "einfach|mittel|schwierig",
        "fácil|médio|difícil",
        "baixa|média|alta",
        "سهل|متوسط|صعب جدًا",
        "आसान|मध्यम|कठिन",
        "简单|中等|困难",
    ],
)
def test_difficulties_have_their_order_in_each_language(labels):
    easy, medium, hard = map(label_rank, labels.split("|"))
    assert easy < medium < hard


@pytest.mark.parametrize(
    ("first", "second", "differ"),
    [
        ("1822", "1820 ± 5", False),
        ("45 kJ", "45.2 ± 0.5 kJ", False),
        ("−3", "any number from -4 to -2", False),
        ("45 kJ", "45 J", True),
        ("6", "any number from 1 to 5", True),
    ],
)
def test_a_repeated_question_is_stopped_only_if_no_answer_suits_both_keys(first, second, differ):
    read = bank("a.csv", f"question,answer\nHow much?,{first}\nHow much?,{second}\nAnd now?,1")
    assert bool(read.skipped) is differ
