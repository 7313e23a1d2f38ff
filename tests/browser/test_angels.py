"""Rogue Angels' table. The tests name no hero, card or map, so that the pack is free to change."""

import re
from collections.abc import Iterator

from playwright.sync_api import expect

from tests.browser.device import Device

# To preload, axe copies the stylesheets inline, which the content security policy forbids.
AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}

# What a hasty player touches next, in order of liking.
LIKINGS = [
    ".scene button",
    "button.answer",
    "button.aim",
    ".helm .primary",
    ".choosing .card[data-kind=attack]:not(:has(.note))",
    ".choosing .card[data-kind=interact]:not(:has(.note))",
    ".helm[data-step=act] .button",
    ".helm .button",
]
NEXT = """likings => document.querySelector(".ending") ? "the end"
    : !document.querySelector("[aria-busy=true]") && likings.find(x => document.querySelector(x))"""


def open_table(device: Device, mission: str = "1", players: int = 1) -> None:
    device.game = "Rogue Angels"
    device.start("More choices")
    device.dialog.get_by_role("combobox", name="Mission").select_option(mission)
    device.dialog.get_by_label("Players").select_option(str(players))
    for number in range(2, players + 1):
        device.dialog.get_by_role("combobox", name=f"Player {number}").select_option("normal")
    device.press("Open the table")
    device.page.wait_for_url("**/t/*")


def first_turn(device: Device, mission: str = "1") -> None:
    open_table(device, mission)
    device.press("Play as", "Play as", "Continue", "Begin the mission")
    device.page.locator(".go").first.click()
    expect(device.page.locator(".choosing")).to_be_visible()


def play_on(device: Device) -> Iterator[str]:
    """Gives each thing that is about to be touched, until the game ends."""
    page = device.page
    while (liked := page.wait_for_function(NEXT, arg=LIKINGS).json_value()) != "the end":
        yield liked
        page.locator(liked).first.dispatch_event("click")


def test_a_mission_is_played_to_its_end(device: Device) -> None:
    first_turn(device)
    for _ in play_on(device):
        assert device.page.locator(".other-moves").count() == 0
    expect(device.page.locator(".ending")).to_contain_text(re.compile("Mission (failed|accompl)"))
