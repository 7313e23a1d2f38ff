"""A page that stays open while the server is stopped and a backup is put in place."""

import shutil
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from backroom.tables.commands import bot_turns, play, seating
from backroom.tables.model.catalog import installed_games
from backroom.tables.runtime import changes
from backroom.tables.storage.backup import back_up
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.restore import restore
from backroom.tables.storage.store import Store
from tests.tables.driver import apply

pytestmark = pytest.mark.tour

SAY = """async ([id, text]) => {
  const token = (await import("/static/net/storage.js")).keysOf(id).seats.p1;
  const { call } = await import("/static/net/api.js");
  await call(`/api/tables/${id}/actions`, { token, body: { action: "say", text } });
}"""
STALE = "The table changed while the server was away"


@pytest.fixture(autouse=True)
def server_left_running(device, server):
    yield
    if server.process.poll() is not None:
        server.start()


def say(device, text):
    device.page.evaluate(SAY, [table_id(device), text])
    expect(device.page.locator(".chat-panel")).to_contain_text(text)


def stop_and_press(device, server, button):
    """The move waits on the page, to be sent once the server is back."""
    expect(device.button(button)).to_be_visible()  # bots may still be moving
    server.kill()
    expect(device.page.get_by_text("The connection is lost")).to_be_visible()
    device.button(button).click()
    expect(device.page.get_by_text("Your move is kept")).to_be_visible()


def start(device, server):
    server.start()
    expect(device.page.get_by_text("The connection is lost")).to_be_hidden()
    device.settle()
    device.forgive("WebSocket connection")


def table_id(device):
    return device.page.url.rpartition("/")[2]


def moves_made(device, folder):
    with closing(Store(locate(folder))) as store:
        return store.load(table_id(device), installed_games()).match.moves_made


def test_the_page_shows_the_restored_game_story_and_talk(device, server, tmp_path):
    device.play_solo()
    expect(device.button("Roll 6 dice")).to_be_visible()
    say(device, "Before the backup")
    story, moves = device.story.inner_text(), moves_made(device, server.data)
    back_up(locate(server.data), tmp_path / "backup")
    device.press("Roll 6 dice")
    say(device, "After the backup")
    stop_and_press(device, server, "Keep every die")
    restore(tmp_path / "backup", locate(server.data))
    start(device, server)

    expect(device.page.get_by_text(STALE).first).to_be_visible()
    expect(device.button("Roll 6 dice")).to_be_visible()
    expect(device.page.locator(".chat-panel")).not_to_contain_text("After the backup")
    expect(device.page.locator(".chat-panel")).to_contain_text("Before the backup")
    assert (device.story.inner_text(), moves_made(device, server.data)) == (story, moves)
    say(device, "Once more")
    device.press("Roll 6 dice")
    assert len(device.faces()) == 6


def test_a_waiting_move_does_not_answer_the_same_question_of_another_game(device, server, tmp_path):
    """The file is copied into place, and has been played on, to a higher version."""
    device.start("Play solo")
    expect(device.button("Play as Coco")).to_be_visible()
    back_up(locate(server.data), tmp_path / FILE_NAME)
    device.press("Play as Coco")
    expect(device.story.locator("li").first).to_contain_text("Coco is in")
    stop_and_press(device, server, "Roll 6 dice")
    with closing(Store(locate(server.data))) as store:
        asked = changes.load(store, installed_games(), table_id(device)).states["p1"]
    with closing(Store(locate(tmp_path))) as store:
        now = changes.load(store, installed_games(), table_id(device))
        while (state := now.states["p1"]).question != asked.question:
            if now.due:
                edit = lambda draft: bot_turns.step(draft, bot_turns.choose_bot_move(draft.base))  # noqa: E731
            else:
                other = next(move.text for move in state.moves if "Coco" not in move.label)
                edit = partial(play.move, seat="p1", text=other, question=state.question)
            now = apply(store, now, edit)
        for pace in (1, 0) * 5:
            now = apply(store, now, partial(seating.set_pace, pace=pace))
    assert state.moves[0].text == asked.moves[0].text
    assert now.states["p1"].version > asked.version
    shutil.copy(tmp_path / FILE_NAME, server.data / FILE_NAME)
    start(device, server)

    expect(device.page.get_by_text(STALE).first).to_be_visible()
    first = now.table.match.events("p1")[0]["text"]
    assert "Coco" not in first
    expect(device.story.locator("li").first).to_have_text(first)
    assert moves_made(device, server.data) == now.table.match.moves_made


def test_a_waiting_move_is_made_after_a_plain_restart(device, server):
    device.play_solo()
    stop_and_press(device, server, "Roll 6 dice")
    start(device, server)
    assert len(device.faces()) == 6
    expect(device.page.get_by_text(STALE)).to_have_count(0)
