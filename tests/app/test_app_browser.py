"""Each area in Chromium, with axe on every screen."""

import base64

import pytest
from screens import assert_accessible, control
from support import read_rows
from tabs import doubtful, scans_of

from sprtprint import api

DROP = """([name, data]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
LOADED = "all => Promise.all(all.map((each) => ((each.loading = 'eager'), each.decode())))"


def drop(page, name, data):
    page.evaluate(DROP, [name, base64.b64encode(data).decode()])


def see(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()
    page.wait_for_load_state()


def look_at(page, text):
    see(page, text)
    assert_accessible(page)


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.locator(selector).evaluate_all("all => all.includes(document.activeElement)"):
            return
    raise AssertionError(f"The keyboard does not reach {selector}")


def test_from_nothing_to_a_class_set_by_keyboard_alone(start_app, open_page, root):
    page = open_page(start_app().url)
    look_at(page, "Add a class")
    page.keyboard.type("Ana Diaz\nBen Okoro")
    tab_to(page, "button.primary")
    page.keyboard.press("Enter")
    see(page, "2 sheets")
    tab_to(page, "text=Skip the skills")
    page.keyboard.press("Enter")
    tab_to(page, "text=Change the pass rule")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    look_at(page, "usually gets 90% right")
    tab_to(page, "#make")
    page.keyboard.press("Enter")
    look_at(page, "Print the students’ papers")
    tab_to(page, ".segments button")
    page.keyboard.press("Space")
    page.wait_for_selector("[aria-pressed=true]:focus")
    tab_to(page, ".toast button")
    page.keyboard.press("Enter")
    see(page, "Undone")
    assert len(list(root.rglob("pack.json"))) == 1


@pytest.mark.slow
def test_a_class_list_is_dropped_and_its_encoding_picked(start_app, open_page, root):
    page = open_page(start_app().url)
    drop(page, "list.csv", "name\nJosé Peña".encode("cp1252"))
    control(page, "Add the class").click()
    look_at(page, "Which of these")
    control(page, "José Peña").click()
    see(page, "My class is added")
    assert read_rows(root / "My class" / "class.csv")[1] == ["José Peña"]


def test_questions(start_app, open_page, week):
    page = open_page(start_app().url + "questions/", size=(768, 1024))
    look_at(page, "Your questions")
    drop(page, "quiz.csv", "x;y;z;w\nWo ist Köln?;hier;da;\nWer?;du;er;du".encode("cp1252"))
    look_at(page, "Which of these")
    control(page, "Köln").click()
    look_at(page, "Above each column")
    for menu, role in zip(page.locator("select").all(), ("question", *"AB", "answer"), strict=True):
        menu.select_option(role)
    control(page, "Read it this way").click()
    look_at(page, "1 needs mending")
    control(page, "B: da").dblclick()
    see(page, "2 questions are ready")
    control(page, "Edit 1").click()
    page.fill("#question", "Wo ist Bonn?")
    page.wait_for_selector("img[alt='Wo ist Bonn?']")
    page.fill("#answer", "F")
    control(page, "Save").click()
    look_at(page, "This question:")
    assert page.input_value("#question") == "Wo ist Bonn?"


@pytest.mark.slow
def test_nothing_moves_under_the_pointer_while_keys_are_clicked(start_app, open_page, week):
    url = start_app().url
    page = open_page(url + "questions/")
    quiz = "".join(f"{n}. Which is {n}?\na) up\nb) down\n\n" for n in range(1, 13))
    drop(page, "bare.txt", f"My quiz\n\n{quiz}13. Explain why. (3 marks)".encode())
    see(page, "12 need mending")

    def press(name):
        (button := page.locator(name)).scroll_into_view_if_needed()
        page.locator("img").evaluate_all(LOADED)
        top = button.bounding_box()["y"]
        button.click()
        page.wait_for_selector(f"{name}[aria-pressed=true]")
        assert button.bounding_box()["y"] == pytest.approx(top, abs=6)

    for name in ("#q1-1", "#q2-2", "#q2-1", "#q3-1", "#q9-1"):
        press(name)
    page.goto(url + "class/7B/papers/keys?pack=week")
    press("#c9")


@pytest.mark.slow
def test_the_suggested_skill_gives_way_to_the_teachers_first(start_app, open_page, week):
    page = open_page(start_app().url + "class/7B/print?bank=library:mathematics")
    ticked = page.locator(".skills :checked")
    assert ticked.count() == 1
    for skill in ("Perimeter", "Slope"):
        page.get_by_label(skill, exact=True).check()
    assert [each.get_attribute("value") for each in ticked.all()] == ["Perimeter", "Slope"]
    page.reload()
    page.get_by_label("Add within 20").uncheck()
    assert ticked.count() == 0


@pytest.mark.slow
def test_leaving_a_form_that_is_not_saved_is_asked_about(start_app, open_page, week):
    page, asked = open_page(start_app().url + "class/7B/list"), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.locator("#new").click()
    page.keyboard.type("Dev")
    with page.expect_event("dialog"):
        control(page, "Record").click(no_wait_after=True)
    control(page, "Save the list").click()
    see(page, "Saved")
    page.goto(page.url.replace("list", "papers?pack=week"))
    for way_out in ("Cancel", "Save"):
        page.get_by_role("link", name="Ana", exact=True).click()
        page.locator(".segments label").first.click()
        assert_accessible(page)
        control(page, way_out).click()
        see(page, "Mend a key")
    assert asked == ["beforeunload"]


def test_results_and_the_next_week(start_app, open_page, week, root):
    page, changed = open_page(start_app().url), doubtful(week)
    drop(page, *scans_of(week, changed))
    look_at(page, "3 students’ papers are read")
    control(page, "Look at them").click()
    look_at(page, "2 to go")
    first, second = (marked[0].lower() for marked in changed.values() if len(marked) == 2)
    page.keyboard.press(first)
    see(page, "1 to go")
    page.keyboard.press("u")
    for key, before in ((first, "2 to go"), (second, "1 to go")):
        see(page, before)
        page.keyboard.press(key)
    for name, text in (("Ana", "Their answer"), ("Mend a key", "Every version follows")):
        see(page, "Print results and slips")
        page.get_by_role("link", name=name, exact=True).click()
        look_at(page, text)
        page.go_back()
    control(page, "Print the next papers").click()
    look_at(page, "Nobody has anything due")
    page.get_by_label("Add", exact=True).check()
    control(page, "Make the papers").dblclick()
    see(page, "Print the students’ papers")
    page.reload()
    page.go_back()
    see(page, "Skills that you have taught")
    assert len(api.read_classes(root)[0].packs) == 2


@pytest.mark.slow
def test_the_record_reports_and_quitting(start_app, open_page, week):
    app = start_app()
    page = open_page(app.url + "class/7B/papers?pack=week")
    page.locator("button.not-yet").evaluate_all("all => all.forEach((each) => each.click())")
    page.locator("[aria-pressed=true]").nth(2).wait_for()  # Clicks may outrun their answers.
    for name, text in (("Record", "Groups to reteach"), ("Ana", "Overrule it")):
        control(page, name).click()
        look_at(page, text)
    control(page, "Class list").click()
    page.fill("#new", "Dev")
    control(page, "Save the list").click()
    look_at(page, "Saved")
    control(page, "Reports").click()
    look_at(page, "For the school’s gradebook")
    with page.expect_download() as download:
        control(page, "Any other").click()
    assert [row[0] for row in read_rows(download.value.path())[1:]] == ["Ana", "Ben", "Cleo", "Dev"]
    control(page, "Measure them").click()
    look_at(page, "That did not work")
    control(page, "Go back").click()
    control(page, "Check it").click()
    look_at(page, "It does what it says")
    page.once("dialog", lambda dialog: dialog.accept())
    control(page, "Quit").click()
    look_at(page, "has stopped")
    assert app.process.wait(30) == 0


@pytest.mark.slow
def test_long_work_shows_progress_and_is_cancelled(start_app, open_page, root):
    page = open_page(start_app().url)
    control(page, "Open a sample class").click()
    look_at(page, "Making a sample class")
    control(page, "Cancel").click()
    see(page, "Cancelled")
    assert list(root.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((), "There is no camera"),
        (("--use-fake-device-for-media-stream", "--deny-permission-prompts"), "is not allowed"),
    ],
)
def test_a_missing_or_refused_camera_is_named(start_app, open_page, week, arguments, text):
    page = open_page(start_app().url + "class/7B/papers/station?pack=week", *arguments)
    page.fill("#pin", "1234")
    control(page, "Start the station").click()
    see(page, text)
