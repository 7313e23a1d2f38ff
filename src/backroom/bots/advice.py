"""Advice: a seat's best few moves, each with an estimated chance and a reason."""

from math import sqrt
from random import Random

import msgspec

from backroom.bots import search
from backroom.bots.reasons import reason
from backroom.bots.rollouts import Rollouts
from backroom.bots.search import Budget, BudgetTracker, Candidate
from backroom.bots.win_chance import Z_95, estimate, pooled, share
from backroom.engine import AnyMatch, IllegalMove
from backroom.engine.hooks.scout import AnyScout

ITERATIONS, SHOWN = 240, 3
_WHOLE_GAME_COST = 3  # the iterations that a game played to its end counts for


class Tip(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    move: str
    label: str
    chance: float | None
    margin: float | None
    reason: str  # what the move itself does. It may be empty


class Milestone(msgspec.Struct, frozen=True):
    """After the best move, the chance of the goal in view. It rests far less on a script."""

    aim: str  # "getting through this stage"
    chance: float
    margin: float


class Advice(msgspec.Struct, frozen=True):
    aim: str  # what the chances are of: "winning"
    tips: list[Tip]  # the best first
    milestone: Milestone | None = None  # in a mission or a score


def advise(
    match: AnyMatch,
    seat: str,
    seed: int | None = None,
    *,
    iterations: int | None = None,
    seconds: float | None = None,
) -> Advice:
    """From what the seat has been shown, supposing that everyone then plays as `normal` does."""
    half = Budget(ITERATIONS if iterations is seconds is None else iterations, seconds).share(0.5)
    if not (moves := match.moves(seat)):
        raise IllegalMove("It is not your turn, so there is nothing to advise.")
    rng, scout = Random(seed), match.game.scout
    world, rollouts = match.imagine(seat, rng.getrandbits(64)), Rollouts(match, seat)
    rollouts.reseed(rng.getrandbits(64))
    heuristic_move = rollouts.player.choose(world, seat, moves) if moves[1:] else moves[0]
    if not scout.contested(world):
        label, why = match.label(seat, heuristic_move), reason(world, seat, heuristic_move)
        return Advice(scout.aim_in(match), [Tip(str(heuristic_move), label, None, None, why)])
    others = scout.worth_trying(world, seat, moves) or moves
    candidates = search.shortlist(world, seat, rollouts, heuristic_move, others, rng)
    first, tracker = candidates[0], BudgetTracker(half)
    while tracker.allows(len(candidates)) or len(first.endings) < search.FEWEST_ROUNDS:
        search.run_round(world, rollouts, candidates, rng)
    best = max(candidates, key=lambda each: each.merit(first))
    ranked = sorted(candidates, key=lambda each: (each is not best, -each.lead_over(best)[0]))
    endings, tracker = [], BudgetTracker(half)
    while scout.network and tracker.allows(_WHOLE_GAME_COST):
        game_seed = rng.getrandbits(64)
        start = rollouts.imagine(world, game_seed)
        endings.append(rollouts.play(start, best.move, game_seed, whole=True))
    outcomes = [each.chance for each in endings]
    tips = [
        Tip(
            str(each.move),
            match.label(seat, each.move),
            *_corrected_estimate(scout, each, best, outcomes),
            reason(world, seat, each.move),
        )
        for each in ranked[:SHOWN]
    ]
    milestone = None
    if scout.network and endings and (aim := scout.milestone(world)):
        passed = [bool(each.passed) for each in endings]
        milestone = Milestone(aim, *share(passed, scout.network.milestone_error))
    return Advice(scout.aim_in(match), tips, milestone)


def _corrected_estimate(
    scout: AnyScout, candidate: Candidate, best: Candidate, outcomes: list[float]
) -> tuple[float, float]:
    """The network's bias is common to all moves, so whole games from the best one correct it."""
    own, _ = estimate(scout, candidate.endings)
    judged, _ = estimate(scout, best.endings)
    if not (outcomes and scout.network and 0 < own < 1 and 0 < judged < 1):
        return estimate(scout, candidate.endings)
    level, variance = pooled(scout.network, judged, outcomes)
    odds = own / (1 - own) * level / (1 - level) * (1 - judged) / judged
    chance = odds / (1 + odds)
    error = candidate.lead_over(best)[1]
    return round(chance, 4), round(Z_95 * sqrt(error**2 + variance), 4)
