"""Finding the best stack for each Crime, so that players need not (house rule H8)."""

from collections.abc import Mapping

from backroom.games.violet.cache_budgets import OBJECTIVE_BYTES, POSITIONS
from backroom.games.violet.sets import FACES, DiceSet
from backroom.games.violet.state import Crime, Objective, State

_WAYS_KEPT = 256  # ways to stake that are compared: all of them, short of many bonus Objectives
_CROWDED = 4  # with more of a scenario's Objectives than this on one face, fewer ways are kept


@POSITIONS.cache(lambda _, stacks, *__: OBJECTIVE_BYTES * len(stacks))
def by_face(stacks: tuple[Objective, ...]) -> tuple[tuple[str, ...], ...]:
    """For each face, the stacks that take it."""
    return tuple(tuple(each.id for each in stacks if face in each.pips) for face in (0, *FACES))


def arrange(s: State, stacks: tuple[Objective, ...], free: list[Crime]) -> dict[str, str]:
    """The stakes, with each `free` Crime that its owner has not placed where it does most."""
    stakes, fits, choices = s.stakes.copy(), by_face(stacks), []
    for crime in free:
        if (fitting := fits[crime.set.pips]) and crime.id not in s.pinned:
            if len(fitting) == 1:
                stakes[crime.id] = fitting[0]
            else:
                stakes.pop(crime.id, None)
                choices.append(crime)
    if choices:
        sets = tuple([crime.set for crime in choices])
        contested = _taking(stacks, frozenset([dice.pips for dice in sets]))
        held, pressured = dict.fromkeys(contested, 0), s.pressured()
        for key, stack in stakes.items():
            if stack in held and s.crimes[key].owner not in pressured:
                held[stack] = _add(held[stack], contested[stack], s.crimes[key].set)
        best = _best(tuple(contested.values()), tuple(held.values()), sets)
        for n, crime in enumerate(choices):
            stakes[crime.id] = best[n]
    return stakes


@POSITIONS.cache(lambda _, stacks, *__: OBJECTIVE_BYTES * len(stacks))
def _taking(stacks: tuple[Objective, ...], faces: frozenset[int]) -> Mapping[str, Objective]:
    return {stack.id: stack for stack in stacks if not faces.isdisjoint(stack.pips)}


def _add(held: int, stack: Objective, dice: DiceSet) -> int:
    """A stack is held as its dice up to the need, or as a bit for each face where faces count."""
    if stack.distinct:
        return held | 1 << dice.pips
    held = max(held, dice.width) if stack.widest else held + dice.width
    return held if held < stack.need else stack.need


@POSITIONS.cache(lambda _, stacks, *__: OBJECTIVE_BYTES * len(stacks))
def _best(
    stacks: tuple[Objective, ...], start: tuple[int, ...], sets: tuple[DiceSet, ...]
) -> tuple[str, ...]:
    """A stack for each set: the way that does most for mandatory Objectives, then for optional."""

    def merit(way: tuple[int, ...]) -> list[int]:
        score = [0, 0, 0, 0]
        for held, stack in zip(way, stacks, strict=True):
            short = stack.need - (held.bit_count() if stack.distinct else held)
            if short > 0:
                score[2 * stack.optional + 1] -= short
            else:
                score[2 * stack.optional] += 1
        return score

    fits, kept = _places(stacks)
    ways: dict[tuple[int, ...], tuple[str, ...]] = {start: ()}
    for dice in sets:
        fitting = fits[dice.pips]
        earlier, ways = ways, {}
        for way, chosen in earlier.items():
            helped = False
            for n, stack in fitting:
                if (held := _add(way[n], stack, dice)) != way[n]:
                    ways[*way[:n], held, *way[n + 1 :]] = (*chosen, stack.id)
                    helped = True
            if not helped:
                ways[way] = (*chosen, fitting[0][1].id)
        if len(ways) > kept:
            ways = {way: ways[way] for way in sorted(ways, key=merit)[-kept:]}
    return ways[max(ways, key=merit)]


@POSITIONS.cache(lambda _, stacks: 2 * OBJECTIVE_BYTES * len(stacks))
def _places(stacks: tuple[Objective, ...]) -> tuple[list[list[tuple[int, Objective]]], int]:
    """For each face, the stacks that take it with their places; and how many ways to keep."""
    fits = [[each for each in enumerate(stacks) if face in each[1].pips] for face in (0, *FACES)]
    crowd = max(sum(not stack.bonus for _, stack in fitting) for fitting in fits)
    return fits, _WAYS_KEPT * _CROWDED**3 // max(crowd, _CROWDED) ** 3
