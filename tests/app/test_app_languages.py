"""The app in other languages."""

import re
from urllib.parse import urlsplit

import made_up_language
import pytest
from classes import write_class
from screens import assert_accessible
from support import all_text, read_rows, write_rows
from tabs import doubtful, scans_of

from sprtprint import api

ENGLISH_THAT_STAYS = re.compile(
    r"sprtprint|Canvas|Moodle|Mathematics|A4|\b[A-Z]{5}\b|\S*\.(csv|xlsx|pdf|png|pot)\b|/\S+|\bq\d+"
)
# Each run of text that a person can see or hear, and whatever of it is cut off or broken.
READING = """() => {
  document.querySelectorAll("main details").forEach((each) => (each.open = true));
  document.querySelectorAll("[data-for]").forEach((each) => (each.hidden = false));
  const texts = [document.title], faults = [];
  const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walk.nextNode()); ) {
    const holder = node.parentElement;
    if (holder.closest(".language div, [name^=language-], textarea, code, kbd")) continue;
    texts.push(node.data);
    if (holder.closest(".unseen, .skip, option") || !holder.checkVisibility()) continue;
    const box = holder.closest("button, .button, .card, th, td, svg, #message, body");
    const room = box.getBoundingClientRect();
    for (const word of node.data.matchAll(/[\\p{L}\\p{M}]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
      const parts = [...range.getClientRects()];
      const out = (p) =>
        p.left < room.left - 1 || p.right > room.right + 1 || p.bottom > room.bottom + 4;
      if (parts.some(out) || parts.some((p) => p.top > parts[0].bottom - 4)) faults.push(word[0]);
    }
  }
  for (const name of ["aria-label", "alt", "placeholder", "data-confirm"]) {
    document.querySelectorAll(`[${name}]`).forEach((each) => texts.push(each.getAttribute(name)));
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const menu of document.querySelectorAll("select")) {
    pen.font = getComputedStyle(menu).font;
    const options = [...menu.options].map((each) => each.text);
    faults.push(...options.filter((each) => pen.measureText(each).width > menu.clientWidth - 36));
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return [texts.join(" "), faults];
}"""


def test_a_language_is_picked_and_remembered(open_tab, week, root):
    tab = open_tab(root)
    tab.go("class/7B/print")
    assert tab.press("Deutsch").all("html")[0].attrs["lang"] == "de"
    german = api.PrintOptions(language="de").typesetter().language.translation
    assert german("What to print") in tab.page.text
    assert german("It is not there any more.") in tab.go("class/8C/", status=404).text
    again = open_tab(root)
    again.go("class/7B/print")
    teacher = again.make(kind="test", seed="2").named("a", german("Your instructions and keys"))
    assert german("Retakes") in all_text(again.fetch(teacher.attrs["href"]).data)
    assert again.press("العربية").all("html")[0].attrs["dir"] == "rtl"


def test_a_student_is_given_a_language_on_the_class_list(open_tab, root):
    write_class(root / "7B", ["name", "Language"], ["Ana", ""], ["Ben", "Somali"], ["Cy", "fr"])
    (tab := open_tab(root)).go("class/7B/list")
    tab.press("Save the list", {"language-0": "Español", "language-2": ""})
    assert [row[1] for row in read_rows(root / "7B" / "class.csv")] == [
        *("Language", "Español", "Somali", "")
    ]


def test_a_word_is_corrected_with_no_terminal(tab, root):
    tab.press("Español")
    tab.go("language/words", {})
    own = root / "Templates" / "es.po"
    own.write_text(
        re.sub('(msgid "Quit"\nmsgstr) .*', r'\1 "Adiós"', own.read_text("utf-8")), "utf-8"
    )
    (root / "Templates" / "it.po").write_text('msgid "Quit"\nmsgstr "Esci"\n')
    tab.go("language/words", {})
    assert "Adiós" in tab.press("Español").text
    assert "Esci" in tab.press("Italiano").text


def test_a_damaged_translation_is_named_and_the_app_still_opens(open_tab, root):
    (root / "Templates").mkdir()
    (root / "Templates" / "de.po").write_text('msgid "Pack {id}"\nmsgstr "Satz"\n')
    (root / "app.json").write_text('{"language": "de"}')
    tab = open_tab(root)
    assert "de.po is not used" in tab.page.text
    assert "Pack {id}" in tab.press("Deutsch", status=400).text


def russian_class(root):
    """With a test that is printed and a booklet, all in the made-up language."""
    (root / "Templates").mkdir()
    (root / "Templates" / f"{made_up_language.CODE}.po").write_bytes(made_up_language.catalogue())
    (root / "app.json").write_text(f'{{"language": "{made_up_language.CODE}"}}')
    roster = write_class(root / "7Б", "Аня", "Боря", "Вера")
    (root / "Questions").mkdir()
    rows = [["question", *"ABCD", "answer", "topic", "difficulty"]]
    for n in range(160):
        choices = [f"да{n}", "раз", "два", "три"]
        rows.append(
            [f"Сколько будет {n}?", *choices, "A" * (n > 0), ("Счёт", "Доли")[n % 2], n % 3 + 1]
        )
    bank = write_rows(root / "Questions" / "Банк.csv", rows)
    shared = {
        "options": api.PackOptions(seed=1, roster=roster),
        "printing": api.PrintOptions(templates=root / "Templates", language=made_up_language.CODE),
    }
    one = api.BankOptions(topic="Счёт", skip_unsupported=True)
    api.save_pack(api.make_test(bank, reading=one, **shared).files, root / "7Б" / "Один")
    every = api.BankOptions(skip_unsupported=True)
    api.save_pack(api.make_booklet(bank, reading=every, **shared).files, root / "7Б" / "Два")
    return root / "7Б" / "Один"


@pytest.mark.slow
def test_no_screen_has_english_or_clips_a_longer_language(start_app, open_page, root):
    week = russian_class(root)
    page, found, seen = open_page(home := start_app().url), {}, set()

    def look():
        page.wait_for_selector(".htmx-request, #preview > .hint:only-child", state="detached")
        for width in (768, 1366):
            page.set_viewport_size({"width": width, "height": 768})
            text, faults = page.evaluate(READING)
            found.setdefault(urlsplit(page.url).path.split("/", 2)[2], set()).update(
                faults, re.findall(r"[A-Za-z]{2,}", ENGLISH_THAT_STAYS.sub("", text))
            )

    def look_at_every_link():
        waiting = [page.url]
        while waiting:
            page.goto(waiting.pop())
            look()
            for url in page.eval_on_selector_all("a", "all => all.map((each) => each.href)"):
                kind = re.sub(r"#.*|(?<!pack)=[^&]*", "", url)
                if kind not in seen and not re.search(r"^[^?]*\.(pdf|csv|xlsx)|library", url):
                    seen.add(kind)
                    waiting.append(url)

    def send(action, wanted="main"):
        with page.expect_navigation():
            page.locator(f"form[action*='{action}'] button").first.click()
        page.wait_for_selector("#progress", state="detached")
        page.wait_for_selector(wanted)
        look()

    look()
    name, data = scans_of(week, doubtful(week))
    files = [(name, data), ("x.png", b"no picture")]
    with page.expect_navigation():
        page.set_input_files(
            ".drop input", [{"name": n, "mimeType": "a/b", "buffer": d} for n, d in files]
        )
    page.wait_for_selector(".problems:not(#offline)")
    look()
    page.goto(home)
    look_at_every_link()
    page.goto(f"{home}class/7Б/print")
    for kind in ("test", "booklet", "chart", "next"):
        page.locator(f"label:has([value={kind}])").click()
        page.wait_for_timeout(300)
        look()
    assert_accessible(page)
    for action in ("calibrate", "pilot", "check"):
        page.goto(f"{home}class/7Б/reports")
        look()
        if page.locator(f"form[action*='{action}']").count():
            send(action)
    page.locator(".language summary").click()
    page.locator(".language .hint").click()
    page.wait_for_selector("main code")
    look()
    page.goto(f"{home}class/7Б/papers/station?pack=Один")
    page.fill("#pin", "1234")
    page.locator("form.first button").click()
    page.wait_for_selector(".station")
    look()
    page.locator("footer a").click()
    look()
    found["questions/columns"] -= {"question", "answer", "topic", "difficulty"}  # The file's own.
    assert {path: faults for path, faults in found.items() if faults} == {}
    assert len(found) >= 20
