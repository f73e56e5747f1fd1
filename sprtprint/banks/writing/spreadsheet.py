"""Questions as a bank spreadsheet."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from sprtprint.banks.questions import keys, lists
from sprtprint.banks.sheets.shared_cells import has_letters
from sprtprint.banks.sheets.vocabulary import ALSO_ACCEPT, CHECK_KEY, PARAMETERS, WORD_BANK, RowKind
from sprtprint.banks.writing.numbering import numbered_in_turn, speak_of_numbers
from sprtprint.content import (
    LETTERS,
    Bank,
    Blanks,
    Choosing,
    Match,
    Parameters,
    Picture,
    Question,
    Rich,
    SeveralChoices,
    Written,
    inlines,
    orphans,
    plain,
)
from sprtprint.errors import ContentError, raise_any
from sprtprint.messages.banks import BankPlace, BankWritingFault
from sprtprint.tabular import csv_bytes, workbook_bytes
from sprtprint.tabular.sheet import CellValue, Formatted, Run, text_of

_FEWEST_CHOICES = 4
_ALWAYS = ("id", "question", *LETTERS[:_FEWEST_CHOICES], "answer", "difficulty", "topic", "image")
_ORDER = (
    *(
        "id",
        "number",
        "type",
        "instructions",
        "passage",
        "question",
        "variables",
        *LETTERS,
        WORD_BANK,
    ),
    *("answer", "difficulty", "topic", "standard", "needs", "image", "pinned", "follows"),
)


def editable(bank: Bank) -> list[Question]:
    """The usable questions, and in their places those that only wait for a key."""
    kept = {q.id: q for q in (*bank.questions, *bank.keyless, *bank.waiting)}
    questions = [kept[name] for name in bank.places if name in kept]
    lost = orphans(questions)
    return [question for question in questions if question.id not in lost]


def bank_file(
    questions: Sequence[Question],
    suffix: str,
    keyless: Collection[str] = (),
    retyped: Mapping[str, Mapping[str, str]] | None = None,
) -> bytes:
    """An ".xlsx" or ".csv" file that reads back as the same questions.

    A workbook highlights the answer cells of the `keyless` ids. `retyped` has new text for some
    questions' cells, by id and heading.
    """
    workbook, numbered = is_workbook(suffix), speak_of_numbers(questions)
    written, problems = [], []
    for number, question in enumerate(numbered_in_turn(questions) if numbered else questions, 1):
        try:
            fields = _fields(question, workbook) | ({"number": number} if numbered else {})
            new = (retyped or {}).get(question.id, {})
            written.append(
                fields | {name: _retyped(fields.get(name), t) for name, t in new.items()}
            )
        except ContentError as error:
            problems.append(error.at(BankPlace.QUESTION(id=question.id)))
    raise_any(problems)
    used = {name for fields in written for name, value in fields.items() if value != ""}
    also = _also_headings(sum(name.startswith(ALSO_ACCEPT) for name in used))
    used.update(_ALWAYS, PARAMETERS if "irt_b" in used else ())
    header = [name for name in (*_ORDER, *also, *PARAMETERS, CHECK_KEY) if name in used]
    rows: list[Sequence[CellValue | float]] = [header]
    rows += ([fields.get(name, "") for name in header] for fields in written)
    to_fill = [(n, header.index("answer")) for n, q in enumerate(questions, 2) if q.id in keyless]
    return workbook_bytes(rows, to_fill) if workbook else spreadsheet_bytes(rows, workbook)


def typed_cells(question: Question) -> dict[str, str]:
    """Its cells as one would type them. A picture stands as a mark that may be moved."""
    fields = _fields(question, has_pictures(question))
    return {n: text_of(v) if isinstance(v, str | Formatted) else str(v) for n, v in fields.items()}


def has_pictures(question: Question) -> bool:
    parts = (*question.printed_parts, question.key)
    return any(isinstance(each, Picture) for part in parts for each in inlines(part))


def _retyped(old: CellValue | float | None, text: str) -> CellValue:
    return (
        Formatted((Run(text),), old.pictures)
        if isinstance(old, Formatted) and old.pictures
        else text
    )


def is_workbook(suffix: str) -> bool:
    if suffix.lower() not in (".xlsx", ".csv"):
        raise BankWritingFault.UNWRITABLE_FORMAT.refusal(suffix or BankPlace.NEW_BANK())
    return suffix.lower() == ".xlsx"


def spreadsheet_bytes(rows: Sequence[Sequence[CellValue | float]], workbook: bool) -> bytes:
    if workbook:
        return workbook_bytes(rows)
    return csv_bytes([text_of(v) if isinstance(v, Formatted) else v for v in row] for row in rows)


def parameter_fields(parameters: Parameters) -> dict[str, str | float]:
    students = "" if parameters.students is None else int(parameters.students)
    values = (float(parameters.a), float(parameters.b), float(parameters.c), students)
    return dict(zip(PARAMETERS, values, strict=True))


def _fields(question: Question, workbook: bool) -> dict[str, CellValue | float]:
    from sprtprint.banks.writing.cells import cell_value

    def cell(content: Rich, short_answer: bool = False) -> CellValue:
        return cell_value(content, workbook=workbook, short_answer=short_answer) if content else ""

    first, *others = _accepted(question) or [()]
    also = [*map(cell, others)]
    words = question.answer.word_bank if isinstance(question.answer, Blanks) else ()
    return {
        "id": question.id,
        "type": _kind(question),
        "instructions": cell(question.instructions),
        "passage": cell(question.passage),
        "question": cell_value(question.stem, workbook=workbook, stem=True),
        **dict(zip(LETTERS, map(cell, question.choices), strict=False)),
        WORD_BANK: cell(_listed(words)),
        "answer": _key(question) or cell(first, short_answer=True),
        "follows": "; ".join(question.follows),
        "difficulty": question.difficulty,
        "topic": question.topic,
        "variables": question.variables,
        "standard": question.standard,
        "needs": "; ".join(question.needs),
        "pinned": _pinned(question),
        CHECK_KEY: question.doubt,
        **dict(zip(_also_headings(len(also)), also, strict=True)),
        **(parameter_fields(question.parameters) if question.parameters else {}),
    }


def _also_headings(count: int) -> list[str]:
    return [f"{ALSO_ACCEPT} {number}" for number in range(1, count + 1)]


def _pinned(question: Question) -> str:
    if not isinstance(answer := question.answer, Choosing):
        return ""
    if isinstance(answer, Match):
        return "" if answer.unordered else " ".join(LETTERS[at] for at in answer.pinned) or "all"
    return "none" if answer.unordered else " ".join(LETTERS[index] for index in answer.pinned)


def _kind(question: Question) -> RowKind:
    """The type, where the other columns would not show it."""
    match question.answer:
        case SeveralChoices():
            return "select all"
        case Match():
            return "matching"
        case Blanks():
            return "blanks"
        case Written() if lists.gaps_in(question.stem) > 1 or has_letters(plain(question.stem)):
            return "short answer"
    return ""


def _accepted(question: Question) -> Sequence[Rich]:
    """Whole answers. A blank with fewer alternatives than the others repeats its last."""
    answer = question.answer
    if not isinstance(answer, Blanks):
        return answer.accepted if isinstance(answer, Written) else ()
    gaps = [gap.accepted for gap in answer.blanks]
    count = max(map(len, gaps), default=0)
    return [_listed([gap[min(at, len(gap) - 1)] for gap in gaps]) for at in range(count)]


def _listed(parts: Sequence[Rich]) -> Rich:
    whole = lists.listed(parts)
    if len(parts) > 1 and lists.items(whole) != [*parts]:
        raise BankWritingFault.TOO_INTRICATE.error()
    return whole


def _key(question: Question) -> str:
    """The right choices' letters, spelled out if a choice reads the same."""
    if not isinstance(question.answer, Choosing):
        return ""
    choices = [keys.comparable(choice) for choice in question.choices]
    right = question.answer.right
    for word in ("", "choice ", "option "):
        labels = [f"{word}{LETTERS[at]}" for at in right]
        key = ", ".join(labels)
        with suppress(ContentError):
            found = keys.readings(key, choices)
            if not key or keys.right_choices(key, choices, found, Counter()) == [*right]:
                break
    return key
