"""The app in this process or in its own, and Chromium to look at it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from urllib.parse import urljoin

import pytest
from classes import write_class, write_skills
from support import ROOT
from tabs import SECRET, Tab

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def home(tmp_path):
    """The settings that put a user's state, desktop and documents under tmp_path."""
    (place := tmp_path / "home").mkdir()
    folders = {
        "XDG_STATE_HOME": place / "state",
        "XDG_CONFIG_HOME": place / "config",
        "XDG_DESKTOP_DIR": place / "Desktop",
        "XDG_DOCUMENTS_DIR": place / "Documents",
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": place / "state",
        "HOME": place,
        "USERPROFILE": place,
    }
    return {name: str(folder) for name, folder in folders.items()}


@pytest.fixture
def root(tmp_path):
    """The folder that is served."""
    (folder := tmp_path.resolve() / "classes").mkdir()
    return folder


def _served(folder):
    from sprtprint.app.site import guarded_app
    from sprtprint.app.workspace import Workspace

    return (own := Workspace(folder)), Tab(guarded_app(own, SECRET))


@pytest.fixture
def open_tab():
    """Serves a folder in this process, and gives a `Tab` on its first page."""
    with ExitStack() as stack:

        def serve(folder):
            own, tab = _served(folder)
            stack.callback(own.jobs.stop)
            tab.go()
            return tab

        yield serve


@pytest.fixture
def tab(open_tab, root):
    return open_tab(root)


@dataclass
class Running:
    process: subprocess.Popen
    url: str


@pytest.fixture
def start_app(home, root):
    """Runs the command on `root`. Keywords are for tests/programs/app_process.py."""
    with ExitStack() as stack:

        def start(folder=root, **settings):
            program = ROOT / "tests" / "programs" / "app_process.py"
            process = subprocess.Popen(
                [sys.executable, program, "app", *filter(None, [folder]), "--no-browser", "--json"],
                env={**os.environ, **home, "PYTHONPATH": str(ROOT), **settings},
                stdout=subprocess.PIPE,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return Running(process, json.loads(process.stdout.readline())["url"])

        yield start


@pytest.fixture(scope="module")
def launch():
    """Starts Chromium, with any further arguments. The same ones again give the same browser."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, ExitStack() as stack:
        browsers = {}

        def browser(*arguments):
            if arguments not in browsers:
                started = playwright.chromium.launch(
                    executable_path=path, args=[*QUIET, *arguments]
                )
                browsers[arguments] = stack.enter_context(started)
            return browsers[arguments]

        yield browser


@pytest.fixture
def open_page(launch):
    """Gives a page at an address, with any arguments for Chromium.

    The test fails on an error in the console, which reports breaches of the content policy too,
    and on a request to any other host. The app's own refusals of bad input are no errors.
    """
    faults = []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: m.type == "error" and faults.append(m.text))

    with ExitStack() as stack:

        def open_at(url, *arguments, size=(1366, 768)):
            viewport = dict(zip(("width", "height"), size, strict=True))
            context = stack.enter_context(launch(*arguments).new_context(viewport=viewport))
            context.set_default_timeout(30_000)
            own = (urljoin(url, "/"), "data:", "blob:", "chrome:", "chrome-extension:")
            context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
            context.on("page", watch)
            (page := context.new_page()).goto(url)
            return page

        yield open_at
    refusals = ("status of 400", "Status Error Code 400")
    assert [fault for fault in faults if not any(each in fault for each in refusals)] == []


@pytest.fixture(scope="session")
def _printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed").resolve()
    write_class(folder / "7B", "Ana", "Ben", "Cleo")
    (folder / "Questions").mkdir()
    write_skills(folder / "Questions" / "skills.csv", needs={"Count": [], "Add": ["Count"]})
    (tab := _served(folder)[1]).go("class/7B/print")
    tab.make(seed="1")
    next(folder.glob("7B/2*")).rename(folder / "7B" / "week")
    return folder


@pytest.fixture
def week(_printed, root):
    """The folder of a test on Count that is printed for Ana, Ben and Cleo, in class 7B."""
    shutil.copytree(_printed, root, dirs_exist_ok=True)
    return root / "7B" / "week"
