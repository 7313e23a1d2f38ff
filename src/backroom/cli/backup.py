"""`backroom backup`. The database libraries load only when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from backroom.cli.serve import Data, Database
from backroom.engine.words import count


def backup(
    target: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or the URL of an empty database.")
    ],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every table, safely, while the server runs."""
    from backroom.tables.backup import back_up, copy
    from backroom.tables.database import describe, locate

    source = locate(data, database)
    if "://" in target:
        url = locate(database=target)
        typer.echo(f"Copied {count(copy(source, url), 'table')} to {describe(url)}.")
    else:
        typer.echo(f"Copied {count(back_up(source, Path(target)), 'table')} to {target}.")
