"""Sums over a tournament's seeds, and the intervals that follow. Memory does not grow.

The games of one seed share their dice, so a seed is one observation: the share of its sides with
which a bot won.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt

from backroom.lab.failures import Failures
from backroom.lab.playout import Plan
from backroom.lab.statistics import Z, p_value
from backroom.lab.tally import CRASHES_KEPT, Crash
from backroom.lab.tournaments.rotation import Played, sides


@dataclass
class Sums:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0
    largest: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value**2
        self.largest = max(self.largest, abs(value))

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    def rate_interval(self) -> tuple[float, float]:
        """95%, of values from 0 to 1: Clopper and Pearson's, for their effective number of games.

        One more value is taken to vary as much as any can, so that a short run is not too sure.
        """
        from scipy.stats import beta

        if not self.count:
            return 0.0, 1.0
        rate, most = self.mean, self.mean * (1 - self.mean)
        varied = (self.squares - self.total * rate + most) / most if most > 0 else self.count
        games = self.count**2 / min(varied, self.count)
        wins, losses = rate * games, (1 - rate) * games
        low = beta.ppf(0.025, wins, losses + 1) if wins > 0 else 0.0
        return float(low), float(beta.ppf(0.975, wins + 1, losses) if losses > 0 else 1.0)

    def difference_interval(self) -> tuple[float, float]:
        """95%, of values from -1 to 1. For pairs of wins and losses it is Agresti and Min's."""
        if not self.count:
            return -1.0, 1.0
        count = self.count + 2
        centre = self.total / count
        spread = Z * sqrt(((self.squares + 1) / count - centre**2) / count)
        return max(-1.0, min(centre - spread, self.mean)), min(1.0, max(centre + spread, self.mean))

    def p_value(self) -> float:
        """Of a mean of 0, by flipping signs: McNemar's test, with its continuity correction."""
        return p_value(max(0.0, abs(self.total) - self.largest), sqrt(self.squares))


class Scores:
    def __init__(self, names: Sequence[str]) -> None:
        self.seeds = self.games = 0
        self.fates = Counter[str]()
        self.crashes: list[Crash] = []
        self.failures = Failures()
        self.rates = {name: Sums() for name in names}
        self.differences = {pair: Sums() for pair in combinations(sorted(names), 2)}
        self.by_side = {name: defaultdict[str, Sums](Sums) for name in names}

    def add(self, plan: Plan, games: Sequence[Played]) -> None:
        """One seed."""
        self.seeds += 1
        wins, teams = Counter[str](), sides(plan)
        for lineup, row, winners in games:
            self.games += 1
            self.fates[row.fate] += 1
            if row.fate == "crashed":
                self.crashes = sorted([*self.crashes, Crash(row.number, row.summary)])
                del self.crashes[CRASHES_KEPT:]
            for failure in row.failures:
                self.failures.add(failure)
            for seat, *_ in teams:
                wins[lineup[seat]] += seat in winners
                self.by_side[lineup[seat]][plan.rules.team(seat)].add(seat in winners)
        for name, sums in self.rates.items():
            sums.add(wins[name] / len(teams))
        for (one, other), sums in self.differences.items():
            sums.add((wins[one] - wins[other]) / len(teams))
