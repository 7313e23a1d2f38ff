"""The background task that sends what is due. It takes no table's lock, so no move waits for it.

A process leases a destination in the database before it sends, so only one does. If it is killed
between sending and recording that, the message is sent again once the lease has run out.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple, Self

from backroom.engine import SetupError
from backroom.tables.commands.waits import Wait
from backroom.tables.model.destinations import Destination
from backroom.tables.model.errors import NotFound, StorageError
from backroom.tables.model.states import encode
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.services.notifications import messages, schedule
from backroom.tables.services.notifications.addresses import Address, AllowedHosts
from backroom.tables.services.notifications.delivery import Delivery, Outcome
from backroom.tables.services.notifications.throttle import Throttle
from backroom.tables.storage.destinations import DestinationStore, Stored

log = logging.getLogger(__name__)

INTERVAL = 1.0  # seconds between rounds
LEASE = 60.0
MOST_AT_ONCE = 32
PRESENCE_WAIT = 0.5  # for other processes to say who is looking
DAMAGED_WAIT = 3_600.0  # before a table that could not be read is tried again
FAILED_ROUND_WAIT = 60.0
LAST_WAIT = 3.0  # for messages under way when the server stops


class _Owed(NamedTuple):
    live: LiveTable
    destination: Destination
    neighbours: list[Destination]  # all of its table's


class Sender:
    """Use it with `async with`, inside that of its `Tables`."""

    def __init__(
        self,
        tables: Tables,
        allowed: AllowedHosts,
        site: str,
        delivery: Delivery | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`site` is the address that links lead to."""
        self.allowed, self.site, self.clock = allowed, site, clock
        self.store, self.throttle = DestinationStore(tables.context.store), Throttle()
        self._tables = tables
        self._delivery = delivery or Delivery()
        self._sending: set[asyncio.Task[None]] = set()
        self._damaged: dict[str, float] = {}

    async def __aenter__(self) -> Self:
        self._rounds = asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._rounds.cancel()
        await asyncio.gather(self._rounds, return_exceptions=True)
        await self.finish(LAST_WAIT)
        await self._delivery.close()

    async def finish(self, seconds: float) -> None:
        """Wait for the messages under way, and cancel any that take longer."""
        if self._sending:
            _, late = await asyncio.wait(self._sending, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def post(self, address: Address, message: messages.Message) -> Outcome:
        self.throttle.spend(address, self.clock())
        outcome = await self._delivery.post(address, message, self.clock())
        paused = address.origin if outcome.whole_host else address.url
        self.throttle.pause(paused, self.clock() + outcome.pause)
        return outcome

    async def round(self) -> None:
        """Bring the destinations up to date in one commit, and start sending what is due."""
        edited: list[Stored] = []
        owed: list[_Owed] = []
        for table_id in await asyncio.to_thread(self.store.tables_to_check, self.clock()):
            if self._damaged.get(table_id, 0) > self.clock():
                continue
            await self._tables.context.priority.wait()
            try:
                await self._check(await self._tables.find(table_id), edited, owed)
            except NotFound:
                continue
            except StorageError:
                raise
            except Exception:  # one damaged table stops no other
                self._damaged[table_id] = self.clock() + DAMAGED_WAIT
                log.exception("Table %s: its notifications could not be worked out.", table_id)
        for each in owed:
            each.destination.not_before = self.clock() + LEASE
        written = await asyncio.to_thread(self.store.save, edited) if edited else set()
        for each in owed:
            if each.destination.code in written:
                self._sending.add(task := asyncio.create_task(self._send(each)))
                task.add_done_callback(self._sending.discard)

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(INTERVAL)
            try:
                await self.round()
            except StorageError as error:
                log.info("%s", error)
            except Exception:  # or no message would go again until a restart
                log.exception("A round of notifications failed.")
                await asyncio.sleep(FAILED_ROUND_WAIT)

    async def _check(self, live: LiveTable, edited: list[Stored], owed: list[_Owed]) -> None:
        table_id = live.now.table.id
        rows = await asyncio.to_thread(self.store.of_table, table_id)
        live = await self._tables.find(table_id)  # so that it is no older than any of the rows
        now = live.now
        if ended := [x.code for x, _, _ in rows if not schedule.stands(x, now.table)]:
            await asyncio.to_thread(self.store.remove, table_id, ended)
            return
        everyone = [each.destination for each in rows]
        for row in rows:
            destination = row.destination
            due = self._due(_Owed(live, destination, everyone))
            if now.table.room.again and destination.due is None:
                destination.table, destination.former_table = now.table.room.again.id, table_id
                destination.waits, destination.told, destination.unanswered = {}, {}, {}
                await asyncio.to_thread(self.store.move, destination)
                continue
            if send := bool(due) and len(self._sending) + len(owed) < MOST_AT_ONCE:
                owed.append(_Owed(live, destination, everyone))
            if send or row.checked != now.table.revision or encode(destination) != row.data:
                edited.append(row._replace(checked=now.table.revision))

    def _due(self, owed: _Owed) -> list[Wait]:
        """Nothing is due while the table still moves by itself."""
        live, destination, neighbours = owed
        current = schedule.waits_for(destination, neighbours, live.now)
        looking, now = live.subscribers.looking, self.clock()
        due = schedule.follow(destination, current, looking, now)
        due = schedule.hold_back(destination, due, live.now.table, now)
        if looking:
            due = [x for x in due if not schedule.repeats(destination, x, live.now.table, now)]
        return [] if live.now.due else due

    async def _send(self, owed: _Owed) -> None:
        try:
            record = await self._attempt(owed)
            await asyncio.to_thread(self.store.edit, owed.destination.code, record)
        except NotFound:
            pass
        except StorageError as error:
            log.info("%s", error)

    async def _attempt(self, owed: _Owed) -> Callable[[Destination], None]:
        """Send what is still true at this moment. Gives the edit that records it."""
        live, destination, _ = owed
        try:
            address = self.allowed.check(destination.url)
        except SetupError as error:
            refusal = Outcome(str(error), permanent=True)
            return lambda stored: schedule.record_outcome(stored, refusal, self.clock())
        if self._tables.context.store.shared:
            live.subscribers.ask_others()
            await asyncio.sleep(PRESENCE_WAIT)
        await self._tables.find(destination.table)
        destination.not_before, free_at = 0.0, self.throttle.free_at(address)
        due = self._due(owed) if schedule.stands(destination, live.now.table) else []
        if not due or free_at > self.clock():
            return lambda stored: setattr(stored, "not_before", free_at)

        table, public = live.now.table, live.now.states[None]
        reminder = all(destination.waits[each.key].sent for each in due)
        message = messages.about_waits(
            public, destination, self.site, due, self.clock(), reminder=reminder
        )
        outcome = await self.post(address, message)

        def record(stored: Destination) -> None:
            schedule.record_outcome(stored, outcome, self.clock())
            if outcome.problem is None:
                schedule.record_sent(stored, due, table, self.clock())

        return record
