"""From the print page's choices to a pack, of which the preview and the printing are the same."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sprtprint import api
from sprtprint.api.previews import first_copy, rule_view
from sprtprint.app.choices import PrintChoices
from sprtprint.app.workspace import Workspace
from sprtprint.documents.chart_view import ChartView
from sprtprint.labels import topic_key
from sprtprint.messages.record import RecordFault
from sprtprint.pack.model import BookletPack, Pack
from sprtprint.record.due import DueSkills


@dataclass
class Proposal:
    """`planned` is None for a chart, or where nobody has anything due."""

    choices: PrintChoices
    printing: "api.PrintOptions"
    planned: "api.PlannedPack[Any] | None" = None
    chart: "api.MadeChart | None" = None
    due: dict[str, DueSkills] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @cached_property
    def first_pages(self) -> tuple[bytes, int]:
        if self.chart:
            return self.chart.pdf, 1
        assert self.planned
        return first_copy(self.planned, self.printing.typesetter())

    @cached_property
    def made(self) -> "api.MadePack[Any]":
        assert self.planned
        return api.made_pack(self.planned, self.printing.typesetter())

    @cached_property
    def rule(self) -> ChartView | None:
        typesetter = self.printing.typesetter()
        if self.chart:
            return rule_view((self.chart.design, self.chart.chart), typesetter)
        if self.planned is None or isinstance(self.planned.pack, BookletPack):
            return None
        # The least sure of its parts.
        return rule_view(
            max(self.planned.pack.tests, key=lambda t: t.design.rule.false_pass), typesetter
        )


def proposal(own: Workspace, name: str, choices: PrintChoices) -> Proposal:
    printing = choices.printing(own.speech.printing)
    if choices.kind == "chart":
        return Proposal(choices, printing, chart=api.make_chart(choices.rule, printing))
    found, oral = own.read_class(name), choices.is_aloud
    if not found.record.listed:
        raise RecordFault.NO_CLASS_LIST.refusal(name)
    bank = own.proof(own.bank(choices.bank), oral=oral).usable
    reading = api.BankOptions(topic=choices.skills, skip_unsupported=True)
    shared: dict[str, Any] = {"reading": reading, "printing": printing}
    if choices.kind == "next":
        request = api.NextRequest(choices.per_paper, None, choices.placement, choices.repeats, True)
        papers = api.plan_next(found, bank, request, choices.rule, choices.options, **shared)
        return Proposal(choices, printing, papers.planned, due=papers.due, notes=papers.notes)
    shared["students"] = [each.person.student for each in found.record.listed]
    skills = set(map(topic_key, choices.skills))
    title = printing.title_for(bank.name)
    earlier = [r.pack for r in found.record.results if _is_like(r.pack, choices, skills, title)]
    planned: api.PlannedPack[Any]
    if choices.kind == "booklet":
        how = api.BookletRequest("one-to-one" if choices.mode == "aloud" else choices.mode, oral)
        planned = api.plan_booklet(bank, how, choices.options, avoid=earlier, **shared)
    else:
        planned = api.plan_test(bank, choices.rule, choices.options, avoid=earlier, **shared)
    return Proposal(choices, printing, planned, notes=list(planned.notes))


def _is_like(pack: Pack, choices: PrintChoices, skills: set[str], title: str) -> bool:
    """Whether this is another sitting of it, so that its questions are best avoided."""
    if isinstance(pack, BookletPack) != (choices.kind == "booklet"):
        return False
    if skills:
        return not skills.isdisjoint(map(topic_key, pack.skills))
    return not pack.skills and pack.title == title
