"""Finding the database that a command names. The database libraries load only when one runs."""

from __future__ import annotations

import difflib
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from backroom.engine import SetupError

if TYPE_CHECKING:
    import sqlalchemy as sa

    from backroom.tables.storage.store import Store

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder for saved games, instead of your data folder."),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A database to use instead of the data folder.",
        envvar="BACKROOM_DATABASE",
    ),
]


def open_store(data: Path | None, database: str | None) -> Store:
    """Safe beside a running server, which is notified of its commits. The caller closes it."""
    from backroom.tables.storage.store import Store

    return Store(find_existing(data, database))


def check_folder(data: Path | None) -> None:
    """Only `serve` creates the `--data` folder. For other commands a missing one is a typo."""
    if data and not data.exists():
        raise SetupError(f"There is no folder {data}.")


def find_existing(data: Path | None, database: str | None, *, or_unused: bool = False) -> sa.URL:
    """With `or_unused`, a data folder that has no database yet will do."""
    from backroom.tables.model.errors import StorageError
    from backroom.tables.storage.database import file_of, locate
    from backroom.tables.storage.restore import set_aside_stale_log

    if database is None:
        check_folder(data)
    url = locate(data, database)
    if url.get_backend_name() == "sqlite":
        path = file_of(url)
        if not path.exists() and not (or_unused and database is None):
            raise StorageError(f"There is no database at {path}.")
        set_aside_stale_log(path)
    return url


def find_or_new(data: Path | None, database: str | None) -> sa.URL:
    """A missing file in a folder with another Backroom database is refused as a likely typo."""
    from backroom.tables.model.errors import StorageError
    from backroom.tables.storage.database import file_of, locate

    url = locate(data, database)
    if database is None or url.get_backend_name() != "sqlite" or (path := file_of(url)).exists():
        return url
    if not path.parent.is_dir():
        raise StorageError(f"There is no database at {path}, and no folder {path.parent}.")
    if others := [each.name for each in path.parent.iterdir() if _is_database(each)]:
        meant = difflib.get_close_matches(path.name, others, 1, cutoff=0)[0]
        raise StorageError(
            f"There is no database at {path}. Did you mean {meant}? To start a new database "
            "there, first create it as an empty file."
        )
    return url


def _is_database(path: Path) -> bool:
    import sqlite3

    from backroom.tables.storage.sqlite_file import beside

    with suppress(OSError, sqlite3.Error):
        if path.is_file():
            # As immutable, nothing is created beside it, but its WAL is not read.
            how = "mode=ro" if beside(path, "wal").exists() else "immutable=1"
            with closing(sqlite3.connect(f"{path.as_uri()}?{how}", timeout=0, uri=True)) as db:
                db.execute("SELECT host_hash FROM tables LIMIT 0")
            return True
    return False
