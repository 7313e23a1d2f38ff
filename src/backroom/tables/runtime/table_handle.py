"""What the background tasks of a live table may do with it."""

from typing import Protocol

from backroom.tables.runtime.changes import Edit, Moment
from backroom.tables.runtime.subscribers import Audience


class TableHandle(Protocol):
    now: Moment
    deleted: bool
    audience: Audience

    async def change(self, edit: Edit) -> Moment:
        """Commit the edit, and publish the result."""
        ...
