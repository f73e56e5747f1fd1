"""A chart typed in as a table."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from sprtprint.errors import Problem, raise_any, refusal
from sprtprint.mastery.chart import Chart, Step
from sprtprint.mastery.rule import MOST_QUESTIONS
from sprtprint.tabular import Cell, normalise, parse_number, read_table

_SPELLINGS = (
    ("n", "after", "questions", "question"),
    ("fail_at_most", "not yet", "fail"),
    ("pass_at_least", "mastered", "pass"),
)
_NO_DECISION = ("", "-", "–", "—", "na", "n/a", "none", "null")


def read_chart_table(path: Path, encoding: str | None = None) -> tuple[Chart, list[str]]:
    """The chart, and the gaps and repeats in its rows. An absent question decides nothing."""
    table = read_table(path, _is_header, "n, fail_at_most and pass_at_least", encoding)
    columns = [table.column(*spellings) or 0 for spellings in _SPELLINGS]
    steps: dict[int, Step] = {}
    problems: list[Problem] = []
    faults = []
    for row in table.rows:
        n, low, high = (_whole_number(row.cells[column], problems) for column in columns)
        if n is None or not 1 <= n <= MOST_QUESTIONS:
            fix = f"Give each row a question number from 1 to {MOST_QUESTIONS}."
            problems.append(
                Problem(row.cells[columns[0]].where, "It is no question's number.", fix)
            )
            continue
        if n in steps:
            faults.append(f"Overlap: there are two rows for question {n}.")
        # Books write -1, or any number below 0, where nobody can fail yet.
        steps[n] = Step(n, 1, None if low is None or low < 0 else low, high and max(high, 0))
    raise_any(problems)
    if not steps:
        raise refusal(str(path), "The table has no rows.", "Type a row for each question.")
    jumps = [(before, after) for before, after in pairwise(sorted(steps)) if after > before + 1]
    # Rows at checkpoints jump all the way; a jump among rows for every question is a slip.
    if len(jumps) < (len(steps) - 1) / 2:
        faults += [
            f"Gap: no row follows question {before} until {after}. If nothing is decided between "
            "them, add rows with only n."
            for before, after in jumps
        ]
    return tuple(steps.get(n, Step(n, 1, None, None)) for n in range(1, max(steps) + 1)), faults


def _is_header(cells: Sequence[str]) -> bool:
    names = set(map(normalise, cells))
    return all(not names.isdisjoint(map(normalise, spellings)) for spellings in _SPELLINGS)


def _whole_number(cell: Cell, problems: list[Problem]) -> int | None:
    if cell.text.casefold() in _NO_DECISION and not cell.problem:
        return None
    number = parse_number(cell.text)
    if cell.problem or number is None or not number.is_integer() or abs(number) > 1000:
        fix = "Type a whole number of right answers, or nothing for no decision."
        problems.append(cell.problem or Problem(cell.where, f"“{cell.text}” cannot be used.", fix))
        return 1
    return int(number)
