"""Sends a table's guide, which is public and never changes, compressed and with an ETag."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import lru_cache

from fastapi import Request, Response

from backroom.server import compression
from backroom.server.responses import JSON, streamed
from backroom.tables.runtime.scheduling import Priority
from backroom.tables.runtime.transcript import Piece

LARGEST_COMPRESSED = 1_000_000  # bytes; only an uploaded pack has a larger guide


async def send_guide(request: Request, pieces: Sequence[Piece], priority: Priority) -> Response:
    if sum(piece.size for piece in pieces) > LARGEST_COMPRESSED:
        return streamed(pieces, priority)
    coding = compression.coding_for(request.headers)
    body, etag = await asyncio.to_thread(_packed, tuple(pieces), coding)
    # The browser asks each time, so the token is still checked.
    headers = {"Content-Type": JSON, "Cache-Control": "private, no-cache", "ETag": etag}
    return compression.answer(request.headers, body, coding, headers)


@lru_cache(maxsize=16)
def _packed(pieces: tuple[Piece, ...], coding: str) -> tuple[bytes, str]:
    text = b"".join(zlib.decompress(piece.compressed) for piece in pieces)
    return compression.compress(text, coding, quick=True), compression.etag(text)
