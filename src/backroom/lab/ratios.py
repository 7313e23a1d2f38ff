"""Ratios of two counts summed over games, such as the wins of those who played a card.

A game can add several to either count, or nothing, so the games are the independent units.
"""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from backroom.lab import statistics

FEWEST = 20  # in each variant's lower count, for a change to be tested
Counts = tuple[int, int]  # what one game adds above the line, and below it


class Estimate(NamedTuple):
    """A rate or a mean over so many `cases`, with its 95% interval if there is enough for one."""

    value: float
    low: float | None
    high: float | None
    cases: int


@dataclass
class Ratio:
    above: int = 0
    below: int = 0
    squares: int = 0

    def add(self, counts: Counts) -> None:
        self.above += counts[0]
        self.below += counts[1]
        self.squares += counts[0] ** 2

    def estimate(self, *, is_rate: bool) -> Estimate | None:
        """A mean must have had one case from each game."""
        if not self.below:
            return None
        value = self.above / self.below
        if is_rate:
            return Estimate(value, *statistics.wilson(self.above, self.below), self.below)
        if self.below < 2:
            return Estimate(value, None, None, self.below)
        _, low, high = statistics.mean_interval(self.above, self.squares, self.below)
        return Estimate(value, max(0.0, low), high, self.below)


class PairedRatios:
    """One ratio under two variants that play the same seeds."""

    def __init__(self) -> None:
        self._sums = [0, 0, 0, 0]
        self._products: Counter[tuple[int, int]] = Counter()

    def add(self, before: Counts, after: Counts) -> None:
        values = (*before, *after)
        for i, first in enumerate(values):
            self._sums[i] += first
            for j, second in enumerate(values):
                self._products[i, j] += first * second

    @property
    def values(self) -> tuple[float | None, float | None]:
        a, b, c, d = self._sums
        return a / b if b else None, c / d if d else None

    def test(self) -> tuple[float, float, float] | None:
        """The 95% interval of the change and its p-value, by the delta method."""
        a, b, c, d = self._sums
        if min(b, d) < FEWEST:
            return None
        slopes = (-1 / b, a / b**2, 1 / d, -c / d**2)
        variance = sum(slopes[i] * slopes[j] * x for (i, j), x in sorted(self._products.items()))
        # Half a case each way, as Agresti and Min add, so that equal counts still leave doubt.
        deviation = sqrt(max(0.0, variance) + 0.5 / b**2 + 0.5 / d**2)
        change, spread = c / d - a / b, statistics.Z * deviation
        return change - spread, change + spread, statistics.p_value(change, deviation)
