"""The schema of `pack.json`, format 2. It refers to nothing else in sprtprint.

Every name, tag and default here is part of the format. `pack.model` says what the fields mean.
"""

from datetime import date
from typing import Literal

from msgspec import Struct

NUMBER = 2


class StoredRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An object in the file."""


class TextRecord(StoredRecord, frozen=True, tag="text"):
    text: str
    styles: tuple[Literal["bold", "code", "italic", "strike", "sub", "sup", "underline"], ...] = ()


class NumberRecord(TextRecord, frozen=True, tag="question number"):
    ids: tuple[str, ...] = ()


class BreakRecord(StoredRecord, frozen=True, tag="break"):
    pass


class FormulaRecord(StoredRecord, frozen=True, tag="formula"):
    source: str
    notation: Literal["latex", "mathml"] = "latex"
    display: bool = False


class PictureRecord(StoredRecord, frozen=True, tag="picture"):
    data: bytes
    width: float
    height: float
    description: str = ""


class ParagraphRecord(StoredRecord, frozen=True, tag="paragraph"):
    inlines: tuple[TextRecord | NumberRecord | BreakRecord | FormulaRecord | PictureRecord, ...]


class ListRecord(StoredRecord, frozen=True, tag="items"):
    markers: tuple[str, ...]
    items: tuple["RichRecords", ...]


class TableRecord(StoredRecord, frozen=True, tag="table"):
    rows: tuple[tuple["RichRecords", ...], ...]


RichRecords = tuple[ParagraphRecord | ListRecord | TableRecord, ...]


class ParametersRecord(StoredRecord, frozen=True):
    a: float
    b: float
    c: float
    students: int | None = None


class ChoosingRecord(StoredRecord, frozen=True):
    choices: tuple[RichRecords, ...]
    right: tuple[int, ...]
    pinned: tuple[int, ...] = ()
    unordered: bool = False


class OneChoiceRecord(ChoosingRecord, frozen=True, tag="one choice"):
    pass


class SeveralChoicesRecord(ChoosingRecord, frozen=True, tag="several choices"):
    pass


class MatchRecord(ChoosingRecord, frozen=True, tag="match"):
    pass


class WrittenRecord(StoredRecord, frozen=True, tag="written"):
    accepted: tuple[RichRecords, ...] = ()


class BlanksRecord(StoredRecord, frozen=True, tag="blanks"):
    blanks: tuple[WrittenRecord, ...]
    word_bank: tuple[RichRecords, ...] = ()


class QuestionRecord(StoredRecord, frozen=True):
    """A `passage` that an earlier question holds is stored as that question's id."""

    id: str
    stem: RichRecords
    answer: OneChoiceRecord | SeveralChoicesRecord | MatchRecord | WrittenRecord | BlanksRecord
    difficulty: str = ""
    topic: str = ""
    parameters: ParametersRecord | None = None
    doubt: str = ""
    passage: RichRecords | str = ()
    instructions: RichRecords = ()
    follows: tuple[str, ...] = ()
    variables: str = ""
    origin: str = ""
    needs: tuple[str, ...] = ()
    standard: str = ""


class LayoutRecord(StoredRecord, frozen=True):
    paper: Literal["a4", "letter"]
    font_size: float
    work_space: bool
    answer_on_paper: bool | None
    single_sided: bool
    saddle_stitch: bool
    station: bool = False
    language: str = ""


class CopyRecord(StoredRecord, frozen=True):
    number: int
    version: str
    font_size: float
    start: int | None = None
    language: str = ""


class PrintedRecord(StoredRecord, frozen=True):
    label: str
    id: str
    order: tuple[int, ...]
    key: str
    codes: tuple[str, ...] = ()


class StepRecord(StoredRecord, frozen=True):
    n: int
    points: int
    fail_at_most: int | None
    pass_at_least: int | None


class VersionRecord(StoredRecord, frozen=True):
    name: str
    questions: tuple[PrintedRecord, ...]
    chart: tuple[StepRecord, ...] = ()


class FormRowRecord(StoredRecord, frozen=True):
    label: str
    area: tuple[float, float, float, float]
    choices: tuple[str, ...] = ()
    xs: tuple[float, ...] = ()
    ys: tuple[float, ...] = ()
    radius: float = 0.0
    lettered: bool = True
    lines: tuple[tuple[float, float, float, float], ...] = ()


class FormRecord(StoredRecord, frozen=True):
    page: int
    size: tuple[float, float]
    rows: tuple[FormRowRecord, ...]


class EditionFormsRecord(StoredRecord, frozen=True):
    version: str
    font_size: float
    sides: int
    forms: tuple[FormRecord, ...]
    sections: tuple[tuple[str, str], ...] = ()
    language: str = ""


class PackFormsRecord(StoredRecord, frozen=True):
    editions: tuple[EditionFormsRecord, ...]
    class_list: tuple[FormRecord, ...] = ()
    masters: bool = False
    listed: tuple[str, ...] = ()


class PackRecord(StoredRecord, frozen=True, kw_only=True, tag_field="kind"):
    id: str
    printed_on: date | None
    title: str
    skills: tuple[str, ...]
    seed: int
    layout: LayoutRecord
    copies: tuple[CopyRecord, ...]
    questions: tuple[QuestionRecord, ...]
    versions: tuple[VersionRecord, ...]
    forms: PackFormsRecord | None = None


class RuleRecord(StoredRecord, frozen=True):
    master: float
    nonmaster: float
    false_pass: float
    false_fail: float
    checkpoints: tuple[int, ...]
    pass_mark: float | None
    method: Literal["optimal", "wald"]


class RatesRecord(StoredRecord, frozen=True):
    false_pass: float
    false_fail: float
    mean_length: float


class DesignRecord(StoredRecord, frozen=True):
    rule: RuleRecord
    achieved: RatesRecord
    ordinary_length: int | None
    relaxed_from: float | None
    needed: int | None


class BasisRecord(StoredRecord, frozen=True):
    reference: tuple[ParametersRecord, ...]
    students: int | None


class MasteryRecord(PackRecord, frozen=True, kw_only=True, tag="test"):
    design: DesignRecord
    basis: BasisRecord | None
    repeats: int | None
    correlation: float = 0.0
    in_bank_order: bool = False


class SkillsPaperRecord(StoredRecord, frozen=True):
    name: str
    parts: tuple[tuple[int, str], ...]


class SkillsRecord(PackRecord, frozen=True, kw_only=True, tag="skills"):
    """Its own `questions` and `versions` are empty, as its tests have them."""

    tests: tuple[MasteryRecord, ...]
    papers: tuple[SkillsPaperRecord, ...]
    needs: tuple[tuple[str, tuple[str, ...]], ...] = ()
    placement: bool = False


class RoundsRecord(StoredRecord, frozen=True, tag_field="mode", tag="rounds"):
    pass


class OneToOneRecord(StoredRecord, frozen=True, tag_field="mode", tag="one-to-one"):
    aloud: bool = False


class PartnersRecord(StoredRecord, frozen=True, tag_field="mode", tag="self"):
    pass


class SectionRecord(StoredRecord, frozen=True):
    level: int
    round: int | None
    items: tuple[int, ...]


class PlanRecord(StoredRecord, frozen=True):
    levels: int
    sections: tuple[SectionRecord, ...]
    length: int
    up_at: int | None = None
    ceiling_chance: float | None = None
    early_stop: int | None = None


class RouteRecord(StoredRecord, frozen=True):
    name: str
    up: str | None
    down: str | None


class PointsRecord(StoredRecord, frozen=True):
    right: tuple[int, ...]
    wrong: tuple[int, ...]
    taking: tuple[int, ...]


class BandRecord(StoredRecord, frozen=True):
    lowest: int
    highest: int | None
    level: int
    percentile: int | None
    low: int
    high: int


class ScoreTableRecord(StoredRecord, frozen=True):
    points: PointsRecord
    bands: tuple[BandRecord, ...]
    cuts: tuple[float, ...]
    coverage: float
    correlation: float


class BookletRecord(PackRecord, frozen=True, kw_only=True, tag="booklet"):
    procedure: RoundsRecord | OneToOneRecord | PartnersRecord
    plan: PlanRecord
    routes: tuple[RouteRecord, ...]
    starts: tuple[int, ...]
    level_names: tuple[str, ...]
    level_difficulties: tuple[float, ...]
    model: tuple[ParametersRecord, ...]
    tables: tuple[ScoreTableRecord, ...]
