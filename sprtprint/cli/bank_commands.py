"""The commands that look after a bank."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from sprtprint import api
from sprtprint.cli import json_views
from sprtprint.cli.console import Output, columns, counted
from sprtprint.cli.flags import (
    BankPath,
    Force,
    JsonFlag,
    Out,
    Printing,
    Reading,
    argument,
    flag,
)
from sprtprint.cli.wording import problem_lines

if TYPE_CHECKING:
    from sprtprint.api.banks import PatternSummary
from sprtprint.content import (
    Bank,
    Blanks,
    Match,
    OneChoice,
    Question,
    Rich,
    SeveralChoices,
    Written,
    plain,
)

_LONGEST_LIST = 60
_KINDS = {
    OneChoice: "choice",
    SeveralChoices: "select all",
    Match: "matching",
    Written: "written",
    Blanks: "blanks",
}


def new(
    file: Annotated[Path, argument("The bank to write: .xlsx or .csv.", "FILE")],
    force: Force = False,
    open_: Annotated[bool, flag("Open it when it is written.", "--open")] = False,
    json: JsonFlag = False,
) -> None:
    """Write a starter bank to type your questions into.

    Example: sprtprint new fractions.xlsx
    """
    output = Output(file, force, open_, json)
    output.file(".xlsx", ".csv")
    api.save_files({file: api.starter_bank(file.suffix.lower())}, force=force)
    lines = [
        f"Wrote {file}. Type your questions over the examples, then run: sprtprint test {file}"
    ]
    output.report(lambda: {"file": str(file)}, lines, file)


def inspect(
    bank: BankPath,
    reading: Reading,
    printing: Printing,
    output: Out,
    oral: Annotated[bool, flag("It is a list to read aloud, with no answers.", "--oral")] = False,
) -> None:
    """Show what was read from a bank, and every problem.

    -o bank.xlsx converts it for editing; -o proof.pdf prints every question with its key.
    """
    path = output.file(".xlsx", ".csv", ".pdf")
    read = api.inspect_bank(bank, reading, printing=printing, oral=oral)
    patterns = api.describe_patterns(read)
    lines = [] if output.json else [*_bank_lines(read), *_pattern_lines(patterns)]
    if path:
        converted = api.converted_bank(read, path.suffix.lower(), printing)
        sources = [bank, *([reading.keys] if isinstance(reading.keys, Path) else [])]
        api.save_files({path: converted}, force=output.force, sources=sources)
    lines += _next_steps(read, bank, path)
    output.report(lambda: json_views.bank(read, patterns), lines, path)


def _next_steps(bank: Bank, source: Path, written: Path | None) -> Iterator[str]:
    keyless = counted(len(bank.keyless), "question")
    if written and written.suffix.lower() != ".pdf" and bank.keyless:
        others = len(bank.skipped) > len(bank.keyless) + len(bank.waiting)
        cells = "yellow" if written.suffix.lower() == ".xlsx" else "empty"
        yield f"Wrote {written}" + (", without those that need more than a key." if others else ".")
        yield (
            f"Type the keys of {keyless} in the {cells} answer cells, then run: sprtprint test "
            f"{written}"
        )
    elif written:
        yield f"Wrote {written}" + (", without the unusable questions." if bank.skipped else ".")
    elif bank.keyless:
        yield (
            f"\nOnly the key is missing from {keyless}. If you have it in a file, add --keys FILE. "
            f"To type it in, run: sprtprint inspect {source} -o {source.stem}-keyed.xlsx"
        )
    elif bank.skipped and bank.questions:
        yield "\nMend those, or print without them by adding --skip-unsupported to sprtprint test."


def _kind(question: Question, passages: dict[Rich, int]) -> str:
    kind = _KINDS[type(question.answer)]
    kind = "word bank" if kind == "blanks" and question.shared_list else kind
    shared = [f"passage {passages[question.passage]}"] if question.passage else []
    return ", ".join([kind, *shared, *(f"after {name}" for name in question.follows[:1])])


def _pattern_lines(patterns: Sequence["PatternSummary"]) -> Iterator[str]:
    for each in patterns:
        size = each.size if each.is_exact else int(float(f"{each.size:.2g}"))
        about = "" if each.is_exact else "about "
        yield f"\nPattern {each.id} can make {about}{counted(size, 'question')}, such as:"
        for example in each.examples:
            wrong = " | ".join(plain(c) for c in example.choices if c != example.key)
            yield f"  {_brief(example.stem, 200)}  -> {plain(example.key)}" + (
                f" (not {wrong})" if wrong else ""
            )


def _bank_lines(bank: Bank) -> Iterator[str]:
    shared = Counter(question.passage for question in bank.questions if question.passage)
    passages = {passage: number for number, passage in enumerate(shared, 1)}
    rows = [
        (q.id[:24], _brief(q.stem, 44), _brief(q.key, 22), _kind(q, passages))
        for q in bank.questions
    ]
    yield from columns([("id", "question", "answer", "kind"), *rows[:_LONGEST_LIST]])
    if len(rows) > _LONGEST_LIST:
        yield f"... and {len(rows) - _LONGEST_LIST} more; -o proof.pdf prints them all."
    for passage, number in [*passages.items()][:_LONGEST_LIST]:
        yield f"Passage {number}, for {counted(shared[passage], 'question')}: {_brief(passage, 60)}"
    yield f"\n{counted(len(rows), 'question')} can be used; {len(bank.skipped)} cannot."
    for name in ("difficulty", "topic"):
        counts = Counter(getattr(question, name) for question in bank.questions)
        if any(counts):
            shown = [f"{text or 'none'} ({count})" for text, count in counts.items()]
            yield f"By {name}: {', '.join(shown[:20])}{', ...' if len(shown) > 20 else ''}."
    yield from bank.notes
    yield from map(problem_lines, bank.skipped)


def _brief(content: Rich, width: int) -> str:
    text = " ".join(plain(content).split())
    return text if len(text) <= width else f"{text[: width - 3]}..."
