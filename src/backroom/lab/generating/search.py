"""Finds the step of a dial at which bots win a given share of games."""

from collections.abc import Callable
from dataclasses import dataclass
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
_WELL_KNOWN = 2 * ENOUGH
_HOPELESS = 0.6  # steps that are expected to be that near

Play = Callable[[int, range], int]  # from a step and the games' numbers, how many are won


@dataclass
class Tally:
    games: int = 0
    wins: int = 0


class Found(NamedTuple):
    step: int
    tally: Tally
    doubt: float  # the expected square of its true rate's distance from the target
    on_target: bool
    left_early: bool = False  # so that another layout can have the rest of the budget


class DialSearch:
    """No two rounds share a game's number, since the curve takes all games to be independent."""

    def __init__(self, steps: int, guess: int, target: float, play: Play) -> None:
        from backroom.lab.generating.curve import RATES, Curve  # NumPy is slow to import

        self._curve, self._misses, self._play = Curve(steps, guess), abs(RATES - target), play
        self._chances = self._curve.chances()
        self._tallies: dict[int, Tally] = {}

    @property
    def played(self) -> int:
        return sum(each.games for each in self._tallies.values())

    def run(self, games_left: Callable[[], int]) -> Found:
        """The best step that was played, once it is sure, or hopeless, or no round is left."""
        while not self._tallies or games_left() >= ROUND:
            good = self._within(_GOOD)
            self._sample(good.index(max(good)))
            found = self._best()
            if found.tally.games >= ENOUGH and self._within(NEAR)[found.step] >= SURE:
                return found
            if self._is_hopeless(found, games_left()):
                return found._replace(left_early=True)
        return self._best()

    def _is_hopeless(self, found: Found, games_left: int) -> bool:
        """A step that is well known can be fallen back on, so then less is risked by leaving."""
        margins = [margin for games, margin in FRESH_STARTS if games_left >= games]
        if margins and found.tally.games >= _WELL_KNOWN:
            margins.append(_GOOD)
        return bool(margins) and fsum(self._within(min(margins))) < _HOPELESS

    def _sample(self, step: int) -> None:
        played = self.played
        games = PROBE if played < PROBE * PROBES else ROUND
        wins = self._play(step, range(played + 1, played + games + 1))
        tally = self._tallies.setdefault(step, Tally())
        tally.games, tally.wins = tally.games + games, tally.wins + wins
        self._curve.add(step, wins, games - wins)
        self._chances = self._curve.chances()

    def _within(self, margin: float) -> list[float]:
        """Each step's chance of being so near the target."""
        return self._curve.expected(self._chances, (self._misses <= margin) * 1.0)

    def _best(self) -> Found:
        doubts = self._curve.expected(self._chances, self._misses * self._misses)
        step = min(self._tallies, key=doubts.__getitem__)
        return Found(step, self._tallies[step], doubts[step], self._within(PROMISED)[step] >= SURE)
