"""The Big Shuffle's table, with a small pack of the tests' own."""

import json
import re
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Locator, expect

from tests.browser import axe
from tests.browser.device import PHONE, Device
from tests.browser.server import Server

NewDevice = Callable[..., Device]

COLUMNS = ("who", "what", "where")
MOST_TURNS = 9  # three titles, and at most two scenes to clear off each column
HOSTILE = "<img src=x onerror=alert(1)><b>" + "W" * 45

# Every agenda wants the same three scenes, and an attempt succeeds even against one goon.
# Each character can search the deck, which always holds every kind of card.
PACK = {
    "name": "Small Hours",
    "premise": "A short night.",
    "characters": [
        {"name": f"Sleuth {x}", "influence": 5, "ability": [{"do": "search_deck"}]} for x in "ABC"
    ],
    "informants": [{"name": f"Snitch {x}", "influence": 1} for x in "ABC"],
    "scenes": [
        {"name": f"Scene {column} {n}", "column": column, "up": 2, "down": 3}
        for column in COLUMNS
        for n in range(3)
    ],
    "agendas": [
        {"name": f"Motive {n}"} | {column: f"Scene {column} 0" for column in COLUMNS}
        for n in range(6)
    ],
    "noir": [
        {"name": "Heavy", "kind": "goon", "strength": 2, "copies": 20},
        {"name": "Squeeze", "kind": "action", "copies": 20}
        | {"effects": [{"do": "discard", "who": "rival"}]},
        {"name": "Dip", "kind": "action", "copies": 20, "effects": [{"do": "steal_card"}]},
        {"name": "Dodge", "kind": "reaction", "copies": 20, "effects": [{"do": "cancel"}]},
        {"name": "Cordon", "kind": "patrol", "copies": 20, "influence": -1, "expansion": True},
    ],
    "scene_changes": [{"name": "Drizzle", "modifier": 1, "copies": 3}],
}
CARDS = "Heavy|Squeeze|Dip|Dodge|Cordon"
SECRETS = re.compile(f"Motive|{CARDS}|Wanted|Scene wh")


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), {"shuffle": json.dumps(PACK)})
    yield running
    running.kill()


def open_table(host: Device, *others: str, pack: str | None = "trial", name: str = "Ann") -> None:
    """The host goes first. Each of the others is `here`, `friend` or a bot's level."""
    host.game = "The Big Shuffle"
    host.start("More choices")
    host.dialog.get_by_label("Your name").fill(name)
    host.dialog.get_by_text("Rule options").click()
    choices = {"Players": str(1 + len(others)), "Cards": pack, "First player": "p1"}
    choices |= {f"Player {n}": sitter for n, sitter in enumerate(others, 2)}
    for label, value in choices.items():
        if value:
            host.dialog.get_by_role("combobox", name=label, exact=True).select_option(value)
    host.press("Open the table")
    host.page.wait_for_url("**/t/*")


def ask_always(device: Device) -> None:
    """By default the table passes on most attempts at a title."""
    device.press("Menu")
    device.dialog.get_by_label("Stop and ask").select_option("always")
    device.settle()
    device.press("Close")


def sit_down(host: Device, *friends: Device, name: str = "Ann", always: bool = True) -> None:
    open_table(host, *["friend"] * len(friends), name=name)
    invite = host.link("Invite link")
    for friend, called in zip(friends, ("Bob", "Cy"), strict=False):
        friend.join(invite, called)
    for each in (host, *friends):
        touch(each, ".lineup .lit")
    for each in (host, *friends) if always else ():
        ask_always(each)


def touch(device: Device, *selectors: str) -> None:
    for selector in selectors:
        device.page.locator(selector).first.click()
        device.settle()


def decline(device: Device, step: str) -> None:
    touch(device, f"[data-step={step}] .decline")


def fetch(device: Device, card: str) -> None:
    """Begins a turn by searching the deck."""
    touch(device, "[data-step=ability] .slip.lit", f".slip.lit:has-text('{card}')")


def attempt(device: Device) -> None:
    """Takes off a title, or moves an unwanted scene out of Midtown."""
    touch(device, ".midtown .lit:not(.wanted)", ".shift")


def desk(device: Device) -> Locator:
    return device.page.locator(".desk")


def inspect(device: Device) -> None:
    page = device.page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator(".other-moves").count() == 0
    assert axe.serious_faults(page) == []


@pytest.mark.tour
def test_three_browsers_play_to_the_end_and_see_every_agenda(new_device: NewDevice) -> None:
    devices = [new_device(), new_device(PHONE), new_device()]
    sit_down(*devices)
    for each in devices:
        expect(each.page.locator(".agenda")).to_have_count(3)
        assert len(set(re.findall(r"Motive \d", each.page.content()))) == 3

    for turn in range(MOST_TURNS):
        order = devices[turn % 3 :] + devices[: turn % 3]
        decline(order[0], "ability")
        in_place = order[0].page.locator(".midtown .wanted").count()
        expect(order[0].page.locator(".agendas")).to_contain_text(f"{in_place} of 3")
        attempt(order[0])
        for each in order:
            decline(each, "hire")
        if order[-1].page.locator(".ending").count():
            break

    expect(order[0].page.locator(".ending")).to_contain_text("You win")
    expect(order[0].page.locator(".reason")).to_contain_text("Scene who 0 (Motive")
    for each in devices:
        shown = each.page.locator(".ending .agenda .name")
        expect(shown).to_have_count(6)
        assert sorted(shown.all_text_contents()) == [f"Motive {n}" for n in range(6)]
    inspect(devices[1])


@pytest.mark.tour
def test_a_shared_device_is_passed_behind_a_screen(new_device: NewDevice) -> None:
    phone = new_device(PHONE)
    page = phone.page

    def hidden_from(name: str) -> None:
        expect(phone.button(f"I am {name}")).to_be_visible()
        expect(page.locator(".city")).to_be_visible()
        assert SECRETS.findall(page.content()) == []

    def lift(name: str) -> None:
        phone.press(f"I am {name}")
        expect(page.locator(".agenda")).to_have_count(3)
        expect(phone.story).to_contain_text("Motive")

    open_table(phone, "here")
    for name in ("Ann", "Player 2"):
        phone.press(f"I am {name}")
        ask_always(phone)
        touch(phone, ".lineup .lit")
    hidden_from("Ann")
    inspect(phone)
    lift("Ann")
    fetch(phone, "Heavy")
    expect(page.locator("#announcer")).to_contain_text("Heavy")

    phone.press("Player 2")
    hidden_from("Player 2")
    phone.press("Ann")
    hidden_from("Ann")
    lift("Ann")
    page.reload()
    hidden_from("Ann")
    with page.expect_download() as download:
        phone.press("Recap")
    assert SECRETS.findall(download.value.path().read_text("utf-8")) == []
    lift("Ann")
    phone.press("Hide my secrets")
    hidden_from("Ann")

    lift("Ann")
    attempt(phone)
    touch(phone, ".clue")  # a card is being read as play moves on
    expect(phone.dialog).to_contain_text("Scene who 0")
    page.locator(".decline").dispatch_event("click")
    hidden_from("Player 2")
    expect(page.locator(".privacy-screen button")).not_to_be_focused()
    lift("Player 2")


@pytest.mark.tour
def test_passing_ahead_is_private_and_can_be_cancelled(new_device: NewDevice) -> None:
    ann, bob = new_device(), new_device(PHONE)
    sit_down(ann, bob)
    expect(ann.page.locator(".slip.lit")).to_be_visible()
    before = ann.page.content()
    bob.press("This turn")
    expect(desk(bob)).to_contain_text("You are passing for this turn")
    assert ann.page.content() == before

    bob.press("Ask me again")
    fetch(ann, "Heavy")
    attempt(ann)
    bob.press("This attempt")
    expect(desk(ann).locator(".primary")).to_have_count(1)
    touch(ann, ".hand [data-kind=goon]")
    expect(ann.button("Against it")).not_to_have_class(re.compile("primary"))
    ann.press("For it: +2")
    expect(desk(ann)).to_contain_text("Sleuth B: passed")
    expect(desk(bob).locator(".tally li")).to_have_text(
        [re.compile(x) for x in (r"Sleuth A\+5", r"Snitch .\+1", r"Drizzle\+1", r"Heavy.*\+2")]
    )
    inspect(bob)
    decline(ann, "hire")
    expect(bob.page.locator(".rivals")).to_contain_text("Uncovered the Who")

    decline(bob, "ability")
    ann.press("This turn")
    attempt(bob)
    decline(bob, "hire")
    expect(desk(ann).locator(".verdict")).to_have_text("Success")
    expect(ann.button("Ask me again")).to_be_hidden()


@pytest.mark.tour
def test_cards_are_played_by_touch_and_by_keyboard(new_device: NewDevice) -> None:
    phone, bob = new_device(PHONE), new_device()
    sit_down(phone, bob, name=HOSTILE)
    fetch(phone, "Cordon")
    touch(phone, ".hand [data-kind=patrol]")
    inspect(phone)
    phone.press("Post Cordon at Midtown")
    expect(bob.page.locator(".midtown .post")).to_contain_text("Cordon")

    fetch(bob, "Squeeze")
    bob.page.locator(".midtown .lit").first.press("Enter")
    expect(desk(bob)).to_contain_text(re.compile(r"100%Difficulty 1\. You have 5 .*Cordon −1"))
    inspect(bob)
    bob.page.keyboard.press("Escape")
    expect(bob.page.locator(".midtown .lit").first).to_be_focused()
    bob.page.locator(".hand .lit:has-text('Squeeze')").first.press("Enter")
    touch(bob, ".rivals .lit .mug")
    expect(desk(phone)).to_contain_text("Squeeze")
    decline(phone, "react")
    touch(phone, "[data-step=discard] .hand .lit")
    phone.press("Discard it")
    expect(phone.page.locator(".rivals")).to_contain_text("Played Squeeze on Sleuth A")

    fetch(phone, "Dodge")
    touch(phone, ".hand [data-kind=reaction]")
    expect(phone.dialog.locator(".hint")).to_contain_text("Reaction")  # why it cannot be played
    phone.press("Close")
    decline(phone, "play")
    fetch(bob, "Squeeze")
    touch(bob, ".hand .lit:has-text('Squeeze')")
    bob.press("On Sleuth A")
    touch(phone, "[data-step=react] .hand .lit")
    phone.press("React with it")
    expect(phone.page.locator(".rivals")).to_contain_text("but was stopped")

    phone.page.get_by_label("Add to the story").fill(HOSTILE)
    phone.press("Tell")
    expect(bob.story.locator("q")).to_have_text(HOSTILE)
    expect(bob.page.locator(".sitter").first).to_have_text(HOSTILE)
    expect(bob.page.locator("img[src=x]")).to_have_count(0)


@pytest.mark.tour
def test_a_play_on_a_phone_needs_no_scrolling(new_device: NewDevice) -> None:
    phone, bob = new_device(PHONE), new_device()
    page = phone.page
    page.set_viewport_size({"width": PHONE, "height": 844})
    sit_down(phone, bob)
    fetch(phone, "Heavy")
    page.evaluate("scrollTo(0, 0)")
    for selector in (".midtown .lit", ".shift", ".stub[data-kind=goon]", ".uses button"):
        control = page.locator(selector).first
        expect(control).to_be_in_viewport(ratio=1)
        touch(phone, selector)
        assert page.evaluate("scrollY") == 0
    expect(desk(bob).locator(".tally")).to_contain_text("Heavy")

    phone.press("Hide")
    expect(desk(phone)).to_be_hidden()
    decline(bob, "hire")
    expect(desk(phone).locator(".decline")).to_be_in_viewport(ratio=1)


@pytest.mark.tour
def test_a_phone_shows_what_a_rival_did_and_asks_only_what_matters(new_device: NewDevice) -> None:
    ann, phone = new_device(), new_device(PHONE)
    page, lines = phone.page, phone.page.locator(".digest li")
    page.set_viewport_size({"width": PHONE, "height": 844})
    sit_down(ann, phone, always=False)
    fetch(ann, "Dip")
    attempt(ann)  # nobody is asked about goons for the first title
    expect(page.locator("[data-step=ability] .desk.asked")).to_be_visible()
    expect(lines).to_have_text([re.compile(r"Sleuth A uncovered the Who, revealing Scene who \d")])
    expect(lines.first).to_be_in_viewport(ratio=1)

    expect(phone.button("Agendas")).to_be_in_viewport(ratio=1)
    phone.press("Agendas")
    expect(phone.dialog.locator(".agenda")).to_have_count(3)
    inspect(phone)
    phone.press("Close")

    decline(phone, "ability")
    decline(phone, "play")
    decline(ann, "ability")
    touch(ann, ".hand .lit:has-text('Dip')")
    ann.press("On Sleuth B")
    decline(phone, "react")
    expect(page.locator("[data-step=ability] .desk.asked")).to_be_visible()
    expect(lines.first).to_have_text(re.compile(rf"Sleuth A stole ({CARDS}) from you\."))
    expect(lines.first).to_be_in_viewport(ratio=1)
    expect(ann.page.locator(".digest")).to_contain_text(re.compile(f"You stole ({CARDS}) from"))


# The lessons that apply at each step, with everything that only this seat knows out of reach.
LESSONS_UNSEEING = """async () => {
  const { lessons } = await import("/games/shuffle/lessons.js");
  const shown = { active: "p1", round: 2, city: [{ title: true }, { title: false }],
    patrols: { who: {} }, prospects: { "attempt who title": null } };
  const only = (known) => new Proxy(known, { get(_, name) {
    if (!(name in known)) throw new Error(`A lesson goes by ${name}`);
    return known[name];
  } });
  const steps = ["pick_character", "ability", "play", "hire", "react"];
  const all = steps.flatMap((step) => ["p1", "p2"].map((seat) =>
    lessons(only({ seat, question: 1, held: [], view: only({ ...shown, step }) }))));
  return Object.keys(all[0]).filter((name) => !all.some((each) => each[name]));
}"""


def test_no_lesson_goes_by_a_secret(device: Device) -> None:
    device.page.goto("/")
    assert device.page.evaluate(LESSONS_UNSEEING) == []


@pytest.mark.tour
def test_the_shipped_cards_fit_a_phone(new_device: NewDevice) -> None:
    phone = new_device(PHONE)
    open_table(phone, *["easy"] * 4, pack=None)
    expect(phone.page.locator(".lineup .lit").first).to_be_visible()
    inspect(phone)
    touch(phone, ".lineup .lit")
    expect(phone.page.locator(".desk.asked")).to_be_visible()
    inspect(phone)
    phone.press("How to play")
    phone.dialog.get_by_text("Every card").click()
    phone.press("Scene:")
    expect(phone.dialog.locator(".card .way")).to_have_count(2)
    inspect(phone)


@pytest.mark.parametrize("height", [844, 667])
def test_a_lesson_cuts_off_nothing_of_an_attempt(new_device: NewDevice, height: int) -> None:
    phone = new_device(PHONE)
    page = phone.page
    page.set_viewport_size({"width": PHONE, "height": height})
    open_table(phone, "easy", "easy")
    touch(phone, ".lineup .lit")
    ask_always(phone)
    fetch(phone, "Heavy")
    attempt(phone)
    expect(page.locator("[data-step=hire] .coach")).to_be_in_viewport(ratio=1)
    assert page.locator(".news").evaluate("news => news.scrollHeight <= news.clientHeight")
    expect(desk(phone).locator(".decline")).to_be_in_viewport(ratio=1)


@pytest.mark.tour
def test_the_first_round_teaches_why_everyone_is_asked(new_device: NewDevice) -> None:
    ann, bob = new_device(), new_device()
    sit_down(ann, bob)
    decline(ann, "ability")
    attempt(ann)
    decline(ann, "hire")
    touch(bob, "[data-step=hire] .coach button")
    expect(bob.page.locator(".coach")).to_contain_text("Everyone with cards is asked")
