"""Students, as a roster lists them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from typing import Literal

# Best first, without case, spaces or punctuation.
NUMBER_HEADINGS = (
    *("studentid", "sisuserid", "idnumber", "studentnumber", "pupilid", "userid"),
    *("idnummer", "númerodeid", "numérodidentification", "学号"),
)
EMAIL_HEADINGS = (
    *("email", "emailaddress", "studentemail", "emailadresse", "courriel", "adressedecourriel"),
    *("correo", "correoelectrónico", "direccióndecorreo", "endereçodeemail"),
)
LOGIN_HEADINGS = ("sisloginid", "username", "login")
_ID_HEADINGS = (*NUMBER_HEADINGS, "id")
_LEAST_OF_AN_ID = 2
_LEAST_OF_A_LOGIN = 3


@dataclass(frozen=True)
class Identity:
    """What tells one student from another: the roster's ID or email, else the name."""

    kind: Literal["id", "email", "name"]
    value: str

    @classmethod
    def of(cls, name: str, columns: Mapping[str, str]) -> "Identity":
        """From a name and the roster's other cells, by heading."""
        number, email = id_and_email(columns)
        if number or email:
            return cls("id", number) if number else cls("email", email)
        return cls("name", name_key(name))


def id_and_email(columns: Mapping[str, str]) -> tuple[str, str]:
    """From a roster's cells, in the form in which they are compared. Either may be empty."""
    return _id_and_email(tuple(columns.items()))


@lru_cache(maxsize=4096)
def _id_and_email(columns: tuple[tuple[str, str], ...]) -> tuple[str, str]:
    cells = _by_heading(dict(columns))
    number, email = (
        next(filter(None, map(cells.get, headings)), "").casefold()
        for headings in (_ID_HEADINGS, EMAIL_HEADINGS)
    )
    # A spreadsheet drops an ID's leading zeros whenever it saves the file.
    return number.lstrip("0") or number[:1], email


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass(frozen=True)
class TypedLevel:
    """A starting level as somebody typed it, and where. Empty means the middle."""

    text: str
    where: str


@dataclass(frozen=True)
class Student:
    """`extra` holds the roster's other columns, which go on to the answers and the gradebook."""

    name: str = ""
    start: TypedLevel | None = None
    font_size: float | None = None
    extra: Mapping[str, str] = field(default_factory=dict)
    where: str = ""

    @property
    def identity(self) -> Identity:
        return Identity.of(self.name, self.extra)

    @property
    def language(self) -> str:
        """Of their instructions and the page that goes home, as it was typed."""
        return _by_heading(self.extra).get("language", "")


def told_apart(students: Sequence[Student]) -> list[Student]:
    """Students who share a name each gain a tag in brackets, which then goes wherever it does."""
    namesakes: defaultdict[str, list[int]] = defaultdict(list)
    for at, student in enumerate(students):
        namesakes[student.name.casefold()].append(at)
    told = list(students)
    for name, places in namesakes.items():
        if name and len(places) > 1:
            tags = _tags([_by_heading(students[at].extra) for at in places])
            free = (tag for tag in tags if f"{name} ({tag.casefold()})" not in namesakes)
            for at, tag in zip(places, free, strict=False):
                told[at] = replace(told[at], name=f"{told[at].name} ({tag})")
    return told


def _tags(rows: Sequence[Mapping[str, str]]) -> Iterator[str]:
    """As little as will do, since classmates see the paper. Numbers come after, or instead."""
    for heading in (*_ID_HEADINGS, *EMAIL_HEADINGS, *LOGIN_HEADINGS):
        texts = [row.get(heading, "") for row in rows]
        if all(texts) and len({text.casefold() for text in texts}) == len(texts):
            yield from _ends(texts) if heading in _ID_HEADINGS else _starts(texts)
            break
    yield from map(str, count(1))


def _ends(numbers: Sequence[str]) -> list[str]:
    size = _telling_length([number[::-1] for number in numbers], _LEAST_OF_AN_ID)
    return [f"…{number[-size:]}" if len(number) > size else number for number in numbers]


def _starts(logins: Sequence[str]) -> list[str]:
    size = _telling_length(logins, _LEAST_OF_A_LOGIN)
    return [
        login[:size].removesuffix("@") + ("…" if len(login.partition("@")[0]) > size else "")
        for login in logins
    ]


def _telling_length(texts: Sequence[str], least: int) -> int:
    return next(n for n in count(least) if len({t[:n].casefold() for t in texts}) == len(texts))


def _by_heading(columns: Mapping[str, str]) -> dict[str, str]:
    return {"".join(filter(str.isalnum, key.casefold())): text for key, text in columns.items()}
