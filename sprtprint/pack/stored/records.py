"""Working types to the schema's records, and back.

Fields are paired by their order, so renaming a working type or one of its fields changes nothing in
the file. A working type that gains or loses a field fails here at once.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

from msgspec.structs import replace

from sprtprint import content
from sprtprint.mastery.chart import Rates, Step
from sprtprint.mastery.planning import Design
from sprtprint.mastery.rule import Rule
from sprtprint.pack import forms, model
from sprtprint.pack.stored import format_2 as schema
from sprtprint.stradaptive.hand_score import Points
from sprtprint.stradaptive.routing import Plan, Section
from sprtprint.stradaptive.score_table import Band, ScoreTable

_RECORDS: dict[type, type] = {
    content.Text: schema.TextRecord,
    content.Break: schema.BreakRecord,
    content.Formula: schema.FormulaRecord,
    content.Picture: schema.PictureRecord,
    content.Paragraph: schema.ParagraphRecord,
    content.MarkedList: schema.ListRecord,
    content.TextTable: schema.TableRecord,
    content.Parameters: schema.ParametersRecord,
    content.QuestionNumber: schema.NumberRecord,
    content.OneChoice: schema.OneChoiceRecord,
    content.SeveralChoices: schema.SeveralChoicesRecord,
    content.Match: schema.MatchRecord,
    content.Written: schema.WrittenRecord,
    content.Blanks: schema.BlanksRecord,
    content.Question: schema.QuestionRecord,
    model.Layout: schema.LayoutRecord,
    model.Copy: schema.CopyRecord,
    model.PrintedQuestion: schema.PrintedRecord,
    model.Version: schema.VersionRecord,
    model.PointsBasis: schema.BasisRecord,
    model.MasteryPack: schema.MasteryRecord,
    model.SkillsPaper: schema.SkillsPaperRecord,
    model.SkillsPack: schema.SkillsRecord,
    model.Rounds: schema.RoundsRecord,
    model.OneToOne: schema.OneToOneRecord,
    model.Partners: schema.PartnersRecord,
    model.Route: schema.RouteRecord,
    model.BookletPack: schema.BookletRecord,
    forms.FormRow: schema.FormRowRecord,
    forms.Form: schema.FormRecord,
    forms.EditionForms: schema.EditionFormsRecord,
    forms.PackForms: schema.PackFormsRecord,
    Step: schema.StepRecord,
    Rule: schema.RuleRecord,
    Rates: schema.RatesRecord,
    Design: schema.DesignRecord,
    Section: schema.SectionRecord,
    Plan: schema.PlanRecord,
    Points: schema.PointsRecord,
    Band: schema.BandRecord,
    ScoreTable: schema.ScoreTableRecord,
}


# What gets an object's fields in order, and what makes its counterpart from them.
_Pairing = tuple[Callable[[Any], Iterable[Any]], Callable[..., object]]


def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(f.name for f in fields(kind)) if is_dataclass(kind) else kind.__struct_fields__


def _pairing(source: type, target: type) -> _Pairing:
    old, new = _field_names(source), _field_names(target)
    if len(old) != len(new):
        raise TypeError(source, target)
    values = attrgetter(*old) if len(old) > 1 else lambda each: [getattr(each, n) for n in old]
    if issubclass(target, schema.PackRecord | model.Pack):
        return values, lambda *given: target(**dict(zip(new, given, strict=True)))
    return values, target


_PLAIN = {str, int, float, bool, type(None)}
# Packs from one bank repeat these, and one copy of each serves them all.
_RECURRING = {schema.QuestionRecord, schema.StepRecord, schema.CopyRecord, schema.FormRowRecord}
_STORING = {working: _pairing(working, record) for working, record in _RECORDS.items()}
_OPENING = {record: _pairing(record, working) for working, record in _RECORDS.items()}


def as_record(pack: model.Pack) -> schema.PackRecord:
    if isinstance(pack, model.SkillsPack):
        pack = replace(pack, questions=(), versions=())
    return _passages_once(cast(schema.PackRecord, _converted(pack, _STORING)))


def as_pack(record: schema.PackRecord) -> model.Pack:
    pack = cast(model.Pack, _converted(_passages_each(record), _OPENING))
    return pack.gathered() if isinstance(pack, model.SkillsPack) else pack


def _passages_once(record: schema.PackRecord) -> schema.PackRecord:
    if isinstance(record, schema.SkillsRecord):
        return replace(record, tests=tuple(map(_passages_once, record.tests)))
    holders: dict[object, str] = {}
    questions = (
        replace(q, passage=holder)
        if q.passage and (holder := holders.setdefault(q.passage, q.id)) != q.id
        else q
        for q in record.questions
    )
    return replace(record, questions=tuple(questions))


def _passages_each(record: schema.PackRecord) -> schema.PackRecord:
    if isinstance(record, schema.SkillsRecord):
        return replace(record, tests=tuple(map(_passages_each, record.tests)))
    held = {q.id: q.passage for q in record.questions if not isinstance(q.passage, str)}
    questions = (
        replace(q, passage=held[q.passage]) if isinstance(q.passage, str) else q
        for q in record.questions
    )
    return replace(record, questions=tuple(questions))


def _converted(value: Any, pairings: Mapping[type, _Pairing]) -> object:
    if (kind := type(value)) is tuple:
        # Most are all numbers or all text, and a term's record opens hundreds of packs.
        if not value or (first := type(value[0])) in _PLAIN:
            return value
        if first in _RECURRING:
            return tuple(map(_opened_once, value))
        return tuple([_converted(each, pairings) for each in value])
    return _counterpart(value, pairings) if kind in pairings else value


def _counterpart(value: Any, pairings: Mapping[type, _Pairing]) -> object:
    values, make = pairings[type(value)]
    return make(*[v if type(v) in _PLAIN else _converted(v, pairings) for v in values(value)])


@lru_cache(maxsize=4096)
def _opened_once(record: schema.StoredRecord) -> object:
    return _counterpart(record, _OPENING)
