"""Which choice a typed key means: its letter, its number or its text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from sprtprint.banks.questions.key_words import CHOICE_WORDS, TRUE_AND_FALSE
from sprtprint.content import LETTERS, Rich, plain
from sprtprint.messages.bank_questions import ChoiceList, KindFault, QuestionFault
from sprtprint.tabular import normalise, parse_number
from sprtprint.wording import Words

_LABEL = re.compile(r"[(\[]?(?:[^\W\d_]{2,}[ _:#(–—-]{0,3})?(?:[A-Za-z]|\d\d?)[.)\]]?")
_LABEL_AND_TEXT = re.compile(r"\(?([A-Za-z])(?:[.):]| [-–—(]) ?(.+)", re.DOTALL)
_LIST = re.compile(r"[A-Ha-h1-8](?:(?:[,;&/+ ]|and|or)++[A-Ha-h1-8])+|[A-H]{2,8}")
_THOUSANDS = re.compile(r"[.,]\d{3}$")
_TRUTH = {"t": "true", "f": "false"}

_CHOICE_LABEL = re.compile(rf"({'|'.join(CHOICE_WORDS)})?([a-z]|\d\d?)")
_AND = r"\s*(?:,? and |[,;&+])\s*"
_LIST_SEPARATORS = (r"\s*\n\s*", r"\s*\|\s*", r"\s*;\s*", _AND, r"\s*,\s*")
# So many keys of one sort, and none of the other, settle what a 2 is.
SURE_HABIT = 3

Readings = dict[str, list[int]]


def readings(key: str, choices: Sequence[str]) -> Readings:
    """The choices that the key could mean, taken as a "letter", a "number" or "text"."""
    found: Readings = {}
    if matches := _same_text(key, choices):
        found["text"] = matches
    label = key.removesuffix(".0")
    index = choice_index(normalise(label)) if _LABEL.fullmatch(label) else None
    if index is not None and 0 <= index < len(choices):
        found["number" if label.strip("().[]").isdigit() else "letter"] = [index]
    elif not found and (both := _LABEL_AND_TEXT.fullmatch(key)):
        index = ord(both[1].upper()) - ord("A")
        if index in _same_text(both[2], choices) + _same_text(both[2].removesuffix(")"), choices):
            found["letter"] = [index]
    return found


def habits(keys: Iterable[Readings]) -> Counter[str]:
    """How many of a file's keys can only be letters, only numbers, or only text."""
    return Counter(kind for found in keys if len(found) == 1 for kind in found)


def right_choice(key: str, choices: Sequence[str], found: Readings, habit: Counter[str]) -> int:
    """Settle a key, given its `readings` and the `habits` of its file."""
    if not key:
        raise QuestionFault.NO_KEY.error()
    if "letter" in found and habit["letter"] and not habit["text"]:
        return found["letter"][0]
    for sort, rival in (("number", "text"), ("text", "number")):
        settled = habit[sort] >= SURE_HABIT and not (habit[rival] or habit["letter"])
        if settled and len(found.get(sort, ())) == 1:
            return found[sort][0]
    meant = sorted({index for indexes in found.values() for index in indexes})
    if len(meant) > 1:
        options = (ChoiceList.QUOTED_CHOICE(letter=_letter(i), text=choices[i][:30]) for i in meant)
        raise QuestionFault.AMBIGUOUS_KEY.error(key=key, choices=reduce(_either, options))
    if not meant and _LIST.fullmatch(key) and parse_number(key.replace(",", "x")) is None:
        raise KindFault.SEVERAL_KEYS.error()
    # Among answers given as text, a 3 that no choice reads is more likely a slip than a place.
    slip = [*found] == ["number"] and habit["text"] > habit["number"]
    if not meant or (slip and any(map(str.isdigit, "".join(choices)))):
        raise QuestionFault.KEY_MATCHES_NO_CHOICE.error(
            key=key[:60], last=_letter(len(choices) - 1)
        )
    return meant[0]


def right_choices(
    key: str, choices: Sequence[str], found: Readings, habit: Counter[str]
) -> list[int]:
    """Like `right_choice`, for a key that may list several: "A, C", "AC" or "whale; bat"."""
    if found or not (parts := _listed(key, choices)):
        return [right_choice(key, choices, found, habit)]
    # "A and B" may be short for the choice "Both A and B".
    for at, choice in enumerate(choices):
        if all(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", choice) for part in parts):
            whole = ChoiceList.QUOTED_CHOICE(letter=_letter(at), text=choice[:30])
            options = _either(whole, ChoiceList.SEVERAL())
            raise QuestionFault.AMBIGUOUS_KEY.error(key=key, choices=options)
    return sorted({right_choice(part, choices, readings(part, choices), habit) for part in parts})


def _listed(key: str, choices: Sequence[str]) -> list[str]:
    if re.fullmatch("[A-H]{2,8}|[A-Ha-h1-8]( [A-Ha-h1-8])+", key):
        splits = [[*key.replace(" ", "")]]
        if splits[0] != sorted(splits[0]):
            return []  # It may be an order, or a word.
    elif re.fullmatch(r"\d,\d", key) and all(parse_number(each) is not None for each in choices):
        return []  # It may be a decimal.
    else:
        splits = [re.split(each, key.strip("[],; ")) for each in _LIST_SEPARATORS]
    for parts in splits:
        if 1 < len(parts) == len(set(parts)) and all(readings(part, choices) for part in parts):
            return parts
    return []


def truth_pair(keys: Iterable[str]) -> tuple[str, str] | None:
    """The words for true and false, if the keys are those of one language and have both."""
    used = {key.casefold() for key in keys}
    for true, false, initials in TRUE_AND_FALSE:
        if {true.casefold(), false.casefold()} <= used or (initials and used == set(initials)):
            return true, false
    return None


def comparable(content: Rich) -> str:
    return " ".join(plain(content).split())


def truth(key: str, initials: bool = False) -> bool | None:
    """What a key without choices says, if it is true or false. `initials` lets T and F count."""
    word = _TRUTH.get(key.lower(), key) if initials else key
    return {"true": True, "false": False}.get(word.lower())


def uses_initials(keys: Iterable[str]) -> bool:
    """A lone F may be fluorine or a note; a file that has both T and F means true and false."""
    return {"T", "F"} <= {key.upper() for key in keys}


def _either(first: Words, second: Words) -> Words:
    return ChoiceList.EITHER(first=first, second=second)


def _letter(index: int) -> str:
    return LETTERS[min(index, len(LETTERS) - 1)]


def _same_text(key: str, choices: Sequence[str]) -> list[int]:
    if exact := [index for index, choice in enumerate(choices) if choice == key]:
        return exact
    # 0,5 is 0.50, but 1,000 may be one or a thousand.
    if (value := parse_number(key)) is not None and not _THOUSANDS.search(key):
        return [index for index, choice in enumerate(choices) if parse_number(choice) == value]
    loose = [choice.casefold().removesuffix(".") for choice in choices]
    wanted = key.casefold().removesuffix(".")
    if sorted(loose) == ["false", "true"]:
        wanted = _TRUTH.get(wanted, wanted)
    elif len(key) == 1 and key in LETTERS[: len(choices)]:
        return []  # The key A does not mean the choice "a".
    return [index for index, choice in enumerate(loose) if choice == wanted and wanted]


def choice_index(name: str) -> int | None:
    """0 for the normalised heading or key "a", "1", "optiona" or "answer1"."""
    found = _CHOICE_LABEL.fullmatch(name)
    if not found:
        return None
    return int(found[2]) - 1 if found[2].isdigit() else ord(found[2]) - ord("a")
