"""The House's bots: `forgiving` is the easy one, and `ruthless` the normal one."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from backroom.engine import Move, move
from backroom.games.violet.bots import needs
from backroom.games.violet.rules import attacks, house
from backroom.games.violet.sets import WIDEST, DiceSet, beats, faces_of, sets_of
from backroom.games.violet.state import HOUSE, Crime, Heist, turn_of

_AGAIN = 2 / 3  # the chance that the easy House strikes again in a turn
_HOARD = 2 * house.MOST_DICE  # the pool from which it fixes dice
_LARGE_CREW, _WIDE = 5, 1 / 4  # against so many Rogues, its Threat is this often its widest set


def forgiving(m: Heist, moves: Sequence[Move], rng: Random) -> Move:
    """Destroy any Crime in reach, maybe more, and make one Threat. Never kill.

    Only a hoard is spent, on one fixed die for each Rogue, since a large Crew feeds it faster.
    """
    by_verb = _by_verb(moves)
    if "fix" in by_verb and m.state.crimes:
        fixed = len(turn_of(m).fixed)
        hoard = m.state.house_pool + house.FIX_PRICE * fixed >= _HOARD
        if hoard and fixed < len(m.state.living()):
            return move("fix", 6 if fixed < WIDEST else 5)
    harmless = by_verb.get("done") or by_verb.get("roll")
    turn = m.state.turn
    if "destroy" in by_verb and (not harmless or (turn and turn.missed) or rng.random() < _AGAIN):
        return rng.choice(by_verb["destroy"])
    if "threat" in by_verb and (not harmless or (turn and not turn.threats)):
        pick = max if len(m.state.living()) >= _LARGE_CREW and rng.random() < _WIDE else min
        return pick(by_verb["threat"], key=lambda each: each.args[0])
    return rng.choice(harmless or moves)


def ruthless(m: Heist, moves: Sequence[Move]) -> Move:
    by_verb = _by_verb(moves)
    if "fix" in by_verb:
        return _prepare(m, moves)
    if "kill" in by_verb:
        return min(by_verb["kill"], key=lambda e: (-m.state.rogues[e.args[1]].pool, e.args[0]))
    if "destroy" in by_verb and (chosen := _destroy(m, by_verb["destroy"], attacks.DONE in moves)):
        return chosen
    if "threat" in by_verb:
        return max(by_verb["threat"], key=lambda each: each.args[0])
    if "compromise" in by_verb:
        return by_verb["compromise"][0]
    if "send" in by_verb:  # the widest first, so that the rest may find someone with no Crime
        return max(moves, key=lambda each: m.state.threats[each.args[0]].set)
    if "pursue" in by_verb:
        s = m.state
        return max(moves, key=lambda e: (s.threats[e.args[0]].set, s.rogues[e.args[1]].pool))
    return attacks.DONE if attacks.DONE in moves else moves[-1]


def _by_verb(moves: Sequence[Move]) -> dict[str, list[Move]]:
    found: dict[str, list[Move]] = {}
    for each in moves:
        found.setdefault(each.verb, []).append(each)
    return found


def _prepare(m: Heist, moves: Sequence[Move]) -> Move:
    """Fix 6s until they beat the best Crime, then 5s for a Threat."""
    s, turn = m.state, turn_of(m)
    if not s.crimes:
        return _set_an_objective(m) if house.BONUS in moves else house.ROLL
    widest = max(crime.set.width for crime in s.crimes.values())
    showing = [*turn.fixed, *faces_of(turn.remainder)]
    face = 6 if showing.count(6) < max(widest, 3) else 5 if showing.count(5) < WIDEST else 4
    return move("fix", face)


def _set_an_objective(m: Heist) -> Move:
    """With no Crime to hit, spend a hoard on an Objective that needs six dice of one face."""
    fixed = len(turn_of(m).fixed)
    spare = house.fixable(m.state.house_pool - house.BONUS_PRICE)
    if not spare or fixed + 1 == house.MOST_DICE:
        return house.BONUS
    return move("fix", 6 if fixed < WIDEST else fixed - WIDEST + 1)


def _destroy(m: Heist, moves: list[Move], may_stop: bool) -> Move | None:
    """The first attack of the best split of the sets between Crimes and new Threats."""
    s, turn = m.state, turn_of(m)
    if s.bail:  # every Crime destroyed is one less for the Crew to clear
        if may_stop and s.threats[turn.source].pressures:
            return None
        return min(moves, key=lambda each: (each.args[0], -s.crimes[each.args[1]].set.width))
    worth = {key: 0.6 + _harm(m, s.crimes[key]) for key in {each.args[1] for each in moves}}
    targets = sorted(sorted(worth), key=worth.__getitem__, reverse=True)
    sets = sorted(sets_of(turn.dice, False))
    best, first = 0.0, None
    for spared in range(len(sets)) if turn.source == HOUSE else (0,):
        for kept in combinations(sets, spared):
            blows = _blows(m, [each for each in sets if each not in kept], targets)
            threats = sorted(kept, reverse=True)[: turn.kills - turn.threats + len(blows)]
            gain = sum(worth[key] for _, key in blows) + sum(0.4 * t.width**1.5 for t in threats)
            if gain > best:
                best, first = gain, move("destroy", *blows[0]) if blows else None
    return first if first in moves else None


def _harm(m: Heist, crime: Crime) -> float:
    last = len(m.state.crimes_of(crime.owner)) == 1
    return needs.crime_worth(m, crime) + 2 * last


def _blows(m: Heist, sets: list[DiceSet], targets: list[str]) -> list[tuple[DiceSet, str]]:
    """Pair each target in turn with the lowest set that beats it."""
    blows = []
    for key in targets:
        if dice := next((each for each in sets if beats(each, m.state.crimes[key].set)), None):
            sets.remove(dice)
            blows.append((dice, key))
    return blows
