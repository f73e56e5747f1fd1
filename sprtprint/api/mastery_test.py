"""A mastery test from a bank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from sprtprint.api import retakes
from sprtprint.api.banks import read_bank, require_questions, to_ask, topics_of
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import MadePack, PlannedPack, made_pack
from sprtprint.api.rosters import class_list, in_class_encoding
from sprtprint.assemble.mastery_test import assemble_test
from sprtprint.assemble.points_test import enough_for_points, trusted
from sprtprint.assemble.print_run import PrintRun
from sprtprint.assemble.readable import for_station
from sprtprint.assemble.skills import joined_tests
from sprtprint.content import Bank, Question
from sprtprint.errors import InputError, Problem, raise_any
from sprtprint.folder.reading import read_file
from sprtprint.labels import topic_key
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.mastery.rule import MOST_QUESTIONS, WHOLE_CLASS, RuleRequest
from sprtprint.messages.packs import OptionFault, PackNote
from sprtprint.messages.passages import PassageNote
from sprtprint.pack.model import DecidingPack, MasteryPack, Pack, SkillsPaper
from sprtprint.students import Student, told_apart
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field, joined

USUAL_VERSIONS = 4
_LONGEST_LIST = 60


def plan_test(
    bank: Bank,
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    *,
    students: Sequence[Student] = (),
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Pack] = (),
    points: bool = True,
    keep_order: bool = False,
) -> PlannedPack[DecidingPack]:
    """The second stage: from a bank to a test's questions, versions and charts.

    Parameters
    ----------
    bank
        From `read_bank`.
    rule
        The levels, the error rates and when to check.
    options
        Versions, copies and the look of the pages. Its `roster` is not read here.
    students
        From `read_roster`: there is a copy for each.
    reading
        The topics to test, each with its own verdict, and whether to skip unusable questions.
    printing
        The title and the paper size.
    avoid
        Earlier packs. Their questions are used only if they must be, and their skill, standard and
        layout hold where nothing else is asked for.
    points
        Whether a calibrated bank gets a points chart.
    keep_order
        Ask every question in the bank's order, with one decision at the end.

    References
    ----------
    Wald (1947), as Kingsbury and Weiss apply it to mastery testing.

    Examples
    --------
    >>> planned = api.plan_test(api.inspect_bank(Path("mathematics.csv")))
    >>> planned.pack.design.rule.checkpoints
    (10, 15, 20, 25)
    """
    rule.validate()
    require_questions(bank, reading)
    notes = list(bank.notes)
    skills = reading.topics
    # A bank with no topics was written for the retake.
    if not skills and any(q.topic for q in bank.questions) and (skills := retakes.skills_of(avoid)):
        notes.append(PackNote.SAME_SKILL(skills=joined(skills)))
    questions = to_ask(bank, skills)
    topics = {topic_key(name): name for name in topics_of(questions)}
    skills = tuple(dict.fromkeys(filter(None, (topics.get(topic_key(s)) for s in skills))))
    title = printing.title_for(bank.name, _named(skills))
    versions: int | Literal["each"] = USUAL_VERSIONS
    if first := retakes.first_try(avoid, skills):
        versions = len(first.versions)
        if first.one_each:
            versions = "each" if students or options.copies else USUAL_VERSIONS
        if retakes.same_skills(first, skills) and not printing.title:
            title = first.title
    usual = printing.layout(first.layout if first else None)
    run = options.print_run(title, skills, students, usual, versions, printing.languages)
    notes += run.notes
    draw = partial(
        one_test, rule=rule, avoid=avoid, notes=notes, points=points, keep_order=keep_order
    )
    pack: DecidingPack
    if len(skills) > 1:
        tests = [
            draw(to_ask(bank, [skill]), part_run(run, skill, at)) for at, skill in enumerate(skills)
        ]
        papers = [
            SkillsPaper(name, tuple((at, name) for at in range(len(tests))))
            for name in run.version_names
        ]
        pack = joined_tests(tests, papers, run)
    else:
        pack = draw(questions, run)
    available = len(pack.questions) if any(q.variables for q in questions) else len(questions)
    return PlannedPack(pack, run.students, available, bank.skipped, tuple(dict.fromkeys(notes)))


def _named(skills: Sequence[str]) -> str:
    """Each part has its own heading, so a long list need not be in the title."""
    return names if len(names := ", ".join(skills)) <= _LONGEST_LIST or len(skills) == 1 else ""


def part_run(run: PrintRun, skill: str, number: int) -> PrintRun:
    return replace(run, title=skill, skills=(skill,), seed=(run.seed + 1 + number) % 2**63)


def one_test(
    questions: Sequence[Question],
    run: PrintRun,
    *,
    rule: RuleRequest,
    avoid: Sequence[Pack],
    notes: list[str],
    points: bool = True,
    keep_order: bool = False,
) -> MasteryPack:
    """One skill's questions, versions and charts. Adds to `notes`."""
    has_patterns = any(question.variables for question in questions)
    standard = retakes.same_standard(
        rule, avoid, run.skills, MOST_QUESTIONS if has_patterns else len(questions)
    )
    if standard != rule:
        notes.append(PackNote.SAME_RULE())
    if run.layout.station and not keep_order:
        available = MOST_QUESTIONS if has_patterns else len(questions)
        length = len(design_chart(standard, WHOLE_CLASS, available=available)[1])
        questions = for_station(questions, length)
    if any(question.variables for question in questions):
        from sprtprint.assemble.drawing import drawn_for_test  # Late, as most banks have none.

        questions, about_draws = drawn_for_test(questions, standard, run, avoid, keep_order)
        notes += about_draws
    pack = assemble_test(
        questions, standard, run, avoid=avoid, points=points, keep_order=keep_order
    )
    if points and not keep_order:
        notes += _chart_notes(pack, questions)
    return pack


def make_test(
    bank: Path,
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Path] = (),
    points: bool = True,
    keep_order: bool = False,
) -> MadePack[DecidingPack]:
    """A test and its files, from the files at these paths. Nothing is written.

    The parameters are those of `plan_test`. If the roster is the gradebook of a pack to `avoid`,
    only those who have not mastered that test get a copy.

    Examples
    --------
    >>> made = api.make_test(Path("mathematics.csv"), options=api.PackOptions(copies=30))
    >>> sorted(made.files), made.sheets
    (['answers.csv', 'pack.json', 'student.pdf', 'teacher.pdf'], 30)
    """
    read, students, earlier, typesetter = _inputs(bank, rule, options, reading, printing, avoid)
    planned = plan_test(
        read,
        rule,
        options,
        students=students,
        reading=reading,
        printing=printing,
        avoid=earlier,
        points=points,
        keep_order=keep_order,
    )
    return made_pack(planned, typesetter)


def make_tests(
    bank: Path,
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Path] = (),
    points: bool = True,
    keep_order: bool = False,
) -> dict[str, MadePack[DecidingPack]]:
    """`make_test` for each topic, by its name, with "Other" for questions that have none.

    Examples
    --------
    >>> list(api.make_tests(Path("mathematics.csv")))
    ['Number', 'Fractions and ratios', 'Algebra', 'Geometry and data']
    """
    read, students, earlier, typesetter = _inputs(bank, rule, options, reading, printing, avoid)
    if not any(question.topic for question in read.questions):
        raise OptionFault.NO_TOPICS.refusal(Field("per_topic"))
    other = str(typesetter.language.said(PackNote.OTHER_TOPICS()))
    named = tuple(q if q.topic else msgspec.structs.replace(q, topic=other) for q in read.questions)
    read, made, problems = msgspec.structs.replace(read, questions=named), {}, list[Problem]()
    for topic in topics_of(named):
        try:
            planned = plan_test(
                read,
                rule,
                options,
                students=students,
                reading=replace(reading, topic=topic),
                printing=printing,
                avoid=earlier,
                points=points,
                keep_order=keep_order,
            )
        except InputError as error:
            problems += [
                replace(p, where=PackNote.IN_TOPIC(topic=topic, place=p.where))
                for p in error.problems
            ]
        else:
            made[topic] = made_pack(planned, typesetter)
    raise_any(problems)
    return made


def _inputs(
    path: Path,
    rule: RuleRequest,
    options: PackOptions,
    reading: BankOptions,
    printing: PrintOptions,
    avoid: Sequence[Path],
) -> tuple[Bank, list[Student], list[Pack], Typesetter]:
    rule.validate()
    typesetter = printing.typesetter()
    bank = read_bank(read_file(path), reading, typesetter=typesetter)
    require_questions(bank, reading)
    earlier = retakes.earlier_packs(avoid)
    questions, about_keys = retakes.without_wrong_keys(bank.questions, earlier)
    roster = class_list(options, reading)
    remaining = partial(retakes.still_to_master, roster, earlier, str(options.roster))
    students, about_class = in_class_encoding(remaining, options, reading)
    bank = msgspec.structs.replace(
        bank, questions=tuple(questions), notes=(*bank.notes, *about_keys, *about_class)
    )
    return bank, told_apart(students), [each.pack for each in earlier], typesetter


def _chart_notes(pack: MasteryPack, questions: Sequence[Question]) -> Iterator[str]:
    """Why a calibrated bank got a count chart."""
    if pack.basis or not any(question.parameters for question in questions):
        return
    if pack.design.rule.pass_mark or pack.design.rule.method == "wald":
        yield PackNote.COUNT_CHART_NEEDED()
    elif enough_for_points(questions):
        yield PackNote.NO_POINTS_CHART()
    elif 2 * sum(question.stands_alone for question in questions) < len(questions):
        yield PassageNote.NO_POINTS()
    else:
        yield PackNote.TOO_FEW_ESTIMATES(
            sure=sum(map(trusted, questions)), all=len(questions), students=TRUSTED_SAMPLE
        )
