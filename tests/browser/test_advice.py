"""Advice, the review and playing on, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.device import PHONE

ESTIMATE = re.compile(r"(about \d*[05]|under 5|over 95)%, give or take (5|10|15|20)\b")


@pytest.mark.tour
def test_advice_then_a_review_then_playing_on(new_device):
    device = new_device(PHONE)
    device.game, page = "Blades in the Dark", device.page
    device.start("Play solo")
    margins = [0.21, 0.2]

    def with_margin(route):
        url = route.request.url.replace("backroom.test", "127.0.0.1")  # a name in Chromium alone
        advice, margin = route.fetch(url=url).json(), margins.pop(0)
        route.fulfill(json=advice | {"tips": [tip | {"margin": margin} for tip in advice["tips"]]})

    page.route("**/advice", with_margin, times=2)
    device.press("What would you do?")
    expect(device.dialog).to_contain_text("too unsure to give")
    expect(device.dialog.locator(".estimate")).to_have_count(0)
    page.keyboard.press("Escape")
    device.press("What would you do?")
    expect(page.locator(".advice-tip").first).to_contain_text(ESTIMATE)
    name = re.match(r"Play (.*?):", page.locator(".advice-tip strong").first.inner_text())[1]
    page.locator(".advice-tip").first.click()
    expect(device.dialog).to_be_hidden()
    expect(device.story).to_contain_text(name)

    device.press("Menu")
    device.dialog.get_by_label("Allow advice").uncheck()
    expect(page.locator(".advise")).to_have_count(0)
    device.press("Seats and pace", "Change: Player 1", "Hand it to the computer: normal", "Do it")
    page.locator(".ending").wait_for()
    page.keyboard.press("Escape")

    device.press("Review the game")
    chart = page.get_by_role("slider", name="The estimated chance of pulling off the score")
    chart.press("End")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("won|lost"))
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        chart.press(key)
    expect(chart).to_have_attribute("aria-valuetext", re.compile(f"Step 2 .*{ESTIMATE.pattern}"))
    expect(device.story.locator("li").nth(20)).to_have_count(0)
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE

    device.press("Play on from here", "Open the new table")
    expect(device.story).to_contain_text("Played on from step 2 ")
