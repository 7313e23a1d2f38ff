"""Incremental digests of what a seat has seen and done: their cost does not grow with the game."""

from hashlib import blake2b
from typing import Any

import msgspec

from backroom.engine.log import Link

NOTHING: Link = (0, None, None)
Memo = tuple[int, bytes]  # the number of the last link digested, and the digest so far
BLANK: Memo = (0, b"")


def digest(*parts: Any) -> bytes:
    return blake2b(msgspec.json.encode(parts, enc_hook=str), digest_size=16).digest()


def entries(chain: Link, after: int = 0) -> list[tuple[int, Any]]:
    """The numbers and entries of a chain like the log's, oldest first."""
    found = []
    while chain[0] > after:
        found.append(chain[:2])
        chain = chain[2]
    return found[::-1]


def chained(numbered: list[tuple[int, Any]]) -> Link:
    chain = NOTHING
    for number, entry in numbered:
        chain = (number, entry, chain)
    return chain


def update_digest(memo: Memo, chain: Link) -> Memo:
    """The digest of the whole chain. It does not depend on where the memo was taken."""
    folded = memo[1]
    for entry in entries(chain, memo[0]):
        folded = digest(folded, entry)
    return chain[0], folded
