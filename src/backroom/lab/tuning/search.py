"""Decides which candidates get the next games, and which is the answer. It plays none itself.

A candidate starts with a few games, and gets more only while it could still be the answer.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from backroom.lab.statistics import normal_quantiles
from backroom.lab.tuning import candidates
from backroom.lab.tuning.candidates import Point, Scale
from backroom.lab.tuning.model import Floats, Model, to_angle, to_rate
from backroom.lab.tuning.targets import Evidence, Rate

_SURE = 0.9  # the chance of being within the tolerance at which a candidate is accepted
_LIKELY = 0.65  # the same for the unchanged pack, once it has had all its games
_WORTH_A_TRY = 0.3  # and at which a smaller change than an accepted one gets games
_HOPEFUL = 0.05  # the quantile of a candidate's miss by which it is judged while none is accepted
_CHANGE_COST = 0.3  # of a change across a whole range, in tolerances
_WORTH_GAINING = 0.5  # in tolerances
_TRIED_IN_VAIN = 14  # candidates for each varied value, before a target is out of reach
_SAMPLES = 80
_FEWEST_STEPS, _MOST_STEPS = 10, 32  # of games, for the answer and for any one candidate


class _Outlook(NamedTuple):
    """For each candidate. A cost is its miss, and a little for the size of its change."""

    chance: Floats  # that every rate is within the tolerance
    cost: Floats
    hoped: Floats  # its cost, with luck in every rate
    possible: NDArray[np.bool_]  # whether that would bring it well within the tolerance
    doubt: Floats  # the standard deviation of its cost
    games: Floats


class Search:
    """`step` is the games in a first try. `usable` is asked before a candidate gets any games."""

    def __init__(
        self,
        scales: Sequence[Scale],
        tolerance: float,
        step: int,
        seed: int,
        usable: Callable[[Point], bool],
    ) -> None:
        self._scales, self._tolerance, self._step = scales, tolerance, step
        self._usable, self._seed = usable, seed
        self.original = candidates.original(scales)
        allowed = candidates.candidates(scales, Random(f"{seed}/candidates"))
        self.points = list(dict.fromkeys([self.original, *allowed]))
        self._index = {point: n for n, point in enumerate(self.points)}
        self._open = np.ones(len(self.points), bool)
        self._open[0] = self.original in allowed
        self._change = np.array([candidates.size_of_change(scales, x) for x in self.points])
        self._places = np.array(
            [
                [at for x, n in zip(scales, p, strict=True) for at in x.places[n]]
                for p in self.points
            ]
        )
        self._luck: list[Floats] = []

    def next_round(self, evidence: Mapping[Point, Evidence]) -> dict[Point, int]:
        """How many more games to play of which candidates. None, once the answer is clear."""
        first = [x for x in candidates.first_tries(self._scales) if x not in evidence]
        if first := [x for x in [self.original, *first] if x not in evidence and self._ok(x)]:
            return dict.fromkeys(first, self._step)
        outlook = self._outlook(evidence)
        chosen = self._until_usable(lambda: self._to_play(outlook), evidence)
        return {
            self.points[n]: self._step * max(1, min(4, int(outlook.games[n]) // self._step // 2))
            for n in chosen
        }

    def answer(self, evidence: Mapping[Point, Evidence]) -> Point:
        """The smallest change that is surely near enough, or else the nearest that was played."""
        outlook = self._outlook(evidence)

        def best() -> list[int]:
            if (accepted := self._accepted(outlook)) is not None:
                return [accepted]
            nearest = self._least(outlook.cost, outlook.games > 0)
            return [0 if self._is_no_gain(outlook, n) else n for n in nearest]

        return self.points[[*self._until_usable(best, evidence), 0][0]]

    def chance(self, evidence: Mapping[Point, Evidence], point: Point) -> float:
        """That all of this candidate's rates are truly within the tolerance."""
        return float(self._outlook(evidence).chance[self._index[point]])

    def _ok(self, point: Point) -> bool:
        usable = self._usable(point)
        self._open[self._index[point]] &= usable
        return usable

    def _until_usable(
        self, choose: Callable[[], list[int]], evidence: Mapping[Point, Evidence]
    ) -> list[int]:
        for point in evidence:
            self._ok(point)
        while True:
            chosen = choose()
            if all(self._ok(self.points[n]) for n in chosen):
                return chosen

    def _least(self, values: Floats, among: NDArray[np.bool_]) -> list[int]:
        """The open candidate with the least value, if there is one. Ties go to the earlier."""
        indexes = np.flatnonzero(among & self._open)
        return [int(indexes[values[indexes].round(9).argmin()])] if indexes.size else []

    def _accepted(self, outlook: _Outlook) -> int | None:
        sure = (outlook.chance >= _SURE) & (outlook.games >= _FEWEST_STEPS * self._step)
        sure[0] |= outlook.chance[0] >= _LIKELY and outlook.games[0] >= _MOST_STEPS * self._step
        return next(iter(self._least(self._change - outlook.chance / 1e4, sure)), None)

    def _is_no_gain(self, outlook: _Outlook, n: int) -> bool:
        """Whether a change misses the target, and may beat the unchanged pack only by luck."""
        gain, doubt = outlook.cost[0] - outlook.cost[n], np.hypot(*outlook.doubt[[0, n]])
        return bool(self._open[0] and outlook.chance[n] < _WORTH_A_TRY and gain < doubt)

    def _to_play(self, outlook: _Outlook) -> list[int]:
        room = outlook.games < _MOST_STEPS * self._step
        few = outlook.games < _FEWEST_STEPS * self._step
        if self._open[0] and room[0] and _WORTH_A_TRY <= outlook.chance[0] < _SURE:
            return [0]
        if (accepted := self._accepted(outlook)) is not None:
            saved = self._change[accepted] - self._change
            smaller = room & (saved > 0) & (outlook.chance >= _WORTH_A_TRY)
            return self._least(-outlook.chance * np.sqrt(np.abs(saved)), smaller)
        if not (leader := self._least(outlook.cost, outlook.games > 0)):
            return self._least(outlook.hoped, room)
        if few[0] and not few[leader[0]] and self._is_no_gain(outlook, leader[0]):
            return [0]
        better = outlook.hoped < outlook.cost[leader[0]] - _WORTH_GAINING * self._tolerance
        better |= outlook.possible | (outlook.chance >= _WORTH_A_TRY)
        hopeful = self._least(outlook.hoped, room & better)
        if hopeful and outlook.chance[leader[0]] < _WORTH_A_TRY:
            return hopeful
        doubtful = few | (room & (outlook.chance >= _WORTH_A_TRY))
        chosen = list(dict.fromkeys([*hopeful, *(n for n in leader if doubtful[n])]))
        return chosen or self._before_giving_up(outlook)

    def _before_giving_up(self, outlook: _Outlook) -> list[int]:
        """The model may be wrong about what it has not seen, so the likeliest get a first try."""
        untried = outlook.games == 0
        is_enough = (~untried).sum() >= _TRIED_IN_VAIN * len(self._scales)
        return [] if is_enough else self._least(outlook.hoped, untried)

    def _outlook(self, evidence: Mapping[Point, Evidence]) -> _Outlook:
        tried = [self._index[point] for point in evidence]
        model = Model(self._places, tried)
        keys = list(dict.fromkeys(key for each in evidence.values() for key in each.rates))
        worst, squares = np.zeros((2, len(self.points), _SAMPLES + 1))
        lucky = int(_HOPEFUL * _SAMPLES)
        for n, key in enumerate(keys):
            misses = self._misses(model, [each.rates.get(key) for each in evidence.values()], n)
            misses = np.column_stack([misses, np.partition(misses, lucky)[:, lucky]])
            worst, squares = np.maximum(worst, misses), squares + misses**2
        # The worst rate alone would leave the others untuned, wherever nothing can mend it.
        miss = (worst + np.sqrt(squares / max(1, len(keys)))) / 2
        sampled, with_luck = miss[:, :-1], miss[:, -1]
        price = _CHANGE_COST * self._tolerance * self._change
        games = np.zeros(len(self.points))
        games[tried] = [each.games for each in evidence.values()]
        return _Outlook(
            chance=(worst[:, :-1] <= self._tolerance).mean(axis=1),
            cost=sampled.mean(axis=1) + price,
            hoped=with_luck + price,
            possible=worst[:, -1] <= _WORTH_GAINING * self._tolerance,
            doubt=sampled.std(axis=1),
            games=games,
        )

    def _misses(self, model: Model, rates: Sequence[Rate | None], number: int) -> Floats:
        """For each candidate, a sample of how far this rate may truly be from its target."""
        rows = [(x.wins, x.games, x.target) if x else (0, 0, 0.5) for x in rates]
        wins, games, targets = np.array(rows, float).T
        gaps = to_angle((wins + 3 / 8) / (games + 3 / 4)) - to_angle(targets)  # after Anscombe
        mean, deviation = model.estimate(gaps, games)
        if number == len(self._luck):
            draws = normal_quantiles(_SAMPLES)
            Random(f"{self._seed}/luck/{number}").shuffle(draws)
            self._luck.append(np.array(draws))
        target = np.average(targets, weights=games + 1e-9)
        angles = (to_angle(target) + mean)[:, None] + deviation[:, None] * self._luck[number]
        return np.asarray(np.abs(to_rate(angles) - target))
