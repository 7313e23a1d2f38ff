"""Between rolls: whom to play, who goes next, and at what. Only what is on the table counts."""

from collections.abc import Iterable

from backroom.engine import Move, as_key
from backroom.games.blades.bots.costs import stress_cost
from backroom.games.blades.bots.rolls import NEVER, action_worth
from backroom.games.blades.rules import (
    approaches,
    casting,
    information,
    penalties,
    prepare,
    scenes,
    scores,
)
from backroom.games.blades.state import GOAL, BladesMatch, Purpose, call_of

FREE = 9.0  # puts a safe question, which costs nothing, before any approach
COIN = 0.1


def casting_worth(m: BladesMatch, key: str) -> float:
    """How much a ready-made scoundrel improves on the crew's best rating in each action."""
    crew, worth = m.state.sheets.values(), 0
    for action, dots in casting.ready_made(m, key).actions.items():
        best = max((each.actions.get(as_key(action), 0) for each in crew), default=0)
        worth += max(0, dots**2 - best**2)
    return worth


def turn_worth(m: BladesMatch, seat: str, move: Move) -> float:
    if move == scores.WAIT:
        return _best(m, (each for each in m.waiting if each != seat)) - 0.01
    if move == scenes.HIRE:
        world = m.clone()
        world.state.hired = True
        return _best(world, m.waiting) - COIN
    return _attempt_worth(m, seat, move)


def _best(m: BladesMatch, seats: Iterable[str]) -> float:
    return max(_attempt_worth(m, seat, move) for seat in seats for move in m.moves(seat))


def _attempt_worth(m: BladesMatch, seat: str, move: Move) -> float:
    match move.verb:
        case "act" | "setup" as purpose:
            return _prospect(m, seat, purpose, move.args[0])
        case "gather" if not information.knows_secrets(m) and not m.state.clocks[GOAL].ticks:
            return _prospect(m, seat, "gather", move.args[0])
    return NEVER


def _prospect(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> float:
    world = approaches.foreseen(m, seat, purpose, number)
    worth = action_worth(world, prepare.NOTHING) + FREE * (call_of(world).danger is None)
    if m.options.srd and penalties.incapacitated(m, seat):
        return worth - stress_cost(m, seat, prepare.PUSH_STRESS)
    return worth
