"""One collated set in which each student has their own next skills."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

from sprtprint.api import retakes
from sprtprint.api.banks import hierarchy_of, on_topics, require_questions, to_ask, topics_of
from sprtprint.api.options import (
    BankOptions,
    PackOptions,
    PrintOptions,
    range_problems,
)
from sprtprint.api.packs import PlannedPack
from sprtprint.api.record import ClassFolder
from sprtprint.api.unseen import UnseenTests
from sprtprint.assemble.skills import joined_tests
from sprtprint.content import Bank, Question
from sprtprint.errors import raise_any
from sprtprint.folder.answers import has_answers
from sprtprint.folder.saving import free_names
from sprtprint.labels import topic_key
from sprtprint.languages.language import Language
from sprtprint.mastery.rule import RuleRequest
from sprtprint.messages.packs import PackNote
from sprtprint.messages.record import NextNote, RecordFault
from sprtprint.pack.model import BookletPack, Layout, SkillsPack, SkillsPaper
from sprtprint.record.due import DueSkills, due_skills
from sprtprint.wording import Field

USUAL_SKILLS, _MOST_SKILLS = 2, 8
# Enough for neighbours to differ, and few enough to mark by pen.
_USUAL_VERSIONS = 2


@dataclass(frozen=True)
class NextRequest:
    """What each student's next paper may hold.

    Parameters
    ----------
    skills
        How many on each paper.
    up_to
        The last skill that has been taught, in the bank's order. `BankOptions.topic` can name them
        one by one instead.
    placement
        Start in the middle of the hierarchy, and go up on mastery and down on not yet.
    repeats
        Where a student has seen too many of a skill's questions, ask some again.
    assume_rest
        Take an untried need as met, if it is not among the skills to test.
    """

    skills: int = USUAL_SKILLS
    up_to: str | None = None
    placement: bool = False
    repeats: bool = False
    assume_rest: bool = False


@dataclass(frozen=True)
class NextPapers:
    """`due` says who gets what, by name. `planned` is None if nobody has anything due."""

    due: dict[str, DueSkills]
    planned: PlannedPack[SkillsPack] | None
    notes: list[str]


def plan_next(
    found: ClassFolder,
    bank: Bank,
    request: NextRequest = NextRequest(),
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
) -> NextPapers:
    """What each student of a class needs next, and a pack that gives it to them.

    Parameters
    ----------
    found
        From `read_classes`.
    bank
        The whole bank, from `inspect_bank`. Its topics are the skills, and its `needs` their order.
    request, reading
        How many skills, and which of them have been taught.
    rule, options, printing
        As for `plan_test`. A skill keeps the standard of its first test, and the pages the layout
        of the class's last, where nothing else is asked for.

    References
    ----------
    Ferguson (1969), as Kingsbury and Weiss describe it.

    Examples
    --------
    >>> (found,) = api.read_classes(Path("."))
    >>> api.plan_next(found, api.inspect_bank(Path("mathematics.csv"))).due["Student 1"].skills
    ['Number', 'Fractions and ratios']
    """
    rule.validate()
    raise_any(range_problems(("skills", request.skills, 1, _MOST_SKILLS)))
    if options.copies:
        raise RecordFault.NO_SPARES.refusal(Field("copies"))
    if not found.record.listed:
        raise RecordFault.NO_CLASS_LIST.refusal(str(found.folder))
    # Going on without its results would give students again what they have mastered.
    raise_any(found.unscorable)
    require_questions(bank, reading)
    title, notes = printing.title_for(bank.name), [*bank.notes, *_unscored(found)]
    layout = class_layout(found, printing)
    topics = _skills(found, bank, notes, printing.languages.asked_for(layout.language))
    hierarchy = hierarchy_of(topics, bank.name, notes)
    taught = _taught(bank, topics, reading.topics, request.up_to)
    everyone = [each.person.student for each in found.record.listed]
    run = options.print_run(title, (), everyone, layout, _USUAL_VERSIONS, printing.languages)
    planner = UnseenTests(
        found.record, topics, rule, replace(run, students=(), one_each=False), request.repeats
    )
    due = {
        each.name: due_skills(
            each,
            hierarchy,
            taught,
            request.skills,
            request.placement,
            request.assume_rest,
            partial(planner.obstacle, each),
        )
        for each in found.record.listed
    }
    seated = [each for each in found.record.listed if due[each.name].skills]
    if not seated:
        return NextPapers(due, None, notes)
    tests, parts = planner.tests(seated, due, hierarchy.skills, notes)
    # A name of letters, such as WX, would be read as the versions of its parts.
    names = {own: f"P{number}" for number, own in enumerate(dict.fromkeys(parts), start=1)}
    run = replace(run, students=[each.person.student for each in seated])
    pack = joined_tests(
        tests,
        [SkillsPaper(name, own) for own, name in names.items()],
        run,
        [names[own] for own in parts],
        {skill: hierarchy.needs[skill] for skill in hierarchy.skills},
        request.placement,
    )
    notes = list(dict.fromkeys([*notes, *run.notes]))
    planned = PlannedPack(pack, run.students, len(bank.questions), bank.skipped, tuple(notes))
    return NextPapers(due, planned, notes)


def next_folder(found: ClassFolder, ending: str = "") -> Path:
    """An unused name for a class's next pack: today's date, and any `ending`.

    Examples
    --------
    >>> api.next_folder(api.read_classes(Path("."))[0]).exists()
    False
    """
    return free_names(found.folder / f"{date.today()}{ending}")[0]


def class_layout(found: ClassFolder, printing: PrintOptions) -> Layout:
    packs = [r.pack for r in found.record.results if not isinstance(r.pack, BookletPack)]
    return printing.layout(packs[-1].layout if packs else None)


def _unscored(found: ClassFolder) -> Iterator[str]:
    for each in found.packs:
        if not has_answers(each.results.papers):
            yield NextNote.UNSCORED(pack=each.folder.relative_to(found.folder))


def _skills(
    found: ClassFolder, bank: Bank, notes: list[str], language: Language
) -> dict[str, list[Question]]:
    """A bank with no topics is one skill, under the title that its tests have."""
    earlier = [retakes.EarlierPack(p.results.pack, p.folder, p.results.mended) for p in found.packs]
    questions, about_keys = retakes.without_wrong_keys(to_ask(bank, ()), earlier)
    notes += about_keys
    topics = topics_of(questions)
    other = PackNote.OTHER_TOPICS() if len(topics) > 1 else PrintOptions().title_for(bank.name)
    return {name or str(language.said(other)): own for name, own in topics.items()}


def _taught(
    bank: Bank, topics: Mapping[str, object], named: Sequence[str], up_to: str | None
) -> set[str]:
    on_topics(bank.questions, [*named, *([up_to] if up_to else [])])
    keys = [topic_key(name) for name in topics]
    first = keys[: keys.index(topic_key(up_to)) + 1] if up_to and topic_key(up_to) in keys else []
    wanted = {*first, *map(topic_key, named)}
    return {name for name in topics if topic_key(name) in wanted or not (named or up_to)}
