"""Two devices go on from an ending to the next game, with no new link."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.server.running import Party, web_client

pytestmark = pytest.mark.tour


def a_finished_heist(web):
    """The links of Ann, who is the host, and of Bob."""
    party = Party(web, game="violet", players=2, bots={"house": "easy"})
    ann, bob = party.pair()
    while not party.spectator.state["result"]:
        for holder in (ann, bob):
            moves = [move["text"] for move in holder.state["moves"]]
            if moves:
                holder.play("bail" if "bail" in moves else moves[0])
    page = f"/t/{party.id}"
    return f"{page}#seat={ann.token}&host={party.host.token}", f"{page}#seat={bob.token}"


def test_a_guest_asks_and_the_host_joins_with_one_press(server, new_device):
    ann, bob = new_device(), new_device(PHONE)
    with web_client(f"http://127.0.0.1:{server.port}") as web:
        for device, link in zip((ann, bob), a_finished_heist(web), strict=True):
            device.page.goto(link)
    expect(ann.button("Play again")).to_be_visible()
    first = ann.page.url

    bob.button("Play again").click()
    expect(ann.page.locator(".ending")).to_contain_text("Bob wants to play again.")
    expect(bob.page.locator(".notices")).to_contain_text("Waiting for Ann, who has yet to join.")
    expect(bob.button("Bot for now")).to_be_visible()
    expect(bob.button("Free the seat")).to_have_count(0)

    ann.button("Join the next game").click()
    expect(bob.page.locator(".company")).to_have_text("Ann connected")
    expect(bob.button("Bot for now")).to_have_count(0)
    assert ann.page.url == bob.page.url != first

    # She is still the host, and what she decides outlasts a moment without the database.
    ann.page.route("**/host", lambda route: route.fulfill(status=503, json={}), times=1)
    ann.press("Menu", "Seats and pace", "Change: Player 2", "Mark as away")
    expect(bob.page.locator(".notices")).to_contain_text("You are marked away")
    ann.forgive("status of 503")
