"""A long log is read in parts, once for all its readers, and is never copied whole."""

import asyncio
import json
import weakref

import pytest

from backroom.engine import game_names, new_match
from backroom.engine.log import Mark, links
from backroom.engine.saves import log_parts
from backroom.tables.commands import play
from backroom.tables.commands import types as c
from backroom.tables.model.states import encode
from backroom.tables.runtime import changes, table_registry, transcript
from backroom.tables.runtime.feed import STATES_KEPT, Ack, Feed
from backroom.tables.runtime.table_registry import Tables
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES, raid
from tests.tables.test_live_table import moving, on_a_loop, solo


@pytest.fixture(autouse=True)
def _small_parts(monkeypatch):
    monkeypatch.setattr(log_parts, "PART", 4)


def played(game, moves=80):
    match = new_match(game, seed=1)
    for number in range(moves):
        if not match.result:
            listed = match.moves(seat := match.waiting[0])
            listed = [each for each in listed if each != "bail"] or listed
            match.play(seat, listed[number % len(listed)])
    return match


async def read(tables, live, seat, since=0, table=None):
    pieces = await live.transcript.events(table or live.now.table, seat, since)
    data = b"".join([each async for each in transcript.unpacked(pieces, tables.context.priority)])
    assert len(data) == sum(piece.size for piece in pieces)
    return json.loads(data)


@on_a_loop
async def test_each_seat_reads_its_own_log_from_any_point_whoever_read_before(store):
    table = TableDriver(store, p1="person", p2="person")
    for number in range(22):
        table.play(f"p{number % 2 + 1}", "peek" if number in (0, 3, 4, 13) else "step")
    match = table.table.match
    assert len({str(match.events(seat)) for seat in ("p1", "p2", None)}) == 3
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        for since in (4, 0, -1, 3, 8, 4, 0, 21, 22, 99):
            for seat in ("p1", None, "p2"):
                assert await read(tables, live, seat, since) == match.events(seat, since)


@on_a_loop
async def test_many_readers_share_one_rendering_until_an_undo(store, monkeypatch):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        for _ in range(12):
            await live.act(ann, moving(live, "step"))
        told, describe = [], raid.describe
        monkeypatch.setattr(type(raid), "describe", lambda _, *x: told.append(x) or describe(*x))
        await asyncio.gather(*(read(tables, live, seat) for seat in ("p1", None) * 5))
        assert len(told) == 12

        before = live.now.table
        await live.act(ann, c.Undo(action="undo"))
        await live.act(ann, c.FormRequest(id=1, form="say", values={"text": "Hello"}))
        for table in (live.now.table, before, live.now.table):
            assert await read(tables, live, None, table=table) == table.match.events(None)


@pytest.mark.parametrize("game", game_names())
def test_lazy_events_and_their_recap_equal_the_list(game):
    match = played(game)
    for seat in (None, match.seats[-1]):
        events, lazy = match.events(seat), log_parts.LazyEvents(match, seat)
        assert len(events) > 8
        assert (list(lazy), lazy[-1], lazy[3:9:2]) == (events, events[-1], events[3:9:2])
        assert list(reversed(lazy)) == events[::-1]
        assert match.game.recap(match, lazy) == match.recap(seat)


@pytest.mark.parametrize("game", game_names())
def test_a_search_gets_the_latest_events_and_no_seed_however_long_the_log(game):
    match = played(game, 30)
    for _ in range(50):
        match.note("Long ago." * 100)
    short = len(log_parts.save_recent(match, 10))
    for _ in range(1_000):
        match.note("Long ago." * 100)
    assert len(log_parts.save_recent(match, 10)) < short + 100

    match = played(game, 30)
    copy = log_parts.load_recent(log_parts.save_recent(match, 10), match.game)
    assert copy.key != match.key
    for seat in match.seats:
        assert copy.events(seat) == match.events(seat)[-10:]
        assert (copy.view(seat), copy.moves(seat)) == (match.view(seat), match.moves(seat))


@on_a_loop
async def test_a_slow_watcher_holds_few_tables_and_misses_no_event_or_answer(store):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        with live.watched(feed := Feed(ann)):
            await live.act(ann, moving(live, "step"), reply=(feed, Ack("mine")))
            held = weakref.WeakSet()
            for _ in range(3 * STATES_KEPT):
                held.add((await live.act(ann, moving(live, "step"))).table)
            assert len(held) == STATES_KEPT
            updates = [await feed.next() for _ in range(STATES_KEPT + 1)]
        assert (updates[0].ack, updates[-1].state) == (Ack("mine"), live.now.states["p1"])
        assert [x for each in updates for x in each.events] == live.now.table.match.events("p1")


@pytest.fixture
def no_listener(store, monkeypatch):
    """On connecting, PostgreSQL's listener reloads and holds whichever tables are in memory."""
    monkeypatch.setattr(store, "listen", lambda _: None)


@pytest.mark.usefixtures("no_listener")
@on_a_loop
async def test_all_who_open_a_stored_table_at_once_share_one_load(store, monkeypatch):
    table, loads, load = TableDriver(store, p1="person").table, [], changes.load
    monkeypatch.setattr(changes, "load", lambda *args: loads.append(args) or load(*args))
    async with Tables(store, GAMES) as tables:
        found = await asyncio.gather(*(tables.find(table.id) for _ in range(10)))
    assert (len(set(found)), len(loads)) == (1, 1)


@pytest.mark.usefixtures("no_listener")
@on_a_loop
async def test_long_tables_that_nobody_has_open_do_not_add_up_in_memory(store, monkeypatch):
    monkeypatch.setattr(table_registry, "EVENTS_KEPT_WHEN_IDLE", 25)
    stored = [TableDriver(store, p1="person") for _ in range(4)]
    for each, steps in zip(stored, (10, 10, 10, 30), strict=True):
        each.play("p1", ["step"] * steps)
    async with Tables(store, GAMES) as tables:
        found, kept = [], []
        for each in stored:
            found.append(weakref.ref(await tables.find(each.table.id)))
            await asyncio.sleep(0)
            kept.append(sum(ref() is not None for ref in found))
        assert kept == [1, 2, 2, 1]


def test_an_undo_keeps_the_log_that_is_in_memory_and_equals_the_stored_one(store):
    table = TableDriver(store, p1="person")
    table.play("p1", "peek", "step")
    before = table.table.match.log
    for moves in (["step"], ["peek"], [["step", "step"]]):
        table.play("p1", *moves)
    for _ in range(3):
        table.do(play.take_back, "p1")
        log = table.table.match.log
        assert links(log.events)[1] is before.events
        stored = store.load(table.table.id, GAMES).match.log
        assert encode(log.page_since(Mark())) == encode(stored.page_since(Mark()))
