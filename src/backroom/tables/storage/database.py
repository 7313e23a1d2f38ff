"""Opening the database: its location, its version, and migrating its schema."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from backroom.engine.errors import missing
from backroom.tables.model.errors import StorageError
from backroom.tables.storage import sqlite_file
from backroom.tables.storage.file_modes import create_private, make_private
from backroom.tables.storage.sqlite_file import FAILURES, beside, driver, pragma

log = logging.getLogger(__name__)

FILE_NAME = "backroom.sqlite3"
_MIGRATIONS = Path(__file__).parent / "migrations"
_INCREMENTAL = 2  # SQLite's number for that kind of auto_vacuum
_FIRST_TABLES = {"tables", "setups", "pages", "checkpoints", "receipts"}
_MIGRATING = 0x6261636B  # the key of the PostgreSQL lock held during a migration
# So that a database that has gone away is noticed in seconds, not in the system's hours.
_TCP_KEEPALIVE = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def locate(data: Path | None = None, database: str | None = None) -> sa.URL:
    """The URL `database`, or else that of the file in the data folder, which is made if need be."""
    if database is not None:
        try:
            url = sa.make_url(database)
        except (sa.exc.ArgumentError, ValueError):
            raise StorageError("The database must be a URL, like sqlite:///games.db.") from None
        if url.get_backend_name() in ("postgres", "postgresql"):
            # Otherwise a database in SQL_ASCII would give bytes for text.
            query = {**_TCP_KEEPALIVE, **url.query, "client_encoding": "utf8"}
            return url.set(drivername="postgresql+psycopg", query=query)
        if url.get_backend_name() != "sqlite":
            raise StorageError("The database’s URL must begin sqlite:// or postgresql://.")
        if "?" in database:  # or the file would silently be named by what comes before it
            raise StorageError("A SQLite URL takes no options. Write a ? in a file’s name as %3F.")
        # Whether SQLAlchemy decodes the path depends on its version.
        return sa.URL.create("sqlite", database=unquote(database.partition(":///")[2]))
    folder = data or platformdirs.user_data_path("backroom", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold the secret seeds
    except FileExistsError:
        raise StorageError(f"Cannot use {folder} as the data folder: it is a file.") from None
    except OSError as error:
        raise StorageError(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
    return sa.URL.create("sqlite", database=str(folder / FILE_NAME))


def describe(url: sa.URL) -> str:
    """Where the database is, for people to read."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def file_of(url: sa.URL) -> Path:
    """The file's path with symlinks resolved, as SQLite does to name its side files."""
    if url.database is None or url.database in ("", ":memory:"):
        raise StorageError("The database must be a file: one in memory would lose every game.")
    return Path(os.path.realpath(url.database))


def connect(url: sa.URL, schema: str = "head") -> sa.Engine:
    """An engine for the database, once it has been brought up to that version of the schema."""
    engine = _engine(url)
    schema = _versions()[0] if schema == "head" else schema
    try:
        if engine.dialect.name == "sqlite":
            _prepare_sqlite(engine, schema)
        else:
            with engine.begin() as db:  # several processes may be starting at once
                db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
                _migrate(db, schema)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, FAILURES):
            raise cannot_open(url, error) from None
        raise
    return engine


@contextmanager
def connect_unmigrated(url: sa.URL) -> Iterator[sa.Connection]:
    """A connection that upgrades nothing, for a backup or for what an older Backroom may serve."""
    engine = _engine(url)
    try:
        with _first_connection(engine) as db:
            yield db
    finally:
        engine.dispose()
        if engine.dialect.name == "sqlite":
            sqlite_file.refill_reserve(file_of(url))


def version(db: sa.Connection, place: str | None = None) -> str | None:
    """The schema's version, or None if Backroom has never used the database. Read-only.

    A database of another program, or of a newer Backroom, is refused.
    """
    inspector, place = sa.inspect(db), place or describe(db.engine.url)
    names = set(inspector.get_table_names())
    if {"tables", "alembic_version"} <= names and any(
        column["name"] == "host_hash" for column in inspector.get_columns("tables")
    ):
        found: str = db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
        if found not in _versions():
            raise StorageError(f"The database {place} is from a newer Backroom. Upgrade.")
        return found
    if db.dialect.name == "sqlite":
        if names:
            raise StorageError(f"{place} is another program’s database, so it was left alone.")
    elif taken := names & {*_FIRST_TABLES, "chat", "alembic_version"}:
        raise StorageError(
            f"The database {place} has another program’s table {min(taken)!r}, so it was left "
            "alone. Give Backroom a database of its own, or a schema: add "
            "?options=-csearch_path=SCHEMA to the URL."
        )
    return None


@contextmanager
def exclusive_connection(url: sa.URL) -> Iterator[sa.Connection]:
    """The only connection that any process has to a SQLite file, until the block ends."""
    engine = _engine(url)

    @sa.event.listens_for(engine, "connect", insert=True)
    def keep_locks(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA locking_mode=EXCLUSIVE")

    try:
        with engine.connect() as db:
            driver(db).executescript("BEGIN EXCLUSIVE; ROLLBACK")
            yield db
    except FAILURES as error:
        if sqlite_file.error_name(error).startswith("SQLITE_BUSY"):
            raise StorageError(
                f"Another program has {describe(url)} open, such as an older Backroom server. "
                "Stop it first."
            ) from None
        raise
    finally:
        engine.dispose()


def cannot_open(url: sa.URL, error: BaseException) -> StorageError:
    return StorageError(f"Cannot open the database {describe(url)}: {cause(error)}.")


def is_full(error: BaseException) -> bool:
    sqlstate = getattr(getattr(error, "orig", None), "sqlstate", None)
    return sqlite_file.found_no_room(error) or sqlstate == "53100"  # PostgreSQL's disk_full


def cause(error: BaseException) -> str:
    """The driver's error message, without the SQL statement."""
    if is_full(error):
        return "the disk is full"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rstrip(".")


def _engine(url: sa.URL) -> sa.Engine:
    if sqlite := url.get_backend_name() == "sqlite":
        file_of(url)
    try:
        # Parameters hold seeds and invites, so they are kept out of errors and logs.
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=not sqlite)
    except ImportError:
        raise StorageError(missing("PostgreSQL", "psycopg[binary]")) from None
    except sa.exc.ArgumentError as error:
        raise StorageError(f"Cannot open the database {describe(url)}: {error}.") from None
    if sqlite:
        sa.event.listen(engine, "connect", sqlite_file.configure)
        sa.event.listen(engine, "begin", sqlite_file.begin)
    return engine


@cache
def _versions() -> list[str]:
    """The schema's versions, newest first."""
    return [each.revision for each in ScriptDirectory(_MIGRATIONS).walk_revisions()]


def _migrate(db: sa.Connection, schema: str) -> None:
    """Within the caller's transaction, so it happens wholly or not at all."""
    if version(db) != schema:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        config.attributes["connection"] = db
        command.upgrade(config, schema)


def _prepare_sqlite(engine: sa.Engine, schema: str) -> None:
    path = file_of(engine.url)
    if path.parent.is_dir():
        create_private(path)
    with _first_connection(engine) as db:
        found = version(db)
        in_wal_mode = db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        can_shrink = pragma(driver(db), "auto_vacuum") == _INCREMENTAL
    make_private(path, *(beside(path, each) for each in ("wal", "shm", "reserve", "lock")))
    if found == schema and in_wal_mode and can_shrink:
        return
    engine.dispose()
    try:
        # An older server would go on writing in the old format, and checkpoints when it likes.
        with exclusive_connection(engine.url) as db:
            driver(db).executescript("PRAGMA auto_vacuum=INCREMENTAL; PRAGMA journal_mode=WAL")
            with db.begin():
                _migrate(db, schema)
            found, in_wal_mode = schema, True
            if pragma(driver(db), "auto_vacuum") != _INCREMENTAL:
                driver(db).execute("VACUUM")
    except (*FAILURES, StorageError) as error:
        if found != schema or not in_wal_mode:
            raise
        log.warning("The database will be compacted the next time it is opened: %s.", cause(error))


def _first_connection(engine: sa.Engine) -> sa.Connection:
    try:
        return engine.connect()
    except FAILURES as error:
        if not sqlite_file.found_no_room(error):
            raise
    sqlite_file.make_room_to_open(file_of(engine.url))
    return engine.connect()
