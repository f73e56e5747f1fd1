"""The tests that bring a bank's questions to the students that a points chart needs."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from sprtprint.api.banks import require_questions, to_ask
from sprtprint.api.mastery_test import plan_test
from sprtprint.api.next_papers import class_layout
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import PlannedPack
from sprtprint.api.record import ClassFolder
from sprtprint.assemble.pilot import distance
from sprtprint.assemble.points_test import FEWEST_FOR_POINTS
from sprtprint.content import Bank, wording
from sprtprint.messages.record import NextNote, RecordFault
from sprtprint.pack.model import DecidingPack
from sprtprint.record.statuses import StudentRecord
from sprtprint.record.summaries import source_of

# A lesson's worth, and a few students more than are needed, as some will be away.
_LONGEST, _PRESENT = 40, 0.9


def plan_pilot(
    classes: Sequence[ClassFolder],
    bank: Bank,
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
) -> tuple[list[tuple[ClassFolder, PlannedPack[DecidingPack]]], list[str]]:
    """An ordinary test for as few classes as it takes, and notes on how far the bank has to go.

    Each asks the best-answered questions that still lack students. A student counts once for a
    question, however often they answer it. The parameters are those of `plan_next`.

    Examples
    --------
    >>> bank = api.inspect_bank(Path("mathematics.csv"))
    >>> packs, notes = api.plan_pilot(api.read_classes(Path(".")), bank)
    >>> len(packs[0][1].pack.labels)
    36
    """
    require_questions(bank, reading)
    questions = to_ask(bank, reading.topics)
    ids = {wording(question): question.id for question in questions}

    def answered(student: StudentRecord) -> set[str]:
        asked = {id(q): q for row in student.person.appearances for q in row.answered}
        return {ids[source] for source in map(source_of, asked.values()) if source in ids}

    done = [{s.name: answered(s) for s in each.record.students} for each in classes]
    counts = Counter(name for own in done for names in own.values() for name in names)
    if (found := distance(questions, counts)) is None:
        raise RecordFault.NO_PILOT.refusal(bank.name)
    lacking, packs = {q: float(n) for q, n in found.lacking.items()}, []
    title = NextNote.PILOT(title=printing.title_for(bank.name, ", ".join(reading.topics)))
    for each, own in zip(classes, done, strict=True):
        new = {q: sum(q.id not in own[s.name] for s in each.record.listed) for q in found.students}
        short = [q for q in sorted(lacking, key=lambda q: -lacking[q]) if lacking[q] > 0 and new[q]]
        if not short:
            continue
        asked = list(dict.fromkeys([*short, *found.students]))[
            : max(len(short), FEWEST_FOR_POINTS)
        ][:_LONGEST]
        layout = class_layout(each, printing)
        own_title = str(printing.languages.asked_for(layout.language).said(title))
        planned = plan_test(
            msgspec.structs.replace(bank, questions=tuple(q for q in questions if q in asked)),
            options=options,
            students=[student.person.student for student in each.record.listed],
            reading=replace(reading, topic=None),
            printing=replace(
                printing, title=own_title, paper=layout.paper, language=layout.language
            ),
            keep_order=True,
        )
        packs.append((each, planned))
        for question in lacking.keys() & asked:
            lacking[question] -= _PRESENT * new[question]
    left = [math.ceil(n) for n in lacking.values() if n > 0]
    outcome = (
        NextNote.PILOT_SHORT(count=len(left), lacking=max(left))
        if left
        else NextNote.PILOT_ENOUGH()
    )
    return packs, [found.note, *([outcome] if lacking else [])]
