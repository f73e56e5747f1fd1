"""`record` on a school's term, whole process, and how it grows."""

import random
import tempfile
from pathlib import Path

from common import SPRTPRINT, run, write_rows

from sprtprint import api
from sprtprint.tabular import csv_bytes

CLASSES, SIZE, SKILLS = 5, 30, 20


def add_packs(school: Path, bank: api.File, weeks: range) -> None:
    """A test of 25 for each class in each week, answered to the end."""
    rng, read = random.Random(weeks.start), api.read_bank(bank)
    for number in range(CLASSES):
        folder = school / f"class {number}"
        folder.mkdir(parents=True, exist_ok=True)
        names = [[f"{number}{n:02}", f"Student {number}-{n}"] for n in range(SIZE)]
        roster = write_rows(folder / "class.csv", [["id", "name"], *names])
        students = api.read_roster(api.File(roster.name, roster.read_bytes()))
        for week in weeks:
            reading = api.BankOptions(topic=f"Skill {week % SKILLS}")
            pack = api.with_bubbles(api.plan_test(read, students=students, reading=reading).pack)
            rows = [["id", "name", "version", *pack.labels]]
            for name, copy in zip(names, pack.copies, strict=True):
                asked = pack.version_named(copy.version).questions
                given = [q.key if rng.random() < 0.7 else rng.choice("ABCD") for q in asked]
                rows.append([*name, copy.version, *given])
            files = {"pack.json": api.pack_json(pack), "answers.csv": csv_bytes(rows)}
            api.save_pack(files, folder / f"week {week}")


def main(school: Path) -> None:
    rows = [
        [f"What is {n} plus {skill}?", *(n + skill + d for d in range(4)), "A", f"Skill {skill}"]
        for skill in range(SKILLS)
        for n in range(70)
    ]
    bank = api.File("bank.csv", csv_bytes([["question", *"ABCD", "answer", "topic"], *rows]))
    for weeks in (range(20), range(20, 40), range(40, 80)):
        add_packs(school, bank, weeks)
        seconds, megabytes = run([SPRTPRINT, "record", "."], school, repeats=3)
        print(
            f"{CLASSES * SIZE} students, {CLASSES * weeks.stop} packs: {seconds:.2f} s, "
            f"{megabytes:.0f} MB"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place:
        main(Path(place))
