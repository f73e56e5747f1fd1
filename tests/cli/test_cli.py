import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import SAMPLES, all_text, listing, read_pdf, read_rows, write_bank, write_rows

from sprtprint.api.options import local_paper
from sprtprint.cli.flags import share
from sprtprint.typeset.markup import EDITION_LINE


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("85", 0.85),
        ("85%", 0.85),
        ("0.85", 0.85),
        ("0,85", 0.85),
        ("0.5%", 0.005),
        ("1", 0.01),
        ("nan", None),
        ("x", None),
    ],
)
def test_a_percentage_can_be_written_several_ways(text, value):
    assert share(text) == value


def test_chart_echoes_its_reading_and_gives_the_fixed_json(cli):
    assert (
        "Master 90% right, non-master 65%"
        in cli("chart", "--master", "0,9", "--nonmaster", "65%").out
    )
    result = cli("chart", "--json").json
    assert result["steps"][0] == {"n": 1, "points": 1, "fail_at_most": None, "pass_at_least": None}
    assert max(result["false_pass"], result["false_fail"]) <= 0.1 < result["mean_length"]
    assert listing() == ["chart-2.pdf", "chart.pdf"]


def test_test_and_booklet_give_the_fixed_json(cli, bank):
    version = cli("test", bank, "--json").json["versions"][0]
    assert set(version["questions"][0]) == {
        "label",
        "id",
        "key",
        "text",
        "choices",
        "topic",
        "kind",
    }
    assert len(version["chart"]["steps"]) == 25
    assert listing("bank-test") == [
        "answers.csv",
        "pack.json",
        "student.pdf",
        "teacher.pdf",
    ]
    sections = cli("booklet", bank, "--json", "--mode", "self").json["sections"]
    assert [(section["level"], section["round"]) for section in sections] == [
        (1, None),
        (2, None),
        (3, None),
    ]
    labels = [question["label"] for section in sections for question in section["questions"]]
    assert read_rows(Path("bank-booklet/answers.csv"))[0] == ["name", "pack", "version", *labels]


@pytest.mark.parametrize("name", ["bank.xlsx", "bank.csv"])
def test_a_new_bank_can_be_inspected_converted_and_printed(cli, name):
    cli("new", name)
    read = cli("inspect", name, "--json", "-o", "copy.xlsx").json
    assert (read["questions"][0]["answer"], read["skipped"]) == ("Mercury", [])
    assert cli("inspect", "copy.xlsx", "--json").json == read
    cli("inspect", name, "-o", "proof.pdf")
    assert "Key: carbon dioxide" in all_text(Path("proof.pdf").read_bytes())
    assert "too few questions" in cli("test", name).out
    assert "already exists" in cli("new", name, status=2).err


@pytest.mark.parametrize(
    ("arguments", "where"),
    [
        (["chart", "--master", 60, "--nonmaster", 85], "--master and --nonmaster"),
        (["chart", "--master", "lots"], "--master"),
        (["chart", "--master", 100], "--master"),
        (["chart", "--false-pass", 0], "--false-pass"),
        (["chart", "--check-at", "20,10"], "--check-at"),
        (["chart", "--max-questions", 201], "--max-questions"),
        (["chart", "--min-questions", 9, "--max-questions", 8], "--min-questions"),
        (["chart", "--false-pass", 1, "--max-questions", 10], "--false-pass and --false-fail"),
        (["chart", "--title", "\ue000"], "--title"),
        (["chart", "--font", "bank.csv"], "--font"),
        (["chart", "-o", "chart.doc"], "chart.doc"),
        (["chart", "--colour"], "The command"),
        (["test", "missing.csv"], "missing.csv"),
        (["test", "bank.csv", "--topic", "Latin"], "--topic"),
        (["test", "bank.csv", "--versions", 99], "--versions"),
        (["test", "bank.csv", "--seed", -1], "--seed"),
        (["test", "bank.csv", "--check-at", "10,50"], "--check-at"),
        (["test", "bank.csv", "--copies", 10**6], "--copies"),
        (["test", "bank.csv", "-o", "."], "."),
        (["test", "bank.csv", "-o", "bank.csv", "--force"], "bank.csv"),
        (["booklet", "bank.csv", "--levels", 7], "--levels"),
        (["booklet", "bank.csv", "--up-at", 9], "--up-at"),
        (["score", "nowhere"], "nowhere"),
        (["check", "x" * 300], "x" * 300),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(cli, bank, arguments, where):
    (problem,) = cli(*arguments, "--json", status=2).json["problems"]
    assert problem["where"] == where
    assert problem["cause"]
    assert problem["fix"]
    assert listing() == ["bank.csv"]


def test_unusable_questions_stop_a_build_all_at_once_unless_skipped(cli, bank):
    rows = read_rows(bank)
    rows[2][6], rows[5][1], rows[9][1] = "F", r"What is $\farc{1}{2}$?", "What is \ue000?"
    write_rows(bank, rows)
    problems = cli("test", bank, "--json", status=2).json["problems"]
    assert [f"row {n}" in p["where"] for n, p in zip((3, 6, 10), problems, strict=True)] == [
        True
    ] * 3
    assert len(cli("inspect", bank, "--json").json["skipped"]) == 3
    assert cli("test", bank, "--skip-unsupported").out.count("Left out") == 3


@pytest.mark.parametrize("change", [lambda rows: rows[:1], lambda rows: [*rows, rows[1]]])
def test_an_empty_bank_and_a_repeated_id_are_refused(cli, bank, change):
    write_rows(bank, change(read_rows(bank)))
    assert "bank.csv" in cli("test", bank, status=2).err


def test_topics_and_retakes(cli, tmp_path):
    bank = write_bank(tmp_path / "b.csv", 132)
    one = cli("test", bank, "--topic", "TOPIC 1", "--json").json
    assert all(int(q["id"][1:]) // 3 % 2 for q in one["versions"][0]["questions"])
    packs = cli("test", bank, "--per-topic", "-o", "term", "--json").json["packs"]
    assert [pack["topic"] for pack in packs] == ["topic 0", "topic 1"]
    assert listing("term") == ["topic-0", "topic-1"]
    assert "Overlap with the earlier packs: 0 of" in cli("test", bank, "--avoid", "term").out
    assert "within two tries about 18%" in all_text(Path("b-retake/teacher.pdf").read_bytes())


@pytest.mark.parametrize(
    ("name", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")],
)
def test_paper_follows_the_locale_unless_given(cli, monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == paper
    cli("chart", "--paper", "Letter")
    assert read_pdf(Path("chart.pdf").read_bytes())[0].size == (612, 792)


@pytest.mark.slow
def test_spaces_and_accents_work_on_a_console_that_is_not_utf8(tmp_path):
    folder = tmp_path / "Année 7"
    folder.mkdir()
    write_bank(folder / "Ωμέγα bank.csv")
    command = [
        sys.executable,
        "-m",
        "sprtprint",
        "test",
        "Ωμέγα bank.csv",
        "--force",
        "-o",
        "contrôle Ж",
    ]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    said = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    assert "contrôle ?" in said.stdout.decode("cp1252")
    said = subprocess.run(
        [*command, "--json"], cwd=folder, env=environment, capture_output=True, check=True
    )
    assert json.loads(said.stdout)["folder"] == "contrôle Ж"


@pytest.mark.slow
def test_no_command_opens_a_network_connection(cli, tmp_path):
    """Python's audit hooks see every socket, whichever library makes it."""
    seen, watching = [], [True]
    sys.addaudithook(
        lambda event, _: watching and event.startswith("socket.") and seen.append(event)
    )
    try:
        cli("demo", "-o", "demo")
        bank = SAMPLES / "mathematics.csv"
        answers = read_rows(Path("demo/test/answers.csv"))
        rows = [
            [f"S{n}", "", "W", *(["right", "wrong"][k % (n + 2) == 0] for k in range(25))]
            for n in range(8)
        ]
        write_rows(Path("demo/test/answers.csv"), [answers[0], *rows])
        cli("score", "demo/test")
        cli("calibrate", bank, "demo/test", "-o", "new.xlsx")
        cli("inspect", "new.xlsx", "-o", "proof.pdf")
        cli("check", "demo/booklet-self")
        cli("study", bank)
        cli("new", "starter.xlsx")
        cli("templates", "ours")
        assert seen == []
        socket.socket().close()
        assert seen == ["socket.__new__"]
    finally:
        watching.clear()


def test_a_school_can_reword_any_template(cli, bank):
    cli("templates", "ours")
    sheet = Path("ours/test-answers.xml")
    sheet.write_text(
        sheet.read_text("utf-8").replace("Answer sheet", "Feuille de réponses"), "utf-8"
    )
    Path("ours/section-names.txt").write_text("Chat\nLoup\nOurs\nRat\nPie\nCerf\n")
    Path("ours/shared.xml").unlink()
    cli("test", bank, "--templates", "ours", "--answer-sheet", "-o", "p")
    assert "Feuille de réponses" in all_text(Path("p/student.pdf").read_bytes())
    assert "Loup" in {
        s["name"] for s in cli("booklet", bank, "--templates", "ours", "--json").json["sections"]
    }


@pytest.mark.parametrize(
    "fault",
    [
        "{% if %}",
        "{{ chart.nothing.more }}",
        "<p>open",
        "<blink>x</blink>",
        '<p size="big">x</p>',
        "{{ chart.__class__.__mro__ }}",
        "<p>\ue000</p>",
        '<grid ref="{{ chart|ref }}"/>',
    ],
)
def test_a_broken_template_gets_its_file_and_line(cli, tmp_path, fault):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/chart.xml").write_text(
        f"{EDITION_LINE}\n<document><part>\n{fault}\n</part>\n</document>", "utf-8"
    )
    assert "chart.xml, line 3" in cli("chart", "--templates", "ours", status=2).err


def test_a_template_copied_from_an_earlier_edition_prints_nothing(cli, bank):
    Path("ours").mkdir()
    Path("ours/test-keys.xml").write_text("<document><part><p>Every key</p></part></document>")
    assert "sprtprint templates" in cli("test", bank, "--templates", "ours", status=2).err
    assert listing() == ["bank.csv", "ours"]
