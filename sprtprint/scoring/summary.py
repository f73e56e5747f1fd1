"""A class's results: each student, each topic and the questions most often missed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from sprtprint.arrays import NOT_REACHED, RIGHT, WRONG
from sprtprint.content import Question
from sprtprint.pack.model import MasteryPack, Pack, SkillsPack
from sprtprint.scoring.booklet import score_booklet
from sprtprint.scoring.corrections import Correction, MendedKeys, mended_keys
from sprtprint.scoring.mastery_test import score_test
from sprtprint.scoring.responses import Paper, collect
from sprtprint.scoring.results import ClassResults, MarkedClass, MissedQuestion, TopicResult
from sprtprint.scoring.skills import score_skills
from sprtprint.scoring.stated import with_stated
from sprtprint.scoring.unread import allowing_for_unread

_MOST_MISSED = 8
# One slip is no evidence about a topic.
_FEWEST_MISSED = 2
# A booklet steers everyone towards questions that they get right a little over half the time.
_ENOUGH_IN_BOOKLET = 0.5


def mark_papers(
    pack: Pack, papers: Sequence[Paper], mended: MendedKeys | None = None, *, reports: bool = False
) -> MarkedClass:
    if isinstance(pack, SkillsPack):
        return score_skills(pack, papers, partial(mark_papers, mended=mended))
    responses = collect(pack, papers, mended)
    if isinstance(pack, MasteryPack):
        marked = allowing_for_unread(pack, responses, partial(score_test, pack))
        return replace(marked, students=with_stated(pack, papers, marked.students))
    return allowing_for_unread(pack, responses, partial(score_booklet, pack, reports=reports))


def class_results(
    pack: Pack,
    papers: Sequence[Paper],
    corrections: Sequence[Correction] = (),
    *,
    reports: bool = False,
) -> ClassResults:
    """Score the papers. Topics and missed questions use every answer, even past a decision."""
    mended = mended_keys(pack, corrections)
    scored = mark_papers(pack, papers, mended, reports=reports)
    enough = _ENOUGH_IN_BOOKLET
    if isinstance(pack, MasteryPack):
        rule = pack.design.rule
        enough = rule.pass_mark or round((rule.master + rule.nonmaster) / 2, 6)
    missed = _missed([mended.questions.get(q.id, q) for q in pack.questions], scored)
    topics = [] if isinstance(pack, SkillsPack) else _topics(pack, scored, enough)
    return ClassResults(
        pack, scored.students, topics, missed, enough, mended, papers, scored.marks, scored.chosen
    )


def _topics(pack: Pack, scored: MarkedClass, enough: float) -> list[TopicResult]:
    results = []
    for topic in dict.fromkeys(question.topic for question in pack.questions if question.topic):
        marks = scored.marks[:, [question.topic == topic for question in pack.questions]]
        asked, right = (marks != NOT_REACHED).sum(axis=1), (marks == RIGHT).sum(axis=1)
        if asked.any():
            needing = np.flatnonzero(
                (asked - right >= _FEWEST_MISSED) & (right < enough * asked - 1e-9)
            )
            results.append(
                TopicResult(topic, float(right.sum() / asked.sum()), tuple(needing.tolist()))
            )
    return sorted(results, key=lambda result: result.share_right)


def _missed(questions: list[Question], scored: MarkedClass) -> list[MissedQuestion]:
    """The draws of one pattern count as one question, shown by the one most often missed."""
    pooled: dict[str, list[int]] = {}
    for column, question in enumerate(questions):
        pooled.setdefault(question.bank_id, []).append(column)
    results = []
    for columns in pooled.values():
        marks = scored.marks[:, columns]
        question = questions[columns[int((marks == WRONG).sum(axis=0).argmax())]]
        chosen = np.full(marks.shape, -1) if question.origin else scored.chosen[:, columns]
        asked = int((marks != NOT_REACHED).sum())
        if missed := asked - int((marks == RIGHT).sum()):
            picks = np.bincount(chosen[(marks == WRONG) & (chosen >= 0)], minlength=1)
            favourite = int(picks.argmax()) if picks.any() else None
            results.append(MissedQuestion(question, asked, missed, favourite, int(picks.max())))
    # The two added to the count keep a question that one student saw from heading the list.
    return sorted(results, key=lambda result: -result.missed / (result.asked + 2))[:_MOST_MISSED]
