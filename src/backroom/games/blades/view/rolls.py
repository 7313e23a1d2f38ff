"""A roll that is about to be made, with its pool and exact odds, and those just made."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import get_args

from backroom.engine import Data, listed
from backroom.games.blades import odds, words
from backroom.games.blades.dice import (
    CRITICAL,
    EFFECT_LEVELS,
    FOUR_FIVE,
    SIX,
    TICKS,
    Part,
    counting_die,
    resistance_stress,
    shifted,
)
from backroom.games.blades.rules import (
    ability_moves,
    assists,
    blows,
    bookkeeping,
    danger,
    group,
    pools,
    resistance,
    setbacks,
    uses,
)
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GOAL, BladesMatch, attempt_of, call_of, name_of
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.view import types
from backroom.games.blades.view.roll_types import Odds, Throw, ThrowKind

_LOOK_BACK = 40  # events, within which a throw still lies on the table
_THROWS: dict[str, ThrowKind] = {f"{x}_roll": x for x in get_args(ThrowKind)}
_IN_A_ROW = ("action", "effect", "fortune", "resistance")  # any other throw lies alone
# The events that clear the dice away.
_SWEEPS = frozenset(
    ("attempt", "scene", "score_ended", "next_score", "job", "flashback_taken", "free_play")
).union(
    ("payoff", "score_heat", "entanglement_dice", "way_out", "crew_begun", "convicted"),
    ("activities_over", "session_ended", "session"),
)


def _rows(labels: Iterable[str], chances: Iterable[Fraction], texts: Iterable[str]) -> list[Odds]:
    """The best result first."""
    rows = zip(labels, chances, texts, strict=True)
    return [Odds.of(label, p, text) for label, p, text in rows][::-1]


def success(m: BladesMatch, position: str, chances: Sequence[Fraction]) -> Fraction:
    """The chance that an action roll succeeds, fully or in part."""
    least = SIX if position == "desperate" and not m.options.srd else FOUR_FIVE
    return sum(chances[least:], Fraction())


def roll(m: BladesMatch, step: Prepare) -> types.Roll:
    parts, extras = step.pool(m), step.extras
    shown = types.Roll(
        pool=parts,
        dice=pools.total(parts),
        seat=step.seat,
        kind=step.roll,
        shifts=list(step.result_shifts(m)),
        helper=extras.helper,
        bargain=extras.bargain.name if extras.bargain else None,
        stress=uses.owed(m, step.seat, extras) if m.options.srd else 0,
        helper_stress=assists.stress(m, extras.helper) if extras.helper else 0,
        costs=list(_costs(m, step)),
    )
    if m.options.srd and (others := _other_abilities(m, step)):
        shown.abilities = others
    if step.roll == "action":
        _add_stakes(m, extras, shown)
        return shown
    texts: Sequence[str] = words.PRICES
    if step.blow is None:
        texts = words.ANSWERS if attempt_of(m).purpose == "gather" else words.EFFECTS
    chances = odds.levels(shown.dice, pools.total(shown.shifts))
    shown.odds = _rows(words.RESULTS if m.options.srd else words.LEVEL_NAMES, chances, texts)
    return shown


def _other_abilities(m: BladesMatch, step: Prepare) -> list[str]:
    found = [
        f"{each.source}: {ability_moves.gain(m, each)}"
        for seat in (step.seat, *step.extras.group)
        for each in uses.on_own_roll(m, seat, step.extras)
        if each.grant.gives in ("feat", "lead-stress", "shared-sixes")
    ]
    return list(dict.fromkeys(found))


def _stress(m: BladesMatch, seat: str, owed: Sequence[Part]) -> str:
    stress = pools.total(owed)
    breaks = m.state.sheets[seat].stress + stress >= bookkeeping.stress_boxes(m, seat)
    reasons = listed(why for why, _ in owed)
    return (
        f"{stress} stress from {name_of(m, seat)} for {reasons}{', which brings trauma' * breaks}"
    )


def _costs(m: BladesMatch, step: Prepare) -> Iterator[str]:
    """All that the throw will cost anyone, whatever danger follows."""
    extras = step.extras
    for seat in (step.seat, *extras.group) if m.options.srd else ():
        bill = uses.bill(m, seat, extras)
        if bill.stress:
            yield _stress(m, seat, bill.stress)
        if bill.armor:
            yield f"{name_of(m, seat)}’s special armor, for a push with {bill.armor.source}"
    for seat, source, dice in uses.exposed(m, extras):
        yield f"{words.change('dice', dice)} on {name_of(m, seat)}’s resistance, for {source}"
    if (helper := extras.helper) and (stress := assists.stress(m, helper)):
        yield _stress(m, helper, [("helping", stress)])
    elif helper:
        yield f"a free assist from {name_of(m, helper)} ({assists.source(m, helper)})"
    limit = group.most_stress(m, extras)
    if extras.together and not (limit and limit[1] == 0):
        whose = "scoundrel’s " * bool(extras.cohorts)
        most = f", and {limit[1]} at most" if limit else ""
        yield f"1 stress from {name_of(m, step.seat)} for each {whose}1–3 in the group{most}"
    if step.roll == "action" and setbacks.behind(m) and score_of(m).clocks:
        yield "a tick on every trouble clock, unless it is a 6 or better"
    if bargain := extras.bargain:
        price = words.price(m, bargain) + "; that brings trauma" * step.bargain_breaks(m, bargain)
        yield bargain.name + f" ({price})" * bool(price)


def _add_stakes(m: BladesMatch, extras: pools.Extras, shown: types.Roll) -> None:
    """Fill in what only an action roll has."""
    position, purpose = pools.position(m, extras), attempt_of(m).purpose
    shown.group = [
        types.Follower(list(x.pool), pools.total(x.pool), x.seat, list(x.shifts), x.cohort)
        for x in group.rollers(m, extras)[1:]
    ]
    chances = group.chances(m, extras)
    shown.position, shown.position_shifts = position, pools.position_shifts(m, extras)
    shown.danger, shown.success = threat(m, position), float(success(m, position, chances))
    shown.odds = _rows(words.RESULTS, chances, words.outcomes(position, srd=m.options.srd))
    if not m.options.srd:
        shown.effect = effect_ahead(m)
    elif purpose != "setup":
        level = pools.level(m, extras)
        shown.level, shown.level_shifts = EFFECT_LEVELS[level], pools.level_shifts(m, extras)
        shown.ticks = TICKS[level] if purpose == "act" else None


def effect_ahead(m: BladesMatch) -> types.EffectAhead:
    edge = call_of(m).edge
    parts = pools.effect_pool(m, attempt_of(m).seat, edge, pools.Extras())
    level = pools.outclassed(m, edge)
    fixed = None if level is None else words.LEVEL_NAMES[level]
    return types.EffectAhead(parts, pools.total(parts), pools.scale_shifts(m, edge), fixed)


def threat(m: BladesMatch, position: str) -> types.Danger | None:
    """The attempt's danger, as it would hit from this position (S2, S3)."""
    attempt, what = attempt_of(m), call_of(m).danger
    if what is None:
        return None
    if position == "controlled" and not m.options.srd:
        return types.Danger(what.name, "only if you go on to a risky roll")
    won, lost = (
        blows.describe(
            m, Blow(attempt.seat, blows.settled(m, what, position, succeeded=ok), failed=not ok)
        )
        for ok in (True, False)
    )
    if won == lost or position == "controlled":  # where a failure brings no consequence
        return types.Danger(what.name, won)
    return types.Danger(what.name, f"{won} on a 4/5; on a 1–3, {lost}")


def holds_the_obstacle(m: BladesMatch, seat: str) -> bool:
    """Whether the crew fails its obstacle if this scoundrel is put out of the scene (B29)."""
    return not m.options.gm and m.state.crew() == [seat] and not m.state.clocks[GOAL].full


def _if_trauma(m: BladesMatch, seat: str) -> str | None:
    if not holds_the_obstacle(m, seat):
        return None
    return f"Trauma would leave nobody in the scene to finish this obstacle. {setbacks.cost(m)}"


def blow(m: BladesMatch, faced: Blow) -> types.Blow:
    shown = types.Blow(faced.danger.name, blows.describe(m, faced), faced.seat, None)
    room = bookkeeping.stress_boxes(m, faced.seat) - m.state.sheets[faced.seat].stress
    if isinstance(m.step, danger.Price) and m.step.stress >= room:
        shown.if_trauma = _if_trauma(m, faced.seat)
    if not m.options.srd or faced.resisted:
        return shown
    parts, owed = resistance.pool(m, faced), resistance.bill(m, faced)
    rolled = dict(reversed(odds.resistance_costs(pools.total(parts)).items()))
    costs = {cost + pools.total(owed): chance for cost, chance in rolled.items()}
    labels = ("Critical" if cost < 0 else str(6 - cost) for cost in rolled)
    texts = ("Clear 1 stress." if cost < 0 else f"{cost or 'No'} stress." for cost in costs)
    trauma = sum((chance for cost, chance in costs.items() if cost >= room), Fraction())
    shown.if_trauma = _if_trauma(m, faced.seat) if trauma else None
    rows = _rows(labels, costs.values(), texts)
    prices = [f"{stress} stress for {source}" for source, stress in owed]
    shown.resistance = types.Resistance(
        list(parts), pools.total(parts), rows, float(trauma), prices
    )
    return shown


def thrown(m: BladesMatch) -> list[Throw]:
    """The dice that lie on the table: one throw, or all since the attempt was last called."""
    lying: list[Throw] = []
    for n, kind, data in reversed([*islice(m.latest_events(), _LOOK_BACK)]):
        if kind in _SWEEPS or data.get("way") == "retry" or data.get("how") == "gave_up":
            lying = []
        elif kind in _THROWS and "faces" in data:
            throw = _throw(m, n, _THROWS[kind], data)
            if any(each.kind not in _IN_A_ROW for each in (*lying, throw)):
                lying = []
            lying.append(throw)
    return lying


def _throw(m: BladesMatch, n: int, kind: ThrowKind, data: Data) -> Throw:
    faces, dice, result = data["faces"], pools.total(data["pool"]), data["result"]
    top = counting_die(faces, dice)
    counting = [at for at, face in enumerate(faces) if face == top][: 1 + (result == CRITICAL)]
    result = shifted(result, pools.total(data.get("shifts", ())))
    label = words.RESULTS[result]
    if kind in ("effect", "resistance") and not m.options.srd:
        label = words.LEVEL_NAMES[result]
    elif kind == "resistance":
        cost = resistance_stress(faces, dice)
        label = "Critical" if cost < 0 else f"{cost + data.get('price', 0) or 'No'} stress"
    elif kind == "action":
        label = f"{data['position'].capitalize()} {label.lower()}"
    shifts = [(source, by) for source, by in data.get("shifts", ())]
    return Throw(n, data["who"], faces, counting, dice <= 0, result, label, shifts, kind)
