"""Packs to and from `pack.json`."""

import hashlib
from collections.abc import Iterator
from typing import TypeVar

import msgspec

from sprtprint.errors import refusal
from sprtprint.mastery.points import MOST_POINTS
from sprtprint.pack.model import FORMAT, BookletPack, MasteryPack, Pack

# Without digits or vowels, an ID is never a word, and a spreadsheet never takes it for a number.
_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_ID_LENGTH = 5

AnyPack = TypeVar("AnyPack", MasteryPack, BookletPack)


class _Stamp(msgspec.Struct):
    format: int


def with_id(pack: AnyPack) -> AnyPack:
    """The pack, named after its own contents."""
    digest = hashlib.sha256(msgspec.json.encode(pack)).digest()
    name = "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:_ID_LENGTH])
    return msgspec.structs.replace(pack, id=name)


def encode(pack: Pack) -> bytes:
    return msgspec.json.format(msgspec.json.encode(pack), indent=1) + b"\n"


def decode(data: bytes, where: str) -> Pack:
    """Read `pack.json`, or raise InputError."""
    fix = "Use the pack.json that sprtprint wrote, unchanged."
    try:
        if (version := msgspec.json.decode(data, type=_Stamp).format) > FORMAT:
            cause = f"It has format {version}; this sprtprint reads formats up to {FORMAT}."
            raise refusal(where, cause, "Upgrade sprtprint.")
        pack: Pack = msgspec.json.decode(data, type=Pack)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise refusal(where, f"It is not a whole pack ({error}).", fix) from None
    if not all(_parts_fit(pack)):
        raise refusal(where, "Its parts do not fit together.", fix)
    return pack


def _parts_fit(pack: Pack) -> Iterator[bool]:
    """Whether the pack can be read at all. Whether it is right is for the checker to say."""
    questions = pack.by_id()
    yield bool(pack.versions) and all(version.questions for version in pack.versions)
    yield all(q.correct in (range(len(q.choices)) if q.choices else [None]) for q in pack.questions)
    for printed in (printed for version in pack.versions for printed in version.questions):
        yield printed.id in questions
        yield sorted(printed.order) == list(range(len(questions[printed.id].choices)))
        yield len(printed.codes) in (0, len(printed.order))
    if isinstance(pack, MasteryPack):
        yield pack.basis is None or all(question.parameters for question in pack.questions)
        for version in pack.versions:
            yield [step.n for step in version.chart] == list(range(1, len(version.questions) + 1))
            yield all(1 <= step.points <= MOST_POINTS for step in version.chart)
        return
    plan, points = pack.plan, pack.table.points
    items = sorted(item for section in plan.sections for item in section.items)
    yield items == list(range(len(pack.questions))) and len(pack.model) == len(items)
    yield all(pack.columns(version) == items for version in pack.versions)
    yield len(pack.routes) == len(plan.sections) and bool(pack.table.bands and pack.starts)
    yield len(pack.level_names) == len(pack.level_difficulties) == plan.levels
    yield all(1 <= at <= plan.levels for at in (*pack.starts, *(s.level for s in plan.sections)))
    yield 0 < plan.length <= len(items) and bool(plan.rounds) == (plan.up_at is not None)
    yield not plan.rounds or all(len(s.items) * plan.rounds == plan.length for s in plan.sections)
    expected = len(plan.sections) if plan.ceiling_chance is None else 0
    yield len(points.right) == len(points.wrong) == len(points.taking) == expected
