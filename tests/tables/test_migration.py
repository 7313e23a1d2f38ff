"""Upgrading a database that the release made, and leaving another program's alone."""

import gzip
import json
import secrets
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from backroom.tables.model.catalog import installed_games
from backroom.tables.model.errors import StorageError
from backroom.tables.storage import undo_snapshots
from backroom.tables.storage.backup import _copy_rows, back_up, copy
from backroom.tables.storage.compression import decompress
from backroom.tables.storage.database import FILE_NAME, connect, connect_unmigrated, locate, version
from backroom.tables.storage.store import Store, list_tables
from tests.databases import POSTGRES, needs_postgres, sqlite_only
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES

KEPT = Path(__file__).parent / "databases"


def released(folder, dump):
    """In `0002-long`, four people have played a whole game of The Big Shuffle."""
    url = locate(folder)
    with closing(sqlite3.connect(url.database)) as db:
        db.executescript(gzip.decompress((KEPT / f"{dump}.sql.gz").read_bytes()).decode())
        db.execute("PRAGMA journal_mode=WAL")
    return url


def stored_version(url):
    with connect_unmigrated(url) as db:
        return version(db)


@pytest.fixture
def old(request, database, tmp_path):
    """The URL of a database of the release, of the kind that this run tests, and its rows."""
    url = released(tmp_path, getattr(request, "param", "0002-long"))
    with closing(sqlite3.connect(url.database)) as db:
        names = ("tables", "setups", "pages", "checkpoints", "receipts", "chat")
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    if POSTGRES:
        source, target = url, connect(url := locate(database=database), "0002")
        with connect_unmigrated(source) as reading, target.begin() as writing:
            _copy_rows(reading, writing)
        target.dispose()
    return url, rows


def test_listing_it_or_naming_it_as_a_backups_target_does_not_upgrade_it(old, tmp_path):
    url, rows = old
    assert [each.id for each in list_tables(url)] == [row[0] for row in rows["tables"]]
    Store(source := locate(tmp_path / "other")).close()
    with pytest.raises(StorageError, match="holds tables already"):
        copy(source, url)
    assert stored_version(url) == "0002"


def check_whole(url, rows):
    with closing(Store(url)) as store, store.reading() as db:
        for name in ("tables", "setups", "pages", "receipts", "chat"):
            found = db.exec_driver_sql(f"SELECT * FROM {name}").all()
            if name in ("setups", "pages"):
                found = [(*row[:-1], decompress(row[-1])) for row in found]
            assert sorted(map(tuple, found)) == sorted(rows[name])
        for table_id, revision, snapshot, last_moves in rows["checkpoints"]:
            kept = undo_snapshots.latest(db, table_id, revision)
            assert json.loads(kept.data) == [json.loads(snapshot), json.loads(last_moves)]
        table_id, revision, snapshot, _ = rows["checkpoints"][-1]
        past = store.checkpoint(store.load(table_id, installed_games()), revision)
        assert past.match.moves_made == json.loads(snapshot)["moves_made"]


@pytest.mark.parametrize("old", ["0002-long", "0002-games"], indirect=True)
def test_every_row_of_the_release_is_kept(old):
    check_whole(*old)


@sqlite_only
def test_a_file_of_the_release_shrinks_and_returns_a_deleted_tables_space(old, tmp_path):
    (url, rows), file = old, tmp_path / FILE_NAME
    before = file.stat().st_size
    Store(url).close()
    upgraded = file.stat().st_size
    with closing(Store(url)) as store:
        store.delete(rows["tables"][0][0])
        assert file.stat().st_size + 40_000 < upgraded < before / 3


@sqlite_only
def test_a_damaged_table_does_not_stop_the_upgrade(tmp_path):
    url = released(tmp_path, "0002-games")
    with closing(sqlite3.connect(url.database)) as db, db:
        (damaged,), *sound = db.execute("SELECT id FROM tables").fetchall()
        for change in ("pages SET pages = CAST(x'ff' AS TEXT)", "checkpoints SET snapshot = 7"):
            db.execute(f"UPDATE {change} WHERE table_id = ?", (damaged,))
    with closing(Store(url)) as store:
        assert len(store.listings()) == 4
        assert all(store.load(each, installed_games()).log_length for (each,) in sound)


def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(old):
    def fail(db, cursor, statement, *_):
        if statement.startswith("UPDATE alembic_version"):
            raise OSError(28, "No space left on device")

    sa.event.listen(sa.Engine, "before_cursor_execute", fail)
    try:
        with pytest.raises(StorageError, match="No space left"):
            Store(old[0])
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", fail)
    assert stored_version(old[0]) == "0002"
    check_whole(*old)


DIE_AT = """
import os, sys, sqlalchemy as sa
from backroom.tables.storage.store import Store

def die(statement):
    if statement.strip().startswith(sys.argv[2]):
        os._exit(9)

@sa.event.listens_for(sa.Engine, "connect")
def watch(connection, _):
    if hasattr(connection, "set_trace_callback"):
        connection.execute("PRAGMA cache_size=1")  # so that the unfinished work reaches the disk
        connection.set_trace_callback(die)

sa.event.listen(sa.Engine, "before_cursor_execute", lambda *args: die(args[2]))
Store(sa.make_url(sys.argv[1]))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    ["DROP TABLE pages", "UPDATE alembic_version", pytest.param("VACUUM", marks=sqlite_only)],
)
def test_an_upgrade_that_is_killed_is_done_again(old, statement):
    url = old[0].render_as_string(hide_password=False)
    assert subprocess.run([sys.executable, "-c", DIE_AT, url, statement]).returncode == 9
    check_whole(*old)
    if not POSTGRES:
        assert Path(old[0].database).stat().st_size < 200_000


@needs_postgres
@pytest.mark.parametrize(
    "theirs",
    [
        "alembic_version AS SELECT 'ae1027a6acf' AS version_num",
        "alembic_version AS SELECT '0002' AS version_num",
        "pages AS SELECT 'Home' AS title",
    ],
)
def test_another_programs_postgres_is_left_alone(database, tmp_path, theirs):
    url, name = locate(database=database), theirs.split()[0]
    engine = sa.create_engine(url)
    with engine.begin() as db:
        db.exec_driver_sql(f"CREATE TABLE {theirs}")
        before = db.exec_driver_sql(f"SELECT * FROM {name}").all()
    for use in (Store, list_tables, lambda url: back_up(url, tmp_path / "copy")):
        with pytest.raises(StorageError, match=f"another program’s table '{name}'"):
            use(url)
    with engine.begin() as db:
        assert sa.inspect(db).get_table_names() == [name]
        assert db.exec_driver_sql(f"SELECT * FROM {name}").all() == before
    engine.dispose()


@needs_postgres
def test_a_postgres_in_sql_ascii_just_works(tmp_path):
    name = f"test_{secrets.token_hex(6)}"
    admin = sa.create_engine(locate(database=POSTGRES), isolation_level="AUTOCOMMIT")
    url = locate(database=sa.make_url(POSTGRES).set(database=name).render_as_string(False))
    with admin.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
        try:
            with closing(Store(url)) as store:
                table = TableDriver(store, p1="person")
                table.play("p1", "peek")
                assert store.load(table.table.id, GAMES).match.save() == table.table.match.save()
            assert back_up(url, tmp_path / "copy") == 1
        finally:
            db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()
