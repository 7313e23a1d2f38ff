"""All the tables of one process: creating them, loading them, and evicting idle ones."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Self
from weakref import WeakValueDictionary

from backroom.bots.own.specs import SECONDS
from backroom.engine import SaveError, SetupError
from backroom.engine.errors import did_you_mean
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import Plan
from backroom.tables.model import tokens
from backroom.tables.model.catalog import Games
from backroom.tables.model.errors import StorageError
from backroom.tables.runtime import changes
from backroom.tables.runtime.context import Context
from backroom.tables.runtime.live_table import LiveTable
from backroom.tables.storage import notify
from backroom.tables.storage.store import Store

log = logging.getLogger(__name__)

KEPT_WHEN_IDLE, IDLE = 200, 120.0  # so many tables that nobody has open, for so many seconds
EVENTS_KEPT_WHEN_IDLE = 100_000  # in all their logs, but the latest table stays
MAINTENANCE_INTERVAL = 10.0  # seconds between checks of every table in memory


class Tables:
    """Use it with `async with`: entering resumes the bots, and leaving stops them."""

    def __init__(self, store: Store, games: Games, bot_seconds: float = SECONDS) -> None:
        self.games = games
        self.context = Context(store, games, bot_seconds)
        # A table lives while a request, a subscriber, its bots, its timer or `_recent` holds it.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[LiveTable, float]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._damaged: set[str] = set()  # so that the log says so once
        self._listener: notify.Listener | None = None
        self.context.unwatched.on_turn = lambda table_id: self.context.spawn(
            self._start_waiting_table(table_id)
        )

    async def __aenter__(self) -> Self:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._listener = self.context.store.listen(lambda news: soon(self._on_notification, news))
        await self._resume()
        self.context.spawn(self._maintain())
        return self

    async def __aexit__(self, *_: object) -> None:
        self.context.unwatched.on_turn = lambda _: None
        if self._listener:
            self._listener.stop()
        await self.context.close()

    async def create(self, game: str, plan: Plan) -> tuple[LiveTable, str]:
        """A new table, and its host's token."""
        if game not in self.games:
            raise SetupError(did_you_mean("game", game, self.games))
        return await self._open(changes.create, self.games[game], plan)

    async def find(self, table_id: str) -> LiveTable:
        store = self.context.store
        if (live := self._live.get(table_id)) is None:
            if (loading := self._loading.get(table_id)) is None:
                loading = self._loading[table_id] = self.context.spawn(self._load(table_id))
            live = await asyncio.shield(loading)
        # Another process's notification may be in flight, or have come before the table loaded.
        if store.shared:
            await live.catch_up(await asyncio.to_thread(store.revision, table_id))
        live.check_exists()
        return self._mark_used(live)

    async def delete(self, table_id: str, token: str) -> None:
        """The host's hash is stored apart from the game, so a damaged table can be deleted."""
        store = self.context.store
        try:
            live = await self.find(table_id)
        except SaveError:
            if await asyncio.to_thread(store.host_hash, table_id) != tokens.hash_token(token):
                raise
            await asyncio.to_thread(store.delete, table_id)
        else:
            (await live.identify(token)).check_host()
            await live.delete()

    async def _load(self, table_id: str) -> LiveTable:
        """Concurrent requests for one table share this load."""
        context = self.context
        try:
            snapshot = await context.loading.run(
                None, changes.load, context.store, self.games, table_id
            )
            return self._live.get(table_id) or self._register(snapshot)
        finally:
            del self._loading[table_id]

    async def _open(
        self, make: Callable[..., TableSnapshot], *args: object
    ) -> tuple[LiveTable, str]:
        token = tokens.new_token()
        snapshot = await self.context.brief.run(
            None, make, self.context.store, *args, tokens.hash_token(token)
        )
        return self._mark_used(self._live.get(snapshot.table.id) or self._register(snapshot)), token

    def _register(self, snapshot: TableSnapshot) -> LiveTable:
        live = self._live[snapshot.table.id] = LiveTable(self.context, snapshot)
        return live

    def _mark_used(self, live: LiveTable) -> LiveTable:
        table_id = live.now.table.id
        new = table_id not in self._recent
        self._recent[table_id] = live, time.monotonic()
        self._recent.move_to_end(table_id)
        if len(self._recent) > KEPT_WHEN_IDLE:
            self._recent.popitem(last=False)
        events = sum(x.now.table.log_length for x, _ in self._recent.values()) if new else 0
        while events > EVENTS_KEPT_WHEN_IDLE and len(self._recent) > 1:
            events -= self._recent.popitem(last=False)[1][0].now.table.log_length
        return live

    async def _resume(self) -> None:
        """Load each table whose bots are due, since no process may have it in memory."""
        waiting = self.context.unwatched
        for table_id in await asyncio.to_thread(self.context.store.due):
            try:
                if not any(table_id in x for x in (self._live, self._damaged, waiting)):
                    await self.find(table_id)
            except StorageError:
                raise
            except Exception:  # one damaged table stops no other
                self._damaged.add(table_id)
                log.exception("Table %s could not be resumed.", table_id)

    async def _start_waiting_table(self, table_id: str) -> None:
        """The table has reached the front of the waitlist of unwatched tables."""
        try:
            live = await self.find(table_id)
        except Exception:  # if it is still there and due, `_resume` tries again and says why
            self.context.unwatched.leave(table_id)
            return
        live.start_bots() if live.now.due else self.context.unwatched.leave(table_id)

    async def _maintain(self) -> None:
        while True:
            await asyncio.sleep(MAINTENANCE_INTERVAL)
            self._sweep()
            try:
                await self._resume()
            except StorageError as error:
                log.info("%s", error)

    def _sweep(self) -> None:
        since = time.monotonic() - IDLE
        while self._recent and next(iter(self._recent.values()))[1] < since:
            self._recent.popitem(last=False)
        # Tables of bots are evicted sooner, since there can be hundreds.
        since = time.monotonic() - MAINTENANCE_INTERVAL
        for table_id, (live, used) in list(self._recent.items()):
            if used < since and all(seat.bot for seat in live.now.table.room.seats.values()):
                del self._recent[table_id]
        for live in list(self._live.values()) if self.context.store.shared else ():
            live.subscribers.heartbeat()

    def _on_notification(self, news: notify.Notification | None) -> None:
        """None means that the listener lost its connection, so any table may have changed."""
        if news is None:
            for each in list(self._live.values()):
                self.context.spawn(each.follow(None))
        elif (live := self._live.get(news.table)) is None:
            return
        elif isinstance(news, notify.Changed):
            if news.revision is None or news.revision > live.now.table.revision:
                self.context.spawn(live.follow(news.revision))
        elif news.process != self.context.process:
            live.subscribers.receive(news)
