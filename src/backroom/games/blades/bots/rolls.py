"""What an attempt, and each thing that can be added to it, is worth on average."""

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.blades.bots import costs, forecasts, trials
from backroom.games.blades.bots.costs import SPECIAL_ARMOR, needs_judging, stress_cost
from backroom.games.blades.bots.forecasts import Forecast, Forecaster
from backroom.games.blades.bots.stakes import Stakes, gains, segments_left
from backroom.games.blades.dice import TICKS, total, worse
from backroom.games.blades.rules import assists, blows, bookkeeping, pools, prepare, triggers, uses
from backroom.games.blades.rules.extras import Extras
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import BladesMatch, attempt_of, call_of

RASH = 5.0  # the reluctance to choose a trauma, beyond what it costs
EXPOSED = 0.2  # a die less to resist what the roll may bring
NEVER = -99.0


class _ActionRoll:
    def __init__(self, m: BladesMatch) -> None:
        self._forecaster = Forecaster(m, forecasts.scoundrel(m, attempt_of(m).seat))
        self._stakes, self._left = Stakes(m), segments_left(m, call_of(m).clock)
        self._worths: dict[Forecast, float] = {}

    def worth(self, extras: Extras) -> float:
        forecast = self._forecaster.forecast(extras)
        if (worth := self._worths.get(forecast)) is None:
            worth = self._worths[forecast] = self._stakes.worth(forecast, self._left)
        return worth


class _EffectRoll:
    def __init__(self, m: BladesMatch, step: Prepare) -> None:
        attempt, call = attempt_of(m), call_of(m)
        self._purpose, self._left = attempt.purpose, segments_left(m, call.clock)
        self._dice, self._shift = costs.effect_pool(m, attempt.seat, call.edge)
        self._shift += total(step.shifts) - total(pools.scale_shifts(m, call.edge))

    def worth(self, extras: Extras) -> float:
        return gains(self._purpose, (self._dice + _bought(extras), self._shift), self._left)[1]


class _ResistanceRoll:
    def __init__(self, m: BladesMatch, blow: blows.Blow) -> None:
        self._cost, self._track = costs.blow_cost(m, blow), costs.track_of(m, blow.seat)
        self._dice, self._shift = costs.threat_of(m, blow).pool

    def worth(self, extras: Extras) -> float:
        pool = self._dice + _bought(extras), self._shift
        return -costs.paying_or_suffering(self._cost, pool, self._track)


def _bought(extras: Extras) -> int:
    return (extras.helper is not None) + (extras.bargain is not None)


class RollValue:
    """The values of the roll that is being prepared, for as long as the match does not change."""

    def __init__(self, m: BladesMatch, step: Prepare) -> None:
        self._m, self._step = m, step
        roll: _ActionRoll | _EffectRoll | _ResistanceRoll
        if step.roll in ("action", "fortune"):
            roll = _ActionRoll(m)
        else:
            roll = _ResistanceRoll(m, step.blow) if step.blow else _EffectRoll(m, step)
        self.rolled = roll.worth  # what it is worth on average, with these extras
        self._as_it_is = roll.worth(step.extras)

    def adding(self, move: Move) -> float:
        """What the roll is worth with this added to it, less the price."""
        m, step, extras = self._m, self._step, self._step.extras
        match move.verb, move.args:
            case "roll", _:
                return self._as_it_is + 0.02
            case "ask", (other,) if (price := _helping_cost(m, other)) is not None:
                return self.rolled(replace(extras, helper=other)) - price
            case "bargain", (number,):
                bargain = m.state.bargains[number - 1]
                price = costs.bargain_cost(m, bargain)
                if bargain.effects:
                    if step.bargain_breaks(m, bargain):
                        return NEVER
                    price -= trials.worth(m, step.seat, bargain.effects)
                return self.rolled(replace(extras, bargain=bargain)) - price
            case ("push", (_, key)) | ("use", (key,)) if m.options.gm and needs_judging(
                m, uses.find(m, step.seat, extras, key)
            ):
                return NEVER
            case "push", (what,) if not (extras.using or extras.armored or extras.cohorts):
                owed = prepare.PUSH_STRESS * len(extras.pushes)
                if extras.bargain:
                    owed += triggers.bargain_stress(m, step.seat, extras.bargain)
                price = _more_stress(m, step.seat, owed, owed + prepare.PUSH_STRESS)
                return self.rolled(replace(extras, pushes=(*extras.pushes, what))) - price
            case "push" | "use" | "cohort", _:
                return self.changing(step.seat, step.after(m, move).extras)
            case "trade", ("position",):
                bolder = replace(extras, trade=1)
                return NEVER if _reckless(m, bolder) else self.rolled(bolder)
            case "trade", _ if pools.level(m, extras) > 1:  # never down to no effect
                return self.rolled(replace(extras, trade=-1))
            case "lead", _:
                joining = [x for x in prepare.followers(m, step) if self.joining(x) > 0]
                return self.rolled(replace(extras, group=tuple(joining)))
        return NEVER

    def changing(self, seat: str, after: Extras) -> float:
        """What the roll is worth after a change that this seat pays for, less that price."""
        m, before = self._m, self._step.extras
        old, new = uses.bill(m, seat, before), uses.bill(m, seat, after)
        price = _more_stress(m, seat, total(old.stress), total(new.stress))
        price += SPECIAL_ARMOR * (new.armor != old.armor)
        if after.using or before.using:
            price += EXPOSED * (len(uses.exposed(m, after)) - len(uses.exposed(m, before)))
        return self.rolled(after) - price

    def joining(self, seat: str) -> float:
        extras = self._step.extras
        return self.rolled(replace(extras, group=(*extras.group, seat))) - self._as_it_is


def _more_stress(m: BladesMatch, seat: str, owed: int, due: int) -> float:
    """The cost of raising a roll's stress from what is `owed` already."""
    marked, boxes = m.state.sheets[seat].stress, bookkeeping.stress_boxes(m, seat)
    if marked + due < boxes and marked + owed < boxes:
        return costs.boxes_cost(marked, due, boxes) - costs.boxes_cost(marked, owed, boxes)
    return stress_cost(m, seat, due) - stress_cost(m, seat, owed) + RASH * (due > owed)


def _helping_cost(m: BladesMatch, seat: str) -> float | None:
    """None if it would bring trauma."""
    marked, stress = m.state.sheets[seat].stress, assists.stress(m, seat)
    boxes = bookkeeping.stress_boxes(m, seat)
    return costs.boxes_cost(marked, stress, boxes) if marked + stress < boxes else None


def will_help(m: BladesMatch, seat: str) -> bool:
    return _helping_cost(m, seat) is not None


def helping_worth(m: BladesMatch, step: Prepare) -> float:
    """A leader with level 3 harm must push if the help goes to another."""
    push = step.needs_help(m) and stress_cost(m, step.seat, prepare.PUSH_STRESS)
    return RollValue(m, step).rolled(step.extras) - push


def _reckless(m: BladesMatch, extras: Extras) -> bool:
    """Whether this goes desperate for a roll that neither fills the clock nor needs the effect."""
    if pools.position(m, extras) != "desperate":
        return False
    marked = TICKS[pools.level(m, extras)]
    return 1 < marked < segments_left(m, call_of(m).clock)


def _retrying(m: BladesMatch) -> BladesMatch:
    """A copy of the match in which the bigger risk has been taken, and its danger is unchanged."""
    world = m.clone()
    attempt = attempt_of(world)
    attempt.fixed = worse(attempt.position)
    return world


def choice_worth(m: BladesMatch, move: Move) -> float:
    if move.verb == "retry":
        return _ActionRoll(_retrying(m)).worth(prepare.NOTHING)
    if move.verb == "abandon":
        return -costs.lock_cost(m) if move.args == ("approach",) else -costs.failure_cost(m)
    attempt, call = attempt_of(m), call_of(m)
    effect = attempt.level if m.options.srd else costs.effect_pool(m, attempt.seat, call.edge)
    lesser, gain, better = gains(attempt.purpose, effect, segments_left(m, call.clock))
    if move.verb in ("overreach", "press-on"):
        hit = costs.expected_cost(m, blows.from_attempt(m, succeeded=True)[0])
        return (better if move.verb == "overreach" else gain) - hit
    return lesser if move.verb == "settle" else gain
