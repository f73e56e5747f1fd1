"""How a booklet is to be given: as asked, and otherwise as an earlier one was."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sprtprint.api.options import PackOptions, range_problems
from sprtprint.errors import Problem
from sprtprint.messages.booklets import BookletFault
from sprtprint.pack.model import BookletPack, Mode, OneToOne, Partners, Procedure, Rounds
from sprtprint.stradaptive.planning import (
    FULL_ROUND_SIZE,
    InRounds,
    RouteShape,
    ToCeiling,
    ToLength,
)
from sprtprint.stradaptive.strata import MOST_LEVELS
from sprtprint.wording import Field

MOST_ROUNDS = 6


@dataclass(frozen=True)
class BookletRequest:
    """How a booklet is to be given. None leaves a choice to any earlier booklet, or to the bank.

    Parameters
    ----------
    mode
        "rounds", "one-to-one" or "self". `oral` and `ceiling` make it one to one.
    oral
        Print cards to read aloud.
    ceiling
        Stop by the paper's ceiling rule, and not at a length.
    levels
        How many, or the bank's own labels from the easiest to the hardest.
    start
        A label or a level's number, for students with no start of their own.
    rounds, round_size, up_at
        How many rounds, the questions in each, and the right answers that send a student up.
    max_questions
        The most that a student is asked.
    saddle_stitch
        Two pages to a side, to fold down the middle.
    """

    mode: Mode | None = None
    oral: bool | None = None
    ceiling: bool | None = None
    levels: int | tuple[str, ...] | None = None
    start: str = ""
    rounds: int | None = None
    round_size: int | None = None
    up_at: int | None = None
    max_questions: int | None = None
    saddle_stitch: bool | None = None


def procedure_of(request: BookletRequest) -> tuple[Procedure, RouteShape]:
    """What happens in the room, and the shape of test that it needs."""
    most, aloud = request.max_questions, bool(request.oral)
    match request.mode or ("one-to-one" if request.oral or request.ceiling else "rounds"):
        case "one-to-one":
            return OneToOne(aloud), ToCeiling(most) if request.ceiling else ToLength(
                most, stops_early=aloud
            )
        case "self":
            return Partners(), ToLength(most)
        case _:
            return Rounds(), InRounds(request.rounds, request.round_size, request.up_at, most)


def as_before(request: BookletRequest, options: PackOptions, first: BookletPack) -> BookletRequest:
    """The request, with the earlier booklet's mode, length and folding where it is silent."""
    old, plan = first.procedure, first.plan
    mode = request.mode or old.mode
    if not request.mode and (request.oral or request.ceiling):
        mode = OneToOne.mode
    elif not request.mode and (request.rounds or request.round_size or request.up_at):
        mode = Rounds.mode
    request, had_ceiling = replace(request, mode=mode), plan.ceiling_chance is not None
    if isinstance(old, OneToOne) and mode == old.mode:
        request = replace(
            request,
            oral=old.aloud if request.oral is None else request.oral,
            ceiling=had_ceiling if request.ceiling is None else request.ceiling,
        )
    if request.saddle_stitch is None and not (request.oral or options.single_sided):
        request = replace(request, saddle_stitch=first.layout.saddle_stitch)
    if mode != old.mode or bool(request.ceiling) != had_ceiling:
        return request
    if not plan.rounds:
        limit = None if had_ceiling and plan.length == len(first.questions) else plan.length
        return replace(request, max_questions=request.max_questions or limit)
    if request.max_questions not in (None, plan.length):
        return request
    size = plan.length // plan.rounds
    return replace(
        request,
        rounds=request.rounds or plan.rounds,
        round_size=request.round_size or size,
        up_at=request.up_at or (plan.up_at if request.round_size in (None, size) else None),
    )


def is_as_before(request: BookletRequest, first: BookletPack) -> bool:
    """Whether a request that `as_before` has filled in keeps the earlier mode and length."""
    (procedure, shape), (old, usual) = map(
        procedure_of, (request, as_before(BookletRequest(), PackOptions(), first))
    )
    return procedure == old and shape in (usual, replace(usual, max_questions=first.plan.length))


def request_problems(
    request: BookletRequest, mode: Mode, options: PackOptions
) -> Iterator[Problem]:
    yield from range_problems(
        ("levels", request.levels if isinstance(request.levels, int) else None, 2, MOST_LEVELS),
        ("rounds", request.rounds, 2, MOST_ROUNDS),
        ("round_size", request.round_size, 2, 12),
        ("up_at", request.up_at, 1, request.round_size or FULL_ROUND_SIZE),
        ("max_questions", request.max_questions, 5, 200 if request.ceiling else 40),
    )
    only_for = dict.fromkeys(("oral", "ceiling"), OneToOne.mode) | dict.fromkeys(
        ("rounds", "round_size", "up_at"), Rounds.mode
    )
    for name, needed in only_for.items():
        if getattr(request, name) and mode != needed:
            yield BookletFault.WRONG_MODE.at(Field(name), mode=mode, needed=needed)
    if request.saddle_stitch and (request.oral or options.single_sided):
        yield BookletFault.CANNOT_FOLD.at(Field("saddle_stitch"))
    if options.answer_on_paper:
        yield BookletFault.BOOKLETS_ARE_REUSED.at(Field("answer_on_paper"))
