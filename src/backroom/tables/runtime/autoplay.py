"""Makes a live table's automatic moves, for as long as any are due. `turns` says which are."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from backroom.tables.commands import bot_turns
from backroom.tables.commands.bot_turns import Thought
from backroom.tables.model.errors import Conflict, NotFound, RulesFailed, running_the_rules
from backroom.tables.model.table import Draft, Table
from backroom.tables.runtime import timed_search
from backroom.tables.runtime.context import Works, retry_delays
from backroom.tables.runtime.table_handle import TableHandle

log = logging.getLogger(__name__)

MOST_FAILURES = 10  # moves that the rules fail on, at one question, before the bots give up


class Autoplay:
    """It holds its table only while it runs, so that an idle table is freed at once."""

    def __init__(self, works: Works) -> None:
        self._works = works
        self._running = False
        self._changed = asyncio.Event()
        self._pause: tuple[object, float] | None = None  # at what point of play, and until when

    def wake(self, live: TableHandle) -> None:
        """Call it whenever the table has changed."""
        self._changed.set()
        self.start(live)

    def start(self, live: TableHandle) -> None:
        if live.now.due and not self._running:
            self._running = True
            self._works.spawn(self._run(live))

    async def _run(self, live: TableHandle) -> None:
        delays, unwatched, table_id = retry_delays(), self._works.unwatched, live.now.table.id
        try:
            while live.now.due and not live.deleted:
                if live.audience or timed_search.attended(live.now.table):
                    unwatched.leave(table_id)
                elif not unwatched.admits(table_id):
                    return
                self._changed.clear()
                try:
                    with suppress(_SecondThoughts, NotFound):
                        await self._step(live)
                    delays = retry_delays()
                except Exception:
                    log.exception("Table %s: an automatic move failed.", live.now.table.id)
                    await self._sleep_until_changed(next(delays))
        finally:
            self._running = False
            if table_id not in unwatched:
                unwatched.leave(table_id)

    async def _step(self, live: TableHandle) -> None:
        """Make one automatic move, unless a person changes the table first."""
        table, failed = live.now.table, list[Thought | None]()
        for _ in range(MOST_FAILURES):
            thought = None
            try:
                with running_the_rules():
                    thought = await self._choose(live, table, failed)
                if thought in failed:
                    break
                await _change(live, table, bot_turns.step, thought)
                return
            except RulesFailed:
                log.exception("Table %s: the rules failed on an automatic move.", table.id)
                failed.append(thought)
        await _change(live, table, bot_turns.give_up)

    async def _choose(
        self, live: TableHandle, table: Table, failed: list[Thought | None]
    ) -> Thought | None:
        works = self._works
        loop, thinkers = asyncio.get_running_loop(), works.thinkers
        if failed:  # a bot would choose the same move again, and meet the same fault
            return await loop.run_in_executor(thinkers, bot_turns.guess, table, failed)
        # A bot thinks during the pause, so that how long it takes says nothing of what it holds.
        # A change that others cannot see must not start the pause again, or they would feel it.
        seen = (live.now.states[None].version, table.match.moves_made)
        if self._pause is None or self._pause[0] != seen:
            self._pause = seen, loop.time() + bot_turns.step_time(table)
        if timed_search.attended(table):
            thought, study = (
                await loop.run_in_executor(thinkers, bot_turns.think, table),
                works.study,
            )
        else:
            thought, study = await self._think_in_turn(live, table), works.unattended_study
        if thought and table.seat(thought[0]).bot_level == "hard":
            thought = thought[0], await timed_search.ponder(study, table, *thought)
        if (rest := self._pause[1] - loop.time()) > 0:
            await self._sleep_until_changed(rest)
        return thought

    async def _think_in_turn(self, live: TableHandle, table: Table) -> Thought | None:
        """Tables with only bots take turns, behind people's moves. Watched ones get half."""
        works = self._works
        async with works.unattended.turn(bool(live.audience)):
            await works.priority.wait()
            loop = asyncio.get_running_loop()
            thought = await loop.run_in_executor(works.thinkers, bot_turns.think, table)
            await works.priority.wait()  # the move itself is made on the event loop
        return thought

    async def _sleep_until_changed(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()


class _SecondThoughts(Conflict):
    """The table changed while a bot was thinking."""


async def _change(live: TableHandle, seen: Table, edit: Callable[..., None], *args: object) -> None:
    def unless_changed(draft: Draft) -> None:
        if draft.base is not seen:
            raise _SecondThoughts
        edit(draft, *args)

    await live.change(unless_changed)
