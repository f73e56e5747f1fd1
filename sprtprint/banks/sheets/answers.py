"""A row's kind of question, and its key."""

import re
from functools import cached_property

from sprtprint.banks.questions import keys, kinds, lists
from sprtprint.banks.sheets.cells import content_of, located
from sprtprint.banks.sheets.evidence import ChoiceMarks, SheetHabits, marks_on
from sprtprint.banks.sheets.question_cells import QuestionCells
from sprtprint.banks.sheets.vocabulary import (
    LISTS_ACCEPTED_ANSWERS,
    RESPONDUS_QUESTION,
    SECOND_ANSWER,
    WORD_BANK,
)
from sprtprint.banks.source import Source
from sprtprint.content import LETTERS, MOST_CHOICES, Question, Rich, plain, rich
from sprtprint.content.several import allows_several
from sprtprint.messages.bank_questions import KindFault, QuestionFault, QuestionNote
from sprtprint.messages.bank_sheets import BankSheetFault, BankSheetNote
from sprtprint.tabular import Cell
from sprtprint.wording import joined

_TRUTHS = {"1": True, "a": True, "yes": True, "0": False, "2": False, "b": False, "no": False}
_INITIALS = re.compile(r"([A-Z]\. ){2}(?![A-Z]\. )")
_OWN_LETTER = re.compile(r"\(?([A-Ha-h])[.):、．](?![A-Za-z]\.)\s*(?=\S)")


class RowAnswer:
    """`partners` is the list that a matching pair shares with the rows around it."""

    def __init__(self, source: Source, cells: QuestionCells, habits: SheetHabits) -> None:
        self.source, self.cells, self.habits = source, cells, habits
        self.kind = cells.kind
        self.partners: list[Cell] = []

    @cached_property
    def choices(self) -> list[Rich]:
        return [content_of(self.source, cell) for cell in self.cells.choices]

    @cached_property
    def answer(self) -> Rich:
        return content_of(self.source, self.cells.roles.get("answer"))

    @cached_property
    def key(self) -> tuple[str, list[str], keys.Readings]:
        key = ", ".join([keys.comparable(self.answer), *(c.text for c in self.cells.more_keys)])
        choices = [*map(keys.comparable, self.choices)]
        found = keys.readings(key, choices)
        if not found and "\n" in self.cells.text("answer"):
            key = plain(self.answer)
        return key.strip(", ") if self.cells.more_keys else key, choices, found

    @cached_property
    def marks(self) -> ChoiceMarks:
        return marks_on(self.cells.choices, self.choices, self.cells.text("question"))

    @property
    def lists_answers(self) -> bool:
        """Whether the cells under the choices' headings are a blank's accepted answers."""
        if self.kind not in ("fill in", "short answer"):
            return False
        header = self.cells.rows[0].header
        if self.cells.text("answer"):
            return RESPONDUS_QUESTION in header
        return len(self.cells.choices) == 1 or not LISTS_ACCEPTED_ANSWERS.isdisjoint(header)

    def question(self, stem: Rich) -> Question:
        cells, kind = self.cells, self.kind
        if kind == "essay":
            raise KindFault.ESSAY.error()
        if kind == "other":
            raise KindFault.OTHER_QUESTION_TYPE.error(kind=cells.text("type"))
        if cells.also_accepted and (cells.choices or cells.distractors):
            raise KindFault.SEVERAL_KEYS.error()
        if cells.choices and self.lists_answers:
            return kinds.short_answer(stem, [self.answer, *self.choices])
        if cells.choices:
            return self._choosing(stem)
        if kind == "matching":
            offered = [*filter(None, (content_of(self.source, cell) for cell in self.partners))]
            return kinds.match(stem, offered, offered.index(self.answer) if self.answer else None)
        if cells.distractors:
            wrong = (content_of(self.source, cell) for cell in cells.distractors)
            return kinds.multiple_choice(stem, [self.answer, *wrong], [0])
        return self._true_or_false(stem) or self._written(stem)

    def _choosing(self, stem: Rich) -> Question:
        with located(self.cells.roles.get("answer") or self.cells.rows[0]):
            right = self._right() if len(self.choices) > 1 else []
        choices = self._without_letters()
        if self.kind == "matching" and len(right) < 2:
            return kinds.match(stem, choices, right[0] if right else None)
        several = self.kind == "select all" or (
            len(right) > 1 and self.kind not in ("one choice", "true or false", "matching")
        )
        return (kinds.select_all if several else kinds.multiple_choice)(stem, choices, right)

    def _right(self) -> list[int]:
        given = self.cells.ticked or self._typed_key()
        if len(given) == 1:
            self._check_second_answer(given)
        shown = [self.marks[mark] for mark in sorted(self.habits.marks) if mark in self.marks]
        if not shown:
            return given
        if other := next((each for each in shown if each != (given or shown[0])), None):
            raise BankSheetFault.MARKS_DISAGREE.error(
                marked=_letters(other), key=_letters(given or shown[0])
            )
        several = self.kind == "select all" or allows_several(
            self.cells.text("question"), len(shown[0])
        )
        if not given and len(shown[0]) > 1 and not several:
            raise BankSheetFault.SEVERAL_MARKED.error(marked=_letters(shown[0]))
        if not given:
            self.source.note(BankSheetNote.KEY_FROM_MARK())
        return shown[0]

    def _typed_key(self) -> list[int]:
        key, choices, found = self.key
        if not key:
            return []
        if self.habits.from_zero:
            return [int(key)]
        if "letter" in found and "text" not in found:
            own = _OWN_LETTER.match(choices[found["letter"][0]])
            astray = own and own[1].upper() != LETTERS[found["letter"][0]]
            if astray and all(map(_OWN_LETTER.match, choices)):
                raise BankSheetFault.LETTERS_ASTRAY.error(key=key)
        if not found and (own_text := self._among_lettered(key)):
            return own_text
        return keys.right_choices(key, choices, found, self.habits.sorts)

    def _check_second_answer(self, right: list[int]) -> None:
        if second := self.cells.text(SECOND_ANSWER):
            found = keys.readings(second, self.key[1])
            if found and "number" not in found and right not in found.values():
                raise BankSheetFault.ANSWERS_DISAGREE.error(key=_letters(right), other=second[:40])

    def _among_lettered(self, key: str) -> list[int]:
        """The key "whale" for the choice "B. whale"."""
        labels = [_OWN_LETTER.match(choice) for choice in self.key[1]]
        bare = [label.string[label.end() :] for label in labels if label]
        found = keys.readings(key, bare).get("text", []) if all(labels) else []
        return found if len(found) == 1 else []

    def _without_letters(self) -> list[Rich]:
        """Letters with no space after them, which only three or more in turn can show up."""
        cells = self.cells.choices
        if len(cells) < 3 or not _OWN_LETTER.match(cells[0].text):
            return self.choices
        labels = [label for cell in cells if (label := _OWN_LETTER.match(cell.text))]
        in_turn = "".join(label[1] for label in labels).upper() == LETTERS[: len(cells)]
        # A. A. Milne, B. F. Skinner and C. S. Lewis keep their first initials.
        are_names = all(_INITIALS.match(cell.text) for cell in cells)
        if not in_turn or are_names or any(cell.pictures for cell in cells):
            return self.choices
        self.source.note(QuestionNote.LETTERS_REMOVED())
        pairs = zip(cells, labels, strict=True)
        return [content_of(self.source, cell.part(label.end())) for cell, label in pairs]

    def _true_or_false(self, stem: Rich) -> Question | None:
        key, declared = self.cells.text("answer").casefold(), self.kind == "true or false"
        if self.cells.also_accepted or self.kind in ("short answer", "blanks"):
            return None
        pair = self.habits.truth or ("True", "False")
        for at, word in enumerate(map(str.casefold, pair)):
            if key == word or (key == word[0] and self.habits.truth and pair[0] != "True"):
                return kinds.multiple_choice(stem, [*map(rich, pair)], [at])
        truth = keys.truth(key, self.habits.initials or declared)
        if truth is None and declared and not self.habits.from_zero:
            truth = _TRUTHS.get(key)
        if truth is not None:
            return kinds.true_false(stem, truth, self.source.language)
        if declared and key:
            raise BankSheetFault.NEITHER_TRUE_NOR_FALSE.error(key=key[:40])
        return kinds.multiple_choice(stem, [*map(rich, pair)], []) if declared else None

    def _written(self, stem: Rich) -> Question:
        cells = self.cells
        if self.kind in ("choice", "one choice", "select all"):
            raise QuestionFault.WRONG_NUMBER_OF_CHOICES.error(count=0, most=MOST_CHOICES)
        answers = [self.answer, *(content_of(self.source, cell) for cell in cells.also_accepted)]
        if self.answer and (cells.text("tolerance") or cells.text("unit")):
            answers[0] = self._measure()
        words = lists.items(content_of(self.source, cells.roles.get(WORD_BANK)), "\n;|,")
        gaps = lists.gaps_in(stem)
        if not (words or self.kind == "blanks" or (gaps > 1 and self.kind != "short answer")):
            return kinds.short_answer(stem, answers)
        if not self.answer:
            return kinds.blanks(stem, [[]] * max(gaps, 1), words)
        parts = [[each] if self.answer in words else lists.items(each) for each in answers]
        count = len(parts[0])
        expected = gaps if self.kind != "blanks" and count > 1 and gaps else count
        if odd := [each for each in parts if len(each) != expected]:
            raise BankSheetFault.BLANKS_AND_ANSWERS.error(blanks=expected, answers=len(odd[0]))
        return kinds.blanks(stem, zip(*parts, strict=True), words)

    def _measure(self) -> Rich:
        value, margin = self.cells.text("answer"), self.cells.text("tolerance").lstrip("±+/- ")
        if margin.endswith("%") and not value.endswith("%"):
            margin = str(kinds.number(value) * kinds.number(margin[:-1]) / 100)
        return kinds.within(value, margin, self.cells.text("unit"))


def _letters(places: list[int]) -> str:
    return joined(LETTERS[min(at, len(LETTERS) - 1)] for at in places)
