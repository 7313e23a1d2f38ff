"""What the stage's goal asks of each hero. Only the goal on the table is read, never the script."""

from itertools import permutations
from typing import NamedTuple

from backroom.games.angels.board import Board
from backroom.games.angels.bots import chances, pathfinding
from backroom.games.angels.bots.pathfinding import Way
from backroom.games.angels.rules import figures, missions
from backroom.games.angels.state import AngelsMatch, Hero, Thing, board_of, stage_of

_LOCK_STEPS, _HEALTH_STEPS = 6, 1.3  # what could be walked in the time that each takes
_FRIEND_STEPS, _FOE_STEPS = 3, 6  # the longest detour worth making around a figure
_MOST_SHARED = 4  # objects that the team divides among itself at one time


class Tasks(NamedTuple):
    wanted: set[str]  # the ids of the enemies and things that the goal names
    ways: dict[str, Way]  # by hero
    work: float  # what the team has to do besides walking, in steps
    arriving: bool  # whether the ways lead to a place where the goal wants heroes to be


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


def tasks(m: AngelsMatch, walker: Hero | None, *, together: bool) -> Tasks:
    """Where each hero should go: to objects, named enemies, the place to reach, or any enemy.

    Several objects are shared out, unless the team keeps `together`. Only the `walker`'s way
    goes around figures, as they will have moved before anyone else does.
    """
    s, goal, paths = m.state, stage_of(m).goal, _Paths(m)
    heroes = list(s.heroes.values())
    things = missions.outstanding(goal.open, s.things.values()) if goal.open else []
    foes = list(s.enemies.values())
    to_defeat = foes if goal.clear else missions.outstanding(goal.defeat, foes)
    wanted = {x.id for x in things} | {x.id for x in to_defeat}
    if locks := paths.locks(things):
        found = _nearest(heroes, locks) if together else _shared_out(heroes, locks)
    elif goal.reach and not to_defeat:
        found = [paths.way(frozenset(figures.area(m, goal.reach)))] * len(heroes)
    elif foes:
        spots = [x.at for x in to_defeat or foes]
        found = [_way_to_attack(m, paths, hero, spots) for hero in heroes]
    else:
        found = [paths.way(paths.board.everywhere())] * len(heroes)
    by_hero = dict(zip(s.heroes, found, strict=True))
    if walker:
        crowd = [(x.at, _FOE_STEPS) for x in foes]
        for hero in heroes:
            if hero is not walker:
                crowd.append((hero.at, _FOE_STEPS if hero.down else _FRIEND_STEPS))
        by_hero[walker.key] = paths.detour(by_hero[walker.key], tuple(sorted(crowd)))
    work = _LOCK_STEPS * len(locks) + _HEALTH_STEPS * sum([x.health for x in to_defeat])
    return Tasks(wanted, by_hero, work, bool(goal.reach) and not work)


def every_way(m: AngelsMatch) -> list[Way]:
    """The path to each piece of the goal, wherever the heroes stand."""
    s, goal, paths = m.state, stage_of(m).goal, _Paths(m)
    found = paths.locks(missions.outstanding(goal.open, s.things.values()))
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
    """The range of the hero's attack with the most damage for its cooldown."""
    best, reach = 0.0, 1
    for key in hero.cards:
        card = m.pack.card[key]
        for part in m.pack.parts[key, False] if card.kind == "attack" else ():
            rate = (part.amount + card.dice * chances.DIE) / max(1, card.cooldown)
            if part.do == "attack" and rate > best:
                best, reach = rate, part.range
    return reach
