"""A true refusal, a retry and a table that is out of date are told apart."""

import pytest
from pydantic import TypeAdapter

from backroom.engine import IllegalMove, Match
from backroom.server.dependencies import receipt
from backroom.tables.commands.types import HostAction, MoveRequest, SeatCommand
from backroom.tables.model.errors import Conflict
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.table_registry import Tables
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import kinds, on_a_loop

ANN = Caller("seat", "p1", "hash of p1")


async def send(live, request_id, move, question):
    command = MoveRequest(id=request_id, move=move, question=question)
    return await live.act(ANN, command, receipt(command, ANN))


@pytest.mark.parametrize("in_a_thread", [False, True])
@on_a_loop
async def test_a_refused_move_runs_the_rules_once(store, monkeypatch, in_a_thread):
    table, tried, play = TableDriver(store, p1="person"), [], Match.play
    monkeypatch.setattr(Match, "play", lambda *args: tried.append(args[1:]) or play(*args))
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        live._needs_thread = in_a_thread
        with pytest.raises(IllegalMove):
            await send(live, "a", "fly", table["p1"].question)
    assert tried.count(("p1", "fly")) == 1


@on_a_loop
async def test_one_id_has_one_effect_even_after_a_restart(store):
    table = TableDriver(store, p1="person")
    question = table["p1"].question
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        with pytest.raises(IllegalMove):
            await send(live, "a", "fly", question)  # a refusal does not use the id up
        state = (await send(live, "a", "step", question)).states["p1"]
        assert (await send(live, "a", "step", question)).states["p1"] == state
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        assert (await send(live, "a", "step", question)).states["p1"] == state
        with pytest.raises(Conflict, match="used for another request"):
            await send(live, "a", "step", state.question)


@on_a_loop
async def test_a_move_that_only_an_out_of_date_table_refuses_is_made(store):
    table = TableDriver(store, p1="person")
    async with Tables(store, GAMES) as tables:
        live = await tables.find(table.table.id)
        table.play("p1", "step")  # as another process would
        assert live.now.states["p1"].question != table["p1"].question
        assert kinds(await send(live, "a", "step", table["p1"].question)) == ["step", "step"]


@pytest.mark.parametrize(
    ("kind", "body", "digest"),
    [
        (SeatCommand, {"move": ["a", "b"], "question": 3}, "21f901834bd01c7a02a6158fb688104a"),
        (
            SeatCommand,
            {"form": "f", "values": {"z": 1, "a": [2]}},
            "5be638382d584b69e3a0f0bdba42ed89",
        ),
        (SeatCommand, {"action": "undo"}, "8e1308126943ed7da5011adf327ec5e4"),
        (HostAction, {"action": "bot", "seat": "p2"}, "59db03b64a10bb1ee6d3e1910d692271"),
    ],
)
def test_a_request_gives_the_receipt_that_is_already_stored_for_it(kind, body, digest):
    command = TypeAdapter(kind).validate_python({"id": "a", **body})
    assert receipt(command, ANN) == ("fd2db7fd87b512026429256b7df20ad5", digest)
