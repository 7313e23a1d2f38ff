"""The search's hook: which moves to try, where a rollout stops, and how to evaluate a position.

Rollouts to the end of the game are too slow and too noisy to rank moves. So a rollout stops at the
next quiet position (a "lull"), where a small network turns features ("measures") into a win chance.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import fsum, tanh
from operator import mul
from pathlib import Path
from random import Random
from typing import Any, Generic, Self, TypeVar

import msgspec

from backroom.engine.log import Data
from backroom.engine.moves import Move

M = TypeVar("M")
Measures = dict[str, float]


class Network(msgspec.Struct, frozen=True):
    """One hidden layer, fitted by `tools/fit_chances.py`. Unknown measures are ignored."""

    weights: dict[str, list[float]]  # by measure: to each hidden unit, then to the output
    biases: list[float]
    outputs: list[float]
    # Mean squared errors on packs that were held out of a fit, each as a share of p(1 - p):
    error: float  # its own
    script_error: float = 0.0  # of endless play-outs that stop where the shown script ends
    milestone_error: float = 0.0  # of how often those pass the milestone

    @classmethod
    def load(cls, path: Path) -> Self:
        return msgspec.json.decode(path.read_bytes(), type=cls)

    def chance(self, measures: Measures) -> float:
        known = [name for name, value in measures.items() if value and name in self.weights]
        values = [1.0, *[measures[name] for name in known]]
        columns = zip(self.biases, *[self.weights[name] for name in known], strict=True)
        *hidden, straight = [fsum(map(mul, values, column)) for column in columns]
        logit: float = straight + fsum(map(mul, map(tanh, hidden), self.outputs))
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
    # For a measure that players would name: what `effects` says if it rises, and if it falls.
    words: Mapping[str, tuple[str, str]] = {}

    def aim_in(self, m: M) -> str:
        """`aim`, for a game in which it depends on the match."""
        return self.aim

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
        """The position's features at a lull, each scaled to about 1. None may read a script."""
        return {}

    def beyond(self, m: M, since: M) -> bool:
        """Whether play has gone past all that the script had shown in `since`.

        In an imagined match, what follows is only a stand-in (`Game.hide_script`). So a rollout
        stops at once, whether or not at a lull, and the network reads `measures_beyond`.
        """
        return False

    def measures_beyond(self, m: M, since: M, seat: str) -> Measures:
        """The features of an imagined match that has just gone `beyond`. It may be over."""
        return {}

    def milestone(self, m: M) -> str:
        """The goal in view, short of `aim` and free of the script: "getting past this obstacle"."""
        return ""

    def passed(self, m: M, since: M) -> bool:
        """In a match that has just gone `beyond`, whether it reached the milestone of `since`."""
        return False

    def effects(self, before: M, after: M, seat: str) -> Iterable[str]:
        """What a move did, for advice: clauses such as "it costs 2 stress", the weightiest first.

        `after` is cut off at the move's first roll, draw or question, and its secrets are guesses.
        The default has `words` for a move that leads from one lull to another.
        """
        if self.words and self.lull(before, after) and self.lull(after, before):
            was, now = self.measures(before, seat), self.measures(after, seat)
            for name, (rise, fall) in self.words.items():
                if change := now.get(name, 0) - was.get(name, 0):
                    yield rise if change > 0 else fall

    def impact(self, kind: str, data: Data, *, rising: bool) -> int:
        """How well an event explains a rise, or a fall, for the side that `measures` describes.

        A review captions a swing with its events of the highest impact, and never with one of 0.
        """
        return 1

    def opposes(self, seat: str) -> bool:
        """Whether this seat wins exactly when the side that `measures` describes loses."""
        return False

    def chance(self, measures: Measures, seat: str) -> float:
        chance = self.network.chance(measures) if self.network else 0.5
        return 1 - chance if self.opposes(seat) else chance


AnyScout = Scout[Any]
