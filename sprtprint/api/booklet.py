"""A stradaptive booklet from a bank."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from sprtprint.api.banks import require_usable, usable_bank
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions, range_problems
from sprtprint.api.packs import MadePack, pack_files, seats_for
from sprtprint.api.roster import Student, students_for
from sprtprint.assemble.booklet import Start, assemble_booklet
from sprtprint.assemble.difficulty import grade
from sprtprint.content import Bank
from sprtprint.errors import Problem, raise_any
from sprtprint.pack.model import BookletPack, Mode
from sprtprint.render.booklet_papers import booklet_papers
from sprtprint.stradaptive.planning import FULL_ROUND_SIZE, Shape
from sprtprint.stradaptive.strata import MOST_LEVELS


@dataclass(frozen=True)
class BookletRequest:
    """None leaves a choice to the bank.

    `levels` is how many, or the bank's own labels from easiest to hardest. `start` is a label or a
    level's number. `oral` and `ceiling` make the mode one-to-one unless another is given.
    """

    mode: Mode | None = None
    oral: bool = False
    ceiling: bool = False
    levels: int | tuple[str, ...] | None = None
    start: str = ""
    rounds: int | None = None
    round_size: int | None = None
    up_at: int | None = None
    max_questions: int | None = None
    saddle_stitch: bool = False


def make_booklet(
    bank: Path,
    request: BookletRequest = BookletRequest(),
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
) -> MadePack[BookletPack]:
    mode = request.mode or ("one-to-one" if request.oral or request.ceiling else "rounds")
    raise_any(_request_problems(request, mode, options))
    # Cards are cut apart, so nothing can go on their backs.
    options = dataclasses.replace(options, single_sided=options.single_sided or request.oral)
    press = printing.press()
    read = usable_bank(bank, reading, press.fonts, oral=request.oral)
    if mode == "self":
        read = _with_choices_only(read, reading)
    order = request.levels if isinstance(request.levels, tuple) else ()
    graded = grade(read.questions, read.places, str(bank), order)
    require_usable(graded.left_out, reading)
    students = students_for(options, press.fonts, reading.encoding)
    title = printing.title_for(bank, press, reading.topic and read.questions[0].topic)
    # Every version adds key cards for the teacher to hold, so a class set gets only two.
    versions = 2 if students and mode != "one-to-one" else 1
    usual = Start(request.start, "--start")
    booklet = assemble_booklet(
        graded,
        mode,
        Shape(
            mode == "rounds",
            request.rounds,
            request.round_size,
            request.up_at,
            request.max_questions,
            request.ceiling,
        ),
        options.setup(title, press, versions, request.saddle_stitch),
        section_names=list(dict.fromkeys(press.templates.words("section-names.txt"))),
        starts=[student.start or usual for student in students or [Student()]],
        level_count=request.levels if isinstance(request.levels, int) else None,
        oral=request.oral,
    )
    seats = seats_for(booklet.pack, students, booklet.start_levels)
    papers = booklet_papers(booklet.pack, seats, press)
    return MadePack(
        booklet.pack,
        pack_files(booklet.pack, papers, students, seats),
        papers.sheets,
        len(graded.questions),
        len(students),
        (*read.skipped, *graded.left_out),
        (*read.notes, *graded.notes, *booklet.advice),
    )


def _with_choices_only(bank: Bank, reading: BankOptions) -> Bank:
    cause = "is a short answer, and in self mode every answer needs a choice with a code."
    short = [
        Problem(bank.places[q.id], f"Question {q.id} {cause}", "Add choices, or use --mode rounds.")
        for q in bank.questions
        if not q.choices
    ]
    questions = tuple(question for question in bank.questions if question.choices)
    require_usable(short, reading, bool(questions))
    return replace(bank, questions=questions, skipped=(*bank.skipped, *short))


def _request_problems(
    request: BookletRequest, mode: Mode, options: PackOptions
) -> Iterator[Problem]:
    yield from range_problems(
        ("--levels", request.levels if isinstance(request.levels, int) else None, 2, MOST_LEVELS),
        ("--rounds", request.rounds, 2, 6),
        ("--round-size", request.round_size, 2, 12),
        ("--up-at", request.up_at, 1, request.round_size or FULL_ROUND_SIZE),
        ("--max-questions", request.max_questions, 5, 200 if request.ceiling else 40),
    )
    only_for = {
        "--oral": (request.oral, "one-to-one"),
        "--stop ceiling": (request.ceiling, "one-to-one"),
        "--rounds": (request.rounds, "rounds"),
        "--round-size": (request.round_size, "rounds"),
        "--up-at": (request.up_at, "rounds"),
    }
    for flag, (given, needed) in only_for.items():
        if given and mode != needed:
            yield Problem(flag, f"It has no meaning in {mode} mode.", f"Use --mode {needed}.")
    if request.saddle_stitch and (request.oral or options.single_sided):
        cause = "A folded booklet is printed on both sides, and cannot be cut into cards."
        yield Problem("--saddle-stitch", cause, "Leave out --oral and --single-sided.")
    if options.answer_on_paper:
        yield Problem("--answer-on-paper", "Booklets are reused.", "Use it with a mastery test.")
