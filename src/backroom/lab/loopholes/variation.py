"""New strategies for the wider search: changes to good ones, crosses of two, and random ones."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from backroom.lab.loopholes.catalog import Catalog
from backroom.lab.loopholes.strategies import Restriction, Strategy, without

T = TypeVar("T")

MOST_PARTS = 7
_MOST_TIMES = 300
_NAME_SHARE = 0.25  # of random restrictions: cards and characters far outnumber kinds of move


class Variation:
    def __init__(self, catalog: Catalog, singles: Sequence[Restriction], rng: Random) -> None:
        """`singles` are the restrictions that were tried alone, the best first."""
        self._catalog, self._singles, self._rng = catalog, singles, rng

    def child(self, parents: Sequence[Strategy]) -> Strategy:
        """From `parents`, the best first. It may come out empty, or as one that is known."""
        rng, parent = self._rng, self._favouring_first(parents, 2)
        part, roll = rng.choice(parent), rng.random()
        if roll < 0.40:
            parts = [*parent, self._restriction()]
        elif roll < 0.55:  # two at once, for restrictions that help only together
            parts = [*parent, self._restriction(), self._restriction()]
        elif roll < 0.72:
            parts = [*parent, *(x for x in rng.choice(parents) if rng.random() < 0.7)]
        elif roll < 0.86:
            parts = [*without(parent, part), self._altered(part)]
        elif roll < 0.92:
            parts = [*without(parent, part)]
        else:
            parts = [self._restriction() for _ in range(rng.randint(2, 4))]
        return self._catalog.strategy(parts[-MOST_PARTS:])

    def _favouring_first(self, ranked: Sequence[T], strength: int) -> T:
        return ranked[min(self._rng.randrange(len(ranked)) for _ in range(strength))]

    def _restriction(self) -> Restriction:
        rng, catalog = self._rng, self._catalog
        named = rng.random() < _NAME_SHARE
        if rng.random() < 0.6:
            alike = [x for x in self._singles if (x.kind in catalog.named) == named]
            part = self._favouring_first(alike or self._singles, 4)
        else:
            kinds = sorted(x for x in catalog.games if (x in catalog.named) == named)
            kind = rng.choice(kinds or sorted(catalog.games))
            avoided = catalog.habit(kind) > 0 and rng.random() < 0.4
            part = Restriction(kind, "never" if avoided else "always")
        return self._altered(part) if rng.random() < 0.3 else part

    def _altered(self, part: Restriction) -> Restriction:
        """The same kind of move, in another stage of the game or for another number of chances."""
        rng, stages = self._rng, sorted(self._catalog.stages[part.kind])
        if len(stages) > 1 and rng.random() < (0.3 if part.times else 0.7):
            return part._replace(stage=rng.choice([x for x in ("", *stages) if x != part.stage]))
        if times := part.times:
            times = rng.choice((0, times - 1, times + 1, times + 1, 2 * times, 4 * times))
        else:
            times = rng.randint(1, max(2, round(self._catalog.chances(part.kind))))
        return part._replace(times=min(times, _MOST_TIMES))
