"""Heavy work waits its turn, gives way to people's moves, and outlives a killed worker."""

import asyncio
import os
import subprocess
import sys
import threading

import pytest

from backroom.engine import find_game, new_match
from backroom.engine.progress import progress
from backroom.server.rate_limits import Admission, TooFast
from backroom.tables.commands import bot_turns
from backroom.tables.commands.new_table import Plan
from backroom.tables.runtime import context, scheduling, table_registry, timed_search, worker_pool
from backroom.tables.runtime.context import Background
from backroom.tables.runtime.feed import Feed
from backroom.tables.runtime.scheduling import FairQueue, Priority
from backroom.tables.runtime.search_pool import SearchPool
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.runtime.worker_pool import JobTooSlow, WorkerLost, Workers
from tests.tables import worker_jobs
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import Gate, at_rest, kinds, moving, on_a_loop, solo
from tests.tables.test_timed_search import losing_unless_it_rerolls


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


@on_a_loop
async def test_keys_take_turns_and_one_who_leaves_the_queue_blocks_nobody():
    queue, served = FairQueue(), []

    async def ask(name):
        async with queue.turn(name[0]):
            served.append(name)

    async with queue.turn():
        tasks = [asyncio.create_task(ask(x)) for x in ("a1", "a2", "a3", "a4", "b1", "c1", "b2")]
        await settle()
        tasks[5].cancel()
    tasks[0].cancel()  # just as its turn comes
    await asyncio.wait(tasks)
    await ask("d1")
    assert served == ["b1", "a2", "b2", "a3", "a4", "d1"]


@on_a_loop
async def test_a_client_with_too_much_in_hand_is_refused_and_others_are_not():
    admission, finish = Admission("questions", each=2, total=3), asyncio.Event()

    async def ask(client):
        async with admission.turn(client):
            await finish.wait()

    tasks = [asyncio.create_task(ask(client)) for client in "aaabc"]
    await settle()
    refused = [task.done() and isinstance(task.exception(), TooFast) for task in tasks]
    assert refused == [False, False, True, False, True]
    finish.set()
    await asyncio.wait(tasks)
    await asyncio.gather(*map(ask, "aac"))


@on_a_loop
async def test_background_work_waits_for_a_move_but_not_for_ever(monkeypatch):
    priority, begun, go_on = Priority(), threading.Event(), threading.Event()
    background = Background(priority)

    def job():
        begun.set()
        go_on.wait(30)
        progress()

    monkeypatch.setattr(scheduling, "LONGEST_PAUSE", 30)
    in_a_thread = asyncio.create_task(background.run(None, job))
    await asyncio.to_thread(begun.wait, 30)
    with priority.moving():
        go_on.set()
        tasks = [in_a_thread, asyncio.create_task(priority.wait())]
        done, _ = await asyncio.wait(tasks, timeout=0.05)
        assert not done
    await asyncio.gather(*tasks)

    monkeypatch.setattr(scheduling, "LONGEST_PAUSE", 0.001)
    monkeypatch.setattr(scheduling, "LEAST_RUN", 0)
    with priority.moving():
        await asyncio.gather(background.run(None, job), priority.wait())
    background.close()


@on_a_loop
async def test_tables_of_bots_think_one_at_a_time_and_all_finish(store, monkeypatch):
    choose_bot_move, thinking, release = bot_turns.choose_bot_move, [], threading.Event()

    def held(table):
        if not timed_search.attended(table):
            thinking.append(table.id)
            assert release.wait(30)
        return choose_bot_move(table)

    monkeypatch.setattr(bot_turns, "choose_bot_move", held)
    async with Tables(store, GAMES) as tables:
        plan = Plan(1, {}, "short", {"guard": "easy", "p1": "easy"})
        crowd = [(await tables.create("raid", plan))[0] for _ in range(6)]
        live, ann = await solo(tables)
        await live.act(ann, moving(live, "dig"))
        assert kinds(await at_rest(live)) == ["dig", "aim"]
        assert len(thinking) == 1
        release.set()
        assert all([(await at_rest(each)).table.match.result for each in crowd])


@pytest.fixture
def one_place(monkeypatch):
    """For one table of bots at a time, and no idle table in memory but the latest."""
    monkeypatch.setattr(context, "MOST_UNWATCHED", 1)
    monkeypatch.setattr(table_registry, "KEPT_WHEN_IDLE", 1)


async def bots_alone(tables, pack):
    live, _ = await tables.create("raid", Plan(1, {}, pack, {"guard": "easy", "p1": "easy"}))
    return live.now.table.id


@on_a_loop
async def test_surplus_tables_of_bots_wait_out_of_memory_unless_watched(store, one_place):
    async with Tables(store, GAMES) as tables:
        endless = await bots_alone(tables, "endless")
        deleted, watched, *rest = [await bots_alone(tables, "short") for _ in range(5)]
        await tables._resume()
        assert set(tables._live) == {endless, rest[-1]}

        live = await tables.find(watched)
        with live.watched(Feed(await live.identify(live.now.table.room.invite))):
            assert (await at_rest(live)).table.match.result
        assert set(store.due()) == {endless, deleted, *rest}

        for table_id in (deleted, endless):
            await (await tables.find(table_id)).delete()
        while store.due():
            await asyncio.sleep(0.005)


@on_a_loop
async def test_a_finished_table_of_bots_leaves_memory_before_a_persons(store, monkeypatch):
    monkeypatch.setattr(table_registry, "MAINTENANCE_INTERVAL", 0.01)
    async with Tables(store, GAMES) as tables:
        persons = (await solo(tables))[0].now.table.id
        await bots_alone(tables, "short")
        while set(tables._live) != {persons}:
            await asyncio.sleep(0.005)
        assert store.due() == []


@on_a_loop
async def test_an_endless_table_of_bots_lets_the_others_finish(store, one_place, monkeypatch):
    monkeypatch.setattr(context, "UNWATCHED_TURN", 0.01)
    async with Tables(store, GAMES) as tables:
        endless, *_ = [await bots_alone(tables, pack) for pack in ("endless", "short", "short")]
        while store.due() != [endless]:
            await asyncio.sleep(0.005)
        revision = store.revision(endless)
        while store.revision(endless) == revision:
            await asyncio.sleep(0.005)


@on_a_loop
async def test_tables_of_bots_wait_while_a_persons_move_is_being_stored(store, monkeypatch):
    monkeypatch.setattr(scheduling, "LONGEST_PAUSE", 30)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        plan = Plan(1, {}, "short", {"guard": "easy", "p1": "easy"})
        commit, bot_move = Gate(monkeypatch, store, "commit"), []
        bots, _ = await tables.create("raid", plan)
        choose_bot_move = bot_turns.choose_bot_move
        monkeypatch.setattr(
            bot_turns,
            "choose_bot_move",
            lambda table: bot_move.append(table) or choose_bot_move(table),
        )
        move = asyncio.create_task(live.act(ann, moving(live, "step")))
        await commit.reached()
        assert bot_move == []
        commit.opened.set()
        await move
        assert (await at_rest(bots)).table.match.result


@on_a_loop
async def test_a_killed_job_is_run_again_and_takes_no_other_with_it(tmp_path, monkeypatch):
    pool, game = Workers(), find_game("violet")
    try:
        first, other = await asyncio.gather(
            pool.run(worker_jobs.die_once, tmp_path / "died", game),
            pool.run(worker_jobs.wait_for, tmp_path / "died"),
        )
        assert (first is game, other) == (True, 1)
        monkeypatch.setattr(worker_pool, "IDLE", 0)
        used = await pool.run(os.getpid)
        await asyncio.sleep(0.01)
        assert await pool.run(os.getpid) != used
    finally:
        await pool.close()


class Manual(Workers):
    """Its jobs end when the test says so."""

    def __init__(self):
        self.started = asyncio.Queue()

    def start(self, *_):
        self.started.put_nowait(job := asyncio.get_running_loop().create_future())
        return job


@on_a_loop
async def test_a_search_that_was_given_up_keeps_its_place_until_it_ends():
    search_pool, match = SearchPool(pool := Manual()), new_match("violet")
    first, second = (asyncio.create_task(search_pool.run(print, match)) for _ in range(2))
    job = await pool.started.get()
    first.cancel()
    await asyncio.sleep(0.05)
    assert pool.started.empty()
    job.set_result(1)
    (await pool.started.get()).set_result(2)
    assert await second == 2


@on_a_loop
async def test_a_bot_whose_search_is_killed_moves_and_the_log_blames_no_game(caplog):
    search_pool, table = SearchPool(pool := Manual()), losing_unless_it_rerolls()
    move = asyncio.create_task(
        timed_search.search_in_time(search_pool, table, *bot_turns.choose_bot_move(table))
    )
    (await pool.started.get()).set_exception(WorkerLost())
    assert await move == "sell"
    assert [(x.levelname, "killed" in x.message) for x in caplog.records] == [("WARNING", True)]


def test_what_a_worker_imports_leaves_the_database_out():
    runtime = "backroom.tables.runtime"
    code = f"import sys, {runtime}.worker_jobs, {runtime}.search_pool; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert ("backroom.tables.runtime.worker_pool" in modules, "sqlalchemy" in modules) == (
        True,
        False,
    )


@on_a_loop
async def test_a_job_that_never_returns_is_ended_with_its_process(tmp_path):
    pool = Workers()
    try:
        first = await pool.run(os.getpid)
        with pytest.raises(JobTooSlow, match="takes too long"):
            await pool.run(worker_jobs.wait_for, tmp_path / "never", seconds=0.05)
        assert await pool.run(os.getpid) != first
    finally:
        await pool.close()
