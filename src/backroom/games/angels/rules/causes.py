"""Why a mission ended as it did, in the players' words."""

from collections.abc import Iterator

from backroom.engine import listed, plural
from backroom.games.angels import wording
from backroom.games.angels.content.campaign import Goal
from backroom.games.angels.rules import missions
from backroom.games.angels.state import AngelsMatch, stage_of


def of_failure(m: AngelsMatch) -> str:
    """A clause, read from the board as the failed mission left it."""
    goal = stage_of(m).goal
    if all(hero.down for hero in m.state.heroes.values()):
        return "every hero is down"
    unmet = ", and ".join(_unmet(m, goal))
    if goal.survive:  # the turns were meant to run out
        return f"the heroes held out, but {unmet}"
    return f"time ran out while {unmet}"


def of_success(m: AngelsMatch) -> str:
    goal, turns = stage_of(m).goal, m.state.turns
    spare = f"with {plural(turns, 'turn')} to spare" if turns else "on the last turn"
    return f"The last goal was met{f' {spare}' * (not goal.survive)}: {goal.text}"


def _unmet(m: AngelsMatch, goal: Goal) -> Iterator[str]:
    s = m.state
    if goal.clear and s.enemies:
        yield _were([x.name for x in s.enemies.values()], "still standing")
    elif foes := missions.outstanding(goal.defeat, s.enemies.values()):
        yield _were([x.name for x in foes], "still standing")
    things = missions.outstanding(goal.open, s.things.values())
    for state, kinds in (("still locked", "door console crate"), ("still intact", "barrel")):
        if names := [wording.thing(x.name) for x in things if x.kind in kinds]:
            yield _were(names, state)
    if goal.reach and not missions.reached(m, goal):
        area, place = missions.place_of(m, goal.reach), wording.mid_sentence(goal.reach)
        away = [x.name for x in s.heroes.values() if x.at not in area]
        if not goal.everyone:
            yield f"no hero was standing at {place}"
        elif away:
            yield _were(away, f"not at {place}")
        if down := [x.name for x in s.heroes.values() if x.at in area and x.down]:
            yield _were(down, "down there, which does not count")


def _were(names: list[str], state: str) -> str:
    counts = dict.fromkeys(names, 0)
    for name in names:
        counts[name] += 1
    each = [f"{name} (×{n})" if n > 1 else name for name, n in counts.items()]
    return f"{listed(each)} {'was' if len(names) == 1 else 'were'} {state}"
