"""What Crimes add to the Objectives: those on the table, and those that a hand could make."""

from collections.abc import Iterable

from backroom.games.violet.rules import objectives
from backroom.games.violet.sets import DiceSet
from backroom.games.violet.state import Crime, Heist, hand_of

Held = dict[str, int]  # by Objective, and no more than it needs


def counting(m: Heist) -> dict[str, str]:
    """The stakes that add something. A spare Crime, or one under Pressure, is left out."""
    s, found = m.state, dict[str, str]()
    if not s.stakes:
        return found
    pressured = s.pressured()
    stacks = set(s.stakes.values())
    for objective in s.objectives:
        if objective.id not in stacks:
            continue
        stack = [s.crimes[key] for key, on in s.stakes.items() if on == objective.id]
        sets = {crime.id: crime.set for crime in stack if crime.owner not in pressured}
        held = min(objective.need, objectives.worth(objective, sets.values()))
        for key in sorted(sets, key=sets.__getitem__):  # the weakest are the first to be spare
            if objectives.worth(objective, [x for k, x in sets.items() if k != key]) >= held:
                del sets[key]
        found |= dict.fromkeys(sets, objective.id)
    return found


def prospects(m: Heist, kept: Iterable[DiceSet] = ()) -> Held:
    """The Objectives once every new Crime, and these sets of the hand, can be staked."""
    if not m.state.objectives:
        return {}
    trial = m.clone()
    s = trial.state
    for n, dice in enumerate(kept):
        s.crimes[f"new{n}"] = Crime(f"new{n}", hand_of(m).rogue, "", dice)
    s.fresh = ()
    objectives.settle(trial)
    held, stacks = {}, set(s.stakes.values())
    for each in m.state.objectives:
        if each.id in s.done:
            held[each.id] = each.need
        else:
            held[each.id] = min(each.need, objectives.progress(s, each)) if each.id in stacks else 0
    return held


def shortfall(m: Heist, held: Held) -> int:
    """How much the required Objectives lack between them."""
    return sum(each.need - held[each.id] for each in m.state.objectives if not each.optional)


def gains(before: Held, after: Held) -> str | None:
    """The first Objective that is further on."""
    return next((key for key in after if after[key] > before[key]), None)


def changes(m: Heist, before: Held, after: Held) -> list[str]:
    return [
        f"{each.name} {'up' if held > before[each.id] else 'down'} to {held} of {each.need}"
        for each in m.state.objectives
        if (held := after[each.id]) != before[each.id]
    ]
