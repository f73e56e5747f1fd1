"""Which kind of test suits a bank, and what each costs in questions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sprtprint.arrays import Floats
from sprtprint.assemble.mastery_test import assemble_test
from sprtprint.assemble.ordering import spread
from sprtprint.assemble.print_run import PrintRun
from sprtprint.check.what_if import Known, known_model, plausible_banks
from sprtprint.content import Question
from sprtprint.errors import InputError
from sprtprint.irt.model import Items
from sprtprint.mastery.adaptive import adaptive_mastery
from sprtprint.mastery.chart import outcomes
from sprtprint.mastery.rule import RuleRequest
from sprtprint.messages.studies import StudyName
from sprtprint.pack.model import MasteryPack
from sprtprint.stradaptive.planning import FULL_LENGTH, InRounds, ToLength
from sprtprint.study.placement import PlacementFit
from sprtprint.study.vale_weiss import MethodFit, booklet_methods, number_right
from sprtprint.wording import Words

_STUDENTS = 4000
_ADAPTIVE_POOL = 100


@dataclass(frozen=True)
class Option:
    """A way to decide mastery: its rates, its lengths, and the bank's questions that it prints."""

    test: Words
    false_pass: float
    false_fail: float
    mean_length: float
    longest: int
    printed: int


@dataclass(frozen=True)
class BankStudy:
    """`known` says what the bank tells of difficulty, and so how much the figures assume."""

    known: Known
    questions: int
    deciding: list[Option]
    placing: list[MethodFit]
    placement: Sequence[PlacementFit] = ()


def bank_study(questions: Sequence[Question], request: RuleRequest, seed: int) -> BankStudy:
    rng = np.random.default_rng(seed)
    items, known = known_model(questions)
    banks = plausible_banks(items, known, rng)
    levels = [
        banks.probability(banks.abilities_for(np.full(len(banks.b), share)))
        for share in request.levels()
    ]
    place = {question.id: at for at, question in enumerate(questions)}

    def option(test: Words, pack: MasteryPack) -> Option:
        results = [
            [
                outcomes(v.chart, level[:, [place[p.id] for p in v.questions]], pack.ties(v))
                for level in levels
            ]
            for v in pack.versions
        ]
        return Option(
            test,
            float(np.mean([low.pass_chance for low, _ in results])),
            float(np.mean([high.fail_chance for _, high in results])),
            float(np.mean([[each.mean_length for each in pair] for pair in results])),
            len(pack.versions[0].chart),
            len(pack.questions),
        )

    setup = PrintRun("", seed, versions=4)
    count = assemble_test(questions, request, setup, points=False)
    rule = count.design.rule
    fixed = RuleRequest(*request.levels()[::-1], pass_mark=rule.pass_mark)
    length = min(count.design.ordinary_length or rule.length, len(questions))
    singly = replace(request, check_at=(), check_every=1, min_questions=min(5, len(questions)))

    def unless_refused(test: Words, variant: RuleRequest, versions: int) -> list[Option]:
        """No row for a test that could not be printed, such as one that a guesser passes."""
        try:
            pack = assemble_test(
                questions, variant, replace(setup, versions=versions), points=False
            )
        except InputError:
            return []
        return [option(test, pack)]

    deciding = [
        *unless_refused(StudyName.ORDINARY(), replace(fixed, check_at=(length,)), setup.versions),
        option(StudyName.COUNT_FOR_CLASS(), count),
        *unless_refused(StudyName.COUNT_FOR_ONE(), singly, 1),
    ]
    if (points := assemble_test(questions, request, setup)).basis:
        deciding.append(option(StudyName.POINTS_FOR_CLASS(), points))
        deciding.append(_adaptive(items, np.array(request.levels()), rule.length, rng))

    abilities, placing = rng.standard_normal(_STUDENTS), []
    if known != "nothing":
        for test, shape in ((StudyName.ROUNDS(), InRounds()), (StudyName.ONE_TO_ONE(), ToLength())):
            placing += booklet_methods(
                test, items, shape, abilities, rng, labelled=known == "labels"
            )[:1]
        length = int(max((method.mean_length for method in placing), default=FULL_LENGTH))
        ordinary = items.take([place[question.id] for question in spread(questions, rng, length)])
        placing.append(
            MethodFit(
                StudyName.ORDINARY(),
                StudyName.NUMBER_RIGHT(),
                len(ordinary),
                *number_right(ordinary, abilities, rng),
            )
        )
    return BankStudy(known, len(questions), deciding, placing)


def _adaptive(items: Items, shares: Floats, longest: int, rng: np.random.Generator) -> Option:
    cut, abilities = items.ability_for(float(shares.mean())), items.abilities_for(shares)
    pool = items.take(np.argsort(-items.information(cut))[:_ADAPTIVE_POOL])
    low, high = (
        adaptive_mastery(pool, pool.answer(np.full(_STUDENTS, ability), rng), cut, longest)
        for ability in abilities
    )
    length = float(np.mean([low.length, high.length]))
    rates = float(low.mastered.mean()), 1 - float(high.mastered.mean())
    return Option(StudyName.ADAPTIVE(), *rates, length, longest, len(pool))
