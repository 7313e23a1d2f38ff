"""What a browser keeps (Rogues, sheets and maps) goes only when its owner says so."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Locator, Route, expect

from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.browser.storage import block_storage, fill_storage
from tests.browser.test_blades import make_scoundrel
from tests.browser.test_gm_notes import Campaign
from tests.browser.test_referee import PAGE, Referee

NewDevice = Callable[..., Device]

# As Chromium held it after the first release was played, but for the tokens of its tables.
RELEASED = json.loads(Path(__file__).with_name("released_storage.json").read_text("utf-8"))
DRAWN = "|#|#|#|.|. . . . .|"
TOOL = "**/tools/enemy-turn"


def store(device: Device, items: dict[str, str]) -> None:
    device.page.goto("/healthz")
    device.page.evaluate("(items) => Object.assign(localStorage, items)", items)


def kept(device: Device, name: str):
    return json.loads(device.page.evaluate(f"localStorage['backroom.{name}'] ?? '[]'"))


def other_maps(device: Device) -> Locator:
    return device.page.get_by_role("region", name="Your other maps").get_by_role("listitem")


def draw_map(device: Device) -> Referee:
    here = Referee(device)
    here.use("Solid", (0.5, 0.5), (2.5, 0.5))
    assert DRAWN in here.text()
    return here


@pytest.mark.tour
def test_what_the_release_stored_opens_whole(server: Server, device: Device) -> None:
    campaign = Campaign(server)
    keys = {"seats": {"p1": campaign.tokens["p1"]}, "invite": campaign.invite}
    store(device, RELEASED | {f"backroom.table.{campaign.id}": json.dumps(keys)})
    device.page.goto(f"/t/{campaign.id}")
    device.press("Play Zoë No. 7")
    expect(device.page.locator(".scoundrel.mine")).to_contain_text("Zoë No. 7")
    sheets = json.loads(RELEASED["backroom.blades.scoundrels"])
    # This table gives the sheet effect dots, so the original is kept beside the one in play.
    in_play, original = (x["sheet"] for x in kept(device, "blades.scoundrels"))
    assert original == sheets[0]["sheet"]
    assert in_play == original | {"effects": {"influence": 3}}

    here = Referee(device)
    assert DRAWN in here.text()
    [map_] = kept(device, "angels.referee.maps") or [{"text": kept(device, "angels.referee")}]
    assert map_["text"] == json.loads(RELEASED["backroom.angels.referee"])
    here.press("Load the example")
    device.page.reload()
    here.press("Open 9 by 6, with Ada, Bo and 3 enemies")
    assert DRAWN in here.text()

    device.start("Play solo")
    device.press("Retire Coco", "Not now", "Play as Coco")
    expect(device.story).to_contain_text("Coco is in: Thrill-Seeker, Optimist and Restless.")
    assert kept(device, "violet.rogues") == json.loads(RELEASED["backroom.violet.rogues"])
    assert kept(device, "name") == "Ann"


@pytest.mark.tour
def test_a_kept_rogue_is_retired_or_replaced_only_after_a_question(device: Device) -> None:
    veteran = [{"name": "Coco", "traits": ["Calm", "Optimist", "Restless"]}]
    store(device, {"backroom.violet.rogues": json.dumps(veteran)})
    device.start("Play solo")
    device.press("Reorder the traits of Coco", "Ready")
    device.press("Give up the job", "Give it up", "Leave it untold", "Keep Coco")
    expect(device.dialog).to_contain_text("Calm, Optimist and Restless")
    device.press("Not now")
    assert kept(device, "violet.rogues") == veteran
    device.press("Keep Coco", "Replace", "Keep Coco", "Not now")
    assert [x["traits"][0] for x in kept(device, "violet.rogues")] == ["Thrill-Seeker"]
    device.press("Keep Coco", "Retire for good")
    assert kept(device, "violet.rogues") == []

    fill_storage(device)
    device.press("Keep Coco")
    expect(device.page.locator("#toasts")).to_contain_text("Coco cannot be kept")
    expect(device.button("Keep Coco")).to_have_attribute("aria-pressed", "false")


@pytest.mark.tour
def test_no_kept_sheet_is_dropped_for_room_or_for_a_namesake(
    server: Server, device: Device
) -> None:
    [old] = json.loads(RELEASED["backroom.blades.scoundrels"])
    dozen = [{"id": f"t p1 {n}", "sheet": old["sheet"] | {"name": f"No. {n}"}} for n in range(12)]
    store(device, {"backroom.blades.scoundrels": json.dumps(dozen)})
    Campaign(server).open(device, "p1")
    make_scoundrel(device, "Wren Tallow", Sway=3)
    device.press("Wren", "Play someone else")
    device.dialog.locator(".cast:not(.kept) .card").last.click()
    expect(device.page.locator(".scoundrel.mine")).not_to_contain_text("Wren")
    device.page.locator(".scoundrel.mine").get_by_role("button").first.click()
    device.press("Play someone else")
    device.dialog.get_by_text("1 more").click()
    expect(device.button("Play No. 11")).to_be_visible()
    device.dialog.locator(".cast:not(.kept) .card", has_text="Wren").click()
    expect(device.page.locator(".scoundrel.mine")).to_contain_text("Wren")
    device.settle()
    sheets = {x["sheet"]["name"]: x["sheet"] for x in kept(device, "blades.scoundrels")}
    assert len(sheets) == len(kept(device, "blades.scoundrels")) == 13
    assert sheets["Wren Tallow"]["actions"] == {"sway": 3}

    block_storage(device)
    device.press("Wren", "Play someone else")
    make_scoundrel(device, "Moth")
    expect(device.page.get_by_text("cannot keep your scoundrel")).to_be_visible()


@pytest.mark.tour
def test_a_drawn_map_outlasts_whatever_takes_its_place(
    new_device: NewDevice, tmp_path: Path
) -> None:
    friend = Referee(new_device())
    friend.use("Hero", (8.5, 5.5))
    (file := tmp_path / "small.yaml").write_text("map: |\n  +-+-+\n  |. .|\n  +-+-+\n")
    device = new_device(PHONE)
    here = draw_map(device)
    mine = here.text()

    def load_file() -> None:
        here.press("Text")
        device.dialog.locator("[type=file]").set_input_files(file)

    def shrink() -> None:
        for rows in (4, 3, 2):
            here.fill(here.page.locator("main"), "Rows", rows)

    for replace in (
        lambda: here.press("Load the example"),
        lambda: here.press("New map", "Start drawing"),
        lambda: here.page.goto(friend.page.url),
        load_file,
        shrink,
    ):
        replace()
        expect(other_maps(device).first).to_contain_text("9 by 6, with Ada, Bo and 3 enemies")
        device.settle()
        device.page.reload()
        expect(here.board).to_be_visible()
        device.settle()
        assert here.text() != mine
        other_maps(device).first.get_by_role("button", name="Open").click()
        device.settle()
        assert here.text() == mine
    here.check()

    Referee(device).use("Object", (8.5, 0.5))  # a later visit goes on with the last map
    assert DRAWN in here.text()

    count = other_maps(device).count()
    here.press("Forget 2 by 1", "Not now")
    expect(other_maps(device)).to_have_count(count)
    here.press("Forget 2 by 1", "Forget it")
    expect(other_maps(device)).to_have_count(count - 1)


@pytest.mark.tour
@pytest.mark.parametrize("status", [429, 503, None])
def test_a_busy_or_absent_server_costs_no_map(new_device: NewDevice, status: int | None) -> None:
    device, stranger = new_device(), new_device(PHONE)
    here = draw_map(device)
    link = here.page.url
    said = "too busy" if status else "cannot be reached"

    def fail(route: Route) -> None:
        route.fulfill(status=status, json={"detail": "Wait."}) if status else route.abort()

    with device.page.route(TOOL, fail):
        device.page.goto(PAGE)
        here.press("Ask again")
        expect(here.answer).to_contain_text(said)
        here.use("Solid", (0.5, 5.5))
        device.page.reload()
        expect(here.answer).to_contain_text(said)
    here.press("Ask again")
    expect(here.answer).to_contain_text("Red 1")
    assert DRAWN in here.text()
    assert "|#|. . . . . . . .|" in here.text()

    with stranger.page.route(TOOL, fail):
        there = Referee(stranger, link)
        expect(stranger.page.locator(".notice")).to_contain_text(said)
        there.press("Try again")
        there.check()
        assert stranger.page.url == link
    there.press("Try again")
    expect(stranger.page.locator(".notice")).to_be_hidden()
    assert DRAWN in there.text()
    for each in (device, stranger):
        each.forgive("429|503|ERR_FAILED")


@pytest.mark.tour
def test_the_referees_boxes_keep_their_words(new_device: NewDevice) -> None:
    device = new_device(PHONE)
    here = Referee(device)
    here.press("Ada B2")
    name = here.piece.get_by_label("Name", exact=True)
    here.fill(here.piece, "Name", "Bo")
    expect(device.page.locator("#toasts")).to_contain_text("Another figure is called Bo")
    expect(name).to_have_value("Bo")
    device.page.keyboard.insert_text("o" * 80)
    device.page.reload()
    here.press("Ada B2")
    expect(name).to_have_value("Bo" + "o" * 80)
    expect(here.piece).to_contain_text("82 characters, of 80 at most")
    here.check()
    here.fill(here.piece, "Shields", 99)
    expect(device.page.locator("#toasts")).to_have_text("Shields goes from 0 to 64.")

    here.press("Text")
    box = device.dialog.get_by_label("Position")
    box.fill("map: half typed")
    wrong = {"name": "wrong.yaml", "mimeType": "text/plain", "buffer": b"heroes: 3"}
    device.dialog.locator("[type=file]").set_input_files(wrong)
    expect(device.dialog).to_contain_text("wrong.yaml: ")
    device.forgive("422")
    device.page.reload()
    here.press("Text")
    expect(box).to_have_value("map: half typed")
    here.press("Discard them")
    assert "shields: 64" in box.input_value()

    here.press("Close")
    block_storage(device)
    here.use("Solid", (0.5, 0.5), (2.5, 0.5))
    expect(device.page.locator(".notice")).to_contain_text("storage is full or blocked")
    device.page.reload()
    expect(here.board).to_be_visible()
    device.settle()
    assert DRAWN in here.text()
