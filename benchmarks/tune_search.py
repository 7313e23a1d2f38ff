"""The search of `backroom tune` beside Optuna's, on stand-in win rates whose truth is known.

    pip install optuna
    python benchmarks/tune_search.py [--runs 30] [--only backroom]

Each searcher may play the same number of games, on shared seeds, and its answer is judged by the
true rate. Backroom also confirms its answer out of those games. Optuna searches with them all.
"""

import argparse
import math
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from backroom.lab.tuning import candidates
from backroom.lab.tuning.candidates import Point, Scale
from backroom.lab.tuning.schedule import Schedule
from backroom.lab.tuning.targets import PLAYERS, Evidence, Rate

TARGET, TOLERANCE = 0.55, 0.05
SAME_LUCK = 0.5  # the share of games in which a shared seed gives two candidates the same luck


class Surface(NamedTuple):
    sizes: tuple[int, ...]  # how many values each number can take
    original: Point
    rate: Callable[[Point], float]

    @property
    def scales(self) -> list[Scale]:
        pairs = zip(self.sizes, self.original, strict=True)
        return [Scale([[n / (size - 1)] for n in range(size)], size, own) for size, own in pairs]

    @property
    def games(self) -> int:
        """The most that `backroom tune` plays by default."""
        return 1_200 + 1_200 * len(self.sizes)


def logistic(x: float) -> float:
    return 1 / (1 + math.exp(-x))


def slope(rng: Random, sizes: tuple[int, ...], steep: float, top: float = 1.0) -> Surface:
    """Each number moves the odds by its own amount, and the first two interact."""
    weights = [steep * rng.choice((-1, 1)) * rng.uniform(0.3, 1) for _ in sizes]
    middle, both = [rng.uniform(0.2, 0.8) for _ in sizes], rng.uniform(-2, 2) * (len(sizes) > 1)

    def rate(point: Point) -> float:
        away = [n / (size - 1) - x for n, size, x in zip(point, sizes, middle, strict=True)]
        odds = math.fsum(map(math.prod, zip(weights, away, strict=True)))
        return top * logistic(odds + both * math.prod(away[:2]))

    return Surface(sizes, tuple(map(rng.randrange, sizes)), rate)


def hump(rng: Random, sizes: tuple[int, ...]) -> Surface:
    """Low at both ends of each range, with a peak somewhere between."""
    peak, height = [rng.uniform(0.2, 0.8) for _ in sizes], rng.uniform(0.4, 0.65)

    def rate(point: Point) -> float:
        apart = math.dist([n / (size - 1) for n, size in zip(point, sizes, strict=True)], peak)
        return 0.15 + height * math.exp(-((apart / 0.2) ** 2) / len(sizes))

    return Surface(sizes, tuple(map(rng.randrange, sizes)), rate)


def ragged(rng: Random, size: int) -> Surface:
    """Choices whose order says nothing."""
    rates = [rng.uniform(0.2, 0.9) for _ in range(size)]
    return Surface((size,), (rng.randrange(size),), lambda point: rates[point[0]])


SURFACES: dict[str, Callable[[Random], Surface]] = {
    "1 number, 8 values": partial(slope, sizes=(8,), steep=5),
    "1 number, 100 values, steep": partial(slope, sizes=(100,), steep=20),
    "1 number, a hump": partial(hump, sizes=(20,)),
    "1 number, ragged": partial(ragged, size=8),
    "1 number, out of reach": partial(slope, sizes=(8,), steep=5, top=0.45),
    "2 numbers": partial(slope, sizes=(8, 8), steep=5),
    "2 numbers, a hump": partial(hump, sizes=(10, 10)),
    "3 numbers": partial(slope, sizes=(6, 8, 10), steep=4),
    "4 numbers": partial(slope, sizes=(6, 8, 8, 10), steep=4),
}


class Table:
    """Stands in for the lab: plays a candidate's next games, and counts them."""

    def __init__(self, surface: Surface, seed: int) -> None:
        self.surface, self._own = surface, Random(f"{seed}/own")
        shared = Random(f"{seed}/shared")
        self._luck = [
            shared.random() if shared.random() < SAME_LUCK else None for _ in range(surface.games)
        ]
        self.wins, self.games = Counter[Point](), Counter[Point]()

    @property
    def left(self) -> int:
        return self.surface.games - self.games.total()

    def play(self, point: Point, games: int) -> None:
        rate, done = self.surface.rate(point), self.games[point]
        for luck in self._luck[done : done + min(games, self.left)]:
            self.wins[point] += (self._own.random() if luck is None else luck) < rate
            self.games[point] += 1

    def play_fresh(self, point: Point, games: int) -> float:
        wins = sum(self._own.random() < self.surface.rate(point) for _ in range(games))
        self.wins[point] += wins
        self.games[point] += games
        return wins / games


def backroom(table: Table, seed: int) -> Point:
    def known() -> dict[Point, Evidence]:
        return {
            point: Evidence(n, {PLAYERS: Rate(PLAYERS, "", 1, table.wins[point], n, TARGET)})
            for point, n in table.games.items()
        }

    def play(wanted: dict[Point, int]) -> None:
        for point, games in wanted.items():
            table.play(point, games)

    def confirm(point: Point, games: int) -> bool:
        return abs(table.play_fresh(point, games) - TARGET) <= TOLERANCE

    surface = table.surface
    schedule = Schedule(surface.scales, TOLERANCE, surface.games, seed, lambda _: True)
    return schedule.run(known, play, confirm)


def with_optuna(table: Table, seed: int, steps: int) -> Point:
    """TPE, from the original values. A trial is `steps` batches of 20 games, unless it is pruned.

    It pays the same price for a change, and a repeated candidate's games are pooled.
    """
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    warnings.simplefilter("ignore")
    scales = table.surface.scales

    def cost(point: Point, noise: float = 0.0) -> float:
        miss = table.wins[point] / table.games[point] - TARGET
        spread = math.hypot(miss, noise / math.sqrt(table.games[point]))
        return spread + 0.3 * TOLERANCE * candidates.size_of_change(scales, point)

    def objective(trial: optuna.Trial) -> float:
        point = tuple(trial.suggest_int(str(n), 0, x.allowed - 1) for n, x in enumerate(scales))
        for step in range(1, steps + 1):
            table.play(point, 20)
            trial.report(cost(point), step)
            if not table.left:
                study.stop()
            elif trial.should_prune():
                raise optuna.TrialPruned
        return cost(point)

    pruner = optuna.pruners.SuccessiveHalvingPruner(min_resource=1, reduction_factor=2)
    sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=5, multivariate=True)
    study = optuna.create_study(sampler=sampler, pruner=pruner)
    study.enqueue_trial({str(n): x.original for n, x in enumerate(scales)})
    study.optimize(objective)
    return min(table.games, key=partial(cost, noise=0.5))  # so that a lucky few games do not win


SEARCHERS: dict[str, Callable[[Table, int], Point]] = {
    "backroom": backroom,
    "optuna-160": partial(with_optuna, steps=8),
    "optuna-320": partial(with_optuna, steps=16),
}


def judge(make: Callable[[Random], Surface], search: Callable, seed: int) -> tuple[float, ...]:
    """Whether it landed, its miss in points, its change beyond the least needed, and its games.

    Where no candidate is within the tolerance, landing is being within 2 points of the nearest.
    """
    surface = make(Random(f"{seed}/surface"))
    table, scales = Table(surface, seed), surface.scales
    answer = search(table, seed)
    misses = {x: abs(surface.rate(x) - TARGET) for x in product(*map(range, surface.sizes))}
    nearest = min(misses.values())
    enough = TOLERANCE if nearest <= TOLERANCE else nearest + 0.02
    least = min(candidates.size_of_change(scales, x) for x in misses if misses[x] <= enough)
    needless = max(0.0, candidates.size_of_change(scales, answer) - least)
    return misses[answer] <= enough, 100 * misses[answer], needless, table.games.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=30, help="of each searcher on each surface")
    parser.add_argument("--first", type=int, default=2000, help="the first run's seed")
    parser.add_argument("--only", choices=SEARCHERS)
    args = parser.parse_args()
    seeds = range(args.first, args.first + args.runs)
    print(f"{'':30}{'':16}{'Landed':>8}{'Miss':>7}{'Needless change':>17}{'Games':>7}")
    for name in [args.only] if args.only else SEARCHERS:
        results = {
            title: [judge(make, SEARCHERS[name], seed) for seed in seeds]
            for title, make in SURFACES.items()
        }
        results["All"] = [each for runs in results.values() for each in runs]
        for title, runs in results.items():
            landed, miss, needless, games = map(fmean, zip(*runs, strict=True))
            print(f"{title:30}{name:16}{landed:8.0%}{miss:7.1f}{needless:17.2f}{games:7.0f}")


if __name__ == "__main__":
    main()
