"""Coming back: without script storage, by a private link, and with only the invite."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE

pytestmark = pytest.mark.tour


def seated(new_device):
    """Ann is the host, and Bob has joined on a phone."""
    ann, bob = new_device(), new_device(PHONE)
    ann.open_table("Ann", 2)
    invite = ann.link("Invite link")
    with bob.page.expect_response(lambda x: '"p2"' in (x.request.post_data or "")):
        bob.join(invite, "Bob")
    expect(bob.button("Play as")).to_be_visible()
    return ann, bob, invite


def your_games(device):
    return device.page.get_by_role("region", name="Your games").get_by_role("link")


def test_a_seat_outlasts_script_storage_until_it_is_forgotten(new_device):
    ann, bob, invite = seated(new_device)
    bob.page.goto("/healthz")
    bob.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    bob.page.goto(invite.split("#")[0])
    expect(bob.button("Play as")).to_be_visible()

    bob.page.goto("/")
    bob.press("Bring them to another device")
    laptop = new_device()
    laptop.page.goto(bob.link("Private link to all your games"))
    expect(your_games(laptop)).to_have_count(1)
    bob.play_solo()
    laptop.page.reload()
    expect(your_games(laptop)).to_have_count(2)

    with laptop.page.expect_response("**/api/keyring"):
        laptop.press("Forget Violet", "Forget it")
    laptop.page.evaluate("localStorage.clear()")
    laptop.page.reload()
    expect(your_games(laptop)).to_have_count(1)
    ann.page.goto("/")
    ann.press("Leave this device", "Forget them")
    expect(your_games(ann)).to_have_count(0)
    assert ann.page.context.cookies() == []


def test_the_host_gives_a_seat_back_and_then_hands_the_role_over(new_device):
    ann, bob, invite = seated(new_device)
    bob.page.goto("/healthz")
    new = new_device(PHONE)
    new.page.goto(invite)
    expect(new.button("I am Bob")).to_be_visible()
    new.press("I am Bob")
    code = new.page.locator(".notice strong").first.inner_text()
    new.page.reload()
    expect(ann.page.get_by_text(f"with the code {code}")).to_be_visible()
    ann.press("Give Bob the seat")
    expect(new.button("Play as")).to_be_visible()

    ann.press("Menu", "Seats", "Change: Player 2", "Make Bob the host")
    new.press("Become the host")
    expect(ann.page.get_by_text("The host’s role has passed")).to_be_visible()
    new.page.goto("/healthz")
    ann.press("Ask for a bot to stand in")
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_text("Unless someone refuses")).to_be_visible()
    new.page.goto(invite)
    expect(new.button("I’m here")).to_be_visible()
    new.press("I’m here")
    expect(ann.page.get_by_text("Bob refused the request.")).to_be_visible()
    for device in (ann, new):
        device.forgive("status of 401")
