"""`backroom backup` and `backroom restore`. The database libraries load only when they run."""

from pathlib import Path
from typing import Annotated

import typer

from backroom.cli.database_options import Data, Database, check_folder, find_existing, find_or_new
from backroom.cli.signals import graceful_shutdown
from backroom.engine import SetupError
from backroom.engine.words import plural


def backup(
    target: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or the URL of an empty database.")
    ],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every table, safely, while the server runs."""
    from backroom.tables.storage.backup import back_up, copy
    from backroom.tables.storage.database import describe, locate

    source = find_existing(data, database)
    with graceful_shutdown():
        if "://" in target:
            url = locate(database=target)
            typer.echo(f"Copied {plural(copy(source, url), 'table')} to {describe(url)}.")
        else:
            typer.echo(f"Copied {plural(back_up(source, Path(target)), 'table')} to {target}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `backroom backup`.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Put a backup in place, and keep what it replaces. Stop the server first."""
    from backroom.tables.storage import restore
    from backroom.tables.storage.database import describe

    if data and database is not None:
        raise SetupError(
            "Both --data and --database (or BACKROOM_DATABASE) are set. Give only one of them."
        )
    check_folder(data)
    url = find_or_new(data, database)
    if url.get_backend_name() != "sqlite":
        raise SetupError(
            "`backroom restore` replaces a SQLite file. For PostgreSQL, create an empty database "
            f"and run: backroom backup URL --database sqlite:///{file}"
        )
    with graceful_shutdown():
        tables, replaced = restore.restore(file, url)
    typer.echo(f"Restored {plural(tables, 'table')} to {describe(url)}.")
    typer.echo(f"What it replaced is kept as {replaced}." if replaced else "No database was there.")
