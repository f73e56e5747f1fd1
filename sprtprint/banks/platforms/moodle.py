"""Moodle XML."""

from functools import lru_cache, partial
from textwrap import dedent
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from sprtprint.banks.markup.html import from_element
from sprtprint.banks.markup.inline import FindPicture
from sprtprint.banks.markup.paragraphs import paragraph
from sprtprint.banks.pictures.finding import file_name, from_base64
from sprtprint.banks.platforms.calculated import MoodleWildcards, moodle_calculated
from sprtprint.banks.platforms.items import ItemRun, Label, Read, material, refuse
from sprtprint.banks.platforms.moodle_gaps import with_embedded, with_numbered
from sprtprint.banks.platforms.moodle_text import formatted, select_all, topic, typed_answer
from sprtprint.banks.platforms.parts import Gaps, pairs
from sprtprint.banks.questions import kinds
from sprtprint.banks.source import Source
from sprtprint.containers.office import Embedded
from sprtprint.containers.xml_trees import attribute
from sprtprint.content import Picture, Question, Rich, plain, rich
from sprtprint.messages.bank_formats import PlatformFault
from sprtprint.messages.bank_questions import KindFault
from sprtprint.messages.banks import BankPlace
from sprtprint.tabular import parse_number

_KINDS = {
    "essay": KindFault.ESSAY,
    "ordering": KindFault.ORDERING,
}
_CHOOSING = ("multichoice", "multichoiceset", "oumultiresponse", "calculatedmulti")
_CALCULATED = ("calculated", "calculatedsimple")
_MATCHING = ("matching", "match", "ddmatch")
_CLOZE = ("cloze", "multianswer")
_LISTED_WORDS = {"gapselect": "selectoption", "ddwtos": "dragbox"}
_AUTOMATIC = "moodle_auto_format"


def read(source: Source) -> None:
    source.exported = True
    elements = source.xml.findall("question")
    any_shuffled = any(e.get("type") in _CHOOSING and _is_on(e, "shuffleanswers") for e in elements)
    items = ItemRun(source, in_order=False)
    category = ""
    count = 0
    for element in elements:
        kind = element.get("type", "")
        if kind == "category":
            category = topic(element.findtext("category/text", ""))
            items.end_group()
            continue
        count += 1
        label = Label(
            BankPlace.ITEM(file=source.name, number=count),
            element.findtext("idnumber", "").strip() or element.findtext("name/text", ""),
            element.findtext("questiontext/text", ""),
            category,
            kinds.difficulty_among(tag.text or "" for tag in element.iterfind("tags/tag/text")),
        )
        if element.findtext("hidden", "").strip() == "1":
            items.add(label, partial(refuse, PlatformFault.RETIRED.error()))
        elif kind == "description":
            items.describe(material(label.where, partial(_stem, source, element)))
        elif kind in _MATCHING:
            items.add_parts(label, partial(_pairs, source, element))
        elif kind in _CLOZE or kind in _LISTED_WORDS:
            items.add_parts(label, partial(_gaps, source, element))
        elif kind in _CHOOSING:
            items.add(label, partial(_choosing, source, element, any_shuffled))
        else:
            items.add(label, partial(_question, source, element))
    items.end_group()


def _is_on(element: Element, setting: str) -> bool:
    return element.findtext(setting, "").strip().lower() not in ("0", "false")


def _choosing(source: Source, element: Element, any_shuffled: bool) -> Question:
    stem, answers = _stem(source, element), element.findall("answer")
    default = attribute(element, "questiontext", "format", _AUTOMATIC)
    choices = [_content(source, answer, default) for answer in answers]
    credits = [_credit(answer.get("fraction", "0")) for answer in answers]
    variables = ""
    if element.get("type") == "calculatedmulti":
        wildcards = MoodleWildcards(element)
        stem, variables = wildcards.gapped(stem), wildcards.variables
        choices = [*map(wildcards.gapped, choices, answers)]
    if element.get("type") in ("multichoice", "calculatedmulti") and _is_on(element, "single"):
        question = kinds.weighted_choice(stem, choices, credits, source.note)
    else:
        question = select_all(stem, choices, credits)
    question = replace(question, variables=variables) if variables else question
    if _is_on(element, "shuffleanswers"):
        return question
    return kinds.unshuffled(question, any_shuffled, source.note)


def _pairs(source: Source, element: Element) -> list[Read]:
    default = attribute(element, "questiontext", "format", _AUTOMATIC)
    listed = [
        (_content(source, each, default), _content(source, each.find("answer"), _AUTOMATIC))
        for each in element.findall("subquestion")
    ]
    return pairs(_stem(source, element), listed)


def _gaps(source: Source, element: Element) -> list[Read]:
    gaps, kind = Gaps(source.note), element.get("type", "")
    holder = element.find("questiontext")
    for text in () if holder is None else holder.findall("text"):
        if kind in _CLOZE:
            html = partial(formatted, kind=_AUTOMATIC, find_picture=_finder(source, holder))
            text.text = with_embedded(text.text or "", gaps, html, source.note)
        else:
            words = [
                (_content(source, each, _AUTOMATIC), each.findtext("group", "1").strip())
                for each in element.findall(_LISTED_WORDS[kind])
            ]
            text.text = with_numbered(text.text or "", gaps, words)
    return gaps.questions(_stem(source, element))


def _question(source: Source, element: Element) -> Question:
    kind = element.get("type", "")
    if kind not in ("truefalse", "shortanswer", "numerical", *_CALCULATED):
        raise _KINDS.get(kind, KindFault.OTHER_QUESTION_TYPE).error(kind=kind)
    stem = _stem(source, element)
    answers = element.findall("answer")
    credits = [_credit(answer.get("fraction", "0")) for answer in answers]
    right = [answers[index] for index in kinds.full_credit(credits, source.note)]
    texts = [answer.findtext("text", "").strip() for answer in right]
    if kind == "truefalse":
        # Old exports give the words in the site's language, with True first.
        named = [{"true": 0, "false": 1}.get(text.lower()) for text in texts]
        places = [answers.index(a) if n is None else n for a, n in zip(right, named, strict=True)]
        keys = [place for place in places if place < 2]
        return kinds.multiple_choice(stem, kinds.truths(source.language), keys)
    if kind in _CALCULATED:
        return moodle_calculated(element, stem, right, _unit(element))
    if kind == "shortanswer":
        return kinds.short_answer(stem, (typed_answer(text, source.note) for text in texts))
    return kinds.short_answer(stem, (_number(element, answer) for answer in right))


def _unit(element: Element) -> str:
    """The answer is in the unit whose multiplier is 1."""
    units = (
        each.findtext("unit_name", "").strip()
        for each in element.iter("unit")
        if parse_number(each.findtext("multiplier", "1")) == 1
    )
    return next(units, "")


def _number(element: Element, answer: Element) -> Rich:
    value, tolerance = answer.findtext("text", ""), answer.findtext("tolerance", "")
    if element.findtext("unitsleft", "").strip() == "1":
        return rich(_unit(element) + plain(kinds.within(value, tolerance)))
    return kinds.within(value, tolerance, _unit(element))


@lru_cache(maxsize=64)
def _credit(fraction: str) -> float:
    return float(kinds.number(fraction))


def _stem(source: Source, element: Element) -> Rich:
    stem = _content(source, element.find("questiontext"), _AUTOMATIC)
    # Moodle 1.9 kept a question's picture beside its text.
    if data := element.findtext("image_base64", "").strip():
        return stem + paragraph([source.pictures.embedded(Embedded(from_base64(data)))])
    if name := element.findtext("image", "").strip():
        return stem + paragraph([source.pictures.find(name)])
    return stem


def _finder(source: Source, holder: Element | None) -> FindPicture:
    """Pictures are kept beside the text that shows them."""
    files = {
        (file.get("path", "/") + file.get("name", "")).lstrip("/"): file.text or ""
        for file in (() if holder is None else holder.findall("file"))
    }

    def find(reference: str) -> Picture:
        if (data := files.get(file_name(reference))) is None:
            return source.pictures.find(reference)
        return source.pictures.embedded(Embedded(from_base64(data)))

    return find


def _content(source: Source, element: Element | None, default_format: str) -> Rich:
    text = None if element is None else element.find("text")
    if element is None or text is None:
        return ()
    find = _finder(source, element)
    if len(text):
        return from_element(text, find)
    words = text.text or ""
    if "\n" in words or words.startswith((" ", "\t")):
        words = dedent(words)
    return formatted(words, element.get("format", default_format), find)
