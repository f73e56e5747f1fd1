"""The kinds of test that a study of a bank compares."""

from sprtprint.wording import Phrase


class StudyName(Phrase):
    ORDINARY = "ordinary test"
    COUNT_FOR_CLASS = "count chart, whole class"
    COUNT_FOR_ONE = "count chart, one student"
    POINTS_FOR_CLASS = "points chart, whole class"
    ADAPTIVE = "adaptive, on a computer"
    ROUNDS = "booklet, rounds"
    ONE_TO_ONE = "booklet, one-to-one"
    NUMBER_RIGHT = "number right"
    EVERY_SKILL = "test every skill"
    PLACEMENT = "placement"
    STRICTER_PLACEMENT = "placement, rates of {rate}"
