"""Keeps the latest snapshot, and what has been made of it. All work is done once, in a thread."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from backroom.server.assets.snapshot import Folders, Snapshot, list_files

# Whoever writes a game's page sees an edit on the next reload, with no restart.
SECONDS_BETWEEN_LOOKS = 0.5

T = TypeVar("T")


class Assets:
    def __init__(self, prefix: str, folders: Folders) -> None:
        self.prefix, self._folders = prefix, folders
        self._snapshot: Snapshot | None = None
        self._looked = 0.0
        self._made: dict[tuple[str, Hashable], Any] = {}
        self._looking = asyncio.Lock()
        self._making = asyncio.Lock()  # more threads would only take time from the event loop

    async def latest(self) -> Snapshot:
        async with self._looking:
            if not self._snapshot or time.monotonic() - self._looked >= SECONDS_BETWEEN_LOOKS:
                self._snapshot = await asyncio.to_thread(self._look)
                self._looked = time.monotonic()
            return self._snapshot

    async def at(self, version: str) -> Snapshot | None:
        if self._snapshot and self._snapshot.version == version:
            return self._snapshot
        latest = await self.latest()
        return latest if latest.version == version else None

    async def made(self, files: Snapshot, name: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives. It is kept under `name` for as long as `files` is the latest."""
        key = files.version, name
        if key not in self._made:
            async with self._making:
                if key not in self._made:
                    made = await asyncio.to_thread(make)
                    self._forget_older()
                    self._made[key] = made
        kept: T = self._made[key]
        return kept

    def _forget_older(self) -> None:
        latest = self._snapshot and self._snapshot.version
        self._made = {key: each for key, each in self._made.items() if key[0] == latest}

    def _look(self) -> Snapshot:
        listing = list_files(self._folders)
        if self._snapshot and self._snapshot.listing == listing:
            return self._snapshot
        return Snapshot.read(self.prefix, self._folders, listing)
