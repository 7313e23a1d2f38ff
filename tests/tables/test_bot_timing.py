"""In a game of hidden hands, time and undo give nothing away."""

import asyncio

import pytest

from backroom.engine import find_game
from backroom.tables.commands import bot_turns, play, seating
from backroom.tables.runtime import changes
from backroom.tables.runtime.changes import Plan
from backroom.tables.runtime.table_registry import Tables
from tests.tables.driver import TableDriver
from tests.tables.test_live_table import on_a_loop, submitting

SHUFFLE = find_game("shuffle")
OPTIONS = {"first": "p1", "deal_characters": True}


class Cards(TableDriver):
    def __init__(self, store, bots, pace=0):
        self.store, self.game = store, SHUFFLE
        self.now = changes.create(store, SHUFFLE, Plan(3, OPTIONS, None, bots, pace), "host")
        for seat in {"p1", "p2", "p3"} - set(bots):
            self.do(seating.sit, seat, seat, f"hash of {seat}")

    def until(self, move):
        while move not in self.moves("p1"):
            self.play("p1", self.moves("p1")[-1])


@pytest.mark.parametrize(("pace", "times"), [(1, [1, 0.2]), (0, [0.01, 0.01])])
def test_a_bot_takes_its_time_even_after_a_pass_that_logs_nothing(store, pace, times):
    table = Cards(store, {"p2": "normal", "p3": "normal"}, pace)
    table.until("pass")
    table.play("p1", "pass")
    assert bot_turns.step_time(table.table) == times[0]
    table.do(bot_turns.step, None)  # the log has been read, and the same bot is still to move
    assert (bot_turns.pause(table.table), bot_turns.step_time(table.table)) == (0, times[1])


def test_an_undo_does_not_carry_passing_ahead_into_an_earlier_turn(store):
    table = Cards(store, {"p2": "normal"})
    table.until("pass")
    table.play("p1", "pass")
    table.do(play.submit, "p3", "pass-ahead", {"span": "turn"})
    assert table["p3"].view["passing"] == "turn"
    table.do(play.take_back, "p1")
    table.answer("p3")
    assert (table["p3"].view["active"], table["p3"].view["passing"]) == ("p1", "")


@on_a_loop
async def test_passing_ahead_does_not_start_a_bots_pause_again(store, monkeypatch):
    pauses, thoughts = [], asyncio.Queue()
    loop, choose_bot_move = asyncio.get_running_loop(), bot_turns.choose_bot_move
    monkeypatch.setattr(bot_turns, "step_time", lambda table: pauses.append(table) or 1_000)

    def noted(table):
        loop.call_soon_threadsafe(thoughts.put_nowait, table)
        return choose_bot_move(table)

    monkeypatch.setattr(bot_turns, "choose_bot_move", noted)
    async with Tables(store, {"shuffle": SHUFFLE}) as tables:
        live, _ = await tables.create("shuffle", Plan(2, OPTIONS, None, {"p1": "normal"}, 1))
        ann = await live.identify(await live.sit(live.now.table.room.invite, "p2", "Ann"))
        await thoughts.get()
        await live.act(ann, submitting("p2", "pass-ahead", {"span": "turn"}))
        await thoughts.get()
        assert len(pauses) == 1
