"""`backroom unseal`. The database libraries load only when it runs."""

from contextlib import closing
from typing import Annotated

import typer

from backroom.cli.database_options import Data, Database, open_store


def unseal(
    table: Annotated[str, typer.Argument(metavar="ID", help="As `backroom tables` lists it.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Open a GM's sealed notes for whoever now has the seat. The server may be running."""
    from backroom.tables.commands.types import OpenAllSeals
    from backroom.tables.model.catalog import installed_games
    from backroom.tables.runtime import changes

    with closing(open_store(data, database)) as store:
        before = changes.load(store, installed_games(), table)
        after, write = changes.prepare(before, changes.Change(OpenAllSeals()))
        store.commit([write])
    for event in after.table.match.events(None, before.table.log_length):
        typer.echo(event["text"])
