"""The time and memory that a pile takes, and Auto Multiple Choice's detector on the same pages.

The peer needs Debian's auto-multiple-choice. Its pages differ only in having its corner marks for
our codes. It is told each page's layout, and is tuned on the very pages that it is scored on.
"""

import re
import shutil
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from timeit import timeit

import common
import numpy as np
import pypdfium2
import scanning_pages as pages
from PIL import Image, ImageDraw
from scanning_pages import damage, pen

from sprtprint import api
from sprtprint.api.scan_files import read_scans
from sprtprint.corners import CODE_SIDE, code_centres

DETECTOR = Path("/usr/libexec/AMC/exec/AMC-detect")
CLASS, COMPARED, MARK = 30, 120, 10.2
LAYOUTS = {
    "usual tests, on both sides": [],
    "answer sheets of 40 rows": [*common.FORTY, "--answer-sheet"],
}
MARKING = {
    "real marks": partial(pages.with_real_marks, half=1),
    "drawn marks and rubbings-out": pages.with_other_hands,
}


def pile(path: Path, pictures: list[Path], count: int) -> Path:
    """Each page has a picture of its own, as a copier's has."""
    document = pypdfium2.PdfDocument.new()
    for number in range(count):
        page, image = document.new_page(595, 842), pypdfium2.PdfImage.new(document)
        image.load_jpeg(pictures[number % len(pictures)], inline=True)
        image.set_matrix(pypdfium2.PdfMatrix().scale(595, 842))
        page.insert_obj(image)
        page.gen_content()
        page.close()
    document.save(path)
    document.close()
    return path


def whole_process(folder: Path, rng: np.random.Generator) -> None:
    common.sums_bank(folder / "bank.csv", 40)
    names = common.roster(folder / "class.csv", CLASS)
    make = [common.SPRTPRINT, "test", "bank.csv", "--roster", names, "--seed", 1, "--paper", "a4"]
    for layout, options in LAYOUTS.items():
        shutil.rmtree(folder / "pack", ignore_errors=True)
        common.run([*make, *options, "-o", "pack"], folder, 1)
        form_for = api.load_pack(folder / "pack").form_for
        printed = pen.printed_pages(folder / "pack" / "student.pdf", form_for)
        sheets = [pages.with_real_marks(page, rng, 1).sheet for page in printed]
        for dpi in (300, 200):
            pictures = [folder / f"{dpi}-{number}.jpg" for number in range(len(sheets))]
            for sheet, path in zip(sheets, pictures, strict=True):
                damage.scanned(sheet, rng, dpi, skew=rng.uniform(-1, 1)).save(path, quality=60)
            took = _fresh_scan(folder, pile(folder / "pile.pdf", pictures, len(sheets)))
            print(f"scan, {CLASS} {layout}, {len(sheets)} pages at {dpi} dpi: {took:.2f} s")
    for count in (CLASS, 100 * CLASS):
        scans = pile(folder / "pile.pdf", pictures, count)
        pack = shutil.copytree(folder / "pack", folder / str(count))
        took, peak = common.run_apart([common.SPRTPRINT, "scan", pack, scans], folder, 1)
        print(f"scan, {count} pages: {took:.1f} s, {peak:.0f} MB", flush=True)


def _fresh_scan(folder: Path, scans: Path) -> float:
    times = []
    for _ in range(5):
        shutil.rmtree(folder / "fresh", ignore_errors=True)
        shutil.copytree(folder / "pack", folder / "fresh")
        times.append(common.run([common.SPRTPRINT, "scan", "fresh", scans], folder, 1)[0])
    return float(np.median(times))


def with_corner_marks(filled: pages.Filled) -> np.ndarray:
    picture, half = Image.fromarray(filled.sheet).copy(), CODE_SIDE / 2 + 1
    draw = ImageDraw.Draw(picture)
    for centre in np.array(code_centres(filled.printed.form.size)):
        draw.rectangle([*(centre - half) * pen.SCALE, *(centre + half) * pen.SCALE], 255)
        draw.circle(centre * pen.SCALE, MARK / 2 * pen.SCALE, 0)
    return np.asarray(picture)


def _peers(path: Path) -> Path:
    return path.with_name(f"peer-{path.name}")


def detect(path: Path, filled: pages.Filled, level: float, shares: list[float]) -> np.ndarray:
    """The black part of each bubble, for each share of it that is measured."""
    form = filled.printed.form
    frame = " ".join("{},{}".format(*code_centres(form.size)[at]) for at in (0, 1, 3, 2))
    boxes = [
        f"mesure0 {share} oval {x - row.radius} {x + row.radius} {y - row.radius} {y + row.radius}"
        for share in shares
        for row in form.rows
        for x, y in zip(row.xs, row.ys, strict=True)
    ]
    options = f"-x {form.size[0]} -y {form.size[1]} -d {MARK} -p 0.2 -m 0.2 -c 3 -t {level} -o 1"
    script = "\n".join([f"load {_peers(path)}", f"optim {frame}", *boxes, "quit", ""])
    run = subprocess.run([DETECTOR, *options.split()], input=script, capture_output=True, text=True)
    found = [int(n) / max(int(of), 1) for n, of in re.findall(r"PIX (\d+) (\d+)", run.stdout)]
    return np.reshape(found if len(found) == len(boxes) else [0] * len(boxes), (len(shares), -1))


def peer_tally(filled: pages.Filled, ticked: np.ndarray) -> Counter:
    each, counts = iter(ticked), Counter()
    for row in filled.printed.form.rows:
        if marked := [(choice, next(each)) for choice in row.choices[: len(row.xs)]]:
            reading = pages.RowReading(tuple(choice for choice, on in marked if on))
            counts[pages.verdict(filled.given[row.label], reading)] += 1
    return counts


def beside_peer(folder: Path, rng: np.random.Generator, marks: str) -> None:
    blanks, made = pages.blank_pages(), {}
    for number in range(COMPARED):
        filled = MARKING[marks](blanks[number % len(blanks)], rng)
        threshold = rng.integers(128, 200) if number % 2 else None
        dpi, size, skew = (150, 200, 300)[number % 3], rng.uniform(0.94, 1), rng.uniform(-1, 1)
        path = folder / f"{number}.{'png' if threshold else 'jpg'}"
        for sheet, to in ((filled.sheet, path), (with_corner_marks(filled), _peers(path))):
            same = np.random.default_rng(number)
            scan = damage.scanned(sheet, same, dpi, size=size, skew=skew, threshold=threshold)
            (scan.convert("1") if threshold else scan).save(to)
        made[path] = replace(filled, sheet=None)

    def peer(level: float, shares: list[float]) -> list[np.ndarray]:
        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(lambda path: detect(path, made[path], level, shares), made))

    shares, scores = [0.6, 0.7, 0.8], {}
    for level in (0.6, 0.7, 0.8, 0.9):
        found = list(zip(made.values(), peer(level, shares), strict=True))
        for at, least in product(range(len(shares)), range(5, 65)):
            tallies = (peer_tally(filled, black[at] > least / 100) for filled, black in found)
            scores[level, shares[at], least / 100] = sum(tallies, Counter())
    best = max(scores, key=lambda setting: scores[setting]["right"])
    forms = {page.code: page.form for page in blanks}

    def read() -> Counter:
        return Counter(
            pages.verdict(given, page.outcome.rows[at])
            for page in read_scans(list(made), forms.__getitem__, print_for=pages.print_for)
            for at, given in made[page.file].given.items()
        )

    # Turn about, as the machine's speed drifts.
    rounds = [
        [timeit(work, number=1) for work in (read, partial(peer, best[0], [best[1]]))]
        for _ in range(5)
    ]
    ours, took = np.median(rounds, axis=0)
    print(f"sprtprint, {COMPARED} pages of {marks}: {ours:.2f} s, {dict(read())}")
    print(f"Auto Multiple Choice: {took:.2f} s, {dict(scores[best])} at {best}")
    print(f"Auto Multiple Choice as it comes: {dict(scores[0.6, 0.8, 0.15])}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if DETECTOR.exists():
            for marks in MARKING:
                beside_peer(Path(scratch), np.random.default_rng(1), marks)
        else:
            print("Auto Multiple Choice is not installed: skipped")
        whole_process(Path(scratch), np.random.default_rng(2))
