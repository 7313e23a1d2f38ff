"""Scheduling: fair queues for heavy work, and priority for people's moves over it."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

LONGEST_PAUSE = 0.05  # seconds for which background work waits for people's moves
# So that a server that is always busy with moves still gets through the rest:
LEAST_RUN = 0.015  # seconds for which a thread then runs
SLICE_EVERY = 0.008  # seconds of waiting that earn work on the event loop one more slice


class FairQueue:
    """Lets `width` tasks run at once. Keys take turns, so one with many tasks delays no other."""

    def __init__(self, width: int = 1) -> None:
        self._free = width
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable = None) -> AsyncIterator[None]:
        await self.acquire(key)
        try:
            yield
        finally:
            self.release()

    async def acquire(self, key: Hashable = None) -> None:
        if self._free:
            self._free -= 1
            return
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, deque()).append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # its turn had just come
                self.release()
            raise

    def release(self) -> None:
        while self._waiting:
            line = self._waiting.pop(key := next(iter(self._waiting)))
            first = line.popleft()
            if line:
                self._waiting[key] = line
            if not first.cancelled():
                first.set_result(None)
                return
        self._free += 1


class Waitlist:
    """Limits how many tables play at once. The rest wait by id, so they can be evicted."""

    def __init__(self, places: int, longest_turn: float) -> None:
        self._places, self._longest_turn = places, longest_turn
        self._playing: dict[str, float] = {}  # since when
        self._waiting: dict[str, None] = {}
        self.on_turn: Callable[[str], object] = lambda _: None  # that table must play, or leave

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._waiting

    def admits(self, table_id: str) -> bool:
        """Whether the table may move now. If not, it is queued. Call it before each move."""
        now = time.monotonic()
        if self._waiting and now - self._playing.get(table_id, now) > self._longest_turn:
            self.leave(table_id)
        if table_id in self._playing or len(self._playing) < self._places:
            self._playing.setdefault(table_id, now)
            return True
        self._waiting[table_id] = None
        return False

    def leave(self, table_id: str) -> None:
        self._waiting.pop(table_id, None)
        if self._playing.pop(table_id, None) is not None and self._waiting:
            del self._waiting[first := next(iter(self._waiting))]
            self._playing[first] = time.monotonic()
            self.on_turn(first)


class Priority:
    """Pauses background work while a person's move is in flight.

    Threads do not help, because of the GIL: a move releases it dozens of times until it is stored,
    and each time would wait for whatever else is computing.
    """

    def __init__(self) -> None:
        self._moves = 0
        self._idle, self._idle_for_threads = asyncio.Event(), threading.Event()
        self._slices: deque[asyncio.Future[None]] = deque()
        self._granting: asyncio.Task[None] | None = None
        self._runs_until = 0.0

    @contextmanager
    def moving(self) -> Iterator[None]:
        if not self._moves:
            self._idle.clear()
            self._idle_for_threads.clear()
        self._moves += 1
        try:
            yield
        finally:
            self._moves -= 1
            if not self._moves:
                self._idle.set()
                self._idle_for_threads.set()

    async def wait(self) -> None:
        """For work on the event loop, before each slice of a millisecond or so."""
        self._slices.append(granted := asyncio.get_running_loop().create_future())
        self._granting = self._granting or asyncio.create_task(self._grant_slices())
        await granted

    async def _grant_slices(self) -> None:
        """Grant one slice per loop iteration, and more after a slow one or a wait for moves."""
        try:
            while self._slices:
                began = time.monotonic()
                await asyncio.sleep(0)
                if self._moves:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(LONGEST_PAUSE):
                            await self._idle.wait()
                owed = 1 + int((time.monotonic() - began) / SLICE_EVERY)
                for _ in range(min(owed, len(self._slices))):
                    if not (granted := self._slices.popleft()).cancelled():
                        granted.set_result(None)
        finally:
            self._granting = None

    def pause(self) -> None:
        """For work in a thread, to call every millisecond or so."""
        must_wait = self._moves and time.monotonic() >= self._runs_until
        if must_wait and not self._idle_for_threads.wait(LONGEST_PAUSE):
            self._runs_until = time.monotonic() + LEAST_RUN
