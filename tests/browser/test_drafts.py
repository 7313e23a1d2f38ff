"""In every text box, typed words survive, nothing is cut, and no other seat sees them."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

import backroom
from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.storage import (
    block_storage,
    cut_connection,
    fill_storage,
    stored,
    wait_until_swallowed,
)
from tests.browser.test_blades import inspect, make_scoundrel
from tests.browser.test_gm_notes import Campaign

NewDevice = Callable[..., Device]
NAME, NOTE = 80, 2_000


def check_box(device: Device, box: Locator, limit: int, reopen: Callable[[], object] = str) -> None:
    """Pastes too much, which must stay whole through a reload, and be called too long."""
    text = "w" * (limit + 1)
    box.fill("")
    device.page.keyboard.insert_text(text)
    device.page.reload()
    reopen()
    expect(box).to_have_value(text)
    expect(device.page.locator(".box-problem")).to_contain_text(f"of {limit:,} at most")
    assert not box.evaluate("box => box.checkValidity()")


def test_no_page_has_a_box_that_cuts_a_paste() -> None:
    scripts = list(Path(backroom.__file__).parent.rglob("*.js"))
    assert scripts
    assert [x.name for x in scripts if re.search("(?i)maxlength", x.read_text("utf-8"))] == []


def test_narration_is_kept_until_it_is_accepted(device: Device) -> None:
    device.play_solo()
    box = device.page.get_by_label("Add to the story")
    check_box(device, box, NOTE)

    box.fill("The van is late.")
    cut_connection(device)
    box.press("Enter")
    wait_until_swallowed(device, "The van")
    device.page.reload()
    expect(box).to_have_value("The van is late.")
    device.press("Tell")
    expect(device.story).to_contain_text("The van is late.")
    expect(box).to_have_value("")
    assert "The van" not in stored(device)


@pytest.mark.tour
def test_violets_boxes_and_the_generic_forms(new_device: NewDevice) -> None:
    device = new_device(PHONE)
    device.start("Play solo")
    device.press("A Rogue of your own")
    device.dialog.get_by_label("first Flash").select_option("Calm")
    name = device.dialog.get_by_label("Name")
    check_box(device, name, NAME, lambda: device.press("A Rogue of your own"))
    expect(device.dialog.get_by_label("first Flash")).to_have_value("Calm")
    inspect(device)
    device.press("Discard them")
    expect(name).to_have_value("")
    device.press("Close", "Play as Coco", "Menu", "Real dice")
    device.dialog.get_by_role("checkbox").check()
    device.press("Close", "Menu", "Real dice")
    expect(device.dialog.get_by_role("checkbox")).not_to_be_checked()
    device.press("Close")

    device.use_real_dice()
    device.press("Roll 6 dice")
    device.dialog.get_by_label("Faces").fill("4 4 4")
    device.page.reload()
    expect(device.dialog.get_by_label("Faces")).to_have_value("4 4 4")
    device.type_dice("4 4 4 2 2 1")
    device.press("Keep three 4s")
    crime = device.page.locator("button.crime")
    crime.click()
    check_box(device, device.dialog.get_by_label("Call it something else"), NAME, crime.click)
    inspect(device)
    device.press("Close")
    device.page.get_by_label("Add to the story").fill("Meanwhile")
    device.press("Undo")
    expect(crime).to_have_count(0)
    expect(device.page.get_by_label("Add to the story")).to_have_value("Meanwhile")

    device.play_solo()
    device.press("Give up the job", "Give it up")
    ending = device.page.get_by_label("How does it end?")
    check_box(device, ending, NOTE)
    ending.fill("They all went home.")
    device.press("Leave it untold")
    expect(device.page.locator(".ending")).to_contain_text("only you see it: They all went home.")


@pytest.mark.tour
@pytest.mark.parametrize("game", ["Rogue Angels", "The Big Shuffle"])
def test_narration_in_the_other_games(device: Device, game: str) -> None:
    device.game = game
    device.start("Play solo")
    box = device.page.get_by_label("Add to the story")
    check_box(device, box, NOTE)
    box.fill("The hatch opens.")
    box.press("Enter")
    expect(device.story).to_contain_text("The hatch opens.")
    expect(box).to_have_value("")
    assert "The hatch" not in stored(device)


@pytest.mark.tour
def test_blades_boxes(server: Server, new_device: NewDevice) -> None:
    campaign = Campaign(server)
    gm, ann = campaign.open(new_device(), "gm"), campaign.open(new_device(PHONE), "p1")
    ann.press("Make your own")
    check_box(ann, ann.dialog.get_by_label("Look"), NAME, lambda: ann.press("Make your own"))
    ann.press("Discard them", "Close")
    make_scoundrel(ann, "Nix", Prowl=1)

    ann.press("Nix", "Edit the sheet")
    ann.dialog.get_by_label("Fine items").fill(many := "A key; " * 9)
    ann.press("Save the sheet")
    expect(ann.dialog).to_contain_text("8 fine items at most")
    notes = ann.dialog.get_by_label("Notes")
    check_box(ann, notes, 1_000, lambda: ann.press("Nix", "Edit the sheet"))
    expect(ann.dialog.get_by_label("Fine items")).to_have_value(many)
    ann.page.reload()

    gm.press("Draw a hidden clock")
    check_box(gm, gm.dialog.get_by_label("Name"), NAME, lambda: gm.press("Draw a hidden clock"))
    gm.press("Close")

    goal = ann.page.get_by_label("Your goal")
    check_box(ann, goal, NAME)
    goal.fill("Over the wall")
    ann.press("Prowl")
    danger = gm.stage.get_by_label("The danger", exact=True)
    check_box(gm, danger, NAME)
    danger.fill("A dog barks")
    gm.press("Offer a Devil")
    gm.dialog.get_by_label("The price").fill("You owe a favour")
    ann.press("Undo")
    expect(gm.dialog).to_be_hidden()
    expect(goal).to_have_value("")
    ann.press("Sway")
    expect(danger).to_have_value("A dog barks")
    gm.press("Offer a Devil")
    expect(gm.dialog.get_by_label("The price")).to_have_value("You owe a favour")


@pytest.mark.tour
def test_names_and_talk_and_a_forgotten_table(device: Device, new_device: NewDevice) -> None:
    device.start("Play with friends")
    name = device.dialog.get_by_label("Your name")
    check_box(device, name, NAME, device.offer("Play with friends").click)
    device.open_table("Ann", 2)
    guest = new_device()
    guest.page.goto(device.link("Invite"))
    check_box(guest, guest.page.get_by_label("Your name"), NAME)

    box = device.page.get_by_role("textbox", name="Message")
    check_box(device, box, NOTE)
    box.fill("Lost")
    cut_connection(device)
    box.press("Enter")
    box.fill("on the way")
    device.page.reload()
    expect(box).to_have_value("Lost on the way")
    box.press("Enter")
    expect(guest.page.locator(".chat-lines")).to_contain_text("Lost on the way")
    expect(device.page.locator(".chat-lines")).not_to_contain_text("Sending")
    assert "Lost" not in stored(device)

    box.fill("A bell\x07")
    box.press("Enter")
    expect(device.page.locator("#toasts")).to_contain_text("control character")
    expect(box).to_have_value("A bell\x07")
    device.page.goto("/")
    assert "A bell" in stored(device)
    device.press("Forget", "Forget it")
    assert "A bell" not in stored(device)


@pytest.mark.tour
def test_a_draft_shows_to_its_own_seat_alone(server: Server, device: Device) -> None:
    campaign = Campaign(server)
    seats = "&".join(f"seat={token}" for token in campaign.tokens.values())
    device.page.goto(f"/t/{campaign.id}#{seats}")
    everything = "() => [...document.querySelectorAll('input, textarea')].map(x => x.value).join()"

    def turn_to(seat: str) -> None:
        tabs = device.page.locator(".seat-tabs")
        tabs.get_by_role("button", name=f"Guest {seat}").dispatch_event("click")
        if seat == "gm":
            expect(device.button("I am Guest gm")).to_be_visible()
            assert "Secret" not in device.page.evaluate(everything)
            device.press("I am Guest gm")

    turn_to("gm")
    device.page.get_by_label("Add to the story").fill("Secret story")
    device.press("Menu", "Table talk")
    device.dialog.get_by_role("textbox").fill("Secret message")
    device.press("Close", "Draw a hidden clock")
    device.dialog.get_by_label("Name").fill("Secret clock")
    turn_to("p1")
    device.press("Menu", "Table talk")
    expect(device.dialog.get_by_role("textbox", name="Message from Guest p1")).to_be_visible()
    assert "Secret" not in device.page.evaluate(everything)
    turn_to("gm")
    expect(device.page.get_by_label("Add to the story")).to_have_value("Secret story")
    device.press("Draw a hidden clock")
    expect(device.dialog.get_by_label("Name")).to_have_value("Secret clock")
    device.press("Close", "Menu", "Table talk")
    expect(device.dialog.get_by_role("textbox")).to_have_value("Secret message")


@pytest.mark.tour
def test_a_proposed_form_is_kept_until_the_table_agrees(
    device: Device, new_device: NewDevice
) -> None:
    device.open_table("Ann", 2)
    bo = new_device()
    bo.join(device.link("Invite"), "Bo")
    device.press("Play as Coco")
    bo.press("Play as Lorna")
    pool = device.dialog.get_by_label("Dice")
    device.correct("Correct or add a Threat")
    usual = pool.input_value()
    device.press("Close")
    for answer, left in (("Refuse", "5"), ("Agree", usual)):
        device.correct("Correct or add a Threat")
        pool.fill("5")
        device.dialog.get_by_label("Face").fill("3")
        device.press("Done")
        bo.press(answer)
        expect(device.button("Withdraw")).to_be_hidden()
        device.correct("Correct or add a Threat")
        expect(pool).to_have_value(left)
        device.press("Close")


@pytest.mark.tour
def test_full_or_blocked_storage(device: Device) -> None:
    device.page.goto("/")
    fill_storage(device)
    device.start("Play solo")
    expect(device.page.locator("#toasts")).to_contain_text("it may forget this table")
    device.press("Play as Coco")
    box = device.page.get_by_label("Add to the story")
    box.fill("Still here")
    device.page.reload()
    expect(box).to_have_value("Still here")

    block_storage(device)
    box.press_sequentially("!")
    expect(device.page.locator(".box-problem")).to_contain_text("a reload would lose these words")
    leave = "() => dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert device.page.evaluate(leave) is False
    device.press("Tell")
    expect(box).to_have_value("")
    assert device.page.evaluate(leave) is True
