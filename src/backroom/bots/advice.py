"""Advice: a seat's best few moves, each with an estimated chance and a reason."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random

import msgspec

from backroom.bots import search
from backroom.bots.rollouts import Ending, Rollouts
from backroom.bots.search import Budget, BudgetTracker, Candidate
from backroom.engine import AnyMatch, IllegalMove, Measures
from backroom.engine.hooks.scout import AnyScout
from backroom.engine.words import as_sentence

ITERATIONS, SHOWN = 240, 3
_WHOLE_GAME_COST = 8  # the iterations that a game played to its end counts for
_Z = 1.96  # standard errors, for 95%
_LEAST_EFFECT = 0.002  # the least change in a chance that is weight giving as a reason


class Tip(msgspec.Struct, frozen=True):
    """`chance` is an estimate, good to about `margin` either way. None if nobody can win."""

    move: str
    label: str
    chance: float | None
    margin: float | None
    reason: str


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
        reason = "This story has no winners, so that is only what a bot would do."
        return Advice(
            scout.aim,
            [Tip(str(heuristic_move), match.label(seat, heuristic_move), None, None, reason)],
        )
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
            _reason(scout, seat, each, ranked),
        )
        for each in ranked[:SHOWN]
    ]
    return Advice(scout.aim, tips)


def estimate(scout: AnyScout, endings: Sequence[Ending]) -> tuple[float, float]:
    """The mean chance, and a margin for both sampling error and the network's error."""
    count = len(endings)
    chance, error = search.mean_and_error([each.chance for each in endings])
    judged = sum(bool(each.measures) for each in endings)
    if not judged and any(each.lucky for each in endings):
        error = max(error, 1.5 / (count + 3))  # a few equal outcomes do not show certainty
    network_error = scout.network.error * judged / count if scout.network else 0.0
    return round(chance, 4), round(_Z * sqrt(error**2 + network_error * chance * (1 - chance)), 4)


def _corrected_estimate(
    scout: AnyScout, candidate: Candidate, best: Candidate, outcomes: list[float]
) -> tuple[float, float]:
    """The network's bias is common to all moves, so whole games from the best one correct it."""
    own, _ = estimate(scout, candidate.endings)
    judged, _ = estimate(scout, best.endings)
    if not (outcomes and scout.network and 0 < own < 1 and 0 < judged < 1):
        return estimate(scout, candidate.endings)
    weight = 1 / max(scout.network.error, 0.01)  # the network's weight, in whole games
    level = (weight * judged + sum(outcomes)) / (weight + len(outcomes))
    odds = own / (1 - own) * level / (1 - level) * (1 - judged) / judged
    chance = odds / (1 + odds)
    error = search.mean_and_error([each.chance for each in candidate.endings])[1]
    variance = chance * (1 - chance) / (weight + len(outcomes))
    return round(chance, 4), round(_Z * sqrt(error**2 + variance), 4)


def _reason(scout: AnyScout, seat: str, candidate: Candidate, ranked: list[Candidate]) -> str:
    """The best move is compared with the second, and any other with the best."""
    if len(ranked) == 1:
        return "It is your only move."
    best = candidate is ranked[0]
    other = ranked[1] if best else ranked[0]
    gain, loss = _differences(scout, seat, candidate, other)
    lead, error = candidate.lead_over(other)
    close = abs(lead) <= max(_Z * error, candidate.handicap)
    if best:
        if gain and lead > 0:
            return as_sentence(gain)
        return "The usual play here, and nothing clearly beats it." if close else "It wins most."
    if gain and loss:
        return as_sentence(f"{gain}, but {loss}")
    if close:
        return as_sentence(f"about as good, though {loss}" if loss else "about as good")
    return as_sentence(loss or "it wins less often")


def _differences(
    scout: AnyScout, seat: str, candidate: Candidate, other: Candidate
) -> tuple[str | None, str | None]:
    """In words, the candidate's greatest advantage over the other, and its greatest drawback."""
    own, theirs = _mean_measures(candidate), _mean_measures(other)
    effects = {0.0: ""}
    for name, (more, less) in scout.words.items() if own and theirs else ():
        value, instead = own.get(name, 0.0), theirs.get(name, 0.0)
        effect = scout.chance(own, seat) - scout.chance(own | {name: instead}, seat)
        if abs(effect) >= _LEAST_EFFECT:
            effects[effect] = more if value > instead else less
    won, lost = (_share(candidate, end) - _share(other, end) for end in (1.0, 0.0))
    for effect, words in ((won, "it wins outright"), (-lost, "it loses outright")):
        if abs(effect) >= 0.1:
            sooner = (effect > 0) == words.endswith("wins outright")
            effects[effect / 2] = f"{words} {'more' if sooner else 'less'} often"
    return effects[max(effects)] or None, effects[min(effects)] or None


def _share(candidate: Candidate, outcome: float) -> float:
    certain = sum(not each.measures and each.chance == outcome for each in candidate.endings)
    return certain / len(candidate.endings)


def _mean_measures(candidate: Candidate) -> Measures:
    measured = [each.measures for each in candidate.endings if each.measures]
    totals = Counter[str]()
    for each in measured:
        totals.update(each)
    return {name: total / len(measured) for name, total in totals.items()}
