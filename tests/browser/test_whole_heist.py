"""Two people play from the front page to the ending, and the server dies on the way."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect
from playwright.sync_api import TimeoutError as NotThere

from tests.browser.device import PHONE, Device
from tests.browser.server import Server

# A plain player's habits: the first of these that is on the screen is what they touch.
HABITS = (
    "dialog .choice",
    "dialog .primary",
    "dialog .dialog-close",
    ".notice.proposal .primary",
    ".notice.proposal p",  # their own proposal: they wait
    ".stage .use",
    ".stage .plan",
    "[data-moment=free] .threat.marked",
    ".stage .roll",
    ".epilogue [type=submit]",
    ".stage .controls .primary",
    ".stage .other-moves button",
    ".stage .chase button",
    ".stage .keep",
    ".stage .flash.ready",
    ".stage .leave",
    ".stage .aside",
    ".stage .give-up",
)
LONGEST_STALL = 30  # seconds without a new line in the story
LONGEST_STORY = 3_000  # times that it grows


@pytest.fixture
def server(chromium: Browser, tmp_path: Path) -> Iterator[Server]:
    """One of its own to kill, and exactly as it ships."""
    running = Server(tmp_path, quick=False)
    yield running
    running.kill()


def take_a_turn(device: Device) -> None:
    page = device.page
    habit = page.evaluate("all => all.find(each => document.querySelector(each))", HABITS)
    if habit is None:
        return
    with suppress(NotThere):  # the other player's move may have taken it off the screen
        if habit == ".epilogue [type=submit]":
            page.get_by_label("How does it end?").fill("We never spoke of it again.", timeout=1000)
        page.locator(habit).first.click(timeout=1000)
    device.settle()


def play_until(done: Callable[[], bool], *devices: Device) -> None:
    turn, told, changes, deadline = 0, None, 0, 0.0
    while not done():
        if (lines := devices[0].story.all_text_contents()) != told:  # only its end is drawn
            told, changes, deadline = lines, changes + 1, time.monotonic() + LONGEST_STALL
        assert changes < LONGEST_STORY
        assert time.monotonic() < deadline, [each.stage.all_inner_texts() for each in devices]
        take_a_turn(devices[turn % len(devices)])
        turn += 1


@pytest.mark.tour
def test_a_whole_heist_on_two_devices_outlives_the_server(
    new_device: Callable[..., Device], server: Server
) -> None:
    ann, bob = both = new_device(), new_device(PHONE)
    ann.open_table("Ann", players=2)
    assert not ann.page.evaluate("isSecureContext")
    bob.join(ann.link("Invite link"), "Bob")
    ann.press("Play as Nimue")
    bob.press("Play as Maggie Peach", "Menu")
    bob.dialog.get_by_label("whether I want to Flash").select_option("never")  # Ann is still asked
    bob.press("Close")

    def rolling() -> list[Device]:
        second_phase = ann.story.get_by_role("heading").count() > 1
        return [each for each in both if second_phase and each.stage.locator(".plan").count()]

    play_until(lambda: bool(rolling()), *both)
    (roller,) = rolling()
    faces = roller.faces()

    server.kill()
    for each in both:
        expect(each.page.get_by_text("The connection is lost")).to_be_visible()
    roller.stage.locator(".group .die-button").last.click()
    roller.button("Reroll 1 die").click()  # it waits for the server, and is sent again
    assert roller.faces() == faces
    server.start()
    for each in both:
        expect(each.story.locator("[data-kind=reroll]")).to_have_count(1)
        expect(each.page.get_by_text("The connection is lost")).to_be_hidden()
        each.forgive("WebSocket connection to .* failed")
    assert all(roller.faces().count(face) >= faces[:-1].count(face) for face in faces)

    play_until(lambda: all(each.page.locator(".ending").count() for each in both), *both)
    for each in both:
        expect(each.page.locator(".ending h2")).to_contain_text(" wins: ")
        expect(each.page.locator(".ending q")).to_have_text(["We never spoke of it again."] * 2)
    assert ann.story.inner_text() == bob.story.inner_text()

    ann.press("Play again")
    expect(bob.page.locator(".ending")).to_contain_text("Ann wants to play again.")
    expect(ann.page.locator(".notices")).to_contain_text("Waiting for Bob, who has yet to join.")
