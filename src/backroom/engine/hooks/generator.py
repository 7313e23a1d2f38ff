"""The generator's hook: a game makes a pack from a seed, with a dial that the lab turns."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, Generic, Literal, Protocol, TypeVar

import msgspec

from backroom.engine.log import Data

M = TypeVar("M")
Difficulty = Literal["easy", "normal", "hard"]


class Specification(msgspec.Struct, frozen=True):
    """What to generate. `carried` is what the game keeps from a run's earlier matches."""

    seed: int
    players: int
    difficulty: Difficulty
    number: int = 1  # in its run
    carried: Any = None

    @property
    def code(self) -> str:
        """Such as N2-4821. It names the run, and so gives its first mission."""
        return f"{self.difficulty[0].upper()}{self.players}-{self.seed}"


class Layout(Protocol):
    """One design, at each of `steps` settings of its dial, from the easiest to the hardest."""

    @property
    def steps(self) -> int: ...

    def pack(self, step: int) -> Data:
        """The pack's keys, as its YAML file is to have them."""


class Generator(ABC, Generic[M]):
    """Its answers must depend on their arguments alone, so that a seed can be shared."""

    noun = "mission"  # what it makes

    @abstractmethod
    def layout(self, spec: Specification, attempt: int) -> Layout:
        """`attempt` counts from 0, and rises when no step of a layout is near the target."""

    def first_guess(self, layout: Any) -> int:
        """The step at which bots are expected to win half of their games."""
        return int(layout.steps // 2)

    def around(self, layout: Any, step: int) -> Layout | None:
        """Another dial through this step, as its `first_guess`, if the next steps are too far."""
        return None

    def move_cost(self, layout: Any) -> int:
        """About how many microseconds a simulated move takes. It is a weight, and no clock."""
        return 250

    def continues(self, m: M) -> bool:
        """Whether this match is part of a run."""
        return False

    def following(self, m: M) -> Specification:
        """What comes after a finished match that `continues`. May raise `SetupError`."""
        raise NotImplementedError


AnyGenerator = Generator[Any]
