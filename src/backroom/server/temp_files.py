"""Large bodies, in and out, pass through temporary files, so memory does not grow with them.

Only a few may be under way at once. The work on one takes its turn once it has all arrived, so a
slow client holds up nobody: it keeps its place only for as long as no one else needs it.
"""

import asyncio
import errno
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO

from fastapi import HTTPException, Request, Response
from starlette.types import Receive, Scope, Send

from backroom.server.rate_limits import TooFast
from backroom.tables.runtime.scheduling import FairQueue, Priority

PLACES, PLACES_EACH = 8, 4  # in all, and for one client
SILENCE = 30.0  # seconds for which a client may send or take nothing
SLOW = 1_000_000  # bytes a second, below which a transfer gives way to one that needs its place
JUDGED_AFTER = 0.5  # seconds
_CHUNK, _IN_MEMORY = 512_000, 2_000_000  # bytes


class Transfer:
    """One upload or download in progress, which holds one of the `PLACES`."""

    def __init__(self, client: str) -> None:
        self.client = client
        self.displaced = False
        self._timeout: asyncio.Timeout | None = None
        self._fast_until = 0.0

    @asynccontextmanager
    async def on_the_network(self) -> AsyncIterator[None]:
        self._fast_until = time.monotonic() + JUDGED_AFTER
        try:
            async with asyncio.timeout(SILENCE) as self._timeout:
                yield
        finally:
            self._timeout = None

    def moved(self, count: int) -> None:
        """Count bytes transferred. A burst earns at most `JUDGED_AFTER` seconds of credit."""
        self._fast_until = min(self._fast_until + count / SLOW, time.monotonic() + JUDGED_AFTER)
        if self._timeout and not self._timeout.expired() and not self.displaced:
            self._timeout.reschedule(asyncio.get_running_loop().time() + SILENCE)

    @property
    def lag(self) -> float:
        """Seconds behind the `SLOW` rate. Time that the server takes does not count."""
        return max(0.0, time.monotonic() - self._fast_until) if self._timeout else 0.0

    def displace(self) -> None:
        self.displaced = True
        if self._timeout and not self._timeout.expired():
            self._timeout.reschedule(0)


class Spool:
    def __init__(self, priority: Priority) -> None:
        self._priority = priority
        self._under_way: list[Transfer] = []
        self._chunks = FairQueue()

    @asynccontextmanager
    async def received(self, request: Request, client: str) -> AsyncIterator[Path]:
        """The request's body, in a file of a folder that is its own."""
        async with self._place(client) as transfer:
            folder = tempfile.TemporaryDirectory(prefix="backroom-", ignore_cleanup_errors=True)
            try:
                with (path := Path(folder.name, "body")).open("wb") as file:
                    await self._receive(request, transfer, file)
                yield path
            finally:
                await asyncio.to_thread(folder.cleanup)

    async def send(
        self, client: str, write: Callable[[IO[bytes]], Awaitable[None]], like: Response, send: Send
    ) -> None:
        """Answer with what `write` writes, and with the other headers of `like`."""
        # One of the usual size stays in memory, so that it can be had while the disk is full.
        async with self._place(client) as transfer:
            with tempfile.SpooledTemporaryFile(_IN_MEMORY) as file:
                await write(file)
                like.headers["Content-Length"] = str(file.tell())
                file.seek(0)
                headers = like.raw_headers
                await send({"type": "http.response.start", "status": 200, "headers": headers})
                with suppress(TimeoutError):  # the connection is closed short of its length
                    await self._send(file, transfer, send)

    async def _receive(self, request: Request, transfer: Transfer, file: IO[bytes]) -> None:
        unwritten = bytearray()
        try:
            async with transfer.on_the_network():
                async for chunk in request.stream():
                    transfer.moved(len(chunk))
                    unwritten += chunk
                    await self._take_turns()
                    if len(unwritten) >= _CHUNK:
                        await asyncio.to_thread(file.write, unwritten)
                        unwritten = bytearray()
        except TimeoutError:
            why = (
                "The file was arriving slowly, and others were waiting to send theirs."
                if transfer.displaced
                else f"No more of the file came for {SILENCE:g} seconds."
            )
            raise HTTPException(408, f"{why} Try again.", {"Connection": "close"}) from None
        await asyncio.to_thread(file.write, unwritten)

    async def _send(self, file: IO[bytes], transfer: Transfer, send: Send) -> None:
        async with transfer.on_the_network():
            while chunk := await asyncio.to_thread(file.read, _CHUNK // 4):
                await self._take_turns()
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                transfer.moved(len(chunk))
            await send({"type": "http.response.body"})

    async def _take_turns(self) -> None:
        """One chunk in each round of the event loop, and people's moves first."""
        async with self._chunks.turn():
            await self._priority.wait()

    @asynccontextmanager
    async def _place(self, client: str) -> AsyncIterator[Transfer]:
        if not self._make_room(client):
            await asyncio.sleep(JUDGED_AFTER)  # those that have just begun may prove slow
            if not self._make_room(client):
                raise TooFast("uploads and exports", 1)
        self._under_way.append(transfer := Transfer(client))
        try:
            yield transfer
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            full = "The disk that holds the server’s temporary folder is full."
            raise HTTPException(507, full) from None
        finally:
            self._under_way.remove(transfer)

    def _make_room(self, client: str) -> bool:
        """A slow transfer gives way to its own client, or to one that has fewer places."""
        holding = [each for each in self._under_way if not each.displaced]
        places = Counter(each.client for each in holding)
        own = places[client]
        if len(holding) < PLACES and own < PLACES_EACH:
            return True
        rivals = (x for x in holding if x.client == client or places[x.client] > own)
        if slow := [each for each in rivals if each.lag]:
            max(slow, key=lambda each: (places[each.client], each.lag)).displace()
        return bool(slow)


class Deferred(Response):
    """A response that is made as it is sent. A refusal can still take its place."""

    def __init__(self, answer: Callable[[Send], Awaitable[None]]) -> None:
        super().__init__()
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(send)
