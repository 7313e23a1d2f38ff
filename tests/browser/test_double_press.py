"""A double press counts once, and deliberate quick presses all count."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import backroom
from tests.browser.device import PHONE
from tests.browser.presses import DELIBERATE_S, WAYS, Presses
from tests.browser.seated import seated
from tests.browser.test_angels import first_turn
from tests.browser.test_referee import Referee
from tests.browser.test_shared_device import HOLD_BACK
from tests.browser.test_violet import sit_at

tour = pytest.mark.tour


@pytest.fixture
def blades(server, device):
    """Ann has a scoundrel and is on the device. A quick roll can be made again and again."""
    with seated(server, "blades", players=1, options={"gm": True}) as party:
        party.play_first("p1")
        party.open(device, "p1").press("Stop coaching")
        yield party


def rolls(party):
    return sum(event["kind"] == "quick_roll" for event in party.log())


def test_a_move_is_made_once_by_finger_mouse_or_key(blades, device):
    for done, way in enumerate(WAYS):
        presses = Presses(device, way)
        presses.double(device.button("Quick roll: 1"))
        presses.again()
        assert rolls(blades) == 2 * done + 1, way
        presses.first(device.button("Quick roll: 1"))
        assert rolls(blades) == 2 * done + 2, way


def test_a_second_tap_does_not_land_on_what_the_first_brought_up(blades, device):
    presses = Presses(device)
    presses.double(device.button("Menu"))
    expect(device.dialog).to_be_visible()  # a tap beside a dialog closes it
    presses.again(after=DELIBERATE_S)
    expect(device.dialog).to_be_hidden()


@tour
def test_a_slow_double_click_counts_once_if_the_system_calls_it_one(blades, device):
    presses = Presses(device, "click")
    presses.first(device.button("Quick roll: 1"))
    presses.again(after=0.45)
    assert rolls(blades) == 1


@tour
def test_pressing_again_while_the_server_is_slow_sends_nothing_more(blades, device):
    device.page.evaluate(HOLD_BACK, '"quick"')
    for _ in range(2):
        device.button("Quick roll: 1").click()
    device.page.evaluate("release()")
    device.settle()
    assert rolls(blades) == 1


@tour
@pytest.mark.parametrize("way", WAYS)
def test_concentrate_spends_one_action(new_device, way):
    phone = new_device(PHONE)
    first_turn(phone)
    phone.press("Stop coaching")
    lines = phone.story.locator("li")
    told, presses = lines.count(), Presses(phone, way)
    presses.double(phone.button("Concentrate"))
    expect(lines).to_have_count(told + 1)


@tour
def test_undo_takes_back_one_move(blades, new_device):
    for name in ("Dawn", "Dusk"):
        blades.submit("gm", "clock", name=name, segments="4")
    gm = blades.open(new_device(), "gm")
    Presses(gm).double(gm.button("Undo"))
    expect(gm.page.locator(".clock strong")).to_have_text(["Dawn"])
    expect(gm.page.locator(".toast, dialog")).to_have_count(0)


@tour
def test_a_double_tap_draws_one_token(server, device):
    match, bot = backroom.new_match("angels", players=1, seed=1), backroom.new_bot("normal", 1)
    while (match.view("p1")["luck"] or {"draws": 0})["draws"] < 2:
        match.play("p1", bot.choose(match, "p1"))
    sit_at(server, device, SimpleNamespace(match=match))
    device.press("Continue")
    lines = device.story.locator("[data-kind=token]")
    told = lines.count()
    Presses(device).double(device.button("Draw a token"))
    expect(lines).to_have_count(told + 1)


@tour
@pytest.mark.parametrize("way", ["tap", "Enter"])
def test_a_double_press_applies_one_of_the_referees_turns(new_device, way):
    device = new_device(PHONE)
    referee = Referee(device)
    for _ in range(4):  # the button stays under the finger only if the next answer is as long
        start = referee.text()
        Presses(device, way).double(device.button("Apply"))
        device.press("Undo")
        assert referee.text() == start
        device.press("Redo")


@tour
def test_dice_are_picked_in_a_quick_row(device):
    device.play_solo()
    device.press("Stop coaching")
    device.use_real_dice()
    device.press("Roll 6 dice")
    presses = Presses(device)
    presses.first(device.button("Add a 2"))
    presses.again()
    presses.again()
    expect(device.dialog.get_by_label("Faces")).to_have_value("2 2 2")
    device.type_dice("2 2 2 4 5 6")
    dice = device.stage.get_by_role("button", name="Reroll a 2")
    presses.first(dice.first)
    edge = dice.nth(1).bounding_box()["x"] + 2
    presses.again(right=edge - presses.spot[0])
    expect(device.button("Reroll 2 dice")).to_be_visible()


@tour
@pytest.mark.parametrize("way", ["tap", "click", "Enter"])
def test_a_clock_takes_every_quick_tick_and_then_opens_nothing(blades, new_device, way):
    blades.submit("gm", "clock", name="Dawn", segments="4")
    gm = blades.open(new_device(), "gm")
    gm.press("Stop coaching")
    presses = Presses(gm, way)
    presses.first(gm.button("Tick Dawn"))
    for _ in range(4):
        presses.again()
    expect(gm.page.locator(".clock", has_text="Dawn")).to_contain_text("4 of 4")
    expect(gm.dialog).to_be_hidden()


@tour
def test_a_word_is_selected_by_a_double_click_and_keys_repeat_in_a_text_box(blades, new_device):
    gm = blades.open(new_device(), "gm")
    Presses(gm, "click").double(gm.page.locator(".bar h1"))
    assert gm.page.evaluate("String(getSelection())") in ("Blades", "in", "the", "Dark", " ")
    notes = gm.page.get_by_label("Your secret notes")
    for way in ("Enter", "Space"):
        Presses(gm, way).double(notes)
    expect(notes).to_have_value("\n\n  ")
