"""Rogue Angels' table. The tests name no hero, card or map, so that the pack is free to change."""

import re
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device

MOST_TOUCHES = 600
# What a hasty player touches next, in order of liking.
LIKINGS = [
    ".scene .primary",
    "button.answer",
    "button.aim",
    ".helm .primary",
    ".choosing .card[data-kind=attack]:not(:has(.note))",
    ".choosing .card[data-kind=interact]:not(:has(.note))",
    ".helm[data-step=act] .button",
    ".helm .button",
]
NEXT = """likings => document.querySelector(".ending") ? "the end"
    : !document.querySelector("[aria-busy=true]") && likings.find(x => document.querySelector(x))"""
UNCOVERED = """button => {
    const { right, bottom } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(right - 10, bottom - 5));
}"""


def open_table(device: Device, mission: str = "1", players: int = 1) -> None:
    device.game = "Rogue Angels"
    device.start("More choices")
    device.dialog.get_by_role("combobox", name="Mission").select_option(mission)
    device.dialog.get_by_label("Players").select_option(str(players))
    for number in range(2, players + 1):
        device.dialog.get_by_role("combobox", name=f"Player {number}").select_option("normal")
    device.press("Open the table")
    device.page.wait_for_url("**/t/*")


def first_turn(device: Device, mission: str = "1") -> None:
    open_table(device, mission)
    device.press("Play as", "Play as")
    play_until(device, ".choosing")


def play_on(device: Device) -> Iterator[str]:
    """Gives each thing that is about to be touched, until the game ends."""
    page = device.page
    for _ in range(MOST_TOUCHES):
        if (liked := page.wait_for_function(NEXT, arg=LIKINGS).json_value()) == "the end":
            return
        yield liked
        page.locator(liked).first.dispatch_event("click")
    raise AssertionError(f"Touching {liked} leads nowhere.")


def play_until(device: Device, selector: str) -> None:
    for _ in play_on(device):
        if device.page.locator(selector).count():
            return
    raise AssertionError(f"The game ended without {selector}.")


def square_of(device: Device, selector: str) -> str:
    return device.page.locator(selector).first.get_attribute("data-at") or ""


@pytest.mark.tour
def test_a_mission_is_played_to_its_end(device: Device) -> None:
    first_turn(device)
    for _ in play_on(device):
        assert device.page.locator(".other-moves").count() == 0
    expect(device.page.locator(".ending")).to_contain_text(re.compile("Mission (failed|accompl)"))


@pytest.mark.tour
def test_the_suggested_start_gives_way_to_the_players_own(device: Device) -> None:
    page = device.page
    open_table(device, "3")
    device.press("Play as", "Play as")
    play_until(device, ".helm[data-step=muster]")
    expect(page.locator(".helm .primary")).to_have_text("Begin as suggested")
    expect(page.locator(".helm")).to_contain_text(re.compile(r"Suggested: .+ (takes|on) "))
    page.locator("rect.lit").first.click(force=True)
    expect(page.locator(".helm .primary")).to_have_text("Begin the mission")


def test_a_picked_card_shows_squares_and_odds_and_spends_nothing(device: Device) -> None:
    page = device.page
    first_turn(device)
    told = device.story.inner_text()
    expect(page.locator("rect.lit")).to_have_count(0)
    expect(device.button("Concentrate")).to_contain_text("focus is full")
    page.locator(".card[data-kind=move]").first.click()
    expect(page.locator("rect.lit").first).to_be_visible()
    device.press("Back")
    assert device.story.inner_text() == told

    # An enemy is put beside the hero, by a correction, so that any attack can reach it.
    page.locator(".card[data-kind=move]").first.click()
    hero = square_of(device, ".hero:has(.halo)")
    beside = (f"[data-at={hero[0]}{int(hero[1:]) + step}]" for step in (1, -1))
    square = square_of(device, ", ".join(f"rect.lit{each}" for each in beside))
    device.correct("Correct an enemy")
    device.dialog.get_by_label("Move to square").fill(square)
    device.dialog.get_by_label("Move to square").press("Enter")
    expect(page.locator(f".enemy[data-at={square}]")).to_be_visible()
    page.keyboard.press("Escape")
    told = device.story.inner_text()
    page.locator(".card[data-kind=attack]").first.click()
    expect(page.locator(".sight").first).to_contain_text("%")
    expect(page.locator(".aims")).to_contain_text(re.compile(r"\d+% to hit, .+% to destroy"))
    assert device.story.inner_text() == told

    page.locator(f".enemy[data-at={square}]").click()
    expect(page.locator(".tray .face").first).to_be_visible()
    page.locator(".aim.meant").click()
    expect(device.story.locator("[data-kind=hit]").first).to_be_visible()


@pytest.mark.tour
def test_the_odds_of_many_targets_are_all_in_view(device: Device) -> None:
    page = device.page
    first_turn(device)
    page.locator(".card[data-kind=move]").first.click()
    page.locator(".commit .outlook").evaluate("""outlook => {
        const aim = "<p class=aim><strong>Attack somebody (yellow 1)</strong> 96% to hit.</p>";
        outlook.innerHTML = `<div class=aims>${aim.repeat(6)}</div>`;
    }""")
    for width in (1280, PHONE):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.locator(".aims").evaluate("row => row.scrollWidth <= row.clientWidth"), width


def test_an_action_by_keyboard_alone(device: Device) -> None:
    page, keys, focused = device.page, device.page.keyboard, device.page.locator(":focus")

    first_turn(device)
    for _ in range(40):
        if page.locator(".card[data-kind=move]:focus").count():
            break
        keys.press("Tab")
    keys.press("Enter")
    expect(focused).to_contain_text("Play")
    keys.press("Enter")
    expect(focused).to_have_text("Use these dice")
    keys.press("Enter")
    expect(page.locator(".map")).to_be_focused()
    start, goal = square_of(device, ".hero:has(.halo)"), square_of(device, "rect.lit")
    across, down = ord(goal[0]) - ord(start[0]), int(goal[1:]) - int(start[1:])
    for key, times in (("Right", across), ("Left", -across), ("Down", down), ("Up", -down)):
        for _ in range(times):
            keys.press(f"Arrow{key}")
    expect(page.locator(".readout [role=status]")).to_contain_text(f"{goal}. ")
    expect(page.locator(".readout [role=status]")).to_contain_text("You can go here")
    keys.press("Enter")
    expect(page.locator(f".hero[data-at={goal}]")).to_be_visible()


@pytest.mark.tour
def test_enemies_act_one_at_a_time_and_say_why(device: Device) -> None:
    page, reason = device.page, re.compile(r"\(\w+ \d+\) .+ \(.+\)\.")
    first_turn(device)
    page.emulate_media(reduced_motion="no-preference")
    device.press("Rest", "Rest")
    expect(page.locator(".beat")).to_contain_text("enemies act")
    expect(page.locator(".card, .go")).to_have_count(0)
    assert sorted(page.locator(".hero-board header small").all_inner_texts()) == [
        "Has acted",
        "Ready",
    ]
    told = device.story.locator("li").count()
    expect(page.locator(".beat")).to_contain_text(reason)
    expect(page.locator(".enemy .halo")).to_have_count(1)
    device.press("Skip ahead")
    expect(page.locator(".beat")).to_be_hidden()
    assert told < device.story.locator("li").count(), "The story ran ahead of the board"

    why = device.story.locator("[data-kind=enemy_move]").first.inner_text()
    colour, initiative = re.findall(r"\((\w)\w+ (\d+)\)", why)[0]
    page.locator(".enemy", has_text=f"{colour.upper()}{initiative}").click()
    expect(page.locator(".readout")).to_contain_text(why)


@pytest.mark.tour
def test_on_a_phone_the_map_the_hand_and_the_play_button_share_the_screen(
    new_device: Callable[..., Device],
) -> None:
    phone = new_device(PHONE)
    page = phone.page
    page.set_viewport_size({"width": PHONE, "height": 844})
    first_turn(phone, "3")
    cards, play = page.locator(".choosing .card").all(), page.locator(".commit .play")
    assert len(cards) == 9
    for card in cards:
        card.click()
        for part in (page.locator(".map"), cards[0], cards[-1], play):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert play.evaluate(UNCOVERED), card.inner_text()
        assert page.locator(".commit .primary").count() == ("No target" not in card.inner_text())


def test_a_laptop_shows_the_enemies_orders_and_their_reasons(
    device: Device,
) -> None:
    page = device.page
    page.set_viewport_size({"width": 1366, "height": 800})
    first_turn(device)
    expect(page.locator(".coach")).to_be_in_viewport(ratio=1)
    expect(page.locator(".side").last).to_be_in_viewport(ratio=1)
    expect(device.button("As text")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 1366, "height": 660})
    device.press("Rest", "Rest")
    expect(device.button("What they did")).to_be_in_viewport(ratio=1)
    why = device.story.locator("[data-kind=enemy_move]").last.inner_text()
    device.press("What they did")
    expect(device.dialog.get_by_text(why)).to_be_in_viewport(ratio=1)


# The lessons about the track that apply to a hero with this one card on it.
TRACK_LESSON = """async (card) => {
  const { lessons } = await import("/games/angels/lessons.js");
  const view = { step: "act", active: "a", heroes: [{ key: "a", hand: [], track: [null, card] }] };
  const all = lessons({ view, events: [], moves: [], question: 1 }, { squares: [], aims: [] });
  return ["wound", "track"].filter((name) => all[name]);
}"""


def test_a_damage_card_is_not_taught_as_a_played_card(device: Device) -> None:
    device.page.goto("/")
    assert device.page.evaluate(TRACK_LESSON, {"damage": True}) == ["wound"]
    assert device.page.evaluate(TRACK_LESSON, {"damage": False}) == ["track"]
