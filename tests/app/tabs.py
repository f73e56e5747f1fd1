"""A browser with no scripts: it follows links, and sends forms as their pages have them."""

import io
import time
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

from justhtml import JustHTML
from sheets import answered_pages
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import Client, encode_multipart

from sprtprint import api

SECRET = "secret"
HOME = f"http://127.0.0.1:8461/{SECRET}/"


def words_of(node):
    return " ".join(node.to_text(separator=" ").split())


@dataclass
class Shown:
    """One response, after any redirects and any wait for long work."""

    url: str
    status: int
    headers: dict
    data: bytes

    @cached_property
    def tree(self):
        return JustHTML(self.data.decode(), sanitize=False).root

    @cached_property
    def text(self):
        return words_of(self.tree)

    def all(self, selector):
        return self.tree.query(selector)

    def texts(self, selector):
        return [words_of(node) for node in self.all(selector)]

    def named(self, selector, name):
        for node in self.all(selector):
            label = node.attrs.get("aria-label") or words_of(node)
            if label == name or name in map(words_of, node.query("strong")):
                return node
        raise AssertionError(f"No {selector} is called {name!r} in: {self.text[:1500]}")

    def fields(self, form):
        found = MultiDict()
        for node in form.query("input, select, textarea"):
            own, kind = node.attrs, node.attrs.get("type")
            if "name" not in own or kind == "file":
                continue
            if node.name == "select":
                option = (node.query("option[selected]") or node.query("option"))[0]
                found.add(own["name"], option.attrs.get("value", words_of(option)) or "")
            elif node.name == "textarea":
                found.add(own["name"], node.to_text(separator="", strip=False))
            elif kind not in ("checkbox", "radio") or "checked" in own:
                found.add(own["name"], own.get("value", "on" if kind == "checkbox" else "") or "")
        return found


class Tab:
    """`site` is an app to call in this process, or else `home` is a running one's address."""

    def __init__(self, site=None, home=HOME):
        self.site, self.home, self.page = site, home, None

    def another(self):
        """A second tab that shows the same page."""
        tab = Tab(self.site, self.home)
        tab.page = self.page
        return tab

    def once(self, url, fields=None, headers=()):
        """One request, with its address exactly as given."""
        body, headers, place = b"", dict(headers), urlsplit(url)
        if fields is not None:
            boundary, body = encode_multipart(fields)
            headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
        method = "GET" if fields is None else "POST"
        path = url.removeprefix(origin := f"http://{place.netloc}")
        assert self.home.startswith(f"{origin}/")
        if self.site:
            with Client(self.site).open(
                path, base_url=origin, method=method, data=body, headers=headers
            ) as got:
                return Shown(url, got.status_code, dict(got.headers), got.data)
        connection = HTTPConnection(place.netloc, timeout=60)
        try:
            connection.request(method, path, body, headers)
            got = connection.getresponse()
            return Shown(url, got.status, dict(got.headers), got.read())
        finally:
            connection.close()

    def fetch(self, url, fields=None, *, status=200, wait=True):
        """Without leaving the page."""
        headers = {"Referer": self.page.url} if self.page else {}
        shown = self.once(urljoin(self.home, url), fields, headers)
        while "Location" in shown.headers or (wait and b'id="progress"' in shown.data):
            time.sleep(0 if "Location" in shown.headers else 0.05)
            shown = self.once(urljoin(shown.url, shown.headers.get("Location", "")), None, headers)
        assert status in (None, shown.status), (shown.status, shown.text[:1500])
        assert b"Traceback" not in shown.data
        assert b"went wrong inside" not in shown.data or status == 500, shown.text
        return shown

    def go(self, url="", fields=None, **how):
        self.page = self.fetch(url, fields, **how)
        return self.page

    def reload(self):
        return self.go(self.page.url)

    def follow(self, name, **how):
        return self.go(self.page.named("a", name).attrs["href"], **how)

    def download(self, name):
        return self.fetch(self.page.named("a", name).attrs["href"]).data

    def press(self, name, typed=(), **how):
        """A button by its name, or the button itself."""
        button = self.page.named("button", name) if isinstance(name, str) else name
        form = self.page.all(f"#{button.attrs['form']}")[0] if "form" in button.attrs else button
        while form.name != "form":
            form = form.parent
        own = {button.attrs["name"]: button.attrs["value"] or ""} if "name" in button.attrs else {}
        return self.go(form.attrs["action"], self._filled(form, own | dict(typed)), **how)

    def drop(self, *files, **how):
        """Each file is a path, or a name with its bytes."""
        form = self.page.all("form.drop, form#own")[0]
        return self.go(form.attrs["action"], MultiDict(("file", upload(f)) for f in files), **how)

    def choose(self, **choices):
        """On the print page: its preview, after these changes."""
        fields = self._filled(self.page.all("#choices")[0], choices)
        return self.fetch(self.page.all("#preview")[0].attrs["hx-post"], fields)

    def make(self, *, status=200, wait=True, **choices):
        form = self.page.all("#choices")[0]
        return self.go(form.attrs["action"], self._filled(form, choices), status=status, wait=wait)

    def _filled(self, form, typed):
        fields = self.page.fields(form)
        for name, value in typed.items():
            fields.setlist(name, value if isinstance(value, list) else [value])
        return fields


def upload(file):
    name, data = file if isinstance(file, tuple) else (file.name, file.read_bytes())
    return FileStorage(io.BytesIO(data), name)


def contents(folder):
    """Every file below a folder, to show that nothing has changed."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def scans_of(folder, changed=()):
    """A scan of every copy of a test, all right but for the `changed` answers of the first."""
    pack, pages = api.load_pack(folder), []
    for copy in pack.copies:
        keys = {q.label: q.key for q in pack.version_named(copy.version).questions}
        pages += answered_pages(folder, copy.number, keys | dict(changed if not pages else ()))
    file = io.BytesIO()
    pages[0].save(file, "PDF", save_all=True, append_images=pages[1:], resolution=150)
    return "scans.pdf", file.getvalue()


def doubtful(folder):
    """Changes for `scans_of`: seven right, two marked twice and the rest wrong."""
    pack = api.load_pack(folder)
    asked = pack.version_named(pack.copies[0].version).questions
    return {q.label: q.key * (n < 9) + "AB"[q.key == "A"] * (n >= 7) for n, q in enumerate(asked)}
