"""Divides a tuning's games between the search and the confirmation of its answer."""

from collections.abc import Callable, Mapping, Sequence

from backroom.lab.tuning.candidates import Point, Scale
from backroom.lab.tuning.search import Search
from backroom.lab.tuning.targets import Evidence

_STEPS = 120  # first tries that the games would pay for, with one value varied
_STEPS_FOR_ANOTHER = 60
_STEPS_BEFORE = 4  # of the unchanged pack, so that its rate is worth reporting
_CONFIRMED = 0.8  # the chance of being within the tolerance, by all of a candidate's games

Known = Callable[[], Mapping[Point, Evidence]]
Play = Callable[[Mapping[Point, int]], None]


class Schedule:
    """`games` is the most to play at each size of table."""

    def __init__(
        self,
        scales: Sequence[Scale],
        tolerance: float,
        games: int,
        seed: int,
        usable: Callable[[Point], bool],
    ) -> None:
        steps = _STEPS + _STEPS_FOR_ANOTHER * (len(scales) - 1)
        self.step = max(5, games // steps)
        self._games, self._to_confirm = games, min(games // 4, 30 * self.step)
        self._search = Search(scales, tolerance, self.step, seed, usable)
        self.answer = self._search.answer

    def run(self, known: Known, play: Play, confirm: Callable[[Point, int], bool]) -> Point:
        """Search, and confirm the answer. If that leaves doubt, go on with what it showed, once."""
        play({self._search.original: _STEPS_BEFORE * self.step})
        self._search_until(known, play, self._games - 2 * self._to_confirm)
        first = self.answer(known())
        passed = confirm(first, self._to_confirm)
        if passed and self._search.chance(known(), first) >= _CONFIRMED:
            return first
        self._search_until(known, play, self._games - self._to_confirm)
        second = self.answer(known())
        if second == first and not self._search.chance(known(), first):
            return first
        return second if confirm(second, self._to_confirm) or not passed else first

    def _search_until(self, known: Known, play: Play, until: int) -> None:
        """Until the answer is clear, or this many games have been played in all."""
        while True:
            evidence = known()
            left = until - sum(each.games for each in evidence.values())
            wanted = self._search.next_round(evidence) if left > 0 else {}
            if not wanted or left < len(wanted):
                return
            play({point: min(games, left // len(wanted)) for point, games in wanted.items()})
