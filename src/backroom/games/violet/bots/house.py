"""The House's bots: `forgiving` is the easy one, and `ruthless` the normal one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from operator import attrgetter, itemgetter
from random import Random

from backroom.engine import Move, move
from backroom.games.violet.bots import needs
from backroom.games.violet.rules import attacks, house, objectives
from backroom.games.violet.sets import BEATERS_OF, WIDEST, DiceSet, sets_of
from backroom.games.violet.state import HOUSE, Heist, turn_of

_AGAIN = 2 / 3  # the chance that the easy House strikes again in a turn
_HOARD = 2 * house.MOST_DICE  # the pool from which it fixes dice
_LARGE_CREW, _WIDE = 5, 1 / 3  # against so many Rogues, its Threat is this often its widest set
_FAR_AHEAD = 3  # Crimes for each Rogue, beyond which it plays as the normal House
_ALERT = 2 / 3  # how often it does so too, while a large Crew spends its spare Flashes
_SET = attrgetter("set")

# A choice among the House's sets is a mask, with a bit for each set from the lowest up.
_Target = tuple[float, str, int]  # the harm in losing a Crime, its id, and the sets that beat it
_Blows = tuple[float, int, tuple[int, str] | None]  # the harm, the kills, the first set and target


def forgiving(m: Heist, moves: Sequence[Move], rng: Random) -> Move:
    """Destroy any Crime in reach, maybe more, and make one Threat. Never kill.

    Only a hoard is spent, on one fixed die for each Rogue, since a large Crew feeds it faster.
    A Crew that is far ahead meets the normal House's play, but for the killing.
    """
    rogues = len(m.state.living())
    prepares = rogues >= _LARGE_CREW and objectives.all_optional(m.state)
    if len(m.state.crimes) > _FAR_AHEAD * rogues or (prepares and rng.random() < _ALERT):
        return ruthless(m, [each for each in moves if each.verb != "kill"] or moves)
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
    if house.FIXES[0] in moves[:2]:  # the commonest question, known without sorting the moves
        return _prepare(m, moves)
    by_verb = _by_verb(moves)
    if "fix" in by_verb:
        return _prepare(m, moves)
    if "kill" in by_verb:
        return min(by_verb["kill"], key=lambda e: (-m.state.rogues[e.args[1]].pool, e.args[0]))
    if "compromise" in by_verb and m.state.house_pool < house.MOST_DICE:  # it needs the dice
        return min(by_verb["compromise"], key=lambda each: each.args[0])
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
        if each.verb in found:
            found[each.verb].append(each)
        else:
            found[each.verb] = [each]
    return found


def _prepare(m: Heist, moves: Sequence[Move]) -> Move:
    """Fix 6s until they beat the best Crime, then 5s for a Threat. In the Bail, help no Crew."""
    s, turn = m.state, turn_of(m)
    if not s.crimes:
        return _set_an_objective(m) if house.BONUS in moves else house.ROLL
    if s.bail and len(s.crimes) > len(s.living()):  # dice of one face destroy only one Crime
        return house.FIXES[0]
    sixes = turn.fixed.count(6) + turn.remainder[6]
    if sixes < 3 or (sixes < WIDEST and sixes < max(map(_SET, s.crimes.values())).width):
        return move("fix", 6)
    return move("fix", 5 if turn.fixed.count(5) + turn.remainder[5] < WIDEST else 4)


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
        return _least_help(m, moves)
    sets = sorted(sets_of(turn.dice, False))
    targets, useful = _targets(m, moves, sets), 0
    for _, _, able in targets:
        useful |= able
    splits = _splits(tuple([each.width for each in sets]))
    tried: dict[int, _Blows] = {}
    best, first, owed = 0.0, None, turn.kills - turn.threats
    for attacking, threats in splits if turn.source == HOUSE else splits[:1]:
        attacking &= useful
        if attacking not in tried:
            tried[attacking] = _blows(attacking, targets)
        harm, kills, opening = tried[attacking]
        allowed = owed + kills
        if (gain := harm + threats[allowed if allowed < len(threats) else -1]) > best:
            best, first = gain, opening
    chosen = first and move("destroy", sets[first[0].bit_length() - 1], first[1])
    return chosen if chosen in moves else None


def _least_help(m: Heist, moves: list[Move]) -> Move:
    """Spend the best set on a Crime of the Rogue who could most easily burn their own."""
    s = m.state
    spare = {x.id: needs.flash_hits(m, x) - len(s.crimes_of(x.id)) for x in s.living()}

    def waste(each: Move) -> tuple[int, DiceSet, int]:
        crime = s.crimes[each.args[1]]
        return spare.get(crime.owner, 0), each.args[0], -crime.set.width

    return max(moves, key=waste)


def _targets(m: Heist, moves: list[Move], sets: list[DiceSet]) -> list[_Target]:
    """The Crimes in reach, the most harmful to lose first."""
    wanted, found = needs.Needs(m), []
    for key in sorted({each.args[1] for each in moves}):
        crime = m.state.crimes[key]
        harm = max(0.1, 0.4 + wanted.crime_worth(crime)) + 0.1 * crime.set.pips
        harm += 4 / wanted.crimes_held(crime.owner) ** 2  # a Rogue with none is exposed
        beaters, able, bit = BEATERS_OF[crime.set], 0, 1
        for each in sets:
            if each in beaters:
                able |= bit
            bit <<= 1
        found.append((harm, key, able))
    found.sort(key=itemgetter(0), reverse=True)
    return found


@lru_cache(maxsize=512)
def _splits(widths: tuple[int, ...]) -> list[tuple[int, tuple[float, ...]]]:
    """Each choice of sets to attack with, and what 0, 1, 2... of the rest make as Threats."""
    found, places = [], range(len(widths))
    for spared in places:
        for kept in combinations(places, spared):
            worths = [1.3 * widths[place] ** 1.5 for place in reversed(kept)]
            attacking = sum([1 << place for place in places if place not in kept])
            found.append((attacking, (0.0, *accumulate(worths))))
    return found


def _blows(attacking: int, targets: list[_Target]) -> _Blows:
    """Pair each target in turn with the lowest set that beats it."""
    total, kills, first = 0.0, 0, None
    for harm, key, able in targets:
        if able := able & attacking:
            lowest = able & -able
            total, kills, first = total + harm, kills + 1, first or (lowest, key)
            if not (attacking := attacking ^ lowest):
                break
    return total, kills, first
