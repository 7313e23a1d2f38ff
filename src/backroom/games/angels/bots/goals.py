"""What the stage's goal asks of each hero. Only the goal on the table is read, never the script."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import permutations
from typing import NamedTuple

from backroom.games.angels.board import Board
from backroom.games.angels.bots import action_values, chances, pathfinding
from backroom.games.angels.bots.pathfinding import Way
from backroom.games.angels.content.campaign import Goal
from backroom.games.angels.routes import STEP
from backroom.games.angels.rules import figures, missions
from backroom.games.angels.state import AngelsMatch, Enemy, Friend, Hero, Thing, board_of, stage_of

_LOCK_STEPS, _HEALTH_STEPS = 6, 1.3  # what could be walked in the time that each takes
_FRIEND_STEPS, _FOE_STEPS = 3, 6  # the longest detour worth making around a figure
_NOTICED = 7  # steps. A figure further off will have moved before it is in the way
_ESCORT_STEPS = 2  # what an ally's step takes, since it waits for its escort
_MOST_RELUCTANCE = 4  # steps
_MOST_SHARED = 4  # objects that the team divides among itself at one time


class Tasks(NamedTuple):
    wanted: set[str]  # the ids of the enemies and things that the goal names
    ways: dict[str, Way]  # by hero
    work: float  # what the team has to do besides walking, in steps
    arriving: bool  # whether the ways lead to a place where the goal wants heroes to be
    goal: Goal  # of an either-or goal, the way that the team has picked


class _Paths:
    def __init__(self, m: AngelsMatch) -> None:
        objects, doors = [], []
        for thing in m.state.things.values():
            if thing.beyond is None:
                objects.append(thing.at)
            elif not thing.sealed:
                doors.append((thing.at, thing.beyond))
        self.board: Board = board_of(m)
        self._objects, self._doors = frozenset(objects), tuple(doors)

    def way(self, goal: frozenset[int]) -> Way:
        return pathfinding.way_to(self.board, goal, self._objects, self._doors)

    def open_way(self, goal: frozenset[int]) -> Way:
        return pathfinding.way_to(self.board, goal, self._objects, ())

    def detour(self, way: Way, crowd: tuple[tuple[int, int], ...]) -> Way:
        return pathfinding.way_to(self.board, way.goal, self._objects, self._doors, crowd)

    def way_within(self, spot: int, reach: int) -> Way:
        return self.way(self.board.within(spot, reach))

    def locks(self, things: list[Thing]) -> list[Way]:
        return [
            self.way_within(x.at, 1) if x.beyond is None else self.way(frozenset(x.door))
            for x in things
            if not x.sealed
        ]


def picked(m: AngelsMatch, paths: _Paths) -> Goal:
    """The way to meet the goal that leaves least to do. Whoever asks gets the same answer."""
    if len(ways := stage_of(m).goal.ways) == 1:
        return ways[0]
    return min(ways, key=lambda way: _effort(m, paths, way) + _reluctance(m, way))


def _reluctance(m: AngelsMatch, goal: Goal) -> float:
    """A few steps, fixed by who the team are, so that teams differ where the ways are level."""
    team = " ".join([goal.text, *m.state.heroes, *map(" ".join, m.state.story.marks)])
    return _MOST_RELUCTANCE * blake2b(team.encode(), digest_size=1).digest()[0] / 255


def _effort(m: AngelsMatch, paths: _Paths, goal: Goal) -> float:
    """In steps for each hero. It falls as the team works at this goal, so the team keeps to it."""
    s, heroes = m.state, [hero.at for hero in m.state.heroes.values()]
    things, foes = missions.outstanding(goal.open, s.things.values()), list(s.enemies.values())
    foes = foes if goal.clear else missions.outstanding(goal.defeat, foes)
    allies = missions.outstanding(goal.escort, s.allies.values())
    unknown = not (goal.open or goal.defeat or goal.clear or goal.reach or goal.escort)
    if (
        len(allies) < len(goal.escort)
        or any(x.sealed for x in things)
        or (unknown and not goal.survive)
    ):
        return pathfinding.NO_WAY
    ways = [*paths.locks(things), *(paths.way_within(x.at, 1) for x in foes)]
    walks = [min(way.length[at] for at in heroes) for way in ways]
    if goal.reach:
        length = paths.way(frozenset(figures.area(m, goal.reach))).length
        walks.append((max if goal.everyone else min)(length[at] for at in heroes))
    for ally in allies:
        near = paths.way_within(ally.at, ally.escort).length
        walks.append(
            min(near[at] for at in heroes) + _ESCORT_STEPS * _route(m, paths, ally).length[ally.at]
        )
    tokens = sum(sum(x.tokens) for x in things)
    work = _LOCK_STEPS * (len(things) - tokens / 3) + _HEALTH_STEPS * sum(x.health for x in foes)
    waiting = action_values.PACE * s.turns / len(heroes) * goal.survive
    return max(
        waiting, max(walks, default=0) + (work + sum(walks) - max(walks, default=0)) / len(heroes)
    )


def _route(m: AngelsMatch, paths: _Paths, ally: Friend) -> Way:
    """As the ally walks it: through a closed door only if there is no other way (A95)."""
    goal = frozenset(figures.area(m, ally.goes_to or ""))
    way = paths.open_way(goal)
    return way if way.length[ally.at] < pathfinding.NO_WAY else paths.way(goal)


def _escorting(m: AngelsMatch, paths: _Paths, ally: Friend, wanted: set[str]) -> list[Way]:
    """Everyone keeps near the ally and ahead of it, but for one who opens the door in its way."""
    heroes, route = list(m.state.heroes.values()), _route(m, paths, ally)
    near = paths.board.within(ally.at, ally.escort) - {ally.at}
    ahead = {x for x in near if route.length[x] <= route.length[ally.at]} - route.goal
    found = [paths.way(frozenset(ahead or near - route.goal or near))] * len(heroes)
    if door := route.door[ally.at]:
        wanted.update(x.id for x in m.state.things.values() if (x.at, x.beyond) == door)
        way = paths.way(frozenset(door))
        found[min(range(len(heroes)), key=lambda n: (heroes[n].down, way.length[heroes[n].at]))] = (
            way
        )
    return found


def tasks(
    m: AngelsMatch, walker: Hero | None, *, together: bool, delays: Sequence[tuple[int, int]] = ()
) -> Tasks:
    """Where each hero should go: to objects, an ally, named enemies, a place, or any enemy.

    Several objects are shared out, unless the team keeps `together`. Only the `walker`'s way
    goes around figures, as they will have moved before anyone else does, and round `delays`.
    """
    s, paths = m.state, _Paths(m)
    goal, walking = picked(m, paths), 0
    heroes = list(s.heroes.values())
    things = missions.outstanding(goal.open, s.things.values()) if goal.open else []
    foes = list(s.enemies.values())
    to_defeat = foes if goal.clear else missions.outstanding(goal.defeat, foes)
    wanted = {x.id for x in things} | {x.id for x in to_defeat}
    allies = missions.outstanding(goal.escort, s.allies.values())
    if allies := [x for x in allies if x.at not in _route(m, paths, x).goal]:
        walking = sum(min(40, _route(m, paths, x).length[x.at]) for x in allies)
    if locks := paths.locks(things):
        found = _nearest(heroes, locks) if together else _shared_out(heroes, locks)
    elif allies:
        found = _escorting(m, paths, allies[0], wanted)
    elif goal.reach and not to_defeat:
        found = [paths.way(frozenset(figures.area(m, goal.reach)))] * len(heroes)
    elif foes:
        spots = [x.at for x in to_defeat or _nearest_an_ally(m, paths) or foes]
        found = [_way_to_attack(m, paths, hero, spots) for hero in heroes]
    else:
        found = [paths.way(paths.board.everywhere())] * len(heroes)
    by_hero = dict(zip(s.heroes, found, strict=True))
    if walker:
        crowd = [(x.at, _FOE_STEPS) for x in foes]
        if s.allies:
            crowd += [(x.at, _FRIEND_STEPS) for x in s.allies.values()]
        for hero in heroes:
            if hero is not walker:
                crowd.append((hero.at, _FOE_STEPS if hero.down else _FRIEND_STEPS))
        way, near = by_hero[walker.key], paths.board.distances(walker.at)
        crowd = [x for x in crowd if near[x[0]] < _NOTICED * STEP]
        if crowd := [x for x in (*crowd, *delays) if way.length[x[0]] <= way.length[walker.at]]:
            by_hero[walker.key] = paths.detour(way, tuple(sorted(crowd)))
    work = _LOCK_STEPS * len(locks) + _HEALTH_STEPS * sum([x.health for x in to_defeat])
    arriving = not work and bool(goal.reach or allies)
    return Tasks(wanted, by_hero, work + _ESCORT_STEPS * walking, arriving, goal)


def _nearest_an_ally(m: AngelsMatch, paths: _Paths) -> list[Enemy]:
    """The two enemies that a team with an ally to guard meets first."""
    allies = [paths.board.distances(x.at) for x in m.state.allies.values()]
    foes = m.state.enemies.values() if allies else ()
    return sorted(foes, key=lambda x: min(each[x.at] for each in allies))[:2]


def every_way(m: AngelsMatch) -> list[Way]:
    """The path to each piece of the goal, wherever the heroes stand."""
    s, paths = m.state, _Paths(m)
    found: list[Way] = []
    for goal in stage_of(m).goal.ways:  # not the one picked, which would change as the heroes move
        found += paths.locks(missions.outstanding(goal.open, s.things.values()))
        found += [
            paths.way_within(x.at, 1) for x in missions.outstanding(goal.escort, s.allies.values())
        ]
        if goal.reach:
            found.append(paths.way(frozenset(figures.area(m, goal.reach))))
    return found or [paths.way_within(enemy.at, 1) for enemy in s.enemies.values()]


def _nearest(heroes: list[Hero], among: list[Way]) -> list[Way]:
    return [min(among, key=lambda way: way.length[hero.at]) for hero in heroes]


def _shared_out(heroes: list[Hero], locks: list[Way]) -> list[Way]:
    """Give each object its own hero, with the least walking. Other heroes go to the nearest."""
    found = _nearest(heroes, locks)
    if len(locks) == 1:
        return found
    locks = sorted(locks, key=lambda way: min(way.length[x.at] for x in heroes))[:_MOST_SHARED]
    size = max(len(heroes), len(locks))
    pairings = (
        [(n, locks[lock]) for n, lock in enumerate(order) if lock < len(locks)]
        for order in permutations(range(size), len(heroes))
    )
    for n, way in min(pairings, key=lambda x: sum([way.length[heroes[n].at] for n, way in x])):
        found[n] = way
    return found


def _way_to_attack(m: AngelsMatch, paths: _Paths, hero: Hero, spots: list[int]) -> Way:
    distances = paths.board.without_doors.distances(hero.at)
    return paths.way_within(min(spots, key=distances.__getitem__), _fighting_range(m, hero))


def _fighting_range(m: AngelsMatch, hero: Hero) -> int:
    """The range of the hero's attack with the most damage for its cooldown, less any scar."""
    best, reach = 0.0, 1
    for key in hero.cards:
        card = m.pack.card[key]
        for part in m.pack.parts[key, False] if card.kind == "attack" else ():
            rate = (part.amount + card.dice * chances.DIE) / max(1, card.cooldown)
            if part.do == "attack" and rate > best:
                best, reach = rate, part.range
    return max(1, reach + sum([m.pack.scar[key].drawback.range for key in hero.scars]))
