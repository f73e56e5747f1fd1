import json
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest
from support import SAMPLES, all_text, ink_margins, read_bank, read_pdf, write_bank, write_rows

from sprtprint import api
from sprtprint.assemble.mastery_test import assemble_test
from sprtprint.assemble.print_run import PrintRun
from sprtprint.check import play
from sprtprint.study.kingsbury_weiss import mastery_study
from sprtprint.study.vale_weiss import stradaptive_study

HEADER = ["n", "fail_at_most", "pass_at_least"]


def corrupt(folder, change):
    path = Path(folder, "pack.json")
    pack = json.loads(path.read_text())
    change(pack)
    path.write_text(json.dumps(pack))


def test_a_sound_pack_passes_and_reports_what_ifs(cli, bank):
    cli("test", bank, "-o", "p")
    result = cli("check", "p", "--json", "--seed", 1, "-o", "check.pdf").json
    assert result["ok"]
    assert result["false_pass"]["simulated"] == pytest.approx(
        result["false_pass"]["exact"], abs=0.003
    )
    assert result["simulated_length"] == pytest.approx(result["mean_length"], abs=0.05)
    cases = {case["scenario"]: case["false_pass"] for case in result["what_ifs"]}
    assert cases["easy to hard"]["mean"] > 0.5
    assert cases["whole class"]["high"] < cases["one version"]["high"]
    assert 40 < result["mixed_class"]["visits"] < 60
    report = Path("check.pdf").read_bytes()
    assert len(read_pdf(report)) == 1
    assert "It does what it says" in all_text(report)
    assert min(map(min, ink_margins(report))) >= 18


@pytest.mark.parametrize("shift", [-1, 1])
def test_a_corrupt_threshold_is_caught(cli, bank, shift):
    cli("test", bank, "-o", "p")
    corrupt("p", lambda pack: pack["versions"][2]["chart"][14].update(fail_at_most=9 + shift))
    assert "Version Y: its thresholds" in cli("check", "p", status=1).out


def test_a_corrupt_key_is_caught(cli, bank):
    cli("test", bank, "-o", "p")

    def swap(pack):
        question = pack["versions"][1]["questions"][20]
        question["key"] = "A" if question["key"] != "A" else "B"

    corrupt("p", swap)
    assert "Version X, question 21" in cli("check", "p", status=1).out


@pytest.mark.parametrize("mode", ["rounds", "one-to-one", "self"])
def test_a_booklet_passes_until_a_route_is_corrupt(cli, bank, mode):
    cli("booklet", bank, "-o", "p", "--mode", mode)
    result = cli("check", "p", "--json", "-o", "check.pdf").json
    assert result["by_ability"][0]["bias"] > 0 > result["by_ability"][-1]["bias"]
    assert sum(result["seen"].values()) == pytest.approx(result["mean_length"])
    assert len(read_pdf(Path("check.pdf").read_bytes())) <= 2
    corrupt("p", lambda pack: pack["routes"][0].update(up=pack["routes"][0]["down"]))
    assert "the route up leads to" in cli("check", "p", status=1).out


def test_a_corrupt_score_table_is_caught(cli, bank):
    cli("booklet", bank, "-o", "p")
    corrupt("p", lambda pack: pack["tables"][0]["points"]["taking"].reverse())
    assert "likely range" in cli("check", "p", status=1).out


def test_a_wrong_level_in_the_score_table_is_caught(cli, bank):
    cli("booklet", bank, "-o", "p")
    corrupt("p", lambda pack: [band.update(level=3) for band in pack["tables"][0]["bands"]])
    assert "wrong level for a total of 0" in cli("check", "p", status=1).out


def test_a_chart_too_short_for_its_rule_fails(cli):
    assert "above the 10% asked for" in cli("check", "--max-questions", 10, status=1).out


def test_a_scorer_that_disagrees_with_the_calculation_is_caught(cli, monkeypatch):
    honest = play.decide
    monkeypatch.setattr(
        play, "decide", lambda chart, right: honest(chart, right | (np.arange(len(chart)) == 3))
    )
    assert "by simulation" in cli("check", status=1).out


def test_walds_chart_cut_off_at_ten_fails(cli):
    rule = ["--master", 70, "--nonmaster", 50]
    cli("chart", *rule, "--method", "wald", "--max-questions", 10, "-o", "wald.csv")
    result = cli("check", "wald.csv", *rule, "--json", status=1).json
    # Every early decision agrees with 6 of 10, so this is the binomial tail 386/1024.
    assert result["false_pass"]["exact"] == pytest.approx(386 / 1024)
    cli("check", "wald.csv", *rule, "--false-pass", 40, "--false-fail", 20)


@pytest.mark.slow
def test_default_packs_pass_over_200_seeds():
    questions = read_bank(SAMPLES / "mathematics.csv").questions
    for seed in range(200):
        pack = assemble_test(questions, api.RuleRequest(), PrintRun("Test", seed, 4))
        assert api.check_pack(pack, seed=seed, students=4000).ok


def test_flags_override_the_packs_own_rule(cli, bank):
    cli("test", bank, "-o", "p")
    for flags in (
        ["--false-pass", 5],
        ["--nonmaster", 70],
        ["--max-questions", 20],
        ["--min-questions", 12],
        ["--pass-mark", 80],
    ):
        cli("check", "p", "--students", 1000, *flags, status=1)
    for flag in ("--master", "--nonmaster", "--false-pass"):
        assert "out of range" in cli("check", "p", flag, 0, status=2).err


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([[10, 8, 8], [20, 14, 15]], "Overlap after question 10"),
        ([[10, 5, 10], [20, 12, 17]], "Undecided ending: after question 20, a total of 13 to 16"),
        ([[5, 1, ""], [6, 2, ""], [7, 3, 7], [9, 6, 7]], "Gap: no row follows question 7"),
        ([[21, 15, 16], [21, 15, 16]], "two rows for question 21"),
    ],
)
def test_a_chart_from_a_book_is_checked_for_holes(cli, tmp_path, rows, fault):
    assert fault in cli("check", write_rows(tmp_path / "book.csv", [HEADER, *rows]), status=1).out


def test_a_table_of_checkpoints_passes_and_a_mistyped_one_is_bad_input(cli, tmp_path):
    cli("check", write_rows(tmp_path / "book.csv", [HEADER, [10, 3, "-"], [21, 15, 16]]))
    assert (
        "row 2, column B"
        in cli("check", write_rows(tmp_path / "book.csv", [HEADER, [10, "x", 9]]), status=2).err
    )


def test_the_interval_is_wilsons():
    assert play.interval(13, 90) == pytest.approx(
        tuple(binomtest(13, 90).proportion_ci(method="wilson"))
    )


@pytest.fixture(scope="module")
def study():
    return {(c.pool, c.length, c.strategy): c for c in mastery_study(30, np.random.default_rng(0))}


def test_the_mastery_papers_uniform_rows_are_reproduced(study):
    """Within three standard errors of the paper's 500 students, which is 0.77 of a 95% range."""

    def agrees(measure):
        return abs(measure.mean - measure.paper) <= 0.77 * (measure.high - measure.low) + 1e-9

    for (pool, length, strategy), row in study.items():
        if pool == "uniform" and strategy != "points":
            assert agrees(row.mean_length)
            assert agrees(row.phi)
            # At 10 and 25 questions, Table 3 does not fit the paper's stated "60% or more".
            if length == 50 or strategy not in ("conventional", "SPRT"):
                assert agrees(row.false_mastery)
                assert agrees(row.false_nonmastery)
    # Binomial chances integrated over ability give 10.8% for 6 of 10, where the paper has 3.6%.
    stated = study["uniform", 10, "conventional"].false_mastery
    assert stated.mean == pytest.approx(0.108, abs=0.008)
    assert not agrees(stated)
    # An independent program with 40,000 students gave these.
    for strategy, expected in (("adaptive", [9.05, 16.25, 23.35]), ("SPRT", [8.81, 13.39, 15.65])):
        found = [study["uniform", n, strategy].mean_length.mean for n in (10, 25, 50)]
        assert found == pytest.approx(expected, rel=0.02)


def test_the_points_chart_is_shorter_than_adaptive_testing_at_equal_accuracy(study):
    shares = []
    for (pool, length, strategy), points in study.items():
        if strategy == "points":
            adaptive = study[pool, length, "adaptive"]
            assert points.errors <= adaptive.errors + 0.005
            shares.append(points.mean_length.mean / adaptive.mean_length.mean)
    assert len(shares) == 9
    assert max(shares) <= 0.8
    assert np.mean(shares) <= 0.6


def test_the_stradaptive_papers_findings_hold():
    """The paper: scores 8 and 9 are the most stable, and ignoring omissions costs stability."""
    result = stradaptive_study(1500, np.random.default_rng(0))
    stability = {(m.test.split()[-1], m.score): m.stability for m in result.methods}
    ranked = sorted(range(1, 11), key=lambda n: -stability["wrong", f"score {n}"])
    assert set(ranked[:2]) == {8, 9}
    assert all(
        stability["ignored", f"score {n}"] < stability["wrong", f"score {n}"] for n in ranked
    )
    assert result.consistency[0].stability > result.consistency[-1].stability


def test_study_runs_with_and_without_a_bank(cli, tmp_path):
    assert "Vale and Weiss" in cli("study", "--draws", 2).out
    assert (
        "A booklet needs a difficulty"
        in cli("study", write_bank(tmp_path / "plain.csv", levels=())).out
    )
    parameters = [(0.4 + n % 5 / 5, n % 7 / 2 - 2, 0.2) for n in range(60)]
    result = cli("study", write_bank(tmp_path / "b.csv", parameters=parameters), "--json").json
    lengths = {option["test"]: option["mean_length"] for option in result["deciding"]}
    assert (
        lengths["points chart, whole class"]
        < lengths["count chart, whole class"]
        < lengths["ordinary test"]
    )
