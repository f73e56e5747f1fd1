"""Damage by Augraphy's default pipeline: python benchmarks/scanning_augraphy.py PYTHON SEED...

PYTHON is the interpreter of another environment, in which augraphy is installed.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import common  # noqa: F401
import numpy as np
import scanning_pages as pages
from PIL import Image

PAGES = 120
DAMAGE = """
import random, sys
import augraphy, cv2, matplotlib.font_manager, numpy

def alone(step):
    # Otherwise a book's facing page is an earlier student's, and is rightly read as theirs.
    if isinstance(step, augraphy.BookBinding):
        step.use_cache_images = 0
    for inner in getattr(step, "augmentations", []):
        alone(inner)

for name in sys.argv[1:]:
    seed = int(name.removesuffix(".png"))
    random.seed(seed), numpy.random.seed(seed), cv2.setRNGSeed(seed)
    try:
        pipeline = augraphy.default_augraphy_pipeline()
        alone(pipeline.post_phase)
        cv2.imwrite("damaged-" + name, pipeline(cv2.imread(name)))
    except Exception as error:
        print("Augraphy failed on", name, repr(error)[:60])
"""


def tally(folder: Path, python: str, seed: int) -> Counter:
    made = {}
    for number in range(1000 * seed, 1000 * seed + PAGES):
        printed = pages.blank_pages()[number % len(pages.blank_pages())]
        filled = pages.with_real_marks(printed, np.random.default_rng(number), 1)
        page = Image.fromarray(filled.sheet)
        page.resize((page.width * 2 // 3, page.height * 2 // 3)).save(folder / f"{number}.png")
        made[f"{number}.png"] = filled
    halves = [list(made)[half::2] for half in (0, 1)]
    for worker in [subprocess.Popen([python, "-c", DAMAGE, *h], cwd=folder) for h in halves]:
        worker.wait()
    counts = Counter()
    for name, filled in made.items():
        if (path := folder / f"damaged-{name}").exists():
            counts += (found := pages.read(filled, Image.open(path)))
            if found["writing", False] or {"wrong", "lost", "mistaken"} & {v for _, v in found}:
                print(name, dict(found))
    print(f"Seed {seed}: {pages.summary(counts)}", flush=True)
    return counts


if __name__ == "__main__":
    every = Counter()
    for seed in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            every += tally(Path(scratch), sys.argv[1], int(seed))
    print(f"All: {pages.summary(every)}")
