"""Looking at a page in Chromium."""

from functools import cache


@cache
def _axe():
    from axe_playwright_python.sync_playwright import Axe

    return Axe()


def assert_accessible(page):
    """Axe finds nothing serious, and the page is no wider than its window."""
    found = _axe().run(page).response["violations"]
    assert [
        (each["id"], [node["html"] for node in each["nodes"][:3]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def control(page, name):
    """A button or a link."""
    return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first
