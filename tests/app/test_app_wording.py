"""The app's words can be translated, and name only what the app shows."""

import re
from pathlib import Path

import jinja2
import pytest
from jinja2 import nodes
from support import ROOT
from test_structure import values_given, values_in

from sprtprint.app import wording
from sprtprint.app.speech import speech_in
from sprtprint.messages.app import AppNote

NAMES = {"sprtprint"}


def unmarked_words(environment, path):
    """What a template's own text would show, between its tags and in their labels."""
    tree = environment.parse(path.read_text("utf-8"))
    text = " ".join(node.data for node in tree.find_all(nodes.TemplateData))
    labels = re.findall(r'\b(?:alt|aria-label|title|data-confirm)="([^"]*)"', text)
    # A macro for attributes is within a tag only where it is used.
    shown = re.sub(r'<[^<>]*>|&\w+;|[\w-]+="[^"]*"|\bdata-[\w-]+', " ", text)
    return set(re.findall(r"[^\W\d_]{2,}", " ".join([shown, *labels]))) - NAMES


def test_templates_mark_every_word_for_translation():
    environment = jinja2.Environment(extensions=["jinja2.ext.i18n"])
    paths = (ROOT / "sprtprint" / "app" / "templates").glob("*.html")
    assert {p.name: words for p in paths if (words := unmarked_words(environment, p))} == {}


@pytest.mark.slow
@pytest.mark.parametrize("table", [wording._FIXES, wording._PHRASES])
def test_an_entry_is_reworded_with_only_the_values_that_it_is_given(table):
    for entry, text in table.items():
        for names in values_given()[entry] or [values_in(entry.value)]:
            assert values_in(text) <= names, entry


def test_files_are_named_from_the_apps_folder_down():
    root = Path("home", "classes").resolve()
    worded = speech_in(root, "en").worded
    assert worded(AppNote.CALIBRATED(title=root / "a.csv")) == "a.csv calibrated"
