"""Starting, stopping and being killed."""

import configparser
import shlex
import socket
import stat
import sys
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
import pytest
from support import listing, read_rows
from tabs import Tab, contents

from sprtprint.app.shortcut import save_shortcut


def test_a_busy_port_a_wrong_host_starting_twice_and_quitting(start_app, home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        first = start_app(None, PORT=str(port))
    place, tab = urlsplit(first.url), Tab(home=first.url)
    assert (place.hostname, place.port == port) == ("127.0.0.1", False)
    assert home["HOME"] in tab.go().text

    for host in (f"school.example:{place.port}", "127.0.0.1", f"127.0.0.1:{port}"):
        assert tab.once(first.url, None, {"Host": host}).status == 403
    assert tab.once(f"http://{place.netloc}/").status == 403

    second = start_app(None)
    assert (second.url, second.process.wait(30)) == (first.url, 0)

    def holders():
        return [p for p, data in contents(Path(home["HOME"])).items() if first.url.encode() in data]

    assert {stat.S_IMODE(path.stat().st_mode) for path in holders()} == {0o600}
    assert "has stopped" in tab.press("Quit").text
    assert (first.process.wait(30), holders()) == (0, [])


def test_a_packs_own_folder_is_refused(cli, week, home, monkeypatch):
    for name, value in home.items():
        monkeypatch.setenv(name, value)
    assert "pack" in cli("app", week, "--no-browser", status=2).err


def killed_during(start_app, name, page, act):
    """Act, be killed just before `name` is in place, start again and act again."""
    first = start_app(KILL_AT=name)
    (tab := Tab(home=first.url)).go(page)
    with pytest.raises(ConnectionError):
        act(tab)
    assert first.process.wait(30) != 0
    second = start_app()
    assert urlsplit(second.url).path != urlsplit(first.url).path
    (tab := Tab(home=second.url)).go(page)
    return tab


@pytest.mark.slow
def test_a_kill_while_adding_a_class(start_app, week, root):
    def add(tab):
        tab.press("Add the class", {"names": "Dev", "name": "7C"})

    add(killed_during(start_app, "class.csv", "", add))
    assert (listing(root), listing(root / "7C")) == (["7B", "7C", "Questions"], ["class.csv"])


@pytest.mark.slow
def test_a_kill_while_saving_a_pack(start_app, week):
    tab = killed_during(start_app, "7B/2*-??", "class/7B/print", Tab.make)
    assert len(tab.fetch("class/7B/").all("a[href*='papers?'] strong")) == 1
    tab.make()
    assert len([path for path in week.parent.iterdir() if path.is_dir()]) == 2


@pytest.mark.slow
def test_a_kill_while_ticking_a_result(start_app, week, tab):
    page = "class/7B/papers?pack=week"
    tab.go(page)
    tab.press("Ana, Count: Mastered")
    before = read_rows(week / "answers.csv")
    tab = killed_during(start_app, "answers.csv", page, lambda t: t.press("Ben, Count: Not yet"))
    assert read_rows(week / "answers.csv") == before
    assert tab.press("Ben, Count: Not yet").texts("[aria-pressed=true]") == ["Mastered", "Not yet"]
    assert not list(week.glob("*.unfinished"))


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_desktop_dir", lambda: str(tmp_path / "Desktop"))
    return tmp_path / "Desktop"


def test_a_shortcut_replaces_nothing_unasked(cli, desktop, root):
    path = Path(cli("app", root, "--shortcut", "--json").json["file"])
    assert (path.parent, str(root) in path.read_text("utf-8")) == (desktop, True)
    cli("app", root, "--shortcut")
    assert "--force" in cli("app", "--shortcut", status=2).err
    cli("app", "--shortcut", "--force")


def test_each_system_gets_its_own_launcher(desktop):
    def launcher(platform):
        path = save_shortcut(["app", "Zoë's 100% $class"], force=False, platform=platform)
        return path.read_bytes().decode()

    command = [sys.executable, "-m", "sprtprint", "app", "Zoë's 100% $class"]
    assert shlex.split(launcher("darwin").splitlines()[1]) == ["exec", *command]
    assert launcher("win32").endswith('"-m" "sprtprint" "app" "Zoë\'s 100%% $class"\r\n')
    (entry := configparser.RawConfigParser()).read_string(launcher("linux"))
    assert entry["Desktop Entry"]["Exec"].endswith(r'''"app" "Zoë's 100%% \\$class"''')
    assert listing(desktop) == ["sprtprint.bat", "sprtprint.command", "sprtprint.desktop"]
