"""Blades in the Dark by keyboard alone, from the front page to the ending.

The first tour takes the dice as they come. The others type theirs in, to reach every screen.
"""

import re
import time
from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.device import Device
from tests.browser.tour import WIDTHS, Tour

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

NewDevice = Callable[..., Device]
LONGEST_GAME_S = 900
LONGEST_WAIT_MS = 180_000
# Once there is something to do: the screen's name, and the place of the likeliest approach.
GLANCE = """() => {
  if (document.querySelector(".ending")) return { screen: "ending" };
  const stage = document.querySelector("[aria-busy=false] .stage.asked");
  if (!stage) return null;
  const roll = stage.dataset.stage === "prepare" && stage.querySelector(".tray .term").textContent;
  const chances = [...stage.querySelectorAll("button.card .chance b")]
    .map((each) => Number(each.textContent.replace(/\\D/g, "")));
  return {
    screen: roll ? roll.toLowerCase().replace(" ", "-") : stage.dataset.stage,
    best: chances.indexOf(Math.max(...chances)),
    unplaced: Boolean(document.querySelector(".other-moves")),
  };
}"""


class Newcomer(Tour):
    def __init__(self, device: Device, name: str) -> None:
        super().__init__(device, f"blades-{name}")
        device.game = "Blades in the Dark"
        self.stage, self.dialog = device.stage, device.dialog
        self.lessons: set[str] = set()

    def inspect(self, screen: str) -> None:
        self.lessons.update(self.page.locator(".coach > p").all_inner_texts())
        super().inspect(screen)

    def meet(self, stage: str, screen: str = "", lesson: str = "") -> None:
        """Wait for this stage of play, and inspect it."""
        expect(self.stage).to_have_attribute("data-stage", stage)
        if lesson:
            expect(self.stage.locator(".coach")).to_contain_text(lesson)
        expect(self.page.locator(".other-moves")).to_have_count(0)
        self.inspect(screen or stage)

    def open(self, button: str, screen: str) -> None:
        self.press(button)
        expect(self.dialog).to_be_visible()
        self.inspect(screen)

    def close(self) -> None:
        self.press("Close")

    def look_into(self, button: str, screen: str) -> None:
        self.open(button, screen)
        self.close()

    def confirm(self, button: str) -> None:
        """Press a button that closes the only dialog."""
        self.press(button)
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def start(self, button: str, **choices: str) -> None:
        """`choices` gives the value for a drop-down of the set-up, by its label."""
        self.page.goto("/")
        self.use(self.device.offer(button))
        for label, value in choices.items():
            box = self.dialog.get_by_role("combobox", name=label, exact=True)
            self.use(box, "Home")
            values = box.evaluate("box => [...box.options].map((each) => each.value)")
            for _ in range(values.index(value)):
                self.page.keyboard.press("ArrowDown")
            expect(box).to_have_value(value)
        if choices:
            self.use(self.dialog.get_by_label("Your name"), "ControlOrMeta+A")
            self.page.keyboard.type("Gil\n")
        self.page.wait_for_url("**/t/*")

    def join(self, invite: str, name: str) -> None:
        self.page.goto(invite)
        self.write(self.page.get_by_label("Your name"), name)
        self.press("Sit here")

    def read_the_primer(self, words: str, screen: str = "primer") -> None:
        primer = self.page.get_by_role("region", name="How to play, in a minute")
        expect(primer).to_contain_text(words)
        self.inspect(screen)
        self.use(primer.get_by_role("button", name="Got it"))
        expect(primer).to_be_hidden()

    def choose(self, scope: Locator, group: str, name: str) -> None:
        """Among radio buttons, Tab stops on the chosen one alone."""
        chips = scope.get_by_role("group", name=group, exact=True)
        wanted = chips.get_by_role("radio", name=re.compile(f"^{name}", re.IGNORECASE))
        wanted.wait_for()
        assert self.reach(chips.locator(":checked"))
        for _ in range(chips.get_by_role("radio").count()):
            if not wanted.is_checked():
                self.page.keyboard.press("ArrowRight")
        expect(wanted).to_be_checked()

    def use_real_dice(self) -> None:
        self.press("Menu", "Real dice")
        self.use(self.dialog.get_by_role("checkbox"), "Space")
        self.confirm("Done")

    def throw(self, face: int, rest: int = 0) -> None:
        """Every die of the pool shows it, or only the first if `rest` gives the others' face."""
        slots = self.dialog.locator(".keypad > .dice .die")
        expect(slots.first).to_be_visible()
        self.inspect("real-dice")
        field = self.dialog.get_by_label("Faces").element_handle()
        faces = f"{face} " + f"{rest or face} " * (slots.count() - 1)
        self.write(self.dialog.get_by_label("Faces"), faces)
        self.page.keyboard.press("Enter")
        field.wait_for_element_state("hidden")

    def roll(self, face: int, rest: int = 0) -> None:
        self.use(self.stage.locator(".roll-it"))
        self.throw(face, rest)

    def review(self) -> None:
        expect(self.device.button("Play again")).to_be_visible()
        self.inspect("ending")
        self.press("Review the game")
        expect(self.page.locator(".stepper")).to_be_visible(timeout=LONGEST_WAIT_MS)
        expect(self.page.locator(".pondering")).to_have_count(0, timeout=LONGEST_WAIT_MS)
        self.press("Step forward")
        expect(self.stage).to_be_visible()
        self.inspect("review")

    def play_on(self) -> None:
        """Take the likeliest approach, roll as things stand, and make the first of any choices."""
        deadline = time.monotonic() + LONGEST_GAME_S
        while True:
            now = self.page.wait_for_function(GLANCE, timeout=LONGEST_WAIT_MS).json_value()
            if now["screen"] == "ending":
                return
            assert time.monotonic() < deadline, f"The game is stuck at {now['screen']}"
            assert not now["unplaced"], now["screen"]
            self.inspect(now["screen"])
            if now["screen"] == "turn":
                self.touch(self.stage.locator("button.card").nth(now["best"]))
            else:
                self.touch(self.stage.locator("button.card, .throw-it .primary, .choice"))


def test_a_newcomer_plays_a_score_to_its_end(new_device: NewDevice, width: int) -> None:
    you = Newcomer(new_device(width), "solo")
    you.start("Play solo")
    you.read_the_primer("wins together")
    you.meet("cast")
    you.press("Play Wren")
    you.meet("turn", lesson="Touch a card")
    you.look_into("How to play", "how-to-play")
    you.look_into("Wren", "sheet")
    you.look_into("Menu", "menu")
    you.press("What would you do?")
    expect(you.dialog.locator(".advice-tip").first).to_be_visible(timeout=LONGEST_WAIT_MS)
    you.inspect("advice")
    you.close()
    you.press("Got it")
    you.meet("turn", "turn-shared", lesson="Let the bots go")
    you.play_on()
    you.review()
    assert {"primer", "cast", "turn", "action-roll", "ending", "review"} <= you.seen
    assert len(you.lessons) >= 3


def test_the_quick_starts_rarer_turns(new_device: NewDevice, width: int) -> None:
    you = Newcomer(new_device(width), "quick")
    you.start("Play with friends", Players="1")
    you.press("Play Wren")
    you.meet("turn")
    you.use_real_dice()
    you.press("Where is the gate weakest?")
    you.meet("prepare", "question", lesson="how much you get done")
    you.roll(4)
    you.meet("bribe")
    you.press("Spend 1 coin")
    you.meet("turn", "answered")

    you.use(you.stage.locator("button.card", has_text="Lever the hinges"))
    you.meet("prepare", "unskilled", lesson="buy better odds")
    you.roll(1)
    you.meet("prepare", "resistance", lesson="has not landed yet")
    expect(you.stage.locator(".throw-it .primary")).to_be_in_viewport(ratio=0.9)
    you.roll(1)
    you.meet("price", lesson="Paying")
    you.press("Suffer it")
    you.meet("choose", lesson="A bigger risk")
    you.press("Abandon this approach")
    you.meet("turn", "way-lost")

    you.use(you.stage.locator("button.card", has_text="Pick the padlock"))
    you.roll(6, rest=1)
    you.press("Take the clean success")
    you.roll(6)
    you.meet("fork")
    expect(you.stage.locator("button.way").first).to_be_in_viewport(ratio=0.9)
    you.use(you.stage.locator("button.way"))
    you.meet("turn", "next-obstacle")
    you.press("Stop coaching")
    expect(you.page.locator(".coach")).to_have_count(0)

    ending = you.page.locator(".ending")
    while not ending.count():
        failed = you.page.locator(".route .beaten").count()
        you.open("Give up", "give-up")
        you.confirm("Give up")
        expect(you.page.locator(".route .beaten")).to_have_count(failed + 1)
    expect(ending).to_contain_text("The score is lost")
    you.inspect("lost")


def test_the_final_edition_beside_a_bot(new_device: NewDevice, width: int) -> None:
    you = Newcomer(new_device(width), "final")
    you.start("Play with friends", Players="2", Edition="srd")
    you.read_the_primer("wins together", "lobby")
    invite = you.device.link("Invite link")
    you.press("Start now", "Play Wren")
    you.meet("turn")
    watcher = Newcomer(new_device(width), "watcher")
    watcher.page.goto(invite)
    watcher.meet("turn")
    expect(watcher.page.locator(".coach, .primer")).to_have_count(0)

    you.use_real_dice()
    you.choose(you.stage, "In order to", "Set up the others")
    you.inspect("setting-up")
    you.use(you.stage.locator("button.card", has_text="Pick the padlock"))
    you.meet("prepare", lesson="buy better odds")
    you.roll(6)
    you.meet("set_up", "set-up")
    you.press("A better position")
    you.look_into("How to play", "how-to-play")

    you.use(you.stage.locator("button.card", has_text="Pick the padlock"))
    you.press("Push for +1d", "Trade: risky")
    you.meet("prepare", "pushed")
    you.roll(4)
    you.meet("face", lesson="Resisting always works")
    you.press("Resist with")
    you.throw(5)
    expect(you.device.story).to_contain_text("Alarm: 1 of 4")


def test_a_gm_runs_a_story_for_two_friends(new_device: NewDevice, width: int) -> None:
    gm, ann, bo = (Newcomer(new_device(width), name) for name in ("gm", "ann", "bo"))
    gm.start("Be the GM", Players="2", Edition="srd")
    gm.read_the_primer("Make the call", "lobby")
    invite = gm.device.link("Invite link")
    ann.join(invite, "Ann")
    ann.read_the_primer("the GM’s story", "lobby")
    bo.join(invite, "Bo")
    bo.press("Got it")
    make_scoundrels(ann, bo)
    set_the_scene(gm)
    make_a_roll_together(gm, ann, bo)
    face_the_danger(gm, ann, bo)

    gm.meet("floor", "floor-again", lesson="behind the screen")
    gm.press("Got it")
    gm.meet("floor", "closing", lesson="End the match")
    gm.press("End the score")
    gm.meet("respite", lesson="mend their own sheets")
    bo.meet("respite")
    bo.press("Done recovering")
    gm.open("End the match", "end")
    gm.confirm("End the match")
    expect(ann.device.button("Export Nix")).to_be_visible()
    ann.inspect("ending")
    gm.review()
    expect(gm.page.locator(".clock.new, .blades textarea")).to_have_count(0)
    assert {"floor", "judge", "respite", "ending"} <= gm.seen
    assert {"editor", "floor", "prepare", "face", "trauma"} <= ann.seen


def make_scoundrels(ann: Newcomer, bo: Newcomer) -> None:
    ann.meet("cast")
    ann.open("Type in a sheet", "maker")
    ann.write(ann.dialog.get_by_label("Name"), "Nix")
    ann.use(ann.dialog.get_by_role("slider", name="Prowl", exact=True), "ArrowRight")
    ann.confirm("Join the crew")
    bo.press("Play Wren")
    expect(ann.page.locator(".scoundrel")).to_have_count(2)
    ann.meet("floor", lesson="Anyone may go next")

    ann.press("Nix")
    ann.open("Edit the sheet", "editor")
    ann.use(ann.dialog.get_by_role("slider", name="Stress"), "End")
    ann.press("Save the sheet")
    expect(ann.page.get_by_role("dialog")).to_have_count(1)
    expect(ann.dialog.get_by_role("img", name="8 of 9 stress")).to_be_visible()
    ann.look_into("Write down harm", "harm")
    ann.look_into("Play someone else", "recast")
    ann.use_real_dice()


def set_the_scene(gm: Newcomer) -> None:
    gm.meet("floor", lesson="tell the crew where they are")
    gm.write(gm.page.get_by_label("Add to the story"), "Rain, and a wall with glass on top.")
    gm.press("Tell")
    expect(gm.page.locator(".telling")).to_contain_text("glass on top")
    expect(gm.stage.locator(".coach")).to_contain_text("Draw a clock")
    for button, name in (("Draw a clock", "The wall"), ("Draw a hidden clock", "Turncoat")):
        gm.open(button, "new-clock")
        gm.write(gm.dialog.get_by_label("Name"), name)
        gm.confirm("Draw it")
    gm.press("Tick Turncoat")
    gm.open("Edit The wall", "clock")
    gm.look_into("Remove this clock", "remove-clock")
    gm.close()
    gm.look_into("Show to the table", "reveal")
    gm.write(gm.page.get_by_label("Your secret notes"), "The butler informs.")
    gm.look_into("Inflict a danger", "inflict")
    expect(gm.page.locator(".notes")).to_contain_text("Saved.")


def make_a_roll_together(gm: Newcomer, ann: Newcomer, bo: Newcomer) -> None:
    ann.write(ann.page.get_by_label("Your goal"), "Get over the wall")
    ann.press("Prowl")
    ann.meet("judge", "waiting")
    gm.meet("judge", lesson="usual answers")
    gm.choose(gm.stage, "Success ticks", "The wall")
    gm.choose(gm.stage, "It is", "Harm")
    gm.write(gm.stage.get_by_label("The danger", exact=True), "Cut hands")
    gm.press("Make the call")

    gm.meet("prepare", lesson="tempt them")
    gm.look_into("Change the call", "change-call")
    gm.look_into("Call off", "call-off")
    gm.open("Offer a Devil", "bargain")
    gm.write(gm.dialog.get_by_label("The price"), "You drop a glove")
    gm.confirm("Offer it")
    gm.look_into("Correct the scene", "correct-scene")
    bo.meet("prepare", lesson="a teammate’s roll")
    expect(bo.stage.locator(".tray")).to_contain_text("Assist Nix")
    expect(ann.device.button("+1d: You drop a glove")).to_be_visible()
    ann.meet("prepare", lesson="buy better odds")
    ann.press("Ask Wren")
    bo.meet("favour")
    bo.press("No")
    ann.press("Lead a group")
    bo.meet("rally")
    bo.press("No")
    ann.meet("prepare")
    ann.roll(4)


def face_the_danger(gm: Newcomer, ann: Newcomer, bo: Newcomer) -> None:
    ann.meet("face", lesson="Resisting")
    gm.meet("face")
    gm.look_into("Change this danger", "amend")
    gm.look_into("Overrule", "overrule")
    ann.press("Ask Wren")
    bo.meet("shield")
    bo.press("Step in", "Suffer it")

    ann.meet("floor")
    ann.press("Prowl")
    gm.press("Make the call")
    ann.press("Push for +1d", "Roll ")  # the push is paid for first
    ann.meet("trauma")
    ann.use(ann.stage.locator(".choice"))
    ann.throw(6)
    ann.meet("floor", "out")


def test_a_gm_runs_a_story_for_the_computer(new_device: NewDevice, width: int) -> None:
    gm = Newcomer(new_device(width), "gm-alone")
    gm.start("Be the GM", Players="1", Edition="quickstart")
    gm.press("Start now")
    gm.meet("floor")
    gm.read_the_primer("Make the call")
    gm.press("Got it", "Got it")
    gm.meet("floor", "bots", lesson="Let the bots go")
    gm.press("Let the bots go")
    gm.meet("judge")
    gm.press("No roll is needed", "End the match")
    gm.confirm("End the match")
    expect(gm.device.button("Play again")).to_be_visible()


def test_a_crew_ends_its_story_under_a_computer_gm(new_device: NewDevice, width: int) -> None:
    you = Newcomer(new_device(width), "bot-gm")
    you.page.goto("/")
    you.use(you.device.offer("More choices"))
    you.use(you.dialog.get_by_label("Players"), "Home")
    you.use(you.dialog.get_by_text("Rule options"))
    you.use(you.dialog.get_by_role("checkbox", name="GM"), "Space")
    you.press("Open the table", "Start now", "Play Wren")
    you.meet("floor")
    expect(you.page.locator(".telling")).to_contain_text("The menu has “End the match”")
    you.press("Menu")
    you.open("End the match", "end")
    you.confirm("Done")
    expect(you.page.locator(".ending")).to_contain_text("The table has brought the story")
    expect(you.device.button("Play again")).to_be_visible()
    you.inspect("ending")
