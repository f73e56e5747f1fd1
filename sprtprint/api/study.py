"""Testing strategies compared by simulation: the two papers' studies, or one bank's."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sprtprint.api.banks import hierarchy_of, inspect_bank, require_questions, to_ask, topics_of
from sprtprint.api.library import library_skills
from sprtprint.api.options import BankOptions, PrintOptions, fresh_seed, range_problems
from sprtprint.check.play import Progress, quietly
from sprtprint.errors import raise_any
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.mastery.rule import RuleRequest
from sprtprint.study.kingsbury_weiss import Condition, mastery_study
from sprtprint.study.own_bank import BankStudy, bank_study
from sprtprint.study.placement import PlacementFit, placement_study
from sprtprint.study.vale_weiss import StradaptiveStudy, stradaptive_study

_STRADAPTIVE_STUDENTS_A_DRAW = 100
_PLACED_STUDENTS_A_DRAW, _PLACED_STUDENTS = 50, 1000


@dataclass(frozen=True)
class PaperStudies:
    seed: int
    draws: int
    mastery: list[Condition]
    stradaptive: StradaptiveStudy
    placement: list[PlacementFit]


def study_papers(
    draws: int = 40, seed: int | None = None, progress: Progress = quietly
) -> PaperStudies:
    """Repeat the two papers' experiments, and try placement on the library's hierarchy.

    Parameters
    ----------
    draws
        Each repeats the mastery paper's experiment with new tests and 500 new students.
    seed
        Repeats an earlier study.
    progress
        Is told each share of the run as it is done.

    References
    ----------
    Kingsbury and Weiss, Tables 1 to 3; Vale and Weiss, Tables 7, 8 and 11.

    Examples
    --------
    >>> api.study_papers(draws=2, seed=1).mastery[0].strategy
    'conventional'
    """
    raise_any(range_problems(("draws", draws, 2, 400)))
    seed = fresh_seed(seed)
    rng = np.random.default_rng(seed)
    mastery = mastery_study(draws, rng, progress)
    stradaptive = stradaptive_study(_STRADAPTIVE_STUDENTS_A_DRAW * draws, rng)
    library = Hierarchy({skill.name: skill.needs for skill in library_skills()})
    placement = placement_study(library, RuleRequest(), _PLACED_STUDENTS_A_DRAW * draws, rng)
    return PaperStudies(seed, draws, mastery, stradaptive, placement)


def study_bank(
    bank: Path,
    rule: RuleRequest = RuleRequest(),
    *,
    reading: BankOptions = BankOptions(),
    font: Path | None = None,
    seed: int | None = None,
) -> BankStudy:
    """Compare ordinary tests, charts and booklets on one bank.

    Parameters
    ----------
    bank, reading, font
        As for `inspect_bank`.
    rule
        What the charts are to achieve.
    seed
        Repeats an earlier study.

    Examples
    --------
    >>> api.study_bank(Path("mathematics.csv"), seed=1).deciding[0].longest
    21
    """
    rule.validate()
    read = inspect_bank(bank, reading, printing=PrintOptions(font=font))
    require_questions(read, reading)
    questions, seed = to_ask(read, ()), fresh_seed(seed)
    found, hierarchy = (
        bank_study(questions, rule, seed),
        hierarchy_of(topics_of(questions), read.name, []),
    )
    if not any(hierarchy.needs.values()):
        return found
    rng = np.random.default_rng(seed)
    return replace(found, placement=placement_study(hierarchy, rule, _PLACED_STUDENTS, rng))
