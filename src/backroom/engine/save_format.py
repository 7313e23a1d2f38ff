"""The save format: versioned JSON in three parts (docs/python.md).

A save holds all three. A table stores its `Setup` once, and with each move a `Snapshot` and the
new pages of the log, so that a move costs the same however long the game has run.
"""

from __future__ import annotations

import codecs
import mmap
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from backroom.engine import limits
from backroom.engine.errors import SaveError
from backroom.engine.game import Result
from backroom.engine.log import Link, Log, LogPage, links
from backroom.engine.moves import as_text

FORMAT = 2  # format 1 lacks newer options and keys: see `Game.former_options`
_BATCH = 100  # entries of a log that are encoded together


class Setup(msgspec.Struct):
    """What never changes during a match."""

    game: str
    players: int
    options: Any
    pack: Any


class Snapshot(msgspec.Struct):
    """Where a match stands."""

    seats: tuple[str, ...]
    state: Any
    stack: list[Any]
    waiting: tuple[str, ...]
    questions: dict[str, int]
    result: Result | None
    real_dice: list[str]
    seed: bytes | None
    draws: int
    reveals: int
    moves_made: int


class Save(msgspec.Struct, omit_defaults=True):
    version: int
    setup: Setup
    snapshot: Snapshot
    log: LogPage
    host: Any = None  # whatever the program that saved it needs to resume, such as who is a bot


class Size(NamedTuple):
    """The size of some JSON. Tiny values take far more memory than bytes, so both are limited."""

    length: int
    values: int  # an upper bound, since punctuation in text counts too

    @classmethod
    def of(cls, data: bytes) -> Size:
        return cls(len(data), sum(map(data.count, b",[{")))

    def plus(self, other: Size) -> Size:
        return Size(self.length + other.length, self.values + other.values)

    @property
    def share(self) -> float:
        """The fraction of the import limit that this uses."""
        return max(self.length / limits.SAVE_BYTES, self.values / limits.SAVE_VALUES)


def new_digest() -> blake2b:
    return blake2b(digest_size=8)


def canonical(value: Any) -> bytes:
    """The checksum's input, with sorted keys, so that a save survives reformatting."""
    return msgspec.json.encode(value, order="sorted")


def _checksum(document: Any) -> str:
    (digest := new_digest()).update(canonical(document))
    return digest.hexdigest()


def pieces(setup: Setup, snapshot: Snapshot, log: Log, host: Any) -> Iterator[bytes]:
    """Stream a save in chunks, so that a long log is never copied whole.

    The checksum is of the document with its keys sorted, so the log is written in that order.
    """
    head = plain({"version": FORMAT, "setup": setup, "snapshot": snapshot})
    own = {} if host is None else {"host": plain(host)}
    digest = new_digest()
    digest.update(canonical(own)[:-1] + b"," * len(own) + b'"log":')
    yield msgspec.json.encode(head)[:-1] + b',"log":'
    for piece in _log(log):
        if isinstance(piece, bytes):
            digest.update(piece)
            yield piece
        else:
            digest.update(canonical(piece)[1:-1])
            yield msgspec.json.encode(piece)[1:-1]
    digest.update(b"," + canonical(head)[1:])
    yield b"," + msgspec.json.encode(own | {"checksum": digest.hexdigest()})[1:]


def _log(log: Log) -> Iterator[bytes | list[Any]]:
    """The log's JSON, as literal punctuation and batches of entries."""

    def entries(chain: Link, entry: Callable[[Link], object]) -> Iterator[bytes | list[Any]]:
        every = links(chain)
        for start in range(0, len(every), _BATCH):
            if start:
                yield b","
            yield plain([entry(link) for link in every[start : start + _BATCH]])

    yield b'{"events":['
    yield from entries(log.events, lambda link: link[1])
    yield b'],"inputs":['
    yield from entries(log.inputs, lambda link: (link[1], *link[3:]))
    yield b'],"secrets":{'
    for number, seat in enumerate(sorted(log.secrets)):
        yield b"," * bool(number) + msgspec.json.encode(seat) + b":["
        yield from entries(log.secrets[seat], lambda link: link[:2])
        yield b"]"
    yield b"}}"


def plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=as_text))


def read(data: bytes | memoryview | str) -> Save:
    """The parts of a save, checked for version and damage. It reads whatever `save` can write."""
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise SaveError(f"A save is bytes, not {type(data).__name__}.")
    with decoding():
        document = msgspec.json.decode(
            without_bom(data.encode() if isinstance(data, str) else data)
        )
        check_version(document.get("version") if isinstance(document, dict) else None)
        verify_checksum(document.pop("checksum", None), _checksum(document))
        return msgspec.convert(document, Save)


def read_file(path: Path) -> Save:
    """The file is memory-mapped, so a large one that is not a save fails at its first bytes."""
    with path.open("rb") as file:
        if not os.fstat(file.fileno()).st_size:  # a pipe has no size either
            return read(file.read(limits.SAVE_BYTES))
        return read(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))


def without_bom(data: bytes | bytearray | memoryview) -> memoryview:
    """Strip the byte order mark that some editors add."""
    view, mark = memoryview(data), codecs.BOM_UTF8
    return view[len(mark) :] if view[: len(mark)] == mark else view


@contextmanager
def decoding() -> Iterator[None]:
    """Convert any decoding failure into a `SaveError`."""
    try:
        yield
    except SaveError:
        raise
    except msgspec.ValidationError as error:
        raise SaveError(f"This save is damaged: {error}.") from None
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise SaveError(f"This save is damaged, or is not a save: {error}.") from None


def check_version(version: object) -> None:
    if type(version) is not int:
        raise SaveError("This is not a Backroom save: it has no format version.")
    if version < 1:
        raise SaveError(f"This save is damaged: there is no format {version}.")
    if version > FORMAT:
        raise SaveError(
            f"This save has format {version}, and this Backroom reads up to {FORMAT}. "
            "Upgrade Backroom to open it."
        )


def verify_checksum(given: object, true: str) -> None:
    if given != true:
        raise SaveError("This save is damaged: its content does not match its checksum.")
