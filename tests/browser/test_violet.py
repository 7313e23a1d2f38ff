"""Violet Tangerine's table. Where the dice matter they are typed in, as real dice are."""

import re
from collections.abc import Callable

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.games.violet.table import Table
from tests.games.violet.test_answers import aimed_at_a_pair
from tests.games.violet.test_flashes_in_a_row import after_two_flashes
from tests.games.violet.test_main_button import last_flash, out_of_actions
from tests.server.running import ok, web_client


def sit_at(server: Server, device: Device, table: Table, own: str = "p1") -> None:
    """Import a scripted position, and open it in one seat."""
    with web_client(f"http://127.0.0.1:{server.port}") as web:
        made = ok(web.post("/api/imports", content=table.match.save(seed=False)))
        for seat in sorted(table.match.seats, key=lambda seat: seat == own):
            claim = {"invite": made["invite"], "name": f"Guest {seat[-1]}"}
            token = ok(web.post(f"/api/tables/{made['id']}/seats/{seat}", json=claim))["token"]
    device.page.goto(f"/t/{made['id']}#seat={token}")
    expect(device.page.locator(".board")).to_be_visible()
    if device.button("Stop coaching").is_visible():
        device.press("Stop coaching")


def test_three_clicks_to_the_first_roll_and_one_more_to_finish_the_action(device: Device) -> None:
    device.start("Play solo")
    device.press("Play as Charlie")
    device.button("Roll 6 dice").dblclick(delay=150)  # the second click must do nothing
    assert len(device.faces()) == 6
    device.stage.locator(".plan").first.click()
    expect(device.story).to_contain_text("Charlie lines up")
    expect(device.story).to_contain_text("The House rolls")


def test_the_coach_and_the_main_button_share_a_phone_screen_with_six_odd_dice(
    new_device: Callable[..., Device],
) -> None:
    phone = new_device(PHONE)
    page = phone.page
    page.set_viewport_size({"width": PHONE, "height": 844})
    phone.play_solo()
    expect(page.locator(".coach")).to_contain_text("take an Action")
    phone.use_real_dice()
    phone.press("Roll 6 dice")
    phone.type_dice("1 2 3 4 5 6")
    expect(page.locator(".coach")).to_contain_text("keep one set")
    for part in (".coach p", ".stage .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    phone.press("Got it")
    expect(page.locator(".coach")).to_contain_text("what a reroll would buy")
    phone.press("Stop coaching")
    expect(page.locator(".coach")).to_have_count(0)
    expect(phone.stage).to_contain_text("Touch dice to reroll them.")


def test_solo_play_comes_with_crewmates_and_one_way_to_let_them_go(device: Device) -> None:
    device.play_solo()
    expect(device.page.locator(".rogue").filter(has_text="computer")).to_have_count(2)
    assert len({each.bounding_box()["y"] for each in device.page.locator(".rogue").all()}) == 1
    expect(device.button("Let the bots go")).to_be_hidden()
    device.press("Let someone else go")
    expect(device.story).to_contain_text("takes an Action")


def test_the_bail_puts_forward_what_gets_rid_of_things(device: Device) -> None:
    device.open_table("Ann", players=1)
    device.press("Play as Coco")
    device.use_real_dice()
    device.press("Roll 6 dice")
    device.type_dice("6 6 6 6 6 6")
    device.press("Keep every die")
    device.press("Give up the job", "Give it up", "Flash as Coco", "Burn a die")
    device.type_dice("6 5 4 2 2")
    expect(device.stage.locator(".primary")).to_contain_text("Use a 6 to destroy")
    expect(device.stage.locator(".plan")).to_have_count(0)
    expect(device.stage.locator(".keep").first).to_contain_text("one more to get rid of")


def test_seven_alike_offer_the_house_six_of_any_face(server: Server, device: Device) -> None:
    table = Table({"Ann": "6x5", "Bo": "2x4"}, house_pool=11, bail="glory").house_turn()
    table.house_rolls(*[3] * 7, 1, 1, 2, 2)
    table.pass_windows()
    sit_at(server, device, table, "house")
    device.press("Use seven 3s")
    offered = device.dialog.locator(".choice")
    expect(offered).to_have_count(len(table.match.moves("house")))
    offered.filter(has_text="six 6s").first.click()
    expect(device.story).to_contain_text("The House aims six 6s")


def test_seven_alike_can_be_kept_or_fight_from_a_rogues_hand(
    server: Server, device: Device
) -> None:
    table = Table({"Ann": "", "Bo": "2x4"}, threats="6x5", trait="Competitive")
    table.flash("Ann", *[3] * 7, 1, 1, 2, 2)
    sit_at(server, device, table)
    expect(device.button("Keep six 3s")).to_be_visible()
    device.press("Fight a Threat")
    device.dialog.locator(".choice", has_text="six 5s").first.click()
    expect(device.story).to_contain_text("puts an end to")


def test_a_flash_keeps_the_attack_in_sight_and_puts_its_answer_forward(
    server: Server, new_device: Callable[..., Device]
) -> None:
    table, phone = aimed_at_a_pair(), new_device(PHONE)
    phone.page.set_viewport_size({"width": PHONE, "height": 844})
    table.flash("Ann", 5, 5, 2, 2, 3)
    sit_at(server, phone, table)
    main, pending = phone.stage.locator(".primary"), phone.stage.locator(".pending")
    expect(pending).to_contain_text("Still under attack")
    expect(main).to_contain_text("Add two 2s to")
    expect(main).to_contain_text("Stops the attack")
    for part in (main, pending):
        expect(part).to_be_in_viewport(ratio=1)
    expect(phone.stage.locator(".tip")).to_have_text(
        "Touch dice to reroll them: 12 more in this Flash."
    )
    assert axe.serious_faults(phone.page) == []
    phone.press("Add two 2s")
    expect(pending).to_contain_text("is safe from that attack")
    expect(main).to_contain_text("Add two 5s")
    phone.press("Add to a Crime", "Add two 5s")
    expect(main).to_have_text("End the Flash")


def test_ending_a_flash_is_not_put_forward_while_it_can_reroll(
    server: Server, device: Device
) -> None:
    table = aimed_at_a_pair()
    table.flash("Ann", 1, 1, 3, 3, 4)
    sit_at(server, device, table)
    expect(device.button("End the Flash")).to_be_visible()
    expect(device.stage.locator(".primary")).to_contain_text("Reroll one 4, two 3s and two 1s")


def test_the_page_highlights_what_the_view_suggests(
    server: Server, new_device: Callable[..., Device]
) -> None:
    table, phone = last_flash(), new_device(PHONE)
    sit_at(server, phone, table)
    main, suggested = phone.stage.locator(".primary"), table.match.view("p1")["suggested"]
    expect(main).to_have_attribute("data-moves", ",".join(suggested["moves"]))
    expect(main).to_contain_text("Secure Patronage up to 4 of 4")
    expect(phone.button("Keep the matches")).to_contain_text("Secure Patronage up to 1 of 4")
    main.click()
    expect(phone.page.locator(".objective", has_text="Secure Patronage")).to_contain_text("4 of 4")
    expect(main).to_have_text("Move on")

    sit_at(server, phone, out_of_actions(bo_pool=6))
    expect(main).to_contain_text("Let someone else go Bo can Flash")
    phone.press("End the phase")
    expect(phone.dialog).to_contain_text("Bo can still Flash as the phase ends")


@pytest.mark.tour
def test_a_lone_player_has_one_main_button_and_one_flash_for_three_rogues(
    new_device: Callable[..., Device],
) -> None:
    phone = new_device(PHONE)
    phone.open_table("Ann", players=1)
    phone.press("Play as Coco", "Change a partner")
    phone.dialog.get_by_label("Name").fill("Gran")
    for flash, trait in (("first", "Kindly"), ("second", "Calm"), ("fourth", "Witty")):
        phone.dialog.get_by_label(f"{flash} Flash").select_option(trait)
    phone.press("Done")
    expect(phone.button("Roll 6 dice as Gran")).to_be_visible()
    for part, count in ((".roll", 3), (".primary", 1), (".flash", 1)):
        expect(phone.stage.locator(part)).to_have_count(count)

    phone.press("Roll 6 dice as Coco")
    held = phone.faces()
    phone.press("Flash")
    expect(phone.dialog.locator(".choice")).to_have_count(3)
    assert axe.serious_faults(phone.page) == []
    phone.press("Flash as Gran")
    expect(phone.stage.locator(".whose")).to_contain_text("Gran’s Flash")
    expect(phone.stage.locator(".group", has_text="set aside").locator(".die")).to_have_count(6)
    phone.press("End the Flash")
    expect(phone.stage.locator(".whose")).to_contain_text("Coco’s Action")
    assert phone.faces() == held


@pytest.mark.tour
def test_a_crewmate_can_flash_while_another_holds_the_dice(server: Server, device: Device) -> None:
    table = Table()
    table.act("Ann", 6, 6, 5, 4, 2, 1)
    sit_at(server, device, table, "p2")
    device.press("Flash", "Burn a die")
    expect(device.story).to_contain_text("Flash! Bo burns down to 5")


@pytest.mark.tour
@pytest.mark.tour
def test_a_flash_too_many_comes_with_a_warning(server: Server, device: Device) -> None:
    sit_at(server, device, after_two_flashes())
    device.press("Flash")
    expect(device.dialog).to_contain_text("one Flash too many")


def test_the_flash_button_asks_for_the_next_chance(server: Server, device: Device) -> None:
    table = Table({"Ann": "2x2", "Bo": "2x6"}).house_turn()
    table.house_rolls(4, 4)
    table.pass_windows()
    sit_at(server, device, table)
    device.press("Flash")
    expect(device.button("Flash")).to_have_attribute("aria-pressed", "true")
    expect(device.button("Flash")).to_contain_text("armed: you will be asked")


@pytest.mark.tour
def test_a_smaller_payout_and_a_failed_bail_say_why(server: Server, device: Device) -> None:
    pools = {"Ann": 1, "Bo": 1}
    table = Table({"Ann": "", "Bo": "6x6"}, bail="bust", payout="6x6", pools=pools)
    table.house_turn().house_rolls(1, 2)
    table.attack("compromise 1x1 Ann")
    sit_at(server, device, table)
    device.press("Pay a die of the Payout")
    expect(device.page.locator(".scene")).to_contain_text("It is down to 5 dice.")
    expect(device.page.locator(".scene")).not_to_contain_text("to win")  # the job is already lost

    table = Table({"Ann": "1x1", "Bo": "1x1"}, bail="glory", pools=pools)
    table.add_threats("6x6>Ann,Bo")
    sit_at(server, device, table)
    expect(device.stage).to_contain_text("Pressure left Ann and Bo no dice for the last")
    expect(device.page.locator(".scene")).not_to_contain_text("Actions left")


@pytest.mark.tour
def test_the_rolls_of_many_threats_do_not_hide_a_loss(server: Server, device: Device) -> None:
    table = Table({"Ann": "1x1 6x6", "Bo": "6x6"}, threats="1x1 " * 5)
    table.house_turn().house_rolls(2, 3)
    table.destroy("Ann:1x1", "1x2")
    for _ in range(5):
        table.threat_rolls(1)
    table.end_turn()
    sit_at(server, device, table)
    expect(device.stage.locator(".report")).to_contain_text("Ann loses")
    expect(device.stage.locator(".report li")).to_have_count(5)


def test_the_table_never_says_that_it_waits_for_someone_who_is_not_asked(device: Device) -> None:
    device.play_solo("Lorna")
    device.press("Roll 6 dice", "Menu", "Seats and pace")
    pace = device.dialog.get_by_label("The computer’s pace")
    pace.select_option(index=pace.locator("option").count() - 1)  # the slowest
    device.settle()
    device.page.keyboard.press("Escape")
    device.stage.locator(".plan").first.click()
    said = device.page.wait_for_function("""() => {
      const text = document.querySelector(".stage > header").innerText;
      return text.includes("about to roll") && text;
    }""").json_value()
    assert "Waiting for" in said
    assert "Lorna" not in said


def test_the_two_ways_to_step_back_say_who_goes_next(device: Device) -> None:
    device.open_table("Ann", players=3, seats={"Player 2": "here", "Player 3": "normal"})
    device.press("Play as Coco", "Play as Lorna")
    expect(device.button("Let someone else go")).to_contain_text("the bots keep waiting")
    expect(device.button("Let the bots go")).to_contain_text("without waiting for")
    device.press("Let someone else go")
    expect(device.button("Let the bots go")).to_be_hidden()
    expect(device.story).not_to_contain_text("takes an Action")


def test_an_action_by_keyboard_alone(device: Device) -> None:
    page, focused = device.page, device.page.locator(":focus")

    def tab_to(name: str, key: str = "Tab") -> None:
        target = device.offer(name) if name == "Play solo" else device.button(name)
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("button => button === document.activeElement"):
                break
            page.keyboard.press(key)
        expect(target).to_be_focused()
        page.keyboard.press("Enter")

    page.goto("/")
    tab_to("Play solo")
    tab_to("Smartass")
    expect(page.locator(".explanation")).to_contain_text("House")
    page.keyboard.press("Escape")
    expect(page.locator(".explanation")).to_be_hidden()
    tab_to("Play as Lorna")
    expect(focused).to_contain_text("Roll 6 dice")
    page.keyboard.press("Enter")
    expect(focused).to_have_attribute("data-moves", re.compile("^(crime|reroll) "))
    tab_to("Reroll a", "Shift+Tab")
    expect(focused).to_have_attribute("aria-pressed", "true")
    tab_to("Reroll 1 die")
    expect(focused).to_have_attribute("data-moves", re.compile("^(crime|reroll) "))
    tab_to("Keep every die")
    expect(page.get_by_role("log")).to_contain_text("The House rolls")


@pytest.mark.tour
def test_real_dice_rerolls_undo_and_renaming(device: Device) -> None:
    device.play_solo()
    device.use_real_dice()
    device.press("Roll 6 dice")
    device.type_dice("4 4 4")
    expect(device.dialog).to_contain_text("This roll is 6 dice, not 3.")
    device.press("Add a 2", "Add a 2", "Add a 1", "Done")
    assert device.faces() == list("444221")

    device.press("Reroll a 2", "Reroll a 1")
    expect(device.stage).to_contain_text("31% to widen your three 4s")
    device.press("Reroll a 2")
    expect(device.stage).to_contain_text("17% to widen your three 4s")
    device.press("Reroll 1 die")
    device.type_dice("4")
    expect(device.button("Keep four 4s")).to_be_visible()

    crimes = device.page.locator("button.crime")
    device.press("Keep two 2s")
    expect(crimes).to_have_count(1)
    device.press("Undo")
    expect(crimes).to_have_count(0)
    expect(device.story).not_to_contain_text("lines up")

    device.press("Keep four 4s")
    crimes.click()
    device.dialog.get_by_label("Call it something else").fill("Gran's Bubble Car")
    device.press("Rename")
    expect(crimes).to_contain_text("Gran's Bubble Car")


def test_a_rogue_is_kept_for_another_heist_with_new_traits(device: Device) -> None:
    device.start("Play solo")
    device.press("Reorder the traits of Coco", "Earlier: Optimist", "Ready")
    expect(device.story).to_contain_text("Coco is in: Optimist, Thrill-Seeker and Restless.")
    device.press("Give up the job", "Give it up", "Leave it untold")
    device.press("Keep Coco", "Play again", "New traits for Coco")
    device.dialog.get_by_label("first Flash").select_option("Calm")
    expect(device.dialog).to_contain_text("Pressure")
    device.press("Done")
    expect(device.story).to_contain_text("Coco is in: Calm, Thrill-Seeker and Restless.")


@pytest.mark.tour
def test_both_sides_on_one_phone(new_device: Callable[..., Device]) -> None:
    phone = new_device(PHONE)
    page = phone.page

    def inspect(shows: str) -> None:
        expect(page.get_by_text(shows).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE, shows

    phone.open_table("Ann", players=1, seats={"The House": "friend"}, rules={"Smallest Crew": "1"})
    inspect("Waiting for the others")
    phone.press("Sit here")
    inspect("Choose your Rogue")
    phone.press("Play as Nimue")
    phone.use_real_dice()
    phone.page.locator(".seat-tabs").get_by_role("button", name="The House").click()
    phone.use_real_dice()

    phone.press("Roll 6 dice")
    inspect("Type 6 faces")
    phone.type_dice("5 5 5 2 2 6", "for Nimue")
    phone.press("Reroll a 6")
    inspect("to widen your three 5s")
    phone.press("Put back", "Keep three 5s", "Keep two 2s", "Menu")
    phone.dialog.get_by_label("whether I want to Flash").select_option("always")
    phone.press("Close", "Finish")
    expect(phone.stage).to_contain_text("The House is about to roll. Cut in?")
    phone.press("Let it happen")

    phone.type_dice("6", "for the House")  # with the remainder, two 6s
    phone.press("Let it happen")
    expect(phone.stage.locator(".primary")).to_contain_text("with two 6s")
    page.locator("button.crime.marked").click()
    inspect("that the House’s next roll can destroy it")
    phone.press("Destroy")
    inspect("Under attack")
    phone.press("Flash", "Burn a die")
    phone.type_dice("1 1 3 3 4", "for Nimue")
    phone.press("Count the whole roll as 4s")
    inspect("Nimue’s Flash")
    phone.press("Keep every die", "Use two 6s", "Destroy", "Let it happen")
    expect(phone.story).to_contain_text("Nimue loses")

    phone.correct("Correct or add a Threat")
    phone.dialog.get_by_label("Dice").fill("2")
    phone.dialog.get_by_label("Face").fill("3")
    phone.press("Done", "Agree")  # the House answers for itself
    phone.press("Fight a Threat")
    inspect("Sacrifice a Crime against a Threat")
    phone.press("Close")
    page.locator("button.threat").click()
    phone.press("Sacrifice")
    expect(phone.story).to_contain_text("Nimue puts an end to")

    phone.press("How to play")
    inspect("Every other term")
    phone.press("Close", "Give up the job", "Give it up", "Give up the getaway", "Give it up")
    inspect("How does it end?")
    phone.press("Leave it untold")
    inspect("Play again")
    page.goto("/")
    inspect("Finished")
    assert axe.serious_faults(page) == []
