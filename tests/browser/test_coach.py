"""The primer, the coach and the themes, which this browser remembers."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.tour

GROUND = "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).map(Number)[1]"


def test_a_newcomer_is_taught_once_and_can_stop_it_and_start_again(device):
    primer = device.page.get_by_role("region", name="How to play, in a minute")
    coach = device.page.get_by_role("note", name="Coach")
    device.start("Play solo")
    expect(primer).to_be_visible()
    device.press("Play as Coco")
    expect(primer).to_be_hidden()
    first = coach.inner_text()
    device.page.reload()
    expect(coach).to_have_text(first, use_inner_text=True)  # it was neither read nor acted on
    expect(primer).to_be_hidden()

    device.press("Roll 6 dice")
    expect(coach).not_to_have_text(first, use_inner_text=True)
    device.press("Stop coaching")
    device.page.reload()
    device.faces()
    expect(coach).to_have_count(0)

    device.press("Menu")
    device.dialog.get_by_label("Coach me").check()
    device.press("Close")
    primer.get_by_role("button", name="Got it").click()
    expect(primer).to_be_hidden()
    expect(coach).to_be_visible()


def test_the_theme_follows_the_device_until_one_is_chosen(device):
    page = device.page
    page.goto("/")
    for scheme, light in (("light", True), ("dark", False)):
        page.emulate_media(color_scheme=scheme)
        assert (page.evaluate(GROUND) > 128) == light
    page.get_by_label("Theme").select_option("light")
    device.play_solo()
    assert page.evaluate(GROUND) > 128
    page.emulate_media(color_scheme="light")
    device.press("Menu")
    device.dialog.get_by_label("Theme").select_option("dark")
    assert page.evaluate(GROUND) < 128
