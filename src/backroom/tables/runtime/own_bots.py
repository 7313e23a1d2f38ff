"""Runs installed bots: a process for each bot at each table, so that none can block another."""

import asyncio
import logging
import threading
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

from backroom.bots.own.errors import BotFailed, BotNotLoaded
from backroom.bots.own.player import OwnPlayer, seed_for
from backroom.bots.own.process import BotProcess
from backroom.bots.own.specs import SECONDS, BotSpec, installed_spec
from backroom.engine import Move
from backroom.tables.commands import bot_turns
from backroom.tables.commands.types import ReplaceBot
from backroom.tables.model.table import Table

log = logging.getLogger(__name__)

MOST_PROCESSES = 32
IDLE = 900.0  # seconds without a question, after which a bot's process ends

Key = tuple[str, str]  # a table's id, and a bot's name


class _TableBot:
    """One bot at one table, in all the seats that it has there."""

    def __init__(self, spec: BotSpec) -> None:
        self.process = BotProcess(spec, low_priority=True)
        self.timer: asyncio.TimerHandle | None = None  # None while it is thinking
        self._lock, self._closed = threading.Lock(), False
        self._players: dict[str, OwnPlayer] = {}
        self._answered: tuple[object, Move | ReplaceBot] | None = None

    def answer(self, table: Table, seat: str) -> Move | ReplaceBot:
        """A question is put once, though a line of chat may have it come round again."""
        moves = bot_turns.choices(table, seat)
        question = seat, table.match.question(seat), moves
        if self._answered is None or self._answered[0] != question:
            self._answered = question, self._ask(table, seat, moves)
        return self._answered[1]

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.process.close()

    def _process_for(self, spec: BotSpec, _: object) -> BotProcess:
        """A new one, if the bot's failure in one seat has ended the last."""
        with self._lock:
            if self.process.closed and not self._closed:
                self.process = BotProcess(spec, low_priority=True)
            return self.process

    def _ask(self, table: Table, seat: str, moves: list[Move]) -> Move | ReplaceBot:
        spec, match = self.process.spec, table.match
        if seat not in self._players:
            self._players[seat] = OwnPlayer(spec, seed_for(match, seat), self._process_for)
        try:
            return self._players[seat].choose(match, seat, moves)
        except BotFailed as error:
            what, details = error.public, f"{error}\n{error.traceback}".strip()
        except BotNotLoaded as error:
            what, details = "could not be loaded", str(error)
        del self._players[seat]
        if not self._closed:
            log.error("Table %s, move %d: %s", table.id, match.moves_made + 1, details)
        return ReplaceBot(seat, spec.name, what)


class OwnBots:
    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._running: OrderedDict[Key, _TableBot] = OrderedDict()  # the longest unused first
        self._thinking = asyncio.Semaphore(MOST_PROCESSES)
        self._threads = ThreadPoolExecutor(MOST_PROCESSES, thread_name_prefix="own-bot")

    async def choose(self, table: Table, seat: str, name: str) -> Move | ReplaceBot:
        """The bot's move or, if it fails, the command that takes its seat away."""
        spec = installed_spec(table.match.game.name, name, self._seconds)
        if spec is None:
            return ReplaceBot(seat, name, "is not installed on this server")
        key, loop = (table.id, name), asyncio.get_running_loop()
        async with self._thinking:
            bot = self._take(key, spec)
            try:
                return await loop.run_in_executor(self._threads, bot.answer, table, seat)
            finally:
                bot.timer = loop.call_later(IDLE, self._end, key)

    def release(self, table_id: str) -> None:
        """End the processes of a table that is over."""
        for key in [key for key in self._running if key[0] == table_id]:
            self._end(key)

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _take(self, key: Key, spec: BotSpec) -> _TableBot:
        if key not in self._running:
            if len(self._running) >= MOST_PROCESSES:
                self._end(next(each for each, bot in self._running.items() if bot.timer))
            self._running[key] = _TableBot(spec)
        self._running.move_to_end(key)
        bot = self._running[key]
        if bot.timer:
            bot.timer.cancel()
        bot.timer = None
        return bot

    def _end(self, key: Key) -> None:
        if bot := self._running.pop(key, None):
            if bot.timer:
                bot.timer.cancel()
            asyncio.get_running_loop().run_in_executor(None, bot.close)
