"""One subscriber's stream of states: each version at most once, with its new events."""

import asyncio
from collections import deque
from typing import NamedTuple

from backroom.engine import BackroomError, Event
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.model.errors import catch_rule_errors
from backroom.tables.model.states import State
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller

LONGEST_BACKLOG = 1_000
STATES_KEPT = 16  # of a backlog. Each holds a whole table, so older ones are skipped


class FellBehind(BackroomError):
    """The subscriber has stopped reading."""


class Ack(NamedTuple):
    """Marks the state that answers one of the subscriber's own requests."""

    id: str | int | None


class Update(NamedTuple):
    state: State
    table: Table
    since: int  # the events after this number are new to the subscriber
    ack: Ack | None
    afresh: bool  # it is the feed's first, or the first of an epoch

    @property
    def events(self) -> list[Event]:
        with catch_rule_errors():
            return self.table.match.events(self.state.table.seat, self.since)


class Connected(NamedTuple):
    """The seats that have the table open. It is no part of a state, since it is never stored."""

    seats: list[str]


class Feed:
    def __init__(
        self, caller: Caller, since: int = 0, epoch: int | None = None, *, presence: bool = False
    ) -> None:
        """`since` is the last event that the subscriber has, from the log of that `epoch`."""
        self.caller = caller
        self.looking = True  # until its page says that nobody is looking at it
        self.looking = True  # False once its page has said that nobody is looking at it
        self._since, self._epoch, self._version = since, epoch, 0
        self._backlog: deque[tuple[TableSnapshot, Ack | None] | Connected] = deque()
        self._presence, self._ready = presence, asyncio.Event()
        self._skipped = 0  # since the subscriber last read
        self._end: Exception | None = None

    def put(self, snapshot: TableSnapshot, ack: Ack | None = None) -> None:
        self._add((snapshot, ack))

    def put_connected(self, seats: list[str]) -> None:
        if self._presence:
            self._add(Connected(seats))

    def end(self, reason: Exception) -> None:
        self._end = self._end or reason
        self._backlog.clear()
        self._ready.set()

    async def next(self) -> Update | Connected:
        """Wait for a change that this subscriber can see. Raises once its token is revoked."""
        self._skipped = 0
        while self._end is None:
            if not self._backlog:
                self._ready.clear()
                await self._ready.wait()
            elif update := self._update(self._backlog.popleft()):
                return update
        raise self._end

    def _add(self, item: tuple[TableSnapshot, Ack | None] | Connected) -> None:
        if len(self._backlog) + self._skipped >= LONGEST_BACKLOG:
            self.end(FellBehind("This connection has fallen too far behind."))
        elif self._end is None:
            self._backlog.append(item)
            self._ready.set()
            if len(self._backlog) > STATES_KEPT:
                self._skip_one()

    def _skip_one(self) -> None:
        """Drop the oldest state that answers no request. A later one carries its events."""
        plain = [n for n, x in enumerate(self._backlog) if not (isinstance(x, Connected) or x[1])]
        if len(plain) > STATES_KEPT:
            del self._backlog[plain[0]]
            self._skipped += 1

    def _update(
        self, item: tuple[TableSnapshot, Ack | None] | Connected
    ) -> Update | Connected | None:
        if isinstance(item, Connected):
            return item
        snapshot, ack = item
        state = snapshot.state(self.caller)
        if not ack and state.version == self._version:
            return None
        since = self._since if self._epoch == state.table.epoch else 0
        afresh = not self._version or self._epoch != state.table.epoch
        self._version = state.version
        self._since, self._epoch = state.table.log_length, state.table.epoch
        return Update(state, snapshot.table, since, ack, afresh)
