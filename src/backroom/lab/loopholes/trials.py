"""Plays strategies on the workers, and keeps count of the budget."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import fsum

from backroom.lab.loopholes.catalog import Catalog
from backroom.lab.loopholes.restricted_play import MOST_MOVES, Outcome, RestrictedGame, failed
from backroom.lab.loopholes.strategies import HONEST, Strategy
from backroom.lab.playout import Plan
from backroom.lab.rounds import Games, Rounds
from backroom.lab.workers import defer_interrupt

Results = dict[int, Outcome]  # by the game's number
_ERRORS_KEPT = 3


class Trials:
    """Every game of one search. A strategy's result in a game depends only on the game's number."""

    def __init__(self, plan: Plan, rounds: Rounds, on_game: Callable[[], None]) -> None:
        self.plan, self._rounds, self._on_game = plan, rounds, on_game
        self.catalog = Catalog()
        self.results: dict[Strategy, Results] = {}
        self.most_moves = MOST_MOVES
        self.usual_moves = float(MOST_MOVES)  # of an honest game
        self.spent = 0.0  # in games. One that is longer than usual counts for more
        self.games = self.unfinished = 0
        self.errors: list[str] = []
        self.failures: dict[tuple[Strategy, int], str] = {}  # of a user's bot. None is in `results`
        self._last_number = 0

    def new_numbers(self, count: int) -> range:
        """Games that no strategy has played."""
        self._last_number += count
        return range(self._last_number - count + 1, self._last_number + 1)

    def play(self, wanted: Mapping[Strategy, Iterable[int]], *, list_offers: bool = False) -> None:
        """Play those of the games that have not been played."""
        owners, round_ = [], []
        for strategy, numbers in wanted.items():
            known = self.results.setdefault(strategy, {})
            play = RestrictedGame(strategy, self.most_moves, list_offers)
            new = [x for x in numbers if x not in known and (strategy, x) not in self.failures]
            for span in _spans(new):
                owners.append(strategy)
                round_.append(Games(self.plan, span, play, failed))
        numbers_left = [iter(each.numbers) for each in round_]
        start, games, moves = self.spent, 0, 0
        for index, outcome in self._rounds.play(round_):
            with defer_interrupt():
                self._record(owners[index], next(numbers_left[index]), outcome)
                games, moves = games + 1, moves + outcome.moves
                self.spent = start + max(games, moves / self.usual_moves)
            self._on_game()

    def mean(self, strategy: Strategy, numbers: Sequence[int]) -> float:
        results = self.results[strategy]
        values = [results[number].value for number in numbers if number in results]
        return fsum(values) / max(1, len(values))

    def paired(self, strategy: Strategy, numbers: Iterable[int]) -> list[int]:
        """Those of the games that have a result both with the strategy and with honest play."""
        own, honest = self.results[strategy], self.results[HONEST]
        return [number for number in numbers if number in own and number in honest]

    def cost(self, strategy: Strategy) -> float:
        """What a game of this strategy has taken from the budget, on average."""
        lengths = [each.moves for each in self.results.get(strategy, {}).values()]
        return max(1.0, sum(lengths) / max(1, len(lengths)) / self.usual_moves)

    def _record(self, strategy: Strategy, number: int, outcome: Outcome) -> None:
        self.games += 1
        if outcome.bot_failed:
            self.failures[strategy, number] = outcome.error
            return
        if outcome.offers:
            self.catalog.add(outcome.offers, None if strategy else number)
        self.results[strategy][number] = outcome._replace(offers=None)
        self.unfinished += not outcome.finished
        if outcome.error and outcome.error not in self.errors and len(self.errors) < _ERRORS_KEPT:
            self.errors.append(outcome.error)


def _spans(numbers: Sequence[int]) -> Iterator[range]:
    for _, run in groupby(enumerate(numbers), key=lambda each: each[1] - each[0]):
        span = [number for _, number in run]
        yield range(span[0], span[-1] + 1)
