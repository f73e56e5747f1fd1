"""Who has mastered what."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from sprtprint.errors import Problem
from sprtprint.labels import topic_key
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.messages.record import RecordFault
from sprtprint.pack.model import BookletPack, Pack, SkillsPack
from sprtprint.record.people import Person, SameOrNot, named, people_in, renamed
from sprtprint.record.sittings import LevelSitting, Sitting, appearances
from sprtprint.scoring.booklet import INTERVAL_90
from sprtprint.scoring.results import ClassResults, Decision
from sprtprint.students import Student

Status = Literal["mastered", "not yet", "incomplete", "presumed"]


@dataclass(frozen=True)
class Overrule:
    """The teacher's own result. Unless it is mastery, a try after the first `tries` replaces it."""

    name: str
    skill: str
    status: Decision
    tries: int | None = None
    why: str = ""
    where: str = field(default="", compare=False)


@dataclass(frozen=True)
class Standing:
    """One student on one skill. `sittings` are the tries that count: none after a mastery."""

    status: Status
    sittings: Sequence[Sitting] = ()
    overrule: Overrule | None = None

    @property
    def tries(self) -> int:
        return len(self.sittings)

    @property
    def by_teacher(self) -> bool:
        """Overruled, or ticked against the answers."""
        return bool(self.overrule or (self.sittings and self.sittings[-1].judged))

    @property
    def luck(self) -> float | None:
        """For a mastery: the chance that a non-master would have passed one of these very tests."""
        if self.status != "mastered" or self.by_teacher:
            return None
        return 1 - math.prod(1 - each.false_pass for each in self.sittings)

    @property
    def waiting(self) -> bool:
        return self.status != "mastered" and any(each.waiting for each in self.sittings)


@dataclass(frozen=True)
class Growth:
    """A sitting, and the one before it if that can be compared."""

    now: LevelSitting
    before: LevelSitting | None

    @property
    def change(self) -> int | None:
        return self.now.level - self.before.level if self.before else None

    @property
    def steps(self) -> int:
        return abs(self.change or 0)

    @property
    def within_range(self) -> bool:
        """Whether chance alone moves a student so far, one time in ten or more."""
        if not (self.before and self.change):
            return self.before is not None
        gain = (self.now.ability - self.before.ability) * math.copysign(1, self.change)
        return gain < INTERVAL_90 * math.hypot(self.now.error, self.before.error)


@dataclass(frozen=True)
class StudentRecord:
    """`skills` leaves out those that are untried. `levels` are by booklet, oldest first."""

    person: Person
    skills: dict[str, Standing]
    levels: dict[str, list[Growth]]

    @property
    def name(self) -> str:
        return self.person.name


@dataclass(frozen=True)
class ClassRecord:
    """`doubts` are pairs who may be one student. `problems` did not stop the rest from counting."""

    name: str
    skills: list[str]
    students: list[StudentRecord]
    doubts: list[tuple[Person, Person]]
    results: Sequence[ClassResults]
    problems: list[Problem]
    has_list: bool
    renamed: list[tuple[str, str]]

    @property
    def listed(self) -> list[StudentRecord]:
        """The class as it is now."""
        return [each for each in self.students if each.person.listed or not self.has_list]


def class_record(
    name: str,
    roster: Sequence[Student],
    results: Sequence[ClassResults],
    verdicts: Sequence[SameOrNot] = (),
    overrules: Sequence[Overrule] = (),
) -> ClassRecord:
    """`results` are oldest first."""
    people, doubts = people_in(roster, [list(appearances(r)) for r in reversed(results)], verdicts)
    packs = [each.pack for each in results]
    # The newest bank's order and spelling, then any other skills as they came.
    names = _SkillNames(
        *(skill for p in reversed(packs) if isinstance(p, SkillsPack) for skill, _ in p.needs),
        *(test.skill for p in packs if not isinstance(p, BookletPack) for test in p.tests),
    )
    hierarchy = _placed_by(packs, names)
    ruled: dict[Person, dict[str, Overrule]] = {person: {} for person in people}
    problems = [
        RecordFault.NAME_WAS_USED.at(name, name=one.name, other=other.name)
        for each in verdicts
        if each.same
        and (one := named(people, each.name))
        and (other := named(people, each.other))
        and one is not other
    ]
    for each in overrules:
        if person := named(people, each.name):
            ruled[person][names[each.skill]] = each
        else:
            problems.append(RecordFault.NO_SUCH_STUDENT.at(each.where, name=each.name))
    order = {pack.id: at for at, pack in enumerate(packs)}
    for person in people:
        person.appearances.sort(key=lambda each: order[each.pack])
    students = [
        StudentRecord(person, _standings(person, names, ruled[person], hierarchy), _growth(person))
        for person in people
    ]
    students = [s for s in students if s.person.listed or not roster or s.skills or s.levels]
    used = {skill for student in students for skill in student.skills}
    skills = [skill for skill in names.spellings.values() if skill in used]
    return ClassRecord(
        name,
        skills,
        students,
        doubts,
        results,
        problems,
        bool(roster),
        list(renamed(people, verdicts)),
    )


class _SkillNames:
    """Each skill under its first spelling."""

    def __init__(self, *skills: str) -> None:
        self.spellings: dict[str, str] = {}
        for skill in skills:
            self.spellings.setdefault(topic_key(skill), skill)

    def __getitem__(self, skill: str) -> str:
        return self.spellings.setdefault(topic_key(skill), skill)


def _placed_by(packs: Sequence[Pack], names: _SkillNames) -> Hierarchy:
    """The hierarchy of the latest placement."""
    placements = [pack for pack in packs if isinstance(pack, SkillsPack) and pack.placement]
    needs = placements[-1].needs if placements else ()
    return Hierarchy({names[skill]: [names[each] for each in own] for skill, own in needs})


def _standings(
    person: Person, names: _SkillNames, overrules: Mapping[str, Overrule], hierarchy: Hierarchy
) -> dict[str, Standing]:
    # A copied pack counts once, by the copy that has a decision.
    tries: dict[str, dict[str, Sitting]] = {skill: {} for skill in overrules}
    for row in person.appearances:
        for sitting in row.sittings:
            own = tries.setdefault(names[sitting.skill], {})
            if row.pack not in own or own[row.pack].decision == "incomplete":
                own[row.pack] = sitting
    found = {
        skill: _standing([*own.values()], overrules.get(skill)) for skill, own in tries.items()
    }
    placed = (
        s
        for s, each in found.items()
        if each.status == "mastered" and any(t.placement for t in each.sittings)
    )
    presumed = hierarchy.presumed(placed)
    return found | {
        s: Standing("presumed") for s in hierarchy.skills if s in presumed - found.keys()
    }


def _standing(sittings: list[Sitting], overrule: Overrule | None) -> Standing:
    # Nobody retakes what they have mastered, so on one day that came last.
    sittings.sort(key=lambda each: (each.day or date.min, each.decision == "mastered"))
    done = 0 if overrule is None else len(sittings) if overrule.tries is None else overrule.tries
    if overrule and (overrule.status == "mastered" or done >= len(sittings)):
        return Standing(overrule.status, sittings, overrule)
    passes = [at for at, each in enumerate(sittings) if at >= done and each.decision == "mastered"]
    counted = sittings[: passes[0] + 1] if passes else sittings
    return Standing(counted[-1].decision, counted)


def _growth(person: Person) -> dict[str, list[Growth]]:
    found: dict[str, list[Growth]] = {}
    for now in {row.pack: each for row in person.appearances for each in row.levels}.values():
        own = found.setdefault(now.title, [])
        before = own[-1].now if own and own[-1].now.scale == now.scale else None
        own.append(Growth(now, before))
    return found
