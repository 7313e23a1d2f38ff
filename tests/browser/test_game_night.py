"""An evening on a server with a key: talk, the cue, a lost friend, the timer, export and import."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect

from backroom.tables.storage.database import FILE_NAME
from tests.browser import axe
from tests.browser.device import PHONE, Device
from tests.browser.server import Server

KEY = "sésame 100%"
HOSTILE = "<img src=x onerror=alert(1)>" + "W" * 40
COUNT_TONES = "window.tones = 0, OscillatorNode.prototype.stop = () => { window.tones += 1 }, 0"
# The menu's shortest timer would be a long wait.
SHORTEST_TIMER = """async () => {
  const id = location.pathname.split("/").pop();
  const { call } = await import("/static/kit.js");
  const token = JSON.parse(localStorage.getItem(`backroom.table.${id}`)).host;
  await call(`/api/tables/${id}/host`, { token, body: { action: "timer", seconds: 10 } });
}"""


@pytest.fixture(scope="module")
def server(chromium: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BACKROOM_KEY", KEY)
        running = Server(tmp_path_factory.mktemp("tables"))
    yield running
    running.kill()


@contextmanager
def database_away(server: Server) -> Iterator[None]:
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        database.execute("ALTER TABLE tables RENAME TO elsewhere")
        yield
        database.execute("ALTER TABLE elsewhere RENAME TO tables")


def inspect(device: Device) -> None:
    expect(device.page.locator("img[src=x]")).to_have_count(0)
    assert device.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def sees(device: Device, place: str, text: str) -> None:
    expect(device.page.locator(place)).to_contain_text(text)
    inspect(device)


def enter(device: Device, label: str, text: str) -> None:
    box = device.page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


@pytest.mark.tour
def test_a_game_night(server: Server, new_device: Callable[..., Device], tmp_path: Path) -> None:
    ann, bob = new_device(), new_device(PHONE)
    sent: list[str] = []
    ann.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))

    ann.game = "The Big Shuffle"
    ann.start("More choices")
    ann.dialog.get_by_label("Your name").fill("Ann")
    ann.dialog.get_by_text("Rule options").click()
    for label, value in {"Players": "2", "First player": "p1", "Turn timer": "300"}.items():
        ann.dialog.get_by_role("combobox", name=label, exact=True).select_option(value)
    ann.press("Open the table")
    enter(ann, "Key", "a guess")
    sees(ann, "dialog:last-of-type", "That is not it")
    ann.forgive("status of 403")
    enter(ann, "Key", KEY)

    # Talk begins in the lobby, where a newcomer can only read. Half a line outlasts the lobby.
    invite = ann.link("Invite link")
    ann.page.evaluate(COUNT_TONES)
    enter(ann, "Message", HOSTILE)
    ann.page.keyboard.type("Hal")
    bob.page.goto(invite)
    sees(bob, ".seats", "connected")
    bob.press("Table talk: 1 unread")
    sees(bob, ".chat", HOSTILE)
    expect(bob.dialog.get_by_role("textbox")).to_have_count(0)
    bob.press("Close")
    bob.page.get_by_label("Your name").fill(HOSTILE)
    bob.press("Sit here")
    expect(ann.page).to_have_title("Your turn · The Big Shuffle · Backroom")
    ann.page.keyboard.type("lo\n")
    expect(bob.button("Table talk: 1 unread")).to_be_visible()
    sees(ann, ".chat", "Hallo")
    sees(ann, "[role=timer]", "Your time 4:")
    assert ann.page.evaluate("tones") == 2

    with database_away(server):
        ann.page.locator(".lineup .lit").first.click()
        sees(ann, ".notices", "cannot save just now. Your move is kept")
    ann.settle()
    moves = [json.loads(text) for text in sent if '"move"' in text]
    assert len(moves) > 1
    assert all(move == moves[0] for move in moves)
    bob.page.locator(".lineup .lit").first.click()
    expect(ann.page.locator(".lineup")).to_have_count(0)

    ann.press("Menu", "Export the game", "Ask the table")
    sees(bob, ".notices", "Ann gets a file that shows every secret")
    expect(bob.page).to_have_title("(1) Your answer · The Big Shuffle · Backroom")
    bob.page.goto("/healthz")
    sees(ann, ".notice.missing", f"Waiting for {HOSTILE}, who is not connected")
    sees(ann, ".company", "offline")
    assert axe.serious_faults(ann.page) == []
    bob.page.goto(invite)
    with ann.page.expect_download() as download:
        bob.press("Agree")
    download.value.save_as(exported := tmp_path / "game.json")

    ann.page.evaluate(SHORTEST_TIMER)
    sees(ann, ".notices", "You ran out of time")
    ann.press("Menu")
    ann.dialog.get_by_label("Turn timer").select_option("0")
    ann.press("Close", "I’m back")
    expect(ann.page.locator(".notice.away")).to_have_count(0)

    ann.press("Menu", "Export the game", "Ask the table")
    bob.page.goto("/healthz")
    ann.press("Free the seat", "Do it")
    bob.page.goto(invite)
    sees(bob, ".notice.lost", "The host has freed your seat")
    expect(bob.button("Take a seat")).to_be_visible()

    ann.press("Menu", "Delete the table", "Delete it for good")
    sees(bob, ".door", "The host has deleted this table")
    ann.page.get_by_role("link", name="Back to the front page").click()
    expect(ann.button("Import a game")).to_be_visible()
    expect(ann.page.get_by_role("region", name="Your games")).to_have_count(0)
    ann.page.locator("#game-file").set_input_files(exported)  # with the key remembered
    ann.press("Sit here", "Start now")
    expect(ann.story).to_contain_text("This game was imported from a file")
