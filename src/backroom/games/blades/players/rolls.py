"""What an attempt, and each thing that can be added to it, is worth on average."""

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.blades.dice import RESULTS, SEGMENTS, TICKS, Position, worse
from backroom.games.blades.players.costs import (
    DOOM,
    bargain_cost,
    chances_of,
    effect_levels,
    expected_cost,
    other_ways,
    stress_cost,
)
from backroom.games.blades.rules import (
    blows,
    information,
    pools,
    prepare,
    scores,
)
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GOAL, Game, Purpose, attempt_of, call_of

CLUE = 2.5  # what a secret approach is likely to be worth
NEVER = -99.0


def gain_of(m: Game, level: int, shift: int, more_dice: int = 0) -> float:
    """What a success is worth: segments that count, and one more for the last of them."""
    attempt, call = attempt_of(m), call_of(m)
    clock = m.state.clocks.get(call.clock or "")
    left = clock.segments - clock.ticks if clock else 8
    if m.options.srd:
        level = min(level + shift, len(TICKS) - 1)
        marks = [(TICKS[level], level, 1.0)]
    else:
        chances = effect_levels(m, attempt.seat, call.edge, more_dice, shift)
        marks = list(zip(SEGMENTS, RESULTS, chances, strict=True))
    if attempt.purpose == "gather":
        return CLUE * sum(p for _, grade, p in marks if grade >= information.REVEALING)
    return sum(p * (min(n, left) + (n >= left)) for n, _, p in marks)


def action_worth(m: Game, extras: pools.Extras, position: Position | None = None) -> float:
    """What an action roll is worth, on average."""
    attempt, what = attempt_of(m), call_of(m).danger
    position, level = position or pools.position(m, extras), pools.level(m, extras)
    low, mixed, six, critical = chances_of(pools.total(pools.action_pool(m, extras)))
    gain, better = gain_of(m, level, 0), gain_of(m, level, 1)
    if what is None:
        return CLUE * (six + critical) if m.options.srd else gain
    blow = Blow(attempt.seat, replace(what, severity=blows.severity_of(what, position)))
    hit = expected_cost(m, blow)
    if m.options.srd:
        failure = 0.5 if position == "controlled" else hit
        return critical * better + six * gain + mixed * (gain - hit) - low * failure
    lost = 1 if other_ways(m) else 4  # the approach, on a failure
    if position == "controlled":
        return critical * (better + 1) + six * gain + mixed * gain_of(m, level, -1) - low * lost / 2
    if position == "risky":
        return critical * better + six * gain + mixed * (gain - hit) - low * (hit + lost)
    return critical * gain + six * (gain - hit) - mixed * (hit + lost) - low * (hit + 4)


def _prospect(m: Game, seat: str, purpose: Purpose, number: int) -> float:
    world = scores.foreseen(m, seat, purpose, number)
    hurt = m.options.srd and m.state.sheets[seat].incapacitated
    worth = action_worth(world, prepare.NOTHING) - hurt * stress_cost(m, seat, prepare.PUSH_STRESS)
    if purpose == "gather":
        safe = call_of(world).danger is None
        return (
            NEVER
            if information.knows_secrets(m) or m.state.clocks[GOAL].ticks
            else worth + 9 * safe
        )
    return worth


def turn_worth(m: Game, seat: str, move: Move) -> float:
    if move.verb in ("act", "gather"):
        return _prospect(m, seat, move.verb, move.args[0])  # type: ignore[arg-type]
    if move == scores.WAIT:
        others = [(x, each) for x in m.waiting if x != seat for each in m.moves(x)]
        return (
            max(turn_worth(m, x, each) for x, each in others if each.verb in ("act", "gather"))
            - 0.01
        )
    if move.verb == "hire":
        world = m.clone()
        world.state.hired = True
        best = max(_prospect(world, seat, "act", n) for n in scores.open_approaches(m))
        return best - 0.1
    return NEVER


def _rolled(m: Game, step: Prepare) -> float:
    if step.roll in ("action", "fortune"):
        return action_worth(m, step.extras)
    more = bool(step.extras.helper) + bool(step.extras.bargain)
    if step.blow:
        return -expected_cost(m, step.blow, more)
    earned = pools.total(step.shifts) - pools.total(pools.scale_shifts(m, call_of(m).edge))
    return gain_of(m, 0, earned, more)


def preparing_worth(m: Game, step: Prepare, move: Move) -> float:
    extras = step.extras
    match move.verb, move.args:
        case "roll", _:
            return _rolled(m, step) + 0.02
        case "ask", (other,):
            return _rolled(m, step.having(helper=other)) - stress_cost(m, other, 1)
        case "bargain", (number,):
            bargain = m.state.bargains[number - 1]
            return _rolled(m, step.having(bargain=bargain)) - bargain_cost(m, bargain)
        case "push", (what,):
            owed = prepare.PUSH_STRESS * len(extras.pushes)
            price = stress_cost(m, step.seat, owed + prepare.PUSH_STRESS) - stress_cost(
                m, step.seat, owed
            )
            return _rolled(m, step.having(pushes=(*extras.pushes, what))) - price
        case "trade", (given,):
            return _rolled(m, step.having(trade=1 if given == "position" else -1))
    rating = attempt_of(m).action
    skilled = any(m.state.sheets[x].actions.get(rating, 0) > 1 for x in prepare.followers(m, step))
    return _rolled(m, step) + 0.1 if skilled else NEVER


def choice_worth(m: Game, move: Move) -> float:
    attempt = attempt_of(m)
    match move.verb:
        case "retry":
            return action_worth(m, prepare.NOTHING, worse(attempt.position))
        case "abandon":
            return -0.5 if move.args == ("approach",) and other_ways(m) else -DOOM / 2
        case "settle":
            return gain_of(m, attempt.level, -1)
        case "overreach" | "press-on":
            hit = expected_cost(m, blows.from_attempt(m, succeeded=True)[0])
            return gain_of(m, attempt.level, move == "overreach") - hit
    return gain_of(m, attempt.level, 0)
