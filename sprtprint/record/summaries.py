"""What a record shows: who to reteach, how groups compare, and how the questions fare."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sprtprint.arrays import NOT_REACHED, RIGHT, WRONG
from sprtprint.content import Question, Rich, wording
from sprtprint.labels import topic_key
from sprtprint.record.statuses import ClassRecord, StudentRecord
from sprtprint.scoring.results import ClassResults

_QUESTIONS_TO_RETEACH = 4


@dataclass(frozen=True)
class ReteachGroup:
    """`missed` has the questions that most of them missed on their last try, and who did."""

    skill: str
    names: list[str]
    missed: list[tuple[Question, list[str]]]


@dataclass(frozen=True)
class GroupResults:
    """For each skill: how many have mastered it, of how many who have tried it."""

    name: str
    students: int
    skills: dict[str, tuple[int, int]]


@dataclass
class QuestionTally:
    """A question over every pack, or a pattern over all its draws, by one of which it is shown."""

    question: Question
    students: int = 0
    asked: int = 0
    right: int = 0
    picked: Counter[Rich] = field(default_factory=Counter)

    @property
    def share_right(self) -> float:
        return self.right / self.asked

    @property
    def favourite(self) -> tuple[Rich, int] | None:
        """The wrong choice that most picked."""
        return self.picked.most_common(1)[0] if self.picked else None


def source_of(question: Question) -> str:
    """The same for a question in any pack, and for a pattern and all its draws."""
    return question.origin or wording(question)


def reteach_groups(record: ClassRecord) -> list[ReteachGroup]:
    groups = []
    for skill in record.skills:
        own = {s.name: s.skills[skill] for s in record.listed if skill in s.skills}
        own = {name: each for name, each in own.items() if each.status == "not yet"}
        missed: dict[str, tuple[Question, list[str]]] = {}
        for name, standing in own.items():
            last = standing.sittings[-1].missed if standing.sittings else ()
            for source, question in {source_of(each): each for each in last}.items():
                missed.setdefault(source, (question, []))[1].append(name)
        most = sorted(missed.values(), key=lambda each: -len(each[1]))[:_QUESTIONS_TO_RETEACH]
        groups += [ReteachGroup(skill, list(own), most)] if own else []
    return groups


def skills_of(records: Iterable[ClassRecord]) -> list[str]:
    spellings: dict[str, str] = {}
    for skill in (skill for record in records for skill in record.skills):
        spellings.setdefault(topic_key(skill), skill)
    return list(spellings.values())


def group_results(
    groups: Mapping[str, Sequence[StudentRecord]], skills: list[str]
) -> list[GroupResults]:
    """A presumed skill has not been tried."""
    found = []
    for name, students in groups.items():
        counts = Counter((topic_key(k), v.status) for s in students for k, v in s.skills.items())
        tried = {
            skill: (done, done + counts[key, "not yet"] + counts[key, "incomplete"])
            for skill in skills
            for key in [topic_key(skill)]
            for done in [counts[key, "mastered"]]
        }
        found.append(GroupResults(name, len(students), tried))
    return found


def question_tallies(results: Iterable[ClassResults]) -> dict[str, QuestionTally]:
    """By `source_of`. A copied pack counts once."""
    tallies: dict[str, QuestionTally] = {}
    fullest: dict[str, ClassResults] = {}
    for each in results:
        copies = fullest.get(each.pack.id, each), each
        fullest[each.pack.id] = max(copies, key=lambda own: int((own.marks != NOT_REACHED).sum()))
    # Packs share their questions, and a question's wording takes time to work out.
    asked_anywhere = {id(q): q for each in fullest.values() for q in each.pack.questions}
    sources = {key: source_of(question) for key, question in asked_anywhere.items()}
    for each in fullest.values():
        reached, columns = each.marks != NOT_REACHED, dict[str, list[int]]()
        asked, right = reached.sum(axis=0).tolist(), (each.marks == RIGHT).sum(axis=0).tolist()
        wrong_picks = np.where(each.marks == WRONG, each.chosen, -1).T.tolist()
        for at in np.flatnonzero(asked).tolist():
            question = each.pack.questions[at]
            if question.id in each.mended.credited:
                continue
            columns.setdefault(source := sources[id(question)], []).append(at)
            if (tally := tallies.get(source)) is None:
                mended = each.mended.questions.get(question.id, question)
                tally = tallies[source] = QuestionTally(mended)
            tally.asked += asked[at]
            tally.right += right[at]
            if not question.origin:
                choices = question.choices
                for pick in (pick for pick in wrong_picks[at] if pick >= 0):
                    tally.picked[choices[pick]] += 1
        for source, own in columns.items():
            tallies[source].students += (
                asked[own[0]] if len(own) == 1 else int(reached[:, own].any(axis=1).sum())
            )
    return tallies
