"""The stages of a search at one size of table, and how they share its budget."""

from collections.abc import Callable
from time import monotonic

from backroom.engine import SetupError
from backroom.lab.loopholes import confirmation
from backroom.lab.loopholes.confirmation import Verdicts
from backroom.lab.loopholes.idle_choices import idle_choices
from backroom.lab.loopholes.restricted_play import MOST_MOVES
from backroom.lab.loopholes.results import IdleChoice, TableSearch
from backroom.lab.loopholes.search import Search
from backroom.lab.loopholes.strategies import HONEST, Strategy
from backroom.lab.loopholes.trials import Trials
from backroom.lab.playout import Plan
from backroom.lab.rounds import Rounds
from backroom.lab.statistics import wilson

FEWEST_GAMES, MOST_GAMES = 200, 1_000_000  # of a budget
_MOST_BY_DEFAULT = 20_000
_PILOT_GAMES = 10
_MOST_FINALISTS = 5
_FEWEST_TO_CONFIRM, _MOST_TO_CONFIRM = 60, 500  # games of each finalist
_LONGEST = 12  # times an honest game's moves, after which a game is stopped
_LEAST_CAP = 4_000  # moves


class TableRun:
    """After Ctrl+C in `run`, `summary` and `leads` still give what is known."""

    def __init__(self, plan: Plan, rounds: Rounds, tell: Callable[[float, int, str], None]) -> None:
        """`tell` is given the games spent, the budget and the stage, after each game."""
        self._trials = Trials(plan, rounds, lambda: self._tell_progress(tell))
        self._search = Search(self._trials)
        self._stage, self._budget = "Playing honestly", 0
        self.verdicts = Verdicts([], [], [])
        self.idle: list[IdleChoice] = []

    def run(self, games: int | None, seconds: float | None, searches: int) -> None:
        trials, search = self._trials, self._search
        deadline = monotonic() + 0.75 * seconds if seconds else None
        budget = self._budget = self._choose_budget(games, seconds)
        honest = trials.new_numbers(min(400, max(0, budget // 30 - trials.games)))
        trials.play({HONEST: honest}, list_offers=True)
        reserved = min(3000, int(max(0.16 * budget, min(0.35 * budget, 240))))

        def share(part: float) -> float:
            return max(0.0, part * (budget - reserved - trials.spent))

        self._stage = "Trying each restriction alone"
        search.try_singles(share(0.33))
        self._stage = "Looking for choices that never matter"
        self.idle = idle_choices(trials, share(0.08))
        self._stage = "Combining the best"
        search.combine_best(share(0.1))
        self._stage = "Searching more widely"
        search.widen(share(0.75), lambda: deadline is None or monotonic() < deadline)
        self._stage = "Dropping needless parts"
        count = max(1, min(_MOST_FINALISTS, reserved // 100))
        search.race(search.leaders(3 * count), min(share(0.4), 400 * count))
        leaders = search.leaders(count)
        each_share = share(1) / max(1, sum(len(each) > 1 for each in leaders))
        finalists = list(dict.fromkeys(search.simplify(each, each_share) for each in leaders))
        self._stage = "Confirming on fresh seeds"
        affordable = int(reserved / (1 + sum(map(trials.cost, finalists))))
        fewest = min(_FEWEST_TO_CONFIRM, reserved // (1 + len(finalists)))
        fresh = trials.new_numbers(min(_MOST_TO_CONFIRM, max(fewest, affordable)))
        self.verdicts = confirmation.confirm(trials, finalists, fresh, searches)

    def keep_leads(self) -> None:
        """For a run that was cut short: its best strategies, as the search measured them."""
        results = self._trials.results
        for strategy in self._search.leaders(_MOST_FINALISTS) if results.get(HONEST) else ():
            if both := self._trials.paired(strategy, results[strategy]):
                self.verdicts.unconfirmed.append(confirmation.measure(self._trials, strategy, both))

    def summary(self) -> TableSearch | None:
        trials = self._trials
        if not (honest := trials.results.get(HONEST)):
            return None
        wins = sum(each.won for each in honest.values())
        tried: list[Strategy] = [each for each, games in trials.results.items() if each and games]
        singles = sum(len(each) == 1 for each in tried)
        return TableSearch(
            trials.plan.players,
            wins / len(honest),
            *wilson(wins, len(honest)),
            honest_games=len(honest),
            threshold=confirmation.threshold(wins / len(honest)),
            games=trials.games,
            singles=singles,
            combinations=len(tried) - singles,
            kinds=tuple(sorted({part.kind for each in tried for part in each})),
            never_taken=tuple(trials.catalog.never_taken()),
            unfinished=trials.unfinished,
            errors=tuple(trials.errors),
            failed=len(trials.failures),
            first_failure=next(iter(trials.failures.values()), ""),
        )

    def _choose_budget(self, games: int | None, seconds: float | None) -> int:
        """From a few honest games. Only the second half is timed, since workers must start."""
        trials = self._trials
        trials.play({HONEST: trials.new_numbers(_PILOT_GAMES)}, list_offers=True)
        start = monotonic()
        trials.play({HONEST: trials.new_numbers(_PILOT_GAMES)}, list_offers=True)
        pace = _PILOT_GAMES / max(monotonic() - start, 1e-6)
        lengths = [each.moves for each in trials.results[HONEST].values() if each.finished]
        if not lengths:
            errors = [*trials.failures.values(), *trials.errors]
            cause = errors[0] if errors else f"each ran past {MOST_MOVES:,} moves"
            raise SetupError(f"No honest game finished, so there is nothing to beat: {cause}")
        trials.usual_moves = max(1.0, sum(lengths) / len(lengths))
        trials.most_moves = max(_LEAST_CAP, int(_LONGEST * trials.usual_moves))
        if seconds:
            games = min(games or MOST_GAMES, int(pace * seconds))
        elif games is None:
            games = int(trials.plan.rules.move_kinds.budget / trials.usual_moves)
            searching = "hard" in trials.plan.levels.values()  # a move then takes far longer
            games = FEWEST_GAMES if searching else min(games, _MOST_BY_DEFAULT)
        return max(games, FEWEST_GAMES)

    def _tell_progress(self, tell: Callable[[float, int, str], None]) -> None:
        tell(self._trials.spent, self._budget, self._stage)
