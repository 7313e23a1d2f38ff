"""A GM's notes when the seat changes hands, and an undo that says what it does."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE

pytestmark = pytest.mark.tour

NOTES = "It was the butler."


def seated(new_device):
    """Ann is the host. Gus is the GM, on a phone, and has written his notes."""
    ann, bob, gus = new_device(), new_device(PHONE), new_device(PHONE)
    ann.page.goto("/")
    body = {"game": "blades", "players": 2, "options": {"gm": True}}
    made = ann.page.evaluate(
        """body => fetch("/api/tables", {method: "POST", body: JSON.stringify(body),
        headers: {"Content-Type": "application/json"}}).then(answer => answer.json())""",
        body,
    )
    invite = f"/t/{made['id']}#invite={made['invite']}"
    ann.page.goto(f"{invite}&host={made['host_token']}")
    for device, name, title in ((ann, "Ann", "Player 1"), (bob, "Bob", "Player 2")):
        if device is not ann:
            device.page.goto(invite)
        sit(device, name, title)
    gus.page.goto(invite)
    sit(gus, "Gus", "The GM")
    gus.page.get_by_label("Your secret notes").fill(NOTES)
    gus.page.get_by_label("Your secret notes").blur()
    expect(gus.page.get_by_text("Saved.")).to_be_visible()
    return ann, bob, gus, invite


def sit(device, name, title):
    device.page.get_by_label("Your name").fill(name)
    device.press(f"Sit here: {title}")


def free_the_gm(ann):
    ann.press("Menu", "Seats and pace", "Change: The GM", "Free the seat")
    expect(ann.dialog).to_contain_text("notes and hidden clocks that Gus keeps will be sealed")
    ann.press("Do it")


def test_a_gm_on_a_new_device_gets_the_notes_back_from_the_players(new_device):
    ann, bob, _, invite = seated(new_device)
    free_the_gm(ann)
    ann.page.reload()
    gus = new_device(PHONE)
    gus.page.goto(invite)
    gus.press("Take a seat")
    sit(gus, "Gus", "The GM")
    notes = gus.page.get_by_label("Your secret notes")
    expect(notes).to_have_value("")
    gus.page.keyboard.press("Escape")
    gus.press("Ask the players")
    ann.press("Ann agrees")
    expect(gus.page.get_by_text("You are waiting for Bob.")).to_be_visible()
    bob.press("Bob agrees")
    expect(notes).to_have_value(NOTES)
    expect(ann.story).to_contain_text("with the consent of all the other players")


def test_the_players_are_told_that_it_is_the_hosts_device_that_asks(new_device):
    ann, bob, gus, _ = seated(new_device)
    free_the_gm(ann)
    ann.page.reload()
    ann.press("Menu", "Seats and pace")
    ann.page.get_by_label("Name, for another player").fill("Gus")
    ann.press("Sit here: The GM", "Ask the players")
    for each in (bob, gus):
        expect(each.page.get_by_text("That device also plays for Ann.")).to_be_visible()
    bob.press("Refuse")
    expect(ann.dialog).to_contain_text("Bob said no.")
    assert NOTES not in ann.page.content()


def test_the_author_opens_them_on_the_device_that_had_the_seat(new_device):
    ann, _, gus, _ = seated(new_device)
    free_the_gm(ann)
    gus.press("Take a seat")
    sit(gus, "Gus", "The GM")
    expect(gus.page.get_by_label("Your secret notes")).to_have_value("")
    gus.page.reload()
    gus.press("I am Gus: open them")
    expect(gus.page.get_by_label("Your secret notes")).to_have_value(NOTES)


def test_undo_names_the_move_before_it_reaches_past_the_notes(new_device):
    _, _, gus, _ = seated(new_device)
    gus.press("Begin a new scene", "Undo")
    expect(gus.page.get_by_text("Taken back: Begin a new scene.")).to_be_visible()
    gus.press("Begin a new scene")
    gus.page.get_by_label("Your secret notes").fill("Or the cook.")
    gus.page.get_by_label("Your secret notes").blur()
    expect(gus.page.get_by_text("Saved.")).to_be_visible()
    gus.press("Undo")
    expect(gus.dialog).to_contain_text("Begin a new scene")
    expect(gus.dialog).to_contain_text("from scene 2 to scene 1")
    gus.press("Take it back")
    expect(gus.page.get_by_label("Your secret notes")).to_have_value("Or the cook.")
