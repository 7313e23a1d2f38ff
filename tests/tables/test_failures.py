"""A full disk, a bug in a game, a crowd: none loses a move or stops another table."""

import asyncio
import gc
import threading

import pytest
import sqlalchemy as sa

from backroom.tables.commands import types as c
from backroom.tables.commands.new_table import OwnPack, Plan
from backroom.tables.model.errors import Conflict, RulesFailed, StorageError
from backroom.tables.runtime import changes, table_registry
from backroom.tables.runtime.feed import Feed
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.storage.writes import Receipt
from tests.databases import sqlite_only
from tests.engine.toy import Endless
from tests.tables.driver import TableDriver, execute
from tests.tables.raid.game import GAMES, Aim, Pack, raid
from tests.tables.test_live_table import Gate, at_rest, kinds, moving, on_a_loop, solo


async def alone(tables):
    live, _ = await tables.create("raid", Plan(1, {"guard": False}, "endless"))
    return live, await live.identify(await live.sit(live.now.table.room.invite, "p1", "Ann"))


@sqlite_only
@on_a_loop
async def test_a_full_disk_refuses_the_move_and_play_resumes_once_there_is_room(store):
    def room(pages):
        limits[:] = [pages]

    limits = [10**6]
    sa.event.listen(
        store.engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={limits[0]}")
    )
    async with Tables(store, GAMES) as tables:
        live, ann = await alone(tables)
        room(1)  # which SQLite takes as "no more than now"
        with pytest.raises(StorageError, match="disk is full"):  # noqa: PT012
            for _ in range(500):
                made = len(kinds(live.now))
                await live.act(ann, moving(live, "peek"))
        assert len(kinds(live.now)) == store.load(live.now.table.id, GAMES).log_length == made
        room(10**6)
        assert len(kinds(await live.act(ann, moving(live, "peek")))) == made + 1


@pytest.mark.parametrize("bug", [lambda *_: 1 / 0, lambda *_: Endless()])
@on_a_loop
async def test_a_bug_in_the_rules_fails_that_move_alone(store, monkeypatch, bug):
    monkeypatch.setattr("tests.tables.raid.game.Peek", bug)
    async with Tables(store, GAMES) as tables:
        (broken, ann), (sound, bob) = await alone(tables), await alone(tables)
        before = broken.now
        failing = asyncio.create_task(broken.act(ann, moving(broken, "peek")))
        assert kinds(await sound.act(bob, moving(sound, "step"))) == ["step"]
        with pytest.raises(RulesFailed, match="nothing was changed"):
            await failing
        assert broken.now is before
        assert kinds(await broken.act(ann, moving(broken, "step"))) == ["step"]


@pytest.mark.parametrize(
    ("source", "on_the_loop"),
    [
        ({"pack": "endless"}, True),
        ({"pack": "endless", "imported_names": {}}, False),
        ({"pack": OwnPack("Mine", Pack(goal=100))}, False),
    ],
)
@on_a_loop
async def test_only_a_shipped_packs_moves_run_on_the_event_loop(
    store, monkeypatch, source, on_the_loop
):
    threads, prepare = [], changes.prepare

    def note_thread(*arguments):
        threads.append(threading.current_thread())
        return prepare(*arguments)

    monkeypatch.setattr(changes, "prepare", note_thread)
    monkeypatch.setattr("backroom.tables.runtime.live_table.QUICK", 1_000)
    async with Tables(store, GAMES) as tables:
        live, _ = await tables.create("raid", Plan(1, {"guard": False}, **source))
        ann = await live.identify(await live.sit(live.now.table.room.invite, "p1", "Ann"))
        await live.act(ann, moving(live, "peek"))
    assert (threads[-1] is threading.current_thread()) == on_the_loop


@on_a_loop
async def test_a_bot_that_fails_moves_at_random(store, monkeypatch, caplog):
    monkeypatch.setattr(type(raid.player("normal", None)), "choose", lambda *_: 1 / 0)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        await live.act(ann, moving(live, "dig"))
        assert len(kinds(await at_rest(live))) > 1
    assert "the normal bot failed" in caplog.text


@on_a_loop
async def test_a_bot_whose_move_meets_a_bug_in_the_rules_tries_another(store, monkeypatch):
    def buggy(step, match, seat, move, sound=Aim.play):
        assert move != "aim nobody"
        sound(step, match, seat, move)

    monkeypatch.setattr(Aim, "play", buggy)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        await live.act(ann, moving(live, "dig"))
        assert kinds(await asyncio.wait_for(at_rest(live), 2)) == ["dig", "aim"]


@on_a_loop
async def test_bots_stop_once_every_move_has_failed_until_a_person_asks(store, monkeypatch):
    tried = []
    monkeypatch.setattr(Aim, "play", lambda step, match, seat, move: tried.append(move) or 1 / 0)
    async with Tables(store, GAMES) as tables:
        live, ann = await solo(tables)
        await live.act(ann, moving(live, "dig"))
        now = await at_rest(live)
        assert sorted(map(str, tried)) == ["aim nobody", "aim p1"]
        assert (now.states[None].table.jammed, kinds(now), store.due()) == (True, ["dig"], [])
        monkeypatch.undo()
        await live.act(ann, c.Go(action="go"))
        now = await at_rest(live)
        assert (now.states[None].table.jammed, kinds(now)) == (False, ["dig", "aim"])


@on_a_loop
async def test_moves_share_a_commit_and_a_stale_or_repeated_one_spoils_no_other(store, monkeypatch):
    async with Tables(store, GAMES) as tables:
        seated = [await alone(tables) for _ in range(6)]
        (stale, _), (repeating, ann) = seated[1:3]
        receipt = Receipt.of(ann.token_hash, "a", "arm")
        await repeating.act(ann, c.Arm(action="arm"), receipt)
        execute(
            store, f"UPDATE tables SET revision = revision + 1 WHERE id = '{stale.now.table.id}'"
        )
        groups, commit = [], store.commit
        monkeypatch.setattr(
            store, "commit", lambda group: (groups.append(len(group)), commit(group))
        )
        disk = Gate(monkeypatch, store, "commit")
        moves = []
        for live, caller in seated:
            own = receipt if live is repeating else None
            moves.append(asyncio.create_task(live.act(caller, moving(live, "step"), own)))
            await disk.reached()
        while len(tables.context.committer._waiting) < 5:
            await asyncio.sleep(0.001)
        disk.opened.set()
        logs = [kinds(snapshot) for snapshot in await asyncio.gather(*moves)]
        assert logs == [["step"], ["step"], [], ["step"], ["step"], ["step"]]
        assert groups[:2] == [1, 5]
        with pytest.raises(Conflict, match="used for another request"):
            await repeating.act(ann, moving(repeating, "step"), receipt._replace(digest="other"))


@on_a_loop
async def test_idle_tables_leave_memory_and_watched_ones_stay(store, monkeypatch):
    monkeypatch.setattr(table_registry, "MAINTENANCE_INTERVAL", 0.01)
    async with Tables(store, GAMES) as tables:
        ids = [(await alone(tables))[0].now.table.id for _ in range(5)]
        live, ann = await alone(tables)
        with live.watched(Feed(ann)):
            assert len(tables._live) == 6
            monkeypatch.setattr(table_registry, "IDLE", 0)
            gc.disable()  # they must go without a pause to collect cycles
            try:
                while len(tables._live) > 1:
                    await asyncio.sleep(0.01)
            finally:
                gc.enable()
            assert await tables.find(live.now.table.id) is live
        assert (await tables.find(ids[0])).now.states["p1"].question


def test_a_move_reads_and_writes_no_more_late_in_a_game_than_early(store):
    table, costs, spent = TableDriver(store, p1="person"), [], []
    sa.event.listen(store.engine, "before_cursor_execute", lambda *x: spent.append(len(repr(x[3]))))
    for _ in range(120):
        known = table.table
        table.play("p1", "peek")
        costs.append((len(spent), sum(spent)))
        spent.clear()
    assert costs[-1][0] == costs[10][0]
    assert costs[-1][1] < 1.1 * costs[10][1]
    execute(
        store, f"DELETE FROM pages WHERE revision <= {known.revision}"
    )  # so it cannot read them
    assert store.load(known.id, GAMES, known).match.save() == table.table.match.save()
