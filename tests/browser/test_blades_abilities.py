"""Special abilities on a roll, and a die added by hand, on a player's phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.server import Server
from tests.browser.test_blades import NewDevice, Table, chip, inspect, roll

SHEET = {
    "name": "Ann",
    "actions": {"prowl": 2, "skirmish": 1},
    "abilities": [
        {"name": "Cat’s feet", "grants": [{"gives": "dice", "when": "you are off the ground"}]},
        {
            "name": "Thick skin",
            "grants": [{"gives": "dice", "to": ["resist"], "when": "it is a blow"}],
        },
        {
            "name": "Shade",
            "grants": [
                {"gives": "armor-push"},
                {"gives": "armor-avoid", "when": "you would be seen"},
            ],
        },
    ],
}


@pytest.mark.tour
def test_abilities_and_a_die_by_hand_show_in_the_pool(
    server: Server, new_device: NewDevice
) -> None:
    table = Table(server, edition="srd", gm=True)
    sheet = {"form": "import", "values": {"file": json.dumps(SHEET)}, "id": "sheet"}
    table._post(f"/{table.id}/forms", table.tokens["p1"], **sheet)
    goal = {"form": "declare", "values": {"action": "prowl"}, "id": "goal"}
    table._post(f"/{table.id}/forms", table.tokens["p1"], **goal)
    table.use_real_dice("p1")
    gm, ann = table.seat(new_device(), "gm"), table.seat(new_device(PHONE), "p1")
    gm.press("Make the call")
    pool = ann.page.locator(".pool")
    expect(pool).to_be_visible()

    ann.press("Cat’s feet: +1d, when you are off the ground")
    expect(pool).to_contain_text("Cat’s feet +1")
    expect(ann.page.locator(".odds caption")).to_contain_text("88%")
    gm.press("Add or take a die")
    chip(gm.dialog, "Change", "−1d")
    gm.dialog.get_by_label("Why").fill("Wet slates")
    gm.press("Change the roll")
    expect(pool).to_contain_text("Wet slates −1")
    inspect(ann)

    roll(ann, 4)
    expect(ann.button("Avoid it with Shade")).to_be_visible()
    ann.press("Thick skin")
    expect(pool).to_contain_text("Thick skin +1")
    inspect(ann)
    ann.press("Avoid it with Shade")
    expect(ann.page.locator(".aftermath")).to_contain_text("Ann marks special armor for Shade.")
