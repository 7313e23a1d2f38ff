"""Expires a live table's turn timer on time. `turn_timer` has the rules for the deadline.

A deadline is stored as a time of day, but a player is owed seconds in which the server runs. This
counts those. If the clock is set, or the machine sleeps, it moves the deadline to match.
"""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from backroom.tables.commands.types import ExpireTimer, MoveDeadline, NoOp
from backroom.tables.model.errors import RulesFailed
from backroom.tables.model.room import Deadline
from backroom.tables.runtime.context import Context
from backroom.tables.runtime.table_handle import TableHandle

log = logging.getLogger(__name__)

GRACE = 10.0  # seconds that a turn timer still gives, if it ran out while nobody could move
TICK = 1.0  # seconds between checks of the clocks
SLACK = 3.0  # seconds by which a tick may be late, or the clocks disagree, and it means nothing


class _Countdown:
    """The seconds left until a deadline. It must be read at every tick."""

    def __init__(self, deadline: Deadline, seconds: float) -> None:
        self.deadline = deadline
        self._left, self._read = seconds, time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        passed, self._read = now - self._read, now
        if passed > TICK + SLACK:  # the machine slept, on a system whose monotonic clock goes on
            self._left = max(self._left, GRACE)
        else:
            self._left -= passed
        return self._left

    def moved(self) -> Deadline | None:
        """The deadline by the system clock as it is now, if that differs from the stored one."""
        at = datetime.now(UTC) + timedelta(seconds=self.left())
        error = (at - self.deadline.at).total_seconds()
        if error > SLACK and self._left < GRACE:  # after a sleep, devices need time to reconnect
            at, self._left = at + timedelta(seconds=GRACE - self._left), GRACE
        return replace(self.deadline, at=at) if abs(error) > SLACK else None


class TurnTimeout:
    """It holds its table only while it is set, so that an idle table is freed at once."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._countdown: _Countdown | None = None
        self._waiting: asyncio.Task[None] | None = None

    def set(self, live: TableHandle, *, with_grace: bool = False) -> None:
        room = live.now.table.room
        if room.deadline == (self._countdown and self._countdown.deadline):
            return
        self.stop()
        if room.deadline:
            left = (room.deadline.at - datetime.now(UTC)).total_seconds()
            if with_grace:  # never more than a turn, though the clock may have been set back
                left = max(min(left, room.timer), GRACE)
            elif left < -SLACK:  # the clock jumped while it was being stored
                left = room.timer
            self._countdown = _Countdown(room.deadline, left)
            self._waiting = self._context.spawn(_expire_when_due(live, self._countdown))

    def stop(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._countdown = self._waiting = None

    def correction(self) -> MoveDeadline | None:
        """The command that corrects the deadline, if the clock has jumped since it was set."""
        if self._countdown and (moved := self._countdown.moved()):
            return MoveDeadline(self._countdown.deadline, moved)
        return None


async def _expire_when_due(live: TableHandle, countdown: _Countdown) -> None:
    """It goes on until it is cancelled, which any change of the deadline does."""
    while True:
        while not countdown.moved() and (left := countdown.left()) > 0:
            await asyncio.sleep(min(left, TICK))
        due = countdown.left() <= 0
        try:
            # Every change carries the correction. Once the deadline has moved, this task restarts.
            await live.change(ExpireTimer(countdown.deadline) if due else NoOp())
        except RulesFailed:
            log.exception("Table %s: the turn timer failed.", live.now.table.id)
            return
        except Exception as error:
            log.warning("Table %s: the turn timer failed: %s", live.now.table.id, error)
            await _until_it_commits(live)
        await asyncio.sleep(GRACE if due else TICK)


async def _until_it_commits(live: TableHandle) -> None:
    """While commits fail nobody can move, so the grace runs from the first that succeeds."""
    while True:
        await asyncio.sleep(GRACE)
        with suppress(Exception):
            await live.change(NoOp())
            return
