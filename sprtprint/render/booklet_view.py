"""A booklet's sections, and a worked example, as the templates see them."""

from dataclasses import dataclass

import numpy as np

from sprtprint.arrays import RIGHT
from sprtprint.pack.model import BookletPack, Route, Version, items_of
from sprtprint.render.question_view import QuestionView, question_views
from sprtprint.stradaptive.hand_score import totals
from sprtprint.stradaptive.routing import administer, most_right_at_ceiling
from sprtprint.stradaptive.score_table import Band


@dataclass(frozen=True)
class SectionView:
    """`right`, `wrong` and `taking` are its points; `stand_ins` replace it once it is used up."""

    name: str
    level: int
    round: int | None
    route: Route
    questions: list[QuestionView]
    right: int
    wrong: int
    taking: int
    stand_ins: list[str]


@dataclass(frozen=True)
class Example:
    """A simulated student: each answer with its section, and the outcome."""

    answers: list[tuple[SectionView, QuestionView, bool]]
    total: int
    band: Band


def section_views(pack: BookletPack, version: Version) -> list[SectionView]:
    """The sections by round and level. The booklet itself sorts them by name."""
    plan, points, questions = pack.plan, pack.table.points, question_views(pack, version)
    none = (0,) * len(plan.sections)
    return [
        SectionView(
            route.name,
            section.level,
            section.round,
            route,
            [questions[item] for item in section.items],
            (points.right or none)[index],
            (points.wrong or none)[index],
            (points.taking or none)[index],
            []
            if plan.rounds
            else [pack.routes[at - 1].name for at in plan.stand_ins(section.level)],
        )
        for index, (section, route) in enumerate(zip(plan.sections, pack.routes, strict=True))
    ]


def ceiling_limits(pack: BookletPack) -> list[int]:
    """For each row of the record form, the most right answers that stop the test; -1 for none."""
    rows = np.arange(1, max(len(section.items) for section in pack.plan.sections) + 1)
    chance = pack.plan.ceiling_chance
    return [] if chance is None else most_right_at_ceiling(rows, chance).tolist()


def worked_example(pack: BookletPack, sections: list[SectionView]) -> Example:
    """Of some simulated students, one whose start shows both a move up and a move down."""
    plan, rng = pack.plan, np.random.default_rng(0)
    marks = items_of(pack.model).answer(rng.normal(0.3, 0.5, 40), rng).astype(np.int8)
    walks = administer(plan, marks, pack.starts[0])
    section_of, level_of = plan.item_sections(), np.array(plan.item_levels())

    def turns(student: int) -> int:
        opening = walks.items[student, : plan.length if plan.rounds else 4]
        return len(set(np.sign(np.diff(level_of[opening]))))

    student = max(range(len(marks)), key=turns)
    total = totals(plan, pack.table.points, walks.marks_given(marks))[student : student + 1]
    questions = [question for section in sections for question in section.questions]
    answers = [
        (sections[section_of[item]], questions[item], bool(marks[student, item] == RIGHT))
        for item in walks.items[student]
        if item >= 0
    ]
    return Example(answers, int(total[0]), pack.table.bands[pack.table.band_indices(total)[0]])
