"""Objectives and their stacks. Crimes are staked for the Crew wherever they do most (H8)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from backroom.engine import Move, move
from backroom.games.violet.scenario import Scenario, count, goal_id
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Crime, Heist, Objective, State, phase_of

_WAYS_KEPT = 256  # ways to stake that are compared: all of them, short of many bonus Objectives


@lru_cache(maxsize=4096)
def written(
    pack: Scenario, phase: int, rogues: int, done: tuple[str, ...]
) -> tuple[Objective, ...]:
    """A phase's Objectives, with their targets for this many Rogues and the discounts earned."""
    ids = {
        goal.name.lower(): goal_id(p, g)
        for p, each in enumerate(pack.phases)
        for g, goal in enumerate(each.objectives)
    }
    found = []
    for goal in pack.phases[phase].objectives:
        need = count(goal.need).total(rogues)
        if goal.discount and ids[goal.discount.lower()] in done:
            need = min(need, pack.phases[phase].discounted_need)
        pips, distinct = tuple(sorted(set(goal.pips))), goal.count == "distinct_faces"
        found.append(
            Objective(ids[goal.name.lower()], goal.name, pips, need, goal.optional, distinct)
        )
    return tuple(found)


def set_targets(m: Heist) -> None:
    """Bring this phase's unlocked targets up to date with the headcount and discounts."""
    s = m.state
    now = {each.id: each for each in written(m.pack, s.phase, s.headcount, s.done)}
    s.objectives = tuple(o if o.id in s.done else now.get(o.id, o) for o in s.objectives)


def open_objectives(m: Heist) -> list[Objective]:
    """Those that take stakes now: in a sequence, only the next, and any optional ones."""
    s = m.state
    undone = [each for each in s.objectives if each.id not in s.done]
    if undone and phase_of(m).sequential:
        first = next((each for each in undone if not each.optional), None)
        return [each for each in undone if each.optional or each is first]
    return undone


def later_objectives(m: Heist) -> list[Objective]:
    s = m.state
    if s.bail:
        return []
    now = open_objectives(m)
    found = [each for each in s.objectives if each not in now]
    for phase in range(s.phase + 1, len(m.pack.phases)):
        found += written(m.pack, phase, len(s.living()), s.done)
    return [each for each in found if each.id not in s.done]


def worth(objective: Objective, sets: Iterable[DiceSet]) -> int:
    """What these sets would count for: their dice, or their different faces (ruling 44)."""
    fitting = [each for each in sets if each.pips in objective.pips]
    if objective.distinct:
        return len({each.pips for each in fitting})
    return sum([each.width for each in fitting])


def progress(s: State, objective: Objective) -> int:
    """A Pressured Rogue's staked Crimes count for nothing (ruling 36)."""
    staked = [s.crimes[key] for key, stack in s.stakes.items() if stack == objective.id]
    if not staked:
        return 0
    pressured = s.pressured()
    return worth(objective, [crime.set for crime in staked if crime.owner not in pressured])


def is_met(s: State, objective: Objective) -> bool:
    return objective.id in s.done or progress(s, objective) >= objective.need


def mandatory_met(s: State) -> bool:
    return all(each.optional or is_met(s, each) for each in s.objectives)


def stakeable(m: Heist) -> list[Crime]:
    """The Crimes that may be put on a stack now (rulings 36 and 42)."""
    s = m.state
    pressured = s.pressured()
    if pressured and m.options.pressure_blocks == "everyone":
        return []
    return [c for c in s.crimes.values() if c.owner not in pressured and c.id not in s.fresh]


def complete(m: Heist, objective: Objective) -> None:
    """Lock an Objective as done and release its stack (rulings 41 and 43)."""
    s = m.state
    s.done += (objective.id,)
    s.stakes = {key: stack for key, stack in s.stakes.items() if stack != objective.id}
    s.pinned = tuple(key for key in s.pinned if key in s.stakes)
    m.tell("objective_done", objective=objective.name)
    set_targets(m)


def settle(m: Heist) -> None:
    """Stake what can be staked, and in a sequence lock each Objective as it is met."""
    s = m.state
    while s.objectives and s.crimes and (stacks := open_objectives(m)):
        _stake(m, stacks)
        if not phase_of(m).sequential:
            return
        due = next((each for each in stacks if not each.optional), None)
        if due is None or not is_met(s, due):
            return
        complete(m, due)


def _stake(m: Heist, stacks: list[Objective]) -> None:
    s = m.state
    stakes = s.stakes.copy()
    choices = []
    for crime in stakeable(m):
        if crime.id not in s.pinned:
            pips = crime.set.pips
            fits = [each for each in stacks if pips in each.pips]
            if len(fits) == 1:
                stakes[crime.id] = fits[0].id
            elif fits:
                stakes.pop(crime.id, None)
                choices.append(crime)
    if choices:
        pressured = s.pressured()
        placed = [(s.crimes[key], stack) for key, stack in stakes.items()]
        counted = sorted([(stack, c.set) for c, stack in placed if c.owner not in pressured])
        best = _best_stacks(tuple(stacks), tuple(counted), tuple([c.set for c in choices]))
        stakes.update(zip([crime.id for crime in choices], best, strict=True))
    s.stakes = stakes


@lru_cache(maxsize=4096)
def _best_stacks(
    stacks: tuple[Objective, ...],
    placed: tuple[tuple[str, DiceSet], ...],
    sets: tuple[DiceSet, ...],
) -> tuple[str, ...]:
    """A stack for each set: most mandatory Objectives met, then most optional, then least short.

    A stack is held as its dice up to the need, or as a bit for each face where faces count.
    """

    def add(held: int, stack: Objective, dice: DiceSet) -> int:
        return held | 1 << dice.pips if stack.distinct else min(held + dice.width, stack.need)

    def merit(way: tuple[int, ...]) -> list[int]:
        score = [0, 0, 0, 0]
        for held, stack in zip(way, stacks, strict=True):
            short = max(0, stack.need - (held.bit_count() if stack.distinct else held))
            score[2 * stack.optional] += not short
            score[2 * stack.optional + 1] -= short
        return score

    start = [0] * len(stacks)
    for n, stack in enumerate(stacks):
        for key, dice in placed:
            if key == stack.id:
                start[n] = add(start[n], stack, dice)
    ways: dict[tuple[int, ...], tuple[str, ...]] = {tuple(start): ()}
    for dice in sets:
        fits = [(n, stack) for n, stack in enumerate(stacks) if dice.pips in stack.pips]
        ways = {
            (*way[:n], add(way[n], stack, dice), *way[n + 1 :]): (*chosen, stack.id)
            for way, chosen in ways.items()
            for n, stack in fits
        }
        if len(ways) > _WAYS_KEPT:
            ways = {way: ways[way] for way in sorted(ways, key=merit)[-_WAYS_KEPT:]}
    return ways[max(ways, key=merit)]


def stake_moves(m: Heist, seat: str) -> Iterator[Move]:
    """Moving a Crime to another stack that it fits. When bounded, once for each Crime."""
    s = m.state
    if len(s.objectives) < 2 or not s.stakes:
        return
    stacks = open_objectives(m)
    for crime in stakeable(m):
        if s.rogues[crime.owner].seat == seat and not (m.options.bounded and crime.id in s.pinned):
            for stack in stacks:
                if crime.set.pips in stack.pips and s.stakes.get(crime.id) != stack.id:
                    yield move("stake", crime.id, stack.id)


def stake(m: Heist, crime: str, stack: str) -> None:
    s = m.state
    s.stakes = {**s.stakes, crime: stack}
    if crime not in s.pinned:
        s.pinned += (crime,)
    name = next(each.name for each in s.objectives if each.id == stack)
    m.tell("stake", who=s.rogues[s.crimes[crime].owner].name, crime=s.crimes[crime], objective=name)
