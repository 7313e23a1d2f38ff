"""Rolls and draws, and their outcomes, derived from a secret seed and a counter."""

import secrets
from functools import cache
from hashlib import blake2b

import msgspec

Outcome = tuple[int, ...]


class Roll(msgspec.Struct, frozen=True):
    """Dice, answered with their faces from 1. `seat` is who would pick up real ones."""

    dice: int
    seat: str | None = None
    sides: int = 6


class Draw(msgspec.Struct, frozen=True):
    """One thing from a bag with `counts[i]` of kind i, answered with `(i,)`."""

    counts: tuple[int, ...]


def seed_key(seed: int | None) -> bytes:
    """A match's secret random key: derived from `seed`, or unguessable if that is None."""
    if seed is None:
        return secrets.token_bytes(32)
    return blake2b(str(seed).encode(), digest_size=32).digest()


@cache
def _faces(sides: int) -> tuple[bytes, bytes]:
    """A table from bytes to faces, and the bytes to drop so that every face is equally likely."""
    if not 1 <= sides <= 255:
        raise ValueError(f"A die has 1 to 255 sides, not {sides}. For more, ask for a Draw.")
    return bytes(b % sides + 1 for b in range(256)), bytes(range(256 - 256 % sides, 256))


def answer(question: Roll | Draw, key: bytes, counter: int) -> Outcome:
    """The answer to a match's `counter`th question. Earlier answers tell nothing about it."""
    digest = blake2b(b"%d" % counter, key=key).digest()
    if type(question) is not Draw and isinstance(question, Roll):  # a failing `isinstance` is slow
        table, dropped = _faces(question.sides)
        faces = digest.translate(table, dropped)
        while len(faces) < question.dice:
            digest = blake2b(digest, key=key).digest()
            faces += digest.translate(table, dropped)
        return tuple(faces[: question.dice])
    counts = question.counts
    if counts and counts.count(1) == len(counts):  # one of each, as in a deck of cards
        return (int.from_bytes(digest) % len(counts),)
    if not (size := sum(counts)):
        raise ValueError("Nothing can be drawn from an empty bag.")
    place = int.from_bytes(digest) % size
    kind = 0
    while place >= counts[kind]:
        place -= counts[kind]
        kind += 1
    return (kind,)
