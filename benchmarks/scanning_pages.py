"""Our own pages with marks on them, and the score of a reading of them."""

import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import common
import numpy as np
from PIL import Image

from sprtprint import api
from sprtprint.errors import ContentError
from sprtprint.pack.forms import Form, FormRow, PageCode
from sprtprint.scan.page import read_page
from sprtprint.scan.picture_files import grey
from sprtprint.scan.readings import PIXELS_A_POINT, RowReading

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests" / "scan"))

import damage  # noqa: E402
import hands  # noqa: E402
import pen  # noqa: E402

MARKS = ROOT.parent / "shared" / "marks"
KINDS = "grey", "one-bit", "photograph", "plain grey", "plain one-bit", "tidied"
# Bubbles beside the questions, paper and size of type.
LAYOUTS = [
    *((beside, paper, 11) for beside in (False, True) for paper in ("a4", "letter")),
    (False, "a4", 18),
    (True, "letter", 18),
]


@dataclass(frozen=True)
class Filled:
    """`given` has each row's choice, "" for none and "?" for what must be asked about."""

    printed: pen.Printed
    sheet: np.ndarray
    given: dict[str, str]
    how: dict[str, str]
    written: dict[str, bool]


def mixed_bank(path: Path) -> Path:
    """Mostly four choices; some with 2 to 8, and some to write in."""
    rows = [["question", *"ABCDEFGH", "answer"]]
    for n in range(60):
        count = [4, 4, 5, 4, 2, 4, 3, 4, 8, 4, 4, 0][n % 12]
        choices = [n + 17 + step for step in range(count)] + [""] * (8 - count)
        stem = f"What is {n} plus 17?" + " Think before you answer, and check." * 3 * (n % 7 == 0)
        rows.append([stem, *choices, "A" if count else n + 17])
    return common.write_rows(path, rows)


@cache
def blank_pages() -> list[pen.Printed]:
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        bank = mixed_bank(Path(folder) / "sums.csv")
        for seed, (beside, paper, size) in enumerate(LAYOUTS):
            made = api.make_test(
                bank,
                api.RuleRequest(max_questions=40, false_pass=0.035, false_fail=0.035),
                api.PackOptions(seed, 1, 1, font_size=size, answer_on_paper=beside),
                printing=api.PrintOptions(paper=paper),
            )
            found = pen.printed_pages(made.files["student.pdf"], made.pack.form_for)
            pages += found[:3] if beside else found * 2
    return pages


def beside_pages() -> list[pen.Printed]:
    return [page for page in blank_pages() if min(_with_bubbles(page.form)[0].xs) > 300]


@cache
def print_for(code: PageCode) -> Image.Image:
    page = next(each for each in blank_pages() if each.code == code)
    return page.picture.resize([round(PIXELS_A_POINT * side) for side in page.form.size])


@cache
def real_marks(half: int) -> list[np.ndarray]:
    """Half 0 was used for tuning, and half 1 was held out."""
    data, found = np.load(MARKS / "marks.npz"), []
    for ink, box in list(zip(data["ink"], data["box_px"], strict=True))[half::2]:
        found.append(np.pad(1 - ink / 255, round(pen.REACH * box - 80) // 2))
    return found


def with_real_marks(printed: pen.Printed, rng: np.random.Generator, half: int) -> Filled:
    """Half of the students keep to neighbouring marks, which are one writer's; some answer A."""
    marks = real_marks(half)
    if rng.random() < 0.5:
        first = rng.integers(len(marks) - 10)
        marks = marks[first : first + 10]
    filled, all_a = _begun(printed, rng, rng.uniform(0.45, 0.9)), rng.random() < 0.05
    for row in _reached(printed.form, rng):
        if rng.random() > 0.05:
            at = 0 if all_a else rng.integers(len(row.xs))
            ink = np.roll(marks[rng.integers(len(marks))], rng.integers(-2, 3, 2), (0, 1))
            pen.mark(filled.sheet, row, at, ink)
            filled.given[row.label], filled.how[row.label] = row.choices[at], "real mark"
    return filled


def with_drawn_marks(printed: pen.Printed, rng: np.random.Generator) -> Filled:
    """One pen and one habit for each student, and a few marks that must be asked about."""
    darkness, width = rng.uniform(0.45, 0.95), rng.uniform(0.1, 0.2)
    habit, filled = rng.choice(pen.ANSWERS), _begun(printed, rng, darkness)
    for row in _with_bubbles(printed.form):
        at, luck = rng.integers(len(row.xs)), rng.random()
        if luck < 0.05:
            continue
        kind, given = habit, row.choices[at]
        if luck > 0.88:
            kind, given = rng.choice(["rubbed out", "midway", *pen.DOUBTS]), "?"
        if kind == "rubbed out":
            fill = pen.drawn("fill", rng, darkness, width)
            pen.mark(filled.sheet, row, at, fill * rng.uniform(0.15, 0.3))
        elif kind == "midway":
            x, ink = np.mean(row.xs[:2]), pen.drawn("cross", rng, darkness, width)
            pen.put(filled.sheet, ink, x, row.ys[0], pen.REACH * row.radius)
        else:
            pen.mark(filled.sheet, row, at, pen.drawn(kind, rng, darkness, width))
        filled.given[row.label], filled.how[row.label] = given, str(kind)
    return filled


def with_other_hands(printed: pen.Printed, rng: np.random.Generator) -> Filled:
    """Thin, pale and off centre. Some answers are rubbed out, and half of those given afresh."""
    pen_used = rng.uniform(0.45, 0.95), rng.uniform(0.08, 0.2)
    habit, filled = str(rng.choice(list(hands.HABITS))), _begun(printed, rng, pen_used[0])
    for row in _reached(printed.form, rng):
        (at, old), luck = rng.permutation(len(row.xs))[:2], rng.random()
        if luck < 0.08:
            ink = hands.rubbed(hands.handmade(habit, rng, *pen_used), rng)
            pen.mark(filled.sheet, row, old, ink)
            filled.how[row.label] = "smeared out"
        if luck > 0.04:
            pen.mark(filled.sheet, row, at, hands.handmade(habit, rng, *pen_used))
            filled.given[row.label] = row.choices[at]
            filled.how[row.label] = "changed" if luck < 0.08 else habit
    return filled


def with_answers_elsewhere(printed: pen.Printed, rng: np.random.Generator) -> Filled:
    """Ringed in the question, or written near the row: one answer in three, or all of them."""
    darkness, share = rng.uniform(0.45, 0.95), rng.choice([1 / 3, 1])
    habit, filled = str(rng.choice(pen.ELSEWHERE)), _begun(printed, rng, darkness)
    for row in _reached(printed.form, rng):
        if rng.random() < share:
            pen.answer_elsewhere(filled.sheet, printed, row, habit, rng, darkness)
            filled.given[row.label], filled.how[row.label] = "?", habit
        else:
            pen.mark(filled.sheet, row, 0, pen.drawn("fill", rng, darkness))
            filled.given[row.label], filled.how[row.label] = row.choices[0], "fill"
    return filled


def _reached(form: Form, rng: np.random.Generator) -> list[FormRow]:
    """Three students in four stop early, which leaves about 40% of all rows blank."""
    rows = _with_bubbles(form)
    return rows[: round(len(rows) * rng.uniform(0.1, 0.9))] if rng.random() < 0.75 else rows


def _with_bubbles(form: Form) -> list[FormRow]:
    return [row for row in form.rows if row.xs]


def _begun(printed: pen.Printed, rng: np.random.Generator, darkness: float) -> Filled:
    labels = [row.label for row in _with_bubbles(printed.form)]
    given, how = dict.fromkeys(labels, ""), dict.fromkeys(labels, "blank")
    filled = Filled(printed, printed.sheet(), given, how, {})
    for row in printed.form.rows:
        if row.lines:
            filled.written[row.label] = rng.random() < 0.5
            if filled.written[row.label]:
                pen.write(filled.sheet, row.lines[0], rng.choice(list(pen.WRITING)), rng, darkness)
    return filled


def taken(filled: Filled, kind: str, rng: np.random.Generator) -> Image.Image:
    if kind == "tidied":
        return damage.tidied(taken(filled, "grey", rng), rng)
    if kind.startswith("plain"):
        dpi = int(rng.choice([150, 150, 200, 300]))
        return damage.plainly_scanned(
            filled.sheet,
            rng,
            dpi,
            blur=rng.uniform(0.2, 0.7) * dpi / 150,
            noise=rng.uniform(2, 10),
            threshold=rng.integers(128, 190) if kind == "plain one-bit" else None,
            lost=rng.integers(4) if rng.random() < 0.25 else None,
        )
    back = blank_pages()[rng.integers(len(blank_pages()))].sheet() if rng.random() < 0.3 else None
    streaks = rng.uniform(0.1, 0.9, 3) if kind != "photograph" and rng.random() < 0.2 else ()
    sheet = damage.soiled(filled.sheet, rng, back, streaks)
    if kind == "photograph":
        light = Image.open(MARKS / f"light-{rng.integers(1, 3)}.png")
        side = int(rng.choice([1280, 1600, 2000, 3000]))
        blur, curl = rng.uniform(0.3, 0.6) * side / 1000, rng.uniform(0, 10)
        turns = rng.integers(4)
        return damage.photographed(sheet, rng, side, curl=curl, blur=blur, light=light, turns=turns)
    return damage.scanned(
        sheet,
        rng,
        int(rng.choice([150, 200, 300])),
        size=rng.uniform(0.94, 1),
        skew=rng.uniform(-2.5, 2.5) * rng.choice([0.1, 1]),
        turns=rng.choice([0, 0, 2, 2, 1]),
        threshold=rng.integers(128, 200) if kind == "one-bit" else None,
        lost=rng.integers(4) if rng.random() < 0.15 else None,
    )


def verdict(given: str, row: RowReading) -> str:
    if row.doubtful or len(row.marked) > 1:
        return "asked"
    if "".join(row.marked) == given:
        return "right"
    return "wrong" if row.marked else "lost"


def tally(filled: Filled, rows: dict[str, RowReading]) -> Counter:
    """Rows by how they were marked and what came of it, and the same for lines."""
    counts = Counter(
        (filled.how[at], verdict(given, rows[at])) for at, given in filled.given.items()
    )
    for label, written in filled.written.items():
        counts["writing" if written else "empty line", rows[label].written] += 1
    return counts


def read(filled: Filled, picture: Image.Image) -> Counter:
    """The tally of a picture, with what became of the page."""
    forms = {page.code: page.form for page in blank_pages()}
    try:
        reading = read_page(grey(picture), forms.__getitem__, print_for)
    except ContentError:
        return Counter({("page", "refused"): 1})
    if reading is None or reading.code != filled.printed.code:
        return Counter({("page", "mistaken"): 1})
    return tally(filled, reading.rows) + Counter({("page", "read"): 1})


def summary(counts: Counter) -> str:
    def total(what: str) -> int:
        return sum(n for (_, each), n in counts.items() if each == what)

    rows = sum(map(total, ("right", "asked", "wrong", "lost")))
    return (
        f"{total('read')} pages read, {total('refused')} refused, {total('mistaken')} mistaken; "
        f"{rows} rows, {total('wrong')} wrong, {total('lost')} lost, "
        f"{total('asked')} asked ({total('asked') / max(rows, 1):.2%}); "
        f"writing missed on {counts['writing', False]} lines, seen on {counts['writing', True]}; "
        f"{counts['empty line', True]} empty lines flagged and {counts['empty line', False]} not"
    )
