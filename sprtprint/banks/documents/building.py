"""Making a question of a draft, once everything that points at its key agrees."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from sprtprint.banks.documents import key_lines, words
from sprtprint.banks.documents.alphabets import order
from sprtprint.banks.documents.cues import without_points
from sprtprint.banks.documents.drafts import Draft
from sprtprint.banks.documents.key_marks import asks_for_several
from sprtprint.banks.documents.lines import MODEL_ANSWER, Content, Line, filled, words_of
from sprtprint.banks.markup.paragraphs import OBJECT, flat, paragraph, part
from sprtprint.banks.questions import keys, kinds
from sprtprint.banks.questions.emphasis import without_styles
from sprtprint.banks.source import Source
from sprtprint.content import LETTERS, Paragraph, Question, Rich, plain, rich
from sprtprint.content.several import allows_several, number_to_choose
from sprtprint.errors import ContentError
from sprtprint.messages.bank_documents import DocumentFault, DocumentNote, DocumentWording
from sprtprint.messages.bank_questions import KindFault
from sprtprint.wording import joined

# So many questions with several marks show that the file means them.
_FEWEST_WITH_SEVERAL = 3
_GAP = re.compile(r"_{3,}")
_WRITING_LINES = re.compile(r"[_.…\s]*")
_NO_ONE_ANSWER = words.anywhere(rf"\W*(?:{words.NO_ONE_ANSWER})\b")
_ORDERING = words.anywhere(words.ORDERING)
_TRUE_OR_FALSE = words.anywhere(r"true ?(?:or|/|-|and) ?false")
_WANTS_THE_FALSE = words.anywhere(words.WANTS_THE_FALSE)
_ARE_CORRECT = words.anywhere(rf"\b(?:{words.AND}) \w (?:{words.AFTER_LETTERS})\W*$")
_ESSAY = words.anywhere(rf"(?:{words.ESSAY})\b")
_MARKS = {
    "sign": DocumentWording.SIGN,
    "box": DocumentWording.SIGN,
    "words": DocumentWording.SIGN,
    "line": DocumentWording.KEY_LINE,
    "highlight": DocumentWording.HIGHLIGHT,
    "shading": DocumentWording.HIGHLIGHT,
    "colour": DocumentWording.COLOUR,
}


class Builder:
    """Holds what the whole file shows about how its keys are written."""

    def __init__(self, source: Source, drafts: Sequence[Draft], content: Content) -> None:
        self._source, self._content = source, content
        written = [line.value for d in drafts if not d.choices for line in d.answers]
        self._initials = keys.uses_initials(written) or {"V", "F"} <= set(written)
        self._by_place = key_lines.counts_places(drafts)
        self._has_letter_keys = any(d.choices and d.answers for d in drafts)
        self._keys_vary = len({d.answers[0].value for d in drafts if d.choices and d.answers}) > 1
        with_several = sum(any(len(x) > 1 for x in d.marked.values()) for d in drafts)
        self._marks_several = with_several >= _FEWEST_WITH_SEVERAL

    def question(self, draft: Draft) -> Question:
        lines = (
            *draft.opening,
            *draft.stem,
            *draft.answers,
            *(x for choice in draft.choices for x in choice),
        )
        if fault := next((line.fault for line in lines if line.fault), draft.fault):
            raise ContentError(fault.cause, fault.fix)
        # "Answer: ______" is a place for the student to write.
        answers = [x for x in draft.answers if not _WRITING_LINES.fullmatch(x.value)]
        answers = [x for x in answers if x.value != words_of(draft.stem)]
        _free_floating_picture(draft)
        stem = [x if x.kind == "literal" else without_points(x) for x in draft.stem]
        passage = draft.passage
        if passage and not draft.matching:
            stem[:0] = (
                draft.opening
            )  # A passage prints once only if all its questions have it alike.
        elif draft.opening:
            passage += self._rich([*map(without_points, draft.opening)])
        if draft.choices:
            question = self._choosing(draft, self._rich(stem) or _unspoken(draft), answers)
        else:
            question = self._written(draft, stem, [self._content([x]) for x in answers])
        return replace(
            question,
            topic=draft.fields.get("topic", ""),
            difficulty=draft.fields.get("difficulty", ""),
            variables=draft.fields.get("variables", ""),
            passage=passage,
            instructions=() if draft.instructions == question.stem else draft.instructions,
        )

    def _rich(self, lines: Sequence[Line]) -> Rich:
        """A list's items keep their bullets or numbers, unless they have become choices."""
        return self._content([x.as_text() if x.kind == "item" else x for x in lines])

    def _choosing(self, draft: Draft, stem: Rich, answers: Sequence[Line]) -> Question:
        labels = [choice[0].label for choice in draft.choices]
        choices = [
            self._rich(
                [replace(first, kind="choice"), *rest] if first.kind == "item" else [first, *rest]
            )
            for first, *rest in draft.choices
        ]
        evidence = dict(draft.marked)
        # Choices in two columns come as a, c, b, d.
        places = order(labels) if labels[0].isalpha() else list(range(len(labels)))
        if places is None and (answers or len(set(labels)) > 1) and not _is_slip(labels, answers):
            raise DocumentFault.LETTERS_OUT_OF_ORDER.error(letters=joined(labels[:12]))
        judged = key_lines.judged_true(words_of(answers), labels)
        _check_sense(draft, words_of(answers), judged is not None)
        if judged is not None:
            evidence["line"] = judged
        elif answers:
            is_letter = (
                len(answers) == 1
                and answers[0].value.isalpha()
                and answers[0].value.lower() in labels
            )
            texts = labels if is_letter else [*map(keys.comparable, choices)]
            offered = key_lines.Choices(labels, texts, self._by_place)
            evidence["line"] = self._keyed(draft, answers, offered)
        right = _agreed(evidence, labels)
        if draft.all_marked and not right:
            raise DocumentFault.ALL_MARKED.error()
        if draft.styles and right:
            choices = without_styles(choices, draft.styles)
            self._source.note(DocumentNote.KEY_BY_STYLE())
        if places and places != sorted(places):
            choices, right = [choices[at] for at in places], {places.index(at) for at in right}
        if judged is not None:
            return kinds.select_all(stem, choices, right)
        if draft.matching and len(right) < 2:
            return kinds.match(stem, choices, min(right, default=None))
        if not (asks_for_several(draft) or len(right) > 1):
            return kinds.multiple_choice(stem, choices, right)
        self._check_several(draft, right, labels, evidence)
        return kinds.select_all(stem, choices, right)

    def _check_several(
        self, draft: Draft, right: set[int], labels: Sequence[str], evidence: dict[str, set[int]]
    ) -> None:
        stem = words_of(draft.stem)
        if right and (wanted := number_to_choose(stem)) and len(right) != wanted[0]:
            raise DocumentFault.OTHER_NUMBER_OF_KEYS.error(words=wanted[1], count=len(right))
        if "line" in evidence and _ORDERING.search(stem) and not asks_for_several(draft):
            raise KindFault.ORDERING.error()
        is_asked = asks_for_several(draft) or allows_several(stem, len(right))
        if len(right) == len(labels) and not (is_asked or self._keys_vary):
            raise DocumentFault.EVERY_CHOICE.error()
        if not (is_asked or self._marks_several or {"line", "box"} & {*evidence}):
            raise DocumentFault.SEVERAL_MARKED.error(letters=_letters(right, labels))

    def _keyed(self, draft: Draft, answers: Sequence[Line], offered: key_lines.Choices) -> set[int]:
        texts = [x.value if len(x.value) < 3 else plain(self._content([x])) for x in answers]
        found = [key_lines.chosen(text, offered) for text in texts]
        together = set().union(*found)
        if all(each == together for each in found):
            return together
        is_one_list = answers[-1].position - answers[0].position <= 2 * len(answers)
        is_listed = is_one_list and all(x.form == "key" or x.kind == "item" for x in answers[1:])
        if not (is_listed or (is_one_list and asks_for_several(draft))) or len(together) == len(
            offered.labels
        ):
            raise DocumentFault.KEYS_DISAGREE.error(
                first=DocumentWording.KEY_LINE(letters=_letters(found[0], offered.labels)),
                second=DocumentWording.KEY_LINE(
                    letters=_letters(together - found[0], offered.labels)
                ),
            )
        return together

    def _written(self, draft: Draft, lines: list[Line], answers: list[Rich]) -> Question:
        key = plain(answers[0]) if answers else ""
        is_essay = draft.fields.get("type", "").upper() in ("E", "ESSAY")
        is_model = key.endswith(":") and len(key) > 9
        is_model |= any(line.label == MODEL_ANSWER for line in draft.answers)
        if is_essay or is_model or _NO_ONE_ANSWER.match(key):
            raise KindFault.ESSAY.error()
        if not answers and self._source.answers_required:
            if any(re.fullmatch(r"_{3,}|\^{3,}", line.text.strip()) for line in lines):
                raise KindFault.ESSAY_OR_UPLOAD.error()
            if _ESSAY.match(words_of(lines)):
                raise KindFault.ESSAY.error()
        while (
            len(lines) > 1 and not lines[-1].is_figure and _WRITING_LINES.fullmatch(lines[-1].text)
        ):
            lines = lines[:-1]
        stem = self._rich(lines)
        if key_lines.PAIRS.fullmatch(key):
            raise DocumentFault.PAIRS_IN_ONE_KEY.error(key=key[:40])
        about = f"{draft.fields.get('topic', '')} {draft.directions} {plain(stem)}"
        initials = self._initials or bool(_TRUE_OR_FALSE.search(about))
        truths = [key_lines.truth(plain(each), initials) for each in answers]
        if truths and (truth := truths[0]) and all(x in (truth, None) for x in truths):
            return kinds.multiple_choice(stem, [*map(rich, truth[0])], [0 if truth[1] else 1])
        is_letter = (
            key_lines.names_a_choice(key)
            and key_lines.bare(key).lstrip("(")[0].lower() in "abcdeабвг"
        )
        if is_letter and (self._has_letter_keys or len(filled(lines)) > 2 or ")" in key[:3]):
            raise DocumentFault.LETTER_WITHOUT_CHOICES.error(key=key[:40])
        gaps = len(_GAP.findall(plain(stem)))
        parts = _parted(answers[0], gaps) if gaps > 1 and len(answers) == 1 else []
        if parts or (draft.word_bank and (gaps or answers)):
            each = [[x] for x in parts] or ([answers] if answers else [[]] * gaps)
            return kinds.blanks(stem, each, draft.word_bank)
        return kinds.short_answer(stem, answers)


def _check_sense(draft: Draft, key: str, judges_each: bool) -> None:
    """Under "Which is false?", the statements that a key calls correct may be the wrong choices."""
    says_true = judges_each or (len(key) > 9 and _ARE_CORRECT.search(key[:60]))
    if says_true and _WANTS_THE_FALSE.search(words_of(draft.stem)):
        raise DocumentFault.UNCLEAR_KEY.error(key=key[:60])


def _unspoken(draft: Draft) -> Rich:
    """What a question that is only its choices asks: about its gap in a passage, or as directed."""
    gap = re.search(rf"\({draft.number}\)|(?<=_){draft.number}(?=_)", plain(draft.passage))
    if gap and draft.number:
        return rich(f"({draft.number}) {kinds.BLANK}")
    if draft.number and draft.directions.strip() and not draft.instructions:
        return rich(str(DocumentWording.AS_DIRECTED()))
    return draft.instructions if draft.number else ()


def _free_floating_picture(draft: Draft) -> None:
    """A figure that floats beside the choices is anchored in one of them, but is the question's."""
    holders = [choice for choice in draft.choices if choice[0].floats]
    if len(holders) == 1 and not draft.matching:
        line = holders[0][0]
        start = len(line.text) - line.floats
        if line.text.endswith(OBJECT) and line.text[line.skip : start].strip():
            holders[0][0] = replace(line.cut(0, start), floats=0)
            draft.stem.append(replace(line.cut(start).as_text(), continues=False))


def _is_slip(labels: Sequence[str], answers: Sequence[Line]) -> bool:
    """With the key marked on the choice itself, one mistyped letter does no harm."""
    return not answers and len(labels) - len(set(labels)) <= 1 and 2 < len(labels) < 7


def _agreed(evidence: dict[str, set[int]], labels: Sequence[str]) -> set[int]:
    if not evidence:
        return set()
    (name, right), *others = evidence.items()
    for other, chosen in others:
        if chosen != right:
            first, second = (
                _MARKS.get(mark, DocumentWording.EMPHASIS)(letters=_letters(each, labels))
                for mark, each in ((name, right), (other, chosen))
            )
            raise DocumentFault.KEYS_DISAGREE.error(first=first, second=second)
    return right


def _letters(places: set[int], labels: Sequence[str]) -> str:
    return joined([labels[at].upper() or LETTERS[at % len(LETTERS)] for at in sorted(places)])


def _parted(answer: Rich, count: int) -> list[Rich]:
    """A key such as "predator; prey", as one answer for each gap."""
    if len(answer) != 1 or not isinstance(answer[0], Paragraph):
        return []
    pieces = answer[0].inlines
    for separator in (";", r",(?!\d)", " and "):
        cuts = [found.span() for found in re.finditer(separator, flat(pieces))]
        if len(cuts) == count - 1:
            starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), None]
            return [paragraph(part(pieces, a, b)) for a, b in zip(starts, ends, strict=True)]
    return []
