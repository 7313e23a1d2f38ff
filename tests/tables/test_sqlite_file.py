"""The SQLite file: its write-ahead log, its modes, and whose it is."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest
import sqlalchemy as sa

from backroom.tables.model.errors import StorageError
from backroom.tables.storage import sqlite_file
from backroom.tables.storage.backup import back_up, copy
from backroom.tables.storage.database import FILE_NAME, connect, locate
from backroom.tables.storage.store import Store
from tests.databases import sqlite_only
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES

pytestmark = sqlite_only


def files(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mode) for path in folder.iterdir()}


@pytest.fixture
def checkpoints(tmp_path, monkeypatch):
    """For each checkpoint that begins, whether any other connection could have written then."""
    seen, plain = [], sqlite3.connect

    def trace(statement):
        if "wal_checkpoint" in statement:
            with closing(plain(tmp_path / FILE_NAME, timeout=0, isolation_level=None)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    seen.append("open to writers")
                except sqlite3.OperationalError:
                    seen.append("locked")

    def traced(*args, **keywords):
        connection = plain(*args, **keywords)
        connection.set_trace_callback(trace)
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", traced)
    return seen


def test_nobody_can_write_during_any_checkpoint(tmp_path, monkeypatch, checkpoints):
    monkeypatch.setattr(sqlite_file, "LONGEST_LOG", 100_000)
    server, command = Store(locate(tmp_path)), Store(locate(tmp_path))
    table = TableDriver(server, p1="person")
    for occasion in (
        server.tidy,
        lambda: table.play("p1", *["peek"] * 20),
        lambda: (command.new_host_token(table.table.id), command.close()),
        lambda: server.delete(table.table.id),
        server.close,
    ):
        checkpoints.clear()
        occasion()
        assert set(checkpoints) == {"locked"}


def test_no_checkpoint_begins_while_another_process_writes(tmp_path, checkpoints):
    with closing(Store(locate(tmp_path))) as store:
        impatient = lambda db, *_: db.execute("PRAGMA busy_timeout=0")  # noqa: E731
        sa.event.listen(store.engine, "checkout", impatient)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            store.tidy()
        assert checkpoints == []


def test_sqlite_never_checkpoints_by_itself_and_syncs_fully(store):
    wanted = {"wal_autocheckpoint": 0, "fullfsync": 1, "checkpoint_fullfsync": 1, "synchronous": 2}
    with store.engine.connect() as db, closing(store._file._connect()) as checkpointing:
        for each in (sqlite_file.driver(db), checkpointing):
            assert {name: sqlite_file.pragma(each, name) for name in wanted} == wanted


def test_the_log_stays_short_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LONGEST_LOG", 100_000)
    with closing(Store(locate(tmp_path))) as store:
        table = TableDriver(store, p1="person")
        for _ in range(60):
            table.play("p1", "peek")
            assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size < 150_000
        assert store.load(table.table.id, GAMES).log_length == 60


def test_closing_leaves_it_all_in_one_file_though_another_program_has_it_open(tmp_path):
    store = Store(locate(tmp_path))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("SELECT * FROM tables").fetchall()
        TableDriver(store, p1="person")
        store.close()
        alone = f"{(tmp_path / FILE_NAME).as_uri()}?immutable=1"  # which reads no log
        with closing(sqlite3.connect(alone, uri=True)) as db:
            assert db.execute("SELECT count(*) FROM tables").fetchone() == (1,)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_every_file_is_for_its_owner_alone_even_one_that_was_not(tmp_path):
    def modes():
        return {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}

    mask = os.umask(0)
    try:
        with closing(Store(locate(tmp_path))) as store:
            TableDriver(store, p1="person")
            back_up(locate(tmp_path), tmp_path / "backup")
            copy(locate(tmp_path), locate(database=f"sqlite:///{tmp_path / 'moved'}"))
            assert {FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "moved"} < set(modes())
            assert set(modes().values()) == {0o600}
            for path in tmp_path.glob(f"{FILE_NAME}*"):
                path.chmod(0o644)
            Store(locate(tmp_path)).close()
            assert set(modes().values()) == {0o600}
    finally:
        os.umask(mask)


@pytest.mark.parametrize("version", [None, "0001", "0002", "3f2a9c"])
def test_another_programs_file_is_left_as_it_is(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("CREATE TABLE tables (seats)")
        if version:
            db.execute(f"CREATE TABLE alembic_version AS SELECT '{version}' AS version_num")
    before = files(tmp_path)
    for use in (Store, lambda url: back_up(url, tmp_path / "copy")):
        with pytest.raises(StorageError, match="another program’s database"):
            use(locate(tmp_path))
    assert files(tmp_path) == before


def test_a_database_is_not_upgraded_under_an_older_server(tmp_path, monkeypatch):
    older = connect(locate(tmp_path), "0002")
    monkeypatch.setattr(sqlite_file, "_PRAGMAS", ("busy_timeout=0",))
    with older.connect() as db:
        db.exec_driver_sql("SELECT * FROM tables").all()
        with pytest.raises(StorageError, match="such as an older Backroom server"):
            Store(locate(tmp_path))
        assert db.exec_driver_sql("SELECT * FROM alembic_version").all() == [("0002",)]
    older.dispose()
    Store(locate(tmp_path)).close()


def test_a_backup_of_a_corrupt_file_fails_and_leaves_nothing(tmp_path):
    with closing(Store(locate(tmp_path))) as store, store.engine.connect() as db:
        TableDriver(store, p1="person").play("p1", "peek")
        page = db.scalar(sa.text("SELECT rootpage FROM sqlite_master WHERE name = 'pages'"))
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with pytest.raises(StorageError, match=r"is damaged.*integrity check"):
        back_up(locate(tmp_path), tmp_path / "copy")
    assert list(tmp_path.glob("copy*")) == []
