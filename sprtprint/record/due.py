"""The skills that a student should meet next."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from sprtprint.labels import topic_key
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.messages.record import NextNote
from sprtprint.record.statuses import Standing, StudentRecord
from sprtprint.wording import joined


@dataclass(frozen=True)
class DueSkills:
    """`retakes` are the `skills` that were tried before. `held` says why any are missing."""

    skills: list[str]
    retakes: list[str]
    held: list[str]


def due_skills(
    student: StudentRecord,
    hierarchy: Hierarchy,
    taught: Collection[str],
    count: int,
    placement: bool,
    assume_rest: bool,
    obstacle: Callable[[str], str],
) -> DueSkills:
    """Retakes first, then the earliest skills whose needs are met, or those that place best.

    `obstacle` says why no test can be made on a skill, if none can.
    """
    own = {topic_key(skill): each for skill, each in student.skills.items()}
    standings = {s: own[topic_key(s)] for s in hierarchy.beneath if topic_key(s) in own}
    known = {s for s, each in standings.items() if each.status in ("mastered", "presumed")}
    if placement:
        known |= hierarchy.presumed(s for s in known if standings[s].status == "mastered")
        failed = [skill for skill, each in standings.items() if each.status == "not yet"]
        open_skills = ready = [s for s in hierarchy.unplaced(known, failed) if s in taught]
    else:
        open_skills = [s for s in hierarchy.skills if s in taught and s not in known]
        known |= {
            s for s in hierarchy.skills if assume_rest and s not in taught and s not in standings
        }
        # The teacher who gave a skill did not wait for its untried needs, so nor does its retake.
        given = {s for s, each in standings.items() if any(not t.placement for t in each.sittings)}
        ready = [
            skill
            for skill in open_skills
            if all(
                n in known or (skill in given and n not in standings)
                for n in hierarchy.needs[skill]
            )
        ]
    reasons = {skill: _wait(skill, standings.get(skill)) or obstacle(skill) for skill in ready}
    free, held = [s for s in ready if not reasons[s]], list(filter(None, reasons.values()))
    if placement:
        skills = hierarchy.to_place(free, count)
    else:
        skills = sorted(free, key=lambda skill: skill not in standings)[:count]
    if not (skills or held):
        held = [NextNote.PLACED() if placement else _why_none(open_skills, known, hierarchy)]
    return DueSkills(skills, [skill for skill in skills if skill in standings], held)


def _wait(skill: str, standing: Standing | None) -> str:
    if not (standing and standing.waiting):
        return ""
    if any(each.version_in_doubt for each in standing.sittings):
        return NextNote.WAITING_FOR_VERSION(skill=skill)
    return NextNote.WAITING(skill=skill)


def _why_none(open_skills: list[str], known: set[str], hierarchy: Hierarchy) -> str:
    if not open_skills:
        return NextNote.ALL_MASTERED()
    lacking = [skill for skill in hierarchy.needs[open_skills[0]] if skill not in known]
    return NextNote.NEEDS_FIRST(skill=open_skills[0], needs=joined(lacking))
