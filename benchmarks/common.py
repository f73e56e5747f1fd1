"""Banks, rosters and a stopwatch for the benchmarks."""

import csv
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

# As the command line sets it. Import this module before NumPy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# An installed package has been compiled once and for all.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

SPRTPRINT = str(Path(sys.executable).with_name("sprtprint"))
# A rule under which a test runs to 40 questions.
FORTY = ["--max-questions", "40", "--false-pass", "3.5", "--false-fail", "3.5"]


def write_rows(path: Path, rows: Iterable[Sequence[object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def sums(count: int) -> list[tuple[str, list[int]]]:
    """One-line questions and their choices, of which the first is right."""
    return [(f"What is {n} plus 17?", [n + 17, n + 16, n + 18, n + 7]) for n in range(count)]


def sums_bank(path: Path, count: int, parameters: Sequence[Sequence[float]] = ()) -> Path:
    header = ["question", "A", "B", "C", "D", "answer"]
    rows = [[stem, *choices, "A"] for stem, choices in sums(count)]
    if parameters:
        header += ["irt_a", "irt_b", "irt_c"]
        rows = [[*row, *extra] for row, extra in zip(rows, parameters, strict=True)]
    return write_rows(path, [header, *rows])


def roster(path: Path, count: int) -> Path:
    return write_rows(path, [["id", "name"], *([n, f"Student {n}"] for n in range(1, count + 1))])


def run(command: Sequence[object], folder: Path, repeats: int = 5) -> tuple[float, float]:
    """A whole process's median seconds, and its peak megabytes (on Linux)."""
    times, peak = [], 0.0
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - start)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        peak = max(peak, usage.ru_maxrss / 1024)
    return statistics.median(times), peak


def run_apart(command: Sequence[object], folder: Path, repeats: int = 5) -> tuple[float, float]:
    """`run` by way of a small process, as a child's peak starts at its parent's size."""
    code = f"import sys, common; print(*common.run(sys.argv[2:], sys.argv[1], {repeats}))"
    arguments = [sys.executable, "-c", code, *map(str, [folder, *command])]
    took, peak = subprocess.check_output(arguments, cwd=Path(__file__).parent).split()
    return float(took), float(peak)


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median time of a call, after one to warm up."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
