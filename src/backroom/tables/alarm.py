"""Rings when a live table's turn timer runs out. `timer` has the rules for when that is."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from backroom.tables import timer
from backroom.tables.errors import RulesFailed
from backroom.tables.room import Deadline
from backroom.tables.works import Works

if TYPE_CHECKING:
    from backroom.tables.live import LiveTable

log = logging.getLogger(__name__)

GRACE = 10.0  # seconds that a turn timer still gives, if it ran out while nobody could move


class Alarm:
    """It holds its table only while it is set, so that an idle table is freed at once."""

    def __init__(self, works: Works) -> None:
        self._works = works
        self._deadline: Deadline | None = None
        self._waiting: asyncio.Task[None] | None = None

    def set(self, live: "LiveTable", *, with_grace: bool = False) -> None:
        if (deadline := live.now.table.room.deadline) == self._deadline:
            return
        self.stop()
        if deadline:
            left = (deadline.at - datetime.now(UTC)).total_seconds()
            ringing = _ring(live, deadline, max(left, GRACE) if with_grace else left)
            self._deadline, self._waiting = deadline, self._works.spawn(ringing)

    def stop(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._deadline = self._waiting = None


async def _ring(live: "LiveTable", deadline: Deadline, seconds: float) -> None:
    """It goes on until it is cancelled, which any change of the deadline does."""
    await asyncio.sleep(seconds)
    while True:
        try:
            await live.change(lambda draft: timer.expire(draft, deadline))
        except RulesFailed:
            log.exception("Table %s: the turn timer failed.", live.now.table.id)
            return
        except Exception as error:
            log.warning("Table %s: the turn timer failed: %s", live.now.table.id, error)
            await _until_it_commits(live)
        await asyncio.sleep(GRACE)


async def _until_it_commits(live: "LiveTable") -> None:
    """While commits fail nobody can move, so the grace runs from the first that succeeds."""
    while True:
        await asyncio.sleep(GRACE)
        with suppress(Exception):
            await live.change(lambda draft: None)
            return
