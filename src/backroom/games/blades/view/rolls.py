"""A roll that is about to be made, with its pool and exact odds, and those just made."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, cast

from backroom.engine import Data
from backroom.games.blades import odds, words
from backroom.games.blades.dice import (
    CRITICAL,
    EFFECT_LEVELS,
    FOUR_FIVE,
    SIX,
    TICKS,
    counting_die,
    resistance_stress,
    shifted,
)
from backroom.games.blades.rules import blows, bookkeeping, danger, pools, setbacks
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.prepare import HELP_STRESS, PUSH_STRESS, Prepare
from backroom.games.blades.state import GOAL, BladesMatch, attempt_of, call_of, name_of
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.view import types

_LOOK_BACK = 40  # events, within which a throw still lies on the table
_SWEEPS = ("attempt", "scene", "score_ended", "next_score")  # events that clear the dice away


def _rows(
    labels: Iterable[str], chances: Iterable[Fraction], texts: Iterable[str]
) -> list[types.Odds]:
    """The best result first."""
    rows = zip(labels, chances, texts, strict=True)
    return [types.Odds(label, float(p), str(p), text) for label, p, text in rows][::-1]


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
        shifts=list(step.shifts),
        helper=extras.helper,
        bargain=extras.bargain.name if extras.bargain else None,
        stress=PUSH_STRESS * len(extras.pushes),
        helper_stress=HELP_STRESS * bool(extras.helper),
        costs=list(_costs(m, step)),
    )
    if step.roll == "action":
        _add_stakes(m, extras, shown)
        return shown
    texts: Sequence[str] = words.PRICES
    if step.blow is None:
        texts = words.ANSWERS if attempt_of(m).purpose == "gather" else words.EFFECTS
    chances = odds.levels(shown.dice, pools.total(step.shifts))
    shown.odds = _rows(words.RESULTS if m.options.srd else words.LEVEL_NAMES, chances, texts)
    return shown


def _costs(m: BladesMatch, step: Prepare) -> Iterator[str]:
    """All that the throw will cost anyone, whatever danger follows."""
    extras = step.extras
    owed = [(step.seat, PUSH_STRESS * len(extras.pushes), "pushing")]
    owed += [(seat, PUSH_STRESS, "pushing") for seat in extras.pushing]
    if extras.helper:
        owed.append((extras.helper, HELP_STRESS, "helping"))
    for seat, stress, why in owed:
        if stress:
            breaks = m.state.sheets[seat].stress + stress >= bookkeeping.stress_boxes(m, seat)
            trauma = ", which brings trauma" * breaks
            yield f"{stress} stress from {name_of(m, seat)} for {why}{trauma}"
    if extras.group:
        yield f"1 stress from {name_of(m, step.seat)} for each 1–3 in the group"
    if step.roll == "action" and setbacks.behind(m) and score_of(m).clocks:
        yield "a tick on every trouble clock, unless it is a 6 or better"
    if bargain := extras.bargain:
        price = words.price(m, bargain)
        yield bargain.name + f" ({price})" * bool(price)


def _add_stakes(m: BladesMatch, extras: pools.Extras, shown: types.Roll) -> None:
    """Fill in what only an action roll has."""
    position, purpose = pools.position(m, extras), attempt_of(m).purpose
    group = {seat: pools.follower_pool(m, seat, extras) for seat in extras.group}
    shown.group = [types.Follower(parts, pools.total(parts), x) for x, parts in group.items()]
    chances = odds.best_of([shown.dice, *(each.dice for each in shown.group)])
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
    parts = danger.resistance_pool(m, faced)
    costs = dict(reversed(odds.resistance_costs(pools.total(parts)).items()))
    labels = ("Critical" if cost < 0 else str(6 - cost) for cost in costs)
    texts = ("Clear 1 stress." if cost < 0 else f"{cost or 'No'} stress." for cost in costs)
    trauma = sum((chance for cost, chance in costs.items() if cost >= room), Fraction())
    shown.if_trauma = _if_trauma(m, faced.seat) if trauma else None
    rows = _rows(labels, costs.values(), texts)
    shown.resistance = types.Resistance(list(parts), pools.total(parts), rows, float(trauma))
    return shown


def thrown(m: BladesMatch) -> list[types.Throw]:
    """The dice that lie on the table: a quick roll, or all since the attempt was last called."""
    lying: list[types.Throw] = []
    for n, kind, data in reversed([*islice(m.latest_events(), _LOOK_BACK)]):
        if kind in _SWEEPS or data.get("way") == "retry" or data.get("how") == "gave_up":
            lying = []
        elif kind.endswith("_roll") and "faces" in data:
            if kind == "quick_roll" or (lying and lying[-1].kind == "quick"):
                lying = []
            lying.append(_throw(m, n, kind.removesuffix("_roll"), data))
    return lying


def _throw(m: BladesMatch, n: int, kind: str, data: Data) -> types.Throw:
    faces, dice, result = data["faces"], pools.total(data["pool"]), data["result"]
    top = counting_die(faces, dice)
    counting = [at for at, face in enumerate(faces) if face == top][: 1 + (result == CRITICAL)]
    label = words.RESULTS[result]
    if kind in ("effect", "resistance") and not m.options.srd:
        result = shifted(result, pools.total(data["shifts"]))
        label = words.LEVEL_NAMES[result]
    elif kind == "resistance":
        cost = resistance_stress(faces, dice)
        label = "Critical" if cost < 0 else f"{cost or 'No'} stress"
    elif kind == "action":
        label = f"{data['position'].capitalize()} {label.lower()}"
    shifts = [(source, by) for source, by in data.get("shifts", ())]
    return types.Throw(
        n, data["who"], cast("Any", kind), faces, counting, dice <= 0, result, label, shifts
    )
