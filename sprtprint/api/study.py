"""Testing strategies compared by simulation: the two papers' studies, or one bank's."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sprtprint.api.banks import usable_bank
from sprtprint.api.options import BankOptions, fresh_seed, range_problems
from sprtprint.errors import raise_any
from sprtprint.mastery.rule import RuleRequest
from sprtprint.render.fonts import Fonts
from sprtprint.simulate.bank_study import BankStudy, bank_study
from sprtprint.simulate.mastery_study import Condition, mastery_study
from sprtprint.simulate.play import Progress, quietly
from sprtprint.simulate.stradaptive_study import StradaptiveStudy, stradaptive_study

_STRADAPTIVE_STUDENTS_A_DRAW = 100


@dataclass(frozen=True)
class PaperStudies:
    seed: int
    draws: int
    mastery: list[Condition]
    stradaptive: StradaptiveStudy


def study_papers(
    draws: int = 40, seed: int | None = None, progress: Progress = quietly
) -> PaperStudies:
    """Each draw repeats the mastery paper's experiment with new tests and 500 new students."""
    raise_any(range_problems(("--draws", draws, 2, 400)))
    seed = fresh_seed(seed)
    rng = np.random.default_rng(seed)
    mastery = mastery_study(draws, rng, progress)
    return PaperStudies(
        seed, draws, mastery, stradaptive_study(_STRADAPTIVE_STUDENTS_A_DRAW * draws, rng)
    )


def study_bank(
    bank: Path,
    rule: RuleRequest = RuleRequest(),
    *,
    reading: BankOptions = BankOptions(),
    font: Path | None = None,
    seed: int | None = None,
) -> BankStudy:
    rule.validate()
    return bank_study(usable_bank(bank, reading, Fonts(font)).questions, rule, fresh_seed(seed))
