"""Whole lessons in Chromium, whose fake camera plays video of our own pages."""

import random
import re
import time
from pathlib import Path

import numpy as np
import pytest
from classes import write_class, write_skills
from scan.video import FRAME, Camera, Grip, Held, Scene
from sheets import answered_pages
from support import SAMPLES

from sprtprint import api
from sprtprint.folder.classes import scored_pack

GRIPS = [
    Grip(shake=6),
    Grip(thumb=1),
    Grip(0.75, 95, tilt=(18, -10)),
    Grip(0.8, 268, bend=12, thumb=2),
    Grip(0.92, 2),
]
# Only a fault takes this long, however busy the machine is.
GIVE_UP_SECONDS = 600
LISTEN = """new MutationObserver(() => {
  const message = document.getElementById("message");
  if (message?.className) told(message.innerText);
}).observe(document, {childList: true, subtree: true})"""


class Lesson:
    """The app with its station open. `told` has all that the screen has said."""

    def __init__(self, folder, url, open_page, film):
        self.folder, self.pack, self.film, self.told = folder, api.load_pack(folder), film, []
        self.rng, self.deadline = np.random.default_rng(1), time.monotonic() + GIVE_UP_SECONDS
        self._record([Scene(Camera(), self.rng).frame(0)], 1)
        self.page = open_page(
            url,
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={film}",
            size=(800, 500),
        )
        self.page.expose_function("told", lambda text: self.told.append(" ".join(text.split())))
        self.page.add_init_script(LISTEN)
        self.page.goto(f"{url}class/7b/papers/station?pack=today")
        self.page.fill("#pin", "4821")
        self.page.get_by_role("button", name="Start the station").click()
        self.page.wait_for_url("**/station")
        self.address = self.page.url

    def held(self, copy, marks, grip, folder=None):
        folder = folder or self.folder
        pack = self.pack if folder == self.folder else api.load_pack(folder)
        (page,) = answered_pages(folder, copy, marks, pack=pack)
        size = pack.forms_of(pack.copies[copy - 1]).forms[0].size
        return Held(np.asarray(page), size, grip, self.rng, rise=0.5)

    def showing(self, *held):
        """Blurred on its way up, and then in a shaking hand."""
        scene = Scene(Camera(), self.rng, *held)
        return [scene.frame(now) for now in (0.3, 0.6, 0.8, 1.0, 1.2)]

    def play(self, showings):
        """Until the screen has matched each key. What it misses is played again, more slowly."""
        since, seconds = len(self.told), 0.22

        def left():
            return [key for key in showings if not any(re.match(key, t) for t in self.told[since:])]

        while keys := left():
            assert time.monotonic() < self.deadline, (keys, self.told[-5:])
            # Chromium opens the file anew for each page that asks for the camera.
            self.page.goto("about:blank")
            self._record(frames := [frame for key in keys for frame in showings[key]], seconds)
            self.page.goto(self.address)
            end = time.monotonic() + 2 + seconds * len(frames)
            while left() and time.monotonic() < end:
                self.page.wait_for_timeout(100)
            seconds = min(2 * seconds, 1)
        return self.told[since:]

    def results(self):
        return scored_pack(self.folder, None, {})

    def _record(self, frames, seconds):
        width, height = FRAME
        with (new := self.film.with_suffix(".new")).open("wb") as file:
            rate = f"F1000:{round(1000 * seconds)}"
            file.write(f"YUV4MPEG2 W{width} H{height} {rate} Ip A1:1 C420jpeg\n".encode())
            for frame in frames:
                video_levels = frame.point(lambda level: 16 + level * 219 // 255).tobytes()
                file.write(b"FRAME\n" + video_levels + b"\x80" * (width * height // 2))
        new.replace(self.film)


@pytest.fixture
def begin(cli, root, start_app, open_page, tmp_path):
    film = tmp_path / "camera.y4m"

    def begun(command, bank, size, *options):
        roster = write_class(root / "7b", *(f"S{n}" for n in range(1, size + 1)))
        folder = root / "7b" / "today"
        options = *options, "--roster", roster, "--station", "--seed", 1, "--json"
        made = cli(command, bank, *options, "-o", folder).json
        return Lesson(folder, start_app().url, open_page, film), made

    yield begun
    film.unlink(missing_ok=True)


def answer(key, chance, rng):
    return key if rng.random() < chance else rng.choice([each for each in "ABCD" if each != key])


@pytest.mark.long
def test_a_class_of_thirty_gets_the_decisions_that_scoring_gives(begin, cli):
    bank = write_skills("bank.csv", 40, {"Add": []})
    lesson, _ = begin("test", bank, 30, "--answer-sheet")
    pack, rng, true = lesson.pack, random.Random(1), {}
    for copy in pack.copies[:30]:
        chance, asked = rng.uniform(0.5, 1), pack.version_named(copy.version).questions
        true[copy.number] = {q.label: answer(q.key, chance, rng) for q in asked}

    cli("test", bank, "--answer-sheet", "--seed", 2, "-o", "other")
    pair = [lesson.held(n, true[n], Grip(0.9, 0, shift=(560 * n - 840, 0))) for n in (1, 2)]
    stranger = lesson.held(1, true[1], Grip(), Path("other"))
    lesson.play(
        {
            "One sheet at a time": lesson.showing(*pair),
            "That is not today": lesson.showing(stranger),
        }
    )
    assert not any(each.asked for each in lesson.results().students)

    def show(last, copies, told):
        sheets = {n: dict(list(true[n].items())[:last]) for n in copies}
        lesson.play(
            {
                f"S{n} ({told})": lesson.showing(lesson.held(n, marks, GRIPS[n % len(GRIPS)]))
                for n, marks in sheets.items()
            }
        )

    papers = [api.Paper("", pack.copies[n - 1].version, marks) for n, marks in true.items()]
    expected = api.mark_answers(pack, papers).students
    # Some come at the first stop line, and the rest work ahead.
    show(10, [n for n in true if expected[n - 1].asked > 10][:4], "Carry on to question 15")
    show(None, true, "Thank you")
    got = lesson.results().students[:30]
    assert [(s.decision, s.path) for s in got] == [(s.decision, s.path) for s in expected]
    assert {s.decision for s in got} == {"mastered", "not yet"}


@pytest.mark.slow
def test_a_class_that_follows_the_screen_gets_the_routes_and_levels_that_scoring_gives(begin):
    lesson, made = begin("booklet", SAMPLES / "vocabulary.csv", 4)
    pack, rng = lesson.pack, random.Random(2)
    copies = pack.copies[:4]
    due = {copy.number: pack.first_section(copy.start or 1).name for copy in copies}
    given = {n: {} for n in due}
    for number in range(1, pack.plan.rounds + 1):
        showings = {}
        for n, copy in enumerate(copies, 1):
            sections = next(v["sections"] for v in made["versions"] if v["name"] == copy.version)
            asked = next(s["questions"] for s in sections if s["name"] == due[n])
            given[n] |= {q["label"]: answer(q["key"], 0.3 * n - 0.2, rng) for q in asked}
            told = f"Go to .* round {number + 1}" if number < pack.plan.rounds else "Thank you"
            held = lesson.held(n, given[n], GRIPS[(n + number) % len(GRIPS)])
            showings[f"S{n} {told}"] = lesson.showing(held)
        for text in lesson.play(showings):
            if found := re.match(rf"S(\d) Go to (\w+), .* round {number + 1}", text):
                due[int(found[1])] = found[2]
    papers = [api.Paper("", copy.version, given[copy.number]) for copy in copies]
    expected = api.mark_answers(pack, papers).students
    # Scoring flags a student who has done a section off their route.
    assert [(s.flags, s.total, s.placement.band) for s in lesson.results().students[:4]] == [
        (s.flags, s.total, s.placement.band) for s in expected
    ]
    assert not any(s.flags for s in expected)
    assert len({s.placement.band for s in expected}) > 1
