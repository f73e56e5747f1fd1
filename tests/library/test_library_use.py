"""The library as a whole, and as a teacher reaches it."""

from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from support import all_text

from sprtprint import api


def test_sixty_skills_from_grade_2_to_8_each_come_after_what_they_need():
    skills = {skill.name: skill for skill in api.library_skills()}
    assert len(skills) >= 60
    assert {skill.grade for skill in skills.values()} == {f"Grade {n}" for n in range(2, 9)}
    for skill in skills.values():
        assert skill.standard.startswith(f"{skill.grade[-1]}.")
        assert len({(row["difficulty"], row["standard"], row["needs"]) for row in skill.rows}) == 1
        assert all(skills[name].grade <= skill.grade for name in skill.needs)
    TopologicalSorter({name: skill.needs for name, skill in skills.items()}).prepare()


def test_a_skill_is_found_printed_and_copied_out(cli):
    (found,) = cli("library", "5.nf.b.4", "--json").json["skills"]
    said = cli("test", found["bank"], "--topic", found["name"]).out
    assert "An AI model wrote" in said
    assert "[[" not in all_text(
        Path("mathematics-Multiply-fractions-test/student.pdf").read_bytes()
    )
    cli("library", "multiply", "fractions", "-o", "mine.xlsx")
    patterns = cli("inspect", "mine.xlsx", "--json").json["questions"]
    assert len(patterns) == found["patterns"]
    assert sum(pattern["count"] for pattern in patterns) >= 200
    assert "No skill matches" in cli("library", "Latin", status=2).err
    assert "library:mathematics" in cli("test", "library:latin", status=2).err


@pytest.mark.slow
def test_a_booklet_reaches_every_grade():
    pack = api.plan_booklet(api.inspect_bank(Path("library:mathematics"))).pack
    assert pack.level_names == tuple(f"Grade {n}" for n in range(2, 9))
    assert {section.level for section in pack.plan.sections} == set(range(1, 8))
    assert pack.title == "Mathematics"
