"""What the moves of downtime activities are worth to a bot, in segments of an obstacle's clock."""

from itertools import takewhile
from math import fsum

from msgspec.structs import replace

from backroom.engine import Move
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.downtime import (
    allowances,
    assets,
    bonuses,
    carrying_out,
    choices,
    crew_work,
    projects,
    records,
    recovery,
    training,
    vice,
)
from backroom.games.blades.rules.downtime.activities import Activities
from backroom.games.blades.rules.downtime.kinds import KINDS
from backroom.games.blades.state import GM, BladesMatch
from backroom.games.blades.state.downtime import Activity
from backroom.games.blades.tables import PROGRESS

BOX, TRAUMA = 0.45, 5.0  # of stress, with the track half full; and running out of them
HARM = (0.0, 2.5, 6.0, 11.0)  # by level
XP, SEGMENT, ENGAGEMENT_DIE, COIN, REP = 0.45, 0.25, 1.0, 0.9, 1.1
OVERINDULGING, FRIEND = 1.2, 0.15  # a friend's die is worth keeping for a roll that needs it
_SLIGHT = 0.02  # a change must gain this much, so that no bot goes back and forth
_UNSOUND, _MOST_BOUGHT = -9.0, 3


def worth(m: BladesMatch, seat: str, move: Move) -> float | None:
    """None if the question is about something else."""
    step = m.step
    if not isinstance(step, Activities):
        return None
    if seat == GM:
        return 1
    if (a := records.of(m, seat).activity) is None:
        return _choosing(m, seat, move, flashback=step.flashback)
    match move.verb:
        case "roll" | "keep":
            return 0
        case "back":  # a teammate may have left nothing to roll for
            return 1 if choices.blocked(m, seat, a, flashback=step.flashback) else -1
        case "buy":
            coin = carrying_out.purchases(m, seat, a)[move.args[0]]
            if _for_the_crew_to_say(m, seat, coin):
                return -_SLIGHT
            gain = _value(m, seat, a, move.args[0]) - _value(m, seat, a, a.level)
            return gain - _coin(m, seat) * coin
        case "overindulge":
            return -_overindulging(m, move.args[0])
        case "add" | "drop" | "with" | "power" if m.options.gm:
            return -_SLIGHT  # whether these fit lies in the story
        case "pay-with" if move.args[0].startswith(allowances.GRANT):
            return -_SLIGHT
    if choices.blocked(m, seat, a, flashback=step.flashback):
        return -2
    return _net(m, seat, choices.changed(m, seat, a, move)) - _net(m, seat, a) - _SLIGHT


def _choosing(m: BladesMatch, seat: str, move: Move, *, flashback: bool) -> float:
    match move.verb:
        case "begin":
            a = choices.chosen_by(m, seat, move, flashback=flashback)
            if a.kind == "income":  # after any heat is cleared, and in time to be spent
                return 9 if not standing.crew_of(m).heat else -_SLIGHT
            if _for_the_crew_to_say(m, seat, a.pay == allowances.COIN, a.pay == allowances.REP):
                return min(_net(m, seat, a), -_SLIGHT)
            return _net(m, seat, a)
        case "tick":
            return 8
        case "lend":
            return -1
    return 0


def _for_the_crew_to_say(m: BladesMatch, seat: str, coin: int, rep: int = 0) -> bool:
    """At a GM's table, neither a bot nor the main button spends what the whole crew owns."""
    return m.options.gm and (rep > 0 or coin > m.state.sheets[seat].coin)


def _coin(m: BladesMatch, seat: str) -> float:
    """The last coins are kept for entanglements, and a hoard would only overflow."""
    funds = standing.funds(m, seat)
    return COIN * (1.5 if funds <= 2 else 1 if funds <= 7 else 0.7)


def _stress(m: BladesMatch, seat: str, amount: int) -> float:
    """The cost of marking this much, or with a negative amount of clearing it."""
    marked, boxes = m.state.sheets[seat].stress, bookkeeping.stress_boxes(m, seat)
    if marked + amount >= boxes:
        return TRAUMA
    return BOX * amount * (0.6 + 1.4 * (marked + amount / 2) / boxes)


def _heat(m: BladesMatch, amount: int) -> float:
    """Likewise. Heat is dearer the nearer that it is to a wanted level."""
    heat = standing.crew_of(m).heat
    return amount * (0.2 + 0.07 * (heat + amount / 2))


def _overindulging(m: BladesMatch, how: str) -> float:
    return {"brag": _heat(m, vice.BRAGGING_HEAT), "tapped": 1.1, "trouble": 2.0, "lost": 4.0}[how]


def _net(m: BladesMatch, seat: str, a: Activity) -> float:
    levels = bonuses.forecast(m, seat, a).levels
    gain = fsum(float(chance) * _with_coin(m, seat, a, level) for level, chance in levels.items())
    coin = KINDS[a.kind].coin(m, a) + (a.pay == allowances.COIN)
    cost = coin * _coin(m, seat) + REP * (a.pay == allowances.REP) + FRIEND * a.friend
    return gain - cost - _stress(m, seat, bonuses.stress(m, seat, a))


def _with_coin(m: BladesMatch, seat: str, a: Activity, level: int) -> float:
    """A result is worth the best that coin can then make of it."""
    spare, price = standing.funds(m, seat) - (a.pay == allowances.COIN), _coin(m, seat)
    better = KINDS[a.kind].for_coin(m, seat, replace(a, level=level))
    options = [(level, 0), *takewhile(lambda each: each[1] <= min(spare, _MOST_BOUGHT), better)]
    return max(_value(m, seat, a, to) - coin * price for to, coin in options)


def _value(m: BladesMatch, seat: str, a: Activity, level: int) -> float:
    sheet = m.state.sheets[seat]
    match a.kind:
        case "vice":
            stress = sheet.stress + a.strain * (a.stage == "choosing")
            spared = _stress(m, seat, vice.craving(m, seat))
            relief = -_stress(m, seat, -min(level, stress, sheet.stress))
            return relief + spared - OVERINDULGING * (level > stress)
        case "purveyor":
            return 0.6 + 0.3 * (sheet.stress + vice.craving(m, seat))
        case "recover":
            return _healing(m, seat, level)
        case "heat":
            return -_heat(m, -crew_work.heat_cleared(m, level))
        case "train":
            track = training.track_of(a)
            gained, short = training.xp(m, seat, track), training.to_advance(m, seat, track)
            return XP * gained * (1 + 0.8 / max(1, short - gained + 1))
        case "project":
            room = projects.room_on(m, a.subject)
            return SEGMENT * min(PROGRESS[level], room) + 0.2 * (0 < room <= PROGRESS[level])
        case "asset":
            return _asset(m, seat, a, level)
        case "tend":
            return 0.7
        case "chore":
            return 1.0 + KINDS[a.kind].coin(m, a) * COIN * 0.8
        case "income":
            return COIN * crew_work.takings(m, level)
    return 0.1 * level * KINDS[a.kind].will_do(m, a, level)


def _healing(m: BladesMatch, seat: str, level: int) -> float:
    """Segments short of a full clock count for less, since new harm would clear them."""
    sheet, segments = m.state.sheets[seat], bookkeeping.healing_segments(m, seat)
    drops, ticks = recovery.progress(m, seat, level)

    def burden(eased: int, marked: int) -> float:
        now, then = (
            fsum(HARM[max(0, x.level - by)] for x in sheet.harm) for by in (eased, eased + 1)
        )
        return now - 0.85 * (now - then) * marked / segments

    return burden(0, sheet.healing) - burden(drops, ticks)


def _asset(m: BladesMatch, seat: str, a: Activity, level: int) -> float:
    if not KINDS[a.kind].will_do(m, a, level):
        return 0
    if a.subject == "gear":
        return ENGAGEMENT_DIE
    quality = assets.quality(standing.tier(m), level)
    if a.subject != "healer":
        return 1 + 0.1 * quality
    if recovery.healers(m):
        return _UNSOUND
    hurt = [x for x in m.state.playing() if m.state.sheets[x].harm]
    visits = sum(
        max(0, allowances.left(m, x) - (x == seat)) for x in hurt if not records.of(m, x).done
    )
    return min(visits, 4) * (BOX + 0.25 * quality)
