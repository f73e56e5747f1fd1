"""Keys that are marked on the choices, by a sign or by formatting, judged from the whole file."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from sprtprint.banks.documents.drafts import Draft
from sprtprint.banks.documents.labels import RIGHT_SIGNS, is_layout
from sprtprint.banks.documents.lines import Line, filled, words_of
from sprtprint.banks.markup.paragraphs import OBJECT
from sprtprint.banks.questions.typed_marks import ANY_MARK, SAYS_RIGHT_WITHIN, Mark, typed_marks
from sprtprint.content import Text
from sprtprint.content.several import says_several
from sprtprint.messages.bank_documents import DocumentFault

# The share of questions on which a style must fall, and the fewest that can make a run of them.
_NEARLY_ALL = 0.7
_FEWEST_IN_A_RUN = 5
# A highlighter is never an accident of pasting, so part of a choice is enough.
_COVER = {"highlight": 0.25}
_USUAL_COVER = 0.6
_ON_LABEL = "label "
_CLOSING_SIGN = re.compile(r"(?<=[^+\s]) {1,3}(\+|\(\+\))\s*$")
_MAY_BE_TEXT = re.compile(r"[\s*←→<>=-]+")
_DASH = re.compile(r"\s[-–—]\s")
_SURVEY_CODE = re.compile(r"\s\s\(\d{1,2}\)\s*$")

# Each style on a choice, with its tint.
Looks = dict[str, str]


def looks_of(choice: Sequence[Line]) -> Looks:
    """The styles that cover a choice's text, and those on its label."""
    line = choice[0]
    if not line.looks:
        return {}
    covered: Counter[tuple[str, str]] = Counter()
    found: Looks = {}
    for start, end, style, tint in line.looks:
        covered[style, tint] += _size(line.text[max(start, line.skip) : end])
        if start < line.skip and _size(line.text[start : min(end, line.skip)]):
            found[_ON_LABEL + style] = tint
    size = _size(line.text[line.skip :])
    if not size and choice[1:]:
        # Above a block of code, the label is all that can be styled.
        return found | {style.removeprefix(_ON_LABEL): tint for style, tint in found.items()}
    for (style, tint), count in covered.items():
        if count and count >= _COVER.get(style, _USUAL_COVER) * size:
            found[style] = tint
    return found


def _size(text: str) -> int:
    return sum(map(str.isalnum, text)) + text.count(OBJECT) or len(text.strip(" \t\xa0.,;)*"))


def stand_out(looks: Sequence[Looks]) -> dict[str, dict[int, str]]:
    """For each style, the choices that it sets apart from the others, with their tints."""
    found = {}
    for style in {style for each in looks for style in each}:
        tints = {at: each[style] for at, each in enumerate(looks) if style in each}
        if len(tints) == len(looks):
            usual, count = Counter(tints.values()).most_common(1)[0]
            tints = {at: tint for at, tint in tints.items() if tint != usual or count == 1}
        if tints:
            found[style] = tints
    return found


def asks_for_several(draft: Draft) -> bool:
    text = f"{words_of(draft.stem)} {draft.directions} {draft.fields.get('topic', '')}"
    return draft.fields.get("type", "").upper() in ("MA", "MR") or says_several(text)


def find_marks(drafts: Sequence[Draft]) -> None:
    """Fill in each draft's `marked`, and take typed marks off its choices."""
    choosing = [draft for draft in drafts if draft.choices and not draft.matching]
    for draft in choosing:
        _take_signs(draft)
    _take_typed_marks(
        [draft for draft in choosing if not (draft.answers or draft.marked)], len(choosing)
    )
    _take_closing_signs(choosing)
    _drop_layout(choosing)
    apart = [stand_out([looks_of(choice) for choice in draft.choices]) for draft in choosing]
    if any(apart):
        _drop_red_beside_green(apart)
        trusted = _trusted(choosing, apart)
        usual = Counter(t for each in apart for s in each if s in trusted for t in each[s].values())
        for draft, styles in zip(choosing, apart, strict=True):
            _take_styles(draft, styles, trusted, usual)
    _take_styled_answers([draft for draft in drafts if not draft.choices])


def _drop_layout(drafts: Sequence[Draft]) -> None:
    """What every choice of a question has, or nearly every choice in the file, is no key."""
    choices = sum(len(draft.choices) for draft in drafts)
    uses = Counter(kind for draft in drafts for kind, on in draft.marked.items() for _ in on)
    for draft in drafts:
        for kind, on in list(draft.marked.items()):
            if 1 < len(on) == len(draft.choices) or is_layout(uses[kind], choices):
                draft.all_marked = len(on) == len(draft.choices)
                del draft.marked[kind]


def _take_signs(draft: Draft) -> None:
    firsts = [choice[0] for choice in draft.choices]
    signed = {at for at, line in enumerate(firsts) if line.sign and line.sign in RIGHT_SIGNS}
    if len(signed) == len(firsts):
        signed = {at for at in signed if firsts[at].sign not in "*+"} or signed  # Among bullets.
    if signed:
        draft.marked["box" if firsts[min(signed)].sign in "☑☒" else "sign"] = signed
    if not any(ANY_MARK.search(line.text, line.skip) for line in firsts):
        return
    if all(codes := [_SURVEY_CODE.search(line.text[-12:]) for line in firsts]):
        for choice, code in zip(draft.choices, filter(None, codes), strict=True):
            choice[0] = choice[0].cut(0, len(choice[0].text) - len(code[0]))
    _take_comments(draft)


def _take_comments(draft: Draft) -> None:
    """ "whale (correct) - it breathes air". The other choices' comments would give it away too."""
    found = [SAYS_RIGHT_WITHIN.search(choice[0].text, choice[0].skip) for choice in draft.choices]
    if not any(found):
        return
    draft.marked["words"] = {at for at, each in enumerate(found) if each}
    for choice, mark in zip(draft.choices, found, strict=True):
        if end := mark or _DASH.search(choice[0].text, choice[0].skip):
            choice[:] = [choice[0].cut(0, end.start())]
    draft.explained = True


def _take_typed_marks(drafts: Sequence[Draft], questions: int) -> None:
    """A tick says what it means. A star or an arrow does only in a file that has keys."""
    found = [(draft, marks) for draft in drafts if (marks := _typed_marks(draft))]
    right = sum(mark.meaning == "right" for _, marks in found for mark in marks)
    if is_layout(right, sum(len(draft.choices) for draft in drafts)):
        return
    has_keys = questions - len(drafts) + len(found) >= questions / 2
    for draft, marks in found:
        lines = [draft.choices[mark.choice][0] for mark in marks]
        spans = [
            (x.skip + mark.start, x.skip + mark.end) for x, mark in zip(lines, marks, strict=True)
        ]
        if sum(mark.meaning == "right" for mark in marks) == len(draft.choices):
            continue
        if not has_keys and _MAY_BE_TEXT.fullmatch(lines[0].text[slice(*spans[0])]):
            continue
        draft.marked["words"] = {mark.choice for mark in marks if mark.meaning == "right"}
        for mark, line, span in zip(marks, lines, spans, strict=True):
            draft.choices[mark.choice][0] = line.without(*span)


def _typed_marks(draft: Draft) -> list[Mark]:
    if not any(ANY_MARK.search(choice[0].text, choice[0].skip) for choice in draft.choices):
        return []
    texts = [_outside_code(choice[0]) for choice in draft.choices]
    marks = list(typed_marks(texts, words_of(draft.stem))) if all(texts) else []
    is_key = any(mark.meaning == "right" for mark in marks)
    return [mark for mark in marks if mark.meaning != "unsure"] if is_key else []


def _outside_code(line: Line) -> str:
    text = "".join(
        OBJECT
        if not isinstance(piece, Text)
        else OBJECT * len(piece.text)
        if {"sup", "sub"} & set(piece.styles)
        else piece.text
        for piece in line.content
    ).rstrip()
    # The stars of Markdown's emphasis are no mark.
    return re.sub(r"(\*\*?)([^*]+)\1", lambda x: x[0].replace("*", OBJECT), text)


def _take_closing_signs(drafts: Sequence[Draft]) -> None:
    """A closing + may be a charge or a grade, unless nearly every question has one."""
    found = [
        {
            at: len(choice[0].text) - len(sign[0])
            for at, choice in enumerate(draft.choices)
            if "+" in choice[0].text and (sign := _CLOSING_SIGN.search(choice[0].text[-12:]))
        }
        for draft in drafts
    ]
    if sum(len(each) == 1 for each in found) >= max(2, _NEARLY_ALL * len(drafts)):
        for draft, signs in zip(drafts, found, strict=True):
            for at, end in signs.items() if len(signs) < len(draft.choices) else ():
                draft.choices[at][0] = draft.choices[at][0].cut(0, end)
                draft.marked.setdefault("sign", set()).add(at)


def _drop_red_beside_green(apart: Sequence[dict[str, dict[int, str]]]) -> None:
    """Where green is for right, red is for wrong."""
    uses = Counter(t for each in apart for t in {t for x in each.values() for t in x.values()})
    if uses["green"] >= max(uses["red"], 1):
        for styles in apart:
            for style, tints in list(styles.items()):
                styles[style] = {at: tint for at, tint in tints.items() if tint != "red"}
                if not styles[style]:
                    del styles[style]


def _trusted(drafts: Sequence[Draft], apart: Sequence[dict[str, dict[int, str]]]) -> set[str]:
    """The styles that mark keys in this file."""
    falls: defaultdict[str, list[int]] = defaultdict(list)
    for at, styles in enumerate(apart):
        for style in styles:
            falls[style].append(at)

    def marks_keys(places: list[int], chosen: list[set[int]], lenient: bool) -> bool:
        # A teacher may have keyed only the first pages.
        span = places[-1] - places[0] + 1 if len(places) >= _FEWEST_IN_A_RUN else len(drafts)
        pairs = list(zip(places, chosen, strict=True))
        single = sum(len(each) == 1 or asks_for_several(drafts[at]) for at, each in pairs)
        all_but_one = sum(1 < len(each) == len(drafts[at].choices) - 1 for at, each in pairs)
        return (
            len(places) >= _NEARLY_ALL * span
            and single >= (0.3 if lenient else _NEARLY_ALL) * len(places)
            and all_but_one <= len(places) / 2
        )

    trusted = {
        style
        for style, places in falls.items()
        if marks_keys(places, [set(apart[at][style]) for at in places], style == "highlight")
        and (style != "italic" or len(places) > 2)
    }
    if on_text := {style for style in trusted if not style.startswith(_ON_LABEL)}:
        return on_text
    # A question's bold often runs on into the first label, and only that.
    if on_labels := {s for s in trusted if any(set(apart[at][s]) != {0} for at in falls[s])}:
        return on_labels
    mixed = {s for s in falls if not s.startswith(_ON_LABEL) and s != "italic"}
    places = sorted({at for style in mixed for at in falls[style]})
    chosen = [{c for style in mixed for c in apart[at].get(style, ())} for at in places]
    return mixed if places and marks_keys(places, chosen, False) else set()


def _take_styles(
    draft: Draft, styles: dict[str, dict[int, str]], trusted: set[str], usual: Counter[str]
) -> None:
    is_keyed = bool(draft.answers or draft.marked or trusted & styles.keys())
    for style, tints in styles.items():
        hues = set(tints.values())
        is_stray_red = hues == {"red"} and usual["red"] * 2 < usual.total() - usual[""]
        if style in trusted and len(hues) > 1:
            draft.fault = DocumentFault.TWO_COLOURS.error()
        elif style in trusted and not (is_stray_red and len(styles) == 1):
            draft.marked[style.removeprefix(_ON_LABEL)] = set(tints)
            draft.styles.add(style)
        elif is_keyed and style in ("highlight", "colour") and len(tints) == 1:
            draft.marked[style] = set(tints)  # It cannot make a key, but it can contradict one.
        elif not is_keyed and style != "italic" and not style.startswith(_ON_LABEL):
            draft.fault = DocumentFault.STYLE_NOT_USUAL.error()


def _take_styled_answers(drafts: Sequence[Draft]) -> None:
    """A short answer typed under its question, in a style that the question does not have."""
    found = []
    for draft in drafts:
        lines = filled(draft.stem)
        if len(lines) == 2 and not draft.answers and lines[0].value and len(lines[1].value) < 100:
            styles = looks_of(lines[1:]).keys() - looks_of(lines).keys()
            if styles & {"highlight", "colour", "bold"} and not lines[1].value.endswith("?"):
                found.append((draft, lines))
    if len(found) >= max(2, _NEARLY_ALL * len(drafts)):
        for draft, (question, answer) in found:
            draft.stem, draft.answers = [question], [replace(answer, kind="answer")]
