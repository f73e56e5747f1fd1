"""The longest wait at one marking station: python benchmarks/station_queue.py

A model, of which only the time to read a sheet was measured. Times are seconds.
"""

import heapq
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import common
import numpy as np

from sprtprint import api
from sprtprint.mastery.chart import outcomes
from sprtprint.pack.model import BookletPack

STUDENTS, LESSONS = 30, 1000
VOCABULARY = Path(__file__).parent.parent / "samples" / "vocabulary.csv"


@dataclass(frozen=True)
class Assumptions:
    students: int = STUDENTS
    # The median student's time for a question, and the standard deviation of its logarithm.
    question: float = 30
    spread: float = 0.3
    # Students begin at random within this time.
    start: float = 60
    # Each way, while the station serves others.
    walk: float = 10
    step_up: float = 2
    turn_over: float = 3
    save: float = 0.2
    read_screen: float = 3
    # From station_camera.py: the mean time to a reading, and the share that need advice.
    camera: float = 1.05
    slow_share: float = 0.03
    follow_advice: float = 5
    # The share of visits that must be made again, for a blank row or a doubt.
    again: float = 0.05


USUAL = Assumptions()
CASES = {
    "As assumed": USUAL,
    "15 s a question": replace(USUAL, question=15),
    "60 s a question": replace(USUAL, question=60),
    "A class of like pace": replace(USUAL, spread=0.15),
    "3 s more at the screen": replace(USUAL, read_screen=6),
    "A camera that takes no time": replace(USUAL, camera=0, slow_share=0),
    "Starts over 5 minutes": replace(USUAL, start=300),
    "1 s less at the screen": replace(USUAL, read_screen=2),
    "15 s a question, 15 students": replace(USUAL, question=15, students=15),
}


def packs():
    """As the commands make them by default."""
    with tempfile.TemporaryDirectory() as name:
        (group := (folder := Path(name)) / "class").mkdir()
        roster = ["--roster", common.roster(group / "class.csv", 1)]
        rows = [[f"{topic}: {q}", *c, "A", topic] for topic in "PQ" for q, c in common.sums(40)]
        bank = common.write_rows(
            folder / "b.csv", [["question", *"ABCD", "answer", "topic"], *rows]
        )
        commands = {
            "default test": ["test", bank, "--topic", "P", *roster],
            "two skills": ["next", group, bank],
            "rounds": ["booklet", VOCABULARY, *roster],
        }
        for title, command in commands.items():
            whole = [common.SPRTPRINT, *command, "--station", "--seed", "1", "-o", group / title]
            subprocess.run(whole, check=True, capture_output=True)
        return {title: api.load_pack(group / title) for title in commands}


def classes(pack, rng):
    """For each student of each lesson, each visit's questions and pages."""
    if isinstance(pack, BookletPack):
        visits = [(pack.plan.length // pack.plan.rounds, 1)] * pack.plan.rounds
        return [[visits] * STUDENTS] * LESSONS
    copy, chances = pack.copies[0], rng.beta(6, 2, STUDENTS * LESSONS)
    pages = {row.label: form.page for form in pack.forms_of(copy).forms for row in form.rows}
    everyone = [[] for _ in chances]
    for _, part in pack.parts(pack.version_named(copy.version)):
        ends = [step.n for step in part.chart if step.decides]
        stretches = [part.questions[a:b] for a, b in zip([0, *ends], ends, strict=False)]
        visits = [(len(each), len({pages[q.label] for q in each})) for each in stretches]
        stopped = outcomes(part.chart, chances).lengths.cumsum(1)[:, np.subtract(ends, 1)]
        lasts = (stopped < rng.random((len(chances), 1))).sum(1)
        for own, last in zip(everyone, lasts, strict=True):
            own += visits[: last + 1]
    return [everyone[at : at + STUDENTS] for at in range(0, len(everyone), STUDENTS)]


def waits(students, given, rng):
    """Of every visit in one lesson. Nobody works while they wait."""
    paces = given.question * rng.lognormal(0, given.spread, len(students))

    def arrival(leaving, who, visit):
        questions = students[who][visit][0]
        return leaving + rng.gamma(3 * questions, paces[who] / 3) + given.walk, who, visit

    coming = sorted(arrival(rng.uniform(0, given.start), who, 0) for who in range(len(students)))
    free, found = 0.0, []
    while coming:
        arrived, who, visit = heapq.heappop(coming)
        found.append(max(free - arrived, 0))
        pages = students[who][visit][1]
        reading = pages * given.camera + given.follow_advice * rng.binomial(pages, given.slow_share)
        handling = given.step_up + (pages - 1) * given.turn_over + given.save + given.read_screen
        free = max(free, arrived) + reading + rng.gamma(8, handling / 8)
        if rng.random() < given.again:
            heapq.heappush(coming, (free + 2 * given.walk + paces[who], who, visit))
        elif visit + 1 < len(students[who]):
            heapq.heappush(coming, arrival(free + given.walk, who, visit + 1))
    return found


def main():
    rng = np.random.default_rng(1)
    lessons = {title: classes(pack, rng) for title, pack in packs().items()}
    print("A lesson's longest wait: its median, its 95th percentile, and the share under a minute")
    print("| |", " | ".join(lessons), "|")
    for case, given in CASES.items():
        cells = []
        for title, each in lessons.items():
            every = [waits(students[: given.students], given, rng) for students in each]
            longest = np.array([max(one) for one in every])
            middle, high = np.quantile(longest, (0.5, 0.95))
            cells.append(f"{middle:.0f} s, {high:.0f} s, {np.mean(longest < 60):.0%}")
            if given is USUAL:
                visits = np.concatenate(every)
                print(f"{title}: {len(visits) / LESSONS:.0f} visits, {visits.mean():.0f} s a wait")
        print(f"| {case} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
