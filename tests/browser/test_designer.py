"""The designer's page: its editor, its drafts, and its long jobs."""

import re

import pytest
from playwright.sync_api import expect

from backroom.engine import find_game
from backroom.engine.packs.pack_workbook_writer import starter_workbook
from backroom.server.settings import Settings
from tests.browser.designer import Designer, named_file
from tests.browser.device import PHONE, Device, open_page
from tests.browser.server import Server
from tests.server.running import SHIPPED, running

pytestmark = pytest.mark.tour

BASE = b"extends: rain-city\nname: <i>Mine</i>\nnoir: cards.csv\n"
CARDS = b"name,kind,strength\n<b>Zig,goon,2\n"


def test_the_editor_marks_lines_indents_undoes_and_lets_the_keyboard_out(device):
    page, it = device.page, Designer(device)
    it.start("Rogue Angels")
    expect(page.get_by_role("img", name="A map of 7 by 4 squares")).to_be_visible()
    it.inspect("editor")
    text = it.editor.input_value()
    it.replace("kind: attack", "kind: atack")
    expect(page.locator(".editor-lines .wrong")).to_contain_text("Boat Hook")
    expect(page.get_by_text("This is how it looked before.")).to_be_visible()
    it.inspect("problem")
    it.problems.get_by_role("button", name=re.compile("Line 12 .*did you mean 'attack'")).click()
    assert it.editor.evaluate("it => it.value.substr(it.selectionStart, 13)") == "- {name: Boat"
    page.keyboard.press("Tab")
    expect(it.editor).to_have_value(re.compile(r"\n    - \{name: Boat Hook"))
    for keys in ("Shift+Tab", *["ControlOrMeta+z"] * 3):
        page.keyboard.press(keys)
    expect(it.editor).to_have_value(text)
    for keys in ("ControlOrMeta+End", *"scars:", "Enter", "x"):
        page.keyboard.press(keys)
    expect(it.editor).to_have_value(f"{text}scars:\n  x")
    for keys in ("Escape", "Tab"):
        page.keyboard.press(keys)
    expect(device.button("Undo")).to_be_focused()
    for keys in ("Shift+Tab", "Tab"):  # someone who is only passing through
        page.keyboard.press(keys)
    expect(device.button("Undo")).to_be_focused()
    it.editor.fill(text.replace("Boat Hook", "Gaff"))
    expect(page.locator(".card", has_text="Gaff").first).to_be_visible()
    with page.expect_download() as saved:
        device.press("Download")
    assert saved.value.path().read_text("utf-8") == text.replace("Boat Hook", "Gaff")


def test_no_upload_reload_or_other_tab_loses_a_draft(device):
    page, it = device.page, Designer(device)
    page.goto("/")
    upload = page.get_by_role("region", name="Your own pack")
    for name, data, said in (
        ("top.yaml", b"extends: base\npremise: One.\n", "1 problem"),
        ("base.yaml", BASE, "There is no file 'cards.csv'"),
        ("cards.csv", CARDS, "<i>Mine</i> is ready to play"),
    ):
        page.locator("#pack-files").set_input_files(named_file(name, data))
        expect(upload).to_contain_text(said)
    device.press("Edit, test or print it")
    expect(page.locator(".card", has_text="<b>Zig").first).to_be_visible()
    it.replace("One.", "Two.")
    page.reload()
    expect(it.editor).to_have_value(re.compile("Two"))

    with page.context.new_page() as tab:
        tab.goto(page.url)
        tab.locator("textarea").fill("extends: base\npremise: Three.\n")
        expect(it.editor).to_have_value(re.compile("Three"))
    it.add("top.yaml", b"extends: base\npremise: Four.\n")
    expect(it.editor).to_have_value(re.compile("Four"))
    it.add("other.yaml", b"extends: leaded-gasoline\nname: Other\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Other")
    page.get_by_role("link", name="Your drafts").click()
    expect(page.locator(".yours li")).to_have_count(3)
    it.inspect("drafts")
    page.get_by_role("link", name="<i>Mine</i> (before an upload)").click()
    expect(it.editor).to_have_value(re.compile("Three"))


def test_a_workbook_plays_alone_and_can_be_edited_as_text(new_device):
    device = new_device(PHONE)
    page, it = device.page, Designer(device)
    page.goto("/")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Violet Tangerine: workbook").click()
    book = named_file(saved.value.suggested_filename, saved.value.path().read_bytes())
    page.locator("#pack-files").set_input_files(book)
    device.press("Play this pack", "Open the table", "Start now")
    expect(device.button("Play as Ada Sleeper")).to_be_visible()

    page.goto("/designer")
    with page.expect_file_chooser() as chooser:
        device.press("Choose files")
    chooser.value.set_files(named_file("my.xlsx", starter_workbook(find_game("violet"))))
    device.press("Edit it as text")
    it.replace("Ada Sleeper", "Ida Waker")
    it.add("bell.xlsx", starter_workbook(find_game("blades")))  # another pack, and not a list
    expect(page.get_by_role("heading", level=1)).to_have_text("The Bell")
    page.go_back()
    it.open("Play")
    expect(device.button("Play solo")).to_have_attribute("aria-disabled", "false")
    device.press("Play solo")
    expect(device.button("Play as Ida Waker")).to_be_visible()


def test_a_job_survives_a_reload_is_cancelled_and_tells_of_a_restart(chromium, tmp_path):
    server = Server(tmp_path)
    page = open_page(chromium, server.url)
    try:
        it = Designer(device := Device(page, PHONE))
        it.start("The Big Shuffle")  # whose games are long enough that no run of this test ends
        it.open("Test")
        page.get_by_role("combobox", name="Games").select_option("10000")
        device.button("Run the test").dblclick()
        it.wait_for(page.get_by_text("of 10,000 games"))
        it.open("Edit")
        it.replace("copies: 3", "copies: thrice")  # which must not hide the job
        it.open("Test")
        page.reload()
        expect(page.get_by_text("of 10,000 games")).to_be_visible()
        it.inspect("progress")
        device.press("Cancel")
        expect(page.get_by_text("Cancelled.")).to_be_visible()
        it.open("Edit")
        it.replace("thrice", "3")
        it.open("Test")
        device.press("Run the test")
        server.kill()
        expect(page.get_by_text("The server cannot be reached")).to_be_visible()
        server.start()
        expect(page.get_by_text("The server was restarted")).to_be_visible()
        device.forgive("net::ERR_")
        assert device.errors == []
    finally:
        page.context.close()
        server.kill()


def test_the_key_is_asked_for_once_and_a_report_shows_under_a_path(chromium, tmp_path):
    settings = Settings(shared_url="https://example.org/games", proxied=True, key="sesame")
    with running(tmp_path, SHIPPED, settings) as web:
        root = f"{web.base_url}/games/"
        page, asked = open_page(chromium, root), []
        page.on("request", lambda request: asked.append(request.url))
        it = Designer(device := Device(page, 1280))
        it.start("Blades in the Dark", root)
        it.replace("name: The Bell", "name: <img src=x onerror=alert(1)>")
        for key, said in (("wrong", "That is not it"), ("sesame", "is ready to play")):
            page.get_by_label("Key").fill(key)
            device.press("Use this key")
            expect(it.problems).to_contain_text(said)
        it.open("Test")
        page.get_by_role("combobox", name="Games").select_option("100")
        it.run("Run the test")
        report = page.frame_locator("iframe")
        expect(report.get_by_role("heading", level=1)).to_contain_text("<img src=x")
        expect(report.locator("svg").first).to_be_visible()
        device.forgive("status of 403")
        assert [url for url in asked if not url.startswith(root)] == device.errors == []
        page.context.close()


@pytest.mark.parametrize("width", [1280, PHONE])
def test_the_reference_leads_from_a_search_to_words_that_can_be_used(new_device, width):
    device = new_device(width)
    page, it = device.page, Designer(device)
    it.start("The Big Shuffle")
    it.open("Keys")
    device.press("The top of the file")
    it.inspect("reference")
    device.press("See noir")
    expect(page.get_by_role("button", name="noir", exact=True)).to_be_focused()
    page.get_by_label("Find a key").fill("swap hands")
    found = page.locator(".reference-term").first
    expect(found.locator("q")).to_have_text("Swap hands with a rival.")
    it.inspect("reference-search")
    effect = found.locator(".example code").inner_text()
    if width == PHONE:
        it.open("Edit")
    it.replace("{do: see_hand}", effect)
    it.open("Preview")
    card = page.locator(".card", has_text="The Conductor").first
    expect(card).to_contain_text("swap hands with a rival")
