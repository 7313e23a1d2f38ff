"""A table is loaded with the end of its log, and reads the rest only when something needs it."""

import threading

import pytest

from backroom.engine import SaveError
from backroom.engine.log import Mark
from backroom.tables.commands import play
from backroom.tables.commands import types as c
from backroom.tables.model import bookmarks
from backroom.tables.model.states import encode
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage import log_pages
from backroom.tables.storage.writes import StaleRevision
from tests.tables.driver import TableDriver, execute
from tests.tables.raid.game import GAMES, raid
from tests.tables.test_live_table import moving, on_a_loop

ANN = Caller("seat", "p1", "hash of p1")


@pytest.fixture(autouse=True)
def pages_read(monkeypatch):
    monkeypatch.setattr(bookmarks, "LOADED", 6)
    monkeypatch.setattr(bookmarks, "SPACING", 2)
    read, decompress = [], log_pages.decompress
    monkeypatch.setattr(log_pages, "decompress", lambda x: read.append(x) or decompress(x))
    return read


def send(table, command):
    table.now, write = changes.prepare(
        table.now, changes.Change(command, ANN), table.store.checkpoint
    )
    table.store.commit([write])


def play_on(table, *moves):
    for move in moves:
        send(table, c.MoveRequest(id=1, move=move, question=table["p1"].question))
    return table


def long_table(store, steps=20):
    """Its only secret lies far back."""
    return play_on(TableDriver(store, p1="person"), "step", "peek", *["step"] * steps)


def whole_log(table):
    return encode(table.table.match.log.page_since(Mark()))


@pytest.mark.parametrize("steps", [10, 40])
def test_opening_and_moving_read_as_much_however_long_the_log(store, pages_read, steps):
    table = long_table(store, steps)
    latest = table.table.match.events("p1", steps - 4)
    table.restart()
    assert table.table.match.events("p1", steps - 4) == latest
    play_on(table, "peek", "step")
    assert len(pages_read) == 6
    send(table, c.Undo(action="undo"))
    assert len(pages_read) == 7


def test_the_earlier_log_is_read_once_and_is_the_same_for_every_seat(store, pages_read):
    table = long_table(store)
    before = whole_log(table), table.log("p1"), table.log(None)
    assert before[1] != before[2]
    table.restart()
    assert (whole_log(table), table.log("p1"), table.log(None)) == before
    assert len(pages_read) == 22 + 1  # and the page that the table was opened with


def test_undo_goes_back_past_what_was_loaded(store):
    table = long_table(store, 0)
    short = whole_log(table)
    play_on(table, *["step"] * 14)
    for _ in range(14):
        table.restart()
        send(table, c.Undo(action="undo"))
    assert whole_log(table) == short
    play_on(table, *["step"] * 10)
    again = whole_log(table)
    table.restart()
    assert whole_log(table) == again


def test_a_table_without_bookmarks_gains_them_at_its_first_loading(store, pages_read):
    table = TableDriver(store, p1="person")
    table.play("p1", "peek", *["step"] * 19)  # the driver's own commits set none
    table.restart()
    assert len(pages_read) == 21
    before = whole_log(play_on(table, "step"))
    pages_read.clear()
    table.restart()
    assert len(pages_read) == 7
    assert whole_log(table) == before


def test_a_missing_early_page_is_damage_once_it_is_needed(store):
    table = long_table(store)
    execute(store, "DELETE FROM pages WHERE revision = 4")
    table.restart()
    with pytest.raises(SaveError, match="a part of its log is missing"):
        table.log()


def test_early_pages_that_another_process_has_undone_are_no_damage(store):
    table = long_table(store)
    stale = store.load(table.table.id, GAMES)
    for _ in range(10):
        table.do(play.take_back, "p1")
    with pytest.raises(StaleRevision):
        stale.match.events(None)


@on_a_loop
async def test_a_move_that_reads_the_early_log_leaves_the_event_loop(store, monkeypatch):
    table, threads, up_to = long_table(store), [], log_pages.between
    monkeypatch.setattr(
        log_pages, "between", lambda *x: threads.append(threading.current_thread()) or up_to(*x)
    )
    monkeypatch.setattr(type(raid), "normalize", lambda _, m, name, x: [*m.latest_forms(), x][-1])
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        await live.act(ANN, moving(live, "step"))  # which proves the table's moves quick
        assert not threads
        await live.act(ANN, c.FormRequest(id=2, form="say", values={"text": "Hello"}))
        assert live.now.table.match.events(None, 23)[0]["text"] == "say Hello"
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()
