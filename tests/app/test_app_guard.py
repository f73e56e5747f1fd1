"""Who is let in, what can be reached, and what a page may hold."""

import html
import re
import shutil
from urllib.parse import quote

import pytest
from classes import write_class
from support import write_bank, write_rows
from tabs import HOME, SECRET, contents, upload

from sprtprint import limits
from sprtprint.app.workspace import Workspace
from sprtprint.folder.shelf import safe_name

ORIGIN = HOME.removesuffix(f"/{SECRET}/")
NEW_CLASS = {"names": "Ana", "name": "7C"}
MARKUP = "<script>\"'&<b x=1>"


@pytest.mark.parametrize(
    "path", ["/", "/classes", "/static/app.js", "/secre/", "/secrets/", "/x/secret/", "/%E9/"]
)
def test_without_the_secret_nothing_is_served(tab, path):
    for fields in (None, NEW_CLASS):
        shown = tab.once(ORIGIN + path, fields)
        assert shown.status == 403
        assert SECRET not in shown.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:8462"},
        {"Origin": "https://school.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_origin_or_site_is_refused(tab, root, headers):
    assert tab.once(f"{HOME}classes", NEW_CLASS, headers).status == 403
    assert tab.once(f"{HOME}questions/", None, headers).status == 403
    assert contents(root) == {}


def test_a_link_from_a_file_opens_only_the_first_page(tab):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert tab.once(HOME, None, headers).status == 200
    assert tab.once(f"{HOME}questions/", None, headers).status == 403
    assert tab.once(HOME, None, headers | {"Sec-Fetch-Dest": "iframe"}).status == 403


def test_pages_set_no_cookie_and_are_under_the_policy(tab):
    for shown in (tab.page, tab.fetch("nowhere", status=404), tab.once(f"{ORIGIN}/")):
        assert "default-src 'none'; script-src 'self';" in shown.headers["Content-Security-Policy"]
        assert shown.headers["Referrer-Policy"] == "same-origin"
        assert "Set-Cookie" not in shown.headers


@pytest.fixture
def outside(root):
    write_class(folder := root.parent / "outside", "Private")
    write_bank(folder / "bank.csv")
    return folder


def test_no_path_climbs_out(week, tab, outside):
    shutil.copytree(week, outside / "week")
    for path in (
        "class/../",
        "class/%2E%2E/",
        "class/..%2Foutside/list",
        "class/..%5Coutside/list",
        "class/7B/papers?pack=../../outside/week",
        f"class/7B/papers?pack={quote(str(outside / 'week'))}",
        "class/7B/papers/..%2Fclass.csv?pack=week",
        "class/7B/papers/pack.json?pack=week",
        "class/7B/reports/..%2Fclass.csv",
        "questions/bank?bank=../outside/bank.csv",
        "questions/bank?bank=Questions/../../outside/bank.csv",
        f"questions/bank?bank={quote(str(outside / 'bank.csv'))}",
        "questions/bank?bank=library:../../outside",
        "static/../site.py",
        "static/..%2Fsite.py",
    ):
        assert tab.once(HOME + path).status == 404, path


def test_names_that_climb_are_kept_inside(tab, root, outside):
    before = contents(outside)
    tab.press("Add the class", {"names": "Ana", "name": "../outside"})
    tab.follow("Questions")
    tab.drop(("../../outside/new.csv", b"question,answer\n1 + 1?,2"))
    assert contents(outside) == before
    assert {path.relative_to(root).as_posix() for path in contents(root)} == {
        "-outside/class.csv",
        "Questions/new.csv",
    }


def test_linked_classes_and_banks_are_not_offered(root, outside, open_tab):
    write_class(root / "7B", "Ana")
    (root / "linked").symlink_to(outside)
    (root / "linked.csv").symlink_to(outside / "bank.csv")
    tab = open_tab(root)
    assert tab.page.texts(".tiles strong") == ["7B"]
    assert "linked" not in tab.follow("Questions").text
    tab.fetch("class/linked/", status=404)
    tab.fetch("questions/bank?bank=linked.csv", status=404)


@pytest.mark.parametrize(
    "name", ["class.csv", "overrules.csv", "week/answers.csv", "week/student.pdf", "week/scans"]
)
def test_a_link_that_leads_out_of_a_class_is_not_followed(week, tab, outside, name):
    (link := week.parent / name).unlink(missing_ok=True)
    link.symlink_to(outside if name.endswith("scans") else outside / "class.csv")
    for path in ("", "list", "papers?pack=week", "papers/student.pdf?pack=week"):
        shown = tab.fetch(f"class/7B/{path}", status=400)
        assert "outside the app’s folder" in shown.text
        assert "Private" not in shown.text


@pytest.mark.parametrize("name", ["Questions", "Questions/Mended"])
def test_nothing_is_written_through_a_link(tab, root, outside, name):
    before = contents(outside)
    (root / name).parent.mkdir(exist_ok=True)
    (root / name).symlink_to(outside)
    tab.follow("Questions")
    assert "outside the app’s folder" in tab.drop(("a.csv", b"question\nA?"), status=400).text
    assert contents(outside) == before


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Mr. Okoro and Ms Wu, period 3", "Mr. Okoro and Ms Wu, period 3"),
        ("C:\\quiz: one?.docx", "quiz one.docx"),
        ("nul.tar.zip", "nul_.tar.zip"),
        ("..", ""),
        ("𝑥" * 70 + ".csv", "𝑥" * 45 + ".csv"),
    ],
)
def test_safe_names(typed, kept):
    assert safe_name(typed) == kept


def test_uploads_have_limits(monkeypatch, open_tab, root):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 2 * limits.MEGABYTE)
    monkeypatch.setattr(limits, "FILE_BYTES", limits.MEGABYTE)
    (tab := open_tab(root)).follow("Questions")
    assert "limit of 1 MB" in tab.another().drop(("a.csv", b"a" * 1_500_000), status=400).text
    assert "limit of 2 MB" in tab.drop(("a.csv", b"a" * 2_500_000), status=413).text
    assert contents(root) == {}


def crawl(tab):
    """One page of each kind that links lead to."""
    waiting, seen = [HOME], set()
    while waiting:
        url = waiting.pop()
        if (kind := re.sub(r"=[^&]*", "", url)) not in seen and "library" not in url:
            seen.add(kind)
            yield (shown := tab.fetch(url))
            links = (link.attrs["href"] for link in shown.all("a"))
            waiting += [each for each in links if not re.search(r"^#|\.pdf|reports/", each)]


def test_a_teachers_text_stays_text(tab, root):
    rows = [[f"{MARKUP} {n}?", f"`{MARKUP}`", "b", "A", MARKUP] for n in range(12)]
    bank = write_rows(root.parent / "a.csv", [["question", "A", "B", "answer", "topic"], *rows])
    names = write_rows(root.parent / "b.csv", [["name", MARKUP], [f"Al {MARKUP}", MARKUP]])
    tab.press("Add the class", {"file": upload(names), "name": "a&'#%"})
    tab.drop(("<b x=1>&'.csv", bank.read_bytes().replace(b"<", b"\\<")))
    pages = [tab.choose(title=MARKUP), tab.choose(kind="next"), tab.make(title=MARKUP)]
    pages += [tab.press(tab.page.all(".segments button")[0]), *crawl(tab)]
    pages.append(tab.fetch(f"questions/bank?bank={quote(MARKUP)}", status=404))
    assert sum("<script>" in html.unescape(page.data.decode()) for page in pages) >= 10
    for page in pages:
        assert page.all("script:not([src]), b[x], [style]") == [], page.url


def test_an_unexpected_error_shows_no_traceback(tab, monkeypatch):
    monkeypatch.setattr(Workspace, "banks", lambda self: 1 / 0)
    assert "ZeroDivisionError" in tab.follow("Questions", status=500).text
    assert ".py" not in tab.page.text


@pytest.mark.slow
def test_every_address_refuses_nonsense_in_words(week, tab):
    tab.go("class/7B/papers?pack=week")
    names = "row student skill result id state choice answer doubt ruling name one other same"
    fields = [*names.split(), "status", "version", "bank", "pack", "column", "encoding", "question"]
    for rule in tab.site.app.url_map.iter_rules():
        if (
            rule.endpoint in ("site.close", "classes.sample", "results.discard")
            or "station" in rule.endpoint
        ):
            continue
        path = re.sub(r"<[^>]*>", "0", rule.rule.replace("class/<name>", "class/7B"))[1:]
        for query in ("", "?pack=week&bank=Questions/skills.csv&student=Ana&id=x&page=x"):
            for form in (None, {}, dict.fromkeys(fields, "9"), dict.fromkeys(fields, "")):
                assert tab.fetch(path + query, form, status=None).status < 500
