"""What can be wrong with a user's input, and how it is reported."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One thing to put right: its place, its cause and what to do."""

    where: str
    cause: str
    fix: str

    def __str__(self) -> str:
        return f"{self.where}: {self.cause} {self.fix}"


class InputError(Exception):
    """Input that cannot be used, with every problem found in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class ContentError(Exception):
    """A piece of content that cannot go on paper, raised by code that does not know its place."""

    def __init__(self, cause: str, fix: str) -> None:
        self.cause = cause
        self.fix = fix
        super().__init__(f"{cause} {fix}")

    def at(self, where: str) -> Problem:
        return Problem(where, self.cause, self.fix)


def refusal(where: str, cause: str, fix: str) -> InputError:
    """An error that holds a single problem."""
    return InputError([Problem(where, cause, fix)])


def raise_any(problems: Iterable[Problem]) -> None:
    """Raise all the problems at once, if there are any."""
    if found := tuple(problems):
        raise InputError(found)
