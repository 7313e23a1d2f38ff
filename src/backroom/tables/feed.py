"""One watcher's stream of states: each version once, with the events that are new to it."""

import asyncio
from typing import NamedTuple

from backroom.engine import BackroomError, Event
from backroom.tables.changes import Moment
from backroom.tables.states import State
from backroom.tables.tokens import Caller

LONGEST_BACKLOG = 1_000


class FellBehind(BackroomError):
    """The watcher has stopped reading."""


class Ack(NamedTuple):
    """Marks the state that answers one of the watcher's own requests."""

    id: str | int | None


class Update(NamedTuple):
    state: State
    events: list[Event]
    ack: Ack | None


class Feed:
    def __init__(self, caller: Caller, since: int = 0, epoch: int | None = None) -> None:
        """`since` is the last event that the watcher already has, from the log of that `epoch`."""
        self.caller = caller
        self._since, self._epoch, self._version = since, epoch, 0
        self._backlog: asyncio.Queue[tuple[Moment, Ack | None]] = asyncio.Queue(LONGEST_BACKLOG)
        self._overflowed = False

    def put(self, moment: Moment, ack: Ack | None = None) -> None:
        try:
            self._backlog.put_nowait((moment, ack))
        except asyncio.QueueFull:
            self._overflowed = True

    async def next(self) -> Update:
        """Wait for a change that this watcher can see. Raises once its token is revoked."""
        while not self._overflowed:
            moment, ack = await self._backlog.get()
            state = moment.state(self.caller)
            if ack or state.version != self._version:
                since = self._since if self._epoch == state.table.epoch else 0
                self._version = state.version
                self._since, self._epoch = state.table.log_length, state.table.epoch
                read, seat = moment.table.match.events, self.caller.seat
                events = read(seat, since) if since else await asyncio.to_thread(read, seat)
                return Update(state, events, ack)
        raise FellBehind("This connection has fallen too far behind.")
