"""This checkout beside another: python benchmarks/against.py OTHER-CHECKOUT [NAME...]

Each command runs from a cold start in both, turn about. It gives the least processor time of each,
their ratio, and the median of the turns' own ratios, which is steadier on a busy machine.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from common import FORTY, roster, sums_bank, write_rows

HERE = Path(__file__).parent.parent
TURNS = int(os.environ.get("TURNS", 5))
SAMPLE = HERE / "samples" / "mathematics.csv"
COMMANDS = {
    "chart": ["chart"],
    "chart, 200 questions": ["chart", "--master", 75, "--nonmaster", 65, "--max-questions", 200],
    "test": ["test", SAMPLE, "--seed", 1, "-o", "t"],
    "test, 30 copies": ["test", "../sums.csv", *FORTY, "--roster", "../30.csv"],
    "test, 30 versions": ["test", SAMPLE, "--roster", "../30.csv", "--versions", "each"],
    "test, 3,000 copies": ["test", "../sums.csv", *FORTY, "--roster", "../3000.csv"],
    "booklet, rounds": ["booklet", "../pool.csv"],
    "booklet, one to one": ["booklet", "../pool.csv", "--mode", "one-to-one"],
    "booklet, self": ["booklet", "../pool.csv", "--mode", "self"],
    "booklet, self, 4 versions": ["booklet", "../pool.csv", "--mode", "self", "--versions", 4],
    "check": ["check", "t"],
    "check, 20 million": ["check", "t", "--students", 10**7],
    "score, 3,000 papers": ["score", "t", "../answers.csv", "--no-slips"],
    "calibrate": ["calibrate", "../sums.csv", "../marks.csv", "-o", "new.csv"],
    "inspect, 5,000 questions": ["inspect", "../5000.csv", "--json"],
    "study": ["study"],
}


def write_inputs(folder: Path) -> None:
    import numpy as np

    from sprtprint.study.published import stradaptive_pool

    items, rng = stradaptive_pool()[0], np.random.default_rng(0)
    sums_bank(folder / "pool.csv", len(items), np.transpose([items.a, items.b, items.c]).tolist())
    sums_bank(folder / "sums.csv", 40)
    sums_bank(folder / "5000.csv", 5000)
    for count in (30, 3000):
        roster(folder / f"{count}.csv", count)
    rows = [
        [f"Student {n}", "WXYZ"[n % 4], *np.where(rng.random(25) < skill, "✓", "✗")]
        for n, skill in enumerate(rng.uniform(0.4, 1, 3000))
    ]
    write_rows(folder / "answers.csv", [["name", "version", *range(1, 26)], *rows])
    marks = items.take(np.arange(0, 269, 9)).answer(rng.standard_normal(3000), rng).astype(int)
    write_rows(folder / "marks.csv", [[f"q{n}" for n in range(1, 31)], *marks.tolist()])


def processor_seconds(checkout: Path, arguments: list[object], folder: Path) -> float:
    folder.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "sprtprint", *map(str, arguments)]
    command += [] if arguments == ["study"] else ["--force"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "PYTHONPATH": str(checkout.resolve())}
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(other: Path, names: list[str], folder: Path) -> None:
    write_inputs(folder)
    sides = {other: folder / "other", HERE: folder / "here"}
    for checkout, own in sides.items():
        processor_seconds(checkout, COMMANDS["test"], own)
    for name in names or COMMANDS:
        turns = [
            [processor_seconds(checkout, COMMANDS[name], own) for checkout, own in sides.items()]
            for _ in range(TURNS)
        ]
        theirs, ours = map(min, zip(*turns, strict=True))
        usual = statistics.median(here / there for there, here in turns)
        ratios = f"{ours / theirs:6.2f} times, median {usual:.2f}"
        print(f"{name:28}{theirs:6.2f} s {ours:6.2f} s {ratios}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), sys.argv[2:], Path(scratch))
