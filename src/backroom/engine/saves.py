"""The save format: versioned JSON in three parts (docs/python.md).

A save holds all three. A table stores its `Setup` once, and with each move a `Snapshot` and the
new pages of the log, so that a move costs the same however long the game has run.
"""

from __future__ import annotations

import codecs
import operator
from functools import cache, reduce
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

import msgspec

from backroom.engine import limits
from backroom.engine.errors import SaveError
from backroom.engine.game import AnyGame, Result
from backroom.engine.log import Mark, Pages
from backroom.engine.real_dice import TypeDice

if TYPE_CHECKING:
    from backroom.engine.match import AnyMatch

FORMAT = 1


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
    log: Pages
    host: Any = None  # whatever the program that saved it needs to resume, such as who is a bot


def setup(m: AnyMatch) -> Setup:
    return Setup(m.game.name, m.players, m.options, m.pack)


def snapshot(m: AnyMatch, *, seed: bool = True) -> Snapshot:
    """It shares the match's state: encode it before the next move."""
    return Snapshot(
        seats=m.seats,
        state=m.state,
        stack=m.stack,
        waiting=m.waiting,
        questions=m.questions,
        result=m.result,
        real_dice=sorted(m.real_dice),
        seed=m.key if seed else None,
        draws=m.draws,
        reveals=m.reveals,
        moves_made=m.moves_made,
    )


@cache
def stack_type(game: AnyGame) -> Any:
    return list[reduce(operator.or_, (TypeDice, *game.steps))]  # type: ignore[misc]


def _checksum(document: Any) -> str:
    """Of the content, so that a save may be re-indented or have its keys sorted."""
    return blake2b(msgspec.json.encode(document, order="sorted"), digest_size=8).hexdigest()


def save(m: AnyMatch, *, seed: bool, host: Any = None) -> bytes:
    parts = Save(FORMAT, setup(m), snapshot(m, seed=seed), m.log.pages(Mark()), host)
    document = msgspec.json.decode(msgspec.json.encode(parts))
    return msgspec.json.encode(document | {"checksum": _checksum(document)})


def read(data: bytes | str) -> Save:
    """The parts of a save, checked for size, version and damage."""
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise SaveError(f"A save is bytes, not {type(data).__name__}.")
    if len(data) > limits.SAVE_BYTES:
        raise SaveError(f"This save is larger than the limit of {limits.SAVE_BYTES // 10**6} MB.")
    try:
        text = data.encode() if isinstance(data, str) else bytes(data)
        document = msgspec.json.decode(text.removeprefix(codecs.BOM_UTF8))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise SaveError(f"This save is damaged, or is not a save: {error}.") from None
    if not isinstance(document, dict) or type(document.get("version")) is not int:
        raise SaveError("This is not a Backroom save: it has no format version.")
    if document["version"] < 1:
        raise SaveError(f"This save is damaged: there is no format {document['version']}.")
    if document["version"] > FORMAT:
        raise SaveError(
            f"This save has format {document['version']}, and this Backroom reads up to {FORMAT}. "
            "Upgrade Backroom to open it."
        )
    try:
        if document.pop("checksum", None) != _checksum(document):
            raise SaveError("This save is damaged: its content does not match its checksum.")
        return msgspec.convert(document, Save)
    except (msgspec.ValidationError, RecursionError) as error:
        raise SaveError(f"This save is damaged: {error}.") from None
