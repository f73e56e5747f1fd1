"""The words and numbers with which teachers say what a question is on, and how hard it is."""

import math
import re
import unicodedata
from functools import cache

_DIFFICULTIES = (
    "very easy|easiest|trivial|muy fácil|très facile|sehr leicht|sehr einfach|muito fácil"
    "|سهل جدا|बहुत आसान|非常简单|很容易",
    "e|easy|simple|basic|low|beginner|foundation|elementary|fácil|básico|básica|bajo|baja|facile"
    "|leicht|einfach|baixo|baixa|سهل|سهلة|आसान|सरल|易|容易|简单|簡單",
    "m|med|medium|moderate|average|middle|mid|normal|intermediate|core|medio|media|intermedio"
    "|intermedia|moyen|moyenne|intermédiaire|mittel|mittelschwer|intermediário|intermediária"
    "|متوسط|متوسطة|मध्यम|中|中等",
    "h|hard|difficult|high|advanced|challenging|higher|difícil|avanzado|avanzada|alto|alta"
    "|difficile|avancé|schwer|schwierig|avançado|avançada|صعب|صعبة|कठिन|मुश्किल|难|難|困难|困難",
    "very hard|very difficult|hardest|expert|muy difícil|très difficile|sehr schwer|sehr schwierig"
    "|muito difícil|صعب جدا|बहुत कठिन|非常困难|很难",
)
# Latin accents and Arabic vowel signs, which people type or not as they please.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u064b-\u0652]")
_USUAL_DIFFICULTIES = ("very easy", "easy", "medium", "moderate", "hard", "difficult", "very hard")

# Graded word lists begin below the first grade.
_EARLY_GRADES = {"pre k": -2.0, "pre primer": -1.0, "preprimer": -1.0, "primer": -0.5}
_EARLY_GRADES |= dict.fromkeys(("k", "grade k", "kindergarten", "reception"), 0.0)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_GRADE = re.compile(
    rf"(?:level|grade|year|list|stage) (\d+)|(?:(\d+)(?:st|nd|rd|th)|({'|'.join(_ORDINALS)})) grade"
)


def label_key(label: str) -> str:
    """A label without its letter case, hyphens or extra spaces."""
    return " ".join(re.split(r"[\s_]+|(?<=[^\W\d])-", label.casefold())).strip()


def label_rank(label: str) -> int | None:
    """From 0 for "very easy" to 4 for "very hard"."""
    return _ranks().get(_unmarked(label_key(label)))


@cache
def _ranks() -> dict[str, int]:
    ranked = enumerate(map(_unmarked, _DIFFICULTIES))
    return {word: rank for rank, words in ranked for word in words.split("|")}


def _unmarked(text: str) -> str:
    return _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text))


def label_number(label: str) -> float | None:
    """The number in a label such as 3, 2,5, -1.2, "Level 4" or "second grade"."""
    if (grade := _grade(label_key(label))) is not None:
        return grade
    try:
        number = float(label.replace(",", ".").replace("−", "-").rstrip("%").split()[-1])
    except (ValueError, IndexError):
        return None
    return number if math.isfinite(number) else None


def names_difficulty(text: str) -> bool:
    """Whether a heading or a tag is surely a difficulty, and no topic."""
    key = label_key(text)
    return key in _USUAL_DIFFICULTIES or (key != "k" and _grade(key) is not None)


def _grade(key: str) -> float | None:
    if not (found := _GRADE.fullmatch(key)):
        return _EARLY_GRADES.get(key)
    return _ORDINALS.index(found[3]) + 1 if found[3] else float(found[1] or found[2])


def topic_key(topic: str) -> str:
    return " ".join(topic.casefold().split())
