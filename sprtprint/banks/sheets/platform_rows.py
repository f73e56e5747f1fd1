"""Blackboard's and Brightspace's uploads, whose rows say what they are and have no header."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from sprtprint.banks.markup.html import from_html
from sprtprint.banks.markup.paragraphs import paragraph
from sprtprint.banks.questions import keys, kinds
from sprtprint.banks.sheets.cells import content_of, in_use
from sprtprint.banks.sheets.guessing import mostly
from sprtprint.banks.sheets.headings import is_header
from sprtprint.banks.source import Source
from sprtprint.content import Question, Rich, rich
from sprtprint.messages.bank_questions import KindFault
from sprtprint.messages.bank_sheets import BankSheetFault
from sprtprint.tabular import Cell, Row
from sprtprint.tabular.reading import table_under
from sprtprint.tabular.sheet import Sheet, text_of

_BLACKBOARD = "MC|MA|TF|ESS|ORD|MAT|FIB|FIB_PLUS|FIL|NUM|SR|OP|JUMBLED_SENTENCE|QUIZ_BOWL"
BLACKBOARD_LINE = re.compile(rf"\s*(?:{_BLACKBOARD})\t[^\t\n]+\t")
_HTML = re.compile(r"</(?:p|b|i|em|strong|sub|sup|span|div)>")
_PATTERN = re.compile(r"[\\|*+?^$\[(]")
_WIDTH = [""] * 5

_Fields = dict[str, list[Sequence[Cell]]]


def platform_reader(sheet: Sheet) -> Callable[[Source, Sheet], None] | None:
    firsts = [text_of(values[0]) for values in sheet.rows.values()]
    if "NewQuestion" in firsts:
        return _read_brightspace
    if is_header([*map(text_of, sheet.rows[min(sheet.rows)])]):
        return None
    typed = mostly(re.fullmatch(_BLACKBOARD, first) for first in firsts)
    # Other layouts start with a type too, but do not call each choice correct or incorrect.
    rows = (values for values in sheet.rows.values() if text_of(values[0]) in ("MC", "MA"))
    judged = [len(row) > 3 and text_of(row[3]).lower().endswith("correct") for row in rows]
    seconds = (len(values) > 1 and text_of(values[1]) for values in sheet.rows.values())
    return _read_blackboard if typed and mostly(judged or seconds) else None


def _content(source: Source, cell: Cell, is_html: bool) -> Rich:
    return from_html(cell.text, source.pictures.find) if is_html else content_of(source, cell)


def _read_blackboard(source: Source, sheet: Sheet) -> None:
    for row in table_under(sheet, _WIDTH).rows:
        kind, stem, *rest = row.cells
        while rest and not in_use(rest[-1]):
            rest.pop()
        if kind.text == "MAT" and rest and len(rest) % 2 == 0:
            for at, item in enumerate(rest[::2]):
                read = partial(_blackboard_pair, source, stem, rest, at)
                source.add(item.where, "", item.text, read)
        else:
            source.add(
                row.where, "", stem.text, partial(_blackboard, source, kind.text, stem, rest)
            )


def _either(source: Source, cell: Cell) -> Rich:
    return _content(source, cell, bool(_HTML.search(cell.text)))


def _blackboard_pair(source: Source, lead: Cell, rest: list[Cell], at: int) -> Question:
    parts = [_either(source, cell) for cell in rest]
    return replace(kinds.match(parts[2 * at], parts[1::2], at), passage=_either(source, lead))


def _blackboard(source: Source, kind: str, question: Cell, rest: list[Cell]) -> Question:
    stem, texts = _either(source, question), [cell.text for cell in rest]
    if kind in ("MC", "MA"):
        verdicts = [text.lower() for text in texts[1::2]]
        if len(rest) % 2 or not set(verdicts) <= {"correct", "incorrect"}:
            raise BankSheetFault.CHOICE_WITHOUT_VERDICT.error()
        right = [at for at, verdict in enumerate(verdicts) if verdict == "correct"]
        choosing = kinds.multiple_choice if kind == "MC" else kinds.select_all
        return choosing(stem, [_either(source, cell) for cell in rest[::2]], right)
    if kind == "TF":
        if (truth := keys.truth("".join(texts), initials=True)) is None:
            raise BankSheetFault.NEITHER_TRUE_NOR_FALSE.error(key=" ".join(texts)[:40])
        return kinds.true_false(stem, truth, source.language)
    if kind == "FIB":
        return kinds.short_answer(stem, [content_of(source, cell) for cell in rest])
    if kind == "NUM":
        return kinds.short_answer(stem, [kinds.within(*texts[:2])] if texts else [])
    if kind == "FIB_PLUS":
        return _blackboard_blanks(source, question, texts)
    if kind in ("ESS", "SR"):
        raise KindFault.ESSAY.error()
    raise KindFault.OTHER_QUESTION_TYPE.error(kind=kind[:40])


def _blackboard_blanks(source: Source, question: Cell, texts: list[str]) -> Question:
    """Each gap's name and answers, then an empty field. The stem has the names in brackets."""
    groups = (group.strip("\t").split("\t") for group in "\t".join(texts).split("\t\t"))
    answers = {name: accepted for name, *accepted in groups}
    gap = re.compile(rf"\[({'|'.join(map(re.escape, answers))})\]")
    names = gap.findall(question.text)
    if set(names) != answers.keys():
        raise BankSheetFault.BLANKS_AND_ANSWERS.error(blanks=len(names), answers=len(answers))
    stem = _either(source, question.holding(gap.sub(kinds.BLANK, question.text)))
    return kinds.blanks(stem, [map(rich, answers[name]) for name in names])


def _read_brightspace(source: Source, sheet: Sheet) -> None:
    blocks: list[tuple[Row, _Fields]] = []
    for row in table_under(sheet, _WIDTH).rows:
        name = row.cells[0].text.lower()
        if name == "newquestion":
            blocks.append((row, {}))
        elif blocks:
            blocks[-1][1].setdefault(name, []).append(row.cells[1:])
    for row, fields in blocks:
        kind, name = row.cells[1].text.upper(), _field(fields, "id")
        pairs = fields.get("choice", []) if kind == "M" else []
        for pair in pairs:
            read = partial(_brightspace_pair, source, fields, pair)
            source.add(pair[1].where, name and f"{name}-{pair[0].text}", pair[1].text, read)
        if not pairs:
            read = partial(_brightspace, source, kind, fields)
            source.add(row.where, name, _field(fields, "questiontext"), read)


def _field(fields: _Fields, name: str) -> str:
    return fields[name][0][0].text if name in fields else ""


def _flagged(source: Source, cells: Sequence[Cell], at: int) -> Rich:
    return _content(source, cells[at], cells[at + 1].text.upper() == "HTML")


def _brightspace_stem(source: Source, fields: _Fields) -> Rich:
    stem = _flagged(source, fields["questiontext"][0], 0) if "questiontext" in fields else ()
    image = _field(fields, "image")
    return stem + paragraph([source.pictures.find(image)]) if image else stem


def _brightspace_pair(source: Source, fields: _Fields, choice: Sequence[Cell]) -> Question:
    """Each match names the choice that it goes with."""
    matches = fields.get("match", [])
    right = [at for at, match in enumerate(matches) if match[0].text == choice[0].text]
    if len(right) > 1:
        raise KindFault.SEVERAL_KEYS.error()
    offered = [_flagged(source, match, 1) for match in matches]
    question = kinds.match(_flagged(source, choice, 1), offered, right[0] if right else None)
    return replace(question, passage=_brightspace_stem(source, fields))


def _brightspace(source: Source, kind: str, fields: _Fields) -> Question:
    if kind == "WR":
        raise KindFault.ESSAY.error()
    if kind not in ("MC", "MS", "TF", "SA"):
        raise KindFault.OTHER_QUESTION_TYPE.error(kind=kind[:40])
    stem = _brightspace_stem(source, fields)
    rows = fields.get("answer" if kind == "SA" else "option", [])
    offered = [_flagged(source, row, 1) for row in rows]
    weights = [row[0].text for row in rows]
    if kind == "TF":
        offered = kinds.truths(source.language)
        weights = [_field(fields, "true"), _field(fields, "false")]
    credits = [float(kinds.number(weight or "0")) for weight in weights]
    if kind == "MS":
        question = kinds.select_all(stem, offered, [at for at, c in enumerate(credits) if c > 0])
    elif kind == "SA":
        right = kinds.full_credit(credits, source.note)
        if any(rows[at][2].text == "regexp" and _PATTERN.search(rows[at][1].text) for at in right):
            raise BankSheetFault.PATTERN_FOR_ANSWER.error()
        question = kinds.short_answer(stem, [offered[at] for at in right])
    else:
        question = kinds.weighted_choice(stem, offered, credits, source.note)
    return replace(question, difficulty=_field(fields, "difficulty"))
