"""How much of the disk a table takes, and getting it back, on a full disk too."""

import os
import subprocess
from contextlib import closing
from random import Random

import pytest
import sqlalchemy as sa

from backroom.engine import SaveError
from backroom.tables.commands import play
from backroom.tables.model.errors import DiskFull, NotFound, StorageError
from backroom.tables.model.tokens import hash_token
from backroom.tables.storage import deletion, schema, undo_snapshots
from backroom.tables.storage.backup import back_up
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store, list_tables
from backroom.tables.storage.writes import StaleRevision
from benchmarks.storage import GAMES as SHIPPED
from benchmarks.storage import measure
from tests.databases import sqlite_only
from tests.server.running import Party, move_body, ok, refusal, running
from tests.tables.driver import TableDriver, blob, everything_stored, execute, refusing_writes
from tests.tables.raid.game import GAMES
from tests.tables.test_migration import released, stored_version


@sqlite_only
@pytest.mark.parametrize(
    ("game", "moves"),
    [("violet", 150), *(pytest.param(each, 10_000, marks=pytest.mark.slow) for each in SHIPPED)],
)
def test_a_move_takes_under_a_kilobyte(tmp_path, game, moves):
    cost = measure(tmp_path, game, most_moves=moves)
    assert 0 < cost.growth / cost.moves < 1000


def test_every_checkpoint_reads_back_whoever_wrote_it_and_whatever_was_undone(
    store, database, monkeypatch
):
    monkeypatch.setattr(undo_snapshots, "LONGEST_CHAIN", 5)
    table, random, expected = TableDriver(store, p1="person"), Random(1), {}
    with closing(Store(locate(database=database))) as other:
        for _ in range(60):
            table.store = other if random.random() < 0.2 else store
            if expected and random.random() < 0.25:
                table.do(play.take_back, "p1")
                with pytest.raises(StaleRevision):
                    store.checkpoint(table.table, expected.popitem()[0])
            else:
                before = table.table
                table.play("p1", "peek")
                expected[table.table.revision] = before.match.save(), before.room.last_moves
    assert len(expected) > 20
    for revision, past in expected.items():
        match, last_moves = store.checkpoint(table.table, revision)
        assert (match.save(), last_moves) == past


def test_a_write_that_failed_is_no_base_for_the_next_checkpoint(store, database):
    table = TableDriver(store, p1="person")
    table.play("p1", "peek")
    with refusing_writes(store, "pages"), pytest.raises(StorageError):
        table.play("p1", "peek")
    with closing(Store(locate(database=database))) as table.store:
        table.do(play.arm, "p1", on=True)
    table.store, before = store, table.table.match.save()
    table.play("p1", "peek")
    assert store.checkpoint(table.table, table.table.revision).match.save() == before


def test_a_damaged_checkpoint_refuses_its_undo_and_play_goes_on(store, database):
    table = TableDriver(store, p1="person")
    table.play("p1", "peek", "peek")
    execute(store, f"UPDATE checkpoints SET data = {blob(store, '28b52ffd00')} WHERE depth = 0")
    with closing(Store(locate(database=database))) as table.store:
        with pytest.raises(SaveError, match="damaged"):
            table.do(play.take_back, "p1")
        table.play("p1", "step")
        table.do(play.take_back, "p1")
    assert table.kinds() == ["peek", "peek"]


def test_the_cache_of_checkpoints_is_bounded():
    cache, entry = (
        undo_snapshots.Cache(),
        undo_snapshots.Entry(1, 0, bytes(undo_snapshots.CACHE_BYTES // 2)),
    )
    for table in "abc":
        cache.put(table, 1, entry)
    assert [cache.get(table, 1) for table in "abc"] == [None, entry, entry]


def enlarge(store, tables, rows, size=300):
    """As if they had been played side by side for a long time."""
    random = Random(1)
    for first in range(1000, 1000 + rows, 100):
        with store.writing() as db:
            some = [
                {"table_id": each, "revision": n, "depth": 0, "data": random.randbytes(size)}
                for n in range(first, min(first + 100, 1000 + rows))
                for each in tables
            ]
            db.execute(schema.checkpoints.insert(), some)


def used(folder):
    return sum(path.stat().st_size for path in folder.glob(f"{FILE_NAME}*"))


@sqlite_only
def test_deleting_a_table_returns_its_space_at_once(store, tmp_path):
    first, second = TableDriver(store, p1="person"), TableDriver(store, p1="person")
    store.tidy()
    small = (tmp_path / FILE_NAME).stat().st_size
    enlarge(store, [first.table.id, second.table.id], 2500)
    store.tidy()
    large = (tmp_path / FILE_NAME).stat().st_size
    store.delete(first.table.id)
    assert used(tmp_path) < 0.65 * large
    store.delete(second.table.id)
    assert (tmp_path / FILE_NAME).stat().st_size <= small
    assert everything_stored(store) == []


def test_a_deletion_that_is_cut_short_hides_the_table_and_is_finished_later(
    store, database, tmp_path, monkeypatch
):
    table = TableDriver(store, p1="person")
    table.play("p1", "peek")
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "remove_some", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            store.delete(table.table.id)
    assert (store.listings(), store.revision(table.table.id)) == ([], None)
    assert back_up(locate(database=database), tmp_path / "copy") == 0
    for use in (store.host_hash, store.new_host_token, store.delete):
        with pytest.raises(NotFound):
            use(table.table.id)
    with pytest.raises(StaleRevision):
        table.play("p1", "peek")
    store.finish_deletions()
    assert everything_stored(store) == []


@sqlite_only
def test_a_player_is_told_that_the_disk_is_full(tmp_path):
    def no_larger(db, *_):
        db.execute("PRAGMA max_page_count=1")

    with running(tmp_path) as web:
        ann, _ = Party(web).pair()
        sa.event.listen(sa.pool.Pool, "checkout", no_larger)
        try:
            status, detail = refusal(play_until_refused(ann))
        finally:
            sa.event.remove(sa.pool.Pool, "checkout", no_larger)
    assert (status, "disk is full" in detail) == (503, True)


def play_until_refused(holder):
    state = holder.state
    for _ in range(2000):
        if (answer := holder.post("/moves", move_body(state, "peek"))).status_code != 200:
            return answer
        state = answer.json()
    raise AssertionError("No move was refused.")


# On a file system that is really full


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]
    if not hasattr(os, "geteuid") or os.geteuid() or subprocess.run(mount).returncode:
        pytest.skip("only root on Linux can mount a small file system")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk, leave=0):
    with (disk / "filler").open("ab", buffering=0) as file:
        with pytest.raises(OSError, match="No space left"):  # noqa: PT012
            while True:
                file.write(bytes(65536))
        file.truncate(file.tell() - leave)


def free(disk):
    space = os.statvfs(disk)
    return space.f_bavail * space.f_frsize


@sqlite_only
def test_a_host_deletes_a_table_on_a_full_disk_and_the_others_play_on(disk):
    with running(disk) as web:
        old, (ann, _) = Party(web), Party(web).pair()
        with closing(Store(locate(disk))) as store:
            enlarge(store, [old.id], 3000)
        fill(disk)
        status, detail = refusal(play_until_refused(ann))
        assert (status, "disk is full" in detail) == (503, True)
        before = ann.state
        fill(disk)
        ok(web.delete(old.host.path, headers={"Authorization": f"Bearer {old.host.token}"}))
        assert free(disk) > 900_000
        assert ann.play("peek")["table"]["log_length"] == before["table"]["log_length"] + 1


@sqlite_only
@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
@pytest.mark.parametrize(("rows", "size"), [(3000, 300), (1, 1_500_000)], ids=["long", "imported"])
def test_deleting_needs_no_free_space_whatever_the_log_holds(disk, restart, rows, size):
    store = Store(locate(disk))
    doomed, kept = TableDriver(store, p1="person"), TableDriver(store, p1="person")
    enlarge(store, [doomed.table.id], rows, size)
    enlarge(store, [kept.table.id], 500)  # after it in the file, so these pages must move
    if restart:
        store.close()
    fill(disk)
    with closing(Store(locate(disk)) if restart else store) as store:
        fill(disk)
        store.delete(doomed.table.id)
        assert free(disk) > 0.8 * rows * size
        assert store.load(kept.table.id, GAMES).match.save() == kept.table.match.save()
    assert back_up(locate(disk), disk.parent / "copy") == 1


@sqlite_only
def test_the_reserve_outlasts_a_program_that_takes_all_the_space_that_is_freed(disk, tmp_path):
    with closing(Store(url := locate(disk))) as store:
        tables = [TableDriver(store, p1="person").table.id for _ in range(6)]
    for done, table in enumerate(tables[::2]):
        fill(disk)
        assert back_up(url, tmp_path / table) == 6 - 2 * done
        fill(disk)
        assert len(list_tables(url)) == 6 - 2 * done
        fill(disk)
        with closing(Store(url)) as store:
            fill(disk)
            assert hash_token(store.new_host_token(table)) == store.host_hash(table)
        fill(disk)
        with closing(Store(url)) as store:
            for each in (table, tables[2 * done + 1]):
                fill(disk)
                store.delete(each)
    assert list_tables(url) == []


@sqlite_only
def test_a_disk_that_the_games_themselves_have_filled_can_be_cleared(disk):
    with closing(Store(locate(disk))) as store:
        tables = [TableDriver(store, p1="person").table.id for _ in range(2)]
        with pytest.raises(DiskFull):
            enlarge(store, tables, 100_000)
        for table in tables:
            store.delete(table)
    assert used(disk) < 250_000


@sqlite_only
def test_an_upgrade_or_a_backup_without_room_changes_nothing(disk):
    url, outcomes = released(disk, "0002-long"), []
    for room in (0, 40_000, 120_000, 2_000_000):
        (disk / "filler").unlink(missing_ok=True)
        fill(disk, leave=room)
        try:
            with closing(Store(url)) as store:
                outcomes.append(len(store.listings()))
        except StorageError as error:
            outcomes.append(str(error).rpartition(": ")[2])
            (disk / "filler").unlink()
            assert stored_version(url) == "0002"
    assert (outcomes[0], outcomes[-1]) == ("the disk is full.", 1)
    assert set(outcomes) == {"the disk is full.", 1}
    fill(disk, leave=60_000)
    with pytest.raises(StorageError, match="the disk is full"):
        back_up(url, disk / "copy")
    assert list(disk.glob("copy*")) == []
