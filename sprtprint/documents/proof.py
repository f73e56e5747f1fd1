"""A bank's proof."""

from sprtprint.content import LETTERS, Bank, Choosing, Question, groups_of
from sprtprint.documents.class_set import for_questions
from sprtprint.documents.question_view import question_runs
from sprtprint.pack.model import Layout, PrintedQuestion
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.typesetter import Typesetter


def proof_printout(bank: Bank, title: str, typesetter: Typesetter) -> Printout:
    """Every question, in the bank's order and with its choices unshuffled, above its key."""
    questions = [question for group in groups_of(bank.questions) for question in group]
    printed = [_unshuffled(question, number) for number, question in enumerate(questions, start=1)]
    details = {
        each.label: [*filter(None, (q.id, q.difficulty, q.topic, q.standard))]
        for each, q in zip(printed, questions, strict=True)
    }
    values = {
        "runs": question_runs(questions, printed),
        "details": details,
        "skipped": len(bank.skipped),
        "layout": Layout(),
    }
    return for_questions(questions, typesetter).single("proof.xml", values, title)


def question_printout(
    question: Question, printed: PrintedQuestion | None, with_key: bool, typesetter: Typesetter
) -> Printout:
    """As one version printed it, or else with its choices in the bank's order."""
    runs = question_runs([question], [printed or _unshuffled(question, 1)])
    values = {"runs": runs, "layout": Layout(), "with_key": with_key}
    return for_questions([question], typesetter).single("question.xml", values, "")


def _unshuffled(question: Question, number: int) -> PrintedQuestion:
    right = question.answer.right if isinstance(question.answer, Choosing) else ()
    order, key = tuple(range(len(question.choices))), "".join(LETTERS[at] for at in right)
    return PrintedQuestion(str(number), question.id, order, key)
