"""A class's results, as the terminal shows them."""

from collections import Counter
from collections.abc import Iterator

from sprtprint.cli.console import columns, counted
from sprtprint.cli.wording import worded
from sprtprint.scoring.results import ClassResults, StudentResult
from sprtprint.wording import joined

_LONGEST_LIST = 60


def result_lines(results: ClassResults) -> Iterator[str]:
    parts = [
        (f"{student.name}: {skill}" if skill else student.name, part)
        for student in results.students
        for skill, part in (student.skills or {"": student}).items()
    ]
    rows = [(name, _outcome(p), _total(p), joined(p.flag_texts, "; ")) for name, p in parts]
    yield from columns([("name", "result", "total", "notes"), *rows[:_LONGEST_LIST]])
    if len(rows) > _LONGEST_LIST:
        yield f"and {len(rows) - _LONGEST_LIST:,} more."
    whole = counted(len(results.students), "student")
    if len(parts) > len(results.students):
        whole += f", {counted(len(parts), 'result')}"
    counts = Counter(_outcome(part) for _, part in parts).most_common()
    yield f"\n{whole}: {', '.join(f'{n} {outcome}' for outcome, n in counts)}."


def _outcome(result: StudentResult) -> str:
    level = result.placement.level if result.placement else ""
    return result.decision or str(worded(level)) or "no level"


def _total(result: StudentResult) -> str:
    """With the number asked, unless it is in points: 9 can be mastered, and 12 not yet."""
    if not result.asked:
        return ""
    total = f"{result.total}{'+' if result.unread else ''}"
    is_count = result.decision and result.total == result.right
    return f"{total} of {result.asked}" if is_count else total
