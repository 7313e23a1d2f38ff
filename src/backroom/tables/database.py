"""Opening the database: where it lies, how durable it is, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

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
        return url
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


def connect(url: sa.URL) -> sa.Engine:
    """An engine for a database that is ready for use."""
    sqlite = url.get_backend_name() == "sqlite"
    if sqlite and url.database in (None, "", ":memory:"):
        raise StorageError("The database must be a file: one in memory would lose every game.")
    place = describe(url)
    try:
        # Parameters hold seeds and invites, so they are kept out of errors and logs.
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=not sqlite)
    except ImportError:
        raise StorageError(
            "PostgreSQL needs its driver. In Backroom's folder, run: pip install '.[postgres]'"
        ) from None
    except sa.exc.ArgumentError as error:
        raise StorageError(f"Cannot open the database {place}: {error}.") from None
    if sqlite:
        sa.event.listen(engine, "connect", _configure_sqlite)
        sa.event.listen(engine, "begin", _begin_sqlite)
    try:
        migrate(engine)
    except CommandError:
        engine.dispose()
        raise StorageError(f"The database {place} is from a newer Backroom. Upgrade.") from None
    except sa.exc.SQLAlchemyError as error:
        engine.dispose()
        raise StorageError(f"Cannot open the database {place}: {cause(error)}.") from None
    return engine


def migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # several processes may be starting at once
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def cause(error: sa.exc.SQLAlchemyError) -> str:
    """The driver's own few words, without the statement."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rstrip(".")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 begins no transaction for reads or for changes to the schema.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", _LONG_LOG):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN")
