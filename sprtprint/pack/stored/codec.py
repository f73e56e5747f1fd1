"""Packs to and from the bytes of `pack.json`."""

import hashlib
from collections.abc import Iterator
from typing import Any

import msgspec

from sprtprint.content import Choosing
from sprtprint.mastery.points import MOST_POINTS
from sprtprint.messages.packs import PackFault
from sprtprint.pack.model import MasteryPack, Pack, SkillsPack
from sprtprint.pack.stored import format_1, format_2
from sprtprint.pack.stored.records import as_pack, as_record

_AnyRecord = format_2.MasteryRecord | format_2.SkillsRecord | format_2.BookletRecord


def encode(pack: Pack) -> bytes:
    """The pack in the newest format, with a seal that shows any later change."""
    fields = {"format": format_2.NUMBER, **msgspec.to_builtins(as_record(pack))}
    sealed = msgspec.json.encode({**fields, "seal": _seal(fields)})
    return msgspec.json.format(sealed, indent=1) + b"\n"


def decode(data: bytes, where: str) -> Pack:
    """The pack in a file of any format so far. One that has been edited is refused."""
    pack, edited = decode_even_if_edited(data, where)
    if edited:
        raise PackFault.EDITED.refusal(where)
    return pack


def decode_even_if_edited(data: bytes, where: str) -> tuple[Pack, bool]:
    """The pack, and whether it has been changed since it was written."""
    try:
        fields = msgspec.json.decode(data, type=dict[str, Any])
        if (number := fields["format"]) > format_2.NUMBER:
            raise PackFault.NEWER_FORMAT.refusal(where, found=number, newest=format_2.NUMBER)
        if number == 1:
            unedited, fields = format_1.is_unedited(fields), format_1.as_format_2(fields)
        else:
            unedited = fields.pop("seal", "") == _seal(fields)
        del fields["format"]
        pack = as_pack(msgspec.convert(fields, _AnyRecord))
    except (
        msgspec.MsgspecError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        StopIteration,
        RuntimeError,
    ) as error:
        raise PackFault.NOT_WHOLE.refusal(where, detail=error) from None
    if not all(_parts_fit(pack)):
        raise PackFault.PARTS_DO_NOT_FIT.refusal(where)
    return pack, not unedited


def _seal(fields: dict[str, Any]) -> str:
    # Of the values and not of the bytes, which a change of line endings would alter.
    return hashlib.sha256(msgspec.json.encode(fields, order="sorted")).hexdigest()


def _parts_fit(pack: Pack) -> Iterator[bool]:
    """Whether the pack can be read at all. Whether it is right is for the checker to say."""
    if isinstance(pack, SkillsPack):
        yield bool(pack.versions) and all(version.questions for version in pack.versions)
        for test in pack.tests:
            yield from _parts_fit(test)
            yield all(label.isdecimal() for label in test.labels)
        return
    questions = pack.by_id()
    yield bool(pack.versions) and all(version.questions for version in pack.versions)
    for answer in (q.key for q in pack.questions if isinstance(q.key, Choosing)):
        yield bool(answer.right) and set(answer.right) <= set(range(len(answer.choices)))
    for printed in (printed for version in pack.versions for printed in version.questions):
        yield printed.id in questions
        yield sorted(printed.order) == list(range(len(questions[printed.id].choices)))
        yield len(printed.codes) in (0, len(printed.order))
    if isinstance(pack, MasteryPack):
        yield 0 <= pack.correlation < 1
        yield pack.basis is None or all(question.parameters for question in pack.questions)
        for version in pack.versions:
            yield [step.n for step in version.chart] == list(range(1, len(version.questions) + 1))
            yield all(1 <= step.points <= MOST_POINTS for step in version.chart)
        return
    yield len(pack.tables) == len(pack.starts) > 0 and all(table.bands for table in pack.tables)
    plan, points = pack.plan, pack.points
    items = sorted(item for section in plan.sections for item in section.items)
    yield items == list(range(len(pack.questions))) and len(pack.model) == len(items)
    yield all(pack.columns(version) == items for version in pack.versions)
    yield len(pack.routes) == len(plan.sections)
    yield len(pack.level_names) == len(pack.level_difficulties) == plan.levels
    yield all(1 <= at <= plan.levels for at in (*pack.starts, *(s.level for s in plan.sections)))
    yield 0 < plan.length <= len(items) and bool(plan.rounds) == (plan.up_at is not None)
    yield not plan.rounds or all(len(s.items) * plan.rounds == plan.length for s in plan.sections)
    expected = len(plan.sections) if plan.ceiling_chance is None else 0
    yield len(points.right) == len(points.wrong) == len(points.taking) == expected
