"""What a game can tell the search: which moves to try, where to stop, and how things stand.

Playing every line to the end of the game is too slow and too noisy to tell good moves apart. So a
line stops at the next lull, where a small network turns named measures into a chance of winning.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import tanh
from operator import mul
from pathlib import Path
from random import Random
from typing import Any, Generic, Self, TypeVar

import msgspec

from backroom.engine.moves import Move

M = TypeVar("M")
Measures = dict[str, float]


class Network(msgspec.Struct, frozen=True):
    """One hidden layer, fitted by `tools/fit_chances.py`. A measure that it lacks is ignored."""

    weights: dict[str, list[float]]  # by measure: into each hidden unit, then straight out
    biases: list[float]
    outputs: list[float]
    error: float  # its mean squared error on fresh games, as a share of p(1 - p)

    @classmethod
    def load(cls, path: Path) -> Self:
        return msgspec.json.decode(path.read_bytes(), type=cls)

    def chance(self, measures: Measures) -> float:
        known = [name for name, value in measures.items() if value and name in self.weights]
        values = [1.0, *[measures[name] for name in known]]
        columns = zip(self.biases, *[self.weights[name] for name in known], strict=True)
        *hidden, straight = [sum(map(mul, values, column)) for column in columns]
        logit: float = straight + sum(map(mul, map(tanh, hidden), self.outputs))
        return (1 + tanh(logit / 2)) / 2


class Scout(Generic[M]):
    """As it stands, it tries any move and plays every line to the end. That suits a short game."""

    aim = "winning"  # what its chances are of
    secretive = True  # in a game with secrets, how long a seat thinks could betray them
    handicap = 0.004  # by how much a move must beat the heuristic's, as a network has its errors
    weights: Path | None = None  # of the network that reads `measures`
    # Measures that can only help, or only hurt. Held to that, a fit cannot mistake sign for cause.
    helps: tuple[str, ...] = ()
    hurts: tuple[str, ...] = ()
    # For a measure that players would name: what to say when a move raises it, and lowers it.
    words: Mapping[str, tuple[str, str]] = {}

    @cached_property
    def network(self) -> Network | None:
        """For the search alone."""
        return Network.load(self.weights) if self.weights else None

    def contested(self, m: M) -> bool:
        """Whether this match can be won at all. A story that a GM tells cannot."""
        return True

    def effort(self, m: M) -> float:
        """The share of a full budget that this question gets. It may read only what is public."""
        return 1.0

    def worth_trying(self, m: M, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that `hard` tries beside the heuristic's own. None makes the choice plain."""
        return moves

    def suspect(self, world: M, seat: str, rng: Random) -> None:
        """Bend an imagined world's secrets towards what the others' public moves suggest."""

    def lull(self, m: M, since: M) -> bool:
        """Whether what was afoot in `since` has played out, so that `measures` apply."""
        return False

    def verdict(self, m: M, seat: str) -> float | None:
        """At a lull, the seat's chance if it is already 0 or 1 though the match goes on."""
        return None

    def measures(self, m: M, seat: str) -> Measures:
        """How things stand at a lull, in numbers of about the size of 1."""
        return {}

    def opposes(self, seat: str) -> bool:
        """Whether this seat wins just when the side that `measures` describes loses."""
        return False

    def chance(self, measures: Measures, seat: str) -> float:
        chance = self.network.chance(measures) if self.network else 0.5
        return 1 - chance if self.opposes(seat) else chance


AnyScout = Scout[Any]
