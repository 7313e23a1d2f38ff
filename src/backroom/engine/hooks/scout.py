"""The search's hook: which moves to try, where a rollout stops, and how to evaluate a position.

Rollouts to the end of the game are too slow and too noisy to rank moves. So a rollout stops at the
next quiet position (a "lull"), where a small network turns features ("measures") into a win chance.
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
    """One hidden layer, fitted by `tools/fit_chances.py`. Unknown measures are ignored."""

    weights: dict[str, list[float]]  # by measure: to each hidden unit, then to the output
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
    """The default tries every move and plays each rollout to the end, which suits a short game."""

    aim = "winning"  # completes "the chance of ..."
    secretive = True  # in a game with secrets, a seat's thinking time could reveal them
    handicap = 0.004  # margin by which a move must beat the heuristic's, for the network's error
    weights: Path | None = None  # of the network that reads `measures`
    # Monotonic measures. Constraining their sign keeps a fit from mistaking correlation for cause.
    helps: tuple[str, ...] = ()
    hurts: tuple[str, ...] = ()
    # For a measure that players would name: what to say when a move raises it, and lowers it.
    words: Mapping[str, tuple[str, str]] = {}

    @cached_property
    def network(self) -> Network | None:
        """Internal: used only by the search."""
        return Network.load(self.weights) if self.weights else None

    def contested(self, m: M) -> bool:
        """Whether this match can be won at all. A story that a GM tells cannot."""
        return True

    def effort(self, m: M) -> float:
        """The share of a full budget that this question gets. It may read only what is public."""
        return 1.0

    def worth_trying(self, m: M, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that `hard` tries besides the heuristic's. If empty, there is no search."""
        return moves

    def suspect(self, world: M, seat: str, rng: Random) -> None:
        """Bias a resampled match's secrets towards what the other seats' public moves suggest."""

    def lull(self, m: M, since: M) -> bool:
        """Whether the action under way in `since` has been resolved, so that `measures` apply."""
        return False

    def verdict(self, m: M, seat: str) -> float | None:
        """At a lull, the seat's chance if it is already 0 or 1 though the match goes on."""
        return None

    def measures(self, m: M, seat: str) -> Measures:
        """The position's features at a lull, each scaled to about 1."""
        return {}

    def opposes(self, seat: str) -> bool:
        """Whether this seat wins exactly when the side that `measures` describes loses."""
        return False

    def chance(self, measures: Measures, seat: str) -> float:
        chance = self.network.chance(measures) if self.network else 0.5
        return 1 - chance if self.opposes(seat) else chance


AnyScout = Scout[Any]
