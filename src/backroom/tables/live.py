"""A table in play: it takes changes one at a time, tells its watchers, and runs its bots."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from backroom.tables import changes, pondering, seating, tokens, turns
from backroom.tables.changes import Edit, Moment
from backroom.tables.errors import Forbidden, UnknownToken
from backroom.tables.feed import Ack, Feed
from backroom.tables.games import Games
from backroom.tables.store import Overtaken, Receipt, Store
from backroom.tables.study import Study
from backroom.tables.table import Draft
from backroom.tables.tokens import Caller

log = logging.getLogger(__name__)

T = TypeVar("T")

FIRST_RETRY, SLOWEST_RETRY = 0.5, 30.0  # seconds before a failed automatic move is tried again


class Works:
    """What all the tables of one process share."""

    def __init__(self, store: Store, games: Games) -> None:
        self.store, self.games = store, games
        # Bots have threads of their own, so that a slow one never holds up a person's commit.
        self.thinkers = ThreadPoolExecutor(4, thread_name_prefix="bot")
        self.study = Study()
        self.tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task


class LiveTable:
    def __init__(self, works: Works, now: Moment) -> None:
        self.now = now
        self._works = works
        self._turn = asyncio.Lock()
        self._feeds: set[Feed] = set()
        self._changed = asyncio.Event()
        self._runner: asyncio.Task[None] | None = None
        self._pause: tuple[object, float] | None = None  # at what point of play, and until when
        self._run_if_due()

    async def identify(self, token: str) -> Caller:
        table, token_hash = self.now.table, tokens.hash_token(token)
        for name, seat in table.room.seats.items():
            if seat.token_hash == token_hash:
                return Caller("seat", name, token_hash)
        if self._is_invite(token):
            return Caller("spectator", None, token_hash)
        # Asked afresh each time, because `backroom tables` can replace it from outside.
        if await asyncio.to_thread(self._works.store.is_host, table.id, token_hash):
            return Caller("host", None, token_hash)
        raise UnknownToken("That link or token is not one of this table’s, or is no longer.")

    async def sit(self, invite: str, seat: str, name: str) -> str:
        """Take an empty seat, and give its token."""
        if not self._is_invite(invite):
            raise Forbidden("That is not this table’s invite.")
        token = tokens.new_token()
        token_hash = tokens.hash_token(token)
        guest = Caller("spectator", None, tokens.hash_token(invite))
        await self.act(guest, lambda draft: seating.sit(draft, seat, name, token_hash))
        return token

    async def act(
        self,
        caller: Caller,
        edit: Edit,
        receipt: Receipt | None = None,
        reply: tuple[Feed, Ack] | None = None,
    ) -> Moment:
        """Commit a person's edit. With `reply`, that feed gets the outcome marked as its answer."""

        def checked(draft: Draft) -> None:
            changes.check_seated(draft, caller)
            edit(draft)

        # Shielded: a caller who hangs up must not leave a commit made but unpublished.
        return await asyncio.shield(self._works.spawn(self._change(checked, receipt, reply)))

    @contextmanager
    def watched(self, feed: Feed) -> Iterator[None]:
        """Give the feed the table as it is now, and then every change."""
        feed.put(self.now)
        self._feeds.add(feed)
        try:
            yield
        finally:
            self._feeds.discard(feed)

    async def at_rest(self) -> Moment:
        """Wait until nothing more will happen without a person."""
        while self._runner:
            await asyncio.wait([self._runner])
        return self.now

    def _is_invite(self, token: str) -> bool:
        return tokens.hash_token(token) == tokens.hash_token(self.now.table.room.invite)

    async def _change(
        self, edit: Edit, receipt: Receipt | None = None, reply: tuple[Feed, Ack] | None = None
    ) -> Moment:
        store = self._works.store
        async with self._turn:
            try:
                moment = await asyncio.to_thread(changes.apply, store, self.now, edit, receipt)
            except Overtaken:  # by another process, or by a commit that only seemed to fail
                self._publish(await asyncio.to_thread(self._stored))
                moment = await asyncio.to_thread(changes.apply, store, self.now, edit, receipt)
            self._publish(moment, reply)
            return moment

    def _stored(self) -> Moment:
        return Moment.of(self._works.store.load(self.now.table.id, self._works.games))

    def _publish(self, moment: Moment, reply: tuple[Feed, Ack] | None = None) -> None:
        if moment is not self.now:
            self.now = moment
            self._changed.set()
        for feed in self._feeds:
            feed.put(moment, reply[1] if reply and reply[0] is feed else None)
        self._run_if_due()

    def _run_if_due(self) -> None:
        if self.now.due and self._runner is None:
            self._runner = self._works.spawn(self._run())

    async def _run(self) -> None:
        retry = FIRST_RETRY
        try:
            while self.now.due:
                self._changed.clear()
                try:
                    await self._step()
                    retry = FIRST_RETRY
                except Exception:
                    log.exception("Table %s: an automatic move failed.", self.now.table.id)
                    await self._sleep_until_changed(retry)
                    retry = min(2 * retry, SLOWEST_RETRY)
        finally:
            self._runner = None

    async def _step(self) -> None:
        """Make one automatic move, unless a person changes the table first."""
        now, loop = self.now, asyncio.get_running_loop()
        # A bot thinks during the pause, so that how long it takes says nothing of what it holds.
        # A change that others cannot see must not start the pause again, or they would feel it.
        seen = (now.states[None].version, now.table.match.moves_made)
        if self._pause is None or self._pause[0] != seen:
            self._pause = seen, loop.time() + turns.step_time(now.table)
        thought = await loop.run_in_executor(self._works.thinkers, turns.think, now.table)
        if thought and now.table.seat(thought[0]).bot_level == "hard":
            thought = thought[0], await pondering.ponder(self._works.study, now.table, *thought)
        if (rest := self._pause[1] - loop.time()) > 0:
            await self._sleep_until_changed(rest)

        def edit(draft: Draft) -> None:
            if draft.base is not now.table:
                raise _SecondThoughts
            turns.step(draft, thought)

        with suppress(_SecondThoughts):
            await self._change(edit)

    async def _sleep_until_changed(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()


class _SecondThoughts(Exception):
    """The table changed while a bot was thinking."""
