"""The search behind `hard` and advice: Monte Carlo rollouts of the heuristic's best moves.

Each round samples one world, and plays a rollout from it for every remaining candidate. Those that
fall behind are dropped. The candidates share that world's cards and dice (common random numbers),
so luck mostly cancels out of the gaps between them.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, inf, sqrt
from random import Random

from backroom.bots.rollouts import Ending, Rollouts
from backroom.engine import AnyMatch, Move, SetupError

ITERATIONS = 48
WIDTH = 4  # candidate moves
FEWEST_ROUNDS = 3  # before a move can drop out
CONFIDENCE = 0.7  # standard errors, by which a move must clear its handicap


@dataclass(frozen=True)
class Budget:
    """For one move: a number of rollouts, or a time. With both, whichever runs out first."""

    iterations: int | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        rollouts, seconds = self.iterations, self.seconds
        if rollouts is not None and (type(rollouts) is not int or rollouts < 1):
            raise SetupError(f"A search needs at least 1 iteration, not {rollouts!r}.")
        if seconds is not None and not (isinstance(seconds, int | float) and 0 <= seconds <= 3600):
            raise SetupError(f"A search takes from 0 to 3,600 seconds, not {seconds!r}.")

    def share(self, effort: float) -> "Budget":
        rollouts = self.iterations or (ITERATIONS if self.seconds is None else None)
        seconds = None if self.seconds is None else self.seconds * effort
        return Budget(rollouts and max(1, round(rollouts * effort)), seconds)


class BudgetTracker:
    """Tracks how much of a budget is left."""

    def __init__(self, budget: Budget) -> None:
        self._left = budget.iterations or inf
        self._until = None if budget.seconds is None else time.monotonic() + budget.seconds

    def allows(self, rollouts: int) -> bool:
        """Whether there is room for so many more rollouts, which are then counted."""
        self._left -= rollouts
        return self._left >= 0 and (self._until is None or time.monotonic() < self._until)


@dataclass
class Candidate:
    """A move, and how its rollout ended in each round."""

    move: Move
    handicap: float = 0.0  # by how much it must beat the heuristic's
    endings: list[Ending] = field(default_factory=list)

    def lead_over(self, other: "Candidate") -> tuple[float, float]:
        """The mean gap in the rounds that both ran, and its standard error."""
        pairs = zip(self.endings, other.endings, strict=False)
        return mean_and_error([own.chance - theirs.chance for own, theirs in pairs])

    def merit(self, baseline: "Candidate") -> float:
        """Above 0 if there is good reason to prefer this move to the baseline, the heuristic's."""
        if self is baseline or not self.endings:
            return 0.0
        lead, error = self.lead_over(baseline)
        return lead - CONFIDENCE * error - self.handicap


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    count = len(values)
    mean = fsum(values) / count
    spread = fsum((each - mean) ** 2 for each in values) / max(1, count - 1)
    return mean, sqrt(spread / count)


def alternatives(match: AnyMatch, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves that deserve a search. With none, the heuristic's move stands."""
    scout = match.game.scout
    return scout.worth_trying(match, seat, moves) if scout.contested(match) else ()


def improve(
    world: AnyMatch,
    seat: str,
    moves: Sequence[Move],
    heuristic_move: Move,
    seed: int,
    budget: Budget,
) -> Move:
    """`heuristic_move`, unless another move proves better."""
    tracker = BudgetTracker(budget)
    if not (others := alternatives(world, seat, moves)):
        return heuristic_move
    rollouts, rng = Rollouts(world, seat), Random(seed)
    candidates = remaining = shortlist(world, seat, rollouts, heuristic_move, others, rng)
    first = candidates[0]
    while len(remaining) > 1 and tracker.allows(len(remaining)):
        run_round(world, rollouts, remaining, rng)
        if len(first.endings) >= FEWEST_ROUNDS:
            remaining = [first, *_survivors(remaining[1:], first)]
            if len(remaining) == 2 and _clearly_leads(remaining[1], first):
                break
    if len(first.endings) < FEWEST_ROUNDS:
        return heuristic_move
    return max(remaining, key=lambda each: each.merit(first)).move


def shortlist(
    world: AnyMatch,
    seat: str,
    rollouts: Rollouts,
    heuristic_move: Move,
    others: Sequence[Move],
    rng: Random,
) -> list[Candidate]:
    """The heuristic's move, then its second choice, and so on."""
    chosen, left = [heuristic_move], [each for each in others if each != heuristic_move]
    rollouts.reseed(rng.getrandbits(64))
    while len(chosen) < WIDTH < len(chosen) + len(left):
        best = rollouts.player.choose(world, seat, left)
        chosen.append(left.pop(left.index(best) if best in left else rng.randrange(len(left))))
    return [Candidate(each, world.game.scout.handicap) for each in (chosen + left)[:WIDTH]]


def run_round(
    world: AnyMatch, rollouts: Rollouts, candidates: list[Candidate], rng: Random
) -> None:
    seed = rng.getrandbits(64)
    start = rollouts.imagine(world, seed)
    for candidate in candidates:
        candidate.endings.append(rollouts.play(start, candidate.move, seed))


def _survivors(rivals: list[Candidate], baseline: Candidate) -> list[Candidate]:
    """Those that could yet beat both the heuristic's move and the best of the others."""
    best = max(rivals, key=lambda each: each.merit(baseline))
    return [
        x
        for x in rivals
        if _may_lead(x, baseline, x.handicap) and (x is best or _may_lead(x, best, 0))
    ]


def _z_threshold(candidate: Candidate) -> float:
    """How many standard errors count as significant: more while the error itself is uncertain."""
    return 1 + 3 / len(candidate.endings)


def _may_lead(candidate: Candidate, other: Candidate, by: float) -> bool:
    lead, error = candidate.lead_over(other)
    return lead + _z_threshold(candidate) * error > by


def _clearly_leads(candidate: Candidate, baseline: Candidate) -> bool:
    lead, error = candidate.lead_over(baseline)
    return lead - 2 * _z_threshold(candidate) * error > candidate.handicap
