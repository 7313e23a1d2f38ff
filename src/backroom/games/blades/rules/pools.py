"""Adding up a roll: where each die comes from, and what shifts its result."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

import msgspec

from backroom.games.blades import odds
from backroom.games.blades.content.score import Bargain
from backroom.games.blades.dice import (
    CRITICAL,
    FOUR_FIVE,
    ONE_TO_THREE,
    SIX,
    Position,
    clamp,
    worse,
)
from backroom.games.blades.rules import setbacks
from backroom.games.blades.state import BladesMatch, Edge, attempt_of, call_of, name_of

Part = tuple[str, int]  # a source in the players' words, and the dice or levels that it adds
Push = Literal["die", "effect", "on"]

MISMATCH, OVERWHELMED, OUTCLASSED = 1, 2, 3


class Extras(msgspec.Struct, frozen=True, gc=False):
    """What the table has added to one roll. Nothing is paid until the dice are thrown."""

    helper: str | None = None
    asked: tuple[str, ...] = ()  # seats that have been asked for help, whatever they said
    bargain: Bargain | None = None
    pushes: tuple[Push, ...] = ()
    trade: int = 0  # +1 gives position for effect, and -1 effect for position
    led: bool = False
    group: tuple[str, ...] = ()  # those who follow the leader
    pushing: tuple[str, ...] = ()  # those of them who push for a die
    helped: str | None = None  # the one of them who gets the helper's die, in the leader's place


def total(parts: Iterable[Part]) -> int:
    dice = 0
    for _, each in parts:
        dice += each
    return dice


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
    call = call_of(m)
    parts = [_rating(m, attempt_of(m).seat), *_bought(m, extras), *_small_crew(m)]
    if m.options.srd:
        if "die" in extras.pushes:
            parts.append(("Pushing", 1))
        if 2 in call.hindered:
            parts.append(("Level 2 harm", -1))
        return parts
    if call.edge.background:
        parts.append(("Background", 1))
    if call.hindered:
        parts.append(("Lasting effect", -1))
    if call.tough:
        parts.append(("Tough opposition", -1))
    return parts


def follower_pool(m: BladesMatch, seat: str, extras: Extras) -> list[Part]:
    """In a group action each rolls their own rating, with their own harm (S6)."""
    parts, sheet = (
        [_rating(m, seat), *_help(m, extras, seat), *_small_crew(m)],
        m.state.sheets[seat],
    )
    if seat in extras.pushing:
        parts.append(("Pushing", 1))
    if 2 in sheet.hindering(m.pack.action_by_key[attempt_of(m).action].attribute):
        parts.append(("Level 2 harm", -1))
    return parts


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
    start = attempt_of(m).fixed or call_of(m).position
    before_trade = worse(start, total(position_shifts(m, extras)) - extras.trade)
    return worse(before_trade, extras.trade)


def level_shifts(m: BladesMatch, extras: Extras) -> list[Part]:
    """What moves the final edition's effect level from the one that was called."""
    parts = []
    if m.state.setup == "effect":
        parts.append(("Set up", 1))
    if 1 in call_of(m).hindered:
        parts.append(("Level 1 harm", -1))
    if "effect" in extras.pushes:
        parts.append(("Pushing", 1))
    return [*parts, ("Traded", extras.trade)] if extras.trade else parts


def level(m: BladesMatch, extras: Extras) -> int:
    return clamp(call_of(m).level + total(level_shifts(m, extras)), 0, 4)


def scale(m: BladesMatch, edge: Edge) -> int:
    """How far scale favours the scoundrel, from -3 to 3 (B18). A hired gang is one size (B20)."""
    if edge.size is None:
        return 0
    gap = clamp(edge.size + m.state.hired, -OUTCLASSED, OUTCLASSED)
    return -gap if edge.size_hinders else gap


def effect_pool(m: BladesMatch, seat: str, edge: Edge, extras: Extras) -> list[Part]:
    """The quick-start effect roll, which also resists (B4)."""
    rating = m.state.sheets[seat].effects.get(edge.effect, 0)
    parts = [(m.pack.effect_by_key[edge.effect].name, rating), *_bought(m, extras)]
    if edge.item:
        parts.append(("Fine item", 1))
    if edge.background:
        parts.append(("Background", 1))
    if edge.potent:
        parts.append(("Potent opposition", -1))
    if abs(favour := scale(m, edge)) == MISMATCH:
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
    favour = scale(m, edge)
    return [("Scale: overwhelmed", favour // OVERWHELMED)] if abs(favour) == OVERWHELMED else []


def outclassed(m: BladesMatch, edge: Edge) -> int | None:
    """The level that scale fixes with no roll and no shift, if it does (B19)."""
    favour = scale(m, edge)
    return CRITICAL if favour == OUTCLASSED else ONE_TO_THREE if favour == -OUTCLASSED else None
