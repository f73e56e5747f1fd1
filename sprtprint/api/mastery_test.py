"""A mastery test from a bank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sprtprint.api.banks import topics_of, usable_bank
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import MadePack, load_pack, pack_files, packs_within, seats_for
from sprtprint.api.roster import students_for
from sprtprint.assemble.mastery_test import assemble_test, trusted
from sprtprint.content import Question
from sprtprint.errors import InputError, Problem, raise_any, refusal
from sprtprint.mastery.points import TRUSTED_SAMPLE
from sprtprint.mastery.rule import DEFAULT_RATE, RuleRequest
from sprtprint.pack.model import MasteryPack, Pack
from sprtprint.render.mastery_papers import mastery_papers

USUAL_VERSIONS = 4


def make_test(
    bank: Path,
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    *,
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Path] = (),
    points: bool = True,
) -> MadePack[MasteryPack]:
    """A test. `avoid` names earlier packs, whose questions are used only if they must be."""
    return make_tests(bank, rule, options, reading, printing, avoid, points, per_topic=False)[""]


def make_tests(
    path: Path,
    rule: RuleRequest = RuleRequest(),
    options: PackOptions = PackOptions(),
    reading: BankOptions = BankOptions(),
    printing: PrintOptions = PrintOptions(),
    avoid: Sequence[Path] = (),
    points: bool = True,
    per_topic: bool = True,
) -> dict[str, MadePack[MasteryPack]]:
    """A test for each topic, with "Other" for questions that have none; or else one, unnamed."""
    rule.validate()
    press = printing.press()
    bank = usable_bank(path, reading, press.fonts)
    students = students_for(options, press.fonts, reading.encoding, retake=bool(avoid))
    earlier = [load_pack(each) for old in avoid for each in packs_within(old)]
    asked, rule = rule, _same_standard(rule, earlier)
    kept = ("The rule below follows the earlier pack's, where you did not change it.",)
    groups: dict[str, list[Question]] = {"": list(bank.questions)}
    if per_topic:
        if not any(question.topic for question in bank.questions):
            raise refusal("--per-topic", "No question has a topic.", "Add a topic column.")
        groups = {}
        for topic, questions in topics_of(bank.questions).items():
            groups.setdefault(topic or "Other", []).extend(questions)
    made, problems = {}, []
    for topic, questions in groups.items():
        title = printing.title_for(path, press, topic or (reading.topic and questions[0].topic))
        setup = options.setup(title, press, USUAL_VERSIONS)
        try:
            pack = assemble_test(questions, rule, setup, avoid=earlier, points=points)
        except InputError as error:
            place = f"Topic “{topic}”, " if topic else ""
            problems += [Problem(place + p.where, p.cause, p.fix) for p in error.problems]
            continue
        seats = seats_for(pack, students)
        papers = mastery_papers(pack, seats, press)
        files = pack_files(pack, papers, students, seats)
        notes = (
            *bank.notes,
            *kept * (rule != asked),
            *(_chart_notes(pack, questions) if points else ()),
        )
        made[topic] = MadePack(
            pack, files, papers.sheets, len(questions), len(students), bank.skipped, notes
        )
    raise_any(problems)
    return made


def _same_standard(request: RuleRequest, earlier: Sequence[Pack]) -> RuleRequest:
    """The request, with the first try's standard where it is silent. A new mark sets new levels."""
    design = next((pack.design for pack in earlier if isinstance(pack, MasteryPack)), None)
    if design is None:
        return request
    old = design.rule
    if not request.pass_mark and (
        old.pass_mark or (old.nonmaster, old.master) != RuleRequest().levels()
    ):
        levels = request.master or old.master, request.nonmaster or old.nonmaster
        request = replace(request, master=levels[0], nonmaster=levels[1], pass_mark=old.pass_mark)
    if not design.relaxed_from and {old.false_pass, old.false_fail} != {DEFAULT_RATE}:
        rates = request.false_pass or old.false_pass, request.false_fail or old.false_fail
        request = replace(request, false_pass=rates[0], false_fail=rates[1])
    return request


def _chart_notes(pack: MasteryPack, questions: Sequence[Question]) -> Iterator[str]:
    """Why a calibrated bank got a count chart."""
    if pack.basis or not any(question.parameters for question in questions):
        return
    rule, sure = pack.design.rule, sum(map(trusted, questions))
    if rule.pass_mark or rule.method == "wald":
        yield "A pass mark or Wald's method needs a count chart, so every question is worth 1."
    else:
        yield (
            f"Every question is worth 1: {sure} of {len(questions)} have {TRUSTED_SAMPLE} students "
            "behind their estimates, too few for a better points chart. The estimates serve to "
            "spread difficulty evenly."
        )
