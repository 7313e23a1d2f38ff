"""Why a mission ended as it did, in the players' words."""

from collections.abc import Iterator

from backroom.engine import listed, plural
from backroom.games.angels import wording
from backroom.games.angels.content.campaign import Goal
from backroom.games.angels.rules import figures, missions
from backroom.games.angels.state import AngelsMatch, stage_of


def of_failure(m: AngelsMatch) -> str:
    """A clause, read from the board as the failed mission left it."""
    goal = stage_of(m).goal
    if all(hero.down for hero in m.state.heroes.values()):
        return "every hero is down"
    ways = [", and ".join(_unmet(m, way)) for way in goal.ways]
    unmet = ", and ".join(dict.fromkeys(filter(None, ways))) or "the goal was not met"
    if any(way.survive for way in goal.ways):  # the turns were meant to run out
        return f"the heroes held out, but {unmet}"
    return f"time ran out while {unmet}"


def of_success(m: AngelsMatch) -> str:
    whole, turns = stage_of(m).goal, m.state.turns
    goal = (whole.any_of and missions.goal_met(m, whole)) or whole
    spare = f"with {plural(turns, 'turn')} to spare" if turns else "on the last turn"
    return (
        f"The last goal was met{f' {spare}' * (not (goal.survive or whole.survive))}: {goal.text}"
    )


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
    for name in goal.escort:
        allies = missions.outstanding((name,), s.allies.values())
        late = [x for x in allies if x.at not in figures.area(m, x.goes_to or "")]
        if late:
            yield f"{name} was not at {wording.mid_sentence(late[0].goes_to or 'the goal')}"
        elif not allies:
            yield f"{name} was lost"
    if goal.reach and not missions.goal_met(m, Goal("", reach=goal.reach, everyone=goal.everyone)):
        area, place = figures.area(m, goal.reach), wording.mid_sentence(goal.reach)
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
