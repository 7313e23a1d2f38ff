"""Finds the step of a dial at which bots win a given share of games."""

from collections.abc import Callable, Iterable
from math import fsum
from typing import NamedTuple

ROUND = 16  # games, all at one step. They are the same for any number of workers
PROBE, PROBES = 6, 4  # the first rounds are smaller, since the search is still far off
ENOUGH = 64  # games at a step, before the search may stop early for it
NEAR, SURE = 0.07, 0.95  # it stops once a step is this near the target, with this chance
PROMISED = 0.15  # a step that is as surely this near is on target, when the budget ends
# With so many games left, another layout should do better than one with no step this near.
FRESH_STARTS = ((280, 0.05), (170, 0.07), (110, 0.10))
_GOOD = 0.05  # the next round goes to the step that is most likely to be this near
_STUCK = 0.4  # the chance of that, below which a well known step is not worth more games
_HOPELESS = 0.6  # the number of steps that are expected to be near enough

Play = Callable[[int, range], int]  # from a step and the games' numbers, how many are won


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0


class Found(NamedTuple):
    step: int
    tally: Tally
    doubt: float  # the expected square of its true rate's distance from the target
    on_target: bool
    left_early: bool = False  # so that another dial can have the rest of the budget


class DialSearch:
    """No two rounds share a game's number, since the curve takes all games to be independent.

    `known` has the games that were played at the step `guess`, among the first `played`.
    """

    def __init__(
        self,
        steps: int,
        guess: int,
        target: float,
        play: Play,
        known: Tally | None = None,
        played: int = 0,
    ) -> None:
        from backroom.lab.generating.curve import RATES, Curve  # NumPy is slow to import

        self._curve, self._misses, self._play = Curve(steps, guess), abs(RATES - target), play
        self._tallies: dict[int, Tally] = {}
        self.played = played
        if known:
            self._add(guess, known)
        self._chances = self._curve.chances()

    def run(self, games_left: Callable[[], int]) -> Found:
        """The best step that was played, once it is sure, or hopeless, or no round is left."""
        while not self._tallies or games_left() >= ROUND:
            self._sample(self._most_promising())
            found, left = self._best(self._tallies), games_left()
            if found.tally.games >= ENOUGH and self._within(NEAR)[found.step] >= SURE:
                return found
            if left >= ENOUGH and self._is_stuck(step := self._most_promising()):
                return self._best([step])._replace(left_early=True)
            if any(left >= n and fsum(self._within(x)) < _HOPELESS for n, x in FRESH_STARTS):
                return found._replace(left_early=True)
        return self._best(self._tallies)

    def _most_promising(self) -> int:
        chances = self._within(_GOOD)
        return chances.index(max(chances))

    def _is_stuck(self, step: int) -> bool:
        """Whether more games would most likely only confirm that it is off the target."""
        well_known = self._tallies.get(step, Tally()).games >= ENOUGH
        return well_known and self._within(_GOOD)[step] < _STUCK

    def _sample(self, step: int) -> None:
        probing = sum(each.games for each in self._tallies.values()) < PROBE * PROBES
        numbers = range(self.played + 1, self.played + 1 + (PROBE if probing else ROUND))
        self.played += len(numbers)
        self._add(step, Tally(len(numbers), self._play(step, numbers)))
        self._chances = self._curve.chances()

    def _add(self, step: int, more: Tally) -> None:
        games, wins = self._tallies.get(step, Tally())
        self._tallies[step] = Tally(games + more.games, wins + more.wins)
        self._curve.add(step, more.wins, more.games - more.wins)

    def _within(self, margin: float) -> list[float]:
        """Each step's chance of being so near the target."""
        return self._curve.expected(self._chances, (self._misses <= margin) * 1.0)

    def _best(self, steps: Iterable[int]) -> Found:
        doubts = self._curve.expected(self._chances, self._misses * self._misses)
        step = min(steps, key=doubts.__getitem__)
        return Found(step, self._tallies[step], doubts[step], self._within(PROMISED)[step] >= SURE)
