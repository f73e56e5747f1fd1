"""How rightly scans and photographs are read: python benchmarks/scanning.py [SEED]

The real marks are those in ../shared/marks that were held out from tuning. The damage is simulated.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import common  # noqa: F401
import numpy as np
import scanning_pages as pages

REAL_PAGES, DRAWN_PAGES = 240, 120


def one(job: tuple[int, bool, str, int]) -> Counter:
    seed, real, kind, number = job
    rng = np.random.default_rng([seed, real, pages.KINDS.index(kind), number])
    printed = pages.blank_pages()[number % len(pages.blank_pages())]
    filled = (
        pages.with_real_marks(printed, rng, 1) if real else pages.with_drawn_marks(printed, rng)
    )
    return pages.read(filled, pages.taken(filled, kind, rng))


def main(seed: int) -> None:
    pages.blank_pages()
    with ProcessPoolExecutor() as pool:

        def run(real: bool, kind: str, count: int) -> Counter:
            return sum(pool.map(one, [(seed, real, kind, n) for n in range(count)]), Counter())

        real = {kind: run(True, kind, REAL_PAGES) for kind in pages.KINDS}
        real["all"] = sum(real.values(), Counter())
        for kind, counts in real.items():
            print(f"Real marks, {kind}: {pages.summary(counts)}", flush=True)
        drawn = {kind: run(False, kind, DRAWN_PAGES) for kind in pages.KINDS}
    every = sum(drawn.values(), Counter())
    for how in sorted({how for how, _ in every}):
        print(f"Drawn, {how}:", {what: n for (each, what), n in every.items() if each == how})
    for kind, counts in drawn.items():
        wrong = {how: n for (how, what), n in counts.items() if what == "wrong"}
        print(f"Drawn and read wrongly, {kind}: {wrong}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
