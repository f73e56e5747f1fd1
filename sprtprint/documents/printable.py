"""Whether a question can go on paper."""

from sprtprint.content import Question
from sprtprint.typeset.rich import check_rich
from sprtprint.typeset.text.fonts import Fonts


def check_question(question: Question, fonts: Fonts) -> None:
    """Raise ContentError if any part of the question cannot be printed as it was written."""
    fonts.check(question.id + question.topic + question.difficulty)
    for part in (*question.printed_parts, question.key):
        check_rich(part, fonts)
