"""Whether two names may be one student's."""

import re
import unicodedata
from difflib import SequenceMatcher

_ALIKE = 0.8


def _words(name: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", re.sub(r"\([^()]*\)$", "", name))
    return re.findall(
        r"\w+", "".join(c for c in bare if not unicodedata.combining(c) and c not in "'’")
    )


def resemble(one: str, other: str) -> bool:
    """A slip of spelling, another order, a name left out or cut short, or a nickname."""
    few, many = sorted((_words(one), _words(other)), key=len)
    if not few:
        return False
    starts = all(any(w.startswith(v) or v.startswith(w) for v in many) for w in few)
    nickname = len(few) > 1 and few[-1] == many[-1] and few[0][0] == many[0][0]
    orders = (("".join(few), "".join(many)), ("".join(sorted(few)), "".join(sorted(many))))
    return (
        starts or nickname or any(SequenceMatcher(None, *each).ratio() >= _ALIKE for each in orders)
    )
