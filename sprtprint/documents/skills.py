"""The pages of papers with several skills."""

from collections.abc import Sequence

from msgspec import Struct

from sprtprint.documents.chart_view import ChartView, version_chart_view
from sprtprint.documents.class_set import (
    MINUTES_A_QUESTION,
    MINUTES_TO_SETTLE,
    class_set_view,
    heading_values,
)
from sprtprint.documents.forms import LaidPack
from sprtprint.documents.key_lists import KeyList, key_lists
from sprtprint.documents.parts import part_view
from sprtprint.documents.student_pages import laid_test, student_pages
from sprtprint.pack.model import SkillsPack
from sprtprint.typeset.typesetter import Typesetter


class SkillKeys(Struct, frozen=True):
    skill: str
    keys: list[str]
    chart: ChartView
    lists: list[KeyList]


def skills_printouts(pack: SkillsPack, names: Sequence[str], typesetter: Typesetter) -> LaidPack:
    views = [{v.name: part_view(test, v, test.skill) for v in test.versions} for test in pack.tests]
    parts = {paper.name: [views[at][name] for at, name in paper.parts] for paper in pack.papers}
    skills = []
    for test, own in zip(pack.tests, views, strict=True):
        chart = version_chart_view(test, test.versions[0], typesetter.area)
        rows = {name: view.rows for name, view in own.items()}
        lists = key_lists([("", name) for name in own], rows, chart.checks, typesetter.area[0])
        skills.append(SkillKeys(test.skill, list(own), chart, lists))
    longest = max(len(version.questions) for version in pack.versions)
    teacher = {
        **heading_values(pack),
        "class_set": class_set_view(pack, names),
        "skills": skills,
        "luckiest": max((each.chart.trust for each in skills), key=lambda each: each.two_tries),
        "own_skills": bool(pack.needs),
        "placement": pack.placement,
        "most_minutes": MINUTES_A_QUESTION * longest + MINUTES_TO_SETTLE,
    }
    own_pages = typesetter.document("skills-teacher.xml", teacher)
    return laid_test(pack, names, student_pages(pack, parts, typesetter), own_pages, typesetter)
