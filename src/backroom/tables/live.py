"""A table in play: it takes changes one at a time, tells its watchers, and runs its bots."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from backroom.engine.watchdog import Stuck, Watchdog
from backroom.tables import changes, pondering, seating, timer, tokens, turns
from backroom.tables.audience import Audience
from backroom.tables.changes import Edit, Moment
from backroom.tables.errors import Forbidden, NotFound, StorageError, UnknownToken
from backroom.tables.feed import Ack, Feed
from backroom.tables.room import Deadline
from backroom.tables.store import Repeated
from backroom.tables.table import Draft
from backroom.tables.tokens import Caller
from backroom.tables.works import Works
from backroom.tables.writes import Overtaken, Receipt, Write

log = logging.getLogger(__name__)

FIRST_RETRY, SLOWEST_RETRY = 0.5, 10.0  # seconds before a failed automatic move is tried again
GRACE = 10.0  # seconds that a turn timer still gives, if it ran out while nobody could move
QUICK = 0.1  # CPU seconds. A table that takes longer over a change leaves the event loop for good
_TRIES = 4  # at a change that other processes keep overtaking


class LiveTable:
    def __init__(self, works: Works, now: Moment) -> None:
        self.now = now
        self.audience = Audience(works, now.table.id)
        self._works = works
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._runner: asyncio.Task[None] | None = None
        self._pause: tuple[object, float] | None = None  # at what point of play, and until when
        self._alarm: tuple[Deadline, asyncio.TimerHandle] | None = None
        self._deleted = self._slow = False
        self._run_if_due()
        self._set_the_alarm(GRACE)

    async def identify(self, token: str) -> Caller:
        table, token_hash = self.now.table, tokens.hash_token(token)
        for name, seat in table.room.seats.items():
            if seat.token_hash == token_hash:
                return Caller("seat", name, token_hash)
        if self._is_invite(token):
            return Caller("spectator", None, token_hash)
        # Asked afresh each time, because `backroom tables` can replace it from outside.
        if await asyncio.to_thread(self._works.store.host_hash, table.id) == token_hash:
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

    async def delete(self) -> None:
        async def for_good() -> None:
            async with self._turn:
                await asyncio.to_thread(self._works.store.delete, self.now.table.id)
                self._vanish()

        await asyncio.shield(self._works.spawn(for_good()))

    def check_standing(self) -> None:
        if self._deleted:
            raise NotFound("The host has deleted this table.")

    @contextmanager
    def watched(self, feed: Feed) -> Iterator[None]:
        """Give the feed the table as it is now, and then every change."""
        self.check_standing()
        self.audience.add(feed, self.now)
        try:
            yield
        finally:
            self.audience.remove(feed)

    async def at_rest(self) -> Moment:
        """Wait until nothing more will happen without a person."""
        while self._runner:
            await asyncio.wait([self._runner])
        return self.now

    # Other processes

    async def catch_up(self, revision: int | None) -> None:
        """Read the stored table, unless this one has reached that revision."""
        if revision is None or revision > self.now.table.revision:
            async with self._turn:
                if revision is None or revision > self.now.table.revision:
                    await self._reload()

    async def follow(self, revision: int | None) -> None:
        """Catch up, however long the database is away."""
        retry = FIRST_RETRY
        while not self._deleted:
            try:
                with suppress(NotFound):
                    await self.catch_up(revision)
                break
            except Exception as error:
                log.warning("Table %s could not catch up: %s", self.now.table.id, error)
                await asyncio.sleep(retry)
                retry = min(2 * retry, SLOWEST_RETRY)

    async def _reload(self) -> None:
        works, now = self._works, self.now

        def stored() -> Moment:
            table = works.store.load(now.table.id, works.games, now.table)
            return now if table is now.table else Moment.of(table)

        try:
            self._publish(await works.by_the_rules(stored))
        except NotFound:
            self._vanish()
            self.check_standing()

    # Changing

    def _is_invite(self, token: str) -> bool:
        return tokens.hash_token(token) == tokens.hash_token(self.now.table.room.invite)

    async def _change(
        self, edit: Edit, receipt: Receipt | None = None, reply: tuple[Feed, Ack] | None = None
    ) -> Moment:
        async with self._turn:
            for _ in range(_TRIES):
                self.check_standing()
                try:
                    moment = await self._commit(edit, receipt)
                except Overtaken:  # by another process, or by a commit that only seemed to fail
                    await self._reload()
                else:
                    self._publish(moment, reply)
                    return moment
            raise Overtaken

    async def _commit(self, edit: Edit, receipt: Receipt | None) -> Moment:
        works, now = self._works, self.now
        write: Write | None
        if prepared := self._at_once(edit, receipt):
            moment, write = prepared
        else:
            slowly = works.by_the_rules(changes.prepare, works.store, now, edit, receipt)
            moment, write = await slowly
        try:
            if write:
                await works.committer.commit(write)
        except Repeated:
            if await asyncio.to_thread(works.store.has_taken_effect, now.table, receipt):
                return now
            raise
        return moment

    def _at_once(self, edit: Edit, receipt: Receipt | None) -> tuple[Moment, Write] | None:
        """Handing a move to a thread costs as much as making it, so only slow tables do that."""
        if self._slow:
            return None
        began = time.thread_time()
        try:
            with Watchdog(QUICK):
                return changes.prepare_at_once(self.now, edit, receipt)
        except Stuck:
            return None
        finally:
            self._slow = time.thread_time() - began > QUICK

    def _publish(self, moment: Moment, reply: tuple[Feed, Ack] | None = None) -> None:
        if moment is not self.now:
            self.now = moment
            self._changed.set()
        self.audience.show(moment, reply)
        self._run_if_due()
        self._set_the_alarm(0)

    def _vanish(self) -> None:
        self._deleted = True
        self._changed.set()
        self.stop_the_clock()
        self.audience.dismiss(NotFound("The host has deleted this table."))

    # The turn timer

    def stop_the_clock(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None

    def _set_the_alarm(self, at_least: float, *, failing: bool = False) -> None:
        deadline = self.now.table.room.deadline
        if deadline != (self._alarm and self._alarm[0]):
            self.stop_the_clock()
            if deadline:
                seconds = max(at_least, (deadline.at - datetime.now(UTC)).total_seconds())
                ring = lambda: self._works.spawn(self._time_is_up(deadline, failing))  # noqa: E731
                self._alarm = deadline, asyncio.get_running_loop().call_later(seconds, ring)

    async def _time_is_up(self, deadline: Deadline, failing: bool) -> None:
        """While commits fail nobody can move, so the grace runs from the first that succeeds."""
        try:
            await self._change(lambda draft: None if failing else timer.expire(draft, deadline))
            failing = False
        except Exception as error:
            failing = True
            if not self._deleted:
                log.warning("Table %s: the turn timer failed: %s", self.now.table.id, error)
        if not self._deleted and self.now.table.room.deadline == deadline:
            self.stop_the_clock()
            self._set_the_alarm(GRACE, failing=failing)

    # Bots

    def _run_if_due(self) -> None:
        if self.now.due and self._runner is None:
            self._runner = self._works.spawn(self._run())

    async def _run(self) -> None:
        retry, at_random = FIRST_RETRY, False
        try:
            while self.now.due and not self._deleted:
                self._changed.clear()
                try:
                    await self._step(at_random=at_random)
                    retry, at_random = FIRST_RETRY, False
                except Exception as error:
                    # A bot would choose the same move again, and meet the same bug in the rules.
                    at_random = not isinstance(error, StorageError | Overtaken)
                    if not self._deleted:
                        log.exception("Table %s: an automatic move failed.", self.now.table.id)
                        await self._sleep_until_changed(retry)
                        retry = min(2 * retry, SLOWEST_RETRY)
        finally:
            self._runner = None

    async def _step(self, *, at_random: bool) -> None:
        """Make one automatic move, unless a person changes the table first."""
        now, loop = self.now, asyncio.get_running_loop()
        # A bot thinks during the pause, so that how long it takes says nothing of what it holds.
        # A change that others cannot see must not start the pause again, or they would feel it.
        seen = (now.states[None].version, now.table.match.moves_made)
        if self._pause is None or self._pause[0] != seen:
            self._pause = seen, loop.time() + turns.step_time(now.table)
        think = turns.guess if at_random else turns.think
        thought = await loop.run_in_executor(self._works.thinkers, think, now.table)
        if thought and not at_random and now.table.seat(thought[0]).bot_level == "hard":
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
