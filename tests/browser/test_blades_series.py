"""The tabs of the Blades page, and a campaign without a GM from the front page to its finale."""

from collections.abc import Callable

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.tour import WIDTHS, Tour

pytestmark = pytest.mark.tour

NewDevice = Callable[..., Device]
ASKED = "[aria-busy=false] .stage.asked"
# The main button, or else the first answer.
ANSWERS = (".primary", "[data-focus=next]", "button.card", ".choices button")


def begin_alone(device: Device) -> None:
    device.game = "Blades in the Dark"
    device.start("Play a campaign")
    device.dialog.get_by_label("Players").select_option("1")
    device.press("Open the table", "Stop coaching", "Play Wren")


def answer(device: Device) -> None:
    found = (device.stage.locator(f"{each}:visible:enabled") for each in ANSWERS)
    next(each for each in found if each.count()).first.click()
    device.settle()


@pytest.mark.parametrize("width", WIDTHS)
def test_a_panel_is_beside_the_play_or_in_its_place(new_device: NewDevice, width: int) -> None:
    device = new_device(width)
    begin_alone(device)
    page = device.page
    play, sheet = (page.get_by_role("tab", name=name, exact=True) for name in ("Play", "Sheet"))
    play.press("ArrowRight")
    expect(sheet).to_be_focused()
    expect(page.get_by_role("tabpanel", name="Sheet")).to_contain_text("Wren Tallow")
    expect(device.stage).to_be_visible(visible=width != PHONE)
    question = page.locator(".call-back", has_text="What kind of crew")
    expect(question).to_be_visible(visible=width == PHONE)
    Tour(device, "blades-tabs").inspect("sheet")
    question.click() if width == PHONE else sheet.press("Home")
    expect(play).to_have_attribute("aria-selected", "true")
    expect(device.stage).to_be_visible()


def test_a_crew_that_walks_away_from_everything_reaches_the_finale(new_device: NewDevice) -> None:
    device = new_device(PHONE)
    begin_alone(device)
    page, tour = device.page, Tour(device, "blades-campaign")
    while page.locator(f"{ASKED}, .ending").first.wait_for() or page.locator(ASKED).count():
        stage = device.stage.get_attribute("data-stage") or ""
        if stage in ("job_plan", "job_payoff"):
            expect(page.locator(".scene h2")).to_be_in_viewport()
            tour.inspect(stage)
        if stage == "campaign_pick":
            expect(page.locator(".series")).to_contain_text("Your choice")
            tour.inspect(stage)
        if stage == "turn":
            device.press("Walk away", "Walk away")
        else:
            answer(device)
    expect(page.locator(".ending")).to_contain_text("The campaign is lost: Room to let")
    expect(page.locator(".fates")).to_contain_text("Wren Tallow")
    expect(page.locator(".series li.lost")).to_have_count(3)
    tour.inspect("finale")
