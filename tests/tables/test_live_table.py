"""Tables on an event loop: commits before news, and bots that run and resume by themselves."""

import asyncio
import threading
from functools import wraps

import pytest

from backroom.tables.commands import bot_turns, seating
from backroom.tables.commands import types as c
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.errors import StorageError, UnknownToken
from backroom.tables.model.tokens import hash_token
from backroom.tables.runtime import context, table_registry
from backroom.tables.runtime.feed import LONGEST_BACKLOG, Feed, FellBehind
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.writes import Receipt
from tests.tables.driver import TableDriver, blob, everything_stored, execute, refusing_writes
from tests.tables.raid.game import GAMES


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 30))

    return run


async def solo(tables, pace=0):
    """Ann against a bot guard."""
    live, _ = await tables.create("raid", Plan(1, {}, "endless", {"guard": "normal"}, pace))
    token = await live.sit(live.now.table.room.invite, "p1", "Ann")
    return live, await live.identify(token)


def moving(live, move):
    question = live.now.states["p1"].question
    return c.MoveRequest(id=1, move=move, question=question)


def submitting(seat, form, values):
    return c.FormRequest(id=seat, form=form, values=values)


async def at_rest(live):
    """The table, once nothing more will happen without a person."""
    while live._autoplay._running:
        await asyncio.sleep(0.001)
    return live.now


def kinds(snapshot):
    return [event["kind"] for event in snapshot.table.match.events(None)]


class Gate:
    """Holds the calls of a function, in their own thread, until it is opened."""

    def __init__(self, monkeypatch, owner, name):
        self._reached, self.opened = threading.Event(), threading.Event()
        original = getattr(owner, name)

        def held(*args, **keywords):
            self._reached.set()
            assert self.opened.wait(30)
            return original(*args, **keywords)

        monkeypatch.setattr(owner, name, held)

    async def reached(self):
        assert await asyncio.to_thread(self._reached.wait, 30)


@on_a_loop
async def test_nobody_hears_of_a_move_before_it_is_committed(store, monkeypatch):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        feed, before = Feed(ann), live.now
        with live.watched(feed):
            await feed.next()
            commit = Gate(monkeypatch, store, "commit")
            move = asyncio.create_task(live.act(ann, moving(live, "step")))
            news = asyncio.create_task(feed.next())
            await commit.reached()
            assert (live.now is before, move.done(), news.done()) == (True, False, False)

            move.cancel()  # the mover hangs up, and the others must still be told
            commit.opened.set()
            assert (await news).state.view["steps"] == 1
            assert store.load(before.table.id, GAMES).match.state.steps == 1


@on_a_loop
async def test_nobody_hears_of_a_move_that_could_not_be_stored(store):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        feed = Feed(ann)
        with live.watched(feed):
            first = await feed.next()
            with refusing_writes(store, "pages"), pytest.raises(StorageError):
                await live.act(ann, moving(live, "peek"))
            await live.act(ann, moving(live, "step"))
            second = await feed.next()
        assert second.state.version == first.state.version + 1
        assert [event["text"] for event in second.events] == ["step p1"]


@on_a_loop
async def test_a_retry_finds_a_commit_that_only_seemed_to_fail(store, monkeypatch):
    def lose_the_answer(*args, **keywords):
        monkeypatch.undo()
        store.commit(*args, **keywords)
        raise StorageError("The connection was lost.")

    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        step, receipt = moving(live, "step"), Receipt.of(ann.token_hash, "a", "step")
        monkeypatch.setattr(store, "commit", lose_the_answer)
        with pytest.raises(StorageError):
            await live.act(ann, step, receipt)
        assert kinds(await live.act(ann, step, receipt)) == ["step"]


@on_a_loop
async def test_bots_resume_after_a_restart_with_nobody_asking(store):
    damaged, table = (TableDriver(store, pack="short", guard="easy", p1="easy") for _ in range(2))
    table.step()
    execute(
        store, f"UPDATE tables SET snapshot = {blob(store, '00')} WHERE id = '{damaged.table.id}'"
    )
    async with Tables(store, GAMES):
        while table.table.id in store.due():
            await asyncio.sleep(0.01)
    table.restart()
    assert table[None].result.winners == ["p1"]


@on_a_loop
async def test_a_person_acts_while_a_bot_thinks_and_its_thought_is_dropped(store, monkeypatch):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        thinking = Gate(monkeypatch, bot_turns, "choose_bot_move")
        await live.act(ann, moving(live, "dig"))
        await thinking.reached()
        await live.act(ann, c.Undo(action="undo"))
        thinking.opened.set()
        assert kinds(await at_rest(live)) == ["note"]


@on_a_loop
async def test_a_bot_tries_again_after_a_failed_write(store, monkeypatch, caplog):
    monkeypatch.setattr(context, "FIRST_RETRY", 0.001)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        thinking = Gate(monkeypatch, bot_turns, "choose_bot_move")
        await live.act(ann, moving(live, "dig"))
        with refusing_writes(store, "pages"):
            thinking.opened.set()
            while "an automatic move failed" not in caplog.text:
                await asyncio.sleep(0.001)
        assert kinds(await at_rest(live)) == ["dig", "aim"]


@on_a_loop
async def test_a_paced_bot_waits_and_a_new_pace_counts_at_once(store, monkeypatch):
    monkeypatch.setattr(seating, "SLOWEST_PACE", 1000)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables, pace=1000)
        await live.act(ann, moving(live, "dig"))
        await asyncio.sleep(0.05)
        assert kinds(live.now) == ["dig"]
        await live.act(ann, c.Pace(action="pace", pace=0.001))
        assert kinds(await at_rest(live)) == ["dig", "aim"]


@on_a_loop
async def test_the_database_holds_hashes_and_no_token(store):
    async with Tables(store, GAMES) as tables:
        live, host = await tables.create("raid", Plan(1, {"guard": False}))
        seat = await live.sit(live.now.table.room.invite, "p1", "Ann")
        ann = await live.identify(seat)
        await live.act(ann, moving(live, "dig"), Receipt.of(ann.token_hash, "a", "dig"))
        stored = str(everything_stored(store))
        for token in (host, seat):
            assert (token in stored, hash_token(token) in stored) == (False, True)
            with pytest.raises(UnknownToken):
                await live.identify(hash_token(token))


@on_a_loop
async def test_a_table_is_loaded_once_and_comes_back_after_it_was_dropped(store, monkeypatch):
    monkeypatch.setattr(table_registry, "KEPT_WHEN_IDLE", 1)
    first, second = (TableDriver(store, p1="person") for _ in range(2))
    async with Tables(store, GAMES) as tables:
        held, again = await asyncio.gather(*[tables.find(first.table.id) for _ in range(2)])
        assert held is again
        assert (await tables.find(second.table.id)).now.states == second.now.states
        assert await tables.find(first.table.id) is held
        assert (await tables.find(second.table.id)).now.states == second.now.states


@on_a_loop
async def test_a_watcher_who_stops_reading_is_dropped(store):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        feed = Feed(ann)
        for _ in range(LONGEST_BACKLOG + 1):
            feed.put(live.now)
        with pytest.raises(FellBehind):
            await feed.next()
