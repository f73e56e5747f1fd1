"""The little markup that teachers type: mathematics, emphasis, code, pictures and tables.

It works on text that may already be formatted, and errs towards printing what was typed.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise

from sprtprint.content import Block, Formula, Inline, Picture, Rich, Text
from sprtprint.readers import paragraphs
from sprtprint.readers.paragraphs import OBJECT, flat, paragraph, part, styled

HTML_MARK = "[html]"

FindPicture = Callable[[str], Picture]

# Each pattern stops at the next delimiter of its kind, which keeps a search linear.
MATHEMATICS = (
    r"\\\((?P<inline>(?:(?!\\[()])[^\ufffc])++)\\\)"
    r"|\\\[(?P<display>(?:\\\\|(?!\\[\[\]])[^\ufffc])++)\\\]"
    r"|(?<!\$)\$\$(?P<double>(?:\\.|[^$\\\ufffc])++)\$\$(?!\$)"
    r"|(?<!\$)\$(?P<single>(?:\\.|[^$\\\n\ufffc])++)\$(?![\d$])"
)
_FORMULAS = re.compile(MATHEMATICS)
_TYPED = re.compile(
    r"\\(?P<dollar>\$)|(?<!`)`(?P<code>[^`\n\ufffc]++)`(?!`)"
    r"|!\[(?P<alt>[^\[\]\n]*+)\]\((?P<file>(?:[^()\n]|\(\d+\))++)\)|" + MATHEMATICS
)
_LATEX = re.compile(r"\\[A-Za-z]|\^|_\{")
_PROSE = re.compile(r"\b[^\W\d_]{2,}+,? [^\W\d_]{2}|\d (?:and|or|to) |[(=+\-*/,]\Z")
_OPENS = r"(?<![^\s(\[\"'“‘«¿¡/—–])"
_CLOSES = r"(?![^\s)\]\"'”’».,;:?!/—–-])"
_EMPHASIS = [
    (re.compile(rf"{_OPENS}(\*\*\*)(?!\s)[^*\n]++(?<!\s)\1{_CLOSES}"), ("bold", "italic")),
    (re.compile(rf"{_OPENS}(\*\*)(?![\s*])(?:[^*\n]|\*(?!\*))++(?<!\s)\1{_CLOSES}"), ("bold",)),
    # Part of a word, as in **un**happy; x**y**z is left alone.
    (re.compile(rf"{_OPENS}(\*\*)[^\W\d_]++\1(?!\*)"), ("bold",)),
    (re.compile(rf"(?<=[^\W\d_])(\*\*)[^\W\d_]++\1{_CLOSES}"), ("bold",)),
    (re.compile(rf"{_OPENS}(\*)(?=[\w\"“‘(])[^*\n]++(?<!\s)\1{_CLOSES}"), ("italic",)),
]
_ANY_MARKUP = re.compile(r"[$\\*`]|!\[")
_HTML_TAG = re.compile(r"</(?:p|b|i|em|strong|sub|sup|span|div)>")
_FENCE = re.compile(r"\s*```[^`]*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*---)[ |:-]+")


class Verbatim(Text, frozen=True):
    """Text in which no markup is looked for."""


def typed(pieces: Sequence[Inline], find_picture: FindPicture) -> Rich:
    """What was typed in a cell or a text file."""
    text = flat(pieces)
    paragraphs.check_length(text)
    if text.lstrip().startswith(HTML_MARK) and text.strip() != HTML_MARK:
        from sprtprint.readers.html import from_html

        return from_html(text.lstrip().removeprefix(HTML_MARK), find_picture)
    if "\n" not in text:
        return paragraph(_marked_up(pieces, find_picture))
    blocks: list[Block] = []
    pending: list[list[Inline]] = []
    fenced = False
    fences = text.count("```")
    for line in paragraphs.lines(pieces):
        if _FENCE.fullmatch(flat(line)) and fences > 1:
            blocks += _code(pending) if fenced else _prose(pending, find_picture)
            pending, fenced = [], not fenced
        else:
            pending.append(line)
    return (*blocks, *(_code(pending) if fenced else _prose(pending, find_picture)))


def note_html(text: str, note: Callable[[str], None]) -> None:
    if _HTML_TAG.search(text) and not text.lstrip().startswith(HTML_MARK):
        note(f"HTML tags print as typed, unless the text starts with {HTML_MARK}.")


def with_formulas(pieces: Sequence[Inline], *, dollars: bool) -> Sequence[Inline]:
    """Turn LaTeX into formulas. Without `dollars`, `$…$` must hold unmistakable LaTeX."""
    text = flat(pieces)
    if "$" not in text and "\\" not in text:
        return pieces
    places = _Places(pieces)
    places.replace(_FORMULAS, lambda found: _formula(found, dollars))
    return places.items


def _code(rows: list[list[Inline]]) -> Rich:
    return paragraph([Text("\n".join(map(flat, rows)), ("code",))])


def _prose(rows: list[list[Inline]], find_picture: FindPicture) -> list[Block]:
    blocks: list[Block] = []
    for _, group in groupby(rows, lambda row: not flat(row).strip()):
        run = list(group)
        texts = [flat(row) for row in run]
        start = end = next(
            (i for i, t in enumerate(texts[1:]) if _TABLE_RULE.fullmatch(t)), len(run)
        )
        while end < len(run) and "|" in texts[end]:
            end += 1
        body = [row for index, row in enumerate(run[start:end]) if index != 1]
        blocks += paragraph(_marked_up(paragraphs.joined(run[:start]), find_picture))
        blocks += paragraphs.table([_cells(_marked_up(row, find_picture)) for row in body])
        blocks += paragraph(_marked_up(paragraphs.joined(run[end:]), find_picture))
    return blocks


def _cells(row: Sequence[Inline]) -> list[Rich]:
    text = flat(row)
    paragraphs.check_table_size(text.count("|"))
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    bars = [-1, *(found.start() for found in re.finditer(r"\|", text)), len(text)]
    return [
        paragraph(part(row, left + 1, right))
        for left, right in pairwise(bars)
        if right > start and left < end - 1
    ]


def _marked_up(pieces: Sequence[Inline], find_picture: FindPicture) -> Sequence[Inline]:
    if not _ANY_MARKUP.search(flat(pieces)):
        return pieces

    def meaning(found: re.Match[str]) -> Inline | None:
        if found["file"]:
            picture = find_picture(found["file"].strip())
            return Picture(picture.data, picture.width, picture.height, found["alt"])
        if found["code"]:
            return Text(found["code"], ("code",))
        return Text("$") if found["dollar"] else _formula(found, dollars=True)

    places = _Places(pieces)
    places.replace(_TYPED, meaning)
    for pattern, styles in _EMPHASIS:
        places.emphasise(pattern, styles)
    return places.items


def _formula(found: re.Match[str], dollars: bool) -> Formula | None:
    kind = found.lastgroup or ""
    source = found[kind]
    if not source.strip():
        return None
    if kind in ("single", "double") and not _LATEX.search(source):
        # Prices: "$5 and $6", "5$ or 6$", "$5 for ($x$)", "$$ or $$".
        if _PROSE.search(source) or not re.search(r"\w", source):
            return None
        glued = found.string[found.start() - 1 : found.start()].isalnum()
        spaced = source != source.strip()
        if kind == "single" and (not dollars or spaced or (glued and source[0] != "_")):
            return None
    elif kind == "single" and source[0].isspace() != source[-1].isspace():
        return None
    source = source.replace("\xa0", " ").replace("\n", " ").strip()
    return Formula(source, display=kind in ("display", "double"))


class _Places:
    """Pieces taken apart into single characters, with a text in which to search them."""

    def __init__(self, pieces: Iterable[Inline]) -> None:
        self.items: list[Inline] = []
        self.marks: list[str] = []
        for piece in pieces:
            if isinstance(piece, Text) and not (
                isinstance(piece, Verbatim) or "code" in piece.styles
            ):
                self.items += [Text(char, piece.styles) for char in piece.text]
                self.marks += piece.text
            else:
                self.items.append(piece)
                self.marks.append(OBJECT if isinstance(piece, Text) else flat([piece]))

    def replace(
        self, pattern: re.Pattern[str], meaning: Callable[[re.Match[str]], Inline | None]
    ) -> None:
        text, at = "".join(self.marks), 0
        while found := pattern.search(text, at):
            start, end = found.span()
            piece = meaning(found)
            if piece is None:
                at = start + 1
                continue
            if isinstance(piece, Text) and isinstance(first := self.items[start], Text):
                piece = styled(piece.text, piece.styles + first.styles)
            self.items[start:end] = [piece, *[Text("")] * (end - start - 1)]
            self.marks[start:end] = "0" * (end - start)
            at = end

    def emphasise(self, pattern: re.Pattern[str], styles: tuple[str, ...]) -> None:
        for found in pattern.finditer("".join(self.marks)):
            start, end = found.span()
            width = len(found[1])
            for index in range(start, end):
                if not start + width <= index < end - width:
                    self.items[index], self.marks[index] = Text(""), " "
                elif isinstance(item := self.items[index], Text):
                    self.items[index] = styled(item.text, item.styles + styles)
