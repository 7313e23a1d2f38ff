"""One pack from a starter, through a loophole found and closed and a tuned number, to a PDF."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.designer import Designer

CLAPPER = "it has begun to swing.\n    segments: "
# With this, the last obstacle suits the same scoundrel as the first.
FOR_WREN = "action: Finesse\n        item: Lockpicks\n        background: Underworld"
TRICK = "Always play as Wren Tallow."


@pytest.mark.tour
def test_from_a_starter_to_a_pdf(device):
    page, it = device.page, Designer(device)

    def choose(label, value):
        page.locator(".task-pane").get_by_role("combobox", name=label).select_option(value)

    it.start("Blades in the Dark")
    it.replace("name: The Bell", "name: Nine Tailors")
    it.replace("action: Tinker", FOR_WREN)
    expect(it.problems).to_contain_text("Nine Tailors is ready to play")
    it.inspect("score")

    it.open("Loopholes")
    choose("Players", "1")
    choose("Search", "600")
    page.get_by_text("More choices").click()
    page.get_by_label("Seed").fill("1")
    page.get_by_text("More choices").click()
    it.run("Look for loopholes")
    found = it.result.get_by_role("listitem").filter(has_text=TRICK)
    expect(found).to_contain_text("where honest play wins")
    it.inspect("loophole")
    found.get_by_role("button", name="Step through a game").click()
    expect(device.button("Step forward")).to_be_visible()
    it.picture("step")
    device.press("Step forward")
    expect(device.story).to_contain_text("Wren Tallow")
    page.go_back()

    it.replace(FOR_WREN, "action: Tinker")
    expect(it.result).to_contain_text("This is about the earlier version.")
    it.run("Look for loopholes")
    expect(it.result.get_by_role("heading")).to_have_text("No loophole was found.")

    it.open("Tune")
    device.press("Choose a number")
    page.get_by_label("Find a number").fill("clapper seg")
    device.press("The clapper: segments")
    choose("Players", "2")
    choose("Aim", "70")
    choose("Search", "600")
    it.run("Tune")
    expect(it.result).to_contain_text("The target is reached")
    it.inspect("tuned")
    tuned = re.search(r"“The clapper: segments”: 8 becomes (\d)", it.result.inner_text())[1]
    device.press("Put it in my pack")
    expect(it.editor).to_have_value(re.compile(re.escape(CLAPPER + tuned)))
    expect(it.result).to_contain_text("This is in your pack")
    it.inspect("applied")

    it.open("Print")
    choose("Make", "a4")
    it.run("Make the PDF")
    it.inspect("printed")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the PDF").click()
    with pypdfium2.PdfDocument(saved.value.path()) as pdf:
        words = " ".join(" ".join(x.get_textpage().get_text_range() for x in pdf).split())
        expect(it.result).to_contain_text(f"{len(pdf)} pages of A4")
        assert [round(side) for side in pdf[0].get_size()] == [595, 842]
    assert "Nine Tailors" in words
    assert "Jam the clockwork" in words
