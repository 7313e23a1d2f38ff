"""Rogue Angels by keyboard alone, with every screen inspected."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Locator, expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.tour import WIDTHS, Tour

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

NewDevice = Callable[..., Device]

MOST_CHOICES = 600
LONG_MS = 300_000
# The name of the screen, once it has something for this seat to do.
SCREEN = """() => {
  const has = (selector) => document.querySelector(selector);
  if (has("[aria-busy=true]")) return null;
  if (has(".ending")) return "ending";
  if (has(".scene")) return "scene";
  return has("[data-step][data-asked]")?.dataset.step;
}"""
# Two missions that no roll can lose, and more rewards than two hands can hold.
TRIAL = """
extends: cinder-reach
replace: [missions]
name: Dry Run
enemies:
  - {name: Sentry Post, health: 60, steps: 1, range: 6, damage: 1, unblockable: true}
missions:
  - name: The Drill
    brief: Try everything once.
    map: &yard |
      +-+-+-+-+-+-+-+
      |T T . . . . .|
      + + + + + + + +
      |K E . . # . .|
      + + + + + + + +
      |T T . . . . .|
      + + + + + + + +
      |. . . . . . .|
      +-+-+-+-+-+-+-+
    team: T
    stages:
      - name: Practice
        goal: {text: Hold the yard., survive: true}
        turns: 3
        start:
          - behaviour: Night Watch
            objects: [{kind: console, at: K, name: Test Panel}]
            enemies: [{kind: Sentry Post, colour: red, at: E}]
        decision:
          question: Who gets the credit?
          answers:
            - {text: We do., result: Nobody argues., mark: red}
            - {text: The dog does., result: It wags., mark: green}
    aftermath:
      won: [{cutscene: The whistle blows.}]
      lost: Once more.
      companions: [Biscuit, Pip]
      cards: [Pit Coffee, Flare Gun]
      decisions:
        - question: Why do you stay?
          personal: true
          answers:
            - {text: For the fight., result: So be it., mark: red}
            - {text: For the puzzle., result: Good luck., mark: blue}
  - name: The Parade
    brief: Be seen.
    map: *yard
    team: T
    stages:
      - name: March Past
        goal: {text: Hold the yard., survive: true}
        turns: 1
        start:
          - behaviour: Night Watch
            enemies: [{kind: Sentry Post, colour: red, at: E}]
    aftermath:
      won: [{cutscene: Everyone goes home.}]
      lost: Once more.
"""


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), packs={"angels": TRIAL})
    yield running
    running.kill()


class Crew(Tour):
    def __init__(self, device: Device, name: str) -> None:
        super().__init__(device, f"angels-{name}")
        device.game = "Rogue Angels"
        if self.page.evaluate("innerWidth") == PHONE:
            self.page.set_viewport_size({"width": PHONE, "height": 844})
        self.find = self.page.locator
        self.lessons: set[str] = set()

    def open_table(self, choices: dict[str, str], *flags: str) -> None:
        dialog = self.device.dialog
        self.page.goto("/")
        self.use(self.device.offer("More choices"))
        for name, value in choices.items():
            field = dialog.get_by_role("combobox", name=name)
            self.use(field, "Home")
            for _ in range(field.locator("option").count()):
                if field.input_value() != value:
                    self.page.keyboard.press("ArrowDown")
            expect(field).to_have_value(value)
        self.use(dialog.get_by_text("Rule options"))
        for flag in flags:
            self.use(dialog.get_by_label(flag), "Space")
        self.inspect("set-up")
        self.press("Open the table")

    def screen(self) -> str:
        return str(self.page.wait_for_function(SCREEN, timeout=LONG_MS).json_value())

    def look(self, name: str) -> None:
        """A screen with another lesson on it is another screen."""
        lesson = "".join(self.find(".coach p").all_inner_texts())
        if lesson and lesson not in self.lessons:
            self.lessons.add(lesson)
            name += f"-lesson-{len(self.lessons)}" * (name in self.seen)
        self.inspect(name)
        assert self.find(".other-moves").count() == 0, name

    def at(self, screen: str, name: str = "") -> None:
        """Read any scene, and then be at this screen."""
        while (now := self.screen()) == "scene":
            self.look("scene")
            self.press("Continue")
        assert now == screen
        self.look(name or screen)

    def dialog(self, button: str, name: str) -> None:
        self.press(button)
        expect(self.device.dialog).to_be_visible()
        self.inspect(name)
        self.page.keyboard.press("Escape")
        expect(self.device.dialog).to_be_hidden()

    def pick(self, card: Locator | str, name: str = "picked") -> None:
        self.use(self.device.button(card) if isinstance(card, str) else card)
        expect(self.find(".commit .play")).to_be_focused()
        self.look(name)

    def squares(self, selector: str) -> list[tuple[int, int]]:
        names = self.find(selector).evaluate_all("all => all.map(each => each.dataset.at)")
        return [(ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in names]

    def step_on_the_map(self) -> None:
        """To the lit square that is nearest to an enemy."""
        keys, foes = self.page.keyboard, self.squares(".enemy") or [(0, 0)]
        x, y = min(
            self.squares("rect.lit"),
            key=lambda at: min(abs(at[0] - foe[0]) + abs(at[1] - foe[1]) for foe in foes),
        )
        self.use(self.find(".map"), "ArrowUp")
        cursor = self.find(".map .cursor")
        across, down = (to - int(cursor.get_attribute(a) or 0) for to, a in ((x, "x"), (y, "y")))
        for key, times in (("Right", across), ("Left", -across), ("Down", down), ("Up", -down)):
            for _ in range(times):
                keys.press(f"Arrow{key}")
        expect(self.find(".readout")).to_contain_text("You can go here")
        self.inspect("cursor")
        keys.press("Enter")
        self.device.settle()

    def act(self) -> None:
        """Attack or close in. Nothing is ever opened, so the first mission cannot be won."""
        usable = ".choosing .card[data-kind={}]:not(:has(.note))"
        attacks, moves = (self.find(usable.format(kind)) for kind in ("attack", "move"))
        if attacks.count() or moves.count():
            self.pick(attacks if attacks.count() else moves)
            self.use(self.find(".commit .play"))
        else:
            self.press("Rest")

    def play_until(self, *screens: str) -> None:
        for _ in range(MOST_CHOICES):
            screen = self.screen()
            self.look(screen)
            if screen in screens:
                return
            if screen == "act":
                self.act()
            elif screen in ("walk", "lead") and self.squares("rect.lit"):
                self.step_on_the_map()
            else:
                likings = ".scene .primary", "button.answer", "button.aim", ".helm .primary"
                found = map(self.find, (*likings, ".helm .button"))
                self.use(next(each for each in found if each.count()))
        raise AssertionError(f"Play goes round in circles, at {screen}.")

    def was_taught(self, *words: str) -> bool:
        return all(any(word in lesson for lesson in self.lessons) for word in words)


def test_a_newcomer_plays_the_campaign_to_its_end(new_device: NewDevice, width: int) -> None:
    crew = Crew(new_device(width), "campaign")
    crew.page.goto("/")
    crew.use(crew.device.offer("Play solo"))
    expect(crew.find(".primer > li")).to_have_count(4)
    crew.inspect("primer")
    crew.dialog("Tell me more", "how-to-play")
    crew.press("Play as")
    expect(crew.find(".primer")).to_be_hidden()
    crew.inspect("recruit")
    crew.press("Play as")
    crew.at("muster")
    crew.step_on_the_map()
    crew.play_until("act")
    crew.dialog("As text", "map-as-text")
    crew.dialog("Menu", "menu")
    crew.press("Zoom")
    crew.inspect("zoomed")
    crew.press("Zoom")

    crew.play_until("regroup")
    crew.press("End the campaign")
    crew.inspect("retiring")
    crew.press("End the campaign")
    crew.at("ending")
    expect(crew.find(".ending")).to_contain_text("The campaign ends")
    expect(crew.device.button("Play again")).to_be_visible()
    crew.press("Review the game")
    expect(crew.find(".chart")).to_be_visible(timeout=LONG_MS)
    for _ in range(3):
        crew.use(crew.find(".stepper input"), "PageUp")
    expect(crew.find(".map")).to_be_visible(timeout=LONG_MS)
    crew.inspect("review")

    assert crew.seen >= {"scene", "who", "picked", "dice", "cursor", "take_scar", "regroup"}
    assert crew.was_taught("Touch an enemy", "one turn a round", "Touch a card", "[brackets]")


def test_a_won_mission_leads_through_rewards_and_swaps_to_a_won_campaign(
    new_device: NewDevice, width: int
) -> None:
    crew = Crew(new_device(width), "trial")
    crew.open_table({"Players": "1", "Campaign": "trial"})
    crew.press("Play as Brakka", "Play as Vesper")
    crew.at("decide")
    crew.press("We do.")
    crew.at("muster")
    crew.press("Begin the mission", "Brakka goes next")
    crew.pick("Override")
    crew.press("Work on Test Panel", "Work on Test Panel")
    crew.at("luck")
    crew.play_until("act")
    crew.pick("Rock Hammer", "picked-attack")
    crew.press("Play Rock Hammer")
    crew.at("dice")
    crew.press("Reroll", "Use these dice")
    crew.at("aim")
    crew.play_until("who", "act")
    if crew.screen() == "who":
        crew.press("Vesper goes next")
    crew.pick("On Me")
    crew.press("Play On Me")
    crew.play_until("lead")
    crew.play_until("decide")
    expect(crew.find(".rewards .card")).to_have_count(6)
    crew.at("decide", "rewards")
    crew.play_until("onward")
    crew.use(crew.find(".aftermath .primary"))

    crew.at("muster", "swapping")
    carried = crew.page.get_by_role("group", name="Brakka carries")
    spare = crew.page.get_by_role("group", name="Could take")
    expect(spare.get_by_role("button")).to_have_count(0)
    crew.use(carried.get_by_role("button", name="Crowbar"))
    expect(spare.get_by_role("button", name="Crowbar")).to_be_focused()
    crew.inspect("room-in-hand")
    crew.use(spare.get_by_role("button", name="Flare Gun"))
    expect(carried).to_contain_text("Flare Gun")
    crew.press("Begin the mission", "Brakka goes next")
    crew.at("act", "nine-cards")
    expect(crew.device.button("Flare Gun")).to_be_visible()
    crew.pick("Rock Hammer", "boost")
    crew.use(crew.find(".boosting"))
    crew.inspect("boosted")
    crew.press("Play Rock Hammer")
    crew.play_until("ending")
    expect(crew.find(".ending")).to_contain_text("You win")
    assert crew.was_taught("three of a colour", "Boost", "waits on your track")


def test_a_friend_drafts_a_hero_for_the_last_mission_and_waits_their_turn(
    new_device: NewDevice, width: int
) -> None:
    host, friend = Crew(new_device(width), "host"), Crew(new_device(width), "friend")
    choices = {"Players": "3", "Mission": "3", "Player 3": "easy"}
    host.open_table(choices, "Draft heroes", "Show the behaviour card")
    expect(host.find(".lobby .primer")).to_be_visible()
    host.inspect("lobby")
    friend.page.goto(host.find(".lobby input[readonly]").first.input_value())
    friend.write(friend.page.get_by_label("Your name"), "Noor")
    friend.press("Sit here")
    expect(friend.find(".recruiting")).to_contain_text("Waiting for")
    friend.press("Stop coaching")
    host.press("Play as")
    expect(friend.device.button("Play as")).to_be_visible()
    friend.inspect("draft")
    friend.press("Play as")
    host.play_until("muster")
    host.press("Begin the mission")
    friend.play_until("muster")
    friend.press("Begin the mission")
    host.at("who")
    expect(host.device.button("Let a bot go first")).to_be_visible()
    host.use(host.find(".go"))
    host.at("act")
    expect(friend.find(".choosing")).to_be_visible()
    friend.use(friend.find(".choosing .card[data-kind=move]"))
    expect(friend.find("rect.lit").first).to_be_visible()
    friend.inspect("watching")
    assert host.lessons
    assert not friend.lessons


def test_the_referee(new_device: NewDevice, width: int) -> None:
    crew = Crew(new_device(width), "referee")
    page = crew.page
    page.goto("/")
    crew.use(page.get_by_role("link", name="Referee the boxed game"))
    answer = page.get_by_role("region", name="The enemies’ turn")
    expect(answer).to_contain_text("towards Bo")
    crew.inspect("example")
    crew.press("Knock Bo out", "Apply")
    expect(answer).to_contain_text("Yellow 1 opens the door")
    crew.press("Ada B2")
    expect(page.get_by_role("region", name="The chosen piece")).to_be_visible()
    crew.inspect("chosen")
    for button in ("Text", "Share", "New map"):
        crew.dialog(button, button.lower().replace(" ", "-"))
    crew.press("New map", "Start drawing", "Hero")
    crew.use(page.get_by_role("application"))
    expect(crew.device.button("Hero 1")).to_be_visible()
    crew.inspect("drawing")
    crew.use(page.get_by_label("Theme"), "End")
    expect(crew.find("html")).to_have_css("color-scheme", "dark")
