"""Questions as the templates see them, in runs beneath what they share."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from sprtprint.content import (
    LETTERS,
    MOST_CHOICES,
    Blanks,
    Match,
    Paragraph,
    Picture,
    Question,
    Rich,
    SeveralChoices,
    TextTable,
    Written,
    inlines,
    names_questions,
    plain,
    renumbered,
    rich,
)
from sprtprint.content.several import says_several
from sprtprint.pack.model import Pack, PrintedQuestion, Version

# What one row of a key holds in readable type.
_LONGEST_KEY, _LONGEST_BRIEF = 60, 24
# What a child can write in the column beside the questions.
_LONGEST_BESIDE = 14


class ChoiceView(Struct, frozen=True):
    letter: str
    content: Rich
    code: str = ""


class QuestionView(Struct, frozen=True):
    """`key` is the letters or the written answer; `code` is the right choice's, in self mode.

    `choices` print beneath it, and `letters` on the answer sheet. With no letters it has `lines` to
    write on. `brief_answer` is the right choice itself, if it can stand beside its letter.
    `say_several` is for a question that takes `several` choices and does not say so.
    `wide` is one whose answer cannot stand beside it: it has a table, or much is to be written.
    """

    label: str
    stem: Rich
    choices: list[ChoiceView]
    letters: str
    lines: int
    from_list: bool
    several: bool
    say_several: bool
    key: Rich
    key_letter: str
    code: str
    long_key: bool
    brief_answer: Rich
    wide: bool


class QuestionRun(Struct, frozen=True):
    """Consecutive questions, and whatever they share, which prints once above them.

    `unscoped` says that this does not itself name its questions. `heading` is a new topic.
    """

    questions: list[QuestionView]
    heading: str
    instructions: Rich
    passage: Rich
    options: list[ChoiceView]
    word_bank: list[Rich]
    unscoped: bool

    @property
    def shares(self) -> bool:
        return bool(self.instructions or self.passage or self.options or self.word_bank)


def question_runs(
    questions: Sequence[Question], printed: Sequence[PrintedQuestion], *, headings: bool = False
) -> list[QuestionRun]:
    labels, runs, before = {each.id: each.label for each in printed}, [], None

    def shared(pair: tuple[Question, PrintedQuestion]) -> object:
        q = pair[0]
        return (
            q.instructions,
            q.passage,
            q.shared_list,
            q.topic if headings and not q.passage else "",
        )

    for _, pairs in groupby(zip(questions, printed, strict=True), shared):
        own = list(pairs)
        first, order = own[0][0], own[0][1].order
        # A passage stays above its questions when only their instructions or their list change.
        passage = () if before and before.passage == first.passage else first.passage
        named = {q.id: labels[q.id] for q in questions if q.passage == first.passage}
        matching = isinstance(first.answer, Match)
        is_new = headings and (before is None or before.topic != first.topic)
        if len(own) == 1 and first.stands_alone and first.instructions:
            # Above one question they would need a heading to say so.
            first = replace(first, instructions=(), stem=first.instructions + first.stem)
            own = [(first, own[0][1])]
        runs.append(
            QuestionRun(
                [_view(question, each, labels) for question, each in own],
                first.topic if is_new else "",
                renumbered(first.instructions, labels),
                renumbered(passage, named),
                _choice_views(first, order, ()) if matching else [],
                # In an order that says nothing of the key.
                [] if matching else sorted(first.shared_list, key=lambda w: plain(w).casefold()),
                not (is_new and first.topic) and not names_questions(passage + first.instructions),
            )
        )
        before = own[-1][0]
    return runs


def version_runs(
    pack: Pack, version: Version, places: Sequence[int] | None = None, *, headings: bool = False
) -> list[QuestionRun]:
    """A version's questions, or only those at these places."""
    questions = pack.by_id()
    printed = version.questions if places is None else [version.questions[at] for at in places]
    return question_runs([questions[each.id] for each in printed], printed, headings=headings)


def views_in(runs: Sequence[QuestionRun]) -> list[QuestionView]:
    return [question for run in runs for question in run.questions]


def _choice_views(
    question: Question, order: Sequence[int], codes: Sequence[str]
) -> list[ChoiceView]:
    return [
        ChoiceView(LETTERS[place], question.choices[index], codes[place] if codes else "")
        for place, index in enumerate(order)
    ]


def _view(question: Question, printed: PrintedQuestion, labels: dict[str, str]) -> QuestionView:
    answer, choices = question.answer, _choice_views(question, printed.order, printed.codes)
    key = rich(", ".join(printed.key)) if choices else question.key
    several = isinstance(answer, SeveralChoices)
    return QuestionView(
        label=printed.label,
        stem=renumbered(question.stem, labels),
        choices=[] if isinstance(answer, Match) else choices,
        letters=LETTERS[: len(choices)] if len(choices) <= MOST_CHOICES else "",
        lines=len(answer.blanks) if isinstance(answer, Blanks) else 1,
        from_list=isinstance(answer, Match),
        several=several,
        say_several=several and not says_several(plain(question.instructions + question.stem)),
        key=key,
        key_letter=printed.key if choices and not several else "",
        code=next((choice.code for choice in choices if choice.letter == printed.key), ""),
        long_key=_is_long(key, _LONGEST_KEY),
        brief_answer=question.key if choices and not _is_long(question.key, _LONGEST_BRIEF) else (),
        wide=any(isinstance(block, TextTable) for block in question.stem)
        or (not choices and _longest_written(question) > _LONGEST_BESIDE),
    )


def _longest_written(question: Question) -> int:
    answer = question.answer
    blanks = answer.blanks if isinstance(answer, Blanks) else [answer]
    return max(
        (len(plain(b.accepted[0])) for b in blanks if isinstance(b, Written) and b.accepted),
        default=0,
    )


def _is_long(key: Rich, longest: int) -> bool:
    text = plain(key)
    return (
        len(text) > longest
        or "\n" in text
        or not all(isinstance(block, Paragraph) for block in key)
        or any(isinstance(inline, Picture) for inline in inlines(key))
    )
