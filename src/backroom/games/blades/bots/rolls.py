"""What an attempt, and each thing that can be added to it, is worth on average."""

from collections.abc import Sequence

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.blades.bots.costs import (
    SPECIAL_ARMOR,
    bargain_cost,
    chances_of,
    delay_cost,
    effect_levels,
    expected_cost,
    failure_cost,
    lock_cost,
    needs_judging,
    stress_cost,
)
from backroom.games.blades.dice import SEGMENTS, TICKS, worse
from backroom.games.blades.rules import (
    assists,
    blows,
    bookkeeping,
    group,
    information,
    pools,
    prepare,
    uses,
)
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import BladesMatch, attempt_of, call_of

CLUE = 2.0  # what a full answer is likely to be worth
RASH = 5.0  # the reluctance to choose a trauma, beyond what it costs
SET_UP = 1 / 3  # the share of a clock that one more level of effect saves
EXPOSED = 0.2  # a die less to resist what the roll may bring
NEVER = -99.0


def segments_left(m: BladesMatch) -> int:
    clock = m.state.clocks.get(call_of(m).clock or "")
    return clock.segments - clock.ticks if clock else 8


def gain_of(m: BladesMatch, level: int, shift: int, more_dice: int = 0) -> float:
    """What a success is worth: segments that count, and one more for the last of them."""
    attempt, call, left = attempt_of(m), call_of(m), segments_left(m)
    if attempt.purpose == "setup":
        return SET_UP * left
    if m.options.srd:
        level = min(level + shift, len(TICKS) - 1)
        if attempt.purpose == "gather":
            return CLUE * (level >= information.REVEALING)
        return TICKS[level] if TICKS[level] < left else left + 1
    chances = effect_levels(m, attempt.seat, call.edge, more_dice, shift)
    if attempt.purpose == "gather":
        return CLUE * sum(chances[information.REVEALING :])
    gain = 0.0
    for marked, chance in zip(SEGMENTS, chances, strict=True):
        gain += chance * (marked if marked < left else left + 1)
    return gain


def action_worth(m: BladesMatch, extras: pools.Extras) -> float:
    """What an action roll is worth, on average."""
    attempt, what = attempt_of(m), call_of(m).danger
    position, level = pools.position(m, extras), pools.level(m, extras)
    if extras.together:
        rollers = group.rollers(m, extras)
        rolls = [chances_of(pools.total(each.pool), pools.total(each.shifts)) for each in rollers]
        chances = group.combined(rolls, shared=bool(group.shared_sixes(m, extras)))
    else:
        shift = pools.total(pools.result_shifts(m, attempt.seat, extras)) if m.options.srd else 0
        chances = [*chances_of(pools.total(pools.action_pool(m, extras)), shift)]
    low, mixed, six, critical = chances
    gain, better = gain_of(m, level, 0), gain_of(m, level, 1)
    if what is None:
        return CLUE * (six + critical) if m.options.srd else gain
    blow = Blow(attempt.seat, replace(what, severity=blows.severity_of(what, position)))
    hit = expected_cost(m, blow)
    delay = (low + mixed) * delay_cost(m)
    if m.options.srd:
        if what.kind == "harm":
            hit += sum(expected_cost(m, replace(blow, seat=x)) for x in extras.group)
        missed = replace(blow, failed=True)
        strained = expected_cost(m, missed) if blows.strain(m, missed) else hit
        failure = 0.5 if position == "controlled" else strained
        worth = critical * better + six * gain + mixed * (gain - hit) - low * failure - delay
        return worth - _leading_cost(m, extras, rolls) if extras.together else worth
    lost = min(lock_cost(m), 4)  # the approach, on a failure
    if position == "controlled":
        worth = (
            critical * (better + 1) + six * gain + mixed * gain_of(m, level, -1) - low * lost / 2
        )
    elif position == "risky":
        worth = critical * better + six * gain + mixed * (gain - hit) - low * (hit + lost)
    else:
        worth = critical * gain + six * (gain - hit) - mixed * (hit + lost) - low * (hit + 4)
    return worth - delay


def _leading_cost(m: BladesMatch, extras: pools.Extras, rolls: Sequence[Sequence[float]]) -> float:
    """One stress for each scoundrel's 1–3, at the price per box of the worst case."""
    seat, most = attempt_of(m).seat, 1 + len(extras.group)
    mean = sum(each[0] for each in rolls[:most])
    if limit := group.most_stress(m, extras):
        most = min(most, limit[1])
    return min(mean, most) * stress_cost(m, seat, most) / most if most else 0


def rolled(m: BladesMatch, step: Prepare) -> float:
    if step.roll in ("action", "fortune"):
        return action_worth(m, step.extras)
    more = bool(step.extras.helper) + bool(step.extras.bargain)
    if step.blow:
        return -expected_cost(m, step.blow, more)
    earned = pools.total(step.shifts) - pools.total(pools.scale_shifts(m, call_of(m).edge))
    return gain_of(m, 0, earned, more)


def preparing_worth(m: BladesMatch, step: Prepare, move: Move) -> float:
    """What the roll is worth with this added to it, less the price."""
    extras = step.extras
    match move.verb, move.args:
        case "roll", _:
            return rolled(m, step) + 0.02
        case "ask", (other,) if will_help(m, other):
            return rolled(m, step.having(helper=other)) - stress_cost(
                m, other, assists.stress(m, other)
            )
        case "bargain", (number,):
            bargain = m.state.bargains[number - 1]
            return rolled(m, step.having(bargain=bargain)) - bargain_cost(m, bargain)
        case ("push", (_, key)) | ("use", (key,)) if needs_judging(
            m, uses.find(m, step.seat, extras, key)
        ):
            return NEVER
        case "push" | "use" | "cohort", _:
            return change_worth(m, step.seat, step, step.after(m, move))
        case "trade", ("position",):
            bolder = step.having(trade=1)
            return NEVER if _reckless(m, bolder.extras) else rolled(m, bolder)
        case "trade", _ if pools.level(m, extras) > 1:  # never down to no effect
            return rolled(m, step.having(trade=-1))
        case "lead", _:
            joining = tuple(x for x in prepare.followers(m, step) if joining_worth(m, step, x) > 0)
            return rolled(m, step.having(group=joining))
    return NEVER


def change_worth(m: BladesMatch, seat: str, before: Prepare, after: Prepare) -> float:
    """What the roll is worth after a change that this seat pays for, less that price."""
    old, new = uses.bill(m, seat, before.extras), uses.bill(m, seat, after.extras)
    owed, total = pools.total(old.stress), pools.total(new.stress)
    price = stress_cost(m, seat, total) - stress_cost(m, seat, owed)
    price += SPECIAL_ARMOR * (new.armor != old.armor)
    price += EXPOSED * (len(uses.exposed(m, after.extras)) - len(uses.exposed(m, before.extras)))
    return rolled(m, after) - price - RASH * (total > owed and bookkeeping.breaks(m, seat, total))


def will_help(m: BladesMatch, seat: str) -> bool:
    return not bookkeeping.breaks(m, seat, assists.stress(m, seat))


def helping_worth(m: BladesMatch, step: Prepare) -> float:
    """A leader with level 3 harm must push if the help goes to another."""
    return rolled(m, step) - step.needs_help(m) * stress_cost(m, step.seat, prepare.PUSH_STRESS)


def joining_worth(m: BladesMatch, step: Prepare, seat: str) -> float:
    return rolled(m, step.having(group=(*step.extras.group, seat))) - rolled(m, step)


def _reckless(m: BladesMatch, extras: pools.Extras) -> bool:
    """Whether this goes desperate for a roll that neither fills the clock nor needs the effect."""
    if pools.position(m, extras) != "desperate":
        return False
    marked = TICKS[pools.level(m, extras)]
    return 1 < marked < segments_left(m)


def _retrying(m: BladesMatch) -> BladesMatch:
    """A copy of the match in which the bigger risk has been taken, and its danger is unchanged."""
    world = m.clone()
    attempt = attempt_of(world)
    attempt.fixed = worse(attempt.position)
    return world


def choice_worth(m: BladesMatch, move: Move) -> float:
    attempt = attempt_of(m)
    match move.verb:
        case "retry":
            return action_worth(_retrying(m), prepare.NOTHING)
        case "abandon":
            return -lock_cost(m) if move.args == ("approach",) else -failure_cost(m)
        case "settle":
            return gain_of(m, attempt.level, -1)
        case "overreach" | "press-on":
            hit = expected_cost(m, blows.from_attempt(m, succeeded=True)[0])
            return gain_of(m, attempt.level, move == "overreach") - hit
    return gain_of(m, attempt.level, 0)
