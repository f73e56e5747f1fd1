"""The built-in translations."""

import io
from functools import cache

import pytest
import update_catalogues
from babel.messages.pofile import read_po
from support import ROOT

from sprtprint import api
from sprtprint.choice_order.words import YES_AND_NO
from sprtprint.languages.catalogue import keeps_gaps
from sprtprint.languages.choosing import CATALOGUES, Languages

CODES = ["ar", "de", "es", "fr", "hi", "pt", "zh"]


@cache
def entries(name):
    catalogue = read_po(io.BytesIO((CATALOGUES / name).read_bytes()))
    return catalogue, {(each.context, each.id): each for each in catalogue if each.id}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def test_the_template_has_every_message():
    """If not, run tools/update_catalogues.py."""
    found = {(each.context, each.id) for each in update_catalogues.every_message() if each.id}
    assert found == entries("template.pot")[1].keys()
    assert Languages({}).codes == ["en", *CODES]


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_and_keeps_its_placeholders(code):
    catalogue, own = entries(f"{code}.po")
    assert own.keys() == entries("template.pot")[1].keys()
    for (_, english), message in own.items():
        translations = forms(message.string)
        assert len(translations) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert not message.fuzzy, english
        assert all(each and keeps_gaps(forms(english), each) for each in translations), english


@pytest.mark.parametrize("code", CODES)
def test_words_that_must_differ_do(code):
    typesetter = api.PrintOptions(language=code).typesetter()
    say = typesetter.language.translation
    names = typesetter.templates.words("section-names.txt", typesetter.language)
    assert len({name.casefold() for name in names if " " not in name}) == 36
    assert len({say(mark) for mark in "MNIp"}) == 4
    assert len({say(word) for word in ("Mastered", "Not yet", "Incomplete", "Presumed")}) == 4
    # Otherwise the two would be shuffled.
    assert (say("True").casefold(), say("False").casefold()) in YES_AND_NO


@pytest.mark.parametrize(
    ("translation", "kept"),
    [
        ("<b>{name}</b>: {count}", True),
        ("{count} <b>{name}</b>", True),
        ("<b>{nom}</b>: {count}", False),
        ("<b>{name}</b>", False),
        ("{name}: {count}", False),
        ("</b>{name}<b>: {count}", False),
        ("<b>{name.__class__}</b>: {count}", False),
        ("<b>{name}</b>: {count:>9999999}", False),
        ("<b>{name}</b>: {count} {}", False),
        ("<b>{name</b>: {count}", False),
    ],
)
def test_a_placeholder_or_a_tag_that_was_changed_is_found(translation, kept):
    assert keeps_gaps(["<b>{name}</b> has {count}"], translation) == kept


def test_the_results_are_named_as_in_the_glossary():
    page = (ROOT / "docs" / "teachers" / "languages.md").read_text("utf-8")
    languages = [
        Languages({}).asked_for(code) for code in ("es", "fr", "de", "pt", "ar", "hi", "zh")
    ]
    for word in ("Mastered", "Not yet", "Incomplete", "Presumed", "False pass", "False fail"):
        assert " | ".join([word, *(each.translation(word) for each in languages)]).lower() in page
