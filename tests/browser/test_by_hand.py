"""A card that is settled by hand, on a phone, in each game."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.device import PHONE
from tests.browser.seated import seated
from tests.browser.server import Server
from tests.browser.tour import Tour
from tests.server.running import ok

pytestmark = pytest.mark.tour

WORDS = "The tallest player decides."
EFFECTS = f"[{{do: by_hand, text: {WORDS}}}]"
PACKS = {
    "violet": f"extends: leaded-gasoline\nrules: [{{on: scene_begins, effects: {EFFECTS}}}]",
    "blades": f"extends: the-drowned-ledger\nrules: [{{on: begins, effects: {EFFECTS}}}]",
    "shuffle": "extends: rain-city\nreplace: [characters]\ncharacters:\n"
    + "".join(f"  - {{name: Sleuth {x}, each_turn: {EFFECTS}}}\n" for x in "AB"),
    "angels": f"""
extends: cinder-reach
missions:
  - name: The Impound Dock
    rules: [{{on: stage_begins, effects: {EFFECTS}}}]
""",
}
VERBS = {"violet": "house_dice", "blades": "tick", "shuffle": "draw", "angels": "damage"}


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), PACKS)
    yield running
    running.kill()


def seat_that_settles(party) -> str:
    for _ in range(40):
        seat, moves = next(
            (seat, [x["text"] for x in state["moves"]])
            for seat, holder in party.holders.items()
            if (state := holder.state)["moves"]
        )
        if "settled" in moves:
            return seat
        party.holders[seat].play("ready" if "ready" in moves else moves[0])
    raise AssertionError("No card is settled by hand.")


@pytest.mark.parametrize("game", PACKS)
def test_the_main_button_applies_it_before_it_says_that_it_is_settled(server, new_device, game):
    with seated(server, game, players=2, pack="trial") as party:
        seat = seat_that_settles(party)
        other = next(x for x in party.holders if x != seat)
        device, friend = party.open(new_device(PHONE), seat), party.open(new_device(), other)
        if game == "angels":
            for each in (device, friend):
                each.press("Continue")
        page, dialog = device.page, device.dialog
        main = page.locator("button.primary:visible")
        expect(main).to_have_text(["Apply an effect"])
        expect(friend.button("Apply an effect")).not_to_contain_class("primary")

        device.press("Apply an effect")
        expect(dialog).to_contain_text(WORDS)
        dialog.get_by_role("combobox", name="Effect").select_option(VERBS[game])
        if game == "blades":
            device.press("Done")
            expect(dialog.locator(".problem")).to_contain_text("“Tick a clock” needs the clock")
            device.press("The tide")
        Tour(device, game).inspect("by-hand-form")
        device.press("Done")
        proposal = party.holders[seat].state["table"]["proposal"]
        for each in proposal["waiting"]:
            agreement = {"action": "agree", "proposal": proposal["id"]}
            ok(party.holders[each].post("/actions", agreement))

        expect(page.get_by_role("list", name="Applied so far")).to_contain_text("applies by hand")
        expect(main).to_have_text(["It is settled"])
        Tour(device, game).inspect("by-hand")
        device.press("It is settled")
        expect(device.story).to_contain_text("has settled it")
        expect(device.story).not_to_contain_text(".”.")
