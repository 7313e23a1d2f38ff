"""What people do with destinations: name one, look at it, test it and stop it."""

import asyncio
import re
import secrets

import msgspec

from backroom.tables.commands import waits
from backroom.tables.model.destinations import TABLE, Destination, Progress, Service
from backroom.tables.model.errors import Conflict, Forbidden, NotFound
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.services.notifications import messages, schedule
from backroom.tables.services.notifications.sender import Sender
from backroom.tables.services.notifications.throttle import GAP

USUAL_REMINDER = 24  # hours


class DestinationState(msgspec.Struct):
    """It never has the URL."""

    service: Service
    remind: int
    problem: str | None
    given_up: bool


class NotificationState(msgspec.Struct):
    available: bool  # the server sends to some host
    seat: DestinationState | None
    table: DestinationState | None


class Subscriptions:
    """A seat's token acts on that seat's destination, and the host's on the table's."""

    def __init__(self, sender: Sender) -> None:
        self._sender, self._store = sender, sender.store

    async def state(self, live: LiveTable, caller: Caller) -> NotificationState:
        owner, found = _owner(caller), await self._standing(live)
        shown = {
            name: DestinationState(each.service, each.remind, each.problem, each.given_up)
            for name, each in found.items()
        }
        own = None if owner == TABLE else shown.get(owner)
        return NotificationState(bool(self._sender.allowed), own, shown.get(TABLE))

    async def subscribe(
        self, live: LiveTable, caller: Caller, url: str, remind: int | None
    ) -> None:
        owner, address = _owner(caller), self._sender.allowed.check(url)
        table, states = live.now.table, live.now.states
        table.check_seated(caller)
        new = Destination(
            table=table.id,
            owner=owner,
            holder=table.seat(owner).token_hash if owner else None,
            code=secrets.token_hex(16),
            service=address.service,
            url=address.url,
            remind=USUAL_REMINDER if remind is None else remind,
        )
        if table.match.result:  # which is no news to them
            new.waits = {each.key: Progress(None) for each in waits.current(table, states, None)}
        await asyncio.to_thread(self._store.put, new)

    async def set_reminder(self, live: LiveTable, caller: Caller, hours: int) -> None:
        own, now = await self._own(live, caller), self._sender.clock()
        await asyncio.to_thread(
            self._store.edit, own.code, lambda stored: schedule.set_reminder(stored, hours, now)
        )

    async def test(self, live: LiveTable, caller: Caller) -> None:
        """Send a message now. One that arrives revives a destination that was given up."""
        own, sender = await self._own(live, caller), self._sender
        address = sender.allowed.check(own.url)
        if 0 < (rest := sender.throttle.free_at(address) - sender.clock()) <= GAP:
            await asyncio.sleep(rest + 0.01)
        if (rest := sender.throttle.free_at(address) - sender.clock()) > 0:
            raise Conflict(f"That service takes no more just now. Try again in {rest + 1:.0f} s.")
        message = messages.trial(live.now.states[None], own, sender.site)
        outcome = await sender.post(address, message)

        def record(stored: Destination) -> None:
            lease = stored.not_before if stored.problem is None else 0.0
            schedule.record_outcome(stored, outcome, sender.clock())
            stored.not_before = max(stored.not_before, lease)

        await asyncio.to_thread(self._store.edit, own.code, record)

    async def unsubscribe(self, live: LiveTable, caller: Caller) -> None:
        owner = _owner(caller)
        if own := (await self._standing(live)).get(owner):
            await asyncio.to_thread(self._store.remove, own.table, [own.code])

    async def find(self, code: str) -> Destination | None:
        if not re.fullmatch(r"[0-9a-f]{32}", code):
            return None
        return await asyncio.to_thread(self._store.find, code)

    async def stop(self, code: str) -> None:
        """From a message: all that its table sends to that URL."""
        if found := await self.find(code):
            rows = await asyncio.to_thread(self._store.of_table, found.table)
            codes = [each.code for each, _, _ in rows if each.url == found.url]
            await asyncio.to_thread(self._store.remove, found.table, codes)

    async def _standing(self, live: LiveTable) -> dict[str, Destination]:
        rows = await asyncio.to_thread(self._store.of_table, live.now.table.id)
        return {each.owner: each for each, _, _ in rows if schedule.stands(each, live.now.table)}

    async def _own(self, live: LiveTable, caller: Caller) -> Destination:
        owner = _owner(caller)
        if (own := (await self._standing(live)).get(owner)) is None:
            raise NotFound("No destination is set. Give a URL first.")
        return own


def _owner(caller: Caller) -> str:
    if caller.role == "spectator":
        raise Forbidden("Notifications are for the seats and the host.")
    return caller.seat or TABLE
