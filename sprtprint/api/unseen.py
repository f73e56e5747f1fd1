"""Tests that give each student of a class only questions that they have not seen."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sprtprint.api import retakes
from sprtprint.api.mastery_test import part_run
from sprtprint.assemble.fresh_tests import Seen, SkillSupply
from sprtprint.assemble.print_run import PrintRun
from sprtprint.content import Question, wording
from sprtprint.errors import InputError
from sprtprint.labels import topic_key
from sprtprint.mastery.rule import MOST_QUESTIONS, RuleRequest
from sprtprint.messages.packs import PackNote
from sprtprint.messages.record import NextNote
from sprtprint.pack.model import MasteryPack
from sprtprint.record.due import DueSkills
from sprtprint.record.statuses import ClassRecord, StudentRecord

_FEWEST_QUESTIONS = 5


class UnseenTests:
    """Keeps track of what each student has seen, and of what each skill has left."""

    def __init__(
        self,
        record: ClassRecord,
        topics: Mapping[str, Sequence[Question]],
        rule: RuleRequest,
        run: PrintRun,
        repeats: bool,
    ) -> None:
        self._record, self._topics, self._rule, self._run = record, topics, rule, run
        self._repeats = repeats
        self._supplies: dict[str, SkillSupply] = {}
        self._printed: dict[str, dict[str, Question]] = {}
        self._shown: dict[str, dict[str, Question]] = {}
        wordings = {id(q): wording(q) for each in record.results for q in each.pack.questions}
        for student in record.listed:
            # Until the teacher says, avoid what either of two who may be one has seen.
            people = {student.person}.union(*(d for d in record.doubts if student.person in d))
            rows = [row for person in people for row in person.appearances]
            self._printed[student.name] = {wordings[id(q)]: q for r in rows for q in r.printed}
            self._shown[student.name] = {
                wordings[id(q)]: q for r in rows if not r.away for q in r.printed
            }

    def obstacle(self, student: StudentRecord, skill: str) -> str:
        questions, seen = self._topics[skill], self._shown[student.name].values()
        if len(questions) < _FEWEST_QUESTIONS and not any(q.variables for q in questions):
            return NextNote.TOO_FEW(skill=skill)
        if self._repeats or not any(topic_key(q.topic) in (topic_key(skill), "") for q in seen):
            return ""
        supply = self._supply(skill)
        return (
            ""
            if supply.fresh(self._seen(student, supply)) >= supply.fewest
            else NextNote.SPENT(skill=skill)
        )

    def _seen(self, student: StudentRecord, supply: SkillSupply) -> Seen:
        """What was printed for a day away can be asked after all, if the test needs it."""
        seen = supply.own(self._printed[student.name])
        if seen and supply.fresh(seen) < supply.length:
            seen = supply.own(self._shown[student.name])
        return Seen() if self._repeats and supply.fresh(seen) < supply.fewest else seen

    def _supply(self, skill: str) -> SkillSupply:
        if skill not in self._supplies:
            questions = self._topics[skill]
            packs = [each.pack for each in self._record.results]
            earlier = [t for t in retakes.tests_in(packs) if topic_key(t.skill) == topic_key(skill)]
            most = MOST_QUESTIONS if any(q.variables for q in questions) else len(questions)
            rule = retakes.same_standard(self._rule, earlier, (skill,), most)
            run = part_run(self._run, skill, 100 * list(self._topics).index(skill))
            with _about(skill):
                self._supplies[skill] = SkillSupply(questions, rule, run)
        return self._supplies[skill]

    def tests(
        self,
        seated: Sequence[StudentRecord],
        due: Mapping[str, DueSkills],
        order: Sequence[str],
        notes: list[str],
    ) -> tuple[list[MasteryPack], list[tuple[tuple[int, str], ...]]]:
        """The tests, and each seat's parts."""
        tests: list[MasteryPack] = []
        parts: list[list[tuple[int, str]]] = [[] for _ in seated]
        elsewhere = {seat: Seen(self._printed[each.name]) for seat, each in enumerate(seated)}
        for skill in order:
            if not (own := {n: s for n, s in enumerate(seated) if skill in due[s.name].skills}):
                continue
            supply = self._supply(skill)
            with _about(skill):
                made = supply.tests({n: self._seen(s, supply) for n, s in own.items()}, elsewhere)
            for test, versions in made:
                if len(test.labels) < supply.length and test.design.relaxed_from:
                    notes.append(NextNote.SHORT(skill=skill, count=len(test.labels)))
                printed = Seen(map(wording, test.questions))
                for seat, version in versions.items():
                    parts[seat].append((len(tests), version))
                    elsewhere[seat] |= printed
                tests.append(test)
        return tests, [tuple(each) for each in parts]


@contextmanager
def _about(skill: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(
            replace(p, where=PackNote.IN_TOPIC(topic=skill, place=p.where)) for p in error.problems
        ) from None
