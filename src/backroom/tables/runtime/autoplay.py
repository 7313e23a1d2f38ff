"""Makes a live table's automatic moves, for as long as any are due. See `bot_turns` for which."""

import asyncio
import logging
from contextlib import suppress

from backroom.bots import LEVELS
from backroom.tables.commands import bot_turns
from backroom.tables.commands.bot_turns import BotMove
from backroom.tables.commands.types import BotStep, ReplaceBot, StopBots
from backroom.tables.model.errors import NotFound, RulesFailed, TableChanged, catch_rule_errors
from backroom.tables.model.table import Table
from backroom.tables.runtime import timed_search
from backroom.tables.runtime.context import Context, retry_delays
from backroom.tables.runtime.table_handle import TableHandle

log = logging.getLogger(__name__)

MOST_FAILURES = 10  # moves that the rules fail on, at one question, before the bots give up
CLAIM_RETRY = 0.5  # seconds between tries for a table whose bots another process has claimed
CLAIM_PATIENCE = 30.0  # seconds by which that process's move may be late, before it counts as stuck


class Autoplay:
    """It holds its table only while it runs, so that an idle table is freed at once."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._running = False
        self._changed = asyncio.Event()
        self._pause: tuple[object, float] | None = None  # at what point of play, and until when
        self._claimed = self._other_is_stuck = False
        self._left_to_other: tuple[int, float] | None = None  # at what revision, and until when

    def wake(self, live: TableHandle) -> None:
        """Call it whenever the table has changed."""
        self._changed.set()
        self.start(live)

    def start(self, live: TableHandle) -> None:
        if live.now.due and not self._running:
            self._running = True
            self._context.spawn(self._run(live))

    async def _run(self, live: TableHandle) -> None:
        delays, unwatched, table_id = retry_delays(), self._context.unwatched, live.now.table.id
        try:
            while live.now.due and not live.deleted:
                if live.subscribers or timed_search.attended(live.now.table):
                    unwatched.leave(table_id)
                elif not unwatched.admits(table_id):
                    return
                self._changed.clear()
                try:
                    with suppress(TableChanged, NotFound):
                        if await self._claim(live):
                            await self._step(live)
                    delays = retry_delays()
                except Exception:
                    log.exception("Table %s: an automatic move failed.", live.now.table.id)
                    await self._sleep_until_changed(next(delays))
        finally:
            if self._claimed and self._context.bot_claims:
                self._context.bot_claims.release(table_id)
            self._running = self._claimed = self._other_is_stuck = False
            self._left_to_other = None
            if live.deleted or live.now.table.match.result:
                self._context.own_bots.release(table_id)
            if table_id not in unwatched:
                unwatched.leave(table_id)

    async def _claim(self, live: TableHandle) -> bool:
        """Whether this process is to make the next move now. If not, look at the table again."""
        claims, table = self._context.bot_claims, live.now.table
        if claims is None or self._claimed or self._other_is_stuck:
            return True
        if await claims.take(table.id):
            self._claimed = True
            # The process that had the claim may have moved, and its notification be on the way.
            await live.catch_up(await asyncio.to_thread(self._context.store.revision, table.id))
            return False
        now = asyncio.get_running_loop().time()
        if self._left_to_other is None or self._left_to_other[0] != table.revision:
            self._left_to_other = table.revision, now + bot_turns.step_time(table) + CLAIM_PATIENCE
        if now < self._left_to_other[1]:
            await self._sleep_until_changed(CLAIM_RETRY)
        else:
            self._other_is_stuck = True
        return self._other_is_stuck

    async def _step(self, live: TableHandle) -> None:
        """Make one automatic move, unless a person changes the table first."""
        table, failed = live.now.table, list[BotMove | None]()
        for _ in range(MOST_FAILURES):
            bot_move = None
            try:
                with catch_rule_errors():
                    chosen = await self._choose(live, table, failed)
                if isinstance(chosen, ReplaceBot):
                    await live.change(chosen)
                    return
                if (bot_move := chosen) in failed:
                    break
                await live.change(BotStep(table, bot_move))
                return
            except RulesFailed:
                log.exception("Table %s: the rules failed on an automatic move.", table.id)
                failed.append(bot_move)
        await live.change(StopBots(table))

    async def _choose(
        self, live: TableHandle, table: Table, failed: list[BotMove | None]
    ) -> BotMove | ReplaceBot | None:
        context = self._context
        loop, bot_threads = asyncio.get_running_loop(), context.bot_threads
        if failed:  # a bot would choose the same move again, and meet the same fault
            return await loop.run_in_executor(bot_threads, bot_turns.random_bot_move, table, failed)
        # A bot thinks during the pause, so that how long it takes reveals nothing of its hand.
        # A change that others cannot see must not start the pause again, or they would notice it.
        seen = (live.now.states[None].version, table.match.moves_made)
        if self._pause is None or self._pause[0] != seen:
            self._pause = seen, loop.time() + bot_turns.step_time(table)
        if timed_search.attended(table):
            bot_move, search_pool = (
                await loop.run_in_executor(bot_threads, bot_turns.choose_bot_move, table),
                context.search_pool,
            )
        else:
            bot_move, search_pool = (
                await self._think_in_turn(live, table),
                context.unattended_search_pool,
            )
        if bot_move and table.seat(bot_move[0]).bot_level == "hard":
            bot_move = bot_move[0], await timed_search.search_in_time(search_pool, table, *bot_move)
        elif bot_move and (name := table.seat(bot_move[0]).bot) and name not in LEVELS:
            move = await context.own_bots.choose(table, bot_move[0], name)
            if isinstance(move, ReplaceBot):
                return move
            bot_move = bot_move[0], move
        if (rest := self._pause[1] - loop.time()) > 0:
            await self._sleep_until_changed(rest)
        return bot_move

    async def _think_in_turn(self, live: TableHandle, table: Table) -> BotMove | None:
        """Tables with only bots take turns, behind people's moves. Watched ones get half."""
        context = self._context
        async with context.unattended.turn(bool(live.subscribers)):
            await context.priority.wait()
            loop = asyncio.get_running_loop()
            bot_move = await loop.run_in_executor(
                context.bot_threads, bot_turns.choose_bot_move, table
            )
            await context.priority.wait()  # the move itself is made on the event loop
        return bot_move

    async def _sleep_until_changed(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()
