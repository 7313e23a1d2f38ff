"""What the background tasks of a live table may do with it."""

from typing import Protocol

from backroom.tables.runtime.changes import Edit, TableSnapshot
from backroom.tables.runtime.subscribers import Subscribers


class TableHandle(Protocol):
    now: TableSnapshot
    deleted: bool
    subscribers: Subscribers

    async def change(self, edit: Edit) -> TableSnapshot:
        """Commit the edit, and publish the result."""
        ...
