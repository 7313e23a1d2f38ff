"""Divides a tuning's games between the search and the confirmation of its answer."""

from collections.abc import Callable, Mapping, Sequence

from backroom.lab.tuning.candidates import Point, Scale
from backroom.lab.tuning.search import Evidence, Search

_STEPS = 120  # first tries that the games would pay for, with one value varied
_STEPS_FOR_ANOTHER = 60

Known = Callable[[], Mapping[Point, Evidence]]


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
        self.step = max(2, games // steps)
        self._games, self._to_confirm = games, min(games // 4, 30 * self.step)
        self._search = Search(scales, tolerance, self.step, seed, usable)
        self.answer = self._search.answer

    def run(
        self,
        known: Known,
        play: Callable[[Mapping[Point, int]], None],
        confirm: Callable[[Point, int], bool],
    ) -> None:
        """Search, and confirm the answer. If that fails, try once more with what it showed."""
        self.search(known, play, self._games - 2 * self._to_confirm)
        first = self.answer(known())
        if not confirm(first, self._to_confirm):
            self.search(known, play, self._games - self._to_confirm)
            second = self.answer(known())
            if second != first or self._search.is_possible(known(), first):
                confirm(second, self._to_confirm)

    def search(self, known: Known, play: Callable[[Mapping[Point, int]], None], until: int) -> None:
        """Until the answer is clear, or this many games have been played in all."""
        while True:
            evidence = known()
            left = until - sum(each.games for each in evidence.values())
            wanted = self._search.next_round(evidence) if left > 0 else {}
            if not wanted or left < len(wanted):
                return
            play({point: min(games, left // len(wanted)) for point, games in wanted.items()})
