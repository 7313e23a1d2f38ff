"""The games in which a user's own bot failed, and how they are reported."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from backroom.bots.own.errors import DID, BotFailed, Kind
from backroom.engine.words import listed, plural

FAILURES_KEPT = 5  # of each bot


class Failure(NamedTuple):
    """A run with this `seed`, and `game` as its first, meets it again."""

    game: int
    seed: int
    seat: str
    bot: str
    kind: Kind
    error: str
    traceback: str

    @classmethod
    def of(cls, failed: BotFailed, game: int, seed: int) -> "Failure":
        return cls(game, seed, failed.seat, failed.bot, failed.kind, str(failed), failed.traceback)

    @property
    def flags(self) -> str:
        return f"--seed {self.seed} --first {self.game} --games 1"


@dataclass
class Failures:
    """Counts of them all, and each bot's first few. Order does not matter."""

    counts: Counter[tuple[str, Kind]] = field(default_factory=Counter)
    first: list[Failure] = field(default_factory=list)

    def add(self, failure: Failure) -> None:
        self.counts[failure.bot, failure.kind] += 1
        own = sorted([*(each for each in self.first if each.bot == failure.bot), failure])
        others = (each for each in self.first if each.bot != failure.bot)
        self.first = sorted([*others, *own[:FAILURES_KEPT]])

    def by_bot(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {}
        for (bot, kind), games in sorted(self.counts.items()):
            found.setdefault(bot, {})[kind] = games
        return found

    def sentences(self) -> Iterator[str]:
        for bot, kinds in self.by_bot().items():
            did = listed(f"{DID[kind]} in {plural(n, 'game')}" for kind, n in kinds.items())
            first = next(each for each in self.first if each.bot == bot)
            yield f"The bot {bot} {did}. The first was game {first.game} of seed {first.seed}."


class FirstWarnings:
    """Warns as soon as a bot first fails, since a run in which it stalls may take hours."""

    def __init__(self) -> None:
        self._warned: set[str] = set()

    def see(self, failures: Iterable[Failure]) -> None:
        for each in failures:
            if each.bot not in self._warned:
                self._warned.add(each.bot)
                text = f"Game {each.game} of seed {each.seed}: {each.error} The run goes on."
                warnings.warn(text, RuntimeWarning, stacklevel=1)
