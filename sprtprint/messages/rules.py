"""A mastery rule that cannot be used, or cannot be kept."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase

_GUESSER_PASSES = (
    "A student who guesses every answer passes {passes:.1%} of the time, above the false-pass "
    "rate of {rate}."
)


class RuleFault(Fault):
    SHARE_OUT_OF_RANGE = "{value} is out of range.", "Give a percentage above 0 and below {top}."
    COUNT_OUT_OF_RANGE = "{value} is out of range.", "Give a whole number from 1 to {most}."
    LEVELS_REVERSED = (
        "The master level, {master}, is not above the non-master level, {nonmaster}.",
        "Give the higher percentage to the master level, as in 85% against 60%.",
    )
    MARK_OUTSIDE_LEVELS = (
        "{mark} is not between the two levels, {nonmaster} and {master}.",
        "Leave out the two levels, or put one on each side of the pass mark.",
    )
    CHECKPOINTS_DO_NOT_RISE = "The numbers do not rise.", "Write them as in 10,15,20."
    TWO_SCHEDULES = "{other} is given too.", "Use one of the two."
    FEWEST_ABOVE_MOST = (
        "{fewest} is more than {other}, {most}.",
        "Lower the one or raise the other.",
    )
    CHECKPOINT_OUTSIDE = (
        "A checkpoint lies outside {lower} and {upper}.",
        "Use {option} alone: its last is the length.",
    )
    BANK_TOO_SMALL = (
        "It asks for {wanted} questions and the bank has {available}.",
        "Add questions, or give no more than {available}.",
    )
    RATES_OUT_OF_REACH = (
        "A test of {length} cannot keep false passes to {false_pass} and false fails to "
        "{false_fail} between {nonmaster} and {master}.",
        "{remedy}",
    )
    TOO_GUESSABLE = _GUESSER_PASSES, "Give the questions more choices, or use {settings}."


class RuleNote(Phrase):
    GUESSER_PASSES = _GUESSER_PASSES
    TWO_OPTIONS = "{first} and {second}"


class RateRemedy(Phrase):
    """What to do about rates that are out of reach."""

    WIDEN = "No test within reach is long enough: move the two levels further apart."
    WIDEN_OR_ACCEPT = (
        "No test within reach is long enough: move the two levels further apart, or accept "
        "{rate} with {rates}."
    )
    ADD = "That takes {needed} questions and the bank has {available}: add {more} and use {length}."
    ADD_OR_ACCEPT = (
        "That takes {needed} questions and the bank has {available}: add {more} and use {length}, "
        "or accept {rate} with {rates}."
    )
    LENGTHEN = "That takes {needed} questions: use {length}."
    LENGTHEN_OR_ACCEPT = (
        "That takes {needed} questions: use {length}, or accept {rate} with {rates}."
    )


class Setting(Phrase):
    PERCENTAGE = "{number:g}%"
    """An option with the value to give it."""

    NUMBER = "{option} {value}"
    SHARE = "{option} {percentage:g}%"
    BOTH = "{first} and {second}"
