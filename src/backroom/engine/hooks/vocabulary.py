"""Every move that a game can list, for programs that need moves to have fixed numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Generic, TypeVar

from backroom.engine.moves import Move

P = TypeVar("P")


class Vocabulary(ABC, Generic[P]):
    """A game's moves under its default options, at any number of players."""

    secrets = False  # whether one seat can know what another does not

    @abstractmethod
    def moves(self, pack: P) -> Iterable[str]:
        """Each text once. Its index is its action number, so add new ones at the end."""

    def outcomes(self, pack: P) -> int:
        """The most sides of a die, or kinds of thing in a bag."""
        return 6

    def spell(self, m: Any, moves: Sequence[Move]) -> Sequence[str]:
        """Map legal moves to texts in `moves`. Override it if moves hold unbounded ids."""
        return moves


def phrases(verbs: str, *parts: Iterable[object]) -> Iterator[str]:
    """The Cartesian product of the space-separated verbs and the parts, as move texts."""
    return map(" ".join, product(verbs.split(), *(map(str, part) for part in parts)))
