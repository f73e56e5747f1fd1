"""A stradaptive booklet from a bank."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from sprtprint.api import retakes
from sprtprint.api.banks import read_bank, require_questions, require_usable, to_ask, topics_of
from sprtprint.api.booklet_request import (
    MOST_ROUNDS,
    BookletRequest as BookletRequest,
    as_before,
    is_as_before,
    procedure_of,
    request_problems,
)
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import MadePack, PlannedPack, made_pack
from sprtprint.api.rosters import class_list
from sprtprint.assemble import sittings
from sprtprint.assemble.booklet import assemble_booklet
from sprtprint.assemble.difficulty import Graded, grade
from sprtprint.assemble.print_run import PrintRun
from sprtprint.assemble.readable import levels_for_station
from sprtprint.content import Bank, OneChoice, Question, wording
from sprtprint.errors import raise_any
from sprtprint.folder.reading import read_file
from sprtprint.labels import label_key
from sprtprint.messages.booklets import BookletFault, BookletNote
from sprtprint.messages.packs import OptionFault
from sprtprint.messages.passages import PassageFault
from sprtprint.pack.model import BookletPack, Pack, Partners, Procedure, Rounds
from sprtprint.stradaptive.planning import FULL_ROUND_SIZE, InRounds
from sprtprint.students import Student, told_apart
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field, joined

_USUAL = BookletRequest()


@dataclass(frozen=True)
class PlannedBooklet(PlannedPack[BookletPack]):
    """`repeats` counts the questions that stand in the packs that this one was to avoid."""

    repeats: int | None


@dataclass(frozen=True)
class MadeBooklet(MadePack[BookletPack]):
    """`repeats` is as in `PlannedBooklet`."""

    repeats: int | None


def plan_booklet(
    bank: Bank,
    request: BookletRequest = _USUAL,
    options: PackOptions = PackOptions(),
    *,
    students: Sequence[Student] = (),
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Pack] = (),
    typesetter: Typesetter | None = None,
) -> PlannedBooklet:
    """The second stage: from a bank to a booklet's sections, routes and scoring tables.

    Parameters
    ----------
    bank
        From `read_bank`. Every question needs a difficulty.
    request
        How it is to be given.
    options, students, reading, printing
        As for `plan_test`.
    avoid
        Earlier packs, whose questions are used only where a level would run short. The first
        booklet's skill, title, mode, levels, length and layout hold unless others are asked for.
    typesetter
        Holds a school's own names for sections, from `PrintOptions.typesetter()`.

    References
    ----------
    Vale and Weiss, A study of computer-administered stradaptive ability testing (1975).

    Examples
    --------
    >>> planned = api.plan_booklet(api.inspect_bank(Path("vocabulary.csv")))
    >>> planned.pack.plan.rounds, planned.pack.plan.length
    (3, 21)
    """
    first = _first_sitting(avoid, reading)
    request = as_before(request, options, first) if first else request
    procedure, shape = procedure_of(request)
    raise_any(request_problems(request, procedure.mode, options))
    require_questions(bank, reading)
    bank = _without_unsuited(bank, procedure, reading)
    notes = list(bank.notes)
    # A bank with no topics was written for this sitting.
    if first and first.skills and not reading.topics and any(q.topic for q in bank.questions):
        reading = replace(reading, topic=first.skills)
        notes.append(BookletNote.SAME_SKILL(skill=joined(first.skills)))
    questions = to_ask(bank, reading.topics)
    skills = tuple(topics_of(questions)) if reading.topics else ()
    title = printing.title_for(bank.name, ", ".join(skills))
    # Another skill's booklet lends its mode and its look, but there is no growth to measure.
    like = first if first and (not skills or retakes.same_skills(first, skills)) else None
    if like:
        skills, title = like.skills, title if printing.title else like.title
    run = _print_run(title, skills, students, request, options, printing, first)
    if isinstance(procedure, Partners) and run.versions % 2:
        run = replace(run, versions=run.versions + 1)
        if options.versions:
            notes.append(BookletNote.VERSIONS_IN_PAIRS(count=run.versions))
    if run.layout.station:
        if not isinstance(procedure, Rounds):
            raise OptionFault.STATION_MODE.refusal(Field("station"))
        questions = levels_for_station(questions, 2 * (request.round_size or FULL_ROUND_SIZE))
    shown = sittings.exposure(avoid)
    if any(question.variables for question in questions):
        from sprtprint.assemble.drawing import drawn_for_booklet  # Late, as most banks have none.

        fullest = max(Counter(like.plan.item_levels()).values()) if like else 0
        questions, about_draws = drawn_for_booklet(
            questions, request.max_questions, run.seed, shown, fullest
        )
        notes += about_draws
        if isinstance(shape, InRounds) and not (shape.rounds or shape.max_questions):
            # Patterns can fill any number of rounds, so take enough to reach every level.
            levels = len({label_key(question.difficulty) for question in questions})
            shape = (
                replace(shape, rounds=min(levels // 2 + 1, MOST_ROUNDS)) if levels > 5 else shape
            )
    graded, kept = _graded(bank, questions, request, like)
    require_usable(graded.left_out, reading)
    typesetter = (typesetter or printing.typesetter()).speaking(run.layout.language)
    names = typesetter.templates.words("section-names.txt", typesetter.language)
    pack, advice = assemble_booklet(
        graded,
        procedure,
        shape,
        run,
        section_names=list(dict.fromkeys(names)),
        start=request.start,
        level_count=request.levels if isinstance(request.levels, int) else None,
        exposure=shown,
        kept=kept,
    )
    notes += [*run.notes, *graded.notes, *advice, *(_changes(pack, like) if like else ())]
    repeats = sum(wording(question) in shown for question in pack.questions) if avoid else None
    if repeats:
        notes.append(BookletNote.MET_AGAIN(count=max(round(sittings.met_again(pack, avoid)), 1)))
    skipped = (*bank.skipped, *graded.left_out)
    return PlannedBooklet(pack, run.students, len(graded.questions), skipped, tuple(notes), repeats)


def make_booklet(
    bank: Path,
    request: BookletRequest = _USUAL,
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Path] = (),
) -> MadeBooklet:
    """A booklet and its files, from the files at these paths. Nothing is written.

    The parameters are those of `plan_booklet`.

    Examples
    --------
    >>> sorted(api.make_booklet(Path("vocabulary.csv")).files)
    ['answers.csv', 'marking.pdf', 'pack.json', 'student.pdf', 'teacher.pdf']
    """
    typesetter = printing.typesetter()
    earlier = retakes.earlier_packs(avoid)
    packs = [each.pack for each in earlier]
    first = _first_sitting(packs, reading)
    oral = (as_before(request, options, first) if first else request).oral
    read = read_bank(read_file(bank), reading, oral=bool(oral), typesetter=typesetter)
    questions, about_keys = retakes.without_wrong_keys(read.questions, earlier)
    read = msgspec.structs.replace(
        read, questions=tuple(questions), notes=(*read.notes, *about_keys)
    )
    students = told_apart(class_list(options, reading))
    planned = plan_booklet(
        read,
        request,
        options,
        students=students,
        reading=reading,
        printing=printing,
        avoid=packs,
        typesetter=typesetter,
    )
    return MadeBooklet(**vars(made_pack(planned, typesetter)), repeats=planned.repeats)


def _first_sitting(avoid: Sequence[Pack], reading: BankOptions) -> BookletPack | None:
    """The first earlier booklet on the skill asked for, or else the first of all."""
    booklets = [pack for pack in avoid if isinstance(pack, BookletPack)]
    asked = reading.topics
    on_skill = [pack for pack in booklets if asked and retakes.same_skills(pack, asked)]
    return next(iter(on_skill or booklets), None)


def _print_run(
    title: str,
    skills: tuple[str, ...],
    students: Sequence[Student],
    request: BookletRequest,
    options: PackOptions,
    printing: PrintOptions,
    first: BookletPack | None,
) -> PrintRun:
    procedure, folded = procedure_of(request)[0], bool(request.saddle_stitch)
    usual = printing.layout(first.layout if first else None)
    usual = msgspec.structs.replace(
        usual,
        saddle_stitch=folded,
        single_sided=usual.single_sided and not folded,
        station=usual.station and isinstance(procedure, Rounds),
    )
    if request.oral:  # Cards are cut apart, so nothing can go on their backs.
        options = replace(options, single_sided=True)
    # Every version adds columns to a round's key, so a class set gets only two.
    versions = 2 if isinstance(procedure, Rounds) and (students or options.copies) else 1
    if isinstance(procedure, Partners):
        versions = 4  # So that no card on the next desk decodes a student's own booklet.
    if first and first.procedure == procedure and len(first.versions) > 1:
        versions = len(first.versions)
    run = options.print_run(title, skills, students, usual, versions, printing.languages)
    if run.one_each:
        raise OptionFault.EACH_IN_BOOKLET.refusal(Field("versions"))
    return run


def _graded(
    bank: Bank, questions: Sequence[Question], request: BookletRequest, like: BookletPack | None
) -> tuple[Graded, sittings.KeptLevels | None]:
    """By the earlier booklet's levels, unless others are asked for."""
    places = {question.id: bank.places[question.bank_id] for question in questions}
    order = request.levels if isinstance(request.levels, tuple) else ()
    if like:
        known = tuple(sittings.known_labels(like))
        labels = {label_key(question.difficulty) for question in questions} - {""}
        asked = [key for key in map(label_key, order) if key in labels]
        if request.levels in (None, like.plan.levels) or (
            order and asked == [key for key in known if key in labels]
        ):
            graded, levels = sittings.graded_as_before(questions, places, bank.name, like)
            return graded, sittings.KeptLevels(like, levels, is_as_before(request, like))
        if not order and labels <= set(known):
            order = tuple(key for key in known if key in labels)
    return grade(questions, places, bank.name, order), None


def _changes(pack: BookletPack, like: BookletPack) -> list[str]:
    """What a later sitting kept, and whatever bears on comparing the two."""
    if (pack.level_names, pack.level_difficulties) != (like.level_names, like.level_difficulties):
        return [BookletNote.OTHER_LEVELS(pack=like.id)]
    if (pack.procedure, pack.plan.length) != (like.procedure, like.plan.length):
        return [BookletNote.SAME_LEVELS_ONLY(pack=like.id)]
    return [BookletNote.SAME_LEVELS(pack=like.id)]


def _without_unsuited(bank: Bank, procedure: Procedure, reading: BankOptions) -> Bank:
    unsuited = {}
    for q in bank.questions:
        if q.follows:
            unsuited[q.id] = PassageFault.LEANS_IN_BOOKLET.at(bank.places[q.id], id=q.id)
        elif isinstance(procedure, Partners) and not isinstance(q.answer, OneChoice):
            unsuited[q.id] = BookletFault.NEEDS_CHOICES.at(bank.places[q.id], id=q.id)
    questions = tuple(question for question in bank.questions if question.id not in unsuited)
    require_usable([*unsuited.values()], reading, bool(questions))
    skipped = (*bank.skipped, *unsuited.values())
    return msgspec.structs.replace(bank, questions=questions, skipped=skipped)
