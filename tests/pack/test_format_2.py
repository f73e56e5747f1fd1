"""A class folder that 0.2.0 wrote, which is never regenerated.

Each student is named for what they did, and that is where the expected results come from. The third
answered everything rightly on the mirrored sheets beside the folder, which are not yet scanned.
"""

import json
import shutil
from pathlib import Path

import pytest
from classes import statuses
from support import ROOT, all_text

from sprtprint import api

FORMAT_2 = ROOT / "tests" / "format-2"
PACKS = ["aloud", "kinds", "one-to-one", "points", "rounds", "self", "skills"]


@pytest.fixture
def folder(cli):
    return shutil.copytree(FORMAT_2 / "class", "class")


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_opens_whole_and_passes_its_check(cli, folder, name):
    stored = FORMAT_2 / "class" / name
    again = json.loads(api.pack_json(api.load_pack(stored)))
    assert again == json.loads((stored / "pack.json").read_bytes())
    cli("check", f"{folder}/{name}", "--students", 2000)


def test_the_record_is_what_the_students_did(cli, folder):
    report, skills = cli("record", folder, "--json").json, ["Count", "Shapes", "Kinds", "Points"]
    assert statuses(report) == {
        "All right": dict.fromkeys(skills, ("mastered", 1)),
        "All wrong": dict.fromkeys(skills, ("not yet", 1)) | {"Add": ("mastered", 0)},
        "On paper": {},
    }
    levels = [[own[0]["level_number"] for own in s["levels"].values()] for s in report["students"]]
    assert (levels, report["uncounted"]) == ([[6, 3, 3, 3], [0, 0, 0, 0], []], [])


def test_its_paper_still_scans(cli, folder):
    assert cli("scan", folder, *sorted(FORMAT_2.glob("*.png")), "--json").json["unread"] == []
    found = statuses(cli("record", folder, "--json").json)
    assert found["On paper"] == dict.fromkeys(["Count", "Shapes"], ("mastered", 1))
    assert found["All wrong"]["Count"] == ("not yet", 1)


def test_the_page_that_goes_home_gives_the_highest_chance_of_luck(cli, folder):
    skills = cli("record", folder, "--json").json["students"][0]["skills"].values()
    lowest, *_, highest = sorted(f"{each['luck']:03.0%}" for each in skills)
    assert lowest != highest
    assert f"by luck {highest} of" in all_text(Path(folder, "record/students.pdf").read_bytes())
