"""Reading a bank, inspecting it, and starting a new one."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from sprtprint import banks
from sprtprint.api.options import BankOptions, PrintOptions
from sprtprint.api.pages import paint, require_printable
from sprtprint.content import Bank, Question, orphans
from sprtprint.documents.printable import check_question
from sprtprint.documents.proof import proof_printout
from sprtprint.errors import ContentError, InputError, Problem
from sprtprint.files import File
from sprtprint.folder.reading import LIBRARY, read_file
from sprtprint.labels import topic_key
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.mastery.hierarchy import Hierarchy
from sprtprint.messages.packs import OptionFault, PackNote
from sprtprint.messages.passages import PassageFault
from sprtprint.messages.patterns import PatternFault, PatternNote
from sprtprint.messages.record import NextNote
from sprtprint.resources import SAMPLES
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field, joined

_DRAWS_TO_COUNT, _FEWEST_TO_COUNT = 10_000, 40


class PatternSummary(NamedTuple):
    """`size` is how many different questions it can make: counted if `is_exact`, or estimated."""

    id: str
    examples: list[Question]
    size: int
    is_exact: bool


def read_bank(
    file: File,
    reading: BankOptions = BankOptions(),
    *,
    oral: bool = False,
    typesetter: Typesetter | None = None,
) -> Bank:
    """The first stage: from a file's bytes to its questions.

    Parameters
    ----------
    file
        A bank in any format. Pictures outside it are asked of its `neighbour`.
    reading
        Its encoding, columns and separate key, and any topics to keep.
    oral
        It is a list to read aloud, and needs no answers.
    typesetter
        Holds any further font, from `PrintOptions.typesetter()`.

    Returns
    -------
    A `Bank`. Questions that cannot be read or printed are listed in its `skipped`.

    Examples
    --------
    >>> bank = api.read_bank(api.File("sums.csv", b"question,answer\\n7 + 5?,12\\n9 + 4?,"))
    >>> len(bank.questions), bank.skipped[0].cause
    (1, 'It has no answer.')
    """
    typesetter = typesetter or PrintOptions().typesetter()
    read = unchecked_bank(file, reading, oral, typesetter.language)
    return checked_bank(read, reading, typesetter)


def unchecked_bank(
    file: File, reading: BankOptions, oral: bool, language: Language = ENGLISH
) -> Bank:
    """Whatever can be read, whether or not it can be printed."""
    bank = banks.read_bank(
        file,
        encoding=reading.encoding,
        answers_required=not oral,
        columns=reading.columns,
        keys=reading.key_file(),
        language=language,
    )
    if file.name.startswith(LIBRARY):
        bank = replace(
            bank, name=file.name.removeprefix(LIBRARY), notes=(*bank.notes, PatternNote.UNTRIED())
        )
    return bank


def checked_bank(bank: Bank, reading: BankOptions, typesetter: Typesetter) -> Bank:
    fonts = typesetter.fonts
    questions, skipped = [], list(bank.skipped)
    has_patterns = any(question.variables for question in bank.questions)
    wanted = {
        question.id for question in on_topics((*bank.questions, *bank.keyless), reading.topics)
    }
    for question in (each for each in bank.questions if each.id in wanted):
        try:
            if question.doubt:
                raise OptionFault.DOUBTED_KEY.error(id=question.id, doubt=question.doubt)
            check_question(_example(question) if has_patterns else question, fonts)
            questions.append(question)
        except ContentError as error:
            skipped.append(error.at(bank.places[question.id]))
    leaning = orphans([question for question in questions if not question.variables])
    skipped += [PassageFault.LEANS_ON_UNUSED.at(bank.places[q], id=leaning[q]) for q in leaning]
    usable = tuple(question for question in questions if question.id not in leaning)
    return replace(
        bank,
        questions=usable,
        skipped=tuple(skipped),
        keyless=tuple(question for question in bank.keyless if question.id in wanted),
        waiting=tuple(question for question in questions if question.id in leaning),
    )


def _example(question: Question) -> Question:
    """One draw of a pattern. Any other question beside patterns must need no filling in."""
    # Late, as most banks have none.
    from sprtprint.patterns.filling import first_gap
    from sprtprint.patterns.pattern import Pattern

    if question.variables:
        return Pattern(question).example()
    if gap := first_gap(question.stem + question.key):
        raise PatternFault.NO_VARIABLES.error(text=gap[:40])
    return question


def describe_patterns(bank: Bank) -> list[PatternSummary]:
    """Each pattern of a bank, with examples and how many different questions it can make.

    Examples
    --------
    >>> text = b"question,variables,answer\\nDouble [[a]].,a = 1..20,[[2*a]]"
    >>> (found,) = api.describe_patterns(api.read_bank(api.File("doubles.csv", text)))
    >>> found.size, found.is_exact, len(found.examples)
    (20, True, 3)
    """
    patterns = [question for question in bank.questions if question.variables]
    if not patterns:
        return []
    from sprtprint.patterns.pattern import Pattern

    effort, found = max(_DRAWS_TO_COUNT // len(patterns), _FEWEST_TO_COUNT), []
    for question in patterns:
        try:
            pattern = Pattern(question)
            examples = list(
                islice(pattern.draws(Random(question.id), balanced=len(patterns) < 50), 3)
            )
            found.append(PatternSummary(question.id, examples, *pattern.supply(effort)))
        except ContentError as error:
            raise InputError([error.at(bank.places[question.id])]) from None
    return found


def inspect_bank(
    path: Path,
    reading: BankOptions = BankOptions(),
    *,
    printing: PrintOptions = PrintOptions(),
    oral: bool = False,
) -> Bank:
    """`read_bank` on the file at `path`, in the language and fonts of `printing`.

    Examples
    --------
    >>> len(api.inspect_bank(Path("mathematics.csv")).skipped)
    0
    """
    return read_bank(read_file(path), reading, oral=oral, typesetter=printing.typesetter())


def converted_bank(bank: Bank, suffix: str, printing: PrintOptions = PrintOptions()) -> bytes:
    """A bank's usable questions as a file.

    A spreadsheet also has those that lack only a key, and those that lean on them.

    Parameters
    ----------
    bank
        From `inspect_bank`.
    suffix
        ".xlsx" or ".csv" for editing, or ".pdf" for a proof with keys.
    printing
        The look of a proof.

    Examples
    --------
    >>> api.converted_bank(api.inspect_bank(Path("starter.csv")), ".pdf")[:4]
    b'%PDF'
    """
    if suffix.lower() != ".pdf":
        return banks.bank_file(banks.editable(bank), suffix, {each.id for each in bank.keyless})
    typesetter, title = printing.typesetter(), printing.title_for(bank.name)
    require_printable(title, typesetter)
    drawn = {each.id: replace(each.examples[0], id=each.id) for each in describe_patterns(bank)}
    bank = replace(bank, questions=tuple(drawn.get(q.id, q) for q in bank.questions))
    return paint(proof_printout(bank, title, typesetter))


def starter_bank(suffix: str) -> bytes:
    """A few example questions to type over, as ".xlsx" or ".csv".

    Examples
    --------
    >>> len(api.read_bank(api.File("new.xlsx", api.starter_bank(".xlsx"))).questions)
    5
    """
    return banks.bank_file(banks.read_bank(read_file(SAMPLES / "starter.csv")).questions, suffix)


def require_questions(bank: Bank, reading: BankOptions) -> None:
    """A build stops at any unusable question, unless told to skip them."""
    require_usable(bank.skipped, reading, bool(bank.questions))
    if not bank.questions:
        raise OptionFault.NO_QUESTIONS.refusal(bank.name)


def require_usable(skipped: Sequence[Problem], reading: BankOptions, any_left: bool = True) -> None:
    if skipped and not any_left:
        raise InputError(skipped)
    if skipped and not reading.skip_unsupported:
        raise InputError(Problem(p.where, p.cause, PackNote.OR_SKIP(fix=p.fix)) for p in skipped)


def topics_of(questions: Sequence[Question]) -> dict[str, list[Question]]:
    """Questions by topic, under each topic's first spelling."""
    spellings: dict[str, str] = {}
    topics: dict[str, list[Question]] = {}
    for question in questions:
        name = spellings.setdefault(topic_key(question.topic), question.topic)
        topics.setdefault(name, []).append(question)
    return topics


def to_ask(bank: Bank, topics: Sequence[str]) -> Sequence[Question]:
    """The questions on these topics, with none twice and none without what it leans on."""
    questions = banks.without_repeats(on_topics(bank.questions, topics))
    leaning = orphans(questions)
    return [question for question in questions if question.id not in leaning]


def on_topics(questions: Sequence[Question], topics: Sequence[str]) -> Sequence[Question]:
    """The questions on these topics, of which each must have some. With no topics, all."""
    present = {topic_key(name): name for name in topics_of(questions)}
    for topic in topics:
        if topic_key(topic) not in present:
            names = joined(filter(None, present.values()))
            fault = OptionFault.UNKNOWN_TOPIC if names else OptionFault.NO_TOPICS
            raise fault.refusal(Field("topic"), topic=topic, topics=names)
    wanted = set(map(topic_key, topics))
    return [question for question in questions if not topics or topic_key(question.topic) in wanted]


def hierarchy_of(
    topics: Mapping[str, Sequence[Question]], where: str, notes: list[str]
) -> Hierarchy:
    spellings, needs = {topic_key(name): name for name in topics}, {}
    for skill, questions in topics.items():
        named = {topic_key(name): name for question in questions for name in question.needs}
        needs[skill] = [spellings[key] for key in named if key in spellings]
        if unknown := [name for key, name in named.items() if key not in spellings]:
            notes.append(NextNote.UNKNOWN_NEEDS(needs=joined(unknown), skill=skill))
    try:
        return Hierarchy(needs)
    except ContentError as error:
        raise InputError([error.at(where)]) from None
