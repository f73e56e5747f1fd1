"""Terms and their meanings, as questions in both directions."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from msgspec.structs import replace

from sprtprint.banks.markup.paragraphs import paragraph
from sprtprint.banks.questions import kinds
from sprtprint.banks.sheets import vocabulary
from sprtprint.banks.sheets.cells import content_of
from sprtprint.banks.sheets.headings import folded, meaning
from sprtprint.banks.source import Source
from sprtprint.content import Picture, Question, Rich, Text, checksum, inlines, plain
from sprtprint.errors import InputError
from sprtprint.languages.language import Language
from sprtprint.messages.terms import TermFault, TermNote
from sprtprint.tabular import Row, Table
from sprtprint.tabular.reading import find_table, table_under
from sprtprint.tabular.sheet import Sheet

_WRONG_CHOICES, _FEWEST_PAIRS, _TRIED = 3, 4, 30
_LONGEST_TERM = 60
_TERMS, _MEANINGS, _LANGUAGES = (
    {folded(word) for word in words.split()}
    for words in (vocabulary.TERM, vocabulary.MEANING, vocabulary.LANGUAGES)
)
_NO_DIFFERENCE = re.compile(r"^(?:an?|the|to) |[.!]+$")
# A question, or the number or letter of one.
_NO_TERM = re.compile(r"\?|__|^\W*(?:\d+|[A-Ha-h])\W*$")
_TABBED_PAIR = re.compile(r"(?!\W*\w{1,3}[.)]\s*\t)[^\t]+\t[^\t]+")


@dataclass(eq=False)
class _Pair:
    """`senses` are all that its term means in the list. `rivals` give its wrong choices."""

    row: Row
    term: Rich
    meaning: Rich
    topic: str
    difficulty: str
    senses: set[str] = field(default_factory=set)
    rivals: list["_Pair"] = field(default_factory=list)

    def may_take(self, other: "_Pair") -> bool:
        return all(other.senses.isdisjoint(each.senses) for each in (self, *self.rivals))


def is_term_header(headings: Sequence[str]) -> bool:
    has_answers = any(meaning(heading).role == "answer" for heading in headings)
    return _columns(headings) is not None and not has_answers


def is_tabbed_list(text: str) -> bool:
    """As Quizlet exports: a term, a tab and its meaning on every line."""
    lines = [line for line in text.splitlines()[:-1] or [text] if line.strip()]
    return len(lines) >= _FEWEST_PAIRS - 1 and all(map(_TABBED_PAIR.fullmatch, lines))


def headed_list(sheet: Sheet) -> Table | None:
    return find_table(sheet, is_term_header)


def bare_list(sheet: Sheet) -> Table | None:
    """Two columns with no headings, of which the first asks nothing and the second varies."""
    if len(sheet.rows) < _FEWEST_PAIRS or {len(cells) for cells in sheet.rows.values()} != {2}:
        return None
    table = table_under(sheet, ("term", "meaning"))
    terms, meanings = ([row.cells[at].text for row in table.rows] for at in (0, 1))
    asking = sum(len(term) > _LONGEST_TERM or bool(_NO_TERM.search(term)) for term in terms)
    return table if 4 * asking < len(terms) < 1.5 * len(set(meanings)) else None


def read_terms(source: Source, table: Table) -> None:
    term_at, meaning_at = _columns(table.header) or (0, 1)
    roles = {meaning(heading).role: at for at, heading in enumerate(table.header)}
    pairs: dict[Row, _Pair] = {}

    def pair_in(row: Row) -> _Pair:
        term, sense = (content_of(source, row.cells[at]) for at in (term_at, meaning_at))
        if not (term and sense):
            raise TermFault.HALF_A_PAIR.refusal(row.where)
        topic, level = (
            row.cells[roles[r]].text if r in roles else "" for r in ("topic", "difficulty")
        )
        return _Pair(row, term, sense, topic, level)

    def question(row: Row, forwards: bool) -> Question:
        return _question(pairs.get(row) or pair_in(row), forwards, source.language)

    for row in table.rows:
        # A row that fails here fails again, and is reported, when its turn comes.
        with suppress(InputError):
            pairs[row] = pair_in(row)
        opening = row.cells[term_at].text
        for forwards in (True, False) if row in pairs else (True,):
            source.add(row.where, "", opening, partial(question, row, forwards), "key first")
    _choose_rivals([*pairs.values()])
    source.note(TermNote.READ_AS_TERMS(sheet=table.sheet.where, count=len(pairs)))


def _columns(headings: Sequence[str]) -> tuple[int, int] | None:
    names = [*map(folded, headings)]
    terms = [at for at, name in enumerate(names) if name in _TERMS]
    meanings = [at for at, name in enumerate(names) if name in _MEANINGS]
    languages = [at for at, name in enumerate(names) if name in _LANGUAGES]
    found = (terms[:1] or languages[:1]) + (meanings[:1] or languages[-1:])
    return (found[0], found[1]) if len(set(found)) == 2 else None


def _gist(content: Rich) -> str:
    pictures = (str(checksum(each.data)) for each in inlines(content) if isinstance(each, Picture))
    return _NO_DIFFERENCE.sub("", " ".join(plain(content).casefold().split())) + " ".join(pictures)


def _choose_rivals(pairs: list[_Pair]) -> None:
    """Rivals are mutual where they can be, so one direction does not give away the other."""
    senses: dict[str, set[str]] = {}
    topics: dict[str, list[_Pair]] = {}
    for pair in pairs:
        pair.senses = senses.setdefault(_gist(pair.term), set())
        pair.senses.add(_gist(pair.meaning))
        topics.setdefault(pair.topic.casefold(), []).append(pair)
    for own in topics.values():
        # Seeded, so that calibration knows the questions again.
        random = Random(0)
        random.shuffle(own)
        for mutual in (True, False):
            for at, pair in enumerate(own):
                near = (own[(at + step) % len(own)] for step in range(1, min(len(own), _TRIED)))
                for other in random.sample(options := list(near), len(options)):
                    is_free = len(other.rivals) < _WRONG_CHOICES and other.may_take(pair)
                    if (
                        len(pair.rivals) < _WRONG_CHOICES
                        and pair.may_take(other)
                        and (is_free or not mutual)
                    ):
                        pair.rivals.append(other)
                        other.rivals += [pair] if mutual else []


def _question(pair: _Pair, forwards: bool, language: Language) -> Question:
    if not pair.rivals:
        raise TermFault.NO_OTHER_TERMS.error()
    asking = TermNote.MEANING_OF if forwards else TermNote.TERM_FOR
    before, after = str(language.said(asking(text="\0"))).split("\0")
    stem = paragraph([Text(before), *inlines(pair.term if forwards else pair.meaning), Text(after)])
    choices = [each.meaning if forwards else each.term for each in (pair, *pair.rivals)]
    question = kinds.with_answer(kinds.multiple_choice(stem, choices, [0]), unordered=True)
    return replace(question, topic=pair.topic, difficulty=pair.difficulty)
