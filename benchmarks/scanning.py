"""How rightly scans and photographs are read: python benchmarks/scanning.py [SEED]

The real marks are those in ../shared/marks that were held out from tuning. The damage is simulated.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import common  # noqa: F401
import numpy as np
import scanning_pages as pages

# Pages of each kind of picture.
PAGES = {"Real marks": 152, "Drawn marks": 38, "Other hands": 38, "Answers elsewhere": 24}


def one(job: tuple[int, str, str, int]) -> Counter:
    seed, marks, kind, number = job
    rng = np.random.default_rng([seed, list(PAGES).index(marks), pages.KINDS.index(kind), number])
    printed = pages.blank_pages()[number % len(pages.blank_pages())]
    if marks == "Real marks":
        filled = pages.with_real_marks(printed, rng, 1)
    elif marks == "Answers elsewhere":
        printed = pages.beside_pages()[number % len(pages.beside_pages())]
        filled = pages.with_answers_elsewhere(printed, rng)
    else:
        draw = pages.with_drawn_marks if marks == "Drawn marks" else pages.with_other_hands
        filled = draw(printed, rng)
    return pages.read(filled, pages.taken(filled, kind, rng))


def main(seed: int) -> None:
    pages.blank_pages()
    with ProcessPoolExecutor() as pool:
        for marks, count in PAGES.items():
            every = Counter()
            for kind in pages.KINDS:
                counts = sum(
                    pool.map(one, [(seed, marks, kind, n) for n in range(count)]), Counter()
                )
                print(f"{marks}, {kind}: {pages.summary(counts)}", flush=True)
                every += counts
            print(f"{marks}, all: {pages.summary(every)}")
            for how in sorted({how for how, _ in every}):
                print(f"  {how}:", {what: n for (each, what), n in every.items() if each == how})


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2)
