"""Moodle's GIFT format."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

from sprtprint.banks.markup.paragraphs import check_length
from sprtprint.banks.platforms.items import ItemRun, Label, Read, material
from sprtprint.banks.platforms.moodle_text import formatted, select_all, topic, typed_answer
from sprtprint.banks.platforms.parts import pairs
from sprtprint.banks.questions import kinds
from sprtprint.banks.source import Source
from sprtprint.content import Question, Rich
from sprtprint.messages.bank_formats import PlatformFault
from sprtprint.messages.bank_questions import KindFault
from sprtprint.messages.files import FilePlace

_ESCAPE = re.compile(r"\\([\\:#={}~n])")
# In mathematics, \n may be the start of \neq or \nu.
_ESCAPE_IN_LATEX = re.compile(r"\\([\\:#={}~]|n(?!(?:eq?|u|ot|otin|abla|eg|leq|geq|mid)(?![a-z])))")
_LATEX = re.compile(
    r"(\\{1,2}\((?:(?!\\[()]).)*+\\\)|\\{1,2}\[(?:(?!\\[\[\]]).)*+\\\]"
    r"|\$\$[^$]*+\$\$|\$[^$\s][^$]*+(?<!\s)\$)"
)
_INERT = re.compile(r"\\[\\:#={}~]|&#\w+;|\\\((?:(?!\\[()])[^~\n])*+\\\)|\$\$[^$~\n]*+\$\$")
_TRUTH = re.compile(r"\s*+(T|F|(?i:TRUE|FALSE))\s*+(#|\Z)")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")
_LABEL = re.compile(r"\[(id|tag):((?:\\.|[^\[\]\\]){1,255})\]")
_MARKER = re.compile("[=~]")
_LEADING_MARKER = re.compile(r"^[ \t]*+([=~])", re.MULTILINE)
_TIDY_MARKER = re.compile(r"(?<!\S)[=~](?=\S)")
_SHARP = re.compile(r"(?<!\w)[A-G]#(?!\S)")


class _Block(NamedTuple):
    line: int
    lines: list[str]
    comments: list[str]


class _Answer(NamedTuple):
    text: str
    credit: float


def read(source: Source) -> None:
    items = ItemRun(source, in_order=False)
    category = ""
    for block in _blocks(source.text):
        text = "\n".join(block.lines).strip()
        if text.startswith("$CATEGORY:"):
            category = topic(_unescaped(text.removeprefix("$CATEGORY:")))
            items.end_group()
            continue
        name = ""
        if text.startswith("::") and (end := _masked(text).find("::", 2)) > 0:
            name, text = _unescaped(text[2:end]), text[end + 2 :].strip()
        labels = _LABEL.findall(" ".join(block.comments))
        name = next((value for kind, value in labels if kind == "id"), name)
        level = kinds.difficulty_among(value for kind, value in labels if kind == "tag")
        where = FilePlace.LINE(file=source.name, line=block.line)
        label = Label(where, name, text, category, level)
        if _is_description(text):
            items.describe(material(where, partial(_content, source, text, "moodle")))
        else:
            items.add_parts(label, partial(_questions, source, text))
    items.end_group()


def _is_description(text: str) -> bool:
    """What asks something, or has answers without their braces, is a question gone wrong."""
    mask = _masked(text)
    return not ("{" in mask or "}" in mask or text.endswith("?") or _LEADING_MARKER.search(mask))


def _blocks(text: str) -> Iterator[_Block]:
    """A blank line ends a question, unless more of its answers follow."""
    block = _Block(0, [], [])
    depth, gap = 0, False
    for number, line in enumerate(text.split("\n"), 1):
        start = line.lstrip()
        if not start:
            gap = True
            continue
        is_category = start.startswith("$CATEGORY:")
        goes_on = start[0] in "=~#}" if depth > 0 else gap and _awaits(block, start)
        if block.lines and (is_category or (gap and not goes_on)):
            yield block
            block, depth = _Block(0, [], []), 0
        gap = is_category
        if start.startswith("//"):
            block.comments.append(start)
        else:
            if not block.lines:
                block = block._replace(line=number)
            block.lines.append(line)
            depth += (mask := _masked(line)).count("{") - mask.count("}")
    if block.lines:
        yield block


def _awaits(block: _Block, line: str) -> bool:
    """Whether the line starts the answers of a question that has none yet."""
    return line[0] == "{" and not any("{" in _masked(each) for each in block.lines)


def _masked(text: str) -> str:
    """The text with everything that is not GIFT's own punctuation blotted out."""
    if "\\" not in text and "&" not in text and "$" not in text:
        return text
    return _INERT.sub(lambda found: "_" * len(found[0]), text)


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text.strip()
    pieces = _LATEX.split(text) if "\\n" in text else [text]
    return "".join(
        escape.sub(lambda found: "\n" if found[1] == "n" else found[1], piece)
        for escape, piece in zip(cycle([_ESCAPE, _ESCAPE_IN_LATEX]), pieces)
    ).strip()


def _questions(source: Source, text: str) -> list[Read]:
    check_length(text)
    start, end = _answer_braces(_masked(text))
    before, inside, after = text[:start], text[start + 1 : end], text[end + 1 :]
    inside = inside[: len(_masked(inside).partition("####")[0])].strip()
    if not inside:
        raise KindFault.ESSAY.error()
    declared = _FORMAT.match(before)
    kind = declared[1] if declared else "moodle"
    stem = _content(source, before + (kinds.BLANK + after if after else ""), kind)
    mask = _masked(inside)
    if inside[0] == "=" and "~" not in mask and mask.count("->") > 1 and mask.count("=") > 1:
        return _pairs(source, stem, inside, kind)
    return [partial(_question, source, stem, inside, kind)]


def _pairs(source: Source, lead_in: Rich, text: str, kind: str) -> list[Read]:
    """A matching has no feedback or weights, so # and % are text."""
    mask = _masked(text)
    listed = []
    signs = [found.start() for found in _MARKER.finditer(mask)]
    starts = signs if len(signs) == mask.count("->") else _markers(mask)
    for start, end in pairwise([*starts, len(text)]):
        if mask.count("->", start, end) != 1:
            raise PlatformFault.NOT_A_PAIR.error(text=text[start:end].strip()[:40])
        arrow = mask.index("->", start, end)
        prompt, match = text[start + 1 : arrow], text[arrow + 2 : end]
        listed.append((_content(source, prompt, kind), _content(source, match, "moodle")))
    return pairs(lead_in, listed)


def _question(source: Source, stem: Rich, inside: str, kind: str) -> Question:
    if truth := _TRUTH.match(inside):
        return kinds.true_false(stem, truth[1][0] in "Tt", source.language)
    mask = _masked(inside)
    if inside[0] == "#":
        # Anything after ~ is feedback for all other numbers.
        answers = _answers(inside[1 : len(mask.partition("~")[0])])
        return kinds.short_answer(stem, map(_numeric, _right(source, answers)))
    if "~" in mask:
        answers = _answers(inside)
        choices = [_content(source, answer.text, kind) for answer in answers]
        credits = [answer.credit for answer in answers]
        if max(credits) < 100 and sum(credit > 0 for credit in credits) > 1:
            return select_all(stem, choices, credits)
        return kinds.weighted_choice(stem, choices, credits, source.note)
    accepted = _right(source, _answers(inside))
    return kinds.short_answer(stem, (typed_answer(each, source.note) for each in accepted))


def _content(source: Source, text: str, kind: str) -> Rich:
    if declared := _FORMAT.match(text):
        kind, text = declared[1], text[declared.end() :]
    return formatted(_unescaped(text), kind, source.pictures.find)


def _answer_braces(mask: str) -> tuple[int, int]:
    """Where the answers start and end. Other braces, as in a set {1, 2}, are part of the text."""
    groups = []
    depth = start = 0
    for found in re.finditer("[{}]", mask):
        start = start if depth else found.start()
        depth += 1 if found[0] == "{" else -1
        if depth < 0:
            break
        if depth == 0:
            groups.append((start, found.start()))
    if depth:
        raise PlatformFault.UNPAIRED_BRACES.error()
    if not groups:
        raise PlatformFault.NO_BRACES.error()
    answers = [
        (start, end)
        for start, end in groups
        if mask[start + 1 : end].lstrip().startswith(("=", "~", "#"))
        or _TRUTH.match(mask[start + 1 : end])
    ]
    if len(answers) > 1 or (not answers and len(groups) > 1):
        raise PlatformFault.SEVERAL_ANSWER_SETS.error()
    return (answers or groups)[0]


def _answers(text: str) -> list[_Answer]:
    mask = _masked(text)
    starts = _markers(mask)
    if not starts or mask[: starts[0]].strip():
        if "~" in mask:
            raise PlatformFault.UNMARKED_FIRST_CHOICE.error()
        return _answers(f"={text}")
    answers = []
    for start, end in pairwise([*starts, len(text)]):
        credit = 100.0 if text[start] == "=" else 0.0
        if weight := _WEIGHT.match(text, start + 1, end):
            credit, start = float(kinds.number(weight[1])), weight.end() - 1
        own = mask[start + 1 : end]
        before, sharp, after = own.partition("#")
        if sharp and "~" in mask and _SHARP.search(before + sharp + after[:1]):
            raise PlatformFault.AMBIGUOUS_SHARP.error(text=text[start + 1 : end].strip()[:30])
        answers.append(_Answer(text[start + 1 :][: len(before)], credit))
    return answers


def _markers(mask: str) -> list[int]:
    """Where each answer starts. An unescaped = is taken as text where the layout shows it is."""
    leading = [found.start(1) for found in _LEADING_MARKER.finditer(mask)]
    tidy = [found.start() for found in _TIDY_MARKER.finditer(mask)]
    if len(leading) > 1 and set(tidy) <= set(leading) and mask.count("~") == _tildes(mask, leading):
        return leading
    every = [found.start() for found in _MARKER.finditer(mask)]
    if mask.count("=") <= 1 or every == tidy:
        return every
    if "~" in mask and mask.count("~") == _tildes(mask, tidy) == len(tidy) - 1:
        return tidy
    raise PlatformFault.AMBIGUOUS_EQUALS.error()


def _tildes(mask: str, places: list[int]) -> int:
    return sum(mask[place] == "~" for place in places)


def _right(source: Source, answers: list[_Answer]) -> list[str]:
    right = kinds.full_credit([answer.credit for answer in answers], source.note)
    return [_unescaped(answers[index].text) for index in right]


def _numeric(text: str) -> Rich:
    low, dots, high = text.partition("..")
    value, _, tolerance = text.partition(":")
    return kinds.between(low, high) if dots else kinds.within(value, tolerance)
