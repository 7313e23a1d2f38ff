"""A table's log and story as they are sent: rendered in the background, compressed, and cached.

However many read a long log, each part is rendered once, and a reader holds one part unpacked.
"""

import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import NamedTuple

from backroom.engine import AnyMatch
from backroom.engine.log import Link
from backroom.engine.packs.pictures import pictures_by_id
from backroom.engine.progress import progress
from backroom.engine.saves import log_parts
from backroom.tables.model.states import encode
from backroom.tables.model.table import Table
from backroom.tables.runtime.async_cache import AsyncCache
from backroom.tables.runtime.context import Context
from backroom.tables.runtime.scheduling import Priority

SHORT = 100  # events, which are read at once on the event loop
RECENT = 200  # events that a page is sent on opening, unless its game needs more
_PIECE = 64_000  # characters of a text
_SLICE = 200_000  # bytes that are sent before other tasks get a turn
_RECAPS_KEPT = 8


class Piece(NamedTuple):
    size: int
    compressed: bytes

    @classmethod
    def of(cls, data: bytes) -> "Piece":
        return cls(len(data), zlib.compress(data, 1))


async def unpacked(pieces: Iterable[Piece], priority: Priority) -> AsyncIterator[bytes]:
    size = 0
    for piece in pieces:
        if (size := size + piece.size) > _SLICE:
            size = piece.size
            await priority.wait()
        yield zlib.decompress(piece.compressed)


def in_pieces(text: str | bytes) -> list[Piece]:
    pieces = []
    for start in range(0, len(text), _PIECE):
        progress()
        part = text[start : start + _PIECE]
        pieces.append(Piece.of(part.encode() if isinstance(part, str) else part))
    return pieces


_OPEN, _CLOSE = Piece.of(b"["), Piece.of(b"]")
# By a part's start, and by its reader if that has secrets in it: those, and the part's JSON.
_Rendered = dict[tuple[int, str | None], tuple[Link | None, Piece]]


class Transcript:
    """The cache for one live table."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._epoch = -1
        self._rendered: _Rendered = {}
        self._recaps = AsyncCache[list[Piece]](context, _RECAPS_KEPT)
        self._guide = AsyncCache[list[Piece]](context, 1)
        self._pictures = AsyncCache[list[Piece]](context, 1)

    async def events(
        self, table: Table, seat: str | None, since: int, until: int | None = None
    ) -> list[Piece]:
        """The JSON of `table.match.events(seat, since)`, up to and including event `until`."""
        if table.room.epoch > self._epoch:
            self._epoch, self._rendered = table.room.epoch, {}
        rendered = self._rendered if table.room.epoch == self._epoch else {}
        newest_first = _render(table.match, seat, since, until, rendered)
        return [_OPEN, *reversed(await self._context.brief.collect(table.id, newest_first)), _CLOSE]

    async def recent_since(self, table: Table, since: int) -> int:
        """`since`, raised to leave out all but the latest part of the log."""
        if table.log_length - since <= RECENT:
            return since
        needed = await self._context.brief.run(
            table.id, table.match.game.events_needed, table.match
        )
        return max(since, table.log_length - max(needed, RECENT))

    async def recap(self, table: Table, seat: str | None) -> list[Piece]:
        queue = self._context.for_whole_log(table)
        return await self._recaps.get(
            (table.revision, seat), lambda: queue.run(table.id, _recap, table.match, seat)
        )

    async def guide(self, table: Table) -> list[Piece]:
        def write() -> list[Piece]:
            return in_pieces(encode(table.match.guide()))

        return await self._guide.get(None, lambda: self._context.brief.run(table.id, write))

    async def pictures(self, table: Table) -> list[Piece]:
        def write() -> Iterator[Piece]:
            yield Piece.of(b"{")
            for n, (key, url) in enumerate(pictures_by_id(table.match.pack).items()):
                yield Piece.of(b"," * bool(n) + encode({key: url})[1:-1])
            yield Piece.of(b"}")

        return await self._pictures.get(
            None, lambda: self._context.brief.collect(table.id, write())
        )


def _render(
    match: AnyMatch, seat: str | None, since: int, until: int | None, rendered: _Rendered
) -> Iterator[Piece]:
    for part in log_parts.parts(match.log, seat, since, until):
        first = part.since == max(since, 0)  # so it has no comma before it
        key = part.since, seat if part.secrets else None
        shared = part.whole and first == (part.since == 0)
        if shared and (kept := rendered.get(key)) and kept[0] is part.secrets:
            yield kept[1]
            continue
        piece = Piece.of(b"," * (not first) + encode(part.events(match, seat))[1:-1])
        if shared:
            rendered[key] = part.secrets, piece
        yield piece


def _recap(match: AnyMatch, seat: str | None) -> list[Piece]:
    return in_pieces(match.game.recap(match, log_parts.LazyEvents(match, seat)))
