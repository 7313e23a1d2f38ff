"""All the tables of one process: opening new ones, and finding those that are stored."""

import asyncio
import logging
from collections import OrderedDict
from typing import Self
from weakref import WeakValueDictionary

from backroom.engine import SetupError
from backroom.engine.errors import unknown
from backroom.tables import changes, tokens
from backroom.tables.changes import Moment, Plan
from backroom.tables.games import Games
from backroom.tables.live import LiveTable, Works
from backroom.tables.store import Store

log = logging.getLogger(__name__)

KEPT_WHEN_IDLE = 500


class Tables:
    """Use it with `async with`: entering sets the bots going again, and leaving stops them."""

    def __init__(self, store: Store, games: Games) -> None:
        self.games = games
        self.works = Works(store, games)
        # A table lives while a request, a watcher or its bots hold it, or it was lately used.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()

    async def __aenter__(self) -> Self:
        for table_id in await asyncio.to_thread(self.works.store.due):
            try:
                await self.find(table_id)
            except Exception:  # one damaged table stops no other
                log.exception("Table %s could not be resumed.", table_id)
        return self

    async def __aexit__(self, *_: object) -> None:
        tasks = list(self.works.tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.works.thinkers.shutdown(wait=False, cancel_futures=True)
        await self.works.study.close()

    async def create(self, game: str, plan: Plan) -> tuple[LiveTable, str]:
        """A new table, and its host's token."""
        if game not in self.games:
            raise SetupError(unknown("game", game, self.games))
        token = tokens.new_token()
        moment = await asyncio.to_thread(
            changes.create, self.works.store, self.games[game], plan, tokens.hash_token(token)
        )
        return self._keep(LiveTable(self.works, moment)), token

    async def find(self, table_id: str) -> LiveTable:
        if (live := self._live.get(table_id)) is None:
            moment = await asyncio.to_thread(self._load, table_id)
            live = self._live.get(table_id) or LiveTable(self.works, moment)
        return self._keep(live)

    def _load(self, table_id: str) -> Moment:
        return Moment.of(self.works.store.load(table_id, self.games))

    def _keep(self, live: LiveTable) -> LiveTable:
        table_id = live.now.table.id
        self._live[table_id] = self._recent[table_id] = live
        self._recent.move_to_end(table_id)
        if len(self._recent) > KEPT_WHEN_IDLE:
            self._recent.popitem(last=False)
        return live
