"""Advice: a seat's best few moves, each with an estimated chance and a reason."""

from math import fsum, sqrt
from random import Random

import msgspec

from backroom.bots import search
from backroom.bots.reasons import reason
from backroom.bots.rollouts import Rollouts
from backroom.bots.search import Budget, BudgetTracker, Candidate
from backroom.bots.win_chance import Z_95, estimate
from backroom.engine import AnyMatch, IllegalMove
from backroom.engine.hooks.scout import AnyScout

ITERATIONS, SHOWN = 240, 3
_WHOLE_GAME_COST = 8  # the iterations that a game played to its end counts for


class Tip(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    move: str
    label: str
    chance: float | None
    margin: float | None
    reason: str  # what the move itself does. It may be empty


class Advice(msgspec.Struct, frozen=True):
    aim: str  # what the chances are of: "winning"
    tips: list[Tip]  # the best first


def advise(
    match: AnyMatch,
    seat: str,
    seed: int | None = None,
    *,
    iterations: int | None = None,
    seconds: float | None = None,
) -> Advice:
    """From what the seat may know, and supposing that everyone then plays as `normal` does."""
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
    outcomes, tracker = [], BudgetTracker(half)
    while scout.network and tracker.allows(_WHOLE_GAME_COST):
        game_seed = rng.getrandbits(64)
        start = rollouts.imagine(world, game_seed)
        outcomes.append(rollouts.play(start, best.move, game_seed, whole=True).chance)
    tips = [
        Tip(
            str(each.move),
            match.label(seat, each.move),
            *_corrected_estimate(scout, each, best, outcomes),
            reason(world, seat, each.move),
        )
        for each in ranked[:SHOWN]
    ]
    return Advice(scout.aim_in(match), tips)


def _corrected_estimate(
    scout: AnyScout, candidate: Candidate, best: Candidate, outcomes: list[float]
) -> tuple[float, float]:
    """The network's bias is common to all moves, so whole games from the best one correct it."""
    own, _ = estimate(scout, candidate.endings)
    judged, _ = estimate(scout, best.endings)
    if not (outcomes and scout.network and 0 < own < 1 and 0 < judged < 1):
        return estimate(scout, candidate.endings)
    weight = 1 / max(scout.network.error, 0.01)  # the network's weight, in whole games
    level = (weight * judged + fsum(outcomes)) / (weight + len(outcomes))
    odds = own / (1 - own) * level / (1 - level) * (1 - judged) / judged
    chance = odds / (1 + odds)
    error = search.mean_and_error([each.chance for each in candidate.endings])[1]
    variance = chance * (1 - chance) / (weight + len(outcomes))
    return round(chance, 4), round(Z_95 * sqrt(error**2 + variance), 4)
