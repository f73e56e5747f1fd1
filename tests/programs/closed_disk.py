"""Takes a test and a booklet through every stage. Prints each touch of the disk that is forbidden.

Given a path, it first inspects that bank, to show that the guard is awake.
"""

import base64
import importlib.util
import io
import os
import site
import sys
import sysconfig
from pathlib import Path

from PIL import Image

PACKAGE = Path(importlib.util.find_spec("sprtprint").origin).parent
# The fonts come in packages, and so lie within Python's installation.
READABLE = [
    Path(folder).resolve()
    for folder in (
        sysconfig.get_path("stdlib"),
        sysconfig.get_path("platstdlib"),
        Path(sys.base_prefix, "DLLs"),
        *(entry for entry in sys.path if entry.endswith(".zip")),
        *site.getsitepackages(),
        site.getusersitepackages(),
        PACKAGE,
        PACKAGE.parent / "templates",
    )
]
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC
CHANGES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.link", "os.symlink"}


def is_forbidden(event, arguments):
    if event not in ("open", "os.listdir", "os.scandir"):
        return event in CHANGES
    if event == "open" and arguments[2] & WRITING:
        return True
    if isinstance(arguments[0], int):
        return False
    path = Path(os.fsdecode(arguments[0] or ".")).resolve()
    # To import anything, Python lists the folders on its path.
    if event == "os.listdir" and any(path == Path(folder).resolve() for folder in sys.path):
        return False
    return not any(map(path.is_relative_to, READABLE))


def guard(event, arguments):
    if is_forbidden(event, arguments):
        print(event, arguments[0])  # The code that tried might swallow the error.
        raise PermissionError(arguments[0])


def bank_text():
    picture = io.BytesIO()
    Image.new("L", (20, 20)).save(picture, "PNG")
    address = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    stem = f"![a square]({address}) → "
    rows = [f'"{stem}$x^{{{n}}}$?",r{n},s{n},t{n},u{n},A,{n % 3 + 1}' for n in range(63)]
    return "\n".join(["question,A,B,C,D,answer,difficulty", *rows])


def through_every_stage(plan):
    bank = api.read_bank(api.File("bank.csv", bank_text().encode()))
    assert not bank.skipped, bank.skipped
    students = api.read_roster(api.File("7B.csv", b"name,id\nAna,17\nBo,23"))
    planned = plan(bank, students=students)
    pdfs = [api.paint(pages) for pages in api.lay_out(planned.pack, planned.students).values()]
    assert any(b"/Subtype /Image" in pdf for pdf in pdfs)

    pack = api.read_pack(api.File("pack.json", api.pack_json(planned.pack)))
    typed = ",".join(["name", "version", *pack.labels]) + "\nAna,W" + ",right" * len(pack.labels)
    papers = api.read_answers(api.File("answers.csv", typed.encode()), pack)
    results = api.mark_answers(pack, papers)
    assert results.students[0].total > 0
    assert b"Ana" in api.gradebook_bytes(results)
    assert api.paint(api.lay_out_results(results)).startswith(b"%PDF")


# As it loads, ReportLab looks for its own settings and for the system's font folders.
importlib.import_module("reportlab.rl_config")
# And Babel for the time zone.
importlib.import_module("babel.dates")
sys.dont_write_bytecode = True
sys.addaudithook(guard)
api = importlib.import_module("sprtprint.api")
if sys.argv[1:]:
    api.inspect_bank(Path(sys.argv[1]))
through_every_stage(api.plan_test)
through_every_stage(api.plan_booklet)
