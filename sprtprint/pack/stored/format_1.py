"""Format 1 as format 2. Both are plain JSON here, so no later change to a type can reach it."""

import hashlib
from typing import Any

import msgspec

_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def is_unedited(fields: dict[str, Any]) -> bool:
    """Format 1 has no seal, but its ID is a digest of everything else."""
    digest = hashlib.sha256(msgspec.json.encode({**fields, "id": ""})).digest()
    return bool(fields["id"] == "".join(_ID_LETTERS[byte % 20] for byte in digest[:5]))


def as_format_2(fields: dict[str, Any]) -> dict[str, Any]:
    new: dict[str, Any] = {**fields, "printed_on": None, "skills": _skills(fields), "copies": []}
    new["questions"] = [_question(each) for each in fields["questions"]]
    # A separate answer sheet was the default then, and no choice that a retake should keep.
    new["layout"] = {**new["layout"], "answer_on_paper": new["layout"]["answer_on_paper"] or None}
    if new["kind"] == "booklet":
        mode, aloud = new.pop("mode"), new.pop("oral")
        new["procedure"] = {"mode": mode, "aloud": True} if aloud else {"mode": mode}
        # One table was printed for every start.
        new["tables"] = [new.pop("table")] * len(new["starts"])
    return new


def _question(old: dict[str, Any]) -> dict[str, Any]:
    new = dict(old)
    choices, right = new.pop("choices", []), new.pop("correct", None)
    written, pinned = new.pop("short_answer", []), new.pop("pinned", [])
    if choices:
        answer = {"type": "one choice", "choices": choices, "right": [right], "pinned": pinned}
        return {**new, "answer": answer}
    return {**new, "answer": {"type": "written", "accepted": [written] if written else []}}


def _skills(fields: dict[str, Any]) -> list[str]:
    """A pack that was made for one topic has only that topic, and names it in its title."""
    topic, *others = (question.get("topic", "") for question in fields["questions"])
    alone = all(other.casefold() == topic.casefold() for other in others)
    named = fields["title"].casefold().endswith(topic.casefold())
    return [topic] if topic and alone and named else []
