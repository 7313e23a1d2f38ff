"""The turn timer, table talk, who is here, and deleting a table."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from backroom import SetupError
from backroom.tables.commands import chat, play, proposals, seating, turn_timer
from backroom.tables.commands import types as c
from backroom.tables.model.errors import NotFound, StorageError
from backroom.tables.runtime import subscribers, turn_timeout
from backroom.tables.runtime.feed import Connected, Feed
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage import writes
from backroom.tables.storage.notify import Presence
from tests.tables.driver import TableDriver, everything_stored
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import moving, on_a_loop, solo


def timed(store, **seats):
    table = TableDriver(store, **seats)
    table.do(turn_timer.set_timer, 60)
    return table


def test_the_timer_starts_again_with_each_move_and_with_nothing_else(store):
    table = timed(store, p1="person", p2="person")
    first = table[None].table.deadline
    table.do(chat.say, "p1", "One moment")
    table.do(play.set_interrupts, "p1", "never")
    table.restart()
    assert table[None].table.deadline == table["p2"].table.deadline == first
    table.play("p1", "step")
    assert table[None].table.deadline > first
    table.do(turn_timer.set_timer, 0)
    assert table[None].table.deadline is None


def test_the_timer_betrays_no_secret_move(store):
    table = timed(store, guard="person", p1="person")
    before = table["guard"], table[None]
    table.play("p1", "whisper")
    assert (table["guard"], table[None]) == before


def test_a_form_that_everyone_sees_starts_the_timer_again(store):
    table = timed(store, p1="person")
    first = table[None].table.deadline
    table.do(play.submit, "p1", "say", {"text": "I roll"})
    assert table[None].table.deadline > first


def test_a_bot_stands_in_for_whoever_lets_it_run_out_until_they_are_back(store):
    table = timed(store, guard="person", p1="person")
    table.play("p1", "dig")
    table.do(turn_timer.expire, table.table.room.deadline)
    assert [(x.away, x.late) for x in table[None].table.seats] == [(True, True), (False, False)]
    table.run()
    assert table.kinds()[:2] == ["dig", "aim"]
    table.do(seating.mark_away, "guard", away=False)
    assert not table[None].table.seats[0].late


def test_a_timer_that_play_has_overtaken_does_nothing(store):
    table = timed(store, p1="person")
    old = table.table.room.deadline
    table.play("p1", "step")
    table.do(turn_timer.expire, old)
    assert table["p1"].question


def test_an_unanswered_proposal_is_timed_too(store):
    table = timed(store, p1="person", p2="person")
    table.play("p1", "leave")
    assert table.table.room.deadline.seats == ["p2"]


class Clock:
    def __init__(self, monkeypatch):
        self.time = datetime.now(UTC)
        monkeypatch.setattr(turn_timer, "datetime", self)

    def now(self, _):
        return self.time

    def wait(self, seconds):
        self.time += timedelta(seconds=seconds)

    def left(self, table):
        table.restart()
        return (table[None].table.deadline - self.time).total_seconds()


@pytest.mark.parametrize("closing", ["withdrawn", "refused"])
def test_a_proposal_holds_the_turns_time_still_and_buys_no_more(store, monkeypatch, closing):
    clock, table = Clock(monkeypatch), timed(store, p1="person", p2="person")
    for proposal, left in ((1, 40), (2, 20)):
        clock.wait(20)
        table.play("p1", "leave")
        assert clock.left(table) == 60
        clock.wait(55)
        if closing == "withdrawn":
            table.do(proposals.withdraw, "p1", proposal)
        else:
            table.answer("p2", agree=False)
        assert clock.left(table) == left


@pytest.mark.parametrize("others", [{}, {"p2": "person"}])
def test_stepping_away_buys_no_time_but_running_out_is_forgiven(store, monkeypatch, others):
    clock, table = Clock(monkeypatch), timed(store, p1="person", **others)
    clock.wait(20)
    for away in (True, False):
        table.do(seating.mark_away, "p1", away=away)
    assert clock.left(table) == 40
    clock.wait(40)
    table.do(turn_timer.expire, table.table.room.deadline)
    table.do(seating.mark_away, "p1", away=False)
    assert clock.left(table) == 60


@pytest.mark.parametrize("seconds", [-1, 9, 10**9])
def test_a_timer_that_nobody_could_use_is_refused(store, seconds):
    with pytest.raises(SetupError, match="from 10 seconds to a week"):
        TableDriver(store, p1="person").do(turn_timer.set_timer, seconds)


@on_a_loop
async def test_the_timer_rings_by_itself_even_after_a_restart(store, monkeypatch):
    monkeypatch.setattr(turn_timer, "SHORTEST", 0)
    monkeypatch.setattr(turn_timeout, "GRACE", 0.05)
    table = TableDriver(store, p1="person")
    table.do(turn_timer.set_timer, 1)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        while not live.now.table.seat("p1").late:
            await asyncio.sleep(0.01)
        assert not live.now.due  # with everyone away, the game does not play itself out


@on_a_loop
async def test_the_timer_gives_its_grace_once_the_database_is_back(store, monkeypatch):
    def fail_once(_):
        monkeypatch.setattr(store, "commit", commit)
        raise StorageError("The disk is full.")

    monkeypatch.setattr(turn_timer, "SHORTEST", 0)
    monkeypatch.setattr(turn_timeout, "GRACE", 0.1)
    table, commit = TableDriver(store, p1="person"), store.commit
    table.do(turn_timer.set_timer, 1)
    monkeypatch.setattr(store, "commit", fail_once)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        while not live.now.table.seat("p1").late:
            await asyncio.sleep(0.01)
        assert live.now.table.revision == table.table.revision + 2  # one found it back


def test_talk_stays_text_outlives_an_undo_and_is_kept_within_bounds(store, monkeypatch):
    monkeypatch.setattr(writes, "CHAT_KEPT", 2)
    table = TableDriver(store, p1="person")
    table.play("p1", "step")
    for text in ("One", "<b>2d6</b>", "  Three "):
        table.do(chat.say, "p1", text)
    table.do(play.take_back, "p1")
    said = [(x.n, x.name, x.text) for x in store.chat(table.table.id, 0)]
    assert said == [(2, "Ann", "<b>2d6</b>"), (3, "Ann", "Three")]
    assert (table[None].table.chat_length, len(store.chat(table.table.id, 2)), table.log()) == (
        3,
        1,
        [],
    )
    with pytest.raises(SetupError, match="empty"):
        table.do(chat.say, "p1", " ")


@on_a_loop
async def test_a_seat_is_connected_while_any_device_or_process_has_it_open(store, monkeypatch):
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        watcher = Feed(await live.identify(live.now.table.room.invite), presence=True)
        with live.watched(watcher):
            with live.watched(Feed(ann)), live.watched(Feed(ann)):
                live.subscribers.receive(Presence("", "another process", ["guard"], asking=False))
            monkeypatch.setattr(subscribers, "SILENCE", -1)
            live.subscribers.heartbeat()
            news = [await watcher.next() for _ in range(6)]
        assert news[1:] == [Connected(x) for x in ([], ["p1"], ["guard", "p1"], ["guard"], [])]


@on_a_loop
async def test_a_deleted_table_leaves_nothing_and_tells_its_watchers(store):
    other = TableDriver(store, p1="person")
    before = everything_stored(store)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        await live.act(ann, moving(live, "step"), writes.Receipt("key", "digest"))
        await live.act(ann, c.Say(action="say", text="Bye"))
        with live.watched(feed := Feed(ann)):
            await live.delete()
            for refused in (feed.next(), tables.find(live.now.table.id), live.act(ann, c.NoOp())):
                with pytest.raises(NotFound, match="deleted"):
                    await refused
    assert everything_stored(store) == before
    assert [listing.id for listing in store.listings()] == [other.table.id]
