"""A `hard` bot at a table thinks elsewhere, against the clock, and keeps a straight face."""

import asyncio
import os

import pytest

from backroom.bots import levels
from backroom.engine import new_match
from backroom.tables.commands import bot_turns
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.room import Room, Seat
from backroom.tables.model.table import Table
from backroom.tables.runtime import timed_search
from backroom.tables.runtime.search_pool import SearchPool
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.runtime.worker_pool import WorkerLost, Workers
from tests.bots.test_search import haggle_goal, last_sale
from tests.tables.raid.game import GAMES
from tests.tables.test_bot_timing import Cards
from tests.tables.test_live_table import at_rest, kinds, moving, on_a_loop, solo


def losing_unless_it_rerolls():
    match = last_sale(haggle_goal() - 4)
    room = Room("market", "", None, {seat: Seat(bot="hard") for seat in match.seats}, begun=True)
    return Table("t", 1, room, match)


def where(match):
    return os.getpid(), match.key


def die(match):
    os._exit(1)


@on_a_loop
async def test_the_search_runs_in_another_process_that_may_die(monkeypatch):
    search_pool, table = SearchPool(workers := Workers()), losing_unless_it_rerolls()
    try:
        with pytest.raises(WorkerLost):
            await search_pool.run(die, table.match)
        process, key = await search_pool.run(where, table.match)
        assert process != os.getpid()
        assert key != table.match.key
        assert bot_turns.choose_bot_move(table) == ("p1", "sell")
        monkeypatch.setattr(timed_search, "THINK_SECONDS", 10)  # it stops as soon as it is sure
        monkeypatch.setattr(timed_search.secrets, "randbits", lambda bits: 1)
        assert (
            await timed_search.search_in_time(search_pool, table, *bot_turns.choose_bot_move(table))
        ).verb == "pick"
    finally:
        await workers.close()


class Stuck:
    def __init__(self):
        self.reached = asyncio.Event()

    async def run(self, *args):
        self.reached.set()
        await asyncio.Event().wait()

    async def close(self):
        pass


@on_a_loop
async def test_a_search_that_is_late_gives_way_to_the_hunch(monkeypatch):
    monkeypatch.setattr(timed_search, "THINK_SECONDS", 0.01)
    monkeypatch.setattr(timed_search, "_OVERRUN", 0.01)
    table = losing_unless_it_rerolls()
    assert (
        await timed_search.search_in_time(Stuck(), table, *bot_turns.choose_bot_move(table))
        == "sell"
    )


@on_a_loop
async def test_other_tables_play_on_while_many_bots_search(store, monkeypatch):
    monkeypatch.setattr(timed_search, "THINK_SECONDS", 1_000)
    async with Tables(store, GAMES) as tables:
        search_pool = tables.context.search_pool = tables.context.unattended_search_pool = Stuck()
        for _ in range(8):  # more than there are threads for bots
            search_pool.reached.clear()
            await tables.create("raid", Plan(1, {}, "endless", {"guard": "hard", "p1": "hard"}))
            await search_pool.reached.wait()
        live, ann = await solo(tables)
        before = len(kinds(await live.act(ann, moving(live, "dig"))))
        assert len(kinds(await at_rest(live))) > before


def test_with_hidden_hands_it_takes_the_same_time_whatever_it_holds(store, monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", lambda size: bytes([1] * size))  # the same deal
    table, waits = Cards(store, {"p2": "hard", "p3": "hard"}), {}
    for _ in range(200):
        if table.table.match.result:
            break
        if table.now.due:
            match = table.table.match
            times = waits.setdefault(type(match.step), set())
            times.add((bot_turns.step_time(table.table), len(match.moves(match.waiting[0])) > 1))
            table.step()
        else:
            table.play("p1", table.moves("p1")[-1])
    assert any(len(times) == 2 for times in waits.values())  # with a choice, and with none
    for times in waits.values():
        [seconds] = {seconds for seconds, _ in times}
        assert 0.1 < seconds <= levels.THINK_SECONDS


@pytest.mark.parametrize("game", ["violet", "blades", "angels"])
def test_with_no_hand_to_hide_it_need_not_wait(game):
    assert levels.fixed_think_time(new_match(game)) == 0
