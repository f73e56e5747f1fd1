"""Skills that come before others, and Ferguson's way of placing a student among them.

Kingsbury and Weiss describe it: test a skill in the middle, go up on mastery and down on not yet.
"""

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from sprtprint.messages.record import RecordFault
from sprtprint.wording import joined


class Hierarchy:
    """`skills` keeps the order given, except that each comes after those that it needs."""

    def __init__(self, needs: Mapping[str, Iterable[str]]) -> None:
        self.needs = {skill: tuple(own) for skill, own in needs.items()}
        try:
            order = list(TopologicalSorter(self.needs).static_order())
        except CycleError as error:
            raise RecordFault.CIRCLE.error(circle=joined(reversed(error.args[1]), " → ")) from None
        self.beneath: dict[str, frozenset[str]] = {}
        for skill in order:
            own = self.needs.get(skill, ())
            self.beneath[skill] = frozenset(own).union(*(self.beneath[each] for each in own))
        self.above = {s: frozenset(t for t in order if s in self.beneath[t]) for s in order}
        placed: dict[str, None] = {}
        for skill in self.needs:
            first = [each for each in self.needs if each in self.beneath[skill] - placed.keys()]
            placed |= dict.fromkeys([*sorted(first, key=lambda s: len(self.beneath[s])), skill])
        self.skills = list(placed)

    def presumed(self, mastered: Iterable[str]) -> set[str]:
        return set().union(*(self.beneath.get(skill, ()) for skill in mastered))

    def unplaced(self, known: Collection[str], not_yet: Iterable[str]) -> list[str]:
        """What is neither `known` (mastered or presumed), nor at or above a skill that is not."""
        out = set(known).union(*({skill, *self.above.get(skill, ())} for skill in not_yet))
        return [skill for skill in self.skills if skill not in out]

    def to_place(self, unplaced: Collection[str], count: int) -> list[str]:
        """The skills whose results settle most, whichever way they go. None lies above another."""
        left, chosen = set(unplaced), list[str]()

        def settles(skill: str) -> int:
            return (1 + len(self.beneath[skill] & left)) * (1 + len(self.above[skill] & left))

        while left and len(chosen) < count:
            chosen.append(best := max((s for s in self.skills if s in left), key=settles))
            left -= {best, *self.beneath[best], *self.above[best]}
        return chosen
