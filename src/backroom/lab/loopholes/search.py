"""The search at one size of table: honest play, each restriction alone, then combinations.

Nothing here is a finding. What it ranks highest is measured afresh in `confirmation`.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil, fsum, log
from random import Random

from backroom.lab.loopholes.strategies import HONEST, Restriction, Strategy, kinds_of, without
from backroom.lab.loopholes.trials import Results, Trials
from backroom.lab.loopholes.variation import Variation

_CULL = 3  # each round of a race keeps one strategy in so many
_FEWEST_GAMES = 3  # for a strategy in its first round
_PRIOR_GAMES = 6  # a strategy is taken to be as good as honest play, with the weight of so many
_PART_COST = 0.01  # in value, so that the simpler of two equals ranks higher
_PARENTS = 8
_GENERATIONS = 12
_NEEDLESS = 0.03  # a part is dropped unless the strategy's value falls by more without it
_FEWEST_TO_SIMPLIFY = 8  # games
_SURE_RATE, _SURE_GAMES = 0.93, 20


class Search:
    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self._singles: list[Restriction] = []
        self._rng = Random(f"loopholes/{trials.plan.seed}/{trials.plan.players}")

    def try_singles(self, budget: float) -> None:
        """On the honest games' seeds. One that a restriction cannot change is not played again."""
        trials = self.trials
        numbers, honest = sorted(trials.catalog.honest), trials.results[HONEST]
        singles: list[Strategy] = []
        first_round = 0.0
        for part in trials.catalog.singles():
            same = {n: honest[n] for n in numbers if not trials.catalog.may_change(part, n)}
            first_round += _FEWEST_GAMES * (1 - len(same) / len(numbers))
            if singles and first_round > 0.6 * budget:
                break
            trials.results[(part,)] = same
            singles.append((part,))
        self._singles = [part for (part,) in self.race(singles, budget, numbers)]

    def combine_best(self, budget: float) -> None:
        """Each pair of the best restrictions, and the best three, four and five together."""
        best = list({part.kind: part for part in reversed(self._singles[:30])}.values())
        best = sorted(best, key=self._singles.index)[:_PARENTS]
        pairs = sorted(combinations(best, 2), key=lambda pair: sum(map(best.index, pair)))
        groups = [*(best[:n] for n in (3, 4, 5)), *pairs]
        combined = list(dict.fromkeys(map(self.trials.catalog.strategy, groups)))
        self.race(combined[: int(budget / _FEWEST_GAMES / 3)], budget)

    def widen(self, budget: float, has_time: Callable[[], bool]) -> None:
        """Generations of variations on the best so far, each of which is raced on new seeds.

        A sure win cannot be bettered, so from then on the search looks for others.
        """
        trials, end = self.trials, self.trials.spent + budget
        variation = Variation(trials.catalog, self._singles, self._rng)
        share = max(budget / _GENERATIONS, 20 * _FEWEST_GAMES)
        while self._singles and trials.spent + share / 2 < end and has_time():
            sure = [each for each in self.leaders() if self._is_sure(each)]
            parents = [each for each in self.leaders() if _is_new(each, sure)][:_PARENTS]
            if not parents:
                return
            # A strategy may reach kinds of move that honest play never meets.
            trials.play(dict.fromkeys(parents[:2], trials.new_numbers(1)), list_offers=True)
            count = int(min(share / _FEWEST_GAMES / 2.5, 4 * share**0.5))
            children = dict.fromkeys(variation.child(parents) for _ in range(4 * count))
            fresh = [x for x in children if x and x not in trials.results and _is_new(x, sure)]
            if not fresh:
                return
            self.race([*parents, *fresh[:count]], min(share, end - trials.spent))

    def race(
        self, strategies: Sequence[Strategy], budget: float, numbers: Sequence[int] = ()
    ) -> list[Strategy]:
        """Successive halving on the same seeds. The strategies come back with the best first."""
        trials, end = self.trials, self.trials.spent + budget
        numbers = numbers or trials.new_numbers(ceil(max(budget, _FEWEST_GAMES)))
        alive, out, played = list(strategies), list[Strategy](), 0
        rounds = max(1, round(log(max(1, len(alive)), _CULL)))
        for left in range(rounds, 0, -1) if alive else ():
            more = int((end - trials.spent) / left / fsum(map(trials.cost, alive)))
            if played and (trials.spent + len(alive) > end or played == len(numbers)):
                break
            played = min(len(numbers), played + max(more, 1 if played else _FEWEST_GAMES))
            trials.play(dict.fromkeys(alive, numbers[:played]))
            means = {each: trials.mean(each, numbers[:played]) for each in alive}
            alive.sort(key=lambda each: -means[each])
            # Among many that have won every game, luck alone would decide which go on.
            kept = max(ceil(len(alive) / _CULL), sum(mean == 1 for mean in means.values()))
            alive, out = alive[:kept], alive[kept:] + out
        return alive + out

    def value(self, strategy: Strategy) -> float:
        """Its mean value, drawn towards honest play's by as much as its games are few."""
        return self._estimate(strategy, self._honest_value())

    def leaders(self, count: int | None = None) -> list[Strategy]:
        """The best so far, of which no two restrict the same kinds, and none adds to a sure win."""
        honest, found = self._honest_value(), dict[frozenset[str], Strategy]()
        sure: list[Strategy] = []
        active = [x for x, results in self.trials.results.items() if x and _any_used(results)]
        for strategy in sorted(active, key=lambda each: -self._estimate(each, honest)):
            kinds = kinds_of(strategy)
            if kinds not in found and _is_new(strategy, sure):
                found[kinds] = strategy
                sure += [strategy] * self._is_sure(strategy)
        return list(found.values())[:count]

    def simplify(self, strategy: Strategy, budget: float) -> Strategy:
        """Without the parts that changed no move, or that it does as well without."""
        trials = self.trials
        used = {index for outcome in trials.results[strategy].values() for index in outcome.used}
        games = int(budget / trials.cost(strategy) / (len(used) + 1))
        strategy = tuple(part for index, part in enumerate(strategy) if index in used)
        numbers = trials.new_numbers(min(200, max(_FEWEST_TO_SIMPLIFY, games)))
        alone = {part: self.value((part,)) for part in strategy}
        for part in sorted(strategy, key=alone.__getitem__):
            if not (simpler := without(strategy, part)):
                break
            trials.play({strategy: numbers, simpler: numbers})
            if trials.mean(simpler, numbers) >= trials.mean(strategy, numbers) - _NEEDLESS:
                strategy = simpler
        return strategy

    def _honest_value(self) -> float:
        results = self.trials.results[HONEST]
        return fsum(each.value for each in results.values()) / len(results)

    def _estimate(self, strategy: Strategy, honest: float) -> float:
        results = self.trials.results.get(strategy, {})
        total = fsum(each.value for each in results.values()) + _PRIOR_GAMES * honest
        return total / (len(results) + _PRIOR_GAMES) - _PART_COST * len(strategy)

    def _is_sure(self, strategy: Strategy) -> bool:
        results = self.trials.results[strategy].values()
        wins = sum(each.won for each in results)
        return len(results) >= _SURE_GAMES and wins >= _SURE_RATE * len(results)


def _is_new(strategy: Strategy, sure: Sequence[Strategy]) -> bool:
    return not any(kinds_of(each) <= kinds_of(strategy) for each in sure)


def _any_used(results: Results) -> bool:
    return any(outcome.used for outcome in results.values())
