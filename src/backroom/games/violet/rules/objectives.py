"""Objectives and their stacks. Crimes are staked for the Crew wherever they do most (H8)."""

from collections.abc import Iterable

from msgspec.structs import replace

from backroom.engine import Move, as_key, estimate_bytes, listed, move
from backroom.games.violet.cache_budgets import OBJECTIVE_BYTES, PACKS, POSITIONS
from backroom.games.violet.content.scenario import Scenario, count
from backroom.games.violet.rules import bookkeeping, stacking
from backroom.games.violet.sets import WIDEST, DiceSet
from backroom.games.violet.state import Crime, Heist, Objective, State, in_last_phase, phase_of


@PACKS.cache(estimate_bytes)
def _first_equal(pack: Scenario) -> Scenario:
    return pack


@PACKS.cache(lambda _, __, pack: estimate_bytes(pack))
def _interned(identity: int, pack: Scenario) -> Scenario:
    """One object for equal packs, such as a worker is sent in each round.

    Without it, every look-up in a cache would compare the two copies field by field.
    """
    return _first_equal(pack)


_objective = PACKS.cache(lambda *_, **__: OBJECTIVE_BYTES)(Objective)  # and for equal Objectives


@PACKS.cache(estimate_bytes)
def _discounts(pack: Scenario, phase: int) -> frozenset[str]:
    """The Objectives that make one of this phase's easier."""
    goals = pack.phases[phase].objectives
    return frozenset(pack.goal_ids[as_key(goal.discount)] for goal in goals if goal.discount)


def written(
    pack: Scenario, phase: int, rogues: int, done: tuple[str, ...]
) -> tuple[Objective, ...]:
    """A phase's Objectives, with their targets for this many Rogues and the discounts earned."""
    pack = _interned(id(pack), pack)
    return _written(pack, phase, rogues, _discounts(pack, phase).intersection(done))


@PACKS.cache(estimate_bytes)
def _written(
    pack: Scenario, phase: int, rogues: int, done: frozenset[str]
) -> tuple[Objective, ...]:
    ids = pack.goal_ids
    found = []
    for goal in pack.phases[phase].objectives:
        need = count(goal.need).total(rogues)
        if goal.discount and ids[as_key(goal.discount)] in done:
            need = min(need, pack.phases[phase].discounted_need)
        key, pips = ids[as_key(goal.name)], tuple(sorted(set(goal.pips)))
        distinct, widest = goal.count == "distinct_faces", goal.count == "widest_set"
        found.append(_objective(key, goal.name, pips, need, goal.optional, distinct, widest=widest))
    return tuple(found)


def of_phase(m: Heist, phase: int, rogues: int) -> tuple[Objective, ...]:
    """`written`, with what effects have added to the targets or taken from them."""
    s = m.state
    found = written(m.pack, phase, rogues, s.done)
    if not s.need_changes:
        return found
    return tuple([_changed(each, s.need_changes.get(each.id, 0)) for each in found])


def _changed(objective: Objective, change: int) -> Objective:
    """A target stays at 1 or more, and within reach (H15)."""
    need = max(1, objective.need + change)
    most = len(objective.pips) if objective.distinct else WIDEST if objective.widest else need
    return replace(objective, need=min(need, most)) if change else objective


def set_targets(m: Heist) -> None:
    """Bring this phase's unlocked targets up to date with the headcount and discounts."""
    s = m.state
    now = {each.id: each for each in of_phase(m, s.phase, s.headcount)}
    s.objectives = tuple(o if o.id in s.done else now.get(o.id, o) for o in s.objectives)


def open_objectives(m: Heist) -> tuple[Objective, ...]:
    """Those that take stakes now: in a sequence, only the next, and any optional ones."""
    return _open(m.state.objectives, m.state.done, phase_of(m).sequential)


@POSITIONS.cache(lambda _, every, done, __: OBJECTIVE_BYTES * len(every) + 8 * len(done))
def _open(
    objectives: tuple[Objective, ...], done: tuple[str, ...], sequential: bool
) -> tuple[Objective, ...]:
    found, blocked = [], False
    for each in objectives:
        if each.id not in done and (each.optional or not blocked):
            found.append(each)
            blocked = blocked or (sequential and not each.optional)
    return tuple(found)


def later_objectives(m: Heist) -> list[Objective]:
    """As far as the next fork, since the Crew may never see what lies past it (H16)."""
    s = m.state
    if s.bail:
        return []
    now = open_objectives(m)
    found = [each for each in s.objectives if each not in now]
    phase = s.phase
    while len(set(ahead := m.pack.leads_to[phase])) == 1:
        phase = ahead[0]
        found += of_phase(m, phase, len(s.living()))
    return [each for each in found if each.id not in s.done]


def worth(objective: Objective, sets: Iterable[DiceSet]) -> int:
    """What these sets would count for: dice, different faces (ruling 44) or the widest (H17)."""
    if objective.widest:
        return max([each.width for each in sets if each.pips in objective.pips], default=0)
    if objective.distinct:
        return len({each.pips for each in sets if each.pips in objective.pips})
    return sum([each.width for each in sets if each.pips in objective.pips])


def progress(s: State, objective: Objective) -> int:
    """A Pressured Rogue's staked Crimes count for nothing (ruling 36)."""
    key, staked = objective.id, []
    for crime, stack in s.stakes.items():
        if stack == key:
            staked.append(s.crimes[crime])
    if not staked:
        return 0
    pressured = s.pressured() if s.threats else ()
    if objective.widest:
        return worth(objective, [each.set for each in staked if each.owner not in pressured])
    total = faces = 0
    for each in staked:
        width, pips = each.set
        if each.owner not in pressured and pips in objective.pips:
            total += width
            faces |= 1 << pips
    return faces.bit_count() if objective.distinct else total


def is_met(s: State, objective: Objective) -> bool:
    return objective.id in s.done or progress(s, objective) >= objective.need


def unmet(s: State) -> list[Objective]:
    return [each for each in s.objectives if not is_met(s, each)]


def all_optional(s: State) -> bool:
    """Whether this phase has Objectives, and none is required."""
    return bool(s.objectives) and all(each.optional for each in s.objectives)


def mandatory_met(s: State) -> bool:
    for each in s.objectives:  # noqa: SIM110 (`all` is slower)
        if not (each.optional or is_met(s, each)):
            return False
    return True


def stakeable(m: Heist) -> list[Crime]:
    """The Crimes that may be put on a stack now (rulings 36 and 42)."""
    s = m.state
    pressured = s.pressured() if s.threats else ()
    if pressured and m.options.pressure_blocks == "everyone":
        return []
    if not pressured and not s.fresh:
        return list(s.crimes.values())
    return [c for c in s.crimes.values() if c.owner not in pressured and c.id not in s.fresh]


def complete(m: Heist, objective: Objective) -> None:
    """Lock an Objective as done and release its stack (rulings 41 and 43)."""
    s = m.state
    if "objective_met" in m.pack.awaited:
        bookkeeping.note(m, "objective_met", _credited(s, objective), None, objective.id)
    s.done += (objective.id,)
    s.stakes = {key: stack for key, stack in s.stakes.items() if stack != objective.id}
    s.pinned = tuple(key for key in s.pinned if key in s.stakes)
    m.tell("objective_done", objective=objective.name)
    set_targets(m)


def _credited(s: State, objective: Objective) -> str | None:
    """Whoever meets it in a Flash, or else has the best Crime on it (H13)."""
    if s.hand and s.hand.flash:
        return s.hand.rogue
    staked = [s.crimes[key] for key, stack in s.stakes.items() if stack == objective.id]
    return max(staked, key=lambda crime: crime.set).owner if staked else None


def settle(m: Heist) -> None:
    """Stake what can be staked, and in a sequence lock each Objective as it is met."""
    s = m.state
    if not (s.objectives and s.crimes):
        return
    sequential = phase_of(m).sequential
    while stacks := _open(s.objectives, s.done, sequential):
        if free := stakeable(m):
            s.stakes = stacking.arrange(s, stacks, free)
        if not sequential:
            return
        due = next((each for each in stacks if not each.optional), None)
        if due is None or not is_met(s, due) or due == _last(m):
            return
        complete(m, due)


def _last(m: Heist) -> Objective | None:
    """The one Objective that stands between the Crew and the Bail, if they choose when to end."""
    s = m.state
    if not in_last_phase(m) or m.options.last_objective == "automatic":
        return None
    last = None
    for each in s.objectives:
        if not each.optional and each.id not in s.done:
            if last:
                return None
            last = each
    return last if phase_of(m).sequential else None


def may_finish(m: Heist) -> bool:
    """The last Objective is met, and waits for the Crew's word (ruling 65)."""
    last = _last(m)
    return last is not None and is_met(m.state, last)


def finish(m: Heist) -> None:
    last = _last(m)
    assert last
    complete(m, last)


def stake_moves(m: Heist, seat: str) -> list[Move]:
    """Moving a Crime to another stack that it fits. When bounded, once for each Crime."""
    s = m.state
    found: list[Move] = []
    if len(s.objectives) < 2 or not s.stakes:
        return found
    by_face = None
    for crime in stakeable(m):
        if s.rogues[crime.owner].seat == seat and not (m.options.bounded and crime.id in s.pinned):
            by_face = by_face or stacking.by_face(open_objectives(m))
            for stack in by_face[crime.set.pips]:
                if s.stakes.get(crime.id) != stack:
                    found.append(move("stake", crime.id, stack))
    return found


def cannot_stake(m: Heist) -> str | None:
    s = m.state
    names = [rogue.name for rogue in s.living() if s.pressure_on(rogue.id)]
    if not names or s.bail or all(each.id in s.done for each in s.objectives):
        return None
    others = ", and nobody can stake more" if m.options.pressure_blocks == "everyone" else ""
    return (
        f"Pressure on {listed(names)}: their Crimes do not count{others}. "
        "Destroy the Threat to lift it."
    )


def stake_refusal(m: Heist, crime: Crime, objective: Objective | None) -> str | None:
    if crime.id in m.state.fresh:
        return f"{crime.name} must survive the House before it is staked."
    if crime not in stakeable(m):
        return "Pressure stops Crimes from being staked."
    if objective and crime.set.pips not in objective.pips:
        return f"{objective.name} does not accept {crime.set.pips}s."
    return None


def stake(m: Heist, crime: str, stack: str) -> None:
    s = m.state
    s.stakes = {**s.stakes, crime: stack}
    if crime not in s.pinned:
        s.pinned += (crime,)
    name = next(each.name for each in s.objectives if each.id == stack)
    m.tell("stake", who=s.rogues[s.crimes[crime].owner].name, crime=s.crimes[crime], objective=name)
