"""A pack stores outcomes, never a recipe to rerun, and no student's name.

Every field here, and of the types that these refer to, is part of the `pack.json` format.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from msgspec import Struct

from sprtprint.arrays import Floats
from sprtprint.content import Parameters, Question
from sprtprint.irt.model import Items
from sprtprint.mastery.chart import Chart
from sprtprint.mastery.planning import Design
from sprtprint.stradaptive.routing import Plan
from sprtprint.stradaptive.score_table import ScoreTable

FORMAT = 1

Mode = Literal["rounds", "one-to-one", "self"]
PaperSize = Literal["a4", "letter"]


class Layout(Struct, frozen=True):
    """How the student's pages are set."""

    paper: PaperSize = "a4"
    font_size: float = 11
    work_space: bool = False
    answer_on_paper: bool = False
    single_sided: bool = False
    saddle_stitch: bool = False

    @property
    def sides_per_sheet(self) -> int:
        return 1 if self.single_sided else 2


class Printed(Struct, frozen=True):
    """A question as one version prints it.

    `order` gives the bank's index of each printed choice, and `codes` each one's code in self mode.
    `key` is the right letter, or the short answer.
    """

    label: str
    id: str
    order: tuple[int, ...]
    key: str
    codes: tuple[str, ...] = ()


class Version(Struct, frozen=True):
    """In a booklet, `questions` are numbered as the plan's items are, and there is no chart."""

    name: str
    questions: tuple[Printed, ...]
    chart: Chart = ()


class _Pack(Struct, frozen=True, kw_only=True, tag_field="kind"):
    format: int = FORMAT
    id: str = ""
    title: str
    seed: int
    layout: Layout
    questions: tuple[Question, ...]
    versions: tuple[Version, ...]

    def by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.questions}

    def columns(self, version: Version) -> list[int]:
        """The index in `questions` of each question of a version."""
        index = {question.id: place for place, question in enumerate(self.questions)}
        return [index[printed.id] for printed in version.questions]


class PointsBasis(Struct, frozen=True):
    """The calibrated questions to which a points chart's levels refer.

    `students` is the smallest sample behind them, or None if they are taken as known.
    """

    reference: tuple[Parameters, ...]
    students: int | None


class MasteryPack(_Pack, frozen=True, kw_only=True, tag="test"):
    """`repeats` counts the questions that stand in the packs that this one was to avoid."""

    design: Design
    basis: PointsBasis | None = None
    repeats: int | None = None

    def chances(self, version: Version, shares: Iterable[float]) -> Floats:
        """The chance on each question for students who usually get these shares right."""
        if self.basis is None:
            return np.outer(list(shares), np.ones(len(version.chart)))
        reference = items_of(self.basis.reference)
        asked = items_of(self.questions[column].parameters for column in self.columns(version))
        return asked.probability(reference.abilities_for(np.array(list(shares))))


class Route(Struct, frozen=True):
    """A section's printed name, and the names of the sections that it sends students to."""

    name: str
    up: str | None
    down: str | None


class BookletPack(_Pack, frozen=True, kw_only=True, tag="booklet"):
    """`routes` follows the plan's sections; `questions` and `model` follow its items.

    `model` is assumed from the labels unless the table has percentiles. A level with no name
    of the teacher's has an empty one.
    """

    mode: Mode
    oral: bool
    plan: Plan
    routes: tuple[Route, ...]
    starts: tuple[int, ...]
    level_names: tuple[str, ...]
    level_difficulties: tuple[float, ...]
    model: tuple[Parameters, ...]
    table: ScoreTable

    def level_label(self, level: int) -> str:
        """The teacher's name for a level, unless it only repeats the number."""
        name = self.level_names[level - 1]
        return "" if name.lower().removeprefix("level ") == str(level) else name

    def first_section(self, start: int) -> Route:
        return self.routes[self.plan.first_section(start)]


Pack = MasteryPack | BookletPack


def items_of(parameters: Iterable[Parameters | None]) -> Items:
    return Items.of((each.a, each.b, each.c) for each in parameters if each)
