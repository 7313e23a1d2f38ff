"""Opening the database: where it lies, how durable it is, and bringing its schema up to date."""

import sqlite3
from pathlib import Path
from urllib.parse import unquote

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from backroom.engine.errors import missing
from backroom.tables.errors import StorageError

FILE_NAME = "backroom.sqlite3"
_MIGRATIONS = Path(__file__).parent / "migrations"
_LONG_LOG = "wal_autocheckpoint=10000"  # pages. `Store.tidy` does that work long before
_MIGRATING = 0x6261636B  # the key of the PostgreSQL lock that is held meanwhile
# So that a database that has gone away is noticed in seconds, not in the system's hours.
_WATCHFUL = {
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
            return url.set(drivername="postgresql+psycopg", query={**_WATCHFUL, **url.query})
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


def connect(url: sa.URL, schema: str | None = "head") -> sa.Engine:
    """An engine for the database, once it has been brought up to that version of the schema.

    With None, the schema is left as it is.
    """
    sqlite = url.get_backend_name() == "sqlite"
    if sqlite and url.database in (None, "", ":memory:"):
        raise StorageError("The database must be a file: one in memory would lose every game.")
    place = describe(url)
    try:
        # Parameters hold seeds and invites, so they are kept out of errors and logs.
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=not sqlite)
    except ImportError:
        raise StorageError(missing("PostgreSQL", "psycopg[binary]")) from None
    except sa.exc.ArgumentError as error:
        raise StorageError(f"Cannot open the database {place}: {error}.") from None
    if sqlite:
        sa.event.listen(engine, "connect", _configure_sqlite)
        sa.event.listen(engine, "begin", _begin_sqlite)
    try:
        if schema is not None:
            _migrate(engine, schema)
    except CommandError:
        engine.dispose()
        raise too_new(url) from None
    except sa.exc.SQLAlchemyError as error:
        engine.dispose()
        raise StorageError(f"Cannot open the database {place}: {cause(error)}.") from None
    return engine


def knows(schema: str) -> bool:
    """Whether this Backroom has that version of the schema."""
    return any(each.revision == schema for each in ScriptDirectory(_MIGRATIONS).walk_revisions())


def too_new(url: sa.URL) -> StorageError:
    return StorageError(f"The database {describe(url)} is from a newer Backroom. Upgrade.")


def _migrate(engine: sa.Engine, schema: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # several processes may be starting at once
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
        config.attributes["connection"] = connection
        command.upgrade(config, schema)


def cause(error: Exception) -> str:
    """The driver's own few words, without the statement."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rstrip(".")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 begins no transaction for reads or for changes to the schema.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", _LONG_LOG):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN")
