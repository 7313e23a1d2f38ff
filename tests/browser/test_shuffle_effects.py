"""The questions of the grammar at The Big Shuffle's table, on a phone."""

import json
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.test_shuffle import PACK, NewDevice, desk, inspect, open_table, touch

EVERYTHING = [
    {"do": "see_changes", "count": 2, "cost": "discard"},
    {"do": "draw", "per": {"count": "in_hand", "named": "goon"}, "most": 2},
    {"do": "choose", "options": ["swap_hands", {"do": "skip_turn", "who": "rival"}]},
    {"do": "by_hand", "text": "Whoever is tallest draws a card."},
]
LOCKING = [{"do": "lock_scene"}]
CARDS = PACK | {
    "characters": [
        {"name": f"Sleuth {x}", "influence": 9, "ability": EVERYTHING, "after_success": LOCKING}
        for x in "AB"
    ],
    "noir": [{"name": "Heavy", "kind": "goon", "strength": 1, "copies": 30}],
}


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("tables"), {"shuffle": json.dumps(CARDS)})
    yield running
    running.kill()


@pytest.mark.tour
def test_a_card_asks_its_questions_and_leaves_its_marks(new_device: NewDevice) -> None:
    ann = new_device(PHONE)
    page = ann.page
    open_table(ann, "easy")
    touch(ann, ".lineup .lit", "[data-step=ability] .slip.lit")
    inspect(ann)
    touch(ann, "[data-step=offer_effect] .effect > .button", ".playable .stub")
    ann.press("Discard it")
    expect(page.locator(".upcoming .chip")).to_have_count(2)
    touch(ann, "[data-step=claim_secret] .effect > .primary")
    touch(ann, ".effect > .button:has-text('misses their next turn')")
    expect(page.locator(".rivals")).to_contain_text("Misses a turn")

    ann.press("Apply an effect")
    ann.dialog.get_by_role("combobox", name="Effect").select_option("draw")
    ann.dialog.locator("button.primary").click()
    ann.settle()
    ann.press("It is settled")
    touch(ann, ".midtown .lit")
    expect(desk(ann).locator(".chance")).to_have_text("100%")
    touch(ann, ".shift", "[data-step=lock_scene] .midtown .lit")
    ann.press("Lock it")
    expect(page.locator(".digest")).to_contain_text("missed a turn")
    expect(page.locator(".digest")).to_contain_text("You locked Scene who")
    inspect(ann)


DIGEST = """async (data) => {
  const { drawDigest } = await import("/games/shuffle/digest.js");
  const events = [{ n: 0, kind: "turn", data: {} }, { n: 1, kind: "patrol", data }];
  return JSON.stringify(drawDigest({ seat: null, events, view: { players: [] } }));
}"""


@pytest.mark.tour
def test_the_last_round_tells_of_a_patrol_that_an_ability_moved(device: Device) -> None:
    device.page.goto("/")
    moved = {"who": "Sleuth A", "name": "Cordon", "place": "downtown", "origin": "midtown"}
    assert " moved Cordon to Downtown." in device.page.evaluate(DIGEST, moved)
    assert device.page.evaluate(DIGEST, moved | {"origin": None}) == "false"
