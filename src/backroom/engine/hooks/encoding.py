"""A game as numbers, for programs that learn: what a seat observes, and a small set of actions."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import copysign, log1p
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from zlib import crc32

from backroom.engine.moves import Move

S = TypeVar("S")
O = TypeVar("O")  # noqa: E741
P = TypeVar("P")
Axis = int | str | Iterable[Hashable]  # a length, names with spaces between, or the keys in order
Parts = tuple[str, ...]  # the actions that make one move

MORE = "(more)"  # the action that turns to the next page of a numbered list
_BUCKETS, _LARGEST = 1024, 16


class Piece(NamedTuple):
    """A named array of an observation. Whatever is written is clipped to its bounds."""

    name: str
    axes: Sequence[Axis]
    text: str
    high: float = 1
    low: float = 0


class Tensor(Protocol):
    """An observation that is being written. It starts as zeros.

    There is a key for each axis. Nothing is written for a key that is None or empty, or for a
    number past the end of an axis that was given as a length.
    """

    def add(self, piece: str, /, *keys: Hashable, amount: float = 1) -> None:
        """Add to one cell."""

    def count(self, piece: str, /, *keys: Any) -> None:
        """Add 1 to several cells: the last argument is a collection of keys of the last axis."""

    def put(self, piece: str, /, *keys: Hashable, **amounts: float) -> None:
        """Add to several cells: each keyword is a key of the last axis."""


class Encoding(Generic[S, O, P]):
    """The default suits any game: it hashes the seat's view, and has an action for each move."""

    def refusal(self, options: O, pack: P) -> str | None:
        """Why a program cannot learn the game under these options, if it cannot."""
        return None

    # Actions

    def more_moves(self, options: O, pack: P) -> Iterable[str]:
        """The moves that these options or this pack add to those of the game's `Vocabulary`."""
        return ()

    def outcomes(self, options: O, pack: P) -> int:
        """Likewise the most outcomes of a chance event, if the vocabulary allows too few."""
        return 0

    def actions(self, options: O, pack: P) -> Iterable[str] | None:
        """Every text that `split` gives, for a game that has too many moves to number each."""
        return None

    def split(self, m: Any, moves: Sequence[Move]) -> Sequence[Parts]:
        """With `actions`, those that make each move. No move's may be the start of another's."""
        raise NotImplementedError

    # Observations

    def pieces(self, seats: tuple[str, ...], options: O, pack: P) -> Iterable[Piece]:
        return [Piece("view", [_BUCKETS], "The seat's view, hashed", _LARGEST, -_LARGEST)]

    def write(self, m: Any, seat: str, out: Tensor) -> None:
        """Write only what the seat may know. A seat is being asked, or else the game is over."""
        view = {key: x for key, x in m.view(seat).items() if key not in ("prompt", "waiting")}
        for name, amount in _features(view, ""):
            out.add("view", crc32(name.encode()) % _BUCKETS, amount=amount)


AnyEncoding = Encoding[Any, Any, Any]


def numbered(name: str, page: int) -> list[str]:
    """The actions `name#1` and so on, with which `nth` picks from a list of any length."""
    return [f"{name}#{n}" for n in range(1, page + 1)]


def nth(name: str, index: int, page: int) -> Parts:
    """The actions that pick this index, from 0: `(more)` for each page before it, and its place."""
    return (*[MORE] * (index // page), f"{name}#{index % page + 1}")


def _features(value: object, path: str) -> Iterator[tuple[str, float]]:
    """A number counts as its signed logarithm under its path. Each value also counts by name."""
    if isinstance(value, dict):
        for key in sorted(value, key=str):
            yield from _features(value[key], f"{path}/{key}")
    elif isinstance(value, list | tuple):
        yield path, log1p(len(value))
        for n, each in enumerate(value):
            yield from _features(each, f"{path}/{n}")
    else:
        yield f"{path}={value}", 1
        if isinstance(value, int | float):
            yield path, copysign(log1p(abs(value)), value)
