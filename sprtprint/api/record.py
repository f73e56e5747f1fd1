"""The record of a class, or of a folder of classes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from sprtprint.errors import Problem, raise_any
from sprtprint.folder.classes import (
    SavedPack,
    ScoredPacks,
    class_folders,
    class_list_in,
    saved_packs,
)
from sprtprint.folder.decisions import overrules_bytes, overrules_in, verdicts_in, with_verdicts
from sprtprint.folder.names import OVERRULES, SAME_STUDENTS
from sprtprint.folder.reading import bytes_if_any, read_file
from sprtprint.folder.roster import read_roster
from sprtprint.folder.saving import replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.labels import topic_key
from sprtprint.messages.record import RecordFault, RecordNote
from sprtprint.pack.model import SkillsPack
from sprtprint.record.moves import arrivals
from sprtprint.record.people import Person, SameOrNot, named, resembling
from sprtprint.record.statuses import ClassRecord, Overrule, class_record
from sprtprint.students import name_key
from sprtprint.wording import joined


@dataclass(frozen=True)
class ClassFolder:
    """A class's `record`, and the `packs` from which it was worked out, oldest first.

    `unscorable` are those of its problems that lie in a pack's answers. `arrivals` are notes on
    students who have come from the other classes that were read with it.
    """

    folder: Path
    record: ClassRecord
    packs: Sequence[SavedPack]
    unscorable: Sequence[Problem]
    arrivals: Sequence[str] = ()

    @property
    def retyped(self) -> Iterator[str]:
        """Notes on rows that count for the student named, against their ID or email."""
        folders = {p.results.pack.id: p.folder.relative_to(self.folder) for p in self.packs}
        for student in self.record.students:
            for row in (each for each in student.person.appearances if each.lender):
                yield RecordNote.LENT(pack=folders[row.pack], name=student.name, other=row.lender)

    @property
    def notes(self) -> Iterator[str]:
        for one, other in self.record.doubts:
            yield RecordNote.MAY_BE_ONE(name=one.name, other=other.name)
        for now, before in self.record.renamed:
            yield RecordNote.RENAMED(name=now, other=before)
        yield from self.retyped
        yield from self.arrivals
        latest = {each.results.pack.id for each in self.packs[-1:]}
        if names := [
            s.name
            for s in self.record.students
            if self.record.has_list and not s.person.listed and latest & s.person.packs
        ]:
            yield RecordNote.NOT_LISTED(names=joined(names))
        for each in self.packs:
            if count := sum(paper.is_unnamed for paper in each.results.papers):
                yield RecordNote.UNNAMED(pack=each.folder.relative_to(self.folder), count=count)


def read_classes(
    place: Path,
    *,
    roster: Path | None = None,
    encoding: str | None = None,
    replacing: Path | None = None,
) -> list[ClassFolder]:
    """Who has mastered what, worked out from the packs. Nothing is written.

    Parameters
    ----------
    place
        A class folder, or a folder of them.
    roster
        The class list of a single class, if it is not in the folder.
    encoding
        Of text files that are not UTF-8.
    replacing
        A pack that is about to be made again. If it has no results, nobody has seen it.

    Examples
    --------
    >>> (found,) = api.read_classes(Path("."))
    >>> found.record.skills, len(found.record.listed)
    (['Mathematics'], 6)
    """
    folders = class_folders(place)
    found = [
        read_class(each, roster if folders == [place] else None, encoding, None, replacing)
        for each in folders
    ]
    if not any(each.record.students or each.packs or each.record.problems for each in found):
        raise RecordFault.EMPTY.refusal(str(place))
    records = [each.record for each in found]
    return [replace(each, arrivals=list(arrivals(each.record, records))) for each in found]


def read_class(
    folder: Path,
    roster: Path | None = None,
    encoding: str | None = None,
    scored: ScoredPacks | None = None,
    replacing: Path | None = None,
) -> ClassFolder:
    listed = roster or class_list_in(folder)
    students = read_roster(read_file(listed), encoding) if listed else []
    packs, damaged, unscorable = saved_packs(
        folder, encoding, {} if scored is None else scored, replacing
    )
    record = class_record(
        folder.resolve().name,
        students,
        [each.results for each in packs],
        verdicts_in(folder, encoding),
        overrules_in(folder, encoding),
    )
    problems = [*damaged, *unscorable, *record.problems]
    return ClassFolder(folder, replace(record, problems=problems), packs, unscorable)


def save_decisions(
    classes: Sequence[ClassFolder],
    decisions: Sequence[Overrule | SameOrNot],
    *,
    encoding: str | None = None,
) -> None:
    """Remember who is who, and the teacher's own results, in the folder of the student's class.

    Parameters
    ----------
    classes
        From `read_classes`. Read them again to see the change.
    decisions
        Each replaces any earlier one on the same names, or the same student and skill.
        All are saved, or none.
    encoding
        Of the files that hold the earlier ones, if they are not UTF-8.

    Examples
    --------
    >>> api.save_decisions(api.read_classes(Path(".")), [api.Overrule("S1", "Sums", "mastered")])
    >>> api.read_classes(Path("."))[0].record.skills
    ['Mathematics', 'Sums']
    """
    homes = [_homes(classes, decision) for decision in decisions]
    raise_any(
        problem
        for decision, own in zip(decisions, homes, strict=True)
        for problem in _faults(decision, own, classes)
    )
    files: dict[Path, bytes] = {}
    with explained(classes[0].folder), exclusive():
        for found in classes:
            own = [d for d, (home,) in zip(decisions, homes, strict=True) if home is found]
            if verdicts := [each for each in own if isinstance(each, SameOrNot)]:
                files[found.folder / SAME_STUDENTS] = with_verdicts(
                    found.folder, verdicts, encoding
                )
            dated = (_dated(each, found.record) for each in own if isinstance(each, Overrule))
            if new := {_cell(each): each for each in dated}:
                kept = [o for o in overrules_in(found.folder, encoding) if _cell(o) not in new]
                path = found.folder / OVERRULES
                files[path] = overrules_bytes([*kept, *new.values()], bytes_if_any(path))
        replace_all(files)


def _names(decision: Overrule | SameOrNot) -> list[str]:
    return [decision.name] if isinstance(decision, Overrule) else [decision.name, decision.other]


def _people(record: ClassRecord) -> list[Person]:
    return list({*(s.person for s in record.students), *(p for d in record.doubts for p in d)})


def _homes(classes: Sequence[ClassFolder], decision: Overrule | SameOrNot) -> list[ClassFolder]:
    """A student who has moved is in two records, and is meant in the class that lists them."""
    found = [(c, [named(_people(c.record), name) for name in _names(decision)]) for c in classes]
    known = [(each, people) for each, people in found if all(people)]
    listing = [each for each, people in known if any(p and p.listed for p in people)]
    return listing or [each for each, _ in known]


def _faults(
    decision: Overrule | SameOrNot, homes: Sequence[ClassFolder], classes: Sequence[ClassFolder]
) -> Iterator[Problem]:
    names, people = _names(decision), [p for each in classes for p in _people(each.record)]
    where = str(classes[0].folder.parent if classes[1:] else classes[0].folder)
    if len(homes) > 1:
        yield RecordFault.IN_SEVERAL_CLASSES.at(where, name=" / ".join(names))
    elif not homes:
        unknown = [name for name in names if not any(each.is_called(name) for each in people)]
        name = unknown[0] if unknown else " / ".join(names)
        if unknown and (near := resembling(people, name)):
            yield RecordFault.NEARLY_A_STUDENT.at(where, name=name, near=joined(near))
        else:
            yield RecordFault.NO_SUCH_STUDENT.at(where, name=name)
    elif isinstance(decision, Overrule):
        yield from _mistyped(decision.skill, homes[0].folder, classes)


def _mistyped(skill: str, folder: Path, classes: Sequence[ClassFolder]) -> Iterator[Problem]:
    """A quite new skill is allowed, as one that was mastered before these tests began."""
    packs = [each.results.pack for found in classes for each in found.packs]
    names = [s for found in classes for s in found.record.skills]
    names += [s for pack in packs for s in pack.skills]
    names += [s for pack in packs if isinstance(pack, SkillsPack) for s, _ in pack.needs]
    known = {topic_key(name): name for name in names}
    if topic_key(skill) not in known and (
        near := get_close_matches(topic_key(skill), known, 1, 0.85)
    ):
        yield RecordFault.NO_SUCH_SKILL.at(str(folder), skill=skill, near=known[near[0]])


def _cell(overrule: Overrule) -> tuple[str, str]:
    return name_key(overrule.name), topic_key(overrule.skill)


def _dated(overrule: Overrule, record: ClassRecord) -> Overrule:
    """With the tries so far, so that a later one can replace it."""
    person = named([each.person for each in record.students], overrule.name)
    packs = {
        row.pack
        for row in (person.appearances if person else ())
        if any(topic_key(each.skill) == topic_key(overrule.skill) for each in row.sittings)
    }
    return replace(overrule, name=person.name if person else overrule.name, tries=len(packs))
