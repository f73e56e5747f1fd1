"""What the last release's manual showed still works. See released/README.md."""

import dataclasses
import inspect
import json
import pkgutil
import shlex
import shutil
from pathlib import Path

import pytest
import typer
from support import ROOT, SAMPLES, read_rows, write_rows

from sprtprint import api
from sprtprint.cli.app import app

RELEASED = ROOT / "tests" / "released"
COMMANDS = typer.main.get_command(app).commands


def released(name):
    return json.loads((RELEASED / name).read_text("utf-8"))


PAGES, NAMES = released("commands.json"), released("names.json")


def options_of(command):
    return {name for parameter in COMMANDS[command].params for name in parameter.opts}


def type_some_answers(folder):
    """Student n gets every nth question wrong."""
    pack = api.load_pack(folder)
    labels = [question.label for question in pack.versions[0].questions]
    rows = [
        [f"S{n}", pack.id, "W", *("right" if at % n else "wrong" for at in range(len(labels)))]
        for n in range(1, 13)
    ]
    write_rows(folder / "answers.csv", [["name", "pack", "version", *labels], *rows])


def chart_meaning(chart):
    stops = [
        f"{step['n']}: {step['fail_at_most']}/{step['pass_at_least']}"
        for step in chart["steps"]
        if (step["fail_at_most"], step["pass_at_least"]) != (None, None)
    ]
    return (
        f"{sum(step['points'] for step in chart['steps'])} points; stops {', '.join(stops)}; "
        f"rates {chart['false_pass']:.4f}, {chart['false_fail']:.4f}; "
        f"length {chart['mean_length']:.2f}"
    )


def mastery_meaning(pack):
    return [
        " ".join(version["name"] for version in pack["versions"]),
        *sorted({chart_meaning(version["chart"]) for version in pack["versions"]}),
    ]


def meaning(command, report):
    """The facts in a command's JSON that do not depend on how questions are shuffled."""
    match command:
        case "chart":
            return chart_meaning(report)
        case "inspect":
            return f"{len(report['questions'])} read, {len(report['skipped'])} skipped"
        case "test":
            return list(map(mastery_meaning, report.get("packs", [report])))
        case "booklet":
            return "; ".join(
                f"level {each['level']} round {each['round']}: {len(each['questions'])}"
                for each in report["sections"]
            )
        case "check":
            return report["ok"]
        case "score":
            return "; ".join(
                f"{s['name']} {s['decision']} {s['total']}" for s in report["students"]
            )
        case "calibrate":
            return len(report["questions"])
        case "study":
            return [option["test"] for option in report["deciding"]]
    return None


def has_field(value, path):
    """Whether a path such as versions.questions.key leads through every item of every list."""
    if isinstance(value, list):
        return all(has_field(each, path) for each in value)
    name, _, rest = path.partition(".")
    return name in value and (not rest or has_field(value[name], rest))


def run_example(cli, line):
    """The files that a command adds to the folder, and its JSON."""
    command, *arguments = shlex.split(line)[1:]
    if command == "score":
        type_some_answers(Path(arguments[0]))
    if "--seed" in options_of(command):
        arguments += ["--seed", "1"]
    before = set(Path().rglob("*"))
    if "--json" in options_of(command):
        report = cli(command, *arguments, "--json").json
    else:
        report = cli(command, *arguments).out
    return {path.as_posix() for path in set(Path().rglob("*")) - before if path.is_file()}, report


@pytest.fixture
def samples(cli):
    for sample in SAMPLES.glob("*.csv"):
        shutil.copy(sample, ".")


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.slow
def test_each_command_writes_the_same_files_and_means_the_same(cli, samples, page):
    for example in PAGES[page]:
        line = example["command"]
        command, (files, report) = line.split()[1], run_example(cli, line)
        assert set(example["files"]) <= files, line
        assert meaning(command, report) == example["meaning"], line
        for field in NAMES["json"].get(command, ()):
            assert has_field(report.get("packs", report), field), f"{line}: {field}"


@pytest.mark.parametrize("line", (RELEASED / "sketches.txt").read_text("utf-8").splitlines())
def test_each_sketch_of_a_command_is_understood(line):
    command, *arguments = shlex.split(line)[1:]
    assert not COMMANDS[command].make_context(command, arguments).args


def test_the_chart_from_a_book_passes(cli):
    assert cli("check", RELEASED / "book.csv", "--json").json["ok"]


def test_bad_input_is_reported_in_the_same_fields(cli):
    report = cli("inspect", "absent.csv", "--json", status=2).json
    assert all(has_field(report, field) for field in NAMES["json"]["bad input"])


def test_the_program_that_makes_a_test_runs(samples):
    exec((RELEASED / "making-a-test.txt").read_text("utf-8"), {})
    assert read_rows(Path("from-python/answers.csv"))[0][:3] == ["name", "pack", "version"]


def test_the_program_on_the_statistics_runs():
    exec((RELEASED / "statistics.txt").read_text("utf-8"), {})


@pytest.mark.parametrize("command", NAMES["options"])
def test_each_option_remains(command):
    assert set(NAMES["options"][command].split()) <= options_of(command)


@pytest.mark.parametrize("name", NAMES["functions"])
def test_each_function_takes_the_same_arguments(name):
    """A name that ends in = was documented as a keyword, and the others by their places too."""
    documented = NAMES["functions"][name].split()
    parameters = inspect.signature(getattr(api, name)).parameters
    in_place = [each.lstrip("*") for each in documented if not each.endswith("=")]
    assert list(parameters)[: len(in_place)] == in_place
    keywords = {each.removesuffix("="): None for each in documented if each.endswith("=")}
    inspect.signature(getattr(api, name)).bind(*in_place, **keywords)


@pytest.mark.parametrize("name", NAMES["options in python"])
def test_each_request_has_the_same_fields_in_the_same_places(name):
    documented, request = NAMES["options in python"][name].split(), getattr(api, name)
    assert [field.name for field in dataclasses.fields(request)][: len(documented)] == documented
    assert request.__dataclass_params__.frozen


@pytest.mark.parametrize("name", NAMES["attributes"])
def test_each_type_has_the_same_attributes(name):
    kind = pkgutil.resolve_name(name)
    present = {
        *dir(kind),
        *(each for base in kind.__mro__ for each in inspect.get_annotations(base)),
    }
    assert set(NAMES["attributes"][name].split()) <= present


def test_bad_input_raises_an_error_with_problems():
    with pytest.raises(api.InputError) as raised:
        api.make_chart(api.RuleRequest(master=2))
    assert isinstance(raised.value.problems[0], api.Problem)
