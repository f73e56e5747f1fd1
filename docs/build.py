"""Remake the manual's pictures from the samples, and the command reference from --help."""

import io
import json
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from sprtprint import api
from sprtprint.api.sample_class import save_sample_class
from sprtprint.cli.app import app, run

DOCS = Path(__file__).parent
SAMPLES = DOCS.parent / "samples"
MARKER = "<!-- docs/build.py writes the rest from --help. -->\n"
SCALE = 1.3

# Left, top, right and bottom, in points from the top left corner. None is the whole page.
Part = tuple[int, int, int, int] | None


def command_reference() -> str:
    """commands.md, with everything after its marker made afresh."""
    parts = [(DOCS / "commands.md").read_text("utf-8").split(MARKER)[0] + MARKER]
    for command in app.registered_commands:
        name = command.callback.__name__
        with redirect_stdout(io.StringIO()) as shown:
            run([name, "--help"])
        parts.append(f"## {name}\n\n```text\n{shown.getvalue().strip()}\n```\n")
    return "\n".join(parts)


def review(printing: api.PrintOptions) -> bytes:
    files, packs = api.make_demo(printing, seed=1)
    with TemporaryDirectory() as folder:
        pack, sheets = Path(folder, "test"), Path(folder, "sheets.pdf")
        api.save_pack(packs["test"], pack)
        sheets.write_bytes(files["filled-in-sheets.pdf"])
        api.save_scans(pack, [sheets])
        return (pack / "review.pdf").read_bytes()


def record() -> bytes:
    with TemporaryDirectory() as folder:
        save_sample_class(
            place := Path(folder, "Sample class"), lambda done, total: None, api.PrintOptions()
        )
        api.save_scans(place, list(place.glob("*/filled-in-sheets.pdf")))
        return api.save_record(place, api.read_classes(place))[0][0].read_bytes()


def pictured_pages() -> dict[str, tuple[bytes, int, Part]]:
    """Each picture's PDF, page and part. The seed is the one in the teacher's pages."""
    printing = api.PrintOptions(paper="a4")
    options = api.PackOptions(seed=1, roster=SAMPLES / "class.csv")
    test = api.make_test(SAMPLES / "mathematics.csv", options=options, printing=printing)

    def booklet(bank: str, request: api.BookletRequest) -> dict[str, bytes]:
        return api.make_booklet(SAMPLES / bank, request, options, printing=printing).files

    rounds = booklet("vocabulary.csv", api.BookletRequest())
    aloud = booklet("reading-words.csv", api.BookletRequest(oral=True))
    version = test.pack.versions[0]
    marks = {q.label: "✗" if q.label in ("3", "8") else "✓" for q in version.questions[:15]}
    results = api.score_papers(test.pack, [api.Paper("Student 1", version.name, marks)]).pdf
    return {
        "chart": (api.make_chart(printing=printing).pdf, 0, None),
        "test": (test.files["student.pdf"], 0, None),
        "key": (test.files["teacher.pdf"], 2, None),
        "booklet": (rounds["student.pdf"], 0, None),
        "answer-sheet": (test.files["student.pdf"], 0, (15, 15, 580, 600)),
        "key-card": (test.files["teacher.pdf"], 3, (30, 60, 300, 430)),
        "review": (review(printing), 0, (15, 15, 580, 370)),
        "record": (record(), 0, (30, 20, 565, 330)),
        "marking": (rounds["marking.pdf"], 3, None),
        "scoring-table": (rounds["teacher.pdf"], 2, (30, 20, 565, 368)),
        "record-form": (aloud["teacher.pdf"], 3, (30, 20, 565, 630)),
        "slip": (results, 1, (30, 25, 565, 200)),
    }


def app_picture() -> bytes:
    """The sample class's record, once its sheets are scanned. It needs chromium on PATH."""
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "sprtprint", "app", folder, "--no-browser", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as served:
            try:
                page = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"),
                    args=["--disable-background-networking", "--disable-component-update"],
                ).new_page(viewport={"width": 1200, "height": 730})
                page.goto(json.loads(served.stdout.readline())["url"])
                for name in ("Open a sample", "Scan the sample", "Look at them", "No answer"):
                    page.get_by_text(name).click(timeout=120_000)
                page.get_by_text("Print results and slips").wait_for()
                page.get_by_role("link", name="Record").click()
                page.get_by_text("Who has mastered what").wait_for()
                return page.screenshot()
            finally:
                served.terminate()


def write_pictures() -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, (pdf, number, part) in pictured_pages().items():
        page = pypdfium2.PdfDocument(pdf)[number].render(scale=SCALE, grayscale=True).to_pil()
        picture = page.crop([round(SCALE * edge) for edge in part]) if part else page
        picture.convert("L").quantize(16).save(DOCS / "pictures" / f"{name}.png", optimize=True)
    screen = Image.open(io.BytesIO(app_picture())).convert("RGB")
    screen.quantize(128, dither=Image.Dither.NONE).save(DOCS / "pictures/app.png", optimize=True)


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(command_reference(), "utf-8")
    write_pictures()
