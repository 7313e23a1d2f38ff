"""Picks the move that is worth most. As the GM it only keeps play going."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from backroom.engine import Move, grammar
from backroom.games.blades.bots import abilities, characters, crew, desk, downtime, job, trials
from backroom.games.blades.bots.costs import blow_cost, expected_cost, facing_cost, paying_cost
from backroom.games.blades.bots.rolls import (
    NEVER,
    RollValue,
    choice_worth,
    helping_worth,
    will_help,
)
from backroom.games.blades.bots.turns import casting_worth, turn_worths
from backroom.games.blades.rules import action, danger, gm, information, prepare, scores, teamwork
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GM, BladesMatch

EASY_RANDOM = 0.15  # the share of an easy player's moves that are made without thought

# Moves that need no weighing: the first of these that is listed is made.
_ALWAYS = ("clear-stress", "restore-armor", "ready", "follow-up", "give effect", "call risky")
_AVOIDED = frozenset(("give-up", "walk-away", "end", "clear", "withdraw", "no-roll"))
_ANY_ALWAYS = frozenset(_ALWAYS)


class Heuristic:
    def __init__(self, level: str, rng: Random) -> None:
        self._random_share, self._rng = EASY_RANDOM if level == "easy" else 0.0, rng

    def choose(self, m: BladesMatch, seat: str, moves: Sequence[Move]) -> Move:
        moves = [each for each in moves if each not in _AVOIDED] or moves
        if self._rng.random() < self._random_share:
            return self._rng.choice(moves)
        if not _ANY_ALWAYS.isdisjoint(moves):
            return next(moves[moves.index(always)] for always in _ALWAYS if always in moves)
        random = self._rng.random
        untied = [each + random() / 1e3 for each in worths(m, seat, moves)]
        return moves[untied.index(max(untied))]


def worths(m: BladesMatch, seat: str, moves: Sequence[Move]) -> list[float]:
    """What listed moves are worth to the crew, in segments, beside the others of their step."""
    step = m.step
    if isinstance(step, Prepare):
        return [*map(RollValue(m, step).adding, moves)]
    if isinstance(step, scores.Turn):
        return turn_worths(m, seat, moves)
    if isinstance(step, grammar.Question):
        best = trials.answer(m, seat, moves)
        return [float(each == best) for each in moves]
    return [_worth(m, seat, each) for each in moves]


def _worth(m: BladesMatch, seat: str, move: Move) -> float:
    if move.verb == "be":
        return casting_worth(m, move.args[0])
    match m.step:
        case gm.Floor() if move.verb == "act":
            return m.state.sheets[seat].actions.get(move.args[0], 0) + 1
        case gm.Floor() if seat == GM and not m.options.srd:
            return move == gm.NEW_SCENE
        case teamwork.Favour():
            return 0 if move != teamwork.HELP else 1 if will_help(m, seat) else -1
        case teamwork.Rally() if move == teamwork.JOIN:
            return RollValue(m, prepare.beneath(m, Prepare)).joining(seat)
        case teamwork.Rally() if move == teamwork.JOIN_PUSHING:
            return NEVER
        case teamwork.WhomToHelp() as step:
            return helping_worth(m, step.chosen(m, move))
        case action.Choose():
            return choice_worth(m, move)
        case danger.Price(blow=blow, stress=stress):
            return -paying_cost(m, seat, stress) if move == danger.PAY else -blow_cost(m, blow)
        case danger.Face(blow=blow):
            return -facing_cost(m, blow, move)
        case danger.Shield() if move == danger.PROTECT:
            blow = prepare.beneath(m, danger.Face).blow
            return expected_cost(m, blow) - expected_cost(m, replace(blow, seat=seat))
        case information.Bribe(level=level) if move == "coin":
            return 1 if level + 1 == information.REVEALING else -1
    for topic in (abilities, characters, crew, job, downtime, desk):
        found: float | None = topic.worth(m, seat, move)
        if found is not None:
            return found
    return 0
