"""The manual's commands and programs run, and its reference and links are current."""

import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, SAMPLES, read_rows, write_rows

from sprtprint import api

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("sprtprint ")]


def type_some_answers(folder):
    pack, rng = api.load_pack(folder), np.random.default_rng(0)
    labels = [question.label for question in pack.versions[0].questions]
    rows = [
        [f"S{n}", pack.id, "W", *rng.choice(["right", "right", "wrong"], len(labels))]
        for n in range(12)
    ]
    write_rows(folder / "answers.csv", [["name", "pack", "version", *labels], *rows])


@pytest.fixture
def samples(cli):
    for sample in SAMPLES.glob("*.csv"):
        shutil.copy(sample, ".")


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
@pytest.mark.slow
def test_commands_in_the_manual_run(cli, samples, page):
    for arguments in commands(page):
        if arguments[0] == "score":
            type_some_answers(Path(arguments[1]))
        assert cli(*arguments).out


def test_programs_in_the_manual_run(samples):
    programs = blocks(ROOT / "docs" / "python-api.md", "python")
    for program in programs:
        exec(program, {})
    assert len(programs) == 3
    assert read_rows(Path("from-python/answers.csv"))[0][:3] == ["name", "pack", "version"]


@pytest.fixture(scope="module")
def example_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for sample in SAMPLES.glob("*.csv"):
        shutil.copy(sample, folder)
    api.save_pack(api.make_test(SAMPLES / "mathematics.csv").files, folder / "monday")
    type_some_answers(folder / "monday")
    return folder


@pytest.mark.parametrize("name", [name for name in api.__all__ if name.islower()])
@pytest.mark.slow
def test_every_public_function_has_an_example_that_runs(name, example_files, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(example_files, tmp_path / "here"))
    text, names = getattr(api, name).__doc__, {"api": api, "Path": Path}
    example = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried > 0) == (0, True)


def test_the_chart_from_a_book_passes(cli):
    Path("book.csv").write_text(blocks(ROOT / "docs" / "specialists" / "checking.md", "csv")[0])
    assert cli("check", "book.csv", "--json").json["ok"]


def test_the_command_reference_is_the_help():
    """If this fails, run: python docs/build.py"""
    expected = runpy.run_path(str(ROOT / "docs" / "build.py"))["command_reference"]()
    assert (ROOT / "docs" / "commands.md").read_text("utf-8").split() == expected.split()


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs" / "python-api.md").read_text("utf-8")
    assert [name for name in api.__all__ if getattr(api, name) and name not in manual] == []


def test_links_lead_somewhere():
    for page in PAGES:
        prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
        for target in re.findall(r"\]\((?!http)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_ci_runs_the_readmes_test_command():
    command = next(block for block in blocks(ROOT / "README.md", "sh") if "pytest" in block)
    assert command in (ROOT / ".ci" / "run").read_text()
