"""Papers with several skills: each part is scored as the test that it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from sprtprint.arrays import NOT_REACHED
from sprtprint.errors import InputError, Problem, raise_any
from sprtprint.messages.scoring import ScoringFault
from sprtprint.pack.model import MasteryPack, SkillsPack
from sprtprint.scoring.responses import (
    Paper,
    heading_problems,
    student_place,
    typed_version,
    version_index,
)
from sprtprint.scoring.results import Decision, MarkedClass, StudentResult
from sprtprint.scoring.stated import RESULT, result_heading


def score_skills(
    pack: SkillsPack,
    papers: Sequence[Paper],
    score: Callable[[MasteryPack, Sequence[Paper]], MarkedClass],
) -> MarkedClass:
    raise_any(problem for paper in papers for problem in heading_problems(pack, paper))
    own = [pack.papers[version_index(pack, paper) or 0] for paper in papers]
    problems: list[Problem] = [
        ScoringFault.NOT_ON_PAPER.at(student_place(paper), skill=skill)
        for paper, printed in zip(papers, own, strict=True)
        for skill, text in paper.results.items()
        if text and skill not in (pack.tests[at].skill for at, _ in printed.parts)
    ]
    marks = np.full((len(papers), len(pack.questions)), NOT_REACHED, np.int8)
    chosen, index = np.full(marks.shape, -1), {q.id: at for at, q in enumerate(pack.questions)}
    results: dict[tuple[int, int], StudentResult] = {}
    for at, test in enumerate(pack.tests):
        given = {
            row: name for row, each in enumerate(own) for part, name in each.parts if part == at
        }
        if not given:
            continue
        try:
            marked = score(test, [_part(papers[row], test, name) for row, name in given.items()])
        except InputError as error:
            problems += error.problems
            continue
        cells = np.ix_(list(given), [index[question.id] for question in test.questions])
        marks[cells], chosen[cells] = marked.marks, marked.chosen
        results |= {(row, at): result for row, result in zip(given, marked.students, strict=True)}
    raise_any(problems)
    students = [
        _summed(
            pack, paper, each.name, {pack.tests[at].skill: results[row, at] for at, _ in each.parts}
        )
        for row, (paper, each) in enumerate(zip(papers, own, strict=True))
    ]
    return MarkedClass(students, marks, chosen)


def _part(paper: Paper, test: MasteryPack, version: str) -> Paper:
    return replace(
        paper,
        pack="",
        version=version + (typed_version(paper)["confirmed"] or ""),
        answers={label: paper.answers.get(label, "") for label in test.labels},
        result=paper.results.get(test.skill, ""),
    )


def _summed(
    pack: SkillsPack, paper: Paper, version: str, skills: dict[str, StudentResult]
) -> StudentResult:
    """Mastered only if every part is."""
    parts, decisions = skills.values(), {part.decision for part in skills.values()}
    decision: Decision = "not yet" if "not yet" in decisions else "incomplete"
    absent = all("no answers" in part.flags for part in parts)
    return StudentResult(
        paper.name,
        version,
        "mastered" if decisions == {"mastered"} else decision,
        sum(part.total for part in parts),
        tuple(right for part in parts for right in part.path),
        tuple(
            dict.fromkeys(f for part in parts for f in part.flags if absent or f != "no answers")
        ),
        paper.extra,
        fits=max(parts, key=lambda part: (part.version_in_doubt, bool(part.fits))).fits,
        unread=tuple(label for part in parts for label in part.unread),
        to_settle=tuple(
            result_heading(pack, skill) if label == RESULT else label
            for skill, part in skills.items()
            for label in part.to_settle
        ),
        stated=(sum(part.right for part in parts), sum(part.asked for part in parts)),
        skills=skills,
    )
