"""How long the app's pages take, asked of a real process as a browser would ask."""

import html
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, build_opener

from common import SPRTPRINT, roster, sums_bank, write_rows
from reading import rows, sums

from sprtprint import api
from sprtprint.api.sample_class import SAMPLE_BANK, SAMPLE_SKILLS
from sprtprint.resources import SAMPLES
from sprtprint.tabular import csv_bytes

RULES = ((85, 60), (90, 60), (85, 55), (80, 55), (80, 60))
REPEATS = len(RULES)
PREVIEWS = {
    "Test, samples/mathematics.csv": {"kind": "test", "bank": "Questions/mathematics.csv"},
    "Test, one library skill": {"kind": "test", "bank": SAMPLE_BANK, "skills": "Perimeter"},
    "Next, 20 skills of 70 questions": {"kind": "next", "bank": "Questions/skills.csv"},
    "Next, six library skills": {"kind": "next", "bank": SAMPLE_BANK, "skills": SAMPLE_SKILLS},
    "Booklet in rounds": {"kind": "booklet", "bank": "Questions/vocabulary.csv"},
    "Booklet read aloud": {
        "kind": "booklet",
        "mode": "aloud",
        "bank": "Questions/reading-words.csv",
    },
}


def add_week(folder: Path, week: int, pack: "api.PlannedPack") -> None:
    rng, made = random.Random(week), api.with_bubbles(pack.pack, pack.students)
    table = [["name", "version", "copy", *made.labels]]
    for student, copy in zip(pack.students, made.copies, strict=True):
        keys = {q.label: q.key for q in made.version_named(copy.version).questions}
        given = {label: key if rng.random() < 0.7 else "A" for label, key in keys.items()}
        table.append([student.name, copy.version, copy.number, *map(given.get, made.labels)])
    files = {"pack.json": api.pack_json(made), "answers.csv": csv_bytes(table)}
    api.save_pack(files, folder / f"week {week}")


def make_school(root: Path) -> None:
    """A class of 30 after three weeks of the library, and one of 150 after 20 tests."""
    for name in ("Questions", "30", "150"):
        (root / name).mkdir(parents=True)
    for name in ("mathematics.csv", "vocabulary.csv", "reading-words.csv"):
        shutil.copy(SAMPLES / name, root / "Questions")
    questions = [
        [f"What is {n} plus {skill}?", *(n + skill + d for d in range(4)), "A", f"Skill {skill}"]
        for skill in range(20)
        for n in range(70)
    ]
    header = ["question", *"ABCD", "answer", "topic"]
    skills = api.inspect_bank(write_rows(root / "Questions/skills.csv", [header, *questions]))
    listed = roster(root / "150/class.csv", 150)
    students = api.read_roster(api.File(listed.name, listed.read_bytes()))
    for week in range(20):
        reading = api.BankOptions(topic=f"Skill {week}")
        add_week(root / "150", week, api.plan_test(skills, students=students, reading=reading))
    roster(root / "30/class.csv", 30)
    library, reading = api.inspect_bank(Path(SAMPLE_BANK)), api.BankOptions(topic=SAMPLE_SKILLS)
    for week in range(3):
        (found,), request = api.read_classes(root / "30"), api.NextRequest(assume_rest=True)
        add_week(root / "30", week, api.plan_next(found, library, request, reading=reading).planned)


def get(url: str, form: dict[str, object] | None = None) -> str:
    data = urlencode(form, doseq=True).encode() if form else None
    with build_opener(ProxyHandler({})).open(url, data) as response:
        return response.read().decode(errors="replace")


def follow(url: str, page: str, pattern: str, most: int) -> None:
    addresses = re.findall(pattern, page)
    assert addresses, page
    for address in addresses[:most]:
        get(urljoin(url, html.unescape(address)))


@contextmanager
def serving(root: Path) -> Iterator[tuple[str, int]]:
    """Its address and process number, once the first page has come with its scripts and style."""
    command = [SPRTPRINT, "app", root, "--no-browser", "--json"]
    settings = {**os.environ, "XDG_STATE_HOME": str(root.parent / "state")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=settings) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            follow(url, get(url), r'"([^"]*/static/[^"]*)"', 9)
            yield url, process.pid
        finally:
            process.terminate()


def busy_seconds(pid: int) -> float:
    """The processor time that a process has had, on Linux. Other work does not lengthen it."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_until_idle(pid: int) -> None:
    before = -1.0
    while (now := busy_seconds(pid)) != before:
        before = now
        time.sleep(0.2)


def report(label: str, times: list[tuple[float, float]]) -> None:
    clock, busy = zip(*times, strict=True)
    print(
        f"{label}: {statistics.median(clock):.2f} s, {statistics.median(busy):.2f} s of processor, "
        f"the first {clock[0]:.2f} s (load {os.getloadavg()[0]:.1f})",
        flush=True,
    )


def measure(label: str, pid: int, work: Callable[[int], object]) -> None:
    times = []
    for repeat in range(REPEATS):
        wait_until_idle(pid)
        start, busy = time.perf_counter(), busy_seconds(pid)
        work(repeat)
        times.append((time.perf_counter() - start, busy_seconds(pid) - busy))
    report(label, times)


def measure_starts(root: Path) -> None:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        with serving(root) as (_, pid):
            times.append((time.perf_counter() - start, busy_seconds(pid)))
    report("First page", times)


def measure_previews(root: Path, label: str, choices: dict[str, object]) -> None:
    """In a new process, and with a new rule each time, as charts are remembered."""
    with serving(root) as (url, pid):

        def preview(repeat: int) -> None:
            master, nonmaster = RULES[repeat]
            changed = {"title": f"Quiz {repeat}", "master": master, "nonmaster": nonmaster}
            page = get(f"{url}class/30/print/preview", choices | changed)
            follow(url, page, r'<img src="([^"]*)"', 1)

        get(f"{url}class/30/print/skills", choices)
        measure(f"Preview. {label}", pid, preview)


def measure_banks(url: str, pid: int, root: Path) -> None:
    plain = sums_bank(root.parent / "plain.csv", 5000)
    for source in (plain, write_rows(root.parent / "formulas.csv", rows(sums(5000)))):

        def bank(repeat: int, source: Path = source) -> None:
            if not (path := root / "Questions" / f"{source.stem}-{repeat}.csv").exists():
                shutil.copy(source, path)
            page = get(f"{url}questions/bank?bank=Questions/{path.name}")
            follow(url, page, r'<img [^>]*src="([^"]*)"', 1)

        measure(f"Bank of 5,000, {source.stem}, when new", pid, bank)
        measure(f"Bank of 5,000, {source.stem}, again", pid, bank)


def measure_records(url: str, pid: int, root: Path) -> None:
    for label, changed in (("unchanged", 0), ("one pack changed", 1), ("all 20 changed", 20)):

        def record(repeat: int, changed: int = changed) -> None:
            for path in sorted(root.glob("150/*/answers.csv"))[:changed]:
                path.touch()
            assert "Student 150" in get(f"{url}class/150/")

        measure(f"Record of 150, {label}", pid, record)


def main(root: Path) -> None:
    measure_starts(root)
    for label, choices in PREVIEWS.items():
        measure_previews(root, label, choices)
    with serving(root) as (url, pid):
        measure_records(url, pid, root)
        measure_banks(url, pid, root)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place:
        make_school(school := Path(place, "school"))
        main(school)
