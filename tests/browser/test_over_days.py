"""A player at a table that plays over days leaves, and comes back on another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.seated import seated

pytestmark = pytest.mark.tour


def play_until_answered_for(party, seat):
    """Everyone attempts Scene Changes, which asks their rivals for goons."""
    while True:
        for name, holder in party.holders.items():
            state = holder.state
            if name == seat and state["table"]["orders"]["answered"]:
                return
            if moves := [move["text"] for move in state["moves"]]:
                holder.play(next((x for x in moves if x.startswith("attempt")), moves[0]))


def test_a_returning_player_sees_what_they_missed_once(server, new_device):
    with seated(server, "shuffle", players=2, over_days=True) as party:
        laptop = party.open(new_device(), "p2")
        briefing = laptop.page.get_by_role("region", name="Playing over days")
        expect(briefing).to_contain_text("Whether to play a Reaction: Let a bot answer")
        laptop.press("Notify me of my turns")
        expect(laptop.dialog.get_by_label("URL")).to_be_visible()
        laptop.page.keyboard.press("Escape")
        laptop.press("Change my orders")
        laptop.dialog.get_by_label("Whether to play a Reaction").select_option("Never react")
        expect(briefing).to_have_count(0)
        laptop.page.goto("/healthz")
        play_until_answered_for(party, "p2")

        phone = party.open(new_device(PHONE), "p2")
        missed = phone.page.locator(".catch-up")
        expect(missed).to_contain_text("Since you left")
        expect(missed).to_contain_text("Answered for you")
        phone.page.reload()
        phone.page.locator(".board").wait_for()
        expect(missed).to_have_count(0)
