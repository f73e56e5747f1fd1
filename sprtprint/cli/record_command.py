"""The command that works out a class's record."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sprtprint import api
from sprtprint.cli import json_views
from sprtprint.cli.console import Output, columns, counted, say
from sprtprint.cli.faults import CommandFault, CommandPlace
from sprtprint.cli.flags import ClassPath, Encoding, JsonFlag, Printing, flag
from sprtprint.cli.wording import problem_lines, worded
from sprtprint.errors import InputError
from sprtprint.record.statuses import Status
from sprtprint.scoring.stated import decision_in
from sprtprint.wording import Field

_STATUSES: tuple[Status, ...] = ("mastered", "presumed", "not yet", "incomplete")


def record(
    folder: ClassPath,
    printing: Printing,
    by: Annotated[
        str | None, flag("Compare the students by a roster column.", value="COLUMN")
    ] = None,
    overrule: Annotated[
        list[str] | None,
        flag('Give your own result, as in "Ana Diaz=Area=mastered".', value="NAME=SKILL=RESULT"),
    ] = None,
    same: Annotated[
        list[str] | None, flag("These two names are one student.", value="NAME=NAME")
    ] = None,
    different: Annotated[list[str] | None, flag("These two are not.", value="NAME=NAME")] = None,
    encoding: Encoding = None,
    out: Annotated[
        Path | None, flag("Where to write (FOLDER/record).", "-o", "--out", value="PATH")
    ] = None,
    open_: Annotated[bool, flag("Open the result when it is written.", "--open")] = False,
    json: JsonFlag = False,
) -> None:
    """Work out who has mastered what, with pages for parents and files for a gradebook.

    --overrule, --same and --different can be repeated, and are remembered in the folder.
    Example: sprtprint record 7b
    """
    classes = api.read_classes(folder, encoding=encoding)
    with _all_or_none(sum(len(each or ()) for each in (overrule, same, different))):
        decisions: list[api.Overrule | api.SameOrNot] = [
            *map(_overrule, overrule or ()),
            *(_verdict(text, "same") for text in same or ()),
            *(_verdict(text, "different") for text in different or ()),
        ]
        if not decisions and sys.stdin.isatty() and not json:
            decisions += _asked(classes)
        if decisions:
            api.save_decisions(classes, decisions, encoding=encoding)
    if decisions:
        classes = api.read_classes(folder, encoding=encoding)
    files, notes = api.save_record(folder, classes, by=by, printing=printing, out=out)
    lines = [*(line for each in classes for line in _lines(each)), *notes]
    for place in dict.fromkeys(path.parent for path in files):
        lines.append(f"Wrote to {place}: {', '.join(p.name for p in files if p.parent == place)}.")
    notes = [*(note for each in classes for note in each.notes), *notes]
    Output(None, False, open_, json).report(
        lambda: {**_json(classes, by), "notes": notes, "files": list(map(str, files))},
        lines,
        files[0],
    )


@contextmanager
def _all_or_none(count: int) -> Iterator[None]:
    """A refusal names one decision, and the others could be taken as saved."""
    try:
        yield
    except InputError as error:
        if count < 2:
            raise
        unsaved = CommandFault.NOTHING_SAVED.at(CommandPlace.COMMAND(), count=count)
        raise InputError([*error.problems, unsaved]) from None


def _overrule(text: str) -> "api.Overrule":
    name, _, rest = text.partition("=")
    skill, _, result = rest.rpartition("=")
    if not (name.strip() and skill.strip() and (status := decision_in(result))):
        raise CommandFault.NOT_AN_OVERRULE.refusal(Field("overrule"), text=text)
    return api.Overrule(name.strip(), skill.strip(), status)


def _verdict(text: str, option: str) -> "api.SameOrNot":
    name, _, other = text.partition("=")
    if not (name.strip() and other.strip()):
        raise CommandFault.NOT_TWO_NAMES.refusal(Field(option), text=text)
    return api.SameOrNot(name.strip(), other.strip(), option == "same")


def _asked(classes: "Sequence[api.ClassFolder]") -> "Iterator[api.SameOrNot]":
    for one, other in (pair for each in classes for pair in each.record.doubts):
        say(f"Are {one.name} and {other.name} one student?")
        yield api.SameOrNot(one.name, other.name, typer.confirm(" ", default=None))


def _lines(found: "api.ClassFolder") -> Iterator[str]:
    own = found.record
    yield f"{own.name}: {counted(len(own.listed), 'student')}, {counted(len(found.packs), 'pack')}."
    counts = Counter((skill, each.status) for s in own.listed for skill, each in s.skills.items())
    statuses = [each for each in _STATUSES if any(counts[skill, each] for skill in own.skills)]
    rows = [(skill, *(counts[skill, status] or "" for status in statuses)) for skill in own.skills]
    yield from columns([("skill", *statuses), *rows]) if rows else ()
    yield from columns(
        [
            (student.name, title, ", then ".join(str(worded(g.now.name)) for g in growths))
            for student in own.listed
            for title, growths in student.levels.items()
        ]
    )
    yield from map(problem_lines, own.problems)
    yield from found.notes
    yield ""


def _json(classes: "Sequence[api.ClassFolder]", by: str | None) -> json_views.Json:
    groups = api.results_by(classes, by)
    return {
        "skills": list(groups[0].skills) if groups else [],
        "students": [
            {
                "name": student.name,
                "class": each.record.name,
                "listed": student.person.listed or not each.record.has_list,
                "skills": {
                    skill: {
                        "status": own.status,
                        "tries": own.tries,
                        "luck": own.luck,
                        "overruled": own.by_teacher,
                    }
                    for skill, own in student.skills.items()
                },
                "levels": {
                    title: [
                        {
                            "day": g.now.day and str(g.now.day),
                            "level_number": g.now.level,
                            "change": g.change,
                            "within_range": g.within_range,
                        }
                        for g in own
                    ]
                    for title, own in student.levels.items()
                },
            }
            for each in classes
            for student in each.record.students
        ],
        "groups": list(map(asdict, groups)),
        "doubts": [[one.name, other.name] for each in classes for one, other in each.record.doubts],
        "uncounted": json_views.skipped([p for each in classes for p in each.record.problems]),
    }
