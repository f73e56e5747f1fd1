"""A made-up language: every message 40% longer, and with none of the letters a to z.

Each word grows, and not only each sentence, since a long word is what a narrow column cannot hold.
"""

import io
import math
import re
import string

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from sprtprint.languages.choosing import CATALOGUES
from sprtprint.languages.templating import TAG

# Bulgarian has the plurals of English, and no Latin letter in its dates.
CODE = "bg"
_GROWTH = 1.4
_LOOK_ALIKES = str.maketrans(
    string.ascii_letters, "áƀçđéëĝĥíĵķĺṃñóþǫŕšţúùŵźýžÁɃÇĐÉËĜĤÍĴĶĹṂÑÓÞǪŔŠŢÚÙŴŹÝŽ"
)
_KEPT_OR_WORD = re.compile(rf"\{{\{{|\}}\}}|\{{\w+\}}|{TAG.pattern}|(?P<word>[A-Za-z]+)")


def translated(text: str) -> str:
    """Gaps and tags are kept."""
    found = _KEPT_OR_WORD.finditer(text)
    letters = sum(len(each["word"] or "") for each in found)
    # The letters also make up for the spaces and punctuation, which do not grow.
    printed = len(_KEPT_OR_WORD.sub(lambda each: each["word"] or "", text))
    growth = 1 + (_GROWTH - 1) * printed / max(letters, 1)
    owed = 0.0

    def longer(each: re.Match[str]) -> str:
        nonlocal owed
        if not (word := each["word"]):
            return each[0]
        owed += (growth - 1) * len(word)
        extra = max(math.ceil(owed - 1e-9), 0)
        owed -= extra
        return (word + (word.lower() * extra)[:extra]).translate(_LOOK_ALIKES)

    return _KEPT_OR_WORD.sub(longer, text)


def catalogue() -> bytes:
    """A .po file for a folder of templates, under the name of any language with two plurals."""
    with (CATALOGUES / "template.pot").open("rb") as file:
        template = read_po(file)
    made = Catalog(locale=CODE, fuzzy=False)
    for message in template:
        if message.id:
            english = message.id
            forms = tuple(map(translated, english)) if message.pluralizable else translated(english)
            made.add(english, forms, context=message.context)
    output = io.BytesIO()
    write_po(output, made)
    return output.getvalue()
