"""Planning a pack, and opening a stored one."""

from sprtprint.errors import Fault
from sprtprint.wording import Phrase

_UNCHANGED = "Use the pack.json that sprtprint wrote, unchanged."


class PackFault(Fault):
    NEWER_FORMAT = (
        "It has format {found}; this sprtprint reads formats up to {newest}.",
        "Upgrade sprtprint.",
    )
    NOT_WHOLE = "It is not a whole pack ({detail}).", _UNCHANGED
    PARTS_DO_NOT_FIT = "Its parts do not fit together.", _UNCHANGED
    FORMULA_TOO_WIDE = (
        "A formula does not fit in {size:g} pt type, and cannot be wrapped to fit.",
        "Split it into shorter formulas, or use smaller type or a larger page.",
    )
    NUMBER_TOO_WIDE = (
        "The number {number} does not fit on one line in {size:g} pt type.",
        "Shorten it or put spaces in it, or use smaller type or a larger page.",
    )
    EDITED = (
        "It has been edited, so it may no longer say what was printed.",
        "Undo the change. To mend a wrong key, give a correction when scoring.",
    )


class OptionFault(Fault):
    OUT_OF_RANGE = "{value} is out of range.", "Give {least:,} to {most:,}."
    TOO_LONG = "It is longer than {longest} characters.", "Shorten it."
    EACH_OF_WHOM = "A paper for each student needs a class.", "Give {roster} or {copies}."
    STATION_FOR_WHOM = "The station knows each student by their own copy.", "Give {roster}."
    STATION_MODE = "The station marks tests, and booklets in rounds.", "Leave it out."
    EACH_IN_BOOKLET = (
        "A booklet is marked from one key for a few versions.",
        "Give a number of versions.",
    )
    NO_SUCH_LIBRARY = "There is no such library.", "Use {names}."
    NO_SUCH_SKILL = "No skill matches “{search}”.", "Try one word, a grade or a Common Core code."
    TOO_FEW_COPIES = (
        "{copies} is fewer than the roster's {students} students.",
        "Leave it out, or give more for spare copies.",
    )
    NO_QUESTIONS = "It holds no questions.", "Add some; the starter bank shows how."
    DOUBTED_KEY = (
        "Calibration doubts the key of question {id}: {doubt}.",
        "If the key is right, type confirmed in its “check key” cell. If not, mend it and "
        "calibrate again.",
    )
    UNKNOWN_TOPIC = "No usable question has the topic “{topic}”.", "Use one of: {topics}."
    NO_TOPICS = "No question has a topic.", "Add a topic column to the bank."
    ALL_MASTERED = "Every student in it has mastered the test.", "No retake is needed."
    OTHER_GRADEBOOK = (
        "It is the gradebook of pack {pack}, which is not among the packs to avoid.",
        "Avoid that pack too, or give a class list.",
    )
    RULE_FOR_BOOKLET = "A booklet decides no mastery.", "Leave the rule out."


class PackNote(Phrase):
    OR_SKIP = "{fix} Or skip the questions that cannot be used."
    WAS_EDITED = "The pack has been edited since it was printed, and cannot be scored."
    THE_RULE = "The rule"
    IN_TOPIC = "Topic “{topic}”, {place}"
    QUESTION = "question {id} “{opening}”"
    PACK_QUESTION = "The pack's question {id}"
    OTHER_TOPICS = "Other"
    CHART_TITLE = "Mastery chart"
    VISITOR = "A visitor"
    SIMULATED = "{title} (simulated class)"
    SAME_RULE = "The rule below follows the earlier pack's, where you did not change it."
    SAME_SKILL = "This retake is on {skills}, as the earlier pack was."
    MENDED_LEFT_OUT = (
        "Left out until the bank is mended too: {ids}, whose key was changed when pack {pack} was "
        "scored."
    )
    NEWER_RESULTS = (
        "The answers now give another result than the gradebook for {names}, and were followed."
    )
    COUNT_CHART_NEEDED = (
        "A pass mark or Wald's method needs a count chart, so every question is worth 1."
    )
    TOO_FEW_ESTIMATES = (
        "Every question is worth 1: {sure} of {all} have {students} students behind their "
        "estimates, "
        "too few for a better points chart. The estimates serve to spread difficulty evenly."
    )
    NO_POINTS_CHART = (
        "Every question is worth 1, as no points chart was found that keeps this rule better."
    )
