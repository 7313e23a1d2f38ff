"""The search behind `hard` and advice: a race between the heuristic's favourite moves.

Each round imagines one world, and plays a line from it for every move still in the race. The
moves share that world's cards and dice, so luck mostly cancels out of the gaps between them.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random

from backroom.bots.rollouts import Ending, Rollouts
from backroom.engine import AnyMatch, Move, SetupError

ITERATIONS = 48
WIDTH = 4  # moves in a race
FEWEST_ROUNDS = 3  # before a move can drop out
DOUBT = 0.7  # standard errors, by which a move must clear its handicap


@dataclass(frozen=True)
class Budget:
    """For one move: so many lines of play, or so long. With both, whichever runs out first."""

    iterations: int | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        lines, seconds = self.iterations, self.seconds
        if lines is not None and (type(lines) is not int or lines < 1):
            raise SetupError(f"A search needs at least 1 iteration, not {lines!r}.")
        if seconds is not None and not (isinstance(seconds, int | float) and 0 <= seconds <= 3600):
            raise SetupError(f"A search takes from 0 to 3,600 seconds, not {seconds!r}.")

    def share(self, effort: float) -> "Budget":
        lines = self.iterations or (ITERATIONS if self.seconds is None else None)
        seconds = None if self.seconds is None else self.seconds * effort
        return Budget(lines and max(1, round(lines * effort)), seconds)


class Meter:
    """How much of a budget has gone."""

    def __init__(self, budget: Budget) -> None:
        self._lines = budget.iterations or inf
        self._until = None if budget.seconds is None else time.monotonic() + budget.seconds

    def allows(self, lines: int) -> bool:
        """Whether there is room for so many more lines, which are then counted."""
        self._lines -= lines
        return self._lines >= 0 and (self._until is None or time.monotonic() < self._until)


@dataclass
class Candidate:
    """A move, and how its line ended in each round."""

    move: Move
    handicap: float = 0.0  # by how much it must beat the heuristic's
    endings: list[Ending] = field(default_factory=list)

    def lead_over(self, other: "Candidate") -> tuple[float, float]:
        """The mean gap in the rounds that both ran, and its standard error."""
        pairs = zip(self.endings, other.endings, strict=False)
        return mean_and_error([own.chance - theirs.chance for own, theirs in pairs])

    def merit(self, heuristic_move: "Candidate") -> float:
        """Above 0 if there is good reason to prefer this move to the heuristic's."""
        if self is heuristic_move or not self.endings:
            return 0.0
        lead, error = self.lead_over(heuristic_move)
        return lead - DOUBT * error - self.handicap


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    count = len(values)
    mean = sum(values) / count
    spread = sum((each - mean) ** 2 for each in values) / max(1, count - 1)
    return mean, sqrt(spread / count)


def alternatives(match: AnyMatch, seat: str, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves that deserve a search. With none, the choice is a plain one."""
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
    """The heuristic's `heuristic_move`, unless another move proves better."""
    meter = Meter(budget)
    if not (others := alternatives(world, seat, moves)):
        return heuristic_move
    lines, rng = Rollouts(world, seat), Random(seed)
    candidates = racing = shortlist(world, seat, lines, heuristic_move, others, rng)
    first = candidates[0]
    while len(racing) > 1 and meter.allows(len(racing)):
        run_round(world, lines, racing, rng)
        if len(first.endings) >= FEWEST_ROUNDS:
            racing = [first, *_still_in(racing[1:], first)]
            if len(racing) == 2 and _is_clear(racing[1], first):
                break
    if len(first.endings) < FEWEST_ROUNDS:
        return heuristic_move
    return max(racing, key=lambda each: each.merit(first)).move


def shortlist(
    world: AnyMatch,
    seat: str,
    lines: Rollouts,
    heuristic_move: Move,
    others: Sequence[Move],
    rng: Random,
) -> list[Candidate]:
    """The hunch, then what the heuristic would do if it could not do that, and so on."""
    chosen, left = [heuristic_move], [each for each in others if each != heuristic_move]
    lines.reseed(rng.getrandbits(64))
    while len(chosen) < WIDTH < len(chosen) + len(left):
        best = lines.player.choose(world, seat, left)
        chosen.append(left.pop(left.index(best) if best in left else rng.randrange(len(left))))
    return [Candidate(each, world.game.scout.handicap) for each in (chosen + left)[:WIDTH]]


def run_round(world: AnyMatch, lines: Rollouts, candidates: list[Candidate], rng: Random) -> None:
    seed = rng.getrandbits(64)
    start = lines.imagine(world, seed)
    for candidate in candidates:
        candidate.endings.append(lines.play(start, candidate.move, seed))


def _still_in(rivals: list[Candidate], heuristic_move: Candidate) -> list[Candidate]:
    """Those that could yet beat both the hunch and the best of the others."""
    best = max(rivals, key=lambda each: each.merit(heuristic_move))
    return [
        x
        for x in rivals
        if _may_lead(x, heuristic_move, x.handicap) and (x is best or _may_lead(x, best, 0))
    ]


def _caution(candidate: Candidate) -> float:
    """How many standard errors count as sure. Few rounds say little even about the error."""
    return 1 + 3 / len(candidate.endings)


def _may_lead(candidate: Candidate, other: Candidate, by: float) -> bool:
    lead, error = candidate.lead_over(other)
    return lead + _caution(candidate) * error > by


def _is_clear(candidate: Candidate, heuristic_move: Candidate) -> bool:
    lead, error = candidate.lead_over(heuristic_move)
    return lead - 2 * _caution(candidate) * error > candidate.handicap
