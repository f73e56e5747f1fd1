"""What a retake takes from the packs before it: the standard, the skill and the students."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sprtprint.content import Question, wording
from sprtprint.folder.gradebook import is_gradebook_row, is_own_column, shows_mastery
from sprtprint.folder.packs import answers_in, corrections_in, load_pack, pack_folder, packs_within
from sprtprint.labels import topic_key
from sprtprint.mastery.rule import DEFAULT_RATE, WHOLE_CLASS, RuleRequest
from sprtprint.messages.packs import OptionFault, PackNote
from sprtprint.pack.model import BookletPack, DecidingPack, MasteryPack, Pack
from sprtprint.scoring.corrections import MendedKeys, mended_keys
from sprtprint.scoring.summary import mark_papers
from sprtprint.students import Identity, Student
from sprtprint.wording import joined


@dataclass(frozen=True)
class EarlierPack:
    pack: Pack
    folder: Path
    mended: MendedKeys


def earlier_packs(paths: Sequence[Path]) -> list[EarlierPack]:
    found = []
    for path in (each for named in paths for each in packs_within(named)):
        pack, folder = load_pack(path), pack_folder(path)
        found.append(EarlierPack(pack, folder, mended_keys(pack, corrections_in(folder))))
    return found


def skills_of(earlier: Sequence[Pack]) -> tuple[str, ...]:
    """The skills that the earlier tests were on; none if any was on the whole bank."""
    tests = tests_in(earlier)
    skills = {topic_key(skill): skill for pack in tests for skill in pack.skills}
    return tuple(skills.values()) if all(pack.skills for pack in tests) else ()


def tests_in(earlier: Sequence[Pack]) -> list[MasteryPack]:
    return [test for pack in earlier if not isinstance(pack, BookletPack) for test in pack.tests]


def first_try(earlier: Sequence[Pack], skills: Sequence[str]) -> DecidingPack | None:
    """The first earlier pack on these skills, or else the first of all."""
    packs = [pack for pack in earlier if not isinstance(pack, BookletPack)]
    return min(packs, key=lambda pack: not same_skills(pack, skills), default=None)


def same_skills(pack: Pack, skills: Sequence[str]) -> bool:
    return set(map(topic_key, pack.skills)) == set(map(topic_key, skills))


def same_standard(
    request: RuleRequest, earlier: Sequence[Pack], skills: Sequence[str], available: int
) -> RuleRequest:
    """The request, with the first try's standard where it is silent. A new mark sets new levels."""
    first = min(tests_in(earlier), key=lambda test: not same_skills(test, skills), default=None)
    if first is None:
        return request
    old = first.design.rule
    if not request.pass_mark and (
        old.pass_mark or (old.nonmaster, old.master) != RuleRequest().levels()
    ):
        levels = request.master or old.master, request.nonmaster or old.nonmaster
        request = replace(request, master=levels[0], nonmaster=levels[1], pass_mark=old.pass_mark)
    if not first.design.relaxed_from and {old.false_pass, old.false_fail} != {DEFAULT_RATE}:
        rates = request.false_pass or old.false_pass, request.false_fail or old.false_fail
        request = replace(request, false_pass=rates[0], false_fail=rates[1])
    usual = RuleRequest().resolve(WHOLE_CLASS, min(old.length, WHOLE_CLASS.length)).checkpoints
    timed = request.length or request.min_questions or request.check_every
    if (
        not (timed or first.design.relaxed_from)
        and old.checkpoints != usual
        and old.length <= available
    ):
        request = replace(request, check_at=old.checkpoints)
    return request


def without_wrong_keys(
    questions: Sequence[Question], earlier: Sequence[EarlierPack]
) -> tuple[list[Question], list[str]]:
    """The questions, less any whose key was mended in an earlier pack and not yet in the bank."""
    kept, notes = list(questions), list[str]()
    for each in earlier:
        wrong = {(wording(q), q.key) for q in each.pack.questions if each.mended.touches(q.id)}
        if ids := [q.id for q in kept if wrong and (wording(q), q.key) in wrong]:
            kept = [question for question in kept if question.id not in ids]
            notes.append(PackNote.MENDED_LEFT_OUT(ids=joined(ids), pack=each.pack.id))
    return kept, notes


def still_to_master(
    students: Sequence[Student], earlier: Sequence[EarlierPack], where: str, encoding: str | None
) -> tuple[list[Student], list[str]]:
    """From a gradebook, those who have not mastered its test; from any other roster, everyone.

    The answers in the pack's folder are the latest word, for a student who has any there.
    """
    if not (students and earlier and is_gradebook_row(students[0].extra)):
        return list(students), []
    by_id = {each.pack.id: each for each in earlier}
    latest: dict[str, dict[Identity, list[bool]]] = {}
    left, changed = [], []
    for student in students:
        mastered = False
        # A row that the teacher added, for a student who was away, names no pack.
        if name := student.extra["pack"].upper():
            if name not in by_id:
                raise OptionFault.OTHER_GRADEBOOK.refusal(where, pack=name)
            if not isinstance(pack := by_id[name].pack, BookletPack):
                if name not in latest:
                    latest[name] = _mastery_now(by_id[name], encoding)
                recorded, now = (
                    shows_mastery(student.extra, pack),
                    latest[name].get(student.identity),
                )
                mastered = now.pop(0) if now else recorded
                if mastered != recorded:
                    changed.append(student.name)
        if not mastered:
            left.append(
                replace(
                    student, extra={k: v for k, v in student.extra.items() if not is_own_column(k)}
                )
            )
    if not left:
        raise OptionFault.ALL_MASTERED.refusal(where)
    return left, [PackNote.NEWER_RESULTS(names=joined(changed))] if changed else []


def _mastery_now(earlier: EarlierPack, encoding: str | None) -> dict[Identity, list[bool]]:
    """In the order of the rows, because two students can share a name."""
    papers = answers_in(earlier.folder, earlier.pack, encoding)
    found: dict[Identity, list[bool]] = {}
    for result in mark_papers(earlier.pack, papers, earlier.mended).students:
        found.setdefault(result.identity, []).append(result.decision == "mastered")
    return found
