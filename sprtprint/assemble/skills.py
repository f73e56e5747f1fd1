"""Tests on single skills, joined into papers with a part for each."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sprtprint.assemble.print_run import PrintRun
from sprtprint.pack.identifier import with_id
from sprtprint.pack.model import MasteryPack, SkillsPack, SkillsPaper


def joined_tests(
    tests: Sequence[MasteryPack],
    papers: Sequence[SkillsPaper],
    run: PrintRun,
    given: Sequence[str] = (),
    needs: Mapping[str, tuple[str, ...]] | None = None,
    placement: bool = False,
) -> SkillsPack:
    """`given` names each student's paper, where they are not handed out in turn.

    The first skill's questions are 101, 102 and so on, and the second's 201. A skill then has the
    same key wherever on a paper it stands.
    """
    skills = list(dict.fromkeys(test.skill for test in tests))
    block = 100 if all(len(test.labels) < 100 for test in tests) else 1000
    numbered = tuple(_numbered(test, block * (1 + skills.index(test.skill))) for test in tests)
    fields = run.pack_fields()
    fields["skills"] = tuple(skills)
    if given:
        seats = zip(fields["copies"], given, strict=True)
        fields["copies"] = tuple(replace(copy, version=name) for copy, name in seats)
    pack = SkillsPack(
        **fields,
        questions=(),
        versions=(),
        tests=numbered,
        papers=tuple(papers),
        needs=tuple((needs or {}).items()),
        placement=placement,
    )
    return with_id(pack.gathered(), run.students)


def _numbered(test: MasteryPack, start: int) -> MasteryPack:
    versions = tuple(
        replace(
            v,
            questions=tuple(replace(q, label=str(start + n)) for n, q in enumerate(v.questions, 1)),
        )
        for v in test.versions
    )
    return replace(test, id="", copies=(), versions=versions)
