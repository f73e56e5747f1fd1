"""As few tests on one skill as give every student only questions that they have not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from sprtprint.assemble.count_test import pool_size
from sprtprint.assemble.drawing import unseen_questions
from sprtprint.assemble.mastery_test import assemble_test
from sprtprint.assemble.print_run import PrintRun, names_of
from sprtprint.assemble.readable import for_station
from sprtprint.content import Question, wording
from sprtprint.content.groups import orphans
from sprtprint.mastery.planning import design_chart
from sprtprint.mastery.rule import MOST_QUESTIONS, WHOLE_CLASS, RuleRequest
from sprtprint.pack.model import MasteryPack

Seen = frozenset[str]


class SkillSupply:
    """One skill's questions. `length` is that of a first try, and `fewest` of any retake."""

    def __init__(self, questions: Sequence[Question], rule: RuleRequest, run: PrintRun) -> None:
        self._questions, self._rule, self._run = questions, rule, run
        self._wordings = frozenset(wording(question) for question in questions)
        self._has_patterns = any(question.variables for question in questions)
        available = MOST_QUESTIONS if self._has_patterns else len(questions)
        self.length = len(design_chart(rule, WHOLE_CLASS, available=available)[1])
        # Rates or a length that were asked for cannot give way.
        fixed = rule.asks_for_rates or rule.check_at
        self.fewest = (
            self.length if fixed else min(self.length, rule.min_questions or WHOLE_CLASS.first)
        )
        self._counts: dict[Seen, int] = {}

    def own(self, questions: Mapping[str, Question]) -> Seen:
        """Of a student's questions by wording, those that this skill could ask again."""
        return frozenset(
            text
            for text, q in questions.items()
            if text in self._wordings or q.origin in self._wordings
        )

    def fresh(self, seen: Seen) -> int:
        """How long a test can be made without them."""
        if seen not in self._counts:
            self._counts[seen] = min(
                len(self._unseen(seen, self.length, self._run.seed)), self.length
            )
        return self._counts[seen]

    def _unseen(self, seen: Seen, wanted: int, seed: int) -> list[Question]:
        questions = self._questions
        if self._run.layout.station:
            questions = for_station([q for q in questions if wording(q) not in seen], self.length)
        found = unseen_questions(questions, wanted, seed, seen)
        leaning = orphans(found)
        return [question for question in found if question.id not in leaning]

    def tests(
        self, seen: Mapping[int, Seen], elsewhere: Mapping[int, Seen]
    ) -> list[tuple[MasteryPack, dict[int, str]]]:
        """Each test, with its students' versions by seat. Neighbours get different ones.

        `elsewhere` is whatever else a student has seen, which a pattern could draw by chance.
        """
        groups = self._groups(seen)
        sizes = [len({seat % self._run.versions for seat in seats}) for seats, _ in groups]
        names, tests = iter(names_of(sum(sizes), letters=1)), []
        for number, ((seats, avoided), size) in enumerate(zip(groups, sizes, strict=True)):
            run = changed(
                self._run, versions=size, seed=(self._run.seed + number) % 2**63, one_each=size > 4
            )
            everything = avoided.union(*(elsewhere[seat] for seat in seats))
            questions = self._unseen(everything, pool_size(self.length, run), run.seed)
            if len(questions) < self.fresh(avoided):
                questions = self._unseen(avoided, pool_size(self.length, run), run.seed)
            # Two tests' draws from one pattern must not share an id.
            questions = [
                replace(q, id=f"{q.id}.{number}") if q.origin and number else q for q in questions
            ]
            test = assemble_test(questions, self._rule, run)
            test = replace(
                test, versions=tuple(replace(v, name=next(names)) for v in test.versions)
            )
            turns = sorted({seat % self._run.versions for seat in seats})
            tests.append(
                (test, {s: test.versions[turns.index(s % self._run.versions)].name for s in seats})
            )
        return tests

    def _groups(self, seen: Mapping[int, Seen]) -> list[tuple[list[int], Seen]]:
        """Students share a test unless that would make it shorter for any of them."""
        everything = Seen().union(*seen.values())
        if self.fresh(everything) == self.length:
            return [(list(seen), everything)]
        groups: list[tuple[list[int], Seen]] = []
        for seat in sorted(seen, key=lambda seat: -len(seen[seat])):
            for at, (seats, avoided) in enumerate(groups):
                both = avoided | seen[seat]
                if self.fresh(both) >= max(self.fresh(avoided), self.fresh(seen[seat])):
                    groups[at] = [*seats, seat], both
                    break
            else:
                groups.append(([seat], seen[seat]))
        return groups
