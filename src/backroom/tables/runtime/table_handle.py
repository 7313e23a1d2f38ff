"""What the background tasks of a live table may do with it."""

from typing import Protocol

from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.types import Command
from backroom.tables.runtime.subscribers import Subscribers


class TableHandle(Protocol):
    now: TableSnapshot
    deleted: bool
    subscribers: Subscribers

    async def change(self, command: Command) -> TableSnapshot:
        """Commit the command, and publish the result."""
        ...

    async def catch_up(self, revision: int | None) -> None:
        """Read the stored table, unless this one has reached that revision."""
        ...
