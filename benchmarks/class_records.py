"""`record` on a school's term, whole process, and how it grows."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from common import SPRTPRINT, run_apart, write_rows

from sprtprint import api
from sprtprint.api.record import ClassFolder, read_class
from sprtprint.content import Bank
from sprtprint.tabular import csv_bytes

CLASSES, SIZE = 5, 30
Planner = Callable[[ClassFolder, Bank, int], api.PlannedPack]


def sums(skills: int, each: int) -> Bank:
    """Each skill needs the one that comes two before it."""
    rows = [
        [f"What is {n} plus {s}?", *range(n + s, n + s + 4), "A", f"Skill {s}", need]
        for s in range(skills)
        for need in [f"Skill {s - 2}" * (s > 1)]
        for n in range(each)
    ]
    header = ["question", *"ABCD", "answer", "topic", "needs"]
    return api.read_bank(api.File("bank.csv", csv_bytes([header, *rows])))


def by_test(found: ClassFolder, bank: Bank, week: int) -> api.PlannedPack:
    students = [each.person.student for each in found.record.listed]
    reading = api.BankOptions(topic=f"Skill {week % 20}")
    return api.plan_test(bank, students=students, reading=reading)


def by_next(found: ClassFolder, bank: Bank, week: int) -> api.PlannedPack:
    """Two new skills are taught each week, and those who lag are kept to their own pace."""
    request = api.NextRequest(up_to=f"Skill {2 * week + 1}")
    return api.plan_next(found, bank, request).planned


def add_packs(folder: Path, bank: Bank, plan: Planner, share: float, weeks: range) -> None:
    """One for each week, with about this share of its answers right, and none left out."""
    rng, scored = random.Random(f"{folder.name} {weeks.start}"), {}
    for week in weeks:
        planned = plan(read_class(folder, scored=scored), bank, week)
        pack = api.with_bubbles(planned.pack)
        rows = [["id", "name", "version", *pack.labels]]
        for student, copy in zip(planned.students, pack.copies, strict=True):
            given = {
                q.label: q.key if rng.random() < share else "AB"[q.key == "A"]
                for q in pack.version_named(copy.version).questions
            }
            cells = (given.get(label, "") for label in pack.labels)
            rows.append([student.extra["id"], student.name, copy.version, *cells])
        files = {"pack.json": api.pack_json(pack), "answers.csv": csv_bytes(rows)}
        api.save_pack(files, folder / f"week {week}")


def measure(school: Path, bank: Bank, plan: Planner, share: float, *terms: range) -> None:
    folders = [school / f"class {number}" for number in range(CLASSES)]
    for number, folder in enumerate(folders):
        folder.mkdir(parents=True)
        names = ([f"{number}{n:02}", f"Student {number}-{n}"] for n in range(SIZE))
        write_rows(folder / "class.csv", [["id", "name"], *names])
    for weeks in terms:
        for folder in folders:
            add_packs(folder, bank, plan, share, weeks)
        seconds, megabytes = run_apart([SPRTPRINT, "record", "."], school)
        print(
            f"{CLASSES * SIZE} students, {CLASSES * weeks.stop} packs {plan.__name__}: "
            f"{seconds:.2f} s, {megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place:
        weeks = range(20), range(20, 40), range(40, 80)
        measure(Path(place, "tests"), sums(20, 70), by_test, 0.78, *weeks)
        weeks = range(10), range(10, 20), range(20, 40)
        measure(Path(place, "next"), sums(80, 200), by_next, 0.85, *weeks)
