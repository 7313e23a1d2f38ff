"""A table in memory: it applies one command at a time, commits it, and then publishes it."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from backroom.engine import BackroomError, SaveError
from backroom.engine.packs.loader import pack_names
from backroom.tables.commands.drafts import NeedsDatabase, TableSnapshot
from backroom.tables.commands.types import Command, Sit
from backroom.tables.model import tokens
from backroom.tables.model.errors import (
    Forbidden,
    NotFound,
    RulesFailed,
    UnknownToken,
    catch_rule_errors,
)
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.runtime.autoplay import Autoplay
from backroom.tables.runtime.changes import Change
from backroom.tables.runtime.context import Context, retry_delays
from backroom.tables.runtime.feed import Ack, Feed
from backroom.tables.runtime.subscribers import Subscribers
from backroom.tables.runtime.transcript import Transcript
from backroom.tables.runtime.turn_timeout import TurnTimeout
from backroom.tables.storage.log_pages import without_reading
from backroom.tables.storage.store import DuplicateWrite
from backroom.tables.storage.writes import Receipt, StaleRevision, Write

log = logging.getLogger(__name__)

QUICK = 0.1  # CPU seconds. After one slower change, a table always uses a thread
_TRIES = 4  # for a change that keeps losing the race to other processes
_DELETED = "The host has deleted this table."


class LiveTable:
    def __init__(self, context: Context, now: TableSnapshot) -> None:
        self.now = now
        self.deleted = False
        self.subscribers = Subscribers(context, now.table.id)
        self.transcript = Transcript(context)
        self._context = context
        self._lock = asyncio.Lock()
        # None until a change has been timed.
        self._needs_thread: bool | None = True if _has_outside_content(now.table) else None
        self._autoplay, self._turn_timeout = Autoplay(context), TurnTimeout(context)
        self._autoplay.wake(self)
        self._turn_timeout.set(self, with_grace=True)

    async def identify(self, token: str) -> Caller:
        table, token_hash = self.now.table, tokens.hash_token(token)
        for name, seat in table.room.seats.items():
            if seat.token_hash == token_hash:
                return Caller("seat", name, token_hash)
        if self._is_invite(token):
            return Caller("spectator", None, token_hash)
        # Read each time, because `backroom tables` can replace it from outside.
        if await asyncio.to_thread(self._context.store.host_hash, table.id) == token_hash:
            return Caller("host", None, token_hash)
        raise UnknownToken("That link or token is not one of this table’s, or is no longer.")

    async def sit(self, invite: str, seat: str, name: str, *, remote: bool = False) -> str:
        """Take an empty seat, and give its token."""
        if not self._is_invite(invite):
            raise Forbidden("That is not this table’s invite.")
        token = tokens.new_token()
        guest = Caller("spectator", None, tokens.hash_token(invite))
        await self.act(guest, Sit(seat, name, tokens.hash_token(token), remote))
        return token

    async def act(
        self,
        caller: Caller,
        command: Command,
        receipt: Receipt | None = None,
        reply: tuple[Feed, Ack] | None = None,
    ) -> TableSnapshot:
        """Commit a person's command. With `reply`, that feed's update is marked as its answer."""
        with self._context.priority.moving():
            return await self._enqueue(Change(command, caller, receipt), reply)

    async def change(self, command: Command) -> TableSnapshot:
        return await self._enqueue(Change(command), None)

    async def delete(self) -> None:
        async def locked_delete() -> None:
            async with self._lock:
                await asyncio.to_thread(self._context.store.delete, self.now.table.id)
                self._mark_deleted()

        await asyncio.shield(self._context.spawn(locked_delete()))

    def check_exists(self) -> None:
        if self.deleted:
            raise NotFound(_DELETED)

    def start_bots(self) -> None:
        """Start the bots, if they were on the waitlist of unwatched tables."""
        self._autoplay.start(self)

    @contextmanager
    def watched(self, feed: Feed) -> Iterator[None]:
        """Give the feed the table as it is now, and then every change."""
        self.check_exists()
        self.subscribers.add(feed, self.now)
        self.start_bots()
        try:
            yield
        finally:
            self.subscribers.remove(feed)

    # Other processes

    async def catch_up(self, revision: int | None) -> None:
        """Read the stored table, unless this one has reached that revision."""
        if revision is None or revision > self.now.table.revision:
            async with self._lock:
                if revision is None or revision > self.now.table.revision:
                    await self._reload()

    async def follow(self, revision: int | None) -> None:
        """Catch up, retrying for as long as the database is unavailable."""
        for delay in retry_delays():
            try:
                await self.catch_up(revision)
            except (NotFound, SaveError) as error:  # waiting would not help
                self.subscribers.end_all(error)
            except Exception as error:
                log.warning("Table %s could not catch up: %s", self.now.table.id, error)
                await asyncio.sleep(delay)
                continue
            return

    async def _reload(self) -> None:
        context, now = self._context, self.now
        try:
            stored = await context.run_in_thread(
                changes.load, context.store, context.games, now.table.id, now
            )
            self._publish(stored)
        except NotFound:
            self._mark_deleted()
            self.check_exists()

    # Changing

    def _is_invite(self, token: str) -> bool:
        return tokens.hash_token(token) == tokens.hash_token(self.now.table.room.invite)

    async def _enqueue(self, change: Change, reply: tuple[Feed, Ack] | None) -> TableSnapshot:
        # Shielded: a caller who is cancelled must not leave a commit made but unpublished.
        return await asyncio.shield(self._context.spawn(self._process(change, reply)))

    async def _process(self, change: Change, reply: tuple[Feed, Ack] | None) -> TableSnapshot:
        async with self._lock:
            for _ in range(_TRIES):
                self.check_exists()
                try:
                    snapshot = await self._commit(change)
                except StaleRevision:  # by another process, or by a commit that only seemed to fail
                    await self._reload()
                else:
                    self._publish(snapshot, reply)
                    return snapshot
            raise StaleRevision

    async def _commit(self, change: Change) -> TableSnapshot:
        context, now = self._context, self.now
        change = change._replace(correction=self._turn_timeout.correction())
        try:
            snapshot, write = await self._prepare(change)
        except RulesFailed:
            raise
        except BackroomError:
            if await self._has_taken_effect(change):
                return now
            raise
        try:
            await context.committer.commit(write)
        except DuplicateWrite:
            if await self._has_taken_effect(change):
                return now
            raise
        return snapshot

    async def _has_taken_effect(self, change: Change) -> bool:
        """Whether a refused change is a retry of one that is already committed.

        If the table in memory is out of date, the refusal proves nothing: `StaleRevision`.
        """
        store = self._context.store
        return await asyncio.to_thread(store.has_taken_effect, self.now.table, change.receipt)

    async def _prepare(self, change: Change) -> tuple[TableSnapshot, Write]:
        """On the event loop if this table's rules have proved quick, and need no database.

        Handing an ordinary move to a thread would cost as much as making it.
        """
        if self._needs_thread is False:
            with suppress(NeedsDatabase), catch_rule_errors(), without_reading():
                return self._timed(self.now, change)
        context = self._context
        return await context.run_in_thread(self._timed, self.now, change, context.store.checkpoint)

    def _timed(self, *arguments: Any) -> tuple[TableSnapshot, Write]:
        began = time.thread_time()
        try:
            return changes.prepare(*arguments)
        finally:
            self._needs_thread = self._needs_thread or time.thread_time() - began > QUICK

    def _publish(self, snapshot: TableSnapshot, reply: tuple[Feed, Ack] | None = None) -> None:
        before, self.now = self.now, snapshot
        self.subscribers.publish(snapshot, reply)
        if snapshot is not before:
            self._autoplay.wake(self)
            self._turn_timeout.set(self)

    def _mark_deleted(self) -> None:
        self.deleted = True
        self._autoplay.wake(self)
        self._turn_timeout.stop()
        self.subscribers.end_all(NotFound(_DELETED))


def _has_outside_content(table: Table) -> bool:
    """An import or an uploaded pack can make any later move slow, however quick the first ones."""
    room = table.room
    return room.from_import or room.pack not in pack_names(table.match.game)
