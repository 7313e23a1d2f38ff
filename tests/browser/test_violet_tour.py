"""Violet Tangerine by keyboard alone: as a Rogue, as the House, and as both with real dice."""

import re
import time
from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.device import Device
from tests.browser.tour import WIDTHS, Tour
from tests.games.violet.table import Table
from tests.server.running import ok, web_client

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

LONGEST_HEIST = 900  # seconds
# The first of these that is on the screen is what a player touches: there is always a main button.
HABITS = ("dialog .choice", "dialog .primary", ".stage .primary")
# Once there is something to do: the habit, the kind of screen and any lesson on it.
LOOK = """(habits) => {
  const find = (selector) => document.querySelector(selector);
  if (find(".ending")) return { over: true };
  const habit = find("dialog, .stage.asked") && habits.find(find);
  if (!habit) return null;
  const moment = find(".heist").dataset.moment;
  const screen = [find(".heist.bailing") && "bail", moment, find("dialog") && "dialog"];
  const mains = document.querySelectorAll(".stage .primary").length;
  const lesson = find(".coach p")?.innerText;
  return { habit, mains, lesson, screen: screen.filter(Boolean).join("-") };
}"""


class Heist(Tour):
    def __init__(self, device: Device, name: str) -> None:
        super().__init__(device, name)
        self.lessons: set[str] = set()

    def see(self, screen: str, text: str) -> None:
        """Inspect the screen once it says this: in the open dialog, if there is one."""
        scope = self.page.locator("body:not(:has(dialog)) main, dialog:last-of-type")
        expect(scope).to_contain_text(text)
        self.inspect(screen)

    def peek(self, screen: str, opener: Locator, text: str) -> None:
        """Open a dialog, inspect it and close it again."""
        self.use(opener)
        expect(self.device.dialog).to_be_visible()
        self.see(screen, text)
        self.page.keyboard.press("Escape")
        expect(self.device.dialog).to_be_hidden()

    def choose(self, label: str, option: str) -> None:
        field = self.device.dialog.get_by_role("combobox", name=label, exact=True)
        self.use(field, "Home")
        for _ in range(field.locator("option").all_inner_texts().index(option)):
            self.page.keyboard.press("ArrowDown")
        expect(field.locator("option:checked")).to_have_text(option)

    def lay_table(self, choices: dict[str, str], smallest_crew: int = 0) -> None:
        self.page.goto("/")
        self.use(self.device.offer("More choices"))
        for label, option in choices.items():
            self.choose(label, option)
        if smallest_crew:
            self.use(self.device.dialog.get_by_text("Rule options"))
            self.write(self.device.dialog.get_by_label("Smallest Crew"), str(smallest_crew))
        self.press("Open the table")
        self.page.wait_for_url("**/t/*")

    def set_house_pool(self, dice: int) -> None:
        self.press("Menu")
        self.use(self.device.dialog.get_by_text("Correct the table"))
        self.press("Correct the House's pool")
        self.write(self.device.dialog.get_by_label("The House's pool"), str(dice))
        self.inspect("correction")
        self.press("Done")
        expect(self.device.dialog).to_be_hidden()
        self.press("Agree")  # the other side is on this device too

    def use_set(self, dice: str, move: str) -> None:
        self.press(f"Use {dice}")
        self.use(self.device.dialog.get_by_role("button", name=re.compile(f"^{move}")))

    def take_an_action(self, faces: str, house: str) -> None:
        self.press(f"Roll {len(faces)} dice")
        self.type_dice(faces)
        self.press("Keep every die")
        self.type_dice(house)

    def type_dice(self, faces: str) -> None:
        form = self.page.get_by_role("dialog", name=re.compile(f"^Roll {len(faces)} "))
        self.write(form.get_by_label("Faces"), faces)
        self.inspect("real-dice")
        told = self.device.story.locator("li").count()
        self.page.keyboard.press("Enter")
        expect(self.device.story.locator("li").nth(told)).to_be_attached()
        self.device.settle()

    def play_out(self) -> None:
        deadline = time.monotonic() + LONGEST_HEIST
        while True:
            assert time.monotonic() < deadline, self.device.stage.all_inner_texts()
            habits = HABITS
            if "house-dialog" not in self.seen:  # use one of the House's sets by its own button
                habits = (*HABITS[:-1], ".house-dice .use", HABITS[-1])
            now = self.page.wait_for_function(LOOK, arg=habits, timeout=120_000).json_value()
            if now.get("over"):
                return
            assert now["mains"] == 1, self.device.stage.all_inner_texts()
            self.inspect(now["screen"])
            if now["lesson"]:
                self.lessons.add(now["lesson"])
            self.touch(self.page.locator(now["habit"]))

    def look_back(self) -> None:
        expect(self.device.button("Play again")).to_be_visible()
        self.see("ending", " wins: ")
        self.press("Review the game")
        chart = self.page.get_by_role("slider", name="The estimated chance")
        chart.wait_for(timeout=180_000)
        self.use(chart, "End")
        expect(chart).to_have_attribute("aria-valuetext", re.compile("won|lost"))
        self.page.keyboard.press("PageDown")
        self.inspect("review")


def test_a_rogue_plays_a_whole_heist(new_device: Callable[..., Device], width: int) -> None:
    tour = Heist(new_device(width), "violet-rogue")
    device, page = tour.device, tour.page
    page.goto("/")
    tour.use(device.offer("Play solo"))
    expect(page.locator(".opening")).to_contain_text("You are a Rogue")
    tour.see("casting", "Choose your Rogue")
    tour.peek("how-to-play", device.button("Tell me more"), "The finer points")
    tour.peek("own-rogue", device.button("A Rogue of your own"), "first Flash")
    tour.press("Play as Coco")
    expect(device.button("Roll 6 dice")).to_be_visible()
    expect(page.locator(".opening")).to_be_hidden()
    tour.peek("scene", device.button("What lies in wait?"), "Likely Threats")
    tour.peek("rogue", device.button("Coco"), "Thrill-Seeker")
    tour.play_out()
    assert {"free", "rolling"} <= tour.seen
    assert {"epilogue", "bail-epilogue"} & tour.seen
    assert len(tour.lessons) >= 2
    tour.look_back()


def test_the_house_plays_a_whole_heist(new_device: Callable[..., Device], width: int) -> None:
    tour = Heist(new_device(width), "violet-house")
    friend = "A friend, by invite"
    tour.lay_table({"The House": "On this device", "Player 1": friend})
    expect(tour.page.locator(".opening")).to_contain_text("You are the House")
    tour.see("lobby", "Waiting for the others")
    tour.press("Got it", "Start now")
    tour.play_out()
    assert {"house", "house-dialog"} <= tour.seen
    assert tour.lessons
    tour.look_back()


def test_both_sides_with_real_dice_reach_the_rarer_screens(
    new_device: Callable[..., Device], width: int
) -> None:
    tour = Heist(new_device(width), "violet-both")
    lay_the_other_scenario(tour)
    cut_into_a_rich_house(tour)
    shake_off_a_threat(tour)
    do_the_job(tour)
    buy_a_way_out(tour)
    tell_how_it_ends(tour)


def lay_the_other_scenario(tour: Heist) -> None:
    device = tour.device
    choices = {"Players": "1", "The House": "On this device", "Scenario": "Bring the House Down"}
    tour.lay_table(choices, smallest_crew=1)
    tour.press("Reorder the traits of Sparks")
    tour.see("loadout", "Put your traits in the order")
    tour.press("Ready")
    for tab in tour.page.locator(".seat-tabs button").all():
        tour.use(tab)
        tour.press("Menu", "Real dice")
        tour.use(device.dialog.get_by_role("checkbox"), "Space")
        tour.press("Done")
        expect(device.dialog).to_be_hidden()
    tour.peek("menu", device.button("Menu"), "Coach me")
    tour.press("Menu")
    tour.peek("recruiting", device.button("Recruit from the gallery"), "targets grow")


def cut_into_a_rich_house(tour: Heist) -> None:
    tour.set_house_pool(16)
    tour.press("Roll 6 dice")
    tour.type_dice("555221")
    house, rogue = tour.page.locator(".seat-tabs button").all()
    tour.use(house)
    tour.see("waiting", "Sparks Okonedo is rolling")
    tour.use(rogue)
    tour.press("Reroll a 1")
    tour.see("reroll", "to widen your three 5s")
    tour.press("Put back", "Keep every die")
    tour.see("fixing", "Your pool is more than you can roll")
    tour.press("Pay 2 to fix a die on 6", "Roll")
    tour.type_dice("6112233445")
    tour.use(rogue)
    tour.press("Flash")  # otherwise the Rogue is not asked about so small an attack
    tour.see("armed", "armed: you will be asked")
    tour.use(house)
    tour.use_set("two 6s", "Destroy .*two 2s")
    tour.see("attack", "This is your chance to Flash")
    tour.press("Flash")
    tour.see("flash", "Your pool drops from 6 to 5")
    tour.press("Burn a die")
    tour.see("trait", "Name a face")
    tour.press("Name the 3s")
    tour.type_dice("33333311246")
    tour.press("Keep this roll")
    tour.see("flashing", "Split off a set of")
    tour.press("Keep every die")


def shake_off_a_threat(tour: Heist) -> None:
    device, page = tour.device, tour.page
    tour.use_set("two 6s", "Destroy .*two 2s")
    tour.see("earned", "You have earned a Threat")
    tour.use_set("two 4s", "Make a Threat")
    tour.press("Do no more")
    tour.type_dice("61")
    tour.see("threat-rolls", "This is your Threat’s own roll")
    tour.use_set("one 6", "Destroy")
    tour.press("Let it happen")
    tour.see("pressure", "Pressure −2")
    tour.peek("crime", page.locator("button.crime"), "next roll can destroy it")
    tour.peek("threat", page.locator("button.threat"), "It falls to two 4s")
    tour.peek("advice", device.button("What would you do?"), "Touch")
    tour.press("Fight a Threat")
    tour.see("fight", "Sacrifice a Crime against a Threat")
    tour.press("Sacrifice")
    tour.set_house_pool(0)
    tour.press("Move on")


def do_the_job(tour: Heist) -> None:
    device = tour.device
    tour.see("objectives", "Win Over the Company")
    tour.peek("objective", tour.page.locator("button.objective"), "It needs Crimes with 2 dice")
    tour.peek("giving-up", device.button("Give up the job"), "no way back")
    tour.take_an_action("11144", house="1")
    tour.peek("falling-short", device.button("Move on"), "Each will become a Threat")
    tour.take_an_action("66666", house="1")
    tour.take_an_action("44444", house="12")
    tour.press("Move on")
    tour.take_an_action("33355", house="123")
    tour.press("Move on")
    tour.see("finishing", "The last Objective is met")
    tour.press("Finish the job and Bail")


def buy_a_way_out(tour: Heist) -> None:
    tour.see("bail", "Now Crimes are evidence")
    tour.press("Roll 5 dice")
    tour.type_dice("66666")
    tour.see("covering-tracks", "one more to get rid of")
    tour.press(*["Destroy a Crime", "Use a 6"] * 5, "End the Action")
    tour.type_dice("1234")
    tour.type_dice("12345")
    tour.press("Roll 5 dice")
    tour.type_dice("66123")
    tour.press(*["Destroy a Crime", "Use a 6"] * 2, "Finish")
    tour.type_dice("12345")
    tour.use_set("one 5", "Compromise")
    tour.see("buying-off", "Buy it off")
    tour.press("Pay a Bonus (four 3s)")
    tour.type_dice("12345")
    tour.see("killing", "A Threat can kill")
    tour.press("Do no more", "Roll 5 dice")
    tour.type_dice("66666")
    tour.press("Fight a Threat", "Destroy")


def tell_how_it_ends(tour: Heist) -> None:
    page = tour.page
    tour.see("epilogue", "Lives changed")
    tour.write(page.get_by_label("How does it end?"), "We bought the theatre.")
    tour.press("Tell it")
    tour.type_dice("12345" * 5)  # for the Bonuses
    tour.type_dice("12345")  # for the twist
    tour.see("twist", "How does it end?")
    tour.press("Leave it untold")
    tour.see("winning", "The Crew wins")
    expect(page.locator(".ending q")).to_have_text("We bought the theatre.")


SHEETS = {  # a trait, with the dice of its Flash, if they come first, and the sheet that it opens
    "Deceitful": ((), "Scrap a Crime"),
    "Cordial": ((), "Borrow a crewmate"),
    "Sneaky": ((3, 3, 3, 5, 6), "Sacrifice a Crime to weaken every"),
    "Facets": ((5, 5, 5, 6, 1), "Add wild dice"),
    "Dependable": ((4, 4, 1, 2, 3), "Complete a missed Objective"),
}


@pytest.mark.parametrize("trait", SHEETS)
def test_a_trait_with_many_moves_has_a_sheet_for_them(server, new_device, width, trait) -> None:
    faces, title = SHEETS[trait]
    options = {"reading": "condensed"} if trait == "Sneaky" else {}
    table = Table({"Ann": "2x3 4x1", "Bo": "4x4"}, trait=trait, threats="5x3", **options)
    if trait == "Dependable":
        table = Table({"Ann": "", "Bo": "4x4"}, trait=trait)
        table.leave()
    table.flash("Ann", *faces)
    if trait == "Dependable":
        table.play("crime 2x4")
    with web_client(f"http://127.0.0.1:{server.port}") as web:
        made = ok(web.post("/api/imports", content=table.match.save(seed=False)))
        for seat in ("house", "p2", "p1"):
            claim = {"invite": made["invite"], "name": f"Guest {seat[-1]}"}
            token = ok(web.post(f"/api/tables/{made['id']}/seats/{seat}", json=claim))["token"]
    tour = Heist(new_device(width), f"violet-{trait}")
    tour.page.goto(f"/t/{made['id']}#seat={token}")
    tour.press("Stop coaching", title)
    tour.see("sheet", title)
    told = tour.device.story.locator("li").count()
    tour.use(tour.device.dialog.locator(".choice"))
    expect(tour.device.story.locator("li").nth(told)).to_be_attached()
