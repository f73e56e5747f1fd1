"""What the wording of a line between questions says about it."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sprtprint.banks.documents import words
from sprtprint.banks.documents.lines import Line

ABOUT_FIGURE = words.anywhere(words.FIGURE)
ABOUT_MATERIAL = words.anywhere(f"{words.FIGURE}|{words.TEXT}")
NAMED_QUESTIONS = words.anywhere(words.NAMED_QUESTIONS)
WORD_BANK = words.anywhere(rf"\W{{0,3}}(?:{words.WORD_BANK})[* ]*(?:[:：][* ]*|$)")

_OPENING = 250
_LONGEST_TITLE = 90
_DIRECTION = words.anywhere(
    rf"[\W_]{{0,4}}(?:(?:{words.SECTION}|[IVX]{{1,4}}\.|[A-H]\.)[\W_]{{0,4}})?(?:{words.DIRECTION})"
)
_PLURAL = words.anywhere(
    r"\b(?:questions|preguntas|questões|each of the following|statements|sentences)\b|вопросы"
    r"|^\W{0,4}(?:directions?|instructions?)\W|^\W{0,4}read the (?:\w+ )?"
    r"(?:passage|text|story|poem)"
)
_FRONT_OR_BACK = words.anywhere(words.FRONT_OR_BACK)
_ABOUT_THE_PAPER = words.anywhere(words.ABOUT_THE_PAPER)
_ONLY_A_RANGE = words.anywhere(words.ONLY_A_RANGE)
_BY_HAND = words.anywhere(
    rf"(?:^|(?<=: )|(?<=\. ))(?:{words.MARK_BY_HAND})"
    rf"(?: the letter (?:of|next to|beside|for))?(?= (?:the|all|each|one|your) )"
)
_POINTS = words.anywhere(
    rf"[(\[（] ?\d{{1,3}}(?:[.,]\d\d?)? ?(?:{words.POINTS})(?: each)? ?[)\]）]"
)
_SENTENCE = re.compile(r"\S.{0,400}?(?:[.!?](?=\s|$)\s*+|$)")
_ONLY_A_LABEL = words.anywhere(r"[\W\d_]*+(?:(?:general )?(?:directions?|instructions?)[\W_]*+)?")
_SECTION = words.anywhere(rf"(?:{words.SECTION})[\W_]{{0,4}}")
_ONLY_A_KIND = words.anywhere(rf"(?:{words.KIND_OF_QUESTION}|select all that apply)\W*")
_NAMES_A_TEXT = words.anywhere(
    rf"\W{{0,3}}(?:reading )?(?:{words.TEXT}) (?:\d\d?|[IVX]{{1,3}})\W*$"
)
_NAME_OF_A_TEST = words.anywhere(words.NAME_OF_A_TEST)
_ARTICLE = words.anywhere(r"^\W{0,3}\w+ (?:the|this|each|all|your)\b")
_CITATION = words.anywhere(rf"\W{{0,3}}(?:{words.CITATION})")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_BRACKETED_YEAR = re.compile(rf"[(\[](?:[A-Z][^()\[\]]*)?{_YEAR.pattern}[)\]]\.?")
_INITIALS = re.compile(r"[A-Z][. ]{0,2}[A-Z]")
_SMALL_WORD = re.compile(r"\b[a-z]")
_FULL_STOP = re.compile(r"[.?!。:;][\"”'’)*_]*$")


def is_direction(line: Line) -> bool:
    return bool(_DIRECTION.match(line.value))


def leads_in(line: Line, *, surely: bool = False) -> bool:
    """Whether a line introduces the questions below. `surely`, if no question would say it."""
    if line.kind == "passage" or WORD_BANK.match(line.text) or _NAMES_A_TEXT.match(line.value):
        return True
    opening = line.value[:_OPENING]
    named = NAMED_QUESTIONS.search(opening)
    if named and named[2]:
        return True
    if not _DIRECTION.match(opening):
        return False
    return bool(named or _PLURAL.search(opening)) or (not surely and len(opening.split()) > 3)


def announces_material(line: Line) -> bool:
    return leads_in(line) and bool(ABOUT_MATERIAL.search(line.text[:80]))


def heading_directions(line: Line) -> Line | None:
    """What a heading such as "Part B: Choose the synonym" tells the student to do."""
    section = _SECTION.match(line.text, line.skip)
    own = replace(line, skip=section.end() if section else line.skip)
    return own if leads_in(own) and not _ONLY_A_KIND.fullmatch(own.value) else None


def names_a_topic(heading: Line) -> bool:
    return bool(_SECTION.match(heading.text, heading.skip)) or not heading_directions(heading)


def is_front_or_back(line: Line) -> bool:
    """A name line, the time allowed, good wishes and the like."""
    text = line.value
    return len(text) < _OPENING and bool(_FRONT_OR_BACK.search(text))


def is_title(line: Line) -> bool:
    text = line.value
    return (
        line.kind in ("text", "heading", "item")
        and not line.is_figure
        and len(text) < _LONGEST_TITLE
        and not _FULL_STOP.search(text)
        and not re.search(r"[=<>{}\ufffc]", text)
    )


def is_citation(line: Line) -> bool:
    text = line.value
    if line.kind != "text" or len(text) > _LONGEST_TITLE:
        return False
    is_dated = _YEAR.search(text) and _INITIALS.search(text) and not _SMALL_WORD.search(text)
    return bool(is_dated or _CITATION.match(text) or _BRACKETED_YEAR.fullmatch(text))


def has_name_of_test(line: Line) -> bool:
    return bool(_NAME_OF_A_TEST.search(line.value))


def names_the_test(line: Line) -> bool:
    """Whether a document's first line is its title, even if it starts or ends like a sentence."""
    text = line.value
    if line.kind not in ("text", "heading") or line.is_figure or len(text) > _LONGEST_TITLE:
        return False
    long = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    is_capitalised = all(word[0].isupper() for word in long)
    is_named = has_name_of_test(line) and not _ARTICLE.search(text)
    return is_named and is_capitalised and not leads_in(line, surely=True)


def without_points(line: Line) -> Line:
    """Without "(2 points)", as all questions count the same, and with "Choose" for "Circle"."""
    if found := _POINTS.search(line.text, line.skip):
        line = line.without(*found.span())
    if found := _BY_HAND.search(line.text[line.skip : line.skip + _OPENING]):
        start, end = found.span()
        line = line.without(line.skip + start, line.skip + end, "Choose")
    return line


def true_of_our_pages(lines: Sequence[Line]) -> Iterator[Line]:
    """Directions, without the sentences about how to fill in the teacher's own paper."""
    for line in map(without_points, lines):
        for found in reversed(list(_SENTENCE.finditer(line.text[:2000], line.skip))):
            is_false = _ABOUT_THE_PAPER.search(found[0]) and not NAMED_QUESTIONS.search(found[0])
            if is_false or _ONLY_A_RANGE.fullmatch(found[0]):
                line = line.without(*found.span())
        if line.is_figure or not _ONLY_A_LABEL.fullmatch(line.value):
            yield line
