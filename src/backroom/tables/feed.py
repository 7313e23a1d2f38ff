"""One watcher's stream of states: each version once, with the events that are new to it."""

import asyncio
from collections import deque
from typing import NamedTuple

from backroom.engine import BackroomError, Event
from backroom.tables.changes import Moment
from backroom.tables.errors import running_the_rules
from backroom.tables.states import State
from backroom.tables.tokens import Caller

LONGEST_BACKLOG = 1_000
_READ_AT_ONCE = 100  # events. More are read off the event loop


class FellBehind(BackroomError):
    """The watcher has stopped reading."""


class Ack(NamedTuple):
    """Marks the state that answers one of the watcher's own requests."""

    id: str | int | None


class Update(NamedTuple):
    state: State
    events: list[Event]
    ack: Ack | None


class Connected(NamedTuple):
    """The seats that have the table open. It is no part of a state, since it is never stored."""

    seats: list[str]


class Feed:
    def __init__(
        self, caller: Caller, since: int = 0, epoch: int | None = None, *, presence: bool = False
    ) -> None:
        """`since` is the last event that the watcher already has, from the log of that `epoch`."""
        self.caller = caller
        self._since, self._epoch, self._version = since, epoch, 0
        self._backlog: deque[tuple[Moment, Ack | None] | Connected] = deque()
        self._presence, self._news = presence, asyncio.Event()
        self._end: Exception | None = None

    def put(self, moment: Moment, ack: Ack | None = None) -> None:
        self._add((moment, ack))

    def put_connected(self, seats: list[str]) -> None:
        if self._presence:
            self._add(Connected(seats))

    def end(self, reason: Exception) -> None:
        self._end = self._end or reason
        self._backlog.clear()
        self._news.set()

    async def next(self) -> Update | Connected:
        """Wait for a change that this watcher can see. Raises once its token is revoked."""
        while self._end is None:
            if not self._backlog:
                self._news.clear()
                await self._news.wait()
            elif isinstance(news := self._backlog.popleft(), Connected):
                return news
            elif update := await self._update(*news):
                return update
        raise self._end

    def _add(self, news: tuple[Moment, Ack | None] | Connected) -> None:
        if len(self._backlog) >= LONGEST_BACKLOG:
            self.end(FellBehind("This connection has fallen too far behind."))
        elif self._end is None:
            self._backlog.append(news)
            self._news.set()

    async def _update(self, moment: Moment, ack: Ack | None) -> Update | None:
        state = moment.state(self.caller)
        if not ack and state.version == self._version:
            return None
        since = self._since if self._epoch == state.table.epoch else 0
        self._version = state.version
        self._since, self._epoch = state.table.log_length, state.table.epoch
        read, seat = moment.table.match.events, self.caller.seat
        long = state.table.log_length - since > _READ_AT_ONCE
        with running_the_rules():
            events = await asyncio.to_thread(read, seat, since) if long else read(seat, since)
        return Update(state, events, ack)
