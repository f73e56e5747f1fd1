"""What was printed: outcomes, never a recipe to rerun, and no student's name."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import ClassVar, Literal, TypeVar

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sprtprint.arrays import Floats
from sprtprint.content import Parameters, Question, groups_of
from sprtprint.irt.model import Items
from sprtprint.mastery.chart import Chart, Ties
from sprtprint.mastery.planning import Design
from sprtprint.messages.booklets import BookletNote
from sprtprint.pack.forms import TEACHER, EditionForms, Form, PackForms, PageCode
from sprtprint.stradaptive.hand_score import Points
from sprtprint.stradaptive.routing import Plan
from sprtprint.stradaptive.score_table import ScoreTable

SMALLEST_TYPE, USUAL_TYPE, LARGEST_TYPE = 9, 11.0, 24
MOST_COPIES = 5000

Mode = Literal["rounds", "one-to-one", "self"]
PaperSize = Literal["a4", "letter"]


class Layout(Struct, frozen=True):
    """How the student's pages are set. With `answer_on_paper` None, whichever takes less paper.

    With `station`, they are to be shown to a camera and not to the teacher. Format 1 recorded no
    `language`.
    """

    paper: PaperSize = "a4"
    font_size: float = USUAL_TYPE
    work_space: bool = False
    answer_on_paper: bool | None = None
    single_sided: bool = False
    saddle_stitch: bool = False
    station: bool = False
    language: str = ""

    @property
    def sides_per_sheet(self) -> int:
        return 1 if self.single_sided else 2


class PrintedQuestion(Struct, frozen=True):
    """A question as one version prints it.

    `order` gives the bank's index of each printed choice, and `codes` each one's code in self mode.
    `key` is the right letters, as in "B" or "AC", or the written answer.
    """

    label: str
    id: str
    order: tuple[int, ...]
    key: str
    codes: tuple[str, ...] = ()


class Version(Struct, frozen=True):
    """In a booklet, `questions` are numbered as the plan's items are, and there is no chart."""

    name: str
    questions: tuple[PrintedQuestion, ...]
    chart: Chart = ()


class Copy(Struct, frozen=True):
    """One student's pages. `number` counts from 1 in hand-out order; `start` is a level.

    `language` is that of its instructions, where it is not the pack's.
    """

    number: int
    version: str
    font_size: float
    start: int | None = None
    language: str = ""


class _Pack(Struct, frozen=True, kw_only=True):
    """`skills` are the topics that were asked for; with none, the pack is on the whole bank.

    `forms` is None until the pack is laid out, and for pages that cannot be scanned. Format 1
    recorded no date and no copies.
    """

    id: str = ""
    printed_on: date | None
    title: str
    skills: tuple[str, ...]
    seed: int
    layout: Layout
    copies: tuple[Copy, ...]
    questions: tuple[Question, ...]
    versions: tuple[Version, ...]
    forms: PackForms | None = None

    @property
    def labels(self) -> list[str]:
        return [printed.label for printed in self.versions[0].questions]

    @property
    def one_each(self) -> bool:
        """Whether every student has a version of their own. Only those have longer names."""
        return len(self.versions[0].name) > 1

    def version_named(self, name: str) -> Version:
        return next(version for version in self.versions if version.name == name)

    def forms_of(self, copy: Copy) -> EditionForms:
        assert self.forms
        wanted = copy.version, copy.font_size, copy.language
        return next(
            e for e in self.forms.editions if (e.version, e.font_size, e.language) == wanted
        )

    def pages_before(self, copy: int) -> int:
        """In student.pdf."""
        assert self.forms
        sides = {(e.version, e.font_size, e.language): e.sides for e in self.forms.editions}
        return sum(sides[c.version, c.font_size, c.language] for c in self.copies[: copy - 1])

    def form_for(self, code: PageCode) -> Form | None:
        """The form that was printed with this code, if one was."""
        if not self.forms or code.pack != self.id or code.copy > len(self.copies):
            return None
        forms = self.forms.class_list
        if code.copy != TEACHER:
            forms = self.forms_of(self.copies[code.copy - 1]).forms
        return next((f for f in forms if f.page == code.page and f.check == code.check), None)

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


class MasteryPack(_Pack, frozen=True, kw_only=True):
    """`repeats` counts the questions that stand in the packs that this one was to avoid.

    `correlation` is assumed between answers on one passage or list. With one, the design's rates
    are the highest of any version.
    """

    design: Design
    basis: PointsBasis | None = None
    repeats: int | None = None
    correlation: float = 0.0
    in_bank_order: bool = False

    @property
    def skill(self) -> str:
        """What its results count under."""
        return self.skills[0] if len(self.skills) == 1 else self.title

    @property
    def tests(self) -> "tuple[MasteryPack, ...]":
        return (self,)

    def parts(self, version: Version) -> "list[tuple[MasteryPack, Version]]":
        return [(self, version)]

    def ties(self, version: Version) -> Ties:
        return ties_of([self.questions[at] for at in self.columns(version)], self.correlation)

    def chances(self, version: Version, shares: Iterable[float]) -> Floats:
        """The chance on each question for students who usually get these shares right."""
        if self.basis is None:
            return np.outer(list(shares), np.ones(len(version.chart)))
        reference = items_of(self.basis.reference)
        asked = items_of(self.questions[column].parameters for column in self.columns(version))
        return asked.probability(reference.abilities_for(np.array(list(shares))))


class SkillsPaper(Struct, frozen=True):
    """A version, as parts that are each (the index of a test, the name of one of its versions)."""

    name: str
    parts: tuple[tuple[int, str], ...]


class SkillsPack(_Pack, frozen=True, kw_only=True):
    """Papers with a part and a verdict for each of several skills.

    Each of the `tests` is on one skill, and has labels that no other skill has. `questions` and
    `versions` only gather theirs. `needs` is the bank's hierarchy, where the papers follow one. In
    a `placement`, what lies beneath a mastered skill is presumed.
    """

    tests: tuple[MasteryPack, ...]
    papers: tuple[SkillsPaper, ...]
    needs: tuple[tuple[str, tuple[str, ...]], ...] = ()
    placement: bool = False

    @property
    def labels(self) -> list[str]:
        return sorted({label for test in self.tests for label in test.labels}, key=int)

    def parts(self, version: Version) -> list[tuple[MasteryPack, Version]]:
        paper = next(each for each in self.papers if each.name == version.name)
        return [(self.tests[at], self.tests[at].version_named(name)) for at, name in paper.parts]

    def gathered(self) -> "SkillsPack":
        """The pack with its `questions` and `versions` filled in."""
        versions = tuple(
            Version(
                paper.name,
                tuple(
                    q
                    for at, name in paper.parts
                    for q in self.tests[at].version_named(name).questions
                ),
            )
            for paper in self.papers
        )
        questions = {question.id: question for test in self.tests for question in test.questions}
        return replace(self, questions=tuple(questions.values()), versions=versions)


class Route(Struct, frozen=True):
    """A section's printed name, and the names of the sections that it sends students to."""

    name: str
    up: str | None
    down: str | None


class Rounds(Struct, frozen=True):
    """The class works one section at a time, and marks it together."""

    mode: ClassVar[Mode] = "rounds"


class OneToOne(Struct, frozen=True):
    """An examiner gives one question at a time, from a booklet or on cards to read `aloud`."""

    mode: ClassVar[Mode] = "one-to-one"
    aloud: bool = False


class Partners(Struct, frozen=True):
    """Two students on different versions each hold the card that routes the other."""

    mode: ClassVar[Mode] = "self"


Procedure = Rounds | OneToOne | Partners


class BookletPack(_Pack, frozen=True, kw_only=True):
    """`routes` follows the plan's sections, `questions` and `model` its items, `tables` `starts`.

    `model` is assumed from the labels unless the tables have percentiles. A level with no name
    of the teacher's has an empty one.
    """

    procedure: Procedure
    plan: Plan
    routes: tuple[Route, ...]
    starts: tuple[int, ...]
    level_names: tuple[str, ...]
    level_difficulties: tuple[float, ...]
    model: tuple[Parameters, ...]
    tables: tuple[ScoreTable, ...]

    @property
    def points(self) -> Points:
        return self.tables[0].points

    @property
    def has_percentiles(self) -> bool:
        return self.tables[0].has_percentiles

    def table_for(self, start: int) -> ScoreTable:
        return self.tables[self.starts.index(start)]

    def level_label(self, level: int) -> str:
        """The teacher's name for a level, unless it only repeats the number."""
        name = self.level_names[level - 1]
        # It is stored in English, by which sittings are matched.
        easiest, _, hardest = name.partition(BookletNote.SEVERAL_LABELS(easiest="", hardest=""))
        if hardest:
            return BookletNote.SEVERAL_LABELS(easiest=easiest, hardest=hardest)
        return "" if name.lower().removeprefix("level ") == str(level) else name

    def first_section(self, start: int) -> Route:
        return self.routes[self.plan.first_section(start)]


DecidingPack = MasteryPack | SkillsPack
Pack = MasteryPack | SkillsPack | BookletPack
AnyPack = TypeVar("AnyPack", bound=Pack)


def ties_of(paper: Sequence[Question], correlation: float) -> Ties:
    return Ties(tuple(map(len, groups_of(paper))), correlation)


def items_of(parameters: Iterable[Parameters | None]) -> Items:
    return Items.of((each.a, each.b, each.c) for each in parameters if each)
