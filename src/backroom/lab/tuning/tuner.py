"""Plays the games that the search asks for, then checks its answer on fresh seeds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import Any

from backroom.bots.own.specs import AnyBot
from backroom.engine import SetupError
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import PackSource
from backroom.lab.failures import Failures, FirstWarnings
from backroom.lab.rounds import Rounds, games_of
from backroom.lab.tally import Tally
from backroom.lab.tuning import targets
from backroom.lab.tuning.candidates import Point
from backroom.lab.tuning.ranges import said
from backroom.lab.tuning.request import TOLERANCE, Request, check_request
from backroom.lab.tuning.result import Outcome, Progress, Trial, Tuning
from backroom.lab.tuning.targets import EVEN, PLAYERS, Evidence
from backroom.lab.workers import defer_interrupt

FIRST_FRESH = 1_000_001  # the number of the first game that confirms, if the search has fewer
_WIDEST = 2.5  # of an interval that can confirm an answer, in tolerances
_MORE_UNFINISHED = 0.1  # than the original's share, at which a candidate is set aside


def tune(
    game: str | AnyGame,
    *,
    vary: Mapping[str, object],
    target: float | str,
    pack: PackSource = None,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    bots: AnyBot = "normal",
    bot: Mapping[str, AnyBot] | None = None,
    options: Mapping[str, Any] | None = None,
    iterations: int | None = None,
    tolerance: float | str = TOLERANCE,
    games: int | None = None,
    workers: int = 1,
    cluster: str | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Tuning:
    """Find the smallest change that brings the players' win rate within `tolerance` of `target`.

    `vary` gives each path a range, as `"2..8"`, or a list of choices. The target `"even"` asks for
    even seats and characters instead. At most `games` are played. The same seed gives the same
    result, wherever the games are played. Ctrl+C gives what is known so far.
    """
    request = check_request(
        game,
        vary=vary,
        target=target,
        pack=pack,
        players=players,
        seed=seed,
        bots=bots,
        bot=bot,
        options=options,
        iterations=iterations,
        tolerance=tolerance,
        games=games,
    )
    with Rounds(workers, cluster) as rounds:
        return _Tuner(request, rounds, progress).run()


class _Tuner:
    def __init__(
        self, request: Request, rounds: Rounds, progress: Callable[[Progress], None] | None
    ) -> None:
        from backroom.lab.tuning.schedule import Schedule  # NumPy, which no worker needs

        self._request, self._rounds, self._progress = request, rounds, progress
        self._schedule = Schedule(
            request.scales, request.tolerance, request.games, request.plans[0].seed, self._usable
        )
        self._all = defaultdict[Point, Tally](Tally)  # the search's games and the fresh ones
        self._searched = defaultdict[Point, Tally](Tally)
        self._next = Counter[Point]()  # how many of the shared seeds each has had
        self._fresh = defaultdict[Point, Tally](Tally)
        self._failures, self._warnings = Failures(), FirstWarnings()
        self._first_fresh: dict[Point, int] = {}
        self._fresh_seeds, self._played = max(FIRST_FRESH, request.games + 1), 0

    def run(self) -> Tuning:
        try:
            self._search({self._request.original: self._schedule.step})
            self._check_winnable()
            answer = self._schedule.run(self._evidence, self._search, self._confirm)
        except KeyboardInterrupt:
            best = self._schedule.answer(self._evidence()) if self._all else self._request.original
            return self._result(next(reversed(self._fresh), best), interrupted=True)
        return self._result(answer, interrupted=False)

    def _search(self, wanted: Mapping[Point, int]) -> None:
        numbers = {x: range(self._next[x] + 1, self._next[x] + n + 1) for x, n in wanted.items()}
        self._next.update(wanted)
        self._play("Searching", numbers, self._searched)

    def _confirm(self, point: Point, games: int) -> bool:
        """Whether every rate is on target. A second run of one candidate adds to its first."""
        self._first_fresh.setdefault(point, self._fresh_seeds)
        numbers = range(self._fresh_seeds, self._fresh_seeds + games)
        self._fresh_seeds += games
        self._play("Confirming on fresh seeds", {point: numbers}, self._fresh)
        return self._outcome(self._trial(point, self._fresh[point])) == "reached"

    def _play(
        self, stage: str, numbers: Mapping[Point, range], into: Mapping[Point, Tally]
    ) -> None:
        request = self._request
        tables = [(point, plan) for point in numbers for plan in request.plans_of(point)]
        team, most = request.plans[0].rules.team, request.games * len(request.plans)
        for index, row in self._rounds.play([games_of(plan, numbers[x]) for x, plan in tables]):
            with defer_interrupt():
                point = tables[index][0]
                into[point].add(row, team)
                self._all[point].add(row, team)
                self._played += 1
                for failure in row.failures:
                    self._failures.add(failure)
            self._warnings.see(row.failures)
            if self._progress:
                self._progress(Progress(stage, self._played, most))

    def _check_winnable(self) -> None:
        request = self._request
        tally = self._all[request.original]
        if tally.all_drawn:
            raise SetupError(
                "These games have no winner or loser, as with a GM, so there is nothing to tune."
            )
        if tally.failed and tally.failed + tally.crashed == tally.games:
            raise SetupError(f"No game finishes. In the first: {tally.failures.first[0].error}")
        if tally.crashed == tally.games:
            raise SetupError(f"Every game crashes, the first with {tally.crashes[0].error}")
        rates = self._trial(request.original, tally).rates
        if request.target == EVEN and tally.finished and all(x.kind == PLAYERS for x in rates):
            raise SetupError(
                "The players win or lose together, and have the same characters in every game, so "
                "there is nothing to even out. Give a win rate as the target, such as 55%."
            )

    def _usable(self, point: Point) -> bool:
        return bool(self._request.plans_of(point)) and not self._stalls(point)

    def _stalls(self, point: Point) -> bool:
        """A game that never ends is not won, but that is no way to make a pack harder."""
        own, usual = self._all.get(point), self._all.get(self._request.original)
        if not own or not usual or (unfinished := own.capped + own.crashed) < 3:
            return False
        share = (usual.capped + usual.crashed) / usual.games
        return unfinished / own.games > min(0.99, 1.5 * share + _MORE_UNFINISHED) > share

    def _trial(self, point: Point, tally: Tally) -> Trial:
        request = self._request
        original = self._all.get(request.original, tally)
        rates = targets.rates(request.target, request.plans, tally, original)
        unfinished = tally.capped + tally.crashed
        return Trial(request.values(point), tally.games, rates, unfinished, tally.crashes)

    def _evidence(self) -> dict[Point, Evidence]:
        return {
            point: Evidence(
                tally.games // len(self._request.plans),
                {(x.kind, x.who, x.players): x for x in self._trial(point, tally).rates},
            )
            for point, tally in self._all.items()
        }

    def _outcome(self, after: Trial) -> Outcome:
        request = self._request
        if not after.rates or after.unfinished == after.games:
            return "unconfirmed"
        if off := targets.off_target(after.rates, request.target, request.tolerance):
            gaps = (max(x.interval[0] - x.target, x.target - x.interval[1]) for x in off)
            return "out_of_reach" if max(gaps) > request.tolerance else "unconfirmed"
        widths = [high - low for low, high in (each.interval for each in after.rates)]
        return "reached" if median(widths) <= _WIDEST * request.tolerance else "unconfirmed"

    def _result(self, point: Point, *, interrupted: bool) -> Tuning:
        request = self._request
        after = self._trial(point, self._fresh[point]) if point in self._fresh else None
        outcome = "interrupted" if interrupted or after is None else self._outcome(after)
        changes = request.changes(point)
        tried = {x: self._trial(x, tally) for x, tally in sorted(self._searched.items())}
        stalled = [
            f"With {', '.join(f'{path}={said(x)}' for path, x in request.changes(each).items())}: "
            f"{trial.unfinished:,} of {trial.games:,} games did not finish."
            for each, trial in tried.items()
            if self._stalls(each)
        ]
        return Tuning(
            "already" if outcome == "reached" and not changes else outcome,
            request.target,
            request.tolerance,
            request.plans[0].seed,
            self._played,
            changes,
            tried.get(request.original),
            after,
            self._first_fresh.get(point, self._fresh_seeds),
            list(tried.values()),
            [*(why for _, why in sorted(request.invalid.items())), *stalled],
            request.varied,
            request.plans,
            self._failures,
        )
