"""One of everything, from the bundled samples."""

from dataclasses import replace

import numpy as np

from sprtprint.api.booklet import BookletRequest, make_booklet
from sprtprint.api.chart import make_chart
from sprtprint.api.check import check_pack
from sprtprint.api.mastery_test import make_test
from sprtprint.api.options import PackOptions, PrintOptions, fresh_seed
from sprtprint.api.packs import MadePack
from sprtprint.api.pages import lay_out, paint
from sprtprint.api.score import score_papers
from sprtprint.content import LETTERS
from sprtprint.documents.filled_in import filled_in
from sprtprint.folder.names import SAMPLE_SHEETS
from sprtprint.messages.packs import PackNote
from sprtprint.messages.scoring import ScoringNote
from sprtprint.pack.forms import NAME
from sprtprint.pack.model import DecidingPack
from sprtprint.resources import SAMPLES
from sprtprint.scoring.responses import Paper

_BOOKLETS = {
    "booklet-rounds": ("vocabulary.csv", BookletRequest()),
    "booklet-one-to-one": ("vocabulary.csv", BookletRequest("one-to-one")),
    "booklet-self": ("vocabulary.csv", BookletRequest("self")),
    "booklet-oral": ("reading-words.csv", BookletRequest(oral=True)),
}
_CLASS_SIZE = 12
# The sample class of six, and a spare.
_COPIES = 7


def make_demo(
    printing: PrintOptions = PrintOptions(), seed: int | None = None
) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """Single files by name, and the files of each pack by its folder's name.

    Parameters
    ----------
    printing
        The look of every page.
    seed
        Repeats an earlier demo.

    Examples
    --------
    >>> files, packs = api.make_demo(seed=1)
    >>> "chart.pdf" in files, "teacher.pdf" in packs["test"]
    (True, True)
    """
    options = PackOptions(seed=fresh_seed(seed))
    named = replace(options, roster=SAMPLES / "class.csv", copies=_COPIES)
    test = make_test(SAMPLES / "mathematics.csv", options=named, printing=printing)
    packs = {"test": test.files}
    for name, (bank, request) in _BOOKLETS.items():
        packs[name] = make_booklet(SAMPLES / bank, request, options, printing=printing).files
    made_up = replace(printing, title=PackNote.SIMULATED(title=test.pack.title))
    results = score_papers(test.pack, _simulated_class(test.pack), printing=made_up)
    files = {
        "chart.pdf": make_chart(printing=printing).pdf,
        SAMPLE_SHEETS: _filled_in_sheets(test, printing),
        "results.pdf": results.pdf,
        "gradebook.csv": results.gradebook,
        "check.pdf": check_pack(test.pack, seed=options.seed).pdf(printing),
        **{path.name: path.read_bytes() for path in sorted(SAMPLES.glob("*.csv"))},
    }
    return files, packs


def _filled_in_sheets(test: MadePack[DecidingPack], printing: PrintOptions) -> bytes:
    """With a changed answer, an absent student, and a visitor on the spare copy."""
    pack, typesetter = test.pack, printing.typesetter()
    blank = lay_out(pack, test.students, typesetter)["student.pdf"]
    answers = []
    for copy, paper in zip(pack.copies, _simulated_class(pack), strict=False):
        keys = {
            printed.label: printed.key for printed in pack.version_named(copy.version).questions
        }
        written = {label: {"✓": keys[label], "✗": "17"} for label in keys}
        answers.append({label: written[label].get(t, t) for label, t in paper.answers.items()})
    changed = next(p for p in pack.versions[0].questions if p.order)
    visitor = str(typesetter.language.said(PackNote.VISITOR()))
    answers[0][changed.label], answers[-2], answers[-1][NAME] = "AB", {}, visitor
    return paint(filled_in(pack, blank, answers, np.random.default_rng(pack.seed)))


def _simulated_class(pack: DecidingPack) -> list[Paper]:
    rng, papers = np.random.default_rng(pack.seed), []
    for number, share in enumerate(rng.uniform(0.5, 0.98, _CLASS_SIZE)):
        version = pack.versions[number % len(pack.versions)]
        answers = {}
        for printed in version.questions:
            others = [letter for letter in LETTERS[: len(printed.order)] if letter != printed.key]
            right, wrong = (printed.key, rng.choice(others)) if others else ("✓", "✗")
            answers[printed.label] = right if rng.random() < share else str(wrong)
        papers.append(Paper(ScoringNote.STAND_IN(number=number + 1), version.name, answers))
    return papers
