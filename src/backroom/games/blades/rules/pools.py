"""Adding up a roll: where each die comes from, and what shifts its result."""

from collections.abc import Sequence
from fractions import Fraction

from backroom.games.blades import odds
from backroom.games.blades.dice import (
    CRITICAL,
    FOUR_FIVE,
    ONE_TO_THREE,
    SIX,
    Part,
    Position,
    clamp,
    worse,
)
from backroom.games.blades.dice import total as total
from backroom.games.blades.rules import abilities, penalties, setbacks, uses
from backroom.games.blades.rules.crew import cohorts, standing
from backroom.games.blades.rules.extras import Extras as Extras
from backroom.games.blades.rules.extras import Led, adjusted
from backroom.games.blades.state import BladesMatch, Edge, attempt_of, call_of, name_of

MISMATCH, OVERWHELMED, OUTCLASSED = 1, 2, 3
MOST_DICE = 20


def capped(parts: list[Part]) -> list[Part]:
    """However many abilities a sheet has, its pool can still be thrown and its odds counted."""
    dice = total(parts)
    over = dice - clamp(dice, -MOST_DICE, MOST_DICE)
    return [*parts, (f"The limit of {MOST_DICE} dice", -over)] if over else parts


def _bought(m: BladesMatch, extras: Extras) -> list[Part]:
    parts = [("Devil’s Bargain", 1)] if extras.bargain else []
    return parts + _help(m, extras, None) if extras.helper else parts


def _help(m: BladesMatch, extras: Extras, follower: str | None) -> list[Part]:
    """The helper's die, if it goes to this follower, or with None to the leader."""
    if extras.helper is None or extras.helped != follower:
        return []
    return [(f"{name_of(m, extras.helper)}’s {'help' if m.options.srd else 'backup'}", 1)]


def _rating(m: BladesMatch, seat: str) -> Part:
    action = attempt_of(m).action
    return m.pack.action_by_key[action].name, m.state.sheets[seat].actions.get(action, 0)


def _small_crew(m: BladesMatch) -> list[Part]:
    """The dice that an authored score gives to a crew of this size (B37)."""
    dice = 0 if m.options.gm else setbacks.crew_scale(m).dice[len(m.state.seats) - 1]
    return [("Small crew", dice)] if dice else []


def action_pool(m: BladesMatch, extras: Extras) -> list[Part]:
    """Each line counts once (B3)."""
    call, seat = call_of(m), attempt_of(m).seat
    parts = [_rating(m, seat), *_bought(m, extras), *_small_crew(m)]
    if m.state.memory.dice and call.danger:
        parts += m.state.memory.dice
    if m.options.srd:
        if "die" in extras.pushes:
            parts.append(("Pushing", 1))
        return _completed(m, seat, extras, parts, call.hindered)
    if call.edge.background:
        parts.append(("Background", 1))
    if call.hindered:
        parts.append(("Lasting effect", -1))
    if call.tough:
        parts.append(("Tough opposition", -1))
    return parts


def follower_pool(m: BladesMatch, seat: str, extras: Extras) -> list[Part]:
    """In a group action each rolls their own rating, with their own harm and abilities (S6)."""
    parts = [_rating(m, seat), *_help(m, extras, seat), *_small_crew(m)]
    if seat in extras.pushing:
        parts.append(("Pushing", 1))
    attribute = m.pack.action_by_key[attempt_of(m).action].attribute
    return _completed(m, seat, extras, parts, m.state.sheets[seat].hindering(attribute))


def _completed(
    m: BladesMatch, seat: str, extras: Extras, parts: list[Part], harm: tuple[int, ...]
) -> list[Part]:
    """With the dice of harm, of abilities and of adjustments."""
    if harm:
        parts += penalties.suffered(m, seat, harm, penalties.FEWER_DICE)
    granted = uses.on_own_roll(m, seat, extras) if abilities.has_any(m, seat) else ()
    for each in granted:
        if each.grant.gives == "dice":
            parts.append((each.source, each.grant.amount))
        elif each.grant.gives == "best-action":
            key, dots = max(m.state.sheets[seat].actions.items(), key=lambda rated: rated[1])
            parts[0] = (f"{m.pack.action_by_key[key].name}, by {each.source}", dots)
    if granted or extras.adjustments:
        return capped(parts + adjusted(extras.adjustments, seat, "dice"))
    return parts


def cohort_pool(m: BladesMatch, led: Led, extras: Extras) -> list[Part]:
    """What it rolls alone, and what its leader and their action add."""
    leader, types = attempt_of(m).seat, (led.using,) if led.using else ()
    counted = [each.key for each in cohorts.grants(m, None, "dice", types) if not each.optional]
    more = [
        (each.source, each.grant.amount)
        for each in uses.for_cohort(m, extras, led)
        if each.grant.gives == "dice" and each.key not in counted
        if uses.in_use(leader, extras, each)
    ]
    return capped(cohorts.pool(m, led.place, led.using) + more)


def result_shifts(m: BladesMatch, seat: str, extras: Extras) -> list[Part]:
    """What moves this scoundrel's own result. On a fortune roll, effect does too (AB3)."""
    if not extras.adjustments and not abilities.has_any(m, seat):
        return []
    granted = uses.on_own_roll(m, seat, extras)
    if not granted and not extras.adjustments:
        return []
    parts = [(x.source, x.grant.amount) for x in granted if x.grant.gives == "result"]
    parts += adjusted(extras.adjustments, seat, "result")
    return parts if call_of(m).danger else parts + _added_effect(m, extras)


def _added_effect(m: BladesMatch, extras: Extras) -> list[Part]:
    """The leader's abilities, and adjustments. With no GM, a feat is a level of effect (AB5)."""
    seat, gifts = attempt_of(m).seat, ("effect",) if m.options.gm else ("effect", "feat")
    granted = uses.applied(m, seat, extras)
    parts = [(x.source, x.grant.amount) for x in granted if x.grant.gives in gifts]
    return parts + adjusted(extras.adjustments, seat, "effect") if extras.adjustments else parts


def position_shifts(m: BladesMatch, extras: Extras) -> list[Part]:
    """Steps towards desperate. A retry or a follow-up starts from where the rules put it."""
    attempt, parts = attempt_of(m), []
    if attempt.fixed is None:
        if attempt.pressed:
            parts.append(("Worse position", 1))
        if m.state.setup == "position":
            parts.append(("Set up", -1))
    return [*parts, ("Traded", extras.trade)] if extras.trade else parts


def position(m: BladesMatch, extras: Extras) -> Position:
    attempt = attempt_of(m)
    start = attempt.fixed or call_of(m).position
    if not (extras.trade or attempt.pressed or m.state.setup):
        return start
    before_trade = worse(start, total(position_shifts(m, extras)) - extras.trade)
    return worse(before_trade, extras.trade)


def level_shifts(m: BladesMatch, extras: Extras) -> list[Part]:
    """What moves the final edition's effect level from the one that was called."""
    parts, seat = [], attempt_of(m).seat
    if m.state.setup == "effect":
        parts.append(("Set up", 1))
    if harm := call_of(m).hindered:
        parts += penalties.suffered(m, seat, harm, penalties.LESS_EFFECT)
    if extras.cohorts and any(standing.crew_of(m).cohorts[x.place].harm for x in extras.cohorts):
        parts.append(("A weakened cohort", -1))
    if extras.adjustments or abilities.has_any(m, seat):
        parts += _added_effect(m, extras)
    if "effect" in extras.pushes:
        parts.append(("Pushing", 1))
    return [*parts, ("Traded", extras.trade)] if extras.trade else parts


def level(m: BladesMatch, extras: Extras) -> int:
    called, shifts = call_of(m).level, level_shifts(m, extras)
    return clamp(called + total(shifts), 0, 4) if shifts else called


def scale(m: BladesMatch, edge: Edge) -> int:
    """How far scale favours the scoundrel, from -3 to 3 (B18). A hired gang is one size (B20)."""
    if edge.size is None:
        return 0
    gap = clamp(edge.size + m.state.hired, -OUTCLASSED, OUTCLASSED)
    return -gap if edge.size_hinders else gap


def effect_pool(m: BladesMatch, seat: str, edge: Edge, extras: Extras) -> list[Part]:
    """The quick-start effect roll, which also resists (B4)."""
    rating = m.state.sheets[seat].effects.get(edge.effect, 0)
    parts = [(m.pack.effect_by_key[edge.effect].name, rating)]
    if extras.helper or extras.bargain:
        parts += _bought(m, extras)
    if edge.item:
        parts.append(("Fine item", 1))
    if edge.background:
        parts.append(("Background", 1))
    if edge.potent:
        parts.append(("Potent opposition", -1))
    if edge.size is not None and abs(favour := scale(m, edge)) == MISMATCH:
        parts.append(("Scale: a mismatch", favour))
    return parts


def first_pool(m: BladesMatch) -> list[Part]:
    """The attempt's first roll, before any help. Without danger the sheet rolls only effect."""
    call = call_of(m)
    if call.danger or m.options.srd:
        return action_pool(m, Extras())
    return effect_pool(m, attempt_of(m).seat, call.edge, Extras())


def success(m: BladesMatch, position: str, dice: Sequence[int]) -> Fraction:
    """The chance that the best of these action rolls succeeds, fully or in part."""
    least = SIX if position == "desperate" and not m.options.srd else FOUR_FIVE
    return sum(odds.best_of(dice)[least:], Fraction())


def scale_shifts(m: BladesMatch, edge: Edge) -> list[Part]:
    favour = 0 if edge.size is None else scale(m, edge)
    return [("Scale: overwhelmed", favour // OVERWHELMED)] if abs(favour) == OVERWHELMED else []


def outclassed(m: BladesMatch, edge: Edge) -> int | None:
    """The level that scale fixes with no roll and no shift, if it does (B19)."""
    favour = 0 if edge.size is None else scale(m, edge)
    return CRITICAL if favour == OUTCLASSED else ONE_TO_THREE if favour == -OUTCLASSED else None
