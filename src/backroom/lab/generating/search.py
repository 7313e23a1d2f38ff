"""Finds the step of a dial at which bots win a given share of games.

All of it is exact arithmetic on counts, so that it takes the same path on every machine.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

PROBE, BATCH = 12, 24  # games for a step of the bisection, and for each round after it
TRIAL = 60  # games after which a step that is not doing well makes way for the others
ENOUGH = 120  # games at one step, before its own rate is believed
MARGIN = Fraction(11, 100)  # around the target, within which a step's interval must lie
LAST_MARGIN = Fraction(13, 100)  # the same, once no other step can do better
TOLERANCE = Fraction(5, 100)  # a step whose rate is farther off is not worth more games

Play = Callable[[int, range], int]  # from a step and the games' numbers, how many are won


@dataclass
class Tally:
    games: int = 0
    wins: int = 0

    @property
    def rate(self) -> Fraction:
        return Fraction(self.wins, self.games)


class Found(NamedTuple):
    step: int
    tally: Tally
    on_target: bool


def fitted(tallies: dict[int, Tally]) -> dict[int, Fraction]:
    """The closest rates that never rise with the step (isotonic regression, by pooling)."""
    pools: list[tuple[list[int], Tally]] = []
    for step in sorted(tallies):
        steps, pool = [step], tallies[step]
        while pools and pools[-1][1].rate <= pool.rate:
            earlier, other = pools.pop()
            steps, pool = earlier + steps, Tally(pool.games + other.games, pool.wins + other.wins)
        pools.append((steps, pool))
    return {step: pool.rate for steps, pool in pools for step in steps}


class DialSearch:
    """Every step plays the same numbered games, so that steps differ by less than chance would."""

    def __init__(self, steps: int, target: Fraction, play: Play) -> None:
        self._steps, self._target, self._play = steps, target, play
        self._tallies: dict[int, Tally] = {}

    @property
    def played(self) -> int:
        return sum(each.games for each in self._tallies.values())

    def run(self, patience: int, games_left: Callable[[], int]) -> Found:
        """A step that is on target, or else the nearest.

        After `patience` games, only a step that is doing well gets any that are left.
        """
        low, high = 0, self._steps - 1
        while high - low > 2:
            middle = (low + high) // 2
            low, high = (
                (middle, high) if self._sample(middle, PROBE) > self._target else (low, middle)
            )
        while games_left() >= BATCH and (step := self._most_promising()) is not None:
            if self.played >= patience and step not in self._doing_well():
                break
            self._sample(step, BATCH)
            if self._is_within(step, MARGIN):
                return Found(step, self._tallies[step], on_target=True)
        nearest = min(self._tallies, key=lambda x: doubt(self._tallies[x], self._target))
        return Found(nearest, self._tallies[nearest], self._is_within(nearest, LAST_MARGIN))

    def _sample(self, step: int, games: int) -> Fraction:
        tally = self._tallies.setdefault(step, Tally())
        tally.wins += self._play(step, range(tally.games + 1, tally.games + games + 1))
        tally.games += games
        return tally.rate

    def _miss(self, step: int) -> Fraction:
        return abs(self._tallies[step].rate - self._target)

    def _exceeds_chance(self, step: int, distance: Fraction, standard_errors: int) -> bool:
        variance = self._target * (1 - self._target) / self._tallies[step].games
        return distance > 0 and distance**2 > standard_errors**2 * variance

    def _is_within(self, step: int, margin: Fraction) -> bool:
        enough = self._tallies[step].games >= ENOUGH
        return enough and self._exceeds_chance(step, margin - self._miss(step), 2)

    def _is_ruled_out(self, step: int, standard_errors: int) -> bool:
        return step in self._tallies and self._exceeds_chance(
            step, self._miss(step) - TOLERANCE, standard_errors
        )

    def _doing_well(self) -> list[int]:
        tallies = self._tallies
        return [x for x in tallies if tallies[x].games > PROBE and self._miss(x) <= TOLERANCE]

    def _most_promising(self) -> int | None:
        """A step that is doing well keeps its place, since its games count towards `ENOUGH`."""
        tallies, target = self._tallies, self._target
        if not tallies:
            return self._steps // 2
        if near := self._doing_well():
            return max(near, key=lambda x: tallies[x].games)
        curve = fitted(tallies)
        easier = max((x for x in curve if curve[x] > target), default=-1)
        harder = min((x for x in curve if curve[x] <= target), default=self._steps)
        above, below = curve.get(easier, Fraction(1)), curve.get(harder, Fraction(0))
        crossing = easier + (harder - easier) * (above - target) / (above - below)
        between = range(max(0, easier), min(harder + 1, self._steps))
        fresh = [x for x in between if x not in tallies or tallies[x].games < TRIAL]
        if likely := [x for x in fresh if not self._is_ruled_out(x, 1)]:
            return min(likely, key=lambda x: abs(x - crossing))
        possible = [x for x in between if not self._is_ruled_out(x, 2)]
        return min(possible, key=self._miss, default=None)


def doubt(tally: Tally, target: Fraction) -> Fraction:
    """The expected square of the distance from the target to the true rate."""
    return (tally.rate - target) ** 2 + Fraction(1, 2 * tally.games)
