"""The words by which a question asks for more than one of its choices."""

import re

from sprtprint.regexes import compiled_late

_NUMBERS = {"two": 2, "three": 3, "four": 4, "dos": 2, "tres": 3, "2": 2, "3": 3, "4": 4}
_NUMBER = "|".join(_NUMBERS)
_CHOOSE = "choose|select|pick|elija|seleccione|selecciona"
_MARK = f"{_CHOOSE}|check|mark|tick|circle"
# "Mark all answers in pen" is said of any test.
_HOW_TO_ANSWER = r" (?:of )?(?:your |the )?(?:answers|responses|work)\b(?! that| which)"

_ALL_THAT_APPLY = compiled_late(
    rf"\ball (?:that|which) (?:apply|are)|\b(?:{_MARK}) all\b(?!{_HOW_TO_ANSWER})"
    r"|more than one (?:answer|box|option|choice|may|can)|select one or more"
    r"|multiple (?:answers|select|respons)"
    r"|todas las (?:que|correctas|opciones)|todas as (?:que|corretas)|lo que sea correcto"
    r"|plusieurs réponses|toutes les (?:bonnes réponses|réponses (?:correctes|justes|exactes))"
    r"|mehrere antworten|mehrfach(?:auswahl|wahl|antwort|nennung)|alles, was zutrifft"
    r"|alle (?:zutreffenden|richtigen)"
    r"|несколько (?:вариант|ответ|правильн|верн)|все (?:верные|правильные)"
    r"|كل ما ينطبق|सभी सही (?:विकल्प|उत्तर)|多选|多項",
    re.IGNORECASE,
)
_SO_MANY = compiled_late(
    rf"\b(?:{_CHOOSE}) ({_NUMBER})(?=[.)]| (?:answers|options|correct)|$)", re.IGNORECASE
)
_HINT = compiled_late(
    rf"\b(?:which|{_MARK})(?: the)? ({_NUMBER})\b|\b(?:{_MARK}) (?:all|any|each|every)\b",
    re.IGNORECASE,
)


def says_several(text: str) -> bool:
    """Whether it says so outright, as "Select all that apply" and "Choose two." do."""
    return bool(_ALL_THAT_APPLY.search(text) or _SO_MANY.search(text))


def number_to_choose(text: str) -> tuple[int, str] | None:
    """The number that "Choose two." demands, and the words that demand it."""
    return (_NUMBERS[found[1].lower()], found[0]) if (found := _SO_MANY.search(text)) else None


def allows_several(text: str, keys: int) -> bool:
    """Whether so many keys suit it. "Which two…" is enough, though it may want only one choice."""
    hints = (found[1] for found in _HINT.finditer(text))
    return says_several(text) or any(not n or _NUMBERS[n.lower()] == keys for n in hints)
