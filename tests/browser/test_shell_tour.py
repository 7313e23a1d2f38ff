"""The screens that every game shares, and a game from another package, by keyboard alone."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.tour import WIDTHS, Tour
from tests.engine.toy import installed
from tests.manual.pages import ROOT

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]
KEY = "open sesame"


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shell")
    with installed(folder, ferry="night_ferry:game"), pytest.MonkeyPatch.context() as patch:
        paths = folder, ROOT / "examples" / "night-ferry"
        patch.setenv("PYTHONPATH", os.pathsep.join(map(str, paths)))
        patch.setenv("BACKROOM_KEY", KEY)
        running = Server(folder / "data")
    yield running
    running.kill()


def give_the_key(tour):
    tour.write(tour.page.get_by_label("Key", exact=True), KEY)
    tour.inspect("key")
    tour.page.keyboard.press("Enter")
    tour.page.wait_for_url("**/t/*")


def look_into(tour, *buttons, shows):
    """Open a dialog, inspect it, and close it."""
    tour.press(*buttons)
    expect(tour.device.dialog).to_contain_text(shows)
    tour.inspect(buttons[-1])
    tour.page.keyboard.press("Escape")
    expect(tour.page.get_by_role("dialog")).to_have_count(0)


def test_an_evening_with_a_friend(new_device, width):
    ann, bob = Tour(new_device(width), "host"), Tour(new_device(width), "guest")
    ann.page.goto("/")
    ann.device.offer("More choices").wait_for()
    ann.inspect("front")
    ann.use(ann.device.offer("More choices"))
    ann.write(ann.device.dialog.get_by_label("Your name"), "Ann")
    ann.use(ann.device.dialog.get_by_text("Rule options"))
    ann.inspect("set-up")
    ann.page.keyboard.press("Escape")
    ann.use(ann.device.offer("Play with friends"))
    ann.write(ann.device.dialog.get_by_label("Your name"), "Ann")
    ann.inspect("friends")
    ann.press("Open the table")
    give_the_key(ann)
    invite = ann.device.link("Invite link")
    ann.inspect("lobby")

    bob.page.goto(invite)
    bob.write(bob.page.get_by_label("Your name"), "Bob")
    bob.inspect("lobby")
    bob.press("Sit here")
    ann.press("Start now", "Play as Coco")
    look_into(ann, "Menu", shows="Theme")
    look_into(ann, "Menu", "Seats and pace", shows="Bob")
    look_into(ann, "Menu", "Continue on another device", shows="Seat link")
    look_into(ann, "Menu", "Delete the table", shows="cannot be undone")
    look_into(ann, "Invite", shows="Invite link")

    bob.use(bob.page.get_by_role("button", name="What would you do?"))
    bob.page.locator(".advice-tip").first.wait_for()
    bob.inspect("advice")
    bob.use(bob.page.locator(".advice-tip"))
    if width < 1000:
        bob.press("Table talk")
    bob.write(bob.page.get_by_label("Message", exact=True), "Ready when you are")
    bob.page.keyboard.press("Enter")
    expect(bob.page.locator(".chat").last).to_contain_text("Ready when you are")
    bob.inspect("talk")
    bob.page.keyboard.press("Escape")
    bob.press("Menu", "Step away")
    bob.page.locator(".notice.away").wait_for()
    bob.inspect("away")

    bob.page.goto("/")
    bob.page.get_by_role("region", name="Your games").wait_for()
    bob.inspect("your games")
    bob.page.goto(invite)
    bob.page.locator(".room").wait_for()
    ann.press("Menu", "Delete the table", "Delete it for good")
    expect(bob.page.locator(".door")).to_contain_text("The host has deleted this table")
    bob.inspect("no table")


def test_a_fifth_game_is_played_to_its_end_and_reviewed(new_device, width):
    tour = Tour(new_device(width), "ferry")
    tour.device.game, page = "Night Ferry", tour.page
    page.goto("/")
    tour.use(tour.device.offer("Play solo"))
    give_the_key(tour)
    page.get_by_role("region", name="How to play, in a minute").wait_for()
    tour.inspect("opening")
    moves = page.locator(".board .panel:not(.opening) .row > .button:not(.small)")
    while True:
        moves.first.wait_for()
        if page.locator(".ending").count():
            break
        tour.inspect(f"{moves.count()} moves")
        tour.touch(moves.last)
    tour.inspect("ending")
    tour.press("Review the game")
    page.get_by_role("slider").first.wait_for()
    tour.inspect("review")
