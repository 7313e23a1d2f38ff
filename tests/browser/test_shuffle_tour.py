"""The Big Shuffle by keyboard alone, with every kind of screen inspected."""

import json
import time
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Locator, expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.tour import WIDTHS, Tour

pytestmark = [pytest.mark.tour, pytest.mark.parametrize("width", WIDTHS)]

HEIGHT = 844
TIME_LIMIT = 900  # seconds for all of a newcomer's games
EAGER_ROUNDS = 3
RIVALS = ("Player 2", "Player 3")
ESSENTIAL = {"ability", "shifts", "own-attempt", "rival-attempt", "card", "ending"}

# The shipped city and agendas, with cards that lead to each of the rarer questions in turn.
# The deck always holds every kind, and no card moves a title, so nobody can win meanwhile.
CARDS = {
    "Big Sal": {"kind": "goon", "strength": 2},
    "Airtight Alibi": {"kind": "reaction", "effects": [{"do": "cancel"}]},
    "Roadblock": {"kind": "patrol", "influence": -1},
    "Blackjack": {"kind": "loot", "influence": 1},
    "Long Night": {
        "kind": "action",
        "effects": [
            {"do": each}
            for each in ("search_discards", "search_informants", "patrol", "remove_patrol")
        ]
        + [{"do": "lose_loot"}, {"do": "move_scene"}],
    },
}
ABILITY = [{"do": "search_deck", "count": 5}] + [
    {"do": each} for each in ("see_hand", "play_loot", "patrol", "discard", "extra_attempt")
]
PACK = {
    "extends": "rain-city",
    "name": "Long Night",
    "replace": ["characters", "informants", "noir", "scene_changes"],
    "characters": [
        {"name": f"The {x}", "influence": 5, "ability": ABILITY} for x in ("Sleuth", "Spy", "Tail")
    ],
    "informants": [{"name": f"Snitch {x}", "influence": 1} for x in "ABCDE"],
    "noir": [{"name": name, "copies": 20} | card for name, card in CARDS.items()],
    "scene_changes": [{"name": "Drizzle", "modifier": 1, "copies": 3}],
}

_MOMENT = """() => {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has(".ending")) return "ending";
  return has(".desk.asked") && document.querySelector(".shuffle").dataset.step;
}"""
_IN_SIGHT = """(control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), {"shuffle": json.dumps(PACK)})
    yield running
    running.kill()


class Player(Tour):
    def __init__(self, device: Device, name: str, width: int) -> None:
        super().__init__(device, f"shuffle-{name}")
        device.game = "The Big Shuffle"
        self.page.set_viewport_size({"width": width, "height": HEIGHT})
        self.lessons: set[str] = set()

    def find(self, selector: str) -> Locator:
        return self.page.locator(selector).filter(visible=True)

    def take(self, *selectors: str) -> None:
        for selector in selectors:
            self.use(self.find(selector))

    def hold(self, card: str) -> None:
        """Picks it up from wherever is nearest: the desk on a phone, and otherwise the hand."""
        self.use(self.find(":is(.playable .stub, .hand .lit)").filter(has_text=card).last)

    def choose(self, label: str, value: str) -> None:
        box = self.device.dialog.get_by_role("combobox", name=label, exact=True)
        self.use(box, "Home")
        for _ in range(box.locator("option").count()):
            if box.input_value() != value:
                self.page.keyboard.press("ArrowDown")
        expect(box).to_have_value(value)

    def start(self, offer: str) -> None:
        self.page.goto("/")
        self.use(self.device.offer(offer))

    def look(self, screen: str) -> None:
        """As `inspect`, and the desk's last answer must be on the screen with no scrolling."""
        self.lessons.update(self.find(".coach p").all_inner_texts())
        self.inspect(screen)
        if self.page.viewport_size["width"] == PHONE and not self.find(".opening").count():
            for answer in self.find(".desk .last").all():
                assert answer.evaluate(_IN_SIGHT), screen

    def peek(self, screen: str, opener: Locator) -> None:
        if screen not in self.seen:
            self.use(opener)
            expect(self.device.dialog).to_be_visible()
            self.inspect(screen)
            self.close()

    def close(self) -> None:
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def moment(self) -> str:
        """The next step at which this seat is asked, or the ending."""
        return self.page.wait_for_function(_MOMENT, timeout=TIME_LIMIT * 1000).json_value()


def play_on(player: Player, deadline: float) -> None:
    """Tries things for a few rounds, and then passes all that it can: the bots soon win."""
    while (step := player.moment()) != "ending":
        assert time.monotonic() < deadline, "Nobody wins"
        eager = int(player.find(".decks strong").inner_text().split()[-1]) <= EAGER_ROUNDS
        if step == "hire":
            own = player.find(".own .dossier.active").count()
            player.look("own-attempt" if own else "rival-attempt")
        elif step == "play" and player.find(":is(.uptown, .downtown) .card").count() > 1:
            player.look("busy-city")
        else:
            player.look(step)
        if step == "play" and eager and player.find(".city .card.lit").count():
            player.peek("card", player.find(".own .mug"))
            player.take(".midtown .card.lit")
            player.look("shifts")
            player.take(".shift")
        elif player.find(".slips .lit").count() and (eager or not player.find(".decline").count()):
            player.take(".slips .lit")
        elif step == "discard" or (eager and player.find(".hand .lit[data-kind=goon]").count()):
            player.hold("")
            player.look(f"{step}-picked")
            player.take(".uses button")
        elif step == "target":
            player.take(".uses button")
        elif not eager and step in ("hire", "react") and player.device.button("This turn").count():
            player.press("This turn")
        else:
            player.take(".decline")
    player.inspect("ending")


def test_a_newcomer_plays_to_the_end(new_device: Callable[..., Device], width: int) -> None:
    player = Player(new_device(), "solo", width)
    deadline = time.monotonic() + TIME_LIMIT
    player.start("Play solo")
    expect(player.find(".opening .primer > li")).to_have_count(4)
    player.find(".lineup .lit").first.wait_for()
    player.look("primer")
    player.press("Tell me more")
    player.inspect("how-to-play")
    player.close()
    player.press("Got it")
    expect(player.find(".opening")).to_have_count(0)
    player.look("casting")
    while True:
        player.take(".lineup .lit")
        play_on(player, deadline)
        if player.seen >= ESSENTIAL:
            break
        # A lucky shuffle can end a game before this seat has had a turn.
        assert time.monotonic() < deadline, ESSENTIAL - player.seen
        player.start("Play solo")
    assert len(player.lessons) >= 5

    expect(player.device.button("Play again")).to_be_visible()
    if width == PHONE:
        player.take(".motives summary")
    expect(player.find(".ending .agenda")).to_have_count(8)
    player.inspect("motives")
    player.press("Review the game")
    chart = player.find(".chart-plot")
    chart.wait_for(timeout=TIME_LIMIT * 1000)
    player.use(chart, "End")
    player.page.keyboard.press("ArrowLeft")
    expect(player.find(".shuffle .cue")).to_be_visible()
    expect(player.find(".coach, .docked")).to_have_count(0)
    player.inspect("review")


def test_three_share_a_device_and_meet_the_rarer_questions(
    new_device: Callable[..., Device], width: int
) -> None:
    player = Player(new_device(), "shared", width)
    find, dialog = player.find, player.device.dialog

    def pass_to(name: str) -> None:
        expect(player.device.button(f"I am {name}")).to_be_visible()
        expect(find(".coach, .hand, .stub, .agenda, .wanted")).to_have_count(0)
        player.inspect("privacy-screen" if find(".city").count() else "privacy-screen-casting")
        player.press(f"I am {name}")

    def asked(step: str, screen: str = "") -> None:
        find(f"[data-step={step}] .desk.asked").wait_for()
        player.look(screen or step)

    def fetch_one_of_each() -> None:
        asked("ability")
        player.take(".slips .lit")
        for card in CARDS:
            asked("search_deck")
            player.use(find(".slips .lit").filter(has_text=card))

    player.start("More choices")
    player.write(dialog.get_by_label("Your name"), "Ann")
    player.use(dialog.get_by_text("Rule options"))
    for choice in {"Players": "3", "Player 2": "here", "Player 3": "here"}.items():
        player.choose(*choice)
    player.choose("Cards", "trial")
    player.choose("First player", "p1")
    player.press("Open the table")
    for name in ("Ann", *RIVALS):
        pass_to(name)
        if name == "Ann":
            player.use(find(".opening").get_by_role("button", name="Got it"))
        expect(find(".coach")).to_contain_text("Touch a character")  # each is coached
        player.press("Menu")
        player.choose("Stop and ask whether I want to hire a goon or react", "always")
        player.close()
        player.take(".lineup .lit")

    pass_to("Ann")
    fetch_one_of_each()
    asked("target")
    player.take(".uses button")
    asked("play_loot")
    player.hold("Blackjack")
    player.press("Play it")
    asked("dispatch")
    player.hold("Roadblock")
    player.look("posting")
    player.press("Post Roadblock at Uptown")
    asked("discard")
    player.hold("Airtight Alibi")
    player.press("Discard it")
    asked("play")
    player.peek("known-cards", find(".rivals .chips:has-text('Seen:') button"))
    player.peek("discards", player.device.button("Discards"))
    player.peek("scene-change-deck", player.device.button("Scene Change deck"))
    player.peek("scene", find(".clue"))
    player.peek("patrol", find(".post.manned"))
    player.take(".midtown .card.lit", ".shift")
    asked("hire", "own-attempt")
    player.hold("Big Sal")
    player.look("hiring")
    player.press("For it")
    for name in RIVALS:
        pass_to(name)
        asked("hire", "rival-attempt")
        player.press("This attempt")
    pass_to("Ann")
    player.take(".decline")
    asked("play")
    player.press("Menu")
    player.peek("correction", player.device.button("Move a scene by hand"))
    player.hold("Long Night")
    player.look("playing")
    player.press("Play it")

    for name in RIVALS:
        pass_to(name)
        asked("react")
        player.take(".decline")
    pass_to("Ann")
    for step in ("search_discards", "search_informants"):
        asked(step)
        player.take(".slips .lit")
    asked("dispatch")
    player.take(".post.manned")
    player.look("moving-a-patrol")
    player.press("Move Roadblock to the What")
    asked("recall")
    player.take(".post.manned")
    player.press("Remove it")
    asked("lose_loot")
    player.take(".slips .lit")
    asked("move_scene")
    player.take(".midtown .card.lit")
    player.look("moving-a-scene")
    player.take(".shift")

    expect(player.device.button("I am Player 2")).to_be_visible()
    player.press("Ann", "I am Ann", "This turn")
    expect(find(".ahead.on")).to_be_visible()
    player.inspect("waiting")


def test_the_lobby_and_the_other_rules(new_device: Callable[..., Device], width: int) -> None:
    player = Player(new_device(), "rules", width)
    find, dialog = player.find, player.device.dialog
    player.start("More choices")
    player.use(dialog.get_by_text("Rule options"))
    for label in ("Above The Law", "Shared agendas", "All three scenes", "Deal characters"):
        player.use(dialog.get_by_role("checkbox", name=label), "Space")
    player.choose("Players", "5")
    player.choose("First player", "p1")
    player.press("Open the table")
    expect(find(".lobby .primer")).to_contain_text("all from one agenda")
    player.inspect("lobby")

    player.press("Start now")
    player.moment()
    expect(find(".post")).to_have_count(0)
    player.look("primer")
    player.press("Stop coaching")
    expect(find(".opening, .coach")).to_have_count(0)
    player.look("uncoached")
    player.peek("menu", player.device.button("Menu"))
    player.press("What would you do?")
    find(".advice-tip").first.wait_for(timeout=TIME_LIMIT * 1000)
    player.inspect("advice")
    player.close()
    player.press("How to play")
    for title in ("Every term", "Every card"):
        player.use(dialog.get_by_text(title))
    player.inspect("reference")
