"""What --json prints."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import TYPE_CHECKING

from sprtprint import api
from sprtprint.content import (
    Bank,
    Blanks,
    Match,
    OneChoice,
    Question,
    SeveralChoices,
    Written,
    plain,
    renumbered,
)
from sprtprint.errors import Problem
from sprtprint.mastery.chart import Chart
from sprtprint.mastery.planning import Design
from sprtprint.pack.model import BookletPack, DecidingPack, MasteryPack, PrintedQuestion, Version
from sprtprint.scoring.results import ClassResults, StudentResult

if TYPE_CHECKING:
    from sprtprint.api.banks import PatternSummary
    from sprtprint.api.booklet import MadeBooklet

Json = dict[str, object]

_KINDS = {
    OneChoice: "choice",
    SeveralChoices: "select all",
    Match: "match",
    Written: "written",
    Blanks: "blanks",
}


def chart(design: Design, steps: Chart) -> Json:
    return {
        **asdict(design.achieved),
        "steps": [asdict(step) for step in steps],
        "rule": asdict(design.rule),
        "ordinary_length": design.ordinary_length,
        "relaxed_from": design.relaxed_from,
        "needed": design.needed,
    }


def bank(read: Bank, patterns: Sequence[PatternSummary]) -> Json:
    drawn = {
        each.id: {
            "count": each.size,
            "count_is_exact": each.is_exact,
            "examples": [*map(_asked, each.examples)],
        }
        for each in patterns
    }
    questions = [
        {
            "id": question.id,
            **_asked(question),
            **(
                {"variables": question.variables, **drawn[question.id]}
                if question.variables
                else {}
            ),
            **_shared(question, {}),
            "difficulty": question.difficulty,
            "topic": question.topic,
        }
        for question in read.questions
    ]
    return {
        "questions": questions,
        "skipped": skipped(read.skipped),
        "keyless": [question.id for question in read.keyless],
        "notes": read.notes,
    }


def test(made: api.MadePack[DecidingPack]) -> Json:
    pack, questions = made.pack, made.pack.by_id()
    versions = [
        {
            "name": v.name,
            "questions": [_printed(printed, questions, v) for printed in v.questions],
            "chart": charts[0]["chart"],
            "parts": charts,
        }
        for v in pack.versions
        for charts in [[_part(*each) for each in pack.parts(v)]]
    ]
    repeats = [each.repeats for each in pack.tests if each.repeats is not None]
    return {
        **_pack(made),
        "versions": versions,
        "points": any(each.basis for each in pack.tests),
        "overlap": sum(repeats) if repeats else None,
    }


def _part(test: MasteryPack, version: Version) -> Json:
    return {
        "skill": test.skill,
        "version": version.name,
        "labels": [printed.label for printed in version.questions],
        "chart": chart(test.design, version.chart),
    }


def booklet(made: MadeBooklet) -> Json:
    pack, questions = made.pack, made.pack.by_id()

    def sections(version: Version) -> list[Json]:
        return [
            {
                **asdict(section),
                "name": route.name,
                "up": route.up,
                "down": route.down,
                "questions": [
                    _printed(version.questions[item], questions, version) for item in section.items
                ],
            }
            for section, route in zip(pack.plan.sections, pack.routes, strict=True)
        ]

    return {
        **_pack(made),
        "mode": pack.procedure.mode,
        "length": pack.plan.length,
        "up_at": pack.plan.up_at,
        "starts": pack.starts,
        "level_names": pack.level_names,
        "sections": sections(pack.versions[0]),
        "versions": [
            {"name": version.name, "sections": sections(version)} for version in pack.versions
        ],
        "table": asdict(pack.tables[0]),
        "tables": list(map(asdict, pack.tables)),
        "overlap": made.repeats,
    }


def results(scored: ClassResults) -> Json:
    topics = [
        {**asdict(topic), "needing": [scored.students[at].name for at in topic.needing]}
        for topic in scored.topics
    ]
    return {
        "pack": scored.pack.id,
        "students": [
            {**_student(s), "skills": {t.skill: r.decision for t, r in scored.parts_of(s)}}
            for s in scored.students
        ],
        "topics": topics,
    }


def calibration(made: api.MadeCalibration) -> Json:
    questions = [
        {
            "id": each.id,
            "a": each.parameters.a,
            "b": each.parameters.b,
            "c": each.parameters.c,
            "n": each.parameters.students,
            "share_right": each.share_right,
            "flags": each.flags,
        }
        for each in made.questions
    ]
    return {"questions": questions, "students": made.students, "notes": made.notes}


def _student(student: StudentResult) -> Json:
    return {
        "name": student.name,
        "decision": student.decision,
        "total": student.total,
        "version": student.version,
        "questions": student.asked,
        "right": student.right,
        "to_settle": student.to_settle,
        "flags": student.flag_texts,
        "level_number": student.placement.band.level
        if student.placement and student.placement.band
        else None,
        **(asdict(student.placement) if student.placement else {}),
    }


def _pack(made: api.MadePack[DecidingPack] | api.MadePack[BookletPack]) -> Json:
    return {
        "pack": made.pack.id,
        "seed": made.pack.seed,
        "sheets": made.sheets,
        "copies": [
            {"copy": copy.number, "name": student.name if student else "", "version": copy.version}
            for copy, student in zip_longest(made.pack.copies, made.students)
        ],
        "skipped": skipped(made.skipped),
        "notes": made.notes,
    }


def _printed(printed: PrintedQuestion, questions: dict[str, Question], version: Version) -> Json:
    question, labels = questions[printed.id], {each.id: each.label for each in version.questions}
    return {
        "label": printed.label,
        "id": printed.id,
        "key": printed.key,
        "text": plain(renumbered(question.stem, labels)),
        "choices": [plain(question.choices[at]) for at in printed.order],
        **_shared(question, labels),
        "topic": question.topic,
        **({"codes": printed.codes} if printed.codes else {}),
    }


def _asked(question: Question) -> Json:
    choices = [plain(choice) for choice in question.choices]
    return {"text": plain(question.stem), "choices": choices, "answer": plain(question.key)}


def _shared(question: Question, labels: dict[str, str]) -> Json:
    """The kind of question, and only those shared parts that it has."""
    parts = {
        "passage": plain(renumbered(question.passage, labels) if labels else question.passage),
        "instructions": plain(question.instructions),
        "word_bank": [] if question.choices else [plain(word) for word in question.shared_list],
        "follows": question.follows,
    }
    return {"kind": _KINDS[type(question.answer)], **{k: v for k, v in parts.items() if v}}


def skipped(problems: Sequence[Problem]) -> list[Json]:
    return [{"where": each.where, "why": each.cause, "fix": each.fix} for each in problems]
