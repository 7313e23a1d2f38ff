"""What stress, harm and trouble cost a crew, counted in segments of an obstacle's clock."""

from functools import lru_cache
from math import fsum

import msgspec
from msgspec.structs import replace

from backroom.engine import Move, as_key
from backroom.games.blades import odds
from backroom.games.blades.content.score import Bargain
from backroom.games.blades.dice import CRITICAL, STRESS
from backroom.games.blades.rules import (
    approaches,
    blows,
    bookkeeping,
    danger,
    pools,
    prepare,
    resistance,
    setbacks,
)
from backroom.games.blades.rules.abilities import Held
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.state import HEAT, BladesMatch, Edge
from backroom.games.blades.state.campaign import score_of

BOX = 0.45  # one box of stress, with the track about half full
TICK = 0.8  # one tick of an empty trouble clock
UNAVOIDABLE = 3.0  # how much dearer a tick is where resisting only reduces a complication
HARM = 1.3  # one level of harm
HEAT_POINT = 0.6
SPECIAL_ARMOR = 0.7  # a little less than the push that it could pay for
TRAUMA = 4.0
RELIEF = 1.0  # a trauma that a quick-start crew takes to avoid a danger, if it can spare one
SPARING_CREW = 4  # the smallest that can
DOOM = 14.0  # a trouble clock that fills and takes the crew away
DEATH = 20.0
NEEDLESS = 99.0
COIN = 0.4
LARGE_CREW = 5  # it gains much by passing each blow to whoever resists it best
FAR = 1000  # more segments than any route to a win has

Pool = tuple[int, int]  # the dice of a roll, and what shifts its result
Track = tuple[int, int, float]  # a scoundrel's stress, their boxes, and what a trauma would cost
_CERTAIN = 99  # a shift that fixes the result, whatever else shifts it


class Threat(msgspec.Struct, frozen=True, eq=False, gc=False):
    """A blow, and the roll to resist it."""

    blow: Blow
    pool: Pool
    # In the final edition:
    left: Blow | None = None  # after that roll
    owed: int = 0  # stress, besides what the dice will say


@lru_cache(maxsize=1 << 10)
def chances_of(dice: int, shift: int = 0) -> tuple[float, ...]:
    return tuple(map(float, odds.levels(dice, shift)))


def stress_cost(m: BladesMatch, seat: str, amount: int) -> float:
    """Stress costs more as the track fills."""
    marked, boxes = m.state.sheets[seat].stress, bookkeeping.stress_boxes(m, seat)
    return boxes_cost(marked, amount, boxes) if marked + amount < boxes else _trauma_cost(m, seat)


def paying_cost(m: BladesMatch, seat: str, amount: int) -> float:
    """Of avoiding a quick-start danger. A trauma clears stress, and a large crew can spare one."""
    cost = stress_cost(m, seat, amount)
    spared = cost == TRAUMA and len(m.state.seats) >= SPARING_CREW and not m.options.gm
    return RELIEF if spared else cost


def boxes_cost(marked: int, amount: int, boxes: int) -> float:
    return BOX * amount * (0.6 + (marked + amount / 2) / boxes)


def _trauma_cost(m: BladesMatch, seat: str) -> float:
    """It costs most for the last scoundrel left."""
    last = len(m.state.sheets[seat].traumas) + 1 >= bookkeeping.trauma_boxes_owned(m, seat)
    return DEATH if last else TRAUMA * (2 if len(m.state.crew()) == 1 else 1)


def track_of(m: BladesMatch, seat: str) -> Track:
    return m.state.sheets[seat].stress, bookkeeping.stress_boxes(m, seat), _trauma_cost(m, seat)


class Tracks(dict[str, Track]):
    """By seat, each worked out when it is first asked for."""

    def __init__(self, m: BladesMatch) -> None:
        self._m = m

    def __missing__(self, seat: str) -> Track:
        track = self[seat] = track_of(self._m, seat)
        return track


def price(amount: int, track: Track) -> float:
    """As `stress_cost`."""
    marked, boxes, trauma = track
    return boxes_cost(marked, amount, boxes) if marked + amount < boxes else trauma


@lru_cache(maxsize=1 << 10)
def _resisting(dice: int, owed: int, track: Track) -> float:
    """The mean cost of the stress of a final-edition resistance roll."""
    return fsum(float(p) * price(n + owed, track) for n, p in odds.resistance_costs(dice).items())


@lru_cache(maxsize=1 << 13)
def paying_or_suffering(cost: float, pool: Pool, track: Track) -> float:
    """The mean cost of a quick-start danger, whose price is seen before it is paid."""
    prices = zip(chances_of(*pool), STRESS, strict=True)
    return fsum([chance * min(cost, price(stress, track)) for chance, stress in prices])


def _ticks_cost(m: BladesMatch, key: str | None, ticks: int) -> float:
    if key == HEAT:
        return HEAT_POINT * ticks
    if (clock := m.state.clocks.get(key or "")) is None:
        return TICK * ticks / 2
    if clock.ticks >= clock.segments:
        return 0
    fatal = key in score_of(m).fatal_clocks
    weight = UNAVOIDABLE if m.options.srd and m.options.resisting == "reduces" else 1
    if clock.ticks + ticks >= clock.segments:
        return weight * (DOOM if fatal else DOOM / 3)
    return weight * TICK * ticks * (1 + clock.ticks / clock.segments) * (1 if fatal else 0.6)


def marked_cost(m: BladesMatch, key: str) -> float:
    """What all the ticks on a trouble clock have cost, at about the prices of `_ticks_cost`."""
    clock, fatal = m.state.clocks[key], key in score_of(m).fatal_clocks
    weight = UNAVOIDABLE if m.options.srd and m.options.resisting == "reduces" else 1
    ticks = TICK * clock.ticks * (1 + clock.ticks / clock.segments / 2) * (1 if fatal else 0.6)
    return weight * (ticks + clock.full * (DOOM if fatal else DOOM / 3))


def delay_cost(m: BladesMatch) -> float:
    """What an action roll below a 6 costs a crew that is behind (B36)."""
    if not setbacks.behind(m):
        return 0
    return fsum([_ticks_cost(m, as_key(clock.name), 1) for clock in score_of(m).clocks])


def blow_cost(m: BladesMatch, blow: Blow) -> float:
    what = blow.danger
    if what.severity == 0:
        return 0
    if stress := blows.strain(m, blow):
        return stress_cost(m, blow.seat, stress)
    if what.kind == "complication":
        return _ticks_cost(m, what.clock, what.severity)
    if what.kind != "harm":
        return lock_cost(m) if what.kind == "opportunity" else 1.0
    sheet = m.state.sheets[blow.seat]
    if not m.options.srd:
        return 0.2 if sheet.hindering(what.attribute) else HARM * 1.5
    level = bookkeeping.level_with_room(sheet.harm, what.severity)
    return DEATH if level >= bookkeeping.FATAL else HARM * level * (1 + (level == 3))


def failure_cost(m: BladesMatch) -> float:
    """Failing an obstacle ends the score, or moves its work to where it is harder (B36)."""
    costly = not m.options.gm and (m.options.setbacks or setbacks.last_chance(m))
    return DOOM if costly else DOOM / 2


def lock_cost(m: BladesMatch) -> float:
    """Losing an approach costs more as fewer are left, and the last loses the obstacle."""
    if m.options.gm:
        return 1.0
    others = len(approaches.open_approaches(m)) - 1
    return 3 / others if others > 0 else failure_cost(m)


def facing_cost(m: BladesMatch, blow: Blow, move: Move) -> float:
    if move == danger.ARMOR:
        return blow_cost(m, blow.lessened()) / 4  # before resisting, since it is free
    if move == danger.RESIST:
        threat = threat_of(m, blow)
        roll = _resisting(threat.pool[0], threat.owed, track_of(m, blow.seat))
        return blow_cost(m, blow.after_resisting()) + roll
    if move.verb == "ask":
        return _asking_cost(m, blow, move.args[0])
    if move.verb in ("use", "drop", "special"):
        return _ability_cost(m, blow, move)
    return blow_cost(m, blow)


def _asking_cost(m: BladesMatch, blow: Blow, other: str) -> float:
    if any(not needs_judging(m, each) for each in resistance.safeguards(m, other, blow)):
        return SPECIAL_ARMOR + 0.1
    if other not in danger.protectors(m, blow):
        return NEEDLESS
    reluctance = 0.01 if len(m.state.seats) >= LARGE_CREW else 1
    return expected_cost(m, replace(blow, seat=other)) + reluctance


def _ability_cost(m: BladesMatch, blow: Blow, move: Move) -> float:
    offered = resistance.armors(m, blow) if move.verb == "special" else resistance.optional(m, blow)
    held = danger.chosen(offered, move)
    if move.verb == "drop" or needs_judging(m, held):
        return NEEDLESS
    if move.verb == "use":
        return facing_cost(m, danger.toggled(blow, move), danger.RESIST) + 0.01
    left = resistance.after_armor(blow, held)
    return SPECIAL_ARMOR + (blow_cost(m, left) if blow.resisted else expected_cost(m, left))


def needs_judging(m: BladesMatch, held: Held) -> bool:
    """With a GM, a `when` is a matter of the story, which no bot follows."""
    return m.options.gm and bool(held.grant.when)


def threat_of(m: BladesMatch, blow: Blow) -> Threat:
    if m.options.srd:
        dice, owed = pools.total(resistance.pool(m, blow)), resistance.owed(m, blow)
        return Threat(blow, (dice, 0), blow.after_resisting(), owed)
    dice, shift = effect_pool(m, blow.seat, blow.danger.edge)
    return Threat(blow, (dice, shift - blow.greater))


def threat_cost(m: BladesMatch, threat: Threat, track: Track) -> float:
    """The mean cost of a blow, if the scoundrel makes the best response to it."""
    cost = blow_cost(m, threat.blow)
    if threat.left is None:
        return paying_or_suffering(cost, threat.pool, track)
    return min(cost, blow_cost(m, threat.left) + _resisting(threat.pool[0], threat.owed, track))


def expected_cost(m: BladesMatch, blow: Blow) -> float:
    return threat_cost(m, threat_of(m, blow), track_of(m, blow.seat))


def effect_pool(m: BladesMatch, seat: str, edge: Edge) -> Pool:
    """The quick-start effect roll, before any help or bargain."""
    dice = pools.total(pools.effect_pool(m, seat, edge, prepare.NOTHING))
    if edge.size is None:
        return dice, 0
    if (fixed := pools.outclassed(m, edge)) is not None:
        return dice, _CERTAIN if fixed == CRITICAL else -_CERTAIN
    return dice, pools.total(pools.scale_shifts(m, edge))


def bargain_cost(m: BladesMatch, bargain: Bargain) -> float:
    ticks = _ticks_cost(m, as_key(bargain.clock), bargain.ticks) if bargain.clock else 0
    return ticks + COIN * bargain.coin + 2 * HARM * bool(bargain.harm) or 0.5 * (
        not bargain.effects
    )
