"""What only the teacher can settle, and what she then says of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sprtprint.content import Question, SeveralChoices
from sprtprint.scan.cells import BLANK, VERDICTS, ReadRow, Sighting
from sprtprint.scan.log import ScanLog, ScannedSide
from sprtprint.scoring.entries import UNREAD
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.stated import RESULT, result_heading

_BETWEEN, _SEVERAL = "|", "several"


@dataclass(frozen=True)
class Doubt:
    """One row of one student's, under its `heading` in the answers. `typed` is what that holds."""

    name: str
    copy: str
    heading: str
    seen: Sighting
    question: Question | None = None
    typed: str = ""

    @property
    def label(self) -> str:
        """Names it to `rule`."""
        return _BETWEEN.join([self.seen.owner, self.seen.row.label, *[_SEVERAL] * self.several])

    @property
    def several(self) -> bool:
        asks_several = self.question is not None and isinstance(
            self.question.answer, SeveralChoices
        )
        return asks_several and self.seen.row.lettered and not self.is_written

    @property
    def is_written(self) -> bool:
        return self.seen.choices == VERDICTS

    @property
    def choices(self) -> tuple[str, ...]:
        return self.seen.choices if self.is_written else (*self.seen.choices, BLANK)


@dataclass
class Review:
    """`to_settle` could change a result. The `disagreements` are only to be shown.

    `unscanned` has (name, page) for each missing page that a result waits for.
    """

    to_settle: list[Doubt] = field(default_factory=list)
    disagreements: list[Doubt] = field(default_factory=list)
    unnamed: list[Doubt] = field(default_factory=list)
    unscanned: list[tuple[str, int]] = field(default_factory=list)

    @property
    def has_crops(self) -> bool:
        return bool(self.to_settle or self.disagreements or self.unnamed)


def review_of(results: ClassResults, rows: Mapping[str, ReadRow]) -> Review:
    review = Review()
    for paper, student in zip(results.papers, results.students, strict=True):
        if (row := rows.get(paper.copy)) is None:
            continue
        questions = _questions(results, student.version)
        stated = {result_heading(results.pack, skill): t for skill, t in paper.results.items()}
        cells = {**paper.answers, RESULT: paper.result, **stated}
        doubts = {
            heading: Doubt(
                paper.name, paper.copy, heading, seen, questions.get(heading), cells[heading]
            )
            for heading, seen in row.cells.items()
            if seen.sides and heading in cells
        }
        # A doubtful section stands for all its rows.
        asked = {doubts[h].label: doubts[h] for h in reversed(student.to_settle) if h in doubts}
        review.to_settle += reversed(asked.values())
        review.disagreements += [
            each for each in doubts.values() if each.label not in asked and _disagrees(each)
        ]
        if paper.is_unnamed and row.name and row.name.sides:
            review.unnamed.append(Doubt(paper.name, paper.copy, "", row.name))
        undecided = (each.decision == "incomplete" for each in (student, *student.skills.values()))
        if any(undecided) and not row.at_station:
            review.unscanned += [(paper.name, page) for page in row.missing_pages]
    return review


def _questions(results: ClassResults, version: str) -> dict[str, Question]:
    pack = results.pack
    questions = pack.by_id() | results.mended.questions
    return {
        printed.label: questions[printed.id] for printed in pack.version_named(version).questions
    }


def _disagrees(doubt: Doubt) -> bool:
    typed, read = doubt.typed.upper(), doubt.seen.text
    if typed == UNREAD or doubt.seen.changed:
        return doubt.seen.disagree or doubt.seen.changed
    return typed in doubt.seen.choices and read in doubt.seen.choices and typed != read


def rule(log: ScanLog, label: str, ruling: str) -> str:
    """Record what the teacher says of a doubt. Returns the key of the copy that it is on."""
    key, row, *_ = label.split(_BETWEEN)
    log.copies[key].settled[row] = ruling
    return key


def settle(log: ScanLog, side: ScannedSide) -> list[str]:
    """Take the rulings from a page of review.pdf. Whatever is unclear there is asked again."""
    return [
        rule(log, label, "".join(row.marked))
        for label, row in side.rows.items()
        if row.marked
        and not row.doubtful
        and (len(row.marked) == 1 or (label.endswith(_SEVERAL) and BLANK not in row.marked))
    ]
