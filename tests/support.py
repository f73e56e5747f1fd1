"""Small banks, and reading PDFs back as a person would."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from sprtprint import api, banks
from sprtprint.content import OneChoice, Parameters, Question, rich
from sprtprint.folder.reading import read_file

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
REFERENCE = ROOT / "tests" / "reference"
CASES = ROOT / "tests" / "cases"


def shared(name):
    """A file of outside reference material. The test is skipped where that is absent."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"{name} is not beside this checkout")
    return path


def read_bank(path, **options):
    """What the readers make of a file, before anything is checked for printing."""
    return banks.read_bank(read_file(path), **options)


def listing(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def write_rows(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def read_rows(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def write_bank(path, count=40, levels=("easy", "medium", "hard"), parameters=None, students=""):
    """Question n reads "Which fits item n?"; its right choice is "yes" and n."""
    header = ["id", "question", "A", "B", "C", "D", "answer", "difficulty", "topic"]
    rows = [header + ["irt_a", "irt_b", "irt_c", "irt_n"] * (parameters is not None)]
    for n in range(count if parameters is None else len(parameters)):
        choices = [f"yes{n}", f"noa{n}", f"nob{n}", f"noc{n}"]
        level = levels[n % len(levels)] if levels else ""
        row = [f"i{n}", f"Which fits item {n}?", *choices, "A", level, f"topic {n // 3 % 2}"]
        rows.append(row + ([] if parameters is None else [*parameters[n], students]))
    return write_rows(path, rows)


def questions_with(items, students=None):
    return [
        Question(
            f"i{n}",
            rich(f"Item {n}"),
            OneChoice(tuple(map(rich, ("one", "two", "three", "four"))), (0,)),
            parameters=Parameters(float(a), float(b), float(c), students),
        )
        for n, (a, b, c) in enumerate(zip(items.a, items.b, items.c, strict=True))
    ]


@dataclass(frozen=True)
class Word:
    """`y` is the middle of the ink, down from the top of the page."""

    text: str
    x: float
    y: float


@dataclass(frozen=True)
class PrintedPage:
    text: str
    words: list
    size: tuple

    def find(self, text):
        return [word for word in self.words if word.text == text]

    def row(self, word):
        """The words level with this one, from left to right."""
        return sorted((w for w in self.words if abs(w.y - word.y) < 4), key=lambda w: w.x)


@cache
def read_pdf(data):
    document = pypdfium2.PdfDocument(data)
    pages = []
    for page in document:
        text_page = page.get_textpage()
        codes = (
            pypdfium2.raw.FPDFText_GetUnicode(text_page, i) for i in range(text_page.count_chars())
        )
        text = "".join(map(chr, codes)).replace("\xa0", " ").replace("\x02", "-\n")
        words, at = [], 0
        for token in text.split():
            at = text.index(token, at)
            left, bottom, _, top = text_page.get_charbox(at)
            words.append(Word(token, left, page.get_height() - (top + bottom) / 2))
            at += len(token)
        pages.append(PrintedPage(" ".join(text.split()), words, page.get_size()))
    document.close()
    return pages


def all_text(data):
    return " ".join(page.text for page in read_pdf(data))


def page_with(data, *phrases):
    return next(page for page in read_pdf(data) if all(phrase in page.text for phrase in phrases))


def ink_margins(data):
    """For each page, the white space on its left, top, right and bottom, from a picture of it.

    Corner codes, 16.8 mm wide and centred 17 mm from the edges, are left out.
    """
    from PIL import ImageOps

    document = pypdfium2.PdfDocument(data)
    margins = []
    for page in document:
        picture = page.render(scale=1, grayscale=True).to_pil().convert("L")
        if picture.getpixel((26, 25)) < 128:
            for x in (23, picture.width - 74):
                for y in (23, picture.height - 74):
                    picture.paste(255, (x, y, x + 51, y + 51))
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        margins.append((left, top, picture.width - right, picture.height - bottom))
    document.close()
    return margins


def answered(questions, rights):
    """`rights` has + for the key, x for another letter, - for a skip and a space for a blank."""
    other = {"A": "B", "B": "C", "C": "D", "D": "A"}
    return {
        q.label: {"+": q.key, "x": other[q.key], "-": "-", " ": ""}[mark]
        for q, mark in zip(questions, rights, strict=False)
    }


def type_in(folder, papers):
    """Fill in a pack's answers.csv from (name, version, answers)."""
    header = read_rows(Path(folder, "answers.csv"))[0]
    pack = api.load_pack(Path(folder))
    rows = [
        [name, pack.id, version, *(answers.get(label, "") for label in header[3:])]
        for name, version, answers in papers
    ]
    write_rows(Path(folder, "answers.csv"), [header, *rows])
    return [header, *rows]


def follow_record_form(pack, start, knows):
    """The record form's own steps, for a child who gets a question right if `knows(level, n)`."""
    columns = [[pack.labels[item] for item in section.items] for section in pack.plan.sections]
    marks, answers, at, misses = [[] for _ in columns], {}, start - 1, 0
    while len(answers) < pack.plan.length and misses != pack.plan.early_stop:
        unused = [column for column, own in enumerate(marks) if len(own) < len(columns[column])]
        if pack.plan.ceiling_chance and at not in unused:
            break
        at = min(unused, key=lambda column, at=at: abs(column - at))
        right = knows(at + 1, len(marks[at]))
        answers[columns[at][len(marks[at])]] = "✓" if right else "✗"
        marks[at].append(right)
        if (
            (chance := pack.plan.ceiling_chance)
            and len(marks[at]) >= 5
            and np.mean(marks[at]) <= chance
        ):
            break
        misses = misses + 1 if at == 0 and not right else 0
        at = min(max(at + (1 if right else -1), 0), len(columns) - 1)
    return answers
