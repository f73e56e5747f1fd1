"""Each example in the docs is read, and has the keys that its page says it has."""

import re
from pathlib import Path

import pytest
from bank_cases import read, summary

from sprtprint import limits
from sprtprint.errors import InputError

DOCS = Path(__file__).parents[2] / "docs" / "teachers"
EXAMPLE = re.compile(r"^`(\S+)`:\n\n```\w+\n(.*?)^```\n\nThe keys? (.*?)\n", re.M | re.DOTALL)


@pytest.mark.parametrize("page", [DOCS / "banks.md", *DOCS.glob("formats/*")], ids=lambda p: p.stem)
def test_examples_have_the_stated_keys(page, tmp_path):
    examples = EXAMPLE.findall(page.read_text("utf-8"))
    assert examples
    for name, text, keys in examples:
        answers = [answer for _, _, answer in summary(read(tmp_path, name, text))]
        assert answers == re.findall("`(.*?)`", keys)


@pytest.mark.parametrize("page", ["gift", "moodle-xml", "qti", "spreadsheets", "word-and-text"])
def test_the_format_is_recognised_whatever_the_file_is_called(page, tmp_path):
    name, text, _ = EXAMPLE.findall((DOCS / "formats" / f"{page}.md").read_text("utf-8"))[0]
    assert read(tmp_path, "export", text).questions == read(tmp_path, name, text).questions


@pytest.mark.parametrize(
    ("data", "message"),
    [("%PDF-1.7", "docx"), ("<?xml version='1.0'?><a/>", "not a question bank"), ("", "No quest")],
)
def test_other_files_are_refused(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "export", data)


def test_the_stated_limits_are_the_real_ones():
    banks = (DOCS / "banks.md").read_text("utf-8")
    scans = (DOCS.parent / "specialists" / "scanning.md").read_text("utf-8")
    for name, value in vars(limits).items():
        if not name.isupper() or name == "MEGABYTE":
            continue
        if name.startswith(("SCAN", "UPLOAD")):
            unit = "MB" if "BYTES" in name else "million" if "PIXELS" in name else ""
            assert f"{value // 10**6 if unit else value:,} {unit}" in scans, name
        else:
            assert f"| {value // limits.MEGABYTE if 'BYTES' in name else value:,} " in banks, name


def test_too_many_questions_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "QUESTIONS", 2)
    with pytest.raises(InputError, match="limit of 2 questions"):
        read(tmp_path, "a.gift", "Yes? {T}\n\n" * 3)
