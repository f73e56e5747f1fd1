"""A file being read, and the bank that is gathered from it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import count
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint import limits
from sprtprint.banks.pictures.finding import Pictures
from sprtprint.banks.questions.key_habits import following_a_habit, without_order
from sprtprint.banks.questions.links import Numbered, linked
from sprtprint.banks.questions.repeats import keys_differ, repeats
from sprtprint.banks.questions.separate_keys import KeyFile, keyed
from sprtprint.banks.questions.tidying import tidied
from sprtprint.choice_order.references import references
from sprtprint.containers.archives import ZIP, Archive
from sprtprint.containers.text import decode
from sprtprint.containers.xml_trees import parse_xml
from sprtprint.content import Bank, OneChoice, Question, SeveralChoices, plain
from sprtprint.errors import ContentError, InputError, Problem
from sprtprint.files import File
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.messages.bank_questions import QuestionFault
from sprtprint.messages.banks import BankFault, BankNote, BankPlace
from sprtprint.messages.containers import ContainerPlace, LimitFault
from sprtprint.regexes import compiled_late
from sprtprint.wording import Field, joined

_NUMBERED_ID = re.compile(r"[Qq]?(\d{1,6})")
_EMOJI = compiled_late(
    "[\U0001f000-\U0001faff\u2600-\u266c\u2670-\u27bf\u2b50\u23e9-\u23fa\u20e3\ufe0f]"
)
_OPENING = 40
_NAMED_IN_A_NOTE = 5

# Why a question's choices are in their order: the teacher says so, or the layout demands it.
Order = Literal["chosen", "key first", "unknown"]


class _Entry(NamedTuple):
    where: str
    name: str
    opening: str
    read: Callable[[], Question]
    order: Order
    number: int | None


class _Read(NamedTuple):
    question: Question
    notes: list[str]


class Source:
    """Readers `add` each question that they find; `bank` then reads them one by one."""

    def __init__(
        self,
        file: File,
        encoding: str | None,
        answers_required: bool,
        columns: Sequence[str] = (),
        separate_key: KeyFile | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.file, self.name, self.data = file, file.name, file.data
        self.encoding = encoding
        self.language = language  # Of any words that a reader must supply.
        self.columns = columns
        self.separate_key = separate_key
        self.answers_required = answers_required
        self.exported = False  # Whether a learning platform wrote the file.
        self._entries: list[_Entry] = []
        self._notes: list[str] = []
        self._stops: list[Problem] = []

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.name, self.encoding)

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.data, self.name)

    @cached_property
    def xml(self) -> Element:
        return parse_xml(self.data.lstrip(), self.name)

    @cached_property
    def pictures(self) -> Pictures:
        return Pictures(self.file.neighbour, self.archive if self.data.startswith(ZIP) else None)

    def place(self, member: str) -> str:
        """The name of a file in the archive or beside this one, for a message."""
        return (
            self.name
            if member == self.name
            else ContainerPlace.MEMBER(file=self.name, member=member)
        )

    def add(
        self,
        where: str,
        name: str,
        opening: str,
        read: Callable[[], Question],
        order: Order = "unknown",
        number: int | None = None,
    ) -> None:
        """Register a question. Its `opening` words help to identify it in messages.

        `number` is the one that the file shows, by which other questions may speak of it.
        """
        if len(self._entries) >= limits.QUESTIONS:
            raise LimitFault.TOO_MANY_QUESTIONS.refusal(self.name, most=limits.QUESTIONS)
        self._entries.append(_Entry(where, " ".join(name.split()), opening, read, order, number))

    def stop(self, problem: Problem) -> None:
        """List something that is no question, and that a question may need."""
        self._stops.append(problem)

    def note(self, text: str) -> None:
        """Say something about the question being read or, before any is, about the file."""
        self._notes.append(text)

    def close(self) -> None:
        """Let the file's bytes go now. The questions' readers refer back here, which keeps them."""
        self._entries.clear()

    def ids(self) -> list[str]:
        """A unique id for every question, whether or not it can be used."""
        names = {entry.name for entry in self._entries}
        uses: Counter[str] = Counter()
        given: dict[str, None] = {}
        for position, entry in enumerate(self._entries, 1):
            unique = base = entry.name or f"q{position}"
            while unique in given or (unique in names and unique != entry.name):
                uses[base] += 1
                unique = f"{base}-{uses[base] + 1}"
            given[unique] = None
        return list(given)

    def bank(self) -> Bank:
        if not self._entries:
            raise BankFault.NO_QUESTIONS_FOUND.refusal(self.name, option=Field("oral"))
        about_file = dict.fromkeys(self._notes)
        entries = dict(zip(self.ids(), self._entries, strict=True))
        outcomes = {name: self._outcome(name, entry) for name, entry in entries.items()}
        self._give_separate_keys(outcomes, entries)
        _settle_links(outcomes, entries)
        keyless = self._keyless(outcomes, entries)
        _settle_orders(outcomes, entries)
        _settle_repeats(outcomes, entries)
        questions, skipped = [], list(self._stops)
        noted: defaultdict[str, list[str]] = defaultdict(list)
        for name, outcome in outcomes.items():
            if isinstance(outcome, Problem):
                skipped.append(_named(outcome, name, entries[name]))
                continue
            questions.append(outcome.question)
            for note in dict.fromkeys(outcome.notes):
                noted[note].append(name)
        places = {name: entry.where for name, entry in entries.items()}
        notes = (*about_file, *(_listed(text, ids) for text, ids in noted.items()))
        return Bank(self.name, tuple(questions), places, tuple(skipped), notes, keyless)

    def _give_separate_keys(
        self, outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]
    ) -> None:
        if self.separate_key is None:
            return
        for name, new in keyed(_numbered(outcomes, entries), self.separate_key):
            old = outcomes[name]
            assert isinstance(old, _Read)
            try:
                if isinstance(new, ContentError):
                    raise new
                if new is not old.question:
                    outcomes[name] = _Read(tidied(new, old.notes.append, self.exported), old.notes)
            except ContentError as error:
                outcomes[name] = error.at(entries[name].where)

    def _keyless(
        self, outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]
    ) -> tuple[Question, ...]:
        """The questions that lack only a key, each of which becomes a problem."""
        keyless = tuple(
            each.question
            for each in outcomes.values()
            if isinstance(each, _Read)
            and (self.answers_required or each.question.choices or each.question.shared_list)
            and not each.question.key
        )
        for question in keyless:
            fault = (
                QuestionFault.NO_RIGHT_CHOICE if question.choices else QuestionFault.NO_SHORT_ANSWER
            )
            outcomes[question.id] = fault.at(entries[question.id].where)
        return keyless

    def _outcome(self, name: str, entry: _Entry) -> _Read | Problem:
        self._notes = []
        try:
            question = tidied(entry.read(), self.note, self.exported)
            return _Read(
                replace(question, id=name, topic=_undecorated(question.topic)), self._notes
            )
        except ContentError as error:
            return error.at(entry.where)
        except InputError as error:
            return error.problems[0]


def _numbered(outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]) -> list[Numbered]:
    read = {name: each for name, each in outcomes.items() if isinstance(each, _Read)}
    # Ids such as q1, q2 and q5 keep their numbers when a question between them has gone.
    in_ids = [int(found[1]) for name in entries if (found := _NUMBERED_ID.fullmatch(name))]
    rising = len(in_ids) == len(entries) and in_ids == sorted(set(in_ids))
    return [
        Numbered(name, entry.number or usual, read[name].question if name in read else None)
        for (name, entry), usual in zip(
            entries.items(), in_ids if rising else count(1), strict=False
        )
    ]


@lru_cache(maxsize=256)
def _undecorated(topic: str) -> str:
    """A heading's emoji say nothing, and no font has them."""
    return topic if topic.isascii() else " ".join(_EMOJI.sub("", topic).split())


def _settle_links(outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]) -> None:
    read = {name: each for name, each in outcomes.items() if isinstance(each, _Read)}
    for name, new in linked(_numbered(outcomes, entries)):
        outcomes[name] = (
            new.at(entries[name].where)
            if isinstance(new, ContentError)
            else _Read(new, read[name].notes)
        )


def _settle_orders(outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]) -> None:
    read = [
        each
        for each in outcomes.values()
        if isinstance(each, _Read) and isinstance(each.question.answer, OneChoice | SeveralChoices)
    ]
    found = [(each.question, references(each.question)) for each in read]
    habitual = following_a_habit([pair for pair in found if entries[pair[0].id].order == "unknown"])
    for (_, notes), (question, named) in zip(read, found, strict=True):
        entry = entries[question.id]
        unchosen = question.id in habitual or named.circular or entry.order == "key first"
        if unchosen and entry.order != "chosen":
            try:
                outcomes[question.id] = _Read(without_order(question, named, notes.append), notes)
            except ContentError as error:
                outcomes[question.id] = error.at(entry.where)


def _settle_repeats(outcomes: dict[str, _Read | Problem], entries: dict[str, _Entry]) -> None:
    read = {name: each for name, each in outcomes.items() if isinstance(each, _Read)}
    for group in repeats(each.question for each in read.values()):
        first = group[0]
        rival = next((question for question in group if keys_differ(first, question)), None)
        if rival is None:
            for question in group[1:]:
                read[question.id].notes.append(BankNote.REPEATED_QUESTION())
            continue
        for question in group:
            other = first if keys_differ(first, question) else rival
            outcomes[question.id] = BankFault.REPEAT_WITH_OTHER_KEY.at(
                entries[question.id].where,
                key=opening_words(plain(question.key)),
                other_place=entries[other.id].where,
                other_key=opening_words(plain(other.key)),
            )


def _named(problem: Problem, name: str, entry: _Entry) -> Problem:
    opening = "" if entry.opening.strip() == entry.name else opening_words(entry.opening)
    place = BankPlace.QUOTED_QUESTION_AT if opening else BankPlace.QUESTION_AT
    return Problem(place(place=problem.where, id=name, opening=opening), problem.cause, problem.fix)


def opening_words(text: str) -> str:
    """The start of a text, to quote in a message."""
    text = " ".join(text[: 4 * _OPENING].split())
    return f"{text[:_OPENING]}…" if len(text) > _OPENING else text


def _listed(note: str, ids: list[str]) -> str:
    named, more = joined(ids[:_NAMED_IN_A_NOTE]), len(ids) - _NAMED_IN_A_NOTE
    if more > 0:
        return BankNote.ABOUT_MANY_QUESTIONS(ids=named, count=more, note=note)
    return BankNote.ABOUT_QUESTIONS(ids=named, note=note)
