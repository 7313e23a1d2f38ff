"""Two servers on one PostgreSQL: one of them thinks for a table's bots, and the other stands by."""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest
import sqlalchemy as sa

from backroom.tables.commands import bot_turns
from backroom.tables.commands.new_table import Plan
from backroom.tables.runtime import autoplay
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.bot_claims import BotClaims
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.databases import needs_postgres
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import on_a_loop

pytestmark = [needs_postgres, pytest.mark.slow]
BOTS_ALONE = Plan(1, {}, "endless", {"guard": "easy", "p1": "easy"}, 0)


@pytest.fixture
def thoughts(monkeypatch):
    """The revision of the table each time that a bot chooses, in either server."""
    found, choose = [], bot_turns.choose_bot_move
    monkeypatch.setattr(
        bot_turns, "choose_bot_move", lambda table: found.append(table.revision) or choose(table)
    )
    monkeypatch.setattr(autoplay, "CLAIM_RETRY", 0.02)
    return found


@asynccontextmanager
async def server(database):
    with closing(Store(locate(database=database))) as store:
        async with Tables(store, GAMES) as tables:
            yield tables


async def moves_on(live, by):
    goal = live.now.table.revision + by
    while live.now.table.revision < goal:
        await asyncio.sleep(0.01)


@asynccontextmanager
async def claimed_by_a_silent_process(database, store):
    async with server(database) as first:
        live, _ = await first.create("raid", BOTS_ALONE)
    with closing(BotClaims(store.engine)) as claims:
        while not await claims.take(live.now.table.id):
            await asyncio.sleep(0.01)
        async with server(database) as second:
            yield await second.find(live.now.table.id)


@on_a_loop
async def test_each_move_is_thought_once_and_the_other_server_takes_over(database, thoughts):
    async with server(database) as second:
        async with server(database) as first:
            here, _ = await first.create("raid", BOTS_ALONE)
            await moves_on(here, 1)
            there = await second.find(here.now.table.id)
            await moves_on(there, 15)
            assert len(thoughts) == len(set(thoughts)) > 15
        await moves_on(there, 5)


@on_a_loop
async def test_a_claim_ends_with_the_connection_of_its_process(database, store, thoughts):
    async with claimed_by_a_silent_process(database, store) as live:
        thoughts.clear()
        await asyncio.sleep(0.1)
        assert thoughts == []
        ours = "locktype = 'advisory' AND application_name = current_setting('application_name')"
        holders = f"pg_locks JOIN pg_stat_activity USING (pid) WHERE {ours}"
        with store.writing() as db:
            ended = db.scalars(sa.text(f"SELECT pg_terminate_backend(pid) FROM {holders}")).all()
        assert ended == [True]
        await moves_on(live, 3)


@on_a_loop
async def test_a_process_that_is_stuck_with_a_claim_does_not_stop_the_bots(
    database, store, thoughts, monkeypatch
):
    monkeypatch.setattr(autoplay, "CLAIM_PATIENCE", 0.1)
    async with claimed_by_a_silent_process(database, store) as live:
        await moves_on(live, 3)
