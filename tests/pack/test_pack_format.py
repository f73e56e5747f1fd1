"""pack.json: its formats, its seal and its ID."""

import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest
from support import ROOT, SAMPLES, read_rows, write_bank, write_rows

from sprtprint import api
from sprtprint.pack.identifier import with_id

FORMAT_1 = ROOT / "tests" / "format-1"
OLD_PACKS = ["count", "points", "rounds", "self", "ceiling"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda pack: {"format": 3}, "Upgrade sprtprint"),
        (lambda pack: {**pack, "versions": 3}, "not a whole pack"),
        (lambda pack: {**pack, "questions": pack["questions"][1:]}, "do not fit"),
    ],
)
def test_a_newer_or_damaged_pack_is_refused_plainly(cli, bank, change, message):
    cli("test", bank, "-o", "p")
    path = Path("p/pack.json")
    path.write_text(json.dumps(change(json.loads(path.read_text()))))
    assert message in cli("check", "p", status=2).err


@pytest.mark.parametrize("name", OLD_PACKS)
def test_packs_of_format_1_still_open(cli, name):
    """These packs are never regenerated. `expected` was worked out from their own tables."""
    shutil.copytree(FORMAT_1 / name, "p")
    cli("check", "p", "--students", 5000)
    students = cli("score", "p", "--json").json["students"]
    expected = [row[-1] for row in read_rows(Path("p/answers.csv"))[1:]]
    assert [f"{student['decision']} {student['total']}" for student in students] == expected


@pytest.mark.parametrize("name", OLD_PACKS)
def test_migration_loses_nothing(name):
    old = json.loads((FORMAT_1 / name / "pack.json").read_bytes())
    pack = api.load_pack(FORMAT_1 / name)
    new = json.loads(api.pack_json(pack))

    def within(part, whole):
        """Format 2 leaves out a field that is empty."""
        if isinstance(part, dict):
            return all(
                within(value, whole[key]) if key in whole else not value
                for key, value in part.items()
            )
        if isinstance(part, list):
            return len(part) == len(whole) and all(map(within, part, whole))
        return part == whole or (part, whole) == (False, None)

    if old["kind"] == "booklet":
        new |= {"mode": new["procedure"]["mode"], "table": new["tables"][0]}
    for question in new["questions"]:
        answer = question["answer"]
        question |= {**answer, "correct": answer.get("right", [None])[0]}
        question["short_answer"] = answer.get("accepted", [[]])[0]
    assert within({**old, "format": 2}, new)
    assert api.read_pack(api.File("pack.json", api.pack_json(pack))) == pack


@pytest.mark.parametrize("old", [True, False])
def test_an_edited_pack_is_refused_and_a_reformatted_one_is_not(cli, bank, old):
    if old:
        shutil.copytree(FORMAT_1 / "count", "p")
    else:
        cli("test", bank, "-o", "p")
    path = Path("p/pack.json")
    fields = json.loads(path.read_bytes())
    path.write_bytes(json.dumps(fields, indent=4).replace("\n", "\r\n").encode())
    cli("check", "p", "--students", 1000)
    fields["title"] += " 2"
    path.write_text(json.dumps(fields))
    for command in (["score", "p"], ["calibrate", bank, "p"], ["test", bank, "--avoid", "p"]):
        assert "--key ID=ANSWER" in cli(*command, status=2).err
    assert "has been edited" in cli("check", "p", "--students", 1000, status=1).out


def test_it_records_the_printing_and_no_name(tmp_path):
    rows = [["name", "start", "large print"], ["Ana Ruiz", "easy", ""], ["Bo Chen", "", "yes"]]
    options = api.PackOptions(roster=write_rows(tmp_path / "class.csv", rows), copies=3)
    made = api.make_booklet(
        write_bank(tmp_path / "b.csv", 120),
        options=options,
        reading=api.BankOptions(topic="Topic 1"),
    )
    stored = json.loads(made.files["pack.json"])
    assert (stored["printed_on"], stored["skills"]) == (date.today().isoformat(), ["topic 1"])
    assert [tuple(copy.values()) for copy in stored["copies"]] == [
        (1, "W", 11, 1),
        (2, "X", 18, 2),
        (3, "W", 11, 2),
    ]
    assert b"Ruiz" not in made.files["pack.json"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("name\nAna", "name\nBo"), ("name,email\nAna,a@example.org", "name,email\nAna,b@example.org")],
)
def test_two_classes_printed_with_one_seed_have_different_ids(bank, first, second):
    def pack_id(roster):
        students = api.read_roster(api.File("class.csv", roster.encode()))
        return api.plan_test(
            api.inspect_bank(bank), options=api.PackOptions(seed=1), students=students
        ).pack.id

    assert pack_id(first) == pack_id(first) != pack_id(second)


def test_an_id_hangs_on_no_computed_float_and_no_date():
    pack = api.plan_booklet(api.inspect_bank(SAMPLES / "vocabulary.csv")).pack
    nudged = tuple(value * (1 + 1e-15) + 1e-16 for value in pack.level_difficulties)
    other = msgspec.structs.replace(
        pack, level_difficulties=nudged, tables=(), printed_on=date(2000, 1, 1)
    )
    assert with_id(other, []).id == pack.id


@pytest.mark.parametrize(
    ("columns", "identity"),
    [
        ({"Student ID": "007", "E-mail": "Ana@example.org"}, ("id", "7")),
        ({"ID": "", "Email address": "Ana@example.org"}, ("email", "ana@example.org")),
        ({"Class": "7B"}, ("name", "ana ruiz")),
    ],
)
def test_a_student_is_known_by_id_or_email_and_else_by_name(columns, identity):
    assert api.Student("Ana  RUIZ", extra=columns).identity == api.Identity(*identity)


def test_the_schema_refers_to_no_working_type():
    stored = ROOT / "sprtprint" / "pack" / "stored"
    for name in ("format_1.py", "format_2.py"):
        assert "from sprtprint" not in (stored / name).read_text("utf-8")
