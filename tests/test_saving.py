import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from support import ROOT, listing, read_rows, write_rows

from sprtprint import api


def contents(folder="."):
    return {str(path): path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def test_a_pack_is_not_replaced_unasked(cli, bank):
    cli("test", bank, "-o", "p")
    before = contents()
    assert "--force" in cli("test", bank, "-o", "p", status=2).err
    assert contents() == before


def test_force_replaces_an_unused_pack_and_keeps_other_files(cli, bank):
    cli("test", bank, "-o", "p")
    Path("p/notes.txt").write_text("mine")
    new = cli("test", bank, "-o", "p", "--force", "--json").json["pack"]
    assert api.load_pack(Path("p")).id == new
    assert listing("p") == [
        "answers.csv",
        "notes.txt",
        "pack.json",
        "student.pdf",
        "teacher.pdf",
    ]


@pytest.mark.parametrize("typed", [["Ana", "", "W", "A"], ["", "", "W", "-"]])
def test_force_keeps_typed_answers_with_the_pack_that_scores_them(cli, bank, typed):
    cli("test", bank, "-o", "p")
    write_rows(Path("p/answers.csv"), [read_rows(Path("p/answers.csv"))[0], typed])
    cli("score", "p")
    before = {name: Path("p", name).read_bytes() for name in listing("p")}
    assert "earlier" in cli("test", bank, "-o", "p", "--force").out
    cli("test", bank, "-o", "p", "--force")
    assert {name: Path("p/earlier", name).read_bytes() for name in listing("p/earlier")} == before
    cli("score", "p/earlier")


@pytest.mark.parametrize(
    ("target", "call", "error", "status", "message"),
    [
        ("os.fsync", 3, OSError(errno.ENOSPC, "No space left on device"), 2, "disk is full"),
        ("os.fsync", 2, KeyboardInterrupt(), 130, ""),
        # Windows will not rename a folder while a viewer has a PDF in it open.
        ("os.rename", 1, PermissionError(errno.EACCES, "Access is denied"), 2, "Close any program"),
        ("os.rename", 2, KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_failed_save_leaves_the_old_pack_whole(
    cli, bank, monkeypatch, target, call, error, status, message
):
    cli("test", bank, "-o", "p")
    before, calls, real = contents(), [], getattr(os, target.split(".")[1])

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise error
        return real(*arguments)

    monkeypatch.setattr(target, failing)
    assert message in cli("test", bank, "-o", "p", "--force", status=status).err
    assert contents() == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda pack: {"format": 2}, "Upgrade sprtprint"),
        (lambda pack: {**pack, "versions": 3}, "not a whole pack"),
        (lambda pack: {**pack, "questions": pack["questions"][1:]}, "do not fit"),
    ],
)
def test_a_newer_or_damaged_pack_is_refused_plainly(cli, bank, change, message):
    cli("test", bank, "-o", "p")
    path = Path("p/pack.json")
    path.write_text(json.dumps(change(json.loads(path.read_text()))))
    assert message in cli("check", "p", status=2).err


@pytest.mark.parametrize("name", ["count", "points", "rounds", "self", "ceiling"])
def test_packs_of_format_1_still_open(cli, name):
    """These packs are never regenerated. `expected` was worked out from their own tables."""
    shutil.copytree(ROOT / "tests" / "format-1" / name, "p")
    cli("check", "p", "--students", 5000)
    students = cli("score", "p", "--json").json["students"]
    expected = [row[-1] for row in read_rows(Path("p/answers.csv"))[1:]]
    assert [f"{student['decision']} {student['total']}" for student in students] == expected
