"""Marking a class's papers, on a pack of any kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sprtprint.pack.model import MasteryPack, Pack, SkillsPack
from sprtprint.scoring.booklet import score_booklet
from sprtprint.scoring.corrections import Correction, MendedKeys, mended_keys
from sprtprint.scoring.mastery_test import score_test
from sprtprint.scoring.responses import Paper, collect
from sprtprint.scoring.results import ClassResults, MarkedClass
from sprtprint.scoring.skills import score_skills
from sprtprint.scoring.stated import with_stated
from sprtprint.scoring.unread import allowing_for_unread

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
    """Score the papers, by the keys as they have been mended."""
    mended = mended_keys(pack, corrections)
    scored = mark_papers(pack, papers, mended, reports=reports)
    enough = _ENOUGH_IN_BOOKLET
    if isinstance(pack, MasteryPack):
        rule = pack.design.rule
        enough = rule.pass_mark or round((rule.master + rule.nonmaster) / 2, 6)
    return ClassResults(pack, scored.students, enough, mended, papers, scored.marks, scored.chosen)
