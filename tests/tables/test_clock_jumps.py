"""The turn timer gives its seconds whatever the clock does. Only this process's clocks move."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from backroom.tables.commands import turn_timer
from backroom.tables.commands import types as c
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import turn_timeout
from backroom.tables.runtime.table_registry import Tables
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import on_a_loop

HOUR = 3600


class Clocks:
    def __init__(self, monkeypatch):
        self.wall = self.steady = 0.0  # by how much each is ahead
        for module in (turn_timer, turn_timeout):
            monkeypatch.setattr(module, "datetime", self)
        steady = SimpleNamespace(monotonic=lambda: time.monotonic() + self.steady)
        monkeypatch.setattr(turn_timeout, "time", steady, raising=False)
        monkeypatch.setattr(turn_timeout, "TICK", 0.01, raising=False)

    def now(self, _=None):
        return datetime.now(UTC) + timedelta(seconds=self.wall)

    def jump(self, wall, steady):
        self.wall, self.steady = self.wall + wall, self.steady + steady

    async def run(self, seconds):
        """Time in which the server is running."""
        for _ in range(seconds // 2):
            self.jump(2, 2)
            await asyncio.sleep(0.025)

    def left(self, live):
        deadline = live.now.states[None].table.deadline
        return deadline and (deadline - self.now()).total_seconds()


JUMPS = {
    "set forward, or asleep on Linux": (HOUR, 0),
    "set back": (-HOUR, 0),
    "asleep on Windows": (HOUR, HOUR),
}


def timed(store, seconds):
    table = TableDriver(store, p1="person", p2="person")
    table.do(turn_timer.set_timer, seconds)
    return table.table.id


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize("jump", JUMPS)
@on_a_loop
async def test_a_change_just_after_a_jump_leaves_the_turn_its_time(store, monkeypatch, jump):
    clocks = Clocks(monkeypatch)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(timed(store, 600))
        clocks.jump(*JUMPS[jump])
        await live.act(Caller("seat", "p2", "hash of p2"), c.Say(action="say", text="Still there?"))
        for away in (True, False):
            await live.change(c.MarkAway(action="away", seat="p1", away=away))
        await asyncio.sleep(0.05)
        assert not any(seat.late for seat in live.now.table.room.seats.values())
        assert 590 < clocks.left(live) <= 600


@pytest.mark.parametrize("jump", JUMPS)
@on_a_loop
async def test_the_countdown_is_corrected_by_itself_and_still_runs_out(store, monkeypatch, jump):
    clocks = Clocks(monkeypatch)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(timed(store, 40))
        await clocks.run(10)
        clocks.jump(*JUMPS[jump])
        await until(lambda: 20 < clocks.left(live) < 40)
        assert not live.now.table.seat("p1").late
        for _ in range(100):
            if not live.now.table.seat("p1").late:
                await clocks.run(2)
        assert live.now.table.seat("p1").late


@pytest.mark.parametrize("steady", [0, HOUR])
@on_a_loop
async def test_after_a_sleep_there_is_time_to_reconnect(store, monkeypatch, steady):
    clocks = Clocks(monkeypatch)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(timed(store, 10))
        await clocks.run(4)
        clocks.jump(HOUR, steady)
        await until(lambda: clocks.left(live) > 0)
        assert clocks.left(live) > 7


@on_a_loop
async def test_a_jump_while_a_deadline_is_being_stored(store, monkeypatch):
    def jump_and_commit(group):
        monkeypatch.setattr(store, "commit", commit)
        clocks.jump(HOUR, 0)
        commit(group)

    clocks, commit = Clocks(monkeypatch), store.commit
    async with Tables(store, GAMES) as tables:
        live = await tables.find(timed(store, 0))
        monkeypatch.setattr(store, "commit", jump_and_commit)
        await live.change(c.SetTimer(action="timer", seconds=600))
        await until(lambda: (clocks.left(live) or 0) > 590)
        assert not live.now.table.seat("p1").late


@on_a_loop
async def test_a_server_that_starts_with_its_clock_behind_gives_one_turn(store, monkeypatch):
    clocks, table_id = Clocks(monkeypatch), timed(store, 60)
    clocks.jump(-1000 * HOUR, 0)
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table_id)
        await until(lambda: 50 < clocks.left(live) <= 60)
