"""A text box takes a click and a key. A handler that returns false would cancel them."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_referee import Referee

pytestmark = pytest.mark.tour


def test_a_click_puts_the_caret_in_a_dialogs_text_box(device):
    device.start("More choices")
    name = device.dialog.get_by_label("Your name")
    name.blur()
    name.click()
    expect(name).to_be_focused()


def test_a_heros_name_is_typed_on_the_referees_page(device):
    referee = Referee(device)
    device.press("Ada B")
    name = referee.piece.get_by_label("Name")
    name.press("End")
    name.press_sequentially("m")
    name.press("Tab")
    expect(device.button("Adam")).to_be_visible()
