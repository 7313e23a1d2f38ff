"""What one player is typing outlasts all that the others do meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.seated import seated
from tests.server.running import ok

pytestmark = pytest.mark.tour


def test_a_half_filled_form_outlasts_anothers_move_form_and_undo(device, server):
    with seated(server, "blades", players=2, options={"gm": True, "edition": "srd"}) as party:
        party.play_first("p1", "be")
        party.open(device, "p1")
        device.page.locator(".quick .knob").last.click()
        about = device.dialog.get_by_role("textbox").last
        about.press_sequentially("Is the wat")

        party.play_first("p2", "be")
        expect(device.story).to_contain_text(party.log()[-1]["text"])
        party.submit("p2", "narrate", text="A bell rings.")
        expect(device.story).to_contain_text("A bell rings.")
        ok(party.holders["p2"].post("/actions", {"action": "undo"}))
        expect(device.story).not_to_contain_text("A bell rings.")

        device.page.keyboard.type("ch awake")
        device.press("Done")
        expect(device.story).to_contain_text("Is the watch awake")
