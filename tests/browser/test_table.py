"""The shell: seats, links, the lobby, proposals and the front page."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.browser.device import PHONE, Device
from tests.browser.server import Server
from tests.tables.driver import execute

NewDevice = Callable[..., Device]
HOSTILE = "<img src=x onerror=alert(1)><b>" + "W" * 45


def test_a_seat_survives_a_reload_the_front_page_and_a_move_to_another_device(
    device: Device, new_device: NewDevice
) -> None:
    device.play_solo()
    device.press("Roll 6 dice")
    faces = device.faces()
    device.page.reload()
    assert device.faces() == faces

    device.page.goto("/")
    device.page.get_by_role("link", name="Your turn").click()
    assert device.faces() == faces

    device.press("Menu", "Continue on another device")
    phone = new_device(PHONE)
    phone.page.goto(device.link("Seat link"))
    assert phone.faces() == faces
    assert "#" not in phone.page.url
    phone.press("Keep every die")
    expect(device.story).to_contain_text("The House rolls")


@pytest.mark.tour
def test_a_spectator_watches_and_takes_a_seat_that_is_freed(
    device: Device, new_device: NewDevice
) -> None:
    device.open_table("Ann", players=2)
    expect(device.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    expect(device.page.get_by_text("backroom serve --share")).to_be_visible()
    watcher = new_device()
    watcher.page.goto(device.link("Invite link"))
    device.press("Start now", "Play as Coco", "Roll 6 dice")
    assert watcher.faces() == device.faces()
    expect(watcher.page.get_by_text("Watching")).to_be_visible()
    expect(watcher.stage).to_contain_text("Coco takes an Action.")
    expect(watcher.stage.locator(".button, .keep, .die-button")).to_have_count(0)

    device.press("Menu", "Seats", "Change: Player 1", "Free the seat", "Do it")
    watcher.press("Take a seat", "Sit here")
    expect(watcher.page.get_by_text("this device")).to_be_visible()
    watcher.press("Close", "Keep every die")
    expect(device.page.get_by_text("Watching")).to_be_visible()


def test_the_crew_must_agree_to_bail(device: Device, new_device: NewDevice) -> None:
    friend = new_device()
    device.open_table("Ann", players=2)
    friend.join(device.link("Invite link"), "Bob")
    device.press("Play as Coco")
    friend.press("Play as Lorna")

    device.press("Give up the job", "Give it up")
    friend.press("Refuse")
    expect(device.page.get_by_role("alert")).to_have_text("Bob said no.")
    device.press("Give up the job", "Give it up")
    friend.press("Agree")
    expect(device.story).to_contain_text("Cut and Run")


def test_bots_on_the_crew_wait_until_they_are_let_go(device: Device) -> None:
    device.open_table("Ann", players=3, seats={"Player 2": "here", "Player 3": "normal"})
    device.press("Play as Coco")
    expect(device.button("Play as Coco")).to_be_hidden()
    device.press("Play as Lorna")
    expect(device.button("Roll 6 dice as Lorna")).to_be_visible()
    expect(device.story).not_to_contain_text("takes an Action")
    device.press("Let the bots go")
    expect(device.story).to_contain_text("takes an Action")


def test_hostile_names_stay_text(new_device: NewDevice) -> None:
    phone = new_device(PHONE)
    page = phone.page

    def check() -> None:
        expect(page.get_by_text(HOSTILE).first).to_be_visible()
        expect(page.locator("img[src=x]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE

    phone.open_table(HOSTILE, players=2)
    check()
    phone.press("Start now", "A Rogue of your own")
    phone.dialog.get_by_label("Name").fill(HOSTILE)
    phone.press("Done")
    expect(phone.button("Roll 6 dice")).to_be_visible()
    page.get_by_label("Add to the story").fill(HOSTILE)
    phone.press("Tell")
    expect(phone.story.locator("q")).to_have_text(HOSTILE)
    check()
    page.goto("/")
    check()


def test_the_recap_holds_what_was_narrated(device: Device) -> None:
    device.play_solo()
    expect(device.stage).to_be_visible()
    device.page.get_by_label("Add to the story").fill("Coco pawns the wireless.")
    device.press("Tell")
    with device.page.expect_download() as download:
        device.press("Recap")
    assert "Coco: Coco pawns the wireless." in Path(download.value.path()).read_text("utf-8")


def test_a_dead_link_says_so(device: Device) -> None:
    device.page.goto("/t/nowhere#invite=nothing")
    expect(device.page.get_by_text("This link no longer works")).to_be_visible()
    device.forgive("status of 404")


@pytest.mark.tour
def test_the_host_can_delete_a_damaged_table_from_its_page(server: Server, device: Device) -> None:
    device.play_solo()
    page, address = device.page, device.page.url
    page.goto("/healthz")
    server.kill()
    with closing(Store(locate(server.data))) as store:
        execute(store, f"UPDATE tables SET room = 7 WHERE id = '{address.rpartition('/')[2]}'")
        server.start()
        before = len(store.listings())
        page.goto(address)
        expect(page.locator(".door")).to_contain_text("This table is damaged")
        device.press("Delete the table", "Delete it for good")
        expect(page.locator(".door")).to_contain_text("The table is cleared")
        expect(device.button("Delete the table")).to_be_hidden()
        assert len(store.listings()) == before - 1
    device.forgive("status of 409")  # the guide is asked for beside the socket


def test_playing_with_friends_leaves_a_seat_for_one(device: Device) -> None:
    device.game = "Rogue Angels"
    device.start("Play with friends")
    expect(device.dialog.get_by_label("Players")).to_have_value("2")
